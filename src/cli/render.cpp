#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/progress_bar.hpp"
#include "document/project_file.hpp"
#include "export/export.hpp"
#include "formats/own_files.hpp"
#include "layers/layers.hpp"

namespace cratona::cli {
namespace {

namespace fs = std::filesystem;

/// `keep` may stage projects once the ranges are known. They are replaced with the other files.
void run(const Job& job, Evaluator& evaluator, Export& files,
         const std::function<void(const ExportReport&, std::deque<GuardedFile>&)>& keep) {
    std::deque<GuardedFile> projects;
    ExportReport report;
    {
        const ProgressBar bar(job);
        report =
            files.run(job, evaluator, [&](const ExportReport& staged) { keep(staged, projects); });
    }
    for (GuardedFile& project : projects) project.commit();
    std::ranges::for_each(report.warnings, warn);
    fmt::print(stderr, "{}", report.instructions);
}

void stage_project(Document document, const std::vector<ExportTarget>& targets,
                   const fs::path& path, std::deque<GuardedFile>& projects) {
    for (const ExportTarget& target : targets) keep_target(document.exports, target);
    GuardedFile& file = projects.emplace_back(path, document);
    file.write(format_project(document, path));
    file.finish();
}

/// A project from elsewhere could name any file, and nobody has typed these names.
void refuse_foreign_files(const Export& files, const fs::path& project) {
    const fs::path folder = with_links_followed(folder_holding(project));
    for (const PlannedFile& file : files.files()) {
        std::error_code absent;
        const auto length = fs::file_size(file.path, absent);
        const bool is_outside =
            *with_links_followed(file.path).lexically_relative(folder).begin() == "..";
        if (absent || !is_outside || file.role == FileRole::companion ||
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

void render(const Job& job, SourceOptions options, ExportRequest request,
            const std::optional<std::string>& target) {
    // Nothing is rendered twice, so nothing is kept.
    Evaluator evaluator(0);
    // A target's size is its own, and leaves that of the world and of other targets alone.
    if (target) options.size.reset();
    const Source source = open_with_options(job.silent(), evaluator, options);
    std::vector<fs::path> projects;
    ExportTarget named{.name = std::string(trimmed(target.value_or("")))};
    if (target) {
        const auto is_a_project = [](const fs::path& path) {
            return extension_of(path) == project_extension;
        };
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
    Export files(source.document, {named});
    run(job, evaluator, files, [&](const ExportReport& report, std::deque<GuardedFile>& staged) {
        for (const fs::path& path : projects)
            stage_project(source.document,
                          report.locked.empty() ? std::vector{named} : report.locked, path, staged);
    });
}

void export_again(const Job& job, const std::string& project, const std::vector<std::string>& names,
                  bool replaces_any_file) {
    if (extension_of(project) != project_extension)
        fail_usage("export takes a {} project. For anything else, use render.", project_extension);
    Evaluator evaluator(0);
    const Source source = open_with_options(job.silent(), evaluator, {.source = project});
    const std::vector<ExportTarget> all = targets_in(source.document.exports);
    if (all.empty()) {
        fail(
            "\"{}\" has no export target. Export it from the window and save it, or give render "
            "--target.",
            project);
    }
    std::vector<ExportTarget> chosen = names.empty() ? all : std::vector<ExportTarget>();
    for (const std::string& name : names) chosen.push_back(find_named(all, name, "target"));

    Export files(source.document, chosen);
    if (!replaces_any_file) refuse_foreign_files(files, project);
    run(job, evaluator, files, [&](const ExportReport& report, std::deque<GuardedFile>& staged) {
        // It is read again, so that nothing but the ranges changes in it.
        if (!report.locked.empty())
            stage_project(read_project(project, layer_types()), report.locked, project, staged);
    });
}

} // namespace cratona::cli
