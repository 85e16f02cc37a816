#include "export/target_export.hpp"

#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/translation.hpp"
#include "document/evaluator.hpp"
#include "export/content_maker.hpp"
#include "export/manifest.hpp"
#include "export/preflight.hpp"
#include "export/range_lock.hpp"
#include "export/tile_journal.hpp"
#include "formats/own_files.hpp"

namespace cratona {
namespace {

bool shows_a_map(const PlannedFile& file) {
    return file.role == FileRole::map;
}

/// Adds the engine's doubts that only the heights themselves could raise.
void add_doubts_about(Range heights, ExportPlan& plan) {
    for (const std::string& doubt : plan.engine->doubts(plan.engine_import(heights).value())) {
        if (std::ranges::count(plan.warnings, doubt) == 0) plan.warnings.push_back(doubt);
    }
}

std::optional<std::string> clipping_warning(const std::vector<PlannedFile>& files, Range heights) {
    for (const PlannedFile& file : files) {
        if (!file.range) continue;
        if (file.range->united(heights).span() > file.range->span() * (1 + rounding_share)) {
            return say(
                "The heights run from {:.6g} to {:.6g} m. Those outside the range {}:{} were "
                "clipped.",
                heights.low, heights.high, file.range->low, file.range->high);
        }
    }
    return std::nullopt;
}

bool takes_a_locked_range(const PlannedFile& file) {
    return file.holds_heights() && applies(Option::range, file);
}

/// Each once, in the order of their files.
std::vector<MapName> maps_shown(const std::vector<PlannedFile>& files) {
    std::vector<MapName> maps;
    for (const PlannedFile& file : files) {
        if (shows_a_map(file) && std::ranges::count(maps, file.map) == 0) maps.push_back(file.map);
    }
    return maps;
}

} // namespace

TargetExport::TargetExport(const Document& document, ExportTarget target)
    : document_(document),
      target_(std::move(target)),
      plan_(plan_export(document, target_.request)),
      is_a_repeat_(find_target(document.exports, target_.name).has_value()) {
    if (plan_.streams()) {
        tiles_ = streamed_tiles(document, plan_, target_.request.part);
        check_tiles(document, tiles_);
        return;
    }
    const bool might_stream = document.world().is_tiled;
    require_memory(memory_needed(document, plan_, target_.request.simplify.has_value()),
                   might_stream
                       ? say("This export cannot be made tile by tile, since {}. Whole, it",
                             plan_.not_streamed)
                       : "This export");
    for (const std::filesystem::path& folder : plan_.folders) folders_.make(folder);
    for (const PlannedFile& file : plan_.files) staged_.emplace_back(file.path, document);
}

bool TargetExport::needs_terrain() const {
    return std::ranges::any_of(plan_.files, shows_a_map);
}

void TargetExport::stage(const Job& job, const Surface* own, ExportReport& report) {
    std::string instructions;
    if (own != nullptr) {
        const Surface surface =
            plan_.grid == plan_.rendered ? *own : resampled(job.silent(), *own, plan_.grid);
        const std::optional<Range> outgrown = lock_range(surface, report);
        write_maps(job, surface, plan_.files, staged_);
        if (auto warning = clipping_warning(plan_.files, surface.range()))
            plan_.warnings.push_back(*std::move(warning));
        instructions = tell_of_heights(surface, outgrown, report);
    }
    write_texts(instructions, report);
}

void TargetExport::stream(const Job& job, Evaluator& evaluator, ExportReport& report) {
    const double share = 1 / static_cast<double>(tiles_.size() + 1);
    const Surface overview = overview_of(job.part(0, share), evaluator, document_, plan_.grid);
    std::ranges::copy(overview.terrain().notes, std::back_inserter(report.warnings));
    const std::optional<Range> outgrown = lock_range(overview, report);
    const TileJournal journal(document_, target_, plan_);
    double done = 0;
    for (StreamedTile& tile : tiles_) {
        done += share;
        std::erase_if(tile.files, [&](const PlannedFile& file) { return journal.has(file); });
        if (tile.files.empty()) continue;
        write_tile(job.part(done, done + share), evaluator, overview, tile);
        for (const PlannedFile& file : tile.files) journal.note(file);
    }
    const std::string instructions = tell_of_heights(overview, outgrown, report);
    // Notes and instructions are the same for every part, so the first writes them.
    const bool is_first = !target_.request.part || target_.request.part->number == 1;
    std::erase_if(plan_.files, [&](const PlannedFile& file) {
        return shows_a_map(file) || (!is_first && file.role != FileRole::project);
    });
    for (const PlannedFile& file : plan_.files) staged_.emplace_back(file.path, document_);
    write_texts(instructions, report);
    journal.remove();
}

void TargetExport::write_tile(const Job& job, Evaluator& evaluator, const Surface& overview,
                              StreamedTile tile) {
    std::deque<GuardedFile> staged;
    for (const PlannedFile& file : tile.files) staged.emplace_back(file.path, document_);
    const Surface surface = surface_of_tile(job.part(0, 0.7), evaluator, overview, tile.grid);
    const Range scale = target_.locked_range.value_or(overview.scale());
    for (PlannedFile& file : tile.files) {
        if (!takes_a_locked_range(file) || file.range) continue;
        file.locked_range = scale;
        if (scale.united(surface.range()) == scale) continue;
        fail(
            "The ground in \"{}\" runs from {:.6g} to {:.6g} m, which is beyond the {:.6g} to "
            "{:.6g} m that all tiles share. Give a wider --range.",
            file.path.string(), surface.range().low, surface.range().high, scale.low, scale.high);
    }
    write_maps(job.part(0.7, 1), surface, tile.files, staged, &overview);
    if (auto warning = clipping_warning(tile.files, surface.range()); warning && !has_clipped_) {
        plan_.warnings.push_back(*std::move(warning));
        has_clipped_ = true;
    }
    job.throw_if_cancelled();
    for (StagedFile& file : staged) file.commit();
}

std::string TargetExport::tell_of_heights(const Surface& surface, std::optional<Range> outgrown,
                                          ExportReport& report) {
    const Range heights = target_.locked_range.value_or(surface.scale());
    std::string instructions = instructions_for(heights);
    report.instructions += tell_of(instructions, outgrown);
    const PlannedFile& last = plan_.files.back();
    if (last.role == FileRole::instructions && !plan_.engine->takes_a_model())
        add_doubts_about(heights, plan_);
    if (last.is_delivered)
        report.instructions += say("{} says what to click.\n", last.path.string());
    return instructions;
}

void TargetExport::write_texts(const std::string& instructions, ExportReport& report) {
    for (std::size_t i = 0; i < staged_.size(); ++i) {
        const PlannedFile& file = plan_.files[i];
        if (shows_a_map(file) || file.role == FileRole::manifest) continue;
        staged_[i].write(file.role == FileRole::instructions ? instructions + file.text
                                                             : file.text);
        staged_[i].finish();
    }
    for (std::size_t list = 0; list < staged_.size(); ++list) {
        if (plan_.files[list].role != FileRole::manifest) continue;
        std::vector<const StagedFile*> listed;
        for (std::size_t i = 0; i < staged_.size(); ++i) {
            if (i != list && plan_.files[i].is_delivered &&
                plan_.files[i].path.parent_path() == plan_.files[list].path.parent_path())
                listed.push_back(&staged_[i]);
        }
        staged_[list].write(manifest_of(listed));
        staged_[list].finish();
    }
    report.warnings.insert(report.warnings.end(), plan_.warnings.begin(), plan_.warnings.end());
    report.instructions += print_report_;
}

std::string TargetExport::tell_of(const std::string& instructions, std::optional<Range> outgrown) {
    const PlannedFile& last = plan_.files.back();
    const bool has_numbers = last.role == FileRole::instructions;
    const std::string written = has_numbers && !target_.name.empty() ? start_of(last.path) : "";
    const std::string earlier = written.empty() && outgrown ? instructions_for(*outgrown) : written;
    const std::string changes = has_numbers ? changed_settings(earlier, instructions) : "";
    if (outgrown)
        plan_.warnings.push_back(
            widening_note(target_.name, target_.locked_range.value_or(Range()), changes));
    if (written.empty() || !is_a_repeat_ || instructions.empty()) return instructions;
    if (changes.empty())
        return say("\"{}\" needs no new numbers. They are in {}.\n", target_.name,
                   last.path.filename().string());
    return outgrown ? "" : say("For \"{}\", retype {}.\n", target_.name, changes);
}

void TargetExport::commit() {
    for (StagedFile& file : staged_) file.commit();
    folders_.keep();
}

std::optional<Range> TargetExport::lock_range(const Surface& surface, ExportReport& report) {
    const std::optional<Range> before = std::exchange(target_.locked_range, std::nullopt);
    if (!target_.locks_its_range() || std::ranges::none_of(plan_.files, takes_a_locked_range))
        return std::nullopt;
    // An overview's scale has room for the detail that its own heights lack.
    const Range land = plan_.streams() ? surface.scale() : surface.range();
    target_.locked_range = before ? widened(*before, land) : with_a_span(surface.scale());
    for (PlannedFile& file : plan_.files) {
        if (takes_a_locked_range(file)) file.locked_range = target_.locked_range;
    }
    if (target_.locked_range == before) return std::nullopt;
    report.locked.push_back(target_);
    return before;
}

/// Map by map, so that each is derived once.
void TargetExport::write_maps(const Job& job, const Surface& surface,
                              const std::vector<PlannedFile>& files,
                              std::deque<GuardedFile>& staged, const Surface* overview) {
    ContentMaker maker(document_, target_.request, plan_, surface, overview);
    const double share = 1.0 / static_cast<double>(std::ranges::count_if(files, shows_a_map));
    double done = 0;
    for (const MapName& name : maps_shown(files)) {
        for (std::size_t i = 0; i < files.size(); ++i) {
            const PlannedFile& file = files[i];
            if (!shows_a_map(file) || file.map != name) continue;
            const Job part = job.part(done, done + share);
            const double meshing = file.is_mesh ? 0.5 : 0;
            const Content content = maker.content_of(part.part(0, meshing), file);
            file.format->write(part.part(meshing, 1), content, staged[i]);
            staged[i].finish();
            done += share;
        }
    }
    std::ranges::copy(maker.warnings(), std::back_inserter(plan_.warnings));
    print_report_ = maker.first_print_report();
}

std::string TargetExport::instructions_for(Range heights) const {
    auto import = plan_.engine_import(heights);
    if (!import || (plan_.files.back().is_delivered && plan_.engine->takes_a_model())) return {};
    if (plan_.files.back().role == FileRole::instructions) {
        import->heights = with_a_span(import->heights);
        return plan_.engine->instructions(*import);
    }
    if (!import->is_raw) return {};
    const PlannedFile& file = *std::ranges::find_if(plan_.files, &PlannedFile::holds_heights);
    const std::string levels =
        say("{}-bit samples, from {:.8g} m at 0 to {:.8g} m at the top",
            file.type == SampleType::uint8 ? 8 : 16, import->heights.low, import->heights.high);
    return say("{} holds {}x{} little-endian {}.\n", file.path.filename().string(),
               import->tile.width, import->tile.height,
               import->in_metres ? say("floats in metres") : levels);
}

} // namespace cratona
