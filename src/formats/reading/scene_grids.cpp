#include "formats/reading/scene_grids.hpp"

#include "base/error.hpp"
#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "formats/reading/samples.hpp"

#include <charconv>

namespace cratona {
namespace {

/// Each Transform is applied to every grid inside it, and USE can double them again and again.
constexpr std::size_t most_grids = 20'000;

/// VRML's whole numbers may be hexadecimal.
std::optional<double> scene_number(std::string_view word) {
    if (!word.starts_with("0x") && !word.starts_with("0X")) return parse_number(word);
    std::int32_t number = 0;
    const auto result = std::from_chars(word.begin() + 2, word.end(), number, 16);
    return result.ec == std::errc() && result.ptr == word.end() ? std::optional<double>(number)
                                                                : std::nullopt;
}

bool is_a_transform(std::string_view type) {
    return type == "Transform" || type == "CADPart";
}

} // namespace

double SceneGrids::OpenNode::number(std::string_view field, double otherwise) const {
    const auto found = fields.find(field);
    return found == fields.end() ? otherwise : found->second.back();
}

Eigen::Vector3d SceneGrids::OpenNode::vector(std::string_view field, double otherwise) const {
    const auto found = fields.find(field);
    if (found == fields.end() || found->second.size() < 3)
        return Eigen::Vector3d::Constant(otherwise);
    return Eigen::Vector3d(found->second.data());
}

Eigen::Matrix3d SceneGrids::OpenNode::turn(std::string_view field) const {
    const auto found = fields.find(field);
    if (found == fields.end() || found->second.size() < 4) return Eigen::Matrix3d::Identity();
    const double half = std::fmod(found->second[3], 4 * pi) / 2;
    const Eigen::Vector3d part = vector(field, 0).normalized() * portable::sin(half);
    return Eigen::Quaterniond(portable::cos(half), part.x(), part.y(), part.z()).toRotationMatrix();
}

void SceneGrids::note_child() {
    if (!open_.empty() && open_.back().type == "Switch")
        open_.back().grids_before_child.push_back(grids.size());
}

void SceneGrids::add(const SceneGrid& grid, std::vector<SceneGrid>& list) {
    if (++copies_ > most_grids) fail("it has, or names, more than {} ElevationGrids", most_grids);
    list.push_back(grid);
}

void SceneGrids::open_node(std::string_view type, std::string_view name) {
    if (open_.size() >= deepest_scene_nesting)
        fail("its nodes are nested more than {} deep", deepest_scene_nesting);
    has_geo_grid = has_geo_grid || type == "GeoElevationGrid";
    has_inline = has_inline || type == "Inline";
    if (!type.starts_with("Metadata") && type != "IS") note_child();
    // A script may name the node that it lies in.
    if (!name.empty()) named_[std::string(name)];
    open_.push_back({std::string(type), std::string(name), grids.size()});
}

bool SceneGrids::wants(std::string_view field) const {
    if (open_.empty()) return false;
    const std::string& type = open_.back().type;
    if (is_a_transform(type)) {
        return field == "scale" || field == "rotation" || field == "scaleOrientation" ||
               field == "translation" || field == "center";
    }
    if (type == "Switch") return field == "whichChoice";
    return type == "ElevationGrid" &&
           (field == "height" || field == "xDimension" || field == "zDimension" ||
            field == "xSpacing" || field == "zSpacing");
}

void SceneGrids::take(std::string_view field, std::string_view word) {
    const auto number = scene_number(word);
    if (!number) fail("its {} has \"{}\", which is no number", field, word.substr(0, 24));
    if (field == "height") return open_.back().heights.push_back(height_or_void(*number));
    open_.back().fields[std::string(field)].push_back(*number);
}

void SceneGrids::leave_open(std::string_view field) {
    if (wants(field)) open_.back().has_open_field = true;
}

void SceneGrids::use(std::string_view name) {
    note_child();
    const auto found = named_.find(name);
    uses_an_unknown_name = uses_an_unknown_name || found == named_.end();
    if (found == named_.end()) return;
    for (const SceneGrid& grid : found->second) add(grid, grids);
}

void SceneGrids::enclose_grids(const OpenNode& node) {
    const Eigen::Vector3d scale = node.vector("scale", 1);
    const Eigen::Vector3d centre = node.vector("center", 0);
    const Eigen::Matrix3d scale_axes = node.turn("scaleOrientation");
    Eigen::Affine3d own = Eigen::Affine3d::Identity();
    own.linear() = node.turn("rotation") * scale_axes * scale.asDiagonal() * scale_axes.transpose();
    own.translation() = node.vector("translation", 0) + centre - own.linear() * centre;
    for (std::size_t i = node.grids_before; i < grids.size(); ++i) {
        SceneGrid& grid = grids[i];
        if (is_a_transform(node.type)) grid.to_scene = own * grid.to_scene;
        grid.signs = grid.signs.cwiseProduct(scale.cwiseSign());
        grid.has_open_field = grid.has_open_field || node.has_open_field;
        const auto child = std::ranges::upper_bound(node.grids_before_child, i) -
                           node.grids_before_child.begin() - 1;
        if ((node.type == "Switch" &&
             node.number("whichChoice", -1) != static_cast<double>(child)) ||
            node.type == "ProtoBody")
            grid.is_hidden = true;
    }
}

void SceneGrids::close_node() {
    OpenNode node = std::move(open_.back());
    open_.pop_back();
    if (grids.size() > node.grids_before) enclose_grids(node);
    if (node.type == "ElevationGrid") {
        add({.x_dimension = node.number("xDimension", 0),
             .z_dimension = node.number("zDimension", 0),
             .x_spacing = node.number("xSpacing", 1),
             .z_spacing = node.number("zSpacing", 1),
             .heights = std::make_shared<std::vector<float>>(std::move(node.heights)),
             .has_open_field = node.has_open_field},
            grids);
    }
    if (node.name.empty()) return;
    named_[node.name].clear();
    for (std::size_t i = node.grids_before; i < grids.size(); ++i) add(grids[i], named_[node.name]);
}

} // namespace cratona
