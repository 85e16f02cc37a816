#pragma once

#include "api/shape_import.hpp"
#include "gui/model/editor.hpp"
#include "gui/model/worker.hpp"

namespace cratona::gui {

class Banner;
class StatusBar;

/// Adds the shapes of a file to the document, off the window's thread and as one step.
class ShapeImport : public QObject {
    Q_OBJECT
public:
    ShapeImport(Editor& editor, Banner& banner, StatusBar& status);

    void choose_file();

private:
    using Files = std::shared_ptr<const std::vector<ShapeFile>>;

    void read(const QString& names);
    void ask_for_kind(const Files& files, std::size_t count);
    void add(const Files& files, const LayerType* usual);

    Editor& editor_;
    Banner& banner_;
    StatusBar& status_;
    Worker worker_;
};

} // namespace cratona::gui
