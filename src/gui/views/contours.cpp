#include "gui/views/contours.hpp"

#include "base/portable_math.hpp"
#include "grid/probe.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/views/overlays.hpp"

namespace cratona::gui {
namespace {

/// `level` counts lines, and `rise` is its growth per pixel.
float ink_at(float level, float rise, float half_width) {
    const auto nearest = static_cast<float>(static_cast<int>(level + (level < 0 ? -0.5F : 0.5F)));
    const float pixels_away = std::abs(level - nearest) / rise;
    const float line = std::min(std::max(half_width + 0.5F - pixels_away, 0.0F), 1.0F);
    return line * smoothstep(0.6F, 0.15F, rise);
}

void read_levels(const Surface& surface, double interval, const PixelPlaces& places, int row,
                 int first_column, std::vector<float>& levels) {
    Points points;
    Batch heights;
    const auto per_interval = static_cast<float>(1 / interval);
    for (int done = 0; done < std::ssize(levels); done += batch_size) {
        points.count = std::min<int>(batch_size, std::ssize(levels) - done);
        places(row, first_column + done, points);
        Probe(surface.grid(), points).read(*surface.terrain().heights, heights);
        for (int i = 0; i < points.count; ++i)
            levels[done + i] = surface.shown(heights[i]) * per_interval;
    }
}

} // namespace

double contour_interval(const Surface& surface) {
    return round_step(std::max(surface.scale().span(), 1e-3) / 10);
}

QString contour_note(const Surface& surface) {
    return View::tr("contours every %1").arg(length_text(contour_interval(surface)));
}

QRgb contour_colour(const Surface& surface) {
    // On grey, a dark line would be lost in the lowlands.
    return surface.world().display == Display::grey ? 0xe08020 : 0x2a1a0c;
}

void draw_contours(const Surface& surface, double interval, const PixelPlaces& places, QRect part,
                   QImage& sheet) {
    if (part.isEmpty()) return;
    const QRgb colour = contour_colour(surface);
    std::array<QRgb, 256> inks{};
    for (QRgb alpha = 0; alpha < inks.size(); ++alpha)
        inks[alpha] = qPremultiply(colour | alpha << 24);

    auto* const pixels = reinterpret_cast<QRgb*>(sheet.bits());
    const int width = part.width();
    for_each_band(Job(), {part.height(), 32}, [&](Band band) {
        std::array<std::vector<float>, 3> rows;
        rows.fill(std::vector<float>(width + 2));
        std::vector<int> alphas(width);
        for (int y = part.top() + band.begin - 2; y < part.top() + band.end; ++y) {
            std::rotate(rows.begin(), rows.begin() + 1, rows.end());
            read_levels(surface, interval, places, y + 1, part.left() - 1, rows[2]);
            if (y < part.top() + band.begin) continue;
            for (int x = 0; x < width; ++x) {
                const float across = rows[1][x + 2] - rows[1][x];
                const float down = rows[2][x + 1] - rows[0][x + 1];
                const float rise = std::sqrt(across * across + down * down) / 2;
                // Off the planet the rise is NaN, and on level ground there is no line to draw.
                const bool slopes = rise > 0;
                const float level = slopes ? rows[1][x + 1] : 0.5F;
                const float pace = slopes ? rise : 1e-6F;
                const float ink = std::max(0.45F * ink_at(level, pace, 0.5F),
                                           0.7F * ink_at(level / 5, pace / 5, 0.75F));
                alphas[x] = static_cast<int>(ink * 255);
            }
            QRgb* const row = pixels + std::ptrdiff_t{y} * sheet.width() + part.left();
            for (int x = 0; x < width; ++x) row[x] = inks[alphas[x]];
        }
    });
}

} // namespace cratona::gui
