#include "gui/window/status_bar.hpp"

#include "gui/views/readout.hpp"
#include "gui/window/task_progress.hpp"

#include <QLabel>

namespace cratona::gui {

StatusBar::StatusBar(const Preview& preview) : pointed_(new QLabel) {
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    setMinimumHeight(fontMetrics().height() * 2);
    pointed_->setObjectName("pointed");
    pointed_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(pointed_, 1);

    auto* drawing = new TaskProgress(preview.worker(), tr("Drawing"));
    addPermanentWidget(drawing);
    drawing->hide();

    auto* measures = new QLabel;
    measures->setObjectName("measures");
    addPermanentWidget(measures);
    connect(&preview, &Preview::frame_changed, measures, [measures, &preview] {
        const FramePtr& frame = preview.frame();
        if (!frame) return measures->clear();
        const Size size = frame->surface.world().size;
        const bool reduced = std::max(size.width, size.height) > Preview::largest_side;
        measures->setText(describe_surface(frame->surface) +
                          (reduced ? tr("    previewed at %1").arg(Preview::largest_side) : ""));
    });
}

void StatusBar::show_pointed(const QString& description) {
    pointed_->setText(description.isEmpty() ? hint_ : description);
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
