#include "export/sample_choice.hpp"

#include "base/error.hpp"

namespace cratona {
namespace {

/// Terrain3D has a texture's height in its alpha.
bool fills_alpha(const PlannedFile& file, const Engine* engine) {
    return file.map->fills_alpha || file.holding == Holding::four_weights ||
           file.holding == Holding::tint ||
           (file.holding == Holding::texture && engine != nullptr &&
            engine->weights == Holding::control);
}

void check_format_holds(const PlannedFile& file, bool needs_alpha) {
    const Format& format = *file.format;
    if (file.holding == Holding::control && format.name != "exr")
        fail_usage("For Terrain3D the weights are one control map. Name an .exr, not \"{}\".",
                   file.path.string());
    if (file.holding == Holding::weight && !format.is_raw && !format.has_alpha)
        fail_usage("In \"{}\", the weights would no longer sum to 255. Write them as PNGs.",
                   file.path.string());
    if (file.is_colour() && (format.is_raw || (needs_alpha && !format.has_alpha))) {
        fail_usage("The {} map has more channels than \"{}\" can hold. Write it as a PNG.",
                   file.map->name, file.path.string());
    }
}

void choose_range(PlannedFile& file, const ExportRequest& request) {
    if (request.range && applies(Option::range, file))
        file.range = Range{request.range->low, request.range->high};
}

} // namespace

void choose_raster_samples(PlannedFile& file, const ExportRequest& request, const Engine* engine) {
    const bool needs_alpha = fills_alpha(file, engine);
    check_format_holds(file, needs_alpha);

    const Format& format = *file.format;
    const bool is_height = file.map->name == "height" || file.map->name == "surface";
    const bool has_outline = format.has_alpha && file.layout.kind == LayoutKind::projected;
    const bool shows_tints = file.map->is_tinted && format.kind == FormatKind::picture &&
                             !format.is_raw && !request.depth;
    if (file.is_colour() || shows_tints) {
        const bool is_a_cross = format.has_alpha && file.layout.kind == LayoutKind::cross;
        file.channels = needs_alpha || has_outline || is_a_cross ? 4 : 3;
    } else if (format.kind != FormatKind::picture) {
        file.type = SampleType::float32;
    } else {
        const int depth =
            request.depth.value_or(is_height || format.is_raw || has_outline ? 16 : 8);
        if (format.has_depth(16) && (depth == 16 || !format.has_depth(depth)))
            file.type = SampleType::uint16;
        if (has_outline) file.channels = 2;
    }
    choose_range(file, request);
    // An engine has no use for a hole, and gets the smooth ground that bridges it.
    file.keeps_voids = format.keeps_voids && engine == nullptr;
}

void choose_model_samples(PlannedFile& file, const ExportRequest& request) {
    file.type = file.classic ? SampleType::uint8 : SampleType::float32;
    choose_range(file, request);
}

} // namespace cratona
