#include "layers/mask.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "layers/stroke_replay.hpp"
#include "layers/world_noise.hpp"
#include "sim/blur.hpp"
#include "sim/slopes.hpp"

namespace cratona {
namespace {

enum class Mask { none, height, slope, noise, paint };

/// Slopes are measured over this share of the world, so that larger sizes do not steepen them.
constexpr double slope_baseline = 1.0 / 600;
constexpr double unbounded = 1e30;

template <Mask... Kinds>
constexpr Condition masked_by(std::string_view text) {
    return {[](const Settings& own, const World&) {
                return ((own.choice<Mask>("mask") == Kinds) || ...);
            },
            text};
}

/// A step that is half way up at `middle`.
class Edge {
public:
    Edge(double middle, double half_width)
        : middle_(static_cast<float>(middle)),
          per_width_(static_cast<float>(0.5 / std::max(half_width, 1e-9))) {}

    [[nodiscard]] float operator()(float value) const {
        return smoothstep(0.0F, 1.0F, (value - middle_) * per_width_ + 0.5F);
    }

private:
    float middle_;
    float per_width_;
};

Field between(const Job& job, Field values, Edge low, Edge high) {
    transform(job, values, [=](float value) { return low(value) * (1 - high(value)); });
    return values;
}

Field height_mask(const LayerContext& context, const Field& below) {
    const Settings& settings = context.settings;
    const Range land = context.range_below();
    const double half_width = settings.number("mask_softness") * land.span() / 4;
    const double middle = context.world.sea_level.value_or((land.low + land.high) / 2);
    return between(context.job.silent(), below.copy(),
                   {settings.number_unless_automatic("mask_low").value_or(middle), half_width},
                   {settings.number_unless_automatic("mask_high").value_or(unbounded), half_width});
}

Field slope_mask(const LayerContext& context, const Field& below) {
    const Settings& settings = context.settings;
    const auto slope_of = [](double degrees) {
        return portable::tan(degrees * radians_per_degree);
    };
    const auto edge = [&](double slope) {
        return Edge(slope, settings.number("mask_softness") * slope);
    };
    const auto gentlest = settings.number_unless_automatic("mask_slope_low");
    const double low = gentlest
                           ? slope_of(*gentlest)
                           : typical_slope(*context.below(context.world.reference_grid()).heights);
    const double steepest = settings.number("mask_slope_high");

    const Job job = context.job.silent();
    return between(job, slopes_of(job, blurred(job, below, slope_baseline * context.world.span())),
                   low > 0 ? edge(low) : Edge(-1, 0),
                   steepest < 90 ? edge(slope_of(steepest)) : Edge(unbounded, 0));
}

Field noise_mask(const LayerContext& context) {
    const Settings& settings = context.settings;
    const double size =
        settings.number_unless_automatic("mask_size").value_or(context.world.span() / 3);
    const Noise noise = world_noise(context, "mask", {.feature_size = size, .octaves = 8});
    // An S-curve that is close to the noise's own distribution, and reaches past it at both ends.
    const double cover = 2 * settings.number("mask_cover") - 1;
    const double cubed = cover * cover * cover;
    const double threshold = -1.5 * cover - 4 * cubed * cubed * cubed;
    const Edge edge(threshold, 2 * settings.number("mask_softness"));
    Field weights(context.grid);
    for_each_point(
        context.job.silent(), weights, [&](const Points& points, std::span<float> values) {
            Batch read;
            noise.evaluate(points, read);
            std::transform(read.begin(), read.begin() + points.count, values.begin(), edge);
        });
    return weights;
}

Field unturned_mask(const LayerContext& context, const Field& below, Mask mask) {
    if (mask == Mask::height) return height_mask(context, below);
    if (mask == Mask::slope) return slope_mask(context, below);
    if (mask == Mask::noise) return noise_mask(context);
    return painted_mask(context.job.silent(), context.cache,
                        context.settings.list<Strokes>("mask_paint"), context.grid)
        ->copy();
}

Param slope_param(std::string_view name, std::string_view label, std::string_view help,
                  Value initial) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = std::move(initial),
            .unit = "°",
            .limits = {0, 90},
            .slider = {0.02, 90},
            .logarithmic = true,
            .condition = masked_by<Mask::slope>("when mask is slope")};
}

