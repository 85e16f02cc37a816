#pragma once

#include "gui/tools/tool_box.hpp"

#include <QFrame>

class QLabel;

namespace cratona::gui {

class ProfileChart;

/// The profile of the ruler's line, or else of the selected shape. With neither, it hides.
class ProfilePanel : public QFrame {
    Q_OBJECT
public:
    ProfilePanel(Editor& editor, const Preview& preview, const ToolBox& tools);

signals:
    /// The place that is pointed at in the chart, if any.
    void spotted(const std::optional<cratona::Direction>& place);

private:
    void find_uncut_ground();
    void measure();
    void show_figures();

    Editor& editor_;
    const Preview& preview_;
    const ToolBox& tools_;
    QLabel* title_;
    ProfileChart* chart_;
    QLabel* figures_;
    QString subject_;
    FieldPtr uncut_; ///< The land that the selected road was laid on. Null for other layers.
    Worker worker_;
};

} // namespace cratona::gui
