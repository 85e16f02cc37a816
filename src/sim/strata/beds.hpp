#pragma once

#include "grid/field.hpp"
#include "model/bedding.hpp"

#include <array>

namespace cratona {

/// A pile of hard and soft beds. A place in it is a `level`: the height that it had before the beds
/// were tilted and bent. The pile depends on no terrain, so no edit of the land moves a bed.
class Beds {
public:
    explicit Beds(const Bedding& bedding);

    /// Thinner beds, which lie within these as ledges lie in a cliff: the tiers of a sheer wall,
    /// and the still thinner partings of any rock.
    [[nodiscard]] Beds tiers() const;
    [[nodiscard]] Beds partings() const;

    /// What makes a level of a height, at each sample.
    [[nodiscard]] Field offsets(const Job& job, const Grid& grid) const;

    /// Below 0 in soft beds, about 1 in hard ones at full contrast, and more in the caprock.
    [[nodiscard]] float hardness(float level) const;

    /// How far ground at this level rises when the hard beds of an even slope come to stand as
    /// cliffs. No level passes another. Ground whose `slope` is that of a cliff already stays, and
    /// no cliff is made narrower than `least_run` metres.
    [[nodiscard]] float benching(float level, float slope, float least_run) const;

    /// From -1 for the darkest bed to 1 for the palest.
    [[nodiscard]] float tone(float level) const;

    [[nodiscard]] float thickness() const { return thickness_; }

private:
    /// `hard_shares` are the least and the most of a slot that its hard bed takes.
    Beds(const Bedding& bedding, Range hard_shares);

    [[nodiscard]] Beds thinner(std::string_view name, double count) const;

    /// A hard bed between two halves of soft ones. Levels are in thicknesses from the pair's foot.
    struct Pair {
        float height;
        float hard_foot;
        float hard_top;
        float hardness;
        std::array<float, 2> tones; ///< Of the soft bed and the hard one.
    };
    struct Place {
        const Pair* pair;
        float above_foot;
    };
    [[nodiscard]] Place place_of(float level) const;

    static constexpr int period = 128;

    Bedding bedding_;
    float thickness_;
    float datum_;
    std::array<Pair, period> pairs_{};
    Pair caprock_;
};

} // namespace cratona
