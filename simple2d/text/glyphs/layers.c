/* Chooses how a text's glyphs are rasterized under the current transform, and which layers it has.
 *
 * Upright text is snapped: rasterized at its size on screen, and copied texel for pixel, or slid between pixels while
 * its transform moves. All other text is scaled from the next size on a ladder, so that turning or zooming it seldom
 * needs new glyphs. */
#include "context/batch.h"
#include "text/module.h"

/* In device pixels. */
#define MIN_SIZE 0.25F
#define MAX_OVERSAMPLED_SIZE 96.0F
#define MAX_RASTER_SIZE 8192.0F
#define MAX_RECORDED_SIZE 1024.0F /* a mesh has no clip, so it holds every tile */
#define MAX_OUTLINE 64.0F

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

bool s2di_start_drawing(s2di_drawing *drawing) {
    s2di_typesetter *text = drawing->passage->text;
    if (!s2di_vec2_is_finite(drawing->position))
        return S2DI_FAIL(text->env, S2D_ERROR_ARGUMENT, text->call, "the position is (%g, %g). Pass finite numbers.",
                         (double)drawing->position.x, (double)drawing->position.y);
    const s2d_transform *t = s2di_transform_of(text->gc);
    const s2di_pose pose = {s2di_target_of(text->gc),
                            is_upright(t) ? t->d : s2di_transform_scale(t),
                            drawing->passage->size,
                            {t->tx, t->ty}};
    drawing->motion = s2di_batch_is_kept(text->gc) ? (s2di_motion){.pose = pose, .rest_offset = pose.offset}
                                                   : s2di_track_motion(text, &pose);
    drawing->has_moved = !s2di_batch_is_kept(text->gc) && s2di_track_position(&text->motion, drawing->position);
    return true;
}

/* Gliding text keeps the rounding that it had at rest, so it starts off without a jump. If its position moves too, as
 * a name does over the hero whom the camera follows, rounding that would make it shake. */
static void plan_snapped(const s2di_drawing *drawing, s2di_layer *layer) {
    const s2d_context *gc = drawing->passage->text->gc;
    const s2d_transform *t = s2di_transform_of(gc);
    const s2d_vec2 at = drawing->position;
    const bool glides = drawing->motion.is_gliding && !(layer->key.glyph_flags & S2DI_GLYPH_HARD);
    const s2d_vec2 rest = glides ? drawing->motion.rest_offset : (s2d_vec2){t->tx, t->ty};
    const s2d_vec2 glide = {t->tx - rest.x, t->ty - rest.y};
    const s2d_vec2 exact = {at.x * t->a + at.y * t->c + rest.x, at.x * t->b + at.y * t->d + rest.y};
    const s2d_vec2 start = glides && drawing->has_moved ? exact : (s2d_vec2){s2di_round(exact.x), s2di_round(exact.y)};
    layer->placement.view.offset = pair(start.x + glide.x, start.y + glide.y);
    layer->placement.view.diagonal = s2di_v4_splat(1);
    layer->placement.view.skew = s2di_v4_splat(0);
    layer->placement.only_moves = true;
    layer->visible = s2di_v4_sub(clip_of(gc), layer->placement.view.offset);
    layer->key.scale = (s2d_vec2){drawing->passage->size * t->a, drawing->passage->size * t->d};
    layer->key.outline = s2di_to_steps(layer->outline * layer->key.scale.y);
    layer->key.flags = S2DI_LAYER_SNAPPED | S2DI_LAYER_WHOLE_PENS;
    if (glides || s2di_batch_is_kept(gc) || drawing->adjustments)
        layer->key.flags |= S2DI_LAYER_FRINGED;
}

