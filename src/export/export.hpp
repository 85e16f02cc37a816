#pragma once

#include "document/evaluator.hpp"
#include "document/guarded_file.hpp"
#include "export/plan.hpp"

#include <deque>

namespace cratona {

/// What the user should hear after an export.
struct ExportReport {
    std::vector<std::string> warnings;
    /// Numbers that the files do not hold, and that their next program needs.
    std::string instructions;
};

/// Writes the files of one request: all of them, or none.
class Export {
public:
    /// Checks the request, the memory and every folder at once, before any work is done.
    /// `project` holds the document, if that is only the planet of a region.
    Export(Document document, ExportRequest request, const Document* project = nullptr);

    [[nodiscard]] const std::vector<PlannedFile>& files() const { return plan_.files; }

    /// The files that go once the new ones are in place.
    [[nodiscard]] const std::vector<std::filesystem::path>& leftovers() const { return leftovers_; }

    /// Call it once.
    ExportReport run(const Job& job, Evaluator& evaluator);

private:
    /// Returns what to tell the user.
    std::string remove_leftovers();
    void write_maps(const Job& job, const Surface& surface);
    [[nodiscard]] Content content_of(const Job& job, const PlannedFile& file,
                                     const Surface& surface, const Map& map);
    [[nodiscard]] const OptionalLayout& layout_of(const PlannedFile& file);
    [[nodiscard]] std::string instructions_for(const Surface& surface) const;

    Document document_;
    ExportRequest request_;
    ExportPlan plan_;
    std::vector<std::filesystem::path> leftovers_;
    std::deque<GuardedFile> staged_; ///< One for each planned file.
    std::string print_report_;       ///< Of the first STL.
    /// The last one that was needed, since a projection takes a while to set up.
    OptionalLayout layout_;
    std::optional<std::pair<LayoutChoice, int>> layout_key_;
};

} // namespace cratona
