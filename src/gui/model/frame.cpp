#include "gui/model/frame.hpp"

namespace cratona::gui {
namespace {

constexpr int smallest_picture = 256;

} // namespace

QImage picture_of(const Job& job, const Map& map, const OptionalLayout& layout) {
    const Raster raster = colour_raster(map, layout, 4);
    QImage picture(raster.size.width, raster.size.height, QImage::Format_RGBA8888_Premultiplied);
    if (picture.isNull()) throw std::bad_alloc();
    uchar* const pixels = picture.bits();
    for_each_band(job, Bands::of(raster.size.height, raster.size.width), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) {
            raster.read_row(row, pixels + row * raster.row_bytes());
        }
    });
    // The form that QPainter scales fastest.
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    return picture;
}

FramePtr render_frame(const Job& job, Evaluator& evaluator, const Document& document,
                      int longest_side, std::optional<LayoutKind> layout) {
    const World world = document.world();
    const Surface surface(
        evaluator.render(job.part(0, 0.6), document, world.grid_within(longest_side)), world);
    Frame frame{.surface = surface,
                .map = displayed_map(world).derive(job.part(0.6, 0.7), surface),
                .layout = layout};
    if (layout) {
        const int width = std::min(world.size.width, longest_side);
        QImage picture =
            picture_of(job.part(0.7, 1), frame.map, layout_for(world.shape, width, *layout));
        frame.pictures.push_back(picture);
        while (std::max(picture.width(), picture.height()) > 2 * smallest_picture) {
            job.throw_if_cancelled();
            picture = picture.scaled((picture.size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                     Qt::SmoothTransformation);
            frame.pictures.push_back(picture);
        }
    }
    return std::make_shared<Frame>(std::move(frame));
}

} // namespace cratona::gui
