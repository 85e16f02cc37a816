#include "formats/reading/declared_heights.hpp"

#include "formats/reading/height_names.hpp"

namespace cratona {
namespace {

bool has_a_vertical_system(const Declarations& declared) {
    return declared.system && declared.system->IsVertical() != 0;
}

UnitOfHeights unit_of_system(const OGRSpatialReference& system, const char* part,
                             UnitSource source) {
    const char* name = nullptr;
    const double metres = system.GetTargetLinearUnits(part, &name);
    const std::string_view spelled = name != nullptr ? name : "";
    const auto known = unit_named(spelled);
    return {std::string(known ? known->label : spelled), metres, source};
}

UnitOfHeights declared_unit(const Declarations& declared) {
    if (const auto unit = unit_named(declared.unit))
        return {std::string(unit->label), unit->metres, UnitSource::stated};
    if (!declared.system || declared.white) return {};
    if (has_a_vertical_system(declared))
        return unit_of_system(*declared.system, "VERT_CS", UnitSource::stated);
    // A map in feet has its heights in feet, but one in kilometres has them in metres.
    const double of_map =
        declared.system->IsGeographic() != 0 ? 1 : declared.system->GetLinearUnits();
    return of_map > 0 && of_map < 1 ? unit_of_system(*declared.system, nullptr, UnitSource::map)
                                    : UnitOfHeights();
}

} // namespace

UnitOfHeights unit_of_heights(const Declarations& declared, const ReadOptions& options) {
    UnitOfHeights own = declared_unit(declared);
    if (options.unit == HeightUnit::automatic) return own;
    LengthUnit unit = metre_unit;
    if (options.unit == HeightUnit::feet)
        unit = own.label == survey_foot_unit.label ? survey_foot_unit : foot_unit;
    return {std::string(unit.label), unit.metres, UnitSource::stated};
}

Measure measure_of_heights(const Declarations& declared, const ReadOptions& options) {
    if (options.measure != Measure::automatic) return options.measure;
    OGRAxisOrientation way = OAO_Other;
    if (declared.system && has_a_vertical_system(declared))
        declared.system->GetAxis("VERT_CS", 0, &way);
    return way == OAO_Down && declared.measure == Measure::automatic ? Measure::depth
                                                                     : declared.measure;
}

} // namespace cratona
