#include "base/error.hpp"
#include "document/reshaping.hpp"
#include "layers/region_document.hpp"
#include "layers/region_methods.hpp"

#include <cmath>

namespace cratona {

namespace {

bool is_tiled(const Settings& own) {
    return own.text("method") == "tiled";
}

Terrain render_region(const LayerContext& context) {
    context.job.throw_if_cancelled();
    const Settings& settings = context.settings;
    const Document* parent = parent_in(settings);
    if (parent == nullptr)
        fail_usage("This region has no parent. Cut it from a world, as with --region.");
    if (context.grid.is_planet()) fail_usage("A region is flat. Set world.shape to flat.");
    check_region(settings, parent->world(), context.given_name());
    return is_tiled(settings) ? region_of_tiles(context, *parent)
                              : region_eroded_alone(context, *parent);
}

void frame_region(const Settings& settings, World& world) {
    world.is_region = true;
    world.is_tiled = is_tiled(settings);
    world.extent = 1000 * settings.number("span");
    world.aspect.reset();
    world.wrap = false;
    if (parent_in(settings) == nullptr) return;
    const World parent = parent_in(settings)->world();
    world.footprint = square_in(settings).footprint_in(parent);
    world.lies_on_a_planet = parent.is_planet() || parent.lies_on_a_planet;
    world.climate.latitude =
        parent.is_planet() ? settings.number("latitude") : parent.climate.latitude;
}

/// For a region of a region whose frame has moved.
void keep_square_on_ground(Settings& settings, const Reshaping& reshaping) {
    if (!reshaping.moves_a_frame()) return;
    const PathPoint middle =
        reshaping.moved(PathPoint{settings.number("east"), settings.number("south")});
    settings.set("east", middle.x);
    settings.set("south", middle.y);
}

bool is_cut_from_a_planet(const Settings& own, const World& /*world*/) {
    return parent_in(own) == nullptr || parent_in(own)->world().is_planet();
}

constexpr Condition in_a_planet{is_cut_from_a_planet, "to a region of a planet"};
constexpr Condition in_flat_land{
    [](const Settings& own, const World& world) { return !is_cut_from_a_planet(own, world); },
    "to a region of flat land"};

Param metres_from_centre(std::string_view name, std::string_view label, std::string_view help) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = 0.0,
            .unit = "m",
            .limits = {-1e9, 1e9},
            .condition = in_flat_land};
}

} // namespace

/// The samples lie on both edges, so the pixels reach half a cell beyond them.
SurveyPlace place_on_planet(const Footprint& footprint, const Grid& grid) {
    return {{footprint.projection(),
             {grid.shift_x - grid.width * grid.cell_x / 2, grid.cell_x, 0,
              grid.height * grid.cell_y / 2 - grid.shift_y, 0, -grid.cell_y}},
            {grid.width, grid.height}};
}

LayerType region_layer() {
    return {
        .name = "region",
        .label = "Region",
        .help =
            "A square of a planet or of flat land, with valleys, ridges and coasts down to the "
            "samples.",
        .schema =
            {{.name = "latitude",
              .label = "Latitude",
              .help = "Of the middle of the square; north is positive.",
              .initial = 0.0,
              .unit = "°",
              .limits = {-90, 90},
              .slider = {-90, 90},
              .condition = in_a_planet},
             {.name = "longitude",
              .label = "Longitude",
              .help = "Of the middle of the square; east is positive.",
              .initial = 0.0,
              .unit = "°",
              .limits = {-360, 360},
              .slider = {-180, 180},
              .condition = in_a_planet},
             metres_from_centre("east", "East",
                                "Of the middle of the square, from its parent's centre."),
             metres_from_centre("south", "South", "The same to the south."),
             {.name = "span",
              .label = "Span",
              .help = "The length of the square's side. It takes the place of world.extent.",
              .initial = 500.0,
              .unit = "km",
              .limits = region_span_limits,
              .slider = {region_span_limits.low, 2000},
              .logarithmic = true},
             {.name = "method",
              .label = "Method",
              .help = "Tiled regions meet their neighbours, at any zoom. Alone, a square of a "
                      "planet is eroded by itself, and meets none.",
              .kind = ParamKind::choice,
              .initial = "alone",
              .choices = {{"alone", "Alone"}, {"tiled", "Tiled"}}},
             {.name = "detail",
              .label = "Detail",
              .help = "Scales the hills and bays that are finer than the parent's cells.",
              .initial = 1.0,
              .unit = "×",
              .limits = {0, 2},
              .slider = {0, 2}},
             share_param(
                 "erosion", "Erosion", 1.0,
                 "How much water shapes the new detail. At 0 there are no valleys, as on a moon."),
             {.name = "lakes",
              .label = "Keep the parent's lakes",
              .help =
                  "Otherwise rivers cut gorges out of its hollows, which suits an imported Earth.",
              .kind = ParamKind::toggle,
              .initial = true,
              .condition = {[](const Settings& own, const World&) {
                                return own.number("erosion") > 0;
                            },
                            "when erosion is above 0"}},
             {.name = "planet_size",
              .label = "Planet size",
              .help = "The size that the planet is read at, whatever size it is shown at.",
              .kind = ParamKind::integer,
              .initial = std::int64_t{2048},
              .limits = {64, 8192},
              .condition = in_a_planet,
              .role = ParamRole::advanced},
             {.name = "parent",
              .label = "Parent",
              .help = "The recipe of the parent: its world and its layers.",
              .kind = ParamKind::document,
              .initial = Nested()}},
        .render = render_region,
        .seeded = true,
        .generates = true,
        .refines = true,
        .only_on = Shape::flat,
        .fields_held = 23,
        .channels_written = 6,
        .reach = [](const Settings& own) { return is_tiled(own) ? 0 : HUGE_VAL; },
        .reshape = keep_square_on_ground,
        .frame = frame_region,
    };
}

} // namespace cratona
