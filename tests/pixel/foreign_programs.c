/* Programs in the forms that other engines use, which run with no edit to their text. */
#include <math.h>
#include <stdio.h>

#include "context/batch.h"
#include "support/fixtures.h"

typedef struct {
    float position[3], texcoord[2], color[4], texindex;
} float_vertex;

static const char float_vertex_stage[] =
    "#version 330 core\n"
    "layout(location = 0) in vec3 Position;\nlayout(location = 1) in vec2 Texcoord;\n"
    "layout(location = 2) in vec4 Color;\nlayout(location = 3) in float Texindex;\n"
    "uniform mat4x4 MVPMatrix;\nout vec2 texcoord;\nout vec4 color;\nflat out int texindex;\nout float loose_index;\n"
    "void main() {\n"
    "    gl_Position = MVPMatrix * vec4(Position, 1.0f);\n"
    "    color = Color; texcoord = Texcoord; texindex = int(Texindex); loose_index = Texindex;\n"
    "}\n";

#define FLOAT_INPUTS                                                                                                   \
    "#version 330 core\nin vec2 texcoord;\nin vec4 color;\nflat in int texindex;\nin float loose_index;\n"

static s2d_program_desc float_program_desc(const char *fragment_stage, const char *textures_name) {
    return (s2d_program_desc){
        .vertex_source = float_vertex_stage,
        .fragment_source = fragment_stage,
        .attributes = {{"Position", S2D_FORMAT_FLOAT3, offsetof(float_vertex, position)},
                       {"Texcoord", S2D_FORMAT_FLOAT2, offsetof(float_vertex, texcoord)},
                       {"Color", S2D_FORMAT_FLOAT4, offsetof(float_vertex, color)},
                       {"Texindex", S2D_FORMAT_TEXINDEX_FLOAT, offsetof(float_vertex, texindex)}},
        .stride = sizeof(float_vertex),
        .mvp_name = "MVPMatrix",
        .textures_name = textures_name,
    };
}

/* Column `first + i` shows texture i. */
static void append_float_columns(s2d_context *gc, const s2d_texture *textures, size_t count, size_t first) {
    float_vertex vertices[4 * 40];
    uint32_t indices[6 * 40];
    for (size_t i = 0; i < 4 * count; i++) {
        const size_t column = i / 4;
        const float x = (float)(first + column + (i % 4 == 1 || i % 4 == 2));
        vertices[i] = (float_vertex){{x, i % 4 < 2 ? 0 : 4, 0}, {0.5F, 0.5F}, {1, 1, 1, 1}, (float)column};
        write_indices(indices + 6 * column, 4 * column);
    }
    s2d_append_render_data(gc, &(s2d_render_data){vertices, 4 * count, sizeof *vertices, indices, 6 * count,
                                                  .textures = textures, .texture_count = count});
}

static void expect_forty_textures(s2d_context *gc, const s2d_program_desc *desc, unsigned draw_calls) {
    s2d_texture textures[40];
    make_numbered_textures(gc, textures, COUNT(textures));
    start_frame(gc, 64, 64);
    s2d_set_program(gc, program_from(gc, desc));
    append_float_columns(gc, textures, 3, 0);
    append_float_columns(gc, textures + 3, 1, 3);
    append_float_columns(gc, textures + 4, 36, 4);
    expect_no_error(gc);
    expect_draw_calls(gc, draw_calls);
    expect_numbered_columns(gc, COUNT(textures), 4);

    const s2d_texture faint = solid_texture(gc, RGBA(255, 255, 255, 128));
    start_frame(gc, 64, 64);
    s2d_set_program(gc, program_from(gc, desc));
    append_float_columns(gc, &faint, 1, 0);
    expect_pixel(gc, 0, 0, RGB(128, 128, 128), 1);
}

TEST(sixteen_numbered_samplers_in_a_switch) {
    char text[4096];
    size_t used = (size_t)snprintf(text, sizeof text, FLOAT_INPUTS);
    for (int i = 0; i < 16; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "uniform sampler2D Texture%d;\n", i);
    used += (size_t)snprintf(text + used, sizeof text - used, "void main() {\nswitch (texindex) {\n");
    for (int i = 0; i < 16; i++)
        used += (size_t)snprintf(text + used, sizeof text - used,
                                 "case %d: gl_FragColor = texture(Texture%d, texcoord) * color; break;\n", i, i);
    snprintf(text + used, sizeof text - used, "}\n}\n");
    const s2d_program_desc desc = float_program_desc(text, "Texture");
    expect_forty_textures(gc, &desc, 3);
    assert_int_equal(s2d_program_list_uniforms(gc, program_from(gc, &desc), NULL, 0), 0);
}

