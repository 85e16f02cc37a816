#pragma once

#include "document/evaluator.hpp"
#include "export/target_export.hpp"

namespace cratona {

/// Writes the files of one request, or of several targets: all of them, or none. Streamed tiles
/// are the exception, and each of those is whole or absent.
class Export {
public:
    /// Checks the requests, the memory and every folder at once, before any work is done.
    Export(Document document, const std::vector<ExportTarget>& targets);
    Export(Document document, const ExportRequest& request)
        : Export(std::move(document), std::vector<ExportTarget>{{request}}) {}

    [[nodiscard]] const std::vector<PlannedFile>& files() const { return files_; }

    /// The files that go once the new ones are in place.
    [[nodiscard]] const std::vector<std::filesystem::path>& leftovers() const { return leftovers_; }

    /// Call it once. `when_staged` comes before any file is replaced, and may throw to prevent
    /// that.
    ExportReport run(const Job& job, Evaluator& evaluator,
                     const std::function<void(const ExportReport&)>& when_staged = {});

private:
    void remove_leftovers(ExportReport& report) const;

    Document document_;
    std::deque<TargetExport> targets_;
    std::vector<PlannedFile> files_;
    std::vector<std::filesystem::path> leftovers_;
};

} // namespace cratona
