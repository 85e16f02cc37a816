#include "formats/scene_grids.hpp"

#include "base/error.hpp"
#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "formats/readers.hpp"

#include <pugixml.hpp>

namespace cratona {
namespace {

/// Commas are white space in both encodings.
bool is_blank(char letter) {
    return letter == ' ' || letter == ',' || (letter >= '\t' && letter <= '\r');
}

Eigen::Matrix3d turn_from(const std::vector<double>& axis_and_angle) {
    if (axis_and_angle.size() < 4) return Eigen::Matrix3d::Identity();
    const Eigen::Vector3d axis = Eigen::Vector3d(axis_and_angle.data()).normalized();
    const double half = std::fmod(axis_and_angle[3], 4 * pi) / 2;
    const Eigen::Vector3d part = axis * portable::sin(half);
    return Eigen::Quaterniond(portable::cos(half), part.x(), part.y(), part.z()).toRotationMatrix();
}

/// Each Transform is applied to every grid inside it, so their number must be bounded.
void add_grid(SceneGrids& found, SceneGrid grid) {
    constexpr std::size_t most_grids = 10'000;
    if (found.grids.size() >= most_grids) fail("it has more than {} ElevationGrids", most_grids);
    found.grids.push_back(std::move(grid));
}

/// Knows no node's fields: braces nest, a word before a brace is a type, and a word before numbers
/// is a field.
class VrmlScanner {
public:
    VrmlScanner(const Job& job, std::string_view text) : job_(job), text_(text) {}

    SceneGrids scan() {
        for (std::string_view token = next_token(); !token.empty(); token = next_token()) {
            if (token == "{") {
                open_node();
            } else if (token == "}") {
                close_node();
            } else if (token == "[" || token == "]") {
                in_list_ = token == "[" && is_wanted();
                if (token == "]") word_ = {};
            } else {
                take_word(token);
            }
        }
        if (!open_.empty()) fail("the file is truncated: it ends inside a node");
        return std::move(found_);
    }

private:
    struct OpenNode {
        SceneNode node;
        std::size_t grids_before;
    };

    [[nodiscard]] bool is_wanted() const {
        return !open_.empty() && open_.back().node.wants(word_);
    }

    void take_word(std::string_view token) {
        const bool is_a_number =
            std::string_view("0123456789+-.").find(token.front()) != std::string_view::npos;
        if (!is_a_number && !in_list_) {
            word_ = token;
        } else if (is_wanted()) {
            open_.back().node.take(word_, token);
        }
    }

    void open_node() {
        if (open_.size() >= deepest_nesting)
            fail("its nodes are nested more than {} deep", deepest_nesting);
        found_.note_node(word_);
        open_.push_back({SceneNode(word_), found_.grids.size()});
        word_ = {};
        in_list_ = false;
    }

    void close_node() {
        if (open_.empty()) fail("it closes a brace that it never opened");
        SceneNode& node = open_.back().node;
        for (std::size_t i = open_.back().grids_before; i < found_.grids.size(); ++i)
            node.enclose(found_.grids[i]);
        if (node.is_grid()) add_grid(found_, node.release_grid());
        open_.pop_back();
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
    bool in_list_ = false; ///< Of a field that is wanted, where every word must be a number.
    std::vector<OpenNode> open_;
    SceneGrids found_;
};

SceneNode node_from(const pugi::xml_node& element) {
    SceneNode node(element.name());
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        const std::string_view field = attribute.name();
        if (!node.wants(field)) continue;
        for (std::string_view rest = attribute.value(); !rest.empty();) {
            const std::string_view word(rest.begin(), std::ranges::find_if(rest, is_blank));
            if (!word.empty()) node.take(field, word);
            rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        }
    }
    return node;
}

void find_x3d_grids(const Job& job, const pugi::xml_node& element, std::size_t depth,
                    SceneGrids& found) {
    job.throw_if_cancelled();
    if (depth > deepest_nesting) fail("its nodes are nested more than {} deep", deepest_nesting);
    found.note_node(element.name());
    const std::size_t grids_before = found.grids.size();
    for (const pugi::xml_node& child : element.children())
        find_x3d_grids(job, child, depth + 1, found);
    SceneNode node = node_from(element);
    for (std::size_t i = grids_before; i < found.grids.size(); ++i) node.enclose(found.grids[i]);
    if (node.is_grid() && element.attribute("USE").empty()) add_grid(found, node.release_grid());
}

} // namespace

bool SceneNode::wants(std::string_view field) const {
    if (is_transform_)
        return field == "scale" || field == "rotation" || field == "scaleOrientation";
    return is_grid_ && (field == "height" || field == "xDimension" || field == "zDimension" ||
                        field == "xSpacing" || field == "zSpacing");
}

void SceneNode::take(std::string_view field, std::string_view word) {
    const auto number = parse_number(word);
    if (!number) fail("its {} has \"{}\", which is no number", field, word.substr(0, 24));
    if (field == "height") return grid_.heights.push_back(height_or_void(*number));
    if (field == "xDimension") grid_.x_dimension = *number;
    if (field == "zDimension") grid_.z_dimension = *number;
    if (field == "xSpacing") grid_.x_spacing = *number;
    if (field == "zSpacing") grid_.z_spacing = *number;
    if (field == "scale") scale_.push_back(*number);
    if (field == "rotation") rotation_.push_back(*number);
    if (field == "scaleOrientation") scale_orientation_.push_back(*number);
}

void SceneNode::enclose(SceneGrid& inner) const {
    if (!is_transform_) return;
    const Eigen::Vector3d scale =
        scale_.size() >= 3 ? Eigen::Vector3d(scale_.data()) : Eigen::Vector3d::Ones();
    const Eigen::Matrix3d scale_axes = turn_from(scale_orientation_);
    inner.to_scene = turn_from(rotation_) * scale_axes * scale.asDiagonal() *
                     scale_axes.transpose() * inner.to_scene;
    inner.signs = inner.signs.cwiseProduct(scale.cwiseSign());
}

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
    find_x3d_grids(job, root, 0, found);
    const pugi::xml_node unit =
        root.child("head").find_child_by_attribute("unit", "category", "length");
    const double metres = parse_number(unit.attribute("conversionFactor").value()).value_or(1);
    for (SceneGrid& grid : found.grids) grid.to_scene *= metres;
    return found;
}

} // namespace cratona
