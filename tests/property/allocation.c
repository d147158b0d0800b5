/* Each allocation of the core fails in turn: there is an error, no leak and no crash, and the context works on. */
#include "context/context.h"
#include "support/fixtures.h"
#include "support/ledger.h"

typedef void (*scenario)(s2d_context *gc);

static void draw_with_textures(s2d_context *gc) {
    const s2d_texture_desc desc = {.width = 1, .height = 1, .pixels = &RGBA(255, 0, 0, 128)};
    s2d_texture textures[40];
    for (size_t i = 0; i < COUNT(textures); i++)
        textures[i] = s2d_texture_create(gc, &desc);
    for (int frame = 0; frame < 2; frame++) {
        start_frame(gc, 16, 16);
        for (size_t i = 0; i < COUNT(textures); i++)
            s2d_draw_texture(gc, textures[i], 0, 0);
    }
    append_columns(gc, textures, COUNT(textures), 4);
    s2d_color texel;
    s2d_texture_resize(gc, textures[0], 3, 3);
    s2d_texture_update(gc, textures[0], 0, 0, 1, 1, desc.pixels);
    s2d_texture_read(gc, textures[0], 0, 0, 1, 1, &texel);
    s2d_texture_wrap_gl(gc, s2d_texture_gl_name(gc, textures[1]), &desc);
}

static void save_and_load(s2d_context *gc) {
    s2d_save_png(gc, "frame.png");
    s2d_texture_load(gc, "frame.png", NULL);
    s2d_end_frame(gc);
    s2d_save_gl_state(gc);
    s2d_restore_gl_state(gc);
}

static void use_an_effect_from_files(s2d_context *gc) {
    write_text_file("part.glsl", "uniform sampler2D own;\nuniform vec4 tint;\n");
    write_text_file("main.glsl", EFFECT("#include \"part.glsl\"", "tint * texture(own, uv)"));
    const s2d_program program = s2d_program_create(gc, &(s2d_program_desc){.effect_path = "main.glsl"});
    const s2d_effect effect = s2d_effect_create(gc, program);
    s2d_effect_set_color(gc, effect, "tint", GREEN);
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    write_text_file("part.glsl", "uniform mat4 more[9];\nuniform vec4 tint;\nuniform sampler2D own;\n");
    start_frame(gc, 16, 16);
    s2d_effect_set_array(gc, effect, "more[8]", S2D_UNIFORM_MAT4, (float[16]){1}, 1);
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    s2d_flush(gc);
    s2d_program_destroy(gc, program);
}

static void use_a_whole_program(s2d_context *gc) {
    const s2d_program_desc desc = sampling_program_desc();
    s2d_set_program(gc, s2d_program_create(gc, &desc));
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    s2d_set_program(gc, s2d_geometry_program(gc));
    append_plain_box(gc, sizeof(s2d_geometry_vertex), RECT(0, 0, 8, 8), RED);
}

static void use_targets_masks_and_meshes(s2d_context *gc) {
    const s2d_texture target = make_target(gc, 8, 8);
    s2d_begin_mesh(gc);
    for (int i = 0; i < 300; i++) {
        s2d_set_blend(gc, (s2d_blend)(i / 15 % 2));
        append_columns(gc, (s2d_texture[]){s2d_white_texture(gc)}, 1, 4);
    }
    const s2d_mesh mesh = s2d_end_mesh(gc);
    s2d_push_target(gc, target);
    s2d_begin_mask(gc);
    s2d_draw_mesh(gc, mesh);
    s2d_push_mask(gc, S2D_MASK_OUTSIDE);
    s2d_rotate(gc, 1);
    s2d_push_clip(gc, RECT(0, 0, 4, 4));
    s2d_draw_mesh(gc, mesh);
    s2d_pop_clip(gc);
    s2d_pop_mask(gc);
    s2d_pop_target(gc);
    s2d_run_effect(gc, (s2d_effect){0}, target, (s2d_texture){0});
}

