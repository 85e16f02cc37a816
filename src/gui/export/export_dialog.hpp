#pragma once

#include "api/exporting.hpp"
#include "gui/model/editor.hpp"

#include <QDialog>

#include <map>

class QComboBox;
class QLabel;

namespace cratona::gui {

class ExportForm;

/// The form over a summary of the files that it would write. The project remembers what is
/// exported.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Editor& editor, QWidget* parent);

    /// Opens with the project's last export, or else with a picture of what is shown.
    void open_for(const LayoutChoice& shown_layout);
    /// Writes all the project's targets without the dialog, unless something is wrong with one.
    void export_again(const LayoutChoice& shown_layout);

    /// A file as an export has left it, by its `file_key`.
    void note_written(const std::filesystem::path& file, std::uint64_t key) {
        written_[file] = key;
    }

    void accept() override;

signals:
    /// The export is checked, and ready to run.
    void confirmed(const std::shared_ptr<cratona::Export>& prepared);

private:
    [[nodiscard]] QLayout* make_last_row(QWidget* buttons);
    void list_targets();
    void show_target(const std::optional<ExportTarget>& target);
    /// The form's request, with the name and the range of any earlier target that it replaces.
    [[nodiscard]] ExportTarget target() const;
    void show_summary();
    void show_problem(const QString& message);
    /// Throws an Error if a request cannot be met.
    void begin(const std::vector<ExportTarget>& targets, bool is_a_repeat);

    Editor& editor_;
    ExportForm* form_;
    QLabel* summary_;
    QLabel* problem_;
    QComboBox* targets_;
    QPushButton* forget_;
    /// What the form was last set up for.
    QString source_;
    SavedExports remembered_;
    std::optional<std::pair<Display, LayoutChoice>> view_;
    /// Repeating an export replaces these with no question, unless they have changed since. A
    /// project from elsewhere could name any file.
    std::map<std::filesystem::path, std::uint64_t> written_;
};

} // namespace cratona::gui
