// These do not go through OGR's driver, which would write an id such as [1] as a list.
#include "formats/geojson_features.hpp"

#include "formats/map_cuts.hpp"
#include "formats/map_places.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace cratona {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr double steps_per_metre = 1e3;
constexpr double steps_per_degree = 1e7;
constexpr Repetition round_the_globe{{-180, 0}, {360, 0}};

void round_off(DrawnLine& line, const MapPlaces& places) {
    const double steps = places.in_degrees() ? steps_per_degree : steps_per_metre;
    for (auto& [x, y, height] : line) {
        // Adding 0 takes the sign from a zero.
        x = std::round(x * steps) / steps + 0.0;
        y = std::round(y * steps) / steps + 0.0;
        height = std::round(height * steps_per_metre) / steps_per_metre + 0.0;
    }
}

/// The geometries of one feature, which are all of one type.
struct GeometryParts {
    std::string type;
    OrderedJson coordinates = OrderedJson::array();
};

GeometryParts polygons_of(const DrawnLine& ring, const Repetition& tiling,
                          const MapPlaces& places) {
    std::vector<DrawnShape> areas;
    if (tiling.period[0] == 0) {
        areas = {places.area_of(ring)};
    } else {
        for (DrawnShape& part : polygons_within({ring}, tiling))
            areas.push_back(places.shape_of(std::move(part)));
    }
    // Rounding can make a sliver cross itself, so what has been cut is mended once more.
    for (const Repetition& repetition :
         {places.in_degrees() ? round_the_globe : Repetition(), Repetition()}) {
        std::vector<DrawnShape> valid;
        for (const DrawnShape& area : areas)
            std::ranges::copy(polygons_within(area, repetition), std::back_inserter(valid));
        for (DrawnShape& area : valid) {
            for (DrawnLine& line : area) round_off(line, places);
        }
        areas = std::move(valid);
    }
    return {"Polygon", OrderedJson(areas)};
}

GeometryParts geometry_of(const DrawnFeature& feature, const Repetition& tiling,
                          const MapPlaces& places) {
    if (!feature.ring.empty()) {
        // An outline that encloses nothing is still a line.
        GeometryParts area = polygons_of(feature.ring, tiling, places);
        if (!area.coordinates.empty()) return area;
    }
    if (DrawnLine point = feature.lines.front(); point.size() == 1) {
        places.place(point, std::nullopt);
        round_off(point, places);
        return {"Point", OrderedJson(point)};
    }
    GeometryParts lines{"LineString"};
    for (const DrawnLine& line : feature.lines) {
        for (DrawnLine& part : places.lines_of(line)) {
            round_off(part, places);
            lines.coordinates.push_back(part);
        }
    }
    return lines;
}

std::string feature_text(const DrawnFeature& feature, const std::string& type,
                         const OrderedJson& coordinates) {
    OrderedJson properties{{"kind", feature.kind}, {"id", feature.id}};
    for (const auto& property : feature.properties)
        std::visit([&](const auto& value) { properties[std::string(property.first)] = value; },
                   property.second);
    const OrderedJson whole{{"type", "Feature"},
                            {"properties", properties},
                            {"geometry", {{"type", type}, {"coordinates", coordinates}}}};
    return whole.dump();
}

} // namespace

std::string geojson_features(const Job& job, const Drawing& drawing, const RasterScale& scale) {
    if (drawing.features.empty()) return {};
    const MapPlaces places(scale.georeference);
    const bool is_bounded = !scale.planet_radius && drawing.tiling.period[0] == 0;
    std::vector<std::string> texts;
    for (const DrawnFeature& feature : drawing.features) {
        job.throw_if_cancelled();
        const auto [type, coordinates] = geometry_of(feature, drawing.tiling, places);
        if (is_bounded && coordinates.size() > 1) {
            texts.push_back(feature_text(feature, "Multi" + type, coordinates));
            continue;
        }
        for (const OrderedJson& part : coordinates)
            texts.push_back(feature_text(feature, type, part));
    }
    return fmt::format("{}", fmt::join(texts, ",\n"));
}

} // namespace cratona
