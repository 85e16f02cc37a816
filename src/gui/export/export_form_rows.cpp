// Builds the rows of the export form. What they show and say is in export_form.cpp.
#include "api/exporting.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/layout_form.hpp"
#include "gui/export/export_form.hpp"
#include "gui/model/qt_text.hpp"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace cratona::gui {
namespace {

constexpr int map_columns = 5;
constexpr int longest_map_label = 20; ///< In letters.

template <class Widget>
Widget* named(const char* name, Widget* widget) {
    widget->setObjectName(name);
    return widget;
}

} // namespace

ExportForm::ExportForm()
    : purposes_(new QActionGroup(this)),
      engine_(named("export_engine", new QComboBox)),
      name_(named("export_name", new QLineEdit)),
      format_(named("export_format", new QComboBox)),
      maps_(new QWidget),
      depth_(named("export_depth", new QComboBox)),
      surface_(named("export_surface", new QComboBox)),
      classic_(named("export_classic", new QCheckBox(tr("&Classic scene")))) {
    engine_->setToolTip(tr("Sets the size, the formats and the way round"));
    name_->setToolTip(tr("Its extension picks the format"));
    format_->setToolTip(tr("The kind of file"));
    depth_->setToolTip(tr("16 bits hold 65,536 heights, and 8 bits only 256"));
    surface_->setToolTip(tr("How the model gets the colours of the land"));
    add_purposes();
    add_name();
    add_maps();
    add_choices();
    steady_labels();
    set_purpose(Purpose::picture);
}

void ExportForm::add_purposes() {
    const auto add = [&](const char* name, const QString& text, const QString& help) {
        purposes_->addAction(make_action(this, name, text, {}, help))->setCheckable(true);
    };
    add("for_picture", tr("Picture"), tr("What the map shows, or other maps, to look at"));
    add("for_heightmap", tr("Heightmap"),
        tr("Heights at full precision, for other terrain and GIS programs"));
    add("for_model", tr("3D model"), tr("A mesh or a grid, for Blender, a viewer or a printer"));
    add("for_engine", tr("Game engine"),
        tr("Heights, materials and objects as an engine takes them, and what to click there"));
    connect(purposes_, &QActionGroup::triggered, this, [this] {
        // The view's projection suits a picture, but other programs want a plain map.
        if (purpose() != Purpose::picture) layout_->set_choice({});
        set_purpose(purpose());
        follow_format();
    });
    QWidget* segments = make_segments(purposes_->actions());
    for (QToolButton* button : segments->findChildren<QToolButton*>())
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    add_row({}, segments);

    for (const Engine& engine : engines())
        engine_->addItem(shown_text(engine.label), to_qt(engine.name));
    connect(engine_, &QComboBox::activated, this, [this] {
        // Whoever has chosen single files keeps them, in the new engine's first format.
        const bool wants_files = !is_for_a_folder() && !is_planet_;
        format_->clear();
        offer_formats();
        if (wants_files) format_->setCurrentIndex(1);
        follow_format();
    });
}

void ExportForm::add_name() {
    auto* button = new QPushButton(tr("&Browse…"));
    button->setAutoDefault(false);
    button->setToolTip(tr("Choose a folder and a name"));
    connect(button, &QPushButton::clicked, this, &ExportForm::browse);
    name_->setMinimumWidth(fontMetrics().averageCharWidth() * 50);
    name_->setAccessibleName(tr("File name"));
    connect(name_, &QLineEdit::textChanged, this, &ExportForm::follow_name);
    connect(name_, &QLineEdit::textEdited, this, [this] { is_name_typed_ = true; });
    auto* row = new QHBoxLayout(new QWidget);
    row->parentWidget()->setFocusProxy(name_);
    row->setContentsMargins({});
    row->addWidget(name_);
    row->addWidget(button);
    add_row(tr("File &name"), row->parentWidget());

    add_row(tr("Eng&ine"), engine_);
    format_->setMaxVisibleItems(20);
    connect(format_, &QComboBox::activated, this, &ExportForm::follow_format);
    add_row(tr("&Format"), format_);
}

void ExportForm::add_maps() {
    (new QGridLayout(maps_))->setContentsMargins(0, 3, 0, 3);
    offer_maps({});
    maps_->setFocusProxy(maps_->findChild<QCheckBox*>());
    add_row(tr("&Maps"), maps_);
}

