#include "formats/reading/prj_file.hpp"

#include "base/translation.hpp"
#include "formats/reading/height_names.hpp"
#include "formats/reading/typed_numbers.hpp"

#include <cpl_string.h>

namespace cratona {
namespace {

constexpr std::size_t most_prj_bytes = 1 << 16;

} // namespace

void declare_system_beside(const InputFile& input, Samples& samples) {
    const auto file = input.sibling(".prj");
    if (!file) return;
    const std::string text = file->start(most_prj_bytes);
    CPLStringList lines;
    for (TextLines each(text); each.next();) lines.AddString(std::string(each.line()).c_str());
    OGRSpatialReference system;
    system.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    if (!lines.empty() && system.importFromESRI(lines.List()) == OGRERR_NONE) {
        samples.declared.system = system;
        // The oldest kind of .prj has a line for the unit of the heights.
        for (int i = 0; i < lines.size(); ++i) {
            if (has_word(lines[i], {"zunits"}) && unit_named(lines[i]))
                samples.declared.unit = lines[i];
        }
    } else {
        samples.notes.push_back(
            say("{} holds no coordinate system that can be read, and is left out.", file->name()));
    }
}

} // namespace cratona
