#version 330 core

in vec3 towards_eye;
in vec3 zenith;
in vec2 texel;
in vec2 wall_and_height;

uniform sampler2D relief;
uniform sampler2D colours;
uniform sampler2D shadow;
uniform vec3 sun;
uniform vec3 air;
uniform float planet;
uniform float exaggeration;
uniform float sea_level;
uniform float gray;
uniform float contours_per_metre; // 0 for none.
uniform vec4 contour_colour;

out vec4 pixel;

// `level` counts lines, and `rise` is its growth per pixel. Lines fade where they crowd.
float contour_ink(float level, float rise, float half_width) {
    float pixels_away = abs(level - round(level)) / rise;
    return clamp(half_width + 0.5 - pixels_away, 0.0, 1.0) * (1.0 - smoothstep(0.15, 0.6, rise));
}

// Light adds up in the squares of screen colours, which is close to sRGB and much cheaper.
void main() {
    vec2 at = (texel + 0.5) / vec2(textureSize(relief, 0));
    vec4 ground = texture(relief, at);
    vec4 painted = texture(colours, at);
    vec3 colour = painted.rgb / max(painted.a, 0.01);
    float sun_seen = texture(shadow, (texel / 2.0 + 0.5) / vec2(textureSize(shadow, 0))).r;

    float wet = clamp((sea_level - ground.w) / max(fwidth(ground.w), 1e-6) + 0.5, 0.0, 1.0);
    colour = mix(colour, mix(0.38 + 0.5 * colour, vec3(0.1, 0.25, 0.45) + 0.45 * colour, wet), gray);
    colour *= colour;

    vec3 view = normalize(towards_eye);
    // A little of the sea floor's relief shows through the water.
    vec3 normal = normalize(zenith - ground.xyz * exaggeration * (1.0 - 0.85 * wet));
    float sun_height = dot(zenith, sun);
    float day = clamp(sun_height * 5.0 + 0.4, 0.0, 1.0);
    vec3 sunlight = mix(vec3(1.5, 0.95, 0.6), vec3(1.16, 1.1, 1.0), clamp(sun_height * 2.2 + planet * 0.7, 0.0, 1.0));
    // The eye makes up for some of the light that a low sun lacks.
    sunlight *= sun_seen * day * mix(1.45 - 0.55 * sun.z, 1.1, planet);
    vec3 skylight = mix(vec3(0.2, 0.24, 0.32), vec3(0.05) + air * 0.12 * day, planet);
    vec3 lit = colour * (sunlight * max(dot(normal, sun), 0.0) + skylight * (0.6 + 0.4 * dot(normal, zenith)));

    float grazing = 1.0 - max(dot(view, zenith), 0.0);
    float rim = grazing * grazing * grazing;
    float glint = max(dot(normalize(view + sun), normalize(zenith)), 0.0);
    glint /= 1.0 + 220.0 * (1.0 - glint);
    lit += wet * (sunlight * 0.3 * glint * glint + vec3(0.3, 0.42, 0.6) * 0.6 * rim * grazing * day);
    // Only a long way through the air is hazy.
    lit = mix(lit, air * air * day, planet * 0.6 * rim * min(length(towards_eye) * 2.0, 1.0));

    float level = ground.w * contours_per_metre;
    float rise = length(vec2(dFdx(level), dFdy(level)));
    // Level ground has no line, even at a line's height. As on the map, every fifth is heavier.
    if (rise > 1e-5) {
        float ink = max(0.6 * contour_ink(level, rise, 0.5), 0.85 * contour_ink(level / 5.0, rise / 5.0, 0.75));
        lit = mix(lit, contour_colour.rgb * contour_colour.rgb, ink * (1.0 - wet));
    }

    if (wall_and_height.x > 0.0) {
        vec3 cut = wall_and_height.y > ground.w && wet > 0.5 ? vec3(0.02, 0.09, 0.18) : vec3(0.085, 0.07, 0.06);
        lit = cut * (1.2 - 0.7 * wall_and_height.x);
    }
    // There is no data here.
    if (painted.a < 0.5) discard;
    pixel = vec4(sqrt(lit), 1.0);
}
