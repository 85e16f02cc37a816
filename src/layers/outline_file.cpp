#include "layers/outline_file.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"
#include "layers/import_reading.hpp"
#include "layers/planet_picture.hpp"
#include "layers/sketch_file.hpp"
#include "sim/sketch/sketched_land.hpp"

namespace cratona {
namespace {

/// These are shares of a picture. With more colour than this, it is no drawing in black and white.
constexpr double least_coloured_share = 0.02;
/// Where colours and brightness draw the same coast but for this much, there is nothing to settle.
constexpr double most_disputed_share = 0.02;

float shore_in(const HeightFile& file) {
    const Range range = file.heights->range();
    return file.has_sea() || range.high <= 0 || range.span() == 0
               ? 0
               : static_cast<float>((range.low + range.high) / 2);
}

double disputed_share(const HeightFile& file, const PaintedMap& map) {
    const float shore = shore_in(file);
    double count = 0;
    for (int y = 0; y < map.size.height; ++y) {
        for (int x = 0; x < map.size.width; ++x) {
            const float sample = file.heights->at(0, x * file.size().width / map.size.width,
                                                  y * file.size().height / map.size.height);
            count += (sample > shore) == (map.at(x, y) == Painted::sea) ? 1 : 0;
        }
    }
    return count / static_cast<double>(map.size.area());
}

bool is_read_as_a_drawing(const Settings& settings, const SketchFile& sketch,
                          const HeightFile& file) {
    const auto kind = planet_picture_in(file);
    const bool is_coloured = file.coloured_share >= least_coloured_share;
    if (!key_in(settings).empty()) return true;
    if (!sketch.is_a_picture() || (kind == PlanetPicture::cross && !is_coloured)) return false;
    if (!sketch.is_a_drawing())
        return !kind ||
               (settings.toggle("tidy") && (is_coloured || !sketch.colours().has_two_fills()));
    return !kind || settings.toggle("tidy") ||
           (is_coloured &&
            disputed_share(file, sketch.read_by({})->scan.map) > most_disputed_share);
}

} // namespace

std::vector<std::string> outline_from_file(const LayerContext& context, TectonicRecipe& recipe) {
    const Job job = context.job.silent();
    const std::string& path = context.settings.text("sketch");
    if (path.empty()) fail_usage("The sketch has no file. Choose one with {}.sketch.", context.id);
    const auto file =
        load_height_file(job, context.stages, path, {.encoding = Encoding::brightness});
    const SketchFile sketch(job, context.stages, path);
    if (is_read_as_a_drawing(context.settings, sketch, *file)) {
        const auto reading = sketch.read_by(key_in(context.settings));
        recipe.sketch_key = reading->key;
        recipe.sketch = [=](const Grid& grid) {
            const SketchFrame frame(grid, sketch.scan().size);
            return sketched_coast(job, *sketch.paper_of(*reading, frame), frame, grid);
        };
        return reading->notes;
    }

    const PlanetPicture kind = require_planet_picture(*file, path);
    recipe.sketch_key = file_key(path);
    recipe.sketch = [=, shore = shore_in(*file)](const Grid& grid) {
        Field sides = resample_planet(job, *file->heights, kind, grid, file->globe);
        transform(job, sides, [=](float sample) { return sample - shore; });
        sides.fill_ghosts();
        return sides;
    };
    std::vector<std::string> notes;
    if (const auto doubt = doubt_about_cross(*file, path)) notes.push_back(*doubt);
    if (file->heights->range().span() == 0)
        notes.push_back(say("{} has one brightness all over, and so no coast.",
                            std::filesystem::path(path).filename().string()));
    return notes;
}

} // namespace cratona
