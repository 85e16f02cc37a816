// What a brush leaves in a document: a path in world units, which any grid can draw.
#pragma once

#include "grid/direction.hpp"
#include "grid/grid.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace cratona {

enum class Brush { raise, smooth, flatten, roughen, ridge, warm, wet };

/// Whether it changes the weather, and not the ground.
constexpr bool steers_weather(Brush brush) {
    return brush == Brush::warm || brush == Brush::wet;
}

constexpr bool adds_metres(Brush brush) {
    return brush == Brush::raise || brush == Brush::roughen || brush == Brush::ridge;
}

/// Whether it has noise of its own, which goes along when a stroke is moved.
constexpr bool has_a_grain(Brush brush) {
    return brush >= Brush::roughen;
}

/// On flat land, metres east and south of the centre. On a planet, degrees east and north.
struct PathPoint {
    double x = 0;
    double y = 0;
    double pressure = 1;

    bool operator==(const PathPoint&) const = default;
};

using Path = std::vector<PathPoint>;

[[nodiscard]] Direction place_of(const Grid& grid, const PathPoint& point);
[[nodiscard]] PathPoint path_point_at(const Grid& grid, const Direction& place);

struct Stroke {
    Brush brush = Brush::raise;
    Shape shape = Shape::flat; ///< The kind of world whose units the path is in.
    double size = 1;           ///< The brush's diameter on the ground, in metres.
    /// What one pass does: metres, up or down; a share from 0 to 1 for smooth and flatten; °C for
    /// warm; and for wet, how often the rain is doubled.
    double amount = 0;
    double softness = 1; ///< The share of the radius over which the brush fades.
    double level = 0;    ///< What flatten tends to.
    Path path;
    /// Where the path began before the stroke was moved, so that its spurs and bumps go along.
    std::optional<PathPoint> drawn_at;

    bool operator==(const Stroke&) const = default;
};

/// An immutable list that shares its beginning with the list that it grew from. Copying, adding
/// and comparing take the same time however long it is.
class Strokes {
public:
    Strokes() = default;

    [[nodiscard]] Strokes with(Stroke stroke) const;
    /// These two need a list that is not empty.
    [[nodiscard]] Strokes without_last() const;
    [[nodiscard]] const Stroke& last() const;

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool empty() const { return last_ == nullptr; }
    /// In the order that they were drawn, without the first `skipped`.
    [[nodiscard]] std::vector<const Stroke*> in_order(std::size_t skipped = 0) const;

    [[nodiscard]] std::uint64_t key() const;
    bool operator==(const Strokes& other) const { return key() == other.key(); }

private:
    struct Link;
    std::shared_ptr<Link> last_;
};

} // namespace cratona
