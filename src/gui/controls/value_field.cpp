#include "gui/controls/value_field.hpp"

#include "gui/model/qt_text.hpp"

#include <QKeyEvent>
#include <QStyle>

namespace cratona::gui {

ValueField::ValueField(Editor& editor, std::string address)
    : editor_(editor), address_(std::move(address)) {
    const Param& param = editor_.document().param(address_);
    setObjectName(to_qt(address_));
    setAccessibleName(shown_text(param.label));
    setAccessibleDescription(shown_text(param.help));
    setToolTip(tool_tip_of(param));
    if (param.may_be_automatic()) setPlaceholderText(tr("auto"));
    if (param.role == ParamRole::seeding) setPlaceholderText(tr("any text"));

    connect(this, &QLineEdit::editingFinished, this, &ValueField::commit);
    connect(&editor_, &Editor::changed, this, &ValueField::show_value);
    show_value();
}

bool ValueField::commit() {
    if (!isModified()) return true;
    const bool automatic =
        text().trimmed().isEmpty() && editor_.document().param(address_).may_be_automatic();
    const bool accepted = editor_.set(address_, automatic ? "auto" : text());
    mark_refused(!accepted);
    return accepted;
}

/// On X11 a line edit claims Ctrl+E and others for itself. It keeps only the usual editing keys.
bool ValueField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool undoes = key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
        const bool is_ours = key.modifiers() == Qt::ControlModifier &&
                             (key.key() == Qt::Key_E || key.key() == Qt::Key_D);
        if (is_ours || (undoes && !isModified())) return false;
    }
    return QLineEdit::event(event);
}

void ValueField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) return show_value();
    QLineEdit::keyPressEvent(event);
}

void ValueField::show_value() {
    const Value& value = editor_.document().value(address_);
    if (const auto* number = std::get_if<double>(&value)) {
        // Only what is typed is committed, so no digit is lost by not showing it.
        setText(editable_number(rounded(*number, std::abs(*number) < 1000 ? 5 : 7)));
    } else {
        setText(std::holds_alternative<Automatic>(value) ? QString() : to_qt(format_value(value)));
    }
    // A long number shows its first digits, and a long path its file name.
    if (!hasFocus() && editor_.document().param(address_).kind != ParamKind::file) home(false);
    mark_refused(false);
}

void ValueField::mark_refused(bool refused) {
    if (property("refused").toBool() == refused) return;
    setProperty("refused", refused);
    style()->polish(this);
}

bool commit_fields(QWidget& window) {
    return std::ranges::all_of(window.findChildren<ValueField*>(), &ValueField::commit);
}

} // namespace cratona::gui
