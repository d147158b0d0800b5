#include "context/batch.h"
#include "text/module.h"

static bool is_alike(const s2di_strip *a, const s2di_strip *b) {
    return a->page == b->page && s2di_v4_equal(s2di_v4_load(a->whole), s2di_v4_load(b->whole)) == S2DI_ALL_LANES;
}

bool s2di_add_quad(s2di_typesetter *text, const s2di_cached_glyph *glyph, s2di_v4 box, s2di_v4 inset, s2d_color color,
                   s2di_v4 whole) {
    s2di_strip strip = {.first = (uint32_t)text->quads.count, .page = glyph->page};
    s2di_v4_store(strip.whole, whole);
    const bool continues = text->strips.count > 0 && is_alike(&text->strips.items[text->strips.count - 1], &strip);
    s2di_touch_page(&text->cache, strip.page);
    if ((!continues && !S2DI_TEXT_PUSH(text, text->strips, strip)) ||
        !S2DI_TEXT_RESERVE(text, text->quads, text->quads.count + 1))
        return false;
    s2di_make_quad(&text->quads.items[text->quads.count++], glyph, box, inset, (uint32_t)s2di_color_bits(color));
    return true;
}

S2DI_INLINE s2d_color or_colors(s2d_color a, s2d_color b) {
    uint32_t bits[2];
    memcpy(&bits[0], &a, sizeof a);
    memcpy(&bits[1], &b, sizeof b);
    bits[0] |= bits[1];
    memcpy(&a, bits, sizeof a);
    return a;
}

/* Most text ends here: one add for each glyph. With `restrict`, the Renderer's cursor stays in a register. */
static S2DI_NOINLINE void write_moved(s2d_context *restrict gc, s2di_v4 offset, const s2di_quad *restrict quads,
                                      size_t count, s2d_color color, s2di_v4 tail) {
    for (const s2di_quad *quad = quads; quad < quads + count; quad++)
        s2di_write_textured(gc, s2di_upright_corners(s2di_v4_add(s2di_v4_load(quad->box), offset)),
                            (s2di_look){s2di_v4_load(quad->texcoords), tail}, or_colors(color, quad->color), 0);
}

S2DI_INLINE void write_placed(s2d_context *gc, const s2di_quad_placement *placement, const s2di_quad *quad,
                              s2di_look look) {
    s2di_write_textured(gc, s2di_place_box(&placement->view, s2di_v4_load(quad->box)), look,
                        or_colors(placement->color, quad->color), 0);
}

/* To an effect, a glyph is a sprite from a sheet: it has a source rectangle, and its neighbours cannot be sampled. */
static void write_regions(s2d_context *gc, const s2di_quad_placement *placement, const s2di_strip *strip,
                          const s2di_quad *quads, size_t count, int page_side, uint8_t slot) {
    const s2di_v4 side = s2di_v4_splat((float)page_side);
    /* Takes a quad's inset, of half a texel or a whole one, out to its border. */
    const s2di_v4 outward = s2di_v4_set(-0.25F, -0.25F, 1.25F, 1.25F);
    s2di_use_features(gc, S2DI_FEATURE_REGIONS);
    for (const s2di_quad *quad = quads; quad < quads + count; quad++) {
        const s2di_v4 texels = s2di_v4_mul(s2di_v4_load(quad->texcoords), side);
        const s2di_v4 region = s2di_v4_truncate(s2di_v4_add(texels, outward));
        const s2di_v4 corner = s2di_v4_to_float(S2DI_V4_SWIZZLE(region, 0, 1, 0, 1));
        const s2di_v4 tail = s2di_tail_with_region(s2di_colorless_tail(gc, slot, S2DI_MODE_REGION), region);
        const s2di_v4 texcoords = s2di_v4_sub(texels, corner);
        if (s2di_holds_pieces(strip))
            s2di_set_picture(gc,
                             s2di_picture_around(texcoords, s2di_v4_load(quad->box), s2di_v4_load(strip->whole), 0));
        write_placed(gc, placement, quad, (s2di_look){texcoords, tail});
    }
    s2di_set_picture(gc, s2di_v4_splat(0));
}

bool s2di_write_quad_list(s2di_typesetter *text, const s2di_quad_placement *placement, const s2di_quad_list *list) {
    s2d_context *gc = text->gc;
    for (const s2di_strip *strip = list->strips; strip < list->strips + list->strip_count; strip++) {
        const s2di_glyph_page *page = s2di_touch_page(&text->cache, strip->page);
        const s2di_quad *end = list->quads + strip[1].first;
        for (const s2di_quad *quads = list->quads + strip->first; quads < end;) {
            if (!s2di_reserve_quad(gc, text->call))
                return false;
            const uint8_t slot = s2di_bind_texture(gc, page->texture);
            const size_t room = s2di_reserved_quads(gc);
            const size_t count = S2DI_MIN((size_t)(end - quads), room);
            const s2di_v4 tail = s2di_colorless_tail(gc, slot, 0);
            if (placement->only_moves && s2di_uses_sprite_program(gc))
                write_moved(gc, placement->view.offset, quads, count, placement->color, tail);
            else if (s2di_program_of(gc)->kind == S2DI_PROGRAM_EFFECT)
                write_regions(gc, placement, strip, quads, count, page->side, slot);
            else
                for (size_t i = 0; i < count; i++)
                    write_placed(gc, placement, &quads[i], (s2di_look){s2di_v4_load(quads[i].texcoords), tail});
            quads += count;
        }
    }
    return true;
}
