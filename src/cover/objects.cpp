#include "cover/objects.hpp"

#include "grid/cube.hpp"
#include "sim/shapes/feature_cover.hpp"

namespace cratona {
namespace {

/// Tables round places to a millimetre, which must not bring two nearer than their spacing.
constexpr double rounding_room_m = 0.002;
constexpr double plot_spacings = 96;
/// How far objects keep from roads and sites, and how far above the sea.
constexpr double verge_m = 2;
constexpr float freeboard_m = 0.05F;
/// Summers of this many °C have as many broadleaves as conifers, and it takes so many to be sure.
constexpr float mixed_forest_c = 19;
constexpr float mixed_forest_range_c = 4;

double kept_apart(const ObjectKind& kind) {
    return kind.spacing + rounding_room_m;
}

/// Between samples it stays above 0 for up to a cell, so no thin line slips between them.
Field taken_ground(const Job& job, const Surface& surface, const Waters* waters) {
    const Grid& grid = surface.grid();
    Field taken = waters == nullptr ? Field(grid, 0) : computed(job, grid, [&](Cell cell) {
        return waters->cover[cell] + waters->lakes[cell] > 0 ? 1.0F : 0.0F;
    });
    const double reach = std::max(verge_m, 0.75 * grid.coarsest_cell());
    for (const auto& feature : surface.features()) {
        constexpr std::array kinds{FeatureKind::road, FeatureKind::site, FeatureKind::bridge};
        if (std::ranges::count(kinds, feature->kind) == 0) continue;
        TracedFeature(grid, *feature)
            .for_each_sample(job, taken, 2 * reach, [&](Cell, float& value, float beyond, float) {
                if (beyond < reach) value = 1;
            });
    }
    taken.fill_ghosts();
    return taken;
}

/// Finds whether any of some places lies near another.
class Neighbourhood {
public:
    Neighbourhood(const Box& box, double reach)
        : box_(box.grown(reach)),
          reach_(reach),
          cell_(std::max(reach,
                         (box_.right - box_.left + box_.bottom - box_.top) / (4 * plot_spacings))),
          columns_(cell_at(box_.right - box_.left) + 2),
          first_(Size{columns_, cell_at(box_.bottom - box_.top) + 2}.area(), -1) {}

    void add(const Dart& dart) {
        if (!box_.holds(dart.x, dart.y)) return;
        int& first = first_[cell_at(dart.y - box_.top) * columns_ + cell_at(dart.x - box_.left)];
        entries_.push_back({dart.x, dart.y, first});
        first = static_cast<int>(entries_.size()) - 1;
    }

    /// The dart lies in the box.
    [[nodiscard]] bool crowds(const Dart& dart) const {
        const int middle = cell_at(dart.y - box_.top) * columns_ + cell_at(dart.x - box_.left);
        for (int cell = 0; cell < 9 && !entries_.empty(); ++cell) {
            for (int at = first_[middle + (cell / 3 - 1) * columns_ + cell % 3 - 1]; at >= 0;
                 at = entries_[at].next) {
                const double east = entries_[at].x - dart.x;
                const double south = entries_[at].y - dart.y;
                if (east * east + south * south < reach_ * reach_) return true;
            }
        }
        return false;
    }

private:
    struct Entry {
        double x;
        double y;
        int next;
    };
    /// There is an empty cell all round.
    [[nodiscard]] int cell_at(double metres) const { return static_cast<int>(metres / cell_) + 1; }

