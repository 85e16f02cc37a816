// Finds the ElevationGrids in other people's VRML and X3D. Only the text at hand is read: no
// Inline, script, prototype file or entity is ever followed.
#pragma once

#include <Eigen/Geometry>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace cratona {

inline constexpr std::size_t deepest_scene_nesting = 1000;

struct SceneGrid {
    double x_dimension = 0;
    double z_dimension = 0;
    double x_spacing = 1;
    double z_spacing = 1;
    /// Shared by every USE of the node.
    std::shared_ptr<std::vector<float>> heights;
    Eigen::Affine3d to_scene = Eigen::Affine3d::Identity(); ///< Of the Transforms around it.
    Eigen::Vector3d signs = Eigen::Vector3d::Ones();        ///< Of their scales, multiplied.
    bool is_hidden = false; ///< By a Switch, or as the body of a prototype.
    /// One of its fields, or of the nodes around it, is tied to a prototype's by IS.
    bool has_open_field = false;
};

/// Takes the nodes of a scene in the order of its text, in either encoding.
class SceneGrids {
public:
    /// `name` is that of its DEF, if it has one.
    void open_node(std::string_view type, std::string_view name);
    /// Whether the numbers of that field of the open node matter.
    [[nodiscard]] bool wants(std::string_view field) const;
    /// Takes the next number of a field that it wants. Throws an Error if the word is none.
    void take(std::string_view field, std::string_view word);
    /// A field of the open node is tied to a prototype's.
    void leave_open(std::string_view field);
    void use(std::string_view name);
    void close_node();
    [[nodiscard]] bool is_in_a_node() const { return !open_.empty(); }

    std::vector<SceneGrid> grids;
    bool has_geo_grid = false;
    bool has_inline = false;
    bool uses_an_unknown_name = false;

private:
    struct OpenNode {
        std::string type;
        std::string name;
        std::size_t grids_before;
        std::map<std::string, std::vector<double>, std::less<>> fields;
        std::vector<float> heights;
        std::vector<std::size_t> grids_before_child;
        bool has_open_field = false;

        [[nodiscard]] double number(std::string_view field, double otherwise) const;
        [[nodiscard]] Eigen::Vector3d vector(std::string_view field, double otherwise) const;
        [[nodiscard]] Eigen::Matrix3d turn(std::string_view field) const;
    };

    void note_child();
    void add(const SceneGrid& grid, std::vector<SceneGrid>& list);
    void enclose_grids(const OpenNode& node);

    std::vector<OpenNode> open_;
    std::map<std::string, std::vector<SceneGrid>, std::less<>> named_;
    std::size_t copies_ = 0;
};

} // namespace cratona
