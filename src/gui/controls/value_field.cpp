#include "gui/controls/value_field.hpp"

#include "gui/model/qt_text.hpp"

#include <QApplication>
#include <QDir>
#include <QKeyEvent>
#include <QStyle>

namespace cratona::gui {
namespace {

QString text_of_value(const Editor& editor, const std::string& address) {
    const Value value = editor.document().value(address);
    if (const auto* number = std::get_if<double>(&value))
        return editable_quantity(*number, editor.document().param(address).unit);
    return std::holds_alternative<Automatic>(value) ? QString() : to_qt(format_value(value));
}

} // namespace

TypedField::TypedField(std::function<QString()> show, std::function<bool(const QString&)> take)
    : show_(std::move(show)), take_(std::move(take)) {
    connect(this, &QLineEdit::editingFinished, this, &TypedField::commit);
}

bool TypedField::commit() {
    if (!isModified()) return true;
    const bool accepted = take_(text());
    mark_refused(!accepted);
    return accepted;
}

void TypedField::show_value() {
    setText(show_());
    // A long number shows its first digits, and a long path its file name.
    if (!hasFocus() && !QDir::isAbsolutePath(text())) home(false);
    mark_refused(false);
}

/// On X11 a line edit claims Ctrl+E and others for itself. It keeps only the usual editing keys.
bool TypedField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool undoes = key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
        const bool is_ours = key.modifiers() == Qt::ControlModifier &&
                             (key.key() == Qt::Key_E || key.key() == Qt::Key_D);
        if (is_ours || (undoes && !isModified())) return false;
    }
    return QLineEdit::event(event);
}

void TypedField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) return show_value();
    QLineEdit::keyPressEvent(event);
}

ValueField::ValueField(Editor& editor, const std::string& address)
    : TypedField([&editor, address] { return text_of_value(editor, address); },
                 [&editor, address](const QString& typed) {
                     const bool automatic = typed.trimmed().isEmpty() &&
                                            editor.document().param(address).may_be_automatic();
                     return editor.set(address, automatic ? "auto" : typed);
                 }) {
    const Param& param = editor.document().param(address);
    setObjectName(to_qt(address));
    setAccessibleName(shown_text(param.label));
    setAccessibleDescription(shown_text(param.help));
    setToolTip(tool_tip_of(param));
    if (param.may_be_automatic()) setPlaceholderText(tr("auto"));
    if (param.role == ParamRole::seeding) setPlaceholderText(tr("any text"));
    connect(&editor, &Editor::changed, this, &TypedField::show_value);
    show_value();
}

void TypedField::mark_refused(bool refused) {
    if (property("refused").toBool() == refused) return;
    setProperty("refused", refused);
    style()->polish(this);
}

bool commit_fields(QWidget& window) {
    return std::ranges::all_of(window.findChildren<TypedField*>(), &TypedField::commit);
}

void retire(Editor& editor, QWidget* form) {
    if (form == nullptr) return;
    // A field that loses the focus as it goes must not commit to a layer that has gone too.
    for (TypedField* field : form->findChildren<TypedField*>()) field->setModified(false);
    const QObjectList parts = form->findChildren<QObject*>() << form;
    for (QObject* part : parts) {
        editor.disconnect(part);
        part->setObjectName({});
    }
    // Qt would pass the focus on to a choice, which the next key would change.
    if (form->isAncestorOf(QApplication::focusWidget())) QApplication::focusWidget()->clearFocus();
    form->hide();
    form->deleteLater();
}

} // namespace cratona::gui
