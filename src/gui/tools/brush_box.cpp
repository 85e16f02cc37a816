#include "gui/tools/brush_box.hpp"

#include "base/error.hpp"
#include "gui/model/qt_text.hpp"

namespace cratona::gui {

BrushBox::BrushBox(Editor& editor) : editor_(editor) {
    connect(&editor_, &Editor::heights_changed, this, [this] {
        settings_.follow_relief(editor_.heights().span(), kind_ != BrushKind::none);
    });
    connect(&editor_, &Editor::replaced, this, [this] { settings_.forget_typed(); });
}

void BrushBox::choose(BrushKind kind) {
    kind_ = kind;
    emit changed();
}

void BrushBox::set_dial(BrushDial dial, double value) {
    settings_.set_dial(dial, value);
    emit changed();
}

QString BrushBox::reading(BrushDial dial) const {
    const double value = settings_.reading(dial, kind_, editor_.world());
    return BrushSettings::is_a_length(dial, kind_) ? editable_quantity(value, "m")
                                                   : editable_quantity(value, "") + " %";
}

bool BrushBox::type(BrushDial dial, const QString& text) {
    try {
        settings_.type(dial, kind_, plain_number(text), editor_.world());
    } catch (const Error& error) {
        emit editor_.refused(to_qt(error.what()));
        return false;
    }
    emit changed();
    return true;
}

} // namespace cratona::gui
