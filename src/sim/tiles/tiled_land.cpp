// Reads the level that suits a region's cells at each sample, block by block, and adds what is a
// function of the place: dunes, the beds of narrow rivers, and the parent's own channels.
#include "sim/tiles/tiled_land.hpp"

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/transition.hpp"
#include "grid/probe.hpp"
#include "sim/dunes/dune_field.hpp"
#include "sim/shapes/feature_cover.hpp"
#include "sim/tiles/region_rivers.hpp"

namespace cratona {

namespace {

/// A block spans about so many of the pyramid's cells, which bounds the memory of its patch.
constexpr double widest_block = 1800;
/// In the pyramid's cells: for the interpolation, and for the rivers just beyond a block.
constexpr int block_margin = 12;

namespace deposit {
constexpr Transition alluvium_by_floor{0.35F, 0.9F};
/// In metres, where they cover the ground.
constexpr float alluvium = 4;
constexpr float scree = 6;
constexpr float sand_sheet = 6;
constexpr Transition dunes_by_sand{0.25F, 0.8F};
constexpr double dune_spacing = 220;
constexpr float dune_height = 22;
constexpr float dune_supply = 0.7F;
constexpr double dune_wind = 60;      ///< A bearing on the face.
constexpr double dune_period = 32768; ///< In metres. It keeps places small enough for floats.
} // namespace deposit

/// The fields that are filled from the pyramid.
struct TiledFields {
    explicit TiledFields(const Grid& grid)
        : heights(grid),
          lake_levels(grid),
          rock(grid),
          scree(grid),
          sediment(grid),
          sand(grid, 0),
          damp(grid),
          bedded(grid),
          folds(grid) {}

    Field heights;
    Field lake_levels;
    Field rock;
    Field scree;
    Field sediment;
    Field sand;
    Field damp;
    Field bedded;
    Field folds;
};

/// The dunes layer's rows, as they stand on level ground with plenty of sand.
class OpenDunes {
public:
    OpenDunes(const TileLattice& lattice, double spacing, std::uint64_t seed)
        : lattice_(lattice),
          supply_(Grid::plane({2, 2}, 1, 1), deposit::dune_supply),
          base_(supply_.grid(), 0),
          field_(tile_for(spacing),
                 {.seed = seed, .spacing = deposit::dune_spacing, .wind = deposit::dune_wind},
                 deposit::dune_height, supply_, base_) {}

    /// `sand` holds the share of each place that is sand, and gets its thickness.
    void lay(std::span<const LatticePlace> places, float* sand, float* heights) const {
        const double cell = lattice_.cell();
        Points points{.count = static_cast<int>(places.size())};
        for (int i = 0; i < points.count; ++i) {
            points.put(i, {std::fmod(places[i].x * cell, deposit::dune_period),
                           std::fmod(places[i].y * cell, deposit::dune_period), 0});
        }
        const Batch dunes = field_.heights_at(points);
        for (int i = 0; i < points.count; ++i) {
            // Each face has rows of its own.
            const double inland = lattice_.cells_to_edge(places[i].x, places[i].y) * cell;
            const float height = dunes[i] * deposit::dunes_by_sand(sand[i]) *
                                 static_cast<float>(smoothstep(0.0, deposit::dune_spacing, inland));
            heights[i] += height;
            sand[i] = height + deposit::sand_sheet * smoothstep(0.1F, 0.4F, sand[i]);
        }
    }

private:
    static Grid tile_for(double spacing) {
        const int samples = 2 + static_cast<int>(deposit::dune_period / std::max(spacing, 0.1));
        return Grid::plane({samples, samples}, deposit::dune_period, deposit::dune_period, true);
    }

    TileLattice lattice_;
    Field supply_;
    Field base_;
    DuneField field_;
};

class BlockReader {
public:
    BlockReader(const TilePyramid& pyramid, const TileLattice& lattice, const SamplePlaces& places,
                TiledFields& fields, std::vector<RegionRivers::Point>& points)
        : pyramid_(pyramid),
          places_(places),
          lattice_(lattice),
          dunes_(lattice_, places.grid().coarsest_cell(), hash_of(pyramid.recipe().seed, "dunes")),
          fields_(fields),
          points_(points) {}

