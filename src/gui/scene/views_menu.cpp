#include "gui/scene/views_menu.hpp"

#include "api/record_edits.hpp"
#include "gui/model/qt_text.hpp"

#include <QInputDialog>

namespace cratona::gui {

ViewsMenu::ViewsMenu(Editor& editor, SceneView& view, QWidget* parent)
    : QMenu(tr("Saved &Views"), parent),
      editor_(editor),
      view_(view),
      forget_(new QMenu(tr("&Forget"), this)) {
    setObjectName("saved_views");
    connect(this, &QMenu::aboutToShow, this, &ViewsMenu::list_views);
}

void ViewsMenu::list_views() {
    constexpr int longest_label = 40; // Letters.
    clear();
    forget_->clear();
    for (const SavedView& saved : saved_views(editor_.document())) {
        const QString label = item_text(saved.name, fontMetrics(), longest_label);
        addAction(label, this, [=, this] {
            emit view_wanted();
            if (view_.frame() && view_.frame()->surface.grid().shape == saved.shape)
                view_.show_view(saved);
        });
        forget_->addAction(label, this, [=, this] {
            editor_.edit(tr("Forget View"),
                         [&](Document& document) { forget_view(document, saved.name); });
        });
    }
    addSeparator();
    QAction* save = addAction(tr("&Save This View…"), this, &ViewsMenu::ask_and_save);
    save->setObjectName("keep_view");
    save->setEnabled(view_.frame() != nullptr);
    addMenu(forget_)->setEnabled(!forget_->isEmpty());
}

void ViewsMenu::ask_and_save() {
    if (!view_.frame()) return;
    const std::vector<SavedView> views = saved_views(editor_.document());
    int number = 1;
    while (std::ranges::count(views, tr("View %1").arg(number).toStdString(), &SavedView::name) > 0)
        ++number;
    const QString suggested = tr("View %1").arg(number);

    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save This View"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(suggested);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [=, this, seen = view_.saved_view()](const QString& name) {
                SavedView saved = seen;
                saved.name = (name.trimmed().isEmpty() ? suggested : name.trimmed()).toStdString();
                editor_.edit(tr("Save View"),
                             [&](Document& document) { save_view(document, saved); });
            });
    dialog->open();
}

} // namespace cratona::gui
