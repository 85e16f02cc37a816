#include "export/options.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "cover/materials.hpp"

namespace cratona {
namespace {

using Kind = const FileKind&;
using Request = const ExportRequest&;

bool has_levels(Kind file) {
    return file.format->kind == FormatKind::picture && !file.is_colour();
}

bool has_own_mesh(Kind file) {
    return file.format->is_model() && !file.classic;
}

bool takes_a_graticule(Kind file) {
    const Format& format = *file.format;
    if (!file.is_planet || !file.map->is_for_the_eye) return false;
    if (format.is_model())
        return file.map->is_colour() && !format.is_print && file.holding != Holding::level;
    return format.is_raster() && !format.is_raw && (file.map->is_colour() || has_levels(file));
}

LayoutChoice layout_for_file(Request request, Kind file) {
    const std::vector<LayoutKind> kinds = layouts_of(*file.format);
    LayoutChoice layout{file.is_planet && !file.classic ? kinds.front() : LayoutKind::equirect};
    if (request.layout.empty()) return layout;
    const LayoutChoice named = layout_named(request.layout);
    if (!file.is_planet)
        fail_usage("A layout is for planets, and this is flat land. Add --planet to make it one.");
    return applies(Option::layout, file) && std::ranges::count(kinds, named.kind) > 0 ? named
                                                                                      : layout;
}

/// A planet in natural colours is one too, unless something else is asked of its model.
bool is_a_whole_scene(Request request, const World& world, const Engine* engine) {
    if (engine != nullptr && engine->takes_a_model()) return true;
    return world.is_planet() && world.colouring == Colouring::natural && request.maps.empty() &&
           !request.simplify && !request.graticule &&
           (request.layout.empty() || layout_named(request.layout).kind == LayoutKind::globe);
}

/// One for each material or, for an engine, for each file of the form that it takes. Throws a
/// UsageError if it takes fewer materials.
std::vector<FileKind> weight_files(const Document& document, FileKind file, const Engine* engine) {
    const std::vector<Material> materials = materials_of(document);
    if (engine != nullptr && materials.size() > engine->most_materials) {
        fail_usage("{} takes at most {} materials, and this project has {}{}. Hide or remove some.",
                   engine->label, engine->most_materials, materials.size(),
                   has_standard_materials(document) ? say(" with the standard ones") : "");
    }
    file.holding = engine != nullptr ? engine->weights : Holding::weight;
    const std::size_t in_each = file.holding == Holding::weight         ? 1
                                : file.holding == Holding::four_weights ? 4
                                                                        : materials.size();
    std::vector<FileKind> files;
    for (file.part = 0; file.part * in_each < materials.size(); ++file.part) {
        // Unity's tools take splat maps in the order of their names.
        const int digits = materials.size() > 10 * in_each ? 2 : 1;
        file.part_name = file.holding == Holding::weight ? file_safe_name(materials[file.part].name)
                                                         : fmt::format("{:0{}}", file.part, digits);
        if (file.holding == Holding::control) file.part_name = "control";
        files.push_back(file);
    }
    return files;
}

} // namespace

std::span<const ExportOption> export_options() {
    static const std::vector<ExportOption> table{
        {Option::engine, "--for", "heightmaps and textures",
         [](Request request) { return !request.engine.empty(); },
         [](Kind file) { return !file.format->is_model() || file.holding == Holding::level; }},
        {Option::maps, "--map", "pictures and models",
         [](Request request) { return !request.maps.empty(); },
         [](Kind file) {
             return file.format->is_raster() ||
                    (file.format->is_model() && file.holding != Holding::level);
         }},
        {Option::layout, "--layout",
         "pictures, and for an SVG if it is a projection. A model is a globe or an equirect grid",
         [](Request request) { return !request.layout.empty(); },
         [](Kind file) {
             return file.is_planet && !file.classic && layouts_of(*file.format).size() > 1 &&
                    file.holding != Holding::level;
         },
         [](Kind file, Request request) {
             return file.layout.kind == layout_named(request.layout).kind;
         }},
        {Option::meridian, "--meridian", "a planet's maps, but not its cube or its GeoJSON",
         [](Request request) { return request.meridian.has_value(); },
         [](Kind file) {
             return file.is_planet && file.layout.takes_a_meridian() &&
                    file.format->kind != FormatKind::table &&
                    (file.format->kind != FormatKind::drawing || file.format->lies_over_a_picture);
         }},
        {Option::graticule, "--graticule", "a planet's pictures",
         [](Request request) { return request.graticule.has_value(); }, takes_a_graticule},
        {Option::tiles, "--tiles", "rasters and flat models",
         [](Request request) { return request.tiles.has_value(); },
         [](Kind file) {
             if (file.format->kind == FormatKind::table) return !file.is_planet;
             return file.format->kind != FormatKind::drawing &&
                    file.layout.kind != LayoutKind::globe && file.holding != Holding::level;
         }},
        {Option::depth, "--depth",
         "PNGs and .raw files of a map that has numbers, such as --map height",
         [](Request request) { return request.depth.has_value(); }, has_levels,
         [](Kind file, Request request) { return file.format->has_depth(request.depth.value()); }},
        {Option::range, "--range",
         "heights as integers: --map height in a PNG or a RAW. To give an imported picture its "
         "heights, set "
         "import.low and import.high",
         [](Request request) { return request.range.has_value(); },
         [](Kind file) {
             return file.classic || (has_levels(file) && file.map->name == "height");
         }},
        {Option::classic, "--classic", "VRML and X3D",
         [](Request request) { return request.classic; },
         [](Kind file) { return file.format->kind == FormatKind::scene; }},
        {Option::texture, "--texture", "VRML and X3D",
         [](Request request) { return request.texture; },
         [](Kind file) { return file.format->kind == FormatKind::scene; }},
        {Option::simplify, "--simplify", "models",
         [](Request request) { return request.simplify.has_value(); },
         [](Kind file) {
             return has_own_mesh(file) && !(file.is_planet && file.holding == Holding::level);
         }},
        {Option::exaggerate, "--exaggerate", "models and normal maps",
         [](Request request) { return request.exaggerate.has_value(); },
         [](Kind file) { return has_own_mesh(file) || file.map->takes_exaggeration; }},
        {Option::print_size, "--print-size", "STL",
         [](Request request) { return request.print_size.has_value(); },
         [](Kind file) { return file.format->is_print; }},
    };
    return table;
}

bool applies(Option option, const FileKind& file) {
    return std::ranges::find(export_options(), option, &ExportOption::id)->applies(file);
}

std::vector<LayoutKind> layouts_of(const Format& format) {
    using enum LayoutKind;
    if (format.is_raster()) return {equirect, LayoutKind::cross, faces, projected};
    if (format.kind == FormatKind::mesh) return {globe, equirect};
    if (format.kind == FormatKind::scene) return {equirect, globe};
    return format.lies_over_a_picture ? std::vector{equirect, projected} : std::vector{equirect};
}

std::vector<MapName> maps_for(const ExportRequest& request, const Format& format,
                              const std::optional<MapName>& displayed) {
    if (format.kind == FormatKind::drawing) return {map_named("water")};
    if (format.kind == FormatKind::table) return {map_named("height")};
    std::vector<MapName> maps;
    for (const std::string& name : request.maps) maps.push_back(map_named(name));
    if (!maps.empty()) return maps;
    if (format.kind == FormatKind::mesh || (format.kind == FormatKind::scene && request.texture))
        return {map_named("color")};
    const bool is_a_picture =
        format.kind == FormatKind::picture && !format.is_raw && request.engine.empty();
    return {is_a_picture && displayed ? *displayed : map_named("height")};
}

const Engine* engine_of(const ExportRequest& request) {
    return request.engine.empty() ? nullptr : &find_named(engines(), request.engine, "engine");
}

std::vector<FileKind> kinds_of_files(const Document& document, const ExportRequest& request,
                                     const Format& format) {
    const World world = document.world();
    const Engine* engine = engine_of(request);
    std::vector<FileKind> kinds;
    for (const MapName& map : maps_for(request, format, displayed_map(world))) {
        FileKind file{&format, map_named(document, map.name()), world.is_planet()};
        if (format.kind == FormatKind::table) file.holding = Holding::objects;
        if (format.holds_its_texture && is_a_whole_scene(request, world, engine)) {
            file.holding = Holding::level;
            file.map = map_named("albedo");
        }
        file.classic = request.classic && applies(Option::classic, file);
        file.layout = layout_for_file(request, file);
        if (applies(Option::meridian, file)) file.layout.meridian = request.meridian.value_or(0);
        if (applies(Option::graticule, file)) file.layout.graticule = request.graticule.value_or(0);
        if (file.map->name == "weights" && format.is_raster()) {
            std::ranges::move(weight_files(document, file, engine), std::back_inserter(kinds));
        } else {
            kinds.push_back(file);
        }
    }
    return kinds;
}

} // namespace cratona
