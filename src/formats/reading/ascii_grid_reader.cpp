// ESRI's and GRASS's ASCII grids. GDAL takes any word in one for 0, and does not count the samples.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/reading/prj_file.hpp"
#include "formats/reading/readers.hpp"
#include "formats/reading/typed_numbers.hpp"

#include <map>

namespace cratona {
namespace {

/// Takes the next word off a line. Empty at its end.
std::string_view take_word(std::string_view& line, std::string_view blanks = " \t") {
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    line.remove_prefix(word.size());
    return word;
}

bool is_grid_key(std::string_view word) {
    constexpr std::array<std::string_view, 19> keys{
        "ncols", "nrows", "xllcorner",    "yllcorner", "xllcenter", "yllcenter", "cellsize",
        "dx",    "dy",    "nodata_value", "nodata",    "north",     "south",     "east",
        "west",  "rows",  "cols",         "type",      "multiplier"};
    return std::ranges::count(keys, lower_case(word)) > 0;
}

class GridHeader {
public:
    /// Leaves `lines` on the last line of the header.
    GridHeader(const InputFile& input, TextLines& lines) : input_(input) {
        for (TextLines ahead = lines; ahead.next(); lines = ahead) {
            std::string_view line = ahead.line();
            const std::string key = lower_case(take_word(line, " \t:"));
            if (!is_grid_key(key) && !(key == "null" && line.starts_with(':'))) break;
            values_[key] = replaced(take_word(line, " \t:"), ",", ".");
        }
    }

    [[nodiscard]] bool has(const char* key) const { return values_.contains(key); }

    [[nodiscard]] double number(const char* key) const {
        if (!has(key)) input_.refuse(say("its header lacks {}", key));
        const auto value = parse_number(values_.at(key));
        if (!value) input_.refuse(say("the {} in its header is no number", key));
        return *value;
    }

    [[nodiscard]] std::int64_t count(const char* key) const {
        return static_cast<std::int64_t>(std::clamp(number(key), 0.0, largest_height));
    }

    /// As it is typed, which may be a word.
    [[nodiscard]] std::string no_data() const {
        for (const char* key : {"nodata_value", "nodata", "null"}) {
            if (has(key)) return values_.at(key);
        }
        return {};
    }

    [[nodiscard]] GeoTransform transform(Size size) const {
        if (has("north")) {
            return {number("west"),
                    (number("east") - number("west")) / size.width,
                    0,
                    number("north"),
                    0,
                    (number("south") - number("north")) / size.height};
        }
        const double cell_x = number(has("dx") ? "dx" : "cellsize");
        const double cell_y = number(has("dy") ? "dy" : "cellsize");
        const auto edge = [&](const char* corner, const char* centre, double cell) {
            if (has(centre)) return number(centre) - cell / 2;
            return has(corner) ? number(corner) : 0;
        };
        return {edge("xllcorner", "xllcenter", cell_x),
                cell_x,
                0,
                edge("yllcorner", "yllcenter", cell_y) + size.height * cell_y,
                0,
                -cell_y};
    }

private:
    const InputFile& input_;
    std::map<std::string, std::string> values_;
};

} // namespace

bool starts_an_ascii_grid(std::string_view text) {
    TextLines lines(text);
    std::string_view line = lines.next() ? lines.line() : "";
    return is_grid_key(take_word(line, " \t:")) &&
           number_with(DecimalMark::point, replaced(take_word(line, " \t:"), ",", "."));
}

Samples read_ascii_grid(const Job& job, const InputFile& input, const ReadOptions& options) {
    const std::string text = text_in(job, input);
    TextLines body(text);
    const GridHeader header(input, body);
    const bool is_grass = header.has("north");
    const Size size = checked_size(input, header.count(is_grass ? "cols" : "ncols"),
                                   header.count(is_grass ? "rows" : "nrows"), options);
    const std::string no_data = header.no_data();
    const auto no_data_number = parse_number(no_data);

    std::vector<float> values;
    values.reserve(std::min(size.area(), text.size() / 2));
    read_with_either_mark(input, DecimalMark::comma, [&](const NumberReader& number_of) {
        values.clear();
        for (TextLines lines = body; lines.next();) {
            job.throw_if_cancelled();
            std::string_view line = lines.line();
            for (std::string_view word; !(word = take_word(line)).empty();) {
                const bool is_void = !no_data_number && word == no_data;
                values.push_back(
                    height_or_void(is_void ? no_sample : number_of(word, lines.number())));
            }
        }
    });
    const std::size_t count = values.size();
    if (count < size.area()) {
        input.refuse(say("it has {} samples, and a grid of {}x{} needs {}", count, size.width,
                         size.height, size.area()));
    }

    Samples samples = samples_in_memory(say("ASCII grid"), size, std::move(values));
    samples.declared.no_data = no_data_number;
    samples.declared.transform = header.transform(size);
    if (header.has("multiplier")) samples.declared.scale = header.number("multiplier");
    declare_system_beside(input, samples);
    note_surplus(input, count, samples);
    return samples;
}

} // namespace cratona
