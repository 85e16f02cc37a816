
in vec3 towards_eye;
in vec3 zenith;
in vec2 texel;
in vec3 wall_height_and_sky;
in vec4 haze;

uniform sampler2D relief;
uniform sampler2D colours;
uniform sampler2D shadow;
uniform sampler2D water;
uniform float grey;
uniform float wooded;             // 1 if trees are drawn.
uniform float clouded;            // How much of a planet's clouds shows.
uniform float true_colour;        // 1 for a planet as it is photographed.
uniform float contours_per_metre; // 0 for none.
uniform vec4 contour_colour;

out vec4 pixel;

// `level` counts lines, and `rise` is its growth per pixel. Lines fade where they crowd.
float contour_ink(float level, float rise, float half_width) {
    float pixels_away = abs(level - round(level)) / rise;
    return clamp(half_width + 0.5 - pixels_away, 0.0, 1.0) * (1.0 - smoothstep(0.15, 0.6, rise));
}

// Over a map's own colours, water only gleams.
vec3 gleam(vec3 view, vec3 sunlight, float day) {
    float grazing = 1.0 - max(dot(view, zenith), 0.0);
    float glint = max(dot(normalize(view + sun), normalize(zenith)), 0.0);
    glint /= 1.0 + 220.0 * (1.0 - glint);
    return sunlight * (0.3 + 0.15 * true_colour) * glint * glint + vec3(0.3, 0.42, 0.6) * 0.6 * grazing * grazing * grazing * grazing * day;
}

// `bed` is the ground's light. A stream runs down its slope, and foams where that is steep.
vec3 under_water(vec3 bed, vec3 light, vec3 sunlight, vec3 view, vec3 place_m, vec4 ground, float depth, float footprint) {
    vec2 ripple = ripples(place_m.xy, footprint);
    vec3 through = exp(-absorption_per_m * (0.25 + max(depth, 0.0)) * (2.4 - view.z));
    vec3 below = mix(deep_water * light, bed, through);
    // Over a map's colours it keeps its own, and only darkens with the depth.
    below = mix(bed * (0.6 + 0.4 * through.b), below, natural);
    vec3 lit = water_surface(below, view, normalize(vec3(-ripple, 1.0)), wall_height_and_sky.y, sunlight, footprint);
    float lapping = smoothstep(0.07, 0.0, depth + 0.9 * ripple.x) * 0.22 * smoothstep(3.0, 0.5, footprint);
    float rapids = smoothstep(0.12, 0.7, length(ground.xy) + 6.0 * ripple.y) * smoothstep(0.33, 0.28, depth) * 0.3;
    return mix(lit, 0.75 * light, natural * max(lapping, rapids));
}

