/* Paints glyphs with FreeType: outlines at the very size, and colour or bitmap glyphs by resampling. */
#include "text/opentype/face.h"

#include FT_OUTLINE_H

#ifndef FT_LOAD_NO_SVG /* before FreeType 2.13.1 */
#define FT_LOAD_NO_SVG 0
#endif

enum {
    SUBPIXELS = 64,         /* FreeType's lengths are 26.6 */
    MAX_LAYERED_SIZE = 512, /* FreeType blends colour layers only into a bitmap of the whole glyph */
    MAX_INK = 1 << 18,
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

static s2di_box pixels_around(double x0, double y0, double x1, double y1) {
    const float limit = MAX_INK;
    return (s2di_box){(int)s2di_clamp((float)floor(x0), -limit, limit),
                      (int)s2di_clamp((float)floor(y0), -limit, limit), (int)s2di_clamp((float)ceil(x1), -limit, limit),
                      (int)s2di_clamp((float)ceil(y1), -limit, limit)};
}

/* Light hinting moves points only up and down, so advances stay as HarfBuzz gave them. */
static FT_Error open_outline(s2di_face *face, s2di_glyph_key key, s2di_ink *ink) {
    const FT_Int32 hinting = key.flags & S2DI_GLYPH_HINTED ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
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
    ink->box = pixels_around((double)box.xMin / SUBPIXELS, (double)-box.yMax / SUBPIXELS, (double)box.xMax / SUBPIXELS,
                             (double)-box.yMin / SUBPIXELS);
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

/* Where the bitmap's top left corner is, in pixels from the pen. */
static s2d_vec2 picture_corner(FT_GlyphSlot glyph, s2di_glyph_key key, float scale) {
    return (s2d_vec2){(float)glyph->bitmap_left * scale + (float)key.phase / S2DI_PHASES,
                      (float)-glyph->bitmap_top * scale};
}

static FT_Error open_picture(s2di_face *face, s2di_glyph_key key, s2di_ink *ink, float *scale) {
    FT_Face painter = face->painter;
    const float size = (float)key.size / S2DI_STEPS_PER_PIXEL;
    FT_Error error = 0;
    if (FT_HAS_FIXED_SIZES(painter)) {
        const int strike = best_strike(painter, (FT_Pos)(size * SUBPIXELS));
        error = FT_Select_Size(painter, strike);
        *scale = size * SUBPIXELS / (float)S2DI_MAX(painter->available_sizes[strike].y_ppem, SUBPIXELS);
    } else {
        const float painted_size = s2di_clamp(size, 1, MAX_LAYERED_SIZE);
        error = set_size(face, (uint16_t)(painted_size * S2DI_STEPS_PER_PIXEL));
        *scale = size / painted_size;
    }
    if (error == 0)
        error = FT_Load_Glyph(painter, key.id, FT_LOAD_COLOR | FT_LOAD_NO_SVG | FT_LOAD_NO_HINTING | FT_LOAD_RENDER);
    if (error != 0) /* a strike need not have its blank glyphs */
        return FT_ERROR_BASE(error) == FT_Err_Missing_Bitmap || FT_ERROR_BASE(error) == FT_Err_Invalid_Argument ? 0
                                                                                                                : error;
    const FT_Bitmap *bitmap = &painter->glyph->bitmap;
    if (bitmap->width == 0 || bitmap->rows == 0)
        return 0;
    ink->is_color = bitmap->pixel_mode == FT_PIXEL_MODE_BGRA;
    if (!ink->is_color && bitmap->pixel_mode != FT_PIXEL_MODE_GRAY && bitmap->pixel_mode != FT_PIXEL_MODE_MONO)
        return FT_Err_Unimplemented_Feature;
    const s2d_vec2 corner = picture_corner(painter->glyph, key, *scale);
    ink->box = pixels_around((double)corner.x, (double)corner.y, (double)(corner.x + (float)bitmap->width * *scale),
                             (double)(corner.y + (float)bitmap->rows * *scale));
    return 0;
}

static s2d_error_code report_damage(s2di_typesetter *text, const s2di_face *face, s2di_glyph_key key, FT_Error error) {
    const bool lacks_png = face->has_color && FT_ERROR_BASE(error) == FT_Err_Unimplemented_Feature;
    s2di_report(text->env, S2D_ERROR_FILE, text->call, "FreeType cannot draw glyph %d of \"%s\" (error %d). %s", key.id,
                face->painter && face->painter->family_name ? face->painter->family_name : "", error,
                lacks_png ? "Build FreeType with libpng." : "Get a fresh copy of the font.");
    return S2D_ERROR_FILE;
}

s2d_error_code s2di_opentype_open_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key,
                                        s2di_ink *ink) {
    s2di_opentype *opentype = text->opentype;
    s2di_face *face = font->face;
    opentype->out_of_memory = false;
    FT_Error error = face->painter ? 0 : s2di_opentype_start_painter(opentype, font);
    if (error == 0 && face->painter)
        error =
            face->is_picture ? open_picture(face, key, ink, &opentype->picture_scale) : open_outline(face, key, ink);
    if (opentype->out_of_memory) {
        s2di_opentype_stop_painter(face); /* or its hinter would keep what it had half measured */
        return S2D_ERROR_MEMORY;
    }
    const int reach = (int)(font->reach * (float)key.size / S2DI_STEPS_PER_PIXEL) + 1;
    ink->box = (s2di_box){S2DI_MAX(ink->box.x0, -reach), S2DI_MAX(ink->box.y0, -reach), S2DI_MIN(ink->box.x1, reach),
                          S2DI_MIN(ink->box.y1, reach)};
    opentype->picture_ink = ink->box;
    return error == 0 ? S2D_OK : report_damage(text, face, key, error);
}

/* The texels that one pixel takes in along an axis, and how much of each: a box filter, at least a texel wide. */
typedef struct {
    int first, end;
    float low, high;
} footprint;

static footprint footprint_of(int pixel, float corner, float scale, unsigned texel_count) {
    const float center = ((float)pixel + 0.5F - corner) / scale;
    const float radius = 0.5F / S2DI_MIN(scale, 1);
    return (footprint){(int)s2di_clamp(center - radius, 0, (float)texel_count),
                       (int)s2di_clamp(center + radius + 1, 0, (float)texel_count), center - radius, center + radius};
}

static float weight_of(const footprint *print, int texel) {
    return S2DI_MAX(S2DI_MIN(print->high, (float)texel + 1) - S2DI_MAX(print->low, (float)texel), 0);
}

/* Adds the texel to `sums`, as RGBA or as one coverage. */
static void add_texel(const FT_Bitmap *bitmap, const uint8_t *row, int x, float weight, float sums[4]) {
    if (bitmap->pixel_mode == FT_PIXEL_MODE_BGRA) {
        const uint8_t *bgra = row + (size_t)x * 4;
        sums[0] += weight * (float)bgra[2], sums[1] += weight * (float)bgra[1];
        sums[2] += weight * (float)bgra[0], sums[3] += weight * (float)bgra[3];
    } else {
        sums[0] +=
            weight * (float)(bitmap->pixel_mode == FT_PIXEL_MODE_GRAY ? row[x] : (row[x / 8] >> (7 - x % 8) & 1) * 255);
    }
}

/* FreeType's colours are premultiplied, and the bitmaps that it makes have their top row first. */
static void paint_picture(FT_GlyphSlot glyph, s2di_glyph_key key, float scale, s2di_box ink, s2di_box window,
                          uint8_t *out) {
    const FT_Bitmap *bitmap = &glyph->bitmap;
    const size_t channels = bitmap->pixel_mode == FT_PIXEL_MODE_BGRA ? 4 : 1;
    const s2d_vec2 corner = picture_corner(glyph, key, scale);
    const float share = S2DI_MIN(scale * scale, 1);
    for (int y = S2DI_MAX(window.y0, ink.y0); y < S2DI_MIN(window.y1, ink.y1); y++) {
        const footprint down = footprint_of(y, corner.y, scale, bitmap->rows);
        for (int x = S2DI_MAX(window.x0, ink.x0); x < S2DI_MIN(window.x1, ink.x1); x++) {
            const footprint across = footprint_of(x, corner.x, scale, bitmap->width);
            float sums[4] = {0};
            for (int row = down.first; row < down.end; row++) {
                const float row_weight = weight_of(&down, row) * share;
                for (int column = across.first; column < across.end; column++)
                    add_texel(bitmap, bitmap->buffer + (ptrdiff_t)row * bitmap->pitch, column,
                              row_weight * weight_of(&across, column), sums);
            }
            uint8_t *pixel = out + (size_t)((y - window.y0) * (window.x1 - window.x0) + (x - window.x0)) * channels;
            for (size_t i = 0; i < channels; i++)
                pixel[i] = s2di_to_byte(sums[i]);
        }
    }
}

bool s2di_opentype_paint_glyph(s2di_typesetter *text, const s2di_font *font, s2di_glyph_key key, s2di_box window,
                               uint8_t *out) {
    s2di_opentype *opentype = text->opentype;
    FT_GlyphSlot glyph = font->face->painter->glyph;
    if (font->face->is_picture) {
        paint_picture(glyph, key, opentype->picture_scale, opentype->picture_ink, window, out);
        return true;
    }
    /* FreeType's origin is the bitmap's bottom left, and y points up. It clips the outline to the bitmap. */
    const FT_Bitmap bitmap = {.rows = (unsigned)(window.y1 - window.y0),
                              .width = (unsigned)(window.x1 - window.x0),
                              .pitch = window.x1 - window.x0,
                              .buffer = out,
                              .num_grays = 256,
                              .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(&glyph->outline, (FT_Pos)-window.x0 * SUBPIXELS, (FT_Pos)window.y1 * SUBPIXELS);
    const FT_Error error = FT_Outline_Get_Bitmap(opentype->library, &glyph->outline, &bitmap);
    if (error != 0 && !opentype->out_of_memory)
        report_damage(text, font->face, key, error);
    return !opentype->out_of_memory;
}
