#include "gui/window/tool_bar.hpp"

#include "gui/controls/buttons.hpp"
#include "gui/controls/obstacles.hpp"
#include "gui/controls/param_control.hpp"
#include "gui/controls/size_field.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/qt_text.hpp"

#include <QActionGroup>
#include <QLabel>

namespace cratona::gui {

ToolBar::ToolBar(Editor& editor, QWidget* preset_chooser, QAction* gallery_action,
                 const QList<QAction*>& world_actions, QAction* export_action)
    : editor_(editor) {
    setObjectName("tool_bar");
    setWindowTitle(tr("Tool bar"));
    setMovable(false);
    toggleViewAction()->setVisible(false);

    add_labelled(tr("&Preset"), preset_chooser);
    addWidget(make_button(gallery_action));
    add_fields();
    add_terrain_actions();
    add_display_actions();

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    for (QAction* action : world_actions) {
        if (action->priority() == QAction::LowPriority) continue;
        QToolButton* button = make_button(action);
        button->setPopupMode(QToolButton::InstantPopup);
        QAction* place = addWidget(button);
        connect(action, &QAction::enabledChanged, place, &QAction::setVisible);
        place->setVisible(action->isEnabled());
    }
    addWidget(make_button(export_action));
}

void ToolBar::add_fields() {
    const auto add = [this](const QString& label, QLineEdit* field, const char* longest) {
        field->setFixedWidth(fontMetrics().horizontalAdvance(longest) +
                             field->textMargins().right() + 16);
        add_labelled(label, field);
    };
    add(tr("Si&ze"), new SizeField(editor_), "0000x0000");
    auto* seed = new ValueField(editor_, "world.seed");
    add(tr("&Seed"), seed, "00000000");
    connect(&editor_, &Editor::changed, seed,
            [=, this] { seed->setEnabled(editor_.document().seeded()); });
}

void ToolBar::add_terrain_actions() {
    const auto add = [&](const char* name, const QString& text, const QString& keys,
                         const QString& help) {
        QAction* action = make_action(this, name, text, keys, help);
        terrain_actions_.append(action);
        return action;
    };

    QAction* generate = add("generate", tr("&Generate"), tr("Ctrl+G"), tr("Roll a new seed"));
    connect(generate, &QAction::triggered, this, [this] {
        if (commit_fields(*window())) emit generate_wanted();
    });
    addWidget(make_button(generate));

    QAction* clear = add("clear", tr("&Clear"), {}, tr("Empty the canvas"));
    connect(clear, &QAction::triggered, &editor_, &Editor::clear);
    addWidget(make_button(clear));
    addSeparator();

    QAction* invert = add("invert", tr("&Invert Heights"), tr("Ctrl+I"),
                          shown_text(editor_.document().param("world.invert").help));
    invert->setCheckable(true);
    connect(invert, &QAction::triggered, this,
            [this](bool on) { editor_.set("world.invert", on ? "true" : "false"); });
    QWidget* box = make_control(editor_, "world.invert");
    box->setToolTip(invert->toolTip());
    addWidget(box);

    connect(&editor_, &Editor::changed, this, [=, this] {
        enable_unless(
            *generate,
            {{!editor_.session().cleared() && !editor_.document().seeded(),
              tr("No layer here takes a seed. Add one that does, or click Clear first.")}});
        enable_unless(*clear, {no_land(editor_)});
        invert->setChecked(editor_.world().invert);
    });
}

void ToolBar::add_display_actions() {
    auto* group = new QActionGroup(this);
    const Param& display = editor_.document().param("world.display");
    for (const Choice& choice : display.choices) {
        QAction* action = group->addAction(shown_text(choice.label));
        action->setObjectName(to_qt(choice.name));
        action->setCheckable(true);
        explain(*action, shown_text(display.help));
        connect(action, &QAction::triggered, this,
                [=, this] { editor_.set("world.display", action->objectName()); });
        const auto follow = [=, this] {
            action->setChecked(editor_.document().world_settings.text("display") == choice.name);
        };
        connect(&editor_, &Editor::changed, action, follow);
        follow();
    }
    display_actions_ = group->actions();
    addWidget(make_segments(display_actions_));
}

void ToolBar::add_labelled(const QString& label, QWidget* control) {
    auto* caption = new QLabel(label);
    caption->setBuddy(control);
    control->setAccessibleName(QString(label).remove('&'));
    addWidget(caption);
    addWidget(control);
}

} // namespace cratona::gui
