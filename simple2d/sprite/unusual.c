#include "sprite/unusual.h"

enum { MAX_TILE_QUADS = 1 << 14 };

/* One axis of a source, and the whole texels that may be shown for it. */
typedef struct {
    float start, length;
    float first, end;
    bool is_open; /* every texel on this axis is the source's, so the texture's wrap is all that it needs */
} span;

/* Casts round, because floorf is a call on SSE2. */
S2DI_INLINE span clamped_span(float start, float length, float size) {
    const float first = (float)(int)s2di_clamp(start, 0, size - 1);
    const float far_edge = s2di_clamp(start + length, first + 1, size);
    return (span){start, length, first, (float)((int)far_edge + ((float)(int)far_edge < far_edge)), false};
}

static span wrapped_span(float start, float length, float size, float period) {
    const float shift = floorf(start / period) * period; /* a region cannot be negative, or far away */
    const float first = floorf(start) - shift;
    const float end = ceilf(start + length) - shift;
    if (end - first < period && end - first >= 1 && first >= 0 && end <= INT16_MAX && (first > 0 || end != size))
        return (span){start - shift, length, first, end, false};
    return (span){start, length, 0, size, true};
}

S2DI_INLINE span span_of(float start, float length, int size, s2d_wrap wrap) {
    if (wrap == S2D_WRAP_CLAMP)
        return clamped_span(start, length, (float)size);
    return wrapped_span(start, length, (float)size, (float)(wrap == S2D_WRAP_MIRROR ? 2 * size : size));
}

S2DI_INLINE bool fills_its_texels(span along) {
    return along.start == along.first && along.start + along.length == along.end;
}

s2di_growth s2di_growth_of(const s2di_view *view, const s2d_sprite *sprite) {
    const s2d_rect source = sprite->source;
    const s2d_vec2 tiles = s2di_tiles_of(sprite);
    const bool has_area = source.w > 0 && source.h > 0 && s2di_rect_is_finite(source) && s2di_vec2_is_finite(tiles);
    if (has_area && tiles.x == 1 && tiles.y == 1)
        return s2di_growth_by(sprite->trimmed, view->padding);
    const bool is_of_whole_texels = source.x == floorf(source.x) && source.y == floorf(source.y) &&
                                    source.w == floorf(source.w) && source.h == floorf(source.h);
    return s2di_growth_by((s2d_margins){0}, has_area && is_of_whole_texels ? view->padding : 0);
}

S2DI_INLINE bool is_whole_and_wraps(const s2di_texture *texture, s2d_rect source) {
    return texture->gl.wrap != S2D_WRAP_CLAMP && source.x == 0 && source.y == 0 &&
           source.w == (float)texture->gl.width && source.h == (float)texture->gl.height;
}

/* Whether the tiles are left to the texture's wrap, which is all that a program has if it knows no regions. */
S2DI_INLINE bool tiles_by_wrapping(const s2d_context *gc, const s2di_texture *texture, s2d_rect source) {
    const bool leaves = source.x < 0 || source.y < 0 || source.x + source.w > (float)texture->gl.width ||
                        source.y + source.h > (float)texture->gl.height;
    return is_whole_and_wraps(texture, source) ||
           (leaves && texture->gl.wrap != S2D_WRAP_CLAMP && !s2di_program_knows_modes(s2di_program_of(gc)));
}

bool s2di_check_source(s2d_context *gc, const char *call, const s2d_sprite *sprite, const s2di_texture *texture) {
    const s2d_rect source = sprite->source;
    const s2d_vec2 tiles = s2di_tiles_of(sprite);
    const s2di_v4 spanned =
        s2di_v4_abs(s2di_v4_mul(s2di_load_rect(&sprite->source, true), s2di_v4_set(1, 1, tiles.x, tiles.y)));
    if (s2di_v4_less(spanned, s2di_v4_splat(INFINITY)) != S2DI_ALL_LANES || source.w < 0 || source.h < 0)
        return S2DI_FAIL(
            s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
            "the source is (%g, %g, %g, %g), tiled %g by %g. Pass finite values, and mirror with flip_x or flip_y.",
            (double)source.x, (double)source.y, (double)source.w, (double)source.h, (double)sprite->tiling.x,
            (double)sprite->tiling.y);
    return source.w > 0 && source.h > 0 &&
           (s2di_program_knows_modes(s2di_program_of(gc)) || (tiles.x == 1 && tiles.y == 1) ||
            tiles_by_wrapping(gc, texture, source) || s2di_program_draws_shapes(gc, call));
}

