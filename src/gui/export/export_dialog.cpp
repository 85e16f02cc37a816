#include "gui/export/export_dialog.hpp"

#include "base/error.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/export/export_form.hpp"
#include "gui/model/qt_text.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace cratona::gui {
namespace {

constexpr int most_files_listed = 5;

QString contents_text(const PlannedFile& file) {
    if (file.role == FileRole::instructions)
        return ExportDialog::tr("the scale to type into the engine");
    if (file.role == FileRole::companion) return ExportDialog::tr("goes with it");
    const QString size = QString("%1 × %2").arg(file.size().width).arg(file.size().height);
    if (file.is_mesh && file.layout.kind == LayoutKind::globe) {
        return ExportDialog::tr("a globe from six faces of %1 × %1 samples")
            .arg(file.size().height / 2);
    }
    if (file.is_mesh) return ExportDialog::tr("a mesh from %1 samples").arg(size);
    if (file.classic) return ExportDialog::tr("%1, whole heights from 0 to 255").arg(size);
    if (file.format->is_model()) return ExportDialog::tr("%1, heights in metres").arg(size);
    const QString map = shown_text(file.map->label).toLower();
    if (file.channels > 2) return QString("%1, %2").arg(size, map);
    if (file.type == SampleType::float32)
        return ExportDialog::tr("%1, %2 as floats").arg(size, map);
    return ExportDialog::tr("%1, %2 in %3 bits")
        .arg(size, map)
        .arg(file.type == SampleType::uint8 ? 8 : 16);
}

/// One line for all the tiles or faces of a map.
QStringList kinds_of_files(const std::vector<PlannedFile>& files) {
    QStringList lines;
    for (const PlannedFile& file : files) {
        const auto is_alike = [&](const PlannedFile& other) {
            return other.role == file.role && other.map == file.map && other.format == file.format;
        };
        if (&*std::ranges::find_if(files, is_alike) != &file) continue;
        QString name = QFileInfo(file.path).fileName();
        if (const auto count = std::ranges::count_if(files, is_alike); count > 1)
            name = ExportDialog::tr("%1 and %2 more").arg(name, QString::number(count - 1));
        lines << QString("%1: %2").arg(name, contents_text(file));
    }
    return lines;
}

QStringList shortened(QStringList lines) {
    const qsizetype more = lines.size() - most_files_listed + 1;
    if (more < 2) return lines;
    return lines.mid(0, most_files_listed - 1) << ExportDialog::tr("and %1 more").arg(more);
}

} // namespace

ExportDialog::ExportDialog(Editor& editor, QWidget* parent)
    : QDialog(parent),
      editor_(editor),
      form_(new ExportForm),
      summary_(new QLabel),
      problem_(new QLabel) {
    setWindowTitle(tr("Export"));
    summary_->setObjectName("export_summary");
    problem_->setObjectName("export_problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    confirm->setObjectName("export_confirm");
    confirm->setDefault(true);
    confirm->setToolTip(tr("Writes the files that are listed"));
    buttons->button(QDialogButtonBox::Cancel)->setToolTip(tr("Closes this and writes nothing"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(form_, &ExportForm::changed, this, &ExportDialog::show_summary);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(form_);
    for (QLabel* label : {summary_, problem_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addWidget(buttons);
}

void ExportDialog::open_for(const LayoutChoice& shown_layout) {
    const Document& document = editor_.document();
    const std::pair view(document.world().display, shown_layout);
    form_->set_document(document);
    const auto last = request_of(document.export_settings);
    // A name beside the source's own would invite replacing the source.
    const QFileInfo source(editor_.source());
    const QString stem = source.completeBaseName() + (document.world().is_region ? "-region" : "") +
                         (source.isAbsolute() ? "-export" : "");
    const QString identity = editor_.source() + stem;
    const bool is_another_source = std::exchange(source_, identity) != identity;
    try {
        if (last &&
            std::exchange(remembered_, document.export_settings) != document.export_settings) {
            view_ = view;
            form_->set_request(*last);
        } else if (!last && is_another_source) {
            view_.reset();
            form_->start_over(stem);
        }
        if (std::exchange(view_, view) != view) form_->follow_view(shown_layout);
        show_summary();
    } catch (const Error& error) {
        show_problem(to_qt(error.what()));
    }
    form_->focus_name();
    open();
}

void ExportDialog::export_again(const LayoutChoice& shown_layout) {
    const auto last = request_of(editor_.document().export_settings);
    if (!last) return open_for(shown_layout);
    try {
        begin(*last, true);
    } catch (const std::exception& error) {
        open_for(shown_layout);
        show_problem(to_qt(describe(error)));
    }
}

void ExportDialog::show_summary() {
    problem_->hide();
    summary_->show();
    try {
        const ExportPlan plan = plan_export(editor_.document(), form_->request());
        QStringList lines = kinds_of_files(plan.files);
        for (const std::string& warning : plan.warnings) lines << "⚠ " + to_qt(warning);
        summary_->setText(lines.join('\n'));
    } catch (const Error& error) {
        show_problem(to_qt(error.what()));
    }
}

void ExportDialog::show_problem(const QString& message) {
    summary_->hide();
    problem_->setText(message);
    problem_->show();
}

void ExportDialog::accept() {
    try {
        begin(form_->request(), false);
    } catch (const std::exception& error) {
        show_problem(to_qt(describe(error)));
    }
}

void ExportDialog::begin(const ExportRequest& request, bool is_a_repeat) {
    const Document project = editor_.project();
    const auto prepared = std::make_shared<Export>(editor_.document(), request, &project);
    QStringList existing;
    bool any_is_edited = false;
    for (const PlannedFile& file : prepared->files()) {
        const QFileInfo info(file.path);
        if (!info.exists()) continue;
        const auto written = written_.find(file.path);
        const bool is_as_written =
            written != written_.end() && written->second == file_key(file.path);
        any_is_edited = any_is_edited || (written != written_.end() && !is_as_written);
        if (!is_a_repeat || !is_as_written)
            existing << (is_a_repeat ? info.filePath() : info.fileName());
    }
    const auto proceed = [=, this] {
        QSettings().setValue("export/folder", QFileInfo(request.outputs.front()).absolutePath());
        if (!is_a_repeat) {
            remembered_ = settings_of(request);
            editor_.remember_export(remembered_);
            QDialog::accept();
        }
        emit confirmed(prepared);
    };
    if (existing.isEmpty()) return proceed();
    QString question = tr("Replace %1?").arg(shortened(existing).join(", "));
    if (any_is_edited)
        question += "\n\n" + tr("Changes that were made since the export will be lost.");
    QStringList leftovers;
    for (const auto& file : prepared->leftovers()) leftovers << QFileInfo(file).fileName();
    if (!leftovers.isEmpty()) {
        question += "\n\n" + tr("These are of the earlier export, and will be removed: %1")
                                 .arg(shortened(leftovers).join(", "));
    }
    ask_to_replace(isVisible() ? this : parentWidget(), question, proceed);
}

} // namespace cratona::gui
