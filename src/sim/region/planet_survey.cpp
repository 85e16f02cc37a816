// What regions inherit from a planet, by hand-tuned heuristics. Ruggedness is the local deviation
// of the heights, scaled down to one cell as on a self-affine surface. River beds lie a multiple of
// the ruggedness below the surface, and are breached and graded so that they fall all the way.
#include "sim/region/planet_survey.hpp"

#include "base/quick_math.hpp"
#include "sim/filter/blur.hpp"
#include "sim/water/waters.hpp"

namespace cratona {
namespace {

namespace ruggedness_rule {
/// The deviation's window, against the planet's radius.
constexpr int windows_per_radius = 250;
constexpr double least_window_cells = 0.8;
constexpr float hurst_exponent = 0.6F;
/// The planet's range of heights over the least ruggedness.
constexpr int range_over_least = 1500;
constexpr float by_deviation = 1.6F;
constexpr float by_height = 0.07F;
constexpr float most_by_height = 0.5F;
} // namespace ruggedness_rule

/// Rivers cut their way out of hollows that hold no lake. Then each bed is raised to at least a
/// little above the next one down.
void grade_beds(const Job& job, const PlanetSurvey& survey, Field& beds) {
    constexpr float least_slope = 4e-6F;
    // A bed falls by this share of what the surface does.
    constexpr float least_share_of_fall = 0.2F;
    const FlowGraph& graph = survey.drainage->graph;
    Field breached = survey.surface.copy();
    float* const levels = breached.data();
    for (const Cell cell : graph.downstream(job)) {
        const Cell below = graph.receiver[cell];
        if (!survey.is_wet(below)) levels[below] = std::min(levels[below], levels[cell]);
    }
    for (const Cell cell : graph.upstream(job)) {
        if (survey.is_wet(cell)) continue;
        const Cell below = graph.receiver[cell];
        const float fall = std::max(least_share_of_fall * (levels[cell] - levels[below]),
                                    least_slope * graph.length[cell]);
        beds.data()[cell] =
            std::max(std::min(beds.data()[cell], levels[cell]), beds.data()[below] + fall);
    }
}

} // namespace

/// Rough ground is rough at every scale, and high ground is cut into even where it looks smooth.
Field ruggedness_of(const Job& job, const Field& surface, float sea, bool has_sea) {
    const Grid& grid = surface.grid();
    const Cells cells(grid);
    const double radius = std::max(grid.radius / ruggedness_rule::windows_per_radius,
                                   ruggedness_rule::least_window_cells * grid.cell_x);
    Field rough = blurred(job, surface, radius);
    cells.for_each(job, [to = rough.data(), ground = surface.data()](Cell cell) {
        to[cell] = (ground[cell] - to[cell]) * (ground[cell] - to[cell]);
    });
    rough.finish();
    rough = blurred(job, rough, radius);

    const float to_a_cell =
        quick::pow(static_cast<float>(grid.cell_x / radius), ruggedness_rule::hurst_exponent);
    const auto least =
        static_cast<float>(surface.range().span() / ruggedness_rule::range_over_least);
    const float by_height = has_sea ? ruggedness_rule::by_height : 0;
    cells.for_each(job, [=, to = rough.data(), ground = surface.data()](Cell cell) {
        const float height = ground[cell] - sea;
        const float wanted = ruggedness_rule::by_deviation * std::sqrt(std::max(to[cell], 0.0F)) +
                             by_height * height;
        to[cell] = to_a_cell * (least + std::min(wanted, ruggedness_rule::most_by_height * height));
    });
    rough.finish();
    return rough;
}

PlanetSurvey::PlanetSurvey(const Job& job, const Terrain& shown, std::optional<double> sea_level,
                           const ClimateSettings& settings, std::uint64_t seed, SurveyedWater water)
    : heights(shown.heights),
      sea(static_cast<float>(sea_level.value_or(heights->range().low - heights->range().span()))),
      spins_east(settings.spins_east),
      climate(Climate(job, *heights, sea_level, settings).steered_by(shown)),
      provinces(provinces_of(job, *heights, sea, climate, seed)),
      areas(grid()),
      surface(grid(), 0),
      ruggedness(grid()),
      beds(grid()) {
    const Cells cells(grid());
    const bool has_rivers = water != SurveyedWater::none;
    if (has_rivers) {
        const WaterBalance balance = balance_under(job, climate, *heights);
        drainage.emplace(job, *heights, sea_level, &balance);
        drainage->graph.drained_areas(job, nullptr, areas.data());
        surface = shown_lakes(job, *drainage,
                              least_discharge_shown(grid(), viewed_span(grid()), usual_abundance));
    }
    if (water == SurveyedWater::rivers) {
        // Closed lakes stay, since their rivers have nowhere else to go.
        cells.for_each(job, [&](Cell cell) {
            if (!drainage->graph.is_outlet(cell)) surface.data()[cell] = 0;
        });
    }
    cells.for_each(job, [&, to = surface.data(), ground = heights->data()](Cell cell) {
        to[cell] = std::max(ground[cell] + to[cell], sea);
    });
    surface.finish();
    ruggedness = ruggedness_of(job, surface, sea, sea_level.has_value());

    // A bed lies this many times the ruggedness below the surface, but stays above the sea.
    constexpr float depth_with_rivers = 1.5F;
    constexpr int depth_without_rivers = 6;
    constexpr float deepest_share_of_height = 0.85F;
    const float depth = has_rivers ? depth_with_rivers : depth_without_rivers;
    cells.for_each(job, [&](Cell cell) {
        const float top = surface.data()[cell];
        const float cut =
            std::min(depth * ruggedness.data()[cell], deepest_share_of_height * (top - sea));
        beds.data()[cell] = is_wet(cell) ? top : top - cut;
    });
    if (has_rivers) grade_beds(job, *this, beds);
    beds.finish();
}

} // namespace cratona
