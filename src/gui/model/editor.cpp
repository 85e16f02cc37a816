#include "gui/model/editor.hpp"

#include "base/error.hpp"
#include "base/memory.hpp"
#include "gui/model/qt_text.hpp"

#include <QRandomGenerator>

namespace cratona::gui {
namespace {

std::size_t cache_budget() {
    return static_cast<std::size_t>(std::min(memory_limit() / 8, 1e9));
}

bool is_numeric(const Param& param) {
    return param.kind == ParamKind::number || param.kind == ParamKind::integer;
}

/// A sea that would cover nothing, or everything, is moved to where it shows.
void bring_sea_within(Range heights, Document& document) {
    const auto level = document.world().sea_level;
    if (!level || (*level > heights.low + heights.span() / 20 && *level < heights.high)) return;
    const double shown = QString::number(heights.low + 0.4 * heights.span(), 'g', 3).toDouble();
    document.world_settings.set("sea_level",
                                std::clamp(shown, height_limits.low, height_limits.high));
}

} // namespace

Editor::Editor() : evaluator_(cache_budget()) {
    load(presets().front());
}

bool Editor::set(const std::string& address, const QString& text) {
    Document edited = document_;
    try {
        const Param& param = edited.param(address);
        const std::string plain = is_numeric(param) ? plain_number(text) : text.toStdString();
        // Checked first under the label, which is the name that the user sees.
        edited.set(address, format_value(parse_value(param, plain, param.label)));
    } catch (const Error& error) {
        emit refused(to_qt(error.what()));
        return false;
    }
    if (address == "world.sea") bring_sea_within(heights_, edited);
    document_ = std::move(edited);
    if (address != "world.invert" && address != "world.display") cleared_ = false;
    emit changed();
    return true;
}

void Editor::load(const Preset& preset) {
    preset_ = &preset;
    replace(preset.document(), to_qt(preset.name));
}

void Editor::replace(Document document, const QString& source) {
    document_ = std::move(document);
    source_ = source;
    cleared_ = false;
    emit replaced();
    emit changed();
}

void Editor::generate() {
    if (!document_.seeded()) load(*preset_);
    QString seed;
    do {
        seed = QString::number(QRandomGenerator::global()->bounded(1, 1'000'000));
    } while (seed == to_qt(document_.world_settings.text("seed")));
    set("world.seed", seed);
}

void Editor::clear() {
    cleared_ = true;
    emit changed();
}

} // namespace cratona::gui
