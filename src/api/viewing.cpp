#include "api/viewing.hpp"

#include "document/stack.hpp"
#include "maps/water_depths.hpp"

namespace cratona {
namespace {

constexpr float tint_opacity = 0.45F;
constexpr int grey_steps = 4;
/// These two are in samples.
constexpr int flat_draft_side = 257;
constexpr int planet_draft_width = 512;

Map tinted(Map map, const FieldPtr& mask, Rgba tint = mask_tint) {
    if (!mask) return map;
    map.read_colours = [plain = map, mask, tint](const Probe& probe, Rgba* colours) {
        read_as_colours(plain, probe, colours);
        Batch weights;
        probe.read(*mask, weights);
        for (int i = 0; i < probe.count(); ++i) {
            if (weights[i] > 0)
                colours[i] = mixed(colours[i], tint, tint_opacity * std::min(weights[i], 1.0F));
        }
    };
    return map;
}

/// A map of numbers with no colours of its own runs from black to white.
Legend grey_legend(const Map& map) {
    Legend greys;
    for (int step = 0; step <= grey_steps; ++step) {
        const double share = 1.0 * step / grey_steps;
        const double value = map.kind == MapKind::logarithmic
                                 ? map.scale.low * std::pow(map.scale.high / map.scale.low, share)
                                 : map.scale.low + map.scale.span() * share;
        greys.entries.push_back(
            {static_cast<float>(value), 0x010101U * to_level(static_cast<float>(share))});
    }
    return greys;
}

/// Weights in the four channels would show as holes, so each gets the colour of its legend.
Map with_channels_painted(Map map) {
    map.read_channels = map.read_colours;
    map.read_colours = [read = map.read_channels, legend = map.legend](const Probe& probe,
                                                                       Rgba* colours) {
        read(probe, colours);
        for (int i = 0; i < probe.count(); ++i) {
            const std::array weights{colours[i].red, colours[i].green, colours[i].blue,
                                     colours[i].alpha};
            float sum = 0;
            colours[i] = {};
            for (std::size_t channel = 0; channel < weights.size(); ++channel) {
                const auto weight = static_cast<float>(weights[channel]);
                sum += weight;
                if (weight > 0)
                    colours[i] =
                        mixed(colours[i], rgba_of(legend.entries[channel].rgb), weight / sum);
            }
        }
    };
    return map;
}

/// Where a material or a scatter lies, in its colour.
Map cover_thumbnail(const Job& job, Evaluator& evaluator, const Document& document,
                    const std::string& id) {
    constexpr std::uint32_t elsewhere = 0x202226;
    constexpr float least_weight = 0.08F; // So that a rare one shows its colour too.
    const Grid grid = document.world().reference_grid();
    std::uint32_t colour = rgb_of(mask_tint);
    for (const Material& material : materials_of(document)) {
        if (material.layer == id)
            colour = material.colour.value_or(looks.at(index_of(material.look)).colour);
    }
    for (const ObjectKind& kind : object_kinds_of(document)) {
        if (kind.layer == id) colour = kind.colour.value_or(usual_colour_of(kind.shape));
    }
    const auto read = [=, mask = evaluator.mask(job, document, id, grid)](const Probe& probe,
                                                                          Rgba* colours) {
        Batch weights;
        mask ? probe.read(*mask, weights) : weights.fill(1);
        for (int i = 0; i < probe.count(); ++i)
            colours[i] = std::isnan(weights[i])
                             ? Rgba{}
                             : mixed(rgba_of(elsewhere), rgba_of(colour),
                                     std::sqrt(std::clamp(weights[i], least_weight, 1.0F)));
    };
    return {.read_colours = read, .grid = grid};
}

} // namespace

ViewedMaps view_maps(const Job& job, const Surface& surface, const std::optional<MapName>& chosen,
                     const FieldPtr& tint, const FieldPtr& walkable) {
    const World& world = surface.world();
    const MapName name = chosen.value_or(displayed_map(world));
    Map map = name.derive(job, surface);
    if (name->fills_alpha) map = with_channels_painted(std::move(map));
    if (!map.read_colours) map.legend = grey_legend(map);
    if (!chosen) map.legend = {};
    const bool is_lit = name->is_colour() && name->reads_in(world).shading;
    const auto with_tints = [&](const Map& plain) {
        return tinted(tinted(plain, walkable, walkable_tint), tint);
    };
    return {with_tints(map),
            with_tints(is_lit ? name.derive(job.silent(), surface, {.is_unlit = true}) : map)};
}

CloseUp close_up_of(const Job& job, const Surface& surface, bool shows_another_map,
                    bool is_tinted) {
    const World& world = surface.world();
    if (world.display != Display::color) return {};
    CloseUp close{water_depths_of(job, surface)};
    if (shows_another_map) return close;
    const bool is_natural = world.colouring == Colouring::natural;
    if (world.is_planet()) {
        if (is_natural && !is_tinted)
            close.clouds = std::make_shared<const Map>(map_named("clouds").derive(job, surface));
        return close;
    }
    if (is_natural || !surface.document().members_of({}, LayerKind::scatter).empty())
        close.objects = std::make_shared<const Scatterer>(job, surface);
    if (!is_natural || is_tinted) return close;

    close.ground = std::make_shared<const NaturalColours>(job, surface, NaturalColours::Seen::bare);
    close.colours = close.ground->typical_colours();
    const std::vector<Material>& materials = close.ground->mix().materials();
    close.details.resize(materials.size());
    for_each_band(job, {static_cast<int>(materials.size()), 1}, [&](Band band) {
        close.details[band.index] =
            detail_of(materials[band.index].look, materials[band.index].texture);
    });
    return close;
}

bool shows_its_own_mask(const Document& document, const std::string& id, bool is_in_3d) {
    const LayerKind kind = document.layer(id).type->kind;
    return document.world().display == Display::color &&
           (kind == LayerKind::material || (kind == LayerKind::scatter && is_in_3d));
}

Map thumbnail_map(const Job& job, Evaluator& evaluator, const Document& document,
                  const std::string& id) {
    World world = document.world();
    if (!document.layer(id).type->shapes_land())
        return cover_thumbnail(job, evaluator, document, id);
    world.colouring = Colouring::bands;
    world.shows_water = false;
    const Grid grid = world.reference_grid();
    const Surface surface(evaluator.render_through(job, document, id, grid), world);
    return tinted(displayed_map(world).derive(job, surface),
                  evaluator.mask(job, document, id, grid));
}

std::vector<std::pair<std::string, std::uint64_t>> thumbnail_keys(const Document& document) {
    const Stack stack(document);
    std::vector<std::pair<std::string, std::uint64_t>> keys;
    for (std::size_t level = 1; level <= stack.top(); ++level)
        keys.emplace_back(stack.maker_of(level).node->layer->id,
                          hash_of(stack.key_of(level), document.world_settings.key()));
    for (const Layer& layer : document.layers) {
        if (!layer.type->shapes_land() && layer.visible())
            keys.emplace_back(layer.id, hash_of(stack[layer.id].mask_key.value_or(0),
                                                layer.settings.key(), layer.given_name()));
    }
    return keys;
}

bool refines(const Document& document) {
    return std::ranges::any_of(LayerTree(document).nodes(), [](const LayerTree::Node& node) {
        return node.shows && node.layer->type->refines;
    });
}

int draft_side(const World& world) {
    return world.is_planet() ? planet_draft_width : flat_draft_side;
}

Document draft_of(Document document, const std::string& dragged_id) {
    const Layer* dragged = document.find(dragged_id);
    if (dragged == nullptr || !dragged->type->drawn) return document;
    const LayerTree tree(document);
    for (const LayerTree::Node& node :
         std::span(tree.nodes()).subspan(tree.index_of(dragged_id) + 1)) {
        const LayerType& type = *node.layer->type;
        if (type.is_natural || type.draws(FeatureKind::road))
            document.layer(node.layer->id).settings.set("visible", false);
        // Until erosion has drained it, the land is full of lakes that it will not have.
        if (type.erodes && node.shows) document.world_settings.set("water", false);
    }
    return document;
}

} // namespace cratona
