// Each pixel takes the nearest colour of the key. Only those are trusted whose neighbourhood
// agrees, which no line of ink and no fringe of an edge has. From them, the meanings spread over
// the rest.
#include "sim/sketch/keying.hpp"

#include "base/parallel.hpp"
#include "sim/sketch/lab_picture.hpp"

namespace cratona {
namespace {

/// In CIELAB: enough for a scanner's cast and uneven light, and too little for black ink.
constexpr float key_tolerance = 22;
/// Shares of a neighbourhood that must agree: of all of it, and of what is not ink.
constexpr double least_agreement = 0.45;
constexpr double least_known_agreement = 0.72;
/// A lake with more of its shore on the sea than this is a bay.
constexpr double most_sea_shore = 0.08;
constexpr std::size_t most_shore_corners = 64;

/// Hands `work` the up to four pixels beside one.
template <class Work>
void for_each_side(Size size, int at, const Work& work) {
    if (at % size.width > 0) work(at - 1);
    if (at % size.width < size.width - 1) work(at + 1);
    if (at >= size.width) work(at - size.width);
    if (at < size.width * (size.height - 1)) work(at + size.width);
}

PaintedMap nearest_meanings(const Scan& scan, const LabPicture& picture, const SketchKey& key,
                            std::vector<double>& shares) {
    std::vector<Lab> colours;
    for (const KeyColour& entry : key) colours.push_back(Lab::of(entry.rgb));
    PaintedMap map{scan.size, std::vector(scan.size.area(), Painted::ink)};
    for (std::size_t at = 0; at < map.pixels.size(); ++at) {
        const auto distance = [&](const Lab& colour) {
            return distance_between(colour, picture.colours[at]);
        };
        const auto nearest = std::ranges::min_element(colours, {}, distance);
        if (scan.pixels[at].is_clear) {
            map.pixels[at] = Painted::sea;
        } else if (nearest != colours.end() && distance(*nearest) < key_tolerance) {
            map.pixels[at] = key[nearest - colours.begin()].meaning;
            shares[nearest - colours.begin()] += 1 / static_cast<double>(map.pixels.size());
        }
    }
    return map;
}

bool is_trusted(const PaintedMap& map, int x, int y, int reach) {
    int all = 0;
    int known = 0;
    int same = 0;
    const Painted own = map.at(x, y);
    for (int row = std::max(y - reach, 0); row <= std::min(y + reach, map.size.height - 1); ++row) {
        for (int at = std::max(x - reach, 0); at <= std::min(x + reach, map.size.width - 1); ++at) {
            ++all;
            known += map.at(at, row) != Painted::ink ? 1 : 0;
            same += map.at(at, row) == own ? 1 : 0;
        }
    }
    return same >= least_agreement * all && same >= least_known_agreement * known;
}

/// Spreads the meanings onto ink, a ring of pixels at a time, wherever `may_take(pixel, meaning)`.
template <class MayTake>
void spread_meanings(PaintedMap& map, int most_rings, const MayTake& may_take) {
    std::vector<int> ring;
    for (int at = 0; at < std::ssize(map.pixels); ++at) {
        if (map.pixels[at] != Painted::ink) ring.push_back(at);
    }
    for (int count = 0; count < most_rings && !ring.empty(); ++count) {
        std::vector<int> next;
        for (const int from : ring) {
            for_each_side(map.size, from, [&](int at) {
                if (map.pixels[at] != Painted::ink || !may_take(at, map.pixels[from])) return;
                map.pixels[at] = map.pixels[from];
                next.push_back(at);
            });
        }
        ring = std::move(next);
    }
}

/// Walks round the lake whose first pixel that is, with the water on the right.
std::vector<std::array<double, 2>> shore_from(const PaintedMap& map, int first) {
    const auto is_wet = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < map.size.width && y < map.size.height &&
               map.at(x, y) == Painted::lake;
    };
    std::vector<std::array<double, 2>> corners;
    const std::array start{first % map.size.width, first / map.size.width};
    std::array at = start;
    std::array step{1, 0};
    do {
        corners.push_back({1.0 * at[0], 1.0 * at[1]});
        at = {at[0] + step[0], at[1] + step[1]};
        const auto is_wet_ahead = [&](int side) {
            return is_wet(at[0] + (step[0] - side * step[1] - 1) / 2,
                          at[1] + (step[1] + side * step[0] - 1) / 2);
        };
        if (!is_wet_ahead(1)) {
            step = {-step[1], step[0]};
        } else if (is_wet_ahead(-1)) {
            step = {step[1], -step[0]};
        }
    } while (at != start);
    const std::size_t stride = std::max(std::min<std::size_t>(corners.size() / 4, 22),
                                        1 + corners.size() / most_shore_corners);
    std::vector<std::array<double, 2>> few;
    for (std::size_t i = 0; i + stride / 2 < corners.size(); i += stride) few.push_back(corners[i]);
    return few;
}

void find_lakes(KeyedScan& scan) {
    PaintedMap& map = scan.map;
    std::vector<std::pair<std::size_t, int>> lakes;
    std::vector<bool> is_seen(map.pixels.size());
    for (int first = 0; first < std::ssize(map.pixels); ++first) {
        if (map.pixels[first] != Painted::lake || is_seen[first]) continue;
        std::vector body{first};
        is_seen[first] = true;
        double shore = 0;
        double sea_shore = 0;
        for (std::size_t next = 0; next < body.size(); ++next) {
            for_each_side(map.size, body[next], [&](int at) {
                shore += map.pixels[at] != Painted::lake ? 1 : 0;
                sea_shore += map.pixels[at] == Painted::sea ? 1 : 0;
                if (map.pixels[at] == Painted::lake && !is_seen[at]) body.push_back(at);
                is_seen[at] = is_seen[at] || map.pixels[at] == Painted::lake;
            });
        }
        if (sea_shore <= most_sea_shore * shore) {
            lakes.emplace_back(body.size(), first);
            continue;
        }
        for (const int at : body) map.pixels[at] = Painted::sea;
    }
    std::ranges::sort(lakes, std::greater());
    for (const auto& lake : lakes) scan.lakes.push_back(shore_from(map, lake.second));
}

} // namespace

bool is_in_key(const SketchKey& key, std::uint32_t rgb) {
    return std::ranges::any_of(key, [colour = Lab::of(rgb)](const KeyColour& entry) {
        return distance_between(Lab::of(entry.rgb), colour) < key_tolerance;
    });
}

KeyedScan keyed(const Job& job, const Scan& scan, const SketchKey& key) {
    const LabPicture picture(job, scan);
    KeyedScan result{.shares = std::vector<double>(key.size())};
    const PaintedMap nearest = nearest_meanings(scan, picture, key, result.shares);
    PaintedMap& map = result.map = nearest;
    const auto [width, height] = scan.size;
    for_each_band(job.silent(), Bands::of(height, width), [&, across = width](Band band) {
        for (int at = band.begin * across; at < band.end * across; ++at) {
            if (!is_trusted(nearest, at % across, at / across, picture.pen))
                map.pixels[at] = Painted::ink;
        }
    });
    spread_meanings(map, 2 * picture.pen,
                    [&](int at, Painted meaning) { return nearest.pixels[at] == meaning; });
    spread_meanings(map, width + height, [](int, Painted) { return true; });
    std::ranges::replace(map.pixels, Painted::ink, Painted::sea);
    find_lakes(result);
    return result;
}

} // namespace cratona
