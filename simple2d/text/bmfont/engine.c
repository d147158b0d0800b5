/* A BMFont as a font. Its glyphs go through the cache as any others do, so they take outlines and shadows too. A
 * glyph's id is its index plus 1. */
#include "base/file.h"
#include "image/codec.h"
#include "text/bmfont/bmfont.h"
#include "text/module.h"

enum { MAX_REACH = 64, BLUE = 1, GREEN = 2, RED = 4, ALPHA = 8 };

/* The place of the last entry that has the key, from 1; or 0. */
static size_t find_entry(const void *items, size_t count, size_t item_bytes, uint64_t key) {
    size_t low = 0;
    uint64_t found = ~key;
    while (low < count) {
        const size_t middle = (low + count) / 2;
        const uint64_t held = ((const s2di_bmfont_entry *)((const uint8_t *)items + middle * item_bytes))->key;
        if (held <= key) {
            low = middle + 1;
            found = held;
        } else {
            count = middle;
        }
    }
    return found == key ? low : 0;
}

static uint16_t find_glyph(const s2di_font *font, uint32_t code, float *advance) {
    const s2di_bmfont *bmfont = font->bmfont;
    const size_t id = find_entry(bmfont->glyphs.items, bmfont->glyphs.count, sizeof *bmfont->glyphs.items, code);
    if (id > 0)
        *advance = bmfont->glyphs.items[id - 1].advance / bmfont->size;
    return (uint16_t)id;
}

static float kerning(const s2di_font *font, uint32_t left, uint32_t right) {
    const s2di_bmfont *bmfont = font->bmfont;
    const size_t place =
        find_entry(bmfont->pairs.items, bmfont->pairs.count, sizeof *bmfont->pairs.items, (uint64_t)left << 32 | right);
    return place > 0 ? bmfont->pairs.items[place - 1].amount / bmfont->size : 0;
}

static bool has_code(const s2di_font *font, uint32_t code) {
    float advance = 0;
    return find_glyph(font, code, &advance) != 0;
}

static bool shape(s2di_typesetter *text, const s2di_text_run *run) {
    return s2di_shape_plainly(text, run, &(s2di_plain_shaper){find_glyph, kerning});
}

static bool is_one_channel(int channels) {
    return channels == BLUE || channels == GREEN || channels == RED || channels == ALPHA;
}

static s2di_bitmap bitmap_of(const s2di_font *font, s2di_glyph_key key) {
    const s2di_bmfont *bmfont = font->bmfont;
    const s2di_bmfont_glyph *glyph = &bmfont->glyphs.items[key.id - 1];
    const s2di_bmfont_page *page = &bmfont->pages[glyph->page];
    if (s2di_box_is_empty(glyph->box))
        return (s2di_bitmap){.scale = 1};
    const ptrdiff_t texel_bytes = page->format == S2DI_BITMAP_BYTES ? 1 : 4;
    const ptrdiff_t channel = glyph->channels == GREEN   ? 1
                              : glyph->channels == BLUE  ? 2
                              : glyph->channels == ALPHA ? 3
                                                         : 0;
    const float scale = (float)key.size / S2DI_STEPS_PER_PIXEL / bmfont->size;
    return (s2di_bitmap){.texels = page->texels +
                                   ((ptrdiff_t)glyph->box.y0 * page->width + glyph->box.x0) * texel_bytes + channel,
                         .row_bytes = page->width * texel_bytes,
                         .width = glyph->box.x1 - glyph->box.x0,
                         .height = glyph->box.y1 - glyph->box.y0,
                         .format = is_one_channel(glyph->channels) ? S2DI_BITMAP_ONE_OF_4 : page->format,
                         .resampling = key.flags & S2DI_GLYPH_HARD ? S2DI_RESAMPLE_NEAREST
                                       : page->is_pixel_art        ? S2DI_RESAMPLE_SQUARES
                                                                   : S2DI_RESAMPLE_SMOOTH,
                         .corner = {glyph->offset.x * scale, (glyph->offset.y - bmfont->base) * scale},
                         .scale = scale};
}

static s2d_error_code open_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_ink *ink) {
    (void)text;
    const s2di_bitmap bitmap = bitmap_of(font, key);
    *ink = (s2di_ink){s2di_bitmap_ink(&bitmap), s2di_bitmap_is_color(&bitmap)};
    return S2D_OK;
}

static bool paint_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_box window,
                        uint8_t *out) {
    (void)text;
    const s2di_bitmap bitmap = bitmap_of(font, key);
    s2di_paint_bitmap(&bitmap, window, out);
    return true;
}

/* White on clear, and white on black with no alpha, are both coverage. Anything else is a picture. */
static bool prepare_page(s2di_env *env, const char *call, s2di_bmfont_page *page, bool is_packed) {
    s2d_color *pixels = (s2d_color *)page->texels;
    const size_t count = (size_t)page->width * (size_t)page->height;
    bool is_white = true;
    bool is_opaque_grey = true;
    for (const s2d_color *p = pixels; p < pixels + count; p++) {
        is_white &= p->a == 0 || (p->r & p->g & p->b) == 255;
        is_opaque_grey &= p->a == 255 && p->r == p->g && p->r == p->b;
    }
    page->format = !is_packed && (is_white || is_opaque_grey) ? S2DI_BITMAP_BYTES : S2DI_BITMAP_RGBA;
    page->is_pixel_art = true;
    for (size_t i = 0; i < count; i++) {
        const uint8_t coverage = is_opaque_grey ? pixels[i].r : pixels[i].a;
        page->is_pixel_art &= coverage == 0 || coverage == 255;
        if (page->format == S2DI_BITMAP_BYTES)
            page->texels[i] = coverage;
    }
    uint8_t *kept = page->format == S2DI_BITMAP_BYTES ? s2di_reallocate(env, call, pixels, count, 1) : page->texels;
    page->texels = kept ? kept : page->texels;
    return kept != NULL;
}

