/* Every call of the core, misused: it gives its documented error, raises no GL error and leaves the frame intact. */
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "support/fixtures.h"
#include "support/ledger.h"

enum { SIZE = 16, ANY_OUTCOME = -1 };

/* Where the bad calls are made. Each list of them also runs with no context, which must do nothing. */
static struct {
    s2d_context *gc;
    enum { IN_FRAME, BETWEEN_FRAMES, IN_RAW_GL, IN_EMPTY_FRAME } moment;
    s2d_texture texture, target;
    s2d_program program;
    s2d_effect effect;
    s2d_uniform uniform;
    s2d_mesh mesh;
    s2d_sprite sprite;
    s2d_sprite_vertex corners[4];
    s2d_render_data data;
    s2d_color pixels[4];
    float numbers[16];
    int failures;
} t;

static void make_things(s2d_context *gc) {
    t.gc = gc;
    t.moment = IN_FRAME;
    t.texture = four_color_texture(gc);
    t.target = make_target(gc, 2, 2);
    t.program = program_from(
        gc, &(s2d_program_desc){.effect_source = EFFECT("uniform float f; uniform sampler2D s;", "color * f")});
    t.effect = s2d_effect_create(gc, t.program);
    t.uniform = s2d_effect_find_uniform(gc, t.effect, "f");
    t.sprite = sprite_over(gc, t.texture, RECT(0, 8, 8, 8));
    write_corners(t.corners, RECT(0, 8, 8, 8), WHITE, 0);
    t.data = (s2d_render_data){.vertices = t.corners, .vertex_count = 3, .stride = sizeof t.corners[0]};
    s2d_begin_mesh(gc);
    s2d_draw_sprite(gc, &t.sprite);
    t.mesh = s2d_end_mesh(gc);
}

static void start_case(s2d_context *gc, int code) {
    if (!gc)
        return;
    start_frame(gc, SIZE, t.moment == IN_EMPTY_FRAME ? 0 : SIZE);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    if (code == ANY_OUTCOME) { /* it may draw, or change the state, but only down here */
        s2d_push_state(gc);
        s2d_push_clip(gc, RECT(0, 8, SIZE, 8));
    }
    if (t.moment == BETWEEN_FRAMES)
        s2d_end_frame(gc);
    if (t.moment == IN_RAW_GL)
        s2d_begin_raw_gl(gc);
}

static void end_case(s2d_context *gc, int code, const char *text, int line) {
    if (!gc)
        return;
    const char *call = strstr(text, "s2d_");
    const s2d_error error = s2d_take_error(gc);
    const bool names_call = strncmp(error.message, call, strcspn(call, "(")) == 0;
    if ((code != ANY_OUTCOME && (int)error.code != code) || (error.code != S2D_OK && !names_call)) {
        print_error("line %d: %s\n    gave %d \"%s\", not %d\n", line, text, (int)error.code, error.message, code);
        t.failures++;
    }
    if (t.moment == IN_RAW_GL)
        s2d_end_raw_gl(gc);
    if (code == ANY_OUTCOME)
        s2d_pop_state(gc);
    if (t.moment != BETWEEN_FRAMES) {
        draw_box(gc, RECT(8, 0, 8, 8), GREEN);
        s2d_end_frame(gc);
    }
    check_error(gc, S2D_OK, "", __FILE__, line);
    if (t.moment != IN_EMPTY_FRAME)
        check_cells(gc, 8, t.moment == BETWEEN_FRAMES ? "R./.." : code == ANY_OUTCOME ? "RG" : "RG/..", __FILE__, line);
}

#define GIVES(code, ...) (start_case(gc, code), (void)(__VA_ARGS__), end_case(gc, code, #__VA_ARGS__, __LINE__))
#define BAD_ARGUMENT(...) GIVES(S2D_ERROR_ARGUMENT, __VA_ARGS__)
#define BAD_HANDLE(...) GIVES(S2D_ERROR_HANDLE, __VA_ARGS__)
#define BAD_MOMENT(...) GIVES(S2D_ERROR_STATE, __VA_ARGS__)
#define TOO_LARGE(...) GIVES(S2D_ERROR_LIMIT, __VA_ARGS__)

/* A copy of one of the good values, with a change. */
#define SPRITE_WITH(change) (sprite = t.sprite, sprite.change, &sprite)
#define DATA_WITH(change) (data = t.data, data.change, &data)

static void expect_no_failures(void) {
    const int failures = t.failures;
    t.failures = 0;
    assert_int_equal(failures, 0);
}

