/* Any bytes as a font file whose pages are all one small image. What loads must measure and draw. */
#include <math.h>
#include <string.h>

#include <simple2d/simple2d.h>

#include "fuzz/target.h"

enum { SIDE = 32, HEADER_BYTES = 18 };

/* A TGA of noise. */
static int64_t read_page(const char *path, void *buffer, size_t capacity, void *user_data) {
    (void)path, (void)user_data;
    uint8_t file[HEADER_BYTES + SIDE * SIDE * 4] = {[2] = 2, [12] = SIDE, [14] = SIDE, [16] = 32, [17] = 8};
    for (size_t i = HEADER_BYTES; i < sizeof file; i++)
        file[i] = (uint8_t)(i * i / 7);
    if (capacity >= sizeof file)
        memcpy(buffer, file, sizeof file);
    return (int64_t)sizeof file;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    static const char text[] = "AB C\t世\u0301A\n\"(אב)";
    static s2d_context *gc;
    if (!gc)
        gc = s2d_context_create_headless(&(s2d_context_desc){.on_error = ignore_error, .read_file = read_page});
    const s2d_font font = s2d_font_load_memory(gc, bytes, count, NULL);
    require((font.id != 0) == (s2d_take_error(gc).code == S2D_OK));
    if (font.id == 0)
        return 0;
    const s2d_text_style style = {.font = font,
                                  .size = 7,
                                  .color = {255, 255, 255, 255},
                                  .wrap_width = 20,
                                  .outline_width = 1,
                                  .outline_color = {0, 0, 0, count % 2 ? 255 : 99}};
    const s2d_vec2 size = s2d_measure_text(gc, text, &style);
    require(isfinite(size.x) && size.y > 0 && s2d_text_offset_at(gc, text, &style, size) < sizeof text);
    s2d_begin_frame(gc, 16, 16, 1);
    s2d_draw_text(gc, text, (s2d_vec2){0, 0}, &style);
    s2d_end_frame(gc);
    s2d_font_destroy(gc, font);
    require(s2d_take_error(gc).code == S2D_OK);
    return 0;
}
