#include "gui/panels/tool_panel.hpp"

#include "gui/controls/buttons.hpp"
#include "gui/controls/value_field.hpp"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace cratona::gui {
namespace {

constexpr int dial_steps = 100;
constexpr double dial_nudge = 0.04;

} // namespace

ToolPanel::ToolPanel(const Editor& editor, const ToolBox& tools, BrushBox& brushes)
    : editor_(editor), brushes_(brushes) {
    setContentsMargins(12, 2, 12, 10);
    // The panel grows upwards, so no button moves when the dials appear above them.
    add_dial(BrushDial::size, "brush_size", tr("Size"), "[", "]");
    add_dial(BrushDial::strength, "brush_strength", tr("Strength"), ",", ".");
    add_dial(BrushDial::softness, "brush_softness", tr("Softness"), "{", "}");
    add_buttons(tools.actions_on(ToolShelf::panel), 2, Qt::ToolButtonTextBesideIcon);
    auto* heading = new QLabel(tr("Shapes"));
    heading->setObjectName("shapes_heading");
    add_row({}, heading);
    add_buttons(tools.actions_on(ToolShelf::shapes), 4, Qt::ToolButtonTextUnderIcon);
    auto* weather = new QHBoxLayout(new QWidget);
    weather->setContentsMargins({});
    weather->setSpacing(2);
    auto* caption = new QLabel(tr("Weather"));
    caption->setObjectName("weather_heading");
    weather->addWidget(caption, 2);
    for (QAction* action : tools.actions_on(ToolShelf::weather)) {
        QToolButton* button = make_button(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setProperty("shape", true);
        button->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
        weather->addWidget(button, 1);
    }
    add_row({}, weather->parentWidget());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    brushes_.choose(brushes_.kind());
}

void ToolPanel::add_buttons(const QList<QAction*>& actions, int columns,
                            Qt::ToolButtonStyle style) {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (QAction* action : actions) {
        QToolButton* button = make_button(action);
        button->setToolButtonStyle(style);
        button->setProperty(style == Qt::ToolButtonTextUnderIcon ? "shape" : "tool", true);
        button->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    add_row({}, grid->parentWidget());
}

void ToolPanel::add_dial(BrushDial dial, const QString& name, const QString& label,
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

    auto* caption = new QLabel(label);
    caption->setMinimumWidth(std::max(fontMetrics().horizontalAdvance(tr("Strength")),
                                      fontMetrics().horizontalAdvance(tr("Softness"))));
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(caption);
    row->addWidget(slider, 1);
    row->addWidget(field);
    add_row({}, row->parentWidget());

    const auto follow = [=, this] {
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(brushes_.dial(dial) * dial_steps));
        field->show_value();
        row->parentWidget()->setVisible(brushes_.kind() != BrushKind::none);
    };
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
