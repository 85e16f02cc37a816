// Finds the ElevationGrids in other people's VRML and X3D. Only the text at hand is read: no
// Inline, script, prototype file or entity is ever followed.
#pragma once

#include "base/job.hpp"

#include <Eigen/Geometry>

#include <string>
#include <vector>

namespace cratona {

inline constexpr std::size_t deepest_nesting = 1000;

struct SceneGrid {
    double x_dimension = 0;
    double z_dimension = 0;
    double x_spacing = 1;
    double z_spacing = 1;
    std::vector<float> heights;
    /// Of the Transforms around it, less their translations.
    Eigen::Matrix3d to_scene = Eigen::Matrix3d::Identity();
    Eigen::Vector3d signs = Eigen::Vector3d::Ones(); ///< Of their scales, multiplied.
};

/// The fields of an ElevationGrid or a Transform, as they are read.
class SceneNode {
public:
    explicit SceneNode(std::string_view type)
        : is_grid_(type == "ElevationGrid"), is_transform_(type == "Transform") {}

    [[nodiscard]] bool is_grid() const { return is_grid_; }
    /// Whether the numbers of that field matter.
    [[nodiscard]] bool wants(std::string_view field) const;
    /// Takes the next number of a field that it wants. Throws an Error if the word is none.
    void take(std::string_view field, std::string_view word);

    [[nodiscard]] SceneGrid release_grid() { return std::move(grid_); }
    void enclose(SceneGrid& inner) const;

private:
    bool is_grid_;
    bool is_transform_;
    SceneGrid grid_;
    std::vector<double> scale_;
    std::vector<double> rotation_;
    std::vector<double> scale_orientation_;
};

struct SceneGrids {
    std::vector<SceneGrid> grids;
    bool has_geo_grid = false;
    bool has_inline = false;

    void note_node(std::string_view type) {
        has_geo_grid = has_geo_grid || type == "GeoElevationGrid";
        has_inline = has_inline || type == "Inline";
    }
};

/// These throw an Error whose text completes "Cannot read the file: ".
[[nodiscard]] SceneGrids grids_in_vrml(const Job& job, std::string_view text);
[[nodiscard]] SceneGrids grids_in_x3d(const Job& job, std::string_view text);

} // namespace cratona
