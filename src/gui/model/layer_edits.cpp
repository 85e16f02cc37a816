#include "gui/model/layer_edits.hpp"

#include "gui/model/qt_text.hpp"
#include "layers/layers.hpp"

#include <QFileInfo>

namespace cratona::gui {
namespace {

std::size_t selected_index(const Editor& editor) {
    return editor.document().index_of(editor.selected()->id).value();
}

void lay_over_land(Settings& settings, const LayerType& type, const World& world, Range land) {
    const bool is_picture = type.name == "import";
    settings.set("blend", "add");
    settings.set("low", 0.0);
    if (land.span() > 0) {
        const double relief = rounded(land.span() * (is_picture ? 0.5 : 0.15), 2);
        settings.set("high", std::min(relief, height_limits.high));
    }
    if (is_picture) settings.set("placement", "stamp");
    if (type.name == "noise")
        settings.set("feature_size", std::max(0.001, rounded(world.span() / 8, 2)));
}

/// A flat world's radius and size would not suit mountains of Earth's height.
void make_an_earth(Document& document) {
    document.set("world.shape", "planet");
    document.set("world.radius", "6371000");
    document.set("world.display", "color");
    if (document.world().size.width < 1024) document.set("world.size", "1024");
}

} // namespace

void add_layer(Editor& editor, const LayerType& type, const QString& file) {
    std::string id;
    const bool added =
        editor.edit(Editor::tr("Add %1").arg(shown_text(type.label)), [&](Document& document) {
            Layer& layer = document.add_layer(type);
            id = layer.id;
            if (type.only_on == Shape::planet) {
                if (!document.world().is_planet()) make_an_earth(document);
                document.set("world.sea", "true");
                document.set("world.sea_level", "0");
            } else if (type.generates && document.layers.size() > 1) {
                lay_over_land(layer.settings, type, document.world(), editor.heights());
            }
            if (!file.isEmpty()) {
                document.set(layer.address("file"), file.toStdString());
                document.set(layer.address("name"),
                             QFileInfo(file).completeBaseName().toStdString());
            }
        });
    if (added) editor.select(id);
}

void sketch_continents(Editor& editor) {
    std::string id;
    editor.edit(Editor::tr("Paint Continents"), [&](Document& document) {
        const std::size_t index = selected_index(editor);
        document.layers[index].settings.set("outline", "below");
        if (index > 0 && document.layers[index - 1].type->name == "sculpt") {
            id = document.layers[index - 1].id;
            return;
        }
        Layer& sketch = document.add_layer(layer_type("sculpt"));
        sketch.settings.set("name", Editor::tr("Sketch").toStdString());
        id = sketch.id;
        document.move_layer(document.layers.size() - 1, index);
    });
    if (id.empty()) return;
    editor.select(id);
    emit editor.brush_wanted();
    emit editor.map_wanted("terrain");
    emit editor.advised(
        Editor::tr("Drag over the sea wherever you want land, and continents form around your "
                   "strokes. Undo brings the earlier ones back."));
}

void duplicate_layer(Editor& editor) {
    std::string id;
    const bool added = editor.edit(Editor::tr("Duplicate Layer"), [&](Document& document) {
        Layer& copy = document.duplicate_layer(selected_index(editor));
        id = copy.id;
        const std::string name = copy.settings.text("name");
        if (!name.empty())
            copy.settings.set("name", Editor::tr("%1 copy").arg(to_qt(name)).toStdString());
    });
    if (added) editor.select(id);
}

void remove_layer(Editor& editor) {
    const std::size_t index = selected_index(editor);
    editor.edit(Editor::tr("Remove Layer"), [&](Document& document) {
        document.layers.erase(document.layers.begin() + index);
    });
    const auto& layers = editor.document().layers;
    if (!layers.empty()) editor.select(layers[index > 0 ? index - 1 : 0].id);
}

void move_layer(Editor& editor, std::size_t place) {
    editor.edit(Editor::tr("Move Layer"),
                [&](Document& document) { document.move_layer(selected_index(editor), place); });
}

} // namespace cratona::gui
