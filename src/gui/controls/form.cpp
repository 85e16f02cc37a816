#include "gui/controls/form.hpp"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>

namespace cratona::gui {

Form::Form() : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(row_spacing);
    grid_->setColumnStretch(1, 1);
    grid_->setAlignment(Qt::AlignTop);
}

void Form::add_row(const QString& label, QWidget* control) {
    const int row = grid_->rowCount();
    if (label.isEmpty()) return grid_->addWidget(control, row, 0, 1, 2);
    auto* caption = new QLabel(label);
    caption->setBuddy(control);
    caption->setToolTip((control->focusProxy() ? control->focusProxy() : control)->toolTip());
    grid_->addWidget(caption, row, 0);
    grid_->addWidget(control, row, 1);
}

void Form::show_row(QWidget* control, bool shown) {
    control->setVisible(shown);
    for (QLabel* caption : findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        if (caption->buddy() == control) caption->setVisible(shown);
    }
}

void Form::steady_labels() {
    int widest = 0;
    for (const QLabel* caption : findChildren<QLabel*>(Qt::FindDirectChildrenOnly))
        widest = std::max(widest, caption->buddy() != nullptr ? caption->sizeHint().width() : 0);
    grid_->setColumnMinimumWidth(0, widest);
}

QHBoxLayout* make_line(int spacing) {
    auto* line = new QHBoxLayout(new QWidget);
    line->setContentsMargins({});
    line->setSpacing(spacing);
    return line;
}

} // namespace cratona::gui
