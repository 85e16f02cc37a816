#include "api/viewing.hpp"
#include "grid/cube.hpp"
#include "gui/scene/tile.hpp"

namespace cratona::gui {
namespace {

constexpr int texels_per_quad = (tile_texels - 1) / (tile_vertices - 3);
constexpr int widest_margin = 8;

/// The places of a tile's texels, and of `margin` more all round.
class Lattice {
public:
    Lattice(const Grid& grid, const TileKey& tile, int texels, int margin)
        : grid_(grid), face_(tile.face) {
        for (int i = -margin; i < texels + margin; ++i) {
            const double share = static_cast<double>(i) / (texels - 1);
            const Direction place = place_on(grid, tile, share, share);
            const CubeFace& face = cube_faces[tile.face];
            const double depth = dot(place, face.normal);
            across_.push_back(
                static_cast<float>(grid.is_planet() ? dot(place, face.right) / depth : place[0]));
            down_.push_back(
                static_cast<float>(grid.is_planet() ? dot(place, face.down) / depth : place[1]));
        }
    }

    [[nodiscard]] int side() const { return static_cast<int>(across_.size()); }

    void fill(int row, Points& points) const {
        points.count = side();
        if (grid_.is_planet())
            return put_on_sphere(face_, across_, down_[row], grid_.radius, points);
        std::ranges::copy(across_, points.x.begin());
        points.y.fill(down_[row]);
    }

private:
    Grid grid_;
    int face_;
    std::vector<float> across_;
    std::vector<float> down_;
};

struct LatticeRow {
    Points places;
    Batch heights; ///< Of the ground.
    Batch depths;
};

/// The horizon is sought at these shares of the model's scale, the same for every tile.
constexpr std::array horizon_reaches{1.0 / 250, 1.0 / 70, 1.0 / 20, 1.0 / 7};
constexpr int horizon_ways = 6;

/// For each vertex but the skirt's.
std::vector<Batch> horizons_of(const GroundModel& model, const TileKey& tile) {
    const Lattice lattice(model.grid(), tile, tile_vertices - 2, 0);
    std::vector<Batch> horizons(lattice.side());
    Points places;
    for (int y = 0; y < lattice.side() && !model.grid().is_planet(); ++y) {
        lattice.fill(y, places);
        const Batch own = model.surface().heights_at(Probe(model.grid(), places));
        for (int way = 0; way < horizon_ways; ++way) {
            Batch steepest{};
            for (const double reach : horizon_reaches) {
                const double angle = 2 * pi * way / horizon_ways + 1 / reach;
                const auto metres = static_cast<float>(reach * model.scale());
                Points ahead = places;
                for (int x = 0; x < places.count; ++x) {
                    ahead.x[x] += metres * static_cast<float>(std::cos(angle));
                    ahead.y[x] += metres * static_cast<float>(std::sin(angle));
                }
                const Batch there = model.surface().heights_at(Probe(model.grid(), ahead));
                for (int x = 0; x < places.count; ++x)
                    steepest[x] = std::max(steepest[x], (there[x] - own[x]) / metres);
            }
            for (int x = 0; x < places.count; ++x) horizons[y][x] += steepest[x] / horizon_ways;
        }
    }
    return horizons;
}

/// Gathers a tile's colours, water and weights row by row.
class TilePainter {
public:
    TilePainter(const GroundModel& model, int margin, TileData& data)
        : model_(model),
          ground_(model.close_up().ground.get()),
          margin_(margin),
          data_(data),
          weights_(model.close_up().details.size()) {}

    void add_row(const Probe& probe, const Batch& depths) {
        std::array<Rgba, batch_size> painted;
        Batch ice{};
        Batch overhead{};
        ground_ != nullptr ? paint_materials(probe, painted.data(), ice, overhead)
                           : read_as_colours(model_.colours(), probe, painted.data());
        if (const auto& clouds = model_.close_up().clouds) clouds->read_values(probe, overhead);
        clear_voids(model_.colours(), probe, painted.data());
        data_.colours.insert(data_.colours.end(), &painted[margin_],
                             &painted[margin_ + tile_texels]);
        for (int x = margin_; x < margin_ + tile_texels; ++x)
            data_.water.push_back({depths[x], 1 - ice[x], overhead[x]});
    }

