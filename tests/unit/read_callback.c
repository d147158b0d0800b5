/* Files that come through read_file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "support/fixtures.h"
#include "support/fonts.h"

typedef struct {
    const char *name;
    const void *bytes;
    int64_t size;
} packed_file;

#define TEXT(name, text)                                                                                               \
    { name, text, sizeof(text) - 1 }

static char last_path[256];

static int64_t read_packed(const char *path, void *buffer, size_t capacity, void *user_data) {
    snprintf(last_path, sizeof last_path, "%s", path);
    for (const packed_file *file = user_data; file->name; file++) {
        if (strcmp(file->name, path) != 0)
            continue;
        if (capacity < (uint64_t)file->size)
            return file->size;
        return file->bytes ? (memcpy(buffer, file->bytes, (size_t)file->size), file->size) : -1;
    }
    return -1;
}

static s2di_file from_disk(const char *path) {
    s2di_file file;
    assert_true(s2di_file_read(s2di_thread_env(), "test", path, 1 << 26, &file));
    return file;
}

static void everything_and_what_it_names_comes_from_the_archive(void **state) {
    (void)state;
    assert_true(s2d_image_save_png(NULL, &(s2d_image){1, 1, &GREEN}, "green.png"));
    const s2di_file png = from_disk("green.png");
    const s2di_file font = from_disk(LATIN_FONT);
    packed_file files[] = {
        {"art/dot.png", png.bytes, (int64_t)png.count},
        {"latin.ttf", font.bytes, (int64_t)font.count},
        TEXT("sheets/a.atlas", "../art/dot.png\nsize:1,1\na\nbounds:0,0,1,1\n"),
        TEXT("art/a.json", "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":1,\"h\":1}}],"
                           "\"meta\":{\"image\":\"C:\\\\me\\\\dot.png\",\"related_multi_packs\":[\"b.json\"]}}"),
        TEXT("art/b.json",
             "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":1,\"h\":1}}],\"meta\":{\"image\":\"./dot.png\"}}"),
        TEXT("shaders/blue.glsl", "#include \"../common/blue.glsl\"\n" EFFECT("", "blue()")),
        TEXT("common/blue.glsl", "vec4 blue() { return vec4(0.0, 0.0, 1.0, 1.0); }"),
        {0},
    };
    s2d_context *gc = open_context(&(s2d_context_desc){.read_file = read_packed, .user_data = files});
    start_frame(gc, 4, 1);
    s2d_draw_texture(gc, s2d_texture_load(gc, "art/dot.png", NULL), 0, 0);
    s2d_draw_frame(gc, s2d_sheet_frame(gc, s2d_sheet_load(gc, "sheets/a.atlas", NULL), 0), 1, 0);
    s2d_draw_frame(gc, s2d_sheet_frame(gc, s2d_sheet_load(gc, "art/a.json", NULL), 1), 2, 0);
    s2d_set_program(gc, s2d_program_create(gc, &(s2d_program_desc){.effect_path = "shaders/blue.glsl"}));
    draw_box(gc, RECT(3, 0, 1, 1), WHITE);
    assert_int_not_equal(s2d_font_load(gc, "latin.ttf").id, 0);
    expect_no_error(gc);
    expect_cells(gc, 1, "GGGB");
    s2d_texture_load(gc, "green.png", NULL);
    expect_error(gc, S2D_ERROR_FILE, "read_file does not have it");
    close_context(gc);
    free(png.bytes);
    free(font.bytes);
}

static void a_callback_gets_tidy_paths_and_may_fail(void **state) {
    (void)state;
    packed_file files[] = {{"huge", NULL, INT64_MAX}, {"damaged", NULL, 9}, {"empty", "", 0}, {0}};
    s2d_context *gc = open_context(&(s2d_context_desc){.read_file = read_packed, .user_data = files});
    static const char *const paths[][2] = {
        {"./a/./b\\..\\c.png", "a/c.png"}, {"a/../../../b", "../../b"},  {"/a/b/../../c", "/c"},
        {"pack://a/../b", "pack://b"},     {"..a/.../b.", "..a/.../b."}, {"a/..", ""}};
    for (size_t i = 0; i < COUNT(paths); i++) {
        s2d_image_load(gc, paths[i][0]);
        expect_error(gc, S2D_ERROR_FILE, paths[i][0]);
        assert_string_equal(last_path, paths[i][1]);
    }
    s2d_image_load(gc, "huge");
    expect_error(gc, S2D_ERROR_LIMIT, "larger than the limit");
    s2d_image_load(gc, "damaged");
    expect_error(gc, S2D_ERROR_FILE, "read_file failed");
    s2d_image_load(gc, "empty");
    expect_error(gc, S2D_ERROR_FILE, "is empty");
    close_context(gc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_and_what_it_names_comes_from_the_archive),
        cmocka_unit_test(a_callback_gets_tidy_paths_and_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
