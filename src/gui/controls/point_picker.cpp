#include "gui/controls/point_picker.hpp"

#include "api/shape_edits.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/qt_text.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace cratona::gui {

PointPicker::PointPicker(Editor& editor, std::string id)
    : editor_(editor),
      id_(std::move(id)),
      address_(points_address(editor.document().layer(id_))),
      number_(new QSpinBox),
      remove_(make_plain_button("remove_point", tr("Delete"), tr("Removes the picked point"))),
      coordinates_(new QWidget) {
    const Param& param = editor_.document().param(address_);
    number_->setObjectName("point_number");
    number_->setAccessibleName(shown_text(param.label));
    number_->setToolTip(tr("Picks a point by its number, to type where it lies"));
    number_->setPrefix(tr("Point") + " ");
    number_->setKeyboardTracking(false);
    number_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* add = make_plain_button(
        "add_point", tr("Insert"), tr("Adds a point after the picked one, or after the last"));
    auto* row = new QHBoxLayout;
    row->addWidget(number_, 1);
    row->addWidget(add);
    row->addWidget(remove_);

    fields_ = {make_field("point_x", &PathPoint::x), make_field("point_y", &PathPoint::y)};
    auto* pair = new QHBoxLayout(coordinates_);
    pair->setContentsMargins({});
    for (std::size_t axis = 0; axis < fields_.size(); ++axis) {
        captions_[axis] = new QLabel;
        pair->addWidget(captions_[axis]);
        pair->addWidget(fields_[axis], 1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(coordinates_);

    connect(number_, &QSpinBox::valueChanged, this, [this](int number) {
        editor_.pick(address_, number > 0 ? std::optional<std::size_t>(number - 1) : std::nullopt);
    });
    connect(add, &QToolButton::clicked, this, [this] {
        add_picked_point(editor_, editor_.picked(address_).value_or(number_->maximum() - 1),
                         std::nullopt);
    });
    connect(remove_, &QToolButton::clicked, this, [this] { remove_picked_point(editor_); });
    connect(&editor_, &Editor::changed, this, &PointPicker::follow_document);
    connect(&editor_, &Editor::pick_changed, this, &PointPicker::follow_document);
    follow_document();
}

TypedField* PointPicker::make_field(const char* name, double PathPoint::*axis) {
    const auto show = [this, axis] {
        const auto picked = editor_.picked(address_);
        if (!picked) return QString();
        return editable_quantity(own_points(editor_.document().layer(id_))[*picked].*axis,
                                 editor_.world().is_planet() ? "°" : "m");
    };
    const auto take = [this, axis](const QString& text) {
        const auto picked = editor_.picked(address_);
        return !picked || editor_.edit(tr("Move Point"), [&](Document& document) {
            type_coordinate(document, id_, *picked, axis, plain_number(text));
        });
    };
    auto* field = new TypedField(show, take);
    field->setObjectName(name);
    field->setAlignment(Qt::AlignRight);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

void PointPicker::follow_document() {
    const auto count = static_cast<int>(own_points(editor_.document().layer(id_)).size());
    const std::optional<std::size_t> picked = editor_.picked(address_);
    const QSignalBlocker quiet(number_);
    number_->setRange(0, count);
    number_->setSpecialValueText(count == 1 ? tr("1 point") : tr("%1 points").arg(count));
    number_->setSuffix(tr(" of %1").arg(count));
    number_->setValue(picked ? static_cast<int>(*picked) + 1 : 0);
    remove_->setEnabled(picked.has_value());

    const bool is_planet = editor_.world().is_planet();
    const QStringList names = is_planet ? QStringList{tr("Longitude"), tr("Latitude")}
                                        : QStringList{tr("East"), tr("South")};
    for (int axis = 0; axis < names.size(); ++axis) {
        captions_[axis]->setText(names[axis]);
        fields_[axis]->setAccessibleName(names[axis]);
        fields_[axis]->setToolTip(is_planet ? tr("In degrees; west and south are negative")
                                            : tr("From the centre of the world, in m or km"));
        fields_[axis]->show_value();
    }
    coordinates_->setVisible(picked.has_value());
}

void add_picked_point(Editor& editor, std::size_t after, const std::optional<Direction>& place) {
    if (editor.edit(PointPicker::tr("Insert Point"), [&](Document& document) {
            insert_point(document, editor.selected_id(), after, place);
        }))
        editor.pick(points_address(*editor.selected()), after + 1);
}

void remove_picked_point(Editor& editor) {
    const std::string address = points_address(*editor.selected());
    const std::size_t index = editor.picked(address).value();
    if (editor.edit(PointPicker::tr("Delete Point"), [&](Document& document) {
            remove_point(document, editor.selected_id(), index);
        }))
        editor.pick(address, std::max<std::size_t>(index, 1) - 1);
}

} // namespace cratona::gui
