#include "canvas/mask.h"

#include "canvas/mask_bounds.h"
#include "context/batch.h"

s2di_gl_surface s2di_mask_surface(const s2di_mask *mask, const s2di_texture *texture) {
    return s2di_gl_partial_surface(mask->canvas.surface, texture->gl.framebuffer,
                                   texture == mask->coverage ? mask->held : mask->drawn);
}

static s2di_texture *borrow_target(s2d_context *gc, const char *call, s2di_box box, s2d_pixel_format format) {
    return s2di_spare_borrow(gc, call, &gc->stacks->spares, box.x1 - box.x0, box.y1 - box.y0, format);
}

/* `texture` is one of the mask's two, or NULL for what it masks. */
static s2di_canvas canvas_of(const s2di_mask *mask, s2di_texture *texture, s2di_box clip) {
    s2di_canvas canvas = mask->canvas;
    canvas.clip = clip;
    if (texture) {
        canvas.surface = s2di_mask_surface(mask, texture);
        canvas.texture = texture;
    }
    return canvas;
}

static void draw_into(s2d_context *gc, const s2di_mask *mask, s2di_texture *texture, s2di_box clip) {
    const s2di_canvas canvas = canvas_of(mask, texture, clip);
    s2di_set_canvas(gc, &canvas, S2D_FLUSH_CLIP);
}

static void wipe(s2d_context *gc, s2di_canvas canvas) {
    s2di_set_canvas(gc, &canvas, S2D_FLUSH_CLIP);
    s2di_clear_canvas(gc, (const float[4]){0});
}

bool s2di_mask_open(s2d_context *gc, const char *call) {
    s2di_stacks *stacks = gc->stacks;
    if (stacks->mask_depth == S2DI_MAX_MASKS)
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_LIMIT, call,
                         "%d masks and rotated clips are already open. Pop one first.", S2DI_MAX_MASKS);
    if (!stacks->measured_vertices)
        stacks->measured_vertices = s2di_reallocate(s2di_env_of(gc), call, NULL, gc->vertex_stream.batch_bytes, 1);
    s2di_texture *coverage = stacks->measured_vertices ? borrow_target(gc, call, (s2di_box){0}, S2D_PIXEL_RGBA8) : NULL;
    if (!coverage)
        return false;
    s2di_mask *mask = &stacks->masks[stacks->mask_depth++];
    *mask = (s2di_mask){gc->canvas, .coverage = coverage, .outer_sink = gc->sink};
    s2di_set_sink(gc, &s2di_measuring_sink, S2D_FLUSH_CLIP);
    draw_into(gc, mask, coverage, mask->canvas.clip);
    return true;
}

void s2di_mask_pass(s2d_context *gc, uint32_t blend_mode, s2di_texture *texture, s2di_corners corners,
                    s2di_v4 texcoords) {
    s2di_effect *const effect = gc->effect;
    const uint32_t users_mode = gc->blend.mode;
    s2di_flush(gc, S2D_FLUSH_CLIP);
    s2di_set_effect(gc, s2di_sprite_effect(gc));
    s2di_set_blend(gc, blend_mode);
    s2di_draw_plain_quad(gc, "mask", texture, corners, texcoords);
    s2di_flush(gc, S2D_FLUSH_CLIP);
    s2di_set_effect(gc, effect);
    s2di_set_blend(gc, users_mode);
}

void s2di_combine(s2d_context *gc, const s2di_canvas *from, s2d_blend_factor source, s2d_blend_factor destination) {
    const s2di_box held = s2di_gl_box(&from->surface, from->clip);
    const s2di_v4 size = S2DI_V4_SWIZZLE(from->texture->binding.whole_source, 2, 3, 2, 3);
    const s2di_v4 texcoords = s2di_v4_div(s2di_v4_to_float(s2di_v4_load(&held)), size);
    s2di_mask_pass(gc, S2DI_CUSTOM_BLEND | S2DI_GL_BLEND(source, destination, source, destination), from->texture,
                   s2di_upright_corners(s2di_v4_to_float(s2di_v4_load(&from->clip))),
                   from->surface.bottom_up ? S2DI_V4_SWIZZLE(texcoords, 0, 3, 2, 1) : texcoords);
}

/* Over the whole clip. `texture` is as canvas_of takes it. */
static void combine(s2d_context *gc, const s2di_mask *mask, s2di_texture *texture, s2d_blend_factor source,
                    s2d_blend_factor destination) {
    const s2di_canvas from = canvas_of(mask, texture, gc->canvas.clip);
    s2di_combine(gc, &from, source, destination);
}

static bool back_up(s2d_context *gc, const char *call, s2di_mask *mask) {
    mask->drawn = s2di_mask_surround(mask, mask->drawn);
    draw_into(gc, mask, NULL, mask->drawn);
    mask->backup = borrow_target(gc, call, mask->drawn, s2di_canvas_format(gc));
    if (!mask->backup)
        return false;
    draw_into(gc, mask, mask->backup, mask->drawn);
    /* llvmpipe 22 can blit from a texture that it has not finished drawing, if an earlier draw still samples it. */
    if (mask->canvas.texture) {
        combine(gc, mask, NULL, S2D_FACTOR_ONE, S2D_FACTOR_ZERO);
    } else {
        s2di_gl_copy_surface(s2di_use_gl(gc), &mask->canvas.surface, &gc->canvas.surface, mask->drawn);
        s2di_leave_gl(gc);
    }
    return true;
}

