#include "layers/mask/shorthands.hpp"

#include "layers/mask/term.hpp"

namespace cratona {
namespace {

constexpr double steepest_slope = 90;

/// The parameter of a term that a shorthand stands for, and what such a term goes by.
struct Meaning {
    std::string_view shorthand;
    std::string_view param;
    std::string_view by; ///< Empty for any.
};

constexpr std::array<Meaning, 9> meanings{{{"mask_low", "from", "height"},
                                           {"mask_high", "to", "height"},
                                           {"mask_slope_low", "from", "slope"},
                                           {"mask_slope_high", "to", "slope"},
                                           {"mask_size", "size", "noise"},
                                           {"mask_cover", "cover", "noise"},
                                           {"mask_softness", "softness", ""},
                                           {"mask_paint", "paint", "paint"},
                                           {"mask_invert", "invert", ""}}};

const Meaning& meaning_of(const Param& shorthand) {
    return *std::ranges::find(meanings, shorthand.name, &Meaning::shorthand);
}

/// Null if there is none, or it is switched off.
const Settings* first_term(const Settings& settings) {
    const std::vector<Settings>& terms = settings.records("masks");
    return !terms.empty() && terms.front().toggle("enabled") ? &terms.front() : nullptr;
}

/// `mask_low` and `mask_high` also serve the maps that have no shorthands of their own.
bool is_meant(const Settings& term, const Meaning& meaning) {
    const std::string& by = term.text("by");
    return meaning.by.empty() || by == meaning.by ||
           (meaning.by == "height" && has_bounds(term) && by != "slope");
}

bool is_bound(const Meaning& meaning) {
    return meaning.param == "from" || meaning.param == "to";
}

Settings idle_term(std::string_view by) {
    Settings term = term_record().blank(Shape::flat);
    term_record().set(term, "by", std::string(by));
    term.set("enabled", false);
    if (by == "height" || by == "slope") term.set("from", std::string(typical_bound));
    return term;
}

template <class Terms>
auto waiting_for(Terms& terms, std::string_view by) {
    return std::ranges::find_if(terms, [&](const Settings& term) {
        return !term.toggle("enabled") && term.text("by") == by;
    });
}

/// The first term, unless it is a bound for another map. That waits in a term that is switched off
/// until `mask` asks for it. The end if there is no such term yet.
template <class Terms>
auto holder_of(Terms& terms, const Meaning& meaning) {
    if (terms.empty() || !is_bound(meaning) || is_meant(terms.front(), meaning))
        return terms.begin();
    return waiting_for(terms, meaning.by);
}

bool has_own_bounds(const Settings& term) {
    return term.number_unless_automatic("from") || term.number_unless_automatic("to");
}

void choose_first_term(std::vector<Settings>& terms, const std::string& by) {
    if (terms.empty() && by != "none") terms.push_back(idle_term(by));
    if (terms.empty()) return;
    terms.front().set("enabled", by != "none");
    if (by == "none" || terms.front().text("by") == by) return;

    const auto waiting = waiting_for(terms, by);
    const Settings bounds = waiting != terms.end() ? *waiting : idle_term(by);
    if (waiting != terms.end()) terms.erase(waiting);
    if (has_own_bounds(terms.front())) {
        Settings displaced = idle_term(terms.front().text("by"));
        for (const char* name : {"from", "to", "soft", "crossed"})
            displaced.set(name, terms.front()[name]);
        terms.push_back(displaced);
    }
    for (const char* name : {"by", "from", "to", "soft", "crossed"})
        term_record().set(terms.front(), name, bounds[name]);
}

/// A project that was saved with its range reversed keeps it.
void put_shorthand(Settings& settings, const Param& shorthand, Value value, bool may_cross) {
    std::vector<Settings> terms = settings.records("masks");
    if (shorthand.name == "mask") {
        choose_first_term(terms, std::get<std::string>(value));
    } else {
        const Meaning& meaning = meaning_of(shorthand);
        auto holder = holder_of(terms, meaning);
        if (holder == terms.end())
            holder = terms.insert(holder, idle_term(meaning.by.empty() ? "height" : meaning.by));
        if (meaning.param == "from" && value == Value(Automatic()))
            value = std::string(typical_bound);
        if (shorthand.name == "mask_slope_high" && value == Value(steepest_slope))
            value = Automatic();
        term_record().set(*holder, meaning.param, std::move(value));
        if (may_cross || !holder->toggle("enabled")) holder->set("crossed", is_reversed(*holder));
    }
    term_record().check_count(terms.size());
    settings.set("masks", Records(std::move(terms)));
}

Value get_shorthand(const Settings& settings, const Param& shorthand) {
    if (shorthand.name == "mask")
        return first_term(settings) != nullptr ? (*first_term(settings))["by"] : shorthand.initial;
    const std::vector<Settings>& terms = settings.records("masks");
    const Meaning& meaning = meaning_of(shorthand);
    const auto holder = holder_of(terms, meaning);
    if (holder == terms.end() ||
        (is_bound(meaning) && !holder->number_unless_automatic(meaning.param)))
        return shorthand.initial;
    return (*holder)[meaning.param];
}

template <std::size_t Index>
bool has_a_meaning(const Settings& own, const World& world) {
    const Settings* term = first_term(own);
    return term != nullptr && is_meant(*term, meanings[Index]) &&
           term->applies(term->param(meanings[Index].param), world);
}

template <std::size_t Index>
Param shorthand_param(std::string_view help, std::string_view condition) {
    const Meaning& meaning = meanings[Index];
    Param param = idle_term(meaning.by.empty() ? "height" : meaning.by).param(meaning.param);
    param.name = meaning.shorthand;
    param.help = help;
    param.choices.clear();
    param.condition = {has_a_meaning<Index>, condition};
    if (param.name == "mask_slope_high") param.initial = steepest_slope;
    return param;
}

Param source_param() {
    Param param = term_record().schema.front();
    param.name = "mask";
    param.help = "What the first term goes by. None switches it off.";
    param.initial = "none";
    param.choices.insert(param.choices.begin(), {"none", "None"});
    return param;
}

} // namespace

const Shorthands& mask_shorthands() {
    static const Shorthands all{
        .list = "masks",
        .params = {source_param(),
                   shorthand_param<0>("Its from. When automatic, typical.",
                                      "when mask is height, or another map but slope"),
                   shorthand_param<1>("Its to.", "when mask is height, or another map but slope"),
                   shorthand_param<2>("Its from. When automatic, typical.", "when mask is slope"),
                   shorthand_param<3>("Its to.", "when mask is slope"),
                   shorthand_param<4>("Its size.", "when mask is noise"),
                   shorthand_param<5>("Its cover.", "when mask is noise"),
                   shorthand_param<6>("Its softness.",
                                      "when mask is noise, or a map with no value for soft"),
                   shorthand_param<7>("Its paint.", "when mask is paint"),
                   shorthand_param<8>("Its invert.", "when there is a mask")},
        .get = get_shorthand,
        .put = [](Settings& settings, const Param& param,
                  Value value) { put_shorthand(settings, param, std::move(value), false); },
        .read =
            [](Settings& settings, const Param& param, Value value) {
                if (value != param.initial) put_shorthand(settings, param, std::move(value), true);
            }};
    return all;
}

} // namespace cratona