/* Small glyphs are oversampled, or filtering would blur them. False if nothing would show. */
S2DI_NOINLINE static bool plan_scaled(const s2di_drawing *drawing, float largest, s2di_layer *layer) {
    const s2d_context *gc = drawing->passage->text->gc;
    const float size = drawing->passage->size;
    const float pixels = size * drawing->motion.pose.scale;
    /* A flattened layer has no stand-ins, so while it zooms it takes no more texels than it covers pixels. */
    const float wanted = layer->is_flattened && drawing->motion.rest_pixels > 0
                             ? pixels * 0.8F
                             : S2DI_MAX(pixels, S2DI_MIN(pixels * 1.5F, MAX_OVERSAMPLED_SIZE));
    const float raster = s2di_ladder_size(s2di_clamp(wanted, 1, S2DI_MAX(largest, 1)));
    const s2d_transform t =
        s2di_transform_multiply(*s2di_transform_of(gc), (s2d_transform){size / raster, 0, 0, size / raster,
                                                                        drawing->position.x, drawing->position.y});
    const s2d_transform inverse = s2di_transform_invert(t);
    if (!(pixels * drawing->largest_scale >= MIN_SIZE) || !s2di_transform_is_finite(t) ||
        !s2di_transform_is_finite(inverse))
        return false;
    const s2di_view back = {.diagonal = pair(inverse.a, inverse.d),
                            .skew = pair(inverse.c, inverse.b),
                            .offset = pair(inverse.tx, inverse.ty)};
    const s2di_corners clip = s2di_place_box(&back, clip_of(gc));
    const s2di_v4 low = s2di_v4_min(clip.diagonal, clip.cross);
    const s2di_v4 high = s2di_v4_max(clip.diagonal, clip.cross);
    layer->visible = S2DI_V4_SHUFFLE(s2di_v4_min(low, S2DI_V4_SWIZZLE(low, 2, 3, 0, 1)),
                                     s2di_v4_max(high, S2DI_V4_SWIZZLE(high, 2, 3, 0, 1)), 0, 1, 0, 1);
    layer->placement.view = (s2di_view){.diagonal = pair(t.a, t.d), .skew = pair(t.c, t.b), .offset = pair(t.tx, t.ty)};
    layer->placement.only_moves = false;
    layer->key.scale = (s2d_vec2){raster, raster};
    layer->key.outline = s2di_to_steps(S2DI_MIN(layer->outline * raster, 2 * MAX_OUTLINE));
    layer->key.flags = S2DI_LAYER_FRINGED | (raster > MAX_OVERSAMPLED_SIZE ? S2DI_LAYER_WHOLE_PENS : 0);
    return true;
}

bool s2di_plan_layer(const s2di_drawing *drawing, float outline, bool is_flattened, s2di_layer *layer) {
    const s2di_passage *passage = drawing->passage;
    const s2d_context *gc = passage->text->gc;
    const bool recorded = s2di_batch_is_kept(gc);
    layer->outline = outline;
    layer->is_flattened = is_flattened;
    layer->key.layout = passage->key;
    layer->key.origin = passage->style->origin;
    layer->key.align = (uint16_t)passage->style->align;
    layer->key.anchor = (uint16_t)passage->style->anchor;
    layer->key.glyph_flags = (recorded ? S2DI_GLYPH_RECORDED : 0) | (s2di_antialiases(gc) ? 0 : S2DI_GLYPH_HARD);
    layer->key.mixture = 0;
    float largest = (recorded ? MAX_RECORDED_SIZE : MAX_RASTER_SIZE) / drawing->largest_scale;
    largest = outline * largest > MAX_OUTLINE ? MAX_OUTLINE / outline : largest;
    const float pixels = passage->size * drawing->motion.pose.scale;
    /* A pixel font is sharp only at its very size. */
    const float largest_snapped = passage->base_span.font->bmfont ? largest : S2DI_MIN(largest, S2DI_MAX_SNAPPED_SIZE);
    if (!(pixels >= MIN_SIZE && pixels <= largest_snapped) || drawing->motion.rest_pixels > 0 ||
        !is_upright(s2di_transform_of(gc)))
        return plan_scaled(drawing, largest, layer);
    plan_snapped(drawing, layer);
    return true;
}

/* In the layer's pixels. It is rounded on its own, so that a shadow keeps its distance as the text moves. */
static s2d_vec2 shadow_shift(const s2di_drawing *drawing, const s2di_layer *layer) {
    const s2d_vec2 offset = drawing->passage->style->shadow_offset;
    const s2d_vec2 shift = {offset.x / drawing->passage->size * layer->key.scale.x,
                            offset.y / drawing->passage->size * layer->key.scale.y};
    return layer->key.flags & S2DI_LAYER_WHOLE_PENS ? (s2d_vec2){s2di_round(shift.x), s2di_round(shift.y)} : shift;
}

static void shift_layer(s2di_layer *layer, s2d_vec2 shift) {
    layer->placement.view.offset = s2di_place(&layer->placement.view, pair(shift.x, shift.y));
    layer->visible = s2di_v4_sub(layer->visible, pair(shift.x, shift.y));
}

