/* The calls that scripts are made of. In each, `s` is the stage and `a` the step. */
#include <math.h>
#include <string.h>

#include "context/batch.h"
#include "support/fixtures.h"
#include "support/script.h"

#define TEXTURE(number) s->textures[(number) % STAGE_TEXTURES]
#define TARGET(number) s->textures[3 + (number) % 3]
#define ANY_EFFECT(number) s->effects[(number) % STAGE_EFFECTS]
#define LIKELY_EFFECT (a->j % 4 ? s->last_effect : ANY_EFFECT(a->i))
#define CORNER VEC2(a->rect.x, a->rect.y)
#define FAR_CORNER VEC2(a->rect.x + a->rect.w, a->rect.y + a->rect.h)
#define RADII VEC2(a->rect.w / 2, a->rect.h / 2)
#define POINTS ((s2d_vec2[]){CORNER, {a->rect.w + 4, 1}, FAR_CORNER, {1, a->rect.h + 4}})
#define CONTOURS ((s2d_contour[]){{(s2d_vec2[]){{0, 0}, {16, 2}, {6, 16}}, 3}, {POINTS, 4}})
#define COLORS ((s2d_color[]){a->color, RED, GREEN, CLEAR})
#define NUMBERS ((float[16]){a->amount, a->amount, 0, 0, a->amount})
#define STROKE                                                                                                         \
    (&(s2d_stroke){0.5F + a->amount * 2,                                                                               \
                   a->color,                                                                                           \
                   a->i % 3,                                                                                           \
                   a->j % 3,                                                                                           \
                   a->i % 2,                                                                                           \
                   0,                                                                                                  \
                   {(float)(a->j % 2 * 3), (float)(a->j % 2)},                                                         \
                   0,                                                                                                  \
                   a->j % 5 == 0,                                                                                      \
                   false})
#define GRADIENT (&(s2d_gradient){a->i % 2, CORNER, FAR_CORNER, {{0, a->color}, {1, BLUE}}, 2, a->j % 3})
#define STYLE                                                                                                          \
    (&(s2d_text_style){.font = a->i % 2 ? s->font : (s2d_font){0},                                                     \
                       .size = (float)(6 + a->j % 8),                                                                  \
                       .color = a->color,                                                                              \
                       .outline_width = a->j % 3 ? 0 : 1,                                                              \
                       .outline_color = RED})
#define WORDS (&"Wg@%&8ab"[a->i % 7])

static s2d_sprite sprite_for(stage *s, const script_step *a, unsigned shift) {
    s2d_sprite sprite = sprite_over(s->gc, TEXTURE(a->i + shift), a->rect);
    sprite.position.x += (float)shift;
    sprite.color = a->j % 2 ? a->color : WHITE;
    sprite.rotation = a->j % 3 ? 0 : a->amount * 3;
    sprite.flip_x = a->j % 4 == 0;
    sprite.additive = a->j % 5 ? 0 : 255;
    sprite.tiling = a->j % 7 ? VEC2(0, 0) : VEC2(2, 1.5F);
    sprite.trimmed.left = sprite.trimmed.bottom = a->j % 11 < 3;
    sprite.quarter_turns = a->j % 13 < 4 ? (uint8_t)(a->j % 13) : 0;
    const s2d_rect parts[] = {{1, 1, 2, 2}, {0.5F, 0, 2, 2.25F}, {-1, 1, 7, 3}};
    if (a->i / STAGE_TEXTURES % 7 < COUNT(parts))
        sprite.source = parts[a->i / STAGE_TEXTURES % 7];
    return sprite;
}

static void draw_sprites(stage *s, const script_step *a, size_t count, bool with_params) {
    const s2d_sprite sprites[] = {sprite_for(s, a, 0), sprite_for(s, a, 1), sprite_for(s, a, 2)};
    const s2d_vec4 params[] = {s2d_color_to_floats(a->color), {1, 0, 0, 0}, {0, 1, 0, 0}};
    if (with_params)
        s2d_draw_sprites_with_params(s->gc, sprites, params, count);
    else if (count > 1)
        s2d_draw_sprites(s->gc, sprites, count);
    else
        s2d_draw_sprite(s->gc, sprites);
}