static void use_bad_texture(s2d_context *gc, s2d_texture texture) {
    s2d_sprite sprite;
    s2d_render_data data = t.data;
    data.textures = &texture;
    data.texture_count = 1;
    const int unless_none = texture.id ? S2D_ERROR_HANDLE : S2D_OK;
    BAD_HANDLE(s2d_append_render_data(gc, &data));
    BAD_HANDLE(s2d_texture_update(gc, texture, 0, 0, 1, 1, t.pixels));
    BAD_HANDLE(s2d_texture_set_filter(gc, texture, S2D_FILTER_NEAREST));
    BAD_HANDLE(s2d_texture_set_wrap(gc, texture, S2D_WRAP_MIRROR));
    BAD_HANDLE(s2d_texture_resize(gc, texture, 1, 1));
    BAD_HANDLE(assert_false(s2d_texture_read(gc, texture, 0, 0, 1, 1, t.pixels)));
    BAD_HANDLE(assert_false(s2d_texture_get_desc(gc, texture).width));
    BAD_HANDLE(assert_true(s2d_texture_size(gc, texture).x == 0));
    BAD_HANDLE(assert_false(s2d_texture_gl_name(gc, texture)));
    BAD_HANDLE(s2d_push_target(gc, texture), s2d_pop_target(gc));
    BAD_HANDLE(s2d_run_effect(gc, t.effect, texture, t.target));
    BAD_HANDLE(s2d_copy_target(gc, texture));
    BAD_HANDLE(s2d_texture_update_alphas(gc, texture, 0, 0, 1, 1, (uint8_t[1]){0}));
    BAD_HANDLE(s2d_texture_update_floats(gc, texture, 0, 0, 1, 1, (float[4]){0}));
    BAD_HANDLE(s2d_sprite_of(gc, texture));
    BAD_HANDLE(s2d_draw_texture(gc, texture, 0, 8));
    BAD_HANDLE(s2d_draw_texture(gc, texture, 1000, 8));
    BAD_HANDLE(s2d_draw_texture_part(gc, texture, RECT(0, 0, 1, 1), RECT(1000, 8, 4, 4), WHITE));
    BAD_HANDLE(s2d_draw_sprite(gc, SPRITE_WITH(texture = texture)));
    BAD_HANDLE(s2d_draw_sprites(gc, SPRITE_WITH(texture = texture), 1));
    BAD_HANDLE(s2d_draw_sprites_with_params(gc, SPRITE_WITH(texture = texture), &(s2d_vec4){0}, 1));
    GIVES(unless_none, s2d_effect_set_texture(gc, t.effect, "s", texture));
    GIVES(unless_none, s2d_texture_destroy(gc, texture));
    if (texture.id)
        BAD_HANDLE(s2d_run_effect(gc, t.effect, t.texture, texture));
}

static void use_bad_effect(s2d_context *gc, s2d_effect effect) {
    const s2d_uniform uniform = {effect, t.uniform.index, 0};
    BAD_HANDLE(s2d_set_effect(gc, effect));
    BAD_HANDLE(s2d_effect_set_float(gc, effect, "f", 1));
    BAD_HANDLE(s2d_effect_set_int(gc, effect, "f", 1));
    BAD_HANDLE(s2d_effect_set_bool(gc, effect, "f", true));
    BAD_HANDLE(s2d_effect_set_vec2(gc, effect, "f", 1, 2));
    BAD_HANDLE(s2d_effect_set_vec3(gc, effect, "f", 1, 2, 3));
    BAD_HANDLE(s2d_effect_set_vec4(gc, effect, "f", 1, 2, 3, 4));
    BAD_HANDLE(s2d_effect_set_color(gc, effect, "f", RED));
    BAD_HANDLE(s2d_effect_set_mat3(gc, effect, "f", t.numbers));
    BAD_HANDLE(s2d_effect_set_mat4(gc, effect, "f", t.numbers));
    BAD_HANDLE(s2d_effect_set_texture(gc, effect, "s", t.texture));
    BAD_HANDLE(s2d_effect_set_array(gc, effect, "f", S2D_UNIFORM_FLOAT, t.numbers, 1));
    BAD_HANDLE(assert_false(s2d_effect_find_uniform(gc, effect, "f").effect.id));
    BAD_HANDLE(s2d_uniform_set_float(gc, uniform, 1));
    BAD_HANDLE(s2d_uniform_set_vec4(gc, uniform, 1, 2, 3, 4));
    BAD_HANDLE(s2d_uniform_set(gc, uniform, S2D_UNIFORM_FLOAT, t.numbers, 1));
    GIVES(effect.id ? S2D_ERROR_HANDLE : S2D_OK, s2d_run_effect(gc, effect, t.texture, t.target));
    GIVES(effect.id ? S2D_ERROR_HANDLE : S2D_OK, s2d_effect_destroy(gc, effect));
}

