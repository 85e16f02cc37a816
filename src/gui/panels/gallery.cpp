#include "gui/panels/gallery.hpp"

#include "api/world_edits.hpp"
#include "base/error.hpp"
#include "gui/model/frame.hpp"
#include "gui/model/qt_text.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShowEvent>

namespace cratona::gui {
namespace {

constexpr int seed_count = 12;
constexpr int shelf_columns = 6;
constexpr int preset_columns = 8;
constexpr int thumbnail_side = 100;

QImage picture_of_document(const Job& job, Evaluator& evaluator, const Document& document,
                           int side) {
    const World world = document.world();
    const int samples = 2 * side;
    const Surface surface(
        evaluator.render(job, document,
                         world.grid_within(world.is_planet() ? 2 * samples : samples)),
        world);
    return thumbnail_of(job, displayed_map(world).derive(job, surface), side);
}

/// The same picture when it is selected, where Qt would tint it.
QIcon icon_of(const QPixmap& picture) {
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QIcon blank_icon() {
    QPixmap blank(thumbnail_side, thumbnail_side);
    blank.fill(QColor(128, 128, 128, 40));
    return icon_of(blank);
}

} // namespace

Gallery::Gallery(Editor& editor, QWidget* parent) : QDialog(parent), editor_(editor) {
    setObjectName("gallery_dialog");
    setWindowTitle(tr("Gallery"));
    preset_painter_.setParent(this);
    seed_painter_.setParent(this);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(16, 0, 16, 14);

    presets_ =
        make_shelf("gallery_presets", tr("Presets"), preset_columns,
                   (static_cast<int>(presets().size()) + preset_columns - 1) / preset_columns);
    for (const Preset& preset : presets()) {
        auto* item = new QListWidgetItem(blank_icon(), shown_name(preset.name), presets_);
        item->setToolTip(shown_text(preset.document().description));
    }
    seeds_ = make_shelf("gallery_seeds", tr("This world with other seeds"), shelf_columns,
                        seed_count / shelf_columns);
    for (const auto taken : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(presets_, taken, this, [this](const QListWidgetItem* item) {
            emit preset_chosen(presets()[presets_->row(item)]);
        });
        connect(seeds_, taken, this, [this](const QListWidgetItem* item) {
            editor_.set("world.seed", item->text());
            accept();
        });
    }

    connect(&editor_, &Editor::replaced, this, [this] {
        if (isVisible()) roll_seeds();
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* more = buttons->addButton(tr("&More Seeds"), QDialogButtonBox::ResetRole);
    more->setObjectName("more_seeds");
    more->setToolTip(tr("Shows twelve others"));
    connect(more, &QPushButton::clicked, this, &Gallery::roll_seeds);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Enter belongs to the thumbnail that has the focus.
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) button->setAutoDefault(false);
    layout->addWidget(buttons);
}

QListWidget* Gallery::make_shelf(const char* name, const QString& title, int columns, int rows) {
    auto* heading = new QLabel(title);
    heading->setObjectName("heading");
    auto* shelf = new QListWidget;
    shelf->setObjectName(name);
    shelf->setAccessibleName(title);
    shelf->setViewMode(QListView::IconMode);
    shelf->setMovement(QListView::Static);
    shelf->setIconSize({thumbnail_side, thumbnail_side});
    const int width = (thumbnail_side + 14) * preset_columns;
    const QSize cell(width / columns, thumbnail_side + fontMetrics().height() + 14);
    shelf->setGridSize(cell);
    shelf->setFixedSize(width + 8, cell.height() * rows + 6);
    shelf->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    shelf->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout()->addWidget(heading);
    layout()->addWidget(shelf);
    return shelf;
}

void Gallery::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (event->spontaneous()) return;
    std::vector<Document> documents;
    for (const Preset& preset : presets()) documents.push_back(preset.document());
    draw(*presets_, preset_painter_, std::move(documents));
    roll_seeds();
}

void Gallery::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) return;
    preset_painter_.cancel();
    seed_painter_.cancel();
}

void Gallery::roll_seeds() {
    seeds_->clear();
    const bool seeded = editor_.document().seeded();
    seeds_->setEnabled(seeded);
    findChild<QWidget*>("more_seeds")->setEnabled(seeded);
    if (!seeded) seeds_->addItem(tr("No layer here takes a seed."));

    std::vector<Document> documents(seeded ? seed_count : 0, showable(editor_.document()));
    for (Document& document : documents) {
        const QString seed = random_seed();
        document = with_seed(document, seed.toStdString());
        seeds_->addItem(new QListWidgetItem(blank_icon(), seed));
    }
    draw(*seeds_, seed_painter_, std::move(documents));
}

void Gallery::draw(QListWidget& shelf, Worker& worker, std::vector<Document> documents) {
    const double ratio = devicePixelRatioF();
    worker.start([&, ratio, documents = std::move(documents)](const Job& job) {
        for (int row = 0; row < std::ssize(documents); ++row) {
            QImage picture = picture_of_document(job, editor_.evaluator(), documents[row],
                                                 qRound(thumbnail_side * ratio));
            picture.setDevicePixelRatio(ratio);
            worker.deliver([&shelf, row, picture, job] {
                if (!job.cancelled())
                    shelf.item(row)->setIcon(icon_of(QPixmap::fromImage(picture)));
            });
        }
    });
}

} // namespace cratona::gui
