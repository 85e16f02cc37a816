#pragma once

#include "api/documents.hpp"

#include <array>

namespace cratona {

enum class BrushKind {
    none,
    raise,
    lower,
    smooth,
    flatten,
    roughen,
    ridge,
    valley,
    paint,
    erase,
    warmer,
    colder,
    wetter,
    drier
};

constexpr bool works_on_a_mask(BrushKind kind) {
    return kind == BrushKind::paint || kind == BrushKind::erase;
}

constexpr bool works_on_the_weather(BrushKind kind) {
    return kind >= BrushKind::warmer;
}

/// Raise for Lower, and so on. A brush that has no opposite stays.
[[nodiscard]] BrushKind opposite_of(BrushKind kind);

enum class BrushDial { size, strength, softness };

/// The size, strength and softness of all brushes. A dial is relative to the world and its relief,
/// and so suits any. Metres that are typed hold exactly, until their dial is turned.
class BrushSettings {
public:
    /// From 0 to 1.
    [[nodiscard]] double dial(BrushDial dial, BrushKind kind, const World& world) const;
    void set_dial(BrushDial dial, double value);

    /// Whether the dial stands for metres, and not for a percentage.
    [[nodiscard]] static bool is_a_length(BrushDial dial, BrushKind kind);
    /// The metres or the percentage that a stroke would have.
    [[nodiscard]] double reading(BrushDial dial, BrushKind kind, const World& world) const;
    /// Takes such a reading as it is typed. Throws a UsageError that names the cause.
    void type(BrushDial dial, BrushKind kind, std::string_view text, const World& world);
    /// For another world altogether, which the typed metres may not suit.
    void forget_typed();

    /// A brush in use keeps its strength, unless the land has become another altogether.
    void follow_relief(double relief, bool is_in_use);

    /// A stroke of that brush, with no path or level yet.
    [[nodiscard]] Stroke stroke(BrushKind kind, const World& world) const;

private:
    [[nodiscard]] double size_in(const World& world) const;
    /// What one pass does at full strength.
    [[nodiscard]] double full_amount(BrushKind kind, const World& world) const;

    std::array<double, 3> dials_{0.7, 0.4, 1};
    std::optional<double> typed_size_;
    std::optional<double> typed_height_;
    double relief_ = 0; ///< The land's range, as the strength is measured against it.
};

} // namespace cratona