TEST(an_array_of_samplers_is_reached_however_it_is_indexed) {
    const struct {
        const char *text;
        unsigned draw_calls;
    } cases[] = {
        {FLOAT_INPUTS "layout(location = 1) out int entity;\nlayout(location = 0) out vec4 result;\n"
                      "uniform sampler2D u_Textures[32];\n"
                      "void main() { result = texture(u_Textures[int(loose_index + 0.5)], texcoord); entity = 7; }",
         3},
        {FLOAT_INPUTS "out vec4 result;\nuniform sampler2D u_Textures[32];\n"
                      "void put(sampler2D from) { result = texture(from, texcoord); }\n"
                      "void main() { if (texindex >= 0) put(u_Textures[texindex]); else result = color; }",
         3},
        {FLOAT_INPUTS "out vec4 result;\nconst int N = 2 * 4;\nuniform sampler2D u_Textures[N];\n"
                      "vec4 pick(sampler2D all[N]) { return texture(all[texindex % all.length()], texcoord); }\n"
                      "void main() { result = pick(u_Textures); }",
         5},
        {FLOAT_INPUTS "out vec4 result;\nuniform sampler2D u_Textures;\n"
                      "void main() { result = texture(u_Textures, texcoord); }",
         40},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const s2d_program_desc desc = float_program_desc(cases[i].text, "u_Textures");
        expect_forty_textures(gc, &desc, cases[i].draw_calls);
    }
}

TEST(a_float_texindex_must_be_one_of_the_calls) {
    const s2d_program_desc desc = float_program_desc(
        FLOAT_INPUTS "uniform sampler2D t[4];\nvoid main() { gl_FragColor = texture(t[texindex], texcoord); }", "t");
    const s2d_texture texture = solid_texture(gc, RED);
    const float bad[] = {1, -1, 256, 1e30F, NAN};
    s2d_set_program(gc, program_from(gc, &desc));
    for (size_t i = 0; i < COUNT(bad); i++) {
        const float_vertex vertices[3] = {[1] = {.texindex = bad[i]}};
        s2d_append_render_data(
            gc, &(s2d_render_data){vertices, 3, sizeof *vertices, .textures = &texture, .texture_count = 1});
        expect_error(gc, S2D_ERROR_ARGUMENT, "texindex");
    }
}

TEST(the_colour_output_may_have_any_name) {
    const char *const stages[] = {
        "in vec4 v_color; out vec4 color; void main() { color = v_color; }",
        "varying lowp vec4 v_color; void main(void) { gl_FragColor = v_color; }",
        "#version 120\nvarying vec4 v_color; void main() { gl_FragData[0] = v_color; }",
        "#version 300 es\nprecision mediump float; in vec4 v_color; layout(location = 0) out vec4 o[1];\n"
        "void main() { o[0] = v_color; if (v_color.a < 0.5) return; o[0] = vec4(0.0); }",
        "in vec4 v_color;\n#if __VERSION__ >= 130\nout vec4 a;\n#define gl_FragColor a\n#endif\n"
        "void main() { gl_FragColor = v_color; }",
    };
    for (size_t i = 0; i < 2 * COUNT(stages); i++) {
        s2d_program_desc desc = i % 2 ? plain_program_desc(12) : (s2d_program_desc){0};
        desc.fragment_source = stages[i / 2];
        start_frame(gc, 8, 8);
        s2d_set_program(gc, program_from(gc, &desc));
        if (i % 2)
            append_plain_box(gc, 12, RECT(0, 0, 8, 8), RGBA(255, 255, 255, 64));
        else
            draw_box(gc, RECT(0, 0, 8, 8), RGBA(255, 255, 255, 64));
        expect_pixel(gc, 4, 4, RGB(64, 64, 64), 1);
    }
}

