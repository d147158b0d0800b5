/* Up to each limit all is well. Past it comes a clear refusal, quickly and before any large allocation. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "support/fixtures.h"
#include "support/ledger.h"

enum { SHADER_BYTES = 1 << 20, CAP_BYTES = 16 << 20, CAP_RESIDENT_KIB = 400 << 10, CAP_SECONDS = 5 };

static memory_ledger ledger;
static clock_t start;
static long resident_at_start;

static long peak_resident_kib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static s2d_context *open_capped(void) {
    ledger = (memory_ledger){0};
    s2d_context *gc = open_context(&(s2d_context_desc){.allocator = ledger_allocator(&ledger)});
    start_frame(gc, 16, 16);
    resident_at_start = peak_resident_kib();
    start = clock();
    return gc;
}

/* The caps cover the driver too, through the memory and processor time of the whole process. */
static void close_capped(s2d_context *gc) {
    assert_in_range(ledger.largest_request, 0, CAP_BYTES);
    assert_in_range(peak_resident_kib() - resident_at_start, 0, CAP_RESIDENT_KIB);
    assert_in_range(clock() - start, 0, CAP_SECONDS * CLOCKS_PER_SEC);
    close_context(gc);
}

static void expect_program(s2d_context *gc, s2d_program_desc desc, s2d_error_code code, const char *words) {
    assert_int_equal(s2d_program_create(gc, &desc).id != 0, code == S2D_OK);
    expect_error(gc, code, words);
}

/* main.glsl reaches `depth` files down, and each file includes the next `fan` times. */
static s2d_program_desc write_include_chain(int depth, int fan) {
    write_text_file("main.glsl", EFFECT("#include \"1.glsl\"", "color"));
    for (int level = 1; level <= depth; level++) {
        char name[32];
        snprintf(name, sizeof name, "%d.glsl", level);
        FILE *file = fopen(name, "wb");
        assert_non_null(file);
        for (int i = 0; i < fan && level < depth; i++)
            fprintf(file, "#include \"%d.glsl\"\n", level + 1);
        fclose(file);
    }
    return (s2d_program_desc){.effect_path = "main.glsl"};
}

static void includes(void **state) {
    (void)state;
    s2d_context *gc = open_capped();
    expect_program(gc, write_include_chain(32, 1), S2D_OK, "");
    expect_program(gc, write_include_chain(33, 1), S2D_ERROR_LIMIT, "32 levels");
    expect_program(gc, write_include_chain(30, 4), S2D_OK, "");
    expect_program(gc, write_include_chain(2, 1024), S2D_ERROR_LIMIT, "1024 includes");
    close_capped(gc);
}