/* These are right at any moment, and with no context. */
static void ask_the_state(s2d_context *gc) {
    GIVES(S2D_OK, s2d_get_blend(gc), s2d_get_antialias(gc), s2d_get_custom_blend(gc), s2d_get_program(gc),
          s2d_get_effect(gc));
    GIVES(S2D_OK, s2d_get_clip(gc), s2d_get_version());
}

static void use_bad_handles(s2d_context *gc, s2d_texture texture, s2d_program program, s2d_effect effect,
                            s2d_mesh mesh) {
    use_bad_texture(gc, texture);
    use_bad_effect(gc, effect);
    BAD_HANDLE(s2d_set_program(gc, program));
    BAD_HANDLE(assert_false(s2d_program_reload(gc, program)));
    BAD_HANDLE(assert_false(s2d_program_list_uniforms(gc, program, NULL, 0)));
    BAD_HANDLE(assert_false(s2d_effect_create(gc, program).id));
    BAD_HANDLE(s2d_draw_mesh(gc, mesh));
    GIVES(program.id ? S2D_ERROR_HANDLE : S2D_OK, s2d_program_destroy(gc, program));
    GIVES(mesh.id ? S2D_ERROR_HANDLE : S2D_OK, s2d_mesh_destroy(gc, mesh));
}

static void use_one_id_for_all(s2d_context *gc, uint64_t id) {
    use_bad_handles(gc, (s2d_texture){id}, (s2d_program){id}, (s2d_effect){id}, (s2d_mesh){id});
}

/* Makes new things in `gc`, and uses the handles of the old ones there. */
static void use_earlier_handles(s2d_context *gc) {
    const s2d_texture texture = t.texture;
    const s2d_program program = t.program;
    const s2d_effect effect = t.effect;
    const s2d_mesh mesh = t.mesh;
    make_things(gc);
    use_bad_handles(gc, texture, program, effect, mesh);
}

TEST(foreign_stale_and_made_up_handles) {
    s2d_context *other = open_context(NULL);
    make_things(other);
    use_earlier_handles(gc);
    close_context(other);

    s2d_mesh_destroy(gc, t.mesh);
    s2d_texture_destroy(gc, t.texture);
    s2d_program_destroy(gc, t.program);
    use_earlier_handles(gc);

    use_bad_handles(gc, (s2d_texture){t.effect.id}, (s2d_program){t.texture.id}, (s2d_effect){t.mesh.id},
                    (s2d_mesh){t.program.id});
    use_one_id_for_all(gc, 0);
    use_one_id_for_all(gc, 1);
    use_one_id_for_all(gc, UINT64_MAX);
    expect_no_failures();
}

static void pass_null_pointers(s2d_context *gc) {
    s2d_render_data data;
    BAD_ARGUMENT(s2d_read_pixels(gc, 0, 0, 1, 1, NULL));
    BAD_ARGUMENT(s2d_save_png(gc, NULL));
    BAD_ARGUMENT(s2d_set_custom_blend(gc, NULL));
    BAD_ARGUMENT(s2d_append_render_data(gc, NULL));
    BAD_ARGUMENT(s2d_append_render_data(gc, DATA_WITH(vertices = NULL)));
    BAD_ARGUMENT(s2d_append_render_data(gc, DATA_WITH(texture_count = 1)));
    BAD_ARGUMENT(s2d_program_create(gc, NULL));
    BAD_ARGUMENT(s2d_program_list_uniforms(gc, t.program, NULL, 1));
    BAD_ARGUMENT(s2d_effect_set_float(gc, t.effect, NULL, 1));
    BAD_ARGUMENT(s2d_effect_set_mat3(gc, t.effect, "f", NULL));
    BAD_ARGUMENT(s2d_effect_set_array(gc, t.effect, "f", S2D_UNIFORM_FLOAT, NULL, 1));
    BAD_ARGUMENT(s2d_effect_find_uniform(gc, t.effect, NULL));
    BAD_ARGUMENT(s2d_uniform_set(gc, t.uniform, S2D_UNIFORM_FLOAT, NULL, 1));
    BAD_ARGUMENT(s2d_texture_create(gc, NULL));
    BAD_ARGUMENT(s2d_texture_load(gc, NULL, NULL));
    BAD_ARGUMENT(s2d_texture_load_memory(gc, NULL, 8, NULL));
    BAD_ARGUMENT(s2d_texture_update(gc, t.texture, 0, 0, 1, 1, NULL));
    BAD_ARGUMENT(s2d_texture_read(gc, t.texture, 0, 0, 1, 1, NULL));
    BAD_ARGUMENT(s2d_texture_wrap_gl(gc, s2d_texture_gl_name(gc, t.texture), NULL));
    BAD_ARGUMENT(s2d_image_load(gc, NULL));
    BAD_ARGUMENT(s2d_image_load_memory(gc, NULL, 8));
    BAD_ARGUMENT(s2d_image_save_png(gc, NULL, "never.png"));
    BAD_ARGUMENT(s2d_image_save_png(gc, &(s2d_image){1, 1, NULL}, "never.png"));
    BAD_ARGUMENT(s2d_image_save_png(gc, &(s2d_image){1, 1, t.pixels}, NULL));
    BAD_ARGUMENT(s2d_draw_sprite(gc, NULL));
    BAD_ARGUMENT(s2d_draw_sprites(gc, NULL, 1));
    BAD_ARGUMENT(s2d_draw_sprites_with_params(gc, &t.sprite, NULL, 1));
    BAD_ARGUMENT(s2d_get_gl_proc(gc, NULL));
    GIVES(S2D_OK, s2d_image_free(gc, NULL));
    GIVES(S2D_OK, s2d_draw_sprites(gc, NULL, 0));
}