TEST(an_old_vertex_stage_and_a_matrix_in_a_block) {
    const char *const stages[][2] = {
        {"#version 100\nattribute vec4 position; attribute vec4 color; varying vec4 v_color; uniform mat4 u_view;\n"
         "void main() { v_color = color; gl_Position = u_view * position; }",
         "u_view"},
        {"in vec2 position; in vec4 color; out vec4 v_color; layout(std140) uniform Camera { vec2 shift; mat4 view; "
         "};\n"
         "void main() { v_color = color; gl_Position = view * vec4(position + shift, 0, 1); }",
         "view"},
        {"in vec2 position; in vec4 color; layout(location = 0) out vec4 v_color; uniform Camera { mat4 view; } eye;\n"
         "void main() { v_color = color; gl_Position = eye.view * vec4(position, 0, 1); }",
         "eye.view"},
    };
    for (size_t i = 0; i < COUNT(stages); i++) {
        s2d_program_desc desc = plain_program_desc(12);
        desc.vertex_source = stages[i][0];
        desc.mvp_name = stages[i][1];
        start_frame(gc, 64, 64);
        s2d_set_program(gc, program_from(gc, &desc));
        append_plain_box(gc, 12, RECT(8, 8, 8, 8), GREEN);
        expect_only(gc, 8, 8, 8, 8, GREEN);
        desc.mvp_name = "u_veiw";
        assert_int_equal(s2d_program_create(gc, &desc).id, 0);
        expect_error(gc, S2D_ERROR_SHADER, "mvp_name");
    }
}

TEST(stages_meet_by_block_or_by_location_on_every_version) {
#define START "#version 450 core\nin vec2 position; in vec4 color; layout(binding = 0) uniform C { mat4 view; };\n"
#define PLACE "void main() { gl_Position = view * vec4(position, 0, 1); "
    const char *const stages[][2] = {
        {START "out DATA { vec4 tint; flat int two[2]; } given;\n" PLACE "given.tint = color; given.two[1] = 2; }",
         "in DATA { vec4 tint; flat int two[2]; } got; out vec4 c; void main() { if (got.two[1] == 2) c = got.tint; }"},
        {START "out DATA { vec4 tint; };\n" PLACE "tint = color; }",
         "in DATA { vec4 tint; }; out vec4 c; void main() { c = tint; }"},
        {START
         "struct S { vec4 tint; }; layout(location = 0) out S Output; layout(location = 1) out flat int two;\n" PLACE
         "Output.tint = color; two = 2; }",
         "#version 450 core\nstruct S { vec4 tint; }; layout(location = 1) in flat int n; layout(location = 0) in S "
         "Input;\n"
         "layout(location = 0) out vec4 c; void main() { if (n != 2) discard; c = Input.tint; }"},
        {START "out DATA { vec4 tint; } given;\n" PLACE "given.tint = color; }",
         "in DATA { vec4 tint; }; out vec4 c; void main() { c = tint; }"},
        {START "out DATA { vec4 tint; };\n" PLACE "tint = color; }",
         "in DATA { vec4 tint; } got; out vec4 c; void main() { c = got.tint; }"},
        {START "layout(location = 2) out OUT { vec4 tint; } given;\n" PLACE "given.tint = color; }",
         "layout(location = 2) in IN { vec4 tint; } got; out vec4 c; void main() { c = got.tint; }"},
        {START "layout(location = 0) out vec4 outColor;\n" PLACE "outColor = color; }",
         "layout(location = 0) in vec4 inColor; out vec4 outColor; void main() { outColor = inColor; }"},
        {START "layout(location = 0) out vec4 a; layout(location = 1) out vec4 b;\n" PLACE "a = color; b = -a; }",
         "layout(location = 1) in vec4 a; layout(location = 0) in vec4 b; out vec4 c; void main() { c = b - a; }"},
        {START "invariant varying vec4 tint;\n" PLACE "tint = color; }",
         "#extension GL_EXT_draw_buffers : require\n"
         "invariant varying vec4 tint; void main() { gl_FragData[0] = tint; }"},
    };
    for (size_t i = 0; i < COUNT(stages); i++) {
        s2d_program_desc desc = plain_program_desc(12);
        desc.vertex_source = stages[i][0];
        desc.fragment_source = stages[i][1];
        desc.mvp_name = "view";
        start_frame(gc, 64, 64);
        s2d_set_program(gc, program_from(gc, &desc));
        append_plain_box(gc, 12, RECT(8, 8, 8, 8), GREEN);
        expect_only(gc, 8, 8, 8, 8, GREEN);
    }
}

