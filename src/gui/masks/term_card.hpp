#pragma once

#include "api/record_edits.hpp"
#include "gui/controls/param_form.hpp"
#include "gui/masks/term_histogram.hpp"

class QLineEdit;

namespace cratona::gui {

/// The form of one term of a layer's mask. It must not outlive the term, nor what that goes by.
class TermCard : public ParamForm {
    Q_OBJECT

public:
    TermCard(Editor& editor, Preview& preview, const std::string& layer, std::size_t index);

    /// For a term that has bounds.
    void show_chart(const TermChart& chart);

private:
    void add_head(const TermOffer& offer);
    void add_bounds();
    void add_paint_button();
    void add_foot(const Schema& schema);

    Editor& editor_;
    std::string layer_;
    std::size_t index_;
    std::string list_;
    std::string address_;
    TermHistogram* histogram_ = nullptr;
    std::vector<std::pair<TermHandle, QLineEdit*>> bounds_;
};

/// Pops up what a term can go by under a button, and puts the choice into the term with that index,
/// which may be one past the end.
void offer_terms(Editor& editor, QWidget& button, const std::string& layer, std::size_t index);

} // namespace cratona::gui
