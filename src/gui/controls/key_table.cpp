#include "gui/controls/key_table.hpp"

#include "api/my_map.hpp"
#include "api/record_edits.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/form.hpp"
#include "gui/controls/param_control.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/qt_text.hpp"

#include <QBoxLayout>
#include <QGridLayout>

namespace cratona::gui {

KeyTable::KeyTable(Editor& editor, std::string address, int columns)
    : editor_(editor),
      address_(std::move(address)),
      columns_(columns),
      guess_(make_plain_button(
          to_qt(address_), tr("Edit the Key"),
          tr("Lists the picture's main colours, each with a guess at what it stands for"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setAlignment(Qt::AlignTop);
    column->addWidget(guess_, 0, Qt::AlignLeft);
    connect(guess_, &QToolButton::clicked, this, [this] {
        editor_.edit(tr("Guess the Key"), [this](Document& document) {
            guess_key(Job(), editor_.evaluator().cache(), document, address_);
        });
    });
    // This comes before those of its entries, which thus never look for a colour that is gone.
    connect(&editor_, &Editor::changed, this, &KeyTable::follow_document);
    follow_document();
}

void KeyTable::follow_document() {
    const std::size_t count = count_of(editor_.document().value(address_));
    guess_->setText(count == 0 ? tr("Edit the Key") : tr("Guess the Key Again"));
    guess_->setAccessibleName(guess_->text());
    if (std::exchange(count_, count) == count) return;
    retire(editor_, std::exchange(entries_, new QWidget));
    auto* grid = new QGridLayout(entries_);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    for (int index = 0; std::cmp_less(index, count); ++index)
        grid->addWidget(make_entry(index), index / columns_, index % columns_);
    for (int column = 0; column < columns_; ++column) grid->setColumnStretch(column, 1);
    static_cast<QBoxLayout*>(layout())->insertWidget(0, entries_);
}

QWidget* KeyTable::make_entry(std::size_t index) {
    const std::string entry = record_address(address_, index);
    QWidget* meaning = make_control(editor_, entry + ".meaning");
    meaning->setAccessibleName(tr("What colour %1 is").arg(index + 1));
    QToolButton* remove =
        make_plain_button(to_qt(entry) + ".remove", "×", tr("Takes this colour out of the key"));
    connect(remove, &QToolButton::clicked, this, [=, this] {
        editor_.edit(tr("Remove Colour"),
                     [&](Document& document) { remove_record(document, address_, index); });
    });
    QHBoxLayout* line = make_line(4);
    line->addWidget(make_swatch(editor_, entry + ".color"));
    line->addWidget(meaning, 1);
    line->addWidget(remove);
    return line->parentWidget();
}

} // namespace cratona::gui
