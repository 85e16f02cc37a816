#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/guarded_file.hpp"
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
    // TOML is UTF-8, and toml++ writes other bytes as some other letters.
    if (toml::parse("text = " + out.str())["text"] != text)
        fail("A project holds only UTF-8 text, and \"{}\" is not. Rename it, or type it anew.",
             text);
    return out.str();
}

std::string toml_value(const Param& param, const Value& value, const Folder& folder) {
    std::string text = format_value(value);
    if (param.kind == ParamKind::file && !text.empty()) {
        std::vector<std::string> names;
        for (const std::filesystem::path& path : paths_in(text))
            names.push_back(in_quotes(path_from(folder, path).generic_string()));
        return names.size() == 1 ? names.front()
                                 : fmt::format("[{}]", joined({names.begin(), names.end()}));
    }
    if (param.kind == ParamKind::text) return in_quotes(text);
    const bool bare = param.is_list() || std::holds_alternative<bool>(value) ||
                      std::holds_alternative<double>(value) || parse_integer(text).has_value();
    return bare ? text : in_quotes(text);
}

/// A line with the comments that go with it.
std::string commented(std::string_view line, const Comments& comments, const Anchor& anchor) {
    const auto found = comments.find(anchor);
    const Comment comment = found == comments.end() ? Comment() : found->second;
    std::string text;
    for (const std::string& above : comment.above) text += above + "\n";
    text += line;
    if (!comment.beside.empty()) text += (line.empty() ? "" : " ") + comment.beside;
    return text.empty() || text.ends_with('\n') ? text : text + "\n";
}

/// A value of several lines has an item on each but the first and the last.
std::string format_key(std::string_view key, const std::string& value, const Comments& comments) {
    std::istringstream lines(fmt::format("{} = {}", key, value));
    const auto items = static_cast<int>(std::ranges::count(value, '\n')) - 1;
    std::string text;
    Anchor anchor{std::string(key)};
    for (std::string line; std::getline(lines, line); ++anchor.item)
        text += anchor.item < std::max(items, 0) ? commented(line, comments, anchor) : line + "\n";
    // The items that these went with are gone.
    for (auto left = comments.lower_bound({anchor.key, std::max(items, 0)});
         left != comments.end() && left->first.key == key; ++left)
        text += commented("", comments, left->first);
    return text;
}

std::string format_sections(const Document& document, const Folder& folder,
                            std::string_view prefix);

std::string format_settings(const Settings& settings, const Comments& comments,
                            const Folder& folder) {
    std::string keys;
    // TOML takes all keys after a section's header as that section's, so these come last.
    std::string sections;
    for (const Param& param : settings.schema()) {
        const auto* nested = std::get_if<Nested>(&settings[param.name]);
        if (nested == nullptr) {
            keys +=
                format_key(param.name, toml_value(param, settings[param.name], folder), comments);
        } else if (const auto& document = nested->document) {
            sections += '\n' + commented(fmt::format("[layer.{}]", param.name), document->comments,
                                         {"format"});
            sections += format_sections(*document, folder, fmt::format("layer.{}.", param.name));
        }
    }
    return keys + sections;
}

std::string format_sections(const Document& document, const Folder& folder,
                            std::string_view prefix) {
    std::string text;
    if (!document.description.empty() || document.comments.contains({"description"}))
        text += format_key("description", in_quotes(document.description), document.comments);
    text += '\n' + commented(fmt::format("[{}{}]", prefix, world_id), document.world_comments, {});
    text += format_settings(document.world_settings, document.world_comments, folder);
    for (const SavedExport& saved : document.exports) {
        text += '\n' + commented(fmt::format("[[{}export]]", prefix), saved.comments, {});
        text += format_settings(saved.settings, saved.comments, folder);
    }
    for (const Layer& layer : document.layers) {
        text += '\n' + commented(fmt::format("[[{}layer]]", prefix), layer.comments, {});
        text += format_key("type", fmt::format("\"{}\"", layer.type->name), layer.comments);
        text += format_key("id", in_quotes(layer.id), layer.comments);
        text += format_settings(layer.settings, layer.comments, folder);
    }
    return text + commented("", document.comments, {std::string(end_anchor)});
}

} // namespace

std::string format_project(const Document& document, const std::filesystem::path& file) {
    return format_key("format", std::to_string(current_format), document.comments) +
           format_sections(document, folder_holding(file), "");
}

void write_project(const Document& document, const std::filesystem::path& file) {
    GuardedFile staged(file, document);
    staged.write(format_project(document, file));
    staged.commit();
}

} // namespace cratona
