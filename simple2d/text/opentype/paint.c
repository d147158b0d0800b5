/* Paints glyphs with FreeType: outlines at the very size, and colour or bitmap glyphs by resampling. */
#include "text/opentype/face.h"

#include <hb-ot.h>
#include FT_OUTLINE_H

#include "image/codec.h"

#ifndef FT_LOAD_NO_SVG /* before FreeType 2.13.1 */
#define FT_LOAD_NO_SVG 0
#endif

enum {
    SUBPIXELS = 64,         /* FreeType's lengths are 26.6 */
    MAX_LAYERED_SIZE = 512, /* FreeType blends colour layers only into a bitmap of the whole glyph */
};

static FT_Pos shift_of(s2di_glyph_key key) {
    return key.phase * SUBPIXELS / S2DI_PHASES;
}

static FT_Error set_size(s2di_face *face, uint16_t size) {
    const FT_Long em = size * SUBPIXELS / S2DI_STEPS_PER_PIXEL;
    FT_Size_RequestRec request = {FT_SIZE_REQUEST_TYPE_NOMINAL, em, em, 0, 0};
    const FT_Error error = face->size == size ? 0 : FT_Request_Size(face->painter, &request);
    face->size = error == 0 ? size : 0;
    return error;
}

/* Light hinting moves points only up and down, so advances stay as HarfBuzz gave them. Hard edges need all the hints
 * that the font has; a pixel font has none, and needs none. */
static FT_Error open_outline(s2di_face *face, s2di_glyph_key key, s2di_ink *ink) {
    const FT_Int32 hints =
        key.flags & S2DI_GLYPH_HARD ? (FT_Int32)(FT_LOAD_TARGET_MONO | FT_LOAD_NO_AUTOHINT) : FT_LOAD_TARGET_LIGHT;
    const FT_Int32 hinting = key.flags & S2DI_GLYPH_HINTED ? hints : (FT_Int32)FT_LOAD_NO_HINTING;
    FT_Error error = set_size(face, key.size < S2DI_STEPS_PER_PIXEL ? S2DI_STEPS_PER_PIXEL : key.size);
    if (error == 0)
        error = FT_Load_Glyph(face->painter, key.id, FT_LOAD_NO_BITMAP | hinting);
    if (error != 0)
        return error;
    FT_Outline *outline = &face->painter->glyph->outline;
    if (key.size < S2DI_STEPS_PER_PIXEL) { /* FreeType has no sizes under a pixel */
        const FT_Fixed scale = 0x10000 * key.size / S2DI_STEPS_PER_PIXEL;
        FT_Outline_Transform(outline, &(FT_Matrix){scale, 0, 0, scale});
    }
    FT_Outline_Translate(outline, shift_of(key), 0);
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    ink->box = s2di_pixels_around((double)box.xMin / SUBPIXELS, (double)-box.yMax / SUBPIXELS,
                                  (double)box.xMax / SUBPIXELS, (double)-box.yMin / SUBPIXELS);
    return 0;
}

/* The smallest strike that needs no enlarging, or else the largest. */
static int best_strike(FT_Face painter, FT_Pos wanted) {
    int best = 0;
    for (int i = 1; i < painter->num_fixed_sizes; i++) {
        const FT_Pos size = painter->available_sizes[i].y_ppem;
        const FT_Pos best_size = painter->available_sizes[best].y_ppem;
        if (best_size < wanted ? size > best_size : size >= wanted && size < best_size)
            best = i;
    }
    return best;
}