static void pass_bad_boxes(s2d_context *gc) {
    static const int boxes[][4] = {{-1, 0, 1, 1},       {0, -1, 1, 1},      {0, 0, -1, 1},           {0, 0, 1, INT_MIN},
                                   {0, 0, SIZE + 1, 1}, {INT_MAX, 0, 2, 1}, {1, 1, INT_MAX, INT_MAX}};
    for (const int *box = boxes[0], *end = boxes[COUNT(boxes) - 1]; box <= end; box += 4) {
        BAD_ARGUMENT(s2d_read_pixels(gc, box[0], box[1], box[2], box[3], t.pixels));
        BAD_ARGUMENT(s2d_texture_read(gc, t.texture, box[0], box[1], box[2], box[3], t.pixels));
        BAD_ARGUMENT(s2d_texture_update(gc, t.texture, box[0], box[1], box[2], box[3], t.pixels));
    }
}

static void pass_values_out_of_range(s2d_context *gc) {
    s2d_render_data data;
    s2d_sprite sprite;
    pass_bad_boxes(gc);
    BAD_ARGUMENT(s2d_set_blend(gc, (s2d_blend)-1));
    BAD_ARGUMENT(s2d_set_blend(gc, S2D_BLEND_NONE + 1));
    BAD_ARGUMENT(s2d_set_custom_blend(gc, &(s2d_custom_blend){.destination_alpha = 10}));
    BAD_ARGUMENT(s2d_set_custom_blend(gc, &(s2d_custom_blend){.alpha_equation = 5}));
    BAD_ARGUMENT(s2d_append_render_data(gc, DATA_WITH(primitive = 3)));
    BAD_ARGUMENT(s2d_append_render_data(gc, DATA_WITH(stride = 0)));
    TOO_LARGE(s2d_append_render_data(gc, DATA_WITH(vertex_count = SIZE_MAX)));
    TOO_LARGE(s2d_draw_sprites(gc, &t.sprite, SIZE_MAX));
    BAD_ARGUMENT(s2d_draw_sprite(gc, SPRITE_WITH(source.w = -1)));
    BAD_ARGUMENT(s2d_program_create(gc, &(s2d_program_desc){0}));
    BAD_ARGUMENT(s2d_program_create(gc, &(s2d_program_desc){.vertex_source = PLAIN_VERTEX_SOURCE, .stride = 12}));
    BAD_ARGUMENT(s2d_program_create(gc, &(s2d_program_desc){.effect_source = "", .effect_path = "both.glsl"}));
    BAD_ARGUMENT(s2d_program_destroy(gc, s2d_sprite_program(gc)));
    BAD_ARGUMENT(s2d_program_destroy(gc, s2d_geometry_program(gc)));
    BAD_ARGUMENT(s2d_effect_set_array(gc, t.effect, "f", 99, t.numbers, 1));
    BAD_ARGUMENT(s2d_effect_set_array(gc, t.effect, "f", S2D_UNIFORM_FLOAT, t.numbers, SIZE_MAX));
    BAD_ARGUMENT(s2d_effect_set_float(gc, t.effect, "f[18446744073709551616]", 1));
    BAD_ARGUMENT(s2d_effect_set_float(gc, t.effect, "%s%n", 1));
    BAD_ARGUMENT(s2d_uniform_set_float(gc, (s2d_uniform){t.effect, UINT32_MAX, 0}, 1));
    BAD_ARGUMENT(s2d_uniform_set_float(gc, (s2d_uniform){t.effect, t.uniform.index, UINT32_MAX}, 1));
    BAD_ARGUMENT(s2d_uniform_set_vec4(gc, t.uniform, 1, 2, 3, 4));
    BAD_ARGUMENT(s2d_texture_create(gc, &(s2d_texture_desc){.width = -1, .height = 1}));
    BAD_ARGUMENT(s2d_texture_create(gc, &(s2d_texture_desc){.width = 1}));
    BAD_ARGUMENT(s2d_texture_create(gc, &(s2d_texture_desc){.width = 1, .height = 1, .filter = 3}));
    BAD_ARGUMENT(s2d_texture_create(gc, &(s2d_texture_desc){.width = 1, .height = 1, .wrap = 3}));
    BAD_ARGUMENT(s2d_texture_create(gc, &(s2d_texture_desc){.width = 1, .height = 1, .alpha = 3}));
    BAD_ARGUMENT(s2d_texture_create(gc, &(s2d_texture_desc){.width = 1, .height = 1, .format = 3}));
    TOO_LARGE(s2d_texture_create(gc, &(s2d_texture_desc){.width = INT_MAX, .height = INT_MAX}));
    BAD_ARGUMENT(s2d_texture_set_filter(gc, t.texture, 3));
    BAD_ARGUMENT(s2d_texture_set_wrap(gc, t.texture, 3));
    BAD_ARGUMENT(s2d_texture_resize(gc, t.texture, 1, -1));
    TOO_LARGE(s2d_texture_resize(gc, t.texture, INT_MAX, 1));
    BAD_ARGUMENT(s2d_texture_update(gc, s2d_white_texture(gc), 0, 0, 1, 1, t.pixels));
    BAD_ARGUMENT(s2d_texture_resize(gc, s2d_white_texture(gc), 2, 2));
    BAD_ARGUMENT(s2d_texture_destroy(gc, s2d_white_texture(gc)));
    BAD_ARGUMENT(s2d_texture_wrap_gl(gc, 0, &(s2d_texture_desc){.width = 1, .height = 1}));
    BAD_ARGUMENT(s2d_texture_wrap_gl(gc, 12345, &(s2d_texture_desc){.width = 1, .height = 1}));
    BAD_ARGUMENT(s2d_push_target(gc, t.texture), s2d_pop_target(gc));
    BAD_ARGUMENT(s2d_run_effect(gc, t.effect, t.target, t.texture));
    BAD_ARGUMENT(s2d_image_save_png(gc, &(s2d_image){-1, 1, t.pixels}, "never.png"));
    GIVES(S2D_ERROR_FILE, s2d_texture_load(gc, "absent.png", NULL));
    GIVES(S2D_ERROR_FILE, s2d_texture_load_memory(gc, "not an image", 12, NULL));
    GIVES(S2D_ERROR_FILE, s2d_save_png(gc, "absent/frame.png"));
}

