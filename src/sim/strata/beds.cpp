// Beds as a function of the level alone. The pile is cut into equal slots, each of which holds one
// hard bed of random thickness, place and hardness. Benching is piecewise linear, and leaves the
// ends of each slot in place.
#include "sim/strata/beds.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/noise/ground_noise.hpp"

namespace cratona {
namespace {

namespace pile {
/// A hard bed's share of its slot.
constexpr Range hard_shares{0.14, 0.66};
constexpr Range parting_shares{0.68, 0.94};
constexpr float least_hardness = 0.35F; ///< Of a hard bed, as a share of the greatest.
constexpr float softness = 0.35F;
/// At a hardness of 1, a cliff is this many times steeper than the slope was, and one more.
constexpr float steepening = 6;
constexpr float steepest_cliff = 2.8F; ///< A sheerer one would have no room for ledges.
/// The caprock's slot, in thicknesses below and above its top, and its own thickness.
constexpr float below_caprock = 3;
constexpr float above_caprock = 1;
constexpr float caprock_thickness = 1.5F;
constexpr float caprock_hardness = 2.2F;
constexpr double tiers_in_a_slot = 1.9;
constexpr double partings_in_a_slot = 5.3;
/// Folds are this many times as long as they are high, and no shorter than so many slots.
constexpr double fold_length_by_height = 45;
constexpr double shortest_fold_slots = 12;
} // namespace pile

} // namespace

Beds::Beds(const Bedding& bedding) : Beds(bedding, pile::hard_shares) {}

Beds::Beds(const Bedding& bedding, Range hard_shares)
    : bedding_(bedding),
      thickness_(static_cast<float>(bedding.thickness)),
      datum_(static_cast<float>(bedding.caprock.value_or(0))),
      caprock_{.height = pile::below_caprock + pile::above_caprock,
               .hard_foot = pile::below_caprock - pile::caprock_thickness,
               .hard_top = pile::below_caprock,
               .hardness = pile::caprock_hardness * static_cast<float>(bedding.contrast),
               .tones = {-0.5F, 0.3F}} {
    for (int slot = 0; slot < period; ++slot) {
        const auto drawn = [&](int what) {
            return (1 + signed_unit(hash_of(bedding.seed, slot, what))) / 2;
        };
        const auto hard = static_cast<float>(hard_shares.low + hard_shares.span() * drawn(0));
        const float foot = (1 - hard) * (1 + 2 * drawn(1)) / 4;
        pairs_[slot] = {.height = 1,
                        .hard_foot = foot,
                        .hard_top = foot + hard,
                        .hardness = static_cast<float>(bedding.contrast) *
                                    lerp(pile::least_hardness, 1.0F, drawn(2)),
                        .tones = {drawn(3) - 1, 1.3F * drawn(4) - 0.3F}};
    }
}

Beds Beds::thinner(std::string_view name, double count) const {
    return {{.seed = hash_of(bedding_.seed, name),
             .thickness = bedding_.thickness / count,
             .contrast = bedding_.contrast},
            pile::parting_shares};
}

Beds Beds::tiers() const {
    return thinner("tiers", pile::tiers_in_a_slot);
}

Beds Beds::partings() const {
    return thinner("partings", pile::partings_in_a_slot);
}

Field Beds::offsets(const Job& job, const Grid& grid) const {
    const Noise folds =
        ground_noise(grid, hash_of(bedding_.seed, "folds"),
                     {.wavelength_m = std::max(pile::fold_length_by_height * bedding_.folds,
                                               pile::shortest_fold_slots * bedding_.thickness),
                      .count = 3,
                      .gain = 0.35});
    // A tilt cannot go round a tile or a planet.
    const auto east = static_cast<float>(grid.has_border() ? bedding_.fall_east : 0);
    const auto south = static_cast<float>(grid.has_border() ? bedding_.fall_south : 0);
    const auto height = static_cast<float>(bedding_.folds / 2);
    Field offsets(grid);
    for_each_point(job.silent(), offsets, [&](const Points& points, std::span<float> values) {
        Batch bends;
        folds.evaluate(points, bends);
        for (int i = 0; i < points.count; ++i)
            values[i] = height * bends[i] + east * points.x[i] + south * points.y[i];
    });
    offsets.fill_ghosts();
    return offsets;
}

Beds::Place Beds::place_of(float level) const {
    constexpr float farthest_slot = 1e6F;
    const float slots = quick::clamp((level - datum_) / thickness_, -farthest_slot, farthest_slot);
    if (bedding_.caprock && slots >= -pile::below_caprock && slots < pile::above_caprock)
        return {&caprock_, slots + pile::below_caprock};
    const float foot = quick::floor(slots);
    return {&pairs_[static_cast<int>(foot) & (period - 1)], slots - foot};
}

float Beds::hardness(float level) const {
    constexpr float contact = 0.03F; // In thicknesses: half the way from one bed into the next.
    const auto [pair, at] = place_of(level);
    const float inside = std::min(at - pair->hard_foot, pair->hard_top - at);
    return lerp(-pile::softness * static_cast<float>(bedding_.contrast), pair->hardness,
                smoothstep(-contact, contact, inside));
}

float Beds::tone(float level) const {
    constexpr float contact = 0.1F;
    const auto [pair, at] = place_of(level);
    const float inside = std::min(at - pair->hard_foot, pair->hard_top - at);
    // Soft beds meet in one tone at the ends of their slots.
    const float soft =
        lerp(-0.5F, pair->tones[0], smoothstep(0.0F, contact, std::min(at, pair->height - at)));
    return lerp(soft, pair->tones[1], smoothstep(-contact, contact, inside));
}

float Beds::benching(float level, float slope, float least_run) const {
    const auto [pair, at] = place_of(level);
    const float hard = pair->hard_top - pair->hard_foot;
    const float cliff =
        quick::clamp(slope * std::max(least_run / thickness_, hard / pile::steepest_cliff),
                     hard / (1 + pile::steepening * pair->hardness), hard);
    // The slope below a cliff is eased less than the bench on top of it.
    constexpr float share_below = 0.3F;
    const float foot = pair->hard_foot + (hard - cliff) * share_below;
    const float top = foot + cliff;
    const float benched =
        pair->hard_foot * std::min(at / foot, 1.0F) +
        hard * quick::clamp((at - foot) / cliff, 0, 1) +
        (pair->height - pair->hard_top) * std::max((at - top) / (pair->height - top), 0.0F);
    return (benched - at) * thickness_;
}

} // namespace cratona
