#include "api/shape_import.hpp"

#include "api/shape_places.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/gdal_scope.hpp"
#include "grid/ground.hpp"

#include <set>
#include <utility>

namespace cratona {
namespace {

/// As shares of the world's span: how far thinning may move a line, and how far apart the two sides
/// of a cut may lie after an export has rounded them.
constexpr double thinning_tolerance = 1.0 / 2000;
constexpr double joining_slack = 1e-4;
/// The land is rendered this small to learn where it lies on a map.
constexpr int locating_side = 33;

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> other_kind_words{
    {{"peak", "mountain"},
     {"ridge", "mountain"},
     {"stream", "river"},
     {"pond", "lake"},
     {"island", "coast"},
     {"coastline", "coast"},
     {"street", "road"},
     {"trail", "road"}}};

/// The parameters that add bends and bays to a line.
constexpr std::array embellishments{"meander", "ragged"};

const LayerType* type_of_word(std::string_view word) {
    if (word.ends_with('s')) word.remove_suffix(1);
    for (const auto& [other, kind] : other_kind_words) {
        if (word == other) word = kind;
    }
    for (const LayerType* type : shape_types()) {
        if (type->name == word) return type;
    }
    return nullptr;
}

/// The last word that is a kind counts, so that "Lake Road" and "lakeRoad2" are roads.
const LayerType* type_in_label(std::string_view label) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    const LayerType* found = nullptr;
    std::string word;
    for (const char c : std::string(label) + ' ') {
        const bool is_letter = is_small(c) || is_capital(c);
        if (!word.empty() && (!is_letter || (is_capital(c) && is_small(word.back())))) {
            if (const LayerType* type = type_of_word(lower_case(word))) found = type;
            word.clear();
        }
        if (is_letter) word += c;
    }
    return found;
}

/// Null if it does not say.
const LayerType* type_said_by(const FileShape& shape) {
    for (const std::string& label : shape.labels) {
        if (const LayerType* type = type_in_label(label)) return type;
    }
    return nullptr;
}

/// A road makes these anew.
bool is_left_by_a_road(const FileShape& shape) {
    constexpr std::array kinds{FeatureKind::bridge, FeatureKind::culvert, FeatureKind::too_steep};
    return !shape.labels.empty() && std::ranges::any_of(kinds, [&](FeatureKind kind) {
        return same_name(shape.labels.front(), name_of(kind));
    });
}

/// A layer that is about to be added.
struct ShapeDraft {
    const FileShape* source;
    const LayerType* type;
    std::vector<Direction> places;
    std::optional<double> width; ///< Of a mountain that was drawn as its foot.
};

/// Gives a line the form that its type takes.
ShapeDraft shape_from(const Job& job, const World& world, const FileShape& shape,
                      const LayerType& type, const PlacedLine& line) {
    const ShapeTraits& traits = type.drawn.value();
    const bool is_a_crest = traits.kind == FeatureKind::mountain && shape.is_final &&
                            !std::isnan(line.points.front().height);
    const auto thin = is_a_crest ? thinned_about_summit : thinned_out;
    ShapeDraft draft{&shape, &type,
                     thin(job, line, thinning_tolerance * world.span(), most_shape_points)};
    std::vector<Direction>& places = draft.places;
    if (line.is_closed && traits.kind == FeatureKind::mountain && !shape.is_final) {
        const Grid grid = world.grid();
        const double share = 1 / static_cast<double>(line.points.size());
        Direction middle{};
        for (const LinePoint& point : line.points) middle = middle + point.place * share;
        places = {on_the_ground(grid, middle)};
        double width = 0;
        for (const LinePoint& point : line.points)
            width += 2 * share * ground_distance(grid, places[0], point.place);
        draft.width = rounded(width, 3);
    } else if (line.is_closed && !traits.is_closed) {
        places.push_back(places.front());
    }
    if (places.size() < traits.fewest_points)
        fail("{} has too few points for a {}, which needs {}", shape.title, type.name,
             traits.fewest_points);
    if (places.size() > most_shape_points)
        fail("{} has more than {} points, even when it is simplified", shape.title,
             most_shape_points);
    return draft;
}

std::optional<SurveyPlace> survey_place_of(const Job& job, Evaluator& evaluator,
                                           const Document& document) {
    Document land = showable(document);
    const bool may_have_one = document.world().is_region || land.shown("import") != nullptr;
    if (document.world().is_planet() || !may_have_one) return std::nullopt;
    return evaluator.render(job.silent(), land, land.world().grid_within(locating_side)).place;
}

/// In the order in which shapes are stacked.
std::vector<ShapeDraft> drafts_of(const Job& job, Evaluator& evaluator, const Document& document,
                                  const ShapeFile& file, const LayerType* usual) {
    const World world = document.world();
    const auto survey = file.view ? std::nullopt : survey_place_of(job, evaluator, document);
    const GdalScope gdal;
    const ShapePlaces places(file, world, survey);
    const std::size_t room = most_layers - std::min(most_layers, document.layers.size());
    const auto check_room = [&](std::size_t count) {
        if (count > room)
            fail(
                "a project can have at most {} layers, and this one has room for only {} more "
                "shapes",
                most_layers, room);
    };
    std::vector<ShapeDraft> drafts;
    std::vector<Direction> all;
    for (const FileShape& shape : file.shapes) {
        const LayerType* said = type_said_by(shape);
        const LayerType* type = said != nullptr ? said : usual;
        if (type == nullptr || is_left_by_a_road(shape)) continue;
        check_room(shape.lines.size());
        for (const PlacedLine& line :
             rejoined(job, world.grid(), places.lines_of(shape), joining_slack * world.span())) {
            check_room(drafts.size() + 1);
            drafts.push_back(shape_from(job, world, shape, *type, line));
            for (const LinePoint& point : line.points) all.push_back(point.place);
        }
    }
    if (drafts.empty())
        fail("none of its shapes says what kind it is. Name one, as with --shapes-as river");
    places.check_fit(all);
    std::ranges::stable_sort(
        drafts, {}, [](const ShapeDraft& draft) { return draft.type->drawn.value().kind; });
    return drafts;
}

/// The parameter that a property sets, as `width_m` sets `width`. Null if there is none.
const Param* param_for(const LayerType& type, const std::string& property) {
    const auto found = std::ranges::find_if(type.schema, [&](const Param& param) {
        const bool is_plain = param.kind <= ParamKind::choice && param.role <= ParamRole::advanced;
        return is_plain &&
               (same_name(param.name, property) ||
                (param.unit == "m" && same_name(fmt::format("{}_m", param.name), property)));
    });
    return found == type.schema.end() ? nullptr : &*found;
}

void take_properties(const ShapeDraft& draft, Settings& settings) {
    const FileShape& shape = *draft.source;
    std::vector<std::pair<std::string, std::string>> properties = shape.properties;
    if (draft.width) properties.emplace_back("width", format_value(*draft.width));
    if (shape.is_final) {
        for (const char* name : embellishments) properties.emplace_back(name, "0");
        if (const double level = shape.lines.front().points.front()[2]; !std::isnan(level))
            properties.emplace_back("level", format_value(level));
    }
    // The first that names a parameter counts.
    std::set<const Param*> taken;
    for (const auto& [name, text] : properties) {
        const Param* param = param_for(*draft.type, name);
        if (param != nullptr && taken.insert(param).second)
            settings.set(param->name,
                         parse_value(*param, text, say("the {} of {}", name, shape.title)));
    }
}

/// An id that a project cannot hold, or that is taken, becomes the layer's name. Returns its id.
std::string take_names(const FileShape& shape, Document& document, const std::string& given_id) {
    const std::string id = lower_case(trimmed(shape.id));
    const Layer* holder = document.find(id);
    Layer& layer = document.layer(given_id);
    const bool is_free = !id.empty() && id.find_first_of(".=") == std::string::npos &&
                         !same_name(id, world_id) && (holder == nullptr || holder == &layer);
    if (is_free) layer.id = id;
    const bool id_says_it = is_free && id == shape.id;
    layer.settings.set(
        "name", std::string(trimmed(shape.name.empty() && !id_says_it ? shape.id : shape.name)));
    return layer.id;
}

/// Each is hidden once it is added, so that the next is suited to the same land, which is rendered
/// only once. The first coast shows, since it may make that land, and a freeze must see them all.
LayerIds add_drafts(const Job& job, Evaluator& evaluator, Document& document,
                    const std::vector<ShapeDraft>& drafts) {
    LayerIds ids;
    LayerIds hidden;
    const auto show_all = [&] {
        for (const std::string& id : std::exchange(hidden, {}))
            document.layer(id).settings.set("visible", true);
    };
    for (const ShapeDraft& draft : drafts) {
        job.throw_if_cancelled();
        const FeatureKind kind = draft.type->drawn.value().kind;
        if (kind == FeatureKind::freeze) show_all();
        const std::string given_id =
            add_shape(job.silent(), evaluator, document, *draft.type, draft.places);
        take_properties(draft, document.layer(given_id).settings);
        const std::string id = take_names(*draft.source, document, given_id);
        if (kind != FeatureKind::freeze && (kind != FeatureKind::coast || !ids.empty())) {
            document.layer(id).settings.set("visible", false);
            hidden.push_back(id);
        }
        ids.push_back(id);
        job.report(static_cast<double>(ids.size()) / static_cast<double>(drafts.size()));
    }
    show_all();
    return ids;
}

std::vector<std::string> notes_on(const ShapeFile& file, const LayerType* usual) {
    std::vector<std::string> notes;
    const std::string name = file.path.filename().string();
    if (const std::size_t count = count_without_kind(file); count > 0 && usual == nullptr)
        notes.push_back(
            say("Shapes of \"{}\" that do not say their kind were left out: {}.", name, count));
    std::size_t holes = 0;
    for (const FileShape& shape : file.shapes) {
        if (!shape.is_final && (usual != nullptr || type_said_by(shape) != nullptr))
            holes += shape.holes;
    }
    if (holes > 0)
        notes.push_back(
            say("An outline has no holes, so those in \"{}\" were left out: {}.", name, holes));
    return notes;
}

} // namespace

