#include "gui/controls/param_form.hpp"

#include "gui/controls/param_control.hpp"
#include "gui/model/qt_text.hpp"

#include <QHBoxLayout>
#include <QToolButton>

namespace cratona::gui {
namespace {

bool has_an_effect(const Document& document, const std::string& address) {
    // In grey, the first screen is spared what only colours need.
    const bool is_grey = document.world().display == Display::grey;
    const bool is_for_colours = address.starts_with("world.shading") ||
                                address == "world.coloring" || address == "world.water" ||
                                address == "world.rivers";
    return document.applies(address) && !(is_grey && is_for_colours);
}

} // namespace

ParamForm::ParamForm(Editor& editor) : editor_(editor) {
    connect(&editor_, &Editor::changed, this, &ParamForm::show_rows);
}

void ParamForm::add_params(const std::string& owner, const Schema& schema,
                           const std::function<bool(const Param&)>& belongs, QToolButton* fold) {
    for (const Param& param : schema) {
        if (!belongs(param)) continue;
        const std::string address = fmt::format("{}.{}", owner, param.name);
        QWidget* control = make_control(editor_, address);
        const bool is_wide = param.kind == ParamKind::toggle || param.kind == ParamKind::curve ||
                             param.kind == ParamKind::records || param.kind == ParamKind::path;
        add_row(is_wide ? QString() : shown_text(param.label), control);
        rows_.push_back({address, control, fold});
    }
}

void ParamForm::add_folded(QWidget* control, QToolButton* fold) {
    add_row({}, control);
    rows_.push_back({{}, control, fold});
}

QToolButton* ParamForm::add_fold(const QString& name, const QString& title, bool is_open,
                                 const QList<QWidget*>& beside) {
    auto* fold = new QToolButton;
    fold->setObjectName(name);
    fold->setProperty("folds", true);
    fold->setAccessibleName(title);
    fold->setToolTip(tr("Shows or hides these settings"));
    fold->setCheckable(true);
    fold->setChecked(is_open);
    const auto show_arrow = [=] { fold->setText((fold->isChecked() ? "▾ " : "▸ ") + title); };
    show_arrow();
    connect(fold, &QToolButton::toggled, fold, show_arrow);
    connect(fold, &QToolButton::toggled, this, &ParamForm::show_rows);
    QHBoxLayout* line = make_line();
    line->addWidget(fold);
    line->addStretch();
    for (QWidget* control : beside) line->addWidget(control);
    add_row({}, line->parentWidget());
    return fold;
}

void ParamForm::show_rows() {
    for (const Row& row : rows_) {
        show_row(row.control,
                 (row.fold == nullptr || row.fold->isChecked()) &&
                     (row.address.empty() || has_an_effect(editor_.document(), row.address)));
    }
}

} // namespace cratona::gui