/* `piece` again and again, with its '@' replaced by a count, then an effect. It lasts until the next call. */
static s2d_program_desc padded_effect(const char *piece, size_t bytes) {
    static char text[2 * SHADER_BYTES];
    const int head = (int)strcspn(piece, "@");
    size_t used = 0;
    for (int i = 0; used < bytes; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%.*s%d%s", head, piece, i, piece + head + 1);
    snprintf(text + used, sizeof text - used, "%s", EFFECT("", "color"));
    return (s2d_program_desc){.effect_source = text};
}

static void shader_size(void **state) {
    (void)state;
    s2d_context *gc = open_capped();
    expect_program(gc, padded_effect("// line @\n", SHADER_BYTES - 65536), S2D_OK, "");
    expect_program(gc, padded_effect("// line @\n", SHADER_BYTES), S2D_ERROR_LIMIT, "1048576");
    write_text_file("huge.glsl", "");
    assert_int_equal(truncate("huge.glsl", 1 << 30), 0);
    expect_program(gc, (s2d_program_desc){.effect_path = "huge.glsl"}, S2D_ERROR_LIMIT, "huge.glsl");
    unlink("huge.glsl");
    close_capped(gc);
}

/* Whether these compile is the driver's business, but our own reading of them must stay cheap. */
static void shaders_that_are_hard_to_read(void **state) {
    (void)state;
    const char *const pieces[] = {"uniform float u@;\n", "uniform u@[", "uniform s@ {", "texture(t@, ",
                                  "#extension e@\n"};
    for (size_t i = 0; i < COUNT(pieces); i++) {
        s2d_context *gc = open_capped();
        s2d_program_desc desc = padded_effect(pieces[i], SHADER_BYTES / 4);
        s2d_program_create(gc, &desc);
        s2d_take_error(gc);
        close_capped(gc);
    }
    s2d_context *gc = open_capped();
    s2d_effect_create(gc, s2d_program_create(
                              gc, &(s2d_program_desc){.effect_source = EFFECT(
                                                          "#if 0\nuniform mat4 unused[999999999];\n#endif", "color")}));
    s2d_take_error(gc);
    close_capped(gc);
}

/* It samples `count` textures of its own. */
static s2d_program_desc effect_with_samplers(int count) {
    static char text[1024];
    int used = snprintf(text, sizeof text, "uniform sampler2D own[%d];\n#define ALL s2d_texel(uv)", count);
    for (int i = 0; i < count; i++)
        used += snprintf(text + used, sizeof text - (size_t)used, " * texture(own[%d], uv)", i);
    snprintf(text + used, sizeof text - (size_t)used, "%s", EFFECT("", "ALL"));
    return (s2d_program_desc){.effect_source = text};
}

static void samplers_and_strides(void **state) {
    (void)state;
    s2d_context *gc = open_capped();
    expect_program(gc, effect_with_samplers(15), S2D_OK, "");
    expect_program(gc, effect_with_samplers(16), S2D_ERROR_LIMIT, "fewer samplers");
    expect_program(gc, plain_program_desc(1024), S2D_OK, "");
    expect_program(gc, plain_program_desc(1028), S2D_ERROR_LIMIT, "1024");
    close_capped(gc);
}

static void push_clip(s2d_context *gc) {
    s2d_push_clip(gc, RECT(0, 0, 16, 8));
}

static void push_viewport(s2d_context *gc) {
    s2d_push_viewport(gc, RECT(0, 0, 16, 8));
}

static void push_mask(s2d_context *gc) {
    s2d_begin_mask(gc);
    s2d_push_mask(gc, S2D_MASK_OUTSIDE);
}

static void push_new_target(s2d_context *gc) {
    s2d_push_target(gc, make_target(gc, 1, 1));
}

static void stacks(void **state) {
    (void)state;
    const struct {
        void (*push)(s2d_context *gc), (*pop)(s2d_context *gc);
        int limit;
        const char *words;
    } cases[] = {{s2d_push_transform, s2d_pop_transform, 256, "256"},
                 {s2d_push_state, s2d_pop_state, 128, "128"},
                 {push_clip, s2d_pop_clip, 128, "128"},
                 {push_viewport, s2d_pop_viewport, 128, "128"},
                 {push_mask, s2d_pop_mask, 16, "16"},
                 {push_new_target, s2d_pop_target, 128, "128"}};
    enum { PUSHES = 1000 };
    s2d_context *gc = open_capped();
    for (size_t i = 0; i < COUNT(cases); i++) {
        start_frame(gc, 16, 16);
        for (int depth = 0; depth < PUSHES; depth++) {
            cases[i].push(gc);
            expect_error(gc, depth < cases[i].limit ? S2D_OK : S2D_ERROR_LIMIT,
                         depth == cases[i].limit ? cases[i].words : "");
        }
        for (int depth = 0; depth < PUSHES; depth++)
            cases[i].pop(gc);
        draw_box(gc, RECT(8, 8, 8, 8), RED);
        s2d_end_frame(gc);
        expect_no_error(gc);
        expect_only(gc, 8, 8, 8, 8, RED);
    }
    close_capped(gc);
}

static void texture_size(void **state) {
    (void)state;
    s2d_context *gc = open_capped();
    const int largest = s2d_get_context_info(gc).max_texture_size;
    const s2d_texture widest = make_target(gc, largest, 1);
    expect_no_error(gc);
    assert_int_equal(make_target(gc, largest + 1, largest).id, 0);
    expect_error(gc, S2D_ERROR_LIMIT, "s2d_texture_create");
    s2d_texture_resize(gc, widest, largest, largest + 1);
    expect_error(gc, S2D_ERROR_LIMIT, "s2d_texture_resize");
    assert_float_equal(s2d_texture_size(gc, widest).y, 1, 0);
    s2d_end_frame(gc);
    s2d_begin_frame(gc, largest, largest, 1.5F);
    expect_error(gc, S2D_ERROR_LIMIT, "s2d_begin_frame");
    close_capped(gc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes),
        cmocka_unit_test(shader_size),
        cmocka_unit_test(shaders_that_are_hard_to_read),
        cmocka_unit_test(samplers_and_strides),
        cmocka_unit_test(stacks),
        cmocka_unit_test(texture_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
