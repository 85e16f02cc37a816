#pragma once

#include "document/settings.hpp"

#include <functional>
#include <limits>

namespace cratona {

/// The one declaration of the items of a list, such as strokes or the terms of a mask. The form,
/// `--set`, the project file and the reference page all come from it.
struct RecordType {
    std::string_view singular;
    std::string_view plural;
    std::string_view example; ///< A list as it is typed.
    Schema schema;
    std::size_t most = std::numeric_limits<std::size_t>::max();

    /// Whether a record is written as its bare values in order, in square brackets.
    bool is_a_row = false;

    /// If set, adapts a new record to the shape of its world.
    void (*start)(Settings&, Shape) = nullptr;
    /// If set, it takes the place of `Settings::set`, for values that bear on others.
    void (*put)(Settings&, std::string_view name, Value) = nullptr;
    /// Throws a UsageError if the values do not go together.
    void (*check)(const Settings&) = nullptr;
    /// If set, makes the value of a list that the simulations take in a type of its own.
    Value (*pack)(const std::vector<Settings>&) = nullptr;

    [[nodiscard]] Settings blank(Shape shape) const;
    void set(Settings& record, std::string_view name, Value value) const;
    /// Throws a UsageError if a list cannot be that long.
    void check_count(std::size_t count) const;
    [[nodiscard]] Value packed(std::vector<Settings> records) const;
};

[[nodiscard]] const RecordType& stroke_record();
[[nodiscard]] const RecordType& plate_edit_record();

/// These three take any list of records.
[[nodiscard]] std::vector<Settings> unpacked(const Value& list);
[[nodiscard]] Settings record_at(const Value& list, std::size_t index);
[[nodiscard]] std::size_t count_of(const Value& list);

/// Gives each list of strokes in the settings, and in their records, the one that `change` returns.
void change_strokes(Settings& settings, const std::function<Strokes(const Strokes&)>& change);

} // namespace cratona
