/* Shaders in files: includes, and reloading. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/fixtures.h"

static s2d_program load(s2d_context *gc, const char *path) {
    return s2d_program_create(gc, &(s2d_program_desc){.effect_path = path});
}

static s2d_effect effect_in_file(s2d_context *gc, const char *path, const char *text) {
    write_text_file(path, text);
    return s2d_effect_create(gc, load(gc, path));
}

/* A new frame, in which changed files are reloaded, with one cell drawn through `effect`. */
static void draw_frame(s2d_context *gc, s2d_effect effect) {
    start_frame(gc, 8, 8);
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
}

TEST(includes_are_found_beside_the_file_that_names_them_and_count_once) {
    mkdir("lib", 0777);
    write_text_file("lib/tint.glsl", "#include \"base.glsl\"\nvec4 tint() { return base().grba; }");
    write_text_file("lib/base.glsl", "#include \"tint.glsl\"\nvec4 base() { return vec4(1, 0, 0, 1); } // no newline");
    draw_frame(gc, effect_in_file(gc, "gr\xC3\xBCn.glsl",
                                  EFFECT("#include \"lib/tint.glsl\"\n # include \"lib/../lib/base.glsl\" // again\n"
                                         "/*\n#include \"absent.glsl\"\n*/",
                                         "tint()")));
    expect_cells(gc, 8, "G");
}

