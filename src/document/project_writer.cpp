#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/guarded_file.hpp"
#include "document/project_file.hpp"
#include "document/value_text.hpp"

#include <fmt/format.h>

#include <sstream>

namespace cratona {
namespace {

using Folder = std::filesystem::path;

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

/// Each record of a value begins a line, and they are counted through nested lists.
std::string format_key(std::string_view key, const std::string& value, const Comments& comments) {
    std::istringstream lines(fmt::format("{} = {}", key, value));
    std::string line;
    std::getline(lines, line);
    Anchor anchor{std::string(key)};
    std::string text = commented(line, comments, anchor);
    for (anchor.item = 0; std::getline(lines, line);) {
        const bool is_a_record = trimmed(line).starts_with('{');
        text += is_a_record ? commented(line, comments, anchor) : line + "\n";
        if (is_a_record) ++anchor.item;
    }
    // The items that these went with are gone.
    for (auto left = comments.lower_bound(anchor); left != comments.end() && left->first.key == key;
         ++left)
        text += commented("", comments, left->first);
    return text;
}

std::string format_sections(const Document& document, const Folder& folder,
                            std::string_view prefix);

std::string format_settings(const Settings& settings, const Comments& comments,
                            const Folder& folder, std::string_view prefix = {}) {
    std::string keys;
    // TOML takes all keys after a section's header as that section's, so these come last.
    std::string sections;
    for (const Param& param : settings.schema()) {
        const auto* nested = std::get_if<Nested>(&settings[param.name]);
        if (nested == nullptr) {
            keys +=
                format_key(param.name, toml_value(param, settings[param.name], folder), comments);
        } else if (const auto& document = nested->document) {
            sections += '\n' + commented(fmt::format("[{}layer.{}]", prefix, param.name),
                                         document->comments, {"format"});
            sections +=
                format_sections(*document, folder, fmt::format("{}layer.{}.", prefix, param.name));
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
        text += format_settings(layer.settings, layer.comments, folder, prefix);
    }
    for (const Nested& region : document.regions) {
        text += '\n' + commented(fmt::format("[[{}region]]", prefix), region.document->comments,
                                 {"format"});
        text += format_sections(*region.document, folder, fmt::format("{}region.", prefix));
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
