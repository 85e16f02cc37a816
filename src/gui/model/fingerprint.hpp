#pragma once

#include <QCryptographicHash>
#include <QFile>

namespace cratona::gui {

/// Changes with any byte of the file, but not with its time. Empty if it cannot be read.
[[nodiscard]] inline QByteArray fingerprint_of(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QFile::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : QByteArray();
}

} // namespace cratona::gui
