#pragma once

#include "api/presets.hpp"
#include "document/evaluator.hpp"
#include "document/history.hpp"

#include <QHash>
#include <QObject>

class QRandomGenerator;
#include "layers/region_document.hpp"

namespace cratona::gui {

/// The document that the window shows. Every control edits it through here and follows `changed`,
/// so every edit can be undone.
class Editor : public QObject {
    Q_OBJECT
public:
    Editor();

    [[nodiscard]] const Document& document() const { return history_.present().document; }
    [[nodiscard]] World world() const { return document().world(); }
    /// What is saved: the document or, while a region's planet is shown, that region of it.
    [[nodiscard]] Document project() const;
    /// The region whose planet is shown, as it was left. Null if there is none.
    [[nodiscard]] const Document* visited_from() const;
    /// After Clear the recipe stays, but nothing is shown.
    [[nodiscard]] bool cleared() const { return history_.present().cleared; }
    /// The preset or the file that the document came from, or was last saved to.
    [[nodiscard]] const QString& source() const { return history_.present().source; }
    /// Whether closing now would lose anything.
    [[nodiscard]] bool modified() const { return saved_ != project(); }

    /// Whether that is more than a preset with another seed, size, invert or display.
    [[nodiscard]] bool has_unsaved_work() const;

    /// Whether the source is a project's file, which Save writes to.
    [[nodiscard]] bool has_project_file() const;
    /// That file's fingerprint as it was last read or saved here.
    [[nodiscard]] QByteArray fingerprint() const { return fingerprints_.value(source()); }
    /// Whether it holds something else now, which saving would lose.
    [[nodiscard]] bool is_changed_on_disk() const;
    [[nodiscard]] Evaluator& evaluator() { return evaluator_; }

    /// Null only if there are no layers.
    [[nodiscard]] const Layer* selected() const;
    void select(const std::string& id);

    /// One step, which undo calls `label`. If `change` throws an Error, nothing changes.
    bool edit(const QString& label, const std::function<void(Document&)>& change);
    /// Takes the text as a user types it. If it is refused, nothing changes.
    bool set(const std::string& address, const QString& text);
    void set_value(const std::string& address, const Value& value);
    /// All edits between these two make one step.
    void begin_gesture() { history_.begin_gesture(); }
    void end_gesture() { history_.end_gesture(); }

    /// Empty if there is no such step.
    [[nodiscard]] QString undo_label() const;
    [[nodiscard]] QString redo_label() const;
    void undo();
    void redo();

    /// The range that the document last rendered to, before the world's invert.
    [[nodiscard]] Range heights() const { return heights_; }
    void note_heights(Range heights);

    /// A step that can be undone, like any other.
    void load(const Preset& preset);
    /// Each of these is a step too. Cutting again moves the region, with all its layers.
    void cut_region(const RegionSquare& square);
    void visit_planet();
    void forget_region();
    /// Starts afresh, with nothing to undo.
    void replace(Document document, const QString& source, const QByteArray& fingerprint,
                 bool is_unsaved = false);
    /// Takes what the project's file holds now, as a step.
    void reload(Document document, const QByteArray& fingerprint);
    void note_saved(const QString& file, const QByteArray& fingerprint);
    /// Fits the world to its file as that is now, and returns what to tell the user. It is no step,
    /// since undo cannot bring the earlier file back. If `any_changed`, all is drawn again.
    std::optional<std::string> follow_sources(bool any_changed);
    /// It is no step, and undo leaves it.
    void change_exports(const std::function<void(SavedExports&)>& change);

    /// Rolls a new seed. If that would change nothing, as for a picture that has been cleared, it
    /// starts from the preset that was chosen last.
    void generate();
    [[nodiscard]] bool generate_starts_over() const { return !document().seeded(); }
    void clear();

signals:
    void changed();
    /// These two come before `changed`. `replaced` says that the document is another altogether.
    void replaced();
    void selection_changed();
    void saved();
    void export_remembered();
    void heights_changed();
    void refused(const QString& message);
    /// What the user can do now that something has begun.
    void advised(const QString& message);
    /// A control asks for the map of that name to be shown.
    void map_wanted(const QString& name);
    /// The same for the Raise brush.
    void brush_wanted();

private:
    struct State {
        Document document;
        bool cleared = false;
        QString source;
        std::optional<Document> region; ///< Set while its planet is the document.

        bool operator==(const State&) const = default;
    };

    bool commit(const QString& label, bool keeps_cleared,
                const std::function<void(Document&)>& change);
    void announce(bool is_another_document);
    void travel(void (History<State>::*step)());

    Evaluator evaluator_;
    const Preset* preset_ = &presets().front();
    History<State> history_;
    std::optional<Document> saved_;
    QHash<QString, QByteArray> fingerprints_; ///< By source, since undo can go back to another.
    std::string selected_;
    const LayerType* selected_type_ = nullptr;
    Range heights_;
};

/// Where Generate and the gallery get their seeds.
[[nodiscard]] QRandomGenerator& seed_source();
[[nodiscard]] QString random_seed();

} // namespace cratona::gui
