#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace cratona {

class Job;
struct InputFile;
struct ReadOptions;
struct Samples;

struct ReadableFormat {
    std::string_view label;
    std::vector<std::string_view> extensions;
    /// GDAL's name for it. Such a format is known by its content, under any extension.
    const char* driver = nullptr;
    /// Null if GDAL's reading of it will do.
    Samples (*read)(const Job&, const InputFile&, const ReadOptions&) = nullptr;
};

/// Every format of one file of heights. None of their drivers follows a reference to another
/// file's contents or to the network, unless its reader checks that.
[[nodiscard]] std::span<const ReadableFormat> readable_formats();

/// Those of the formats, and of the archives that may hold them.
[[nodiscard]] std::vector<std::string_view> readable_extensions();

[[nodiscard]] bool is_raw_file(const std::filesystem::path& path);
/// That, or an archive, which could hold one.
[[nodiscard]] bool may_be_raw(const std::filesystem::path& path);

} // namespace cratona
