#include "base/error.hpp"
#include "base/portable_math.hpp"
#include "grid/ground.hpp"
#include "maps/derived.hpp"
#include "maps/map.hpp"
#include "sim/brush/line_drawing.hpp"

namespace cratona {
namespace {

namespace plate_ink {
constexpr int largest_face = 640; ///< In cells.
/// These are in radians.
constexpr double half_dash = 0.007;
constexpr double boundary_width = 0.012;
constexpr double arrow_width = 0.005;
constexpr double longest_barb = 0.02;
} // namespace plate_ink

/// By kind, and last the arrows.
Legend boundary_legend() {
    return {.has_classes = true,
            .entries = {{-1, 0xe03c28, "", "Spreading ridge"},
                        {-1, 0xf8a020, "", "Rift"},
                        {-1, 0x1c2cb4, "", "Trench"},
                        {-1, 0x9c28b0, "", "Collision"},
                        {-1, 0x148c3c, "", "Transform fault"},
                        {-1, 0x20242c, "", "Motion in 16 Myr"}}};
}

/// Lines on a grid that is fine enough to show them, and no finer.
struct PlateInk {
    std::vector<Field> covers;

    [[nodiscard]] std::size_t byte_size() const {
        return covers.size() * covers.front().byte_size();
    }
};

PlateInk ink_of(const Job& job, const Plates& plates, const Grid& ground) {
    const Grid grid = Grid::cube(std::min(ground.width, plate_ink::largest_face), ground.radius);
    const GridPoints grid_points(grid);
    PlateInk ink;
    for (std::size_t kind = 0; kind < boundary_legend().entries.size(); ++kind)
        ink.covers.emplace_back(grid, 0.0F);
    const auto draw = [&](const Direction& from, const Direction& to, double width, Field& cover) {
        const std::array line{normalised(from) * grid.radius, normalised(to) * grid.radius};
        draw_line(grid_points, line, width * grid.radius, cover);
    };
    for (const BoundaryPoint& point : plates.boundaries) {
        const Direction along = cross(point.place, point.normal) * plate_ink::half_dash;
        draw(point.place - along, point.place + along, plate_ink::boundary_width,
             ink.covers[static_cast<int>(point.kind)]);
    }
    job.throw_if_cancelled();

    constexpr int arrows = 260;
    // On a globe of Earth's size, in radians for each millimetre a year.
    constexpr double arrow_years = 16.0 / 6371;
    for (int index = 0; index < arrows; ++index) {
        const Direction place = spiral_direction(index, arrows);
        const Direction way = plates.velocity_at(place) * arrow_years;
        const Direction tip = place + way * 0.5;
        draw(place - way * 0.5, tip, plate_ink::arrow_width, ink.covers.back());
        const Direction barb =
            normalised(way) * std::min(plate_ink::longest_barb, length_of(way) / 2);
        for (const double side : {-0.55, 0.55})
            draw(tip, tip - barb + cross(place, barb) * side, plate_ink::arrow_width,
                 ink.covers.back());
    }
    for (Field& cover : ink.covers) cover.fill_ghosts();
    return ink;
}

Map make_plates(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const std::shared_ptr<const Plates> plates = surface.terrain().plates;
    if (!plates)
        fail_usage(
            "This land has no plates. They come from a tectonics layer, as in the earthlike "
            "preset, unless it is masked out or replaced. A mask by plates must lie above it.");
    const auto read = [plates, places = ProbePlaces(surface.grid())](const Probe& probe,
                                                                     Batch& numbers) {
        const Points points = places(probe);
        Probe(plates->owners.grid(), points).read_nearest(plates->owners, numbers);
    };
    const auto ink = surface.derived<PlateInk>(
        hash_of("plate ink"), [&] { return ink_of(job, *plates, surface.grid()); });
    const auto sea = static_cast<float>(surface.world().sea_level.value_or(0));
    const auto paint = [=, legend = boundary_legend(), places = ProbePlaces(surface.grid())](
                           const Probe& probe, Rgba* colours) {
        constexpr std::array<std::uint32_t, 10> tints{0xe8c8a0, 0xb8d8a0, 0xe8b0b0, 0xc8b8e0,
                                                      0xf0e098, 0xa0d8d0, 0xe0b0d0, 0xc8c8b0,
                                                      0xb0c4e8, 0xf0bc88};
        Batch values;
        read(probe, values);
        const Batch heights = surface.heights_at(probe);
        for (int i = 0; i < probe.count(); ++i) {
            if (std::isnan(values[i])) continue;
            const Rgba tint = rgba_of(tints[static_cast<std::size_t>(values[i]) % tints.size()]);
            colours[i] = heights[i] < sea ? mixed(tint, rgba_of(0x5c88b8), 0.5F) : tint;
        }
        const Points points = places(probe);
        const Probe on_ink(ink->covers.front().grid(), points);
        for (std::size_t kind = 0; kind < ink->covers.size(); ++kind) {
            on_ink.read(ink->covers[kind], values);
            for (int i = 0; i < probe.count(); ++i)
                colours[i] = std::isnan(values[i])
                                 ? Rgba{}
                                 : mixed(colours[i], rgba_of(legend.entries[kind].rgb), values[i]);
        }
    };
    return {.read_values = read,
            .scale = {0, static_cast<double>(plates->spins.size())},
            .read_colours = paint,
            .legend = boundary_legend()};
}

} // namespace

MapType plates_map() {
    return {.name = "plates",
            .label = "Plates",
            .help = "Tectonic plates, numbered from 1, with their boundaries and motion.",
            .make = make_plates,
            .kind = MapKind::classes,
            .is_tinted = true,
            .reaches_far = true,
            .applies = [](const Document& document) {
                return document.shown("tectonics") != nullptr ||
                       (document.world().is_planet() && document.shown("sketch") != nullptr);
            }};
}

} // namespace cratona
