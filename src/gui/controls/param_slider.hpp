#pragma once

#include "gui/model/editor.hpp"

#include <QSlider>

namespace cratona::gui {

/// A number over the useful part of its range. It lands on round values.
class ParamSlider : public QSlider {
    Q_OBJECT
public:
    ParamSlider(Editor& editor, std::string address);

protected:
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The values at the two ends; their logarithms, if the parameter is logarithmic.
    [[nodiscard]] Range ends() const;
    void apply(int position);
    void show_value();

    Editor& editor_;
    std::string address_;
    const Param& param_;
    bool applying_ = false;
    Range heights_; ///< They hold still during a drag, which may well change them.
};

} // namespace cratona::gui
