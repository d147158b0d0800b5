/* The state machine at its plainest: set a blend mode and a program, then append vertices and indices. */
#include <math.h>

#include <simple2d/simple2d.h>

enum { SIDES = 6 };

static const float full_turn = 6.2831853F;

/* The indices count from this call's first vertex. The Renderer rebases them onto the batch. */
static void append_hexagon(s2d_context *gc, s2d_vec2 center, float radius, s2d_color middle, s2d_color rim) {
    static const uint32_t indices[3 * SIDES] = {6, 0, 1, 6, 1, 2, 6, 2, 3, 6, 3, 4, 6, 4, 5, 6, 5, 0};
    s2d_geometry_vertex vertices[SIDES + 1] = {[SIDES] = {center, middle}};
    for (int i = 0; i < SIDES; i++) {
        const float angle = (float)i * full_turn / SIDES;
        vertices[i] = (s2d_geometry_vertex){{center.x + radius * cosf(angle), center.y + radius * sinf(angle)}, rim};
    }
    s2d_append_render_data(gc, &(s2d_render_data){.vertices = vertices,
                                                  .vertex_count = SIDES + 1,
                                                  .stride = sizeof vertices[0],
                                                  .indices = indices,
                                                  .index_count = sizeof indices / sizeof indices[0]});
}

/* Three appends under one state, which become one draw call. */
static void append_trio(s2d_context *gc, float x, float seconds) {
    for (int i = 0; i < 3; i++) {
        const float angle = seconds / 2 + (float)i * full_turn / 3;
        const s2d_color color = s2d_color_from_hsv((float)i / 3, 0.8F, 0.9F);
        append_hexagon(gc, (s2d_vec2){x + 66 * cosf(angle), 66 * sinf(angle)}, 120, color, s2d_color_fade(color, 0.6F));
    }
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Render data"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_text_style label = {.size = 30, .color = S2D_WHITE, .origin = {0.5F, 0.5F}};

    while (s2d_window_begin_frame(window)) {
        const float seconds = (float)s2d_window_time(window);
        s2d_clear(gc, s2d_rgb(0x181A26));
        s2d_push_camera(gc, &(s2d_camera){.size = {1280, 720}});

        s2d_set_program(gc, s2d_geometry_program(gc));
        append_hexagon(gc, (s2d_vec2){410, 0}, 215, S2D_WHITE, s2d_rgb(0xD8DCEC));
        append_trio(gc, -410, seconds);
        s2d_set_blend(gc, S2D_BLEND_ADD); /* each change of state draws what came before it */
        append_trio(gc, 0, seconds);
        s2d_set_blend(gc, S2D_BLEND_MULTIPLY);
        append_trio(gc, 410, seconds);

        s2d_set_blend(gc, S2D_BLEND_ALPHA);
        s2d_reset_program(gc);
        s2d_draw_textf(gc, (s2d_vec2){0, -280}, &label, "10 appends, %u draw calls",
                       (unsigned)s2d_get_stats(gc).draw_calls);
        s2d_draw_text(gc, "alpha", (s2d_vec2){-410, 250}, &label);
        s2d_draw_text(gc, "add", (s2d_vec2){0, 250}, &label);
        s2d_draw_text(gc, "multiply", (s2d_vec2){410, 250}, &label);
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