static FT_Error open_picture(s2di_face *face, s2di_glyph_key key, s2di_bitmap *out) {
    FT_Face painter = face->painter;
    const float size = (float)key.size / S2DI_STEPS_PER_PIXEL;
    FT_Error error = 0;
    if (FT_HAS_FIXED_SIZES(painter)) {
        const int strike = best_strike(painter, (FT_Pos)(size * SUBPIXELS));
        error = FT_Select_Size(painter, strike);
        out->scale = size * SUBPIXELS / (float)S2DI_MAX(painter->available_sizes[strike].y_ppem, SUBPIXELS);
    } else {
        const float painted_size = s2di_clamp(size, 1, MAX_LAYERED_SIZE);
        error = set_size(face, (uint16_t)(painted_size * S2DI_STEPS_PER_PIXEL));
        out->scale = size / painted_size;
    }
    if (error == 0)
        error = FT_Load_Glyph(painter, key.id, FT_LOAD_COLOR | FT_LOAD_NO_SVG | FT_LOAD_NO_HINTING | FT_LOAD_RENDER);
    if (error != 0) /* a strike need not have its blank glyphs */
        return FT_ERROR_BASE(error) == FT_Err_Missing_Bitmap || FT_ERROR_BASE(error) == FT_Err_Invalid_Argument ? 0
                                                                                                                : error;
    /* FreeType's colours are premultiplied, and the bitmaps that it makes have their top row first. */
    const FT_Bitmap *bitmap = &painter->glyph->bitmap;
    const unsigned char mode = bitmap->pixel_mode;
    if (bitmap->width == 0 || bitmap->rows == 0)
        return 0;
    if (mode != FT_PIXEL_MODE_BGRA && mode != FT_PIXEL_MODE_GRAY && mode != FT_PIXEL_MODE_MONO)
        return FT_Err_Unimplemented_Feature;
    out->texels = bitmap->buffer;
    out->row_bytes = bitmap->pitch;
    out->width = (int)bitmap->width;
    out->height = (int)bitmap->rows;
    out->format = mode == FT_PIXEL_MODE_BGRA   ? S2DI_BITMAP_BGRA
                  : mode == FT_PIXEL_MODE_GRAY ? S2DI_BITMAP_BYTES
                                               : S2DI_BITMAP_BITS;
    out->corner =
        (s2d_vec2){(float)painter->glyph->bitmap_left * out->scale, (float)-painter->glyph->bitmap_top * out->scale};
    return 0;
}

static void ignore_error(const s2d_error *error, void *user_data) {
    (void)error, (void)user_data;
}

/* Decoded here, since FreeType can do it only if it was built with libpng. The bitmap stays empty if there is none. */
static FT_Error open_png(s2di_typesetter *text, const s2di_face *face, s2di_glyph_key key) {
    s2di_opentype *opentype = text->opentype;
    const unsigned strike = (key.size + S2DI_STEPS_PER_PIXEL - 1U) / S2DI_STEPS_PER_PIXEL;
    hb_font_set_ppem(face->png_finder, strike, strike);
    hb_blob_t *file = hb_ot_color_glyph_reference_png(face->png_finder, key.id);
    unsigned byte_count = 0;
    const char *bytes = hb_blob_get_data(file, &byte_count);
    s2di_env quiet; /* to tell damage from a lack of memory */
    s2di_env_init(&quiet, &(s2d_context_desc){.allocator = text->env->allocator, .on_error = ignore_error});
    s2di_free(text->env, opentype->png.pixels);
    opentype->png = (s2d_image){0};
    const bool decoded = byte_count > 0 && s2di_image_decode(&quiet, text->call, "", bytes, byte_count, &opentype->png);
    hb_blob_destroy(file);
    if (s2di_take_error(&quiet).code == S2D_ERROR_MEMORY) {
        opentype->out_of_memory = true;
        s2di_report(text->env, S2D_ERROR_MEMORY, text->call, "out of memory for the picture of a glyph.");
    }
    hb_glyph_extents_t box = {0};
    if (!decoded || !hb_font_get_glyph_extents(face->png_finder, key.id, &box) || box.width <= 0)
        return byte_count > 0 ? FT_Err_Invalid_File_Format : 0;
    const s2d_image *png = &opentype->png;
    const float pixels = face->unit * (float)key.size / S2DI_STEPS_PER_PIXEL;
    opentype->bitmap = (s2di_bitmap){.texels = (const uint8_t *)png->pixels,
                                     .row_bytes = png->width * (ptrdiff_t)sizeof *png->pixels,
                                     .width = png->width,
                                     .height = png->height,
                                     .format = S2DI_BITMAP_RGBA,
                                     .corner = {(float)box.x_bearing * pixels, (float)-box.y_bearing * pixels},
                                     .scale = (float)box.width * pixels / (float)png->width};
    return 0;
}

