#include "formats/reading/height_file.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/reading/ground_spacing.hpp"
#include "formats/reading/metres.hpp"
#include "formats/reading/mosaic.hpp"
#include "formats/reading/north_up.hpp"
#include "formats/reading/readers.hpp"
#include "formats/reading/tile_listing.hpp"

namespace cratona {
namespace {

constexpr double least_sea_share = 0.02;

bool is_a_length(double metres) {
    return metres > 0 && metres < largest_height;
}

void place(const Job& job, const InputFile& input, const Samples& samples, Turn turn,
           const ReadOptions& options, Field& heights, HeightFile& file) {
    const Declarations& declared = samples.declared;
    if (turn != Turn()) file.understanding.push_back(say("turned north up"));
    if (declared.transform) {
        GeoTransform transform = turned(*declared.transform, samples.size, turn);
        if (!options.stays_as_stored &&
            is_askew(transform, {heights.grid().width, heights.grid().height})) {
            straighten(job, input, options, heights, transform);
            file.understanding.push_back(say("resampled along its map's axes"));
        }
        place_on_ground(input, declared, transform, options, heights, file);
    } else if (const auto cell = declared.cell) {
        file.cell = turn.transpose ? HeightFile::Cell{cell->y, cell->x} : *cell;
        file.planet_radius = declared.planet_radius;
    } else if (const auto [width, height] = samples.size; declared.starts_at_prime_meridian &&
                                                          !options.stays_as_stored &&
                                                          width == 2 * height) {
        file.globe = {width, 1.0 * height, 1.0 * height, 0};
        file.understanding.push_back(say("from 0 to 360° east if it is a planet"));
    }
    if (!is_a_length(file.planet_radius.value_or(1))) file.planet_radius.reset();
    if (file.cell && !(is_a_length(file.cell->x) && is_a_length(file.cell->y))) {
        file.cell.reset();
        file.place.reset();
    }
    if (!file.cell) return file.understanding.push_back(say("no spacing given"));
    file.understanding.push_back(
        say("cells of {:.6g} by {:.6g} m{}", rounded(file.cell->x, 4), rounded(file.cell->y, 4),
            file.cell_on_map ? say(" on the ground, and {:.6g} m on the map", file.cell_on_map->x)
                             : ""));
    if (file.planet_radius)
        file.understanding.push_back(say("on a globe of radius {:.8g} m", *file.planet_radius));
}

HeightFile understood(const Job& job, const InputFile& input, Samples samples,
                      const ReadOptions& options) {
    checked_size(input, samples.size.width, samples.size.height, options);
    HeightFile file{.understanding = {samples.kind}, .notes = samples.notes};
    const Turn turn = options.stays_as_stored ? Turn() : turn_to_north(samples.declared);
    Field heights = heights_in_metres(job, input, samples, turn, options, file);
    // The reader's memory is freed for the voids'.
    samples.read_row = nullptr;
    place(job, input, samples, turn, options, heights, file);

    const std::size_t voids = count_voids(heights);
    if (voids == heights.grid().samples()) input.refuse("every cell is marked as having no data");
    if (voids > 0) {
        file.voids = std::make_shared<VoidMask>(fill_voids(job.silent(), heights));
        file.understanding.push_back(voids == 1 ? say("1 void") : say("{} voids", voids));
    }
    file.heights = share(std::move(heights));
    return file;
}

} // namespace

std::uint64_t ReadOptions::key() const {
    const Size given = raw_size.value_or(Size());
    const auto number = [](auto choice) { return static_cast<int>(choice); };
    return hash_of(given.width, given.height, number(raw_type), raw_starts_in_the_south,
                   number(encoding), number(unit), number(measure), number(map_unit),
                   no_data.has_value(), no_data.value_or(0), variable, stays_as_stored,
                   has_a_given_top);
}

bool HeightFile::has_sea() const {
    if (heights->range().low >= 0 || heights->range().high <= 0) return false;
    double known = 0;
    double below = 0;
    for (int y = 0; y < size().height; ++y) {
        for (int x = 0; x < size().width; ++x) {
            if (voids && voids->at(0, x, y) > 0) continue;
            ++known;
            below += heights->at(0, x, y) < 0 ? 1 : 0;
        }
    }
    return below >= least_sea_share * known;
}

std::string HeightFile::summary() const {
    return joined({understanding.begin(), understanding.end()});
}

HeightFile read_height_file(const Job& job, const InputFile& input, const ReadOptions& options) {
    const ReadingScope scope;
    return understood(job, input, read_samples(job, input, options), options);
}

HeightFile read_height_file(const Job& job, const std::vector<std::filesystem::path>& paths,
                            const ReadOptions& options) {
    const ReadingScope scope;
    const std::vector<InputFile> files = files_in(paths);
    if (files.size() == 1) return read_height_file(job, files.front(), options);
    const InputFile whole =
        InputFile::on_disk(paths.size() == 1 ? paths.front() : paths.front().parent_path());
    return understood(job, whole, mosaic_of(job, whole, files, options), options);
}

} // namespace cratona
