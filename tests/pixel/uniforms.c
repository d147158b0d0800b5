/* Uniforms of every type: set, checked, listed, and kept apart for each effect. */
#include <stdio.h>
#include <string.h>

#include "support/fixtures.h"

#define TINT EFFECT("uniform vec4 tint;", "tint")

static void draw_cell(s2d_context *gc, int column) {
    draw_box(gc, RECT((float)column * 8, 0, 8, 8), WHITE);
}

TEST(only_a_change_of_value_flushes) {
    const s2d_effect effect = effect_from(gc, TINT);
    const s2d_color colors[] = {RED, GREEN, GREEN};
    s2d_set_effect(gc, effect);
    for (int i = 0; i < 3; i++) {
        s2d_effect_set_color(gc, effect, "tint", colors[i]);
        draw_cell(gc, i);
    }
    expect_draw_calls(gc, 2);
    expect_cells(gc, 8, "RGG");
}

TEST(effects_of_one_program_keep_their_own_values) {
    const s2d_program program =
        program_from(gc, &(s2d_program_desc){.effect_source = EFFECT("uniform vec3 tint;", "vec4(tint.rg, 1.0, 1.0)")});
    const s2d_effect effects[] = {s2d_effect_create(gc, program), s2d_effect_create(gc, program)};
    s2d_end_frame(gc);
    s2d_effect_set_vec3(gc, effects[0], "tint", 1, 0, 0);
    s2d_effect_set_vec3(gc, effects[1], "tint", 0, 1, 0);
    start_frame(gc, 64, 64);
    for (int i = 0; i < 6; i++) {
        if (i % 3 == 2)
            s2d_set_program(gc, program);
        else
            s2d_set_effect(gc, effects[i % 3]);
        draw_cell(gc, i);
    }
    expect_cells(gc, 8, "MCBMCB");
}

