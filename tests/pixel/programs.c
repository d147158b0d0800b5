/* Whole programs, their layouts, and what is said of a shader that does not compile. */
#include <string.h>

#include "support/fixtures.h"

static void expect_refusal(s2d_context *gc, const s2d_program_desc *desc, s2d_error_code code, const char *words) {
    assert_int_equal(s2d_program_create(gc, desc).id, 0);
    expect_error(gc, code, words);
}

TEST(every_vertex_format_reaches_the_shader) {
    typedef struct {
        int32_t whole;
        float one, position[2], three[3], four[4];
        s2d_color bytes;
    } vertex;
    const s2d_program_desc desc = {
        .vertex_source =
            "#version 330 core\nuniform mat4 s2d_mvp;\nin int whole;\nin float one;\n"
            "layout(location = 1) in vec2 position;\nin vec3 three;\nin vec4 four, bytes;\nout vec4 v_color;\n"
            "void main() {\n"
            "    gl_Position = s2d_mvp * vec4(position, 0.0, 1.0);\n"
            "    bool right = whole == 16777217 && one == 1.0 && three.z == 4.0 && four.w == 8.0;\n"
            "    v_color = right ? bytes : vec4(1.0);\n"
            "}\n",
        .fragment_source = PLAIN_FRAGMENT_SOURCE,
        .attributes = {{"position", S2D_FORMAT_FLOAT2, offsetof(vertex, position)},
                       {"whole", S2D_FORMAT_INT, offsetof(vertex, whole)},
                       {"one", S2D_FORMAT_FLOAT, offsetof(vertex, one)},
                       {"three", S2D_FORMAT_FLOAT3, offsetof(vertex, three)},
                       {"four", S2D_FORMAT_FLOAT4, offsetof(vertex, four)},
                       {"bytes", S2D_FORMAT_UBYTE4_NORM, offsetof(vertex, bytes)}},
        .stride = sizeof(vertex),
    };
    vertex vertices[3];
    for (int i = 0; i < 3; i++)
        vertices[i] = (vertex){16777217, 1, {i == 1 ? 64 : 0, i == 2 ? 64 : 0}, {2, 3, 4}, {5, 6, 7, 8}, GREEN};
    s2d_set_program(gc, program_from(gc, &desc));
    s2d_append_render_data(gc, &(s2d_render_data){.vertices = vertices, .vertex_count = 3, .stride = sizeof(vertex)});
    expect_cells(gc, 16, "GGG/GG/G");
}

