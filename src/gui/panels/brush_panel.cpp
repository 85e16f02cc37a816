#include "gui/panels/brush_panel.hpp"

#include "gui/controls/obstacles.hpp"
#include "gui/controls/value_field.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace cratona::gui {
namespace {

constexpr int dial_steps = 100;
constexpr double dial_nudge = 0.04;

} // namespace

BrushPanel::BrushPanel(const Editor& editor, BrushBox& brushes)
    : editor_(editor), brushes_(brushes) {
    setObjectName("brush_panel");
    setAttribute(Qt::WA_StyledBackground);
    setContentsMargins(14, 8, 14, 10);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* heading = new QLabel(tr("Brush"));
    heading->setObjectName("brush_heading");
    add_row({}, heading);
    add_dial(BrushDial::size, "brush_size", tr("Size"), "[", "]");
    add_dial(BrushDial::strength, "brush_strength", tr("Strength"), ",", ".");
    add_dial(BrushDial::softness, "brush_softness", tr("Softness"), "{", "}");
    connect(&brushes_, &BrushBox::changed, this, &BrushPanel::follow_brush);
    follow_brush();
}

void BrushPanel::follow_brush() {
    const bool is_held = brushes_.kind() != BrushKind::none;
    setVisible(is_held);
    for (QAction* action : dial_actions_)
        enable_unless(*action, {{!is_held, tr("Take a brush first, such as Raise.")}});
}

void BrushPanel::add_dial(BrushDial dial, const QString& name, const QString& label,
                          const QString& less_keys, const QString& more_keys) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setToolTip(tr("Less with %1 and more with %2").arg(less_keys, more_keys));
    slider->setMaximum(dial_steps);
    auto* field =
        new TypedField([=, this] { return brushes_.reading(dial); },
                       [=, this](const QString& text) { return brushes_.type(dial, text); });
    field->setObjectName(name + "_value");
    field->setToolTip(tr("Type a length with m or km, or else a percentage"));
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(fontMetrics().horizontalAdvance("00000 km") + 10);
    for (QWidget* control : std::array<QWidget*, 2>{slider, field})
        control->setAccessibleName(tr("Brush %1").arg(label.toLower()));

    QHBoxLayout* row = make_line();
    row->parentWidget()->setToolTip(slider->toolTip());
    row->addWidget(slider, 1);
    row->addWidget(field);
    add_row(label, row->parentWidget());

    const auto follow = [=, this] {
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(brushes_.dial(dial) * dial_steps));
        field->show_value();
    };
    follow();
    connect(&brushes_, &BrushBox::changed, slider, follow);
    connect(&editor_, &Editor::changed, slider, follow);
    connect(&editor_, &Editor::heights_changed, slider, [=] {
        if (!field->isModified()) follow();
    });
    connect(slider, &QSlider::valueChanged, this, [=, this](int position) {
        brushes_.set_dial(dial, static_cast<double>(position) / dial_steps);
    });
    for (const int sign : {-1, 1}) {
        auto* action =
            new QAction((sign < 0 ? tr("Decrease %1") : tr("Increase %1")).arg(label), this);
        action->setShortcut(sign < 0 ? less_keys : more_keys);
        connect(action, &QAction::triggered, this,
                [=, this] { brushes_.set_dial(dial, brushes_.dial(dial) + sign * dial_nudge); });
        dial_actions_.append(action);
    }
}

} // namespace cratona::gui
