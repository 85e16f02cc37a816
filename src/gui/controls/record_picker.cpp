#include "gui/controls/record_picker.hpp"

#include "api/record_edits.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/qt_text.hpp"

#include <QHBoxLayout>
#include <QSpinBox>
#include <QToolButton>

namespace cratona::gui {

RecordPicker::RecordPicker(Editor& editor, std::string address)
    : editor_(editor),
      address_(std::move(address)),
      number_(new QSpinBox),
      remove_(make_plain_button(to_qt(address_) + ".remove", tr("Delete"),
                                tr("Removes the one that is picked"))),
      clear_(make_plain_button(to_qt(address_), tr("Remove All"),
                               tool_tip_of(editor.document().param(address_)))) {
    const Param& param = editor_.document().param(address_);
    number_->setObjectName(to_qt(address_) + ".number");
    number_->setAccessibleName(shown_text(param.label));
    number_->setToolTip(tr("Picks one by its number"));
    number_->setPrefix(shown_name(param.record->singular) + " ");
    number_->setKeyboardTracking(false);
    number_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* row = new QHBoxLayout;
    row->addWidget(number_, 1);
    row->addWidget(remove_);
    row->addWidget(clear_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);

    connect(number_, &QSpinBox::valueChanged, this, [this](int number) {
        editor_.pick(address_, number > 0 ? std::optional<std::size_t>(number - 1) : std::nullopt);
    });
    connect(remove_, &QToolButton::clicked, this, [this] {
        const std::size_t index = shown_.value();
        editor_.pick(address_, std::nullopt);
        editor_.edit(tr("Delete"),
                     [&](Document& document) { remove_record(document, address_, index); });
    });
    connect(clear_, &QToolButton::clicked, this,
            [this, &param] { editor_.set_value(address_, param.initial); });
    // These come before those of its form, which thus never looks for a record that is gone.
    connect(&editor_, &Editor::changed, this, &RecordPicker::follow_document);
    connect(&editor_, &Editor::pick_changed, this, &RecordPicker::follow_document);
    follow_document();
}

void RecordPicker::follow_document() {
    const RecordType& type = *editor_.document().param(address_).record;
    const auto count = static_cast<int>(count_of(editor_.document().value(address_)));
    const std::optional<std::size_t> picked = editor_.picked(address_);
    const QSignalBlocker quiet(number_);
    number_->setRange(0, count);
    number_->setSpecialValueText(
        QString("%1 %2").arg(count).arg(shown_text(count == 1 ? type.singular : type.plural)));
    number_->setSuffix(tr(" of %1").arg(count));
    number_->setValue(picked ? static_cast<int>(*picked) + 1 : 0);
    number_->setEnabled(count > 0);
    remove_->setEnabled(picked.has_value());
    clear_->setEnabled(count > 0);
    const Schema* schema =
        picked ? &record_at(editor_.document().value(address_), *picked).schema() : nullptr;
    if (shown_ == picked && schema_ == schema) return;
    shown_ = picked;
    schema_ = schema;

    retire(editor_, std::exchange(form_, nullptr));
    if (!picked) return;
    form_ = new ParamForm(editor_);
    form_->add_params(record_address(address_, *picked), type.schema, [](const Param& param) {
        return param.is_own() && param.kind != ParamKind::path;
    });
    layout()->addWidget(form_);
    form_->show_rows();
}

} // namespace cratona::gui
