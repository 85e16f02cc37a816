#include "api/source.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/project_file.hpp"
#include "layers/import_reading.hpp"
#include "layers/layers.hpp"
#include "layers/planet_picture.hpp"

namespace cratona {
namespace {

namespace fs = std::filesystem;

/// A world that has exactly the file's samples, spacing and heights.
Source source_for_file(const Job& job, Cache& cache, const std::string& path, bool as_planet,
                       const ParamTexts& reading) {
    Document document;
    const Layer& import = document.add_layer(layer_type("import"));
    document.set("import.file", path);
    for (const auto& [name, value] : reading) document.set(import.address(name), value);
    const auto read = load_import(job, cache, import.settings);
    const HeightFile& file = *read;

    if (as_planet) {
        require_planet_picture(file, path);
        document.set("world.shape", "planet");
    }
    document.world_settings.set("rainfall", "monsoons");
    fit_world(document, file);
    if (file.has_sea()) document.set("world.sea", "true");
    return {std::move(document), read};
}

Source open_as_it_is(const Job& job, Cache& cache, const std::string& name, bool as_planet,
                     const ParamTexts& reading) {
    std::vector<std::string_view> preset_names;
    for (const Preset& preset : presets()) {
        if (same_name(preset.name, name)) return {.document = preset.document(), .preset = &preset};
        preset_names.push_back(preset.name);
    }
    const fs::path path(name);
    std::error_code error;
    if (!path.has_extension() && !path.has_parent_path() && !fs::exists(path, error)) {
        fail_usage("\"{}\" is neither a preset nor a file. The presets are: {}.", name,
                   joined(preset_names));
    }
    if (extension_of(path) == project_extension) {
        Source source{read_project(path, layer_types())};
        source.followed = follow_source(job, cache, source.document);
        return source;
    }
    return source_for_file(job, cache, name, as_planet, reading);
}

} // namespace

bool names_a_recipe(const std::string& name) {
    const auto has_it = [&](const Preset& preset) { return same_name(preset.name, name); };
    return std::ranges::any_of(presets(), has_it) || extension_of(name) == project_extension;
}

Source open_source(const Job& job, Cache& cache, const std::string& name, bool as_planet,
                   const ParamTexts& reading) {
    Source source = open_as_it_is(job, cache, name, as_planet, reading);
    if (as_planet) source.document.set("world.shape", "planet");
    return source;
}

} // namespace cratona
