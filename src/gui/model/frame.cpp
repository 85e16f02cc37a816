#include "gui/model/frame.hpp"

#include "api/measuring.hpp"
#include "api/viewing.hpp"

namespace cratona::gui {
namespace {

constexpr int smallest_picture = 256;

/// Lets threads write to a picture at once, which asking it for each line would not.
class Pixels {
public:
    explicit Pixels(QImage& picture)
        : first_(reinterpret_cast<QRgb*>(picture.bits())), stride_(picture.width()) {}

    [[nodiscard]] QRgb* row(int y) const { return first_ + y * stride_; }

private:
    QRgb* first_;
    std::ptrdiff_t stride_;
};

/// In the form that QPainter scales fastest.
QImage blank_picture(QSize size) {
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull()) throw std::bad_alloc();
    return picture;
}

void paint_part(const Job& job, const Map& map, const OptionalLayout& layout, QRect part,
                QImage& picture) {
    const Pixels pixels(picture);
    for_each_band(job, Bands::of(part.height(), part.width(), 1 << 12), [&](Band band) {
        std::array<Rgba, batch_size> colours;
        for (int y = part.top() + band.begin; y < part.top() + band.end; ++y) {
            for (int x = part.left(); x <= part.right(); x += batch_size) {
                const int count = std::min(batch_size, part.right() + 1 - x);
                const PixelRun pixel_run(map.grid, layout, y, x, count);
                pixel_run.read_colours(map, colours.data());
                clear_voids(map, pixel_run.probe(), colours.data());
                QRgb* const run = pixels.row(y) + x;
                for (int i = 0; i < count; ++i)
                    run[i] =
                        qRgba(colours[i].red, colours[i].green, colours[i].blue, colours[i].alpha);
            }
        }
    });
}

QRgb mean_of(QRgb a, QRgb b, QRgb c, QRgb d) {
    const auto of_two_channels = [&](int shift) {
        constexpr QRgb mask = 0x00ff00ff;
        const QRgb sum = ((a >> shift) & mask) + ((b >> shift) & mask) + ((c >> shift) & mask) +
                         ((d >> shift) & mask) + 0x00020002;
        return ((sum >> 2) & mask) << shift;
    };
    return of_two_channels(0) | of_two_channels(8);
}

/// Returns the part of `half` that was drawn. An odd last row or column is left out.
QRect halve_part(const Job& job, const QImage& picture, QRect part, QImage& half) {
    const QRect halved = QRect(QPoint(part.left() / 2, part.top() / 2),
                               QPoint(part.right() / 2, part.bottom() / 2)) &
                         half.rect();
    if (halved.isEmpty()) return halved;
    const Pixels pixels(half);
    const int aside = picture.width() > 1 ? 1 : 0;
    for_each_band(job, Bands::of(halved.height(), halved.width()), [&](Band band) {
        const int end = halved.right() + 1;
        for (int y = halved.top() + band.begin; y < halved.top() + band.end; ++y) {
            const auto* upper = reinterpret_cast<const QRgb*>(picture.constScanLine(2 * y));
            const auto* lower = reinterpret_cast<const QRgb*>(
                picture.constScanLine(std::min(2 * y + 1, picture.height() - 1)));
            QRgb* const row = pixels.row(y);
            for (int x = halved.left(); x < end; ++x) {
                row[x] =
                    mean_of(upper[2 * x], upper[2 * x + aside], lower[2 * x], lower[2 * x + aside]);
            }
        }
    });
    return halved;
}

} // namespace

QImage picture_of(const Job& job, const Map& map, const OptionalLayout& layout) {
    const Size size = layout ? layout->size : Size{map.grid.width, map.grid.height};
    QImage picture = blank_picture({size.width, size.height});
    paint_part(job, map, layout, picture.rect(), picture);
    return picture;
}

QImage thumbnail_of(const Job& job, const Map& map, int side) {
    OptionalLayout layout;
    if (map.grid.is_planet())
        layout = globe_layout({2 * side, 2 * side}, {{0.3, 0}, 1.0 * side, 1.0 * side, side - 1.0});
    const QSizeF shape = layout ? QSizeF(1, 1) : QSizeF(map.grid.length_x(), map.grid.length_y());
    return picture_of(job, map, layout)
        .scaled(shape.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Frame frame_of(const Job& job, const Surface& surface, const ViewedMaps& maps,
               const std::optional<LayoutChoice>& layout) {
    Frame frame{.surface = surface, .map = maps.map, .unlit = maps.unlit, .layout = layout};
    if (!layout) return frame;
    const Grid& grid = surface.grid();
    frame.picture_layout =
        layout_for(grid, std::min(surface.world().size.width, 4 * grid.width), *layout);
    frame.pictures.push_back(picture_of(job, frame.map, frame.picture_layout));
    for (;;) {
        const QImage& last = frame.pictures.back();
        if (std::max(last.width(), last.height()) <= 2 * smallest_picture) return frame;
        QImage half =
            blank_picture({std::max(1, last.width() / 2), std::max(1, last.height() / 2)});
        halve_part(job.silent(), last, last.rect(), half);
        frame.pictures.push_back(std::move(half));
    }
}

FramePtr render_frame(const Job& job, Evaluator& evaluator, const Document& document,
                      int longest_side, const Viewing& viewing) {
    const Grid grid = document.world().grid_within(longest_side);
    const Surface surface =
        render_surface(job.part(0, 0.7), evaluator, document, grid, evaluator.cache_for_maps());
    const FieldPtr tint = viewing.tinted.empty()
                              ? nullptr
                              : evaluator.mask(job.silent(), document, viewing.tinted, grid);
    const WalkableLand walkable =
        viewing.walkable ? walkable_land(job.silent(), surface, *viewing.walkable) : WalkableLand();
    Frame frame = frame_of(job.part(0.8, 1), surface,
                           view_maps(job.part(0.7, 0.8), surface, viewing.map, tint, walkable.mask),
                           viewing.layout);
    frame.explored = viewing.explored;
    frame.walkable_share = walkable.share;
    if (viewing.is_in_3d)
        frame.close_up =
            close_up_of(job.silent(), surface, viewing.map || viewing.walkable, tint != nullptr);
    return std::make_shared<Frame>(std::move(frame));
}

void repaint(Frame& frame, const std::vector<QRect>& parts) {
    for (QRect part : parts) {
        paint_part(Job(), frame.map, frame.picture_layout, part, frame.pictures.front());
        for (std::size_t level = 1; level < frame.pictures.size() && !part.isEmpty(); ++level) {
            part = halve_part(Job(), frame.pictures[level - 1], part, frame.pictures[level]);
        }
    }
}

} // namespace cratona::gui
