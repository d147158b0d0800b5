/* Ribbons from a whole GLSL program with its own vertex layout, and two ProgramEffects that give it their uniforms. */
#include <simple2d/simple2d.h>

enum { SEGMENTS = 160, RIBBONS = 14 };

typedef struct {
    float along, side; /* from -1 to 1, and -1 or 1 */
    float phase;
} ribbon_vertex;

static const char vertex_source[] =
    "uniform mat4 s2d_mvp;\n"
    "uniform float time, height;\n"
    "in vec2 place;\n"
    "in float phase;\n"
    "out vec2 v_place;\n"
    "void main() {\n"
    "    float wave = sin(place.x * 4.0 + time + phase) * cos(place.x * 1.7 - time * 0.6 + phase * 0.6);\n"
    "    v_place = place;\n"
    "    gl_Position = s2d_mvp * vec4(place.x * 640.0, wave * height + place.y * 9.0, 0.0, 1.0);\n"
    "}\n";

static const char fragment_source[] =
    "uniform vec4 left_color, right_color;\n"
    "in vec2 v_place;\n"
    "out vec4 frag_color;\n"
    "void main() {\n"
    "    float glow = pow(max(1.0 - abs(v_place.y), 0.0), 3.0) * (1.0 - v_place.x * v_place.x);\n"
    "    frag_color = vec4(mix(left_color, right_color, v_place.x * 0.5 + 0.5).rgb, glow);\n"
    "}\n";

static s2d_effect make_effect(s2d_context *gc, s2d_program program, float height, uint32_t left, uint32_t right) {
    const s2d_effect effect = s2d_effect_create(gc, program);
    s2d_effect_set_float(gc, effect, "height", height);
    s2d_effect_set_color(gc, effect, "left_color", s2d_rgb(left));
    s2d_effect_set_color(gc, effect, "right_color", s2d_rgb(right));
    return effect;
}

static void append_ribbon(s2d_context *gc, float phase) {
    ribbon_vertex vertices[SEGMENTS][6];
    for (int i = 0; i < SEGMENTS; i++) {
        const float from = (float)i * 2 / SEGMENTS - 1;
        const float to = (float)(i + 1) * 2 / SEGMENTS - 1;
        vertices[i][0] = (ribbon_vertex){from, -1, phase};
        vertices[i][1] = vertices[i][3] = (ribbon_vertex){to, -1, phase};
        vertices[i][2] = vertices[i][4] = (ribbon_vertex){from, 1, phase};
        vertices[i][5] = (ribbon_vertex){to, 1, phase};
    }
    s2d_append_render_data(gc, &(s2d_render_data){.vertices = vertices,
                                                  .vertex_count = sizeof vertices / sizeof(ribbon_vertex),
                                                  .stride = sizeof(ribbon_vertex)});
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Program effect"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_program_desc desc = {
        .vertex_source = vertex_source,
        .fragment_source = fragment_source,
        .attributes = {{"place", S2D_FORMAT_FLOAT2, offsetof(ribbon_vertex, along)},
                       {"phase", S2D_FORMAT_FLOAT, offsetof(ribbon_vertex, phase)}},
        .stride = sizeof(ribbon_vertex),
        .label = "ribbon",
    };
    const s2d_program program = s2d_program_create(gc, &desc);
    const s2d_effect effects[] = {make_effect(gc, program, 290, 0x20E0C0, 0x4058FF),
                                  make_effect(gc, program, -170, 0xFF3080, 0xFFB040)};

    while (s2d_window_begin_frame(window)) {
        s2d_clear(gc, s2d_rgb(0x0A0A18));
        s2d_push_camera(gc, &(s2d_camera){.size = {1280, 720}});
        s2d_set_blend(gc, S2D_BLEND_ADD);
        for (int i = 0; i < 2; i++) {
            s2d_effect_set_float(gc, effects[i], "time", (float)s2d_window_time(window) + (float)i);
            s2d_set_effect(gc, effects[i]);
            for (int ribbon = 0; ribbon < RIBBONS; ribbon++)
                append_ribbon(gc, (float)ribbon * 0.15F);
        }
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
