#include "layers/mask/term.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "maps/standard_rules.hpp"

#include <map>

namespace cratona {
namespace {

constexpr std::array<Choice, 4> other_sources{
    {{"noise", "Noise"}, {"paint", "Paint"}, {"picture", "Picture"}, {"shape", "Shape"}}};

template <TermSource Source>
constexpr Condition going_by(std::string_view text) {
    return {[](const Settings& own, const World&) { return source_of(own) == Source; }, text};
}

constexpr Condition with_bounds{[](const Settings& own, const World&) { return has_bounds(own); },
                                "when by is not noise, paint or shape"};

bool has_an_end(const Settings& own, const World& /*world*/) {
    return has_bounds(own) || source_of(own) == TermSource::shape;
}

bool has_soft_edges(const Settings& own, const World& world) {
    return has_an_end(own, world) && kind_of(own) != MapKind::classes;
}

bool takes_softness(const Settings& own, const World& world) {
    return source_of(own) == TermSource::noise ||
           (has_soft_edges(own, world) && !own.number_unless_automatic("soft"));
}

Param by_param() {
    Param param{.name = "by",
                .label = "By",
                .help =
                    "A map of the land below the layer, patches of noise, strokes of paint, a "
                    "picture, a drawn shape, a rule of the standard set, or another layer's mask.",
                .kind = ParamKind::choice,
                .initial = "height",
                .layer_suffix = mask_suffix,
                .is_required = true};
    for (const MapType& map : scalar_maps()) param.choices.push_back({map.name, map.label});
    param.choices.insert(param.choices.end(), other_sources.begin(), other_sources.end());
    param.choices.push_back({standard_source, "Standard rule"});
    return param;
}

bool goes_by_a_rule(const Settings& term, const World& /*world*/) {
    return term.text("by") == standard_source;
}

Param rule_param() {
    Param param{.name = "rule",
                .label = "Rule",
                .help =
                    "How much of the ground the standard set paints with this material, over "
                    "those before it, or how thickly it puts these objects.",
                .kind = ParamKind::choice,
                .initial = "rock",
                .condition = {goes_by_a_rule, "when by is standard"}};
    for (const MapType& rule : standard_rules())
        param.choices.push_back({rule_name(rule), rule.label});
    return param;
}

Schema term_schema(std::string_view unit, Range limits) {
    return {
        by_param(),
        {.name = "of",
         .label = "Of",
         .help = "The id of a shape below the layer. The term is a half at its edge: its outline, "
                 "or half its width from its line. It is 0 everywhere while the shape is hidden.",
         .kind = ParamKind::layer,
         .initial = "",
         .condition = going_by<TermSource::shape>("when by is shape")},
        rule_param(),
        {.name = "from",
         .label = "From",
         .help = "Where the term is half way up, in the map's own unit. Typical parts the land "
                 "about in two, as at sea level or a curvature of 0. When automatic it is typical, "
                 "unless to is set. A map from 0 to 1 with neither bound is taken as it is.",
         .initial = Automatic(),
         .unit = unit,
         .limits = limits,
         .choices = {{typical_bound, "Typical"}},
         .condition = with_bounds},
        {.name = "to",
         .label = "Up to",
         .help = "Where the term is half way down again. When automatic it stays up, or takes the "
                 "one class. Bearings wrap, as from 315 to 45. For a shape, the metres beyond "
                 "its edge, or within it if they are negative.",
         .initial = Automatic(),
         .unit = unit,
         .limits = limits,
         .condition = {has_an_end, "when by is neither noise nor paint"}},
        {.name = "soft",
         .label = "Soft",
         .help = "How far the term fades on either side of from and to, in the map's own unit. "
                 "When automatic, it follows from softness.",
         .initial = Automatic(),
         .unit = unit,
         .limits = {0, limits.high},
         .condition = {has_soft_edges, "to a shape, and to a map that is not of classes"}},
        {.name = "file",
         .label = "File",
         .help = "A picture that is white where the layer applies, stretched over the world. For a "
                 "planet, a whole map or a 4:3 cross.",
         .kind = ParamKind::file,
         .initial = "",
         .condition = going_by<TermSource::picture>("when by is picture")},
        {.name = "size",
         .label = "Patch size",
         .help =
             "About the distance from one patch to the next. When automatic, a third of the world.",
         .initial = Automatic(),
         .unit = "m",
         .limits = {0.001, 1e10},
         .slider = {0.02, 2},
         .slider_unit = SliderUnit::world_span,
         .automatic_handle = 0.6,
         .logarithmic = true,
         .condition = going_by<TermSource::noise>("when by is noise")},
        {.name = "cover",
         .label = "Cover",
         .help = "About the share of the world that the patches cover.",
         .initial = 0.5,
         .limits = {0, 1},
         .slider = {0, 1},
         .condition = going_by<TermSource::noise>("when by is noise")},
        {.name = "softness",
         .label = "Softness",
         .help = "How gradually the term fades, in proportion to the map's range or, for slope, "
                 "flow, sediment and wear, to the bound. For a shape, to its width or to half its "
                 "radius.",
         .initial = 0.3,
         .limits = {0, 1},
         .slider = {0, 1},
         .condition = {takes_softness, "to noise, and when soft is automatic"},
         .role = ParamRole::advanced},
        {.name = "blur",
         .label = "Blur",
         .help =
             "Smooths the land before its height, slope, aspect, curvature, occlusion or shade is "
             "taken, widens flow, and smooths any other term afterwards. When automatic there is "
             "none, but 1/600 of the world for slope, aspect and flow while soft is automatic too.",
         .initial = Automatic(),
         .unit = "m",
         .limits = {0, 1e9},
         .slider = {0.0005, 0.1},
         .slider_unit = SliderUnit::world_span,
         .automatic_handle = 0,
         .logarithmic = true,
         .role = ParamRole::advanced},
        {.name = "invert",
         .label = "Invert",
         .help = "Takes everywhere else.",
         .kind = ParamKind::toggle,
         .initial = false,
         .role = ParamRole::advanced},
        {.name = "join",
         .label = "Join",
         .help =
             "How it joins the terms before it. The result is kept between 0 and 1. A first "
             "term is joined to 0 by add and max, and to 1 otherwise. Overlay leaves them as they "
             "are at a half, and takes them to 0 at 0 and to 1 at 1.",
         .kind = ParamKind::choice,
         .initial = "multiply",
         .choices = {{"multiply", "Multiply"},
                     {"add", "Add"},
                     {"subtract", "Subtract"},
                     {"min", "Min"},
                     {"max", "Max"},
                     {"overlay", "Overlay"}},
         .role = ParamRole::advanced},
        {.name = "enabled",
         .label = "Enabled",
         .help = "A term that is switched off keeps its values, and is left out.",
         .kind = ParamKind::toggle,
         .initial = true,
         .role = ParamRole::advanced},
        {.name = "crossed",
         .label = "Crossed",
         .help = "Lets from lie above to, which leaves only where their fades overlap.",
         .kind = ParamKind::toggle,
         .initial = false,
         .condition = {[](const Settings& own, const World&) { return is_reversed(own); },
                       "when from lies above to"},
         .role = ParamRole::advanced},
        {.name = "paint",
         .label = "Paint",
         .help = "Strokes on a mask that starts at 0, or at a half if join is overlay. Painting "
                 "flattens it to 1, and erasing to 0.",
         .kind = ParamKind::records,
         .initial = Strokes(),
         .condition = going_by<TermSource::paint>("when by is paint"),
         .record = &stroke_record()},
    };
}

constexpr Range any_number{-1e18, 1e18};
constexpr Range distance_limits{-1e9, 1e9}; ///< In metres.

Range limits_of(MapKind kind) {
    if (kind == MapKind::incline) return {0, 90};
    if (kind == MapKind::bearing) return {-360, 360};
    if (kind == MapKind::share) return {0, 1};
    return {kind == MapKind::linear ? any_number.low : 0, any_number.high};
}

const Schema& schema_for(const Settings& term) {
    static const auto schemas = [] {
        std::map<const MapType*, Schema> all{{nullptr, term_schema("", limits_of(MapKind::share))}};
        for (const MapType& map : scalar_maps())
            all[&map] = term_schema(map.unit, limits_of(map.kind));
        return all;
    }();
    static const Schema for_shapes = term_schema("m", distance_limits);
    if (source_of(term) == TermSource::shape) return for_shapes;
    return schemas.at(goes_by_a_rule(term, any_world()) ? nullptr : map_of(term));
}

/// Choosing what a term goes by switches it on. Bounds mean nothing on another map, so they start
/// afresh.
void put_in_term(Settings& term, std::string_view name, Value value) {
    const bool changes_source = name == "by" && term["by"] != value;
    term.set(name, std::move(value));
    if (name == "by") term.set("enabled", true);
    if (changes_source) {
        term = term.under(schema_for(term));
        for (const char* bound : {"from", "to", "soft"}) term.set(bound, Automatic());
    }
    if (!is_reversed(term)) term.set("crossed", false);
}

void check_term(const Settings& term) {
    if (!is_reversed(term) || term.toggle("crossed")) return;
    fail_usage(
        "The range of the term by {} is reversed: from ({}) lies above to ({}). To take what lies "
        "outside a range, invert the term.",
        term.text("by"), term.number("from"), term.number("to"));
}

} // namespace

const RecordType& term_record() {
    static const RecordType type{
        .singular = "term",
        .plural = "terms",
        .example = R"([{by = "slope", from = 30, soft = 5}, {by = "noise", join = "min"}])",
        .schema = term_schema("", any_number),
        .most = most_terms,
        .start = [](Settings& term, Shape) { term = term.under(schema_for(term)); },
        .put = put_in_term,
        .check = check_term};
    return type;
}

TermSource source_of(const Settings& term) {
    const std::string& by = term.text("by");
    if (by.ends_with(mask_suffix)) return TermSource::mask;
    const auto* const other = std::ranges::find(other_sources, by, &Choice::name);
    return other == other_sources.end()
               ? TermSource::map
               : static_cast<TermSource>(1 + (other - other_sources.begin()));
}

const MapType* map_of(const Settings& term) {
    if (term.text("by") == standard_source) return &standard_rules()[term.choice<int>("rule")];
    return source_of(term) == TermSource::map ? &scalar_map(term.text("by")) : nullptr;
}

std::string linked_layer_of(const Settings& term) {
    return source_of(term) == TermSource::shape ? term.text("of")
                                                : masked_layer_in(term.text("by"));
}

MapKind kind_of(const Settings& term) {
    const MapType* map = map_of(term);
    return map != nullptr ? map->kind : MapKind::share;
}

bool has_bounds(const Settings& term) {
    const TermSource source = source_of(term);
    return source != TermSource::noise && source != TermSource::paint &&
           source != TermSource::shape;
}

bool is_reversed(const Settings& term) {
    const auto from = term.number_unless_automatic("from");
    const auto to = term.number_unless_automatic("to");
    return from && to && *from > *to && kind_of(term) != MapKind::bearing;
}

bool follows_the_cells(const Settings& term) {
    const MapType* map = map_of(term);
    return map != nullptr && (map->kind == MapKind::incline || map->kind == MapKind::bearing ||
                              map->blurring == Blurring::flux);
}

double steady_blur(const World& world) {
    // Slopes steepen as cells shrink, unless they are measured over a fixed share of the world.
    constexpr double slope_baseline = 1.0 / 600;
    return slope_baseline * world.span();
}

double blur_of(const Settings& term, const World& world) {
    const bool suits_itself = follows_the_cells(term) && !term.number_unless_automatic("soft");
    return term.number_unless_automatic("blur").value_or(suits_itself ? steady_blur(world) : 0);
}

} // namespace cratona
