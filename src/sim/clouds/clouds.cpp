// Clouds as noise that the wind has carried for a day, thicker where it rains. The air is traced
// back through the usual wind and eddies of curl noise (Bridson and others 2007), and wound round
// cyclones, each of which has a front. All is hand-tuned, in kilometres on a planet of Earth's
// size.
#include "sim/clouds/clouds.hpp"

#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "grid/ground.hpp"
#include "sim/tectonics/dice.hpp"

namespace cratona {
namespace {

constexpr int cloud_face_cells = 192;
constexpr int wind_face_cells = 48;
constexpr int trace_steps = 6;
constexpr std::size_t cloudiness_field = 3;
constexpr std::size_t deck_field = 4;

namespace eddy {
constexpr double wavelength_km = 4600;
constexpr float tropical_km_a_day = 190;
constexpr float polar_km_a_day = 520;
constexpr Transition polar_by_sine{0.2F, 0.65F};
} // namespace eddy

namespace cyclone {
constexpr int in_each_hemisphere = 7;
constexpr Range latitudes{40, 63};
constexpr Range radii_km{800, 1400};
constexpr Range twists{2, 6.5}; ///< Radians, at the centre.
constexpr float front_cloud = 1.7F;
constexpr float clear_behind = 1.2F;
constexpr double scatter = 0.7; ///< In longitude, as a share of the gap between two.
/// In radii: how far one reaches, and over how much of that it fades out.
constexpr float reach = 4.5F;
constexpr float fading = 1.5F;
constexpr float twist_decay = 1.5F; ///< For each radius from the centre.
} // namespace cyclone

/// The shape of a front, in radii of its cyclone.
namespace comma {
constexpr float lead = 0.35F; ///< Downwind of the centre.
constexpr float head_length = 0.7F;
constexpr float tail_length = 2.6F;
constexpr float least_width = 0.26F;
constexpr float head_width = 0.3F;
/// These two are by the square of the way along the tail.
constexpr float trailing = 0.33F;
constexpr float spreading = 0.04F;
} // namespace comma

namespace cloudiness {
constexpr float bias = 0.08F;
constexpr float by_wetness = 0.75F;
constexpr float most_wetness = 0.25F;
constexpr float by_systems = 0.55F;
constexpr float by_streaks = 0.3F;
constexpr float by_heaps = 0.32F;
constexpr float by_grain = 0.17F;
/// Heaps are young, and have drifted only this share of the way.
constexpr float heap_drift = 0.3F;
/// Warm air gathers its cloud into towers, and is clearer between them.
constexpr Transition towers_by_celsius{20, 27};
constexpr float by_towers = 0.35F;
constexpr float between_towers = 0.2F;
} // namespace cloudiness

/// Low decks lie over cool seas and coasts that get some rain.
namespace low_deck {
constexpr Transition by_relief_km{0.03F, 0};
constexpr Transition by_celsius{29, 20};
constexpr Transition by_noise{-1.5F, 1};
constexpr Transition by_rain_mm{20, 200};
constexpr float optical_depth = 1.2F;
} // namespace low_deck

struct Cyclone {
    Direction centre; ///< A unit vector, as are the next two.
    Direction downwind;
    Direction equatorward;
    float radius;
    float twist; ///< Anticlockwise from above.
};

std::vector<Cyclone> cyclones_of(const Dice& dice, float season, bool spins_east) {
    constexpr double seasonal_degrees = 4;
    const double spin = spins_east ? 1 : -1;
    std::vector<Cyclone> all;
    for (const int north : {-1, 1}) {
        for (int index = 0; index < cyclone::in_each_hemisphere; ++index) {
            const Dice own = dice("cyclone", north, index);
            const double latitude =
                north * own("latitude").between(cyclone::latitudes) + seasonal_degrees * season;
            const double longitude = 2 * pi *
                                     (index + own("longitude").between(0, cyclone::scatter)) /
                                     cyclone::in_each_hemisphere;
            const Direction centre = direction_of(LatLon{latitude * radians_per_degree, longitude});
            const Bearings axes = bearings_at(layout_grid(), centre * globe_radius);
            all.push_back(
                {centre, axes.east * spin, axes.south * north,
                 static_cast<float>(own("radius").between(cyclone::radii_km)),
                 static_cast<float>(spin * north * own("twist").between(cyclone::twists))});
        }
    }
    return all;
}

/// Unwinds a place, and returns the cloud that the front adds there.
float unwind(const Cyclone& storm, Direction& place) {
    const auto away =
        static_cast<float>(length_of(place - storm.centre * globe_radius)) / storm.radius;
    if (away > cyclone::reach) return 0;
    const float fade = smoothstep(cyclone::reach, cyclone::reach - cyclone::fading, away);
    place = turned(place,
                   storm.centre * (-storm.twist * quick::exp(-cyclone::twist_decay * away) * fade));
    // Before it is wound up, the front is a comma whose tail trails upwind and towards the equator.
    const auto down = static_cast<float>(dot(place, storm.equatorward)) / storm.radius;
    const float tail = std::max(down, 0.0F);
    const float across = static_cast<float>(dot(place, storm.downwind)) / storm.radius -
                         comma::lead + comma::trailing * tail * tail;
    const float along = quick::bell(std::min(down, 0.0F) / comma::head_length) *
                        quick::bell(tail / comma::tail_length) * fade;
    const float width =
        comma::least_width + comma::head_width * quick::bell(down) + comma::spreading * tail * tail;
    return along * (cyclone::front_cloud * quick::bell(across / width) -
                    cyclone::clear_behind * quick::bell(across / width + 2));
}

/// The usual wind and its eddies, in three axes, on the globe.
std::vector<Field> gusts_of(const Job& job, const Climate& climate, float season,
                            const Dice& dice) {
    constexpr float step_km = 100;
    const Noise stream = dice("eddies").noise({eddy::wavelength_km, 2, 0.35});
    std::vector<Field> winds;
    while (winds.size() < 3) winds.emplace_back(Grid::cube(wind_face_cells, globe_radius));
    for_each_point(job, winds[0], [&](const Points& places, std::span<float> values) {
        const Points usual = climate.winds(places, season);
        const Batch here = noise_at(stream, places);
        std::array<Batch, 3> rises;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            Points moved = places;
            for (float& value : *std::array{&moved.x, &moved.y, &moved.z}[axis]) value += step_km;
            rises[axis] = noise_at(stream, moved);
        }
        for (int i = 0; i < places.count; ++i) {
            const Direction up = normalised(places.at(i));
            const Direction slope =
                Direction{rises[0][i] - here[i], rises[1][i] - here[i], rises[2][i] - here[i]} *
                (eddy::wavelength_km / step_km / (2 * pi));
            const float speed = lerp(eddy::tropical_km_a_day, eddy::polar_km_a_day,
                                     eddy::polar_by_sine(static_cast<float>(std::abs(up[1]))));
            const auto wind = to_floats(usual.at(i) + cross(up, slope) * speed);
            for (std::size_t axis = 0; axis < 3; ++axis)
                winds[axis][winds[0].cell_of(values[i])] = wind[axis];
        }
    });
    for (Field& wind : winds) wind.fill_ghosts();
    return winds;
}

Points traced_back(const std::vector<Field>& winds, Points places) {
    for (int step = 0; step < trace_steps; ++step) {
        const Probe probe(winds[0].grid(), places);
        Points wind{.count = places.count};
        probe.read(winds[0], wind.x);
        probe.read(winds[1], wind.y);
        probe.read(winds[2], wind.z);
        places = stepped(places, wind, -1.0F / trace_steps);
    }
    return places;
}

} // namespace

