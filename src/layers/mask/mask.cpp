#include "layers/mask/mask.hpp"

#include "layers/mask/band.hpp"
#include "layers/mask/shape_term.hpp"
#include "layers/stroke_replay.hpp"
#include "layers/world_noise.hpp"
#include "sim/filter/blur.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace cratona {
namespace {

constexpr int patch_octaves = 8;
/// An automatic patch size, as a divisor of the world's span.
constexpr double patches_across = 3;

bool is_enabled(const Settings& term) {
    return term.toggle("enabled");
}

/// `number` counts the mask's terms by noise from 1, and gives each its own patches.
Field noise_weights(const LayerContext& context, const Settings& term, int number) {
    const double size =
        term.number_unless_automatic("size").value_or(context.world.span() / patches_across);
    // In a tiled region the patches are fixed to the parent, so that its neighbours share them.
    const Footprint anchor =
        context.world.is_tiled ? context.world.footprint.value_or(Footprint()) : Footprint();
    LayerContext unmoved = context;
    unmoved.placement = {};
    const Placement placement = context.placement.for_whole_world();
    const Noise noise =
        world_noise(context.world.is_tiled ? unmoved : context,
                    number == 1 ? "mask" : fmt::format("mask {}", number),
                    {.feature_size = size, .octaves = patch_octaves, .origin = anchor.centre()});
    // An S-curve that is close to the noise's own distribution, and reaches past it at both ends.
    const double cover = 2 * term.number("cover") - 1;
    const double cubed = cover * cover * cover;
    const Rise edge({-1.5 * cover - 4 * cubed * cubed * cubed, 2 * term.number("softness")});
    Field weights(context.grid);
    for_each_point(
        context.job.silent(), weights, [&](const Points& points, std::span<float> values) {
            Batch read;
            noise.evaluate(
                context.world.is_tiled ? anchor.offsets_of(placement.to_own(points)) : points,
                read);
            std::transform(read.begin(), read.begin() + points.count, values.begin(), edge);
        });
    return weights;
}

Field unblurred_weights(const Settings& term, int noise_number, TermValues& values) {
    const LayerContext& context = values.context();
    if (source_of(term) == TermSource::noise) return noise_weights(context, term, noise_number);
    if (source_of(term) == TermSource::paint) return painted_mask(context, term)->copy();
    if (source_of(term) == TermSource::shape)
        return shape_weights(context.job.silent(), context.grid, values.features(), term);
    const TermBand band = band_of(term, values);
    Field weights = values.of(term, context.grid, band.is_in_tangents)->values->copy();
    band.cut(context.job.silent(), weights);
    return weights;
}

bool blurs_its_weights(const Settings& term, const World& world) {
    return blur_of(term, world) > 0 &&
           (map_of(term) == nullptr || map_of(term)->blurring == Blurring::weights);
}

float within_0_and_1(float weight) {
    return std::min(std::max(weight, 0.0F), 1.0F);
}

Field term_weights(const Settings& term, int noise_number, TermValues& values) {
    const LayerContext& context = values.context();
    Field weights = unblurred_weights(term, noise_number, values);
    if (blurs_its_weights(term, context.world)) {
        weights.fill_ghosts();
        weights = blurred(context.job, weights, blur_of(term, context.world));
    }
    transform(context.job.silent(), weights, [inverts = term.toggle("invert")](float weight) {
        return within_0_and_1(inverts ? 1 - weight : weight);
    });
    return weights;
}

template <Join How>
void join_by(const Job& job, Field& weights, const Field& more) {
    combine(job, weights, more, [](float a, float b) { return joined_weight(How, a, b); });
}

void join_weights(const Job& job, Join join, Field& weights, const Field& more) {
    using enum Join;
    constexpr std::array joiners{join_by<multiply>, join_by<add>, join_by<subtract>,
                                 join_by<min>,      join_by<max>, join_by<overlay>};
    joiners.at(static_cast<std::size_t>(join))(job, weights, more);
}

Field joined_terms(const LayerContext& context) {
    TermValues values(context);
    std::optional<Field> weights;
    int noise_number = 0;
    for (const Settings& term : context.settings.records("masks")) {
        if (source_of(term) == TermSource::noise) ++noise_number;
        if (!is_enabled(term)) continue;
        const auto join = term.choice<Join>("join");
        Field own = term_weights(term, noise_number, values);
        if (!weights && (join == Join::subtract || join == Join::overlay))
            weights.emplace(context.grid, 1.0F);
        if (weights) {
            join_weights(context.job, join, *weights, own);
        } else {
            weights = std::move(own);
        }
    }
    Field joined = std::move(weights).value();
    joined.fill_ghosts();
    return joined;
}

} // namespace

