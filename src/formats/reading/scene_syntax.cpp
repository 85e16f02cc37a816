#include "formats/reading/scene_syntax.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <pugixml.hpp>

#include <utility>

namespace cratona {
namespace {

/// Commas are white space in both encodings.
bool is_blank(char letter) {
    return letter == ' ' || letter == ',' || (letter >= '\t' && letter <= '\r');
}

/// Knows no node's fields: braces nest, a word before a brace is a type, and a word before numbers
/// is a field.
class VrmlScanner {
public:
    VrmlScanner(const Job& job, std::string_view text) : job_(job), text_(text) {}

    SceneGrids scan() {
        for (std::string_view token = next_token(); !token.empty(); token = next_token()) {
            if (token == "{" || token == "}") {
                take_brace(token == "{");
            } else if (token == "[" || token == "]") {
                in_list_ = token == "[" && found_.wants(word_);
                if (token == "]") word_ = {};
            } else {
                take_word(token);
            }
        }
        if (found_.is_in_a_node()) fail("the file is truncated: it ends inside a node");
        return std::move(found_);
    }

private:
    void take_word(std::string_view token) {
        const bool is_a_number =
            std::string_view("0123456789+-.").find(token.front()) != std::string_view::npos;
        if (is_a_number || in_list_) {
            if (found_.wants(word_)) found_.take(word_, token);
        } else if (token.front() != '"' && token.find('\x1b') != std::string_view::npos) {
            fail("it has a terminal's colour codes among its words");
        } else if (token == "DEF") {
            name_ = next_token();
        } else if (token == "USE") {
            found_.use(next_token());
        } else if (token == "IS") {
            found_.leave_open(word_);
            next_token();
        } else {
            word_ = token;
        }
    }

    void take_brace(bool opens) {
        if (opens) {
            // Only the body of a prototype follows a bracket.
            found_.open_node(word_.empty() ? "ProtoBody" : word_, std::exchange(name_, {}));
        } else if (found_.is_in_a_node()) {
            found_.close_node();
        } else {
            fail("it closes a brace that it never opened");
        }
        word_ = {};
        in_list_ = false;
    }

    /// Empty at the end.
    std::string_view next_token() {
        if (++tokens_ % 65536 == 0) {
            job_.throw_if_cancelled();
            job_.report(static_cast<double>(at_) / static_cast<double>(text_.size()));
        }
        while (at_ < text_.size() && (is_blank(text_[at_]) || text_[at_] == '#')) {
            at_ = text_[at_] == '#' ? std::min(text_.find_first_of("\r\n", at_), text_.size())
                                    : at_ + 1;
        }
        if (at_ == text_.size()) return {};
        const std::size_t start = at_++;
        if (text_[start] == '"') {
            while (at_ < text_.size() && text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
            if (at_++ >= text_.size()) fail("the file is truncated: it ends inside a string");
        } else if (!is_a_mark(text_[start])) {
            while (at_ < text_.size() && !is_blank(text_[at_]) && !is_a_mark(text_[at_])) ++at_;
        }
        return text_.substr(start, at_ - start);
    }

    static bool is_a_mark(char letter) {
        return letter == '{' || letter == '}' || letter == '[' || letter == ']' || letter == '"' ||
               letter == '#';
    }

    const Job& job_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t tokens_ = 0;
    std::string_view word_;
    std::string_view name_; ///< Of the node that opens next.
    bool in_list_ = false;  ///< Of a field that is wanted, where every word must be a number.
    SceneGrids found_;
};

void find_x3d_grids(const Job& job, const pugi::xml_node& element, SceneGrids& found) {
    job.throw_if_cancelled();
    if (const pugi::xml_attribute name = element.attribute("USE"); !name.empty())
        return found.use(name.value());
    found.open_node(element.name(), element.attribute("DEF").value());
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        const std::string_view field = attribute.name();
        for (std::string_view rest = found.wants(field) ? attribute.value() : ""; !rest.empty();) {
            const std::string_view word(rest.begin(), std::ranges::find_if(rest, is_blank));
            if (!word.empty()) found.take(field, word);
            rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        }
    }
    for (const pugi::xml_node& tie : element.child("IS").children())
        found.leave_open(tie.attribute("nodeField").value());
    for (const pugi::xml_node& child : element.children()) {
        if (child.type() == pugi::node_element) find_x3d_grids(job, child, found);
    }
    found.close_node();
}

} // namespace

SceneGrids grids_in_vrml(const Job& job, std::string_view text) {
    return VrmlScanner(job, text).scan();
}

SceneGrids grids_in_x3d(const Job& job, std::string_view text) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
        !result) {
        fail("the file is truncated or damaged ({}, at byte {})", result.description(),
             result.offset);
    }
    const pugi::xml_node root = document.child("X3D");
    if (root.empty()) fail("it is XML, but not X3D");
    SceneGrids found;
    find_x3d_grids(job, root, found);
    const pugi::xml_node unit =
        root.child("head").find_child_by_attribute("unit", "category", "length");
    const double metres = parse_number(unit.attribute("conversionFactor").value()).value_or(1);
    for (SceneGrid& grid : found.grids) grid.to_scene.prescale(metres);
    return found;
}

} // namespace cratona
