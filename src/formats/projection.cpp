#include "formats/projection.hpp"

#include "base/error.hpp"
#include "base/portable_math.hpp"
#include "base/text.hpp"

#include <proj.h>
#include <tbb/enumerable_thread_specific.h>

#include <regex>
#include <set>
#include <sstream>

namespace cratona {
namespace {

/// Of a pixel's width, by which the coarser of two parabolas may miss. The finer is then drawn.
constexpr double pixel_tolerance = 0.08;

struct Definition {
    std::string text; ///< With no sphere.
    double meridian;
    /// In radii from the centre. A stereographic map would otherwise go on for ever.
    double reach = std::numeric_limits<double>::infinity();
};

/// PROJ's keys are in small letters, but for these.
std::string key_of(const std::string& typed) {
    return typed == "W" || typed == "M" ? typed : lower_case(typed);
}

double degrees_east(const std::string& key, std::string_view value) {
    std::string text(value.substr(value.empty() ? 0 : 1));
    if (const auto degrees = parse_number(text)) return *degrees;
    for (const PJ_PRIME_MERIDIANS* named = proj_list_prime_meridians(); named->id != nullptr;
         ++named) {
        if (key == "pm" && same_name(text, named->id))
            return rounded(proj_dmstor(named->defn, nullptr) / radians_per_degree, 12);
    }
    fail_usage("+{} must be a number of degrees east.", key);
}

Definition tidied(std::string_view typed, double meridian) {
    static const std::set<std::string_view> replaced_keys{
        "r",       "a",     "b",        "e",   "es",  "f",    "rf",      "ellps",  "datum",
        "towgs84", "units", "to_meter", "x_0", "y_0", "type", "no_defs", "wktext", "axis"};
    static const std::set<std::string_view> file_keys{
        "init", "nadgrids", "geoidgrids", "grids", "file", "model", "step", "xy_grids", "z_grids"};
    Definition definition{.meridian = meridian};
    double prime_meridian = 0;
    std::istringstream words(std::regex_replace(std::string(typed), std::regex(R"(\s*=\s*)"), "="));
    for (std::string word; words >> word;) {
        if (word.starts_with('+')) word.erase(0, 1);
        const auto equals = std::min(word.find('='), word.size());
        const std::string key = key_of(word.substr(0, equals));
        const std::string value =
            key == "proj" ? lower_case(word.substr(equals)) : word.substr(equals);
        if (file_keys.contains(key))
            fail_usage(
                "A layout must be one projection that names no file, and so cannot have +{}.", key);
        if (key == "lon_0" || key == "pm") {
            (key == "pm" ? prime_meridian : definition.meridian) = degrees_east(key, value);
        } else if (!replaced_keys.contains(key) && !key.starts_with("r_")) {
            definition.text += fmt::format("+{}{} ", key, value);
        }
        if (key == "o_proj" && (value.starts_with("=lon") || value.starts_with("=lat")))
            fail_usage("+o_proj{} gives degrees, and is no map projection. Use +o_proj=eqc.",
                       value);
        if (key == "proj" && value == "=stere") definition.reach = 2;
    }
    // Left out, this is Winkel's own parallel to PROJ, but the equator in a coordinate system.
    if (definition.text.find("=wintri ") != std::string::npos &&
        definition.text.find("+lat_1=") == std::string::npos)
        definition.text += "+lat_1=50.459776 ";
    // GIS programs differ on a prime meridian, so the planet keeps its own.
    definition.meridian += prime_meridian;
    definition.text += fmt::format("+lon_0={}", definition.meridian);
    return definition;
}

/// A projection in radii of the planet. One thread at a time can use it.
class Projector {
public:
    Projector(const Definition& definition, double radius) : reach_(definition.reach) {
        proj_context_set_enable_network(context_.get(), 0);
        proj_log_func(context_.get(), &complaint_,
                      [](void* complaint, int /*level*/, const char* message) {
                          *static_cast<std::string*>(complaint) = message;
                      });
        // Lengths such as +h are metres on the real sphere.
        const std::string text = fmt::format("{0} +R={1} +to_meter={1}", definition.text, radius);
        projection_.reset(proj_create(context_.get(), text.c_str()));
        if (!projection_) fail_usage("PROJ cannot use \"{}\" ({}).", definition.text, complaint_);
        proj_log_level(context_.get(), PJ_LOG_NONE);
        if (proj_angular_input(projection_.get(), PJ_FWD) == 0 ||
            proj_angular_output(projection_.get(), PJ_FWD) != 0) {
            fail_usage("\"{}\" is no map projection. For plain degrees, use equirect.",
                       definition.text);
        }
        if (proj_pj_info(projection_.get()).has_inverse == 0) {
            fail_usage("PROJ has no inverse of \"{}\", and a picture needs one.", definition.text);
        }
    }

