// A project's `[[export]]` sections: what it has been exported to, so that this can be done again.
#pragma once

#include "document/comments.hpp"
#include "document/settings.hpp"

#include <cratona/export_request.hpp>

namespace cratona {

inline constexpr std::size_t most_export_targets = 64;

struct ExportTarget {
    ExportRequest request;
    /// One with no name is only the last export, which the next one without a name replaces.
    std::string name;
    /// The metres of black and white in its integer heights, as of its first export.
    std::optional<Range> locked_range;

    [[nodiscard]] bool locks_its_range() const { return !name.empty() && !request.range; }
};

[[nodiscard]] const Schema& export_schema();

struct SavedExport {
    Settings settings{export_schema()};
    Comments comments;

    bool operator==(const SavedExport&) const = default;
};
using SavedExports = std::vector<SavedExport>;

/// The saved exports that name a file.
[[nodiscard]] std::vector<ExportTarget> targets_in(const SavedExports& exports);

/// The target that has this name or, if none has, that writes this file.
[[nodiscard]] std::optional<ExportTarget> find_target(const SavedExports& exports,
                                                      const std::string& name,
                                                      const std::filesystem::path& file = {});

/// A message if a target of another name writes that file, and so would give way.
[[nodiscard]] std::optional<std::string> displacement_note(const SavedExports& exports,
                                                           const std::string& name,
                                                           const std::filesystem::path& file);

/// Takes the place of those with its name or its file. Its request has one output. Throws a
/// UsageError if there would be too many.
void keep_target(SavedExports& exports, const ExportTarget& target);
void forget_target(SavedExports& exports, const std::string& name);

} // namespace cratona
