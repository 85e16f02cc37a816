#include "gui/controls/param_control.hpp"

#include "api/my_map.hpp"
#include "api/world_edits.hpp"
#include "gui/controls/curve_editor.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/controls/form.hpp"
#include "gui/controls/key_table.hpp"
#include "gui/controls/param_slider.hpp"
#include "gui/controls/point_picker.hpp"
#include "gui/controls/record_picker.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/qt_text.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace cratona::gui {
namespace {

/// Names a control after its parameter, and calls `show` with the value now and on every change.
template <class Show>
void attach(QWidget* control, Editor& editor, const std::string& address, Show show) {
    const Param& param = editor.document().param(address);
    control->setObjectName(to_qt(address));
    control->setAccessibleName(shown_text(param.label));
    control->setAccessibleDescription(shown_text(param.help));
    control->setToolTip(tool_tip_of(param));
    const auto follow = [&editor, address, show] { show(editor.document().value(address)); };
    QObject::connect(&editor, &Editor::changed, control, follow);
    follow();
}

QWidget* make_toggle(Editor& editor, const std::string& address, const Param& param) {
    auto* box = new QCheckBox(shown_text(param.label));
    attach(box, editor, address, [box](const Value& on) { box->setChecked(std::get<bool>(on)); });
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&editor, address](bool on) { editor.set(address, on ? "true" : "false"); });
    return box;
}

/// A choice that calls for a file is made together with that file, or not at all.
void take_choice(Editor& editor, const std::string& address, QComboBox& box) {
    const QString name = box.currentData().toString();
    const std::string file_address =
        file_called_for(editor.document(), address, name.toStdString());
    if (file_address.empty()) {
        editor.set(address, name);
        return;
    }
    box.setCurrentIndex(box.findData(to_qt(format_value(editor.document().value(address)))));
    choose_height_file(&box, QObject::tr("Choose a Picture"),
                       [=, &editor, label = box.accessibleName()](const QString& file) {
                           editor.edit(label, [&](Document& document) {
                               choose_with_file(document, address, name.toStdString(),
                                                file.toStdString());
                           });
                       });
}

QWidget* make_choice(Editor& editor, const std::string& address, const Param& param) {
    auto* box = new QComboBox;
    for (const Choice& choice : param.choices)
        box->addItem(shown_text(choice.label), to_qt(choice.name));
    attach(box, editor, address, [box](const Value& name) {
        box->setCurrentIndex(box->findData(to_qt(std::get<std::string>(name))));
    });
    QObject::connect(box, &QComboBox::activated, box,
                     [&editor, address, box] { take_choice(editor, address, *box); });
    return box;
}

/// The row, and so its label, has the tip of `field`. As its focus proxy, that would make Tab skip
/// the rest of the row.
QHBoxLayout* make_row(QWidget* field) {
    QHBoxLayout* row = make_line();
    row->parentWidget()->setToolTip(field->toolTip());
    return row;
}

QWidget* make_number(Editor& editor, const std::string& address, const Param& param) {
    auto* field = new ValueField(editor, address);
    field->setAlignment(Qt::AlignRight);
    // The unit of a length is a part of its text.
    const bool has_unit = !param.unit.empty() && param.unit != "m" && param.unit != "km";
    field->setFixedWidth(
        field->fontMetrics().horizontalAdvance(param.unit.empty() ? "00000000" : "000000000 m") +
        12);
    if (has_unit) {
        auto* unit = new QLabel(shown_text(param.unit));
        unit->setObjectName("unit");
        field->setFixedWidth(
            std::max(field->minimumWidth(),
                     unit->sizeHint().width() + field->fontMetrics().horizontalAdvance("0000000")));

        QObject::connect(field, &QLineEdit::textChanged, unit,
                         [unit](const QString& text) { unit->setVisible(!text.isEmpty()); });
        auto* inside = new QHBoxLayout(field);
        inside->setContentsMargins(0, 0, 6, 0);
        inside->addWidget(unit, 0, Qt::AlignRight);
        unit->setVisible(!field->text().isEmpty());
        field->setTextMargins(0, 0, unit->sizeHint().width() + 2, 0);
    }

    QHBoxLayout* row = make_row(field);
    if (param.slider.span() > 0) {
        row->addWidget(new ParamSlider(editor, address), 1);
    } else {
        row->addStretch();
    }
    row->addWidget(field);
    return row->parentWidget();
}

