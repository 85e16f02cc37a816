#include "base/error.hpp"
#include "formats/format.hpp"
#include "formats/gdal_scope.hpp"

#include <nlohmann/json.hpp>
#include <ogr_spatialref.h>

namespace cratona {
namespace {

using Json = nlohmann::ordered_json;

/// From pixels to longitude and latitude, as RFC 7946 asks. Land with no place stays in metres.
class MapPlaces {
public:
    explicit MapPlaces(const Georeference& place) : transform_(place.transform) {
        OGRSpatialReference own;
        own.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        if (place.system.empty()) return;
        own.SetFromUserInput(place.system.c_str(),
                             OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get());
        in_degrees_ = own.IsGeographic() != 0 || own.IsProjected() != 0;
        if (own.IsProjected() == 0) return;
        OGRSpatialReference degrees;
        degrees.CopyGeogCSFrom(&own);
        degrees.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        to_degrees_.reset(OGRCreateCoordinateTransformation(&own, &degrees));
    }

    [[nodiscard]] bool in_degrees() const { return in_degrees_; }

    [[nodiscard]] DrawnLine operator()(DrawnLine line) const {
        const auto& t = transform_;
        const double steps = in_degrees_ ? 1e7 : 1e3;
        for (auto& [x, y] : line) {
            std::tie(x, y) = std::pair(t[0] + x * t[1] + y * t[2], t[3] + x * t[4] + y * t[5]);
            if (to_degrees_) to_degrees_->Transform(1, &x, &y);
            x = std::round(x * steps) / steps;
            y = std::round(y * steps) / steps;
        }
        return line;
    }

private:
    std::array<double, 6> transform_;
    bool in_degrees_ = false;
    std::unique_ptr<OGRCoordinateTransformation> to_degrees_;
};

bool runs_anticlockwise(const DrawnLine& ring) {
    double area = 0;
    for (std::size_t i = 1; i < ring.size(); ++i)
        area += (ring[i - 1][0] - ring[i][0]) * (ring[i - 1][1] + ring[i][1]);
    return area > 0;
}

} // namespace

void write_geojson(const Job& job, const Content& content, StagedFile& file) {
    const Drawing& drawing = content.drawing.value();
    const GdalScope gdal;
    const MapPlaces places(content.raster.scale.georeference);
    file.write(R"({"type":"FeatureCollection",)");
    // Without this, GIS programs would take metres for degrees.
    if (!places.in_degrees())
        file.write(
            fmt::format(R"("crs":{},)",
                        Json{{"type", "name"}, {"properties", {{"name", local_system}}}}.dump()));
    file.write(R"("features":[)");
    std::string_view separator = "\n";
    const auto add = [&](const Json& properties, std::string_view type, const Json& coordinates) {
        const Json feature{{"type", "Feature"},
                           {"properties", properties},
                           {"geometry", {{"type", type}, {"coordinates", coordinates}}}};
        file.write(std::string(std::exchange(separator, ",\n")) + feature.dump());
    };

    for (const DrawnRiver& river : drawing.rivers) {
        const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
        add({{"kind", "river"},
             {"discharge_m3s", rounded(river.discharge)},
             {"width_m", rounded(river.true_width)}},
            "LineString", places(river.course));
    }
    for (DrawnShape& lake : shapes_above(job, drawing.lakes, 0.5, drawing.least_lake)) {
        for (DrawnLine& ring : lake) {
            ring = places(ring);
            if (runs_anticlockwise(ring) != (&ring == &lake.front())) std::ranges::reverse(ring);
        }
        add({{"kind", "lake"}}, "Polygon", lake);
    }
    if (drawing.sea_level) {
        const auto land = shapes_above(job, content.raster, *drawing.sea_level);
        for (const DrawnLine& coast : inner_outlines(land, content.raster.size))
            add({{"kind", "coast"}}, "LineString", places(coast));
    }
    file.write("\n]}\n");
}

} // namespace cratona