TEST(an_error_names_the_file_that_holds_it) {
    write_text_file("good.glsl", "float one() {\n    return 1.0;\n}\n");
    write_text_file("bad.glsl", "#include \"good.glsl\"\n\n\nfloat two() { return missing; }\n");
    const struct {
        const char *text;
        s2d_error_code code;
        const char *words;
    } cases[] = {
        {EFFECT("#include \"bad.glsl\"", "color"), S2D_ERROR_SHADER, "bad.glsl:4:"},
        {EFFECT("#include \"good.glsl\"", "missing"), S2D_ERROR_SHADER, "main.glsl:2:"},
        {EFFECT("\n#include \"absent.glsl\"", "color"), S2D_ERROR_FILE, "main.glsl:2: it includes \"absent.glsl\""},
        {EFFECT("#include good.glsl", "color"), S2D_ERROR_SHADER, "main.glsl:1:"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        write_text_file("main.glsl", cases[i].text);
        assert_int_equal(load(gc, "main.glsl").id, 0);
        expect_error(gc, cases[i].code, cases[i].words);
    }
    assert_int_equal(load(gc, "absent.glsl").id, 0);
    expect_error(gc, S2D_ERROR_FILE, "absent.glsl");
}

TEST(a_byte_order_mark_or_other_line_ends_change_nothing) {
    const char *const ends[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < 2 * COUNT(ends); i++) {
        const char *mark = i % 2 ? "\xEF\xBB\xBF" : "";
        const char *end = ends[i / 2];
        char text[256];
        snprintf(text, sizeof text, "%s#define SWAP grba%s// caf\xE9%s", mark, end, end);
        write_text_file("part.glsl", text);
        snprintf(text, sizeof text, EFFECT("%s#version 330%s#include \"part.glsl\"%s", "color.SWAP"), mark, end, end);
        draw_frame(gc, effect_in_file(gc, "main.glsl", text));
        expect_no_error(gc);
        expect_cells(gc, 8, "G");
    }
}

TEST(handles_and_values_survive_a_reload_that_moves_the_uniforms) {
    const s2d_effect effect = effect_in_file(
        gc, "main.glsl",
        EFFECT("uniform vec4 tint; uniform sampler2D own; uniform int gain;", "tint * texture(own, uv)"));
    const s2d_uniform tint = s2d_effect_find_uniform(gc, effect, "tint");
    s2d_uniform_set_vec4(gc, tint, 1, 1, 0, 1);
    s2d_effect_set_texture(gc, effect, "own", solid_texture(gc, RGB(0, 255, 255)));
    s2d_effect_set_int(gc, effect, "gain", 0x3F800000);
    draw_frame(gc, effect);
    expect_cells(gc, 8, "G");
    write_text_file("main.glsl",
                    EFFECT("uniform float gain; uniform mat4 first; uniform sampler2D own; uniform vec4 tint;",
                           "(tint * texture(own, uv)).grba + first[0] + gain + s2d_params"));
    draw_frame(gc, effect);
    expect_cells(gc, 8, "R");
    s2d_uniform_set_vec4(gc, tint, 0, 0, 1, 1);
    draw_frame(gc, effect);
    expect_cells(gc, 8, "B");
}

TEST(a_member_that_an_edit_stops_reading_can_still_be_set) {
    const char *const texts[] = {EFFECT("struct S { vec4 a[2]; }; uniform S s;", "s.a[0] + s.a[1]"),
                                 EFFECT("struct S { vec4 a[2]; }; uniform S s;", "color")};
    const s2d_effect effect = effect_in_file(gc, "main.glsl", texts[0]);
    write_text_file("main.glsl", texts[1]);
    draw_frame(gc, effect);
    expect_cells(gc, 8, "R");
    s2d_effect_set_color(gc, effect, "s.a", GREEN);
    s2d_effect_set_color(gc, effect, "s.a[1]", GREEN);
    expect_no_error(gc);
}

TEST(a_broken_edit_is_reported_once_and_the_old_program_runs_on) {
    write_text_file("part.glsl", "#define SWAP grba\n");
    const s2d_effect effect = effect_in_file(gc, "main.glsl", EFFECT("#include \"part.glsl\"", "color.SWAP"));
    write_text_file("part.glsl", "\nbroken\n");
    draw_frame(gc, effect);
    expect_error(gc, S2D_ERROR_SHADER, "s2d_begin_frame");
    draw_frame(gc, effect);
    expect_no_error(gc);
    expect_cells(gc, 8, "G");

    write_text_file("part.glsl", "#include \"later.glsl\"\n");
    unlink("later.glsl");
    draw_frame(gc, effect);
    expect_error(gc, S2D_ERROR_FILE, "later.glsl");
    expect_cells(gc, 8, "G");
    write_text_file("later.glsl", "#define SWAP gbra\n");
    draw_frame(gc, effect);
    expect_cells(gc, 8, "B");
}

TEST(a_save_by_rename_is_seen) {
    const s2d_effect effect = effect_in_file(gc, "main.glsl", EFFECT("", "color.grba"));
    write_text_file("main.glsl~", EFFECT("", "color.gbra"));
    assert_int_equal(rename("main.glsl~", "main.glsl"), 0);
    draw_frame(gc, effect);
    expect_cells(gc, 8, "B");
}

TEST(files_are_followed_after_a_change_of_folder_and_through_a_link) {
    mkdir("real", 0777);
    mkdir("elsewhere", 0777);
    write_text_file("real/target.glsl", EFFECT("#include \"swap.glsl\"", "color.SWAP"));
    write_text_file("real/swap.glsl", "#define SWAP grba\n");
    write_text_file("swap.glsl", "#define SWAP rgba\n");
    write_text_file("elsewhere/link.glsl", EFFECT("", "color"));
    unlink("link.glsl");
    assert_int_equal(symlink("real/target.glsl", "link.glsl"), 0);
    const s2d_effect linked = s2d_effect_create(gc, load(gc, "link.glsl"));
    const s2d_effect string = effect_from(gc, EFFECT("#include \"real/swap.glsl\"", "color.SWAP"));
    assert_int_equal(chdir("elsewhere"), 0);
    draw_frame(gc, linked);
    expect_cells(gc, 8, "G");
    write_text_file("../real/swap.glsl", "#define SWAP gbra // edited\n");
    draw_frame(gc, linked);
    expect_cells(gc, 8, "B");
    draw_frame(gc, string);
    expect_cells(gc, 8, "B");
    assert_int_equal(chdir(".."), 0);
}

TEST(a_reload_by_hand_spares_earlier_draws) {
    write_text_file("main.glsl", EFFECT("", "color.grba"));
    const s2d_program program =
        program_from(gc, &(s2d_program_desc){.effect_path = "main.glsl", .disable_reload = true});
    write_text_file("main.glsl", EFFECT("", "color.gbra + s2d_params")); /* which widens the vertex */
    start_frame(gc, 64, 64);
    s2d_set_program(gc, program);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    assert_true(s2d_program_reload(gc, program));
    draw_box(gc, RECT(8, 0, 8, 8), RED);
    write_text_file("main.glsl", "");
    assert_false(s2d_program_reload(gc, program));
    expect_error(gc, S2D_ERROR_SHADER, "s2d_program_reload");
    draw_box(gc, RECT(16, 0, 8, 8), RED);
    expect_cells(gc, 8, "GBB");
}

TEST(both_stages_of_a_whole_program_reload) {
    s2d_program_desc desc = plain_program_desc(12);
    desc.vertex_source = desc.fragment_source = NULL;
    write_text_file(desc.vertex_path = "plain.vert", PLAIN_VERTEX_SOURCE);
    write_text_file(desc.fragment_path = "plain.frag", PLAIN_FRAGMENT_SOURCE);
    const s2d_program program = program_from(gc, &desc);
    write_text_file("plain.vert",
                    "uniform mat4 s2d_mvp; layout(location = 3) in vec2 position; in vec4 color; out vec4 v_color;"
                    "void main() { gl_Position = s2d_mvp * vec4(position + 8.0, 0, 1); v_color = color; }");
    write_text_file("plain.frag", "in vec4 v_color; out vec4 frag_color; void main() { frag_color = v_color.grba; }");
    start_frame(gc, 64, 64);
    s2d_set_program(gc, program);
    append_plain_box(gc, 12, RECT(0, 0, 8, 8), RED);
    expect_only(gc, 8, 8, 8, 8, GREEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(includes_are_found_beside_the_file_that_names_them_and_count_once),
        ENTRY(an_error_names_the_file_that_holds_it),
        ENTRY(a_byte_order_mark_or_other_line_ends_change_nothing),
        ENTRY(handles_and_values_survive_a_reload_that_moves_the_uniforms),
        ENTRY(a_member_that_an_edit_stops_reading_can_still_be_set),
        ENTRY(a_broken_edit_is_reported_once_and_the_old_program_runs_on),
        ENTRY(a_save_by_rename_is_seen),
        ENTRY(files_are_followed_after_a_change_of_folder_and_through_a_link),
        ENTRY(a_reload_by_hand_spares_earlier_draws),
        ENTRY(both_stages_of_a_whole_program_reload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
