// Gradients. path/gradient.c says how a row of their texture holds a list of stops.
#define S2D_GRADIENT_LINEAR 0
#define S2D_GRADIENT_CONIC 2
#define S2D_SPREAD_REPEAT 1
#define S2D_SPREAD_MIRROR 2
#define S2D_LAST_STOP 16

bool s2d_is_gradient = false;
vec2 s2d_gradient_place = vec2(0.0); // where `from` is (0, 0) and `to` is (1, 0)
mat2 s2d_gradient_per_pixel = mat2(0.0), s2d_gradient_per_uv = mat2(0.0);

vec4 s2d_ramp_texel(float index) {
    return s2d_fetch(s2d_v_ids.x, (vec2(index, s2d_v_ids.w) + 0.5) / vec2(32.0, 256.0), 0.0);
}

// A stop's offset, and its flags.
vec2 s2d_read_stop(float index) {
    vec4 bytes = round(s2d_ramp_texel(2.0 * index) * 255.0);
    return vec2(dot(bytes.rgb, vec3(1.0, 256.0, 65536.0)) / 16777215.0, bytes.a);
}

vec4 s2d_stop_color(float index) {
    vec4 color = s2d_ramp_texel(2.0 * index + 1.0);
    return vec4(color.rgb * color.a, color.a);
}

// The offset at a place, and how much it changes over a pixel.
vec2 s2d_gradient_offset(int kind, vec2 p) {
    const float per_radian = 0.15915494;
    p.x += p.x == 0.0 ? 1e-12 : 0.0;
    float radius = length(p);
    vec2 slope = kind == S2D_GRADIENT_LINEAR  ? vec2(1.0, 0.0)
                 : kind == S2D_GRADIENT_CONIC ? vec2(-p.y, p.x) * (per_radian / (radius * radius))
                                              : p / radius;
    float offset = kind == S2D_GRADIENT_LINEAR ? p.x : kind == S2D_GRADIENT_CONIC ? atan(p.y, p.x) * per_radian : radius;
    return vec2(offset, clamp(length(slope * s2d_gradient_per_pixel), 1e-9, 1.0));
}

// Under half of an 8-bit step either way, in a pattern with no low frequencies.
float s2d_dither() {
    return (fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403))) - 0.5) * (0.96 / 255.0);
}

// Premultiplied, at `uv_offset` from this pixel. No step from one stop to the next is narrower than a pixel.
vec4 s2d_gradient_color(vec2 uv_offset) {
    vec2 stop = s2d_read_stop(0.0);
    int kind = int(stop.y) & 3, spread = int(stop.y) >> 2 & 3;
    vec2 found = s2d_gradient_offset(kind, s2d_gradient_place + s2d_gradient_per_uv * uv_offset);
    bool repeats = spread == S2D_SPREAD_REPEAT || kind == S2D_GRADIENT_CONIC;
    float offset = repeats ? fract(found.x) : spread == S2D_SPREAD_MIRROR ? 1.0 - abs(mod(found.x, 2.0) - 1.0) : found.x;
    vec4 first = s2d_stop_color(0.0), last = first, color = first, changing = vec4(0.0);
    for (float i = 1.0; s2d_is_gradient && i < 16.0 && stop.y < float(S2D_LAST_STOP); i += 1.0) {
        vec2 next = s2d_read_stop(i);
        vec4 change = s2d_stop_color(i) - last;
        float amount = (offset - 0.5 * (stop.x + next.x)) / max(next.x - stop.x, found.y);
        color += change * clamp(amount + 0.5, 0.0, 1.0);
        changing += abs(amount) < 0.5 ? abs(change) : vec4(0.0);
        last += change;
        stop = next;
    }
    if (repeats)
        color = mix(color, offset < 0.5 ? last : first, max(0.5 - min(offset, 1.0 - offset) / found.y, 0.0));
    return clamp(color + step(1e-4, changing) * s2d_dither(), 0.0, 1.0);
}
