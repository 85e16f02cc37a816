#include "gui/export/export_dialog.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/export/export_form.hpp"
#include "gui/export/export_summary.hpp"
#include "gui/model/qt_text.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QStyle>

namespace cratona::gui {
namespace {

constexpr int most_files_listed = 5;
constexpr int least_summary_lines = 4;
/// In lines of text. With a title bar, that fits a screen 720 pixels high.
constexpr int tallest_dialog = 47;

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
      problem_(new QLabel),
      targets_(new QComboBox),
      forget_(new QPushButton(tr("F&orget"))) {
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

    auto* texts = new QVBoxLayout(new QWidget);
    texts->setContentsMargins({});
    texts->addWidget(form_);
    texts->addSpacing(6);
    for (QLabel* label : {summary_, problem_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        texts->addWidget(label);
    }
    texts->addStretch();
    auto* scrolled = new QScrollArea;
    scrolled->setFrameShape(QFrame::NoFrame);
    scrolled->setFocusPolicy(Qt::NoFocus);
    scrolled->setWidgetResizable(true);
    scrolled->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrolled->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scrolled->setWidget(texts->parentWidget());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(12);
    layout->addWidget(scrolled, 1);
    layout->addLayout(make_last_row(buttons));
}

QLayout* ExportDialog::make_last_row(QWidget* buttons) {
    targets_->setObjectName("export_targets");
    targets_->setAccessibleName(tr("Kept targets"));
    targets_->setToolTip(tr("The project's targets, all of which Export Again writes"));
    targets_->setPlaceholderText(tr("Kept targets"));
    targets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    targets_->setMinimumContentsLength(16);
    forget_->setObjectName("export_forget");
    forget_->setAutoDefault(false);
    forget_->setToolTip(tr("Takes this target and its range out of the project. Its files stay."));
    connect(targets_, &QComboBox::activated, this, [this](int index) {
        show_target(
            find_target(editor_.document().exports, targets_->itemText(index).toStdString()));
    });
    connect(forget_, &QPushButton::clicked, this, [this] {
        editor_.forget_target(targets_->currentText().toStdString());
        remembered_ = editor_.document().exports;
        list_targets();
        show_summary();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(targets_);
    row->addWidget(forget_);
    row->addWidget(buttons, 1);
    return row;
}

void ExportDialog::list_targets() {
    targets_->clear();
    for (const ExportTarget& target : targets_in(editor_.document().exports)) {
        if (!target.name.empty()) targets_->addItem(to_qt(target.name));
    }
    for (QWidget* control : std::array<QWidget*, 2>{targets_, forget_})
        control->setVisible(targets_->count() > 0);
}

void ExportDialog::show_target(const std::optional<ExportTarget>& target) {
    try {
        if (target) form_->set_request(target->request);
        show_summary();
    } catch (const Error& error) {
        show_problem(to_qt(error.what()));
    }
}

ExportTarget ExportDialog::target() const {
    const SavedExports& exports = editor_.document().exports;
    ExportTarget target{form_->request(), form_->target_name()};
    const auto earlier = find_target(exports, target.name, target.request.outputs.front());
    if (earlier) target.locked_range = earlier->locked_range;
    if (earlier && target.name.empty()) target.name = earlier->name;
    // What goes to an engine is always kept, since its numbers are typed in there.
    const std::string& engine = target.request.engine;
    for (int number = 1; target.name.empty() && !engine.empty(); ++number) {
        const std::string name = number == 1 ? engine : fmt::format("{} {}", engine, number);
        if (!find_target(exports, name)) target.name = name;
    }
    return target;
}

void ExportDialog::open_for(const LayoutChoice& shown_layout) {
    const Document& document = editor_.document();
    const std::pair view(document.world().display, shown_layout);
    list_targets();
    form_->set_document(document);
    const std::vector<ExportTarget> kept = targets_in(document.exports);
    // A name beside the source's own would invite replacing the source.
    const QFileInfo source(editor_.source());
    const QString stem =
        source.completeBaseName() +
        (document.world().is_region ? "-" + to_qt(file_safe_name(region_name(document))) : "") +
        (source.isAbsolute() ? "-export" : "");
    const QString identity = editor_.source() + stem;
    const bool is_another_source = std::exchange(source_, identity) != identity;
    const auto has_the_same_file = [](const SavedExport& a, const SavedExport& b) {
        return a.settings["file"] == b.settings["file"];
    };
    const bool is_known =
        !is_another_source && std::ranges::equal(remembered_, document.exports, has_the_same_file);
    remembered_ = document.exports;
    if (!kept.empty() && !is_known) {
        view_ = view;
        show_target(kept.back());
    } else if (kept.empty() && is_another_source) {
        view_.reset();
        form_->start_over(stem);
    }
    if (std::exchange(view_, view) != view) form_->follow_view(shown_layout);
    if (problem_->isHidden() || is_known || kept.empty()) show_summary();

    // Its size stays, whatever rows it shows, so the buttons do too.
    const QSize room =
        form_->greatest_size() +
        QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent),
              layout()->spacing() + least_summary_lines * fontMetrics().lineSpacing());
    layout()->invalidate();
    setFixedSize(
        std::max(room.grownBy(layout()->contentsMargins()).width(), sizeHint().width()),
        std::min(sizeHint().height() + room.height(), tallest_dialog * fontMetrics().height()));
    form_->focus_name();
    open();
}

void ExportDialog::export_again(const LayoutChoice& shown_layout) {
    const std::vector<ExportTarget> kept = targets_in(editor_.document().exports);
    if (kept.empty()) return open_for(shown_layout);
    try {
        begin(kept, true);
    } catch (const std::exception& error) {
        open_for(shown_layout);
        const auto fails = [&](const ExportTarget& one) {
            try {
                const Export trial(editor_.document(), std::vector{one});
                return false;
            } catch (const std::exception&) {
                return true;
            }
        };
        if (const auto faulty = std::ranges::find_if(kept, fails); faulty != kept.end())
            show_target(*faulty);
        show_problem(to_qt(describe(error)));
    }
}

void ExportDialog::show_summary() {
    problem_->hide();
    summary_->show();
    try {
        const ExportTarget chosen = target();
        form_->suggest_target_name(chosen.name);
        targets_->setCurrentIndex(targets_->findText(to_qt(chosen.name)));
        QStringList lines = summary_of(plan_export(editor_.document(), chosen.request));
        if (const auto range = chosen.locked_range; range && chosen.locks_its_range()) {
            lines << tr("Black stays at %1 m and white at %2 m, unless the land has outgrown them.")
                         .arg(editable_number(rounded(range->low, 6)),
                              editable_number(rounded(range->high, 6)));
        }
        if (const auto note = displacement_note(editor_.document().exports, chosen.name,
                                                chosen.request.outputs.front()))
            lines << "⚠ " + to_qt(*note);
        summary_->setText(lines.join('\n'));
    } catch (const Error& error) {
        show_problem(to_qt(error.what()));
    }
    forget_->setEnabled(targets_->currentIndex() >= 0);
}

void ExportDialog::show_problem(const QString& message) {
    summary_->hide();
    problem_->setText(message);
    problem_->show();
}

void ExportDialog::accept() {
    try {
        const ExportTarget chosen = target();
        // It may be one too many.
        SavedExports exports = editor_.document().exports;
        keep_target(exports, chosen);
        begin({chosen}, false);
    } catch (const std::exception& error) {
        show_problem(to_qt(describe(error)));
    }
}

void ExportDialog::begin(const std::vector<ExportTarget>& targets, bool is_a_repeat) {
    const auto prepared = std::make_shared<Export>(editor_.document(), targets);
    QStringList existing;
    bool any_is_edited = false;
    for (const PlannedFile& file : prepared->files()) {
        const QFileInfo info(file.path);
        // Only what Cratona wrote, and nobody has changed, is replaced in an engine's folder.
        if (!info.exists() || (is_a_repeat && file.is_delivered)) continue;
        const auto written = written_.find(file.path);
        const bool is_as_written =
            written != written_.end() && written->second == file_key(file.path);
        any_is_edited = any_is_edited || (written != written_.end() && !is_as_written);
        if (!is_a_repeat || !is_as_written)
            existing << (is_a_repeat ? info.filePath() : info.fileName());
    }
    const auto proceed = [=, this] {
        if (!is_a_repeat) {
            QSettings().setValue(
                "export/folder",
                QFileInfo(plain_path(targets.front().request.outputs.front())).absolutePath());
            editor_.keep_target(targets.front());
            remembered_ = editor_.document().exports;
            form_->clear_target_name();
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
