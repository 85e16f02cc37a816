#pragma once

#include "gui/model/editor.hpp"

#include <QListView>

class QStandardItem;

namespace cratona::gui {

/// Pictures of worlds in rows under headings, all in view at once.
class Shelf : public QListView {
    Q_OBJECT

public:
    explicit Shelf(int columns);

    /// Takes just the room for the model's present items, or for so many rows under one heading.
    void fit_items();
    void fit_rows(int rows, int headings = 1);

    /// With a blank for its picture.
    [[nodiscard]] static QStandardItem* make_item(const QString& text);
    [[nodiscard]] static QStandardItem* make_heading(const QString& text);
    /// On any thread. `ratio` is the screen's.
    [[nodiscard]] static QImage picture_for(const Job& job, Evaluator& evaluator,
                                            const Document& document, double ratio);
    static void show_picture(QStandardItem& item, const QImage& picture);

private:
    int columns_;
};

} // namespace cratona::gui
