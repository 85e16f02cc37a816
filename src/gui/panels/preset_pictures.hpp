#pragma once

#include "gui/model/editor.hpp"
#include "gui/model/worker.hpp"

#include <QStandardItemModel>

namespace cratona::gui {

/// The presets as items for a shelf: land and then planets, each under a heading. An item's
/// `Qt::UserRole` is its preset's name. Its picture is rendered once, when it is first wanted.
class PresetPictures : public QStandardItemModel {
    Q_OBJECT

public:
    static constexpr int columns = 8; ///< Of a shelf that shows them.

    explicit PresetPictures(Editor& editor);

    /// Renders those that are missing, in the background. `ratio` is the screen's.
    void draw(double ratio);
    void stop_drawing() { painter_.cancel(); }

    /// Null for a heading.
    [[nodiscard]] static const Preset* preset_at(const QModelIndex& index);

private:
    Editor& editor_;
    QList<QStandardItem*> missing_;
    Worker painter_;
};

} // namespace cratona::gui
