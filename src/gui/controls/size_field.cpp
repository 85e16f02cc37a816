#include "gui/controls/size_field.hpp"

#include "api/usual_sizes.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/model/qt_text.hpp"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace cratona::gui {

SizeField::SizeField(Editor& editor)
    : ValueField(editor, "world.size"), editor_(editor), menu_(new QMenu(this)) {
    menu_->setObjectName("usual_sizes");
    QToolButton* arrow = make_plain_button(
        "usual_sizes_button", {}, tr("Lists the usual sizes, and the engines that take them"));
    arrow->setCursor(Qt::ArrowCursor);
    connect(arrow, &QToolButton::clicked, this, &SizeField::offer_sizes);
    auto* inside = new QHBoxLayout(this);
    inside->setContentsMargins(0, 0, 2, 0);
    inside->addWidget(arrow, 0, Qt::AlignRight);
    arrow->setFixedWidth(fontMetrics().height() + 6);
    setTextMargins(0, 0, arrow->width() - 4, 0);
}

void SizeField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down) return offer_sizes();
    ValueField::keyPressEvent(event);
}

void SizeField::offer_sizes() {
    menu_->clear();
    for (const UsualSize& usual : usual_sizes(editor_.document())) {
        QStringList engines;
        for (const std::string_view label : usual.engines) engines << shown_text(label);
        const QString size = to_qt(format_value(usual.size));
        QAction* action = menu_->addAction(
            (engines.isEmpty() ? size : tr("%1 for %2").arg(size, engines.join(", "))) + '\t' +
            tr("cells of %1").arg(length_text(usual.cell)));
        action->setCheckable(true);
        action->setChecked(usual.is_present);
        connect(action, &QAction::triggered, this, [=, this] { editor_.set("world.size", size); });
        if (usual.is_present) menu_->setActiveAction(action);
    }
    pop_up_under(*this, *menu_);
}

} // namespace cratona::gui