/* Three small boxes' corners, each with its own texture, in the layout of the current program. */
static void append(stage *s, const script_step *a, s2d_primitive primitive, bool indexed) {
    const size_t stride = s2di_program_of(s->gc)->desc.stride;
    const s2d_texture textures[] = {TEXTURE(a->i), TEXTURE(a->j), TEXTURE(a->i + 1)};
    s2d_sprite_vertex corners[12];
    uint32_t indices[18];
    uint8_t plain[sizeof corners] = {0};
    for (size_t i = 0; i < COUNT(textures); i++) {
        write_corners(corners + 4 * i, RECT(a->rect.x + (float)i * 2, a->rect.y, a->rect.w / 2, a->rect.h), a->color,
                      i);
        write_indices(indices + 6 * i, 4 * (COUNT(textures) - 1 - i));
    }
    for (size_t i = 0; i < COUNT(corners); i++) {
        memcpy(plain + i * stride, &corners[i].position, sizeof(s2d_vec2));
        memcpy(plain + (i + 1) * stride - sizeof a->color, &a->color, sizeof a->color);
    }
    uint16_t narrow[COUNT(indices)];
    for (size_t i = 0; i < COUNT(indices); i++)
        narrow[i] = (uint16_t)indices[i];
    const bool textured = stride == sizeof corners[0];
    s2d_append_render_data(s->gc,
                           &(s2d_render_data){textured ? (void *)corners : plain, COUNT(corners), stride,
                                              indexed && a->i % 2 ? indices : NULL, indexed ? COUNT(indices) : 0,
                                              primitive, textured ? textures : NULL, textured ? COUNT(textures) : 0,
                                              indexed && a->i % 2 == 0 ? narrow : NULL});
}

static void lift(s2d_character *character, void *user_data) {
    (void)user_data;
    character->shift.y = -(float)(character->index % 2);
}

static void draw_paragraph(stage *s, const script_step *a, bool in_part) {
    const s2d_sprite icon = sprite_for(s, a, 0);
    const s2d_span spans[] = {{"g", .color = GREEN, .underline = true}, {.sprite = &icon, .size = 4}, {.text = WORDS}};
    const s2d_paragraph paragraph = s2d_paragraph_create(s->gc, spans, COUNT(spans), STYLE);
    if (paragraph.id != 0 && in_part)
        s2d_draw_paragraph_with(s->gc, paragraph, CORNER, a->j % 5, a->i % 2 ? lift : NULL, NULL);
    else if (paragraph.id != 0)
        s2d_draw_paragraph(s->gc, paragraph, CORNER);
    s2d_paragraph_destroy(s->gc, paragraph);
}

static void replace_texture(stage *s, const script_step *a) {
    s2d_texture_destroy(s->gc, TEXTURE(a->i));
    if (s->gc->resources.env.pending_code == S2D_OK)
        stage_make_texture(s, a->i % STAGE_TEXTURES, a->j);
}

static void replace_effect(stage *s, const script_step *a) {
    for (size_t i = 0; i < STAGE_EFFECTS; i++)
        if (s->effects[i].id == LIKELY_EFFECT.id) {
            s2d_effect_destroy(s->gc, s->effects[i]);
            stage_make_effect(s, i);
        }
}

static void replace_file_program(stage *s) {
    s2d_program_destroy(s->gc, s->programs[STAGE_PROGRAMS - 1]);
    stage_make_program(s, STAGE_PROGRAMS - 1);
    stage_make_effect(s, STAGE_PROGRAMS - 1);
}

static void edit_file_program(stage *s) {
    stage_write_shader(s, !s->shader_is_edited);
    s2d_program_reload(s->gc, s->programs[STAGE_PROGRAMS - 1]);
}

static bool enter_raw_gl(stage *s) {
    s2d_begin_raw_gl(s->gc);
    return s->gc->resources.env.pending_code == S2D_OK;
}

