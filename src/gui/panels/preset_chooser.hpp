#pragma once

#include "gui/panels/preset_pictures.hpp"

#include <QComboBox>

namespace cratona::gui {

/// Names the preset that is open, and drops down a shelf of them all.
class PresetChooser : public QComboBox {
    Q_OBJECT

public:
    PresetChooser(const Editor& editor, PresetPictures& pictures);

    void showPopup() override;
    void hidePopup() override;

signals:
    void chosen(const cratona::Preset& preset);

protected:
    void initStyleOption(QStyleOptionComboBox* option) const override;

private:
    PresetPictures& pictures_;
};

} // namespace cratona::gui
