#include "gui/tools/plate_tool.hpp"

#include "base/portable_math.hpp"
#include "gui/controls/form.hpp"
#include "gui/model/qt_text.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace cratona::gui {
namespace {

/// An arrow as long as the planet's radius stands for this many millimetres a year.
constexpr double speed_per_radius = 300;
constexpr double slowest_drag = 6;

PlateEdit::Motion motion_along(const Grid& grid, const Direction& place,
                               const Direction& velocity) {
    const Bearings bearings = bearings_at(grid, place);
    const double east = dot(velocity, bearings.east);
    const double north = -dot(velocity, bearings.south);
    return {std::fmod(std::round(std::atan2(east, north) / radians_per_degree) + 360, 360),
            std::min(fastest_plate, std::round(std::hypot(east, north)))};
}

Direction place_of_edit(const Grid& grid, const PlateEdit& edit) {
    return place_of(grid, {edit.longitude, edit.latitude});
}

QSpinBox* make_spin_box(const char* name, double most, const QString& unit, double value,
                        const QString& help) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(0, static_cast<int>(most));
    box->setSuffix(unit);
    box->setValue(static_cast<int>(value));
    box->setKeyboardTracking(false);
    box->setToolTip(help);
    return box;
}

} // namespace

PlateTool::PlateTool(Editor& editor, const Preview& preview, QWidget* canvas)
    : editor_(editor), preview_(preview), canvas_(canvas) {
    connect(&editor_, &Editor::changed, this, &PlateTool::cancel);
}

std::string PlateTool::address() const {
    std::string found;
    for (const Layer& layer : editor_.document().layers) {
        if (layer.visible() && layer.type->name == "tectonics") found = layer.address("edits");
    }
    return found;
}

PlateEdit PlateTool::edit_at(const Direction& place) const {
    const Grid grid = editor_.world().grid();
    for (const PlateEdit& edit : std::get<PlateEdits>(editor_.document().value(address()))) {
        if (plates_->plate_at(place_of_edit(grid, edit)) == plates_->plate_at(place)) return edit;
    }
    const PathPoint point = path_point_at(grid, place);
    return {.longitude = rounded(point.x, 5), .latitude = rounded(point.y, 5)};
}

void PlateTool::put(const PlateEdit& edit) {
    if (address().empty()) return;
    const Grid grid = editor_.world().grid();
    const auto plate_of = [&](const PlateEdit& each) {
        return plates_->plate_at(place_of_edit(grid, each));
    };
    auto edits = std::get<PlateEdits>(editor_.document().value(address()));
    std::erase_if(edits, [&](const PlateEdit& other) { return plate_of(other) == plate_of(edit); });
    if (edit.motion || edit.crust != CrustChange::none) edits.push_back(edit);
    editor_.edit(tr("Steer Plate"),
                 [&](Document& document) { document.set_value(address(), edits); });
}

bool PlateTool::press(const Touch& touch) {
    plates_ = preview_.frame() ? preview_.frame()->surface.terrain().plates : nullptr;
    if (!plates_ || address().empty()) return false;
    arrow_ = {touch.place, touch.place};
    return true;
}

void PlateTool::drag(const Touch& touch) {
    if (arrow_) arrow_->back() = touch.place;
}

void PlateTool::release() {
    if (!arrow_ || address().empty()) return cancel();
    const auto [from, to] = *std::exchange(arrow_, std::nullopt);
    const Grid grid = editor_.world().grid();
    const PlateEdit::Motion motion =
        motion_along(grid, from, (to - from) * (speed_per_radius / grid.radius));
    if (motion.speed < slowest_drag) return show_settings(from);
    const PathPoint point = path_point_at(grid, from);
    put({rounded(point.x, 5), rounded(point.y, 5), motion, edit_at(from).crust});
}

void PlateTool::cancel() {
    arrow_.reset();
}

void PlateTool::show_settings(const Direction& place) {
    const Grid grid = editor_.world().grid();
    const auto edit = std::make_shared<PlateEdit>(edit_at(place));
    const Direction anchor = place_of_edit(grid, *edit);
    const PlateEdit::Motion motion =
        edit->motion.value_or(motion_along(grid, anchor, plates_->velocity_at(anchor)));

    QSpinBox* heading =
        make_spin_box("plate_heading", 359, "°", motion.heading,
                      tr("The compass bearing that the plate moves towards: 90 is east"));
    QSpinBox* speed = make_spin_box("plate_speed", fastest_plate, tr(" mm a year"), motion.speed,
                                    tr("India runs into Asia at about 45 mm a year"));
    auto* crust = new QComboBox;
    crust->setObjectName("plate_crust");
    crust->setToolTip(tr("Turns the whole plate into a continent or an ocean"));
    crust->addItems({tr("As it formed"), tr("All land"), tr("All sea")});
    crust->setCurrentIndex(static_cast<int>(edit->crust));
    auto* reset = new QPushButton(tr("&Reset This Plate"));
    reset->setObjectName("plate_reset");
    reset->setToolTip(tr("Gives it back the motion and the crust that it formed with"));

    auto* form = new Form;
    auto* title = new QLabel(tr("<b>The plate at %1° N, %2° E</b>")
                                 .arg(qRound(edit->latitude))
                                 .arg(qRound(edit->longitude)));
    form->add_row({}, title);
    form->add_row(tr("&Heading"), heading);
    form->add_row(tr("&Speed"), speed);
    form->add_row(tr("&Crust"), crust);
    form->add_row({}, reset);
    auto* popup = new QFrame(canvas_, Qt::Popup);
    popup->setObjectName("popup");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    (new QVBoxLayout(popup))->addWidget(form);

    for (QSpinBox* box : {heading, speed}) {
        connect(box, &QSpinBox::valueChanged, this, [=, this] {
            edit->motion = {static_cast<double>(heading->value()),
                            static_cast<double>(speed->value())};
            put(*edit);
        });
    }
    connect(crust, &QComboBox::activated, this, [=, this](int index) {
        edit->crust = static_cast<CrustChange>(index);
        put(*edit);
    });
    connect(reset, &QPushButton::clicked, this, [=, this] {
        put({edit->longitude, edit->latitude});
        popup->close();
    });
    const QPoint pointer = canvas_->mapFromGlobal(QCursor::pos());
    popup->move(canvas_->mapToGlobal(canvas_->rect().contains(pointer) ? pointer + QPoint(12, 12)
                                                                       : canvas_->rect().center()));
    popup->show();
    heading->setFocus();
}

std::vector<Outline> PlateTool::outlines(std::optional<Direction> /*pointer*/) const {
    if (!arrow_) return {};
    const Grid grid = editor_.world().grid();
    const auto [from, to] = *arrow_;
    Outline shaft;
    for (int step = 0; step <= 16; ++step)
        shaft.places.push_back(on_the_ground(grid, from + (to - from) * (step / 16.0)));
    const Direction back =
        normalised(from - to) * std::min(0.05 * grid.radius, length_of(to - from) / 2);
    const Direction aside = cross(normalised(to), back) * 0.5;
    return {shaft,
            {{on_the_ground(grid, to + back + aside), to, on_the_ground(grid, to + back - aside)}}};
}

} // namespace cratona::gui
