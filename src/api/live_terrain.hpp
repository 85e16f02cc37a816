#pragma once

#include "document/evaluator.hpp"
#include "layers/mask/term.hpp"
#include "sim/brush/pen.hpp"

namespace cratona {

/// Where strokes go: into a sculpt layer, or onto a painted term of any layer's mask.
struct StrokeTarget {
    std::string layer;
    std::optional<std::size_t> term;
    const ChannelType* channel = nullptr; ///< Set for strokes on the weather.

    [[nodiscard]] std::string address() const;
    bool operator==(const StrokeTarget&) const = default;
};

/// A private copy of a document's heights that a stroke changes as it is drawn, at the cost of the
/// ground under the brush alone. If layers lie above the target, the change is added to their
/// result, and they catch up when the document is rendered with the finished stroke.
class LiveTerrain {
public:
    LiveTerrain(const Job& job, Evaluator& evaluator, const Document& document,
                const StrokeTarget& target, const Grid& grid);

    /// Its heights change with every `move_to`, but their range holds still.
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    /// The rendered heights that those began as a copy of.
    [[nodiscard]] std::weak_ptr<const Field> original() const { return original_; }
    /// What the brush works on: the sculpt layer's own heights, a channel, or the mask.
    [[nodiscard]] FieldPtr canvas() const { return canvas_; }
    /// The whole mask of a material or a scatter, which follows the brush. Null for any other
    /// layer.
    [[nodiscard]] FieldPtr cover() const { return cover_; }
    /// Takes the places of strokes to those of the world.
    [[nodiscard]] const Placement& placement() const { return placement_; }
    /// Whether raising the canvas lowers the land that the user sees, or the mask.
    [[nodiscard]] bool is_upside_down() const { return upside_down_; }

    /// Draws none of the stroke's path.
    void begin(const Stroke& stroke);
    /// Returns the ground that may have changed.
    std::vector<Disc> move_to(const PathPoint& point);

private:
    void follow_canvas(int row, int column, std::span<const float> rises);
    void follow_cover(int row, int column, std::span<const float> rises);
    void prepare_cover(const Job& job, Evaluator& evaluator, const Document& document,
                       const StrokeTarget& target);

    GridPoints grid_points_;
    Placement placement_;
    Terrain terrain_;
    std::weak_ptr<const Field> original_;
    std::shared_ptr<Field> heights_;
    std::shared_ptr<Field> canvas_; ///< The same as `heights_` if nothing lies between them.
    /// The heights rise by the canvas's rise times both of these. The field may be null.
    float gain_ = 1;
    std::unique_ptr<Field> gains_;
    std::shared_ptr<Field> cover_;
    /// The mask without the painted term, which joins that as if it were the last.
    FieldPtr unpainted_;
    Join join_ = Join::multiply;
    bool inverts_ = false;
    bool upside_down_ = false;
    std::optional<Pen> pen_;
};

} // namespace cratona
