#include "layers/blend.hpp"

#include "base/hash.hpp"
#include "layers/mask.hpp"

namespace cratona {
namespace {

enum class Blend { replace, add, multiply, min, max };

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
             .role = ParamRole::listing}};
}

bool is_masked_by_noise(const Settings& own, const World& /*world*/) {
    return own.text("mask") == "noise";
}

Param seed_param(bool always_applies) {
    return {.name = "seed",
            .label = "Own seed",
            .help =
                "Any text. It gives this layer other random numbers under the same world seed. "
                "If empty, the layer's id is taken.",
            .kind = ParamKind::text,
            .initial = "",
            .condition =
                always_applies ? Condition() : Condition{is_masked_by_noise, "when mask is noise"},
            .role = ParamRole::seeding};
}

Schema blend_params() {
    return {{.name = "blend",
             .label = "Blend",
             .help = "How the heights that the layer gives, whole, join those below. Multiply "
                     "scales the land below by "
                     "0 where the layer is lowest and by 1 where it is highest.",
             .kind = ParamKind::choice,
             .initial = "replace",
             .choices = {{"replace", "Replace"},
                         {"add", "Add"},
                         {"multiply", "Multiply"},
                         {"min", "Min"},
                         {"max", "Max"}}},
            {.name = "strength",
             .label = "Strength",
             .help = "How far the land goes from the layers below towards the blend.",
             .initial = 1.0,
             .limits = {0, 1},
             .slider = {0, 1}},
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
        const Terrain own = context.type.render(coarse);
        const Range range = own.heights->range();
        return Scale{range.united(own.full_scale.value_or(range))};
    };
    return context.cache.obtain<Scale>(hash_of(context.key, "scale"), measure)->range;
}

Terrain own_result(const LayerContext& context) {
    Terrain own = context.type.render(context);
    if (!context.settings.toggle("invert")) return own;
    const auto sea = context.world.sea_level;
    const Range scale = sea ? Range{*sea, *sea} : own_scale(context);
    const double mirror = scale.low + scale.high;
    own.heights = std::make_shared<Field>(mirrored(context.job, own.take_heights(), mirror));
    if (own.full_scale)
        own.full_scale = {mirror - own.full_scale->high, mirror - own.full_scale->low};
    return own;
}

void blend_row(Blend blend, Range scale, std::span<const float> below, std::span<float> own) {
    const auto each = [&](auto join) {
        std::transform(below.begin(), below.end(), own.begin(), own.begin(), join);
    };
    const auto top = static_cast<float>(scale.high);
    const auto per_span = static_cast<float>(scale.span() > 0 ? 1 / scale.span() : 0);
    switch (blend) {
    case Blend::replace:
        return;
    case Blend::add:
        return each(std::plus());
    case Blend::multiply:
        return each([=](float land, float height) {
            return land * std::min(std::max(1 - (top - height) * per_span, 0.0F), 1.0F);
        });
    case Blend::min:
        return each([](float land, float height) { return std::min(land, height); });
    case Blend::max:
        return each([](float land, float height) { return std::max(land, height); });
    }
}

/// In this form, weights of 0 and 1 give either side exactly.
void mix_row(std::span<const float> below, std::span<const float> weights, std::span<float> own) {
    for (std::size_t x = 0; x < own.size(); ++x)
        own[x] = below[x] * (1 - weights[x]) + own[x] * weights[x];
}

/// Changes the layer's own result into the blend.
void blend_with(const LayerContext& context, const Field& below, const FieldPtr& earlier_sediment,
                Terrain& own) {
    const auto blend = context.settings.choice<Blend>("blend");
    const Range scale = blend == Blend::multiply ? own_scale(context) : Range();
    const auto strength = static_cast<float>(context.settings.number("strength"));
    const std::array limits{own.channel(coverage_channel), mask_weights(context, below)};

    Field heights = own.take_heights();
    // Sediment that the layer has laid counts as far as its heights do.
    std::optional<Field> sediment;
    if (const FieldPtr laid = own.channel(sediment_channel); laid && laid != earlier_sediment)
        sediment = laid->copy();
    for_each_band(context.job.silent(), heights.bands(), [&](Band band) {
        std::vector<float> weights;
        const std::vector<float> zeros(heights.grid().width);
        const std::span none(zeros);
        for (int row = band.begin; row < band.end; ++row) {
            const auto land = below.row(row);
            const auto result = heights.row(row);
            blend_row(blend, scale, land, result);
            weights.assign(result.size(), strength);
            for (const FieldPtr& limit : limits) {
                if (!limit) continue;
                std::ranges::transform(weights, limit->row(row), weights.begin(),
                                       std::multiplies());
            }
            mix_row(land, weights, result);
            if (sediment)
                mix_row(earlier_sediment ? earlier_sediment->row(row) : none, weights,
                        sediment->row(row));
        }
    });
    own.heights = share(std::move(heights));
    if (sediment) own.channels[std::string(sediment_channel)] = share(*std::move(sediment));
}

Terrain compose(const LayerContext& context) {
    const Settings& settings = context.settings;
    const bool replaces = settings.choice<Blend>("blend") == Blend::replace &&
                          settings.number("strength") == 1 && settings.text("mask") == "none";

    // The land below is rendered once, even with no cache. A layer that replaces it may use it up.
    std::optional<Terrain> below;
    const auto land = [&]() -> Terrain& {
        if (!below) below = context.below(context.grid);
        return *below;
    };
    LayerContext sharing = context;
    sharing.below = [&](const Grid& grid) {
        return grid == context.grid && !replaces ? land() : context.below(grid);
    };
    Terrain own = own_result(sharing);
    if (replaces && !own.channel(coverage_channel)) return own;

    blend_with(sharing, *land().heights, land().channel(sediment_channel), own);
    Terrain result = context.type.generates ? land() : own;
    result.heights = own.heights;
    if (own.plates) result.plates = own.plates;
    return result;
}

} // namespace

LayerType with_blending(LayerType type) {
    Schema schema = listing_params();
    schema.insert(schema.end(), type.schema.begin(), type.schema.end());
    schema.push_back(seed_param(type.seeded));
    for (const Schema& more : {blend_params(), mask_params()}) {
        for (Param param : more) {
            param.role = ParamRole::blending;
            schema.push_back(std::move(param));
        }
    }
    type.schema = std::move(schema);
    type.compose = compose;
    return type;
}

} // namespace cratona
