#pragma once

#include "api/presets.hpp"
#include "document/evaluator.hpp"

#include <QObject>

namespace cratona::gui {

/// The document that the window shows. Every control edits it through here and follows `changed`.
class Editor : public QObject {
    Q_OBJECT
public:
    Editor();

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] World world() const { return document_.world(); }
    /// After Clear the recipe stays, but nothing is shown.
    [[nodiscard]] bool cleared() const { return cleared_; }
    /// The preset or the file that the document came from.
    [[nodiscard]] const QString& source() const { return source_; }

    [[nodiscard]] Evaluator& evaluator() { return evaluator_; }

    /// Takes the text as a user types it. If it is refused, nothing changes.
    bool set(const std::string& address, const QString& text);

    /// The range that the document last rendered to. A new sea starts within it.
    void note_heights(Range heights) { heights_ = heights; }

    void load(const Preset& preset);
    void replace(Document document, const QString& source);
    /// Rolls a new seed. If that would change nothing, as for a picture that has been cleared, it
    /// starts from the preset that was chosen last.
    void generate();
    void clear();

signals:
    void changed();
    /// Comes before `changed` when the document is another one altogether.
    void replaced();
    void refused(const QString& message);

private:
    Evaluator evaluator_;
    Document document_;
    const Preset* preset_ = nullptr;
    QString source_;
    bool cleared_ = false;
    Range heights_;
};

} // namespace cratona::gui
