#include "gui/window/properties_panel.hpp"

#include "gui/controls/form.hpp"
#include "gui/controls/param_control.hpp"
#include "gui/model/qt_text.hpp"

#include <QLabel>

namespace cratona::gui {
namespace {

bool is_in_the_tool_bar(std::string_view address) {
    return address == "world.size" || address == "world.seed" || address == "world.invert" ||
           address == "world.display";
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
    // Connected before any control, so those of a layer that is gone never look for it.
    connect(&editor_, &Editor::changed, this, &PropertiesPanel::follow_document);
    follow_document();
}

void PropertiesPanel::follow_document() {
    decltype(layers_) layers;
    for (const Layer& layer : editor_.document().layers) layers.emplace_back(layer.id, layer.type);
    if (form_ == nullptr || layers != layers_) {
        layers_ = std::move(layers);
        rebuild();
    }
    for (const Row& row : rows_) {
        form_->show_row(row.control, has_an_effect(editor_.document(), row.address));
    }
}

void PropertiesPanel::rebuild() {
    rows_.clear();
    form_ = new Form;
    form_->setContentsMargins(14, 0, 14, 14);
    for (const Layer& layer : editor_.document().layers) {
        const QString label = to_qt(layer.type->label);
        add_section(layer.id == layer.type->name ? label : label + ": " + to_qt(layer.id),
                    to_qt(layer.type->help), layer.id, layer.type->schema);
    }
    add_section(tr("World"), tr("The ground that all layers share."), world_id, world_schema());
    setWidget(form_);
}

void PropertiesPanel::add_section(const QString& title, const QString& help, std::string_view id,
                                  const Schema& schema) {
    auto* heading = new QLabel(title);
    heading->setObjectName("heading");
    heading->setTextFormat(Qt::PlainText);
    heading->setToolTip(help);
    form_->add_row({}, heading);

    for (const Param& param : schema) {
        const std::string address = std::string(id).append(".").append(param.name);
        if (is_in_the_tool_bar(address)) continue;
        QWidget* control = make_control(editor_, address);
        form_->add_row(param.kind == ParamKind::toggle ? QString() : to_qt(param.label), control);
        rows_.push_back({address, control});
    }
}

} // namespace cratona::gui
