#pragma once

#include "api/exporting.hpp"
#include "api/my_map.hpp"
#include "api/source.hpp"
#include "gui/model/editor.hpp"
#include "gui/model/worker.hpp"
#include "gui/window/shape_import.hpp"

namespace cratona::gui {

class Banner;
class ProjectCommands;
class StatusBar;

/// Opens and exports files off the window's thread, and tells the user how it went.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Editor& editor, ProjectCommands& project, Banner& banner, StatusBar& status);

    /// `source` is a preset, or a path or several as a file parameter holds them. If it cannot be
    /// read, the document stays. A drawn map that is to be a planet is asked about first.
    void open(const QString& source, bool as_planet, const ParamTexts& reading = {});
    /// These first ask about unsaved work.
    void ask_and_open(const QString& source, bool as_planet);
    void choose_and_open(QWidget* parent, bool as_planet);
    void choose_my_map(QWidget* parent);
    void choose_and_open_folder(QWidget* parent);

    void run(const std::shared_ptr<Export>& prepared);
    [[nodiscard]] Worker& exporter() { return exporter_; }
    [[nodiscard]] ShapeImport& shapes() { return shapes_; }

signals:
    /// For each file of an export, with its `file_key`.
    void written(const std::filesystem::path& file, std::uint64_t key);

private:
    void adopt(const Source& source, const QString& name, const QByteArray& fingerprint,
               bool as_planet, bool is_drawn);

    void open_heights(const Job& job, const QString& source, bool as_planet,
                      const ParamTexts& reading, const Document& before);
    void read_map(const QString& file);
    /// `offers_heights` if the user has asked to open it as a planet.
    void show_map(const MyMap& map, bool offers_heights);
    void ask_raw_size(const QString& file, bool as_planet, const RawSizeNeeded& problem);

    Editor& editor_;
    ProjectCommands& project_;
    Banner& banner_;
    StatusBar& status_;
    /// Holding it spares reading a file again that is too large for the cache.
    std::shared_ptr<const HeightFile> opened_;
    ShapeImport shapes_;
    Worker opener_;
    Worker exporter_;
};

} // namespace cratona::gui
