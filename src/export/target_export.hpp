#pragma once

#include "base/made_folders.hpp"
#include "document/guarded_file.hpp"
#include "export/streaming.hpp"

#include <deque>

namespace cratona {

/// What the user should hear after an export.
struct ExportReport {
    std::vector<std::string> warnings;
    /// Numbers that the files do not hold, and that their next program needs.
    std::string instructions;
    /// The targets whose range has been locked or widened, as the project should keep them.
    std::vector<ExportTarget> locked;
};

/// The files of one target.
class TargetExport {
public:
    TargetExport(const Document& document, ExportTarget target);

    [[nodiscard]] const ExportPlan& plan() const { return plan_; }
    [[nodiscard]] bool needs_terrain() const;

    /// Writes every file under a hidden name. `own` has the plan's rendered grid, and is null
    /// unless it is needed.
    void stage(const Job& job, const Surface* own, ExportReport& report);
    /// In its place, for a plan that streams. Each tile is replaced as soon as it is finished.
    void stream(const Job& job, Evaluator& evaluator, ExportReport& report);
    void commit();

private:
    /// Gives integer heights the target's range, and returns the one that it had if it is widened.
    std::optional<Range> lock_range(const Surface& surface, ExportReport& report);
    /// `staged` has a file for each of `files`. An `overview` gives the maps their scales.
    void write_maps(const Job& job, const Surface& surface, const std::vector<PlannedFile>& files,
                    std::deque<GuardedFile>& staged, const Surface* overview = nullptr);
    void write_tile(const Job& job, Evaluator& evaluator, const Surface& overview,
                    StreamedTile tile);
    /// Returns the instructions.
    std::string tell_of_heights(const Surface& surface, std::optional<Range> outgrown,
                                ExportReport& report);
    void write_texts(const std::string& instructions, ExportReport& report);
    [[nodiscard]] std::string instructions_for(Range heights) const;
    /// Returns what the user must hear of them: all at first, and then only what has changed.
    std::string tell_of(const std::string& instructions, std::optional<Range> outgrown);

    Document document_;
    ExportTarget target_;
    ExportPlan plan_;
    bool is_a_repeat_;                ///< The document has the target already.
    MadeFolders folders_;             ///< Before the files, so that it goes after them.
    std::deque<GuardedFile> staged_;  ///< One for each file that the plan has left.
    std::vector<StreamedTile> tiles_; ///< If it streams: those of its part.
    bool has_clipped_ = false;
    std::string print_report_; ///< Of the first STL.
};

} // namespace cratona
