#include "gui/scene/renderer.hpp"

#include "base/error.hpp"

#include <QMatrix4x4>

#include <deque>

namespace cratona::gui {
namespace {

/// A tile's detail is given up where its texels are so many metres wide.
constexpr double furthest_detail_m = 25;
/// How wide a tile's texels may show.
constexpr double fine_texel_pixels = 1.5;
constexpr double quick_texel_pixels = 2.2;
constexpr double most_supersampled_pixels = 3e6;

} // namespace

struct Renderer::Drawing {
    Shot shot;
    bool is_fine;
    std::vector<TileKey> tiles;
    bool has_its_tiles = false;
    bool is_planned = false;
    ObjectStore::Choice objects;
    std::deque<std::function<void()>> steps;

    void add(std::vector<std::function<void()>> more) {
        std::ranges::move(more, std::back_inserter(steps));
    }
};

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
    // A driver that refuses them is found out before there is anything to draw.
    for (Shader* shader : {&ground_, &objects_, &sky_}) shader->with({});
    no_vertices_.create();
    tiles_.emplace(gl);
    textures_.emplace(gl);
    drawer_.emplace(gl);
}

/// The members need the context to free what they hold.
Renderer::~Renderer() {
    context_.makeCurrent(&surface_);
}

void Renderer::forget_all() {
    drawing_.reset();
    tiles_->forget_all();
    store_.forget_all();
}

void Renderer::forget(const Grid& grid, const Disc& changed) {
    drawing_.reset();
    tiles_->forget(grid, changed);
    store_.forget(changed);
}

void Renderer::Target::bind(QSize size, int wanted_samples) {
    if (!buffer || buffer->size() != size || samples != wanted_samples) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(samples = wanted_samples);
        QOpenGLContext::currentContext()->functions()->glActiveTexture(GL_TEXTURE0);
        buffer.emplace(size, format);
    }
    if (!buffer->isValid())
        fail("The graphics driver cannot draw {}x{} pixels.", size.width(), size.height());
    buffer->bind();
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glViewport(0, 0, size.width(), size.height());
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void Renderer::begin(const Shot& shot) {
    const bool is_fine = shot.is_still || !is_software_;
    drawing_ = std::make_unique<Drawing>(Drawing{
        shot, is_fine,
        tiles_seen(shot.model, shot.eye, is_fine ? fine_texel_pixels : quick_texel_pixels)});
}

