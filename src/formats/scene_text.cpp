#include "formats/scene_text.hpp"

#include <fmt/ranges.h>

#include <array>
#include <utility>

namespace cratona {

SceneText::SceneText(TextSink& sink, bool is_xml) : sink_(sink), is_xml_(is_xml) {
    sink_.write(is_xml_ ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<X3D profile=\"Immersive\" "
                          "version=\"3.3\">\n<Scene>\n"
                        : "#VRML V2.0 utf8\n");
}

void SceneText::begin(std::string_view field, std::string_view node) {
    open_nodes_.push_back({field, node});
    if (!is_xml_) {
        const std::string_view before = field == "children" ? " [\n" : " ";
        return sink_.write(fmt::format("{}{}{} {{\n", field, field.empty() ? "" : before, node));
    }
    sink_.write(fmt::format("{}<{}", std::exchange(tag_is_open_, true) ? ">\n" : "", node));
}

void SceneText::end() {
    const std::string end_tag = std::exchange(tag_is_open_, false)
                                    ? "/>\n"
                                    : fmt::format("</{}>\n", open_nodes_.back().type);
    const char* brace = open_nodes_.back().field == "children" ? "} ]\n" : "}\n";
    sink_.write(is_xml_ ? end_tag : brace);
    open_nodes_.pop_back();
}

void SceneText::value(std::string_view field, std::string_view numbers) {
    sink_.write(is_xml_ ? fmt::format(" {}='{}'", field, numbers)
                        : fmt::format("{} {}\n", field, numbers));
}

void SceneText::toggle(std::string_view field, bool on) {
    constexpr std::array<std::array<std::string_view, 2>, 2> spellings{
        {{"FALSE", "TRUE"}, {"false", "true"}}};
    value(field, spellings[static_cast<int>(is_xml_)][static_cast<int>(on)]);
}

void SceneText::word(std::string_view field, std::string_view text) {
    value(field, is_xml_ ? std::string(text) : fmt::format("\"{}\"", text));
}

void SceneText::words(std::string_view field, const std::vector<std::string_view>& texts) {
    short_list(field, fmt::format("\"{}\"", fmt::join(texts, "\" \"")));
}

void SceneText::short_list(std::string_view field, std::string_view text) {
    value(field, is_xml_ ? std::string(text) : fmt::format("[ {} ]", text));
}

void SceneText::list(std::string_view field, const std::function<void()>& write) {
    sink_.write(is_xml_ ? fmt::format(" {}='", field) : fmt::format("{} [\n", field));
    write();
    sink_.write(is_xml_ ? "'" : "]\n");
}

void SceneText::close() {
    while (!open_nodes_.empty()) end();
    if (is_xml_) sink_.write("</Scene>\n</X3D>\n");
    sink_.close();
}

} // namespace cratona
