// The planetary archives' formats, in which a label describes samples that may lie in another file.
#include "base/paths.hpp"
#include "base/text.hpp"
#include "formats/reading/gdal_input.hpp"
#include "formats/reading/readers.hpp"

#include <regex>

namespace cratona {
namespace {

constexpr std::size_t most_label_bytes = 1 << 20;

bool lies_beside(const InputFile& label, const std::filesystem::path& named) {
    const std::filesystem::path own = label.gdal_path;
    if (named.parent_path() != own.parent_path()) return false;
    // Where the label is a link, as in a store of files by their hashes, so may its samples be.
    return !label.is_on_disk() || std::filesystem::is_symlink(own) ||
           with_links_followed(named).parent_path() == with_links_followed(own).parent_path();
}

} // namespace

Samples read_labelled(const Job& /*job*/, const InputFile& input, const ReadOptions& options) {
    const auto refuse_reference = [&] {
        input.refuse("a label may name only a file of bare samples in its own folder");
    };
    std::string label = lower_case(input.start(most_label_bytes));
    label.resize(std::min(label.size(), label.find('\0')));
    const auto has = [&](std::string_view words) { return label.find(words) != std::string::npos; };
    if (label.size() == most_label_bytes && !has("\nend\n") && !has("\nend\r\n"))
        input.refuse("its label does not end");
    // GDAL would open these with any driver, before it could be asked what they are.
    const bool is_cube = has("isiscube");
    const bool names_any_format =
        replaced(label, "uncompressed_file", "").find("compressed_file") != std::string::npos ||
        (is_cube && has("^core") && has("geotiff"));
    if (names_any_format) refuse_reference();

    const GdalErrors errors;
    const SharedDataset dataset = open_dataset(input, {"PDS", "PDS4", "ISIS3"});
    if (!dataset) {
        input.refuse("its label is damaged, or the file that it names is not in its folder");
    }
    GDALDataset::RawBinaryLayout layout;
    const bool is_safe = dataset->GetRawBinaryLayout(layout)
                             ? lies_beside(input, layout.osRawFilename)
                             : is_cube && !has("^core");
    if (!is_safe) refuse_reference();

    Samples samples = samples_of(input, dataset, options);
    samples.declared.starts_at_prime_meridian = true;
    // GDAL leaves out the unit of a PDS3 image, which is kilometres in some.
    static const std::regex unit(R"(\n[ \t]{0,40}unit[ \t]{0,60}=[ \t]{0,9}"?((kilo)?meter))");
    if (std::smatch found; samples.declared.unit.empty() && std::regex_search(label, found, unit))
        samples.declared.unit = found[1];
    return samples;
}

} // namespace cratona