std::optional<QImage> Renderer::go_on(std::chrono::milliseconds time) {
    if (!drawing_) return std::nullopt;
    if (!context_.makeCurrent(&surface_)) fail("The graphics driver has lost its OpenGL context.");
    QOpenGLExtraFunctions& gl = *context_.extraFunctions();
    const Shot& shot = drawing_->shot;
    const auto end = std::chrono::steady_clock::now() + time;
    while (!drawing_->is_planned || !drawing_->steps.empty()) {
        if (std::chrono::steady_clock::now() > end) return std::nullopt;
        if (!drawing_->has_its_tiles) {
            drawing_->has_its_tiles =
                tiles_->prepare(shot.model, shot.model.sunlight(shot.towards_sun),
                                shot.is_still || !shot.model.grid().is_planet(), drawing_->tiles);
        } else if (!std::exchange(drawing_->is_planned, true)) {
            plan_passes();
        } else {
            drawing_->steps.front()();
            drawing_->steps.pop_front();
            // Otherwise all the work would wait for the last step.
            if (is_software_ && shot.is_still) gl.glFinish();
        }
    }
    const QSize size = shot.eye.size.toSize();
    drawing_.reset();
    // Reading the picture may bind a texture.
    gl.glActiveTexture(GL_TEXTURE0);
    return picture_.buffer.value()
        .toImage()
        .convertToFormat(QImage::Format_RGB32)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage Renderer::render(const Shot& shot) {
    begin(shot);
    return go_on(std::chrono::hours(1)).value();
}

void Renderer::plan_passes() {
    QOpenGLExtraFunctions& gl = *context_.extraFunctions();
    Drawing& drawing = *drawing_;
    const Shot& shot = drawing.shot;
    const bool has_materials = drawing.is_fine && shot.model.close_up().ground;
    const std::optional<Disc> shaded = drawing.is_fine ? shaded_ground(shot) : std::nullopt;
    drawing.objects = store_.choose(shot, drawing.is_fine, shaded);
    drawer_->load_bridges(shot.model);

    Pass pass{shot, shot.eye, drawing.objects.seen, shaded || has_materials,
              drawing.is_fine && !shot.model.grid().is_planet()};
    gl.glEnable(GL_DEPTH_TEST);
    gl.glDepthFunc(GL_LEQUAL);
    if (shaded) pass.to_shadows = plan_object_shadows(*shaded);
    if (has_materials) pass.mirror_level = mirror_level(shot);
    if (pass.mirror_level) {
        drawing.steps.emplace_back([&] {
            mirror_.bind((shot.eye.size / 2).toSize().expandedTo({1, 1}), 0);
            gl.glActiveTexture(GL_TEXTURE0 + mirror_unit);
            gl.glBindTexture(GL_TEXTURE_2D, mirror_.buffer.value().texture());
            for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
                gl.glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
            gl.glEnable(GL_CLIP_DISTANCE0);
        });
        plan_pass({shot, shot.eye.mirrored(*pass.mirror_level * shot.model.exaggeration()),
                   drawing.objects.mirrored, false, false, std::nullopt, pass.mirror_level, true});
    }
    // Mesa's software renderer takes twenty times as long over thin triangles with multisampling.
    // So it draws a larger picture instead, which is then scaled down.
    const bool supersamples =
        is_software_ && drawing.is_fine && (shot.model.close_up().objects || shot.figure);
    if (supersamples) {
        const double factor = std::clamp(
            std::sqrt(most_supersampled_pixels / (shot.eye.size.width() * shot.eye.size.height())),
            1.0, 2.0);
        pass.eye.size = (shot.eye.size * factor).toSize();
        pass.eye.focal_length *= factor;
    }
    drawing.steps.emplace_back([&, size = pass.eye.size.toSize(), supersamples] {
        gl.glDisable(GL_CLIP_DISTANCE0);
        picture_.bind(size, drawing.is_fine && !supersamples ? 4 : 0);
    });
    plan_pass(pass);
}

QMatrix4x4 Renderer::plan_object_shadows(const Disc& shaded) {
    const Shot& shot = drawing_->shot;
    const GroundModel& model = shot.model;
    const auto radius = static_cast<float>(shaded.radius / model.scale());
    const QVector3D centre =
        vector_of((model.position_of(shaded.centre) - shot.eye.position) * (1 / model.scale()));
    QMatrix4x4 from_sun;
    from_sun.ortho(-radius, radius, -radius, radius, -2 * radius, 2 * radius);
    from_sun.lookAt({}, -vector_of(shot.towards_sun),
                    shot.towards_sun[2] > 0.99 ? QVector3D(0, 1, 0) : QVector3D(0, 0, 1));
    from_sun.translate(-centre);
    drawing_->steps.emplace_back([this, from_sun, eye = shot.eye.position * (1 / model.scale())] {
        context_.functions()->glDisable(GL_CLIP_DISTANCE0);
        textures_->begin_object_shadows();
        QOpenGLShaderProgram& casters = objects_.with({.casting = true});
        casters.bind();
        casters.setUniformValue("projection", from_sun);
        casters.setUniformValue("eye", vector_of(eye));
    });
    drawing_->add(drawer_->drawings_of(drawing_->objects.casting));
    return from_sun;
}

/// What is behind comes last, so that what is hidden is not shaded.
void Renderer::plan_pass(const Pass& pass) {
    drawing_->steps.emplace_back(
        [=, this] { pass.set_up(objects_.with({.detailed = pass.is_detailed})); });
    drawing_->add(drawer_->drawings_of(pass.crowd));
    plan_ground(pass);
    drawing_->steps.emplace_back([=, this] { draw_sky(pass); });
}

void Renderer::plan_ground(const Pass& pass) {
    const GroundModel& model = pass.shot.model;
    const std::vector<int> layers =
        pass.is_detailed ? textures_->load_details(model.close_up()) : std::vector<int>();
    QOpenGLShaderProgram* program = nullptr;
    for (const TileKey& key : drawing_->tiles) {
        const bool is_near =
            disc_around(model.grid(), key).radius < furthest_detail_m * tile_texels;
        QOpenGLShaderProgram* suited =
            &ground_.with({.detailed = pass.is_detailed && is_near,
                           .waves = pass.has_waves && tiles_->has_water(key)});
        if (std::exchange(program, suited) != suited)
            drawing_->steps.emplace_back([=] { pass.set_up_ground(*suited); });
        drawing_->steps.emplace_back([=, this, &model] {
            if (!layers.empty() && is_near)
                set_materials(*suited, model.close_up(), layers, tiles_->materials_of(key));
            tiles_->draw(key);
        });
    }
}

void Renderer::draw_sky(const Pass& pass) {
    pass.set_up_sky(sky_.with({.waves = pass.has_waves}));
    no_vertices_.bind();
    context_.functions()->glDisable(GL_CLIP_DISTANCE0);
    context_.extraFunctions()->glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace cratona::gui