static void pass_number(s2d_context *gc, float v) {
    const int code = isfinite(v) ? ANY_OUTCOME : S2D_ERROR_ARGUMENT;
    s2d_sprite sprite;
    GIVES(code, s2d_translate(gc, v, 0));
    GIVES(code, s2d_rotate(gc, v));
    GIVES(code, s2d_scale(gc, 1, v), s2d_scale(gc, 1, v));
    GIVES(code, s2d_apply_transform(gc, (s2d_transform){1, v, 0, 1, 0, 0}));
    GIVES(code, s2d_set_transform(gc, (s2d_transform){1, 0, 0, 1, v, 0}));
    GIVES(code, s2d_push_clip(gc, RECT(v, 0, v, 4)), s2d_pop_clip(gc));
    GIVES(code, s2d_push_viewport(gc, RECT(0, v, 4, v)), s2d_pop_viewport(gc));
    GIVES(code, s2d_draw_texture(gc, t.texture, v, 8));
    GIVES(code, s2d_draw_texture_part(gc, t.texture, RECT(0, v, 1, 1), RECT(0, 8, 4, 4), WHITE));
    GIVES(code, s2d_draw_texture_part(gc, t.texture, RECT(0, 0, v, 1), RECT(0, 8, 4, 4), WHITE));
    GIVES(code, s2d_draw_texture_part(gc, t.texture, RECT(0, 0, 1, 1), RECT(v, 8, 4, 4), WHITE));
    GIVES(code, s2d_draw_texture_part(gc, t.texture, RECT(0, 0, 1, 1), RECT(0, 8, 4, v), WHITE));
    GIVES(code, s2d_draw_sprite(gc, SPRITE_WITH(position.y = v)));
    GIVES(code, s2d_draw_sprite(gc, SPRITE_WITH(size.x = v)));
    GIVES(code, s2d_draw_sprite(gc, SPRITE_WITH(origin.x = v)));
    GIVES(code, s2d_draw_sprite(gc, SPRITE_WITH(rotation = v)));
    GIVES(code, s2d_draw_sprite(gc, SPRITE_WITH(source.x = v)));
    GIVES(code, s2d_draw_sprite(gc, SPRITE_WITH(source.h = v)));
    GIVES(code, s2d_draw_sprite(gc, SPRITE_WITH(tiling.y = v)));
    GIVES(code, s2d_draw_sprites(gc, SPRITE_WITH(size.y = v), 1));
    GIVES(ANY_OUTCOME, s2d_set_params(gc, v, v, v, v), s2d_draw_sprite(gc, &t.sprite));
    GIVES(ANY_OUTCOME, s2d_effect_set_float(gc, t.effect, "f", v), s2d_run_effect(gc, t.effect, t.texture, t.target));
    t.corners[1].position.x = t.corners[2].texcoord.y = v;
    GIVES(ANY_OUTCOME, s2d_append_render_data(gc, &t.data));
    write_corners(t.corners, RECT(0, 8, 8, 8), WHITE, 0);
}

