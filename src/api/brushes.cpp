#include "api/brushes.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "sim/brush/pen.hpp"

#include <cmath>

namespace cratona {
namespace {

constexpr Range brush_sizes{0.002, 0.8}; ///< In world spans.
constexpr double least_strength = 0.01;
/// At full strength a pass is steep, but never dwarfs the land that is there. It is at most these
/// shares of the brush's size and of the relief, and these metres on level ground and anywhere.
constexpr double steepest_pass = 0.3;
constexpr double relief_per_pass = 0.6;
constexpr double highest_on_level_ground = 4000;
constexpr double highest_pass = 1e5;
/// Land whose relief has changed by less than this factor is the same land.
constexpr double like_relief = 4;
/// At full strength a pass changes the weather by these °C, or doubles the rain this often.
constexpr double strongest_warming = 20;
constexpr double most_doublings = 6;

/// What a kind of brush draws, and its amount at full strength: in heights of a pass, or else
/// as a stroke has it.
struct BrushRecipe {
    Brush brush;
    double amount;
};

BrushRecipe recipe_of(BrushKind kind) {
    switch (kind) {
    case BrushKind::lower:
        return {Brush::raise, -1};
    case BrushKind::smooth:
        return {Brush::smooth, 1};
    case BrushKind::flatten:
    case BrushKind::paint:
    case BrushKind::erase:
        return {Brush::flatten, 1};
    case BrushKind::roughen:
        return {Brush::roughen, 0.2};
    case BrushKind::ridge:
        return {Brush::ridge, 2};
    case BrushKind::valley:
        return {Brush::ridge, -2};
    case BrushKind::warmer:
        return {Brush::warm, strongest_warming};
    case BrushKind::colder:
        return {Brush::warm, -strongest_warming};
    case BrushKind::wetter:
        return {Brush::wet, most_doublings};
    case BrushKind::drier:
        return {Brush::wet, -most_doublings};
    default:
        return {Brush::raise, 1};
    }
}

} // namespace

BrushKind opposite_of(BrushKind kind) {
    using enum BrushKind;
    for (const auto& pair : {std::pair{raise, lower},
                             {ridge, valley},
                             {paint, erase},
                             {warmer, colder},
                             {wetter, drier}}) {
        if (kind == pair.first) return pair.second;
        if (kind == pair.second) return pair.first;
    }
    return kind;
}

double BrushSettings::dial(BrushDial dial, BrushKind kind, const World& world) const {
    double value = dials_[static_cast<int>(dial)];
    if (dial == BrushDial::size && typed_size_)
        value = std::log(*typed_size_ / world.span() / brush_sizes.low) /
                std::log(brush_sizes.high / brush_sizes.low);
    if (dial == BrushDial::strength && typed_height_ && is_a_length(dial, kind))
        value = *typed_height_ / std::abs(full_amount(kind, world));
    return std::clamp(value, 0.0, 1.0);
}

void BrushSettings::set_dial(BrushDial dial, double value) {
    dials_[static_cast<int>(dial)] =
        std::clamp(value, dial == BrushDial::strength ? least_strength : 0.0, 1.0);
    if (dial == BrushDial::size) typed_size_.reset();
    if (dial == BrushDial::strength) typed_height_.reset();
}

bool BrushSettings::is_a_length(BrushDial dial, BrushKind kind) {
    return dial == BrushDial::size ||
           (dial == BrushDial::strength && adds_metres(recipe_of(kind).brush));
}

double BrushSettings::reading(BrushDial dial, BrushKind kind, const World& world) const {
    const Stroke next = stroke(kind, world);
    const double full = is_a_length(BrushDial::strength, kind) ? 1 : recipe_of(kind).amount;
    const std::array values{next.size, std::abs(next.amount / full), next.softness};
    return values[static_cast<int>(dial)] * (is_a_length(dial, kind) ? 1 : 100);
}

void BrushSettings::type(BrushDial dial, BrushKind kind, std::string_view text,
                         const World& world) {
    const std::array titles{say("The brush's size"), say("The brush's strength"),
                            say("The brush's softness")};
    const auto number = [&](std::string_view typed, std::string_view unit, Range limits) {
        return std::get<double>(parse_value({.initial = 0.0, .unit = unit, .limits = limits}, typed,
                                            titles[static_cast<int>(dial)]));
    };
    if (!is_a_length(dial, kind)) {
        const double least = dial == BrushDial::strength ? 100 * least_strength : 0;
        dials_[static_cast<int>(dial)] = number(replaced(text, "%", ""), "%", {least, 100}) / 100;
    } else if (dial == BrushDial::size) {
        typed_size_ =
            number(text, "m",
                   {stroke_size_limits.low,
                    std::min(stroke_size_limits.high, std::floor(largest_brush(world.grid())))});
    } else {
        typed_height_ = number(text, "m", {0, height_limits.high});
    }
}

void BrushSettings::forget_typed() {
    typed_size_.reset();
    typed_height_.reset();
}

void BrushSettings::follow_relief(double relief, bool is_in_use) {
    const bool is_alike =
        relief_ == 0 || (relief > relief_ / like_relief && relief < relief_ * like_relief);
    if (!is_in_use || !is_alike) relief_ = relief;
}

Stroke BrushSettings::stroke(BrushKind kind, const World& world) const {
    const double full = full_amount(kind, world);
    const bool is_typed = typed_height_ && is_a_length(BrushDial::strength, kind);
    return {.brush = recipe_of(kind).brush,
            .shape = world.shape,
            .size = size_in(world),
            .amount = is_typed ? std::copysign(*typed_height_, full)
                               : rounded(full * dials_[static_cast<int>(BrushDial::strength)], 3),
            .softness = rounded(dials_[static_cast<int>(BrushDial::softness)], 2)};
}

double BrushSettings::size_in(const World& world) const {
    const double spans = brush_sizes.low * std::pow(brush_sizes.high / brush_sizes.low,
                                                    dials_[static_cast<int>(BrushDial::size)]);
    const double size =
        std::min(typed_size_.value_or(spans * world.span()), largest_brush(world.grid()));
    return size == typed_size_ ? size : rounded(size, 3);
}

double BrushSettings::full_amount(BrushKind kind, const World& world) const {
    if (!is_a_length(BrushDial::strength, kind)) return recipe_of(kind).amount;
    // Half of a planet's relief lies under the sea.
    const double relief = relief_ / (world.is_planet() ? 2 : 1);
    return recipe_of(kind).amount *
           std::min({steepest_pass * size_in(world),
                     relief > 0 ? relief_per_pass * relief : highest_on_level_ground,
                     highest_pass});
}

} // namespace cratona
