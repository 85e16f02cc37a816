#pragma once

#include "base/staged_file.hpp"
#include "document/document.hpp"

namespace cratona {

/// Whether any layer of the project names this file, by whatever path or link.
[[nodiscard]] bool is_source_of(const Document& project, const std::filesystem::path& file);

/// The one way that a user's file is written. A terrain is made from its sources each time, so
/// replacing one would lose it for good: this throws a UsageError instead.
class GuardedFile : public StagedFile {
public:
    GuardedFile(const std::filesystem::path& target, const Document& project);
};

} // namespace cratona
