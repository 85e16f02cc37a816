#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "document/layer_type.hpp"
#include "layers/composite.hpp"

namespace cratona {
namespace {

/// A new curve takes the middle of the land's heights to this share of them.
constexpr double first_sag = 0.35;
/// The coast keeps this far from the ends of a curve, so that its points stay apart.
constexpr double least_shore_margin = 0.001;

/// Turns heights into places along a curve's axes and back. With a shore, the sea's depths and the
/// land's heights each have their own part of the way.
class Axis {
public:
    Axis(Range land, std::optional<double> sea_level, std::optional<double> shore) : land_(land) {
        if (!shore || !sea_level || *sea_level <= land.low || *sea_level >= land.high) return;
        shore_ = {*shore, *sea_level};
    }

    [[nodiscard]] double place_of(double height) const {
        if (!shore_) return (height - land_.low) * (1 / land_.span());
        const CurvePoint end = height < shore_->y ? lowest() : highest();
        return lerp(shore_->x, end.x, (height - shore_->y) / (end.y - shore_->y));
    }

    [[nodiscard]] double height_at(double place) const {
        if (!shore_) return land_.low + land_.span() * place;
        const CurvePoint end = place < shore_->x ? lowest() : highest();
        return lerp(shore_->y, end.y, (place - shore_->x) / (end.x - shore_->x));
    }

private:
    [[nodiscard]] CurvePoint lowest() const { return {0, land_.low}; }
    [[nodiscard]] CurvePoint highest() const { return {1, land_.high}; }

    Range land_;
    std::optional<CurvePoint> shore_; ///< Its place and its height.
};

Terrain render_curve(const LayerContext& context) {
    const auto& points = context.settings.list<CurvePoints>("points");
    const Curve curve(points);
    const Range land = context.range_below();
    Terrain terrain = context.below(context.grid);
    if (land.span() == 0) return terrain;

    // The range is measured on a coarse grid, so fine peaks and pits reach past it. They keep their
    // shape, and are never stretched.
    const double under = points.front().x == 0 ? std::clamp(curve.first_slope(), -1.0, 1.0) : 0;
    const double over = points.back().x == 1 ? std::clamp(curve.last_slope(), -1.0, 1.0) : 0;
    const Axis axis(land, context.world.sea_level,
                    context.settings.number_unless_automatic("shore"));
    const auto bend = [&](std::span<float> heights) {
        for (float& height : heights) {
            const double place = axis.place_of(height);
            height = static_cast<float>(axis.height_at(curve(place) + under * std::min(place, 0.0) +
                                                       over * std::max(place - 1, 0.0)));
        }
    };
    remap_heights(context.job, bend, terrain);
    return terrain;
}

/// With a sea, the curve passes through the coast and bends only the land.
void suit_curve(Settings& settings, const World& world, const Field& heights) {
    const Range land = heights.range();
    const double sea = world.sea_level.value_or(land.low);
    if (sea <= land.low || sea >= land.high)
        return settings.set("points", CurvePoints{{0, 0}, {0.5, first_sag}, {1, 1}});
    const double shore = std::clamp(rounded((sea - land.low) / land.span(), 6), least_shore_margin,
                                    1 - least_shore_margin);
    const auto up = [&](double share) { return rounded(lerp(shore, 1.0, share), 6); };
    settings.set("shore", shore);
    settings.set("points", CurvePoints{{0, 0}, {shore, shore}, {up(0.5), up(first_sag)}, {1, 1}});
}

} // namespace

LayerType curve_layer() {
    return {
        .name = "curve",
        .label = "Curve",
        .help = "Gives each height a new one: for wide plains, sharp peaks or plateaus.",
        .schema =
            {{.name = "points",
              .label = "Curve",
              .help = "Pairs of an old and a new height, from 0 at the lowest ground below to "
                      "1 at the highest. Before the first and after the last, the curve is level.",
              .kind = ParamKind::curve,
              .initial = CurvePoints{{0, 0}, {1, 1}}},
             {.name = "shore",
              .label = "Sea level",
              .help = "Where sea level lies along both axes, whatever the seed. A curve through "
                      "that point keeps the coast. When automatic, where it falls between the "
                      "lowest ground and the highest.",
              .initial = Automatic(),
              .limits = {least_shore_margin, 1 - least_shore_margin},
              .condition = with_a_sea,
              .role = ParamRole::advanced}},
        .render = render_curve,
        .reach = reaches_nowhere,
        .suit_land = suit_curve,
    };
}

} // namespace cratona
