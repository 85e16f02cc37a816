#include "gui/scene/pass.hpp"

#include "base/portable_math.hpp"
#include "gui/scene/programs.hpp"
#include "gui/scene/scene_textures.hpp"
#include "gui/views/contours.hpp"

namespace cratona::gui {
namespace {

constexpr double nearest_on_foot_m = 0.35;
/// In radii above the ground. The clouds fade for one who comes close, and wants to see the land.
constexpr Range clouds_part_at{0.1, 0.4};

/// From positions relative to the eye, in units of the model's scale.
QMatrix4x4 projection_of(const GroundModel& model, const Eye& eye) {
    const double relief = model.heights().span() * model.exaggeration() / model.scale();
    const double clearance = std::abs(model.clearance(eye.position)) / model.scale();
    const double distance =
        length_of(eye.position - (model.grid().is_planet() ? Direction{} : model.position_of({}))) /
        model.scale();
    const double nearest = eye.is_on_foot
                               ? nearest_on_foot_m / model.scale()
                               : std::max({clearance / 20, distance - 2.5 - relief, 1e-6});
    const double furthest = std::max(distance + 2.5 + relief, 2 * nearest);

    const double spread = nearest / eye.focal_length / 2;
    const auto half_width = static_cast<float>(eye.size.width() * spread);
    const auto half_height = static_cast<float>(eye.size.height() * spread);
    QMatrix4x4 projection;
    projection.frustum(-half_width, half_width, -half_height, half_height,
                       static_cast<float>(nearest), static_cast<float>(furthest));
    QMatrix4x4 turn;
    turn.setRow(0, QVector4D(vector_of(eye.right), 0));
    turn.setRow(1, QVector4D(vector_of(eye.up), 0));
    turn.setRow(2, QVector4D(-vector_of(eye.forward), 0));
    return projection * turn;
}

} // namespace

void Pass::set_up(QOpenGLShaderProgram& program) const {
    const GroundModel& model = shot.model;
    const World& world = model.surface().world();
    const auto set_flag = [&](const char* name, bool is_set) {
        set_number(program, name, is_set ? 1 : 0);
    };
    program.bind();
    program.setUniformValue("projection", projection_of(model, eye));
    program.setUniformValue("eye", vector_of(eye.position * (1 / model.scale())));
    program.setUniformValue("sun", vector_of(shot.towards_sun));
    // A world with no sea gets only a trace of air.
    program.setUniformValue(
        "air", world.sea_level ? QVector3D(0.36F, 0.6F, 1) : QVector3D(0.13F, 0.13F, 0.15F));
    program.setUniformValue("billows", billows_unit);
    program.setUniformValue("object_shadows", object_shadows_unit);
    program.setUniformValue("mirror", mirror_unit);
    program.setUniformValue("to_shadows", to_shadows.value_or(QMatrix4x4()));
    program.setUniformValue("pixels", eye.size);
    set_flag("has_object_shadows", to_shadows.has_value());
    set_flag("planet", world.is_planet());
    set_flag("natural", model.close_up().ground != nullptr);
    set_flag("hazy", model.close_up().ground != nullptr || eye.is_on_foot);
    set_flag("on_foot", eye.is_on_foot);
    set_flag("has_sea", world.sea_level && model.surface().range().low < *world.sea_level);
    set_number(program, "metres", model.scale());
    set_number(program, "exaggeration", model.exaggeration());
    set_number(program, "lowest", model.heights().low);
    set_number(program, "mirror_level", is_mirrored ? -1e30 : mirror_level.value_or(-1e30));
    set_number(program, "clipped_below", is_mirrored ? mirror_level.value_or(0) : -1e30);
}

void Pass::set_up_ground(QOpenGLShaderProgram& program) const {
    const Surface& surface = shot.model.surface();
    const double lift = shot.model.exaggeration() / shot.model.scale();
    set_up(program);
    int unit = 0;
    for (const char* name :
         {"relief", "colours", "shadow", "water", "first_weights", "later_weights", "details"})
        program.setUniformValue(name, unit++);
    set_number(program, "lift", lift);
    set_number(program, "base", surface.range().low - 0.03 / lift);
    set_number(program, "grey", surface.world().display == Display::grey ? 1 : 0);
    set_number(program, "wooded", shot.model.close_up().objects && shot.shows_objects ? 1 : 0);
    const double altitude = shot.model.clearance(eye.position) / shot.model.scale();
    set_number(program, "clouded",
               shot.model.close_up().clouds && shot.shows_clouds
                   ? smoothstep(clouds_part_at.low, clouds_part_at.high, altitude)
                   : 0);
    set_number(program, "true_colour", shot.model.close_up().clouds ? 1 : 0);
    set_number(program, "contours_per_metre",
               shot.shows_contours ? 1 / contour_interval(surface) : 0);
    program.setUniformValue("contour_colour", QColor(contour_colour(surface)));
}

void Pass::set_up_sky(QOpenGLShaderProgram& program) const {
    const GroundModel& model = shot.model;
    set_up(program);
    program.setUniformValue("forward", vector_of(eye.forward));
    program.setUniformValue("right",
                            vector_of(eye.right * (eye.size.width() / 2 / eye.focal_length)));
    program.setUniformValue("up", vector_of(eye.up * (eye.size.height() / 2 / eye.focal_length)));
    const double level = model.surface().world().sea_level.value_or(
        (model.heights().low + model.heights().high) / 2);
    set_number(program, "ground_radius",
               length_of(model.position_of({1, 0, 0}, level)) / model.scale());
}

void set_materials(QOpenGLShaderProgram& program, const CloseUp& close_up,
                   const std::vector<int>& layers,
                   const std::array<int, tile_materials>& materials) {
    std::array<QVector4D, tile_materials> colours;
    std::array<QVector4D, tile_materials> traits;
    for (std::size_t slot = 0; slot < tile_materials; ++slot) {
        const int index = materials[slot];
        const Material& material = close_up.ground->mix().materials().at(index);
        const QColor colour(close_up.colours.at(index));
        colours[slot] = {colour.redF(), colour.greenF(), colour.blueF(),
                         material.look == Look::rock && material.texture.empty() ? 1.0F : 0.0F};
        traits[slot] = {static_cast<float>(layers.at(index)),
                        static_cast<float>(material.texture_size), static_cast<float>(index), 0};
    }
    program.setUniformValueArray("material_colours", colours.data(), tile_materials);
    program.setUniformValueArray("material_traits", traits.data(), tile_materials);
}

} // namespace cratona::gui
