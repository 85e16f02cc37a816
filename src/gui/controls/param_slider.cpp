#include "gui/controls/param_slider.hpp"

#include "gui/model/qt_text.hpp"

#include <QScopedValueRollback>
#include <QWheelEvent>

#include <cmath>

namespace cratona::gui {
namespace {

constexpr int steps = 100;

} // namespace

ParamSlider::ParamSlider(Editor& editor, std::string address)
    : QSlider(Qt::Horizontal),
      editor_(editor),
      address_(std::move(address)),
      param_(editor.document().param(address_)),
      heights_(editor.heights()) {
    setObjectName(to_qt(address_) + ".slider");
    setAccessibleName(shown_text(param_.label));
    setToolTip(tool_tip_of(param_));
    setFocusPolicy(Qt::StrongFocus);
    setMaximum(param_.kind == ParamKind::integer ? static_cast<int>(param_.slider.span()) : steps);
    setPageStep(std::max(1, maximum() / 10));
    show_value();
    connect(this, &QSlider::valueChanged, this, &ParamSlider::apply);
    connect(&editor_, &Editor::changed, this, &ParamSlider::show_value);
    connect(&editor_, &Editor::heights_changed, this, [this] {
        if (isSliderDown()) return;
        heights_ = editor_.heights();
        show_value();
    });
}

/// Otherwise scrolling the panel would change each value that passes under the pointer.
void ParamSlider::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) return QSlider::wheelEvent(event);
    event->ignore();
}

void ParamSlider::mousePressEvent(QMouseEvent* event) {
    editor_.begin_gesture();
    QSlider::mousePressEvent(event);
}

void ParamSlider::mouseReleaseEvent(QMouseEvent* event) {
    QSlider::mouseReleaseEvent(event);
    editor_.end_gesture();
}

Range ParamSlider::ends() const {
    if (param_.slider_unit == SliderUnit::share_of_heights)
        return {heights_.low, std::max(heights_.high, heights_.low + 0.001)};
    const double unit = param_.slider_unit == SliderUnit::world_span ? editor_.world().span() : 1;
    const Range ends{param_.slider.low * unit, param_.slider.high * unit};
    return param_.logarithmic ? Range{std::log(ends.low), std::log(ends.high)} : ends;
}

void ParamSlider::apply(int position) {
    double value = ends().low + ends().span() * position / maximum();
    if (param_.logarithmic) value = std::exp(value);
    value = rounded(value, param_.slider_unit == SliderUnit::share_of_heights ? 4 : 3);
    const QScopedValueRollback applying(applying_, true);
    editor_.set(address_,
                editable_number(std::clamp(value, param_.limits.low, param_.limits.high)));
}

void ParamSlider::show_value() {
    // The rounded value might lie nearer another position, and hold the handle back.
    if (applying_) return;
    const Value shown = editor_.document().value(address_);
    const QSignalBlocker quiet(this);
    if (std::holds_alternative<Automatic>(shown))
        return setValue(qRound(param_.automatic_handle * maximum()));
    double value = param_.kind == ParamKind::integer
                       ? static_cast<double>(std::get<std::int64_t>(shown))
                       : std::get<double>(shown);
    if (param_.logarithmic) value = std::log(value);
    const double share = std::clamp((value - ends().low) / ends().span(), 0.0, 1.0);
    setValue(static_cast<int>(std::lround(share * maximum())));
}

} // namespace cratona::gui