TEST(bad_arguments) {
    const float numbers[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 3e9F, -5, 0, FLT_TRUE_MIN};
    make_things(gc);
    pass_null_pointers(gc);
    pass_values_out_of_range(gc);
    for (size_t i = 0; i < COUNT(numbers); i++)
        pass_number(gc, numbers[i]);
    expect_no_failures();
}

static void draw_and_change_state(s2d_context *gc, int code) {
    GIVES(code, s2d_clear(gc, WHITE));
    GIVES(code, s2d_set_blend(gc, S2D_BLEND_MULTIPLY));
    GIVES(code, s2d_set_custom_blend(gc, &(s2d_custom_blend){0}));
    GIVES(code, s2d_set_program(gc, t.program));
    GIVES(code, s2d_set_effect(gc, t.effect));
    GIVES(code, s2d_reset_program(gc));
    GIVES(code, s2d_set_params(gc, 1, 2, 3, 4));
    GIVES(code, s2d_set_antialias(gc, true));
    GIVES(code, s2d_push_transform(gc), s2d_pop_transform(gc));
    GIVES(code, s2d_translate(gc, 8, 8));
    GIVES(code, s2d_rotate(gc, 1));
    GIVES(code, s2d_scale(gc, 2, 2));
    GIVES(code, s2d_apply_transform(gc, s2d_get_transform(gc)));
    GIVES(code, s2d_set_transform(gc, s2d_get_transform(gc)));
    ask_the_state(gc);
    GIVES(code, s2d_reset_transform(gc));
    GIVES(code, s2d_set_world(gc));
    GIVES(code, s2d_push_state(gc), s2d_pop_state(gc));
    GIVES(code, s2d_append_render_data(gc, &t.data));
    GIVES(gc && t.moment == BETWEEN_FRAMES ? S2D_OK : code, s2d_push_target(gc, t.target), s2d_pop_target(gc));
    GIVES(code, s2d_run_effect(gc, t.effect, t.texture, (s2d_texture){0}));
    GIVES(code, s2d_push_clip(gc, RECT(0, 0, 4, 4)), s2d_pop_clip(gc));
    GIVES(code, s2d_begin_mask(gc), s2d_push_mask(gc, S2D_MASK_INSIDE), s2d_pop_mask(gc));
    GIVES(code, s2d_push_viewport(gc, RECT(0, 0, 4, 4)), s2d_pop_viewport(gc));
    GIVES(code, s2d_draw_sprite(gc, &t.sprite));
    GIVES(code, s2d_draw_texture(gc, t.texture, 0, 8));
    GIVES(code, s2d_draw_texture_part(gc, t.texture, RECT(0, 0, 1, 1), RECT(0, 8, 4, 4), WHITE));
    GIVES(code, s2d_draw_sprites(gc, &t.sprite, 1));
    GIVES(code, s2d_draw_sprites_with_params(gc, &t.sprite, &(s2d_vec4){0}, 1));
    GIVES(code, s2d_draw_mesh(gc, t.mesh));
}

