// GDAL's VRT does the laying and the resampling. It is given datasets that call Cratona's readers,
// and no name of a file.
#include "formats/reading/mosaic.hpp"

#include "base/translation.hpp"
#include "formats/gdal_scope.hpp"
#include "formats/reading/declared_heights.hpp"
#include "formats/reading/north_up.hpp"
#include "formats/reading/readers.hpp"
#include "formats/reading/tile_choice.hpp"

#include <gdal_utils.h>

#include <utility>

namespace cratona {
namespace {

/// A tile north up, with NaN for its voids, and in the numbers of the mosaic's first tile.
class TileDataset : public GDALDataset {
public:
    TileDataset(Job job, Tile tile, const Declarations& first, ReadOptions options)
        : job_(std::move(job)), tile_(std::move(tile)), options_(std::move(options)) {
        // GDAL opens a source again by its name, unless it seems to be in memory.
        poDriver = GetGDALDriverManager()->GetDriverByName("MEM");
        nRasterXSize = tile_.samples.size.width;
        nRasterYSize = tile_.samples.size.height;
        for (int band = 1; band <= (tile_.samples.has_colours ? 3 : 1); ++band)
            SetBand(band, new Rows(*this));
        const auto unit_of = [&](const Declarations& declared) {
            const bool is_depth = measure_of_heights(declared, options_) == Measure::depth;
            return unit_of_heights(declared, options_).metres * (is_depth ? -1 : 1);
        };
        const double ratio = unit_of(tile_.declared()) / unit_of(first);
        scale_ = tile_.declared().scale * ratio / first.scale;
        offset_ = (tile_.declared().offset * ratio - first.offset) / first.scale;
    }

#if GDAL_VERSION_NUM < GDAL_COMPUTE_VERSION(3, 12, 0)
    CPLErr GetGeoTransform(double* transform) override {
#else
    CPLErr GetGeoTransform(GDALGeoTransform& transform) const override {
#endif
        std::ranges::copy(tile_.place, &transform[0]);
        return CE_None;
    }

    /// Frees what the rows above this place have needed, and throws what reading them has met.
    void move_on(double north) {
        if (failure_) std::rethrow_exception(failure_);
        if (!open_) return;
        for (GDALRasterBand* band : GetBands()) band->FlushCache(false);
        if (north < tile_.south() + 2 * tile_.place[5]) open_.reset();
    }

private:
    class Rows : public GDALRasterBand {
    public:
        explicit Rows(TileDataset& tile) : tile_(tile) {
            eDataType = GDT_Float64;
            nBlockXSize = tile.nRasterXSize;
            nBlockYSize = 1;
        }

    protected:
        CPLErr IReadBlock(int /*column*/, int row, void* samples) override {
            try {
                tile_.read(row, nBand - 1, static_cast<double*>(samples));
                return CE_None;
            } catch (const std::exception&) {
                tile_.failure_ = std::current_exception();
                return CE_Failure;
            }
        }

    private:
        TileDataset& tile_;
    };

    struct OpenTile {
        Samples samples;
        SampleRow row{samples.size.width};
        int y = -1;
    };

    void read(int y, int plane, double* out) {
        if (!open_)
            open_ = std::make_unique<OpenTile>(OpenTile{read_samples(job_, tile_.file, options_)});
        if (open_->samples.size != tile_.samples.size)
            tile_.file.refuse("it changed while it was read");
        const Turn turn = turn_to_north({.transform = tile_.declared().transform});
        SampleRow& row = open_->row;
        if (std::exchange(open_->y, y) != y)
            open_->samples.read_row(turn.flip_y ? nRasterYSize - 1 - y : y, row);
        const double no_data =
            tile_.samples.has_colours
                ? no_sample
                : options_.no_data.value_or(tile_.declared().no_data.value_or(no_sample));
        for (int x = 0; x < nRasterXSize; ++x) {
            const double sample = row.planes[plane][x];
            const bool is_void = row.mask[x] == 0 || is_same_sample(sample, no_data) ||
                                 std::abs(sample) > std::numeric_limits<std::uint32_t>::max();
            out[turn.flip_x ? nRasterXSize - 1 - x : x] =
                is_void ? no_sample : offset_ + sample * scale_;
        }
    }

    Job job_;
    Tile tile_;
    ReadOptions options_;
    double scale_;
    double offset_;
    std::unique_ptr<OpenTile> open_;
    std::exception_ptr failure_;
};

void check_alike(const InputFile& whole, const Tile& a, const Tile& b) {
    const auto& first = a.declared().system;
    const auto& second = b.declared().system;
    const std::array<const char*, 3> loosely{"IGNORE_DATA_AXIS_TO_SRS_AXIS_MAPPING=YES",
                                             "CRITERION=EQUIVALENT_EXCEPT_AXIS_ORDER_GEOGCRS",
                                             nullptr};
    if (first && second && first->IsSame(&*second, loosely.data()) == 0) {
        whole.refuse(
            say("{} and {} have different coordinate systems", a.file.name(), b.file.name()));
    }
    if (a.samples.has_colours != b.samples.has_colours ||
        a.declared().white != b.declared().white ||
        a.declared().full_scale != b.declared().full_scale)
        whole.refuse(
            say("{} and {} hold different kinds of samples", a.file.name(), b.file.name()));
}

/// Tiles on both sides of the date line are neighbours.
void join_across_date_line(std::vector<Tile>& tiles) {
    const auto& system = tiles.front().declared().system;
    const auto is_near_it = [](const Tile& tile) {
        return tile.place[0] > 90 || tile.east() < -90;
    };
    const auto is_eastern = [](const Tile& tile) { return tile.place[0] > 0; };
    if (!system || system->IsGeographic() == 0 || !std::ranges::all_of(tiles, is_near_it) ||
        std::ranges::none_of(tiles, is_eastern))
        return;
    for (Tile& tile : tiles) tile.place[0] += is_eastern(tile) ? 0 : 360;
}

/// So that neither GDAL nor the memory meets a gulf between tiles that are far apart.
void check_extent(const InputFile& whole, const std::vector<Tile>& tiles,
                  const ReadOptions& options) {
    Range across{tiles.front().place[0], tiles.front().east()};
    Range up{tiles.front().south(), tiles.front().place[3]};
    HeightFile::Cell cell{across.span(), up.span()};
    for (const Tile& tile : tiles) {
        across = across.united({tile.place[0], tile.east()});
        up = up.united({tile.south(), tile.place[3]});
        cell = {std::min(cell.x, tile.place[1]), std::min(cell.y, -tile.place[5])};
    }
    const double longer = std::max(across.span() / cell.x, up.span() / cell.y);
    if (!(longer < options.largest_side + 0.5)) {
        whole.refuse(
            say("its tiles span {:.0f} samples, and the most is {}. They must be neighbours",
                longer, options.largest_side));
    }
}

struct Mosaic {
    std::vector<std::unique_ptr<TileDataset>> tiles;
    GDALDatasetUniquePtr whole;
    GeoTransform place;

