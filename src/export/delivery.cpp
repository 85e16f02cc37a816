#include "export/delivery.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "cover/materials.hpp"
#include "cover/object_kinds.hpp"

#include <bit>

namespace cratona {
namespace {

class Packer {
public:
    Packer(const Document& document, const ExportRequest& request)
        : document_(document), request_(request) {}

    /// As if the user had asked for that map in a file of that name.
    DeliveredSet& add(const std::string& pattern, std::string_view map) {
        ExportRequest request = request_;
        request.maps = {std::string(map)};
        maps_.push_back(map_named(map));
        return sets_.emplace_back(
            DeliveredSet{pattern, kinds_of_files(document_, request, *format_for(pattern))});
    }

    void add_instead(const std::string& pattern, std::string_view map, Holding holding,
                     bool is_tiled) {
        DeliveredSet& set = add(pattern, map);
        set.kinds.front().holding = holding;
        set.is_tiled = is_tiled;
    }

    [[nodiscard]] std::string map_pattern() const {
        const bool has_faces =
            !request_.layout.empty() && layout_named(request_.layout).kind == LayoutKind::faces;
        return has_faces ? "{map}_{face}.png" : "{map}.png";
    }

    void add_textures() {
        add_instead("texture_{material}.png", "albedo", Holding::texture, false);
        FileKind file = sets_.back().kinds.front();
        sets_.back().kinds.clear();
        for (const Material& material : materials_of(document_)) {
            file.part_name = file_safe_name(material.name);
            sets_.back().kinds.push_back(file);
            ++file.part;
        }
    }

    std::vector<DeliveredSet> with_the_named_maps() {
        for (const std::string& map : request_.maps) {
            if (std::ranges::count(maps_, map_named(map)) == 0) add(map_pattern(), map);
        }
        return std::move(sets_);
    }

private:
    const Document& document_;
    const ExportRequest& request_;
    std::vector<DeliveredSet> sets_;
    std::vector<MapName> maps_;
};

std::string material_lines(const Document& document, const Engine& engine) {
    std::string text;
    std::size_t index = 0;
    for (const Material& material : materials_of(document)) {
        const std::string splat =
            engine.weights == Holding::four_weights
                ? say("; splat map {}, channel {}", index / 4, "RGBA"[index % 4])
                : "";
        text +=
            say("{} {}: its texture repeats after {:g} m; roughness {:g}{}\n", index,
                file_safe_name(material.name), material.texture_size, material.roughness, splat);
        ++index;
    }
    return text;
}

std::string object_lines(const Document& document) {
    std::vector<ObjectKind> kinds = object_kinds_of(document);
    std::string text;
    for (std::size_t index = 0; index < kinds.size(); ++index)
        text += say("{} {}: {:g} m high at a scale of 1\n", index,
                    file_safe_name(kinds[index].name), kinds[index].height);
    return text.empty() ? say("There are none.\n") : text;
}

} // namespace

std::vector<std::string> texture_set_of(const World& world) {
    std::vector<std::string> maps{"albedo", "normal", "roughness"};
    if (world.is_planet()) maps.insert(maps.end(), {"ice", "surface", "clouds"});
    return maps;
}

std::vector<DeliveredSet> delivered_sets(const Document& document, const ExportRequest& request) {
    const Engine& engine = *engine_of(request);
    const bool is_planet = document.world().is_planet();
    if (is_planet && !engine.takes_a_model())
        fail_usage(
            "{}'s terrains are flat. Cut a region from this planet, or name a file for its maps.",
            engine.label);
    Packer packer(document, request);
    if (engine.takes_a_model()) {
        packer.add(is_planet ? "planet.glb" : "level.glb", "albedo");
        for (const std::string& map : texture_set_of(document.world()))
            packer.add(packer.map_pattern(), map);
    } else {
        packer.add(fmt::format("height.{}", engine.formats.front()), "height");
        packer.add(engine.weights == Holding::control        ? "control.exr"
                   : engine.weights == Holding::four_weights ? "splat_{material}.png"
                                                             : "weight_{material}.png",
                   "weights");
        if (engine.weights == Holding::control)
            packer.add_instead("color.png", "albedo", Holding::tint, true);
        packer.add("albedo.png", "albedo");
        packer.add_textures();
    }
    if (!is_planet) {
        packer.add_instead("objects.csv", "height", Holding::objects, false);
        packer.add_instead("water.csv", "height", Holding::waters, false);
        packer.add_instead("roads.csv", "height", Holding::roads, false);
    }
    std::vector<DeliveredSet> sets = packer.with_the_named_maps();
    // The colour map would take the name of Terrain3D's.
    for (DeliveredSet& set : sets) {
        if (engine.weights == Holding::control && set.kinds.front().map->name == "color")
            set.pattern = "picture.png";
    }
    return sets;
}

std::string delivery_page(const Document& document, const Engine& engine, const Grid& grid) {
    if (grid.is_planet()) return std::string(engine_resource("blender-planet.txt"));
    const auto centimetres = [](double length) { return fmt::format("{:.8g}", -50 * length); };
    std::string page = replaced(engine.steps, "{corner}",
                                centimetres(grid.length_x()) + ", " + centimetres(grid.length_y()));
    page = replaced(page, "{materials}", material_lines(document, engine));
    return replaced(page, "{objects}", object_lines(document))
        .append(engine_resource("tables.txt"));
}

Size splat_size(Size samples, Size tiles) {
    constexpr unsigned smallest = 16;
    constexpr unsigned largest = 4096;
    const int longer =
        std::max((samples.width - 1) / tiles.width, (samples.height - 1) / tiles.height);
    const auto side = static_cast<int>(
        std::clamp(std::bit_ceil(static_cast<unsigned>(longer)), smallest, largest));
    return {(side - 1) * tiles.width + 1, (side - 1) * tiles.height + 1};
}

} // namespace cratona
