// A landscape is made of square components. Each has 1 or 2 sections along a side, of 7 to 255
// quads.
#include "base/translation.hpp"
#include "export/engine.hpp"

#include <optional>
#include <regex>

namespace cratona {
namespace {

/// Along a side. The import finds the components by itself up to the first, and takes the second.
constexpr int most_components_found = 32;
constexpr int most_components = 256;
/// The share of its samples that a side may gain or lose so that its tiles need no padding.
constexpr double most_change_to_divide = 0.05;

struct Component {
    int quads; ///< Of a section.
    int sections;

    [[nodiscard]] int side() const { return quads * sections; }
};

/// In the order in which the import tries them.
constexpr std::array<Component, 12> components{{{255, 2},
                                                {255, 1},
                                                {127, 2},
                                                {127, 1},
                                                {63, 2},
                                                {63, 1},
                                                {31, 2},
                                                {31, 1},
                                                {15, 2},
                                                {15, 1},
                                                {7, 2},
                                                {7, 1}}};

std::optional<Component> component_of(Size size) {
    for (const Component component : components) {
        const auto fits = [&](int samples) {
            return (samples - 1) % component.side() == 0 &&
                   (samples - 1) / component.side() <= most_components;
        };
        if (fits(size.width) && fits(size.height)) return component;
    }
    return std::nullopt;
}

double change_between(int samples, int wanted) {
    return std::max(1.0 * samples / wanted, 1.0 * wanted / samples) - 1;
}

/// Of the sizes that the import finds by itself, the nearest whose sides these numbers divide.
std::optional<Size> nearest_divided_by(Size wanted, Size divisors) {
    std::optional<Size> best;
    const auto miss = [&](Size size) {
        return std::max(change_between(size.width, wanted.width),
                        change_between(size.height, wanted.height));
    };
    for (const Component component : components) {
        const auto nearest_side = [&](int wanted_side, int divisor) {
            // Past its own limit, the import takes the largest components.
            const int most = component.side() == components.front().side()
                                 ? 2 * most_components_found
                                 : most_components_found;
            int nearest = 0;
            for (int side = component.side() + 1; side <= most * component.side() + 1;
                 side += component.side()) {
                if (side % divisor == 0 &&
                    (nearest == 0 ||
                     change_between(side, wanted_side) < change_between(nearest, wanted_side)))
                    nearest = side;
            }
            return nearest;
        };
        const Size size{nearest_side(wanted.width, divisors.width),
                        nearest_side(wanted.height, divisors.height)};
        if (size.area() > 0 && (!best || miss(size) < miss(*best))) best = size;
    }
    return best && (divisors.area() == 1 || miss(*best) <= most_change_to_divide) ? best
                                                                                  : std::nullopt;
}

Size nearest_landscape(const Grid& grid, Size tiles) {
    const Size own{grid.width, grid.height};
    const Size nearest = component_of(own) ? own : nearest_divided_by(own, {1, 1}).value();
    const bool is_divided = nearest.width % tiles.width == 0 && nearest.height % tiles.height == 0;
    return is_divided ? nearest : nearest_divided_by(own, tiles).value_or(nearest);
}

Size equal_tile(Size samples, Size tiles) {
    return {(samples.width + tiles.width - 1) / tiles.width,
            (samples.height + tiles.height - 1) / tiles.height};
}

std::vector<std::string> unreal_doubts(const EngineImport& import) {
    if (component_of(import.samples)) return {};
    const Size nearest = nearest_divided_by(import.samples, {1, 1}).value();
    return {
        say("Unreal takes sides of one more than a multiple of 7, 15, 31, 63, 127 or 255, the "
            "same on both, and not {}x{}. It takes {}x{}.",
            import.samples.width, import.samples.height, nearest.width, nearest.height)};
}

/// It takes any x, y, u or v that has digits after it for a tile's number.
std::string unreal_doubt_about_name(const std::string& pattern) {
    static const std::regex other_number("[xyuv][0-9]");
    const bool is_plain = pattern.find("x{x}") != std::string::npos &&
                          pattern.find("y{y}") != std::string::npos &&
                          !std::regex_search(pattern, other_number);
    return is_plain ? ""
                    : say("Unreal finds tiles only by names such as land_x0_y0, with no other "
                          "digits after an x, y, u or v.");
}

/// At a Z scale of 100, the 16 bits span 512 m about the middle level.
std::string unreal_instructions(const EngineImport& import) {
    const auto pair = [](int x, int y) { return fmt::format("{} x {}", x, y); };
    const auto [width, height] = import.samples;
    const bool is_padded = Size{import.tile.width * import.tiles.width,
                                import.tile.height * import.tiles.height} != import.samples;
    std::string text =
        translated(is_padded ? "In Unreal's Landscape mode, choose Import from File, and type "
                               "these, which leave out the tiles' padding:\n"
                             : "In Unreal's Landscape mode, choose Import from File, and type:\n") +
        setting("Scale X", import.cell_x * 100) + setting("Scale Y", import.cell_y * 100) +
        setting("Scale Z", import.heights.span() * 100 / 512) +
        setting("Location Z", (import.heights.low + import.heights.high) / 2 * 100);
    if (const auto component = component_of(import.samples)) {
        text += setting("Section Size", pair(component->quads, component->quads)) +
                setting("Sections Per Component", pair(component->sections, component->sections)) +
                setting("Number of Components",
                        pair(width / component->side(), height / component->side()));
    }
    return text + setting("Resolution", pair(width, height));
}

/// Its code reads "bpp", and its guide spells that "bbp".
std::string unreal_raw_note(Size size, std::string_view extension) {
    if (size.width == size.height && extension == ".r16") return {};
    return fmt::format(R"({{"width": {}, "height": {}, "bpp": 16, "bbp": 16}}{})", size.width,
                       size.height, '\n');
}

} // namespace

bool is_own_raw_note(const std::string& text) {
    static const std::regex note(
        R"(\{"width": \d{1,5}, "height": \d{1,5}, "bpp": 16, "bbp": 16\}\n)");
    return std::regex_match(text, note);
}

Engine unreal_engine() {
    return {.name = "unreal",
            .label = "Unreal",
            .formats = {"png", "r16"},
            .green_is_south = true,
            .tile_ending = "_x{x}_y{y}",
            .raw_note = unreal_raw_note,
            .nearest_size = nearest_landscape,
            .tile_size = equal_tile,
            .doubt_about_name = unreal_doubt_about_name,
            .doubts = unreal_doubts,
            .instructions = unreal_instructions,
            .settings = {"Scale X", "Scale Y", "Scale Z", "Location Z", "Section Size",
                         "Sections Per Component", "Number of Components", "Resolution"},
            .axes = {.east = {100, 0, 0},
                     .south = {0, 100, 0},
                     .up = {0, 0, 100},
                     .yaw_of_north = -90,
                     .pitch_per_degree = -1},
            .steps = engine_resource("unreal.txt"),
            .texts = {{"place_objects.py", engine_resource("place_objects.py")}}};
}

} // namespace cratona
