#pragma once

#include "gui/panels/preset_pictures.hpp"

#include <QDialog>

class QLabel;

namespace cratona::gui {

class Shelf;

/// Pictures of the presets, and of the document under a dozen other seeds. A click takes one.
class Gallery : public QDialog {
    Q_OBJECT
public:
    Gallery(Editor& editor, PresetPictures& presets, QWidget* parent);

signals:
    void preset_chosen(const cratona::Preset& preset);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QWidget* make_buttons();
    void roll_seeds();

    Editor& editor_;
    PresetPictures& presets_;
    QStandardItemModel seeds_;
    Shelf* seed_shelf_;
    QLabel* unseeded_;
    QPushButton* more_ = nullptr;
    Worker seed_painter_;
};

} // namespace cratona::gui
