#pragma once

#include "gui/scene/shot.hpp"

#include <map>

namespace cratona::gui {

/// One object as OpenGL takes it.
struct Placed {
    std::array<float, 3> place; ///< In units of the model's scale, as is its height.
    float height;
    std::array<float, 4> turn; ///< The cosine and sine of its rotation, and of its tilt.
    std::array<float, 3> colour;
    float sun_seen;
};

/// Each shape but `tree` has a model for each detail, and these follow them.
inline constexpr std::size_t tuft_slot = 12;
inline constexpr std::size_t figure_slot = 13;
inline constexpr std::size_t bridges_slot = 14;
using Crowd = std::array<std::vector<Placed>, bridges_slot + 1>;

/// Of any slot before that of the bridges.
[[nodiscard]] ObjectModel model_in(std::size_t slot);

/// The objects around the eye, found plot by plot as they come into view.
class ObjectStore {
public:
    struct Choice {
        Crowd seen;
        Crowd mirrored; ///< The same in coarser models.
        Crowd casting;  ///< Those whose shadows are drawn.
    };

    void forget_all() { plots_.clear(); }
    void forget(const Disc& changed);

    /// Those that are large enough to show, in models that suit their size. `shaded` is the ground
    /// that gets their shadows, if any does.
    [[nodiscard]] Choice choose(const Shot& shot, bool is_detailed,
                                const std::optional<Disc>& shaded);

private:
    static constexpr int tufts = -1; ///< Grass has plots too, as if it were a kind of object.

    struct Key {
        int kind;
        int column;
        int row;

        bool operator<(const Key& other) const {
            return std::tie(kind, column, row) < std::tie(other.kind, other.column, other.row);
        }
    };
    struct KeptPlot {
        Box box{};
        bool is_found = false;
        std::vector<Object> objects;
        std::vector<Placed> placed;
        std::optional<Sunlight> light;
        std::uint64_t last_use = 0;
    };
    using Wanted = std::vector<std::pair<int, KeptPlot*>>;

    void want(const Shot& shot, int kind, double side, double reach,
              const std::optional<Disc>& shaded, Wanted& wanted);
    static void complete(const Shot& shot, int kind, KeptPlot& plot);

    std::map<Key, KeptPlot> plots_;
    std::uint64_t uses_ = 0;
};

} // namespace cratona::gui