static void clear_by_raw_gl(stage *s, const script_step *a) {
    if (!enter_raw_gl(s))
        return;
    s->gc->resources.gl.api.ClearBufferfv(GL_COLOR, 0, (float[]){a->amount, 0, 1, 1});
    s->gc->resources.gl.api.UseProgram(0);
    s2d_end_raw_gl(s->gc);
}

static void write_by_raw_gl(stage *s, const script_step *a) {
    const uint32_t name = s2d_texture_gl_name(s->gc, s->textures[a->i % 3]);
    if (!enter_raw_gl(s))
        return;
    s->gc->resources.gl.api.BindTexture(GL_TEXTURE_2D, name);
    s->gc->resources.gl.api.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                                          &RGB(a->color.r, 0, 255));
    s2d_end_raw_gl(s->gc);
}

/* Often enough that the last few come from its cache. */
static void draw_path(stage *s, const script_step *a) {
    const s2d_path path = s2d_path_create(s->gc);
    const s2d_gradient gradient = s2d_conic_gradient(VEC2(8, 8), a->amount, a->color, WHITE);
    const s2d_paint paint = {.color = a->color,
                             .gradient = a->i % 3 == 0 ? &gradient : NULL,
                             .texture = a->i % 3 == 1 ? s->textures[a->j % STAGE_TEXTURES] : (s2d_texture){0}};
    s2d_path_add_rounded_rect(s->gc, path, a->rect, 2);
    s2d_path_add_svg(s->gc, path, "M2 3q20 4 3 11z");
    for (int i = a->j % 8 == 0 ? 20 : 1; i > 0; i--)
        s2d_fill_path(s->gc, path, a->j % 2 ? S2D_FILL_EVEN_ODD : S2D_FILL_NONZERO, &paint);
    s2d_stroke_path(s->gc, path, &(s2d_stroke){.width = a->amount, .color = a->color}, NULL);
    s2d_path_destroy(s->gc, path);
}

static void draw_panel(stage *s, const script_step *a) {
    const s2d_frame packed = {.texture = TEXTURE(a->i),
                              .source = {0, 0, 3, 3},
                              .trim = {2, 0, 3, 3},
                              .size = {5, 4},
                              .rotated = a->i % 2,
                              .upside_down = a->j % 5 < 2};
    s2d_nine_slice panel =
        a->j % 3 ? s2d_nine_slice_of(s->gc, TEXTURE(a->i), 1) : s2d_nine_slice_of_frame(s->gc, packed, 1);
    panel.tiled = a->j % 2;
    s2d_draw_nine_slice(s->gc, &panel, a->rect);
}

static void draw_from_sheet(stage *s, const script_step *a) {
    const s2d_sheet sheet =
        s2d_sheet_from_grid(s->gc, TEXTURE(a->i), &(s2d_grid_desc){.frame_width = 2, .frame_height = 2});
    s2d_draw_frame(s->gc, s2d_sheet_frame(s->gc, sheet, a->j % 2), a->rect.x, a->rect.y);
    s2d_draw_animation(s->gc, s2d_sheet_add_animation(s->gc, sheet, NULL), a->j / 10.0,
                       (s2d_vec2){a->rect.y, a->rect.x}, (s2d_vec2){-2, 1}, a->color);
    s2d_sheet_destroy(s->gc, sheet);
}

static void add_to_list(stage *s, const script_step *a) {
    const s2d_sprite sprite = sprite_for(s, a, 0);
    if (a->j % 3 == 0)
        s2d_sprite_list_add_with_params(s->gc, s->list, &sprite, (int32_t)(a->j % 2), s2d_color_to_floats(a->color));
    else
        s2d_sprite_list_add(s->gc, s->list, &sprite, (int32_t)(a->j % 2));
}

