#pragma once

#include "document/evaluator.hpp"
#include "export/plan.hpp"

#include <deque>

namespace cratona {

/// Writes the files of one request: all of them, or none.
class Export {
public:
    /// Checks the request, the memory and every folder at once, before any work is done.
    Export(Document document, const ExportRequest& request);

    [[nodiscard]] const std::vector<PlannedFile>& files() const { return plan_.files; }

    /// Returns warnings for the user. Call it once.
    std::vector<std::string> run(const Job& job, Evaluator& evaluator);

private:
    void write_maps(const Job& job, const Surface& surface);

    Document document_;
    ExportPlan plan_;
    std::deque<StagedFile> staged_; ///< One for each planned file.
};

} // namespace cratona
