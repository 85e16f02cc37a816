#include "document/guarded_file.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"

namespace cratona {

bool is_source_of(const Document& project, const std::filesystem::path& file) {
    std::error_code absent;
    if (!std::filesystem::exists(file, absent)) return false;
    for (const Layer* layer : project.all_layers()) {
        const auto leads_to_it = [&](const std::filesystem::path& named) {
            const auto reads = layer->type->reads_from_folder;
            return std::filesystem::equivalent(file, named, absent) ||
                   (reads != nullptr && reads(named, file));
        };
        for (const FileUse& use : layer->files()) {
            if (std::ranges::any_of(paths_in(use.value), leads_to_it)) return true;
        }
    }
    return false;
}

GuardedFile::GuardedFile(const std::filesystem::path& target, const Document& project)
    : StagedFile(target) {
    if (is_source_of(project, target)) {
        fail_usage("\"{}\" is where this terrain comes from. Write to another name.",
                   target.string());
    }
}

} // namespace cratona
