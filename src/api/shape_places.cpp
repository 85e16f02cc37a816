#include "api/shape_places.hpp"

#include "base/error.hpp"
#include "model/stroke.hpp"

namespace cratona {
namespace {

/// A point this near to the edge of a map, as a share of it, lies on the edge.
constexpr double edge_slack = 1e-7;
/// The same in metres, since an export rounds to the millimetre.
constexpr double edge_slack_m = 1e-3;
/// A point may lie this many worlds away.
constexpr double furthest_in_spans = 1000;
/// Shapes that all fit into this share of the world, at numbers that could be degrees, are degrees.
constexpr double speck_share = 1.0 / 500;

} // namespace

ShapePlaces::ShapePlaces(const ShapeFile& file, const World& world,
                         const std::optional<SurveyPlace>& survey)
    : file_(file), grid_(world.grid()) {
    if (survey) {
        survey_size_ = survey->size;
        survey_.emplace(survey->georeference);
    }
    if (!file.system.empty() && file.system != local_system) {
        named_.emplace(Georeference{file.system, {0, 1, 0, 0, 0, 1}});
        if (!named_->in_degrees()) fail("its crs, \"{}\", is not known", file.system);
    }
    coordinates_ = file.view ? Coordinates::picture : coordinates_of_geojson();
}

ShapePlaces::Coordinates ShapePlaces::coordinates_of_geojson() const {
    const bool is_local = file_.system == local_system;
    if (grid_.is_planet()) {
        if (is_local)
            fail("it is in the metres of flat land, and a planet needs longitude and latitude");
        return Coordinates::degrees;
    }
    if (survey_ && survey_->in_degrees())
        return is_local ? Coordinates::metres : Coordinates::degrees;
    if (named_ && named_->is_geographic())
        fail("it is in longitude and latitude, and this land has no place on a map");
    return survey_ ? Coordinates::survey_map : Coordinates::metres;
}

LinePoint ShapePlaces::at_share(double x, double y) const {
    const auto is_at_edge = [&](double share, double metres) {
        return std::abs(std::abs(share - 0.5) - 0.5) <= edge_slack + edge_slack_m / metres;
    };
    if (grid_.is_planet()) {
        return {.place = place_of(grid_, {360 * x - 180, 90 - 180 * std::clamp(y, 0.0, 1.0)}),
                .is_on_a_cut = is_at_edge(x, grid_.radius) || is_at_edge(y, grid_.radius)};
    }
    return {.place = {(x - 0.5) * grid_.length_x(), (y - 0.5) * grid_.length_y(), 0},
            .is_on_a_cut =
                grid_.wrap && (is_at_edge(x, grid_.length_x()) || is_at_edge(y, grid_.length_y()))};
}

LinePoint ShapePlaces::on_survey(const DrawnPoint& point) const {
    const auto [width, height] = survey_size_;
    const DrawnPoint pixel = survey_.value().pixel_at(point, width / 2.0, height / 2.0);
    return at_share((pixel[0] - 0.5) / (width - 1), (pixel[1] - 0.5) / (height - 1));
}

LinePoint ShapePlaces::point_at(const DrawnPoint& point, const FileShape& shape) const {
    const auto [x, y, height] = point;
    if (coordinates_ == Coordinates::survey_map) return on_survey(point);
    if (coordinates_ == Coordinates::metres)
        return at_share(x / grid_.length_x(), 1 - y / grid_.length_y());
    if (coordinates_ == Coordinates::picture) {
        // A picture of flat land reaches half a pixel past its outer samples.
        const auto [across, down] = file_.view.value();
        const bool is_in_pixels = file_.is_own || (across == grid_.width && down == grid_.height);
        const double rim = is_in_pixels && !grid_.is_planet() ? 0.5 : 0;
        return at_share((x - rim) / (across - 2 * rim), (y - rim) / (down - 2 * rim));
    }
    // Placing takes a latitude past a pole for the pole, so it is checked first.
    if ((!named_ || named_->is_geographic()) && (std::abs(x) > 360 || std::abs(y) > 90))
        fail(
            "{} lies at {}, {}, which is no longitude and latitude. Save it in WGS 84, or name its "
            "crs",
            shape.title, x, y);
    DrawnLine degrees{point};
    if (named_) named_->place(degrees, std::nullopt);
    const auto [longitude, latitude, same_height] = degrees.front();
    if (grid_.is_planet()) return at_share(longitude / 360 + 0.5, 0.5 - latitude / 180);
    LinePoint found = on_survey(degrees.front());
    found.is_on_a_cut = found.is_on_a_cut || std::abs(longitude) == 180 || std::abs(latitude) == 90;
    return found;
}

std::vector<PlacedLine> ShapePlaces::lines_of(const FileShape& shape) const {
    const double span =
        grid_.is_planet() ? grid_.radius : std::max(grid_.length_x(), grid_.length_y());
    std::vector<PlacedLine> lines;
    for (const FileLine& line : shape.lines) {
        PlacedLine& placed = lines.emplace_back(PlacedLine{.is_closed = line.is_closed});
        for (const DrawnPoint& point : line.points) {
            LinePoint& found = placed.points.emplace_back(point_at(point, shape));
            found.height = point[2];
            if (!(length_of(found.place) < furthest_in_spans * span))
                fail("{} lies at {}, {}, far from this world", shape.title, point[0], point[1]);
        }
    }
    return lines;
}

void ShapePlaces::check_fit(const std::vector<Direction>& places) const {
    if (grid_.is_planet()) return;
    const auto range_along = [&](int axis) {
        const auto [low, high] =
            std::ranges::minmax(places, {}, [=](const Direction& place) { return place[axis]; });
        return Range{low[axis], high[axis]};
    };
    const Range east = range_along(0);
    const Range south = range_along(1);
    const double half_x = grid_.length_x() / 2;
    const double half_y = grid_.length_y() / 2;
    const bool is_in_metres = coordinates_ == Coordinates::metres;
    const double extent = std::max(east.span(), south.span());
    if (is_in_metres && file_.system.empty() && std::abs(east.low + half_x) <= 180 &&
        std::abs(half_y - south.low) <= 90 && extent < speck_share * grid_.length_x())
        fail(
            "it seems to be in longitude and latitude, and this land has no place on a map. Its "
            "shapes take metres east and north of its south-west corner");
    if (east.high >= -half_x && east.low <= half_x && south.high >= -half_y && south.low <= half_y)
        return;
    if (!is_in_metres) fail("all of its shapes lie outside this world");
    fail(
        "all of its shapes lie outside this world, which runs from 0, 0 in the south-west to {:g}, "
        "{:g} m",
        grid_.length_x(), grid_.length_y());
}

} // namespace cratona
