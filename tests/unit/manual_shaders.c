/* The shaders that the manual shows: each runs, or is another engine's and is told the cure. */
#include <string.h>

#include "base/file.h"
#include "context/batch.h"
#include "support/fixtures.h"

static void try_shader(s2d_context *gc, const char *text) {
    const bool is_stage = strstr(text, "void main()");
    const s2d_program_desc desc = {.effect_source = is_stage ? NULL : text, .fragment_source = is_stage ? text : NULL};
    if (is_stage || strstr(text, "vec4 effect(vec4 color, vec2 uv)") || strstr(text, "vec2 displace(")) {
        s2d_set_program(gc, program_from(gc, &desc));
        draw_box(gc, RECT(0, 0, 8, 8), WHITE);
        s2d_flush(gc);
        expect_no_error(gc);
    } else {
        assert_int_equal(s2d_program_create(gc, &desc).id, 0);
        expect_error(gc, S2D_ERROR_SHADER, "entry point");
    }
}

static int try_page(s2d_context *gc, const char *path) {
    static const char fence[] = "```glsl\n";
    s2di_file page;
    assert_true(s2di_file_read(s2di_env_of(gc), "test", path, 1 << 20, &page));
    int count = 0;
    for (char *block = (char *)page.bytes; (block = strstr(block, fence)); count++) {
        char *end = strstr(block + strlen(fence), "```");
        assert_non_null(end);
        *end = '\0';
        try_shader(gc, block + strlen(fence));
        block = end + 1;
    }
    s2di_free(s2di_env_of(gc), page.bytes);
    return count;
}

TEST(the_manuals_shaders_do_what_it_says) {
    assert_true(try_page(gc, S2D_SOURCE_DIR "/docs/porting-shaders.md") >= 7);
    assert_true(try_page(gc, S2D_SOURCE_DIR "/docs/effects.md") >= 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {ENTRY(the_manuals_shaders_do_what_it_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
