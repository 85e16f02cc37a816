#pragma once

#include "gui/model/preview.hpp"

#include <QImage>

#include <map>

namespace cratona::gui {

/// Small pictures of the land as each layer leaves it. They are drawn while the preview rests.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    /// `side` is in the screen's pixels.
    Thumbnails(Editor& editor, const Preview& preview, int side);

    /// The latest that there is; null if there is none yet.
    [[nodiscard]] QImage of(const std::string& id) const;

signals:
    void drawn(const std::string& id);

private:
    struct Thumbnail {
        std::uint64_t key = 0;
        QImage picture;
    };

    void draw_when_idle();

    Editor& editor_;
    const Preview& preview_;
    int side_;
    std::map<std::string, Thumbnail> thumbnails_;
    Worker worker_;
};

} // namespace cratona::gui
