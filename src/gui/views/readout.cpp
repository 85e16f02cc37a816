#include "gui/views/readout.hpp"

#include "base/portable_math.hpp"
#include "grid/probe.hpp"
#include "gui/model/qt_text.hpp"

#include <QColor>
#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace cratona::gui {
namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("Readout", text);
}

/// Enough to tell 200 steps of the length apart.
int decimals_within(double length) {
    int decimals = 0;
    for (; length > 0 && length < 200 && decimals < 4; length *= 10) ++decimals;
    return decimals;
}

QString angles_text(const Direction& place) {
    const auto degrees = [](double radians) {
        return QLocale().toString(std::abs(radians) / radians_per_degree, 'f', 2);
    };
    const auto [latitude, longitude] = lat_lon_of(place);
    return (latitude < 0 ? tr("%1° S") : tr("%1° N")).arg(degrees(latitude)) + "    " +
           (longitude < 0 ? tr("%1° W") : tr("%1° E")).arg(degrees(longitude));
}

QString colour_text(const Map& map, const Probe& probe) {
    std::array<Rgba, batch_size> colours{};
    (map.read_channels ? map.read_channels : map.read_colours)(probe, colours.data());
    if (!map.legend.channels) return QColor(rgb_of(colours[0])).name();
    const std::array levels{colours[0].red, colours[0].green, colours[0].blue, colours[0].alpha};
    QStringList parts;
    for (std::size_t channel = 0; channel < map.legend.entries.size(); ++channel) {
        const double value =
            map.legend.channels->low + map.legend.channels->span() * levels.at(channel) / 255;
        parts << shown_text(map.legend.entries[channel].meaning).toLower() + " " +
                     quantity_text(std::round(value * 100) / 100, "");
    }
    return parts.join("  ");
}

} // namespace

QString describe_place(const Surface& surface, const Direction& place) {
    const Grid& grid = surface.grid();
    const Field& heights = *surface.terrain().heights;
    const auto height_text = [&](float height) {
        return tr("height %1")
            .arg(metres_text(surface.shown(height), decimals_within(surface.range().span())));
    };
    if (grid.is_planet())
        return angles_text(place) + "    " + height_text(value_at(heights, place));
    const auto nearest = [](double from_centre, double cell, int count) {
        return std::clamp(static_cast<int>(std::floor(from_centre / cell + count / 2.0)), 0,
                          count - 1);
    };
    const int column = nearest(place[0], grid.cell_x, grid.width);
    const int row = nearest(place[1], grid.cell_y, grid.height);
    const int decimals = decimals_within(grid.coarsest_cell() * 200);
    const FieldPtr voids = surface.terrain().channel(voids_channel);
    const bool is_void = voids && voids->at(0, column, row) > 0;
    const auto& around = surface.terrain().surroundings;
    return (around && around->footprint.is_on_a_planet()
                ? angles_text(around->footprint.in_parent(place)) + "    "
                : QString()) +
           tr("x %1    y %2    %3")
               .arg(metres_text(column * grid.cell_x, decimals),
                    metres_text(row * grid.cell_y, decimals),
                    is_void ? tr("no data") : height_text(heights.at(0, column, row)));
}

QString describe_value(const Map& map, const Direction& place) {
    if (map.legend.entries.empty() || (map.is_height && map.datum)) return {};
    Points places{.count = 1};
    places.put(0, place);
    const Probe probe(map.grid, places);
    if (!map.read_values) return "    " + colour_text(map, probe);
    Batch values;
    map.read_values(probe, values);
    const float value = values[0];
    if (map.kind == MapKind::bearing && value < 0) return "    " + tr("level");
    if (map.kind == MapKind::share)
        return "    " + tr("value %1").arg(quantity_text(std::round(value * 100) / 100, ""));
    if (map.kind != MapKind::classes) return "    " + quantity_text(value, map.unit);
    const auto entry = std::ranges::find(map.legend.entries, value, &Legend::Entry::value);
    return "    " +
           (entry == map.legend.entries.end() ? tr("number %1").arg(value) : class_text(*entry));
}

QString class_text(const Legend::Entry& entry) {
    return QString("%1  %2").arg(to_qt(entry.code), shown_text(entry.meaning)).trimmed();
}

QString describe_surface(const Surface& surface) {
    const World& world = surface.world();
    const Grid grid = world.grid();
    const Range range = surface.range();
    const int decimals = decimals_within(range.span());
    QString spacing = length_text(grid.cell_x);
    if (length_text(grid.cell_y) != spacing) spacing += " × " + length_text(grid.cell_y);
    return tr("%1 × %2    cells of %3    heights %4 to %5")
        .arg(world.size.width)
        .arg(world.size.height)
        .arg(spacing, metres_text(range.low, decimals), metres_text(range.high, decimals));
}

} // namespace cratona::gui
