#include "base/portable_math.hpp"
#include "grid/cube.hpp"
#include "gui/scene/tile.hpp"

namespace cratona::gui {
namespace {

/// Colours are interpolated after the heights, so finer texels keep a coast sharp.
constexpr double most_texels_per_cell = 4;
/// From eye level, the ground must also bend as smoothly as it does under the objects.
constexpr double most_texels_on_foot = 8;
constexpr int deepest_tile_level = 12;

/// Oblong land starts from a row of tiles that are about square.
Size root_tiles(const Grid& grid) {
    const auto count = [](double ratio) {
        return static_cast<int>(std::clamp(std::round(ratio), 1.0, 64.0));
    };
    if (grid.is_planet()) return {1, 1};
    return {count(grid.length_x() / grid.length_y()), count(grid.length_y() / grid.length_x())};
}

class TileChooser {
public:
    TileChooser(const GroundModel& model, const Eye& eye, double pixels_per_texel)
        : model_(model), eye_(eye), pixels_per_texel_(pixels_per_texel) {}

    void visit(const TileKey& tile) {
        const Grid& grid = model_.grid();
        const Disc disc = disc_around(grid, tile);
        if (is_past_the_horizon(disc)) return;

        const Direction centre = model_.position_of(disc.centre);
        double radius = 0;
        for (int i = 0; i < 9; ++i) {
            const std::div_t at = std::div(i, 3);
            const Direction place = place_on(grid, tile, at.rem / 2.0, at.quot / 2.0);
            radius = std::max(radius, length_of(model_.position_of(place) - centre));
        }
        // Peaks may stand between those nine places, and a wall hangs below the edge.
        const double relief = model_.heights().span() * model_.exaggeration();
        const double hidden =
            is_on_the_edge(tile) ? relief + model_.scale() / 10 : std::min(relief, radius);
        if (!eye_.may_see(centre, radius + hidden)) return;

        const double distance = std::max(length_of(centre - eye_.position) - 0.6 * radius, 1e-9);
        const double texel = texel_length(disc, tile_texels);
        const bool is_too_coarse = texel / distance * eye_.focal_length > pixels_per_texel_;
        if (is_too_coarse &&
            texel * (eye_.is_on_foot ? most_texels_on_foot : most_texels_per_cell) >
                1.5 * std::min(grid.cell_x, grid.cell_y) &&
            tile.level < deepest_tile_level) {
            for (int i = 0; i < 4; ++i)
                visit({tile.face, tile.level + 1, 2 * tile.x + i % 2, 2 * tile.y + i / 2});
        } else {
            chosen_.emplace_back(distance, tile);
        }
    }

    std::vector<TileKey> nearest_first() {
        std::sort(chosen_.begin(), chosen_.end());
        std::vector<TileKey> tiles;
        tiles.reserve(chosen_.size());
        for (const auto& entry : chosen_) tiles.push_back(entry.second);
        return tiles;
    }

private:
    [[nodiscard]] bool is_on_the_edge(const TileKey& tile) const {
        const Size roots = root_tiles(model_.grid());
        return !model_.grid().is_planet() &&
               (tile.x == 0 || tile.y == 0 || tile.x + 1 == roots.width << tile.level ||
                tile.y + 1 == roots.height << tile.level);
    }

    [[nodiscard]] bool is_past_the_horizon(const Disc& disc) const {
        const Grid& grid = model_.grid();
        if (!grid.is_planet()) return false;
        const double lowest = length_of(model_.position_of(disc.centre, model_.heights().low));
        const double highest = length_of(model_.position_of(disc.centre, model_.heights().high));
        const double in_sight = std::acos(std::min(1.0, lowest / length_of(eye_.position))) +
                                std::acos(std::min(1.0, lowest / highest));
        return ground_distance(grid, disc.centre, eye_.position) - disc.radius >
               in_sight * grid.radius;
    }

    const GroundModel& model_;
    const Eye& eye_;
    double pixels_per_texel_;
    std::vector<std::pair<double, TileKey>> chosen_;
};

} // namespace

Direction place_on(const Grid& grid, const TileKey& tile, double u, double v) {
    const Size roots = root_tiles(grid);
    const double across = (tile.x + u) / (roots.width << tile.level) - 0.5;
    const double down = (tile.y + v) / (roots.height << tile.level) - 0.5;
    if (!grid.is_planet()) return {across * grid.length_x(), down * grid.length_y(), 0};
    return on_the_ground(
        grid, direction_of({tile.face, std::tan(across * pi / 2), std::tan(down * pi / 2)}));
}

Disc disc_around(const Grid& grid, const TileKey& tile) {
    Disc disc{place_on(grid, tile, 0.5, 0.5), 0};
    for (const double u : {0, 1}) {
        for (const double v : {0, 1}) {
            disc.radius = std::max(disc.radius,
                                   ground_distance(grid, disc.centre, place_on(grid, tile, u, v)));
        }
    }
    return disc;
}

double texel_length(const Disc& around, int texels) {
    return around.radius * std::numbers::sqrt2 / (texels - 1);
}

std::vector<TileKey> tiles_seen(const GroundModel& model, const Eye& eye, double pixels_per_texel) {
    TileChooser chooser(model, eye, pixels_per_texel);
    const Size roots = root_tiles(model.grid());
    for (int face = 0; face < model.grid().faces(); ++face) {
        for (int y = 0; y < roots.height; ++y) {
            for (int x = 0; x < roots.width; ++x) chooser.visit({face, 0, x, y});
        }
    }
    return chooser.nearest_first();
}

} // namespace cratona::gui
