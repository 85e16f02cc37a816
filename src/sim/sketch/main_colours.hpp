#pragma once

#include "base/job.hpp"
#include "model/sketch.hpp"

namespace cratona {

/// The colours that a picture is filled with.
struct MainColours {
    SketchKey key; ///< The commonest first, each with a guess at its meaning.
    std::vector<double> shares;
    double clear_share = 0; ///< Of the picture, as are those.
    /// Whether its colours run into one another, where a drawing's meet at edges.
    bool is_a_photograph = false;

    /// Whether it is more than one colour with lines on it.
    [[nodiscard]] bool has_two_fills() const;
    [[nodiscard]] std::size_t byte_size() const {
        return sizeof(MainColours) + shares.size() * (sizeof(double) + sizeof(key.front()));
    }
};

[[nodiscard]] MainColours main_colours_of(const Job& job, const Scan& scan);

} // namespace cratona
