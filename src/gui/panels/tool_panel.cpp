#include "gui/panels/tool_panel.hpp"

#include "gui/controls/buttons.hpp"
#include "gui/controls/form.hpp"

#include <QGridLayout>
#include <QLabel>

namespace cratona::gui {
namespace {

constexpr int tool_columns = 4;

QToolButton* make_tool_button(QAction* action, Qt::ToolButtonStyle style) {
    QToolButton* button = make_button(action);
    button->setToolButtonStyle(style);
    button->setProperty("tool", true);
    button->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
    return button;
}

QWidget* make_tool_grid(const QList<QAction*>& actions) {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (QAction* action : actions) {
        grid->addWidget(make_tool_button(action, Qt::ToolButtonTextUnderIcon),
                        grid->count() / tool_columns, grid->count() % tool_columns);
    }
    return grid->parentWidget();
}

QLabel* make_tool_heading(const QString& text) {
    auto* heading = new QLabel(text);
    heading->setObjectName("tool_heading");
    return heading;
}

} // namespace

QWidget* make_tool_panel(const ToolBox& tools) {
    auto* panel = new Form;
    panel->setContentsMargins(12, 2, 12, 10);
    panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    panel->add_row({}, make_tool_grid(tools.actions_on(ToolShelf::panel)));
    panel->add_row({}, make_tool_heading(QObject::tr("Shapes")));
    panel->add_row({}, make_tool_grid(tools.actions_on(ToolShelf::shapes)));
    QHBoxLayout* weather = make_line(2);
    weather->addWidget(make_tool_heading(QObject::tr("Weather")), 2);
    for (QAction* action : tools.actions_on(ToolShelf::weather))
        weather->addWidget(make_tool_button(action, Qt::ToolButtonIconOnly), 1);
    panel->add_row({}, weather->parentWidget());
    return panel;
}

} // namespace cratona::gui
