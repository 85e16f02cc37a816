#include "export/export.hpp"

#include "base/translation.hpp"
#include "export/leftovers.hpp"
#include "export/request_checks.hpp"

namespace cratona {

Export::Export(Document document, const std::vector<ExportTarget>& targets)
    : document_(std::move(document)) {
    std::vector<const ExportPlan*> plans;
    for (const ExportTarget& target : targets) {
        const ExportPlan& plan = targets_.emplace_back(document_, target).plan();
        files_.insert(files_.end(), plan.files.begin(), plan.files.end());
        plans.push_back(&plan);
    }
    check_names(files_);
    leftovers_ = leftovers_of(plans, document_);
}

ExportReport Export::run(const Job& job, Evaluator& evaluator,
                         const std::function<void(const ExportReport&)>& when_staged) {
    ExportReport report;
    std::optional<Surface> surface;
    const double share = 1.0 / static_cast<double>(targets_.size());
    double done = 0;
    for (TargetExport& target : targets_) {
        const Job part = job.part(done, done + share);
        done += share;
        if (target.plan().streams()) {
            surface.reset();
            target.stream(part, evaluator, report);
            continue;
        }
        const Grid& grid = target.plan().rendered;
        if (target.needs_terrain() && (!surface || surface->grid() != grid)) {
            surface.reset();
            surface = render_surface(part.part(0, 0.4), evaluator, document_, grid);
            for (const std::string& note : surface->terrain().notes) {
                if (std::ranges::count(report.warnings, note) == 0) report.warnings.push_back(note);
            }
        }
        target.stage(part.part(0.4, 1), surface && target.needs_terrain() ? &*surface : nullptr,
                     report);
    }
    if (when_staged) when_staged(report);
    job.throw_if_cancelled();
    for (TargetExport& target : targets_) target.commit();
    remove_leftovers(report);
    job.report(1);
    return report;
}

void Export::remove_leftovers(ExportReport& report) const {
    std::vector<std::string> removed;
    for (const std::filesystem::path& file : leftovers_) {
        std::error_code error;
        if (std::filesystem::remove(file, error)) removed.push_back(file.filename().string());
        if (error) {
            report.warnings.push_back(say("{} is of an earlier export, but cannot be removed: {}.",
                                          file.string(), error.message()));
        }
    }
    if (removed.empty()) return;
    report.instructions +=
        removed.size() == 1 ? say("Removed {}, which was of an earlier export.\n", removed.front())
                            : say("Removed {} and {} more of an earlier export's files.\n",
                                  removed.front(), removed.size() - 1);
}

} // namespace cratona
