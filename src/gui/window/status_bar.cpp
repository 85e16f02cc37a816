#include "gui/window/status_bar.hpp"

#include "gui/views/readout.hpp"
#include "gui/window/task_progress.hpp"

#include <QLabel>

namespace cratona::gui {

StatusBar::StatusBar(Preview& preview) : pointed_(new QLabel) {
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    setMinimumHeight(fontMetrics().height() * 2);
    pointed_->setObjectName("pointed");
    pointed_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(pointed_, 1);

    preview.worker().setObjectName("drawing");
    watch(preview.worker(), tr("Drawing"));
    connect(&preview, &Preview::map_changed, this, [this, &preview] {
        const bool steers = preview.map() != nullptr && preview.map()->name == "plates";
        map_hint_ = steers ? tr("Drag a plate to steer it, or click it. Choose Terrain above the "
                                "map to leave.")
                           : "";
        show_pointed({});
    });

    auto* measures = new QLabel;
    measures->setObjectName("measures");
    addPermanentWidget(measures);
    connect(&preview, &Preview::frame_changed, measures, [measures, &preview] {
        const FramePtr& frame = preview.frame();
        if (!frame) return measures->clear();
        const Grid& grid = frame->surface.grid();
        const int side = grid.is_planet() ? 4 * grid.width : std::max(grid.width, grid.height);
        measures->setText(describe_surface(frame->surface) +
                          (frame->is_full_size() ? "" : tr("    shown at %1").arg(side)));
    });
}

void StatusBar::show_pointed(const QString& description) {
    const QString usual = description.isEmpty() ? hint_ : description;
    const QString& first = tool_hint_.isEmpty() ? map_hint_ : tool_hint_;
    pointed_->setText(first.isEmpty() ? usual : (first + "    " + description).trimmed());
}

void StatusBar::show_hint(const QString& hint) {
    tool_hint_ = hint;
    show_pointed({});
}

void StatusBar::explain_brushes(const BrushBox& brushes) {
    connect(&brushes, &BrushBox::changed, this, [this, &brushes] {
        hint_ = brushes.kind() == BrushKind::none
                    ? QString()
                    : tr("Shift-click draws a straight line. Ctrl reverses the brush. The other "
                         "mouse buttons move the view.");
        show_pointed({});
    });
}

void StatusBar::watch(Worker& worker, const QString& activity) {
    auto* progress = new TaskProgress(worker, activity);
    progress->add_cancel_button(worker);
    addPermanentWidget(progress);
    progress->hide();
}

} // namespace cratona::gui
