#pragma once

#include "base/job.hpp"
#include "model/sketch.hpp"

#include <filesystem>
#include <optional>

namespace cratona {

/// The colours of any picture that heights could be read from. None for a file of measured heights.
/// Throws an Error that names the file and the cause.
[[nodiscard]] std::optional<Scan> read_scan(const Job& job, const std::filesystem::path& path);

} // namespace cratona
