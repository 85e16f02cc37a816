// Midpoint displacement (Fournier, Fussell and Carpenter 1982; Miller 1986).
//
// A lattice is halved level by level, and each new point's offset is a hash of its level and place.
// So any window of the lattice can be grown by itself: every band of rows grows its own, which
// needs no large lattice in memory and no order among the bands.
#include "sim/plasma/plasma.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "grid/cube.hpp"

#include <cmath>
#include <vector>

namespace cratona {
namespace {

constexpr int rows_per_band = 64;

/// One square or tile of lattice, and how it continues past its border: mirrored on plain ground,
/// repeated where the world wraps, and folded onto the next face on a planet.
struct LatticeSheet {
    enum class Border { mirror, repeat, fold };

    Border border = Border::mirror;
    int face = 0;
    Size cells{1, 1};

    [[nodiscard]] LatticeSheet halved(int times) const {
        return {border, face, {cells.width << times, cells.height << times}};
    }

    /// A number that is equal for all coordinates, of this or another face, that name the same
    /// point.
    [[nodiscard]] std::uint64_t identity(int x, int y) const {
        switch (border) {
        case Border::mirror:
            return packed(mirrored(x, cells.width), mirrored(y, cells.height), 0);
        case Border::repeat:
            return packed(wrapped(x, cells.width), wrapped(y, cells.height), 0);
        case Border::fold:
            break;
        }
        const int side = cells.width;
        const int inside_x = std::clamp(x, 0, side);
        const int inside_y = std::clamp(y, 0, side);
        const int past_edge = std::abs(x - inside_x) + std::abs(y - inside_y);
        const CubeFace& axes = cube_faces[face];
        const auto along = [&](int axis) {
            return static_cast<int>(axes.normal[axis] * (side - 2 * past_edge) +
                                    axes.right[axis] * (2 * inside_x - side) +
                                    axes.down[axis] * (2 * inside_y - side));
        };
        return packed(along(0), along(1), along(2));
    }

private:
    static int mirrored(int at, int last) { return std::min(std::abs(at), 2 * last - at); }
    static std::uint64_t packed(std::int64_t x, std::int64_t y, std::int64_t z) {
        constexpr int axis_bits = 21;
        return static_cast<std::uint64_t>(x + (y << axis_bits) + (z << (2 * axis_bits)));
    }
};

/// The lattice points from `first` to `last` along one axis.
struct Stretch {
    int first;
    int last;

    /// The points of the level above that this stretch depends on.
    [[nodiscard]] Stretch parents() const { return {(first - 1) >> 1, (last + 2) >> 1}; }
    [[nodiscard]] Stretch children() const { return {2 * first, 2 * last}; }
    [[nodiscard]] int count() const { return last - first + 1; }
};

class Window {
public:
    Window(Stretch columns, Stretch rows)
        : columns_(columns), rows_(rows), values_(Size{columns.count(), rows.count()}.area()) {}

    [[nodiscard]] Stretch columns() const { return columns_; }
    [[nodiscard]] Stretch rows() const { return rows_; }
    float& operator()(int x, int y) { return values_[index(x, y)]; }
    float operator()(int x, int y) const { return values_[index(x, y)]; }

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y - rows_.first) * columns_.count() + (x - columns_.first);
    }

    Stretch columns_;
    Stretch rows_;
    std::vector<float> values_;
};

/// The random offsets of one level.
struct Offsets {
    LatticeSheet sheet;
    std::uint64_t seed;
    float size;

    float operator()(int x, int y) const {
        return size * signed_unit(mix(seed + sheet.identity(x, y)));
    }
};

Offsets offsets_at(const PlasmaRecipe& recipe, const LatticeSheet& base, int level) {
    constexpr double corner_size = 0.5;
    double size = level == 0 ? corner_size : 2;
    for (int i = 0; i < level; ++i) size *= recipe.roughness;
    return {base.halved(level), hash_of(recipe.seed, level), static_cast<float>(size)};
}

void place_centres(PlasmaMethod method, const Offsets& offsets, Window& points) {
    for (int y = points.rows().first + 1; y < points.rows().last; y += 2) {
        for (int x = points.columns().first + 1; x < points.columns().last; x += 2) {
            const float mean = ((points(x - 1, y - 1) + points(x + 1, y + 1)) +
                                (points(x + 1, y - 1) + points(x - 1, y + 1))) /
                               4;
            points(x, y) = method == PlasmaMethod::edges ? mean : mean + offsets(x, y);
        }
    }
}

/// Only three squares meet at a cube's corner. The edge that leaves the face there appears twice in
/// the unfolded lattice, and both copies lie between the same two squares.
void join_cube_corners(const Offsets& offsets, Window& points) {
    const auto holds = [](Stretch stretch, int at) {
        return stretch.first < at && at < stretch.last;
    };
    const int side = offsets.sheet.cells.width;
    for (const int x : {0, side}) {
        for (const int y : {0, side}) {
            const int dx = x == 0 ? -1 : 1;
            const int dy = y == 0 ? -1 : 1;
            if (!holds(points.columns(), x) || !holds(points.rows(), y)) continue;
            const float ends = points(x, y) + points(x + 2 * dx, y);
            const float centres = points(x + dx, y - dy) + points(x - dx, y + dy);
            points(x + dx, y) = points(x, y + dy) = (ends + centres) / 4 + offsets(x + dx, y);
        }
    }
}