bool s2di_mask_engage(s2d_context *gc, const char *call, s2d_mask_side side) {
    s2di_mask *mask = &gc->stacks->masks[gc->stacks->mask_depth - 1];
    mask->shape_is_ending = true;
    s2di_set_sink(gc, mask->outer_sink, S2D_FLUSH_CLIP);
    const s2di_box shape = mask->drawn;
    if (!s2di_box_is_empty(shape) && !back_up(gc, call, mask))
        return false;
    mask->side = side;
    mask->engaged = true;
    if (mask->canvas.texture)
        mask->canvas.texture->open_masks++;
    /* Beyond its shape a mask hides everything or nothing, and a clip can do that. */
    draw_into(gc, mask, NULL, side == S2D_MASK_INSIDE ? shape : mask->canvas.clip);
    return true;
}

/* `backup` holds the mask's backup, and is used up. `onto` holds what was drawn. */
static void mix_backup_in(s2d_context *gc, const s2di_mask *mask, s2di_texture *backup, s2di_canvas onto) {
    const s2d_blend_factor covered = S2D_FACTOR_SOURCE_ALPHA;
    const s2d_blend_factor bare = S2D_FACTOR_ONE_MINUS_SOURCE_ALPHA;
    const bool inside = mask->side == S2D_MASK_INSIDE;
    draw_into(gc, mask, backup, mask->drawn);
    combine(gc, mask, mask->coverage, S2D_FACTOR_ZERO, inside ? bare : covered);
    onto.clip = mask->drawn;
    s2di_set_canvas(gc, &onto, S2D_FLUSH_CLIP);
    combine(gc, mask, mask->coverage, S2D_FACTOR_ZERO, inside ? covered : bare);
    combine(gc, mask, backup, S2D_FACTOR_ONE, S2D_FACTOR_ONE);
}

bool s2di_mask_apply_to_copy(s2d_context *gc, const char *call, const s2di_mask *mask, s2di_canvas copy) {
    if (!mask->backup)
        return true;
    s2di_texture *backup = borrow_target(gc, call, mask->drawn, mask->backup->gl.format);
    if (!backup)
        return false;
    draw_into(gc, mask, backup, mask->drawn);
    combine(gc, mask, mask->backup, S2D_FACTOR_ONE, S2D_FACTOR_ZERO);
    mix_backup_in(gc, mask, backup, copy);
    s2di_spare_return(&gc->stacks->spares, backup, false);
    return true;
}

void s2di_mask_close(s2d_context *gc) {
    s2di_stacks *stacks = gc->stacks;
    const s2di_mask *mask = &stacks->masks[stacks->mask_depth - 1];
    s2di_set_sink(gc, mask->outer_sink, S2D_FLUSH_CLIP);
    if (mask->backup)
        mix_backup_in(gc, mask, mask->backup, mask->canvas);
    if (mask->engaged && mask->canvas.texture)
        mask->canvas.texture->open_masks--;
    /* Wiping the shape now spares the next mask a clear of its whole clip. */
    if (!s2di_box_is_empty(mask->drawn))
        wipe(gc, canvas_of(mask, mask->coverage, mask->drawn));
    draw_into(gc, mask, NULL, mask->canvas.clip);
    s2di_spare_return(&stacks->spares, mask->coverage, !s2di_box_is_empty(mask->drawn));
    s2di_spare_return(&stacks->spares, mask->backup, false);
    stacks->mask_depth--;
}

void s2di_masks_review(s2d_context *gc) {
    s2di_stacks *stacks = gc->stacks;
    s2di_spares_review(gc, &stacks->spares);
    if (stacks->spares.count == 0) {
        s2di_free(s2di_env_of(gc), stacks->measured_vertices);
        stacks->measured_vertices = NULL;
    }
}

void s2d_begin_mask(s2d_context *gc) {
    s2di_scope *scope = s2di_is_drawing(gc, __func__) ? s2di_open_scope(gc, __func__, S2DI_SCOPE_MASK_SHAPE) : NULL;
    if (!scope || !s2di_mask_open(gc, __func__))
        return;
    scope->close = s2di_mask_close;
    s2di_confirm_scope(gc, scope);
    s2di_set_blend(gc, S2D_BLEND_ALPHA);
}

void s2d_push_mask(s2d_context *gc, s2d_mask_side side) {
    s2di_scope *scope = s2di_is_drawing(gc, __func__) ? s2di_find_scope(gc, __func__, S2DI_SCOPE_MASK_SHAPE) : NULL;
    if (!scope)
        return;
    const size_t depth = (size_t)(scope - gc->stacks->scopes);
    bool valid =
        (uint32_t)side <= S2D_MASK_OUTSIDE || S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                                                        "there is no side %d. Pass a S2D_MASK_ value.", (int)side);
    s2di_close_scopes(gc, depth + 1);
    valid = valid && !scope->failed && s2di_mask_engage(gc, __func__, side);
    if (!valid)
        s2di_close_scopes(gc, depth);
    if (!scope->failed)
        s2di_set_blend(gc, scope->blend_mode);
    scope->kind = S2DI_SCOPE_MASK;
    scope->failed = !valid;
    gc->stacks->scope_depth = depth + 1;
}

void s2d_pop_mask(s2d_context *gc) {
    s2di_pop_scope(gc, __func__, S2DI_SCOPE_MASK);
}