static void keep_first_code(const s2d_error *error, void *user_data) {
    s2d_error_code *first = user_data;
    *first = *first == S2D_OK ? error->code : *first;
}

/* Each attempt needs a context that has allocated nothing yet. A guest's is much the cheapest to make. */
static void fail_each_allocation(s2d_context *host, scenario run) {
    start_frame(host, 16, 16);
    s2d_begin_raw_gl(host); /* which lends the guests its framebuffer */
    bool failed = true;
    for (size_t request = 1; failed; request++) {
        memory_ledger ledger = {0};
        s2d_error_code first = S2D_OK;
        s2d_context *gc = s2d_context_create(&(s2d_context_desc){.get_proc_address = host->resources.get_proc_address,
                                                                 .allocator = ledger_allocator(&ledger),
                                                                 .on_error = keep_first_code,
                                                                 .user_data = &first});
        start_frame(gc, 16, 16);
        ledger.failing_request = ledger.requests + request;
        run(gc);
        start_frame(gc, 16, 16);
        failed = ledger.requests >= ledger.failing_request;
        ledger.failing_request = 0;
        assert_int_equal(first, failed ? S2D_ERROR_MEMORY : S2D_OK);
        s2d_take_error(gc);
        assert_true(failed || request > 1);
        draw_box(gc, RECT(8, 0, 8, 8), GREEN);
        expect_only(gc, 8, 0, 8, 8, GREEN);
        close_context(gc);
        assert_int_equal(ledger.live_bytes, 0);
    }
    s2d_end_raw_gl(host);
}

TEST(textures_and_the_atlas) {
    fail_each_allocation(gc, draw_with_textures);
}

TEST(files_and_host_state) {
    fail_each_allocation(gc, save_and_load);
}

TEST(effects_and_reloads) {
    fail_each_allocation(gc, use_an_effect_from_files);
}

TEST(whole_programs) {
    fail_each_allocation(gc, use_a_whole_program);
}

TEST(targets_masks_and_meshes) {
    fail_each_allocation(gc, use_targets_masks_and_meshes);
}

static void expect_memory_error(const s2d_error *error, void *count) {
    assert_int_equal(error->code, S2D_ERROR_MEMORY);
    ++*(size_t *)count;
}

static size_t count_requests_of_a_context(const s2d_context *host) {
    memory_ledger ledger = {0};
    s2d_context_destroy(s2d_context_create(&(s2d_context_desc){.get_proc_address = host->resources.get_proc_address,
                                                               .allocator = ledger_allocator(&ledger)}));
    return ledger.requests;
}

TEST(a_context) {
    /* Thousands in the middle are the same steps again, for each variant of the sprite program. */
    enum { FIRST_FEW = 400, LAST_FEW = 100, STRIDE = 61 };
    assert_non_null(s2d_get_gl_proc(gc, "glClear"));
    const size_t total = count_requests_of_a_context(gc);
    size_t request = 1;
    for (s2d_context *made = NULL; !made; request++) {
        if (request > FIRST_FEW && request + LAST_FEW < total && request % STRIDE != 0)
            continue;
        memory_ledger ledger = {.failing_request = request};
        size_t errors = 0;
        const s2d_context_desc desc = {.get_proc_address = gc->resources.get_proc_address,
                                       .allocator = ledger_allocator(&ledger),
                                       .on_error = expect_memory_error,
                                       .user_data = &errors};
        /* The two differ only in their first steps. */
        assert_non_null(s2d_get_gl_proc(gc, "glClear"));
        made = request < 4 ? s2d_context_create_headless(&desc) : s2d_context_create(&desc);
        assert_int_equal(made == NULL, errors > 0);
        s2d_context_destroy(made);
        assert_int_equal(ledger.live_bytes, 0);
    }
    assert_true(request > 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(textures_and_the_atlas), ENTRY(files_and_host_state),     ENTRY(effects_and_reloads),
        ENTRY(whole_programs),         ENTRY(targets_masks_and_meshes), ENTRY(a_context),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