/// The outermost ring of the window lacks neighbours and is left out.
void place_edge_midpoints(PlasmaMethod method, const Offsets& offsets, Window& points) {
    for (int y = points.rows().first + 1; y < points.rows().last; ++y) {
        const bool on_corner_row = y % 2 == 0;
        for (int x = points.columns().first + (on_corner_row ? 1 : 2); x < points.columns().last;
             x += 2) {
            const float sideways = points(x - 1, y) + points(x + 1, y);
            const float upright = points(x, y - 1) + points(x, y + 1);
            const float mean = method == PlasmaMethod::diamond_square
                                   ? (sideways + upright) / 4
                                   : (on_corner_row ? sideways : upright) / 2;
            points(x, y) = method == PlasmaMethod::midpoint ? mean : mean + offsets(x, y);
        }
    }
    if (method == PlasmaMethod::diamond_square &&
        offsets.sheet.border == LatticeSheet::Border::fold) {
        join_cube_corners(offsets, points);
    }
}

/// A window that holds at least the wanted points of the lattice at `level`.
Window grow(const PlasmaRecipe& recipe, const LatticeSheet& base, int level, Stretch columns,
            Stretch rows) {
    const Offsets offsets = offsets_at(recipe, base, level);
    if (level == 0) {
        Window corners(columns, rows);
        for (int y = rows.first; y <= rows.last; ++y) {
            for (int x = columns.first; x <= columns.last; ++x) corners(x, y) = offsets(x, y);
        }
        return corners;
    }
    const Window parent = grow(recipe, base, level - 1, columns.parents(), rows.parents());
    Window points(columns.parents().children(), rows.parents().children());
    for (int y = points.rows().first; y <= points.rows().last; y += 2) {
        for (int x = points.columns().first; x <= points.columns().last; x += 2) {
            points(x, y) = parent(x / 2, y / 2);
        }
    }
    place_centres(recipe.method, offsets, points);
    place_edge_midpoints(recipe.method, offsets, points);
    return points;
}

/// A tile must hold whole squares both ways: the fewest that are stretched by under a tenth.
Size squares_in_tile(const Grid& grid) {
    constexpr double most_stretch = 0.1;
    constexpr double most_squares = 65536.0;
    const double aspect = grid.length_x() / grid.length_y();
    const double long_by_short = std::max(aspect, 1 / aspect);
    int across = 1;
    while (std::abs(std::round(across * long_by_short) / (across * long_by_short) - 1) >
           most_stretch)
        ++across;
    const int along = static_cast<int>(std::min(std::round(across * long_by_short), most_squares));
    return aspect >= 1 ? Size{along, across} : Size{across, along};
}

/// Where a grid's samples fall along one axis, in squares of level 0.
struct Placement {
    double start;
    double step;
};

struct PlasmaSampling {
    LatticeSheet sheet;
    Placement across;
    Placement down;
};

PlasmaSampling sampling_of(const Grid& grid) {
    if (grid.is_planet()) {
        const Placement centres{0.5 / grid.width, 1.0 / grid.width};
        return {{LatticeSheet::Border::fold}, centres, centres};
    }
    if (grid.wrap) {
        const Size squares = squares_in_tile(grid);
        return {{LatticeSheet::Border::repeat, 0, squares},
                {0, static_cast<double>(squares.width) / (grid.width - 1)},
                {0, static_cast<double>(squares.height) / (grid.height - 1)}};
    }
    const double side = std::max(grid.length_x(), grid.length_y());
    return {{LatticeSheet::Border::mirror},
            {(1 - grid.length_x() / side) / 2, grid.cell_x / side},
            {(1 - grid.length_y() / side) / 2, grid.cell_y / side}};
}

/// The first level whose points the samples hit or, failing that, whose squares are clearly smaller
/// than the samples' spacing: interpolating in larger ones would blur some rows more than others.
int level_for(const PlasmaSampling& sampling) {
    constexpr double enough_squares_per_sample = 1.4;
    const double step = std::max(sampling.across.step, sampling.down.step);
    int level = 0;
    while (std::ldexp(step, level) < enough_squares_per_sample &&
           std::abs(std::ldexp(step, level) - 1) > 1e-9)
        ++level;
    return level;
}

/// A sample's lattice point and its share of the way to the next.
struct Tap {
    int point;
    float share;
};

std::vector<Tap> taps_along(Placement placement, int samples, int level, int cells) {
    std::vector<Tap> taps;
    for (int i = 0; i < samples; ++i) {
        const double at = std::ldexp(placement.start + i * placement.step, level);
        const int point = std::clamp(static_cast<int>(at), 0, cells - 1);
        taps.push_back({point, static_cast<float>(at - point)});
    }
    return taps;
}

} // namespace

Field plasma(const Job& job, const PlasmaRecipe& recipe, const Grid& grid) {
    const PlasmaSampling sampling = sampling_of(grid);
    const int level = level_for(sampling);
    const Size cells = sampling.sheet.halved(level).cells;
    const auto columns = taps_along(sampling.across, grid.width, level, cells.width);
    const auto rows = taps_along(sampling.down, grid.height, level, cells.height);

    Field field(grid);
    for (int face = 0; face < grid.faces(); ++face) {
        LatticeSheet sheet = sampling.sheet;
        sheet.face = face;
        const Job part = job.part(1.0 * face / grid.faces(), (face + 1.0) / grid.faces());
        for_each_band(part, {grid.height, rows_per_band}, [&](Band band) {
            const Window points =
                grow(recipe, sheet, level, {columns.front().point, columns.back().point + 1},
                     {rows[band.begin].point, rows[band.end - 1].point + 1});
            for (int y = band.begin; y < band.end; ++y) {
                const auto [top, down] = rows[y];
                for (int x = 0; x < grid.width; ++x) {
                    const auto [left, right] = columns[x];
                    field.at(face, x, y) =
                        lerp(lerp(points(left, top), points(left + 1, top), right),
                             lerp(points(left, top + 1), points(left + 1, top + 1), right), down);
                }
            }
        });
    }
    return field;
}

} // namespace cratona
