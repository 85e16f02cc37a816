#include "layers/blend.hpp"

#include "base/hash.hpp"
#include "layers/composite.hpp"
#include "layers/mask/mask.hpp"
#include "layers/mask/shorthands.hpp"
#include "sim/shapes/keeping.hpp"

namespace cratona {
namespace {

enum class Blend { replace, add, multiply, min, max, overlay };

/// An automatic overlay's height, as a share of the relief of the land below.
constexpr double detail_share = 0.15;
constexpr double stamp_share = 0.5;
/// The relief that level ground is taken to have, as a share of the world's span.
constexpr double level_relief = 0.1;

Schema listing_params() {
    return {{.name = "name",
             .label = "Name",
             .help = "What the list of layers calls it. Its id stays.",
             .kind = ParamKind::text,
             .initial = "",
             .role = ParamRole::listing},
            {.name = "visible",
             .label = "Visible",
             .help = "A hidden layer is left out.",
             .kind = ParamKind::toggle,
             .initial = true,
             .role = ParamRole::listing},
            {.name = "group",
             .label = "Group",
             .help = "The group that it lies in. Among that group's layers, it keeps its order.",
             .kind = ParamKind::layer,
             .initial = "",
             .role = ParamRole::listing}};
}

bool is_masked_by_noise(const Settings& own, const World& world) {
    return mask_reads(own, world).seed;
}

Param seed_param(bool always_applies) {
    return {.name = "seed",
            .label = "Own seed",
            .help =
                "Any text. It gives this layer other random numbers under the same world seed. "
                "If empty, the layer's id is taken.",
            .kind = ParamKind::text,
            .initial = "",
            .condition = always_applies ? Condition()
                                        : Condition{is_masked_by_noise, "when its mask has noise"},
            .role = ParamRole::seeding};
}

Schema blend_params() {
    return {
        {.name = "blend",
         .label = "Blend",
         .help = "How the heights that the layer gives, whole, join those below. Multiply scales "
                 "the land below by 0 where the layer is lowest and by 1 where it is highest. "
                 "Overlay scales the layer to suit the land, and leaves the coast where it is, "
                 "unless it is a stamp.",
         .kind = ParamKind::choice,
         .initial = "replace",
         .choices = {{"replace", "Replace"},
                     {"add", "Add"},
                     {"multiply", "Multiply"},
                     {"min", "Min"},
                     {"max", "Max"},
                     {"overlay", "Overlay"}}},
        {.name = "overlay_height",
         .label = "Height",
         .help = "From the overlay's lowest point to its highest. When automatic, 15% of the "
                 "land's relief, or half for a stamp.",
         .initial = Automatic(),
         .unit = "m",
         .limits = {0, height_limits.high},
         .slider = {0.00001, 0.5},
         .slider_unit = SliderUnit::world_span,
         .automatic_handle = 0.7,
         .logarithmic = true,
         .condition = {[](const Settings& own, const World&) { return is_overlaid(own); },
                       "when blend is overlay"}},
        share_param("strength", "Strength", 1.0,
                    "How far the land goes from the layers below towards the blend."),
        {.name = "invert",
         .label = "Invert this layer",
         .help = "Turns the layer's heights over before they are blended: about sea level, or "
                 "else within their range.",
         .kind = ParamKind::toggle,
         .initial = false}};
}

/// The black and white of the layer's own result, the same at every size.
Range own_scale(const LayerContext& context) {
    struct Scale {
        Range range;
        [[nodiscard]] static std::size_t byte_size() { return sizeof(Scale); }
    };
    const auto measure = [&] {
        LayerContext coarse = context;
        coarse.grid = context.world.reference_grid();
        coarse.job = context.job.silent();
        // New land is measured where it lay at first, so that a move changes no height.
        coarse.placement = context.type.generates
                               ? Placement()
                               : context.placement.within(to_part_of(context.grid).inverse());
        const Terrain own = context.type.render(coarse);
        const Range range = own.heights->range();
        return Scale{range.united(own.full_scale.value_or(range))};
    };
    return context.cache.obtain<Scale>(hash_of(context.key, "scale"), measure)->range;
}

Terrain own_result(const LayerContext& context) {
    Terrain own = context.type.render(context);
    if (const auto resamples = context.type.is_resampled_to_move;
        resamples != nullptr && resamples(context.settings))
        carry(context.job, context.placement, own);
    strip_lowered_ground(context.job, own);
    // An overlay is turned over by its sign.
    if (!context.settings.toggle("invert") || is_overlaid(context.settings)) return own;
    const auto sea = context.world.sea_level;
    const Range scale = sea ? Range{*sea, *sea} : own_scale(context);
    turn_over(context.job, scale.low + scale.high, own);
    return own;
}

template <class Join>
Blending joined_by(Ground ground, Join join) {
    return {ground, [=](std::span<const float> below, std::span<float> own) {
                std::transform(below.begin(), below.end(), own.begin(), own.begin(), join);
            }};
}

/// From 0 at the low end of the scale to 1 at the high end, and at most `room` beyond them.
auto share_of(Range scale, float room = 0) {
    return [room, top = static_cast<float>(scale.high),
            per_span = static_cast<float>(scale.span() > 0 ? 1 / scale.span() : 0)](float height) {
        return std::min(std::max(1 - (top - height) * per_span, 0 - room), 1 + room);
    };
}

/// How high the land below stands above its sea, or else above its lowest ground.
double relief_below(const LayerContext& context) {
    const Range land = context.range_below();
    const double shore = context.world.sea_level.value_or(land.low);
    const double relief = land.high > shore ? land.high - std::max(shore, land.low) : land.span();
    return relief > 0 ? relief : level_relief * context.world.span();
}

/// A stamp stands on the land. Anything else raises and lowers it alike, and less towards the
/// coast.
Blending overlay(const LayerContext& context, bool is_stamp) {
    const auto given = context.settings.number_unless_automatic("overlay_height");
    const auto height = static_cast<float>(
        given ? *given : (is_stamp ? stamp_share : detail_share) * relief_below(context));
    const float sign = context.settings.toggle("invert") ? -1 : 1;
    // Land that has been moved shows peaks that its scale has not seen.
    const auto share =
        share_of(own_scale(context), moves_on(context.grid, context.placement) ? 1 : 0);
    const auto& sea = context.world.sea_level;
    if (is_stamp || !sea || height == 0) {
        return joined_by(Ground::both, [=, datum = is_stamp ? 0 : 0.5F](float land, float own) {
            return land + sign * height * (share(own) - datum);
        });
    }
    return joined_by(Ground::both, [=, shore = static_cast<float>(*sea)](float land, float own) {
        const float room = std::abs(land - shore);
        return land + sign * height * (share(own) - 0.5F) * room / (room + height / 2);
    });
}

Blending blend_of(const LayerContext& context, bool is_stamp) {
    switch (context.settings.choice<Blend>("blend")) {
    case Blend::add:
        return joined_by(Ground::both, std::plus());
    case Blend::multiply:
        return joined_by(Ground::both, [share = share_of(own_scale(context))](
                                           float land, float own) { return land * share(own); });
    case Blend::min:
        return joined_by(Ground::either, [](float land, float own) { return std::min(land, own); });
    case Blend::max:
        return joined_by(Ground::either, [](float land, float own) { return std::max(land, own); });
    case Blend::overlay:
        return overlay(context, is_stamp);
    case Blend::replace:
        break;
    }
    return {};
}

bool replaces(const Settings& settings) {
    return settings.choice<Blend>("blend") == Blend::replace && settings.number("strength") == 1 &&
           !has_a_mask(settings);
}

std::vector<Grid> grids_to_compose(const LayerContext& context) {
    const LayerType& type = context.type;
    if (context.settings.number("strength") == 0) return {context.grid};
    std::vector<Grid> grids;
    if (type.grids_below != nullptr) grids = type.grids_below(context);
    if (!replaces(context.settings) || (type.grids_below == nullptr && !type.generates))
        grids.push_back(context.grid);
    return grids;
}

/// A blend holds the land below, and then its weights or all that its mask needs to make them.
double fields_to_compose(const Settings& settings, const World& world) {
    if (has_a_mask(settings)) return 1 + fields_to_weigh(settings, world);
    return settings.are_initial(ParamRole::blending) ? 0 : 2;
}

double reach_to_compose(const LayerType& type, const Settings& settings, const World& world) {
    // A material or a scatter has only its mask.
    if (!type.shapes_land()) return mask_reach(settings, world);
    return type.reach == nullptr ? HUGE_VAL : type.reach(settings) + mask_reach(settings, world);
}

Terrain blended(const LayerContext& context) {
    const Settings& settings = context.settings;

    // A layer that replaces the land below may use it up. Otherwise it is held for the blend.
    std::optional<Terrain> below;
    const auto land = [&]() -> const Terrain& {
        if (!below) below = context.below(context.grid);
        return *below;
    };
    LayerContext sharing = context;
    sharing.below = [&](const Grid& grid) {
        return grid == context.grid && !replaces(settings) ? land() : context.below(grid);
    };
    Terrain own = own_result(sharing);
    if (replaces(settings) && !own.presence) return own;

    Blending blending = blend_of(sharing, own.presence != nullptr);
    blending.strength = static_cast<float>(settings.number("strength"));
    blending.mask = mask_weights(sharing);
    blending.generates = context.type.generates;
    blending.is_lowest = context.is_lowest;
    return composite(context.job, land(), std::move(own), blending);
}

Terrain compose(const LayerContext& context) {
    if (context.settings.number("strength") == 0) return context.below(context.grid);
    if (!context.type.is_natural) return blended(context);

    // The land below is held only if it has shapes to keep.
    std::optional<Terrain> shaped;
    LayerContext watching = context;
    watching.below = [&](const Grid& grid) {
        if (grid == context.grid && shaped) return *shaped;
        Terrain land = context.below(grid);
        if (grid == context.grid && !land.features.empty()) shaped = land;
        return land;
    };
    Terrain result = blended(watching);
    // Turned over, or added to the land, it is no longer that land after a process.
    const bool is_in_place =
        context.settings.choice<Blend>("blend") != Blend::add && !context.settings.toggle("invert");
    if (shaped && is_in_place && result.heights != shaped->heights)
        keep_shapes(context.job, *shaped, context.world.sea_level, context.world.span(), result);
    return result;
}

} // namespace

bool is_overlaid(const Settings& settings) {
    return settings.choice<Blend>("blend") == Blend::overlay;
}

LayerType with_blending(LayerType type) {
    Schema schema = listing_params();
    if (!type.shapes_land()) {
        schema.pop_back();
        schema.front().help = "What lists, files and tables call it. If empty, its id is taken.";
    }
    schema.insert(schema.end(), type.schema.begin(), type.schema.end());
    schema.push_back(seed_param(type.seeded));
    for (Param param : type.shapes_land() ? blend_params() : Schema()) {
        param.role = ParamRole::blending;
        schema.push_back(std::move(param));
    }
    schema.push_back(masks_param());
    type.schema = std::move(schema);
    type.compose = compose;
    type.grids_to_compose = grids_to_compose;
    type.fields_to_compose = fields_to_compose;
    type.reach_to_compose = reach_to_compose;
    type.mask = mask_weights;
    type.mask_reads = mask_reads;
    type.shorthands = &mask_shorthands();
    return type;
}

} // namespace cratona
