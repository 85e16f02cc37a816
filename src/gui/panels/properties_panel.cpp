#include "gui/panels/properties_panel.hpp"

#include "gui/controls/form.hpp"
#include "gui/controls/param_control.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/layer_edits.hpp"
#include "gui/model/qt_text.hpp"
#include "layers/import_reading.hpp"

#include <QLabel>
#include <QToolButton>

namespace cratona::gui {
namespace {

bool is_edited_elsewhere(std::string_view address, const Param& param) {
    return address == "world.size" || address == "world.seed" || address == "world.invert" ||
           address == "world.display" || address == "world.palette" ||
           param.kind == ParamKind::colours || param.kind == ParamKind::planet ||
           param.role == ParamRole::listing;
}

bool has_an_effect(const Document& document, const std::string& address) {
    // In gray, the first screen is spared what only colours need.
    const bool is_gray = document.world().display == Display::gray;
    const bool is_for_colours = address.starts_with("world.shading") ||
                                address == "world.coloring" || address == "world.water" ||
                                address == "world.rivers";
    return document.applies(address) && !(is_gray && is_for_colours);
}

} // namespace

PropertiesPanel::PropertiesPanel(Editor& editor, const Preview& preview) : editor_(editor) {
    setAccessibleName(tr("Properties"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 55);
    // This comes before `changed`, so the controls of a layer that is gone never look for it.
    connect(&editor_, &Editor::selection_changed, this, &PropertiesPanel::rebuild);
    connect(&editor_, &Editor::changed, this, &PropertiesPanel::show_rows);
    // A file has been read by the time that its picture comes.
    connect(&preview, &Preview::frame_changed, this, &PropertiesPanel::show_reading);
    rebuild();
}

void PropertiesPanel::rebuild() {
    // A field that loses the focus as it goes must not commit to a layer that has gone too.
    for (ValueField* field : findChildren<ValueField*>()) field->setModified(false);
    rows_.clear();
    folds_.clear();
    reading_ = nullptr;
    const auto is_plain = [](ParamRole role) { return role == ParamRole::own; };
    const auto is_advanced = [](ParamRole role) { return role == ParamRole::advanced; };
    form_ = new Form;
    form_->setContentsMargins(14, 0, 14, 14);
    if (const Layer* layer = editor_.selected()) {
        layer_heading_ = add_heading({}, shown_text(layer->type->help));
        const Schema& schema = layer->type->schema;
        if (layer->type->name == "import") add_reading();
        add_rows(layer->id, schema, is_plain, nullptr);
        if (layer->type->name == "tectonics") add_sketch_button();
        if (std::ranges::any_of(schema, is_advanced, &Param::role))
            add_rows(layer->id, schema, is_advanced,
                     add_fold("advanced_fold", tr("Advanced"), false));
        add_rows(
            layer->id, schema, [](ParamRole role) { return role > ParamRole::advanced; },
            add_fold("blend_fold", tr("Blend and mask"),
                     !layer->settings.are_initial(ParamRole::blending)));
    }
    add_heading(tr("World"), tr("The ground that all layers share."));
    add_rows(world_id, world_schema(), is_plain, nullptr);
    add_rows(world_id, world_schema(), is_advanced, add_fold("climate_fold", tr("Climate"), false));
    show_rows();
    setWidget(form_);
}

void PropertiesPanel::show_rows() {
    if (const Layer* layer = editor_.selected()) layer_heading_->setText(to_qt(layer->title()));
    for (QToolButton* fold : folds_)
        fold->setText((fold->isChecked() ? "▾ " : "▸ ") + fold->accessibleName());
    for (const Row& row : rows_) {
        form_->show_row(row.control, (row.fold == nullptr || row.fold->isChecked()) &&
                                         has_an_effect(editor_.document(), row.address));
    }
    show_reading();
}

void PropertiesPanel::add_reading() {
    reading_ = new QLabel;
    reading_->setObjectName("import_reading");
    reading_->setTextFormat(Qt::PlainText);
    reading_->setWordWrap(true);
    reading_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    reading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    reading_->setToolTip(
        tr("How the file was understood. Each choice can be overruled under Advanced."));
    form_->add_row({}, reading_);
}

void PropertiesPanel::show_reading() {
    const Layer* layer = editor_.selected();
    if (reading_ == nullptr || layer == nullptr) return;
    const auto file = peek_import(editor_.evaluator().cache(), layer->settings);
    // The earlier line keeps its room until the next is known, so that no control jumps.
    reading_->setEnabled(file != nullptr);
    if (file) reading_->setText(tr("Read as: %1.").arg(to_qt(file->summary())));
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

void PropertiesPanel::add_sketch_button() {
    auto* button = new QToolButton;
    button->setObjectName("paint_continents");
    button->setText(tr("Paint the Continents"));
    button->setToolTip(tr("Wherever you raise land, the plates will form a continent around it"));
    // The form is rebuilt by it, with this button.
    connect(
        button, &QToolButton::clicked, this, [this] { sketch_continents(editor_); },
        Qt::QueuedConnection);
    form_->add_row({}, button);
}

QToolButton* PropertiesPanel::add_fold(const QString& name, const QString& title, bool is_in_use) {
    auto* fold = new QToolButton;
    fold->setObjectName(name);
    fold->setProperty("folds", true);
    fold->setAccessibleName(title);
    fold->setToolTip(tr("Shows or hides these settings"));
    fold->setCheckable(true);
    fold->setChecked(is_in_use || unfolded_.contains(name));
    connect(fold, &QToolButton::clicked, this, [=, this](bool is_open) {
        unfolded_.remove(name);
        if (is_open) unfolded_.insert(name);
        show_rows();
    });
    form_->add_row({}, fold);
    return folds_.emplace_back(fold);
}

void PropertiesPanel::add_rows(std::string_view id, const Schema& schema,
                               const std::function<bool(ParamRole)>& belongs, QToolButton* fold) {
    std::vector<const Param*> params;
    for (const Param& param : schema) {
        if (belongs(param.role)) params.push_back(&param);
    }
    std::stable_partition(params.begin(), params.end(),
                          [](const Param* param) { return param->role != ParamRole::seeding; });
    for (const Param* param : params) {
        const std::string address = std::string(id).append(".").append(param->name);
        if (is_edited_elsewhere(address, *param)) continue;
        QWidget* control = make_control(editor_, address);
        const bool is_wide = param->kind == ParamKind::toggle || param->kind == ParamKind::curve;
        form_->add_row(is_wide ? QString() : shown_text(param->label), control);
        rows_.push_back({address, control, fold});
    }
}

} // namespace cratona::gui