void main() {
    vec2 at = (texel + 0.5) / vec2(textureSize(relief, 0));
    vec4 ground = texture(relief, at);
    vec4 painted = texture(colours, at);
    vec3 colour = painted.rgb / max(painted.a, 0.01);
    float sun_seen = texture(shadow, (texel / 2.0 + 0.5) / vec2(textureSize(shadow, 0))).r;
    vec3 depth_open_and_woods = texture(water, at).rgb;
    float depth = depth_open_and_woods.x;
    float wet = clamp(depth / max(fwidth(depth), 1e-6) + 0.5, 0.0, 1.0);
    float open_water = wet * depth_open_and_woods.y;

    // Sea ice has no glint.
    open_water *= 1.0 - true_colour * smoothstep(0.25, 0.6, colour.r);

    vec3 view = normalize(towards_eye);
    vec3 place_m = (eye - towards_eye) * metres;
    vec3 across_m = -dFdx(towards_eye) * metres;
    vec3 down_m = -dFdy(towards_eye) * metres;
    vec2 sides = vec2(length(across_m), length(down_m));
    // Nearer the shorter side, which keeps ground sharp that is seen at a slant.
    float footprint = max(pow(min(sides.x, sides.y), 0.65) * pow(max(sides.x, sides.y), 0.35), 1e-5);
    // A little of the sea floor's relief shows through the water.
    vec3 normal = normalize(zenith - ground.xyz * exaggeration * (1.0 - 0.85 * wet));
    float woods = depth_open_and_woods.z * wooded;
    float sky_seen = mix(1.0, wall_height_and_sky.z, 0.8) * (1.0 + 0.5 * woods * on_foot);
    vec2 past = vec2(1.0, 0.0);
#ifdef DETAILED
    if (natural > 0.0) {
        float bump_m;
        vec3 factor = material_factor(at, place_m, normal, footprint, bump_m);
        colour *= mix(factor, vec3(1.0), wet - open_water);
        normal = bumped(normal, across_m, down_m, bump_m * (1.0 - wet));
        vec4 mottle = textureLod(billows, place_m.xy / 170.0, log2(footprint * 256.0 / 170.0));
        colour *= 1.0 + 0.035 * mottle.x + vec3(0.02, 0.0, -0.01) * mottle.w;
    }
    past = past_objects(towards_eye, 0.0);
#endif
    // Where the shadows of trees are not drawn, their woods are as dark as those would make them.
    sun_seen *= past.x * (1.0 - 0.6 * woods * (1.0 - past.y));
    // A cloud's shadow is the cloud that lies a little towards the sun, as its slope tells.
    float cloud = depth_open_and_woods.z * clouded;
    vec3 to_shade_m = (sun - zenith * dot(sun, zenith)) * metres * 0.003;
    float sunward = dFdx(cloud) * dot(to_shade_m, across_m) / max(dot(across_m, across_m), 1e-6) +
                    dFdy(cloud) * dot(to_shade_m, down_m) / max(dot(down_m, down_m), 1e-6);
    sun_seen *= 1.0 - 0.7 * clouded * clamp(cloud + sunward, 0.0, 1.0);
    // The shore is damp.
    colour *= 1.0 - 0.2 * natural * smoothstep(-0.11, -0.02, depth) * depth_open_and_woods.y;
    colour = mix(colour, mix(0.38 + 0.5 * colour, vec3(0.1, 0.25, 0.45) + 0.45 * colour, wet), grey);
    colour *= colour;

    float sun_height = dot(zenith, sun);
    float day = clamp(sun_height * 5.0 + 0.4, 0.0, 1.0);
    vec3 sunlight = sunlight_at(sun_height) * sun_seen;
    vec3 skylight = mix(flat_skylight * sky_seen, vec3(0.05) + air * 0.12 * day, planet);
    // Slopes that face away from the sun get some of it back from those opposite.
    vec3 bounced = (1.0 - planet) * natural * sunlight_at(sun_height) * vec3(0.085, 0.08, 0.055) * (1.0 - normal.z);
    vec3 lit = colour * (sunlight * max(dot(normal, sun), 0.0) + skylight * (0.6 + 0.4 * dot(normal, zenith)) + bounced);

    if (open_water > 0.0 && planet + grey > 0.0) {
        lit += open_water * gleam(view, sunlight, day);
    } else if (open_water > 0.0) {
        vec3 light = sunlight * sun.z + flat_skylight;
        lit = mix(lit, under_water(lit, light, sunlight, view, place_m, ground, depth, footprint), open_water);
    }
    float cloud_light = max(sun_height + 0.06, 0.0) * (0.9 - clamp(0.5 * sunward, -0.2, 0.25));
    lit = mix(lit, sunlight_at(sun_height) * cloud_light + 0.6 * skylight, cloud * sqrt(cloud));
    lit += true_colour * air * air * 0.028 * day;
    // Only a long way through the air is hazy.
    float grazing = 1.0 - max(dot(view, zenith), 0.0);
    lit = mix(lit, air * air * day, planet * 0.6 * grazing * grazing * grazing * min(length(towards_eye) * 2.0, 1.0));

    float level = ground.w * contours_per_metre;
    float rise = length(vec2(dFdx(level), dFdy(level)));
    // Level ground has no line, even at a line's height. As on the map, every fifth is heavier.
    if (rise > 1e-5) {
        float ink = max(0.6 * contour_ink(level, rise, 0.5), 0.85 * contour_ink(level / 5.0, rise / 5.0, 0.75));
        lit = mix(lit, contour_colour.rgb * contour_colour.rgb, ink * (1.0 - wet));
    }
    lit = mix(lit, haze.rgb, haze.a);

    float wall = wall_height_and_sky.x;
    if (wall > 0.0) {
        vec3 cut = wall_height_and_sky.y > ground.w && wet > 0.5 ? vec3(0.02, 0.09, 0.18) : vec3(0.085, 0.07, 0.06);
        lit = cut * (1.2 - 0.7 * wall);
    }
    // There is no data here.
    if (painted.a < 0.5) discard;
    pixel = on_screen(lit);
}
