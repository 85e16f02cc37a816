#include "api/exporting.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "layers/region_tree.hpp"

namespace cratona {
namespace {

namespace fs = std::filesystem;

/// What an export needs until it has run. Nothing is rendered twice, so its evaluator keeps
/// nothing.
struct ExportWork {
    Evaluator evaluator{0};
    Source source;
    std::optional<Export> files;
};

/// `keep` may stage projects once the ranges are known. They are replaced with the other files.
ReadyExport ready(const std::shared_ptr<ExportWork>& work,
                  const std::function<void(const ExportReport&, std::deque<GuardedFile>&)>& keep) {
    return [=](const Job& job) {
        std::deque<GuardedFile> projects;
        ExportReport report = work->files.value().run(
            job, work->evaluator, [&](const ExportReport& staged) { keep(staged, projects); });
        for (GuardedFile& project : projects) project.commit();
        return report;
    };
}

void stage_project(Document document, const std::vector<ExportTarget>& targets,
                   const fs::path& path, std::deque<GuardedFile>& projects) {
    for (const ExportTarget& target : targets) keep_target(document.exports, target);
    GuardedFile& file = projects.emplace_back(path, document);
    file.write(format_project(document, path));
    file.finish();
}

/// For a project with regions, each of which has targets of its own.
std::string which_part_of(const Document& document) {
    if (regions_in(document).empty()) return {};
    return document.world().is_region
               ? say(" for the region \"{}\" (--region or --parent names another)",
                     region_name(document))
               : say(" outside its regions (--region names one)");
}

/// Gives the targets to the region that `exported` has open, and leaves open what the project had.
Document with_ranges(const Document& project, const Document& exported,
                     const std::vector<ExportTarget>& targets) {
    Document document = opened_at(project, open_name(exported));
    for (const ExportTarget& target : targets) keep_target(document.exports, target);
    return opened_at(document, open_name(project));
}

/// A project from elsewhere could name any file, and nobody has typed these names.
void refuse_foreign_files(const Export& files, const fs::path& project) {
    const fs::path folder = with_links_followed(folder_holding(project));
    for (const PlannedFile& file : files.files()) {
        std::error_code absent;
        const auto length = fs::file_size(file.path, absent);
        const bool is_outside =
            *with_links_followed(file.path).lexically_relative(folder).begin() == "..";
        if (absent || !is_outside || file.is_delivered || file.role == FileRole::companion ||
            file.role == FileRole::instructions)
            continue;
        // Bare samples bear no mark, but they do have a length.
        const bool is_own = file.format != nullptr && file.format->is_raw
                                ? length == file.size().area() << static_cast<int>(file.type)
                                : is_written_by_cratona(file.path);
        if (!is_own) {
            fail(
                "\"{}\" lies outside the project's folder, and is not as Cratona wrote it. Add "
                "--replace to replace it.",
                file.path.string());
        }
    }
}

} // namespace

ReadyExport prepare_render(const Job& job, SourceOptions options, ExportRequest request,
                           const std::optional<std::string>& target, const Warn& warn) {
    const auto work = std::make_shared<ExportWork>();
    // A target's size is its own, and leaves that of the world and of other targets alone.
    const auto is_a_project = [](const fs::path& path) {
        return extension_of(path) == project_extension;
    };
    if (target || outgrows_a_world(request)) options.size.reset();
    if (!target && outgrows_a_world(request) && std::ranges::any_of(request.outputs, is_a_project))
        warn(
            say("A project's size is at most {}, so it keeps its own. Add --target NAME to keep "
                "this export in it.",
                largest_flat_size));
    const Source& source = work->source =
        open_with_options(job.silent(), work->evaluator, options, warn);
    std::vector<fs::path> projects;
    ExportTarget named{.name = std::string(trimmed(target.value_or("")))};
    if (target) {
        std::ranges::copy_if(request.outputs, std::back_inserter(projects), is_a_project);
        std::erase_if(request.outputs, is_a_project);
        if (named.name.empty() || projects.empty() || request.outputs.size() != 1)
            fail_usage("--target needs a name, one file to write, and a {} to keep it in.",
                       project_extension);
        const auto earlier =
            find_target(source.document.exports, named.name, request.outputs.front());
        if (earlier) named.locked_range = earlier->locked_range;
        if (const auto note =
                displacement_note(source.document.exports, named.name, request.outputs.front()))
            warn(*note);
    }
    named.request = std::move(request);
    work->files.emplace(source.document, std::vector{named});
    return ready(work, [=, &source](const ExportReport& report, std::deque<GuardedFile>& staged) {
        for (const fs::path& path : projects)
            stage_project(source.document,
                          report.locked.empty() ? std::vector{named} : report.locked, path, staged);
    });
}

ReadyExport prepare_targets(const Job& job, const SourceOptions& options,
                            const std::vector<std::string>& names, bool replaces_any_file,
                            std::optional<ExportRequest::Part> part, const Warn& warn) {
    const std::string& project = options.source;
    if (extension_of(project) != project_extension)
        fail_usage("export takes a {} project. For anything else, use render.", project_extension);
    const auto work = std::make_shared<ExportWork>();
    const Source& source = work->source =
        open_with_options(job.silent(), work->evaluator, options, warn);
    const std::vector<ExportTarget> all = targets_in(source.document.exports);
    if (all.empty()) {
        fail(
            "\"{}\" has no export target{}. Export it from the window and save it, or give render "
            "--target.",
            project, which_part_of(source.document));
    }
    std::vector<ExportTarget> chosen = names.empty() ? all : std::vector<ExportTarget>();
    for (const std::string& name : names) chosen.push_back(find_named(all, name, "target"));

    for (ExportTarget& target : chosen) target.request.part = part;
    const Export& files = work->files.emplace(source.document, chosen);
    if (!replaces_any_file) refuse_foreign_files(files, project);
    return ready(work, [=, &source](const ExportReport& report, std::deque<GuardedFile>& staged) {
        // It is read again, so that nothing but the ranges changes in it.
        if (!report.locked.empty())
            stage_project(
                with_ranges(read_project(project, layer_types()), source.document, report.locked),
                {}, project, staged);
    });
}

} // namespace cratona
