#include "formats/reading/netcdf_axes.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

#include <map>

namespace cratona {
namespace {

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

std::string attribute_of(const GDALMDArray& variable, const char* name) {
    const auto attribute = variable.GetAttribute(name);
    const char* text = attribute ? attribute->ReadAsString() : nullptr;
    return text != nullptr ? text : "";
}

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

Variable first_map_in(const Variable& variable, const MapAxis& rows, const MapAxis& columns) {
    std::string view;
    for (std::size_t i = 0; i < variable->GetDimensionCount(); ++i)
        view += i == rows.index || i == columns.index ? ",:" : ",0";
    return variable->GetDimensionCount() == 2
               ? variable
               : variable->GetView(fmt::format("[{}]", view.substr(1)));
}

void declare_place(const InputFile& input, const GDALMDArray& variable, MapAxis rows,
                   MapAxis columns, Samples& samples) {
    read_places(variable, rows);
    read_places(variable, columns);
    declare_axes(input, variable, rows, columns, samples);
    if (!samples.declared.transform) declare_curved_axes(input, variable, rows, columns, samples);
}

} // namespace cratona
