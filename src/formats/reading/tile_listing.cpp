#include "formats/reading/tile_listing.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/own_files.hpp"
#include "formats/reading/input_file.hpp"
#include "formats/reading/readable_formats.hpp"

#include <cpl_string.h>

namespace cratona {
namespace {

namespace fs = std::filesystem;

bool could_hold_heights(const fs::path& name) {
    static const std::vector<std::string_view> extensions = readable_extensions();
    const std::string extension = InputFile{.shown = name}.extension();
    // macOS puts a hidden twin of every file into an archive, and an Arc/Info grid is many files.
    return !name.filename().string().starts_with('.') &&
           std::ranges::count(extensions, extension) > 0 &&
           (extension != ".adf" || same_name(name.stem().string(), "hdr"));
}

InputFile unpacked_if_gzip(const InputFile& file) {
    return extension_of(file.shown) == ".gz" ? file.gunzipped() : file;
}

void add_file(const fs::path& path, std::vector<InputFile>& files) {
    const InputFile file = InputFile::on_disk(path);
    const std::string extension = file.extension();
    if (extension != ".zip" && extension != ".tar" && extension != ".tgz")
        return files.push_back(unpacked_if_gzip(file));

    const std::string root = (extension == ".zip" ? "/vsizip/" : "/vsitar/") + file.gdal_path;
    CPLStringList members(VSIReadDirRecursive(root.c_str()));
    if (members.empty()) file.refuse("the archive is empty, truncated or damaged");
    members.Sort();
    for (int i = 0; i < members.size(); ++i) {
        const fs::path name = members[i];
        if (could_hold_heights(name) && !is_an_archive(name))
            files.push_back(
                unpacked_if_gzip({root + "/" + members[i], path / name.relative_path()}));
    }
}

/// Cratona's own files count only where there are no others, since they are exports of those.
std::vector<fs::path> tiles_in(const fs::path& folder) {
    std::vector<fs::path> tiles;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        std::error_code absent;
        if (entry.is_regular_file(absent) && could_hold_heights(entry)) tiles.push_back(entry);
    }
    if (error) InputFile::on_disk(folder).refuse(error.message());
    if (tiles.size() <= most_tiles && !std::ranges::all_of(tiles, is_written_by_cratona))
        std::erase_if(tiles, is_written_by_cratona);
    std::ranges::sort(tiles);
    return tiles;
}

} // namespace

bool is_an_archive(const fs::path& path) {
    return std::ranges::count(archive_extensions, InputFile{.shown = path}.extension()) > 0;
}

std::vector<InputFile> files_in(const std::vector<fs::path>& paths) {
    std::vector<InputFile> files;
    for (const fs::path& path : paths) {
        const InputFile named = InputFile::on_disk(path);
        std::error_code error;
        const fs::file_status status = fs::status(path, error);
        if (error) named.refuse(error.message());
        if (fs::is_directory(status)) {
            for (const fs::path& tile : tiles_in(path)) add_file(tile, files);
        } else if (fs::is_regular_file(status)) {
            add_file(path, files);
        } else {
            named.refuse("it is not a file");
        }
        if (files.size() > most_tiles) named.refuse(say("it has more than {} tiles", most_tiles));
    }
    if (files.empty()) InputFile::on_disk(paths.front()).refuse("it holds no file of heights");
    return files;
}

bool is_tile_of(const fs::path& folder, const fs::path& file) {
    std::error_code absent;
    const auto is_it = [&](const fs::path& tile) { return fs::equivalent(tile, file, absent); };
    // A RAW file has no place, and so is no tile; nor does it show who wrote it.
    return !is_raw_file(file) && fs::is_directory(folder, absent) &&
           is_it(folder / file.filename()) && std::ranges::any_of(tiles_in(folder), is_it);
}

} // namespace cratona
