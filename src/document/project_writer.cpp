#include "base/staged_file.hpp"
#include "base/text.hpp"
#include "document/project_file.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>

namespace cratona {
namespace {

using Folder = std::filesystem::path;

std::string in_quotes(const std::string& text) {
    const toml::value<std::string> value(text);
    std::ostringstream out;
    out << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return out.str();
}

std::string toml_value(const Param& param, const Value& value, const Folder& folder) {
    std::string text = format_value(value);
    if (param.kind == ParamKind::file && !text.empty()) {
        return in_quotes(std::filesystem::proximate(text, folder).generic_string());
    }
    if (param.kind == ParamKind::text) return in_quotes(text);
    const bool bare = param.is_list() || std::holds_alternative<bool>(value) ||
                      std::holds_alternative<double>(value) || parse_integer(text).has_value();
    return bare ? text : in_quotes(text);
}

std::string format_sections(const Document& document, const Folder& folder,
                            std::string_view prefix);

std::string format_settings(const Settings& settings, const Folder& folder) {
    std::string keys;
    // TOML takes all keys after a section's header as that section's, so these come last.
    std::string sections;
    for (const Param& param : settings.schema()) {
        const auto* nested = std::get_if<Nested>(&settings[param.name]);
        if (nested == nullptr) {
            keys += fmt::format("{} = {}\n", param.name,
                                toml_value(param, settings[param.name], folder));
        } else if (nested->document) {
            sections +=
                fmt::format("\n[layer.{}]\n", param.name) +
                format_sections(*nested->document, folder, fmt::format("layer.{}.", param.name));
        }
    }
    return keys + sections;
}

std::string format_sections(const Document& document, const Folder& folder,
                            std::string_view prefix) {
    std::string text;
    if (!document.description.empty())
        text += fmt::format("description = {}\n", in_quotes(document.description));
    text +=
        fmt::format("\n[{}world]\n{}", prefix, format_settings(document.world_settings, folder));
    if (request_of(document.export_settings))
        text += fmt::format("\n[{}export]\n{}", prefix,
                            format_settings(document.export_settings, folder));
    for (const Layer& layer : document.layers) {
        text += fmt::format("\n[[{}layer]]\ntype = \"{}\"\nid = {}\n{}", prefix, layer.type->name,
                            in_quotes(layer.id), format_settings(layer.settings, folder));
    }
    return text;
}

} // namespace

std::string format_project(const Document& document, const std::filesystem::path& file) {
    return fmt::format(
        "format = {}\n{}", current_format,
        format_sections(document, std::filesystem::absolute(file).parent_path(), ""));
}

void write_project(const Document& document, const std::filesystem::path& file) {
    StagedFile staged(file);
    staged.write(format_project(document, file));
    staged.commit();
}

} // namespace cratona