Clouds::Clouds(const Job& job, const Climate& climate, float season, bool spins_east,
               std::uint64_t seed, const Grid& grid)
    : planet_(grid),
      streaks_(Dice(seed)("streaks").noise({620, 5, 0.62}, 1.3 * globe_radius / grid.width)),
      heaps_(Dice(seed)("heaps").noise({480, 4, 0.76}, globe_radius / grid.width)),
      grain_(Dice(seed)("grain").noise({70, 4, 0.75}, 0.8 * globe_radius / grid.width)) {
    const Dice dice(seed);
    const Job quiet = job.silent();
    const std::vector<Field> winds = gusts_of(quiet, climate, season, dice);
    const std::vector<Cyclone> storms = cyclones_of(dice, season, spins_east);
    const Noise systems = dice("systems").noise({2800, 3, 0.6});
    const Noise towers = dice("towers").noise({800, 2, 0.6});
    while (fields_.size() <= deck_field)
        fields_.emplace_back(Grid::cube(cloud_face_cells, grid.radius));
    for_each_point(quiet, fields_[0], [&](const Points& ground, std::span<float> values) {
        const Points places = on_the_globe(ground, grid);
        Points unwound = places;
        Batch fronts{};
        for (int i = 0; i < places.count; ++i) {
            Direction place = places.at(i);
            for (const Cyclone& storm : storms) fronts[i] += unwind(storm, place);
            unwound.put(i, place);
        }
        const Points from = traced_back(winds, unwound);
        const Batch large = noise_at(systems, from);
        const Batch convection = noise_at(towers, places);
        const WeatherBatch weather = climate.at_sea_level(ground);
        Batch relief;
        Probe(climate.grid(), ground).read(climate.relief(), relief);
        for (int i = 0; i < places.count; ++i) {
            const Cell cell = fields_[0].cell_of(values[i]);
            const float rain = weather[i].rain_in(season);
            const float warmth = weather[i].temperature_in(season);
            // Cold air makes as much cloud of less rain.
            const float wetness =
                std::min(cloudiness::most_wetness,
                         quick::log((rain + 10) / (350 + 34 * std::max(warmth, -4.0F))));
            const auto shift = to_floats(from.at(i) - places.at(i));
            for (std::size_t axis = 0; axis < 3; ++axis) fields_[axis][cell] = shift[axis];
            fields_[cloudiness_field][cell] =
                cloudiness::bias + cloudiness::by_wetness * wetness + fronts[i] +
                cloudiness::by_systems * large[i] +
                cloudiness::towers_by_celsius(warmth) *
                    (cloudiness::by_towers * convection[i] - cloudiness::between_towers);
            fields_[deck_field][cell] =
                low_deck::by_relief_km(relief[i]) * low_deck::by_celsius(warmth) *
                low_deck::by_noise(convection[i] - large[i]) * low_deck::by_rain_mm(rain);
        }
    });
    for (Field& field : fields_) field.fill_ghosts();
}

