#include "gui/scene/programs.hpp"

#include "base/error.hpp"

#include <QFile>

namespace cratona::gui {
namespace {

QByteArray shader_text(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QOpenGLShaderProgram& Shader::with(ShaderParts parts) {
    QOpenGLShaderProgram& program = programs_[parts];
    if (program.isLinked()) return program;
    QByteArray start = "#version 330 core\n";
    if (parts.detailed) start += "#define DETAILED\n";
    if (parts.waves) start += "#define WAVES\n";
    if (parts.casting) start += "#define CASTING\n";
    start += shader_text("daylight.glsl");
    QByteArray shared;
    for (const QString& library : libraries_) shared += shader_text(library + ".glsl");
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex,
                                         start + shader_text(name_ + ".vert")) ||
        !program.addShaderFromSourceCode(QOpenGLShader::Fragment,
                                         start + shared + shader_text(name_ + ".frag")) ||
        !program.link()) {
        fail("The graphics driver refused a shader: {}", program.log().toStdString());
    }
    return program;
}

QVector3D vector_of(const Direction& direction) {
    const auto [x, y, z] = to_floats(direction);
    return {x, y, z};
}

void set_number(QOpenGLShaderProgram& program, const char* name, double value) {
    program.setUniformValue(name, static_cast<float>(value));
}

void describe_attributes(QOpenGLExtraFunctions& gl, GLuint first, GLuint count, GLsizei stride,
                         GLuint divisor) {
    for (GLuint index = 0; index < count; ++index) {
        gl.glEnableVertexAttribArray(first + index);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
        const auto* start = reinterpret_cast<const void*>(4 * sizeof(float) * index);
        gl.glVertexAttribPointer(first + index, 4, GL_FLOAT, GL_FALSE, stride, start);
        gl.glVertexAttribDivisor(first + index, divisor);
    }
}

} // namespace cratona::gui
