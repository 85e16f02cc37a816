#include "api/plate_steering.hpp"
#include "base/text.hpp"
#include "gui/controls/form.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/tools/tool.hpp"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace cratona::gui {
namespace {

constexpr const char* plates_map = "plates";

const Param& plate_param(std::string_view name) {
    return find_named(plate_edit_record().schema, name, "parameter");
}

template <class Control>
Control* add_plate_row(Form& form, const Param& param) {
    auto* control = new Control;
    control->setObjectName("plate_" + to_qt(param.name));
    control->setToolTip(shown_text(param.help));
    form.add_row(shown_text(param.label), control);
    return control;
}

QSpinBox* add_plate_number(Form& form, const Param& param, double value) {
    auto* box = add_plate_row<QSpinBox>(form, param);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(static_cast<int>(param.slider.low), static_cast<int>(param.slider.high));
    box->setSuffix(" " + shown_text(param.unit));
    box->setValue(static_cast<int>(value));
    box->setKeyboardTracking(false);
    return box;
}

/// Steers plates on the map of plates, and comes and goes with that map. A drag gives a plate a new
/// motion, and a click opens its settings.
class PlateTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlateTool)

public:
    explicit PlateTool(const Workbench& bench)
        : Tool(
              bench,
              {.name = "steer",
               .label = tr("Steer plates"),
               .short_label = tr("Plates"),
               .keys = "T",
               .help = tr("Set a plate's motion, or turn it into land or sea"),
               .hint = tr(
                   "Drag a plate to steer it, or click it. Choose Terrain above the map to leave."),
               .icon = {{{7, 1.5}, {5.5, 5}, {8, 8}, {6, 11}, {7.5, 14.5}},
                        {{9.5, 8}, {15, 8}},
                        {{13, 6}, {15, 8}, {13, 10}},
                        {{1, 8}, {4.5, 8}}}}) {
        connect(&editor(), &Editor::changed, this, &PlateTool::cancel);
        connect(action(), &QAction::toggled, this, [this](bool is_taken) {
            if (is_taken) emit editor().map_wanted(plates_map);
        });
        connect(&bench.preview, &Preview::map_changed, this, [this, &preview = bench.preview] {
            if (preview.map() != map_named(plates_map)) return emit finished();
            action()->setChecked(true);
        });
    }

    [[nodiscard]] Obstacles obstacles() const override {
        return {no_land(editor()),
                {plate_edits_address(editor().document()).empty(),
                 tr("Only a planet with a Tectonics layer has plates, as Earthlike does.")}};
    }

    bool press(const Touch& touch) override {
        const FramePtr& frame = bench().preview.frame();
        plates_ = frame ? frame->surface.terrain().plates : nullptr;
        if (plates_) arrow_ = {touch.place, touch.place};
        return plates_ != nullptr;
    }

    void drag(const Touch& touch) override {
        if (arrow_) arrow_->back() = touch.place;
    }

    void release() override {
        if (!arrow_ || !applies()) return cancel();
        const auto [from, to] = *arrow_;
        cancel();
        if (const auto edit = steered_by(editor().document(), *plates_, from, to))
            return put(*edit);
        show_settings(from);
    }

    void cancel() override { arrow_.reset(); }

    [[nodiscard]] std::vector<Outline> outlines(
        std::optional<Direction> /*pointer*/) const override {
        if (!arrow_) return {};
        const Grid grid = editor().world().grid();
        const auto [from, to] = *arrow_;
        Outline shaft;
        for (int step = 0; step <= 16; ++step)
            shaft.places.push_back(on_the_ground(grid, from + (to - from) * (step / 16.0)));
        const Direction back =
            normalised(from - to) * std::min(0.05 * grid.radius, length_of(to - from) / 2);
        const Direction aside = cross(normalised(to), back) * 0.5;
        return {
            shaft,
            {{on_the_ground(grid, to + back + aside), to, on_the_ground(grid, to + back - aside)}}};
    }

private:
    void put(const PlateEdit& edit) {
        if (applies())
            editor().edit(tr("Steer Plate"),
                          [&](Document& document) { put_plate_edit(document, *plates_, edit); });
    }

    void show_settings(const Direction& place);

    std::shared_ptr<const Plates> plates_; ///< As of the last press.
    std::optional<std::array<Direction, 2>> arrow_;
};

void PlateTool::show_settings(const Direction& place) {
    const auto edit =
        std::make_shared<PlateEdit>(plate_edit_at(editor().document(), *plates_, place));
    const PlateEdit::Motion motion = motion_of(*edit, *plates_, editor().world().grid());

    auto* form = new Form;
    form->add_row({}, new QLabel(tr("<b>The plate at %1° N, %2° E</b>")
                                     .arg(qRound(edit->latitude))
                                     .arg(qRound(edit->longitude))));
    QSpinBox* heading = add_plate_number(*form, plate_param("heading"), motion.heading);
    QSpinBox* speed = add_plate_number(*form, plate_param("speed"), motion.speed);
    auto* crust = add_plate_row<QComboBox>(*form, plate_param("crust"));
    for (const Choice& choice : plate_param("crust").choices)
        crust->addItem(shown_text(choice.label));
    crust->setCurrentIndex(static_cast<int>(edit->crust));
    auto* reset = new QPushButton(tr("&Reset This Plate"));
    reset->setObjectName("plate_reset");
    reset->setToolTip(tr("Gives it back the motion and the crust that it formed with"));
    form->add_row({}, reset);

    QWidget* const canvas = &bench().canvas;
    auto* popup = new QFrame(canvas, Qt::Popup);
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
    const QPoint pointer = canvas->mapFromGlobal(QCursor::pos());
    popup->move(canvas->mapToGlobal(canvas->rect().contains(pointer) ? pointer + QPoint(12, 12)
                                                                     : canvas->rect().center()));
    popup->show();
    heading->setFocus();
    heading->selectAll();
}

} // namespace

ToolMaker plate_tool() {
    return make_tool<PlateTool>;
}

} // namespace cratona::gui