Batch Clouds::opacity_at(const Points& ground) const {
    const Points places = on_the_globe(ground, planet_);
    const Probe probe(fields_[0].grid(), ground);
    Points shift{.count = places.count};
    probe.read(fields_[0], shift.x);
    probe.read(fields_[1], shift.y);
    probe.read(fields_[2], shift.z);
    Batch opacity;
    Batch decks;
    probe.read(fields_[cloudiness_field], opacity);
    probe.read(fields_[deck_field], decks);
    const Batch streaks = noise_at(streaks_, stepped(places, shift, 1));
    const Batch heaps = noise_at(heaps_, stepped(places, shift, cloudiness::heap_drift));
    const Batch grain = noise_at(grain_, places);
    for (int i = 0; i < places.count; ++i) {
        const float cloud =
            std::max(0.0F, opacity[i] + cloudiness::by_streaks * streaks[i] +
                               cloudiness::by_heaps * heaps[i] + cloudiness::by_grain * grain[i]);
        const float deck =
            decks[i] *
            smoothstep(0.0F, 2.5F, 0.8F * grain[i] + 0.5F * heaps[i] + 0.3F * streaks[i] + 0.4F);
        // A layer of optical depth t sends back about t / (t + 3.5) of the light.
        const float depth =
            3.6F * cloud * cloud * (0.6F + 0.4F * cloud) + low_deck::optical_depth * deck;
        opacity[i] = std::isnan(decks[i]) ? decks[i] : depth / (depth + 3.5F);
    }
    return opacity;
}

} // namespace cratona
