#include "gui/panels/preset_chooser.hpp"

#include "gui/panels/shelf.hpp"

#include <QStyleOptionComboBox>

namespace cratona::gui {

PresetChooser::PresetChooser(const Editor& editor, PresetPictures& pictures) : pictures_(pictures) {
    setObjectName("preset");
    setPlaceholderText(tr("From a file"));
    setToolTip(tr("Starts from a ready-made stack of layers"));
    setIconSize({0, 0});
    auto* shelf = new Shelf(PresetPictures::columns);
    setView(shelf);
    setModel(&pictures);
    shelf->fit_items();

    const auto follow = [this, &editor] { setCurrentIndex(findData(editor.source())); };
    connect(&editor, &Editor::changed, this, follow);
    connect(&editor, &Editor::saved, this, follow);
    follow();
    connect(this, &QComboBox::activated, this, [=, this](int row) {
        // The user may yet decide to keep what is open.
        follow();
        if (const Preset* preset = PresetPictures::preset_at(model()->index(row, 0)))
            emit chosen(*preset);
    });
}

void PresetChooser::showPopup() {
    // The list would be as high as all the pictures are, one above the other.
    view()->window()->setFixedSize(view()->size());
    QComboBox::showPopup();
    pictures_.draw(devicePixelRatioF());
}

void PresetChooser::hidePopup() {
    if (view()->isVisible()) pictures_.stop_drawing();
    QComboBox::hidePopup();
}

void PresetChooser::initStyleOption(QStyleOptionComboBox* option) const {
    QComboBox::initStyleOption(option);
    option->currentIcon = {};
}

} // namespace cratona::gui
