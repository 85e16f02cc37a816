#include "gui/panels/properties_panel.hpp"

#include "gui/controls/form.hpp"
#include "gui/controls/param_control.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/qt_text.hpp"

#include <QLabel>
#include <QToolButton>

namespace cratona::gui {
namespace {

bool is_edited_elsewhere(std::string_view address, const Param& param) {
    return address == "world.size" || address == "world.seed" || address == "world.invert" ||
           address == "world.display" || address == "world.palette" ||
           param.kind == ParamKind::colours || param.role == ParamRole::listing;
}

bool has_an_effect(const Document& document, const std::string& address) {
    const bool is_gray = document.world().display == Display::gray;
    return document.applies(address) && !(is_gray && address.starts_with("world.shading"));
}

} // namespace

PropertiesPanel::PropertiesPanel(Editor& editor) : editor_(editor) {
    setAccessibleName(tr("Properties"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 55);
    // This comes before `changed`, so the controls of a layer that is gone never look for it.
    connect(&editor_, &Editor::selection_changed, this, &PropertiesPanel::rebuild);
    connect(&editor_, &Editor::changed, this, &PropertiesPanel::show_rows);
    rebuild();
}

void PropertiesPanel::rebuild() {
    // A field that loses the focus as it goes must not commit to a layer that has gone too.
    for (ValueField* field : findChildren<ValueField*>()) field->setModified(false);
    rows_.clear();
    form_ = new Form;
    form_->setContentsMargins(14, 0, 14, 14);
    if (const Layer* layer = editor_.selected()) {
        layer_heading_ = add_heading({}, to_qt(layer->type->help));
        add_rows(layer->id, layer->type->schema, true);
        add_fold(*layer);
        add_rows(layer->id, layer->type->schema, false);
    }
    add_heading(tr("World"), tr("The ground that all layers share."));
    add_rows(world_id, world_schema(), true);
    show_rows();
    setWidget(form_);
}

void PropertiesPanel::show_rows() {
    if (const Layer* layer = editor_.selected()) {
        layer_heading_->setText(to_qt(layer->title()));
        fold_->setText((fold_->isChecked() ? "▾ " : "▸ ") + fold_->accessibleName());
    }
    for (const Row& row : rows_) {
        form_->show_row(row.control, (!row.folds || fold_->isChecked()) &&
                                         has_an_effect(editor_.document(), row.address));
    }
}

QLabel* PropertiesPanel::add_heading(const QString& title, const QString& help) {
    auto* heading = new QLabel(title);
    heading->setObjectName("heading");
    heading->setTextFormat(Qt::PlainText);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    heading->setToolTip(help);
    form_->add_row({}, heading);
    return heading;
}

void PropertiesPanel::add_fold(const Layer& layer) {
    fold_ = new QToolButton;
    fold_->setObjectName("blend_fold");
    fold_->setAccessibleName(tr("Blend and mask"));
    fold_->setCheckable(true);
    fold_->setChecked(keeps_unfolded_ || !layer.settings.are_initial(ParamRole::blending));
    connect(fold_, &QToolButton::clicked, this, [this](bool unfolded) {
        keeps_unfolded_ = unfolded;
        show_rows();
    });
    form_->add_row({}, fold_);
}

void PropertiesPanel::add_rows(std::string_view id, const Schema& schema, bool own) {
    std::vector<const Param*> params;
    for (const Param& param : schema) {
        if ((param.role == ParamRole::own) == own) params.push_back(&param);
    }
    std::stable_partition(params.begin(), params.end(),
                          [](const Param* param) { return param->role != ParamRole::seeding; });
    for (const Param* param : params) {
        const std::string address = std::string(id).append(".").append(param->name);
        if (is_edited_elsewhere(address, *param)) continue;
        QWidget* control = make_control(editor_, address);
        const bool is_wide = param->kind == ParamKind::toggle || param->kind == ParamKind::curve;
        form_->add_row(is_wide ? QString() : to_qt(param->label), control);
        rows_.push_back({address, control, !own});
    }
}

} // namespace cratona::gui
