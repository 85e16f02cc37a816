#include "gui/scene/scene_pane.hpp"

#include "api/exporting.hpp"
#include "base/error.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/controls/obstacles.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/scene/views_menu.hpp"

#include <QBuffer>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace cratona::gui {
namespace {

/// A saved picture has twice the view's pixels along a side, up to this many.
constexpr int longest_saved_side = 4096;
constexpr double steps_per_tenfold = 40;

} // namespace

ScenePane::ScenePane(Editor& editor)
    : editor_(editor),
      view_(new SceneView),
      problem_(new QLabel),
      walk_(make_action(
          this, "walk", tr("&Walk"), tr("Ctrl+7"),
          tr("Stand on the ground, with your eyes at 1.7 m. On a planet, explore first"))),
      objects_(make_action(
          this, "show_objects", tr("O&bjects"), {},
          tr("Show trees and other objects in the 3D view, with the Natural colouring"))),
      clouds_(make_action(this, "show_planet_clouds", tr("&Clouds"), {},
                          tr("Show a planet's clouds in the 3D view, with the Natural colouring"))),
      views_(new ViewsMenu(editor, *view_, this)),
      sliders_(make_sliders()),
      save_(make_action(this, "save_view", tr("Save 3D &View as Picture…"), {},
                        tr("Write the 3D view to a PNG file"))) {
    problem_->setObjectName("scene_problem");
    problem_->setTextFormat(Qt::PlainText);
    problem_->setAlignment(Qt::AlignCenter);
    problem_->setWordWrap(true);
    problem_->setMargin(24);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view_, 1);
    layout->addWidget(problem_, 1);
    layout->addWidget(sliders_);
    problem_->hide();

    connect(view_, &SceneView::failed, this, &ScenePane::show_problem, Qt::QueuedConnection);
    connect(save_, &QAction::triggered, this, &ScenePane::choose_file);
    connect(views_, &ViewsMenu::view_wanted, this, &ScenePane::wanted);
    walk_->setCheckable(true);
    // With a brush in hand, the first drag would paint and not look round.
    connect(walk_, &QAction::toggled, this, [this](bool walks) {
        if (walks) emit editor_.tool_wanted("move");
    });
    connect(walk_, &QAction::triggered, this, [this](bool walks) {
        if (walks) emit wanted();
        view_->set_walking(walks);
        follow_walk();
    });
    connect(view_, &SceneView::walked, this, &ScenePane::follow_walk);
    connect(&editor_, &Editor::changed, this, &ScenePane::follow_walk);
    for (QAction* action : {objects_, clouds_}) {
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, [this] {
            SceneView::Look look = view_->look();
            look.shows_objects = objects_->isChecked();
            look.shows_clouds = clouds_->isChecked();
            view_->set_look(look);
        });
    }
}

QList<QAction*> ScenePane::view_actions() const {
    return {walk_, objects_, clouds_, views_->menuAction()};
}

bool ScenePane::shows_a_planet() const {
    return editor_.world().is_planet() && !is_explored_;
}

void ScenePane::set_explored(bool is_explored) {
    is_explored_ = is_explored;
    // A saved view lies in the document's own places.
    views_->menuAction()->setEnabled(!is_explored);
    findChild<QWidget*>("views_button")->setEnabled(!is_explored);
    follow_walk();
}

void ScenePane::follow_walk() {
    walk_->setChecked(view_->is_walking());
    enable_unless(*walk_,
                  {no_land(editor_),
                   {shows_a_planet(), tr("On a planet, switch on Explore and zoom in first.")}});
    sliders_->findChild<QWidget*>("show_objects_button")->setHidden(shows_a_planet());
    sliders_->findChild<QWidget*>("show_planet_clouds_button")->setHidden(!shows_a_planet());
    sliders_->findChild<QSlider*>("exaggeration")->setEnabled(!view_->is_walking());
}

