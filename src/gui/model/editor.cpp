#include "gui/model/editor.hpp"

#include "api/source_fit.hpp"
#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/text.hpp"
#include "document/project_file.hpp"
#include "gui/model/fingerprint.hpp"
#include "gui/model/qt_text.hpp"

#include <QFileInfo>
#include <QRandomGenerator>

namespace cratona::gui {
namespace {

std::size_t cache_budget() {
    return static_cast<std::size_t>(std::min(memory_limit() / 8, 1e9));
}

bool is_numeric(const Param& param) {
    return param.kind == ParamKind::number || param.kind == ParamKind::integer;
}

/// A sea that would cover nothing, or everything, is moved to where it shows.
void bring_sea_within(Range heights, Document& document) {
    const auto level = document.world().sea_level;
    if (!level || (*level > heights.low + heights.span() / 20 && *level < heights.high)) return;
    const double shown = rounded(heights.low + 0.4 * heights.span(), 3);
    document.world_settings.set("sea_level",
                                std::clamp(shown, height_limits.low, height_limits.high));
}

} // namespace

Editor::Editor()
    : evaluator_(cache_budget()),
      history_({preset_->document(), false, to_qt(preset_->name)}),
      saved_(document()) {
    announce(true);
}

Document Editor::project() const {
    return visited_from() != nullptr ? with_planet(*visited_from(), document()) : document();
}

const Document* Editor::visited_from() const {
    const auto& region = history_.present().region;
    return region && world().is_planet() ? &*region : nullptr;
}

bool Editor::has_unsaved_work() const {
    if (!saved_ || QFileInfo(source()).isAbsolute()) return modified();
    Document plain = project();
    for (const char* name : {"seed", "size", "invert", "display"})
        plain.world_settings.set(name, saved_->world_settings[name]);
    return plain != saved_;
}

bool Editor::has_project_file() const {
    return extension_of(to_path(source())) == project_extension;
}

bool Editor::is_changed_on_disk() const {
    return has_project_file() && QFile::exists(source()) &&
           fingerprint_of(source()) != fingerprint();
}

const Layer* Editor::selected() const {
    const auto index = document().index_of(selected_);
    return index ? &document().layers[*index] : nullptr;
}

void Editor::select(const std::string& id) {
    const auto index = document().index_of(id);
    const LayerType* type = index ? document().layers[*index].type : nullptr;
    if (id == selected_ && type == selected_type_) return;
    selected_ = id;
    selected_type_ = type;
    emit selection_changed();
}

bool Editor::edit(const QString& label, const std::function<void(Document&)>& change) {
    return commit(label, false, change);
}

bool Editor::set(const std::string& address, const QString& text) {
    const bool only_shows = address == "world.invert" || address == "world.display";
    try {
        const Param& param = document().param(address);
        // Checked under the label, which is the name that the user sees.
        const Value value =
            parse_value(param, is_numeric(param) ? plain_number(text) : text.toStdString(),
                        translated(param.label));
        return commit(shown_text(param.label), only_shows, [&](Document& edited) {
            edited.set_value(address, value);
            if (address == "world.sea") bring_sea_within(heights_, edited);
        });
    } catch (const Error& error) {
        emit refused(to_qt(error.what()));
        return false;
    }
}

void Editor::set_value(const std::string& address, const Value& value) {
    edit(shown_text(document().param(address).label),
         [&](Document& edited) { edited.set_value(address, value); });
}

bool Editor::commit(const QString& label, bool keeps_cleared,
                    const std::function<void(Document&)>& change) {
    State state = history_.present();
    try {
        change(state.document);
        if (state.region && !state.document.world().is_planet())
            fail_usage(
                "A region is cut from this planet. To make it flat, choose Forget Region first.");
    } catch (const Error& error) {
        emit refused(to_qt(error.what()));
        return false;
    }
    state.cleared = state.cleared && keeps_cleared;
    history_.commit(std::move(state), label.toStdString());
    announce(false);
    return true;
}

void Editor::announce(bool is_another_document) {
    const auto& layers = document().layers;
    if (selected() == nullptr || is_another_document) {
        select(layers.empty() ? "" : (is_another_document ? layers.front() : layers.back()).id);
    } else {
        select(selected_);
    }
    if (is_another_document) emit replaced();
    emit changed();
}

QString Editor::undo_label() const {
    return to_qt(history_.undo_label());
}

QString Editor::redo_label() const {
    return to_qt(history_.redo_label());
}

void Editor::undo() {
    travel(&History<State>::undo);
}

void Editor::redo() {
    travel(&History<State>::redo);
}

void Editor::travel(void (History<State>::*step)()) {
    const auto identity = [this] { return std::pair(source(), world().is_region); };
    const auto before = identity();
    (history_.*step)();
    announce(identity() != before);
}

void Editor::note_heights(Range heights) {
    if (std::exchange(heights_, heights) != heights) emit heights_changed();
}

void Editor::load(const Preset& preset) {
    preset_ = &preset;
    saved_ = preset.document();
    history_.commit({preset.document(), false, to_qt(preset.name)}, tr("Preset").toStdString());
    announce(true);
}

void Editor::cut_region(const RegionSquare& square) {
    try {
        const Document region = visited_from() != nullptr
                                    ? moved_region(*visited_from(), document(), square)
                                    : cratona::cut_region(document(), square);
        history_.commit({region, false, source()}, tr("Region").toStdString());
    } catch (const Error& error) {
        return emit refused(to_qt(error.what()));
    }
    announce(true);
}

void Editor::visit_planet() {
    history_.commit({planet_of(document()), false, source(), document()},
                    tr("Back to Planet").toStdString());
    announce(true);
}

void Editor::forget_region() {
    history_.commit({document(), cleared(), source()}, tr("Forget Region").toStdString());
    announce(false);
}

void Editor::replace(Document document, const QString& source, const QByteArray& fingerprint,
                     bool is_unsaved) {
    fingerprints_ = {{source, fingerprint}};
    saved_ = is_unsaved ? std::nullopt : std::optional(document);
    history_ = History<State>({std::move(document), false, source});
    announce(true);
}

void Editor::reload(Document document, const QByteArray& fingerprint) {
    fingerprints_[source()] = fingerprint;
    saved_ = document;
    const bool was_a_region = world().is_region;
    history_.commit({std::move(document), false, source()}, tr("Reload").toStdString());
    announce(world().is_region != was_a_region);
}

void Editor::note_saved(const QString& file, const QByteArray& fingerprint) {
    fingerprints_[file] = fingerprint;
    history_.amend_all([&, before = source()](State& state) {
        if (state.source == before) state.source = file;
    });
    saved_ = project();
    emit saved();
}

std::optional<std::string> Editor::follow_sources(bool any_changed) {
    Document present = document();
    const FollowedSource followed = follow_source(Job(), evaluator_.cache(), present);
    const auto follow = [&](Document& other) {
        if (are_made_for_one_file(other, present)) follow_source(Job(), evaluator_.cache(), other);
    };
    if (followed.file) {
        history_.amend_all([&](State& state) { follow(state.document); });
        if (saved_) follow(*saved_);
    }
    if (any_changed || followed.note) announce(false);
    return followed.note;
}

void Editor::change_exports(const std::function<void(SavedExports&)>& change) {
    SavedExports exports = document().exports;
    change(exports);
    const bool of_a_region = world().is_region;
    history_.amend_all([&, of = source()](State& state) {
        if (state.source == of && state.document.world().is_region == of_a_region)
            state.document.exports = exports;
    });
    // Someone who only exports from a preset or a picture has no project to save.
    const auto is_named = [](const SavedExport& saved) {
        return !saved.settings.text("name").empty();
    };
    if (saved_ && saved_->world().is_region == of_a_region && !has_project_file() &&
        std::ranges::none_of(exports, is_named))
        saved_->exports = exports;
    emit export_remembered();
}

void Editor::generate() {
    State state = history_.present();
    const bool starts_over = generate_starts_over();
    if (starts_over) {
        state = {preset_->document(), false, to_qt(preset_->name)};
        saved_ = state.document;
    }
    const std::string before = state.document.world_settings.text("seed");
    while (state.document.world_settings.text("seed") == before) {
        state.document.set("world.seed", random_seed().toStdString());
    }
    state.cleared = false;
    history_.commit(std::move(state), tr("Generate").toStdString());
    announce(starts_over);
}

void Editor::clear() {
    history_.commit({document(), true, source(), history_.present().region},
                    tr("Clear").toStdString());
    announce(false);
}

QRandomGenerator& seed_source() {
    static QRandomGenerator source = QRandomGenerator::securelySeeded();
    return source;
}

QString random_seed() {
    return QString::number(seed_source().bounded(1, 1'000'000));
}

} // namespace cratona::gui
