#include "gui/window/export_dialog.hpp"

#include "base/error.hpp"
#include "gui/controls/form.hpp"
#include "gui/model/qt_text.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace cratona::gui {
namespace {

constexpr const char* folder_setting = "export/folder";

QDir last_folder() {
    const QDir folder(QSettings().value(folder_setting, QDir::currentPath()).toString());
    return folder.exists() ? folder : QDir::current();
}

/// "hills v1.2" has none, but "hills.bmp" has one, if of no format that can be written.
QString without_extension(QString name) {
    static const QRegularExpression extension(R"(\.[A-Za-z]{3,4}$)");
    return name.remove(extension);
}

QString contents_text(const PlannedFile& file) {
    if (file.classic) return ExportDialog::tr("whole heights from 0 to 255");
    if (file.channels > 1) return ExportDialog::tr("colour");
    if (file.type == SampleType::float32) return ExportDialog::tr("heights in metres");
    return ExportDialog::tr("heights as %1-bit gray").arg(file.type == SampleType::uint8 ? 8 : 16);
}

template <class Widget>
Widget* named(const char* name, Widget* widget) {
    widget->setObjectName(name);
    return widget;
}

} // namespace

ExportDialog::ExportDialog(const Editor& editor, QWidget* parent)
    : QDialog(parent),
      editor_(editor),
      form_(new Form),
      name_(named("export_name", new QLineEdit)),
      format_(named("export_format", new QComboBox)),
      layout_(named("export_layout", new QComboBox)),
      content_(named("export_content", new QComboBox)),
      coloured_(named("export_coloured", new QCheckBox(tr("C&olour the surface")))),
      classic_(named("export_classic", new QCheckBox(tr("Classic &scene")))),
      summary_(named("export_summary", new QLabel)),
      problem_(named("export_problem", new QLabel)) {
    setWindowTitle(tr("Export"));
    for (const Format& format : formats()) {
        format_->addItem(
            QString("%1 (%2)").arg(to_qt(format.label), to_qt(format.extensions.front())));
    }
    layout_->addItem(tr("Equirectangular map"), "equirect");
    layout_->addItem(tr("Cube map as a 4×3 cross"), "cross");
    layout_->addItem(tr("Cube map as six files"), "faces");
    content_->addItem(tr("Colour picture"));
    content_->addItem(tr("16-bit heightmap"), 16);
    content_->addItem(tr("8-bit heightmap"), 8);
    classic_->setToolTip(
        tr("Cells of 6 m, whole heights from 0 to 255, and no viewpoint or light."));
    lay_out();

    connect(name_, &QLineEdit::textChanged, this, &ExportDialog::follow_name);
    connect(format_, &QComboBox::activated, this, &ExportDialog::follow_format);
    for (QComboBox* box : {layout_, content_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::show_choices);
    }
    connect(classic_, &QCheckBox::toggled, this, &ExportDialog::show_choices);
}

void ExportDialog::lay_out() {
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &ExportDialog::browse);
    name_->setMinimumWidth(fontMetrics().averageCharWidth() * 50);
    name_->setAccessibleName(tr("File name"));
    auto* name_row = new QWidget;
    name_row->setFocusProxy(name_);
    auto* name_layout = new QHBoxLayout(name_row);
    name_layout->setContentsMargins({});
    name_layout->addWidget(name_);
    name_layout->addWidget(browse);

    form_->add_row(tr("File &name"), name_row);
    form_->add_row(tr("&Format"), format_);
    form_->add_row(tr("&Layout"), layout_);
    form_->add_row(tr("&Content"), content_);
    for (QWidget* widget : QWidgetList{coloured_, classic_, summary_, problem_}) {
        form_->add_row(QString(), widget);
    }
    for (QLabel* label : {summary_, problem_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    named("export_confirm", buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole))
        ->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(form_);
    layout->addWidget(buttons);
}

void ExportDialog::open_for(LayoutKind shown_layout) {
    if (std::exchange(named_after_, editor_.source()) != editor_.source()) {
        // A name beside the source's own would invite replacing the source.
        const QFileInfo source(editor_.source());
        const QString stem = source.completeBaseName() + (source.isAbsolute() ? "-export" : "");
        name_->setText(last_folder().filePath(stem + to_qt(format().extensions.front())));
    }
    layout_->setCurrentIndex(static_cast<int>(shown_layout));
    const bool is_coloured = editor_.world().display == Display::color;
    coloured_->setChecked(is_coloured);
    content_->setCurrentIndex(is_coloured ? 0 : std::max(1, content_->currentIndex()));
    show_choices();

    const int start = static_cast<int>(name_->text().lastIndexOf('/')) + 1;
    name_->setFocus();
    name_->setSelection(start, static_cast<int>(without_extension(name_->text()).size()) - start);
    open();
}