static void close_what_is_not_open(s2d_context *gc) {
    BAD_MOMENT(s2d_pop_transform(gc));
    BAD_MOMENT(s2d_pop_state(gc));
    BAD_MOMENT(s2d_pop_target(gc));
    BAD_MOMENT(s2d_pop_clip(gc));
    BAD_MOMENT(s2d_push_mask(gc, S2D_MASK_INSIDE));
    BAD_MOMENT(s2d_pop_mask(gc));
    BAD_MOMENT(s2d_pop_viewport(gc));
    BAD_MOMENT(assert_false(s2d_end_mesh(gc).id));
    BAD_MOMENT(s2d_restore_gl_state(gc));
    if (t.moment != IN_RAW_GL)
        BAD_MOMENT(s2d_end_raw_gl(gc));
}

TEST(the_wrong_moment) {
    make_things(gc);
    close_what_is_not_open(gc);
    BAD_MOMENT(s2d_save_gl_state(gc));
    s2d_begin_frame(gc, SIZE, SIZE, 1);
    s2d_push_target(gc, t.target);
    s2d_texture_destroy(gc, t.target);
    expect_error(gc, S2D_ERROR_STATE, "s2d_texture_destroy");
    s2d_texture_resize(gc, t.target, 3, 3);
    expect_error(gc, S2D_ERROR_STATE, "s2d_texture_resize");
    s2d_push_target(gc, t.target);
    s2d_pop_target(gc);
    expect_error(gc, S2D_ERROR_STATE, "s2d_push_target");
    s2d_pop_target(gc);

    for (t.moment = BETWEEN_FRAMES; t.moment <= IN_RAW_GL; t.moment++) {
        draw_and_change_state(gc, S2D_ERROR_STATE);
        close_what_is_not_open(gc);
    }
    t.moment = IN_RAW_GL;
    BAD_MOMENT(s2d_begin_raw_gl(gc));
    BAD_MOMENT(s2d_begin_mesh(gc));
    t.moment = BETWEEN_FRAMES;
    BAD_MOMENT(s2d_end_frame(gc));
    GIVES(S2D_OK, s2d_flush(gc));
    t.moment = IN_EMPTY_FRAME;
    draw_and_change_state(gc, S2D_OK);
    BAD_MOMENT(s2d_save_png(gc, "never.png"));
    BAD_ARGUMENT(s2d_read_pixels(gc, 0, 0, 1, 1, t.pixels));
    expect_no_failures();
}

TEST(a_frame_of_a_bad_size_spoils_only_itself) {
    const struct {
        int width;
        float pixel_ratio;
        s2d_error_code code;
    } cases[] = {{-1, 1, S2D_ERROR_ARGUMENT},       {8, NAN, S2D_ERROR_ARGUMENT},  {8, -1, S2D_ERROR_ARGUMENT},
                 {8, INFINITY, S2D_ERROR_ARGUMENT}, {INT_MAX, 1, S2D_ERROR_LIMIT}, {8, FLT_MAX, S2D_ERROR_LIMIT}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        s2d_end_frame(gc);
        s2d_begin_frame(gc, cases[i].width, 8, cases[i].pixel_ratio);
        draw_box(gc, RECT(0, 0, 8, 8), BLUE);
        s2d_end_frame(gc);
        expect_error(gc, cases[i].code, "s2d_begin_frame");
        start_frame(gc, SIZE, SIZE);
        draw_box(gc, RECT(0, 0, 8, 8), RED);
        expect_only(gc, 0, 0, 8, 8, RED);
    }
}

TEST(no_context) {
    make_things(gc);
    t.moment = IN_FRAME;
    use_one_id_for_all(NULL, t.texture.id);
    pass_null_pointers(NULL);
    pass_values_out_of_range(NULL);
    draw_and_change_state(NULL, S2D_OK);
    close_what_is_not_open(NULL);
    s2d_begin_frame(NULL, 1, 1, 1);
    s2d_begin_mesh(NULL);
    s2d_begin_raw_gl(NULL);
    s2d_save_gl_state(NULL);
    s2d_flush(NULL);
    s2d_end_frame(NULL);
    s2d_context_destroy(NULL);
    assert_non_null(s2d_take_error(NULL).message);
    assert_non_null(s2d_flush_reason_name((s2d_flush_reason)-1));
    assert_int_equal(s2d_get_stats(NULL).draw_calls + s2d_white_texture(NULL).id, 0);
    assert_int_equal(s2d_get_context_info(NULL).texture_slots, 0);
    assert_true(s2d_viewport_size(NULL).x == 0);
}

