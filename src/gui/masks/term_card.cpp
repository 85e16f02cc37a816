#include "gui/masks/term_card.hpp"

#include "base/text.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/controls/param_control.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/qt_text.hpp"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace cratona::gui {
namespace {

/// In the order of the handles.
constexpr std::array bound_names{"from", "to", "soft"};
constexpr std::array placed_names{"by", "of", "join", "enabled", "invert"};

bool is_among(std::span<const char* const> names, const Param& param) {
    return std::ranges::count(names, param.name) > 0;
}

bool has_no_place_yet(const Param& param) {
    return !is_among(placed_names, param) && !is_among(bound_names, param);
}

} // namespace

TermCard::TermCard(Editor& editor, Preview& preview, const std::string& layer, std::size_t index)
    : ParamForm(editor),
      editor_(editor),
      layer_(layer),
      index_(index),
      list_(layer + ".masks"),
      address_(record_address(list_, index)) {
    setProperty("card", true);
    setAttribute(Qt::WA_StyledBackground);
    setContentsMargins(7, 7, 7, 7);
    const Settings& term = editor.document().layer(layer).settings.records("masks").at(index);
    add_head(term_offer(editor.document(), offer_taken(term)));
    if (has_bounds(term)) {
        histogram_ = new TermHistogram(editor, preview, layer, index);
        add_row({}, histogram_);
    }
    if (editor.document().applies(address_ + ".to")) add_bounds();
    if (source_of(term) == TermSource::paint) add_paint_button();
    add_params(address_, term.schema(), [](const Param& param) {
        return has_no_place_yet(param) && param.role == ParamRole::own;
    });
    add_foot(term.schema());
    show_rows();
}

void TermCard::show_chart(const TermChart& chart) {
    histogram_->set_chart(chart);
    const TermBand& band = chart.band;
    for (const auto& [handle, field] : bounds_) {
        const auto& edge = handle == TermHandle::to || (handle == TermHandle::soft && !band.from)
                               ? band.to
                               : band.from;
        const auto value = handle == TermHandle::soft && edge ? edge->soft : chart.value_of(handle);
        field->setPlaceholderText(edge && value ? editable_quantity(rounded(*value, 3), chart.unit)
                                                : tr("none"));
    }
}

void TermCard::add_foot(const Schema& schema) {
    QToolButton* fold = add_fold(
        to_qt(address_) + ".more", tr("More"), false,
        {make_control(editor_, address_ + ".invert"), make_control(editor_, address_ + ".join")});
    add_params(
        address_, schema,
        [](const Param& param) { return has_no_place_yet(param) && param.role != ParamRole::own; },
        fold);
    QToolButton* up = make_plain_button(to_qt(address_) + ".up", tr("Move Up"),
                                        tr("Puts this term before the one above it"));
    up->setEnabled(index_ > 0);
    connect(up, &QToolButton::clicked, this, [this] {
        editor_.edit(tr("Move Term"),
                     [&](Document& document) { advance_record(document, list_, index_); });
    });
    add_folded(up, fold);
}

void TermCard::add_head(const TermOffer& offer) {
    auto* enabled = static_cast<QCheckBox*>(make_control(editor_, address_ + ".enabled"));
    enabled->setText({});

    QToolButton* source = make_plain_button(
        to_qt(address_) + ".by", to_qt(offer.label).replace('&', "&&") + " ▾", to_qt(offer.help));
    source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(source, &QToolButton::clicked, this,
            [=, this] { offer_terms(editor_, *source, layer_, index_); });

    QToolButton* remove =
        make_plain_button(to_qt(address_) + ".remove", "×", tr("Removes this term"));
    connect(remove, &QToolButton::clicked, this, [this] {
        editor_.edit(tr("Remove Term"),
                     [&](Document& document) { remove_record(document, list_, index_); });
    });

    QHBoxLayout* line = make_line(4);
    line->addWidget(enabled);
    line->addWidget(source, 1);
    line->addWidget(remove);
    add_row({}, line->parentWidget());
}

void TermCard::add_bounds() {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(1);
    for (int column = 0; column < std::ssize(bound_names); ++column) {
        const std::string address = fmt::format("{}.{}", address_, bound_names.at(column));
        if (!editor_.document().applies(address)) continue;
        auto* field = new ValueField(editor_, address);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // A length has its unit in its text.
        const std::string_view unit = editor_.document().param(address).unit;
        const bool tells_unit = !unit.empty() && unit != "m" && column == 0;
        auto* caption =
            new QLabel(tells_unit ? tr("%1 (%2)").arg(field->accessibleName(), shown_text(unit))
                                  : field->accessibleName());
        caption->setObjectName("unit");
        caption->setBuddy(field);
        grid->addWidget(caption, 0, column);
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column, 1);
        bounds_.emplace_back(static_cast<TermHandle>(column), field);
    }
    add_row({}, grid->parentWidget());
}

void TermCard::add_paint_button() {
    QToolButton* paint = make_plain_button(to_qt(address_) + ".brush", tr("Paint It"),
                                           tr("Takes the brush that paints this term"));
    connect(paint, &QToolButton::clicked, this, [this] {
        editor_.pick(list_, index_);
        emit editor_.tool_wanted("paint");
    });
    add_row({}, paint);
}

void offer_terms(Editor& editor, QWidget& button, const std::string& layer, std::size_t index) {
    auto* menu = new QMenu(button.window());
    menu->setObjectName("term_offers");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    const auto choose = [&editor, layer, index](const std::string& by, const QString& file) {
        editor.edit(TermCard::tr("Mask"), [&](Document& document) {
            choose_term(document, layer, index, by, file.toStdString());
        });
    };
    for (const TermOffer& offer : term_offers(editor.document(), layer)) {
        if (offer.starts_a_kind) menu->addSeparator();
        QAction* action = menu->addAction(to_qt(offer.label).replace('&', "&&") +
                                          (needs_a_picture(offer.by) ? "…" : ""));
        action->setObjectName("by_" + to_qt(offer.by));
        action->setToolTip(to_qt(offer.help));
        QObject::connect(action, &QAction::triggered, &editor, [=, window = button.window()] {
            if (!needs_a_picture(offer.by)) return choose(offer.by, {});
            choose_height_file(window, TermCard::tr("Choose a Mask"),
                               [=](const QString& file) { choose(offer.by, file); });
        });
    }
    pop_up_under(button, *menu);
}

} // namespace cratona::gui