static void set_state_again(s2d_context *gc) {
    const s2d_custom_blend factors = s2d_get_custom_blend(gc);
    const s2d_effect effect = s2d_get_effect(gc);
    s2d_set_program(gc, s2d_get_program(gc));
    s2d_set_effect(gc, effect);
    if (s2d_get_blend(gc) != S2D_BLEND_ALPHA)
        s2d_set_custom_blend(gc, &factors);
}

static void finish_mesh(stage *s) {
    const s2d_mesh mesh = s2d_end_mesh(s->gc);
    if (mesh.id) {
        s2d_mesh_destroy(s->gc, s->mesh);
        s->mesh = mesh;
    }
}

static void close_innermost(stage *s, const script_step *a) {
    if (s->depth > 0)
        s->closers[--s->depth](s, a);
}

#define DEFINE_ACTION(name, ...)                                                                                       \
    static void name(stage *s, const script_step *a) {                                                                 \
        s2d_context *gc = s->gc;                                                                                       \
        (void)gc, (void)a;                                                                                             \
        __VA_ARGS__;                                                                                                   \
    }
#define THEN(closer) (s->closers[s->depth++] = (closer))

/* clang-format off */
DEFINE_ACTION(pop_transform, s2d_pop_transform(gc))
DEFINE_ACTION(pop_state, s2d_pop_state(gc))
DEFINE_ACTION(pop_target, s2d_pop_target(gc))
DEFINE_ACTION(pop_clip, s2d_pop_clip(gc))
DEFINE_ACTION(pop_viewport, s2d_pop_viewport(gc))
DEFINE_ACTION(pop_camera, s2d_pop_camera(gc))
DEFINE_ACTION(pop_mask, s2d_pop_mask(gc))
DEFINE_ACTION(push_mask, s2d_push_mask(gc, a->i % 2), THEN(pop_mask))
DEFINE_ACTION(end_mesh, finish_mesh(s), s2d_draw_mesh(gc, s->mesh))
static const stage_action pops[] = {pop_transform, pop_state, pop_target, pop_clip, pop_viewport, pop_camera, pop_mask, push_mask, end_mesh};

