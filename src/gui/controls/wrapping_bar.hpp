#pragma once

#include <QWidget>

class QBoxLayout;

namespace cratona::gui {

/// Controls at the left and at the right. Where they do not fit, the right ones take a second row,
/// so that the bar never widens the window.
class WrappingBar : public QWidget {
public:
    WrappingBar(const QList<QWidget*>& left, const QList<QWidget*>& right);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    [[nodiscard]] int width_of(int side) const;

    QBoxLayout* sides_;
};

} // namespace cratona::gui
