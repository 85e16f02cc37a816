#include "gui/panels/properties_panel.hpp"

#include "api/shape_edits.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/masks/mask_panel.hpp"
#include "gui/model/qt_text.hpp"

#include <QLabel>
#include <QToolButton>

namespace cratona::gui {
namespace {

/// The tool bar, the list of layers and the panel of heights have the others.
auto in_the_form(const std::string& id, ParamRole role) {
    return [=](const Param& param) {
        constexpr std::array elsewhere{"size", "seed", "invert", "display", "palette"};
        return param.role == role &&
               !(id == world_id && std::ranges::count(elsewhere, param.name) > 0) &&
               param.kind != ParamKind::colours && param.kind != ParamKind::document;
    };
}

} // namespace

PropertiesPanel::PropertiesPanel(Editor& editor, Preview& preview)
    : editor_(editor), preview_(preview) {
    setAccessibleName(tr("Properties"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 55);
    // This comes before `changed`, so the controls of a layer that is gone never look for it.
    connect(&editor_, &Editor::selection_changed, this, &PropertiesPanel::rebuild);
    rebuild();
}

void PropertiesPanel::rebuild() {
    retire(editor_, form_);
    if (QWidget* earlier = takeWidget()) earlier->setParent(this);
    form_ = new ParamForm(editor_);
    form_->setContentsMargins(14, 0, 14, 14);
    if (const Layer* layer = editor_.selected()) add_layer_rows(*layer);

    const std::string id(world_id);
    add_heading(tr("World"), tr("The ground that all layers share."));
    form_->add_params(id, world_schema(), in_the_form(id, ParamRole::own));
    add_folded(id, editor_.document().world_settings, {ParamRole::advanced}, "climate_fold",
               tr("Climate"), false);
    form_->show_rows();
    setWidget(form_);
}

void PropertiesPanel::add_layer_rows(const Layer& layer) {
    QLabel* heading = add_heading(to_qt(layer.title()), shown_text(layer.type->help));
    connect(&editor_, &Editor::changed, heading,
            [=, this] { heading->setText(to_qt(editor_.selected()->title())); });
    const Settings& settings = layer.settings;
    // These names go into menus and files, where a layer's is only a label in the list.
    if (!is_loose(layer) || !layer.type->shapes_land()) {
        auto* name = new ValueField(editor_, layer.address("name"));
        name->setPlaceholderText(to_qt(layer.id));
        form_->add_row(name->accessibleName(), name);
    }
    if (layer.type->reading != nullptr) add_reading();
    form_->add_params(layer.id, settings.schema(), in_the_form(layer.id, ParamRole::own));
    if (can_follow_a_sketch(layer)) add_sketch_button();
    if (layer.type->drawn) add_shape_buttons(*layer.type->drawn);
    add_folded(layer.id, settings, {ParamRole::advanced}, "advanced_fold", tr("Advanced"), false);
    if (!layer.type->shapes_land()) {
        form_->add_params(layer.id, settings.schema(), in_the_form(layer.id, ParamRole::seeding));
        add_heading(tr("Mask"), tr("Where it lies. With no term, everywhere."));
        return form_->add_row({}, make_mask_panel(layer.id));
    }
    // A shape's place is its points.
    if (!layer.type->drawn)
        add_folded(layer.id, settings, {ParamRole::placing}, "place_fold", tr("Place"),
                   layer.type->is_group || !settings.are_initial(ParamRole::placing));
    const bool is_blended = layer.type->is_group || !settings.are_initial(ParamRole::blending) ||
                            !settings.are_initial(ParamRole::masking);
    QToolButton* fold = add_folded(layer.id, settings, {ParamRole::blending, ParamRole::seeding},
                                   "blend_fold", tr("Blend and mask"), is_blended);
    form_->add_folded(make_mask_panel(layer.id), fold);
}

QWidget* PropertiesPanel::make_mask_panel(const std::string& id) {
    auto* mask = new MaskPanel(editor_, preview_, id);
    connect(mask, &MaskPanel::grown, this, [this](QWidget* end) {
        if (widget()->isAncestorOf(end)) ensureWidgetVisible(end, 0, Form::row_spacing);
    });
    return mask;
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

void PropertiesPanel::add_reading() {
    auto* label = new QLabel;
    label->setObjectName("import_reading");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setToolTip(
        tr("How the file was understood. Each choice can be overruled under Advanced."));
    form_->add_row({}, label);
    const auto show_reading = [this, label] {
        const Layer* layer = editor_.selected();
        if (layer == nullptr || layer->type->reading == nullptr) return;
        const auto reading = layer->type->reading(layer->settings, editor_.evaluator().cache());
        // The earlier line keeps its room until the next is known, so that no control jumps.
        label->setEnabled(reading.has_value());
        if (reading) label->setText(tr("Read as: %1.").arg(to_qt(*reading)));
    };
    connect(&editor_, &Editor::changed, label, show_reading);
    // A file has been read by the time that its picture comes.
    connect(&preview_, &Preview::frame_changed, label, show_reading);
    show_reading();
}

void PropertiesPanel::add_sketch_button() {
    QToolButton* button = make_plain_button(
        "paint_continents", tr("Paint the Continents"),
        tr("Add to the continents with the Raise brush, and cut seas into them with Lower"));
    connect(button, &QToolButton::clicked, this, [this] {
        if (!editor_.edit_and_select(tr("Paint Continents"), [&](Document& document) {
                return sketch_continents(document, editor_.selected_id());
            }))
            return;
        emit editor_.map_wanted("terrain");
        emit editor_.tool_wanted("raise");
        emit editor_.advised(
            tr("Raise the ground wherever you want more land, and lower it where you want sea. "
               "The rest of the world stays as it is."));
    });
    form_->add_row({}, button);
}

void PropertiesPanel::add_shape_buttons(const ShapeTraits& traits) {
    const auto add = [&](const char* name, const QString& text, const QString& help,
                         void (*change)(Document&, const std::string&)) {
        QToolButton* button = make_plain_button(name, text, help);
        connect(button, &QToolButton::clicked, this, [=, this] {
            if (!commit_fields(*window())) return;
            editor_.edit(text,
                         [&](Document& document) { change(document, editor_.selected_id()); });
        });
        form_->add_row({}, button);
    };
    if (has_a_direction(traits))
        add("reverse_shape", tr("Reverse"),
            tr("Swaps its ends: a river flows the other way, and a cliff faces the other side"),
            reverse_shape);
    if (traits.kind == FeatureKind::freeze)
        add("freeze_again", tr("Freeze Again"),
            tr("Keeps the ground inside as the layers below make it now"), freeze_again);
}

QToolButton* PropertiesPanel::add_folded(const std::string& id, const Settings& settings,
                                         const std::vector<ParamRole>& roles, const QString& name,
                                         const QString& title, bool is_in_use) {
    if (std::ranges::count(settings.schema(), roles.front(), &Param::role) == 0) return nullptr;
    QToolButton* fold = form_->add_fold(name, title, is_in_use || unfolded_.contains(name));
    connect(fold, &QToolButton::clicked, this, [=, this](bool is_open) {
        unfolded_.remove(name);
        if (is_open) unfolded_.insert(name);
    });
    for (const ParamRole role : roles)
        form_->add_params(id, settings.schema(), in_the_form(id, role), fold);
    return fold;
}

} // namespace cratona::gui
