#pragma once

#include "gui/controls/param_form.hpp"

class QSpinBox;

namespace cratona::gui {

/// A list of records, such as strokes, of which one is picked and has its form shown.
class RecordPicker : public QWidget {
    Q_OBJECT

public:
    RecordPicker(Editor& editor, std::string address);

private:
    void follow_document();

    Editor& editor_;
    std::string address_;
    QSpinBox* number_;
    QToolButton* remove_;
    QToolButton* clear_;
    ParamForm* form_ = nullptr;
    std::optional<std::size_t> shown_;
    const Schema* schema_ = nullptr; ///< The shown record's, whose units follow its values.
};

} // namespace cratona::gui
