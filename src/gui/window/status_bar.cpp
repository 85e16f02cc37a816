#include "gui/window/status_bar.hpp"

#include "gui/views/readout.hpp"
#include "gui/window/task_progress.hpp"

#include <QLabel>
#include <QStyle>

namespace cratona::gui {

StatusBar::StatusBar(Preview& preview) : pointed_(new QLabel), measures_(new QLabel) {
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    setMinimumHeight(fontMetrics().height() * 2);
    pointed_->setObjectName("pointed");
    pointed_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(pointed_, 1);

    connect(this, &QStatusBar::messageChanged, this, [this] { highlight(false); });

    preview.worker().setObjectName("drawing");
    watch(preview.worker(), tr("Drawing"));
    measures_->setObjectName("measures");
    addPermanentWidget(measures_);
    connect(&preview, &Preview::frame_changed, this, [this, &preview] {
        const FramePtr& frame = preview.frame();
        if (!frame) return measures_->clear();
        const Grid& grid = frame->surface.grid();
        const int side = grid.is_planet() ? 4 * grid.width : std::max(grid.width, grid.height);
        measures_->setText(describe_surface(frame->surface) +
                           (frame->is_full_size() ? "" : tr("    shown at %1").arg(side)));
    });
}

void StatusBar::show_pointed(const QString& description) {
    description_ = description;
    pointed_->setText((description + "        " + hint_).trimmed());
}

void StatusBar::show_hint(const QString& hint) {
    hint_ = hint;
    show_pointed(description_);
}

void StatusBar::show_briefly(const QString& message, bool is_an_objection) {
    constexpr int milliseconds = 6000;
    showMessage(message, milliseconds);
    highlight(is_an_objection);
}

void StatusBar::highlight(bool is_on) {
    setProperty("highlighted", is_on);
    // A reason must not be cut short.
    measures_->setVisible(!is_on);
    style()->polish(this);
    update();
}

void StatusBar::watch(Worker& worker, const QString& activity) {
    auto* progress = new TaskProgress(worker, activity);
    progress->add_cancel_button(worker);
    addPermanentWidget(progress);
    progress->hide();
}

} // namespace cratona::gui
