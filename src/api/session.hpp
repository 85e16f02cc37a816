#pragma once

#include "api/documents.hpp"
#include "api/presets.hpp"
#include "document/evaluator.hpp"
#include "document/history.hpp"

namespace cratona {

/// A document that somebody is working on: its history, what has been saved of it, and which of
/// its regions is open. Whatever throws an Error leaves it as it was.
class Session {
public:
    Session();

    [[nodiscard]] const Document& document() const { return history_.present().document; }
    /// After Clear the recipe stays, but nothing is shown.
    [[nodiscard]] bool cleared() const { return history_.present().cleared; }
    /// The preset or the file that the document came from, or was last saved to.
    [[nodiscard]] const std::string& source() const { return history_.present().source; }
    /// Whether closing now would lose anything.
    [[nodiscard]] bool modified() const;
    /// Whether that is more than a preset with another seed, size, invert or display.
    [[nodiscard]] bool has_unsaved_work() const;
    /// Whether the source is a project's file, which Save writes to.
    [[nodiscard]] bool has_project_file() const;

    [[nodiscard]] Evaluator& evaluator() { return evaluator_; }

    /// One step, which undo calls `label`.
    void edit(const std::string& label, const std::function<void(Document&)>& change);
    /// One step that sets a value: see `set_as_seen`.
    void set_value(const std::string& address, const Value& value, Range heights);
    /// All edits between these two make one step.
    void begin_gesture() { history_.begin_gesture(); }
    void end_gesture() { history_.end_gesture(); }
    [[nodiscard]] bool is_in_a_gesture() const { return history_.is_in_a_gesture(); }

    /// Empty if there is no such step.
    [[nodiscard]] std::string undo_label() const { return history_.undo_label(); }
    [[nodiscard]] std::string redo_label() const { return history_.redo_label(); }
    void undo() { history_.undo(); }
    void redo() { history_.redo(); }

    /// Each of these is a step that can be undone, like any other.
    void load(const Preset& preset);
    /// Each opens the region, or the parent. The last drops the open region, with its own.
    void cut_region(const RegionSquare& square);
    void open_region(const std::string& name); ///< With no name, the world that all are cut from.
    void open_parent();
    void remove_region();
    /// Takes what the project's file holds now.
    void reload(Document document);
    /// Takes seeds from `roll` until one is new. If that would change nothing, as for a picture
    /// that has been cleared, it starts from the preset that was chosen last.
    void generate(const std::function<std::string()>& roll);
    [[nodiscard]] bool generate_starts_over() const { return !document().seeded(); }
    void clear();

    /// Starts afresh, with nothing to undo.
    void replace(Document document, const std::string& source, bool is_unsaved);
    void note_saved(const std::string& file);
    /// Fits the world to its file as that is now, and returns what to tell the user. It is no step,
    /// since undo cannot bring the earlier file back.
    std::optional<std::string> follow_sources();

    /// Edits of the export targets are no steps, and undo leaves them.
    void keep_target(const ExportTarget& target);
    void forget_target(const std::string& name);
    /// Takes the range that an export has locked, unless its target has since become another.
    void keep_range(const ExportTarget& written);

    /// Tells it the features of the document as it is now. An edit of a shape then keeps the roads
    /// near their routes among them.
    void note_features(const Features& features);

private:
    struct State {
        Document document;
        bool cleared = false;
        std::string source;

        bool operator==(const State&) const = default;
    };

    void commit(const std::string& label, bool keeps_cleared,
                const std::function<void(Document&)>& change);
    void put_exports(const std::string& region, const SavedExports& exports);

    Evaluator evaluator_;
    const Preset* preset_ = &presets().front();
    History<State> history_;
    std::optional<Document> saved_;
    Document shown_;
    Features shown_features_;
};

} // namespace cratona
