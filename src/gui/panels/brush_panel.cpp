#include "gui/panels/brush_panel.hpp"

#include "gui/controls/buttons.hpp"
#include "gui/model/qt_text.hpp"

#include <QActionGroup>
#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace cratona::gui {
namespace {

constexpr int dial_steps = 100;
constexpr double dial_nudge = 0.04;

struct BrushEntry {
    BrushKind kind;
    const char* name;
    const char* label;
    const char* help;
};

/// In pairs, as the buttons stand.
constexpr std::array<BrushEntry, 10> brush_entries{{
    {BrushKind::none, "move", QT_TR_NOOP("Move"),
     QT_TR_NOOP("No brush: drag the view, or the selected stamp")},
    {BrushKind::smooth, "smooth", QT_TR_NOOP("Smooth"), QT_TR_NOOP("Blur the ground")},
    {BrushKind::raise, "raise", QT_TR_NOOP("Raise"), QT_TR_NOOP("Build the ground up")},
    {BrushKind::lower, "lower", QT_TR_NOOP("Lower"), QT_TR_NOOP("Dig the ground out")},
    {BrushKind::flatten, "flatten", QT_TR_NOOP("Flatten"),
     QT_TR_NOOP("Level the ground to the height where the stroke starts")},
    {BrushKind::roughen, "roughen", QT_TR_NOOP("Roughen"), QT_TR_NOOP("Add bumps")},
    {BrushKind::ridge, "ridge", QT_TR_NOOP("Ridge"),
     QT_TR_NOOP("Draw a crest with spurs along a line")},
    {BrushKind::valley, "valley", QT_TR_NOOP("Valley"), QT_TR_NOOP("Cut a valley along a line")},
    {BrushKind::paint, "paint", QT_TR_NOOP("Paint mask"),
     QT_TR_NOOP("Show the selected layer there. Its mask must be set to Paint")},
    {BrushKind::erase, "erase", QT_TR_NOOP("Erase mask"),
     QT_TR_NOOP("Hide the selected layer there. Its mask must be set to Paint")},
}};

} // namespace

BrushPanel::BrushPanel(const Editor& editor, BrushBox& brushes)
    : editor_(editor), brushes_(brushes) {
    setContentsMargins(12, 2, 12, 10);
    add_brushes();
    add_dial(BrushDial::size, "brush_size", tr("Size"), "[", "]");
    add_dial(BrushDial::strength, "brush_strength", tr("Strength"), ",", ".");
    add_dial(BrushDial::softness, "brush_softness", tr("Softness"), "{", "}");

    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    brushes_.choose(brushes_.kind());
    connect(&editor_, &Editor::changed, this, &BrushPanel::enable_brushes);
    connect(&editor_, &Editor::selection_changed, this, &BrushPanel::enable_brushes);
    enable_brushes();
}

void BrushPanel::put_brush_away() {
    brush_actions_.front()->trigger();
}

void BrushPanel::enable_brushes() {
    const Layer* layer = editor_.selected();
    const bool has_paint =
        layer != nullptr && layer->visible() && layer->settings.text("mask") == "paint";
    for (std::size_t i = 1; i < brush_entries.size(); ++i) {
        QAction* action = brush_actions_[static_cast<int>(i)];
        action->setEnabled(!editor_.cleared() &&
                           (has_paint || !works_on_a_mask(brush_entries[i].kind)));
        if (action->isChecked() && !action->isEnabled()) put_brush_away();
    }
}

void BrushPanel::add_brushes() {
    auto* group = new QActionGroup(this);
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (const BrushEntry& entry : brush_entries) {
        const auto number = static_cast<int>(brush_actions_.size());
        QAction* action = group->addAction(make_action(
            this, entry.name, tr(entry.label), QString::number((number + 1) % 10), tr(entry.help)));
        action->setCheckable(true);
        action->setChecked(entry.kind == brushes_.kind());
        connect(&brushes_, &BrushBox::changed, action, [=, this, kind = entry.kind] {
            if (kind == brushes_.kind()) action->setChecked(true);
        });
        connect(action, &QAction::triggered, this, [this, kind = entry.kind] {
            // Otherwise the keys for brushes would be typed into it.
            if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()))
                field->clearFocus();
            brushes_.choose(kind);
        });
        brush_actions_.append(action);

        QToolButton* button = make_button(action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, number / 2, number % 2);
    }
    add_row({}, grid->parentWidget());
}

void BrushPanel::add_dial(BrushDial dial, const char* name, const QString& label,
                          const QString& less_keys, const QString& more_keys) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(tr("Brush %1").arg(label.toLower()));
    slider->setToolTip(tr("Less with %1 and more with %2").arg(less_keys, more_keys));
    slider->setMaximum(dial_steps);
    auto* reading = new QLabel;
    reading->setObjectName("unit");

    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(new QLabel(label), 0, 0);
    grid->addWidget(reading, 0, 1, Qt::AlignRight);
    grid->addWidget(slider, 1, 0, 1, 2);
    // The buttons above must not jump when the dials appear.
    QSizePolicy policy = grid->parentWidget()->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    grid->parentWidget()->setSizePolicy(policy);
    add_row({}, grid->parentWidget());

    const auto follow = [=, this] {
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(brushes_.dial(dial) * dial_steps));
        reading->setText(reading_of(dial));
        grid->parentWidget()->setVisible(brushes_.kind() != BrushKind::none);
    };
    connect(&brushes_, &BrushBox::changed, slider, follow);
    connect(&editor_, &Editor::changed, slider, follow);
    connect(&editor_, &Editor::heights_changed, slider, follow);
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

QString BrushPanel::reading_of(BrushDial dial) const {
    const Stroke stroke = brushes_.stroke(brushes_.kind());
    if (dial == BrushDial::size) return length_text(stroke.size);
    const bool is_a_height = stroke.brush != Brush::smooth && stroke.brush != Brush::flatten;
    if (dial == BrushDial::strength && is_a_height) return length_text(std::abs(stroke.amount));
    return tr("%1%").arg(qRound(brushes_.dial(dial) * 100));
}

} // namespace cratona::gui
