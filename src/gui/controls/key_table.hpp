#pragma once

#include "gui/model/editor.hpp"

#include <QWidget>

class QToolButton;

namespace cratona::gui {

/// The key of a drawn map: each of its colours beside what it stands for.
class KeyTable : public QWidget {
    Q_OBJECT

public:
    KeyTable(Editor& editor, std::string address, int columns);

private:
    void follow_document();
    [[nodiscard]] QWidget* make_entry(std::size_t index);

    Editor& editor_;
    std::string address_;
    int columns_;
    QToolButton* guess_;
    QWidget* entries_ = nullptr;
    std::size_t count_ = 0;
};

} // namespace cratona::gui
