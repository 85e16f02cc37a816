#include "export/tile_journal.hpp"

#include "base/hash.hpp"
#include "base/paths.hpp"
#include "document/project_file.hpp"

#include <fmt/format.h>

#include <fstream>

namespace cratona {

namespace fs = std::filesystem;

namespace {

std::uint64_t key_of_export(Document document, const ExportTarget& target) {
    document.exports.clear();
    keep_target(document.exports, target);
    std::uint64_t key = hash_of(CRATONA_VERSION, format_project(document, "project"));
    for (const Layer* layer : document.all_layers()) {
        for (const FileUse& use : layer->files()) key = hash_with(key, file_key(use.value));
    }
    return key;
}

} // namespace

TileJournal::TileJournal(Document document, const ExportTarget& target, const ExportPlan& plan)
    : job_(key_of_export(std::move(document), target)) {
    const fs::path first = std::ranges::find(plan.files, FileRole::map, &PlannedFile::role)->path;
    const fs::path folder = fs::absolute(first).parent_path();
    const std::string start = fmt::format(".cratona-{:016x}.", hash_of(first.filename().string()));
    const auto part = target.request.part.value_or(ExportRequest::Part{1, 1});
    own_ = folder / fmt::format("{}{}of{}.resume", start, part.number, part.count);
    std::error_code unreadable;
    for (const fs::path& file : fs::directory_iterator(folder, unreadable)) {
        if (!file.filename().string().starts_with(start)) continue;
        if (part.count == 1) superseded_.push_back(file);
        std::ifstream notes(file);
        for (std::string line; std::getline(notes, line);) lines_.insert(line);
    }
}

std::string TileJournal::line_for(const PlannedFile& file) const {
    return fmt::format("{:016x}", hash_of(job_, file_key(plain_path(file.path).string())));
}

bool TileJournal::has(const PlannedFile& file) const {
    return lines_.contains(line_for(file));
}

/// If the note is lost, the tile is only made again.
void TileJournal::note(const PlannedFile& file) const {
    std::ofstream(own_, std::ios::app) << line_for(file) << '\n';
}

void TileJournal::remove() const {
    std::error_code absent;
    fs::remove(own_, absent);
    for (const fs::path& file : superseded_) fs::remove(file, absent);
}

} // namespace cratona