/* Where outlines overlap, a translucent shadow of them would be darker, so it is flattened first. */
static bool draw_shadow(const s2di_drawing *drawing, float outline) {
    const s2d_color color = drawing->passage->style->shadow_color;
    s2di_layer layer;
    if (color.a == 0 || !s2di_plan_layer(drawing, outline, outline > 0 && color.a < 255, &layer))
        return true;
    layer.key.glyph_flags |= S2DI_GLYPH_SILHOUETTE;
    layer.key.mixture = layer.is_flattened;
    layer.placement.color = color;
    shift_layer(&layer, shadow_shift(drawing, &layer));
    const s2di_mixture mixture = {{{{0, 0}, {255, 255, 255, 255}, layer.key.outline, layer.key.glyph_flags}}, 1, 255};
    return s2di_draw_layer(drawing, &layer, layer.is_flattened ? &mixture : NULL);
}

static bool draw_outline(const s2di_drawing *drawing, float outline) {
    s2di_layer layer;
    if (outline == 0 || !s2di_plan_layer(drawing, outline, false, &layer))
        return true;
    layer.key.glyph_flags |= S2DI_GLYPH_SILHOUETTE;
    layer.placement.color = drawing->passage->style->outline_color;
    return s2di_draw_layer(drawing, &layer, NULL);
}

/* The share is rounded as coarsely as will not show, so that most steps of a fade find the picture of the last. */
static void add_coat(s2di_mixture *mixture, s2di_layer_key *key, s2di_coat coat) {
    int step = 1;
    while (step * mixture->alpha < 256)
        step *= 2;
    coat.color.a = (uint8_t)(255 - (255 - coat.color.a * 255 / mixture->alpha) / step * step);
    mixture->coats[mixture->count++] = coat;
    key->mixture = s2di_hash_mark(key->mixture + 1, coat.shift, coat.outline, coat.color);
}

/* Translucent layers would show through each other, so they become one picture, and that is faded. */
static bool draw_flattened(const s2di_drawing *drawing, float outline) {
    s2di_layer layer;
    if (!s2di_plan_layer(drawing, outline, true, &layer))
        return true;
    const s2d_text_style *style = drawing->passage->style;
    const uint8_t flags = layer.key.glyph_flags | S2DI_GLYPH_SILHOUETTE;
    const uint8_t outline_alpha = layer.outline > 0 ? style->outline_color.a : 0;
    s2di_mixture mixture = {.alpha = S2DI_MAX(drawing->most_alpha, S2DI_MAX(outline_alpha, style->shadow_color.a))};
    if (style->shadow_color.a > 0)
        add_coat(&mixture, &layer.key,
                 (s2di_coat){shadow_shift(drawing, &layer), style->shadow_color, layer.key.outline, flags});
    if (outline_alpha > 0)
        add_coat(&mixture, &layer.key, (s2di_coat){{0, 0}, style->outline_color, layer.key.outline, flags});
    add_coat(
        &mixture, &layer.key,
        (s2di_coat){.color = drawing->layout ? (s2d_color){0} : style->color, .glyph_flags = layer.key.glyph_flags});
    layer.placement.color = (s2d_color){255, 255, 255, mixture.alpha};
    return s2di_draw_layer(drawing, &layer, &mixture);
}

static bool draw_letters(const s2di_drawing *drawing) {
    s2di_layer layer;
    if (drawing->most_alpha == 0 || !s2di_plan_layer(drawing, 0, false, &layer))
        return true;
    layer.placement.color = drawing->layout ? (s2d_color){0} : drawing->passage->style->color;
    return s2di_draw_layer(drawing, &layer, NULL);
}

/* A shadow has the shape of the outline, where there is one. */
S2DI_NOINLINE static bool draw_decorated(const s2di_drawing *drawing) {
    const s2d_text_style *style = drawing->passage->style;
    const float outline = style->outline_color.a > 0 ? style->outline_width / drawing->passage->size : 0;
    const bool shows_through = outline > 0
                                   ? drawing->least_alpha < 255 || style->outline_color.a < 255
                                   : style->shadow_color.a > 0 && drawing->least_alpha < 255 && drawing->most_alpha > 0;
    return shows_through ? draw_flattened(drawing, outline)
                         : draw_shadow(drawing, outline) && draw_outline(drawing, outline) && draw_letters(drawing);
}

bool s2di_draw_layers(const s2di_drawing *drawing) {
    const s2d_text_style *style = drawing->passage->style;
    if (drawing->passage->size == 0)
        return true;
    return style->shadow_color.a | style->outline_color.a ? draw_decorated(drawing) : draw_letters(drawing);
}
