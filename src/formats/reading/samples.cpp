#include "formats/reading/samples.hpp"

#include "base/memory.hpp"
#include "base/translation.hpp"

namespace cratona {

SampleRow::SampleRow(int width) : mask(width, 255) {
    for (std::vector<double>& plane : planes) plane.resize(width);
}

Size checked_size(const InputFile& input, std::int64_t width, std::int64_t height,
                  const ReadOptions& options) {
    if (std::min(width, height) < 2 || std::max(width, height) > options.largest_side) {
        input.refuse(say("it is {}x{}, and each side must be from 2 to {}", width, height,
                         options.largest_side));
    }
    const Size size{static_cast<int>(width), static_cast<int>(height)};
    require_memory(static_cast<double>(size.area() * sizeof(float)), "This file");
    return size;
}

Samples samples_in_memory(std::string kind, Size size, std::vector<float> values) {
    const auto held = std::make_shared<const std::vector<float>>(std::move(values));
    return {
        .kind = std::move(kind), .size = size, .read_row = [=](int y, SampleRow& row) {
            std::copy_n(&(*held)[Size{size.width, y}.area()], size.width, row.planes[0].begin());
        }};
}

void keep_alive(std::shared_ptr<MemoryFile> file, Samples& samples) {
    samples.read_row = [held = std::move(file), read = std::move(samples.read_row)](
                           int y, SampleRow& row) { read(y, row); };
}

void note_surplus(const InputFile& input, std::size_t count, Samples& samples) {
    const Size size = samples.size;
    if (count <= size.area()) return;
    samples.notes.push_back(say("{} has {} heights for a grid of {}x{}. The first {} were taken.",
                                input.name(), count, size.width, size.height, size.area()));
}

OGRSpatialReference degrees_on_earth() {
    OGRSpatialReference system;
    system.SetWellKnownGeogCS("WGS84");
    system.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return system;
}

} // namespace cratona