Param masks_param() {
    return {.name = "masks",
            .label = "Mask",
            .help = "Keeps the layer to where these terms are 1. It is the map ID.mask.",
            .kind = ParamKind::records,
            .initial = Records(),
            .role = ParamRole::masking,
            .record = &term_record()};
}

bool has_a_mask(const Settings& settings) {
    return std::ranges::any_of(settings.records("masks"), is_enabled);
}

FieldPtr mask_weights(const LayerContext& context) {
    if (!has_a_mask(context.settings)) return nullptr;
    return context.cache.obtain<Field>(hash_of("mask", context.mask_key, context.grid.key()),
                                       [&] { return joined_terms(context); });
}

MaskReads mask_reads(const Settings& settings, const World& world) {
    MaskReads reads;
    const std::vector<Settings>& terms = settings.records("masks");
    for (std::size_t index = 0; index < terms.size(); ++index) {
        const Settings& term = terms[index];
        if (!is_enabled(term)) continue;
        if (source_of(term) == TermSource::noise) reads.seed = true;
        if (source_of(term) == TermSource::mask)
            reads.masks.push_back({linked_layer_of(term), index});
        if (source_of(term) == TermSource::shape) {
            reads.land = true;
            reads.shapes.push_back({linked_layer_of(term), index});
        }
        if (const MapType* map = map_of(term)) {
            reads.land = true;
            reads.world = hash_of(reads.world, map->reads_in(world).key(world));
        }
    }
    return reads;
}

double mask_reach(const Settings& settings, const World& world) {
    double reach = 0;
    for (const Settings& term : settings.records("masks")) {
        if (!is_enabled(term)) continue;
        const MapType* map = map_of(term);
        const bool is_a_picture = source_of(term) == TermSource::picture;
        if (is_a_picture || (map != nullptr && map->reaches_far)) return HUGE_VAL;
        const double own = source_of(term) == TermSource::paint
                               ? reach_of_strokes(term.list<Strokes>("paint"))
                               : 0;
        reach = std::max(reach, own + blur_reach * blur_of(term, world));
    }
    return reach;
}

double fields_to_weigh(const Settings& settings, const World& world) {
    constexpr double to_blur = 2;
    std::set<std::string> maps;
    double held = 0;
    double working = 0;
    int terms = 0;
    bool drains = false;
    for (const Settings& term : settings.records("masks")) {
        if (!is_enabled(term)) continue;
        ++terms;
        const double blur = blur_of(term, world);
        if (blur > 0) working = std::max(working, to_blur);
        const MapType* map = map_of(term);
        const bool is_ready = source_of(term) == TermSource::noise ||
                              source_of(term) == TermSource::shape ||
                              (term.text("by") == "height" && blur == 0);
        if (!is_ready &&
            maps.insert(fmt::format("{} {} {}", term.text("by"), blur, term.text("file"))).second)
            held += blur > 0 ? 2 : 1;
        if (map == nullptr) continue;
        working = std::max(working, map->bytes_held / sizeof(float));
        if (map->reads_in(world).drainage && !std::exchange(drains, true))
            held += (map->bytes_per_sample(world) - map->bytes_held) / sizeof(float);
    }
    return held + std::max<double>(std::min(terms, 2), working + std::min(terms - 1, 1));
}

FieldPtr painted_mask(const LayerContext& context, const Settings& term) {
    const float start = term.choice<Join>("join") == Join::overlay ? 0.5F : 0;
    const auto blank = [&] { return Terrain{std::make_shared<Field>(context.grid, start)}; };
    return replay(
               context.job.silent(), context.cache, term.list<Strokes>("paint"), context.placement,
               hash_of("paint", context.grid.key(), context.placement.key(), double{start}), blank)
        .heights;
}

} // namespace cratona
