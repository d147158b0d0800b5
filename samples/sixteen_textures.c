/* Sixteen textures in one append and one draw call: each vertex picks its texture with a texindex. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/scatter.h"

enum { TEXTURES = 16, TEXELS = 9, COLUMNS = 8, SIDE = 126, PITCH = 148 };

/* A random emblem, mirrored left to right. */
static s2d_texture make_emblem(s2d_context *gc, int number) {
    const float hue = (float)number / TEXTURES;
    s2d_color pixels[TEXELS][TEXELS];
    for (int y = 0; y < TEXELS; y++) {
        for (int x = 0; x <= TEXELS / 2; x++) {
            const bool is_ink =
                x > 0 && y > 0 && y < TEXELS - 1 && scatter(y * TEXELS + x, (uint32_t)number, 0, 1) < 0.55F;
            pixels[y][x] = pixels[y][TEXELS - 1 - x] = s2d_color_from_hsv(hue, 0.6F, is_ink ? 1 : 0.3F);
        }
    }
    return s2d_texture_create(
        gc, &(s2d_texture_desc){.width = TEXELS, .height = TEXELS, .pixels = pixels[0], .filter = S2D_FILTER_NEAREST});
}

static void append_emblems(s2d_context *gc, const s2d_texture *textures, float seconds) {
    static const s2d_vec2 corners[6] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    s2d_sprite_vertex vertices[TEXTURES][6];
    for (int i = 0; i < TEXTURES; i++) {
        const float x = ((float)(i % COLUMNS) - (COLUMNS - 1) / 2.0F) * PITCH - SIDE / 2.0F;
        const float y = (i < COLUMNS ? -140.0F : 50.0F) + 40 * sinf(2 * seconds + x / 200);
        for (int k = 0; k < 6; k++)
            vertices[i][k] = (s2d_sprite_vertex){.position = {x + corners[k].x * SIDE, y + corners[k].y * SIDE},
                                                 .texcoord = corners[k],
                                                 .color = S2D_WHITE,
                                                 .texindex = (uint8_t)i};
    }
    s2d_append_render_data(gc, &(s2d_render_data){.vertices = vertices,
                                                  .vertex_count = sizeof vertices / sizeof(s2d_sprite_vertex),
                                                  .stride = sizeof(s2d_sprite_vertex),
                                                  .textures = textures,
                                                  .texture_count = TEXTURES});
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Sixteen textures"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_text_style label = {.size = 30, .color = S2D_WHITE, .origin = {0.5F, 0.5F}};
    s2d_texture textures[TEXTURES];
    for (int i = 0; i < TEXTURES; i++)
        textures[i] = make_emblem(gc, i);

    while (s2d_window_begin_frame(window)) {
        s2d_clear(gc, s2d_rgb(0x181A26));
        s2d_push_camera(gc, &(s2d_camera){.size = {1280, 720}});
        append_emblems(gc, textures, (float)s2d_window_time(window));
        s2d_flush(gc); /* only so that the label can count it */
        s2d_draw_textf(gc, (s2d_vec2){0, -280}, &label, "%d textures, %u draw call", TEXTURES,
                       (unsigned)s2d_get_stats(gc).draw_calls);
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
