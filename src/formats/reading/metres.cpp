#include "formats/reading/metres.hpp"

#include "base/translation.hpp"
#include "formats/reading/declared_heights.hpp"
#include "formats/reading/ground_spacing.hpp"
#include "formats/reading/packed_colours.hpp"
#include "formats/reading/undeclared_voids.hpp"

#include <fmt/ranges.h>

namespace cratona {
namespace {

/// Black and white of a picture that does not say.
constexpr Range picture_heights{0, 255};
/// Floats within these are shares of white. Filters overshoot a little.
constexpr Range range_of_shares{-0.25, 1.5};
/// In metres. Floats within the first may be in any unit, and no ground lies past the second.
constexpr Range range_of_fractions{-1.5, 1.5};
constexpr double farthest_ground = 100'000;
/// Distances from a planet's centre lie within this share of its radius.
constexpr double most_relief_by_radius = 0.1;

/// Channels that differ by more than this share of white make a colour, not a tinted grey.
constexpr double least_chroma = 0.1;

/// One way to understand the samples.
struct Decoding {
    Encoding encoding = Encoding::brightness;
    std::optional<double> white; ///< If they are a picture's.
    Measure measure = Measure::height;
    bool is_in_kilometres = false; ///< Though the file gives no unit.

    bool operator==(const Decoding&) const = default;

    [[nodiscard]] bool is_packed() const { return encoding != Encoding::brightness; }
};

/// What one pass over the samples has seen.
struct Evidence {
    VoidEvidence voids;
    PackingEvidence packing;
    std::optional<Range> metres;
    double coloured_pixels = 0;
};

class HeightReader {
public:
    HeightReader(const InputFile& input, const Samples& samples, const ReadOptions& options,
                 HeightFile& file)
        : input_(input),
          samples_(samples),
          declared_(samples.declared),
          options_(options),
          file_(file),
          unit_(unit_of_heights(declared_, options)) {
        const Measure measure = measure_of_heights(declared_, options);
        use({options.encoding == Encoding::automatic ? Encoding::brightness : options.encoding,
             declared_.white, measure == Measure::automatic ? Measure::height : measure});
    }

    Field read(const Job& job, Turn turn) {
        const Size stored = samples_.size;
        const Size size = turn.transpose ? Size{stored.height, stored.width} : stored;
        Field heights(Grid::plane(size, size.width - 1, size.height - 1));
        Evidence evidence = pass(job, turn, heights);
        const bool uses_blue = evidence.packing.uses_blue();
        if (const Decoding shown = shown_by(evidence); shown != decoding_) {
            use(shown);
            evidence = pass(job, turn, heights);
        }
        if (!evidence.metres) input_.refuse("every cell is marked as having no data");
        file_.coloured_share = evidence.coloured_pixels / static_cast<double>(size.area());
        if (decoding_.white) {
            const auto ends = std::minmax({metres_of(0), metres_of(*decoding_.white)});
            file_.full_scale = is_rescaled() ? Range{ends.first, ends.second} : black_and_white();
        }
        describe();
        warn_of_colours(uses_blue);
        warn_of_measures(ground_in(evidence));
        settle_voids(job, evidence.voids, heights);
        return heights;
    }

private:
    [[nodiscard]] Range black_and_white() const {
        return declared_.full_scale.value_or(picture_heights);
    }
    [[nodiscard]] bool is_rescaled() const {
        return unit_.metres != 1 || decoding_.measure != Measure::height;
    }
    [[nodiscard]] double metres_of(double sample) const {
        return metres_at_zero_ + sample * metres_per_step_;
    }

    void use(const Decoding& decoding) {
        decoding_ = decoding;
        if (decoding.is_in_kilometres) unit_ = {"kilometres", 1000, UnitSource::stated};
        if (decoding.is_packed()) {
            if (!samples_.has_colours || declared_.white != 255)
                input_.refuse("import.encoding is for colours of eight bits, and it has none");
            decoding_.white =
                decoding.encoding == Encoding::rg16 ? std::optional(65535.0) : std::nullopt;
        }
        const double factor = decoding.measure == Measure::depth ? -unit_.metres : unit_.metres;
        const auto white = decoding_.white;
        metres_per_step_ = (white ? black_and_white().span() / *white : declared_.scale) * factor;
        metres_at_zero_ = (white ? black_and_white().low : declared_.offset) * factor;
        if (decoding.measure != Measure::radius) return;
        const auto radius = radius_of_body(declared_);
        if (!radius)
            input_.refuse("import.measure=radius needs a file that says its planet's size");
        metres_at_zero_ -= *radius;
    }

    /// In metres, without the numbers that stand for voids.
    [[nodiscard]] Range ground_in(const Evidence& evidence) const {
        if (evidence.voids.certain_numbers().empty()) return evidence.metres.value_or(Range());
        const Range rest = evidence.voids.rest();
        const auto ends = std::minmax({metres_of(rest.low), metres_of(rest.high)});
        return {ends.first, ends.second};
    }

