// The file name in the Export dialog, as it is typed and as it is written.
#pragma once

#include <cratona/export_request.hpp>

#include <QDir>

namespace cratona::gui {

[[nodiscard]] QDir last_export_folder();

/// "hills v1.2" has none, but "hills.bmp" has one, if of no format that can be written.
[[nodiscard]] QString without_extension(QString name);

/// Without its extension or its last slash. A folder that was not typed loses its engine's name
/// too.
[[nodiscard]] QString stem_of(QString name, bool is_typed);

/// It ends in a slash. Throws a UsageError if there is no name.
[[nodiscard]] std::filesystem::path completed_folder(const QString& typed);

/// A cube map would otherwise replace the planet's plain map.
[[nodiscard]] QString named_for_cube(const QString& name, bool is_a_cube);

/// With the extension if it has none, and a placeholder for whatever the request has several of.
/// Throws a UsageError if there is no name.
[[nodiscard]] std::filesystem::path completed_name(QString typed, const QString& extension,
                                                   const ExportRequest& request);

} // namespace cratona::gui
