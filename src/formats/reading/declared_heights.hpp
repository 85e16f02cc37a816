// The unit and the direction of a file's heights, from the user, the file or its coordinate system.
#pragma once

#include "formats/reading/samples.hpp"

namespace cratona {

enum class UnitSource { none, map, stated };

struct UnitOfHeights {
    std::string label = "metres";
    double metres = 1;
    UnitSource source = UnitSource::none;
};

[[nodiscard]] UnitOfHeights unit_of_heights(const Declarations& declared,
                                            const ReadOptions& options);

/// Automatic if nothing says.
[[nodiscard]] Measure measure_of_heights(const Declarations& declared, const ReadOptions& options);

} // namespace cratona
