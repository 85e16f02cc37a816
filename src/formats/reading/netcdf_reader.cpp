// netCDF by the CF conventions, through GDAL's multidimensional API. Its classic driver goes by the
// order and the names of the axes, and so turns or mirrors files that describe them otherwise.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/reading/gdal_input.hpp"
#include "formats/reading/height_names.hpp"
#include "formats/reading/netcdf_axes.hpp"
#include "formats/reading/readers.hpp"
#include "formats/reading/truncation.hpp"

namespace cratona {
namespace {

constexpr int deepest_group = 8;

/// Those that could be a map: numbers along two axes at least, and not coordinates themselves.
void add_maps(const GDALGroup& group, int depth, std::vector<Variable>& maps) {
    for (const std::string& name : group.GetMDArrayNames()) {
        const Variable variable = group.OpenMDArray(name);
        if (!variable || variable->GetDataType().GetClass() != GEDTC_NUMERIC) continue;
        const auto is_long = [](const auto& dimension) { return dimension->GetSize() > 1; };
        if (std::ranges::count_if(variable->GetDimensions(), is_long) >= 2 &&
            !has_word(name, {"bnds", "bounds", "lat", "latitude", "lon", "longitude"}))
            maps.push_back(variable);
    }
    for (const std::string& name : group.GetGroupNames()) {
        const auto inner = depth < deepest_group ? group.OpenGroup(name) : nullptr;
        if (inner) add_maps(*inner, depth + 1, maps);
    }
}

/// How surely it holds the ground's heights. 0 if nothing says so.
int claim_of(const Variable& variable) {
    const std::string standard = attribute_of(*variable, "standard_name");
    for (const char* name : {"surface_altitude", "height_above_mean_sea_level", "altitude",
                             "height_above_reference_ellipsoid", "height_above_geoid",
                             "surface_geopotential", "bedrock_altitude"}) {
        if (standard == name) return standard == "bedrock_altitude" ? 4 : 5;
    }
    if (standard.starts_with("sea_floor_depth")) return 4;
    const std::string& unit = variable->GetUnit();
    if (!unit.empty() && !unit_named(unit)) return 0;
    if (names_heights(variable->GetName()) || variable->GetName() == "Band1")
        return words_in(variable->GetName()).size() == 1 ? 3 : 2;
    return names_heights(attribute_of(*variable, "long_name")) ? 1 : 0;
}

Variable chosen_variable(const InputFile& input, const std::vector<Variable>& maps,
                         const std::string& wanted, std::vector<std::string>& notes) {
    if (maps.empty()) input.refuse("none of its variables has two axes");
    std::vector<std::string> names;
    for (const Variable& variable : maps) {
        const std::string& name = names.emplace_back(variable->GetFullName().substr(1));
        if (same_name(name, wanted) || same_name(variable->GetName(), wanted)) return variable;
    }
    if (!wanted.empty()) input.refuse(lack_of_variable(wanted, names));
    const auto best = std::ranges::max_element(maps, {}, claim_of);
    if (std::ranges::count(maps, claim_of(*best), claim_of) > 1)
        notes.push_back(doubt_about_variable(input.name(), names[best - maps.begin()], names));
    return *best;
}

void declare_meaning(const GDALMDArray& variable, Declarations& declared) {
    declared.scale = variable.GetScale();
    declared.offset = variable.GetOffset();
    declared.unit = variable.GetUnit();
    const std::string positive = attribute_of(variable, "positive");
    if (same_name(positive, "up")) {
        declared.measure = Measure::height;
    } else if (same_name(positive, "down") ||
               names_depths(attribute_of(variable, "standard_name"))) {
        declared.measure = Measure::depth;
    }
    declared.is_named_depth = positive.empty() && (declared.measure == Measure::depth ||
                                                   names_depths(variable.GetName()));
}

Samples read_variable(const InputFile& input, const ReadOptions& options) {
    check_netcdf_length(input);
    const GdalErrors errors;
    const SharedDataset file = open_dataset(input, {"netCDF"}, GDAL_OF_MULTIDIM_RASTER);
    const auto root = file ? file->GetRootGroup() : nullptr;
    if (!root && input.start(4) == "CDF\5")
        input.refuse("it is netCDF with 64-bit data (CDF-5). Convert it with \"nccopy -k nc4\"");
    if (!root) input.refuse_as_damaged(errors.first_error());
    std::vector<Variable> maps;
    add_maps(*root, 0, maps);
    Samples samples;
    const Variable variable = chosen_variable(input, maps, options.variable, samples.notes);
    samples.kind = say("netCDF, variable \"{}\"", variable->GetName());

    const auto [rows, columns] = map_axes_of(*variable);
    const auto length_of = [&](const MapAxis& axis) {
        return static_cast<std::int64_t>(variable->GetDimensions()[axis.index]->GetSize());
    };
    samples.size = checked_size(input, length_of(columns), length_of(rows), options);
    declare_place(input, *variable, rows, columns, samples);
    declare_meaning(*variable, samples.declared);

    const auto raster_of = [&, &down = rows, &across = columns](const Variable& whole) {
        const Variable map = whole ? first_map_in(whole, down, across) : nullptr;
        SharedDataset raster(map ? map->AsClassicDataset(1, 0) : nullptr);
        if (!raster) input.refuse_as_damaged(errors.first_error());
        return raster;
    };
    const SharedDataset heights = raster_of(variable);
    // The mask knows _FillValue, missing_value and the valid range.
    const SharedDataset mask = options.no_data ? nullptr : raster_of(variable->GetMask(nullptr));
    samples.read_row = BandRows(input, {heights->GetRasterBand(1)},
                                mask ? mask->GetRasterBand(1) : nullptr, {heights, mask, file});
    return samples;
}

} // namespace

Samples read_netcdf(const Job& job, const InputFile& input, const ReadOptions& options) {
    if (extension_of(input.shown) != ".gz") return read_variable(input, options);
    // GDAL tells netCDF-4 from other HDF5 only by its extension.
    const auto unpacked = std::make_shared<MemoryFile>(input.bytes(job), input.shown, ".nc");
    Samples samples = read_variable(unpacked->file(), options);
    keep_alive(unpacked, samples);
    return samples;
}

} // namespace cratona