    void read(const Job& job, const CellRect& block) {
        std::vector<LatticePlace> at(block.area());
        const Bands bands = Bands::of(block.height(), block.width(), 1 << 14);
        for_each_band(job.silent(), bands, [&](Band band) {
            for (int row = block.top + band.begin; row < block.top + band.end; ++row) {
                places_.locate(
                    lattice_, block.left, row,
                    std::span(at).subspan(block.index_of(block.left, row), block.width()));
            }
        });
        const auto patches = patches_under(job.part(0, 0.9), at);
        for_each_band(job.part(0.9, 1), bands, [&](Band band) {
            for (int row = block.top + band.begin; row < block.top + band.end; ++row) {
                for (int column = block.left; column < block.right; column += batch_size) {
                    const std::span run(&at[block.index_of(column, row)],
                                        std::min(batch_size, block.right - column));
                    read_run(patches, run,
                             fields_.heights.cell_of(fields_.heights.at(0, column, row)));
                }
            }
        });
    }

private:
    FacePatches patches_under(const Job& job, const std::vector<LatticePlace>& at) {
        FaceRects rects{};
        for (const LatticePlace& place : at) {
            rects[place.face] = rects[place.face].with_cell(static_cast<int>(std::floor(place.x)),
                                                            static_cast<int>(std::floor(place.y)));
        }
        for (CellRect& rect : rects) {
            if (!rect.is_empty()) rect = rect.grown(block_margin);
        }
        FacePatches patches = pyramid_.patches(job, lattice_, rects);
        for (const auto& patch : patches) {
            if (patch) RegionRivers::gather(lattice_, places_, *patch, points_);
        }
        return patches;
    }

    void read_run(const FacePatches& patches, std::span<const LatticePlace> run, Cell first) {
        const float sea = pyramid_.root().sea_level();
        // Above the level on which it is settled, sand is only the climate's offer.
        const bool knows_sand = lattice_.level() > 0 && lattice_.cell() < 2 * sand_cell_m;
        bool has_sand = false;
        for (int i = 0; i < std::ssize(run); ++i) {
            const Patch& patch = *patches[run[i].face];
            const CellTap tap(patch.rect, run[i].x, run[i].y);
            const Cell cell = first + i;
            const float height = fields_.heights[cell] = tap.smooth(patch.height);
            const float shore = tap.linear(patch.shore);
            const float level = tap.linear(patch.level);
            const bool is_a_lake = shore > -lattice_.cell() / 2 && height < level && level > sea;
            fields_.lake_levels[cell] = is_a_lake ? level : no_sea;
            fields_.rock[cell] = tap.linear(patch.bare);
            fields_.scree[cell] = deposit::scree * tap.linear(patch.scree);
            fields_.sediment[cell] =
                deposit::alluvium * deposit::alluvium_by_floor(tap.linear(patch.floor));
            fields_.damp[cell] = tap.linear(patch.damp);
            fields_.bedded[cell] = tap.linear(patch.bedded);
            fields_.folds[cell] = tap.linear(patch.fold);
            if (!knows_sand) continue;
            fields_.sand[cell] = tap.linear(patch.sand) * smoothstep(0.0F, 5.0F, height - sea) *
                                 smoothstep(0.0F, -3 * lattice_.cell(), shore);
            has_sand = has_sand || fields_.sand[cell] > 0;
        }
        if (has_sand) dunes_.lay(run, &fields_.sand[first], &fields_.heights[first]);
    }