const Format& ExportDialog::format() const {
    return formats()[format_->currentIndex()];
}

QString ExportDialog::file_name() const {
    QString name = name_->text().trimmed();
    if (name.startsWith("~/")) name.replace(0, 1, QDir::homePath());
    if (name.isEmpty() || name.endsWith('/')) fail_usage("Type a name for the file.");
    if (name.endsWith('.')) name.chop(1);

    QString stem = without_extension(name);
    const QString extension =
        stem == name ? to_qt(format().extensions.front()) : name.mid(stem.size());
    const bool six_files = !layout_->isHidden() && layout_->currentData() == "faces";
    if (six_files && !stem.contains("{face}")) stem += "_{face}";
    return last_folder().absoluteFilePath(stem + extension);
}

ExportRequest ExportDialog::request() const {
    const auto chosen = [&](QCheckBox* box) { return !box->isHidden() && box->isChecked(); };
    ExportRequest request{.outputs = {to_path(file_name())}, .classic = chosen(classic_)};
    if (chosen(coloured_)) request.maps = {"color"};
    if (!layout_->isHidden()) request.layout = layout_->currentData().toString().toStdString();
    if (!content_->isHidden()) {
        const QVariant depth = content_->currentData();
        request.maps = {depth.isValid() ? "height" : "color"};
        if (depth.isValid()) request.depth = depth.toInt();
    }
    return request;
}

void ExportDialog::browse() {
    auto* dialog = new QFileDialog(this, tr("Export"), name_->text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // That is asked once the whole name is known.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setLabelText(QFileDialog::Accept, tr("Choose"));
    connect(dialog, &QFileDialog::fileSelected, name_, &QLineEdit::setText);
    dialog->open();
}

void ExportDialog::follow_name() {
    if (const Format* typed = format_for(to_path(name_->text().trimmed()))) {
        format_->setCurrentIndex(static_cast<int>(typed - formats().data()));
    }
    show_choices();
}

void ExportDialog::follow_format() {
    const QString stem = without_extension(name_->text().trimmed());
    if (!stem.isEmpty()) name_->setText(stem + to_qt(format().extensions.front()));
    show_choices();
}

void ExportDialog::show_choices() {
    const World world = editor_.world();
    const bool is_model = format().kind == FormatKind::model;
    form_->show_row(layout_, world.is_planet() && !is_model);
    form_->show_row(content_, format().has_16_bits);
    form_->show_row(coloured_, is_model);
    form_->show_row(classic_, is_model);
    form_->show_row(problem_, false);
    try {
        const auto files = plan_export(world, request()).files;
        const PlannedFile& file = files.front();
        QString name = QFileInfo(file.path).fileName();
        if (files.size() > 1) name = tr("%1 and %2 more").arg(name).arg(files.size() - 1);
        summary_->setText(tr("%1: %2 × %3, %4")
                              .arg(name, QString::number(file.size.width),
                                   QString::number(file.size.height), contents_text(file)));
    } catch (const Error& error) {
        summary_->setText(to_qt(error.what()));
    }
    summary_->show();
}

void ExportDialog::show_problem(const QString& message) {
    summary_->hide();
    problem_->setText(message);
    form_->show_row(problem_, true);
}

void ExportDialog::accept() {
    std::shared_ptr<Export> prepared;
    try {
        prepared = std::make_shared<Export>(editor_.document(), request());
    } catch (const std::exception& error) {
        return show_problem(to_qt(describe(error)));
    }
    QStringList existing;
    for (const PlannedFile& file : prepared->files()) {
        if (const QFileInfo info(file.path); info.exists()) existing.append(info.fileName());
    }
    confirm_replacing(prepared, existing);
}

void ExportDialog::confirm_replacing(const std::shared_ptr<Export>& prepared,
                                     const QStringList& existing) {
    const auto proceed = [=, this] {
        QSettings().setValue(folder_setting, QFileInfo(file_name()).absolutePath());
        QDialog::accept();
        emit confirmed(prepared);
    };
    if (existing.isEmpty()) return proceed();

    auto* question = new QMessageBox(QMessageBox::Warning, tr("Export"),
                                     tr("Replace %1?").arg(QLocale().createSeparatedList(existing)),
                                     QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    connect(named("replace", question->addButton(tr("&Replace"), QMessageBox::AcceptRole)),
            &QPushButton::clicked, this, proceed);
    question->open();
}

} // namespace cratona::gui
