#include "layers/import_layer.hpp"

#include "base/hash.hpp"
#include "document/layer_type.hpp"
#include "layers/height_params.hpp"

namespace cratona {
namespace {

Terrain render_import(const LayerContext& context) {
    const Settings& settings = context.settings;
    const std::string& path = settings.text("file");
    if (path.empty()) fail_usage("The import layer has no file. Choose one with import.file.");
    const auto file = load_height_file(context.job.part(0, 0.5), context.cache, path);
    const auto onto_grid = [&](const Job& job, const Field& picture) {
        return context.grid.is_planet()
                   ? resample_planet(job, picture, require_planet_picture(*file, path),
                                     context.grid)
                   : resample_plane(job, picture, context.grid);
    };

    const Range own = file->full_scale.value_or(file->heights->range());
    const Range wanted = height_range(settings, own);
    Field heights = onto_grid(context.job.part(0.5, 0.9), *file->heights);
    stretch(context.job.part(0.9, 1), heights, own,
            settings.toggle("black_is_highest") ? Range{wanted.high, wanted.low} : wanted);

    if (context.grid.wrap) blend_into_tile(heights);
    Terrain terrain{.heights = share(std::move(heights))};
    if (file->full_scale) terrain.full_scale = wanted;
    if (file->voids) {
        Field voids = onto_grid(context.job.silent(), *file->voids);
        transform(context.job.silent(), voids,
                  [](float part) { return part > 0.5F ? 1.0F : 0.0F; });
        terrain.channels.emplace(voids_channel, share(std::move(voids)));
    }
    return terrain;
}

} // namespace

std::shared_ptr<const HeightFile> load_height_file(const Job& job, Cache& cache,
                                                   const std::string& path) {
    return cache.obtain<HeightFile>(hash_of("height file", file_key(path)),
                                    [&] { return read_height_file(job, path, largest_flat_size); });
}

PlanetPicture require_planet_picture(const HeightFile& file, const std::string& path) {
    if (const auto kind = planet_picture_of(file.size())) return *kind;
    fail("\"{}\" is {}x{}. A planet needs a 2:1 map or a 4:3 cross.", path, file.size().width,
         file.size().height);
}

LayerType import_layer() {
    return {
        .name = "import",
        .label = "Import",
        .help = "Heights from a picture or an elevation file, stretched over the world.",
        .schema =
            {
                {.name = "file",
                 .label = "File",
                 .help = "A picture or an elevation file. For a planet, a 2:1 map or a 4:3 cross.",
                 .kind = ParamKind::file,
                 .initial = ""},
                {.name = "black_is_highest",
                 .label = "Black is highest",
                 .help = "Reads dark as high and light as low.",
                 .kind = ParamKind::toggle,
                 .initial = false},
                low_param(Automatic(),
                          "The height of a picture's black, or of a DEM's lowest sample. When "
                          "automatic, what the file says, or else 0 m."),
                high_param(Automatic(),
                           "The height of a picture's white, or of a DEM's highest sample. When "
                           "automatic, what the file says, or else 255 m."),
            },
        .render = render_import,
    };
}

} // namespace cratona
