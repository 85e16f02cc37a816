#pragma once

#include "export/plan.hpp"

#include <set>

namespace cratona {

/// Notes the tiles of a streamed export as they are finished, in a hidden file beside them, so that
/// the same export can go on after an interruption. A tile counts only while it is as it was
/// written, and only for the same document and request.
class TileJournal {
public:
    /// It reads the notes of all parts.
    TileJournal(Document document, const ExportTarget& target, const ExportPlan& plan);

    [[nodiscard]] bool has(const PlannedFile& file) const;
    void note(const PlannedFile& file) const;
    /// Once the part is complete.
    void remove() const;

private:
    [[nodiscard]] std::string line_for(const PlannedFile& file) const;

    std::uint64_t job_;
    std::filesystem::path own_;
    std::vector<std::filesystem::path> superseded_; ///< Those that a whole export makes needless.
    std::set<std::string> lines_;
};

} // namespace cratona