/* `part` is (x0, y0, x1, y1) in lengths of the source, so it passes 1 where that repeats. */
S2DI_INLINE s2di_look look_of(s2d_context *gc, const s2di_texture *texture, span x, span y, s2di_v4 part) {
    const s2di_binding *binding = &texture->binding;
    const s2di_v4 lengths = s2di_v4_set(x.length, y.length, x.length, y.length);
    const s2di_v4 starts = s2di_v4_set(x.start, y.start, x.start, y.start);
    if (!s2di_program_knows_modes(s2di_program_of(gc)) ||
        (x.is_open && y.is_open && texture->gl.filter == S2D_FILTER_LINEAR && !s2di_view_of(gc)->is_under_effect))
        return (s2di_look){
            s2di_v4_div(s2di_v4_mul_add(part, lengths, starts), S2DI_V4_SWIZZLE(binding->whole_source, 2, 3, 2, 3)),
            binding->plain_tail};
    const s2di_v4 box = s2di_v4_set(x.first, y.first, x.end, y.end);
    const bool is_whole = s2di_v4_equal(box, binding->whole_source) == S2DI_ALL_LANES;
    s2di_use_features(gc, is_whole ? binding->region_features : binding->part_features);
    return (s2di_look){s2di_v4_mul_add(part, lengths, s2di_v4_sub(starts, S2DI_V4_SWIZZLE(box, 0, 1, 0, 1))),
                       s2di_region_tail(binding, s2di_v4_truncate(box))};
}

/* Two points of a quad, from two of the square that runs from 0 to 1 over it. */
static s2di_v4 place_within(s2di_corners at, s2di_v4 points) {
    const s2di_v4 corner = S2DI_V4_SWIZZLE(at.diagonal, 0, 1, 0, 1);
    const s2di_v4 across = s2di_v4_sub(S2DI_V4_SWIZZLE(at.cross, 0, 1, 0, 1), corner);
    const s2di_v4 down = s2di_v4_sub(S2DI_V4_SWIZZLE(at.cross, 2, 3, 2, 3), corner);
    return s2di_v4_mul_add(S2DI_V4_SWIZZLE(points, 1, 1, 3, 3), down,
                           s2di_v4_mul_add(S2DI_V4_SWIZZLE(points, 0, 0, 2, 2), across, corner));
}

/* A quad that covers `piece` of a picture that runs from 0 to 1. */
static void write_piece(s2d_context *gc, const s2d_sprite *sprite, s2di_corners at, s2di_look look, s2di_v4 piece) {
    if (s2di_reads_picture(gc)) {
        const s2di_v4 swapped = S2DI_V4_SWIZZLE(look.texcoords, 2, 3, 0, 1);
        const s2di_v4 texcoords =
            S2DI_V4_SHUFFLE(s2di_v4_min(look.texcoords, swapped), s2di_v4_max(look.texcoords, swapped), 0, 1, 0, 1);
        s2di_set_picture(gc, s2di_picture_around(texcoords, piece, s2di_v4_set(0, 0, 1, 1), sprite->quarter_turns));
    }
    s2di_write_textured(gc, at, look, sprite->color, sprite->additive);
    s2di_set_picture(gc, s2di_v4_splat(0));
}

