// File dialogs that start in the folder that was used last, and leave the event loop running.
#pragma once

#include <QWidget>

#include <functional>

namespace cratona::gui {

using FileChosen = std::function<void(const QString& file)>;

/// Several files are tiles, and come as the value of a file parameter.
void choose_file_to_read(QWidget* parent, const QString& title, const QString& filter,
                         const FileChosen& chosen);
void choose_folder(QWidget* parent, const QString& title, const FileChosen& chosen);
void choose_height_file(QWidget* parent, const QString& title, const FileChosen& chosen);
/// The name that is chosen always ends as `suggested` does.
void choose_file_to_write(QWidget* parent, const QString& title, const QString& filter,
                          const QString& suggested, const FileChosen& chosen);

/// The question is plain text, and its answer is No unless the user says otherwise.
void ask_to_replace(QWidget* parent, const QString& question, const std::function<void()>& then);

[[nodiscard]] QString height_file_patterns();

/// One file, or several as a file parameter holds them.
[[nodiscard]] QString as_one_value(const QStringList& files);

} // namespace cratona::gui
