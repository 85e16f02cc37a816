// The parameters by which an import layer overrules how its file is understood.
#pragma once

#include "base/cache.hpp"
#include "document/settings.hpp"
#include "formats/reading/height_file.hpp"

namespace cratona {

[[nodiscard]] Schema reading_params();
[[nodiscard]] ReadOptions read_options_of(const Settings& import);

/// Reads the files that the value of a file parameter names, unless the cache knows them as they
/// are on disk now.
[[nodiscard]] std::shared_ptr<const HeightFile> load_height_file(const Job& job, Cache& cache,
                                                                 const std::string& path,
                                                                 ReadOptions options);
/// The same for the file of an import layer.
[[nodiscard]] std::shared_ptr<const HeightFile> load_import(const Job& job, Cache& cache,
                                                            const Settings& settings);
/// Null unless the cache has it.
[[nodiscard]] std::shared_ptr<const HeightFile> peek_import(Cache& cache, const Settings& settings);

} // namespace cratona