static bool load_pages(s2di_typesetter *text, s2di_bmfont *bmfont, const char *path) {
    size_t pixel_count = 0;
    for (s2di_bmfont_page *page = bmfont->pages; page < bmfont->pages + S2DI_MAX_BMFONT_PAGES; page++) {
        s2d_image image;
        if (!page->file)
            continue;
        char *found = s2di_path_exported(text->env, text->call, path, page->file);
        const bool loaded = found && s2di_image_load(text->env, text->call, found, &image);
        s2di_free(text->env, found);
        if (!loaded)
            return false;
        *page = (s2di_bmfont_page){page->file, (uint8_t *)image.pixels, .width = image.width, .height = image.height};
        pixel_count += (size_t)image.width * (size_t)image.height;
        if (pixel_count > S2DI_MAX_IMAGE_PIXELS)
            return S2DI_FAIL(text->env, S2D_ERROR_LIMIT, text->call,
                             "the pages of \"%s\" have over %d pixels. Export fewer characters.", path,
                             S2DI_MAX_IMAGE_PIXELS);
        if (!prepare_page(text->env, text->call, page, bmfont->is_packed))
            return false;
    }
    return true;
}

/* Some tools let a glyph's padding hang over the page's edge. */
static bool fit_glyph(s2di_typesetter *text, s2di_font *font, s2di_bmfont_glyph *glyph, const char *path) {
    const s2di_bmfont *bmfont = font->bmfont;
    const s2di_bmfont_page *page = &bmfont->pages[glyph->page];
    if (s2di_box_is_empty(glyph->box))
        return true;
    if (!page->file)
        return S2DI_FAIL(text->env, S2D_ERROR_FILE, text->call,
                         "\"%s\", line %u: this char is on page %d, which has no image. Export the font again.", path,
                         (unsigned)glyph->entry.line, glyph->page);
    const s2di_box box = glyph->box = s2di_box_intersect(glyph->box, (s2di_box){0, 0, page->width, page->height});
    if (s2di_box_is_empty(box))
        return S2DI_FAIL(text->env, S2D_ERROR_FILE, text->call,
                         "\"%s\", line %u: this char is outside the %dx%d pixels of \"%s\". Use the image that was "
                         "exported with it.",
                         path, (unsigned)glyph->entry.line, page->width, page->height, page->file);
    const float across = fabsf(glyph->offset.x) + (float)(box.x1 - box.x0);
    const float down = fabsf(glyph->offset.y - bmfont->base) + (float)(box.y1 - box.y0);
    font->reach = S2DI_MAX(font->reach, (S2DI_MAX(across, down) + 1) / bmfont->size);
    return font->reach <= MAX_REACH ||
           S2DI_FAIL(text->env, S2D_ERROR_FILE, text->call,
                     "\"%s\", line %u: this char reaches over %d times the font's size. Export the font again.", path,
                     (unsigned)glyph->entry.line, MAX_REACH);
}

static void read_metrics(s2di_font *font) {
    const s2di_bmfont *bmfont = font->bmfont;
    const float texel = 1 / bmfont->size;
    const float thickness = S2DI_MAX(roundf(bmfont->size / 14), 1) * texel;
    font->metrics = (s2d_font_metrics){bmfont->base * texel, (bmfont->line_height - bmfont->base) * texel,
                                       bmfont->line_height * texel};
    font->underline = (s2di_bar){thickness, thickness};
    font->strikethrough = (s2di_bar){-roundf(bmfont->base * 0.4F) * texel, thickness};
    font->native_size = bmfont->size;
    font->space_id = find_glyph(font, ' ', &font->space_advance);
    if (font->space_advance <= 0)
        font->space_advance = S2DI_MAX(roundf(bmfont->size / 3), 1) * texel;
}

bool s2di_bmfont_open(s2di_typesetter *text, s2di_font *font, const char *path) {
    static const s2di_font_engine engine = {has_code, shape, open_glyph, paint_glyph};
    s2di_bmfont *bmfont = font->bmfont = s2di_allocate(text->env, text->call, 1, sizeof *bmfont);
    if (!bmfont || !s2di_bmfont_read(text->env, text->call, path, font->bytes, font->byte_count, bmfont) ||
        !load_pages(text, bmfont, path))
        return false;
    s2di_free(text->env, font->bytes);
    font->bytes = NULL;
    font->reach = 1;
    for (size_t i = 0; i < bmfont->glyphs.count; i++)
        if (!fit_glyph(text, font, &bmfont->glyphs.items[i], path))
            return false;
    for (size_t i = 0; i < S2DI_MAX_BMFONT_PAGES; i++)
        font->glyph_flags |= bmfont->pages[i].format == S2DI_BITMAP_RGBA ? S2DI_GLYPH_SILHOUETTE : 0;
    font->engine = &engine;
    read_metrics(font);
    return true;
}

void s2di_bmfont_close(s2di_env *env, s2di_bmfont *bmfont) {
    if (!bmfont)
        return;
    for (size_t i = 0; i < S2DI_MAX_BMFONT_PAGES; i++) {
        s2di_free(env, bmfont->pages[i].file);
        s2di_free(env, bmfont->pages[i].texels);
    }
    s2di_free(env, bmfont->glyphs.items);
    s2di_free(env, bmfont->pairs.items);
    s2di_free(env, bmfont);
}
