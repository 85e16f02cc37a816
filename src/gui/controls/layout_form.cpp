#include "gui/controls/layout_form.hpp"

#include "base/error.hpp"
#include "gui/model/qt_text.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace cratona::gui {

LayoutForm::LayoutForm(Form& form, const QString& prefix)
    : QObject(&form),
      form_(form),
      layout_(new QComboBox),
      projection_(new QLineEdit),
      meridian_(new QSpinBox),
      graticule_(new QComboBox) {
    layout_->setObjectName(prefix + "layout");
    layout_->setMaxVisibleItems(20);
    projection_->setObjectName(prefix + "projection");
    projection_->setPlaceholderText("+proj=laea +lat_0=50");
    meridian_->setObjectName(prefix + "meridian");
    meridian_->setRange(-180, 180);
    meridian_->setSingleStep(10);
    meridian_->setWrapping(true);
    meridian_->setSuffix(tr("° east"));
    meridian_->setKeyboardTracking(false);
    graticule_->setObjectName(prefix + "graticule");
    graticule_->addItem(tr("None"), 0);
    for (const int degrees : {30, 15, 10, 5})
        graticule_->addItem(tr("Every %1°").arg(degrees), degrees);

    layout_->setToolTip(tr("How the round planet is laid out"));
    projection_->setToolTip(tr("Any projection that PROJ knows"));
    meridian_->setToolTip(tr("The longitude in the middle of the map, in degrees east"));
    graticule_->setToolTip(tr("Lines of latitude and longitude, on pictures"));
    form_.add_row(tr("&Layout"), layout_);
    form_.add_row(tr("PRO&J string"), projection_);
    form_.add_row(tr("Central meri&dian"), meridian_);
    form_.add_row(tr("&Graticule"), graticule_);
    connect(layout_, &QComboBox::activated, this, &LayoutForm::show_rows);
    connect(layout_, &QComboBox::activated, this, &LayoutForm::changed);
    connect(graticule_, &QComboBox::activated, this, &LayoutForm::changed);
    connect(projection_, &QLineEdit::editingFinished, this, &LayoutForm::changed);
    connect(meridian_, &QSpinBox::valueChanged, this, &LayoutForm::changed);
    show_rows();
}

void LayoutForm::offer(const std::vector<LayoutKind>& kinds) {
    if (std::exchange(kinds_, kinds) == kinds) return show_rows();
    const QVariant before = layout_->currentData();
    layout_->clear();
    for (const LayoutKind kind : kinds) {
        for (const NamedLayout& named : named_layouts()) {
            if (named.kind == kind) layout_->addItem(shown_text(named.label), to_qt(named.name));
        }
        if (kind == LayoutKind::projected) layout_->addItem(tr("Another projection…"), "");
    }
    const bool starts_over = std::ranges::count(kinds, LayoutKind::globe) > 0;
    layout_->setCurrentIndex(starts_over ? 0 : std::max(0, layout_->findData(before)));
    show_rows();
}

void LayoutForm::show_extras(bool meridian, bool graticule) {
    form_.show_row(meridian_, meridian);
    form_.show_row(graticule_, graticule);
}

int LayoutForm::rows_shown() const {
    const std::array<QWidget*, most_rows> rows{layout_, projection_, meridian_, graticule_};
    return static_cast<int>(std::ranges::count(rows, false, &QWidget::isHidden));
}

LayoutKind LayoutForm::kind() const {
    if (kinds_.empty()) return LayoutKind::equirect;
    return is_custom() ? LayoutKind::projected : layout_named(text()).kind;
}

bool LayoutForm::is_custom() const {
    return !kinds_.empty() && layout_->currentData().toString().isEmpty();
}

std::string LayoutForm::text() const {
    return (is_custom() ? projection_->text().trimmed() : layout_->currentData().toString())
        .toStdString();
}

LayoutChoice LayoutForm::choice() const {
    if (kinds_.empty()) return {.meridian = meridian_->isHidden() ? 0.0 : meridian_->value()};
    if (text().empty())
        fail_usage("Type a PROJ string, such as {}.", projection_->placeholderText().toStdString());
    LayoutChoice chosen = layout_named(text());
    if (!meridian_->isHidden()) chosen.meridian = meridian_->value();
    if (!graticule_->isHidden()) chosen.graticule = graticule_->currentData().toDouble();
    return chosen;
}

void LayoutForm::set_choice(const LayoutChoice& choice) {
    const auto named = std::ranges::find_if(named_layouts(), [&](const NamedLayout& layout) {
        return layout.kind == choice.kind && layout.projection == choice.projection;
    });
    const bool is_named = named != named_layouts().end();
    layout_->setCurrentIndex(std::max(0, layout_->findData(is_named ? to_qt(named->name) : "")));
    if (!is_named) projection_->setText(to_qt(choice.projection));
    const QSignalBlocker quiet(meridian_);
    meridian_->setValue(qRound(std::remainder(choice.meridian, 360)));
    graticule_->setCurrentIndex(std::max(0, graticule_->findData(qRound(choice.graticule))));
    show_rows();
}

void LayoutForm::show_rows() {
    const bool is_offered = !kinds_.empty();
    form_.show_row(layout_, is_offered);
    form_.show_row(projection_, is_custom());
    form_.show_row(meridian_,
                   is_offered && (is_custom() || layout_named(text()).takes_a_meridian()));
    form_.show_row(graticule_, is_offered);
}

} // namespace cratona::gui
