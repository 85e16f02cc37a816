#include "gui/export/export_form.hpp"

#include "api/exporting.hpp"
#include "api/viewing.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "gui/controls/layout_form.hpp"
#include "gui/export/export_names.hpp"
#include "gui/model/qt_text.hpp"

#include <QActionGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLayout>
#include <QLineEdit>

namespace cratona::gui {
namespace {

/// What colours a VRML or X3D model, in the order of its box.
enum class SceneColour { none, vertices, texture };

/// As an index in that box.
int usual_scene_colour(bool is_coloured) {
    return static_cast<int>(is_coloured ? SceneColour::vertices : SceneColour::none);
}

/// A table of objects goes with the model that they stand on.
bool is_for_a_model(const Format& format) {
    return format.is_model() || format.kind == FormatKind::table;
}

/// Stands among the names of the formats.
constexpr const char* whole_folder = "folder";

/// Empty if it is hidden.
std::string typed_in(const QLineEdit* field) {
    return field->isHidden() ? std::string() : field->text().trimmed().toStdString();
}

double number_from(const QString& text, const QLineEdit* field, std::string_view unit) {
    const auto number = parse_quantity(plain_number(text.trimmed()), unit);
    if (!number)
        fail_usage("{}: \"{}\" is not a number.", field->accessibleName().toStdString(),
                   text.toStdString());
    return *number;
}

std::optional<double> number_in(const QLineEdit* field, std::string_view unit = {}) {
    return typed_in(field).empty() ? std::nullopt
                                   : std::optional(number_from(field->text(), field, unit));
}

QString text_for(std::optional<double> number) {
    return number ? editable_number(*number) : QString();
}

} // namespace

ExportForm::Purpose ExportForm::purpose() const {
    return static_cast<Purpose>(purposes_->actions().indexOf(purposes_->checkedAction()));
}

std::vector<const Format*> ExportForm::formats_for(Purpose purpose) const {
    std::vector<const Format*> offered;
    if (purpose == Purpose::engine) {
        for (const std::string_view name : engines()[engine_->currentIndex()].formats)
            offered.push_back(&find_named(formats(), name, "format"));
        return offered;
    }
    for (const Format& each : formats()) {
        const std::array suits{each.is_for_pictures, each.is_for_heights(), is_for_a_model(each)};
        if (suits.at(static_cast<int>(purpose))) offered.push_back(&each);
    }
    return offered;
}

bool ExportForm::is_for_a_folder() const {
    return format_->currentData() == whole_folder;
}

const Format& ExportForm::format() const {
    if (is_for_a_folder()) return *formats_for(Purpose::engine).front();
    return find_named(formats(), format_->currentData().toString().toStdString(), "format");
}

void ExportForm::offer_formats() {
    const QVariant before = format_->currentData();
    format_->clear();
    if (purpose() == Purpose::engine)
        format_->addItem(tr("A folder with the whole level"), whole_folder);
    for (const Format* offered : formats_for(purpose())) {
        format_->addItem(
            QString("%1 (%2)").arg(shown_text(offered->label), to_qt(offered->extensions.front())),
            to_qt(offered->name));
    }
    // Only Blender takes a planet whole.
    const bool is_for_maps =
        purpose() == Purpose::engine && is_planet_ && !formats_for(purpose()).front()->is_model();
    const bool names_a_file =
        is_name_typed_ && format_for(to_path(name_->text().trimmed())) != nullptr;
    const bool starts_afresh = purpose() == Purpose::engine && !names_a_file;
    format_->setCurrentIndex(
        std::max(is_for_maps ? 1 : 0, starts_afresh ? 0 : format_->findData(before)));
}

void ExportForm::set_purpose(Purpose purpose) {
    purposes_->actions()[static_cast<int>(purpose)]->setChecked(true);
    offer_formats();
    choose_maps({purpose == Purpose::picture && is_coloured_ ? "color" : "height"});
    surface_->setCurrentIndex(usual_scene_colour(is_coloured_));
    show_choices();
}

void ExportForm::choose_maps(const std::vector<std::string>& names) {
    for (QCheckBox* box : maps_->findChildren<QCheckBox*>()) {
        box->setChecked(std::ranges::count(names, box->property("map").toString().toStdString()) >
                        0);
    }
}

std::vector<std::string> ExportForm::chosen_maps() const {
    if (format().kind == FormatKind::scene &&
        surface_->currentIndex() != static_cast<int>(SceneColour::none))
        return {"color"};
    std::vector<std::string> names;
    for (const QCheckBox* box : maps_->findChildren<QCheckBox*>()) {
        if (box->isChecked() && format().is_raster() && !is_for_a_folder())
            names.push_back(box->property("map").toString().toStdString());
    }
    return names;
}

void ExportForm::set_document(const Document& document) {
    const World world = document.world();
    offer_maps(document);
    is_planet_ = world.is_planet();
    if (is_coloured_ != (world.display == Display::color)) {
        is_coloured_ = !is_coloured_;
        surface_->setCurrentIndex(usual_scene_colour(is_coloured_));
    }
    show_choices();
}

void ExportForm::follow_view(const LayoutChoice& layout) {
    if (purpose() != Purpose::picture) return;
    choose_maps({is_coloured_ ? "color" : "height"});
    layout_->set_choice(layout);
    follow_layout();
}

void ExportForm::follow_layout() {
    if (!is_name_typed_ && is_planet_ && !is_for_a_folder())
        name_->setText(named_for_cube(name_->text(), layout_->kind() == LayoutKind::cross));
    show_choices();
}

void ExportForm::follow_name() {
    const Format* typed = format_for(to_path(name_->text().trimmed()));
    const bool is_another = typed != nullptr && format_->currentData() != to_qt(typed->name);
    // Whoever types .tif most likely wants heights, as on the command line.
    if (is_another &&
        (format_->findData(to_qt(typed->name)) < 0 || typed->kind == FormatKind::data)) {
        const Purpose other = typed->is_for_pictures && typed->kind != FormatKind::data
                                  ? Purpose::picture
                                  : Purpose::heightmap;
        const bool stays =
            purpose() != Purpose::picture && format_->findData(to_qt(typed->name)) >= 0;
        if (!stays) set_purpose(is_for_a_model(*typed) ? Purpose::model : other);
    }
    if (typed != nullptr) format_->setCurrentIndex(format_->findData(to_qt(typed->name)));
    if (purpose() == Purpose::engine && name_->text().trimmed().endsWith('/'))
        format_->setCurrentIndex(0);
    show_choices();
}

void ExportForm::follow_format() {
    const QString stem = stem_of(name_->text().trimmed(), is_name_typed_);
    const QString of_the_engine = is_name_typed_ ? "" : "-" + engine_->currentData().toString();
    if (!stem.isEmpty())
        name_->setText(
            stem + (is_for_a_folder() ? of_the_engine + "/" : to_qt(format().extensions.front())));
    show_choices();
    follow_layout();
}

bool ExportForm::takes(Option option) const {
    FileKind file;
    file.format = &format();
    file.is_planet = is_planet_;
    if (purpose() == Purpose::engine && format().is_model()) file.holding = Holding::level;
    file.layout.kind = layout_->kind();
    file.classic = classic_->isChecked() && applies(Option::classic, file);
    return std::ranges::any_of(maps_for({.maps = chosen_maps()}, format(), std::nullopt),
                               [&](const MapName& map) {
                                   file.map = map;
                                   return applies(option, file);
                               });
}

void ExportForm::show_choices() {
    const Format& chosen = format();
    const bool is_model = chosen.is_model();
    // A picture is spared the choices that only another program needs.
    const bool is_data = purpose() != Purpose::picture;
    layout_->offer(takes(Option::layout) ? layouts_of(chosen) : std::vector<LayoutKind>());
    layout_->show_extras(takes(Option::meridian), takes(Option::graticule));
    show_row(engine_, purpose() == Purpose::engine);
    show_row(maps_, takes(Option::maps) && !is_model && !is_for_a_folder());
    show_row(depth_, takes(Option::depth) && takes(Option::range) && chosen.depths.size() > 1 &&
                         purpose() != Purpose::engine);
    show_row(surface_, takes(Option::texture));
    show_row(classic_, takes(Option::classic));
    show_row(tiles_, takes(Option::tiles) && is_data);
    show_row(range_, takes(Option::range) && is_data);
    show_row(simplify_, takes(Option::simplify));
    show_row(exaggerate_, takes(Option::exaggerate));
    show_row(print_size_, takes(Option::print_size));
    const bool is_raised =
        chosen.is_print && is_raised_to_print(is_planet_, !print_size_->text().isEmpty());
    const QString on_heights =
        is_raised ? tr("enough for mountains to show in a print") : tr("a factor on the heights");
    exaggerate_->setPlaceholderText(is_model ? on_heights : tr("a factor on the normal map alone"));
    size_->setPlaceholderText(purpose() == Purpose::engine && !is_planet_ && !is_model
                                  ? tr("the nearest that the engine takes")
                                  : tr("the same as in the window"));
    emit changed();
}

void ExportForm::start_over(const QString& stem) {
    for (QLineEdit* field : {size_, tiles_, range_, simplify_, exaggerate_, print_size_, target_})
        field->clear();
    is_name_typed_ = false;
    format_->clear();
    set_purpose(Purpose::picture);
    name_->setText(last_export_folder().filePath(stem + to_qt(format().extensions.front())));
}

std::string ExportForm::target_name() const {
    return typed_in(target_);
}

void ExportForm::suggest_target_name(const std::string& name) {
    target_->setPlaceholderText(name.empty() ? tr("a name, to keep it beside other exports")
                                             : to_qt(name));
}

void ExportForm::clear_target_name() {
    target_->clear();
    is_name_typed_ = false;
}

QSize ExportForm::greatest_size() {
    const QSignalBlocker quiet(this);
    for (QWidget* row : std::array<QWidget*, 5>{engine_, maps_, tiles_, range_, exaggerate_})
        show_row(row, true);
    for (QWidget* row : std::array<QWidget*, 5>{depth_, surface_, classic_, simplify_, print_size_})
        show_row(row, false);
    layout()->invalidate();
    const int layout_rows = is_planet_ ? LayoutForm::most_rows - layout_->rows_shown() : 0;
    const QSize size =
        sizeHint() + QSize(0, layout_rows * (format_->sizeHint().height() + row_spacing));
    show_choices();
    return size;
}

void ExportForm::focus_name() {
    const int start = static_cast<int>(name_->text().lastIndexOf('/')) + 1;
    name_->setFocus();
    name_->setSelection(start, static_cast<int>(without_extension(name_->text()).size()) - start);
}

ExportRequest ExportForm::request() const {
    const LayoutChoice layout = layout_->choice();
    ExportRequest request{.layout = layout_->text(),
                          .classic = !classic_->isHidden() && classic_->isChecked(),
                          .size = typed_in(size_),
                          .simplify = number_in(simplify_, "m"),
                          .exaggerate = number_in(exaggerate_),
                          .print_size = number_in(print_size_)};
    request.maps = chosen_maps();
    if (request.maps.empty() && !maps_->isHidden()) fail_usage("Tick at least one map.");
    request.texture =
        !surface_->isHidden() && surface_->currentIndex() == static_cast<int>(SceneColour::texture);

    if (!engine_->isHidden()) request.engine = engine_->currentData().toString().toStdString();
    // Heights have 16 bits unless told otherwise, and with a depth other maps would lose their
    // colours.
    if (!depth_->isHidden() && depth_->currentData() == 8) request.depth = 8;
    if (layout.meridian != 0) request.meridian = layout.meridian;
    if (layout.graticule != 0) request.graticule = layout.graticule;
    if (!typed_in(tiles_).empty()) request.tiles = parse_tiles(typed_in(tiles_));
    if (!typed_in(range_).empty()) {
        const QStringList ends = range_->text().split(':');
        if (ends.size() != 2)
            fail_usage("Write the range as two heights with a colon between them.");
        request.range = {number_from(ends[0], range_, "m"), number_from(ends[1], range_, "m")};
    }
    const QString typed = name_->text().trimmed();
    request.outputs = {is_for_a_folder()
                           ? completed_folder(typed)
                           : completed_name(typed, to_qt(format().extensions.front()), request)};
    return request;
}

void ExportForm::set_request(const ExportRequest& request) {
    const bool is_for_heights =
        request.tiles || request.range || request.maps == std::vector<std::string>{"height"};
    engine_->setCurrentIndex(std::max(0, engine_->findData(to_qt(lower_case(request.engine)))));
    set_purpose(request.engine.empty() ? (is_for_heights ? Purpose::heightmap : Purpose::picture)
                                       : Purpose::engine);
    name_->setText(to_qt(request.outputs.front().string()));
    clear_target_name();
    follow_name();

    if (!request.maps.empty()) choose_maps(request.maps);
    const SceneColour colour = request.maps.empty() ? SceneColour::none : SceneColour::vertices;
    surface_->setCurrentIndex(static_cast<int>(request.texture ? SceneColour::texture : colour));
    depth_->setCurrentIndex(request.depth == 8 ? 1 : 0);
    classic_->setChecked(request.classic);
    size_->setText(to_qt(request.size));
    tiles_->setText(
        request.tiles ? QString("%1x%2").arg(request.tiles->columns).arg(request.tiles->rows) : "");
    range_->setText(
        request.range ? text_for(request.range->low) + ":" + text_for(request.range->high) : "");
    simplify_->setText(text_for(request.simplify));
    exaggerate_->setText(text_for(request.exaggerate));
    print_size_->setText(text_for(request.print_size));
    show_choices();
    if (request.layout.empty()) return;
    LayoutChoice layout = layout_named(request.layout);
    layout.meridian = request.meridian.value_or(0);
    layout.graticule = request.graticule.value_or(0);
    layout_->set_choice(layout);
    show_choices();
}

} // namespace cratona::gui