    void read_row(const InputFile& input, int y, SampleRow& row) const {
        const GdalErrors errors;
        const int width = whole->GetRasterXSize();
        for (GDALRasterBand* band : whole->GetBands()) {
            std::ignore =
                band->RasterIO(GF_Read, 0, y, width, 1, row.planes[band->GetBand() - 1].data(),
                               width, 1, GDT_Float64, 0, 0, nullptr);
        }
        // Resampling goes back a row or two, which a compressed tile is slow to give again.
        constexpr int rows_kept = 64;
        if (errors.failed() || y % rows_kept == 0 || y + 1 == whole->GetRasterYSize()) {
            for (const auto& tile : tiles) tile->move_on(place[3] + y * place[5]);
        }
        if (errors.failed()) input.refuse_as_damaged(errors.first_error());
        for (int x = 0; x < width; ++x) row.mask[x] = std::isnan(row.planes[0][x]) ? 0 : 255;
    }
};

GDALDatasetUniquePtr laid_together(const std::vector<std::unique_ptr<TileDataset>>& tiles,
                                   bool may_blend) {
    // The last lies on top.
    std::vector<GDALDatasetH> handles(tiles.size());
    std::ranges::transform(tiles, handles.rbegin(),
                           [](const auto& tile) { return GDALDataset::ToHandle(tile.get()); });
    CPLStringList words(CSLTokenizeString("-resolution highest -srcnodata nan -vrtnodata nan -r"));
    words.AddString(may_blend ? "bilinear" : "nearest");
    const std::unique_ptr<GDALBuildVRTOptions, decltype(&GDALBuildVRTOptionsFree)> options(
        GDALBuildVRTOptionsNew(words.List(), nullptr), GDALBuildVRTOptionsFree);
    return GDALDatasetUniquePtr(GDALDataset::FromHandle(GDALBuildVRT(
        "", static_cast<int>(handles.size()), handles.data(), nullptr, options.get(), nullptr)));
}

} // namespace

Samples mosaic_of(const Job& job, const InputFile& whole, const std::vector<InputFile>& files,
                  const ReadOptions& options) {
    auto [tiles, placeless, notes] = choose_tiles(job, files, options);
    if (tiles.empty() && placeless.size() == 1)
        return read_samples(job, placeless.front(), options);
    if (tiles.empty())
        whole.refuse("none of its files has a place on a map, so they cannot be laid side by side");

    Samples samples = tiles.front().samples;
    if (tiles.size() == 1) samples = read_samples(job, tiles.front().file, options);
    samples.notes.insert(samples.notes.end(), notes.begin(), notes.end());
    if (tiles.size() == 1) return samples;
    for (const Tile& tile : tiles) check_alike(whole, tiles.front(), tile);
    join_across_date_line(tiles);
    check_extent(whole, tiles, options);

    const auto has_the_same_cells = [&, first = tiles.front().place](const Tile& tile) {
        return std::abs(tile.place[1] / first[1] - 1) + std::abs(tile.place[5] / first[5] - 1) <
               1e-6;
    };
    const bool may_blend = !samples.has_colours && !std::ranges::all_of(tiles, has_the_same_cells);
    const auto mosaic = std::make_shared<Mosaic>();
    for (const Tile& tile : tiles)
        mosaic->tiles.push_back(
            std::make_unique<TileDataset>(job, tile, samples.declared, options));
    const GdalErrors errors;
    mosaic->whole = laid_together(mosaic->tiles, may_blend);
    if (!mosaic->whole) whole.refuse(say("its tiles cannot be joined ({})", errors.first_error()));
    mosaic->whole->GetGeoTransform(mosaic->place.data());

    samples.kind = say("{} tiles of {}", tiles.size(), samples.kind);
    samples.size = {mosaic->whole->GetRasterXSize(), mosaic->whole->GetRasterYSize()};
    samples.declared.transform = mosaic->place;
    samples.read_row = [=](int y, SampleRow& row) { mosaic->read_row(whole, y, row); };
    return samples;
}

} // namespace cratona
