#pragma once

// Paths within a layer's settings: `PARAM`, or `LIST.NUMBER.PARAM` to any depth, counted from 1.

#include "document/settings.hpp"

namespace cratona {

/// A parameter, with a copy of the settings or the record that has it.
struct Addressed {
    Settings owner;
    const Param* param;
    const RecordType* record = nullptr; ///< Null unless the owner is a record.
};

enum class Checking { now, later };

/// These two throw a UsageError that names the cause. `id` is what messages call the settings. A
/// number that is one past the end of its list stands for a new record, for a world of `shape`.
[[nodiscard]] Addressed addressed_in(const Settings& settings, std::string_view path,
                                     std::string_view id, Shape shape);
/// Returns the settings with the value in its place.
[[nodiscard]] Settings with_value(Settings settings, std::string_view path, Value value,
                                  Shape shape, Checking checking);

} // namespace cratona