static void a_context_can_be_destroyed_in_the_middle_of_anything(void **state) {
    (void)state;
    for (int last = 0; last < 3; last++) {
        memory_ledger ledger = {0};
        s2d_context *gc = open_context(&(s2d_context_desc){.allocator = ledger_allocator(&ledger)});
        s2d_save_gl_state(gc);
        make_things(gc);
        start_frame(gc, SIZE, SIZE);
        s2d_push_target(gc, t.target);
        s2d_begin_mask(gc);
        s2d_push_mask(gc, S2D_MASK_INSIDE);
        s2d_set_effect(gc, t.effect);
        if (last == 1)
            s2d_begin_mesh(gc);
        s2d_draw_texture(gc, t.texture, 0, 0);
        if (last == 2)
            s2d_begin_raw_gl(gc);
        close_context(gc);
        assert_int_equal(ledger.live_bytes, 0);
    }
}

static void remember_code(const s2d_error *error, void *code) {
    *(s2d_error_code *)code = error->code;
}

static void bad_context_descs(void **state) {
    (void)state;
    const struct {
        s2d_context_desc desc;
        s2d_error_code code;
    } cases[] = {{{.texture_slots = -1}, S2D_ERROR_ARGUMENT},
                 {{.texture_slots = 17}, S2D_ERROR_ARGUMENT},
                 {{.vertex_buffer_bytes = SIZE_MAX}, S2D_ERROR_LIMIT},
                 {{.index_buffer_bytes = (64 << 20) + 1}, S2D_ERROR_LIMIT}};
    s2d_error_code code = S2D_OK;
    for (size_t i = 0; i < COUNT(cases); i++) {
        s2d_context_desc desc = cases[i].desc;
        desc.on_error = remember_code;
        desc.user_data = &code;
        assert_null(s2d_context_create_headless(&desc));
        assert_int_equal(code, cases[i].code);
    }
    assert_null(s2d_context_create(&(s2d_context_desc){.on_error = remember_code, .user_data = &code}));
    assert_int_equal(code, S2D_ERROR_ARGUMENT);
}

static void count_error(const s2d_error *error, void *count) {
    (void)error;
    ++*(int *)count;
}

static void a_mistake_in_every_frame_does_not_flood_the_log(void **state) {
    (void)state;
    int heard = 0;
    s2d_context *gc = open_context(&(s2d_context_desc){.on_error = count_error, .user_data = &heard});
    for (uint64_t frame = 0; frame < 1000; frame++) {
        start_frame(gc, SIZE, SIZE);
        s2d_pop_clip(gc);
        s2d_draw_texture(gc, (s2d_texture){frame}, 0, 0);
    }
    assert_in_range(heard, 2, 40);
    expect_error(gc, S2D_ERROR_STATE, "s2d_pop_clip");
    close_context(gc);
}

static void every_call_of_the_core_is_in_this_file(void **state) {
    (void)state;
    static const char *const headers[] = {"error", "context", "state", "render_data", "program", "effect", "texture",
                                          "image", "target",  "clip",  "sprite",      "mesh",    "interop"};
    s2di_env env;
    s2di_env_init(&env, NULL);
    s2di_file self;
    assert_true(s2di_file_read(&env, "test", S2D_SOURCE_DIR "/tests/property/misuse.c", 1 << 20, &self));
    for (size_t i = 0; i < COUNT(headers); i++) {
        char text[1024];
        s2di_file header;
        snprintf(text, sizeof text, S2D_SOURCE_DIR "/simple2d/include/simple2d/%s.h", headers[i]);
        assert_true(s2di_file_read(&env, "test", text, 1 << 20, &header));
        for (const char *at = strstr((char *)header.bytes, "S2D_API"); at; at = strstr(at + 1, "S2D_API")) {
            const char *end = at + strcspn(at, "(") + 1;
            const char *name = end;
            while (!strchr(" *", name[-1]))
                name--;
            snprintf(text, sizeof text, "%.*s", (int)(end - name), name);
            if (!strstr((char *)self.bytes, text))
                fail_msg("%s) is never misused", text);
        }
        s2di_free(&env, header.bytes);
    }
    s2di_free(&env, self.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(foreign_stale_and_made_up_handles),
        ENTRY(bad_arguments),
        ENTRY(the_wrong_moment),
        ENTRY(a_frame_of_a_bad_size_spoils_only_itself),
        ENTRY(no_context),
        cmocka_unit_test(a_context_can_be_destroyed_in_the_middle_of_anything),
        cmocka_unit_test(bad_context_descs),
        cmocka_unit_test(a_mistake_in_every_frame_does_not_flood_the_log),
        cmocka_unit_test(every_call_of_the_core_is_in_this_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