QLayout* ScenePane::make_buttons() {
    QToolButton* views =
        make_plain_button("views_button", tr("Views") + " ▾",
                          tr("Saves this view in the project, or goes back to one"));
    connect(views, &QToolButton::clicked, views_,
            [=, this] { views_->popup(views->mapToGlobal(views->rect().bottomLeft())); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 4);
    row->setSpacing(4);
    QToolButton* clouds = make_button(clouds_);
    for (QToolButton* button : {make_button(walk_), views, make_button(objects_), clouds})
        row->addWidget(button);
    clouds->hide();
    row->addStretch();
    return row;
}

void ScenePane::set_frame(const FramePtr& frame) {
    const QString cause = frame ? view_->start() : QString();
    view_->set_frame(cause.isEmpty() ? frame : nullptr);
    save_->setEnabled(view_->frame() != nullptr);
    objects_->setEnabled(view_->frame() && view_->frame()->close_up.objects);
    clouds_->setEnabled(view_->frame() && view_->frame()->close_up.clouds);
    if (!cause.isEmpty()) show_problem(cause);
}

void ScenePane::show_problem(const QString& cause) {
    problem_->setText(tr("3D is off. %1\n\nEverything else works without it.").arg(cause));
    problem_->show();
    view_->hide();
    sliders_->hide();
    save_->setEnabled(false);
}

QWidget* ScenePane::make_sliders() {
    auto* strip = new QWidget;
    auto* grid = new QGridLayout(strip);
    grid->setContentsMargins(12, 6, 12, 6);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(0);
    grid->addLayout(make_buttons(), 0, 0, 1, -1);
    int column = 0;
    const auto add = [&](const char* name, const QString& title, const QString& caption, Range ends,
                         bool logarithmic, double SceneView::Look::*setting) {
        const auto position_of = [=](double value) {
            return qRound(logarithmic ? std::log10(value) * steps_per_tenfold : value);
        };
        auto* label = new QLabel;
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(name);
        slider->setAccessibleName(title);
        slider->setToolTip(title);
        slider->setRange(position_of(ends.low), position_of(ends.high));
        const auto show = [=, this] {
            const QSignalBlocker quiet(slider);
            slider->setValue(position_of(view_->look().*setting));
            label->setText(caption.arg(editable_number(view_->look().*setting)));
        };
        connect(slider, &QSlider::valueChanged, this, [=, this](int position) {
            SceneView::Look look = view_->look();
            look.*setting =
                logarithmic ? rounded(std::pow(10, position / steps_per_tenfold), 2) : position;
            view_->set_look(look);
            label->setText(caption.arg(editable_number(look.*setting)));
        });
        connect(view_, &SceneView::look_changed, slider, show);
        show();
        grid->addWidget(label, 1, column);
        grid->addWidget(slider, 2, column);
        grid->setColumnStretch(column++, 1);
    };
    add("sun_bearing", tr("The sun's bearing"), tr("Sun from %1°"), {0, 360}, false,
        &SceneView::Look::sun_bearing);
    add("sun_height", tr("The sun's height"), tr("Sun %1° up"), {2, 90}, false,
        &SceneView::Look::sun_height);
    add("exaggeration", tr("Height exaggeration"), tr("Heights × %1"), {0.2, 100}, true,
        &SceneView::Look::exaggeration);
    return strip;
}

void ScenePane::choose_file() {
    choose_file_to_write(this, tr("Save 3D View"), tr("PNG pictures (*.png)"), "view.png",
                         [this](const QString& file) { save(file); });
}

void ScenePane::save(const QString& file) {
    try {
        GuardedFile staged(to_path(file), editor_.document());
        const QSize size = view_->size() * 2 * devicePixelRatioF();
        const QSize most = size.scaled(longest_saved_side, longest_saved_side, Qt::KeepAspectRatio);
        QBuffer png;
        if (!view_->picture(size.boundedTo(most)).save(&png, "PNG"))
            staged.fail_because("out of memory");
        staged.write({png.data().constData(), static_cast<std::size_t>(png.size())});
        staged.commit();
        emit saved(file);
    } catch (const std::exception& error) {
        emit save_failed(to_qt(describe(error)));
    }
}

} // namespace cratona::gui