TEST(each_named_setter_reaches_the_shader) {
    const s2d_effect effect = effect_from(
        gc, EFFECT("uniform float f; uniform int i; uniform bool b; uniform vec2 v2; uniform vec3 v3;"
                   "uniform vec4 v4, c, found; uniform mat3 m3; uniform mat4 m4; uniform float list[3];",
                   "vec4(f == 0.5 && i == -7 && b && v2 == vec2(1, 2) && v3 == vec3(3, 4, 5) && v4 == vec4(6, 7, 8, 9),"
                   "distance(c, vec4(1.0, 0.2, 0.0, 0.4)) < 0.001 && m3[1][2] == 6.0 && m4[3][1] == 14.0,"
                   "list[0] == 0.0 && list[1] == 3.0 && list[2] == 4.0 && found == vec4(4, 3, 2, 1), 1.0)"));
    const float counting[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    s2d_effect_set_float(gc, effect, "f", 0.5F);
    s2d_effect_set_int(gc, effect, "i", -7);
    s2d_effect_set_bool(gc, effect, "b", true);
    s2d_effect_set_vec2(gc, effect, "v2", 1, 2);
    s2d_effect_set_vec3(gc, effect, "v3", 3, 4, 5);
    s2d_effect_set_vec4(gc, effect, "v4", 6, 7, 8, 9);
    s2d_effect_set_color(gc, effect, "c", RGBA(255, 51, 0, 102));
    s2d_effect_set_mat3(gc, effect, "m3", counting);
    s2d_effect_set_mat4(gc, effect, "m4", counting);
    s2d_effect_set_float(gc, effect, "list[1]", 3);
    s2d_uniform_set_float(gc, s2d_effect_find_uniform(gc, effect, "list[2]"), 4);
    s2d_uniform_set_vec4(gc, s2d_effect_find_uniform(gc, effect, "found"), 4, 3, 2, 1);
    s2d_set_effect(gc, effect);
    draw_cell(gc, 0);
    expect_cells(gc, 8, "W");
}

/* Elements 1 and 2 of three are set from consecutive numbers, and the shader checks the last. */
TEST(arrays_of_every_type_are_tightly_packed) {
    float floats[32];
    int32_t ints[8];
    for (int i = 0; i < 32; i++)
        floats[i] = (float)(ints[i % 8] = i % 8 + 1);
    const bool bools[] = {false, true};
    const s2d_texture textures[] = {solid_texture(gc, RED), solid_texture(gc, BLUE)};
    const struct {
        s2d_uniform_type type;
        const void *values;
        const char *glsl, *check;
    } cases[] = {
        {S2D_UNIFORM_FLOAT, floats, "float", "u[2] == 2.0 && u[0] == 0.0"},
        {S2D_UNIFORM_VEC2, floats, "vec2", "u[2] == vec2(3, 4)"},
        {S2D_UNIFORM_VEC3, floats, "vec3", "u[2] == vec3(4, 5, 6)"},
        {S2D_UNIFORM_VEC4, floats, "vec4", "u[2] == vec4(5, 6, 7, 8)"},
        {S2D_UNIFORM_INT, ints, "int", "u[2] == 2"},
        {S2D_UNIFORM_IVEC2, ints, "ivec2", "u[2] == ivec2(3, 4)"},
        {S2D_UNIFORM_IVEC3, ints, "ivec3", "u[2] == ivec3(4, 5, 6)"},
        {S2D_UNIFORM_IVEC4, ints, "ivec4", "u[2] == ivec4(5, 6, 7, 8)"},
        {S2D_UNIFORM_BOOL, bools, "bool", "u[2] && !u[1] && !u[0]"},
        {S2D_UNIFORM_MAT2, floats, "mat2", "u[2] == mat2(5, 6, 7, 8)"},
        {S2D_UNIFORM_MAT3, floats, "mat3", "u[2][0] == vec3(2, 3, 4)"},
        {S2D_UNIFORM_MAT4, floats, "mat4", "u[2][3] == vec4(5, 6, 7, 8)"},
        {S2D_UNIFORM_TEXTURE, textures, "sampler2D",
         "texture(u[2], uv).rb == vec2(0, 1) && texture(u[0], uv).g == 1.0"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char source[256];
        snprintf(source, sizeof source, EFFECT("uniform %s u[3];", "vec4(%s, 0.0, 1.0, 1.0)"), cases[i].glsl,
                 cases[i].check);
        const s2d_effect effect = effect_from(gc, source);
        s2d_set_effect(gc, effect);
        draw_cell(gc, 0);
        if (i % 2)
            s2d_effect_set_array(gc, effect, "u[1]", cases[i].type, cases[i].values, 2);
        else
            s2d_uniform_set(gc, s2d_effect_find_uniform(gc, effect, "u[1]"), cases[i].type, cases[i].values, 2);
        draw_cell(gc, 1);
        expect_no_error(gc);
        expect_cells(gc, 8, "BM");
        s2d_effect_set_array(gc, effect, "u[2]", cases[i].type, cases[i].values, 2);
        expect_error(gc, S2D_ERROR_ARGUMENT, "s2d_effect_set_array");
    }
}

TEST(what_the_compiler_removed_can_still_be_set) {
    const s2d_effect effect = effect_from(
        gc, EFFECT("uniform float unused; uniform highp sampler2D idle; uniform float list[8];", "color * list[0]"));
    s2d_effect_set_float(gc, effect, "unused", 1);
    s2d_effect_set_texture(gc, effect, "idle", solid_texture(gc, RED));
    s2d_effect_set_array(gc, effect, "list", S2D_UNIFORM_FLOAT, (float[8]){1}, 8);
    s2d_set_effect(gc, effect);
    draw_cell(gc, 0);
    expect_cells(gc, 8, "W");
}

TEST(a_wrong_name_or_type_lists_the_uniforms) {
    const s2d_effect effect =
        effect_from(gc, EFFECT("uniform vec4 tint; uniform float gain;\n// uniform float gone;", "tint * gain"));
    const char *const names[] = {"gian", "tint", "gone", "gain[1]", "gain[", "gain[-1]", "", "s2d_mvp"};
    for (size_t i = 0; i < COUNT(names); i++) {
        s2d_effect_set_float(gc, effect, names[i], 1);
        const s2d_error error = s2d_take_error(gc);
        assert_int_equal(error.code, S2D_ERROR_ARGUMENT);
        assert_true(i > 2 || (strstr(error.message, "tint") && strstr(error.message, "gain")));
    }
    assert_int_equal(s2d_effect_find_uniform(gc, effect, "gian").effect.id, 0);
    expect_error(gc, S2D_ERROR_ARGUMENT, "gian");
}

TEST(uniforms_are_listed_without_the_librarys_own) {
    const s2d_program program = program_from(
        gc,
        &(s2d_program_desc){.effect_source = EFFECT("#define N 2\nuniform vec4 a[N + 1]; uniform mat3 b;", "a[2]")});
    s2d_uniform_info list[3] = {{0}};
    assert_int_equal(s2d_program_list_uniforms(gc, program, NULL, 0), 2);
    assert_int_equal(s2d_program_list_uniforms(gc, program, list, 1), 2);
    assert_null(list[1].name);
    s2d_program_list_uniforms(gc, program, list, COUNT(list));
    const size_t a = strcmp(list[0].name, "a") != 0;
    assert_string_equal(list[1 - a].name, "b");
    assert_true(list[a].type == S2D_UNIFORM_VEC4 && list[a].count == 3 && list[a].active);
    assert_true(list[1 - a].type == S2D_UNIFORM_MAT3 && list[1 - a].count == 1 && !list[1 - a].active);
}

TEST(members_of_a_struct_are_set_by_their_full_names) {
    const s2d_effect effect =
        effect_from(gc, EFFECT("struct Light { vec4 tint; float gain; }; uniform Light lights[2];",
                               "lights[1].tint * lights[0].gain"));
    s2d_effect_set_color(gc, effect, "lights[1].tint", GREEN);
    s2d_effect_set_float(gc, effect, "lights[0].gain", 1);
    s2d_set_effect(gc, effect);
    draw_cell(gc, 0);
    expect_cells(gc, 8, "G");
}

TEST(a_misspelt_member_is_an_error_and_an_unread_one_is_not) {
    const s2d_effect effect = effect_from(
        gc,
        EFFECT("struct Cone { float sides[2]; }; struct Light { vec4 tint; Cone cone; }; uniform Light lights[2], off;"
               "uniform Fog { float depth; } fog;",
               "lights[0].tint"));
    const char *const unread[] = {"lights[1].cone.sides[1]", "off.cone.sides", "fog.depth"};
    for (size_t i = 0; i < COUNT(unread); i++)
        s2d_effect_set_float(gc, effect, unread[i], 1);
    expect_no_error(gc);
    const char *const wrong[] = {"lights[0].tnit", "lights[2].tint", "off.cone.side[0]", "fog.deep"};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        s2d_effect_set_color(gc, effect, wrong[i], RED);
        expect_error(gc, S2D_ERROR_ARGUMENT, wrong[i]);
    }
}

TEST(uniforms_start_at_their_initializers) {
    const s2d_effect effect = effect_from(
        gc, EFFECT("uniform vec4 tint = vec4(0, 1, 0, 1); uniform int on[2] = int[2](0, 1);", "tint * float(on[1])"));
    s2d_set_effect(gc, effect);
    draw_cell(gc, 0);
    s2d_effect_set_vec4(gc, effect, "tint", 0, 0, 0, 0);
    draw_cell(gc, 1);
    expect_cells(gc, 8, "G.");
}

TEST(a_sampler_follows_its_texture_and_is_white_without_one) {
    const s2d_effect effect = effect_from(gc, EFFECT("uniform sampler2D own;", "texture(own, uv)"));
    const s2d_texture texture = solid_texture(gc, RED);
    s2d_set_effect(gc, effect);
    draw_cell(gc, 0);
    s2d_effect_set_texture(gc, effect, "own", texture);
    draw_cell(gc, 1);
    s2d_texture_update(gc, texture, 0, 0, 1, 1, &GREEN);
    draw_cell(gc, 2);
    s2d_texture_destroy(gc, texture);
    const s2d_texture successor = solid_texture(gc, BLUE);
    draw_cell(gc, 3);
    s2d_effect_set_texture(gc, effect, "own", successor);
    draw_cell(gc, 4);
    s2d_effect_set_texture(gc, effect, "own", (s2d_texture){0});
    draw_cell(gc, 5);
    expect_cells(gc, 8, "WRGWBW");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(only_a_change_of_value_flushes),
        ENTRY(effects_of_one_program_keep_their_own_values),
        ENTRY(each_named_setter_reaches_the_shader),
        ENTRY(arrays_of_every_type_are_tightly_packed),
        ENTRY(what_the_compiler_removed_can_still_be_set),
        ENTRY(a_wrong_name_or_type_lists_the_uniforms),
        ENTRY(uniforms_are_listed_without_the_librarys_own),
        ENTRY(members_of_a_struct_are_set_by_their_full_names),
        ENTRY(a_misspelt_member_is_an_error_and_an_unread_one_is_not),
        ENTRY(uniforms_start_at_their_initializers),
        ENTRY(a_sampler_follows_its_texture_and_is_white_without_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
