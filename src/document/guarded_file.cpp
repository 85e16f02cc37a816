#include "document/guarded_file.hpp"

#include "base/error.hpp"

namespace cratona {

bool is_source_of(const Document& project, const std::filesystem::path& file) {
    std::error_code absent;
    if (!std::filesystem::exists(file, absent)) return false;
    for (const Layer* layer : project.all_layers()) {
        for (const Param& param : layer->type->schema) {
            if (param.kind == ParamKind::file &&
                std::filesystem::equivalent(file, layer->settings.text(param.name), absent))
                return true;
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
