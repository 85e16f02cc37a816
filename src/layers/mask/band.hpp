#pragma once

#include "base/portable_math.hpp"
#include "layers/mask/term_values.hpp"

namespace cratona {

/// The values of a map that a term takes, with all that was automatic worked out.
struct TermBand {
    /// The term is a half at `middle`, and fades over `soft` on either side.
    struct Edge {
        double middle;
        double soft;
    };
    std::optional<Edge> from;
    std::optional<Edge> to;
    MapKind kind;
    /// Whether these are a slope's rise over its run, and not its degrees.
    bool is_in_tangents = false;

    /// Turns the map's values into weights.
    void cut(const Job& job, Field& values) const;
};

/// For a term that has bounds.
[[nodiscard]] TermBand band_of(const Settings& term, TermValues& values);

/// A smooth step from 0 to 1 across an edge.
class Rise {
public:
    explicit Rise(TermBand::Edge edge)
        : middle_(static_cast<float>(edge.middle)),
          per_width_(static_cast<float>(0.5 / std::max(edge.soft, least_soft))) {}

    [[nodiscard]] float operator()(float value) const {
        return smoothstep(0.0F, 1.0F, (value - middle_) * per_width_ + 0.5F);
    }

private:
    static constexpr double least_soft = 1e-9;

    float middle_;
    float per_width_;
};

} // namespace cratona
