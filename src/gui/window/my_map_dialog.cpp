#include "gui/window/my_map_dialog.hpp"

#include "gui/controls/key_table.hpp"
#include "gui/controls/param_form.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/frame.hpp"
#include "gui/model/qt_text.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace cratona::gui {
namespace {

constexpr QSize map_pane{520, 330};
constexpr int key_columns = 2;
/// Samples along the result's longer side, for a quick picture and then a sharp one.
constexpr std::array result_sides{257, 1025};

QImage image_of(const Scan& scan) {
    QImage image(scan.size.width, scan.size.height, QImage::Format_ARGB32);
    for (int at = 0; at < std::ssize(scan.pixels); ++at) {
        const auto& [rgb, is_clear] = scan.pixels[at];
        image.setPixel(at % scan.size.width, at / scan.size.width,
                       qRgba(rgb[0], rgb[1], rgb[2], is_clear ? 0 : 255));
    }
    return image;
}

QLabel* make_map_pane(const char* name, const QString& title) {
    auto* pane = new QLabel;
    pane->setObjectName(name);
    pane->setAccessibleName(title);
    pane->setFixedSize(map_pane);
    pane->setAlignment(Qt::AlignCenter);
    return pane;
}

void show_in(QLabel& pane, const QImage& picture) {
    const double ratio = pane.devicePixelRatioF();
    QPixmap fitted = QPixmap::fromImage(
        picture.scaled(map_pane * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    fitted.setDevicePixelRatio(ratio);
    pane.setPixmap(fitted);
}

} // namespace

MyMapDialog::MyMapDialog(MyMap map, QWidget* parent)
    : QDialog(parent),
      map_(std::move(map)),
      use_(new QComboBox),
      form_(new ParamForm(draft_)),
      result_(make_map_pane("my_map_result", tr("The world that it makes"))),
      message_(new QLabel) {
    setObjectName("my_map_dialog");
    setWindowTitle(tr("New from My Map"));
    painter_.setParent(this);
    const double proportions = 1.0 * map_.scan.size.width / map_.scan.size.height;
    constexpr double least_proportions_of_a_world = 1.6;
    const MapUse use = proportions >= least_proportions_of_a_world ? MapUse::planet : MapUse::part;
    draft_.replace(world_from(map_, use), {}, {});

    use_->setObjectName("my_map_use");
    use_->setToolTip(tr("How much of a world the picture shows"));
    use_->addItems({tr("A whole planet"), tr("A part of a planet"), tr("Flat land")});
    use_->setCurrentIndex(static_cast<int>(use));
    connect(use_, &QComboBox::activated, this, [this](int index) {
        draft_.edit({}, [&](Document& edited) {
            edited = world_from(map_, static_cast<MapUse>(index), edited);
        });
    });
    form_->add_row(tr("It shows"), use_);
    form_->add_params("sketch", document().layer("sketch").type->schema, [](const Param& param) {
        constexpr std::array shown{"ragged", "latitude", "span"};
        return std::ranges::count(shown, param.name) > 0;
    });
    form_->add_params(std::string(world_id), world_schema(),
                      [](const Param& param) { return param.name == "extent"; });
    form_->show_rows();

    QLabel* drawn = make_map_pane("my_map_picture", tr("Your map"));
    show_in(*drawn, image_of(map_.scan));
    result_->setText(tr("Working…"));
    message_->setObjectName("my_map_message");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    create_ = buttons->addButton(tr("&Create"), QDialogButtonBox::AcceptRole);
    create_->setObjectName("my_map_create");
    create_->setToolTip(tr("Opens this world in the window"));
    buttons->button(QDialogButtonBox::Cancel)->setToolTip(tr("Keeps the world that is open"));
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (commit_fields(*this)) accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setHorizontalSpacing(16);
    layout->addWidget(drawn, 0, 0);
    layout->addWidget(result_, 0, 1);
    layout->addWidget(make_key(), 1, 0);
    layout->addWidget(form_, 1, 1, Qt::AlignTop);
    layout->setRowMinimumHeight(1, 6 * use_->sizeHint().height());
    layout->addWidget(message_, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);

    connect(&draft_, &Editor::changed, this, &MyMapDialog::draw_result);
    connect(&draft_, &Editor::refused, this,
            [this](const QString& text) { show_message(text, false); });
    connect(&painter_, &Worker::failed, this,
            [this](const QString& text) { show_message(text, true); });
    draw_result();
    use_->setFocus();
}

/// The controls follow the draft, and so must go before it does.
MyMapDialog::~MyMapDialog() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MyMapDialog::offer(const QString& label, const std::function<void()>& action) {
    QPushButton* button =
        findChild<QDialogButtonBox*>()->addButton(label, QDialogButtonBox::ResetRole);
    button->setObjectName("my_map_offer");
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [=, this] {
        reject();
        action();
    });
}

/// It scrolls, since a picture can have dozens of colours.
QWidget* MyMapDialog::make_key() {
    auto* scrolled = new QScrollArea;
    scrolled->setFrameShape(QFrame::NoFrame);
    scrolled->setFocusPolicy(Qt::NoFocus);
    scrolled->setWidgetResizable(true);
    scrolled->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scrolled->setWidget(new KeyTable(draft_, "sketch.key", key_columns));
    return scrolled;
}

void MyMapDialog::draw_result() {
    painter_.start([this, document = document()](const Job& job) {
        for (const int side : result_sides) {
            const FramePtr frame =
                render_frame(job, draft_.evaluator(), document, side, {.layout = LayoutChoice()});
            QStringList notes;
            for (const std::string& note : frame->surface.terrain().notes) notes << to_qt(note);
            painter_.deliver([=, this, picture = frame->pictures.front()] {
                if (job.cancelled()) return;
                show_in(*result_, picture);
                show_message(map_.doubt.empty() ? notes.join('\n') : to_qt(map_.doubt), false);
            });
        }
    });
}

void MyMapDialog::show_message(const QString& message, bool is_error) {
    message_->setText(message);
    create_->setEnabled(!is_error);
    result_->setEnabled(!is_error);
}

} // namespace cratona::gui
