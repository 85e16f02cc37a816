#pragma once

#include "gui/model/preview.hpp"

#include <QWidget>

namespace cratona::gui {

/// How much ground lies at each height, in the colours of the map, over markers for the bands.
/// The markers are dragged, recoloured, added and removed.
class Histogram : public QWidget {
    Q_OBJECT
public:
    Histogram(Editor& editor, const Preview& preview);

    /// Where the marker of a band at this height is.
    [[nodiscard]] QPointF marker_at(double height) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Marker {
        bool is_sea = false;
        std::size_t index = 0;

        bool operator==(const Marker&) const = default;
    };

    void count(const Surface& surface);
    void paint_bars(QPainter& painter) const;
    void paint_markers(QPainter& painter) const;

    [[nodiscard]] QRectF bars() const;
    [[nodiscard]] double height_at(double x) const;
    [[nodiscard]] double shore() const;
    /// The metres, up or down from the shore, of a band at place 1.
    [[nodiscard]] double reach(bool is_sea) const;
    [[nodiscard]] ColourStops stops(bool is_sea) const;
    /// From the deepest to the highest.
    [[nodiscard]] std::vector<Marker> markers() const;
    [[nodiscard]] double height_of(Marker marker) const;
    [[nodiscard]] std::optional<Marker> marker_near(QPointF position) const;
    [[nodiscard]] Rgba colour_at(double height) const;

    /// These work on the chosen marker, which they need to exist.
    void move_to(double height);
    void recolour();
    void remove();
    void add(double height);
    void put(const ColourStops& edited);

    Editor& editor_;
    Range scale_;
    std::vector<double> shares_; ///< For each bin, as a share of the fullest. Empty with no frame.
    Marker chosen_;
    bool dragging_ = false;
};

} // namespace cratona::gui