Param height_param(std::string_view name, std::string_view label, std::string_view help,
                   double handle) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = Automatic(),
            .unit = "m",
            .limits = height_limits,
            .slider = {0, 1},
            .slider_unit = SliderUnit::share_of_heights,
            .automatic_handle = handle,
            .condition = masked_by<Mask::height>("when mask is height")};
}

} // namespace

Schema mask_params() {
    return {
        {.name = "mask",
         .label = "Mask",
         .help =
             "Keeps the layer to some heights or slopes of the land below, to patches of noise, "
             "or to where it is painted.",
         .kind = ParamKind::choice,
         .initial = "none",
         .choices = {{"none", "None"},
                     {"height", "Height"},
                     {"slope", "Slope"},
                     {"noise", "Noise"},
                     {"paint", "Paint"}}},
        height_param("mask_low", "From",
                     "The lowest height that the layer applies to. When automatic, sea level, or "
                     "else the middle of the land's range.",
                     0.5),
        height_param("mask_high", "Up to",
                     "The highest height that the layer applies to. When automatic, there is none.",
                     1),
        slope_param("mask_slope_low", "From",
                    "The gentlest slope that the layer applies to. When automatic, the land's "
                    "typical slope.",
                    Automatic()),
        slope_param("mask_slope_high", "Up to", "The steepest slope that the layer applies to.",
                    90.0),
        {.name = "mask_size",
         .label = "Patch size",
         .help = "About the distance from one patch to the next. When automatic, a third of the "
                 "world.",
         .initial = Automatic(),
         .unit = "m",
         .limits = {0.001, 1e10},
         .slider = {0.02, 2},
         .slider_unit = SliderUnit::world_span,
         .automatic_handle = 0.6,
         .logarithmic = true,
         .condition = masked_by<Mask::noise>("when mask is noise")},
        {.name = "mask_cover",
         .label = "Cover",
         .help = "About the share of the world that the patches cover.",
         .initial = 0.5,
         .limits = {0, 1},
         .slider = {0, 1},
         .condition = masked_by<Mask::noise>("when mask is noise")},
        {.name = "mask_softness",
         .label = "Softness",
         .help = "How gradually the mask fades at its edges.",
         .initial = 0.3,
         .limits = {0, 1},
         .slider = {0, 1},
         .condition = masked_by<Mask::height, Mask::slope, Mask::noise>(
             "when mask is height, slope or noise")},
        {.name = "mask_paint",
         .label = "Paint",
         .help = "Strokes on a mask that starts at 0. Painting flattens it to 1, and erasing to 0.",
         .kind = ParamKind::strokes,
         .initial = Strokes(),
         .condition = masked_by<Mask::paint>("when mask is paint")},
        {.name = "mask_invert",
         .label = "Invert the mask",
         .help = "Applies the layer everywhere else.",
         .kind = ParamKind::toggle,
         .initial = false,
         .condition = masked_by<Mask::height, Mask::slope, Mask::noise, Mask::paint>(
             "when there is a mask")},
    };
}

FieldPtr mask_weights(const LayerContext& context, const Field& below) {
    const auto mask = context.settings.choice<Mask>("mask");
    if (mask == Mask::none) return nullptr;
    Field weights = unturned_mask(context, below, mask);
    const bool inverts = context.settings.toggle("mask_invert");
    transform(context.job.silent(), weights, [=](float weight) {
        return std::min(std::max(inverts ? 1 - weight : weight, 0.0F), 1.0F);
    });
    return std::make_shared<Field>(std::move(weights));
}

double fields_to_weigh(const Settings& settings) {
    const auto mask = settings.choice<Mask>("mask");
    // Slopes are taken from a blurred copy, and paint is copied out of the cache.
    if (mask == Mask::slope) return 3;
    return mask == Mask::paint ? 2 : 1;
}

FieldPtr painted_mask(const Job& job, Cache& cache, const Strokes& paint, const Grid& grid) {
    const auto blank = [&] { return Terrain{std::make_shared<Field>(grid, 0.0F)}; };
    return replay(job, cache, paint, hash_of("paint", grid.key()), blank).heights;
}

} // namespace cratona
