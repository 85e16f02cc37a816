#include "api/session.hpp"

#include "api/shapes.hpp"
#include "api/source_fit.hpp"
#include "api/world_edits.hpp"
#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "layers/region_tree.hpp"

namespace cratona {
namespace {

/// The cache takes this share of the machine's memory, but no more than these bytes.
constexpr double cache_share = 1.0 / 8;
constexpr double largest_cache = 1e9;

} // namespace

Session::Session()
    : evaluator_(static_cast<std::size_t>(std::min(memory_limit() * cache_share, largest_cache))),
      history_({preset_->document(), false, std::string(preset_->name)}),
      saved_(document()) {}

bool Session::modified() const {
    // Which region is open is saved too, but is no work.
    return !saved_ || (*saved_ != document() && topmost(*saved_) != topmost(document()));
}

bool Session::has_unsaved_work() const {
    if (!saved_ || std::filesystem::path(source()).is_absolute()) return modified();
    Document plain = document();
    for (const char* name : {"seed", "size", "invert", "display"})
        plain.world_settings.set(name, saved_->world_settings[name]);
    return modified() && plain != saved_;
}

bool Session::has_project_file() const {
    return extension_of(source()) == project_extension;
}

void Session::edit(const std::string& label, const std::function<void(Document&)>& change) {
    commit(label, false, change);
}

void Session::set_value(const std::string& address, const Value& value, Range heights) {
    const bool only_shows = address == "world.invert" || address == "world.display";
    commit(translated(document().param(address).label), only_shows,
           [&](Document& edited) { set_as_seen(edited, address, value, heights); });
}

void Session::note_features(const Features& features) {
    shown_ = document();
    shown_features_ = features;
}

void Session::commit(const std::string& label, bool keeps_cleared,
                     const std::function<void(Document&)>& change) {
    State state = history_.present();
    change(state.document);
    if (document() == shown_ && state.document.world().footprint != document().world().footprint) {
        // A road would otherwise find another route in the new frame.
        state.document = document();
        remember_routes(state.document, shown_features_);
        change(state.document);
    }
    if (differ_in_a_shape(state.document, shown_)) remember_routes(state.document, shown_features_);
    state.document.check();
    check_regions(state.document, document());
    state.cleared = state.cleared && keeps_cleared;
    history_.commit(std::move(state), label);
}

void Session::load(const Preset& preset) {
    preset_ = &preset;
    saved_ = preset.document();
    history_.commit({preset.document(), false, std::string(preset.name)}, say("Preset"));
}

void Session::cut_region(const RegionSquare& square) {
    history_.commit({cratona::cut_region(document(), square), false, source()}, say("Cut Region"));
}

void Session::open_region(const std::string& name) {
    history_.commit({opened_at(document(), name), false, source()}, say("Open Region"));
}

void Session::open_parent() {
    history_.commit({closed(document()), false, source()}, say("Back to Parent"));
}

void Session::remove_region() {
    history_.commit({parent_of(document()), false, source()}, say("Remove Region"));
}

void Session::reload(Document document) {
    saved_ = document;
    history_.commit({std::move(document), false, source()}, say("Reload"));
}

void Session::generate(const std::function<std::string()>& roll) {
    State state = history_.present();
    if (generate_starts_over()) {
        state = {preset_->document(), false, std::string(preset_->name)};
        saved_ = state.document;
    }
    const std::string before = state.document.world_settings.text("seed");
    while (state.document.world_settings.text("seed") == before)
        state.document.set("world.seed", roll());
    state.cleared = false;
    history_.commit(std::move(state), say("Generate"));
}

void Session::clear() {
    history_.commit({document(), true, source()}, say("Clear"));
}

void Session::replace(Document document, const std::string& source, bool is_unsaved) {
    saved_ = is_unsaved ? std::nullopt : std::optional(document);
    history_ = History<State>({std::move(document), false, source});
}

void Session::note_saved(const std::string& file) {
    history_.amend_all([&, before = source()](State& state) {
        if (state.source == before) state.source = file;
    });
    saved_ = document();
}

std::optional<std::string> Session::follow_sources() {
    Document present = document();
    const FollowedSource followed = follow_source(Job(), evaluator_.cache(), present);
    const auto follow = [&](Document& other) {
        if (are_made_for_one_file(other, present)) follow_source(Job(), evaluator_.cache(), other);
    };
    if (followed.file) {
        history_.amend_all([&](State& state) { follow(state.document); });
        if (saved_) follow(*saved_);
    }
    return followed.note;
}

void Session::keep_target(const ExportTarget& target) {
    SavedExports exports = document().exports;
    cratona::keep_target(exports, target);
    put_exports(open_name(document()), exports);
}

void Session::forget_target(const std::string& name) {
    SavedExports exports = document().exports;
    cratona::forget_target(exports, name);
    put_exports(open_name(document()), exports);
}

void Session::keep_range(const ExportTarget& written) {
    // Another region may have been opened while it was written.
    std::vector<std::string> names{open_name(document()), ""};
    for (const ListedRegion& region : regions_in(document())) names.push_back(region.name);
    for (const std::string& name : names) {
        SavedExports exports = opened_at(document(), name).exports;
        auto kept = find_target(exports, written.name);
        if (!kept || plain_path(kept->request.outputs.front()) !=
                         plain_path(written.request.outputs.front()))
            continue;
        kept->locked_range = written.locked_range;
        cratona::keep_target(exports, *kept);
        return put_exports(name, exports);
    }
}

void Session::put_exports(const std::string& region, const SavedExports& exports) {
    const auto frame = opened_at(document(), region).world().footprint;
    const auto put_into = [&](Document& project) {
        const std::string open = open_name(project);
        const auto has_it = [&](const ListedRegion& each) { return each.name == region; };
        if (region.empty() || std::ranges::any_of(regions_in(project), has_it)) {
            Document owner = opened_at(project, region);
            owner.exports = exports;
            project = opened_at(owner, open);
        } else if (project.world().footprint == frame) {
            project.exports = exports; // It had another name then.
        }
    };
    history_.amend_all([&, of = source()](State& state) {
        if (state.source == of) put_into(state.document);
    });
    // Someone who only exports from a preset or a picture has no project to save.
    const auto is_named = [](const SavedExport& saved) {
        return !saved.settings.text("name").empty();
    };
    if (saved_ && !has_project_file() && std::ranges::none_of(exports, is_named)) put_into(*saved_);
}

} // namespace cratona