    void keep_the_strongest() {
        if (ground_ == nullptr) return;
        std::vector<std::pair<int, int>> strengths;
        strengths.reserve(weights_.size());
        for (int index = 0; index < std::ssize(weights_); ++index)
            strengths.emplace_back(std::ranges::max(weights_[index]), index);
        std::ranges::sort(strengths, std::greater());
        for (std::vector<Rgba>& four : data_.weights) four.resize(data_.colours.size());
        constexpr std::array channels{&Rgba::red, &Rgba::green, &Rgba::blue, &Rgba::alpha};
        for (std::size_t slot = 0; slot < std::min(tile_materials, strengths.size()); ++slot) {
            const std::vector<std::uint8_t>& levels =
                weights_[data_.materials.at(slot) = strengths[slot].second];
            for (std::size_t at = 0; at < levels.size(); ++at)
                data_.weights[slot / 4][at].*channels[slot % 4] = levels[at];
        }
    }

private:
    void paint_materials(const Probe& probe, Rgba* painted, Batch& ice, Batch& overhead) {
        const Habitats habitats = ground_->mix().standard().at(probe);
        const std::vector<Batch> weights = ground_->mix().weights(probe, habitats);
        ground_->paint(probe, habitats, weights, painted);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const float is_woods =
                ground_->mix().materials()[index].look == Look::forest_floor ? 1 : 0;
            std::vector<std::uint8_t>& levels = weights_[index];
            const std::size_t first = levels.size();
            levels.resize(first + tile_texels);
            for (int x = 0; x < tile_texels; ++x) {
                levels[first + x] = static_cast<std::uint8_t>(255 * weights[index][x + margin_]);
                overhead[x + margin_] += is_woods * weights[index][x + margin_];
            }
        }
        for (int x = 0; x < probe.count(); ++x) {
            const bool is_sea = habitats.heights[x] < model_.surface().sea_level();
            ice[x] = is_sea ? habitats.sea_ice[x] : habitats.coverage[index_of(Look::snow)][x];
            if (is_sea && ice[x] > 0)
                painted[x] = mixed(painted[x], rgba_of(looks[index_of(Look::snow)].colour), ice[x]);
        }
    }

    const GroundModel& model_;
    const NaturalColours* ground_;
    int margin_;
    TileData& data_;
    std::vector<std::vector<std::uint8_t>> weights_;
};

/// From differences along two directions on the ground, which need not be square.
void add_relief(const LatticeRow& above, const LatticeRow& row, const LatticeRow& below, int margin,
                std::array<float, 4>* relief) {
    for (int x = 0; x < tile_texels; ++x) {
        const int at = x + margin;
        const int ahead = at + margin;
        const std::array u{row.places.x[ahead] - row.places.x[x],
                           row.places.y[ahead] - row.places.y[x],
                           row.places.z[ahead] - row.places.z[x]};
        const std::array v{below.places.x[at] - above.places.x[at],
                           below.places.y[at] - above.places.y[at],
                           below.places.z[at] - above.places.z[at]};
        const float uu = u[0] * u[0] + u[1] * u[1] + u[2] * u[2];
        const float vv = v[0] * v[0] + v[1] * v[1] + v[2] * v[2];
        const float uv = u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
        const float rise_u = row.heights[ahead] - row.heights[x];
        const float rise_v = below.heights[at] - above.heights[at];
        const float a = (rise_u - rise_v * (uv / vv)) / (uu - uv * (uv / vv));
        const float b = (rise_v - a * uv) / vv;
        relief[x] = {a * u[0] + b * v[0], a * u[1] + b * v[1], a * u[2] + b * v[2],
                     row.heights[at]};
    }
}

std::vector<TileVertex> vertices_of(const GroundModel& model, const TileKey& tile,
                                    const std::vector<LatticeRow>& rows, int margin) {
    const Grid& grid = model.grid();
    const std::vector<Batch> horizons = horizons_of(model, tile);
    const auto texel_of = [](int vertex) {
        return std::clamp(vertex - 1, 0, tile_vertices - 3) * texels_per_quad;
    };
    const auto is_outside = [&](double u, double v) {
        return !model.contains(place_on(grid, tile, u, v));
    };
    const std::array walled{is_outside(-0.5, 0.5), is_outside(1.5, 0.5), is_outside(0.5, -0.5),
                            is_outside(0.5, 1.5)};

    std::vector<TileVertex> vertices;
    vertices.reserve(Size{tile_vertices, tile_vertices}.area());
    Range heights{1e30, -1e30};
    for (int y = 0; y < tile_vertices; ++y) {
        const LatticeRow& row = rows[texel_of(y) + margin];
        for (int x = 0; x < tile_vertices; ++x) {
            const int at = texel_of(x) + margin;
            const float height = std::max(row.heights[at] + std::max(row.depths[at], 0.0F),
                                          model.surface().sea_level());
            const bool is_wall = (x == 0 && walled[0]) || (x == tile_vertices - 1 && walled[1]) ||
                                 (y == 0 && walled[2]) || (y == tile_vertices - 1 && walled[3]);
            heights = heights.united({height, height});
            vertices.push_back(
                {to_floats(row.places.at(at) * (1 / model.scale())),
                 height,
                 {static_cast<float>(texel_of(x)), static_cast<float>(texel_of(y))},
                 is_wall ? 1.0F : 0.0F,
                 horizons[texel_of(y) / texels_per_quad][texel_of(x) / texels_per_quad]});
        }
    }

    // On a level sea, the crack is that between a sphere and its chords.
    const double quad = texel_length(disc_around(grid, tile), tile_texels) * texels_per_quad;
    const double sag = grid.is_planet() ? 4 * quad * quad / grid.radius : 0;
    const auto drop = static_cast<float>(heights.span() / 2 + sag);
    for (int i = 0; i < std::ssize(vertices); ++i) {
        const auto is_skirt = [](int vertex) { return vertex == 0 || vertex == tile_vertices - 1; };
        if (is_skirt(i % tile_vertices) || is_skirt(i / tile_vertices)) vertices[i].height -= drop;
    }
    return vertices;
}

} // namespace