    [[nodiscard]] Decoding shown_by(const Evidence& evidence) const {
        Decoding shown = decoding_;
        if (options_.encoding == Encoding::automatic && evidence.coloured_pixels > 0)
            shown.encoding = evidence.packing.encoding();
        const Range range = ground_in(evidence);
        const bool has_no_unit = unit_.source == UnitSource::none && !is_rescaled();
        if (declared_.may_be_shares && has_no_unit && !options_.has_a_given_top &&
            range.span() > 0 && range.united(range_of_shares) == range_of_shares)
            shown.white = 1;
        const double radius = radius_of_body(declared_).value_or(0);
        const double from_centre = decoding_.measure == Measure::radius ? radius : 0;
        const auto are_radii = [&](double unit) {
            return std::max(radius - (range.low + from_centre) * unit,
                            (range.high + from_centre) * unit - radius) <
                   most_relief_by_radius * radius;
        };
        // On a part of a planet, heights in metres could have the numbers of radii in kilometres.
        shown.is_in_kilometres = unit_.source == UnitSource::none && are_radii(1000) &&
                                 (from_centre > 0 || spans_a_globe(declared_, samples_.size));
        if (options_.measure != Measure::automatic) {
            shown.is_in_kilometres = shown.is_in_kilometres && from_centre > 0;
        } else if (are_radii(1) || shown.is_in_kilometres) {
            shown.measure = Measure::radius;
        } else if (declared_.is_named_depth && decoding_.measure == Measure::depth &&
                   range.low + range.high > 0) {
            shown.measure = Measure::height;
        }
        return shown;
    }

    [[nodiscard]] double sample_of(double red, double green, double blue) const {
        if (decoding_.is_packed()) return unpacked(decoding_.encoding, red, green, blue);
        if (!declared_.white) return red;
        // The luma of Rec. 601. Whole weights give a grey back exactly.
        return (299 * red + 587 * green + 114 * blue) / 1000;
    }

    /// Leaves one number for each pixel in the first plane.
    void merge_colours(SampleRow& row, Evidence& evidence) const {
        if (options_.encoding == Encoding::automatic && declared_.white == 255 &&
            !declared_.is_lossy && !decoding_.is_packed() && !declared_.cell)
            evidence.packing.add_row(row);
        auto& [red, green, blue] = row.planes;
        for (std::size_t x = 0; x < red.size(); ++x) {
            const auto [least, most] = std::minmax({red[x], green[x], blue[x]});
            if (most - least > least_chroma * declared_.white.value_or(std::abs(most)))
                ++evidence.coloured_pixels;
            red[x] = sample_of(red[x], green[x], blue[x]);
        }
    }

    void blank_voids(SampleRow& row) const {
        // A picture's alpha never changes a height, unless the picture has a place on a map.
        const bool has_a_mask = !declared_.white || decoding_.is_packed() || declared_.system;
        const double no_data = options_.no_data.value_or(declared_.no_data.value_or(no_sample));
        for (std::size_t x = 0; x < row.mask.size(); ++x) {
            double& sample = row.planes[0][x];
            if ((has_a_mask && row.mask[x] == 0) || is_same_sample(sample, no_data))
                sample = no_sample;
        }
    }

    Evidence pass(const Job& job, Turn turn, Field& heights) const {
        Evidence evidence{VoidEvidence(metres_per_step_)};
        const Size size = samples_.size;
        SampleRow row(size.width);
        Range range{largest_height, -largest_height};
        for (int stored_y = 0; stored_y < size.height; ++stored_y) {
            job.throw_if_cancelled();
            job.report(static_cast<double>(stored_y) / size.height);
            samples_.read_row(stored_y, row);
            if (samples_.has_colours) merge_colours(row, evidence);
            blank_voids(row);
            if (may_hide_voids()) evidence.voids.add_row(row.planes[0]);
            const int y = turn.flip_y ? size.height - 1 - stored_y : stored_y;
            for (int column = 0; column < size.width; ++column) {
                const int x = turn.flip_x ? size.width - 1 - column : column;
                const float height = height_or_void(metres_of(row.planes[0][column]));
                if (!std::isnan(height)) range = range.united({height, height});
                (turn.transpose ? heights.at(0, y, x) : heights.at(0, x, y)) = height;
            }
        }
        if (range.span() >= 0) evidence.metres = range;
        return evidence;
    }

    [[nodiscard]] bool may_hide_voids() const {
        return !declared_.white && !declared_.marks_its_voids && !options_.no_data;
    }

