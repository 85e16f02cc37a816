#version 330 core

in vec3 ray;

uniform vec3 eye;
uniform vec3 sun;
uniform vec3 air;
uniform float planet;
uniform float ground_radius;

out vec4 pixel;

vec3 daylight(vec3 way) {
    vec3 horizon = vec3(0.74, 0.8, 0.87);
    return way.z > 0.0 ? mix(horizon, vec3(0.33, 0.5, 0.78), sqrt(way.z))
                       : mix(horizon, vec3(0.2, 0.23, 0.28), sqrt(-way.z));
}

// The air thins with the height at which the ray passes the planet.
vec3 space(vec3 way) {
    vec3 closest = eye + way * max(-dot(eye, way), 0.0);
    float height = max(length(closest) / ground_radius - 1.0, 0.0);
    float day = clamp(dot(normalize(closest), sun) * 2.0 + 0.6, 0.12, 1.0);
    return vec3(0.02, 0.024, 0.04) + air * day * 0.9 * exp(-height / 0.018);
}

void main() {
    vec3 way = normalize(ray);
    pixel = vec4(planet > 0.0 ? space(way) : daylight(way), 1.0);
}
