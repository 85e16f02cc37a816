#include "document/world.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "document/saved_view.hpp"
#include "grid/layout.hpp"

#include <cmath>

namespace cratona {
namespace {

constexpr int reference_plane_size = 193;
constexpr int reference_face_size = 80;

Size whole_size(Shape shape, Size typed) {
    if (shape == Shape::planet) return equirect_size(typed.width);
    return {typed.width, typed.height == 0 ? typed.width : typed.height};
}

void check_planet_size(Size typed) {
    if (typed.width < smallest_planet_size || typed.width > largest_planet_size) {
        fail_usage("A planet's size must be from {} to {}, not {}.", smallest_planet_size,
                   largest_planet_size, typed.width);
    }
    if (typed.height != 0 && typed != equirect_size(typed.width)) {
        fail_usage("A planet's size is the width of its 2:1 map. Give one number, such as {}.",
                   typed.width);
    }
}

} // namespace

const Schema& world_schema() {
    static const Schema schema{
        {.name = "shape",
         .label = "Shape",
         .help = "Flat land or a whole planet.",
         .kind = ParamKind::choice,
         .initial = "flat",
         .choices = {{"flat", "Flat"}, {"planet", "Planet"}},
         .condition = outside_regions},
        {.name = "size",
         .label = "Size",
         .help = "Samples along each side, or the width of a planet's map. A larger size adds "
                 "detail to the same world.",
         .kind = ParamKind::size,
         .initial = Size{257, 0},
         .limits = {2, largest_flat_size}},
        {.name = "seed",
         .label = "Seed",
         .help = "The same seed always gives the same world.",
         .kind = ParamKind::seed,
         .initial = "1"},
        {.name = "extent",
         .label = "Extent",
         .help = "The length of the land's longer side.",
         .initial = 1536.0,
         .unit = "m",
         .limits = {0.001, 1e9},
         .slider = {100, 100000},
         .logarithmic = true,
         .condition = on_free_flat_land},
        {.name = "aspect",
         .label = "Aspect",
         .help = "The land's width divided by its length from north to south. When automatic, it "
                 "follows the size and cells are square.",
         .initial = Automatic(),
         .limits = {1e-6, 1e6},
         .condition = on_free_flat_land},
        {.name = "radius",
         .label = "Radius",
         .help = "The planet's radius at height 0.",
         .initial = 6371000.0,
         .unit = "m",
         .limits = {1, 1e9},
         .slider = {1e5, 2e7},
         .logarithmic = true,
         .condition = on_a_planet},
        {.name = "wrap",
         .label = "Tile seamlessly",
         .help = "Makes opposite edges equal, so that copies of the land join up.",
         .kind = ParamKind::toggle,
         .initial = false,
         .condition = on_free_flat_land},
        {.name = "sea",
         .label = "Sea",
         .help = "Fills everything below sea level with water.",
         .kind = ParamKind::toggle,
         .initial = false},
        {.name = "sea_level",
         .label = "Sea level",
         .help = "The height of the sea's surface.",
         .initial = 0.0,
         .unit = "m",
         .limits = height_limits,
         .slider = {0, 1},
         .slider_unit = SliderUnit::share_of_heights,
         .condition = with_a_sea},
        {.name = "invert",
         .label = "Invert heights",
         .help = "Turns peaks into pits. Where there is a sea, land and sea swap.",
         .kind = ParamKind::toggle,
         .initial = false},
        {.name = "display",
         .label = "Display",
         .help = "What the window and exported pictures show: heights in grey, or coloured bands.",
         .kind = ParamKind::choice,
         .initial = "gray",
         .choices = {{"gray", "Grey"}, {"color", "Colour"}}},
        {.name = "coloring",
         .label = "Colouring",
         .help = "Bands of height; the land as a satellite would see it; or the steps of a printed "
                 "atlas.",
         .kind = ParamKind::choice,
         .initial = "bands",
         .choices = {{"bands", "Height bands"},
                     {"natural", "Natural"},
                     {"atlas", "Printed atlas"}}},
        {.name = "water",
         .label = "Rivers and lakes",
         .help = "Draws them on the coloured picture.",
         .kind = ParamKind::toggle,
         .initial = false},
        share_param("rivers", "Rivers", 0.5,
                    "How many rivers and lakes there are: from the largest alone to every brook."),
        {.name = "shading",
         .label = "Relief shading",
         .help = "Lights the coloured picture from the north-west.",
         .kind = ParamKind::toggle,
         .initial = true},
        {.name = "shading_strength",
         .label = "Shading",
         .help = "How much the relief shading exaggerates slopes.",
         .initial = 1.0,
         .limits = {0.01, 100},
         .slider = {0.25, 4},
         .logarithmic = true,
         .condition = {[](const Settings& own, const World&) { return own.toggle("shading"); },
                       "when world.shading is true"}},
        {.name = "palette",
         .label = "Palette",
         .help = "The colours of the bands of height.",
         .kind = ParamKind::choice,
         .initial = "atlas",
         .choices = {{"atlas", "Atlas"},
                     {"tropical", "Tropical"},
                     {"desert", "Desert"},
                     {"arctic", "Arctic"},
                     {"mars", "Mars"},
                     {"moon", "Moon"}}},
        {.name = "land_colors",
         .label = "Land bands",
         .help = "Colours from 0 at the shore, or the lowest ground, to 1 at the highest. If "
                 "empty, those of the palette.",
         .kind = ParamKind::colours,
         .initial = ColourStops()},
        {.name = "sea_colors",
         .label = "Sea bands",
         .help = "Colours from 0 at the shore to 1 at the greatest depth. If empty, those of the "
                 "palette.",
         .kind = ParamKind::colours,
         .initial = ColourStops()},
        {.name = "latitude",
         .label = "Latitude",
         .help = "How far north the land lies, which sets its warmth, seasons and rain.",
         .initial = 45.0,
         .unit = "°",
         .limits = {-90, 90},
         .slider = {-90, 90},
         .condition = on_free_flat_land,
         .role = ParamRole::advanced},
        {.name = "wind",
         .label = "Wind from",
         .help = "The compass bearing that the rain comes from: 270 is west.",
         .initial = 270.0,
         .unit = "°",
         .limits = {0, 360},
         .slider = {0, 360},
         .condition = on_free_flat_land,
         .role = ParamRole::advanced},
        {.name = "month",
         .label = "Month",
         .help = "The season of the natural colours, snow, sea ice and clouds: 1 is January. When "
                 "automatic, each hemisphere shows its growing season.",
         .initial = Automatic(),
         .limits = {1, 12},
         .slider = {1, 12},
         .role = ParamRole::advanced},
        {.name = "warmth",
         .label = "Warmth",
         .help = "How much warmer the world is than Earth.",
         .initial = 0.0,
         .unit = "°C",
         .limits = {-100, 60},
         .slider = {-30, 30},
         .role = ParamRole::advanced},
        {.name = "wetness",
         .label = "Wetness",
         .help = "A factor on all rain and snow.",
         .initial = 1.0,
         .unit = "×",
         .limits = {0, 10},
         .slider = {0, 3},
         .role = ParamRole::advanced},
        {.name = "tilt",
         .label = "Axial tilt",
         .help = "The more the axis leans, the stronger the seasons and the warmer the poles.",
         .initial = 23.4,
         .unit = "°",
         .limits = {0, 90},
         .slider = {0, 90},
         .condition = outside_regions,
         .role = ParamRole::advanced},
        {.name = "spin",
         .label = "Spin",
         .help = "The way that the planet turns. Westwards, the winds reverse and deserts change "
                 "coasts.",
         .kind = ParamKind::choice,
         .initial = "east",
         .choices = {{"east", "Eastwards"}, {"west", "Westwards"}},
         .condition = on_a_planet,
         .role = ParamRole::advanced},
        {.name = "rainfall",
         .label = "Rainfall",
         .help = "With monsoons, coasts and ranges break up the belts of desert, as on Earth. In "
                 "belts, the rain follows the latitude more closely.",
         .kind = ParamKind::choice,
         .initial = "belts",
         .choices = {{"belts", "In belts"}, {"monsoons", "With monsoons"}},
         .condition = on_a_planet,
         .role = ParamRole::advanced},
        {.name = "views",
         .label = "Views",
         .help = "What the 3D view can go back to.",
         .kind = ParamKind::records,
         .initial = Records(),
         .role = ParamRole::listing,
         .record = &view_record()},
    };
    return schema;
}

World::World(const Settings& settings)
    : shape(settings.choice<Shape>("shape")),
      size(whole_size(shape, std::get<Size>(settings["size"]))),
      seed(hash_of(settings.text("seed"))),
      extent(settings.number("extent")),
      aspect(settings.number_unless_automatic("aspect")),
      radius(settings.number("radius")),
      wrap(settings.toggle("wrap") && !is_planet()),
      sea_level(settings.toggle("sea") ? std::optional(settings.number("sea_level"))
                                       : std::nullopt),
      invert(settings.toggle("invert")),
      display(settings.choice<Display>("display")),
      shading(settings.toggle("shading") ? settings.number("shading_strength") : 0),
      palette(settings.text("palette")),
      land_colours(settings.list<ColourStops>("land_colors")),
      sea_colours(settings.list<ColourStops>("sea_colors")),
      colouring(settings.choice<Colouring>("coloring")),
      month(settings.number_unless_automatic("month")),
      shows_water(settings.toggle("water")),
      rivers(settings.number("rivers")),
      climate{.tilt = settings.number("tilt"),
              .warmth = settings.number("warmth"),
              .wetness = settings.number("wetness"),
              .spins_east = settings.text("spin") == "east",
              .rainfall = settings.choice<Rainfall>("rainfall"),
              .latitude = settings.number("latitude"),
              .wind = settings.number("wind")} {}

const World& any_world() {
    static const World world{Settings(world_schema())};
    return world;
}

std::optional<float> World::season() const {
    if (!month) return std::nullopt;
    return static_cast<float>(-portable::cos((*month - 1) * pi / 6));
}

double World::span() const {
    return is_planet() ? pi * radius : extent;
}

Grid World::grid_within(int longest_side) const {
    if (is_planet()) return Grid::cube(face_size_for(std::min(size.width, longest_side)), radius);

    const int cells = std::max(size.width, size.height) - 1;
    const double length_x =
        aspect ? extent * std::min(1.0, *aspect) : extent / cells * (size.width - 1);
    const double length_y =
        aspect ? extent / std::max(1.0, *aspect) : extent / cells * (size.height - 1);
    const double scale = std::min(1.0, (longest_side - 1.0) / cells);
    const auto scaled = [&](int side) {
        return std::max(2, 1 + static_cast<int>(std::lround((side - 1) * scale)));
    };
    return Grid::plane({scaled(size.width), scaled(size.height)}, length_x, length_y, wrap);
}

Grid World::reference_grid() const {
    if (is_planet()) return Grid::cube(reference_face_size, radius);
    const Size samples{reference_plane_size, reference_plane_size};
    // Unless it tiles or has a set aspect, an oblong size is a cut from the square world.
    if (!wrap && !aspect) return Grid::plane(samples, extent, extent);
    const Grid whole = grid();
    // Rounding to floats hides the last-digit differences between sizes.
    return Grid::plane(samples, static_cast<float>(whole.length_x()),
                       static_cast<float>(whole.length_y()), wrap);
}

double World::finest_spacing() const {
    return (is_planet() ? 2 * span() : extent) / largest_planet_size;
}

std::uint64_t World::key() const {
    // The noise of a tiled region's masks is fixed to its parent.
    const Direction middle = is_tiled && footprint ? footprint->centre() : Direction();
    return hash_of(seed, reference_grid().key(), sea_level.has_value(), sea_level.value_or(0),
                   middle[0], middle[1], middle[2]);
}

void set_world_value(Settings& world, std::string_view name, Value value) {
    const bool was_planet = world.choice<Shape>("shape") == Shape::planet;
    if (name == "size" && was_planet) check_planet_size(std::get<Size>(value));
    world.set(name, std::move(value));

    const bool is_planet = world.choice<Shape>("shape") == Shape::planet;
    if (is_planet && !was_planet) {
        const int width = std::get<Size>(world["size"]).width;
        world.set("size", Size{std::clamp(width, smallest_planet_size, largest_planet_size), 0});
    }
}

} // namespace cratona
