#include "gui/model/editor.hpp"

#include "base/error.hpp"
#include "gui/model/fingerprint.hpp"
#include "gui/model/qt_text.hpp"

#include <QRandomGenerator>

#include <utility>

namespace cratona::gui {

Editor::Editor() {
    announce(true);
}

bool Editor::is_changed_on_disk() const {
    return session_.has_project_file() && QFile::exists(source()) &&
           fingerprint_of(source()) != fingerprint();
}

void Editor::select(const std::string& id) {
    const Layer* layer = document().find(id);
    const LayerType* type = layer != nullptr ? layer->type : nullptr;
    if (id == selected_ && type == selected_type_) return;
    selected_ = id;
    selected_type_ = type;
    picked_.reset();
    emit selection_changed();
}

std::optional<std::size_t> Editor::picked(const std::string& list) const {
    if (list != picked_list_ || !picked_) return std::nullopt;
    const Value value = document().value(list);
    const auto* path = std::get_if<Path>(&value);
    return *picked_ < (path != nullptr ? path->size() : count_of(value)) ? picked_ : std::nullopt;
}

void Editor::pick(const std::string& list, std::optional<std::size_t> index) {
    picked_list_ = list;
    picked_ = index;
    emit pick_changed();
}

bool Editor::attempt(const std::function<void()>& change, bool gives_another_document) {
    try {
        change();
    } catch (const Error& error) {
        emit refused(to_qt(error.what()));
        return false;
    }
    announce(gives_another_document);
    return true;
}

bool Editor::edit(const QString& label, const std::function<void(Document&)>& change) {
    return attempt([&] { session_.edit(label.toStdString(), change); });
}

bool Editor::edit_and_select(const QString& label,
                             const std::function<std::string(Document&)>& change) {
    std::string id;
    if (!edit(label, [&](Document& edited) { id = change(edited); })) return false;
    select(id);
    return true;
}

bool Editor::set(const std::string& address, const QString& text) {
    return attempt([&] {
        const Param& param = document().param(address);
        const bool is_numeric = param.kind == ParamKind::number || param.kind == ParamKind::integer;
        // Checked under the label, which is the name that the user sees.
        session_.set_value(address,
                           parse_value(param, is_numeric ? plain_number(text) : text.toStdString(),
                                       translated(param.label)),
                           heights_);
    });
}

void Editor::set_value(const std::string& address, const Value& value) {
    attempt([&] { session_.set_value(address, value, heights_); });
}

void Editor::end_gesture() {
    session_.end_gesture();
    emit gesture_ended();
}

void Editor::announce(bool is_another_document) {
    if (selected() == nullptr || is_another_document) {
        const std::vector<const Layer*> layers = document().members_of({});
        select(layers.empty() ? "" : (is_another_document ? layers.front() : layers.back())->id);
    } else {
        select(selected_);
    }
    if (is_another_document) emit replaced();
    emit changed();
}

void Editor::travel(void (Session::*step)()) {
    const auto identity = [this] { return std::pair(source(), open_name(document())); };
    const auto before = identity();
    (session_.*step)();
    announce(identity() != before);
}

void Editor::note_heights(Range heights) {
    if (std::exchange(heights_, heights) != heights) emit heights_changed();
}

void Editor::load(const Preset& preset) {
    attempt([&] { session_.load(preset); }, true);
}

void Editor::cut_region(const RegionSquare& square) {
    attempt([&] { session_.cut_region(square); }, true);
}

void Editor::open_region(const std::string& name) {
    attempt([&] { session_.open_region(name); }, true);
}

void Editor::open_parent() {
    attempt([this] { session_.open_parent(); }, true);
}

void Editor::remove_region() {
    attempt([this] { session_.remove_region(); }, true);
}

void Editor::generate() {
    attempt([this] { session_.generate([] { return random_seed().toStdString(); }); },
            session_.generate_starts_over());
}

void Editor::clear() {
    attempt([this] { session_.clear(); });
}

void Editor::replace(Document document, const QString& source, const QByteArray& fingerprint,
                     bool is_unsaved) {
    fingerprints_ = {{source, fingerprint}};
    session_.replace(std::move(document), source.toStdString(), is_unsaved);
    announce(true);
}

void Editor::reload(Document document, const QByteArray& fingerprint) {
    fingerprints_[source()] = fingerprint;
    const std::string before = open_name(session_.document());
    session_.reload(std::move(document));
    announce(open_name(session_.document()) != before);
}

void Editor::note_saved(const QString& file, const QByteArray& fingerprint) {
    fingerprints_[file] = fingerprint;
    session_.note_saved(file.toStdString());
    emit saved();
}

std::optional<std::string> Editor::follow_sources(bool any_changed) {
    auto note = session_.follow_sources();
    if (any_changed || note) announce(false);
    return note;
}

void Editor::keep_target(const ExportTarget& target) {
    session_.keep_target(target);
    emit export_remembered();
}

void Editor::forget_target(const std::string& name) {
    session_.forget_target(name);
    emit export_remembered();
}

void Editor::keep_range(const ExportTarget& written) {
    session_.keep_range(written);
    emit export_remembered();
}

QRandomGenerator& seed_source() {
    static QRandomGenerator source = QRandomGenerator::securelySeeded();
    return source;
}

QString random_seed() {
    return QString::number(seed_source().bounded(1, 1'000'000));
}

} // namespace cratona::gui