    [[nodiscard]] std::optional<PJ_XY> forward(LatLon place) const {
        const PJ_XY point =
            proj_trans(projection_.get(), PJ_FWD, proj_coord(place.longitude, place.latitude, 0, 0))
                .xy;
        const double distance = std::sqrt(point.x * point.x + point.y * point.y);
        return std::isfinite(distance) && distance <= reach_ + 1e-9 ? std::optional(point)
                                                                    : std::nullopt;
    }

    /// Past its outline a projection may repeat the world, which going back again shows.
    [[nodiscard]] std::optional<LatLon> inverse(PJ_XY point, double tolerance) const {
        const PJ_LP angles =
            proj_trans(projection_.get(), PJ_INV, proj_coord(point.x, point.y, 0, 0)).lp;
        if (!std::isfinite(angles.lam + angles.phi)) return std::nullopt;
        const LatLon place{angles.phi, angles.lam};
        const auto again = forward(place);
        const bool returns =
            again && std::abs(again->x - point.x) + std::abs(again->y - point.y) < tolerance;
        return returns ? std::optional(place) : std::nullopt;
    }

private:
    double reach_;
    std::string complaint_;
    std::unique_ptr<PJ_CONTEXT, decltype(&proj_context_destroy)> context_{proj_context_create(),
                                                                          proj_context_destroy};
    std::unique_ptr<PJ, decltype(&proj_destroy)> projection_{nullptr, proj_destroy};
};

/// What the whole sphere covers, up to half its circumference from the centre. That cuts Mercator
/// to the usual square.
std::array<Range, 2> extent_of(const Projector& projector, double meridian) {
    std::array extent{Range{pi, -pi}, Range{pi, -pi}};
    for (int latitude = -90; latitude <= 90; latitude += 2) {
        for (int east = -180; east <= 180; east += 2) {
            const double longitude = meridian + east * (1 - 1e-12);
            const auto point =
                projector.forward({latitude * radians_per_degree, longitude * radians_per_degree});
            if (!point) continue;
            extent[0] = extent[0].united({std::max(point->x, -pi), std::min(point->x, pi)});
            extent[1] = extent[1].united({std::max(point->y, -pi), std::min(point->y, pi)});
        }
    }
    return extent;
}

} // namespace

Layout projected_layout(std::string_view definition, double meridian, double radius, int width) {
    const Definition tidy = tidied(definition, meridian);
    const auto projectors =
        std::make_shared<tbb::enumerable_thread_specific<Projector>>(tidy, radius);
    const std::array extent = extent_of(projectors->local(), tidy.meridian);
    const double proportion = extent[1].span() / extent[0].span();
    if (!(extent[0].span() > 0 && proportion > 0 && proportion <= 4)) {
        fail_usage("\"{}\" lays the planet out in no usable shape.", tidy.text);
    }
    const Size size{width, std::max(1, static_cast<int>(std::lround(width * proportion)))};
    const double pixel = extent[0].span() / width;

    Layout layout{.size = size};
    layout.direction_at = [=](Share share) -> std::optional<Direction> {
        const auto place =
            projectors->local().inverse({extent[0].low + share.x * extent[0].span(),
                                         extent[1].high - share.y * extent[1].span()},
                                        std::max(pixel / 2, 1e-3));
        return place ? std::optional(direction_of(*place)) : std::nullopt;
    };
    constexpr int probes = 16;
    bool shows_ground = false;
    for (int i = 0; i < probes * probes && !shows_ground; ++i) {
        const auto [row, column] = std::div(i, probes);
        shows_ground =
            layout.direction_at({(column + 0.5) / probes, (row + 0.5) / probes}).has_value();
    }
    if (!shows_ground) fail_usage("\"{}\" lays the planet out in no usable shape.", tidy.text);
    layout.share_of = [=](const Direction& direction) -> std::optional<Share> {
        const auto point = projectors->local().forward(lat_lon_of(direction));
        if (!point) return std::nullopt;
        return Share{(point->x - extent[0].low) / extent[0].span(),
                     (extent[1].high - point->y) / extent[1].span()};
    };
    layout.directions = [=, direction_at = layout.direction_at](int row, int column,
                                                                Points& directions) {
        const auto along_row = [&](double x) {
            return direction_at({(column + x + 0.5) / size.width, (row + 0.5) / size.height});
        };
        interpolate_directions(along_row, pixel_tolerance * pixel, directions);
    };
    layout.georeference = {fmt::format("{} +R={} +units=m", tidy.text, radius),
                           {extent[0].low * radius, pixel * radius, 0, extent[1].high * radius, 0,
                            -extent[1].span() / size.height * radius}};
    return layout;
}

} // namespace cratona
