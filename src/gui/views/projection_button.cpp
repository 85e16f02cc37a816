#include "gui/views/projection_button.hpp"

#include "base/error.hpp"
#include "gui/controls/layout_form.hpp"
#include "gui/model/qt_text.hpp"

#include <QBoxLayout>
#include <QLabel>

namespace cratona::gui {

ProjectionButton::ProjectionButton() : problem_(new QLabel) {
    setObjectName("projection_button");
    setText(tr("Projection ▾"));
    setAccessibleName(tr("Projection"));
    setToolTip(tr("The map's projection, central meridian and graticule"));
    setFocusPolicy(Qt::TabFocus);

    auto* rows = new Form;
    form_ = new LayoutForm(*rows, "view_");
    form_->offer({LayoutKind::equirect, LayoutKind::projected});
    problem_->setObjectName("projection_problem");
    problem_->setTextFormat(Qt::PlainText);
    problem_->setWordWrap(true);
    rows->add_row({}, problem_);
    problem_->hide();
    connect(form_, &LayoutForm::changed, this, &ProjectionButton::take_choice);

    auto* popup = new QFrame(this, Qt::Popup);
    popup->setObjectName("popup");
    auto* layout = new QVBoxLayout(popup);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(rows);
    connect(this, &QToolButton::clicked, popup, [=, this] {
        popup->move(mapToGlobal(rect().bottomLeft() + QPoint(0, 4)));
        popup->show();
        popup->findChild<QWidget*>("view_layout")->setFocus();
    });
}

void ProjectionButton::take_choice() {
    try {
        const LayoutChoice wanted = form_->choice();
        std::ignore = layout_for(Grid::cube(4, 1), 16, wanted);
        choice_ = wanted;
    } catch (const Error& error) {
        problem_->setText(to_qt(error.what()));
        return problem_->show();
    }
    problem_->hide();
    emit chosen();
}

} // namespace cratona::gui
