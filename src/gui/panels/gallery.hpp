#pragma once

#include "gui/model/editor.hpp"
#include "gui/model/worker.hpp"

#include <QDialog>

class QListWidget;

namespace cratona::gui {

/// Thumbnails of the presets, and of the document under a dozen other seeds. A click takes one.
class Gallery : public QDialog {
    Q_OBJECT
public:
    Gallery(Editor& editor, QWidget* parent);

signals:
    void preset_chosen(const cratona::Preset& preset);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QListWidget* make_shelf(const char* name, const QString& title, int columns,
                                          int rows);
    void roll_seeds();
    void draw(QListWidget& shelf, Worker& worker, std::vector<Document> documents);

    Editor& editor_;
    QListWidget* presets_;
    QListWidget* seeds_;
    Worker preset_painter_;
    Worker seed_painter_;
};

} // namespace cratona::gui
