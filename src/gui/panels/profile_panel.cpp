#include "gui/panels/profile_panel.hpp"

#include "base/portable_math.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/panels/profile_chart.hpp"

#include <QLabel>
#include <QLocale>
#include <QVBoxLayout>

namespace cratona::gui {
namespace {

QString grade_text(double grade) {
    const double size = std::abs(grade);
    return QString("%1% (%2°)")
        .arg(QLocale().toString(100 * size, 'f', size < 1 ? 1 : 0),
             QLocale().toString(std::atan(size) / radians_per_degree, 'f', 0));
}

} // namespace

ProfilePanel::ProfilePanel(Editor& editor, const Preview& preview, const ToolBox& tools)
    : editor_(editor),
      preview_(preview),
      tools_(tools),
      title_(new QLabel),
      chart_(new ProfileChart),
      figures_(new QLabel) {
    setObjectName("profile");
    title_->setObjectName("profile_title");
    // On the chart itself, a tip would cover what is pointed at.
    title_->setToolTip(
        tr("Heights along the line. The strip below runs from green on the level to red at 30°."));
    figures_->setObjectName("profile_figures");
    figures_->setToolTip(tr("All that the line climbs and descends, and its steepest grade"));
    for (QLabel* label : {title_, figures_}) {
        label->setTextFormat(Qt::PlainText);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 6, 14, 6);
    column->setSpacing(4);
    column->addWidget(title_);
    column->addWidget(chart_);
    column->addWidget(figures_);

    connect(chart_, &ProfileChart::pick_changed, this, &ProfilePanel::show_figures);
    connect(&preview_, &Preview::frame_changed, this, &ProfilePanel::measure);
    // The tools change with the document and the selection too.
    connect(&tools_, &ToolBox::changed, this, &ProfilePanel::measure);
    connect(&tools_, &ToolBox::measured_changed, this, &ProfilePanel::measure);
    connect(&editor_, &Editor::selection_changed, this, [this] {
        uncut_.reset();
        find_uncut_ground();
    });
    connect(&preview_.worker(), &Worker::busy_changed, this, &ProfilePanel::find_uncut_ground);
    worker_.setParent(this);
    hide();
}

/// It waits for the finished picture, whose layers are then in the cache.
void ProfilePanel::find_uncut_ground() {
    const Layer* layer = editor_.selected();
    const bool is_a_road =
        layer != nullptr && layer->type->drawn && layer->type->drawn->kind == FeatureKind::road;
    if (!is_a_road || preview_.worker().busy() || !preview_.shows_this_ground())
        return worker_.cancel();
    worker_.start([this, document = showable(editor_.document()), id = layer->id,
                   grid = preview_.frame()->surface.grid()](const Job& job) {
        worker_.deliver(
            [this, id, ground = ground_below(job, editor_.evaluator(), document, id, grid)] {
                if (id != editor_.selected_id()) return;
                uncut_ = ground;
                measure();
            });
    });
}

void ProfilePanel::measure() {
    const GroundLine line = tools_.held().measured();
    const Layer* layer = editor_.selected();
    const bool is_ruled = line.size() > 1;
    const bool is_shaped =
        layer != nullptr && layer->type->drawn && layer->type->drawn->kind != FeatureKind::weather;
    const bool has_a_subject = !editor_.session().cleared() && (is_ruled || is_shaped);
    std::optional<HeightProfile> profile;
    if (has_a_subject) subject_ = is_ruled ? tr("Ruler") : to_qt(layer->title());
    if (has_a_subject && preview_.shows_this_ground()) {
        const Surface& surface = preview_.frame()->surface;
        if (is_ruled) {
            profile = profile_along(surface, line);
        } else if (const Feature* feature = final_line_of(surface, layer->id)) {
            profile = profile_of(surface, *feature, uncut_.get());
        }
    }
    chart_->set_profile(std::move(profile));
    setVisible(has_a_subject);
}

void ProfilePanel::show_figures() {
    const HeightProfile::Station* station = chart_->picked();
    emit spotted(station != nullptr ? std::optional(station->place) : std::nullopt);
    const auto& profile = chart_->profile();
    if (!profile) {
        title_->setText(subject_);
        return figures_->clear();
    }
    QString title = tr("%1, %2 long").arg(subject_, length_text(profile->length()));
    const auto bridges =
        std::ranges::count(profile->stretches, FeatureKind::bridge, &HeightProfile::Stretch::kind);
    if (bridges > 0) title += bridges == 1 ? tr(", 1 bridge") : tr(", %1 bridges").arg(bridges);
    title_->setText(title);
    figures_->setText(station != nullptr
                          ? tr("At %1:  %2 high,  %3 %4")
                                .arg(length_text(station->distance),
                                     metres_text(station->height, 1),
                                     station->grade < 0 ? "↓" : "↑", grade_text(station->grade))
                          : tr("↑ %1   ↓ %2   steepest %3")
                                .arg(metres_text(profile->climb), metres_text(profile->descent),
                                     grade_text(profile->steepest)));
}

} // namespace cratona::gui
