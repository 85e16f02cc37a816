// GeoJSON by RFC 7946, and the `crs` member of its first version, which GIS programs still write.
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reading/shape_file.hpp"

#include <nlohmann/json.hpp>

namespace cratona {
namespace {

using Json = nlohmann::json;

constexpr int deepest_collection = 16;

/// In any letter case, since a shapefile's columns come in capitals. Null if there is none.
const Json& member_of(const Json& object, std::string_view name) {
    static const Json none;
    if (!object.is_object()) return none;
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (same_name(member.key(), name)) return member.value();
    }
    return none;
}

/// Empty unless it is a text, a number or a truth value.
std::string typed_text(const Json& value) {
    if (value.is_string()) return std::string(trimmed(value.get_ref<const std::string&>()));
    return value.is_number() || value.is_boolean() ? value.dump() : "";
}

std::string type_of_json(const Json& object) {
    return lower_case(typed_text(member_of(object, "type")));
}

const Json& list_in(const Json& value, const FileShape& shape) {
    if (!value.is_array())
        fail("the coordinates of {} are not as its type needs them", shape.title);
    return value;
}

/// A height that is left out is NaN.
DrawnPoint position_in(const Json& position, const FileShape& shape) {
    if (list_in(position, shape).size() < 2 || !position[0].is_number() || !position[1].is_number())
        fail("{} has a position that is not two or three numbers", shape.title);
    return {position[0].get<double>(), position[1].get<double>(),
            position.size() > 2 && position[2].is_number() ? position[2].get<double>() : NAN};
}

void read_part(std::string_view type, const Json& coordinates, FileShape& shape) {
    if (list_in(coordinates, shape).empty()) return;
    if (type == "point") return shape.add_line({position_in(coordinates, shape)}, false);
    const bool is_area = type == "polygon";
    if (is_area) shape.holes += coordinates.size() - 1;
    DrawnLine line;
    for (const Json& position : list_in(is_area ? coordinates[0] : coordinates, shape))
        line.push_back(position_in(position, shape));
    shape.add_line(std::move(line), is_area);
}

void read_geometry(const Json& geometry, FileShape& shape, int depth) {
    if (geometry.is_null()) return;
    const std::string type = type_of_json(geometry);
    if (type == "geometrycollection") {
        if (depth == deepest_collection)
            fail("{} has collections more than {} deep", shape.title, deepest_collection);
        for (const Json& part : list_in(member_of(geometry, "geometries"), shape))
            read_geometry(part, shape, depth + 1);
        return;
    }
    constexpr std::string_view multi = "multi";
    const std::string single = type.starts_with(multi) ? type.substr(multi.size()) : type;
    if (single != "point" && single != "linestring" && single != "polygon")
        fail("the type of {} is \"{}\", which is no geometry of GeoJSON", shape.title,
             typed_text(member_of(geometry, "type")));
    const Json& coordinates = list_in(member_of(geometry, "coordinates"), shape);
    if (single == type) return read_part(single, coordinates, shape);
    for (const Json& part : coordinates) read_part(single, part, shape);
}

FileShape shape_of_feature(const Json& feature, std::size_t number) {
    const Json& properties = member_of(feature, "properties");
    FileShape shape{.id = typed_text(member_of(properties, "id")),
                    .name = typed_text(member_of(properties, "name")),
                    .labels = {typed_text(member_of(properties, "kind"))}};
    // A number in the feature's own `id` only counts the rows of a table.
    if (const Json& id = member_of(feature, "id"); shape.id.empty() && id.is_string())
        shape.id = typed_text(id);
    const std::string& called = shape.name.empty() ? shape.id : shape.name;
    shape.title =
        called.empty() ? say("feature {}", number) : say("feature {} (\"{}\")", number, called);
    for (auto member = properties.begin(); properties.is_object() && member != properties.end();
         ++member) {
        if (std::string value = typed_text(member.value()); !value.empty())
            shape.properties.emplace_back(member.key(), std::move(value));
    }
    const bool is_bare =
        feature.contains("coordinates") || feature.contains("geometries") || !feature.is_object();
    read_geometry(is_bare ? feature : member_of(feature, "geometry"), shape, 0);
    return shape;
}

/// Only a code is passed on, since a PROJ string or WKT could name files and addresses.
std::string system_named(const Json& crs) {
    if (crs.is_null()) return {};
    const Json& properties = member_of(crs, "properties");
    std::string name = type_of_json(crs) == "epsg"
                           ? "EPSG:" + typed_text(member_of(properties, "code"))
                           : typed_text(member_of(properties, "name"));
    if (name.starts_with("LOCAL_CS") || name.starts_with("ENGCRS")) return local_system;
    if (name.empty() || name.find_first_of("+=[{") != std::string::npos)
        fail("its crs must be named by a code, such as EPSG:32633");
    return name;
}

/// An export is known by what a GIS program keeps of it: its column of discharges, or else its name
/// with a kind and heights throughout.
bool is_an_export(const Json& root, const std::vector<FileShape>& shapes) {
    const auto has_discharge = [](const FileShape& shape) {
        return std::ranges::any_of(shape.properties, [](const auto& property) {
            return property.first == "discharge_m3s";
        });
    };
    const auto is_as_written = [](const FileShape& shape) {
        return !shape.labels.front().empty() && !std::isnan(shape.lines.front().points.front()[2]);
    };
    return std::ranges::any_of(shapes, has_discharge) ||
           (typed_text(member_of(root, "name")) == "water" &&
            std::ranges::all_of(shapes, is_as_written));
}

/// Those that have an id, each with all the parts that the edges of the map cut it into.
std::vector<FileShape> drawn_among(std::vector<FileShape> shapes) {
    std::vector<FileShape> drawn;
    for (FileShape& shape : shapes) {
        if (shape.id.empty()) continue;
        if (!drawn.empty() && drawn.back().id == shape.id && drawn.back().labels == shape.labels) {
            std::ranges::move(shape.lines, std::back_inserter(drawn.back().lines));
            drawn.back().holes += shape.holes;
        } else {
            drawn.emplace_back(std::move(shape)).is_final = true;
        }
    }
    return drawn;
}

Json parsed_json(std::string_view text) {
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        // The message starts with the library's own number for it, and may end in raw bytes.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        fail("it is not JSON in UTF-8 ({})", cause.substr(cause.find(' ') + 1));
    }
}

} // namespace

ShapeFile shapes_in_geojson(const Job& job, std::string_view text) {
    const Json root = parsed_json(text);
    ShapeFile file{.system = system_named(member_of(root, "crs"))};
    if (const Json& features = member_of(root, "features"); features.is_array()) {
        for (const Json& feature : features) {
            job.throw_if_cancelled();
            file.shapes.push_back(shape_of_feature(feature, file.shapes.size() + 1));
        }
    } else if (type_of_json(root) == "feature" || root.contains("coordinates") ||
               root.contains("geometries")) {
        file.shapes.push_back(shape_of_feature(root, 1));
    } else {
        fail("it is JSON, but has no features and no geometry of GeoJSON");
    }
    std::erase_if(file.shapes, [](const FileShape& shape) { return shape.lines.empty(); });
    file.is_own = is_an_export(root, file.shapes);
    if (file.is_own) file.shapes = drawn_among(std::move(file.shapes));
    return file;
}

} // namespace cratona
