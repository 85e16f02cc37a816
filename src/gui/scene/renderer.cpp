#include "gui/scene/renderer.hpp"

#include "base/error.hpp"
#include "gui/scene/decks.hpp"
#include "gui/views/contours.hpp"

#include <QMatrix4x4>

namespace cratona::gui {
namespace {

QVector3D vector_of(const Direction& direction) {
    return {static_cast<float>(direction[0]), static_cast<float>(direction[1]),
            static_cast<float>(direction[2])};
}

void build_program(QOpenGLShaderProgram& program, const QString& name) {
    const QString stem = ":/shaders/" + name;
    if (!program.addShaderFromSourceFile(QOpenGLShader::Vertex, stem + ".vert") ||
        !program.addShaderFromSourceFile(QOpenGLShader::Fragment, stem + ".frag") ||
        !program.link()) {
        fail("The graphics driver refused a shader: {}", program.log().toStdString());
    }
}

/// From positions relative to the eye, in units of the model's scale.
QMatrix4x4 projection_of(const GroundModel& model, const Eye& eye) {
    const double relief = model.heights().span() * model.exaggeration() / model.scale();
    const double clearance = std::abs(model.clearance(eye.position)) / model.scale();
    const double distance =
        length_of(eye.position - (model.grid().is_planet() ? Direction{} : model.position_of({}))) /
        model.scale();
    const double nearest = std::max({clearance / 20, distance - 2.5 - relief, 1e-6});
    const double furthest = distance + 2.5 + relief;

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

void set_number(QOpenGLShaderProgram& program, const char* name, double value) {
    program.setUniformValue(name, static_cast<float>(value));
}

/// What the ground and the sky both need.
void set_scene(QOpenGLShaderProgram& program, const GroundModel& model, const Eye& eye,
               const Direction& towards_sun) {
    const World& world = model.surface().world();
    program.bind();
    program.setUniformValue("eye", vector_of(eye.position * (1 / model.scale())));
    program.setUniformValue("sun", vector_of(towards_sun));
    set_number(program, "planet", world.is_planet() ? 1 : 0);
    // A world with no sea gets only a trace of air.
    program.setUniformValue(
        "air", world.sea_level ? QVector3D(0.36F, 0.6F, 1) : QVector3D(0.13F, 0.13F, 0.15F));
}

Sunlight sunlight_on(const GroundModel& model, const Direction& towards_sun) {
    const auto mirror = model.surface().mirror();
    const auto sea = model.surface().world().sea_level;
    return {towards_sun, mirror ? -model.exaggeration() : model.exaggeration(),
            sea && mirror ? *mirror - *sea : sea};
}

} // namespace

Renderer::Renderer() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setVersion(3, 3);
    context_.setFormat(format);
    if (!context_.create())
        fail("This display offers no OpenGL, and the 3D view needs version 3.3.");
    if (context_.isOpenGLES() || context_.format().version() < format.version()) {
        fail("The graphics driver offers OpenGL{} {}.{}, and the 3D view needs OpenGL 3.3.",
             context_.isOpenGLES() ? " ES" : "", context_.format().majorVersion(),
             context_.format().minorVersion());
    }
    surface_.setFormat(context_.format());
    surface_.create();
    if (!context_.makeCurrent(&surface_))
        fail("The graphics driver gave OpenGL nothing to draw on.");

    QOpenGLExtraFunctions& gl = *context_.extraFunctions();
    const QString driver(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER)));
    is_software_ = driver.contains("llvmpipe") || driver.contains("softpipe");
    build_program(ground_, "ground");
    build_program(sky_, "sky");
    build_program(deck_, "deck");
    deck_vertices_.create();
    vertex_array_.create();
    vertex_array_.bind();
    tiles_.emplace(gl);
}

/// The members need the context to free what they hold.
Renderer::~Renderer() {
    context_.makeCurrent(&surface_);
}

QOpenGLFramebufferObject& Renderer::target_for(QSize size, int samples) {
    if (!target_ || target_->size() != size || target_samples_ != samples) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(samples);
        target_.emplace(size, format);
        target_samples_ = samples;
    }
    if (!target_->isValid())
        fail("The graphics driver cannot draw {}x{} pixels.", size.width(), size.height());
    return *target_;
}

