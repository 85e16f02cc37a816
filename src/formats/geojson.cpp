// GeoJSON by RFC 7946, through OGR's driver.
#include "base/error.hpp"
#include "formats/format.hpp"
#include "formats/gdal_scope.hpp"
#include "formats/geojson_features.hpp"
#include "formats/map_places.hpp"

#include <nlohmann/json.hpp>
#include <ogrsf_frmts.h>

namespace cratona {
namespace {

double to_the_millimetre(double height) {
    return std::round(height * 1e3) / 1e3;
}

template <class Curve>
Curve curve_of(const DrawnLine& line) {
    Curve curve;
    for (const auto& [x, y, height] : line) curve.addPoint(x, y, to_the_millimetre(height));
    return curve;
}

using Geometry = std::unique_ptr<OGRGeometry>;

Geometry polygon_of(const DrawnShape& rings, double shift = 0) {
    auto polygon = std::make_unique<OGRPolygon>();
    for (DrawnLine ring : rings) {
        for (DrawnPoint& point : ring) point[0] += shift;
        auto curve = curve_of<OGRLinearRing>(ring);
        polygon->addRing(&curve);
    }
    return polygon;
}

/// The first and the last turn round the globe that a ring reaches into.
std::pair<int, int> turns_of(const DrawnLine& ring) {
    const auto [west, east] = std::ranges::minmax(ring);
    const auto first = static_cast<int>(std::floor((west[0] + 180) / 360));
    return {first, std::max(first, static_cast<int>(std::ceil((east[0] - 180) / 360)))};
}

/// The parts of a lake on either side of the date line, each within 180 degrees of 0.
Geometry cut_at_date_line(const DrawnShape& lake, double level) {
    if (const auto [first, last] = turns_of(lake.front()); first == last)
        return polygon_of(lake, -360.0 * first);
    const Geometry world = polygon_of({{{-180, -90, level},
                                        {180, -90, level},
                                        {180, 90, level},
                                        {-180, 90, level},
                                        {-180, -90, level}}});
    Geometry water = std::make_unique<OGRMultiPolygon>();
    for (const DrawnLine& ring : lake) {
        const auto [first, last] = turns_of(ring);
        for (int turn = first; turn <= last; ++turn) {
            // A buffer of nothing drops the lines that a cut may leave along the edge.
            Geometry part(polygon_of({ring}, -360.0 * turn)->MakeValid());
            if (part) part.reset(part->Intersection(world.get()));
            if (part) part.reset(part->Buffer(0));
            if (part)
                water.reset(&ring == &lake.front() ? water->Union(part.get())
                                                   : water->Difference(part.get()));
            if (!part || !water) fail("GDAL cannot cut a lake at the date line.");
        }
    }
    return water;
}

class FeatureFile {
public:
    FeatureFile(const std::string& path, const Georeference& place) : places_(place) {
        dataset_.reset(GetGDALDriverManager()->GetDriverByName("GeoJSON")->Create(
            path.c_str(), 0, 0, 0, GDT_Unknown, nullptr));
        // The driver's RFC7946 option would move another planet, or bare metres, onto the Earth.
        CPLStringList options;
        options.SetNameValue("COORDINATE_PRECISION", places_.in_degrees() ? "7" : "3");
        options.SetNameValue("SIGNIFICANT_FIGURES", "6");
        if (dataset_) layer_ = dataset_->CreateLayer("water", nullptr, wkbUnknown, options.List());
        if (layer_ == nullptr) fail("GDAL cannot write GeoJSON.");
        for (const auto& [name, type] :
             {std::pair("kind", OFTString), {"discharge_m3s", OFTReal}, {"width_m", OFTReal}}) {
            OGRFieldDefn field(name, type);
            std::ignore = layer_->CreateField(&field);
        }
    }

    [[nodiscard]] bool in_degrees() const { return places_.in_degrees(); }

    void add_line(const char* kind, const DrawnLine& line, const DrawnRiver* river = nullptr) {
        for (const DrawnLine& part : places_.lines_of(line))
            add(kind, curve_of<OGRLineString>(part), river);
    }

