#version 330 core

// Lengths are in units of the model's scale, and heights in metres.
layout(location = 0) in vec4 place_and_height;
layout(location = 1) in vec3 texel_and_wall;

uniform mat4 projection;
uniform vec3 eye;
uniform float planet;
uniform float lift;
uniform float base;

out vec3 towards_eye;
out vec3 zenith;
out vec2 texel;
out vec2 wall_and_height;

void main() {
    vec3 place = place_and_height.xyz;
    float height = texel_and_wall.z > 0.0 ? base : place_and_height.w;
    zenith = planet > 0.0 ? place : vec3(0.0, 0.0, 1.0);
    float raised = planet > 0.0 ? max(height * lift, -0.95) : height * lift;
    towards_eye = (eye - place) - zenith * raised;
    texel = texel_and_wall.xy;
    wall_and_height = vec2(texel_and_wall.z, height);
    gl_Position = projection * vec4(-towards_eye, 1.0);
}