std::size_t count_without_kind(const ShapeFile& file) {
    return std::ranges::count_if(file.shapes, [](const FileShape& shape) {
        return type_said_by(shape) == nullptr && !is_left_by_a_road(shape);
    });
}

const LayerType& shape_type_named(std::string_view name) {
    std::vector<std::string_view> names;
    for (const LayerType* type : shape_types()) {
        if (same_name(type->name, name)) return *type;
        names.push_back(type->name);
    }
    fail_unknown("kind of shape", name, names);
}

ImportedShapes import_shapes(const Job& job, Evaluator& evaluator, Document& document,
                             const ShapeFile& file, const LayerType* usual) {
    Document grown = document;
    ImportedShapes imported{.notes = notes_on(file, usual)};
    try {
        const std::vector<ShapeDraft> drafts = drafts_of(job, evaluator, document, file, usual);
        // A wrong value is refused before any land is rendered.
        for (const ShapeDraft& draft : drafts) {
            Settings trial(draft.type->schema);
            take_properties(draft, trial);
        }
        imported.ids = add_drafts(job, evaluator, grown, drafts);
    } catch (const Error& error) {
        job.throw_if_cancelled();
        const std::string_view cause = error.what();
        fail("Cannot import \"{}\": {}{}", file.path.string(), cause,
             cause.ends_with('.') ? "" : ".");
    }
    document = std::move(grown);
    return imported;
}

} // namespace cratona