    Box box_;
    double reach_;
    double cell_;
    int columns_;
    std::vector<int> first_;
    std::vector<Entry> entries_;
};

/// The metres from the edge of a cube's face, for a dart that lies so far along the face's normal.
double inset_in_face(const Dart& dart, double depth) {
    return (depth - std::max(std::abs(dart.x), std::abs(dart.y))) / std::numbers::sqrt2;
}

/// In the plane of a face. It is empty if the box lies far from that face.
Box box_on_face(const Footprint& footprint, const Box& box, const CubeFace& face) {
    // The box's sides bend a little on the face.
    constexpr double bulge = 0.05;
    const Direction middle =
        footprint.in_parent({(box.left + box.right) / 2, (box.top + box.bottom) / 2, 0});
    const double reach = (0.5 + bulge) * std::hypot(box.right - box.left, box.bottom - box.top);
    const double across = dot(middle, face.right);
    const double down = dot(middle, face.down);
    if (dot(middle, face.normal) + 2 * reach < std::max(std::abs(across), std::abs(down)))
        return {};
    return Box{across, down, across, down}.grown(reach);
}

/// The darts of a tiled region are fixed to its parent, so that its neighbours have the same.
std::vector<Dart> darts_in_parent(const Footprint& footprint, const Box& box,
                                  const ObjectKind& kind) {
    const double spacing = kept_apart(kind);
    std::vector<Dart> darts;
    if (!footprint.is_on_a_planet()) {
        const Direction middle = footprint.centre();
        add_darts(hash_of(kind.seed, 0), spacing,
                  {box.left + middle[0], box.top + middle[1], box.right + middle[0],
                   box.bottom + middle[1]},
                  kind.density, darts);
        for (Dart& dart : darts)
            dart = {dart.x - middle[0], dart.y - middle[1], dart.rank, dart.hash};
        return darts;
    }
    const double radius = footprint.radius();
    for (int face = 0; face < std::ssize(cube_faces); ++face) {
        const CubeFace& axes = cube_faces.at(face);
        const Box on_face = box_on_face(footprint, box, axes);
        std::vector<Dart> found;
        if (on_face.left < on_face.right)
            add_darts(hash_of(kind.seed, face), spacing, on_face, kind.density, found);
        for (const Dart& dart : found) {
            const double depth =
                std::sqrt(std::max(0.0, radius * radius - dart.x * dart.x - dart.y * dart.y));
            if (inset_in_face(dart, depth) < spacing / 2) continue;
            const Direction local =
                footprint.local_of(axes.right * dart.x + axes.down * dart.y + axes.normal * depth);
            if (box.holds(local[0], local[1]))
                darts.push_back({local[0], local[1], dart.rank, dart.hash});
        }
    }
    return darts;
}

float share_in(std::uint64_t hash, int number) {
    return 0.5F + 0.5F * signed_unit(mix(hash + number));
}

} // namespace

Scatterer::Scatterer(const Job& job, const Surface& surface)
    : surface_(surface), kinds_(object_kinds_of(surface.document())) {
    for (const ObjectKind& kind : kinds_) {
        masks_.push_back(kind.standard ? nullptr
                                       : surface.masks()(job, kind.layer, surface.grid()));
        if (kind.standard && !standard_) standard_.emplace(job, surface);
        if (kind.shape == ObjectShape::tree) climate_ = climate_of(job, surface);
    }
    if (std::ranges::none_of(kinds_, &ObjectKind::keeps_clear)) return;
    const World& world = surface.world();
    taken_ = surface.derived<Field>(hash_of("taken", reads_waters(world).key(world)), [&] {
        return taken_ground(job.silent(), surface, shown_waters_of(job, surface).get());
    });
}

Box Scatterer::bounds() const {
    const Grid& grid = surface_.grid();
    const double half_x =
        grid.is_planet() ? grid.radius / std::numbers::sqrt2 : grid.length_x() / 2;
    const double half_y = grid.is_planet() ? half_x : grid.length_y() / 2;
    return {-half_x, -half_y, half_x, half_y};
}

std::vector<Plot> Scatterer::plots_in(const Box& box) const {
    if (kinds_.empty()) return {};
    double side = std::numeric_limits<double>::max();
    for (const ObjectKind& kind : kinds_)
        side = std::min(
            side, plot_spacings * kept_apart(kind) / std::sqrt(std::max(kind.density, 0.01F)));
    const auto count = [&](double length) { return static_cast<int>(std::ceil(length / side)); };
    std::vector<Plot> plots;
    for (int face = 0; face < surface_.grid().faces(); ++face) {
        for (int row = 0; row < count(box.bottom - box.top); ++row) {
            for (int column = 0; column < count(box.right - box.left); ++column) {
                plots.push_back({face,
                                 {box.left + column * side, box.top + row * side,
                                  std::min(box.left + (column + 1) * side, box.right),
                                  std::min(box.top + (row + 1) * side, box.bottom)}});
            }
        }
    }
    return plots;
}

Direction Scatterer::place_of(int face, double x, double y) const {
    const Grid& grid = surface_.grid();
    if (!grid.is_planet()) return {x, y, 0};
    const CubeFace& axes = cube_faces.at(face);
    return axes.right * x + axes.down * y +
           axes.normal * std::sqrt(std::max(0.0, grid.radius * grid.radius - x * x - y * y));
}

/// Where faces meet, or the edges of land that tiles, each side keeps half a spacing back. The
/// projection of a face stretches the pattern, so ranks are raised to give one density everywhere.
std::vector<Dart> Scatterer::darts_on_ground(const Plot& plot, const ObjectKind& kind) const {
    const Grid& grid = surface_.grid();
    const double spacing = kept_apart(kind);
    const Box ground = bounds().grown(grid.wrap ? -spacing / 2 : 0);
    const Box box{std::max(plot.box.left, ground.left), std::max(plot.box.top, ground.top),
                  std::min(plot.box.right, ground.right), std::min(plot.box.bottom, ground.bottom)};
    std::vector<Dart> darts;
    if (box.left >= box.right || box.top >= box.bottom) return darts;
    if (surface_.tiling() != nullptr)
        return darts_in_parent(surface_.surroundings()->footprint, box, kind);
    add_darts(hash_of(kind.seed, plot.face), spacing, box, kind.density, darts);
    if (!grid.is_planet()) return darts;
    for (Dart& dart : darts) {
        const double depth =
            dot(place_of(plot.face, dart.x, dart.y), cube_faces.at(plot.face).normal);
        dart.rank = inset_in_face(dart, depth) < spacing / 2
                        ? 1
                        : dart.rank * static_cast<float>(std::numbers::sqrt3 * depth / grid.radius);
    }
    std::erase_if(darts, [&](const Dart& dart) { return dart.rank >= kind.density; });
    return darts;
}

Batch Scatterer::shares_at(const Probe& probe, std::size_t index, const Batch& heights) const {
    const ObjectKind& kind = kinds_[index];
    Batch shares;
    shares.fill(1);
    if (masks_[index]) probe.read(*masks_[index], shares);
    if (kind.standard && standard_)
        shares = standard_->densities(standard_->at(probe), probe.count()).at(*kind.standard);
    if (!kind.keeps_clear) return shares;
    Batch taken;
    probe.read(*taken_, taken);
    for (int i = 0; i < probe.count(); ++i) {
        if (taken[i] > 0 || heights[i] < surface_.sea_level() + freeboard_m) shares[i] = 0;
    }
    return shares;
}

std::vector<Scatterer::Seedling> Scatterer::seedlings(const Plot& plot, std::size_t index) const {
    const ObjectKind& kind = kinds_[index];
    const std::vector<Dart> darts = darts_on_ground(plot, kind);
    std::vector<Seedling> kept;
    for (std::size_t first = 0; first < darts.size(); first += batch_size) {
        Points places{
            .count = static_cast<int>(std::min<std::size_t>(batch_size, darts.size() - first))};
        for (int i = 0; i < places.count; ++i)
            places.put(i, place_of(plot.face, darts[first + i].x, darts[first + i].y));
        const Probe probe(surface_.grid(), places);
        const Batch heights = surface_.heights_at(probe);
        const Batch shares = shares_at(probe, index, heights);
        const auto weather = kind.shape == ObjectShape::tree
                                 ? std::optional(climate_->read(places, heights))
                                 : std::nullopt;
        for (int i = 0; i < places.count; ++i) {
            if (darts[first + i].rank < kind.density * shares[i])
                kept.push_back(
                    {darts[first + i], heights[i], weather ? (*weather)[i].warmest() : 0});
        }
    }
    return kept;
}

Object Scatterer::grown(int face, const Seedling& seedling, std::size_t index) const {
    const ObjectKind& kind = kinds_[index];
    const Dart& dart = seedling.dart;
    const auto within = [&](Range range, int number) {
        return static_cast<float>(range.low + range.span() * share_in(dart.hash, number));
    };
    const bool is_warm =
        seedling.summer >
        within({mixed_forest_c - mixed_forest_range_c, mixed_forest_c + mixed_forest_range_c}, 4);
    const ObjectShape tree = is_warm ? ObjectShape::broadleaf : ObjectShape::conifer;
    return {.place = place_of(face, dart.x, dart.y),
            .height = seedling.height,
            .rotation = within({0, 360}, 1),
            .tilt = within(kind.tilts, 2),
            .scale = within(kind.scales, 3),
            .rank = dart.rank,
            .shape = kind.shape == ObjectShape::tree ? tree : kind.shape,
            .kind = static_cast<std::uint32_t>(index)};
}

/// An object gives way to the seedlings of wider kinds, even to one that itself gives way. So
/// nothing depends on anything further off than its own spacing.
std::vector<Object> Scatterer::objects_in(const Plot& plot, std::size_t first,
                                          std::size_t end) const {
    std::vector<Object> objects;
    std::vector<Dart> wider;
    for (std::size_t index = 0; index < end; ++index) {
        const double margin = index + 1 < end ? kept_apart(kinds_[std::max(index + 1, first)]) : 0;
        const std::vector<Seedling> own = seedlings({plot.face, plot.box.grown(margin)}, index);
        if (index >= first && !own.empty()) {
            Neighbourhood others(plot.box, kept_apart(kinds_[index]));
            for (const Dart& dart : wider) others.add(dart);
            for (const Seedling& seedling : own) {
                if (plot.box.holds(seedling.dart.x, seedling.dart.y) &&
                    !others.crowds(seedling.dart))
                    objects.push_back(grown(plot.face, seedling, index));
            }
        }
        for (const Seedling& seedling : own) wider.push_back(seedling.dart);
    }
    return objects;
}

} // namespace cratona
