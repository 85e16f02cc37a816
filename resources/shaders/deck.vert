#version 330 core

layout(location = 0) in vec3 from_eye;
layout(location = 1) in vec3 lit_colour;

uniform mat4 projection;

out vec3 colour;

void main() {
    colour = lit_colour;
    gl_Position = projection * vec4(from_eye, 1.0);
}