/* The family, the weight out of 100, a name, and the call. */
#define CALLS(X) \
    X(ALWAYS, 100, sprite, draw_sprites(s, a, 1, false)) \
    X(ALWAYS, 30, sprites, draw_sprites(s, a, 3, false)) \
    X(ALWAYS, 30, texture, s2d_draw_texture(gc, TEXTURE(a->i), a->rect.x, a->rect.y)) \
    X(ALWAYS, 30, texture_part, s2d_draw_texture_part(gc, TEXTURE(a->i), RECT(1, 0, 1 + (float)(a->i % 3), 2), a->rect, a->color)) \
    X(ALWAYS, 30, box, draw_box(gc, a->rect, a->color)) \
    X(ALWAYS, 70, close, close_innermost(s, a)) \
    X(STATE, 80, blend, s2d_set_blend(gc, a->i % 5)) \
    X(STATE, 15, custom_blend, s2d_set_custom_blend(gc, &(s2d_custom_blend){1, 1, 0, 1, a->i % 5, 0})) \
    X(STATE, 10, set_what_is, set_state_again(gc)) \
    X(STATE, 40, state, s2d_push_state(gc), THEN(pop_state)) \
    X(TRANSFORM, 25, transform, s2d_push_transform(gc), THEN(pop_transform)) \
    X(TRANSFORM, 40, translate, s2d_translate(gc, a->rect.x / 2, a->rect.y / 2)) \
    X(TRANSFORM, 20, rotate, s2d_rotate(gc, a->amount - 0.4F)) \
    X(TRANSFORM, 20, scale, s2d_scale(gc, 0.5F + a->amount, a->rect.h / 8 + 0.5F)) \
    X(TRANSFORM, 10, apply, s2d_apply_transform(gc, (s2d_transform){-1, 0, a->amount, 1, 12, 0})) \
    X(TRANSFORM, 10, set_transform, s2d_set_transform(gc, (s2d_transform){1, a->amount, 0, 1, a->rect.x, 0})) \
    X(TRANSFORM, 10, reset_transform, s2d_reset_transform(gc)) \
    X(TRANSFORM, 25, world, s2d_set_world(gc)) \
    X(EFFECT, 100, effect, s2d_set_effect(gc, s->last_effect = ANY_EFFECT(a->i))) \
    X(EFFECT, 15, program, s2d_set_program(gc, s->programs[a->i % STAGE_PROGRAMS])) \
    X(EFFECT, 15, reset_program, s2d_reset_program(gc)) \
    X(EFFECT, 20, params, s2d_set_params(gc, a->amount, (float)(a->i % 2), 0, 0)) \
    X(EFFECT, 20, sprites_with_params, draw_sprites(s, a, 3, true)) \
    X(EFFECT, 15, set_float, s2d_effect_set_float(gc, LIKELY_EFFECT, "gain", a->amount)) \
    X(EFFECT, 5, set_int, s2d_effect_set_int(gc, LIKELY_EFFECT, "steps", (int32_t)(a->i % 4))) \
    X(EFFECT, 5, set_bool, s2d_effect_set_bool(gc, LIKELY_EFFECT, "on", a->i % 2)) \
    X(EFFECT, 5, set_vec2, s2d_effect_set_vec2(gc, LIKELY_EFFECT, "shift", a->amount / 4, 0)) \
    X(EFFECT, 5, set_vec3, s2d_effect_set_vec3(gc, LIKELY_EFFECT, "light", a->amount, 0, 1)) \
    X(EFFECT, 5, set_vec4, s2d_effect_set_vec4(gc, LIKELY_EFFECT, "tint", a->amount, 0, 1, 0)) \
    X(EFFECT, 5, set_color, s2d_effect_set_color(gc, LIKELY_EFFECT, "tint", a->color)) \
    X(EFFECT, 5, set_mat3, s2d_effect_set_mat3(gc, LIKELY_EFFECT, "m3", NUMBERS)) \
    X(EFFECT, 5, set_mat4, s2d_effect_set_mat4(gc, LIKELY_EFFECT, "m4", NUMBERS)) \
    X(EFFECT, 5, set_array, s2d_effect_set_array(gc, LIKELY_EFFECT, "weights", S2D_UNIFORM_FLOAT, NUMBERS, 2)) \
    X(EFFECT, 40, set_texture, s2d_effect_set_texture(gc, a->j % 2 ? s->effects[2] : LIKELY_EFFECT, "own", TEXTURE(a->i))) \
    X(EFFECT, 10, found_float, s2d_uniform_set_float(gc, s2d_effect_find_uniform(gc, LIKELY_EFFECT, "gain"), a->amount)) \
    X(EFFECT, 5, found_vec4, s2d_uniform_set_vec4(gc, s2d_effect_find_uniform(gc, LIKELY_EFFECT, "tint"), 1, a->amount, 0, 0)) \
    X(EFFECT, 5, found, s2d_uniform_set(gc, s2d_effect_find_uniform(gc, LIKELY_EFFECT, "light"), S2D_UNIFORM_VEC3, NUMBERS, 1)) \
    X(EFFECT, 10, destroy_effect, replace_effect(s, a)) \
    X(EFFECT, 1, destroy_program, replace_file_program(s)) \
    X(EFFECT, 1, reload, edit_file_program(s)) \
    X(APPEND, 80, triangles, append(s, a, S2D_PRIMITIVE_TRIANGLES, a->j % 2)) \
    X(APPEND, 25, lines, append(s, a, S2D_PRIMITIVE_LINES, a->j % 2)) \
    X(APPEND, 15, points, append(s, a, S2D_PRIMITIVE_POINTS, a->j % 2)) \
    X(APPEND, 10, geometry, s2d_set_program(gc, s2d_geometry_program(gc))) \
    X(APPEND, 20, whole_program, s2d_set_program(gc, s->programs[4 + a->i % 2])) \
    X(APPEND, 15, sprite_program, s2d_set_program(gc, s2d_sprite_program(gc))) \
    X(TEXTURE, 60, update, s2d_texture_update(gc, TEXTURE(a->i), (int)(a->j % 2), 0, 2, 2, COLORS)) \
    X(TEXTURE, 30, update_alphas, s2d_texture_update_alphas(gc, TEXTURE(a->i), 0, 0, 2, 2, (const uint8_t *)COLORS)) \
    X(TEXTURE, 15, update_floats, s2d_texture_update_floats(gc, TEXTURE(a->i), 0, 0, 2, 2, (float[16]){a->amount, 1, 0, 1, 1, 0, 1, a->amount})) \
    X(TEXTURE, 25, filter, s2d_texture_set_filter(gc, TEXTURE(a->i), a->j % 3)) \
    X(TEXTURE, 15, wrap, s2d_texture_set_wrap(gc, TEXTURE(a->i), a->j % 3)) \
    X(TEXTURE, 5, same_filter, s2d_texture_set_filter(gc, TEXTURE(a->i), s2d_texture_get_desc(gc, TEXTURE(a->j)).filter)) \
    X(TEXTURE, 15, resize, s2d_texture_resize(gc, TEXTURE(a->i), (int)a->rect.w, (int)a->rect.h)) \
    X(TEXTURE, 40, destroy_texture, replace_texture(s, a)) \
    X(TEXTURE, 10, read_texture, stage_observe(s, TEXTURE(a->i))) \
    X(TARGET, 60, target, s2d_push_target(gc, TARGET(a->i)), THEN(pop_target)) \
    X(TARGET, 20, copy_target, s2d_copy_target(gc, TEXTURE(a->i))) \
    X(CLIP, 5, copy_clipped, s2d_copy_target(gc, TARGET(a->i))) \
    X(TARGET, 15, run_effect, s2d_run_effect(gc, a->j % 2 ? ANY_EFFECT(a->j / 2) : (s2d_effect){0}, TEXTURE(a->i), TARGET(a->j))) \
    X(TARGET, 10, run_effect_here, s2d_run_effect(gc, ANY_EFFECT(a->j), TEXTURE(a->i), (s2d_texture){0})) \
    X(CLIP, 40, clip, s2d_push_clip(gc, a->rect), THEN(pop_clip)) \
    X(CLIP, 5, fill_clip, draw_box(gc, s2d_get_clip(gc), a->color)) \
    X(CLIP, 15, viewport, s2d_push_viewport(gc, a->rect), THEN(pop_viewport)) \
    X(CLIP, 10, wide_viewport, s2d_push_viewport(gc, RECT(-a->rect.w, 0, 40, 40)), THEN(pop_viewport)) \
    X(CLIP, 30, mask, s2d_begin_mask(gc), THEN(push_mask)) \
    X(MESH, 40, record, s2d_begin_mesh(gc), THEN(end_mesh)) \
    X(MESH, 40, replay, s2d_draw_mesh(gc, s->mesh)) \
    X(FRAME, 15, clear, s2d_clear(gc, a->color)) \
    X(FRAME, 10, flush, s2d_flush(gc)) \
    X(FRAME, 20, read, stage_observe(s, (s2d_texture){0})) \
    X(FRAME, 15, next_frame, s2d_end_frame(gc), stage_observe(s, (s2d_texture){0}), stage_begin_frame(s, a->i % 4 ? 1 : 2)) \
    X(TARGET, 8, between_frames, s2d_end_frame(gc), s2d_push_target(gc, TARGET(a->j)), draw_sprites(s, a, 3, false), s2d_pop_target(gc), stage_observe(s, (s2d_texture){0}), stage_begin_frame(s, 1)) \
    X(FRAME, 10, raw_clear, clear_by_raw_gl(s, a)) \
    X(FRAME, 10, raw_write, write_by_raw_gl(s, a)) \
    X(SHAPE, 20, rect, s2d_fill_rect(gc, a->rect, a->color)) \
    X(SHAPE, 6, rotated_rect, s2d_fill_rotated_rect(gc, a->rect, VEC2(0.5F, 0.5F), a->amount, a->color)) \
    X(SHAPE, 6, rounded_rect, s2d_fill_rounded_rect(gc, a->rect, a->amount * 4, a->color)) \
    X(SHAPE, 20, circle, s2d_fill_circle(gc, CORNER, a->rect.w / 2, a->color)) \
    X(SHAPE, 6, ellipse, s2d_fill_ellipse(gc, CORNER, RADII, a->color)) \
    X(SHAPE, 6, ring, s2d_fill_ring(gc, CORNER, a->rect.w / 2, a->rect.h / 2, a->color)) \
    X(SHAPE, 6, outline_rect, s2d_outline_rect(gc, a->rect, 0.5F + a->amount, a->color)) \
    X(SHAPE, 6, outline_rounded, s2d_outline_rounded_rect(gc, a->rect, 2, 0.5F + a->amount, a->color)) \
    X(SHAPE, 6, outline_circle, s2d_outline_circle(gc, CORNER, a->rect.w / 2, 0.5F + a->amount, a->color)) \
    X(SHAPE, 6, outline_ellipse, s2d_outline_ellipse(gc, CORNER, RADII, 0.5F + a->amount, a->color)) \
    X(SHAPE, 6, line, s2d_draw_line(gc, CORNER, FAR_CORNER, 0.5F + a->amount, a->color)) \
    X(SHAPE, 6, shadow, s2d_draw_shadow(gc, a->rect, 1, a->amount * 2, a->color)) \
    X(SHAPE, 6, triangle, s2d_fill_triangle(gc, CORNER, FAR_CORNER, RADII, a->color)) \
    X(SHAPE, 6, polygon, s2d_fill_polygon(gc, POINTS, 4, a->color)) \
    X(SHAPE, 3, holes, s2d_fill_polygon_with_holes(gc, CONTOURS, 2, a->color)) \
    X(SHAPE, 3, pie, s2d_fill_pie(gc, CORNER, a->rect.w / 2, a->amount, a->rect.h / 2, a->color)) \
    X(SHAPE, 3, bezier, s2d_fill_bezier(gc, POINTS, 4, a->color)) \
    X(SHAPE, 6, polyline, s2d_stroke_polyline(gc, POINTS, 4, STROKE)) \
    X(SHAPE, 2, arc, s2d_stroke_arc(gc, CORNER, a->rect.w / 2, a->amount, a->rect.h / 2, STROKE)) \
    X(SHAPE, 2, stroke_bezier, s2d_stroke_bezier(gc, POINTS, 4, STROKE)) \
    X(SHAPE, 2, quadratic, s2d_stroke_quadratic(gc, CORNER, RADII, FAR_CORNER, STROKE)) \
    X(SHAPE, 2, stroke_triangle, s2d_stroke_triangle(gc, CORNER, RADII, FAR_CORNER, STROKE)) \
    X(SHAPE, 2, stroke_rounded, s2d_stroke_rounded_rect(gc, a->rect, 2, STROKE)) \
    X(SHAPE, 2, stroke_ellipse, s2d_stroke_ellipse(gc, CORNER, RADII, STROKE)) \
    X(SHAPE, 2, stroke_pie, s2d_stroke_pie(gc, CORNER, a->rect.w / 2, a->amount, a->rect.h / 2, STROKE)) \
    X(SHAPE, 10, rect_gradient, s2d_fill_rect_gradient(gc, a->rect, GRADIENT)) \
    X(SHAPE, 4, rounded_gradient, s2d_fill_rounded_rect_gradient(gc, a->rect, 2, GRADIENT)) \
    X(SHAPE, 4, circle_gradient, s2d_fill_circle_gradient(gc, CORNER, a->rect.w / 2, GRADIENT)) \
    X(SHAPE, 4, ellipse_gradient, s2d_fill_ellipse_gradient(gc, CORNER, RADII, GRADIENT)) \
    X(SHAPE, 4, polygon_gradient, s2d_fill_polygon_gradient(gc, POINTS, 4, GRADIENT)) \
    X(SHAPE, 2, holes_gradient, s2d_fill_polygon_with_holes_gradient(gc, CONTOURS, 2, GRADIENT)) \
    X(SHAPE, 10, antialias, s2d_set_antialias(gc, a->i % 2)) \
    X(SHAPE, 20, path, draw_path(s, a)) \
    X(SHAPE, 4, rect_colors, s2d_fill_rect_colors(gc, a->rect, COLORS)) \
    X(SHAPE, 4, triangle_colors, s2d_fill_triangle_colors(gc, POINTS, COLORS)) \
    X(TEXT, 70, text, s2d_draw_text(gc, WORDS, CORNER, STYLE)) \
    X(TEXT, 20, paragraph, draw_paragraph(s, a, false)) \
    X(TEXT, 20, paragraph_with, draw_paragraph(s, a, true)) \
    X(TEXT, 20, textf, s2d_draw_textf(gc, CORNER, STYLE, "%u", a->i)) \
    X(TEXT, 10, glyph_cache, s2d_set_glyph_cache_bytes(gc, 512 << 10), s2d_set_glyph_cache_bytes(gc, 256 << 10)) \
    X(TEXT, 2, destroy_font, s2d_font_destroy(gc, s->font), stage_load_font(s)) \
    X(KIT, 30, camera, s2d_push_camera(gc, &(s2d_camera){FAR_CORNER, 0.5F + a->amount, a->j % 3 ? 0 : 1, {16, 8}, a->i % 4, a->j % 2, false}), THEN(pop_camera)) \
    X(KIT, 20, nine_slice, draw_panel(s, a)) \
    X(KIT, 20, frame, draw_from_sheet(s, a)) \
    X(KIT, 30, list_add, add_to_list(s, a)) \
    X(KIT, 20, list, s2d_draw_sprite_list(gc, s->list)) \
    X(KIT, 5, list_clear, s2d_sprite_list_clear(gc, s->list)) \
    X(KIT, 20, particles, s2d_draw_particles(gc, s->particles)) \
    X(KIT, 10, particles_update, s2d_particles_update(gc, s->particles, &(s2d_emitter){.position = CORNER, .rate = 9}, a->amount / 2)) \
    X(KIT, 10, particles_dot, s2d_particles_configure(gc, s->particles, &(s2d_particles_desc){.start_size = 5})) \
    X(KIT, 5, destroy_particles, s2d_particles_destroy(gc, s->particles), s->particles = s2d_particles_create(gc, &(s2d_particles_desc){.capacity = 4})) \
    X(OUT_OF_TURN, 60, any_pop, pops[a->i % COUNT(pops)](s, a)) \
    X(OUT_OF_TURN, 10, end_frame, s2d_end_frame(gc)) \
    X(OUT_OF_TURN, 25, begin_frame, stage_begin_frame(s, 1)) \
    X(OUT_OF_TURN, 5, begin_raw_gl, s2d_begin_raw_gl(gc)) \
    X(OUT_OF_TURN, 30, end_raw_gl, s2d_end_raw_gl(gc)) \
    X(OUT_OF_TURN, 15, bad_clip, s2d_push_clip(gc, RECT(NAN, 0, 1, 1)), THEN(pop_clip)) \
    X(OUT_OF_TURN, 15, bad_target, s2d_push_target(gc, s->textures[0]), THEN(pop_target)) \
    X(OUT_OF_TURN, 10, bad_side, s2d_push_mask(gc, 2)) \
    X(OUT_OF_TURN, 10, flatten, s2d_scale(gc, 0, 1))
/* clang-format on */

#define DEFINE_CALL(family, weight, name, ...) DEFINE_ACTION(call_##name, __VA_ARGS__)
#define LIST_CALL(family, weight, name, ...) {CALLS_##family, weight, #__VA_ARGS__, call_##name},

CALLS(DEFINE_CALL)

const script_call script_calls[] = {CALLS(LIST_CALL)};
const size_t script_call_count = COUNT(script_calls);
