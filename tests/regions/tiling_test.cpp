// What tiled regions share with their neighbours and with their parent.
#include "base/parallel.hpp"
#include "base/simd.hpp"
#include "cover/objects.hpp"
#include "grid/probe.hpp"
#include "layers/layers.hpp"
#include "maps/derived.hpp"
#include "regions/small_planet.hpp"
#include "shading/map_catalogue.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"

#include <fmt/format.h>

#include <numeric>

namespace cratona::test {
namespace {

constexpr int side = 161;

Surface square_of_land(Evaluator& evaluator, const Document& parent, const RegionSquare& square) {
    Document region = cut_region(parent, square);
    region.set("world.size", std::to_string(side));
    return render_surface(Job(), evaluator, region, region.world().grid());
}

/// What two squares share if the second lies 100 samples east and 50 south, less a border.
template <class Value>
std::vector<Value> overlap_of(const std::vector<Value>& values, bool is_second, int border = 0) {
    std::vector<Value> shared;
    for (int y = border; y < side - 50 - border; ++y) {
        for (int x = border; x < side - 100 - border; ++x)
            shared.push_back(values[is_second ? y * side + x : (y + 50) * side + x + 100]);
    }
    return shared;
}

std::vector<float> greens_of(const Surface& surface) {
    const Map map = map_named("color").derive(Job(), surface, {});
    std::vector<float> greens;
    for (int row = 0; row < side; ++row) {
        std::array<Rgba, batch_size> colours;
        map.read_colours(Probe(row, 0, side), colours.data());
        for (int x = 0; x < side; ++x) greens.push_back(colours[x].green);
    }
    return greens;
}

/// In the parent's places, and in order. Only those within the disc count.
std::vector<Direction> objects_near(const Surface& surface, const Disc& disc) {
    const Scatterer scatterer(Job(), surface);
    std::vector<Direction> places;
    for (const Plot& plot : scatterer.plots_in(scatterer.bounds())) {
        for (const Object& object : scatterer.objects_in(plot, 0, scatterer.kinds().size())) {
            const Direction place = surface.surroundings()->footprint.in_parent(object.place);
            if (length_of(place - disc.centre) < disc.radius) places.push_back(place);
        }
    }
    return places;
}

double share_in_both(const std::vector<Direction>& first, const std::vector<Direction>& second) {
    const auto is_in_second = [&](const Direction& place) {
        return std::ranges::any_of(
            second, [&](const Direction& other) { return length_of(place - other) < 0.01; });
    };
    return static_cast<double>(std::ranges::count_if(first, is_in_second)) /
           static_cast<double>(std::max(first.size(), second.size()));
}

TEST(TiledFlatLand, OverlapsAreEqualToTheBitAtEveryZoomThreadCountAndVectorWidth) {
    const Document parent = document_of("mountains", {"world.size=129"});
    Evaluator cached(std::size_t{1} << 28);
    for (const double cell : {70.0, 9.3, 1.7}) {
        const RegionSquare west{.span = cell * (side - 1) / 1000, .east = -1234.56, .south = 77.7};
        RegionSquare east = west;
        east.east += 100 * cell;
        east.south += 50 * cell;
        const std::vector first =
            values_of(*square_of_land(cached, parent, west).terrain().heights);
        std::vector<float> second;
        limit_simd(Simd::sse4);
        with_threads(1, [&] {
            Evaluator cold(0);
            second = values_of(*square_of_land(cold, parent, east).terrain().heights);
        });
        limit_simd(Simd::avx512);
        EXPECT_TRUE(overlap_of(first, false) == overlap_of(second, true)) << cell;
    }
}

TEST(TiledFlatLand, ColoursWatersMasksAndObjectsAgreeToo) {
    Document parent =
        document_of("mountains", {"world.size=129", "world.coloring=natural", "world.water=true"});
    parent.add_layer(layer_type("material"));
    assign(parent, {"material.color=#ff00ff", "material.masks=[{by='noise',size=90,cover=0.1}]"});
    Evaluator evaluator(std::size_t{1} << 28);
    const Surface west =
        square_of_land(evaluator, parent, {.span = 0.8, .east = 4000, .south = 6000});
    const Surface east =
        square_of_land(evaluator, parent, {.span = 0.8, .east = 4500, .south = 6250});
    ASSERT_NE(west.document().find("material"), nullptr);
    EXPECT_LE(largest_difference(overlap_of(greens_of(west), false, 3),
                                 overlap_of(greens_of(east), true, 3)),
              1);
    for (const char* map : {"water", "rock", "scree", "alluvium", "shade"})
        EXPECT_LT(largest_difference(overlap_of(map_values(west, map), false, 1),
                                     overlap_of(map_values(east, map), true, 1)),
                  1e-3)
            << map;
    const Disc shared{{4250, 6125, 0}, 130};
    const std::vector objects = objects_near(west, shared);
    EXPECT_GT(objects.size(), 100U);
    EXPECT_GT(share_in_both(objects, objects_near(east, shared)), 0.995);
}

TEST(TiledFlatLand, RoadsSitesAndDrawnLakesStayAsTheyWereSet) {
    const Document parent = document_of("level", {"world.size=513"});
    Evaluator evaluator(std::size_t{1} << 28);
    const Terrain whole = evaluator.render(Job(), parent, parent.world().grid());
    int kinds_seen = 0;
    for (const auto& feature : whole.features) {
        using enum FeatureKind;
        if (feature->kind != road && feature->kind != site && feature->kind != lake) continue;
        ++kinds_seen;
        const Direction middle =
            feature->is_closed ? feature->middle : feature->line[feature->line.size() / 3];
        const Surface region = square_of_land(
            evaluator, parent, {.span = 0.25, .east = middle[0], .south = middle[1]});
        const Field& heights = *region.terrain().heights;
        if (feature->kind == lake) {
            EXPECT_NEAR(value_at(*top_heights_of(Job(), region), {}), feature->heights.front(),
                        0.01);
        }
        if (feature->kind == site) {
            EXPECT_NEAR(value_at(heights, {3, 5, 0}), feature->heights.front(), 0.01);
        }
        for (std::size_t i = 0; feature->kind == road && i < feature->line.size(); ++i) {
            const Direction local = feature->line[i] - middle;
            const bool is_bridged =
                value_at(*whole.heights, feature->line[i]) < feature->heights[i] - 0.5;
            if (length_of(local) > 110 || is_bridged) continue;
            EXPECT_NEAR(value_at(heights, local), feature->heights[i], 0.05) << feature->id << i;
        }
    }
    EXPECT_GE(kinds_seen, 3);
}

TEST(TiledFlatLand, ARegionOfARegionHasItsGroundAndItsLayers) {
    Document outer = cut_region(document_of("mountains", {"world.size=129"}), {.span = 8});
    outer.add_layer(layer_type("terrace"));
    outer.set("world.size", "129");
    Evaluator evaluator(std::size_t{1} << 28);
    const Surface inner =
        square_of_land(evaluator, outer, {.span = 4, .east = 1000, .south = -500});
    const Terrain around = evaluator.render(Job(), outer, outer.world().grid());
    const Field expected = field_of(inner.grid(), [&](const Direction& place) {
        return value_at(*around.heights, place + Direction{1000, -500, 0});
    });
    EXPECT_GT(correlation(values_of(*inner.terrain().heights), values_of(expected)), 0.998);
}

float smooth_value_at(const Field& field, const Direction& place) {
    Points places{.count = 1};
    places.put(0, place);
    Batch values;
    Probe(field.grid(), places).read_smooth(field, values);
    return values[0];
}

class TiledPlanet : public SmallPlanet {
protected:
    static double mean_of(const std::vector<float>& values) {
        return std::accumulate(values.begin(), values.end(), 0.0) /
               static_cast<double>(values.size());
    }
    static double mean_of(const Surface& surface, const char* map) {
        return mean_of(map_values(surface, map));
    }
    /// The planet's map there, as a score for `around_best`.
    std::function<float(Cell)> planet_map(const char* name) {
        const FieldPtr values = share(
            sampled(Job(), globe.grid(), map_named(name).derive(Job(), globe, {}).read_values));
        return [values](Cell cell) { return (*values)[cell]; };
    }
};

TEST_F(TiledPlanet, TheFinestDetailCorrelatesAcrossEdgesCornersPolesAndTheDateLine) {
    // All land, so that there is detail to compare.
    planet = document_of("planet", {"world.size=512", "world.radius=1600000",
                                    "noise.sea_share=0.02", "noise.feature_size=300000"});
    for (const auto& [first, second] : std::vector<std::pair<RegionSquare, RegionSquare>>{
             {{10, 44.9, 20}, {10.1, 45.1, 20}},
             {{35.2, 44.9, 20}, {35.35, 45.1, 20}},
             {{89.9, 0, 20}, {89.9, 135, 20}},
             {{-20, 179.9, 20}, {-20.1, -179.9, 20}}}) {
        const std::array regions{render(cut(first)), render(cut(second))};
        std::vector<Field> details;
        for (const Surface& region : regions) {
            const Field& own = *region.terrain().heights;
            details.push_back(blurred(Job(), own, 1.5 * region.grid().cell_x));
            combine(Job(), details.back(), own, std::minus());
        }
        std::array<std::vector<float>, 2> shared;
        for_each_sample(regions[0], [&](float /*height*/, const Direction& place) {
            const std::array local{footprint_of(regions[0]).local_of(place),
                                   footprint_of(regions[1]).local_of(place)};
            if (std::max(length_of(local[0]), length_of(local[1])) > 9e3) return;
            for (const int which : {0, 1})
                shared[which].push_back(smooth_value_at(details[which], local[which]));
        });
        ASSERT_GT(shared[0].size(), 5000U);
        EXPECT_GT(correlation(shared[0], shared[1]), 0.95) << first.latitude;
    }
}

TEST_F(TiledPlanet, AveragedBackMountainsHaveThePlanetsHeightsWithoutBias) {
    const Surface region = render(cut(in_mountains(500), "1025"));
    std::vector<float> added;
    for_each_sample(region, [&](float height, const Direction& place) {
        added.push_back(height - value_at(heights, place));
    });
    EXPECT_GT(std::ranges::max(added), 500);
    EXPECT_LT(std::abs(mean_of(added)), 15);
}

TEST_F(TiledPlanet, ObjectsAreThoseOfTheNeighbour) {
    const auto rain = planet_map("rain");
    RegionSquare square = around_best(
        1, [&](Cell cell) { return heights[cell] > 200 && heights[cell] < 1000 ? rain(cell) : 0; });
    const Surface first = render(cut(square));
    square.longitude += 0.01;
    const Surface second = render(cut(square));
    const Disc shared{footprint_of(first).in_parent({150, 0, 0}), 100};
    const std::vector objects = objects_near(first, shared);
    EXPECT_GT(objects.size(), 100U);
    EXPECT_GT(share_in_both(objects, objects_near(second, shared)), 0.95);
}

TEST_F(TiledPlanet, MountainsHaveRockAndScreeLowlandsSoilAndDesertsDunes) {
    const Surface peaks = render(cut(in_mountains(10)));
    EXPECT_GT(mean_of(peaks, "rock"), 0.05);
    EXPECT_GT(mean_of(peaks, "scree"), 0.03);
    const auto rain = planet_map("rain");
    const auto slope = planet_map("slope");
    const auto warmth = planet_map("temperature");
    const auto is_a_plain = [&](Cell cell) {
        return heights[cell] > 60 && heights[cell] < 900 && slope(cell) < 0.2 && warmth(cell) > 12;
    };
    const Surface lowland = render(cut(around_best(
        10, [&](Cell cell) { return is_a_plain(cell) && heights[cell] < 200 ? rain(cell) : 0; })));
    EXPECT_GT(mean_of(lowland, "soil") + mean_of(lowland, "alluvium"), 0.97);
    EXPECT_LT(ruggedness(*lowland.terrain().heights), ruggedness(*peaks.terrain().heights) / 3);
    const Surface desert = render(cut(
        around_best(60, [&](Cell cell) { return is_a_plain(cell) ? 1 / (1 + rain(cell)) : 0; })));
    EXPECT_GT(mean_of(desert, "sand"), 0.1);
}

TEST_F(TiledPlanet, AGreatRiverHasAChannelOfItsTrueWidthWhoseWaterNeverRises) {
    const auto drainage = drainage_of(Job(), globe);
    RegionSquare square = around_best(64, [&](Cell cell) {
        return heights[cell] > 100 && drainage->depths[cell] == 0 ? drainage->discharges[cell] : 0;
    });
    std::optional<Surface> region;
    RiverPoint largest{};
    for (const double span : {64, 4}) {
        square.span = span;
        region = render(cut(square, "513"));
        largest = {};
        for (const RiverLine& line : region->tiling()->rivers) {
            EXPECT_TRUE(std::ranges::is_sorted(line, std::greater(), &RiverPoint::level));
            for (const RiverPoint& point : line) {
                if (point.discharge > largest.discharge && length_of(point.place) < 300 * span)
                    largest = point;
            }
        }
        const PathPoint there =
            path_point_at(globe.grid(), footprint_of(*region).in_parent(largest.place));
        square = {there.y, there.x};
    }
    const Field& depths = waters_of(Job(), *region)->lakes;
    const double width = true_width(largest.discharge);
    ASSERT_GT(width, 40);
    EXPECT_GT(value_at(depths, largest.place), 0.5);
    // A straight channel through a disc covers its width times the disc's diameter.
    const Field wet = field_of(region->grid(), [&](const Direction& place) {
        return length_of(place - largest.place) < 2 * width && value_at(depths, place) > 0 ? 1 : 0;
    });
    EXPECT_NEAR(volume_under(wet) / (4 * width * width), 1.2, 0.5);
}

} // namespace
} // namespace cratona::test
