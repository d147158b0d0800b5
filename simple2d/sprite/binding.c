/* What all the sprites of one texture share in a batch. */
#include "sprite/sprite.h"
#include "texture/atlas.h"

static S2DI_NOINLINE void work_out(const s2d_context *gc, s2di_texture *texture, uint8_t slot, bool is_copied) {
    s2di_binding *binding = &texture->binding;
    const bool knows_modes = s2di_program_knows_modes(s2di_program_of(gc));
    const bool is_under_effect = s2di_view_of(gc)->is_under_effect;
    const s2di_v4 size = S2DI_V4_SWIZZLE(binding->whole_source, 2, 3, 2, 3);
    s2di_v4 origin = s2di_v4_splat(0);
    s2di_v4 texcoords = s2di_v4_set(0, 0, 1, 1);
    if (is_copied) {
        const float x = (float)texture->atlas.x;
        const float y = (float)texture->atlas.y;
        origin = s2di_v4_set(x, y, x, y);
        texcoords = s2di_v4_mul(s2di_v4_add(origin, binding->whole_source), s2di_v4_splat(1.0F / S2DI_ATLAS_PAGE_SIZE));
    }
    binding->origin = s2di_v4_truncate(origin);
    binding->region_features = s2di_texture_region_features(texture);
    binding->part_features = binding->region_features | (texture->gl.mipmaps ? S2DI_FEATURE_SHRUNK_PARTS : 0);
    binding->region_tail =
        s2di_colorless_tail(gc, slot, (uint8_t)(S2DI_MODE_REGION + (is_copied ? texture->gl.filter : 0)));
    if (is_copied && is_under_effect) {
        const s2di_box copy = {texture->atlas.x, texture->atlas.y, texture->atlas.x + texture->gl.width,
                               texture->atlas.y + texture->gl.height};
        binding->origin = s2di_pack_copy(copy, texture->alpha == S2D_ALPHA_DATA, &binding->region_tail);
    }
    binding->region_limit = knows_modes ? size : s2di_v4_splat(0);
    binding->whole_tail = binding->plain_tail = s2di_colorless_tail(gc, slot, 0);
    binding->whole_features = 0;
    const bool may_multisample = s2di_gl_of(gc)->es || s2di_gl_of(gc)->host_has_samples;
    /* Even all of a texture is a region if the shader does its filtering. So is a copy where multisampling may be
     * on, which shades pixel centres that lie farther out than the copy's border. An effect can sample anywhere. */
    if (knows_modes && (texture->gl.filter != S2D_FILTER_LINEAR || (is_copied && may_multisample) || is_under_effect)) {
        binding->whole_features = binding->region_features;
        binding->whole_tail = s2di_region_tail(binding, s2di_v4_truncate(binding->whole_source));
        texcoords = binding->whole_source;
    }
    binding->whole_texcoords[0] = texcoords;
    binding->whole_texcoords[1] = S2DI_V4_SWIZZLE(texcoords, 2, 1, 0, 3);
    binding->whole_texcoords[2] = S2DI_V4_SWIZZLE(texcoords, 0, 3, 2, 1);
    binding->whole_texcoords[3] = S2DI_V4_SWIZZLE(texcoords, 2, 3, 0, 1);
}

/* All that work_out reads but for the texture's settings. It is never 0. */
static uint64_t occasion_of(const s2d_context *gc, const s2di_texture *texture, uint8_t slot, bool is_copied) {
    const uint64_t copy = is_copied ? 1 + (uint64_t)(texture->atlas.y * S2DI_ATLAS_PAGE_SIZE + texture->atlas.x) : 0;
    const uint64_t adds = s2di_blend_mode_of(gc) == S2D_BLEND_ADD;
    return copy << 32 | (uint64_t)s2di_program_of(gc)->kind << 16 | (uint64_t)slot << 8 | adds << 1 | 1;
}

void s2di_bind_for_sprites(s2d_context *gc, const char *call, s2di_texture *texture) {
    s2di_binding *binding = &texture->binding;
    const bool is_copied = s2di_program_of(gc)->build.takes_copies && s2di_atlas_suits(texture) &&
                           !s2di_batch_is_kept(gc) && s2di_atlas_serves(gc, call, texture, s2di_first_texture(gc));
    const uint8_t slot = s2di_bind_texture(gc, is_copied ? texture->atlas.page : texture);
    const uint64_t occasion = occasion_of(gc, texture, slot, is_copied);
    if (binding->occasion != occasion)
        work_out(gc, texture, slot, is_copied);
    binding->occasion = occasion;
    binding->stamp = s2di_batch_stamp(gc);
    s2di_use_features(gc, binding->whole_features);
}
