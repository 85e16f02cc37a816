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

Definition tidied(std::string_view typed, double meridian) {
    static const std::set<std::string_view> replaced_keys{
        "r",       "a",     "b",        "e",   "es",  "f",    "rf",      "ellps", "datum",
        "towgs84", "units", "to_meter", "x_0", "y_0", "type", "no_defs", "wktext"};
    static const std::set<std::string_view> file_keys{
        "init", "nadgrids", "geoidgrids", "grids", "file", "model", "step", "xy_grids", "z_grids"};
    Definition definition{.meridian = meridian};
    std::istringstream words(std::regex_replace(std::string(typed), std::regex(R"(\s*=\s*)"), "="));
    for (std::string word; words >> word;) {
        if (word.starts_with('+')) word.erase(0, 1);
        const auto equals = std::min(word.find('='), word.size());
        const std::string key = lower_case(word.substr(0, equals));
        const std::string value =
            key == "proj" ? lower_case(word.substr(equals)) : word.substr(equals);
        if (file_keys.contains(key))
            fail_usage(
                "A layout must be one projection that names no file, and so cannot have +{}.", key);
        if (key == "lon_0") {
            const auto degrees =
                parse_number(std::string_view(value).substr(value.empty() ? 0 : 1));
            if (!degrees) fail_usage("+lon_0 must be a number of degrees east.");
            definition.meridian = *degrees;
        } else if (!replaced_keys.contains(key)) {
            definition.text += fmt::format("+{}{} ", key, value);
        }
        if (key == "proj" && value == "=stere") definition.reach = 2;
    }
    definition.text += fmt::format("+lon_0={}", definition.meridian);
    return definition;
}

/// A projection of the unit sphere. One thread at a time can use it.
class Projector {
public:
    explicit Projector(const Definition& definition) : reach_(definition.reach) {
        proj_context_set_enable_network(context_.get(), 0);
        proj_log_func(context_.get(), &complaint_,
                      [](void* complaint, int /*level*/, const char* message) {
                          *static_cast<std::string*>(complaint) = message;
                      });
        projection_.reset(proj_create(context_.get(), (definition.text + " +R=1").c_str()));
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
    const auto projectors = std::make_shared<tbb::enumerable_thread_specific<Projector>>(tidy);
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
