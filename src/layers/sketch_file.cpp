#include "layers/sketch_file.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "formats/reading/scan_reader.hpp"

#include <numeric>

namespace cratona {
namespace {

/// Shares of the picture: with less, a key matches nothing, and a colour is not in it.
constexpr double least_keyed_share = 0.05;
constexpr double least_colour_share = 2e-5;
/// A fill that is larger than this is no lettering.
constexpr double largest_ink_share = 0.02;

std::string colour_text(std::uint32_t rgb) {
    return fmt::format("#{:06x}", rgb);
}

std::string colours_in(const SketchKey& key) {
    std::vector<std::string> texts;
    for (const KeyColour& entry : key) texts.push_back(colour_text(entry.rgb));
    return joined({texts.begin(), texts.end()});
}

const RecordType& key_record() {
    static const RecordType type{
        .singular = "key entry",
        .plural = "key entries",
        .example = R"([["#3060c0", "sea"], ["#80b060", "land"]])",
        .schema = {{.name = "color",
                    .label = "Colour",
                    .help = "A colour of the picture. Its shades count too.",
                    .kind = ParamKind::colour,
                    .initial = "#808080",
                    .is_required = true},
                   {.name = "meaning",
                    .label = "Is",
                    .help = "What it stands for. Under ink, the ground around it goes on.",
                    .kind = ParamKind::choice,
                    .initial = "land",
                    .choices = {{"sea", "Sea"},
                                {"land", "Land"},
                                {"hills", "Hills"},
                                {"mountains", "Mountains"},
                                {"lake", "Lake"},
                                {"desert", "Desert"},
                                {"forest", "Forest"},
                                {"ice", "Ice"},
                                {"ink", "Ink"}},
                    .is_required = true}},
        .most = most_key_colours,
        .is_a_row = true,
        .check = [](const Settings& entry) {
            if (!parse_colour(format_value(entry["color"])))
                fail_usage(R"(A key's colour must be written like "#a0c070".)");
        }};
    return type;
}

} // namespace

Param key_param(Condition condition) {
    return {.name = "key",
            .label = "Key",
            .help = "What the picture's colours stand for. If empty, they are guessed.",
            .kind = ParamKind::records,
            .initial = Records(),
            .condition = condition,
            .record = &key_record()};
}

SketchKey key_in(const Settings& settings) {
    SketchKey key;
    for (const Settings& entry : settings.records("key"))
        key.push_back({parse_colour(format_value(entry["color"])).value_or(0),
                       entry.choice<Painted>("meaning")});
    return key;
}

Value value_of_key(const SketchKey& key) {
    std::vector<Settings> entries;
    for (const KeyColour& colour : key) {
        Settings& entry = entries.emplace_back(key_record().schema);
        entry.set("color", colour_text(colour.rgb));
        entry.set(
            "meaning",
            std::string(
                entry.param("meaning").choices.at(static_cast<std::size_t>(colour.meaning)).name));
    }
    return Records(std::move(entries));
}

SketchFile::SketchFile(const Job& job, Cache& cache, const std::string& path)
    : job_(job.silent()), cache_(cache), key_(hash_of("scan", file_key(path))) {
    const std::vector<std::filesystem::path> paths = paths_in(path);
    name_ = paths.front().filename().string();
    read_ = cache.obtain<Read>(key_, [&] {
        std::optional<Scan> scan =
            paths.size() == 1 ? read_scan(job_, paths.front()) : std::nullopt;
        if (!scan) return Read();
        MainColours colours = main_colours_of(job_, *scan);
        return Read{std::move(*scan), std::move(colours)};
    });
}

void SketchFile::require_a_drawing() const {
    if (!is_a_picture())
        fail("{} holds heights, and is no drawn map. Open it, or add it as an import layer.",
             name_);
    if (colours().is_a_photograph) {
        fail(
            "{} looks like a photograph or a height map: its colours run into one another. Paint "
            "sea and land in plain colours, or give a key that says which colour is which.",
            name_);
    }
    if (!colours().has_two_fills()) {
        fail(
            "{} has only one colour, so there is no telling land from sea. Fill the land with "
            "another colour: an outline is not enough.",
            name_);
    }
}

std::vector<std::string> SketchFile::checked(const SketchKey& key, const KeyedScan& keyed) const {
    const double matched = std::accumulate(keyed.shares.begin(), keyed.shares.end(), 0.0);
    const std::vector<Painted>& pixels = keyed.map.pixels;
    if (matched < least_keyed_share * (1 - colours().clear_share))
        fail("The key matches nothing in {}, whose main colours are {}.", name_,
             colours_in(colours().key));
    if (std::ranges::adjacent_find(pixels, std::not_equal_to()) == pixels.end()) {
        if (!colours().has_two_fills()) require_a_drawing();
        fail("By its key, {} is all of one kind, and has no coast. Its main colours are {}.", name_,
             colours_in(colours().key));
    }
    std::vector<std::string> notes;
    for (std::size_t index = 0; index < key.size(); ++index) {
        if (keyed.shares[index] < least_colour_share && key[index].meaning != Painted::ink)
            notes.push_back(
                say("The key's {} matches nothing in {}.", colour_text(key[index].rgb), name_));
    }
    if (colours().is_a_photograph) {
        notes.push_back(
            say("{} looks like a photograph, so the key's colours may lie anywhere in it.", name_));
        return notes;
    }
    for (std::size_t index = 0; index < colours().key.size(); ++index) {
        const std::uint32_t rgb = colours().key[index].rgb;
        if (colours().shares[index] > largest_ink_share && !is_in_key(key, rgb))
            notes.push_back(say("The key lacks {}, which fills {:.0f}% of {}. It was taken as ink.",
                                colour_text(rgb), 100 * colours().shares[index], name_));
    }
    return notes;
}

std::shared_ptr<const SketchFile::Reading> SketchFile::read_by(const SketchKey& key) const {
    if (key.empty() || !is_a_picture()) require_a_drawing();
    const SketchKey& used = key.empty() ? colours().key : key;
    std::uint64_t hash = key_;
    for (const KeyColour& entry : used)
        hash = hash_of(hash, entry.rgb, static_cast<int>(entry.meaning));
    return cache_.obtain<Reading>(hash_of(hash, "reading"), [&] {
        KeyedScan read = keyed(job_, scan(), used);
        std::vector<std::string> notes = checked(used, read);
        return Reading{std::move(read), std::move(notes), hash};
    });
}

std::shared_ptr<const Paper> SketchFile::paper_of(const Reading& reading,
                                                  const SketchFrame& frame) const {
    return cache_.obtain<Paper>(hash_of(reading.key, frame.key()),
                                [&] { return Paper(job_, reading.scan.map, frame); });
}

} // namespace cratona