/// The common maps keep their boxes, and the masks come and go with the document.
void ExportForm::offer_maps(const Document& document) {
    auto* grid = static_cast<QGridLayout*>(maps_->layout());
    const std::vector<MapName> maps = maps_of(document);
    QStringList ticked;
    for (QCheckBox* box : maps_->findChildren<QCheckBox*>()) {
        if (box->isChecked()) ticked << box->objectName();
    }
    while (grid->count() > std::ssize(common_maps()))
        delete grid->itemAt(grid->count() - 1)->widget();
    for (int index = 0; index < std::ssize(maps); ++index) {
        const MapName& map = maps[index];
        if (index == grid->count()) {
            auto* box =
                new QCheckBox(item_text(map.label_in(document), fontMetrics(), longest_map_label));
            box->setObjectName("export_map_" + to_qt(map.name()));
            box->setProperty("map", to_qt(map.name()));
            box->setToolTip(shown_text(map->help));
            connect(box, &QCheckBox::clicked, this, &ExportForm::show_choices);
            grid->addWidget(box, index / map_columns, index % map_columns);
        }
        auto* box = static_cast<QCheckBox*>(grid->itemAt(index)->widget());
        box->setEnabled(map.applies_to(document));
        box->setChecked(box->isEnabled() && ticked.contains(box->objectName()));
    }
}

void ExportForm::add_choices() {
    classic_->setToolTip(
        tr("Cells of 6 m, whole heights from 0 to 255, and no viewpoint or light."));
    connect(classic_, &QCheckBox::clicked, this, &ExportForm::show_choices);
    add_row({}, classic_);
    surface_->addItems({tr("Plain"), tr("Coloured vertices"), tr("A texture beside the file")});
    add_row(tr("S&urface"), surface_);
    depth_->addItem(tr("16 bits"), 16);
    depth_->addItem(tr("8 bits"), 8);
    add_row(tr("Dept&h"), depth_);
    layout_ = new LayoutForm(*this, "export_");
    connect(layout_, &LayoutForm::changed, this, &ExportForm::follow_layout);
    for (QComboBox* box : {depth_, surface_})
        connect(box, &QComboBox::activated, this, &ExportForm::show_choices);

    size_ = add_field("export_size", tr("&Size"), {},
                      tr("Samples, as N or WxH. The document keeps its own."));
    tiles_ = add_field("export_tiles", tr("&Tiles"), tr("none, or for example 4x4"),
                       tr("All have one range of heights. They meet as the engine wants, or else "
                          "share their edges."));
    range_ = add_field("export_range", tr("&Range"), tr("all heights, or for example -100:2500"),
                       tr("The heights of black and white, in metres."));
    simplify_ =
        add_field("export_simplify", tr("Sim&plify"), tr("largest height error, in metres"),
                  tr("Keeps only the triangles that it takes to stay this close to every sample."));
    exaggerate_ = add_field("export_exaggerate", tr("E&xaggerate"), tr("a factor on the heights"),
                            tr("At their true height, a planet's mountains do not show. Try 20."));
    print_size_ = add_field("export_print_size", tr("Print si&ze (mm)"),
                            tr("longer side; %1 if empty").arg(usual_print_size),
                            tr("Slicers read an STL in millimetres."));
    target_ = add_field("export_target", tr("&Keep as"), {},
                        tr("A target with a name stays in the project for Export Again, and keeps "
                           "its range of heights."));
}

QLineEdit* ExportForm::add_field(const char* name, const QString& label, const QString& if_empty,
                                 const QString& help) {
    auto* field = named(name, new QLineEdit);
    field->setPlaceholderText(if_empty);
    field->setToolTip(help);
    field->setAccessibleName(QString(label).remove('&'));
    connect(field, &QLineEdit::textEdited, this, &ExportForm::show_choices);
    add_row(label, field);
    return field;
}

void ExportForm::browse() {
    auto* dialog = new QFileDialog(this, tr("Export"), name_->text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(is_for_a_folder() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    if (is_for_a_folder()) dialog->setFileMode(QFileDialog::Directory);
    // That is asked once the whole name is known.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setLabelText(QFileDialog::Accept, tr("Choose"));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
        is_name_typed_ = true;
        name_->setText(is_for_a_folder() ? file + "/" : file);
    });
    dialog->open();
}

} // namespace cratona::gui
