#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reading/readers.hpp"
#include "formats/reading/scene_syntax.hpp"

#include <set>

namespace cratona {
namespace {

/// The cosine within which an axis counts as lying along another, since angles are typed as 1.57.
constexpr double least_alignment = 0.9999;

const SceneGrid& largest_of(const SceneGrids& found) {
    if (!found.grids.empty()) {
        return *std::ranges::max_element(found.grids, {}, [](const SceneGrid& grid) {
            return std::pair(grid.heights->size(), !grid.is_hidden);
        });
    }
    if (found.has_geo_grid)
        fail(
            "it has only a GeoElevationGrid, which is another node than ElevationGrid and is not "
            "read");
    if (found.has_inline)
        fail("it has no ElevationGrid of its own, and the files that it inlines are never opened");
    fail("it has no ElevationGrid, as VRML97 and X3D write it in UTF-8. VRML 1.0 has none");
}

void check_grid(const SceneGrid& grid, int largest_side) {
    if (grid.has_open_field && (grid.heights->empty() || grid.x_dimension * grid.z_dimension == 0))
        fail("its ElevationGrid gets its fields from a PROTO through IS, which is not followed");
    for (const double side : {grid.x_dimension, grid.z_dimension}) {
        if (side < 2 || side > largest_side || side != std::floor(side)) {
            fail("its ElevationGrid is {}x{}, and each side must be a whole number from 2 to {}",
                 grid.x_dimension, grid.z_dimension, largest_side);
        }
    }
    if (grid.heights->empty())
        fail("its ElevationGrid of {}x{} has no heights", grid.x_dimension, grid.z_dimension);
    if (static_cast<double>(grid.heights->size()) < grid.x_dimension * grid.z_dimension) {
        fail("its ElevationGrid of {}x{} has too few heights: {} of {}", grid.x_dimension,
             grid.z_dimension, grid.heights->size(), grid.x_dimension * grid.z_dimension);
    }
    const Eigen::Vector3d steps = grid.to_scene.linear().colwise().norm().transpose().cwiseProduct(
        Eigen::Vector3d(grid.x_spacing, 1, grid.z_spacing));
    if (!(steps.array() > 1e-9 && steps.array() < largest_height).all()) {
        fail(
            "its ElevationGrid's spacing and scale give cells of {:.6g} by {:.6g} m, and heights "
            "times {:.6g}",
            steps.x(), steps.z(), steps.y());
    }
}

/// False if the grid does not lie level and along the scene's axes, and so is read as it is stored.
bool declare_pose(const SceneGrid& grid, Declarations& declared) {
    const Eigen::Vector3d scale = grid.to_scene.linear().colwise().norm();
    const Eigen::Matrix3d axes = grid.to_scene.linear().colwise().normalized();
    const auto lies_along = [&](int own, int of_scene) {
        return std::abs(axes.col(own)[of_scene]) > least_alignment;
    };
    declared.cell = {grid.x_spacing * scale.x(), grid.z_spacing * scale.z()};
    declared.scale = scale.y() * (lies_along(1, 1) ? std::copysign(1, axes(1, 1)) : grid.signs.y());
    declared.turn = {grid.signs.x() < 0, grid.signs.z() < 0};
    if (!lies_along(1, 1)) return false;
    declared.offset = grid.to_scene.translation().y();
    if (lies_along(0, 0)) declared.turn = {axes(0, 0) < 0, axes(2, 2) < 0};
    if (lies_along(0, 2)) declared.turn = {axes(2, 0) < 0, axes(0, 2) < 0, true};
    return lies_along(0, 0) || lies_along(0, 2);
}

Samples read_scene(const Job& job, const InputFile& input, const ReadOptions& options,
                   std::string kind, SceneGrids (*grids_in)(const Job&, std::string_view)) {
    // A scene may be gzipped under any of its extensions.
    std::string text = (input.start(2) == "\x1f\x8b" ? input.gunzipped() : input).bytes(job);
    // Text that is copied from a web page has no-break spaces.
    if (text.find("\u00a0") != std::string::npos) text = replaced(text, "\u00a0", " ");
    SceneGrid grid;
    bool may_be_used = false;
    std::set<const void*> distinct;
    try {
        const SceneGrids found = grids_in(job, text);
        grid = largest_of(found);
        check_grid(grid, options.largest_side);
        may_be_used = grid.is_hidden && found.uses_an_unknown_name;
        for (const SceneGrid& each : found.grids) distinct.insert(each.heights.get());
    } catch (const Error& cause) {
        input.refuse(cause.what());
    }

    const Size size{static_cast<int>(grid.x_dimension), static_cast<int>(grid.z_dimension)};
    const std::size_t count = grid.heights->size();
    Samples samples = samples_in_memory(std::move(kind), size, std::move(*grid.heights));
    samples.declared.marks_its_voids = true;
    std::vector<std::string>& notes = samples.notes;
    const std::string name = input.name();
    if (!declare_pose(grid, samples.declared)) {
        notes.push_back(
            say("The ElevationGrid of {} is tilted, or turned by other than right angles. That is "
                "left out.",
                name));
    }
    if (grid.has_open_field) {
        notes.push_back(
            say("The ElevationGrid of {} gets a spacing, a scale or a place from a PROTO through "
                "IS, which is not followed. Set world.extent, import.low and import.high instead.",
                name));
    }
    if (may_be_used) {
        notes.push_back(say(
            "{} has a USE of a name that no DEF gives. Its ElevationGrid is read as it is defined.",
            name));
    }
    note_surplus(input, count, samples);
    if (distinct.size() > 1)
        notes.push_back(
            say("{} has {} ElevationGrids. The largest was taken.", name, distinct.size()));
    return samples;
}

} // namespace

Samples read_vrml(const Job& job, const InputFile& input, const ReadOptions& options) {
    return read_scene(job, input, options, "VRML", grids_in_vrml);
}

Samples read_x3d(const Job& job, const InputFile& input, const ReadOptions& options) {
    return read_scene(job, input, options, "X3D", grids_in_x3d);
}

} // namespace cratona