/* The shader repeats only a box of whole texels, so any other source takes a quad for each tile. */
static S2DI_NOINLINE void write_each_tile(s2d_context *gc, const char *call, const s2d_sprite *sprite,
                                          s2di_texture *texture, s2di_corners at, span x, span y, s2di_v4 share) {
    const s2d_vec2 tiles = s2di_tiles_of(sprite);
    const s2di_v4 counts = s2di_v4_set(tiles.x, tiles.y, tiles.x, tiles.y);
    const s2di_v4 low = s2di_v4_min(counts, s2di_v4_splat(0));
    const s2di_v4 high = s2di_v4_max(counts, s2di_v4_splat(0));
    const s2di_v4 ends = s2di_flip_box(s2di_v4_set(0, 0, 1, 1), s2di_flips_of(sprite));
    const s2di_v4 start = S2DI_V4_SWIZZLE(ends, 0, 1, 0, 1);
    const s2di_v4 direction = s2di_v4_sub(S2DI_V4_SWIZZLE(ends, 2, 3, 2, 3), start);
    const s2di_v4 share_per_tile = s2di_v4_div(S2DI_V4_SWIZZLE(share, 2, 3, 2, 3), s2di_v4_abs(counts));
    for (int row = (int)floorf(fminf(tiles.y, 0)); (float)row < fmaxf(tiles.y, 0); row++) {
        for (int column = (int)floorf(fminf(tiles.x, 0)); (float)column < fmaxf(tiles.x, 0); column++) {
            if (!s2di_reserve_quad(gc, call))
                return;
            if (!s2di_binding_holds(gc, texture))
                s2di_bind_for_sprites(gc, call, texture);
            const s2di_v4 corner = s2di_v4_set((float)column, (float)row, (float)column, (float)row);
            const s2di_v4 tile = s2di_v4_min(s2di_v4_max(s2di_v4_add(corner, s2di_v4_set(0, 0, 1, 1)), low), high);
            const s2di_v4 box = s2di_v4_mul_add(s2di_v4_div(tile, counts), direction, start);
            const s2di_corners placed = {place_within(at, box), place_within(at, S2DI_V4_SWIZZLE(box, 2, 1, 0, 3))};
            write_piece(gc, sprite, placed, look_of(gc, texture, x, y, s2di_v4_sub(tile, corner)),
                        s2di_v4_mul_add(s2di_v4_sub(tile, low), share_per_tile, S2DI_V4_SWIZZLE(share, 0, 1, 0, 1)));
        }
    }
}

void s2di_write_unusual(s2d_context *gc, const char *call, const s2d_sprite *sprite, s2di_texture *texture,
                        s2di_corners at, const s2d_rect *share) {
    const s2d_rect source = sprite->source;
    const s2d_vec2 tiles = s2di_tiles_of(sprite);
    if (is_whole_and_wraps(texture, source) && !s2di_view_of(gc)->is_under_effect) {
        const s2di_binding *binding = &texture->binding;
        const s2di_v4 texcoords = s2di_v4_mul(binding->whole_texcoords[s2di_flips_of(sprite)],
                                              s2di_v4_set(tiles.x, tiles.y, tiles.x, tiles.y));
        s2di_write_textured(gc, at, (s2di_look){texcoords, binding->whole_tail}, sprite->color, sprite->additive);
        return;
    }
    span x = span_of(source.x, source.w, texture->gl.width, texture->gl.wrap);
    span y = span_of(source.y, source.h, texture->gl.height, texture->gl.wrap);
    const bool repeats = (tiles.x != 1 || tiles.y != 1) && !tiles_by_wrapping(gc, texture, source);
    if (repeats && !(fills_its_texels(x) && fills_its_texels(y))) {
        if ((fabsf(tiles.x) + 1) * (fabsf(tiles.y) + 1) <= MAX_TILE_QUADS) {
            write_each_tile(gc, call, sprite, texture, at, x, y, share ? s2di_v4_load(share) : s2di_v4_set(0, 0, 1, 1));
            return;
        }
        x = (span){x.first, x.end - x.first, x.first, x.end, x.is_open};
        y = (span){y.first, y.end - y.first, y.first, y.end, y.is_open};
    }
    s2di_look look =
        look_of(gc, texture, x, y, s2di_flip_box(s2di_v4_set(0, 0, tiles.x, tiles.y), s2di_flips_of(sprite)));
    if (repeats && !(x.is_open && y.is_open)) {
        s2di_use_features(gc, S2DI_FEATURE_MIPMAPS);
        look.tail = s2di_tail_with_mode(look.tail, S2DI_MODE_TILED);
    }
    if (!s2di_view_of(gc)->is_under_effect) {
        s2di_write_textured(gc, at, look, sprite->color, sprite->additive);
        return;
    }
    if (share) {
        write_piece(gc, sprite, at, look, s2di_edges_of(s2di_v4_load(share)));
        return;
    }
    const s2di_growth growth = s2di_growth_of(s2di_view_of(gc), sprite);
    s2di_write_grown(gc, sprite, &growth, at, look);
}