    void add_lake(DrawnShape lake, double level) {
        lake = places_.shape_of(std::move(lake));
        Geometry geometry = in_degrees() ? cut_at_date_line(lake, level) : polygon_of(lake);
        if (geometry->IsEmpty() != 0) return;
        geometry.reset(OGRGeometryFactory::forceToMultiPolygon(geometry.release()));
        for (OGRPolygon* polygon : *geometry->toMultiPolygon()) {
            for (OGRLinearRing* ring : *polygon) {
                for (int i = 0; i < ring->getNumPoints(); ++i)
                    ring->setZ(i, to_the_millimetre(level));
                if ((ring->isClockwise() != 0) == (ring == polygon->getExteriorRing()))
                    ring->reversePoints();
            }
            add("lake", *polygon, nullptr);
        }
    }

private:
    void add(const char* kind, const OGRGeometry& geometry, const DrawnRiver* river) {
        OGRFeature feature(layer_->GetLayerDefn());
        feature.SetField("kind", kind);
        if (river != nullptr) {
            feature.SetField("discharge_m3s", river->discharge);
            feature.SetField("width_m", river->true_width);
        }
        feature.SetGeometry(&geometry);
        if (layer_->CreateFeature(&feature) != OGRERR_NONE) fail("GDAL cannot write GeoJSON.");
    }

    MapPlaces places_;
    GDALDatasetUniquePtr dataset_;
    OGRLayer* layer_ = nullptr;
};

void write_geojson(const Job& job, const Content& content, StagedFile& file) {
    const Drawing& drawing = content.drawing.value();
    const GdalScope gdal;
    const MemoryFolder memory;
    const std::string path = memory.path_of("features.geojson");
    auto features = std::make_unique<FeatureFile>(path, content.raster.scale.georeference);
    for (const DrawnRiver& river : drawing.rivers)
        features->add_line("river", river.course, &river);
    for (const DrawnShape& lake : lakes_of(job, drawing))
        features->add_lake(lake, level_of_lake(drawing, lake.front()));
    if (drawing.sea_level) {
        const auto land = shapes_above(job, content.raster, *drawing.sea_level);
        for (const DrawnLine& coast : inner_outlines(job, land, content.raster))
            features->add_line("coast", coast);
    }
    const bool in_degrees = features->in_degrees();
    features.reset();

    vsi_l_offset length = 0;
    const auto* bytes = VSIGetMemFileBuffer(path.c_str(), &length, FALSE);
    const std::string_view text(reinterpret_cast<const char*>(bytes), length);
    file.write("{");
    // Without this, GIS programs would take metres for degrees. OGR writes only EPSG's systems.
    if (!in_degrees) {
        const nlohmann::ordered_json system{{"type", "name"},
                                            {"properties", {{"name", local_system}}}};
        file.write(fmt::format("\n\"crs\": {},", system.dump()));
    }
    const std::size_t list = text.find("[\n") + 2;
    // Each GDAL has a head of its own, and the marks need one.
    file.write("\n\"type\": \"FeatureCollection\",\n\"name\": \"water\",\n\"features\": [\n");
    const std::string drawn = geojson_features(job, drawing, content.raster.scale);
    file.write(drawn);
    if (!drawn.empty() && text.substr(list).starts_with('{')) file.write(",\n");
    file.write(text.substr(list));
}

} // namespace

Format geojson_format() {
    return {.name = "geojson",
            .label = "GeoJSON of waters and shapes",
            .extensions = {".geojson"},
            .kind = FormatKind::drawing,
            .write = write_geojson,
            .marks = {"\"name\": \"water\",\n\"features\": [\n{ \"type\": \"Feature\", "
                      "\"properties\": { \"kind\"",
                      "\"name\": \"water\",\n\"features\": "
                      "[\n{\"type\":\"Feature\",\"properties\":{\"kind\"",
                      "\"features\":[\n{\"type\":\"Feature\",\"properties\":{\"kind\""},
            .is_for_pictures = true};
}

} // namespace cratona
