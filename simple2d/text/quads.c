#include "context/batch.h"
#include "text/module.h"

/* Most text ends here: one add for each glyph. With `restrict`, the Renderer's cursor stays in a register. */
static S2DI_NOINLINE void write_snapped(s2d_context *restrict gc, s2di_v4 offset, const s2di_quad *restrict quads,
                                        size_t count, s2d_color color, s2di_v4 tail) {
    for (const s2di_quad *quad = quads; quad < quads + count; quad++)
        s2di_write_textured(gc, s2di_upright_corners(s2di_v4_add(s2di_v4_load(quad->box), offset)),
                            (s2di_look){s2di_v4_load(quad->texcoords), tail}, color, 0);
}

S2DI_INLINE void write_placed(s2d_context *gc, const s2di_view *view, const s2di_quad *quad, s2di_look look,
                              s2d_color color) {
    s2di_write_textured(gc, s2di_place_box(view, s2di_v4_load(quad->box)), look, color, 0);
}

/* To an effect, a glyph is a sprite from a sheet: it has a source rectangle, and its neighbours cannot be sampled. */
static void write_regions(s2di_typesetter *text, const s2di_view *view, const s2di_quad *quads, size_t count,
                          s2d_color color, uint8_t slot) {
    s2d_context *gc = text->gc;
    const s2di_v4 side = s2di_v4_splat((float)text->cache.page_side);
    /* Takes a quad's inset, of half a texel or a whole one, out to its border. */
    const s2di_v4 outward = s2di_v4_set(-0.25F, -0.25F, 1.25F, 1.25F);
    s2di_use_features(gc, S2DI_FEATURE_REGIONS);
    for (const s2di_quad *quad = quads; quad < quads + count; quad++) {
        const s2di_v4 texels = s2di_v4_mul(s2di_v4_load(quad->texcoords), side);
        const s2di_v4 region = s2di_v4_truncate(s2di_v4_add(texels, outward));
        const s2di_v4 corner = s2di_v4_to_float(S2DI_V4_SWIZZLE(region, 0, 1, 0, 1));
        const s2di_v4 tail = s2di_tail_with_region(s2di_colorless_tail(gc, slot, S2DI_MODE_REGION), region);
        write_placed(gc, view, quad, (s2di_look){s2di_v4_sub(texels, corner), tail}, color);
    }
}

bool s2di_write_spans(s2di_typesetter *text, const s2di_quad_placement *placement, const s2di_span *spans,
                      size_t span_count, const s2di_quad *quads) {
    s2d_context *gc = text->gc;
    for (const s2di_span *span = spans; span < spans + span_count; span++) {
        s2di_glyph_page *page = &text->cache.pages[span->page];
        const s2d_color color = span->is_color ? (s2d_color){255, 255, 255, placement->color.a} : placement->color;
        page->last_use = ++text->cache.clock;
        for (size_t left = span->count; left > 0;) {
            if (!s2di_reserve_quad(gc, text->call))
                return false;
            const uint8_t slot = s2di_bind_texture(gc, page->texture);
            const size_t room = s2di_reserved_quads(gc);
            const size_t count = S2DI_MIN(left, room);
            const s2di_v4 tail = s2di_colorless_tail(gc, slot, 0);
            if (placement->snapped && s2di_uses_sprite_program(gc))
                write_snapped(gc, placement->view.offset, quads, count, color, tail);
            else if (s2di_program_of(gc)->kind == S2DI_PROGRAM_EFFECT)
                write_regions(text, &placement->view, quads, count, color, slot);
            else
                for (size_t i = 0; i < count; i++)
                    write_placed(gc, &placement->view, &quads[i], (s2di_look){s2di_v4_load(quads[i].texcoords), tail},
                                 color);
            quads += count;
            left -= count;
        }
    }
    return true;
}
