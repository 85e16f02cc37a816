#include "document/records.hpp"

#include "base/error.hpp"
#include "document/world.hpp"

namespace cratona {
namespace {

template <class Enum>
std::string name_of(const Settings& record, std::string_view param, Enum value) {
    return std::string(record.param(param).choices[static_cast<std::size_t>(value)].name);
}

void check_on_a_planet(const PathPoint& point) {
    if (std::abs(point.x) > 360) fail_usage("A longitude must be a number from -360 to 360.");
    if (std::abs(point.y) > 90) fail_usage("A latitude must be a number from -90 to 90.");
}

/// The amount of a brush that adds height is in metres.
void put_in_stroke(Settings& record, std::string_view name, Value value) {
    static const Schema in_metres = [] {
        Schema schema = stroke_record().schema;
        std::ranges::find(schema, "amount", &Param::name)->unit = "m";
        return schema;
    }();
    record.set(name, std::move(value));
    if (name != "brush") return;
    const auto brush = record.choice<Brush>("brush");
    record = record.under(adds_metres(brush) ? in_metres : stroke_record().schema);
}

void start_stroke(Settings& record, Shape shape) {
    record.set("on", name_of(record, "on", shape));
    put_in_stroke(record, "brush", record["brush"]);
}

void check_stroke(const Settings& record) {
    if (record.number("size") == 0 || record.list<Path>("path").empty())
        fail_usage("A stroke needs a size and a path.");
    if (record.choice<Shape>("on") == Shape::planet)
        std::ranges::for_each(record.list<Path>("path"), check_on_a_planet);
}

Value pack_strokes(const std::vector<Settings>& records) {
    Strokes strokes;
    for (const Settings& record : records) {
        const auto* drawn_at = std::get_if<PathPoint>(&record["drawn_at"]);
        strokes =
            strokes.with({record.choice<Brush>("brush"), record.choice<Shape>("on"),
                          record.number("size"), record.number("amount"), record.number("softness"),
                          record.number("level"), record.list<Path>("path"),
                          drawn_at != nullptr ? std::optional(*drawn_at) : std::nullopt});
    }
    return strokes;
}

Settings record_of(const Stroke& stroke) {
    Settings record = stroke_record().blank(stroke.shape);
    put_in_stroke(record, "brush", name_of(record, "brush", stroke.brush));
    record.set("size", stroke.size);
    record.set("amount", stroke.amount);
    record.set("softness", stroke.softness);
    record.set("level", stroke.level);
    record.set("path", stroke.path);
    if (stroke.drawn_at) record.set("drawn_at", *stroke.drawn_at);
    return record;
}

void check_plate_edit(const Settings& record) {
    check_on_a_planet(record.list<PathPoint>("at"));
    if (record["heading"].index() != record["speed"].index())
        fail_usage("A plate's heading and speed go together.");
}

Value pack_plate_edits(const std::vector<Settings>& records) {
    PlateEdits edits;
    for (const Settings& record : records) {
        const auto& at = record.list<PathPoint>("at");
        edits.push_back({at.x, at.y, std::nullopt, record.choice<CrustChange>("crust")});
        if (const auto speed = record.number_unless_automatic("speed"))
            edits.back().motion = {record.number("heading"), *speed};
    }
    return edits;
}

Settings record_of(const PlateEdit& edit) {
    Settings record(plate_edit_record().schema);
    record.set("at", PathPoint{edit.longitude, edit.latitude});
    record.set("crust", name_of(record, "crust", edit.crust));
    if (edit.motion) {
        record.set("heading", edit.motion->heading);
        record.set("speed", edit.motion->speed);
    }
    return record;
}

} // namespace

Settings RecordType::blank(Shape shape) const {
    Settings record(schema);
    if (start != nullptr) start(record, shape);
    return record;
}

void RecordType::set(Settings& record, std::string_view name, Value value) const {
    if (put != nullptr) return put(record, name, std::move(value));
    record.set(name, std::move(value));
}

void RecordType::check_count(std::size_t count) const {
    if (count > most) fail_usage("A list can have at most {} {}.", most, translated(plural));
}

Value RecordType::packed(std::vector<Settings> records) const {
    return pack != nullptr ? pack(records) : Records(std::move(records));
}

const RecordType& stroke_record() {
    static const RecordType type{
        .singular = "stroke",
        .plural = "strokes",
        .example = "[{size = 200, amount = 30, path = [[0, 0], [300, 0]]}]",
        .schema = {{.name = "brush",
                    .label = "Brush",
                    .help = "What the stroke does to the ground, or to its weather.",
                    .kind = ParamKind::choice,
                    .initial = "raise",
                    .choices = {{"raise", "Raise"},
                                {"smooth", "Smooth"},
                                {"flatten", "Flatten"},
                                {"roughen", "Roughen"},
                                {"ridge", "Ridge"},
                                {"warm", "Warm"},
                                {"wet", "Wet"}}},
                   {.name = "on",
                    .label = "On",
                    .help =
                        "The shape of world in whose units the path is; if left out, that of this "
                        "world. A stroke for the other shape does not show, and gets a message.",
                    .kind = ParamKind::choice,
                    .initial = "flat",
                    .choices = {{"flat", "Flat"}, {"planet", "Planet"}},
                    .role = ParamRole::listing},
                   {.name = "size",
                    .label = "Size",
                    .help = "The brush's diameter on the ground. It is drawn at most a quarter of "
                            "the way round a planet, or 0.65 of a tile.",
                    .initial = 0.0,
                    .unit = "m",
                    .limits = stroke_size_limits,
                    .slider = {0.002, 0.8},
                    .slider_unit = SliderUnit::world_span,
                    .logarithmic = true,
                    .is_required = true},
                   {.name = "amount",
                    .label = "Amount",
                    .help = "What one pass does: metres, negative for down; for smooth and "
                            "flatten, a share from 0 to 1; for warm, °C; for wet, how often the "
                            "rain is doubled.",
                    .initial = 0.0,
                    .limits = height_limits},
                   share_param("softness", "Softness", 1.0,
                               "The share of the radius over which the brush fades."),
                   {.name = "level",
                    .label = "Level",
                    .help = "The height that the ground tends to.",
                    .initial = 0.0,
                    .unit = "m",
                    .limits = height_limits,
                    .condition = {[](const Settings& own, const World&) {
                                      return own.text("brush") == "flatten";
                                  },
                                  "when brush is flatten"}},
                   {.name = "drawn_at",
                    .label = "Drawn at",
                    .help = "Where the path began before the stroke was moved, so that its spurs "
                            "and bumps go along.",
                    .kind = ParamKind::point,
                    .initial = Automatic(),
                    .role = ParamRole::listing},
                   {.name = "path",
                    .label = "Path",
                    .help = "Metres east and south of the centre, or longitude and latitude in "
                            "degrees. A third number is the pressure, from 0 to 1.",
                    .kind = ParamKind::path,
                    .initial = Path(),
                    .is_required = true}},
        .start = start_stroke,
        .put = put_in_stroke,
        .check = check_stroke,
        .pack = pack_strokes};
    return type;
}

const RecordType& plate_edit_record() {
    static const RecordType type{
        .singular = "plate edit",
        .plural = "plate edits",
        .example = R"([{at = [80, 20], heading = 0, speed = 50, crust = "land"}])",
        .schema =
            {{.name = "at",
              .label = "At",
              .help = "The longitude and latitude of a place on the plate.",
              .kind = ParamKind::point,
              .initial = PathPoint(),
              .is_required = true},
             {.name = "heading",
              .label = "Heading",
              .help = "The compass bearing that the plate moves towards there: 90 is east. When "
                      "automatic, as it formed.",
              .initial = Automatic(),
              .unit = "°",
              .limits = {-360, 360},
              .slider = {0, 360}},
             {.name = "speed",
              .label = "Speed",
              .help =
                  "It goes together with the heading. India runs into Asia at about 45 mm a year.",
              .initial = Automatic(),
              .unit = "mm a year",
              .limits = {0, fastest_plate},
              .slider = {0, fastest_plate}},
             {.name = "crust",
              .label = "Crust",
              .help = "Turns the whole plate into a continent or an ocean.",
              .kind = ParamKind::choice,
              .initial = "same",
              .choices = {{"same", "As it formed"}, {"land", "All land"}, {"sea", "All sea"}}}},
        .most = most_control_points,
        .check = check_plate_edit,
        .pack = pack_plate_edits};
    return type;
}

std::vector<Settings> unpacked(const Value& list) {
    std::vector<Settings> records;
    if (const auto* strokes = std::get_if<Strokes>(&list)) {
        for (const Stroke* stroke : strokes->in_order()) records.push_back(record_of(*stroke));
    } else if (const auto* edits = std::get_if<PlateEdits>(&list)) {
        for (const PlateEdit& edit : *edits) records.push_back(record_of(edit));
    } else {
        records = std::get<Records>(list).items();
    }
    return records;
}

Settings record_at(const Value& list, std::size_t index) {
    if (const auto* strokes = std::get_if<Strokes>(&list))
        return record_of(*strokes->in_order(index).front());
    if (const auto* edits = std::get_if<PlateEdits>(&list)) return record_of((*edits)[index]);
    return std::get<Records>(list).items()[index];
}

std::size_t count_of(const Value& list) {
    if (const auto* strokes = std::get_if<Strokes>(&list)) return strokes->size();
    if (const auto* edits = std::get_if<PlateEdits>(&list)) return edits->size();
    return std::get<Records>(list).items().size();
}

void change_strokes(Settings& settings, const std::function<Strokes(const Strokes&)>& change) {
    for (const Param& param : settings.schema()) {
        if (const auto* strokes = std::get_if<Strokes>(&settings[param.name])) {
            settings.set(param.name, change(*strokes));
        } else if (const auto* records = std::get_if<Records>(&settings[param.name])) {
            std::vector<Settings> items = records->items();
            for (Settings& item : items) change_strokes(item, change);
            settings.set(param.name, Records(std::move(items)));
        }
    }
}

} // namespace cratona
