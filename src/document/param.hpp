#pragma once

#include "base/curve.hpp"
#include "grid/grid.hpp"
#include "model/plates.hpp"
#include "model/stroke.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cratona {

struct Document;
class Settings;
struct RecordType;
struct World;

/// Stands for a number that is worked out, such as a file's own height range. Written `auto`.
using Automatic = std::monostate;

/// One colour of a ramp, at a place from 0 to 1.
struct ColourStop {
    double place;
    std::uint32_t rgb;

    bool operator==(const ColourStop&) const = default;
};
using ColourStops = std::vector<ColourStop>;

/// A whole document as a value.
struct Nested {
    std::shared_ptr<const Document> document; ///< May be null.

    bool operator==(const Nested& other) const;
};

/// A list whose items each have a value for every parameter of a schema.
class Records {
public:
    Records() = default;
    explicit Records(std::vector<Settings> items);

    [[nodiscard]] const std::vector<Settings>& items() const;
    bool operator==(const Records& other) const;

private:
    std::shared_ptr<const std::vector<Settings>> items_;
};

/// In a curve, or a ramp of colours.
inline constexpr std::size_t most_control_points = 64;

/// Choices, seeds and files are text. A Size typed as one number has height 0.
using Value = std::variant<Automatic, bool, std::int64_t, double, std::string, Size, CurvePoints,
                           ColourStops, PathPoint, Path, Records, Strokes, PlateEdits, Nested>;

enum class ParamKind {
    toggle,
    integer,
    number,
    choice,
    size,
    seed,
    file,
    text,
    colour, ///< Text such as `#a0c070`.
    layer,  ///< The id of another layer, or empty.
    document,
    curve,
    colours,
    point,
    path,
    records
};

/// A layer's own parameters differ by its type. Every layer has the others.
enum class ParamRole {
    own,
    advanced, ///< Its own too, but folded away in the form.
    placing,  ///< Where it has been moved to.
    listing,  ///< Its name, its group, and the like. These are not in the layer's key.
    seeding,
    blending,
    masking,
};

/// What the ends of a slider are measured in.
enum class SliderUnit {
    own,
    world_span,       ///< Multiples of `World::span`.
    share_of_heights, ///< From 0 at the lowest ground to 1 at the highest.
};

struct Choice {
    std::string_view name;
    std::string_view label;
};

/// When a parameter has any effect.
struct Condition {
    bool (*holds)(const Settings& own, const World& world) = nullptr;
    std::string_view text; ///< Completes "It applies only ...".
};

/// The one declaration of a parameter. The form, `--set`, the project file, validation and the
/// cache key all come from it.
struct Param {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    ParamKind kind = ParamKind::number;
    /// Also what a project file means by leaving the parameter out, so it must never change.
    Value initial;
    std::string_view unit;
    Range limits;
    Range slider; ///< The useful part of the limits. None if empty.
    SliderUnit slider_unit = SliderUnit::own;
    double automatic_handle = 0.5; ///< How far along the slider rests while the value is automatic.
    bool logarithmic = false;
    std::vector<Choice> choices; ///< A number may have some too, as words in its place.
    /// A choice also takes a layer's id that is followed by this, unless it is empty.
    std::string_view layer_suffix;
    Condition condition;
    ParamRole role = ParamRole::own;
    const RecordType* record = nullptr; ///< Set for a list of records.
    bool is_required = false;           ///< In a record.
    bool is_picture = false;            ///< For a file: one of colours, which may be left out.

    [[nodiscard]] bool is_own() const { return role <= ParamRole::placing; }
    [[nodiscard]] bool is_list() const { return kind >= ParamKind::curve; }

    [[nodiscard]] bool may_be_automatic() const {
        return std::holds_alternative<Automatic>(initial);
    }
};

using Schema = std::vector<Param>;

/// A number from 0 to 1, with a slider over all of that.
[[nodiscard]] Param share_param(std::string_view name, std::string_view label, double initial,
                                std::string_view help, ParamRole role = ParamRole::own);

/// Reads a value as a person types it. Throws a UsageError that calls the parameter `title`.
/// A stroke that does not say what it is on gets `shape`.
[[nodiscard]] Value parse_value(const Param& param, std::string_view text, std::string_view title,
                                Shape shape = Shape::flat);

/// A number in `unit`. Where that is m or km, the text may end in either. None if it is no number.
[[nodiscard]] std::optional<double> parse_quantity(std::string_view text, std::string_view unit);

/// The red, green and blue of text such as `#a0c070`. None if it is anything else.
[[nodiscard]] std::optional<std::uint32_t> parse_colour(std::string_view text);

/// Text that `parse_value` turns back into exactly this value, unless it is a document.
[[nodiscard]] std::string format_value(const Value& value);

/// What may be typed, such as "a number from 0 to 1".
[[nodiscard]] std::string accepted_values(const Param& param);

} // namespace cratona
