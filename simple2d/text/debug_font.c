/* The engine of the built-in font: ASCII from stb_easy_font's bars, and a box for all else. A glyph's id is its code.
 */
#include <stb_easy_font.h>

#include "text/module.h"

/* In the font's own pixels. */
enum { EM = 10, ASCENT = 9, DESCENT = 3, CAP_HEIGHT = 7, MAX_BARS = 32 };

typedef struct {
    s2d_rect rects[MAX_BARS]; /* in pixels from the pen */
    int count;
} bar_list;

static bool has_code(const s2di_font *font, uint32_t code) {
    (void)font;
    return code >= ' ' && code <= '~';
}

static uint16_t find_glyph(const s2di_font *font, uint32_t code, float *advance) {
    char string[] = {(char)code, 0};
    if (!has_code(font, code))
        return 0;
    *advance = (float)stb_easy_font_width(string) / EM;
    return code == ' ' ? S2DI_SPACE_GLYPH : (uint16_t)code;
}

static bool shape(s2di_typesetter *text, const s2di_text_run *run) {
    return s2di_shape_plainly(text, run, &(s2di_plain_shaper){.find_glyph = find_glyph});
}

static bar_list unscaled_bars(uint16_t id) {
    if (id == 0)
        return (bar_list){{{0, 0, 5, 1}, {0, 1, 1, 5}, {4, 1, 1, 5}, {0, 6, 5, 1}}, 4};
    struct {
        float x, y, z;
        uint8_t color[4];
    } corners[MAX_BARS][4];
    char string[] = {(char)id, 0};
    bar_list bars = {.count = stb_easy_font_print(0, 0, string, NULL, corners, sizeof corners)};
    for (int i = 0; i < bars.count; i++)
        bars.rects[i] = (s2d_rect){corners[i][0].x, corners[i][0].y, corners[i][2].x - corners[i][0].x,
                                   corners[i][2].y - corners[i][0].y};
    return bars;
}

/* At least a pixel each way. */
static s2d_rect on_whole_pixels(s2d_rect bar) {
    const s2d_vec2 corner = {s2di_round(bar.x), s2di_round(bar.y)};
    return (s2d_rect){corner.x, corner.y, S2DI_MAX(s2di_round(bar.x + bar.w) - corner.x, 1),
                      S2DI_MAX(s2di_round(bar.y + bar.h) - corner.y, 1)};
}

static bar_list bars_of(s2di_glyph_key key) {
    if (key.id == S2DI_BAR_GLYPH)
        return (bar_list){{{0, 0, 3, (float)key.size / S2DI_STEPS_PER_PIXEL}}, 1};
    const float scale = (float)key.size / (S2DI_STEPS_PER_PIXEL * EM);
    const float shift = (float)key.phase / S2DI_PHASES;
    bar_list bars = unscaled_bars(key.id);
    for (s2d_rect *bar = bars.rects; bar < bars.rects + bars.count; bar++) {
        *bar = (s2d_rect){bar->x * scale + shift, (bar->y - CAP_HEIGHT) * scale, bar->w * scale, bar->h * scale};
        *bar = key.flags & S2DI_GLYPH_HARD ? on_whole_pixels(*bar) : *bar;
    }
    return bars;
}

static s2di_box pixels_of(s2d_rect bar) {
    return (s2di_box){(int)floorf(bar.x), (int)floorf(bar.y), (int)ceilf(bar.x + bar.w), (int)ceilf(bar.y + bar.h)};
}

static s2d_error_code open_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_ink *ink) {
    (void)text, (void)font;
    const bar_list bars = bars_of(key);
    *ink = (s2di_ink){0};
    for (int i = 0; i < bars.count; i++)
        ink->box = s2di_box_union(ink->box, pixels_of(bars.rects[i]));
    return S2D_OK;
}

static float overlap(int pixel, float start, float length) {
    return s2di_clamp(start + length - (float)pixel, 0, 1) - s2di_clamp(start - (float)pixel, 0, 1);
}

static bool paint_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_box window,
                        uint8_t *out) {
    (void)text, (void)font;
    const bar_list bars = bars_of(key);
    for (const s2d_rect *bar = bars.rects; bar < bars.rects + bars.count; bar++) {
        const s2di_box box = pixels_of(*bar);
        for (int y = S2DI_MAX(box.y0, window.y0); y < S2DI_MIN(box.y1, window.y1); y++)
            for (int x = S2DI_MAX(box.x0, window.x0); x < S2DI_MIN(box.x1, window.x1); x++) {
                uint8_t *pixel = &out[(y - window.y0) * (window.x1 - window.x0) + (x - window.x0)];
                const float covered = overlap(x, bar->x, bar->w) * overlap(y, bar->y, bar->h);
                *pixel = s2di_to_byte((float)*pixel + covered * 255);
            }
    }
    return true;
}

void s2di_debug_font_init(s2di_font *font) {
    static const s2di_font_engine engine = {has_code, shape, open_glyph, paint_glyph};
    (void)stb_easy_font_height, (void)stb_easy_font_spacing;
    *font = (s2di_font){.engine = &engine,
                        .metrics = {(float)ASCENT / EM, (float)DESCENT / EM, (float)(ASCENT + DESCENT) / EM},
                        .underline = {1.0F / EM, 1.0F / EM},
                        .strikethrough = {-3.0F / EM, 1.0F / EM},
                        .reach = 1,
                        .native_size = EM,
                        .covers_ascii = true};
    font->space_id = find_glyph(font, ' ', &font->space_advance);
}
