/* The engine of the built-in font: ASCII from stb_easy_font's bars, and a box for all else. A glyph's id is its code.
 */
#include <stb_easy_font.h>

#include "base/file.h"
#include "text/module.h"

/* In the font's own pixels. */
enum { EM = 10, ASCENT = 9, DESCENT = 3, CAP_HEIGHT = 7, MAX_BARS = 32 };

typedef struct {
    s2d_rect rects[MAX_BARS]; /* in pixels from the pen */
    int count;
} bar_list;

static bool is_printable(uint32_t code) {
    return code >= ' ' && code <= '~';
}

static double advance_of(uint32_t code) {
    char string[] = {(char)code, 0};
    return is_printable(code) ? stb_easy_font_width(string) / (double)EM : (double)S2DI_BOX_ADVANCE;
}

/* A UTF-8 sequence is one character, whose code is its first byte. */
static bool read_text(s2di_typesetter *text, const s2di_font *font, const char *utf8, size_t bytes) {
    (void)font;
    const uint8_t *in = (const uint8_t *)utf8;
    size_t count = 0;
    for (size_t i = s2di_bom_bytes(utf8); i < bytes; i++) {
        if ((in[i] & 0xC0) == 0x80 && count > 0 && text->codes.items[count - 1] >= 0xC0)
            continue;
        text->codes.items[count] = in[i] < 0x80 || in[i] >= 0xC0 ? in[i] : 0x7F;
        text->characters.items[count++] = (s2di_character){.offset = (uint32_t)i};
    }
    text->codes.count = count;
    return true;
}

static bool begin_paragraph(s2di_typesetter *text, s2di_range paragraph, s2d_text_direction direction,
                            bool *right_to_left) {
    (void)text, (void)paragraph, (void)direction;
    *right_to_left = false;
    return true;
}

static void find_breaks(s2di_typesetter *text, s2di_range paragraph) {
    for (size_t i = paragraph.start + 1; i < paragraph.end; i++)
        text->characters.items[i].may_start_line =
            s2di_is_space(text->codes.items[i - 1]) && !s2di_is_space(text->codes.items[i]);
}

static bool shape(s2di_typesetter *text, const s2di_font *font, s2di_range line, bool place_characters, float *width) {
    (void)place_characters;
    if (!S2DI_TEXT_RESERVE(text, text->glyphs, text->glyphs.count + (line.end - line.start)))
        return false;
    double pen = 0;
    for (size_t i = line.start; i < line.end; i++) {
        const uint32_t code = text->codes.items[i];
        const double next = code == '\t' ? s2di_next_tab(font, pen) : pen + advance_of(code);
        if (!s2di_is_space(code))
            text->glyphs.items[text->glyphs.count++] =
                (s2di_shaped_glyph){.x = (float)pen, .id = (uint16_t)(is_printable(code) ? code : 0)};
        text->characters.items[i].leading = (float)pen;
        text->characters.items[i].advance = (float)(next - pen);
        pen = next;
    }
    *width = (float)pen;
    return true;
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

static bar_list bars_of(s2di_glyph_key key) {
    const float scale = (float)key.size / (S2DI_STEPS_PER_PIXEL * EM);
    const float shift = (float)key.phase / S2DI_PHASES;
    bar_list bars = unscaled_bars(key.id);
    for (s2d_rect *bar = bars.rects; bar < bars.rects + bars.count; bar++)
        *bar = (s2d_rect){bar->x * scale + shift, (bar->y - CAP_HEIGHT) * scale, bar->w * scale, bar->h * scale};
    return bars;
}

static s2di_box pixels_of(s2d_rect bar) {
    return (s2di_box){(int)floorf(bar.x), (int)floorf(bar.y), (int)ceilf(bar.x + bar.w), (int)ceilf(bar.y + bar.h)};
}

static s2d_error_code open_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_ink *ink) {
    (void)text, (void)font;
    const bar_list bars = bars_of(key);
    s2di_box all = pixels_of(bars.rects[0]);
    for (int i = 1; i < bars.count; i++) {
        const s2di_box box = pixels_of(bars.rects[i]);
        all = (s2di_box){S2DI_MIN(all.x0, box.x0), S2DI_MIN(all.y0, box.y0), S2DI_MAX(all.x1, box.x1),
                         S2DI_MAX(all.y1, box.y1)};
    }
    *ink = (s2di_ink){.box = all};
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
    static const s2di_font_engine engine = {read_text, begin_paragraph, find_breaks, shape, open_glyph, paint_glyph};
    (void)stb_easy_font_height, (void)stb_easy_font_spacing;
    *font = (s2di_font){.engine = &engine,
                        .metrics = {(float)ASCENT / EM, (float)DESCENT / EM, (float)(ASCENT + DESCENT) / EM},
                        .space_advance = (float)advance_of(' '),
                        .reach = 1};
}