TEST(a_layout_that_does_not_match_is_refused_by_name) {
    const struct {
        s2d_attribute second;
        s2d_error_code code;
        const char *words;
    } cases[] = {
        {{0}, S2D_ERROR_SHADER, "color"},
        {{"colour", S2D_FORMAT_UBYTE4_NORM, 8}, S2D_ERROR_SHADER, "colo"},
        {{"color", S2D_FORMAT_INT, 8}, S2D_ERROR_SHADER, "color"},
        {{"color", S2D_FORMAT_FLOAT4, 8}, S2D_ERROR_ARGUMENT, "color"},
        {{"color", S2D_FORMAT_UBYTE4_NORM, SIZE_MAX - 3}, S2D_ERROR_ARGUMENT, "color"},
        {{"color", 99, 8}, S2D_ERROR_ARGUMENT, "attribute 1"},
        {{"position", S2D_FORMAT_FLOAT, 8}, S2D_ERROR_ARGUMENT, "position"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        s2d_program_desc desc = plain_program_desc(12);
        desc.attributes[1] = cases[i].second;
        expect_refusal(gc, &desc, cases[i].code, cases[i].words);
    }
}

TEST(a_program_with_the_sprite_layout_draws_sprites) {
    const s2d_program_desc desc = sampling_program_desc();
    const s2d_texture texture = four_color_texture(gc);
    s2d_sprite part = sprite_over(gc, texture, RECT(16, 0, 8, 16));
    part.source = RECT(1, 0, 1, 2);
    s2d_set_program(gc, program_from(gc, &desc));
    draw_stretched(gc, texture, RECT(0, 0, 16, 16));
    s2d_draw_sprite(gc, &part);
    expect_cells(gc, 8, "RGG./BWW.");
}

TEST(sprites_are_refused_under_another_layout) {
    s2d_set_program(gc, s2d_geometry_program(gc));
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_sprite");
    append_plain_box(gc, sizeof(s2d_geometry_vertex), RECT(8, 0, 8, 8), GREEN);
    expect_only(gc, 8, 0, 8, 8, GREEN);
}

TEST(a_syntax_error_gives_the_label_and_the_line_and_quotes_it) {
    const char *const sources[] = {
        "vec4 effect(vec4 color, vec2 uv) {\n    float a = 1.0;\n    return color +* a;\n}\n",
        "\xEF\xBB\xBF#version 330 core\r\nvec4 effect(vec4 color, vec2 uv) {\r\n    return color +* a;\r\n}",
        "/* two\n lines */ uniform sampler2D t; vec4 effect() { texture(t, vec2(0));\nreturn color +* a;}",
    };
    for (size_t i = 0; i < COUNT(sources); i++) {
        const s2d_program_desc desc = {.effect_source = sources[i], .label = "water"};
        expect_refusal(gc, &desc, S2D_ERROR_SHADER, "water:3:");
        expect_refusal(gc, &desc, S2D_ERROR_SHADER, "return color +* a;");
    }
    s2d_program_desc whole = plain_program_desc(12);
    whole.fragment_source = "#include <simple2d/textures.glsl>\nout vec4 frag_color;\nvoid main() { frag_color = %s; }";
    expect_refusal(gc, &whole, S2D_ERROR_SHADER, "line 3 | void main() { frag_color = %s; }");
}

TEST(an_effect_without_its_function_is_told_so) {
    expect_refusal(gc, &(s2d_program_desc){.effect_source = "uniform float k;"}, S2D_ERROR_SHADER, "effect");
    expect_refusal(gc, &(s2d_program_desc){.effect_source = ""}, S2D_ERROR_SHADER, "effect");
    expect_refusal(gc, &(s2d_program_desc){.effect_source = "/* open"}, S2D_ERROR_SHADER, "never closed");
}

TEST(stages_that_do_not_link_are_reported) {
    s2d_program_desc desc = plain_program_desc(12);
    desc.fragment_source = "in vec3 v_color;\nout vec4 frag_color;\nvoid main() { frag_color = v_color.rgbb; }";
    expect_refusal(gc, &desc, S2D_ERROR_SHADER, "v_color");
}

TEST(a_failed_compile_leaves_the_pending_batch_alone) {
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "color.grba")));
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    expect_refusal(gc, &(s2d_program_desc){.effect_source = "nonsense"}, S2D_ERROR_SHADER, "s2d_program_create");
    effect_from(gc, EFFECT("uniform sampler2D t;", "texture(t, uv)"));
    draw_box(gc, RECT(8, 0, 8, 8), RED);
    expect_draw_calls(gc, 1);
    expect_cells(gc, 8, "GG.");
}

TEST(a_label_may_be_longer_than_gl_allows) {
    char label[1000] = "";
    memset(label, 'a', sizeof label - 1);
    program_from(gc, &(s2d_program_desc){.effect_source = EFFECT("", "color"), .label = label});
}

TEST(a_vertex_stage_may_redeclare_its_built_in_outputs) {
    s2d_program_desc desc = plain_program_desc(sizeof(s2d_geometry_vertex));
    desc.vertex_source = "#extension GL_ARB_separate_shader_objects : enable\n"
                         "#ifdef GL_ARB_separate_shader_objects\n"
                         "out gl_PerVertex { vec4 gl_Position; };\n"
                         "#endif\n"
                         "in vec2 position;\nin vec4 color;\nuniform mat4 s2d_mvp;\nout vec4 v_color;\n"
                         "void main() { gl_Position = s2d_mvp * vec4(position, 0.0, 1.0); v_color = color; }\n";
    s2d_set_program(gc, program_from(gc, &desc));
    append_plain_box(gc, desc.stride, RECT(0, 0, 8, 8), GREEN);
    expect_only(gc, 0, 0, 8, 8, GREEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(every_vertex_format_reaches_the_shader),
        ENTRY(a_layout_that_does_not_match_is_refused_by_name),
        ENTRY(a_program_with_the_sprite_layout_draws_sprites),
        ENTRY(sprites_are_refused_under_another_layout),
        ENTRY(a_syntax_error_gives_the_label_and_the_line_and_quotes_it),
        ENTRY(an_effect_without_its_function_is_told_so),
        ENTRY(stages_that_do_not_link_are_reported),
        ENTRY(a_failed_compile_leaves_the_pending_batch_alone),
        ENTRY(a_label_may_be_longer_than_gl_allows),
        ENTRY(a_vertex_stage_may_redeclare_its_built_in_outputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
