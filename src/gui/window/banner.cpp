#include "gui/window/banner.hpp"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace cratona::gui {

Banner::Banner() : text_(new QLabel) {
    setObjectName("banner");
    text_->setObjectName("banner_text");
    text_->setTextFormat(Qt::PlainText);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setWordWrap(true);
    // A long path must not widen the window.
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (std::size_t i = 0; i < offers_.size(); ++i) {
        offers_[i] = new QToolButton;
        offers_[i]->setObjectName(i == 0 ? "banner_offer" : "banner_second_offer");
        connect(offers_[i], &QToolButton::clicked, this, [this, i] {
            hide();
            std::exchange(offered_[i], nullptr)();
        });
    }
    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    dismiss->setToolTip(tr("Hides this message"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 12, 6);
    layout->addWidget(text_, 1);
    for (QToolButton* button : offers_) layout->addWidget(button);
    layout->addWidget(dismiss);
    hide();
}

void Banner::show_error(const QString& message) {
    show_message(message, true);
}

void Banner::show_notice(const QString& message) {
    show_message(message, false);
}

void Banner::add_notice(const QString& message) {
    if (isHidden() || is_outdated_) return show_notice(message);
    if (text_->text().contains(message)) return;
    text_->setText(text_->text() + "\n" + message);
    setAccessibleName(text_->text());
}

void Banner::withdraw(const QString& message) {
    QStringList lines = text_->text().split('\n');
    if (lines.removeAll(message) == 0) return;
    text_->setText(lines.join('\n'));
    setAccessibleName(text_->text());
    if (lines.isEmpty()) hide();
}

void Banner::hide_if_outdated() {
    if (is_outdated_) hide();
}

void Banner::offer(const QString& label, std::function<void()> action) {
    const std::size_t i = offers_[0]->isHidden() ? 0 : 1;
    offered_[i] = std::move(action);
    offers_[i]->setText(label);
    offers_[i]->show();
}

void Banner::show_message(const QString& message, bool is_error) {
    is_outdated_ = false;
    text_->setText(message);
    setAccessibleName(message);
    for (QToolButton* button : offers_) button->hide();
    setProperty("error", is_error);
    style()->polish(this);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace cratona::gui
