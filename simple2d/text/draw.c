/* Chooses how a text's glyphs are rasterized under the current transform, and draws its layers.
 *
 * Upright text is snapped: rasterized at its size on screen, and copied texel for pixel. All other text is scaled from
 * the next size on a ladder, so that turning or zooming it seldom needs new glyphs. */
#include <stdarg.h>
#include <stdio.h>

#include "context/batch.h"
#include "text/layer.h"
#include "text/module.h"

/* In device pixels. */
#define MIN_SIZE 0.25F
#define MAX_HINTED_SIZE 36.0F
#define MAX_SNAPPED_SIZE 128.0F
#define MAX_RASTER_SIZE 8192.0F
#define MAX_RECORDED_SIZE 1024.0F /* a mesh has no clip, so it holds every tile */
#define MAX_OUTLINE 64.0F

typedef struct {
    float outline; /* in ems */
    uint32_t glyph_flags;
    s2d_vec2 offset;
    s2d_color color;
} layer_look;

static uint16_t to_steps(float pixels) {
    return (uint16_t)(pixels * S2DI_STEPS_PER_PIXEL + 0.5F);
}

static bool is_upright(const s2d_transform *t) {
    return fabsf(t->b) + fabsf(t->c) < t->a * 1e-6F && fabsf(t->a - t->d) < t->a * 0.005F;
}

static s2di_v4 pair(float x, float y) {
    return s2di_v4_set(x, y, x, y);
}

static s2di_v4 clip_of(const s2d_context *gc) {
    const s2di_box clip = s2di_clip_of(gc);
    return s2di_v4_to_float(s2di_v4_load(&clip));
}

/* The offset is rounded on its own, so that a shadow keeps its distance as the text moves. */
static void plan_snapped(const s2d_context *gc, float size, s2d_vec2 position, const layer_look *look,
                         s2di_layer *layer) {
    const s2d_transform *t = s2di_transform_of(gc);
    const float pixels = size * t->d;
    const s2di_v4 offset = pair(s2di_round(position.x * t->a + position.y * t->c + t->tx),
                                s2di_round(position.x * t->b + position.y * t->d + t->ty));
    layer->placement.view.offset =
        s2di_v4_add(offset, pair(s2di_round(look->offset.x * t->a), s2di_round(look->offset.y * t->d)));
    layer->placement.view.diagonal = s2di_v4_splat(1);
    layer->placement.view.skew = s2di_v4_splat(0);
    layer->placement.snapped = true;
    layer->visible = s2di_v4_sub(clip_of(gc), layer->placement.view.offset);
    layer->key.scale = (s2d_vec2){size * t->a, pixels};
    layer->key.size = to_steps(pixels);
    layer->key.outline = to_steps(look->outline * pixels);
    layer->key.flags = s2di_batch_is_kept(gc) ? S2DI_LAYER_SNAPPED | S2DI_LAYER_FRINGED : S2DI_LAYER_SNAPPED;
    layer->key.glyph_flags = look->glyph_flags | (pixels <= MAX_HINTED_SIZE ? S2DI_GLYPH_HINTED : 0);
}

/* Four sizes to an octave. Small glyphs are oversampled, or filtering would blur them. */
static float ladder_size(float pixels, float largest) {
    const float wanted = s2di_clamp(S2DI_MAX(pixels, S2DI_MIN(pixels * 1.5F, 96)), 1, S2DI_MAX(largest, 1));
    int exponent = 0;
    const float fraction = frexpf(wanted, &exponent);
    return ldexpf(ceilf(fraction * 8) / 8, exponent);
}

/* False if nothing would show. */
static bool plan_scaled(const s2d_context *gc, float size, s2d_vec2 position, const layer_look *look,
                        s2di_layer *layer) {
    const float pixels = size * s2di_transform_scale(s2di_transform_of(gc));
    const float largest = s2di_batch_is_kept(gc) ? MAX_RECORDED_SIZE : MAX_RASTER_SIZE;
    const float raster =
        ladder_size(pixels, look->outline * largest > MAX_OUTLINE ? MAX_OUTLINE / look->outline : largest);
    const s2d_transform t = s2di_transform_multiply(
        *s2di_transform_of(gc),
        (s2d_transform){size / raster, 0, 0, size / raster, position.x + look->offset.x, position.y + look->offset.y});
    const s2d_transform inverse = s2di_transform_invert(t);
    if (!(pixels >= MIN_SIZE) || !s2di_transform_is_finite(t) || !s2di_transform_is_finite(inverse))
        return false;
    const s2di_view back = {.diagonal = pair(inverse.a, inverse.d),
                            .skew = pair(inverse.c, inverse.b),
                            .offset = pair(inverse.tx, inverse.ty)};
    const s2di_v4 clip = clip_of(gc);
    const s2di_v4 diagonal = s2di_place(&back, clip);
    const s2di_v4 cross = s2di_place(&back, S2DI_V4_SWIZZLE(clip, 2, 1, 0, 3));
    const s2di_v4 low = s2di_v4_min(diagonal, cross);
    const s2di_v4 high = s2di_v4_max(diagonal, cross);
    layer->visible = S2DI_V4_SHUFFLE(s2di_v4_min(low, S2DI_V4_SWIZZLE(low, 2, 3, 0, 1)),
                                     s2di_v4_max(high, S2DI_V4_SWIZZLE(high, 2, 3, 0, 1)), 0, 1, 0, 1);
    layer->placement.view = (s2di_view){.diagonal = pair(t.a, t.d), .skew = pair(t.c, t.b), .offset = pair(t.tx, t.ty)};
    layer->placement.snapped = false;
    layer->key.scale = (s2d_vec2){raster, raster};
    layer->key.size = to_steps(raster);
    layer->key.outline = to_steps(S2DI_MIN(look->outline * raster, 2 * MAX_OUTLINE));
    layer->key.flags = S2DI_LAYER_FRINGED;
    layer->key.glyph_flags = look->glyph_flags;
    return true;
}

