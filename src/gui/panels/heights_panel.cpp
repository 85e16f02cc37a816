#include "gui/panels/heights_panel.hpp"

#include "api/world_edits.hpp"
#include "gui/controls/form.hpp"
#include "gui/controls/histogram.hpp"
#include "gui/model/qt_text.hpp"

#include <QComboBox>

namespace cratona::gui {
namespace {

/// Choosing a palette drops the document's own bands, and shows the colours.
QComboBox* make_palette_chooser(Editor& editor) {
    const Param& param = editor.document().param("world.palette");
    auto* box = new QComboBox;
    box->setObjectName("world.palette");
    box->setAccessibleName(shown_text(param.label));
    box->setToolTip(shown_text(param.help));
    box->setPlaceholderText(QObject::tr("Your own bands"));
    for (const Choice& choice : param.choices)
        box->addItem(shown_text(choice.label), to_qt(choice.name));

    const auto follow = [box, &editor] {
        const World world = editor.world();
        const bool is_plain = world.land_colours.empty() && world.sea_colours.empty();
        box->setCurrentIndex(is_plain ? box->findData(to_qt(world.palette)) : -1);
    };
    QObject::connect(&editor, &Editor::changed, box, follow);
    follow();
    QObject::connect(box, &QComboBox::activated, box, [box, &editor] {
        editor.edit(box->accessibleName(), [&](Document& document) {
            choose_palette(document, box->currentData().toString().toStdString());
        });
    });
    return box;
}

} // namespace

QWidget* make_heights_panel(Editor& editor, const Preview& preview) {
    auto* form = new Form;
    form->setContentsMargins(14, 2, 14, 10);
    form->add_row({}, new Histogram(editor, preview));
    form->add_row(QObject::tr("Palette"), make_palette_chooser(editor));
    form->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return form;
}

} // namespace cratona::gui
