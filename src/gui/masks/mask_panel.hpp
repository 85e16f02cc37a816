#pragma once

#include "gui/masks/term_card.hpp"

class QCheckBox;
class QVBoxLayout;

namespace cratona::gui {

/// The terms of a layer's mask, over the buttons that add one and show the mask on the land. It
/// must not outlive its layer.
class MaskPanel : public QWidget {
    Q_OBJECT

public:
    MaskPanel(Editor& editor, Preview& preview, std::string layer);

signals:
    /// A term has been added just above this widget, which should be brought into sight.
    void grown(QWidget* end);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const std::vector<Settings>& terms() const;
    void follow_document();
    void measure_when_idle();

    Editor& editor_;
    Preview& preview_;
    std::string layer_;
    QVBoxLayout* column_;
    QCheckBox* tint_;
    QToolButton* add_;
    std::vector<TermCard*> cards_;
    std::vector<std::string> sources_; ///< What each card goes by.
    bool has_grown_ = false;           ///< By the latest change of the document.
    int era_ = 0;                      ///< Charts that were begun in an earlier one are dropped.
    Worker worker_;
};

} // namespace cratona::gui
