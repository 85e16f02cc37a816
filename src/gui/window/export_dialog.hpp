#pragma once

#include "export/export.hpp"
#include "gui/model/editor.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace cratona::gui {

class Form;

/// Asks for a file name and the few choices that its format has. It keeps them for the next time.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(const Editor& editor, QWidget* parent);

    /// Opens with the choices that export what is shown.
    void open_for(LayoutKind shown_layout);

    void accept() override;

signals:
    /// The export is checked, and ready to run.
    void confirmed(const std::shared_ptr<cratona::Export>& prepared);

private:
    void lay_out();
    void browse();
    void follow_name();
    void follow_format();
    void show_choices();
    void show_problem(const QString& message);
    void confirm_replacing(const std::shared_ptr<Export>& prepared, const QStringList& existing);

    [[nodiscard]] const Format& format() const;
    /// Absolute, with the extension and `{face}` added if they are missing.
    [[nodiscard]] QString file_name() const;
    [[nodiscard]] ExportRequest request() const;

    const Editor& editor_;
    QString named_after_; ///< The source that the file name was suggested for.
    Form* form_;
    QLineEdit* name_;
    QComboBox* format_;
    QComboBox* layout_;
    QComboBox* content_;
    QCheckBox* coloured_;
    QCheckBox* classic_;
    QLabel* summary_;
    QLabel* problem_;
};

} // namespace cratona::gui
