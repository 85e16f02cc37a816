// netCDF by the CF conventions, through GDAL's multidimensional API. Its classic driver goes by the
// order and the names of the axes, and so turns or mirrors files that describe them otherwise.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/reading/gdal_input.hpp"
#include "formats/reading/height_names.hpp"
#include "formats/reading/readers.hpp"

#include <map>

namespace cratona {
namespace {

using Variable = std::shared_ptr<GDALMDArray>;

constexpr int deepest_group = 8;

std::string attribute_of(const GDALMDArray& variable, const char* name) {
    const auto attribute = variable.GetAttribute(name);
    const char* text = attribute ? attribute->ReadAsString() : nullptr;
    return text != nullptr ? text : "";
}

/// Of a coordinate variable.
Axis axis_of(const GDALMDArray& variable) {
    const std::string unit = lower_case(variable.GetUnit());
    const bool in_degrees = unit.starts_with("degree");
    Axis axis =
        in_degrees ? axis_named(unit.substr(std::min(unit.find('_'), unit.size()))) : Axis::none;
    for (const std::string& name : {attribute_of(variable, "standard_name"),
                                    attribute_of(variable, "axis"), variable.GetName()}) {
        if (axis == Axis::none) axis = axis_named(name);
    }
    if (in_degrees && axis == Axis::east) return Axis::longitude;
    return in_degrees && axis == Axis::north ? Axis::latitude : axis;
}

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

/// One axis of the map.
struct MapAxis {
    std::size_t index;
    Axis kind = Axis::none;
    std::string unit;
    std::vector<double> places; ///< Empty if the file gives none.

