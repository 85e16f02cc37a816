#pragma once

#include "api/documents.hpp"
#include "document/evaluator.hpp"
#include "layers/mask/band.hpp"

namespace cratona {

enum class TermHandle { from, to, soft };

/// How much ground has each value of a term's map, and which values the term takes.
struct TermChart {
    static constexpr int bin_count = 96;

    TermBand band{}; ///< In the map's own unit.
    std::string_view unit;
    Legend legend; ///< It names classes.
    Range axis;
    std::vector<double> shares; ///< For each bin, as a share of a full bar.

    /// Places run from 0 to 1 along the axis.
    [[nodiscard]] double place_of(double value) const;
    [[nodiscard]] double value_at(double place) const;
    /// A bound that there is not rests at its end of the axis. None for a fade that there is not.
    [[nodiscard]] std::optional<double> value_of(TermHandle handle) const;
    /// The term's weight at the middle of each bin, before its invert.
    [[nodiscard]] std::vector<float> weights() const;

    /// Takes the numbers that the term has now. What is automatic stays as it was measured.
    void follow(const Settings& term);
};

/// For a term that has bounds.
[[nodiscard]] TermChart measure_term(const Job& job, Evaluator& evaluator, const Document& document,
                                     const std::string& id, std::size_t index, const Grid& grid);

/// Puts a handle at a place of the chart, on a round value. A bound stops at the other, and one
/// that is dragged to its end of the axis is no bound any more.
void place_handle(Document& document, const std::string& term, const TermChart& chart,
                  TermHandle handle, double place);

} // namespace cratona