TEST(a_fragment_stage_alone_draws_all_that_an_effect_does) {
    const char *const stage = "#version 330\nin vec2 fragTexCoord;\nin vec4 fragColor;\nin vec3 fragNormal;\n"
                              "uniform sampler2D texture0;\nuniform vec4 colDiffuse;\nout vec4 finalColor;\n"
                              "void main() {\n"
                              "    vec2 size = vec2(textureSize(texture0, 0));\n"
                              "    vec4 sample = texelFetch(texture0, ivec2(fragTexCoord * size), 0);\n"
                              "    finalColor = (sample * colDiffuse * fragColor).grba;\n"
                              "}\n";
    const s2d_texture four = four_color_texture(gc);
    s2d_sprite part = sprite_over(gc, four, RECT(16, 0, 8, 16));
    part.source = RECT(0, 0, 1, 2);
    s2d_set_program(gc, program_from(gc, &(s2d_program_desc){.fragment_source = stage}));
    draw_stretched(gc, four, RECT(0, 0, 16, 16));
    s2d_draw_sprite(gc, &part);
    draw_stretched(gc, solid_texture(gc, RGB(255, 0, 255)), RECT(24, 0, 8, 8));
    s2d_fill_rect(gc, RECT(24, 8, 8, 8), RED);
    expect_draw_calls(gc, 1);
    expect_cells(gc, 8, "GRGC/BWBG");

    const s2d_program_desc old = {
        .fragment_source =
            "varying vec2 uv; uniform sampler2D texture;\nvoid main() { gl_FragColor = texture2D(texture, uv).bgra; }",
        .textures_name = "texture"};
    s2d_set_program(gc, program_from(gc, &old));
    draw_stretched(gc, four, RECT(0, 0, 16, 16));
    expect_cells(gc, 8, "BG/RW");

    const s2d_program_desc desc = {
        .fragment_source = "in vec2 uv; in vec3 normal; void main() { gl_FragColor = vec4(normal, uv.x); }"};
    assert_int_equal(s2d_program_create(gc, &desc).id, 0);
    expect_error(gc, S2D_ERROR_SHADER, "\"normal\", give its vertex stage");
}

TEST(a_texture_that_the_program_cannot_see_is_refused) {
    s2d_program_desc desc = sampling_program_desc();
    desc.vertex_source = "in vec2 position; uniform mat4 s2d_mvp;\n"
                         "void main() { gl_Position = s2d_mvp * vec4(position, 0.0, 1.0); }";
    desc.fragment_source = "uniform sampler2D texture0; void main() { gl_FragColor = texture(texture0, vec2(0.5)); }";
    for (size_t i = 1; i < COUNT(desc.attributes); i++)
        desc.attributes[i] = (s2d_attribute){0};
    const s2d_texture textures[] = {solid_texture(gc, RED), solid_texture(gc, GREEN)};
    const s2d_effect blind = s2d_effect_create(gc, program_from(gc, &desc));
    s2d_set_effect(gc, blind);
    draw_stretched(gc, textures[0], RECT(0, 0, 8, 8));
    expect_error(gc, S2D_ERROR_STATE, "textures_name to \"texture0\"");
    append_columns(gc, textures, 1, 8);
    expect_error(gc, S2D_ERROR_STATE, "textures_name");
    s2d_run_effect(gc, blind, textures[0], (s2d_texture){0});
    expect_error(gc, S2D_ERROR_STATE, "textures_name");
    expect_cells(gc, 8, ".");

    s2d_effect_set_texture(gc, blind, "texture0", textures[1]); /* which it then does see */
    draw_stretched(gc, textures[1], RECT(0, 0, 8, 8));
    expect_cells(gc, 8, "G");
    s2d_set_effect(gc, effect_from(gc, EFFECT("uniform sampler2D image;", "texture(image, uv)")));
    draw_stretched(gc, textures[0], RECT(0, 0, 8, 8));
    expect_error(gc, S2D_ERROR_STATE, "s2d_texel");

    desc.textures_name = "texture0";
    s2d_set_program(gc, program_from(gc, &desc));
    append_columns(gc, textures, 2, 8);
    expect_error(gc, S2D_ERROR_STATE, "TEXINDEX");
    draw_stretched(gc, textures[0], RECT(0, 0, 8, 8));
    draw_stretched(gc, textures[1], RECT(8, 0, 8, 8));
    expect_cells(gc, 8, "RG");

    desc.textures_name = "texture1";
    assert_int_equal(s2d_program_create(gc, &desc).id, 0);
    expect_error(gc, S2D_ERROR_SHADER, "textures_name");
}

