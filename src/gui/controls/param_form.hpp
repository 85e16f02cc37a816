#pragma once

#include "gui/controls/form.hpp"
#include "gui/model/editor.hpp"

class QToolButton;

namespace cratona::gui {

/// Rows of controls that are made from schemas. It shows only the parameters that have an effect,
/// and must not outlive its layer.
class ParamForm : public Form {
    Q_OBJECT

public:
    explicit ParamForm(Editor& editor);

    /// Adds the parameters for which `belongs` holds. `owner` is an id, or the address of a record.
    /// With a `fold`, they show while that is open.
    void add_params(const std::string& owner, const Schema& schema,
                    const std::function<bool(const Param&)>& belongs, QToolButton* fold = nullptr);
    void add_folded(QWidget* control, QToolButton* fold);
    /// `beside` stands at the other end of its row.
    [[nodiscard]] QToolButton* add_fold(const QString& name, const QString& title, bool is_open,
                                        const QList<QWidget*>& beside = {});
    void show_rows();

private:
    struct Row {
        std::string address; ///< Empty if it is no parameter's.
        QWidget* control;
        QToolButton* fold; ///< Null if it always shows.
    };

    Editor& editor_;
    std::vector<Row> rows_;
};

} // namespace cratona::gui