static FT_Error open_bitmap(s2di_typesetter *text, s2di_face *face, s2di_glyph_key key, s2di_ink *ink) {
    s2di_bitmap *bitmap = &text->opentype->bitmap;
    *bitmap = (s2di_bitmap){0};
    FT_Error error = face->png_finder ? open_png(text, face, key) : 0;
    if (error == 0 && !bitmap->texels)
        error = open_picture(face, key, bitmap);
    bitmap->corner.x += (float)key.phase / S2DI_PHASES;
    bitmap->resampling = key.flags & S2DI_GLYPH_HARD && !s2di_bitmap_is_color(bitmap) ? S2DI_RESAMPLE_NEAREST
                         : bitmap->format == S2DI_BITMAP_BITS                         ? S2DI_RESAMPLE_SQUARES
                                                                                      : S2DI_RESAMPLE_SMOOTH;
    *ink = (s2di_ink){s2di_bitmap_ink(bitmap), s2di_bitmap_is_color(bitmap)};
    return error;
}

static s2d_error_code report_damage(s2di_typesetter *text, const s2di_face *face, s2di_glyph_key key, FT_Error error) {
    s2di_report(text->env, S2D_ERROR_FILE, text->call,
                "FreeType cannot draw glyph %d of \"%s\" (error %d). Get a fresh copy of the font.", key.id,
                face->painter && face->painter->family_name ? face->painter->family_name : "", error);
    return S2D_ERROR_FILE;
}

s2d_error_code s2di_opentype_open_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key,
                                        s2di_ink *ink) {
    s2di_opentype *opentype = text->opentype;
    s2di_face *face = font->face;
    opentype->out_of_memory = false;
    FT_Error error = face->painter ? 0 : s2di_opentype_start_painter(opentype, font);
    if (error == 0 && face->painter)
        error = face->is_picture ? open_bitmap(text, face, key, ink) : open_outline(face, key, ink);
    if (opentype->out_of_memory) {
        s2di_opentype_stop_painter(face); /* or its hinter would keep what it had half measured */
        return S2D_ERROR_MEMORY;
    }
    const int reach = (int)(font->reach * (float)key.size / S2DI_STEPS_PER_PIXEL) + 1;
    ink->box = s2di_box_intersect(ink->box, (s2di_box){-reach, -reach, reach, reach});
    return error == 0 ? S2D_OK : report_damage(text, face, key, error);
}

/* Each row starts with its bits, and becomes a byte for each. */
static void spread_bits(uint8_t *rows, int width, int height) {
    for (uint8_t *row = rows; row < rows + (ptrdiff_t)width * height; row += width)
        for (int x = width - 1; x >= 0; x--)
            row[x] = row[x / 8] >> (7 - x % 8) & 1 ? 255 : 0;
}

bool s2di_opentype_paint_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_box window,
                               uint8_t *out) {
    s2di_opentype *opentype = text->opentype;
    if (font->face->is_picture) {
        s2di_paint_bitmap(&opentype->bitmap, window, out);
        return true;
    }
    /* In small glyphs, FreeType's rasterizer for bits keeps the thin strokes that a threshold would drop. */
    const bool is_hard = key.flags & S2DI_GLYPH_HARD;
    const bool in_bits = is_hard && key.tile_x == 0;
    /* FreeType's origin is the bitmap's bottom left, and y points up. It clips the outline to the bitmap. */
    const FT_Bitmap bitmap = {.rows = (unsigned)(window.y1 - window.y0),
                              .width = (unsigned)(window.x1 - window.x0),
                              .pitch = window.x1 - window.x0,
                              .buffer = out,
                              .num_grays = 256,
                              .pixel_mode = in_bits ? FT_PIXEL_MODE_MONO : FT_PIXEL_MODE_GRAY};
    FT_Outline *outline = &font->face->painter->glyph->outline;
    FT_Outline_Translate(outline, (FT_Pos)-window.x0 * SUBPIXELS, (FT_Pos)window.y1 * SUBPIXELS);
    const FT_Error error = FT_Outline_Get_Bitmap(opentype->library, outline, &bitmap);
    if (in_bits)
        spread_bits(out, bitmap.pitch, (int)bitmap.rows);
    for (size_t i = 0; is_hard && !in_bits && i < (size_t)bitmap.rows * bitmap.width; i++)
        out[i] = out[i] < 128 ? 0 : 255;
    if (error != 0 && !opentype->out_of_memory)
        report_damage(text, font->face, key, error);
    return !opentype->out_of_memory;
}
