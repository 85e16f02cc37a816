#include "gui/panels/preset_pictures.hpp"

#include "gui/model/qt_text.hpp"
#include "gui/panels/shelf.hpp"

namespace cratona::gui {

PresetPictures::PresetPictures(Editor& editor) : editor_(editor) {
    painter_.setParent(this);
    QList<QStandardItem*> land{Shelf::make_heading(tr("Land"))};
    QList<QStandardItem*> planets{Shelf::make_heading(tr("Planets"))};
    for (const Preset& preset : presets()) {
        const Document document = preset.document();
        QStandardItem* item = Shelf::make_item(shown_name(preset.name));
        item->setData(to_qt(preset.name), Qt::UserRole);
        item->setToolTip(shown_text(document.description));
        (document.world().is_planet() ? planets : land) << item;
        missing_ << item;
    }
    invisibleRootItem()->appendRows(land + planets);
}

void PresetPictures::draw(double ratio) {
    std::vector<std::pair<QStandardItem*, const Preset*>> wanted;
    for (QStandardItem* item : missing_) wanted.emplace_back(item, preset_at(item->index()));
    painter_.start([this, wanted, ratio](const Job& job) {
        for (const auto& [item, preset] : wanted) {
            painter_.deliver([this, item = item,
                              picture = Shelf::picture_for(job, editor_.evaluator(),
                                                           preset->document(), ratio)] {
                Shelf::show_picture(*item, picture);
                missing_.removeOne(item);
            });
        }
    });
}

const Preset* PresetPictures::preset_at(const QModelIndex& index) {
    const std::string name = index.data(Qt::UserRole).toString().toStdString();
    return name.empty() ? nullptr : &find_named(presets(), name, "preset");
}

} // namespace cratona::gui
