#include "gui/model/layer_edits.hpp"

#include "api/new_layer.hpp"
#include "gui/model/qt_text.hpp"
#include "layers/import_layer.hpp"
#include "layers/layers.hpp"

#include <QFileInfo>

namespace cratona::gui {
namespace {

std::size_t selected_index(const Editor& editor) {
    return editor.document().index_of(editor.selected()->id).value();
}

/// Flat land's size and gray would show little of a planet. Neither changes the world.
void show_as_a_planet(Document& document) {
    constexpr int least_width = 1024;
    document.set("world.display", "color");
    if (document.world().size.width < least_width)
        document.set_value("world.size", Size{least_width, 0});
}

} // namespace

void add_layer(Editor& editor, const LayerType& type, const QString& file) {
    std::string id;
    const bool added =
        editor.edit(Editor::tr("Add %1").arg(shown_text(type.label)), [&](Document& document) {
            const Shape shape = document.world().shape;
            id = add_suited_layer(Job(), editor.evaluator(), document, type.name);
            if (document.world().shape != shape) show_as_a_planet(document);
            if (file.isEmpty()) return;
            Layer& layer = document.layers.back();
            document.set(layer.address("file"), file.toStdString());
            document.set(layer.address("name"), QFileInfo(file).completeBaseName().toStdString());
            // A stamp that the user places stays one under any blend.
            if (is_stamp(layer.settings)) layer.settings.set("placement", "stamp");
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
