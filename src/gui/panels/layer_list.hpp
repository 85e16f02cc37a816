#pragma once

#include "gui/model/editor.hpp"

#include <QListWidget>

namespace cratona::gui {

/// The stack, with its top at the top. Layers are selected, hidden, renamed and dragged here.
class LayerList : public QListWidget {
    Q_OBJECT
public:
    explicit LayerList(Editor& editor);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void dropEvent(QDropEvent* event) override;

private:
    void follow_document();
    void apply(const QListWidgetItem* edited);
    [[nodiscard]] const Layer& layer_in(int row) const;

    Editor& editor_;
    bool is_following_ = false;
};

} // namespace cratona::gui
