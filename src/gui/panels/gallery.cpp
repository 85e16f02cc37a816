#include "gui/panels/gallery.hpp"

#include "api/world_edits.hpp"
#include "gui/panels/shelf.hpp"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QShowEvent>

namespace cratona::gui {
namespace {

constexpr int seed_columns = 4;
constexpr int seed_rows = 3;

} // namespace

Gallery::Gallery(Editor& editor, PresetPictures& presets, QWidget* parent)
    : QDialog(parent),
      editor_(editor),
      presets_(presets),
      seed_shelf_(new Shelf(seed_columns)),
      unseeded_(new QLabel(tr("No layer here takes a seed, so this world has no others."))) {
    setObjectName("gallery_dialog");
    setWindowTitle(tr("Gallery"));
    seed_painter_.setParent(this);

    auto* preset_shelf = new Shelf(PresetPictures::columns);
    preset_shelf->setObjectName("gallery_presets");
    preset_shelf->setAccessibleName(tr("Presets"));
    preset_shelf->setModel(&presets_);
    preset_shelf->fit_items();
    seed_shelf_->setObjectName("gallery_seeds");
    seed_shelf_->setAccessibleName(tr("This world with other seeds"));
    seed_shelf_->setModel(&seeds_);
    seed_shelf_->fit_rows(seed_rows);
    for (const auto taken : {&Shelf::clicked, &Shelf::activated}) {
        connect(preset_shelf, taken, this, [this](const QModelIndex& index) {
            if (const Preset* preset = PresetPictures::preset_at(index))
                emit preset_chosen(*preset);
        });
        connect(seed_shelf_, taken, this, [this](const QModelIndex& index) {
            if (editor_.set("world.seed", index.data().toString())) accept();
        });
    }
    connect(&editor_, &Editor::replaced, this, [this] {
        if (isVisible()) roll_seeds();
    });
    unseeded_->setObjectName("unseeded");
    unseeded_->setAlignment(Qt::AlignCenter);
    unseeded_->setWordWrap(true);

    auto* layout = new QGridLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(12, 6, 12, 14);
    layout->setHorizontalSpacing(8);
    layout->addWidget(preset_shelf, 0, 0, Qt::AlignTop);
    layout->addWidget(seed_shelf_, 0, 1, Qt::AlignTop);
    layout->addWidget(unseeded_, 0, 1);
    layout->addWidget(make_buttons(), 1, 0, 1, 2);
}

QWidget* Gallery::make_buttons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setToolTip(tr("Keeps the world that is open"));
    more_ = buttons->addButton(tr("&More Seeds"), QDialogButtonBox::ActionRole);
    more_->setObjectName("more_seeds");
    more_->setToolTip(tr("Shows twelve others"));
    connect(more_, &QPushButton::clicked, this, &Gallery::roll_seeds);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Enter belongs to the picture that has the focus.
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) button->setAutoDefault(false);
    return buttons;
}

void Gallery::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (event->spontaneous()) return;
    presets_.draw(devicePixelRatioF());
    roll_seeds();
}

void Gallery::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) return;
    presets_.stop_drawing();
    seed_painter_.cancel();
}

void Gallery::roll_seeds() {
    const bool seeded = editor_.document().seeded();
    seed_shelf_->setEnabled(seeded);
    more_->setEnabled(seeded);
    unseeded_->setVisible(!seeded);
    seeds_.clear();
    seeds_.appendRow(Shelf::make_heading(seed_shelf_->accessibleName()));

    std::vector<Document> documents(seeded ? seed_columns * seed_rows : 0,
                                    showable(editor_.document()));
    for (Document& document : documents) {
        const QString seed = random_seed();
        document = with_seed(document, seed.toStdString());
        seeds_.appendRow(Shelf::make_item(seed));
    }
    seed_painter_.start([this, documents, ratio = devicePixelRatioF()](const Job& job) {
        for (int row = 1; const Document& document : documents) {
            const QImage picture = Shelf::picture_for(job, editor_.evaluator(), document, ratio);
            seed_painter_.deliver([this, job, picture, row = row++] {
                if (!job.cancelled()) Shelf::show_picture(*seeds_.item(row), picture);
            });
        }
    });
}

} // namespace cratona::gui
