/* Four bytes of settings, then any text as path data. It may be refused, but a translucent path never covers a pixel
 * twice, whether it is drawn afresh, from its cache or in a mesh. */
#include <math.h>
#include <string.h>

#include <simple2d/simple2d.h>

#include "fuzz/target.h"

enum { SIZE = 64, ALPHA = 100, SETTINGS = 4, MOST_TEXT = 2048 };
enum { STROKES = 1, EVEN_ODD = 2, HARD = 4, SCREEN_UNITS = 8, IN_MESH = 16, SHAPE_SHIFT = 5 };

static void draw(s2d_context *gc, s2d_path path, const uint8_t *settings) {
    const s2d_paint paint = {.color = {255, 255, 255, ALPHA}};
    const s2d_fill_rule rule = settings[0] & EVEN_ODD ? S2D_FILL_EVEN_ODD : S2D_FILL_NONZERO;
    const s2d_stroke stroke = {.width = (float)(settings[2] * settings[2]) / 64,
                               .join = (s2d_join)((settings[0] >> SHAPE_SHIFT) % 3),
                               .cap = (s2d_cap)((settings[0] >> SHAPE_SHIFT) / 3),
                               .dashes = {(float)(settings[3] >> 4), (float)(settings[3] & 15)},
                               .screen_units = settings[0] & SCREEN_UNITS};
    if (settings[0] & STROKES) {
        s2d_stroke_path(gc, path, &stroke, &paint);
        s2d_path_stroke_contains(gc, path, &stroke, (s2d_vec2){9, 9});
    } else {
        s2d_fill_path(gc, path, rule, &paint);
        s2d_path_contains(gc, path, rule, (s2d_vec2){9, 9});
    }
}

static void draw_frame(s2d_context *gc, s2d_path path, const uint8_t *settings, float shift) {
    const float zoom = powf(4, (float)(settings[1] >> 4) - 1);
    s2d_begin_frame(gc, SIZE, SIZE, 1);
    s2d_clear(gc, S2D_BLACK);
    s2d_set_antialias(gc, !(settings[0] & HARD));
    s2d_translate(gc, shift, shift);
    s2d_rotate(gc, (float)(settings[1] & 3) / 4);
    s2d_scale(gc, zoom, zoom / (float)(1 + (settings[1] & 12)));
    if (settings[0] & IN_MESH)
        s2d_begin_mesh(gc);
    draw(gc, path, settings);
    if (settings[0] & IN_MESH)
        s2d_mesh_destroy(gc, s2d_end_mesh(gc));

    s2d_color pixels[SIZE * SIZE];
    const s2d_error_code code = s2d_take_error(gc).code;
    require(code == S2D_OK || code == S2D_ERROR_ARGUMENT || code == S2D_ERROR_LIMIT);
    require(s2d_read_pixels(gc, 0, 0, SIZE, SIZE, pixels));
    for (int i = 0; i < SIZE * SIZE; i++)
        require(pixels[i].r <= ALPHA + 1);
    s2d_end_frame(gc);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    static s2d_context *gc;
    if (!gc)
        gc = s2d_context_create_headless(&(s2d_context_desc){.on_error = ignore_error});
    if (count < SETTINGS || count > MOST_TEXT)
        return 0;
    char *text = calloc(count - SETTINGS + 1, 1);
    require(text != NULL);
    memcpy(text, bytes + SETTINGS, count - SETTINGS);
    const s2d_path path = s2d_path_create(gc);
    const bool is_read = s2d_path_add_svg(gc, path, text);
    const s2d_rect bounds = s2d_path_bounds(gc, path);
    require(is_read == (s2d_take_error(gc).code == S2D_OK) && (is_read || bounds.w + bounds.h == 0));
    for (int frame = 0; is_read && frame < 2; frame++)
        draw_frame(gc, path, bytes, (float)frame * (float)(count % 2) * 0.3F);
    s2d_path_destroy(gc, path);
    free(text);
    return 0;
}