    void settle_voids(const Job& job, const VoidEvidence& evidence, Field& heights) {
        const std::vector<double> certain = evidence.certain_numbers();
        for (const double number : certain) {
            const std::array marks{height_or_void(metres_of(number)),
                                   height_or_void(metres_of(static_cast<float>(number)))};
            transform(job.silent(), heights, [&](float height) {
                return height == marks[0] || height == marks[1] ? height_or_void(no_sample)
                                                                : height;
            });
        }
        if (!certain.empty())
            file_.understanding.push_back(say("{} taken as no data", fmt::join(certain, " and ")));
        for (const double number : evidence.doubtful_numbers()) {
            // Whoever has marked the voids has left the sea.
            if (number == 0 && (declared_.no_data || !certain.empty())) continue;
            file_.notes.push_back(
                say("{0} has samples of exactly {1} that lie far from the ground beside them. If "
                    "they stand for no data, set import.no_data={1}.",
                    input_.name(), number));
        }
    }

    void describe() {
        std::vector<std::string>& words = file_.understanding;
        if (decoding_.is_packed()) {
            const std::array names{"Terrain-RGB", "Terrarium", "red and green"};
            words.push_back(say("heights packed as {}",
                                translated(names.at(static_cast<int>(decoding_.encoding) -
                                                    static_cast<int>(Encoding::terrain_rgb)))));
        }
        if (const auto scale = file_.full_scale) {
            const bool is_down = decoding_.measure == Measure::depth;
            words.push_back(say("black at {:.6g} m and white at {:.6g} m",
                                (is_down ? scale->high : scale->low) + 0.0,
                                is_down ? scale->low : scale->high));
            return;
        }
        if (decoding_.is_packed() && !is_rescaled()) return;
        const std::array measures{"", "heights", "depths", "distances from the centre"};
        words.push_back(say("{} in {}{}",
                            translated(measures.at(static_cast<int>(decoding_.measure))),
                            translated(unit_.label),
                            unit_.source == UnitSource::map ? say(" (the map's unit)") : ""));
    }

    void warn_of_colours(bool uses_blue) {
        constexpr double least_coloured_share = 0.02;
        const std::string name = input_.name();
        if (options_.encoding == Encoding::automatic && !decoding_.is_packed() &&
            file_.coloured_share >= least_coloured_share && !declared_.cell) {
            file_.notes.push_back(
                declared_.white
                    ? say("{} has colours, and their brightness was taken as height. If they pack "
                          "heights, or brightness is what you want, set import.encoding.",
                          name)
                    : say("{} has colours, and its first band was taken as height. Set "
                          "import.variable to choose the band.",
                          name));
        }
        if (options_.encoding == Encoding::automatic && decoding_.encoding == Encoding::rg16 &&
            uses_blue) {
            file_.notes.push_back(say(
                "{} packs heights into three bytes, on a scale that is not known. Set import.low "
                "and import.high, or import.encoding.",
                name));
        }
    }

    void warn_of_measures(Range metres) {
        const std::string name = input_.name();
        if (metres.span() == 0 && !samples_.note_if_level.empty())
            file_.notes.push_back(samples_.note_if_level);
        const bool are_fractions = declared_.may_be_shares && metres.span() > 0 &&
                                   metres.united(range_of_fractions) == range_of_fractions;
        if (!decoding_.white && unit_.source != UnitSource::stated && !options_.has_a_given_top &&
            (are_fractions || std::max(-metres.low, metres.high) > farthest_ground)) {
            file_.notes.push_back(
                say("The samples of {} run from {:.6g} to {:.6g}, and were taken as metres. Set "
                    "import.low and import.high to scale them, or import.unit to keep them.",
                    name, metres.low, metres.high));
        }
        if (options_.measure == Measure::automatic && decoding_.measure == Measure::depth &&
            metres.low > 0) {
            file_.notes.push_back(say(
                "{} says that its samples are depths, which puts all its ground above the sea. If "
                "they count upwards, set import.measure=height.",
                name));
        }
        if (unit_.source == UnitSource::none && !declared_.unit.empty()) {
            file_.notes.push_back(
                say("The unit of {}, \"{}\", is no length that Cratona knows, and metres were "
                    "taken. Set import.unit to settle it.",
                    name, declared_.unit));
        }
        if (declared_.is_named_depth && metres.low + metres.high > 0 &&
            measure_of_heights(declared_, options_) == Measure::automatic) {
            file_.notes.push_back(
                say("{} names its samples depths, but does not say that they count downwards. If "
                    "they do, set import.measure=depth.",
                    name));
        }
    }

    const InputFile& input_;
    const Samples& samples_;
    const Declarations& declared_;
    const ReadOptions& options_;
    HeightFile& file_;
    UnitOfHeights unit_;
    Decoding decoding_;
    double metres_per_step_ = 1;
    double metres_at_zero_ = 0;
};

} // namespace

Field heights_in_metres(const Job& job, const InputFile& input, const Samples& samples, Turn turn,
                        const ReadOptions& options, HeightFile& file) {
    return HeightReader(input, samples, options, file).read(job, turn);
}

} // namespace cratona