S2DI_INLINE bool draw_layer(const s2di_passage *passage, s2d_vec2 position, layer_look look) {
    const s2d_context *gc = passage->text->gc;
    const s2d_text_style *style = passage->style;
    const float pixels = style->size * s2di_transform_of(gc)->d;
    s2di_layer layer;
    layer.key.layout = passage->key;
    layer.key.origin = style->origin;
    layer.key.line_spacing = style->line_spacing;
    layer.key.align = (uint16_t)style->align;
    layer.placement.color = look.color;
    if (is_upright(s2di_transform_of(gc)) && pixels >= MIN_SIZE && pixels <= MAX_SNAPPED_SIZE &&
        look.outline * pixels <= MAX_OUTLINE)
        plan_snapped(gc, style->size, position, &look, &layer);
    else if (!plan_scaled(gc, style->size, position, &look, &layer))
        return true;
    return s2di_draw_layer(passage, &layer);
}

/* A shadow has the shape of the outline, where there is one. */
S2DI_NOINLINE static bool draw_decorations(const s2di_passage *passage, s2d_vec2 position) {
    const s2d_text_style *style = passage->style;
    const bool outlined = style->outline_width > 0 && style->outline_color.a > 0;
    const float outline = outlined ? style->outline_width / style->size : 0;
    const layer_look shadow = {outline, S2DI_GLYPH_SILHOUETTE, style->shadow_offset, style->shadow_color};
    const layer_look edge = {outline, S2DI_GLYPH_SILHOUETTE, {0, 0}, style->outline_color};
    return (shadow.color.a == 0 || draw_layer(passage, position, shadow)) &&
           (!outlined || draw_layer(passage, position, edge));
}

void s2di_draw_text(s2d_context *gc, const char *call, const char *utf8, s2d_vec2 position,
                    const s2d_text_style *style) {
    s2di_passage passage;
    if (!gc || !(s2di_takes_quad(gc) || s2di_is_drawing(gc, call)) ||
        !s2di_passage_open(gc, call, utf8, style, &passage))
        return;
    style = passage.style;
    if (!s2di_vec2_is_finite(position)) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "the position is (%g, %g). Pass finite numbers.",
                    (double)position.x, (double)position.y);
        return;
    }
    if (style->size == 0 || ((style->shadow_color.a | style->outline_color.a) && !draw_decorations(&passage, position)))
        return;
    if (style->color.a > 0)
        draw_layer(&passage, position, (layer_look){.color = style->color});
}

void s2d_draw_text(s2d_context *gc, const char *utf8, s2d_vec2 position, const s2d_text_style *style) {
    s2di_draw_text(gc, __func__, utf8, position, style);
}

void s2d_draw_textf(s2d_context *gc, s2d_vec2 position, const s2d_text_style *style, const char *format, ...) {
    const size_t usual_bytes = 256;
    s2di_typesetter *text = s2di_text_enter(gc, __func__);
    if (!text || !S2DI_REQUIRE(text->env, __func__, format))
        return;
    for (size_t needed = usual_bytes; S2DI_TEXT_RESERVE(text, text->formatted, needed);) {
        va_list arguments;
        va_start(arguments, format);
        const int length = vsnprintf(text->formatted.items, text->formatted.capacity, format, arguments);
        va_end(arguments);
        if (length < 0) {
            s2di_report(text->env, S2D_ERROR_ARGUMENT, __func__, "printf refused \"%s\". Check its arguments.", format);
            return;
        }
        needed = (size_t)length + 1;
        if (!s2di_check_text_bytes(text, (size_t)length))
            return;
        if (needed <= text->formatted.capacity) {
            s2di_draw_text(gc, __func__, text->formatted.items, position, style);
            return;
        }
    }
}