/* The top half by clip space, in colours from all that depends on which way up the surface is. */
static void draw_by_gl_conventions(s2d_context *gc) {
    s2d_program_desc desc = plain_program_desc(12);
    desc.vertex_source = "in vec2 position; in vec4 color; out float height;\n"
                         "void main() { gl_Position = vec4(position, 0, color.a); height = position.y; }";
    desc.fragment_source =
        "in float height; out vec4 result;\n"
        "void main() { result = vec4(gl_FragCoord.y > 12.0, dFdy(height) > 0.0, gl_FrontFacing, 1); }";
    s2d_clear(gc, BLACK);
    s2d_set_program(gc, program_from(gc, &desc));
    append_plain_box(gc, 12, RECT(-1, 0, 1, 1), WHITE);
    s2d_set_effect(gc, effect_from(gc, EFFECT("layout(origin_upper_left) in vec4 gl_FragCoord;",
                                              "vec4(gl_FragCoord.y < 4.0, dFdy(uv).y < 0.0, 0, 1)")));
    draw_box(gc, RECT(8, 0, 4, 8), WHITE);
    expect_cells(gc, 4, "WWY./CCG./..../....");

    s2d_push_clip(gc, RECT(4, 8, 12, 8)); /* a mask's shape is drawn into a picture of this part alone */
    s2d_set_effect(gc, effect_from(gc, EFFECT("", "vec4(gl_FragCoord.x > 12.0 && gl_FragCoord.y < 4.0)")));
    s2d_begin_mask(gc);
    draw_box(gc, RECT(0, 0, 16, 16), WHITE);
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    s2d_reset_program(gc);
    draw_box(gc, RECT(0, 0, 16, 16), RED);
    s2d_pop_mask(gc);
    s2d_pop_clip(gc);
    expect_cells(gc, 4, "WWY./CCG./..../...R");
}

TEST(a_program_looks_the_same_in_a_window_a_capture_and_a_target) {
    start_frame(gc, 16, 16);
    draw_by_gl_conventions(gc);
    const s2d_texture target = make_target(gc, 16, 16);
    s2d_push_target(gc, target);
    draw_by_gl_conventions(gc);
    s2d_pop_target(gc);
    s2d_end_frame(gc);

    /* A host's framebuffer lies as a window does. */
    assert_non_null(s2d_get_gl_proc(gc, "glClear"));
    gc->resources.gl.api.BindFramebuffer(GL_FRAMEBUFFER, s2di_texture_find(gc, target.id)->gl.framebuffer);
    s2d_context *guest = s2d_context_create(&(s2d_context_desc){.get_proc_address = gc->resources.get_proc_address});
    s2d_begin_frame(guest, 16, 16, 1);
    draw_by_gl_conventions(guest);
    close_context(guest);
}

TEST(another_engines_entry_point_is_told_the_cure) {
    const char *const cases[][3] = {
        {"void mainImage(out vec4 fragColor, in vec2 fragCoord) { fragColor = vec4(iTime); }", "Shadertoy",
         "mainImage(color"},
        {"shader_type canvas_item;\nuniform vec4 tint : source_color = vec4(1.0);\nvoid fragment() { COLOR = tint; }",
         "Godot", "s2d_texel(uv)"},
        {"extern number t;\nvec4 effect(vec4 c, Image tex, vec2 uv, vec2 at) { return Texel(tex, uv); }", "L\xC3\x96VE",
         "s2d_texel(uv)"},
        {"out vec4 finalColor; void main() { finalColor = vec4(1); }", "raylib", "fragment_source"},
    };
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        assert_int_equal(s2d_program_create(gc, &(s2d_program_desc){.effect_source = cases[i / 2][0]}).id, 0);
        expect_error(gc, S2D_ERROR_SHADER, cases[i / 2][1 + i % 2]);
    }
    assert_int_equal(s2d_program_create(gc, &(s2d_program_desc){.fragment_source = cases[0][0]}).id, 0);
    expect_error(gc, S2D_ERROR_SHADER, "Shadertoy");
    assert_int_equal(s2d_program_create(gc, &(s2d_program_desc){.fragment_source = EFFECT("", "color")}).id, 0);
    expect_error(gc, S2D_ERROR_SHADER, "effect_source");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(sixteen_numbered_samplers_in_a_switch),
        ENTRY(an_array_of_samplers_is_reached_however_it_is_indexed),
        ENTRY(a_float_texindex_must_be_one_of_the_calls),
        ENTRY(the_colour_output_may_have_any_name),
        ENTRY(an_old_vertex_stage_and_a_matrix_in_a_block),
        ENTRY(stages_meet_by_block_or_by_location_on_every_version),
        ENTRY(a_fragment_stage_alone_draws_all_that_an_effect_does),
        ENTRY(a_texture_that_the_program_cannot_see_is_refused),
        ENTRY(a_program_looks_the_same_in_a_window_a_capture_and_a_target),
        ENTRY(another_engines_entry_point_is_told_the_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
