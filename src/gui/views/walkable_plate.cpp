#include "gui/views/walkable_plate.hpp"

#include "api/measuring.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/obstacles.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace cratona::gui {

WalkablePlate::WalkablePlate(Preview& preview)
    : action_(make_action(this, "walkable", tr("&Walkable"), tr("Ctrl+B"),
                          tr("Tint the dry land that is gentle enough to walk on"))) {
    setObjectName("walkable_plate");
    action_->setCheckable(true);
    auto* angle = new QSpinBox;
    angle->setObjectName("walkable_angle");
    angle->setAccessibleName(tr("Steepest walkable slope"));
    angle->setToolTip(tr("Ground that is less steep than this is tinted yellow"));
    angle->setRange(1, 89);
    angle->setValue(usual_walking_angle);
    angle->setSuffix("°");
    angle->setKeyboardTracking(false);
    auto* share = new QLabel;
    share->setObjectName("walkable_share");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(new QLabel(tr("Under")));
    row->addWidget(angle);
    row->addWidget(share);

    const auto show_share = [=, this, &preview] {
        const FramePtr& frame = preview.frame();
        enable_unless(*action_, {no_picture(preview)});
        setVisible(frame && action_->isChecked());
        // The last figure stays while a brush draws, and the tint is away.
        if (!frame || frame->is_live) return;
        share->setText(
            frame->walkable_share
                ? tr("%1% of the land").arg(locale().toString(100 * *frame->walkable_share, 'f', 1))
                : QString());
    };
    const auto tint = [=, this, &preview] {
        preview.set_walkable(action_->isChecked() ? std::optional(angle->value()) : std::nullopt);
        show_share();
    };
    connect(action_, &QAction::toggled, this, tint);
    connect(angle, &QSpinBox::valueChanged, this, tint);
    connect(&preview, &Preview::frame_changed, this, show_share);
    show_share();
}

} // namespace cratona::gui