TileData build_tile(const GroundModel& model, const TileKey& tile) {
    const Grid& grid = model.grid();
    const Surface& surface = model.surface();
    // Differences over less than a cell would show the cells as facets.
    const auto margin = static_cast<int>(std::clamp<double>(
        std::round(grid.coarsest_cell() / texel_length(disc_around(grid, tile), tile_texels)), 1,
        widest_margin));
    const Lattice lattice(grid, tile, tile_texels, margin);

    TileData data;
    std::vector<LatticeRow> rows(lattice.side());
    TilePainter painter(model, margin, data);
    for (int y = 0; y < lattice.side(); ++y) {
        LatticeRow& row = rows[y];
        lattice.fill(y, row.places);
        const Probe probe(grid, row.places);
        row.heights = surface.heights_at(probe);
        // Half floats hold no more.
        constexpr float deepest_m = 6e4F;
        const FieldPtr& inland = model.close_up().water_depths;
        inland ? probe.read(*inland, row.depths) : row.depths.fill(-deepest_m);
        for (int x = 0; x < lattice.side(); ++x)
            row.depths[x] =
                std::clamp(std::max(row.depths[x], surface.sea_level() - row.heights[x]),
                           -deepest_m, deepest_m);
        if (y >= margin && y < margin + tile_texels) painter.add_row(probe, row.depths);
    }
    painter.keep_the_strongest();
    data.relief.resize(data.colours.size());
    for (int y = 0; y < tile_texels; ++y) {
        add_relief(rows[y], rows[y + margin], rows[y + 2 * margin], margin,
                   &data.relief[y * tile_texels]);
    }
    data.vertices = vertices_of(model, tile, rows, margin);
    return data;
}

std::vector<std::uint8_t> build_shadow(const Surface& surface, const Sunlight& light,
                                       const TileKey& tile) {
    const Grid& grid = surface.grid();
    const Lattice lattice(grid, tile, shadow_texels, 0);
    const double first_step =
        1.5 * std::max(texel_length(disc_around(grid, tile), shadow_texels), grid.coarsest_cell());
    std::vector<std::uint8_t> shadow;
    Points places;
    Batch seen;
    for (int y = 0; y < shadow_texels; ++y) {
        lattice.fill(y, places);
        sun_seen(*surface.terrain().heights, light, first_step, places, seen);
        for (int x = 0; x < shadow_texels; ++x)
            shadow.push_back(static_cast<std::uint8_t>(seen[x] * 255));
    }
    return shadow;
}

std::vector<std::uint16_t> tile_indices() {
    std::vector<std::uint16_t> indices;
    for (int y = 0; y + 1 < tile_vertices; ++y) {
        for (int x = 0; x + 1 < tile_vertices; ++x) {
            for (const int step : {0, 1, tile_vertices, 1, tile_vertices + 1, tile_vertices}) {
                indices.push_back(static_cast<std::uint16_t>(y * tile_vertices + x + step));
            }
        }
    }
    return indices;
}

} // namespace cratona::gui