QWidget* make_file(Editor& editor, const std::string& address) {
    auto* field = new ValueField(editor, address);
    auto* browse = new QToolButton;
    browse->setText("…");
    browse->setAccessibleName(QObject::tr("Choose a file"));
    browse->setToolTip(browse->accessibleName());
    QObject::connect(browse, &QToolButton::clicked, field, [&editor, address, field] {
        const auto take = [&editor, address](const QString& file) { editor.set(address, file); };
        if (!editor.document().param(address).is_picture)
            return choose_height_file(field, QObject::tr("Choose Heights"), take);
        choose_file_to_read(field, QObject::tr("Choose a Texture"),
                            QObject::tr("Pictures (*.png *.jpg *.jpeg *.bmp *.tga)"), take);
    });
    QHBoxLayout* row = make_row(field);
    row->addWidget(field, 1);
    row->addWidget(browse);
    return row->parentWidget();
}

QWidget* make_colour(Editor& editor, const std::string& address) {
    auto* field = new ValueField(editor, address);
    QHBoxLayout* row = make_row(field);
    row->addWidget(field, 1);
    row->addWidget(make_swatch(editor, address));
    return row->parentWidget();
}

} // namespace

QWidget* make_swatch(Editor& editor, const std::string& address) {
    auto* swatch = new QToolButton;
    attach(swatch, editor, address, [swatch](const Value& value) {
        const auto rgb = parse_colour(format_value(value));
        QPixmap patch(swatch->iconSize());
        patch.fill(QColor(rgb.value_or(0)));
        swatch->setIcon(rgb ? QIcon(patch) : QIcon());
    });
    swatch->setText("…");
    swatch->setObjectName(to_qt(address) + ".choose");
    swatch->setAccessibleName(QObject::tr("Choose a colour"));
    QObject::connect(swatch, &QToolButton::clicked, swatch, [&editor, address, swatch] {
        const auto rgb = parse_colour(format_value(editor.document().value(address)));
        auto* dialog = new QColorDialog(rgb ? QColor(*rgb) : QColor(Qt::gray), swatch);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(
            dialog, &QColorDialog::colorSelected, swatch,
            [&editor, address](const QColor& colour) { editor.set(address, colour.name()); });
        dialog->open();
    });
    return swatch;
}

QWidget* make_control(Editor& editor, const std::string& address) {
    const Param& param = editor.document().param(address);
    switch (param.kind) {
    case ParamKind::toggle:
        return make_toggle(editor, address, param);
    case ParamKind::choice:
        return make_choice(editor, address, param);
    case ParamKind::integer:
    case ParamKind::number:
        return make_number(editor, address, param);
    case ParamKind::file:
        return make_file(editor, address);
    case ParamKind::colour:
        return make_colour(editor, address);
    case ParamKind::curve:
        return new CurveEditor(editor, address);
    case ParamKind::records:
        if (is_a_key(param)) return new KeyTable(editor, address, 1);
        return new RecordPicker(editor, address);
    case ParamKind::path:
        return new PointPicker(editor, address.substr(0, address.find('.')));
    case ParamKind::layer:
    case ParamKind::point:
    case ParamKind::document:
    case ParamKind::colours:
    case ParamKind::text:
    case ParamKind::size:
    case ParamKind::seed:
        break;
    }
    return new ValueField(editor, address);
}

} // namespace cratona::gui
