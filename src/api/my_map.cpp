#include "api/my_map.hpp"

#include "api/presets.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "layers/layers.hpp"
#include "layers/sketch_file.hpp"

#include <cmath>

namespace cratona {
namespace {

/// A flat map is taken for a kingdom.
constexpr double flat_map_extent_m = 500e3;
constexpr int flat_map_cells = 1024;
/// A larger file is a height map, and would take long to read twice.
constexpr std::uintmax_t largest_drawing_bytes = 64 << 20;
/// A grey picture with more tones than this is a height map with terraces.
constexpr std::size_t most_greys_of_a_drawing = 4;

bool is_grey(const KeyColour& colour) {
    constexpr std::uint32_t most_tint = 16;
    const auto [least, most] =
        std::minmax({colour.rgb >> 16, colour.rgb >> 8 & 255, colour.rgb & 255});
    return most - least <= most_tint;
}

} // namespace

MapUse map_use_named(std::string_view name) {
    static constexpr std::array<Choice, 3> uses{{{"planet"}, {"part"}, {"flat"}}};
    return static_cast<MapUse>(&find_named(uses, name, "use of a map") - uses.data());
}

MyMap read_my_map(const Job& job, Cache& cache, const std::string& path) {
    const SketchFile file(job, cache, path);
    MyMap map{path};
    try {
        file.require_a_drawing();
    } catch (const Error& error) {
        if (!file.is_a_picture() || !file.colours().has_two_fills()) throw;
        map.doubt = error.what();
    }
    map.scan = file.scan();
    map.key = file.colours().key;
    return map;
}

bool is_a_drawn_map(const Job& job, Cache& cache, const std::string& path) {
    constexpr std::array pictures{".png", ".jpg", ".jpeg", ".bmp", ".ppm", ".tif", ".tiff"};
    std::error_code absent;
    if (std::ranges::count(pictures, extension_of(path)) == 0 ||
        std::filesystem::file_size(path, absent) > largest_drawing_bytes)
        return false;
    try {
        const SketchFile file(job, cache, path);
        return file.is_a_drawing() && (file.colours().key.size() <= most_greys_of_a_drawing ||
                                       !std::ranges::all_of(file.colours().key, is_grey));
    } catch (const Error&) {
        // Reading it as heights tells what is wrong, or may have options that mend it.
        return false;
    }
}

bool is_a_key(const Param& param) {
    return param.record == key_param().record;
}

void guess_key(const Job& job, Cache& cache, Document& document, const std::string& address) {
    const Layer& layer = document.layer(address.substr(0, address.find('.')));
    // A layer's own file comes before those of its mask.
    const std::string path = layer.files().at(0).value;
    if (path.empty()) fail_usage("Choose the picture first: its colours make the key.");
    document.set_value(address, value_of_key(read_my_map(job, cache, path).key));
}

Document world_from(const MyMap& map, MapUse use) {
    const Document earthlike = find_named(presets(), "earthlike", "preset").document();
    Document document;
    document.world_settings = earthlike.world_settings;
    if (use == MapUse::flat) {
        const Size picture = map.scan.size;
        const auto samples = [&](int side) {
            return 1 + std::max(1, side * flat_map_cells / std::max(picture.width, picture.height));
        };
        document.set("world.shape", "flat");
        document.set_value("world.size", Size{samples(picture.width), samples(picture.height)});
        document.set_value("world.extent", flat_map_extent_m);
        document.set_value("world.aspect", rounded(1.0 * picture.width / picture.height, 6));
    }
    Settings& sketch = document.add_layer(layer_type("sketch")).settings;
    sketch.set("key", value_of_key(map.key));
    if (use == MapUse::part) sketch.set("covers", std::string("part"));
    document.set("sketch.file", map.path);
    document.layers.push_back(earthlike.layer("erosion"));
    // Its lakes are the drawn ones.
    document.set("erosion.lakes", "0");
    return document;
}

Document world_from(const MyMap& map, MapUse use, const Document& earlier) {
    Document document = world_from(map, use);
    for (const char* address : {"sketch.key", "sketch.ragged"})
        document.set_value(address, earlier.value(address));
    return document;
}

} // namespace cratona
