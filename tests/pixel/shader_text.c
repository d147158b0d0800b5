/* How the library reads GLSL: directives, initializers, and alpha wherever a sampler goes. */
#include <stdio.h>

#include "support/fixtures.h"

/* The effect must draw green. */
static void expect_truth(s2d_context *gc, const char *declarations, const char *truth) {
    char source[2048];
    snprintf(source, sizeof source, EFFECT("%s", "(%s) ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1)"), declarations, truth);
    s2d_set_effect(gc, effect_from(gc, source));
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    if (color_distance(pixel_at(gc, 4, 4), GREEN) != 0)
        fail_msg("%s is false after %s", truth, declarations);
}

TEST(macros_expand_as_in_glsl) {
    const char *const cases[][2] = {
        {"#define TWICE(x) ((x) + (x))\n#define SIX TWICE(3)", "TWICE(TWICE(SIX)) == 24"},
        {"#define JOIN(a, b) a ## b\n#define ONE 1\nconst int ONEx = 5;",
         "JOIN(ONE, x) + JOIN(1, 2) + JOIN(, ONE) == 18"},
        {"const int a = 1, b = 10;\n#define a (a + b)\n#define b (b + a)", "a == 12 && b == 21"},
        {"const int F = 2;\n#define F(x) (x * F)\n#define G F", "G(3) + F == 8"},
        {"#define LONG(a, \\\n b) a \\\n - b // not part of it\n#define NONE() 4", "LONG(NONE(),\n (1, 2)) == 2"},
        {"#define A (1)\n#undef A\nconst int A = 2;\n#pragma optimize(on)\n#\n#line 70", "A == 2"},
        {"#define N 3\n#if N * 2 - 1 == 5 && !defined(M) && defined N && (1 << 4 | 0x1) % 010 == 1 && -7 / 2 == -3\n"
         "#define R 1\n#elif 1\n#define R 2\n#else\n#define R 3\n#endif",
         "R == 1"},
        {"#if 0\n#if 1\n#error no\n#else\n#error no\n#endif\n#elif ~0 > 0\n#error no\n#else\n#define R 3\n#endif",
         "R == 3"},
        {"#if defined GL_no_such_extension || !defined __VERSION__\n#error no\n#endif\nint i = 1;",
         "(i <<= 2) == 4 && 1e+1 == 10."},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_truth(gc, cases[i][0], cases[i][1]);
}

TEST(what_a_condition_leaves_out_is_not_read) {
    const bool es = s2d_get_context_info(gc).gles;
    expect_truth(gc,
                 "#ifdef GL_ES\n#extension GL_OES_standard_derivatives : require\nprecision mediump float;\n"
                 "#define ES true\n#else\n#extension GL_ARB_separate_shader_objects : enable\n#define ES false\n#endif",
                 es ? "ES" : "!ES");
    expect_truth(gc, "#if 0\n#extension GL_none : require\n#version 999\n#include \"absent.glsl\"\n{ (\n#endif",
                 "true");
    const s2d_program program = program_from(
        gc, &(s2d_program_desc){.effect_source = EFFECT("#ifdef A\nuniform vec2 k, gone;\n#else\nuniform float k;\n"
                                                        "#endif\n#ifdef A\nuniform vec3 k;\n#endif",
                                                        "color")});
    s2d_uniform_info list[2];
    assert_int_equal(s2d_program_list_uniforms(gc, program, list, COUNT(list)), 1);
    assert_int_equal(list[0].type, S2D_UNIFORM_FLOAT);
}

TEST(a_bad_directive_or_bracket_is_reported_at_its_line) {
    const char *const cases[][2] = {
        {EFFECT("\n#if 1", "color"), "effect:2: an #if is never closed"},
        {EFFECT("\n#endif", "color"), "effect:2: #endif has no #if"},
        {EFFECT("\n#if 1 +\n#endif", "color"), "effect:2: this condition"},
        {EFFECT("\n#error too old", "color"), "line 2 | #error too old"},
        {EFFECT("#define F(a, b) a", "F(color)"), "effect:2: macro F takes 2"},
        {EFFECT("#define F(a) a +* 1", "F(color)"), "effect:2:"},
        {EFFECT("", "vec4(color"), "effect:2: a ( is never closed"},
        {EFFECT("uniform sampler2D a, b;", "texture(uv.x > 0.5 ? a : b, uv)"), "effect:2: \"a\" is a sampler"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(s2d_program_create(gc, &(s2d_program_desc){.effect_source = cases[i][0]}).id, 0);
        expect_error(gc, S2D_ERROR_SHADER, cases[i][1]);
    }
}

TEST(initializers_and_precisions_mean_the_same_on_es) {
    const char *const cases[][2] = {
        {"precision mediump float; precision lowp int; uniform lowp float k = 0.5, j = 2;", "k == 0.5 && j == 2.0"},
        {"const vec2 A = vec2(1, 2) * 3.0; uniform vec4 v = vec4(A.yx, -A[0] / 2.0, 7 / 2);",
         "v == vec4(6, 3, -1.5, 3)"},
        {"uniform mat2 m = mat2(2.0); uniform bool b = 3 > 2; uniform ivec2 i = ivec2(-2.7);",
         "m == mat2(2, 0, 0, 2) && b && i == ivec2(-2)"},
        {"uniform float w[] = float[](0.25, 0.5, 1); uniform vec2[2] p = vec2[2](vec2(1), vec2(2, 3));",
         "w[2] == 1.0 && w.length() == 3 && p[1] == vec2(2, 3)"},
        {"uniform vec2 n = normalize(vec2(3, 4)) * cos(radians(60.0));", "distance(n, vec2(0.3, 0.4)) < 1e-4"},
        {"uniform float k = 2.0; float half_k() { return k / 2.0; } float a = k * 2.0, b = a + half_k();", "b == 5.0"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_truth(gc, cases[i][0], cases[i][1]);
}

TEST(names_that_an_older_glsl_left_free_can_be_used) {
    const char *const cases[][2] = {
        {"float round(float x) { return x + 1.0; } mat2 inverse(mat2 m) { return m; } float tanh(float);\n"
         "float tanh(float x) { return x; }",
         "round(0.25) == 1.25 && inverse(mat2(2.0))[0].x == 2.0 && tanh(3.0) == 3.0 && trunc(1.5) == 1.0"},
        {"const float A = round(0.75);", "A == 1.0 && round(1.25) == 1.0"},
        {"uniform float filter = 2.0; float smooth(float flat) { return flat * filter; } bool active = true;",
         "active && smooth(3.0) == 6.0"},
        {"layout(packed) uniform Block { float zero; }; float packed = 2.0;", "packed == 2.0 + zero"},
        {"uniform sampler2D white; ivec2 textureSize(sampler2D s, int level) { return ivec2(7); }\n"
         "vec4 texture(sampler2D s, vec2 at) { return texture2D(s, at) * 2.0; }",
         "texture(white, uv) == 2.0 * s2d_texel(uv) && textureSize(white, 0).x == 7"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect_truth(gc, cases[i][0], cases[i][1]);
    const s2d_effect effect = effect_from(gc, EFFECT("uniform float smooth;", "vec4(vec3(smooth), 1.0)"));
    s2d_effect_set_float(gc, effect, "smooth", 1);
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    expect_pixel(gc, 4, 4, WHITE, 0);
}

TEST(pasted_text_loses_its_unseen_spaces_and_is_told_of_other_characters) {
    expect_truth(gc, "float\xC2\xA0k =\xE2\x80\x8B 1.0; // \xC3\xA9\n\xEF\xBB\xBF#if 0\n\xC3\xA9\n#endif", "k == 1.0");
    const char *minus = EFFECT("\nfloat k = \xE2\x88\x92 1.0;", "color");
    assert_int_equal(s2d_program_create(gc, &(s2d_program_desc){.effect_source = minus}).id, 0);
    expect_error(gc, S2D_ERROR_SHADER, "effect:2: GLSL is ASCII");
}

TEST(unsigned_uniforms_and_vectors_of_booleans_are_set_as_integers) {
    expect_truth(gc, "uniform uint a = 0xFFFFFFFEu, b; uniform uvec2 c = uvec2(1, 2); uint d = c.y + b;",
                 "a == 4294967294u && d == 2u");
    const s2d_effect effect =
        effect_from(gc, EFFECT("uniform uint seed; uniform bvec3 on, sample;",
                               "vec4(vec3(on) * float(seed == 0xFFFFFFFFu) + vec3(sample), 1.0)"));
    s2d_effect_set_int(gc, effect, "seed", -1);
    s2d_effect_set_array(gc, effect, "on", S2D_UNIFORM_IVEC3, (const int32_t[]){5, 0, 1}, 1);
    s2d_effect_set_array(gc, effect, "sample", S2D_UNIFORM_IVEC3, (const int32_t[]){0, 1, 0}, 1);
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    expect_pixel(gc, 4, 4, WHITE, 0);
}

TEST(the_colour_is_the_output_at_location_0_however_that_is_written) {
    const char *stage =
        "const int FIRST = 0; layout(location = 1) out vec4 a; layout(location = FIRST + 0u) out vec4 b;\n"
        "void main() { a = vec4(1, 0, 0, 1); b = vec4(0, 1, 0, 1); }";
    s2d_set_program(gc, program_from(gc, &(s2d_program_desc){.fragment_source = stage}));
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    expect_pixel(gc, 4, 4, GREEN, 0);
}

TEST(a_fragment_stage_alone_cannot_take_a_block) {
    const char *stage = "in VS_OUT { vec4 color; } from; void main() { gl_FragColor = from.color; }";
    assert_int_equal(s2d_program_create(gc, &(s2d_program_desc){.fragment_source = stage}).id, 0);
    expect_error(gc, S2D_ERROR_SHADER, "Give its vertex stage too");
}

TEST(what_es_cannot_compile_says_why) {
    const char *const cases[][2] = {
        {EFFECT("", "color * 2"), "never turns an int into a float"},
        {EFFECT("uniform float k = smoothstep(0.0, 1.0, 0.5);", "color * k"), "no initializers for uniforms"},
        {EFFECT("struct Lamp { float power; }; uniform Lamp lamp = Lamp(0.5);", "color * lamp.power"),
         "one of type Lamp"},
    };
    const bool es = s2d_get_context_info(gc).gles;
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(s2d_program_create(gc, &(s2d_program_desc){.effect_source = cases[i][0]}).id == 0, es);
        expect_error(gc, es ? S2D_ERROR_SHADER : S2D_OK, es ? cases[i][1] : "");
    }
}

/* `a` is half-transparent white, and `b` data that is not to be converted. */
TEST(alpha_is_right_however_a_sampler_is_reached) {
    const struct {
        const char *declarations, *a, *b, *names[2];
    } cases[] = {
        {"uniform sampler2D a, b;", "texture2D(a, uv)", "texture2DLod(b, uv, 0.0)", {"a", "b"}},
        {"struct S { sampler2D texture; }; uniform S s; uniform sampler2D sample;",
         "texture2D(s.texture, uv)",
         "texture(sample, uv)",
         {"s.texture", "sample"}},
        {"uniform sampler2D a, texture;", "texture2D(a, uv)", "texture2D(texture, uv)", {"a", "texture"}},
        {"uniform sampler2D a, b;\n#define GET textureLod\n#define AT(s) GET((s), uv, 0.0)",
         "AT(a)",
         "AT(b)",
         {"a", "b"}},
        {"uniform sampler2D a, b; vec4 at(sampler2D, vec2);\n"
         "vec4 via(float k, in highp sampler2D b) { return k * at(b, vec2(0.5)); }\n"
         "vec4 at(sampler2D a, vec2 p) { return texelFetch(a, ivec2(p) * textureSize(a, 0), 0); }",
         "via(1.0, a)",
         "via(1.0, b)",
         {"a", "b"}},
        {"uniform sampler2D a, b; vec4 texture2D(sampler2D s, vec2 p) { return texture(s, p); }",
         "texture2D(a, uv)",
         "texture2D(b, texture2D(a, uv).rg)",
         {"a", "b"}},
        {"struct Light { vec3 map; }; struct Layer { float k; sampler2D map; }; uniform Layer layers[2];\n"
         "uniform Light light; vec4 at(Layer layer) { return texture(layer.map, normalize(light.map + 1.0).xy); }",
         "at(layers[1])",
         "texture(layers[0].map, uv)",
         {"layers[1].map", "layers[0].map"}},
        {"uniform sampler2D t[2]; vec4 at(int i) { return texture(t[i], vec2(0.5)); }",
         "at(int(uv.x + 1.0))",
         "at(0)",
         {"t[1]", "t[0]"}},
        {"uniform sampler2D a, b;\n"
         "vec4 first() { { vec4 a = vec4(1); a = abs(a); } for (int a = 0; a < 1; a++) {}\n"
         "               vec4 c, a = texture(a, vec2(0.5)); return abs(a); }",
         "first()",
         "textureProj(b, vec3(1))",
         {"a", "b"}},
    };
    const s2d_texture textures[] = {
        solid_texture(gc, RGBA(255, 255, 255, 128)),
        s2d_texture_create(gc, &(s2d_texture_desc){1, 1, .pixels = &RGBA(0, 0, 40, 80), .alpha = S2D_ALPHA_DATA})};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char source[1024];
        snprintf(source, sizeof source, EFFECT("%s", "vec4(%s.rg, %s.b, %s.a)"), cases[i].declarations, cases[i].a,
                 cases[i].b, cases[i].a);
        const s2d_effect effect = effect_from(gc, source);
        for (size_t j = 0; j < COUNT(textures); j++)
            s2d_effect_set_texture(gc, effect, cases[i].names[j], textures[j]);
        start_frame(gc, 8, 8);
        s2d_set_effect(gc, effect);
        draw_box(gc, RECT(0, 0, 8, 8), WHITE);
        expect_no_error(gc);
        expect_pixel(gc, 4, 4, RGB(128, 128, 20), 1);
    }
}

TEST(a_gather_is_converted_too) {
    const s2d_program program = s2d_program_create(
        gc, &(s2d_program_desc){
                .effect_source =
                    EFFECT("#version 400\nuniform sampler2D a;",
                           "vec4(textureGather(a, uv).x, textureGather(a, uv, 1).y, textureGather(a, uv, 3).z, 1.0)")});
    if (s2d_take_error(gc).code == S2D_ERROR_SHADER) /* GLSL 3.30 and ES 3.00 have none */
        skip();
    const s2d_effect effect = s2d_effect_create(gc, program);
    s2d_effect_set_texture(gc, effect, "a", solid_texture(gc, RGBA(200, 100, 0, 128)));
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    expect_pixel(gc, 4, 4, RGB(200, 100, 128), 1);
}

TEST(light_in_a_target_goes_through_an_effect_as_it_would_directly) {
    const char *const sources[] = {
        EFFECT("", "clamp(s2d_texel(uv), 0.0, 1.0)"),
        EFFECT("", "vec4(s2d_texel(uv).rgb, 1.0)"),
        EFFECT("", "vec4(sqrt(s2d_texel(uv).bgr), s2d_texel(uv).a * 0.5)"),
        EFFECT("uniform sampler2D noise;", "s2d_texel(uv) * texture(noise, uv)"),
    };
    const s2d_texture light = solid_texture(gc, RGB(200, 100, 40));
    const s2d_texture target = make_target(gc, 8, 8);
    s2d_push_target(gc, target);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    draw_stretched(gc, light, RECT(0, 0, 8, 8));
    s2d_pop_target(gc);
    for (size_t i = 0; i < COUNT(sources); i++) {
        s2d_clear(gc, RGB(20, 40, 60));
        s2d_set_effect(gc, effect_from(gc, sources[i]));
        s2d_set_blend(gc, S2D_BLEND_ADD);
        draw_stretched(gc, light, RECT(0, 0, 8, 8));
        s2d_set_blend(gc, S2D_BLEND_ALPHA);
        draw_stretched(gc, target, RECT(8, 0, 8, 8));
        assert_true(i > 1 || color_distance(pixel_at(gc, 4, 4), RGB(220, 140, 100)) <= 1);
        expect_pixel(gc, 12, 4, pixel_at(gc, 4, 4), 1);
    }
}

TEST(light_over_a_translucent_colour_survives_an_effect) {
    const s2d_texture target = make_target(gc, 8, 8);
    s2d_push_target(gc, target);
    draw_box(gc, RECT(0, 0, 8, 8), RGBA(0, 0, 255, 100));
    s2d_set_blend(gc, S2D_BLEND_ADD);
    draw_box(gc, RECT(0, 0, 8, 8), RGB(200, 100, 0));
    s2d_set_blend(gc, S2D_BLEND_ALPHA);
    s2d_pop_target(gc);
    const s2d_effect own = effect_from(gc, EFFECT("uniform sampler2D own;", "clamp(texture(own, uv), 0.0, 1.0)"));
    s2d_effect_set_texture(gc, own, "own", target);
    s2d_clear(gc, RGB(40, 80, 120));
    s2d_draw_texture(gc, target, 0, 0);
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "clamp(s2d_texel(uv), 0.0, 1.0)")));
    s2d_draw_texture(gc, target, 8, 0);
    s2d_set_effect(gc, own);
    draw_box(gc, RECT(16, 0, 8, 8), WHITE);
    expect_area(gc, 0, 0, 24, 8, pixel_at(gc, 4, 4), 1);
}

TEST(a_colour_sets_a_vec3) {
    const s2d_effect effect = effect_from(gc, EFFECT("uniform vec3 tint[2];", "vec4(tint[0] + tint[1], 1.0)"));
    s2d_effect_set_color(gc, effect, "tint", RGBA(10, 20, 30, 40));
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    expect_pixel(gc, 4, 4, RGB(10, 20, 30), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(macros_expand_as_in_glsl),
        ENTRY(what_a_condition_leaves_out_is_not_read),
        ENTRY(a_bad_directive_or_bracket_is_reported_at_its_line),
        ENTRY(initializers_and_precisions_mean_the_same_on_es),
        ENTRY(names_that_an_older_glsl_left_free_can_be_used),
        ENTRY(pasted_text_loses_its_unseen_spaces_and_is_told_of_other_characters),
        ENTRY(unsigned_uniforms_and_vectors_of_booleans_are_set_as_integers),
        ENTRY(the_colour_is_the_output_at_location_0_however_that_is_written),
        ENTRY(a_fragment_stage_alone_cannot_take_a_block),
        ENTRY(what_es_cannot_compile_says_why),
        ENTRY(alpha_is_right_however_a_sampler_is_reached),
        ENTRY(a_gather_is_converted_too),
        ENTRY(light_in_a_target_goes_through_an_effect_as_it_would_directly),
        ENTRY(light_over_a_translucent_colour_survives_an_effect),
        ENTRY(a_colour_sets_a_vec3),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
