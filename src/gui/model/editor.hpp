#pragma once

#include "api/layer_edits.hpp"
#include "api/session.hpp"

#include <QHash>
#include <QObject>

class QRandomGenerator;

namespace cratona::gui {

/// The session that the window shows, and what is selected in it. Every control edits it through
/// here and follows `changed`, so every edit can be undone. An edit that is refused changes
/// nothing, and its message goes to `refused`.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Document& document() const { return session_.document(); }
    [[nodiscard]] World world() const { return document().world(); }
    [[nodiscard]] QString source() const { return QString::fromStdString(session_.source()); }
    [[nodiscard]] Evaluator& evaluator() { return session_.evaluator(); }

    /// The fingerprint of the project's file as it was last read or saved here.
    [[nodiscard]] QByteArray fingerprint() const { return fingerprints_.value(source()); }
    /// Whether the file holds something else now, which saving would lose.
    [[nodiscard]] bool is_changed_on_disk() const;

    /// Null only if there are no layers.
    [[nodiscard]] const Layer* selected() const { return document().find(selected_); }
    /// Empty only if there are no layers.
    [[nodiscard]] const std::string& selected_id() const { return selected_; }
    void select(const std::string& id);
    /// The record of a list that is being worked on, such as a stroke or a point. It is forgotten
    /// with the selection, and when the list no longer has it.
    [[nodiscard]] std::optional<std::size_t> picked(const std::string& list) const;
    void pick(const std::string& list, std::optional<std::size_t> index);

    /// One step, which undo calls `label`.
    bool edit(const QString& label, const std::function<void(Document&)>& change);
    /// The same, and it selects the layer whose id `change` returns.
    bool edit_and_select(const QString& label, const std::function<std::string(Document&)>& change);
    /// Takes the text as a user types it.
    bool set(const std::string& address, const QString& text);
    void set_value(const std::string& address, const Value& value);
    /// All edits between these two make one step.
    void begin_gesture() { session_.begin_gesture(); }
    void end_gesture();
    void undo() { travel(&Session::undo); }
    void redo() { travel(&Session::redo); }

    /// The range that the document last rendered to, before the world's invert.
    [[nodiscard]] Range heights() const { return heights_; }
    void note_heights(Range heights);
    void note_features(const Features& features) { session_.note_features(features); }

    /// These do as the session's do, and tell the window.
    void load(const Preset& preset);
    void cut_region(const RegionSquare& square);
    void open_region(const std::string& name);
    void open_parent();
    void remove_region();
    void generate();
    void clear();
    void replace(Document document, const QString& source, const QByteArray& fingerprint,
                 bool is_unsaved = false);
    void reload(Document document, const QByteArray& fingerprint);
    void note_saved(const QString& file, const QByteArray& fingerprint);
    /// If `any_changed`, all is drawn again.
    std::optional<std::string> follow_sources(bool any_changed);
    void keep_target(const ExportTarget& target);
    void forget_target(const std::string& name);
    void keep_range(const ExportTarget& written);

signals:
    void changed();
    /// These two come before `changed`. `replaced` says that the document is another altogether.
    void replaced();
    void selection_changed();
    void pick_changed();
    void gesture_ended();
    void saved();
    void export_remembered();
    void heights_changed();
    void refused(const QString& message);
    /// What the user can do now that something has begun.
    void advised(const QString& message);
    /// A control asks for the map of that name to be shown, or for the tool of that name.
    void map_wanted(const QString& name);
    void tool_wanted(const QString& name);

private:
    bool attempt(const std::function<void()>& change, bool gives_another_document = false);
    void announce(bool is_another_document);
    void travel(void (Session::*step)());

    Session session_;
    QHash<QString, QByteArray> fingerprints_; ///< By source, since undo can go back to another.
    std::string selected_;
    const LayerType* selected_type_ = nullptr;
    std::string picked_list_;
    std::optional<std::size_t> picked_;
    Range heights_;
};

/// Where Generate and the gallery get their seeds.
[[nodiscard]] QRandomGenerator& seed_source();
[[nodiscard]] QString random_seed();

} // namespace cratona::gui
