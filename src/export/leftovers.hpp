#pragma once

#include "export/plan.hpp"

namespace cratona {

/// The files that would give other programs an earlier terrain along with the planned one:
/// overviews and notes of the files that are replaced, and the tiles of an earlier, larger set.
/// None is planned, and none is a source of the project.
[[nodiscard]] std::vector<std::filesystem::path> leftovers_of(
    const std::vector<const ExportPlan*>& plans, const Document& project);

} // namespace cratona
