// Rows follow the phase of a plane wave times complex noise, as in phasor noise (Tricard and others
// 2019), so they end and fork where that noise is 0. A dune's size is read at its crest. Low dunes
// travel faster, so each section lies further downwind the smaller it is, which gives barchans
// their horns and ridges their bends. The slip face is a plane at the angle of repose through the
// dune's foot, whose distance is found from differences. The proportions are hand-tuned.
#include "sim/dunes/dune_rows.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "grid/ground.hpp"
#include "grid/probe.hpp"

#include <cmath>

namespace cratona {
namespace {

namespace dune {
/// Wavelengths, in spacings.
constexpr double bend_length = 9;
constexpr double fork_length = 7.5;
constexpr double crest_length = 1.55;
constexpr float bend_turns = 0.3F;
constexpr float fork_bias = 0.3F; ///< The larger, the fewer rows end.
/// In spacings from the start of a row: the middle of its largest dunes, and how much further the
/// tips of horns lie.
constexpr float middle = 0.72F;
constexpr float horn_lead = 0.75F;
/// Half the length of the largest dunes, with the least sand and with the most.
constexpr float shortest = 0.36F;
constexpr float longest = 0.68F;
constexpr float difference_step = 0.01F;
/// A dune's size before it is bounded, with no sand and with the most, and how far noise moves
/// that.
constexpr float size_without_sand = -1.2F;
constexpr float size_with_most_sand = 1.3F;
constexpr float swell_of_barchans = 0.7F;
constexpr float swell_of_ridges = 0.42F;
constexpr float barchan_height = 0.7F; ///< As a share of a ridge's.
constexpr Transition enough_sand{0, 0.06F};
constexpr float lee_share = 0.8F;   ///< From the middle to the foot, as a share of that to the toe.
constexpr float fork_width = 0.08F; ///< In squared deviations of the noise.
/// The stoss is t²(a - bt), which is convex at the brink.
constexpr float stoss_rise = 2.6F;
constexpr float stoss_rounding = 1.5F;
} // namespace dune

/// atan2 in turns, from -1/2 to 1/2, good to 0.0003.
constexpr float turns_of(float y, float x) {
    const float across = std::abs(x);
    const float up = std::abs(y);
    const float ratio = std::min(across, up) / std::max(std::max(across, up), 1e-20F);
    const float eighth = ratio * (0.125F + (1 - ratio) * (0.03895F + 0.01055F * ratio));
    const float quarter = up > across ? 0.25F - eighth : eighth;
    const float half = x < 0 ? 0.5F - quarter : quarter;
    return y < 0 ? -half : half;
}

Direction heading_of(const Grid& grid, double wind) {
    const Bearings axes = bearings_at(grid, {0, 0, grid.radius});
    const double bearing = wind * radians_per_degree;
    return axes.south * portable::cos(bearing) - axes.east * portable::sin(bearing);
}

Points across_of(const Grid& grid, const Points& points, const Points& headings) {
    Points across{.count = points.count};
    for (int i = 0; i < points.count; ++i) {
        const Direction up =
            grid.is_planet() ? points.at(i) * (1 / grid.radius) : Direction{0, 0, 1};
        across.put(i, cross(up, headings.at(i)));
    }
    return across;
}

} // namespace

DuneRows::DuneRows(const Grid& grid, const DuneRowRecipe& recipe, const Field& supply,
                   const Field& base)
    : grid_(grid),
      recipe_(recipe),
      supply_(supply),
      base_(base),
      bends_(ground_noise(grid, hash_of(recipe.seed, "bends"),
                          {dune::bend_length * recipe.spacing, 2, 0.35})),
      forks_{ground_noise(grid, hash_of(recipe.seed, "forks", 0),
                          {dune::fork_length * recipe.spacing}),
             ground_noise(grid, hash_of(recipe.seed, "forks", 1),
                          {dune::fork_length * recipe.spacing})},
      crests_(ground_noise(grid, hash_of(recipe.seed, "crests"),
                           {dune::crest_length * recipe.spacing, 2, 0.18})) {
    const std::array sides{grid.length_x(), grid.length_y(), 1.0};
    for (int axis = 0; axis < 3; ++axis) {
        const double turns = heading_of(grid, recipe.wind)[axis] / recipe.spacing;
        turns_per_metre_[axis] =
            static_cast<float>(grid.wrap ? std::round(turns * sides[axis]) / sides[axis] : turns);
    }
}

Points downwind(const Grid& grid, double wind, const Points& points) {
    const Direction heading = heading_of(grid, wind);
    Points headings{.count = points.count};
    for (int i = 0; i < points.count; ++i) {
        Direction way = heading;
        if (grid.is_planet()) {
            const Direction up = points.at(i) * (1 / grid.radius);
            way = way - up * dot(way, up);
            way = way * (1 / std::max(length_of(way), 1e-9));
        }
        headings.put(i, way);
    }
    return headings;
}

DuneRows::Phase DuneRows::phase_at(const Points& points) const {
    constexpr float most_turns = 1e6F;
    Phase phase;
    Batch real;
    Batch imaginary;
    bends_.evaluate(points, phase.turns);
    forks_[0].evaluate(points, real);
    forks_[1].evaluate(points, imaginary);
    const auto [x, y, z] = turns_per_metre_;
    for (int i = 0; i < points.count; ++i) {
        const float biased = real[i] + dune::fork_bias;
        const float wave = quick::clamp(points.x[i] * x + points.y[i] * y + points.z[i] * z,
                                        -most_turns, most_turns);
        phase.turns[i] = wave - quick::floor(wave) + dune::bend_turns * phase.turns[i] +
                         turns_of(imaginary[i], biased);
        const float squared = biased * biased + imaginary[i] * imaginary[i];
        phase.strength[i] = squared / (squared + dune::fork_width);
    }
    return phase;
}

DuneRows::Section DuneRows::section_at(const Points& points, const Points& wind, const Batch& along,
                                       const Batch& strength) const {
    const auto spacing = static_cast<float>(recipe_.spacing);
    Points crest{.count = points.count};
    for (int i = 0; i < points.count; ++i) {
        const float ahead = (1 - along[i]) * spacing;
        crest.x[i] = points.x[i] + ahead * wind.x[i];
        crest.y[i] = points.y[i] + ahead * wind.y[i];
        crest.z[i] = points.z[i] + ahead * wind.z[i];
    }
    Batch swell;
    Batch supply;
    crests_.evaluate(crest, swell);
    Probe(supply_.grid(), crest).read(supply_, supply);
    Section section;
    for (int i = 0; i < points.count; ++i) {
        const float plenty = quick::clamp(supply[i], 0, 1);
        const float wanted = std::max(
            0.0F, lerp(dune::size_without_sand, dune::size_with_most_sand, std::sqrt(plenty)) +
                      lerp(dune::swell_of_barchans, dune::swell_of_ridges, plenty) * swell[i]);
        const float size = quick::tanh(wanted) * strength[i] * dune::enough_sand(plenty);
        const float centre = dune::middle + dune::horn_lead * (1 - size);
        const float half = lerp(dune::shortest, dune::longest, plenty) * std::sqrt(size);
        section.size[i] = size * lerp(dune::barchan_height, 1.0F, plenty);
        section.from_toe[i] = along[i] - (centre - half);
        section.to_foot[i] = centre + dune::lee_share * half - along[i];
    }
    return section;
}

std::array<DuneSides, 2> DuneRows::at(const Points& points) const {
    const int count = points.count;
    const Points wind = downwind(grid_, recipe_.wind, points);
    const float step = dune::difference_step * static_cast<float>(recipe_.spacing);
    const std::array places{points, stepped(points, wind, step),
                            stepped(points, across_of(grid_, points, wind), step)};
    std::array<Phase, 3> phases;
    std::array<Batch, 3> bases;
    for (int k = 0; k < 3; ++k) {
        phases[k] = phase_at(places[k]);
        Probe(base_.grid(), places[k]).read(base_, bases[k]);
    }
    std::array<DuneSides, 2> rows;
    for (int row = 0; row < 2; ++row) {
        std::array<Section, 3> cuts;
        for (int k = 0; k < 3; ++k) {
            Batch along;
            for (int i = 0; i < count; ++i) {
                const float own = phases[0].turns[i];
                const float further = phases[k].turns[i] - own;
                along[i] = own - quick::floor(own) + static_cast<float>(row) + further -
                           quick::floor(further + 0.5F);
            }
            cuts[k] = section_at(places[k], wind, along, phases[k].strength);
        }
        for (int i = 0; i < count; ++i) {
            const float to_foot = cuts[0].to_foot[i];
            const float ahead = (to_foot - cuts[1].to_foot[i]) / step;
            const float aside = (to_foot - cuts[2].to_foot[i]) / step;
            const float metres = 1 / std::sqrt(ahead * ahead + aside * aside + 1e-30F);
            // The face keeps its angle where its base rises or falls.
            const float tilt =
                (ahead * (bases[1][i] - bases[0][i]) + aside * (bases[2][i] - bases[0][i])) *
                metres / step;
            rows[row].slip[i] =
                std::max(recipe_.repose + tilt, recipe_.repose / 2) * to_foot * metres;
            const float climbed = quick::clamp(
                cuts[0].from_toe[i] / std::max(cuts[0].from_toe[i] + to_foot, 1e-6F), 0, 1);
            rows[row].stoss[i] = recipe_.height * cuts[0].size[i] * climbed * climbed *
                                 (dune::stoss_rise - dune::stoss_rounding * climbed);
        }
    }
    return rows;
}

} // namespace cratona
