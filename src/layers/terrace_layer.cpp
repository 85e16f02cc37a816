#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "document/layer_type.hpp"
#include "layers/composite.hpp"

#include <cmath>

namespace cratona {
namespace {

/// These are shares of a bed: the ground under its steepest cliff, how far its foot may shift, and
/// how much of its bench lies below the cliff.
constexpr double narrowest_cliff = 0.06;
constexpr double furthest_foot_shift = 0.4;
constexpr float bench_below_cliff = 0.75F;

/// Level beds, counted up and down from the one whose foot is at `datum`.
class Terraces {
public:
    Terraces(const LayerContext& context, double datum, double thickness)
        : datum_(static_cast<float>(datum)),
          thickness_(static_cast<float>(thickness)),
          cliff_(
              static_cast<float>(lerp(1.0, narrowest_cliff, context.settings.number("steepness")))),
          flatness_(static_cast<float>(context.settings.number("flatness"))) {
        const auto shift =
            static_cast<float>(furthest_foot_shift * context.settings.number("irregularity"));
        for (int bed = 0; bed <= period; ++bed) {
            const bool is_datum = bed % period == 0;
            shifts_[bed] = is_datum ? 0 : shift * signed_unit(hash_of(context.seed, bed));
        }
    }

    [[nodiscard]] float terraced(float height) const {
        const float place = std::clamp((height - datum_) / thickness_, -1e6F, 1e6F);
        int bed = static_cast<int>(std::floor(place));
        bed += static_cast<int>(place >= foot(bed + 1)) - static_cast<int>(place < foot(bed));
        const float low = foot(bed);
        const float span = foot(bed + 1) - low;
        const float share = (place - low) / span;
        // Scree steepens towards a cliff, whose top is a sharp lip.
        const float climbed =
            std::clamp((share - (1 - cliff_) * bench_below_cliff) / cliff_, 0.0F, 1.0F);
        const float step = climbed * climbed * climbed * (4 - 3 * climbed);
        return height + thickness_ * span * flatness_ * (step - share);
    }

private:
    static constexpr int period = 256;

    [[nodiscard]] float foot(int bed) const {
        return static_cast<float>(bed) + shifts_[bed & (period - 1)];
    }

    float datum_;
    float thickness_;
    float cliff_; ///< The share of each bed's ground that its cliff takes up.
    float flatness_;
    std::array<float, period + 1> shifts_{};
};

Terrain render_terrace(const LayerContext& context) {
    const Range land = context.range_below();
    Terrain terrain = context.below(context.grid);
    if (land.span() == 0) return terrain;

    // A bed ends at sea level, so that the coast stays where it is.
    const Terraces terraces(context, context.world.sea_level.value_or(land.low),
                            land.span() / context.settings.integer("steps"));
    const auto terrace = [&](std::span<float> heights) {
        for (float& height : heights) height = terraces.terraced(height);
    };
    remap_heights(context.job, terrace, terrain);
    return terrain;
}

} // namespace

LayerType terrace_layer() {
    return {
        .name = "terrace",
        .label = "Terrace",
        .help = "Cuts slopes into benches and cliffs, like level beds of rock.",
        .schema =
            {
                {.name = "steps",
                 .label = "Steps",
                 .help = "Terraces from the lowest ground below to the highest.",
                 .kind = ParamKind::integer,
                 .initial = std::int64_t{8},
                 .limits = {1, 200},
                 .slider = {1, 40}},
                share_param("steepness", "Steepness", 0.5, "How narrow the cliffs are."),
                share_param("flatness", "Flatness", 0.8,
                            "How much of their slope the benches lose."),
                share_param("irregularity", "Irregularity", 0.5,
                            "How much the steps differ in height."),
            },
        .render = render_terrace,
        .seeded = true,
        .reach = reaches_nowhere,
    };
}

} // namespace cratona