    [[nodiscard]] bool runs_east() const { return kind == Axis::east || kind == Axis::longitude; }
    [[nodiscard]] bool runs_north() const { return kind != Axis::none && !runs_east(); }
    [[nodiscard]] double step() const {
        return (places.back() - places.front()) / static_cast<double>(places.size() - 1);
    }
    /// The most by which a sample lies off even steps, in steps.
    [[nodiscard]] double unevenness() const {
        double most = 0;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const double even = static_cast<double>(i);
            most = std::max(most, std::abs((places[i] - places.front()) / step() - even));
        }
        return most;
    }
};

/// The two that are named as a map's, or else the last two, in the order in which they are stored.
std::array<MapAxis, 2> map_axes_of(const GDALMDArray& variable) {
    std::vector<MapAxis> axes;
    for (std::size_t i = 0; i < variable.GetDimensionCount(); ++i) {
        const GDALDimension& dimension = *variable.GetDimensions()[i];
        const Variable places = dimension.GetIndexingVariable();
        if (dimension.GetSize() > 1)
            axes.push_back({i, places ? axis_of(*places) : axis_named(dimension.GetName())});
    }
    std::ranges::stable_sort(axes, {}, [](const MapAxis& axis) { return axis.kind != Axis::none; });
    std::array last{axes[axes.size() - 2], axes.back()};
    std::ranges::sort(last, {}, &MapAxis::index);
    return last;
}

void read_places(const GDALMDArray& variable, MapAxis& axis) {
    const Variable places = variable.GetDimensions()[axis.index]->GetIndexingVariable();
    const Variable unpacked = places ? places->GetUnscaled() : nullptr;
    if (!unpacked || unpacked->GetDimensionCount() != 1) return;
    axis.unit = places->GetUnit();
    axis.places.resize(unpacked->GetTotalElementsCount());
    const GUInt64 first = 0;
    const std::size_t count = axis.places.size();
    if (count < 2 || !unpacked->Read(&first, &count, nullptr, nullptr,
                                     GDALExtendedDataType::Create(GDT_Float64), axis.places.data()))
        axis.places.clear();
    // Longitudes may jump at the date line.
    for (std::size_t i = 1; axis.kind == Axis::longitude && i < axis.places.size(); ++i)
        axis.places[i] -= 360 * std::round((axis.places[i] - axis.places[i - 1]) / 360);
}

/// `off` is in cells.
void note_unevenness(const InputFile& input, double off, Samples& samples) {
    if (off <= 0.5) return;
    samples.notes.push_back(
        say("The axes of {} have uneven steps, which were taken as even. Its samples lie up to "
            "{:.2g} cells from their places.",
            input.name(), off));
}

void declare_axes(const InputFile& input, const GDALMDArray& variable, const MapAxis& rows,
                  const MapAxis& columns, Samples& samples) {
    Declarations& declared = samples.declared;
    const bool is_transposed = rows.runs_east() || columns.runs_north();
    if (rows.places.empty() || columns.places.empty()) {
        // By custom, the first row is the southernmost.
        declared.turn = {is_transposed, !is_transposed, is_transposed};
        return;
    }
    if (const auto system = variable.GetSpatialRef()) {
        declared.system = *system;
        declared.system->SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    }
    const auto length = unit_named(columns.unit);
    const bool in_degrees = !length && std::min(rows.kind, columns.kind) >= Axis::longitude;
    if (in_degrees && (!declared.system || declared.system->IsGeographic() == 0))
        declared.system = degrees_on_earth();
    if (length && !declared.system) declared.system.emplace().SetLocalCS("Terrain");
    const double factor = length ? length->metres / declared.system->GetLinearUnits() : 1;

    const auto edge = [&](const MapAxis& axis) { return axis.places.front() - axis.step() / 2; };
    GeoTransform transform{edge(columns), columns.step(), 0, edge(rows), 0, rows.step()};
    if (is_transposed) std::swap_ranges(transform.begin(), &transform[3], &transform[3]);
    for (double& number : transform) number *= factor;
    declared.transform = transform;
    note_unevenness(input, std::max(rows.unevenness(), columns.unevenness()), samples);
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

/// The first of its times or levels.
Variable first_map_in(const Variable& variable, const MapAxis& rows, const MapAxis& columns) {
    std::string view;
    for (std::size_t i = 0; i < variable->GetDimensionCount(); ++i)
        view += i == rows.index || i == columns.index ? ",:" : ",0";
    return variable->GetDimensionCount() == 2 ? variable
                                              : variable->GetView("[" + view.substr(1) + "]");
}

/// A model's grid gives each sample a longitude and a latitude. The steps through its middle serve
/// for all.
void declare_curved_axes(const InputFile& input, const GDALMDArray& variable, const MapAxis& rows,
                         const MapAxis& columns, Samples& samples) {
    std::map<Axis, Variable> maps;
    for (const Variable& places : variable.GetCoordinateVariables()) {
        const std::size_t count = places->GetDimensionCount();
        if (count == 2 || count == variable.GetDimensionCount())
            maps[axis_of(*places)] = first_map_in(places, rows, columns);
    }
    if (!maps[Axis::longitude] || !maps[Axis::latitude]) return;
    const auto read = [&](Axis axis, int x, int y) {
        const std::array<GUInt64, 2> at{static_cast<GUInt64>(y), static_cast<GUInt64>(x)};
        const std::array<std::size_t, 2> one{1, 1};
        double degrees = no_sample;
        maps[axis]->Read(at.data(), one.data(), nullptr, nullptr,
                         GDALExtendedDataType::Create(GDT_Float64), &degrees);
        return degrees;
    };
    const Size last{samples.size.width - 1, samples.size.height - 1};
    const Size middle{last.width / 2, last.height / 2};
    GeoTransform transform{};
    double off = 0;
    for (const Axis axis : {Axis::longitude, Axis::latitude}) {
        const double centre = read(axis, middle.width, middle.height);
        const auto from_centre = [&](int x, int y) {
            return std::remainder(read(axis, x, y) - centre, 360);
        };
        const double across =
            (from_centre(last.width, middle.height) - from_centre(0, middle.height)) / last.width;
        const double down =
            (from_centre(middle.width, last.height) - from_centre(middle.width, 0)) / last.height;
        const std::array terms{
            centre - across * (middle.width + 0.5) - down * (middle.height + 0.5), across, down};
        std::ranges::copy(terms, transform.begin() + (axis == Axis::latitude ? 3 : 0));
        off += std::abs(from_centre(0, 0) + across * middle.width + down * middle.height) /
               (std::abs(across) + std::abs(down));
    }
    if (!std::isfinite(off)) return;
    samples.declared.transform = transform;
    samples.declared.system = degrees_on_earth();
    note_unevenness(input, off, samples);
}

} // namespace

Samples read_netcdf(const Job& /*job*/, const InputFile& input, const ReadOptions& options) {
    const GdalErrors errors;
    const SharedDataset file = open_dataset(input, {"netCDF"}, GDAL_OF_MULTIDIM_RASTER);
    const auto root = file ? file->GetRootGroup() : nullptr;
    if (!root) input.refuse_as_damaged(errors.first_error());
    std::vector<Variable> maps;
    add_maps(*root, 0, maps);
    Samples samples;
    const Variable variable = chosen_variable(input, maps, options.variable, samples.notes);
    samples.kind = say("netCDF, variable \"{}\"", variable->GetName());

    auto [rows, columns] = map_axes_of(*variable);
    const auto length_of = [&](const MapAxis& axis) {
        return static_cast<std::int64_t>(variable->GetDimensions()[axis.index]->GetSize());
    };
    samples.size = checked_size(input, length_of(columns), length_of(rows), options);
    read_places(*variable, rows);
    read_places(*variable, columns);
    declare_axes(input, *variable, rows, columns, samples);
    if (!samples.declared.transform) declare_curved_axes(input, *variable, rows, columns, samples);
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

} // namespace cratona
