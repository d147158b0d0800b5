#include "support/fonts.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "text/module.h"

s2d_font load_font(s2d_context *gc, const char *path, const s2d_font_desc *desc) {
    const s2d_font font = s2d_font_load_with(gc, path, desc);
    if (font.id == 0) {
        const s2d_error error = s2d_take_error(gc);
        print_message("%s\n", error.message);
        assert_true(error.code == S2D_ERROR_PLATFORM || s2di_file_stamp(path) == 0);
        skip();
    }
    return font;
}

s2d_font load_font_chain(s2d_context *gc) {
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    s2d_font_add_fallback(gc, font, load_font(gc, CJK_FONT, NULL));
    s2d_font_add_fallback(gc, font, load_font(gc, EMOJI_FONT, NULL));
    return font;
}

s2d_text_style white_text(s2d_font font, float size) {
    return (s2d_text_style){.font = font, .size = size, .color = WHITE};
}

char *repeated(const char *start, const char *piece, size_t bytes) {
    char *text = calloc(bytes + 1, 1);
    const size_t start_bytes = strlen(start);
    const size_t piece_bytes = strlen(piece);
    memcpy(text, start, start_bytes + 1);
    for (size_t used = start_bytes; used + piece_bytes <= bytes; used += piece_bytes)
        memcpy(text + used, piece, piece_bytes + 1);
    return text;
}

ink_summary find_ink(s2d_context *gc) {
    s2d_image picture = take_picture(gc);
    ink_summary ink = {.left = INT_MAX, .top = INT_MAX};
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++) {
            const s2d_color pixel = picture.pixels[y * picture.width + x];
            if (color_distance(pixel, BLACK) == 0)
                continue;
            ink.left = S2DI_MIN(ink.left, x);
            ink.top = S2DI_MIN(ink.top, y);
            ink.right = S2DI_MAX(ink.right, x + 1);
            ink.bottom = y + 1;
            ink.area += pixel.g / 255.0;
            const bool colored = color_distance(pixel, RGB(pixel.g, pixel.g, pixel.g)) > 2;
            ink.colored_pixels += colored;
            ink.grey_pixels += !colored && pixel.g < 255;
        }
    free_picture(&picture);
    return ink;
}

void expect_picture(s2d_context *gc, s2d_image expected, int tolerance) {
    s2d_image actual = take_picture(gc);
    assert_true(find_ink(gc).area > 0);
    expect_same_and_free(gc, actual, expected, tolerance);
}

s2d_image take_and_clear(s2d_context *gc) {
    const s2d_image picture = take_picture(gc);
    s2d_clear(gc, BLACK);
    return picture;
}

size_t glyph_texture_bytes(s2d_context *gc) {
    size_t bytes = 0;
    const s2di_texture *texture = NULL;
    for (size_t position = 0; (texture = s2di_pool_next(s2di_textures_of(gc), &position)) != NULL;)
        if (strcmp(texture->label, "glyphs") == 0)
            bytes += (size_t)texture->gl.width * (size_t)texture->gl.height * s2di_gl_texel_bytes(&texture->gl);
    return bytes;
}

size_t glyph_work(s2d_context *gc) {
    return s2di_text_enter(gc, __func__)->cache.work;
}
