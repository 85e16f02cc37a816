#include "layers/import_layer.hpp"

#include "base/portable_math.hpp"
#include "document/layer_type.hpp"
#include "document/reshaping.hpp"
#include "formats/reading/tile_listing.hpp"
#include "layers/blend.hpp"
#include "layers/height_params.hpp"
#include "layers/move_params.hpp"
#include "layers/planet_picture.hpp"
#include "model/stroke.hpp"
#include "sim/brush/stamp.hpp"

namespace cratona {
namespace {

constexpr Range stamp_width_limits{0.001, 1e9};

constexpr Condition as_a_stamp{[](const Settings& own, const World&) { return is_stamp(own); },
                               "to a stamp"};
constexpr Condition as_a_flat_stamp{
    [](const Settings& own, const World& world) { return is_stamp(own) && !world.is_planet(); },
    "to a stamp on flat land"};
constexpr Condition as_a_planet_stamp{
    [](const Settings& own, const World& world) { return is_stamp(own) && world.is_planet(); },
    "to a stamp on a planet"};

/// Returns the heights of black and white.
Range bring_to_metres(const Job& job, const Settings& settings, const HeightFile& file,
                      Field& heights) {
    const Range own = file.full_scale.value_or(file.heights->range());
    const Range wanted = height_range(settings, own);
    stretch(job, heights, own,
            settings.toggle("black_is_highest") ? Range{wanted.high, wanted.low} : wanted);
    return wanted;
}

Direction stamp_centre(const Settings& settings, const Grid& grid) {
    const auto [x, y] = position_params(grid.shape);
    return place_of(grid, {settings.number(x), settings.number(y)});
}

std::optional<Disc> stamp_disc(const Settings& settings, const Grid& grid) {
    if (!is_stamp(settings)) return std::nullopt;
    const double half = settings.number("width") / 2;
    // On a planet, the stamp's projection is stereographic.
    return Disc{stamp_centre(settings, grid),
                grid.is_planet() ? 2 * grid.radius * portable::atan2(half, 2 * grid.radius) : half};
}

Terrain stamped(const LayerContext& context, const HeightFile& file) {
    const Settings& settings = context.settings;
    const Placement& placement = context.placement;
    const Direction centre = stamp_centre(settings, context.grid);
    const HeightFile::Cell cell = file.cell.value_or(HeightFile::Cell{1, 1});
    Stamp laid = stamp(
        context.job.part(0.5, 0.9), *file.heights,
        cell.x * (file.size().width - 1) / (cell.y * (file.size().height - 1)),
        {.centre = placement.to_world(centre),
         .width = settings.number("width") * placement.scale_at(centre),
         .rotation = (settings.number("rotation") + placement.turn_at(centre)) * radians_per_degree,
         .feather = settings.number("feather")},
        context.grid);
    const Range scale = bring_to_metres(context.job.part(0.9, 1), settings, file, laid.heights);
    return {.heights = share(std::move(laid.heights)),
            .presence = share(std::move(laid.coverage)),
            .full_scale = scale,
            .notes = file.notes};
}

/// A survey that is stretched over other ground is no longer where it was measured.
bool lies_at_its_own_size(const HeightFile& file, const Grid& grid) {
    const auto is_close = [](double a, double b) { return std::abs(a / b - 1) < 1e-4; };
    const auto spans_it = [&](const std::optional<HeightFile::Cell>& cell) {
        return cell && is_close(cell->x * (file.size().width - 1), grid.length_x()) &&
               is_close(cell->y * (file.size().height - 1), grid.length_y());
    };
    return !grid.is_planet() && (spans_it(file.cell) || spans_it(file.cell_on_map));
}

Terrain render_import(const LayerContext& context) {
    const Settings& settings = context.settings;
    const std::string& path = settings.text("file");
    if (path.empty()) fail_usage("The import layer has no file. Choose one with import.file.");
    const auto file = load_import(context.job.part(0, 0.5), context.cache, settings);
    if (is_stamp(settings)) return stamped(context, *file);
    Field heights =
        onto_world(context.job.part(0.5, 0.9), *file->heights, *file, path, context.grid);
    const Range wanted = bring_to_metres(context.job.part(0.9, 1), settings, *file, heights);

    if (context.grid.wrap) blend_into_tile(heights);
    Terrain terrain{.heights = share(std::move(heights)), .notes = file->notes};
    if (const auto doubt = context.grid.is_planet() ? doubt_about_cross(*file, path) : std::nullopt)
        terrain.notes.push_back(*doubt);
    if (file->full_scale) terrain.full_scale = wanted;
    if (lies_at_its_own_size(*file, context.grid)) terrain.place = file->place;
    if (file->voids && !settings.toggle("fill_voids")) {
        Field voids = onto_world(context.job.silent(), *file->voids, *file, path, context.grid);
        transform(context.job.silent(), voids,
                  [](float part) { return part > 0.5F ? 1.0F : 0.0F; });
        terrain.set_channel(voids_channel, share(std::move(voids)));
    }
    return terrain;
}

void suit_import(Settings& settings, const World& world) {
    settings.set("width", round_length(world.span() / 2.5));
}

void reshape_stamp(Settings& settings, const Reshaping& reshaping) {
    if (!is_stamp(settings)) return;
    const auto from = position_params(reshaping.before().shape);
    const auto to = position_params(reshaping.after().shape);
    const PathPoint centre =
        reshaping.moved(PathPoint{settings.number(from[0]), settings.number(from[1])});
    settings.set(to[0], centre.x);
    settings.set(to[1], centre.y);
    settings.set("width", reshaping.scaled(settings.number("width")));
}

/// The layer's record of a parameter of the world: see `follow_source`.
Param fitted_param(std::string_view name, std::string_view of_world) {
    const Param& param = find_named(world_schema(), of_world, "parameter");
    return {.name = name,
            .label = param.label,
            .help = "What the world took from the file when it was last read.",
            .kind = param.kind,
            .initial = Automatic(),
            .limits = param.limits,
            .role = ParamRole::listing};
}

} // namespace

bool is_stamp(const Settings& settings) {
    const std::string& placement = settings.text("placement");
    return placement == "stamp" || (placement == "auto" && is_overlaid(settings));
}

LayerType import_layer() {
    LayerType type{
        .name = "import",
        .label = "Import",
        .help =
            "Heights from a picture or an elevation file, stretched over the world or laid on it "
            "as a stamp.",
        .schema =
            {
                {.name = "file",
                 .label = "File",
                 .help = "A picture, an elevation file, or a folder or an archive of tiles. To "
                         "fill a planet, a whole map or a 4:3 cross.",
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
                {.name = "fill_voids",
                 .label = "Fill in missing data",
                 .help = "Takes the smooth ground that bridges cells with no data as real. "
                         "Otherwise they stay holes in the views and in a GeoTIFF.",
                 .kind = ParamKind::toggle,
                 .initial = false},
                {.name = "placement",
                 .label = "Placement",
                 .help = "Whether the picture fills the world, or is placed, turned and scaled on "
                         "it. When automatic, an overlay is a stamp.",
                 .kind = ParamKind::choice,
                 .initial = "fill",
                 .choices = {{"fill", "Fill the world"},
                             {"stamp", "Stamp"},
                             {"auto", "Automatic"}}},
                offset_param("x", "East",
                             "How far east of the world's centre the stamp's centre lies.",
                             as_a_flat_stamp),
                offset_param("y", "South",
                             "How far south of the world's centre the stamp's centre lies.",
                             as_a_flat_stamp),
                angle_param("latitude", "Latitude", "How far north the stamp's centre lies.", 90,
                            as_a_planet_stamp),
                angle_param("longitude", "Longitude", "How far east the stamp's centre lies.", 360,
                            as_a_planet_stamp),
                {.name = "width",
                 .label = "Width",
                 .help = "The stamp's width on the ground.",
                 .initial = 600.0,
                 .unit = "m",
                 .limits = stamp_width_limits,
                 .slider = {0.02, 2},
                 .slider_unit = SliderUnit::world_span,
                 .logarithmic = true,
                 .condition = as_a_stamp},
                angle_param("rotation", "Rotation", "How far the stamp is turned clockwise.", 360,
                            as_a_stamp),
                {.name = "feather",
                 .label = "Feather",
                 .help = "The share of the way from its edge to its middle over which the stamp "
                         "fades in.",
                 .initial = 0.4,
                 .limits = {0, 1},
                 .slider = {0, 1},
                 .condition = as_a_stamp},
                fitted_param("fitted_size", "size"),
                fitted_param("fitted_extent", "extent"),
                fitted_param("fitted_aspect", "aspect"),
                fitted_param("fitted_radius", "radius"),
                {.name = "fitted_corner",
                 .label = "Corner",
                 .help = "Where the file lay on its map when it was last read.",
                 .kind = ParamKind::text,
                 .initial = "",
                 .role = ParamRole::listing},
            },
        .render = render_import,
        .generates = true,
        .is_resampled_to_move = [](const Settings& settings) { return !is_stamp(settings); },
        .channels_written = 1,
        .grids_below =
            [](const LayerContext& context) {
                return std::vector<Grid>(is_stamp(context.settings) ? 1 : 0, context.grid);
            },
        .suit = suit_import,
        .reshape = reshape_stamp,
        .stamp_disc = stamp_disc,
        .reading =
            [](const Settings& settings, Cache& cache) {
                const auto file = peek_import(cache, settings);
                return file ? std::optional(file->summary()) : std::nullopt;
            },
        .reads_from_folder = is_tile_of,
    };
    const Schema reading = reading_params();
    type.schema.insert(type.schema.begin() + 1, reading.begin(), reading.end());
    return type;
}

} // namespace cratona
