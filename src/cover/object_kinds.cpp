#include "cover/object_kinds.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "sim/scatter/blue_noise.hpp"

namespace cratona {
namespace {

/// Standard objects have at most this many spacings across their world.
constexpr double most_standard_spacings = 2000;
constexpr double widest_standard_spacing_m = 500;

double ground_area(const World& world) {
    const Grid grid = world.grid();
    return grid.is_planet() ? 4 * pi * grid.radius * grid.radius
                            : grid.length_x() * grid.length_y();
}

ObjectKind own_kind(const Layer& layer, const World& world) {
    const Settings& settings = layer.settings;
    const auto between = [&](const char* least, const char* most) {
        return Range{settings.number(least),
                     std::max(settings.number(least), settings.number(most))};
    };
    return {.name = layer.given_name(),
            .shape = settings.choice<ObjectShape>("shape"),
            .spacing = settings.number("spacing"),
            .height = settings.number("height"),
            .density = static_cast<float>(settings.number("density")),
            .scales = between("min_scale", "max_scale"),
            .tilts = between("min_tilt", "max_tilt"),
            .colour = parse_colour(format_value(settings["color"])),
            .keeps_clear = settings.toggle("keep_clear"),
            .seed = hash_of(world.seed,
                            settings.text("seed").empty() ? layer.id : settings.text("seed")),
            .layer = layer.id};
}

std::vector<ObjectKind> standard_kinds(const World& world) {
    constexpr std::array shapes{ObjectShape::tree, ObjectShape::bush, ObjectShape::boulder};
    std::vector<ObjectKind> kinds;
    for (std::size_t index = 0; index < standard_scatters.size(); ++index) {
        const StandardScatter& scatter = standard_scatters.at(index);
        const auto spacing = standard_spacing(scatter, world);
        if (!spacing) continue;
        kinds.push_back({.name = std::string(scatter.name),
                         .shape = shapes.at(index),
                         .spacing = *spacing,
                         .height = scatter.height,
                         .density = 1,
                         .scales = {scatter.min_scale, scatter.max_scale},
                         .tilts = {0, scatter.max_tilt},
                         .keeps_clear = true,
                         .seed = hash_of(world.seed, scatter.name),
                         .standard = index});
    }
    return kinds;
}

} // namespace

std::optional<double> standard_spacing(const StandardScatter& scatter, const World& world) {
    const double least =
        std::floor((world.is_planet() ? std::sqrt(ground_area(world)) : world.extent) /
                   most_standard_spacings);
    if (least > widest_standard_spacing_m) return std::nullopt;
    return std::max(scatter.spacing, least);
}

std::vector<ObjectKind> object_kinds_of(const Document& document) {
    const World world = document.world();
    const std::vector<const Layer*> layers = document.members_of({}, LayerKind::scatter);
    if (layers.empty()) return standard_kinds(world);
    std::vector<ObjectKind> kinds;
    for (const Layer* layer : layers) {
        if (layer->visible()) kinds.push_back(own_kind(*layer, world));
    }
    std::ranges::stable_sort(kinds, std::greater(), &ObjectKind::spacing);
    return kinds;
}

void check_object_count(const Document& document) {
    const double area = ground_area(document.world());
    double count = 0;
    for (const ObjectKind& kind : object_kinds_of(document)) {
        // However low the density, the whole pattern has to be looked through.
        constexpr double least_density_counted = 0.01;
        count += darts_per_square * area / (kind.spacing * kind.spacing) *
                 std::max<double>(kind.density, least_density_counted);
        if (count > most_objects) {
            fail_usage(
                R"(With "{}" at a spacing of {} m, this world could have {:.0f} million objects, and the most is {:.0f} million. Widen the spacing.)",
                kind.name, kind.spacing, count / 1e6, most_objects / 1e6);
        }
    }
}

} // namespace cratona
