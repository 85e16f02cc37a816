#include "formats/own_files.hpp"

#include "base/text.hpp"
#include "formats/format.hpp"
#include "formats/reading/gdal_input.hpp"

#include <zlib.h>

namespace cratona {
namespace {

constexpr unsigned start_bytes = 4096;

bool is_own_material(const std::string& start) {
    const std::string_view last_word =
        trimmed(std::string_view(start).substr(start.rfind(' ') + 1));
    return start == obj_format().material(std::string(last_word));
}

} // namespace

std::string start_of(const std::filesystem::path& file) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(file, absent)) return {};
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(gzopen(file.c_str(), "rb"), gzclose);
    std::string start(start_bytes, '\0');
    start.resize(stream ? std::max(0, gzread(stream.get(), start.data(), start_bytes)) : 0);
    return start;
}

bool is_erdas_pyramid_of(const std::filesystem::path& file, const std::filesystem::path& raster) {
    if (!start_of(file).starts_with("EHFA")) return false;
    const GdalScope gdal;
    const SharedDataset dataset = open_dataset(InputFile::on_disk(file), {"HFA"});
    const char* owner = dataset ? dataset->GetMetadataItem("HFA_DEPENDENT_FILE", "HFA") : nullptr;
    return owner != nullptr && raster.filename() == owner;
}

Size size_of_raster(const std::filesystem::path& file) {
    const GdalScope gdal;
    const SharedDataset dataset = open_dataset(InputFile::on_disk(file), {"PNG", "JPEG", "GTiff"});
    return dataset ? Size{dataset->GetRasterXSize(), dataset->GetRasterYSize()} : Size();
}

bool is_written_by_cratona(const std::filesystem::path& file) {
    const std::string start = start_of(file);
    if (extension_of(file) == ".mtl") return is_own_material(start);
    const Format* format = format_for(file);
    if (format == nullptr || start.empty()) return false;
    if (format->is_own != nullptr) return format->is_own(file, start);
    return std::ranges::any_of(format->marks, [&](std::string_view mark) {
        return start.find(mark) != std::string::npos;
    });
}

} // namespace cratona
