#include "gui/window/banner.hpp"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace cratona::gui {

Banner::Banner() : text_(new QLabel), offer_(new QToolButton) {
    setObjectName("banner");
    text_->setObjectName("banner_text");
    text_->setTextFormat(Qt::PlainText);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setWordWrap(true);
    // A long path must not widen the window.
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    offer_->setObjectName("banner_offer");
    connect(offer_, &QToolButton::clicked, this, [this] {
        hide();
        std::exchange(offered_, nullptr)();
    });
    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 12, 6);
    layout->addWidget(text_, 1);
    layout->addWidget(offer_);
    layout->addWidget(dismiss);
    hide();
}

void Banner::show_error(const QString& message) {
    show_message(message, true);
}

void Banner::show_notice(const QString& message) {
    show_message(message, false);
}

void Banner::offer(const QString& label, std::function<void()> action) {
    offered_ = std::move(action);
    offer_->setText(label);
    offer_->show();
}

void Banner::show_message(const QString& message, bool is_error) {
    text_->setText(message);
    setAccessibleName(message);
    offer_->hide();
    setProperty("error", is_error);
    style()->polish(this);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace cratona::gui
