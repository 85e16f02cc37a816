#pragma once

#include "base/cache.hpp"
#include "document/settings.hpp"
#include "formats/height_file.hpp"

namespace cratona {

/// Reads the file, unless the cache knows it as it is on disk now.
[[nodiscard]] std::shared_ptr<const HeightFile> load_height_file(const Job& job, Cache& cache,
                                                                 const std::string& path,
                                                                 ReadOptions options);
/// The same for the file of an import layer.
[[nodiscard]] std::shared_ptr<const HeightFile> load_import(const Job& job, Cache& cache,
                                                            const Settings& settings);

/// Whether an import layer is placed on the world, where others fill it.
[[nodiscard]] bool is_stamp(const Settings& settings);

/// From the value of a size parameter, which may be automatic or one number.
[[nodiscard]] std::optional<Size> raw_size_from(const Value& value);

} // namespace cratona
