#pragma once

#include "api/documents.hpp"
#include "api/exporting.hpp"
#include "gui/controls/form.hpp"

class QActionGroup;
class QCheckBox;
class QComboBox;
class QLineEdit;

namespace cratona::gui {

class LayoutForm;

/// What an export is to be. It starts from a purpose, and shows only the choices that follow.
/// A row comes or goes only for a choice above it, so nothing moves under the pointer.
class ExportForm : public Form {
    Q_OBJECT
public:
    ExportForm();

    void set_document(const Document& document);
    /// For a picture: chooses the map and the layout that are on the screen.
    void follow_view(const LayoutChoice& layout);
    void set_request(const ExportRequest& request);
    /// With a placeholder for whatever there are several of. Throws a UsageError that names what
    /// is wrong or missing.
    [[nodiscard]] ExportRequest request() const;

    /// With a PNG of that name in the folder that was used last.
    void start_over(const QString& stem);
    void focus_name();

    /// As it is typed; empty if the dialog is to choose.
    [[nodiscard]] std::string target_name() const;
    void suggest_target_name(const std::string& name);
    void clear_target_name();

    /// The form's size with as many rows as it can show at once for this world.
    [[nodiscard]] QSize greatest_size();

signals:
    void changed();

private:
    enum class Purpose { picture, heightmap, model, engine };

    void add_purposes();
    void add_name();
    void add_maps();
    void offer_maps(const Document& document);
    void add_choices();
    QLineEdit* add_field(const char* name, const QString& label, const QString& if_empty,
                         const QString& help);
    void browse();

    [[nodiscard]] Purpose purpose() const;
    void set_purpose(Purpose purpose);
    [[nodiscard]] std::vector<const Format*> formats_for(Purpose purpose) const;
    [[nodiscard]] bool is_for_a_folder() const;
    /// For a folder, that of its heights.
    [[nodiscard]] const Format& format() const;
    void choose_maps(const std::vector<std::string>& names);
    [[nodiscard]] std::vector<std::string> chosen_maps() const;
    void offer_formats();
    void follow_name();
    void follow_format();
    void show_choices();
    void follow_layout();
    [[nodiscard]] bool takes(Option option) const;

    bool is_planet_ = false;
    bool is_coloured_ = false;
    bool is_name_typed_ = false; ///< By the user, since the form was last set up.
    QActionGroup* purposes_;
    QComboBox* engine_;
    QLineEdit* name_;
    QComboBox* format_;
    QWidget* maps_;
    QComboBox* depth_;
    LayoutForm* layout_ = nullptr;
    QComboBox* surface_;
    QCheckBox* classic_;
    QLineEdit* size_ = nullptr;
    QLineEdit* tiles_ = nullptr;
    QLineEdit* range_ = nullptr;
    QLineEdit* simplify_ = nullptr;
    QLineEdit* exaggerate_ = nullptr;
    QLineEdit* print_size_ = nullptr;
    QLineEdit* target_ = nullptr;
};

} // namespace cratona::gui