QImage Renderer::render(const GroundModel& model, const Eye& eye, const Direction& towards_sun,
                        Quality quality, bool with_contours) {
    if (!context_.makeCurrent(&surface_)) fail("The graphics driver has lost its OpenGL context.");
    const bool is_still = quality == Quality::still;
    const std::vector<TileKey> keys = tiles_seen(model, eye, is_still || !is_software_ ? 1.5 : 2.2);
    tiles_->prepare(model, sunlight_on(model, towards_sun), is_still || !model.grid().is_planet(),
                    keys);

    const QSize size = eye.size.toSize();
    QOpenGLFramebufferObject& target = target_for(size, is_still || !is_software_ ? 4 : 0);
    target.bind();
    QOpenGLExtraFunctions& gl = *context_.extraFunctions();
    gl.glViewport(0, 0, size.width(), size.height());
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    gl.glEnable(GL_DEPTH_TEST);
    gl.glDepthFunc(GL_LEQUAL);
    draw_ground(model, eye, towards_sun, keys, with_contours);
    draw_decks(model, eye, towards_sun);
    draw_sky(model, eye, towards_sun);
    return target.toImage().convertToFormat(QImage::Format_RGB32);
}

void Renderer::draw_ground(const GroundModel& model, const Eye& eye, const Direction& towards_sun,
                           const std::vector<TileKey>& keys, bool with_contours) {
    const Surface& surface = model.surface();
    const double lift = model.exaggeration() / model.scale();
    set_scene(ground_, model, eye, towards_sun);
    ground_.setUniformValue("projection", projection_of(model, eye));
    ground_.setUniformValue("relief", 0);
    ground_.setUniformValue("colours", 1);
    ground_.setUniformValue("shadow", 2);
    set_number(ground_, "lift", lift);
    set_number(ground_, "exaggeration", model.exaggeration());
    set_number(ground_, "sea_level", surface.world().sea_level.value_or(-1e30));
    set_number(ground_, "base", surface.range().low - 0.03 / lift);
    set_number(ground_, "gray", surface.world().display == Display::gray ? 1 : 0);
    set_number(ground_, "contours_per_metre", with_contours ? 1 / contour_interval(surface) : 0);
    ground_.setUniformValue("contour_colour", QColor(contour_colour(surface)));
    for (const TileKey& key : keys) tiles_->draw(key);
}

void Renderer::draw_decks(const GroundModel& model, const Eye& eye, const Direction& towards_sun) {
    const std::vector<DeckVertex> vertices = deck_triangles(model, eye.position, towards_sun);
    if (vertices.empty()) return;
    deck_.bind();
    deck_.setUniformValue("projection", projection_of(model, eye));
    deck_vertices_.bind();
    deck_vertices_.allocate(vertices.data(), static_cast<int>(std::span(vertices).size_bytes()));
    deck_.setAttributeBuffer(0, GL_FLOAT, offsetof(DeckVertex, from_eye), 3, sizeof(DeckVertex));
    deck_.setAttributeBuffer(1, GL_FLOAT, offsetof(DeckVertex, colour), 3, sizeof(DeckVertex));
    context_.extraFunctions()->glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

void Renderer::draw_sky(const GroundModel& model, const Eye& eye, const Direction& towards_sun) {
    set_scene(sky_, model, eye, towards_sun);
    sky_.setUniformValue("forward", vector_of(eye.forward));
    sky_.setUniformValue("right", vector_of(eye.right * (eye.size.width() / 2 / eye.focal_length)));
    sky_.setUniformValue("up", vector_of(eye.up * (eye.size.height() / 2 / eye.focal_length)));
    const double level = model.surface().world().sea_level.value_or(
        (model.heights().low + model.heights().high) / 2);
    set_number(sky_, "ground_radius",
               length_of(model.position_of({1, 0, 0}, level)) / model.scale());
    context_.extraFunctions()->glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace cratona::gui