    const TilePyramid& pyramid_;
    const SamplePlaces& places_;
    TileLattice lattice_;
    OpenDunes dunes_;
    TiledFields& fields_;
    std::vector<RegionRivers::Point>& points_;
};

void inherit_channels(const Job& job, const TileRoot& root, const SamplePlaces& places,
                      Terrain& terrain) {
    for (const Channel& channel : root.terrain().channels) {
        const ChannelType& type = *channel.type;
        // The pyramid carries the first three itself, and wide cells say nothing of deposits.
        if (&type == &rock_channel || &type == &bedded_channel || &type == &damp_channel ||
            (root.is_coarse() && type.kind == ChannelKind::thickness))
            continue;
        Field values = places.read(job, *channel.values, Sampling::linear);
        if (const FieldPtr own = terrain.channel(type))
            combine(job, values, *own, [](float a, float b) { return std::max(a, b); });
        terrain.set_channel(type, share(std::move(values)));
    }
}

/// Those that come near, in the region's places.
Features features_on(const TileRoot& root, const SamplePlaces& places) {
    const Grid& grid = places.grid();
    const Disc ground{places.footprint().centre(), (grid.length_x() + grid.length_y()) / 2};
    Features features;
    for (const auto& feature : root.terrain().features) {
        if (!may_reach(root.grid(), *feature, ground, 2 * grid.coarsest_cell())) continue;
        auto moved = std::make_shared<Feature>(*feature);
        for (Direction& place : moved->line) place = places.footprint().local_of(place);
        moved->measure();
        features.push_back(std::move(moved));
    }
    return features;
}

/// Above 0 where sand or a shape lies over any stream.
Field spared_ground(const Job& job, const Field& sand, const Features& features) {
    Field spared = sand.copy();
    const double reach = 2 * spared.grid().coarsest_cell();
    for (const auto& feature : features) {
        using enum FeatureKind;
        if (std::ranges::count(std::array{lake, site, river, road, freeze}, feature->kind) == 0)
            continue;
        TracedFeature(spared.grid(), *feature)
            .for_each_sample(job, spared, reach,
                             [](Cell, float& value, float, float) { value = 1; });
    }
    return spared;
}

} // namespace

TiledLand tiled_land(const Job& job, const TilePyramid& pyramid, const Footprint& footprint,
                     const Grid& grid) {
    const SamplePlaces places(footprint, grid);
    const TileLattice lattice = TileLattice::suited_to(pyramid.root().grid(), grid.coarsest_cell());
    TiledFields fields(grid);
    std::vector<RegionRivers::Point> points;
    BlockReader reader(pyramid, lattice, places, fields, points);
    const std::vector<CellRect> blocks = CellRect{0, 0, grid.width, grid.height}.cut(
        static_cast<int>(widest_block * std::min(2.0, lattice.cell() / grid.coarsest_cell())) + 1);
    const double share_of_each = 1 / static_cast<double>(blocks.size());
    double done = 0;
    for (const CellRect& block : blocks) {
        reader.read(job.part(done, done + share_of_each), block);
        done += share_of_each;
    }

    const Job quiet = job.silent();
    const RegionRivers rivers(lattice, places, std::move(points));
    TiledLand land{.inflows = rivers.inflows(), .rivers = rivers.lines()};
    Terrain& terrain = land.terrain;
    terrain.features = features_on(pyramid.root(), places);
    rivers.cut_beds(spared_ground(quiet, fields.sand, terrain.features), fields.lake_levels,
                    fields.heights);
    terrain.heights = share(std::move(fields.heights));
    // Maps take another way where a channel is missing, so even an empty one is kept.
    terrain.set_channel(rock_channel, share(std::move(fields.rock)));
    terrain.set_channel(scree_channel, share(std::move(fields.scree)));
    terrain.set_channel(sediment_channel, share(std::move(fields.sediment)));
    terrain.set_channel(damp_channel, share(std::move(fields.damp)));
    if (const FieldPtr sand = share(std::move(fields.sand)); sand->range().high > 0)
        terrain.set_channel(sand_channel, sand);
    if (const FieldPtr bedded = share(std::move(fields.bedded)); bedded->range().high > 0) {
        terrain.set_channel(bedded_channel, bedded);
        terrain.bedding = bedding_of_tiles(pyramid.root(), pyramid.recipe());
        land.bed_offsets = share(std::move(fields.folds));
    }
    inherit_channels(quiet, pyramid.root(), places, terrain);
    if (const FieldPtr levels = share(std::move(fields.lake_levels)); levels->range().high > no_sea)
        land.lake_levels = levels;
    return land;
}

} // namespace cratona
