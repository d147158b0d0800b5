/* Life inside someone else's GL context. A headless context stands in for the host, and only lends its GL. */
#include <string.h>

#include "context/context.h"
#include "support/fixtures.h"

enum { SIZE = 16 };

typedef struct {
    s2d_context *owner, *guest;
    const GladGLContext *gl;
    bool es;
    GLuint framebuffer, picture;
} host;

static GLuint host_texture(const GladGLContext *gl, int size, const s2d_color *pixels) {
    GLuint name = 0;
    gl->GenTextures(1, &name);
    gl->BindTexture(GL_TEXTURE_2D, name);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return name;
}

static host open_host(void) {
    host h = {.owner = open_context(NULL)};
    assert_non_null(s2d_get_gl_proc(h.owner, "glClear"));
    h.gl = &h.owner->resources.gl.api;
    h.es = s2d_get_context_info(h.owner).gles;
    h.picture = host_texture(h.gl, SIZE, NULL);
    h.gl->GenFramebuffers(1, &h.framebuffer);
    h.gl->BindFramebuffer(GL_FRAMEBUFFER, h.framebuffer);
    h.gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, h.picture, 0);
    return h;
}

static s2d_context *invite(host *h) {
    h->guest = s2d_context_create(
        &(s2d_context_desc){.get_proc_address = h->owner->resources.get_proc_address, .on_error = ignore_errors});
    assert_non_null(h->guest);
    return h->guest;
}

static void close_host(host *h) {
    close_context(h->guest);
    close_context(h->owner);
}

static void make_hostile(const host *h) {
    static const GLenum switches[] = {GL_CULL_FACE,    GL_DEPTH_TEST,         GL_STENCIL_TEST,
                                      GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE};
    const GladGLContext *gl = h->gl;
    for (size_t i = 0; i < COUNT(switches); i++)
        gl->Enable(switches[i]);
    gl->Disable(GL_BLEND);
    gl->CullFace(GL_FRONT_AND_BACK);
    gl->DepthFunc(GL_NEVER);
    gl->Scissor(1, 1, 1, 1);
    gl->Viewport(1, 2, 3, 4);
    gl->ColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_FALSE);
    gl->BlendEquation(GL_MIN);
    gl->BlendFunc(GL_ZERO, GL_DST_COLOR);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 8);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    gl->PixelStorei(GL_PACK_SKIP_PIXELS, 3);
    if (!h->es) {
        gl->PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        gl->Enable(GL_COLOR_LOGIC_OP);
        gl->LogicOp(GL_CLEAR);
    }
    GLuint name = 0;
    gl->GenSamplers(1, &name); /* its filter wants mipmaps, without which a texture reads black */
    for (GLuint unit = 0; unit < 16; unit++) {
        gl->BindSampler(unit, name);
        gl->ActiveTexture(GL_TEXTURE0 + unit);
        gl->BindTexture(GL_TEXTURE_2D, h->picture);
    }
    gl->GenVertexArrays(1, &name);
    gl->BindVertexArray(name);
    static const GLenum buffers[] = {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER,
                                     GL_PIXEL_UNPACK_BUFFER};
    for (size_t i = 0; i < COUNT(buffers); i++) {
        gl->GenBuffers(1, &name);
        gl->BindBuffer(buffers[i], name);
    }
}

typedef struct {
    GLint values[64][4];
} snapshot;

static snapshot take_snapshot(const host *h) {
    static const GLenum names[] = {
        GL_CULL_FACE,
        GL_DEPTH_TEST,
        GL_STENCIL_TEST,
        GL_SCISSOR_TEST,
        GL_BLEND,
        GL_DITHER,
        GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_SCISSOR_BOX,
        GL_VIEWPORT,
        GL_COLOR_WRITEMASK,
        GL_COLOR_CLEAR_VALUE,
        GL_BLEND_EQUATION_RGB,
        GL_BLEND_SRC_RGB,
        GL_BLEND_DST_ALPHA,
        GL_UNPACK_ALIGNMENT,
        GL_UNPACK_ROW_LENGTH,
        GL_PACK_SKIP_PIXELS,
        GL_ACTIVE_TEXTURE,
        GL_VERTEX_ARRAY_BINDING,
        GL_ARRAY_BUFFER_BINDING,
        GL_ELEMENT_ARRAY_BUFFER_BINDING,
        GL_PIXEL_PACK_BUFFER_BINDING,
        GL_PIXEL_UNPACK_BUFFER_BINDING,
        GL_COPY_WRITE_BUFFER,
        GL_CURRENT_PROGRAM,
        GL_DRAW_FRAMEBUFFER_BINDING,
        GL_READ_FRAMEBUFFER_BINDING,
    };
    snapshot out = {{{0}}};
    size_t next = 0;
    for (; next < COUNT(names); next++)
        h->gl->GetIntegerv(names[next], out.values[next]);
    out.values[next++][0] = h->gl->IsEnabled(GL_RASTERIZER_DISCARD);
    if (!h->es)
        h->gl->GetIntegerv(GL_POLYGON_MODE, out.values[next++]);
    for (GLuint unit = 0; unit < 16; unit++) { /* which ends on the unit that make_hostile left active */
        h->gl->ActiveTexture(GL_TEXTURE0 + unit);
        h->gl->GetIntegerv(GL_TEXTURE_BINDING_2D, &out.values[next][0]);
        h->gl->GetIntegerv(GL_SAMPLER_BINDING, &out.values[next++][1]);
    }
    return out;
}

static void draw_through_a_target(s2d_context *gc, s2d_texture texture, bool clipped) {
    const s2d_texture target = make_target(gc, SIZE, SIZE);
    start_frame(gc, SIZE, SIZE);
    s2d_push_target(gc, target);
    draw_stretched(gc, texture, RECT(0, 0, SIZE, SIZE));
    s2d_pop_target(gc);
    s2d_push_clip(gc, RECT(0, 0, SIZE, clipped ? 12 : SIZE));
    s2d_begin_mask(gc);
    draw_box(gc, RECT(4, 4, SIZE, SIZE), WHITE);
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    s2d_draw_texture(gc, target, 0, 0);
    s2d_pop_mask(gc);
    s2d_pop_clip(gc);
    s2d_end_frame(gc);
    expect_cells(gc, 4, clipped ? "..../.RGG/.BWW/...." : "..../.RGG/.BWW/.BWW");
}

static void hostile_state_changes_nothing_at_any_moment(void **state) {
    (void)state;
    host h = open_host();
    make_hostile(&h);
    s2d_context *gc = invite(&h);
    for (int frame = 0; frame < 2; frame++) {
        make_hostile(&h);
        const s2d_texture texture = four_color_texture(gc);
        make_hostile(&h);
        s2d_color texels[4];
        assert_true(s2d_texture_read(gc, texture, 0, 0, 2, 2, texels));
        assert_memory_equal(texels, ((s2d_color[]){RED, GREEN, BLUE, WHITE}), sizeof texels);
        make_hostile(&h);
        draw_through_a_target(gc, texture, true);
    }
    close_host(&h);
}

static void the_hosts_state_can_be_had_back(void **state) {
    (void)state;
    host h = open_host();
    s2d_context *gc = invite(&h);
    make_hostile(&h);
    const snapshot before = take_snapshot(&h);
    s2d_save_gl_state(gc);
    effect_from(gc, EFFECT("uniform sampler2D t;", "texture(t, uv)"));
    draw_through_a_target(gc, four_color_texture(gc), true);
    s2d_restore_gl_state(gc);
    const snapshot after = take_snapshot(&h);
    assert_memory_equal(&after, &before, sizeof after);
    close_host(&h);
}

static void the_hosts_framebuffer_has_its_top_row_last(void **state) {
    (void)state;
    host h = open_host();
    s2d_context *gc = invite(&h);
    start_frame(gc, SIZE, SIZE);
    s2d_push_clip(gc, RECT(0, 0, SIZE, 1));
    s2d_clear(gc, GREEN);
    s2d_pop_clip(gc);
    draw_box(gc, RECT(0, 1, SIZE, 1), RED);
    s2d_end_frame(gc);
    s2d_color rows[3];
    h.gl->ReadPixels(0, SIZE - 3, 1, 3, GL_RGBA, GL_UNSIGNED_BYTE, rows);
    assert_memory_equal(rows, ((s2d_color[]){BLACK, RED, GREEN}), sizeof rows);
    close_host(&h);
}

static void raw_gl_lands_in_order_within_the_clip_and_may_leave_any_state(void **state) {
    (void)state;
    host h = open_host();
    s2d_context *gc = invite(&h);
    for (int in_target = 0; in_target < 2; in_target++) {
        start_frame(gc, SIZE, SIZE);
        if (in_target)
            s2d_push_target(gc, make_target(gc, SIZE, SIZE));
        draw_box(gc, RECT(0, 0, SIZE, SIZE), RED);
        s2d_push_clip(gc, RECT(4, 0, 8, 4));
        s2d_begin_raw_gl(gc);
        h.gl->ClearBufferfv(GL_COLOR, 0, (float[]){0, 1, 0, 1});
        make_hostile(&h);
        h.gl->BindFramebuffer(GL_FRAMEBUFFER, 0);
        s2d_end_raw_gl(gc);
        draw_box(gc, RECT(8, 0, SIZE, SIZE), BLUE);
        s2d_pop_clip(gc);
        expect_cells(gc, 4, "RGBR/RRRR");
    }
    close_host(&h);
}

static void a_wrapped_texture_is_live_and_outlives_its_handle(void **state) {
    (void)state;
    host h = open_host();
    s2d_context *gc = invite(&h);
    const GLuint name = host_texture(h.gl, 2, (s2d_color[]){RED, GREEN, BLUE, RGBA(255, 255, 255, 0)});
    const s2d_texture wrapped = s2d_texture_wrap_gl(gc, name, &(s2d_texture_desc){.width = 2, .height = 2});
    const s2d_texture other = solid_texture(gc, RED);
    for (int frame = 0; frame < 4; frame++) {
        if (frame == 3) {
            h.gl->BindTexture(GL_TEXTURE_2D, name);
            h.gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &WHITE);
        }
        start_frame(gc, SIZE, SIZE);
        draw_stretched(gc, other, RECT(8, 0, 4, 4));
        draw_stretched(gc, wrapped, RECT(0, 0, 8, 8));
        s2d_end_frame(gc);
        expect_cells(gc, 4, frame < 3 ? "RGR/B.." : "WGR/B..");
    }
    s2d_texture_destroy(gc, wrapped);
    assert_true(h.gl->IsTexture(name));
    close_host(&h);
}

static void a_wrapped_texture_can_be_drawn_into(void **state) {
    (void)state;
    host h = open_host();
    s2d_context *gc = invite(&h);
    const GLuint name = host_texture(h.gl, 2, NULL);
    s2d_texture_desc desc = {.width = 2, .height = 2, .render_target = true};
    assert_int_equal(s2d_texture_wrap_gl(gc, name, &desc).id, 0);
    expect_error(gc, S2D_ERROR_ARGUMENT, "S2D_ALPHA_PREMULTIPLIED");
    desc.alpha = S2D_ALPHA_PREMULTIPLIED;
    const s2d_texture wrapped = s2d_texture_wrap_gl(gc, name, &desc);
    start_frame(gc, SIZE, SIZE);
    s2d_run_effect(gc, (s2d_effect){0}, four_color_texture(gc), wrapped);
    s2d_end_frame(gc);
    s2d_color texels[4];
    h.gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
    h.gl->ReadPixels(0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    assert_memory_equal(texels, ((s2d_color[]){RED, GREEN, BLUE, WHITE}), sizeof texels);
    close_host(&h);
}

static void a_framebuffer_of_any_format_takes_masks_and_reads(void **state) {
    (void)state;
    const struct {
        GLenum format;
        int tolerance;
    } cases[] = {{GL_RGBA8, 0},    {GL_RGB8, 0},    {GL_SRGB8_ALPHA8, 0},   {GL_RGB565, 7},
                 {GL_RGB10_A2, 1}, {GL_RGBA16F, 0}, {GL_R11F_G11F_B10F, 4}, {GL_RGBA32F, 0}};
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        const GLsizei samples = i % 2 ? 4 : 0;
        host h = open_host();
        GLuint storage = 0;
        h.gl->GenRenderbuffers(1, &storage);
        h.gl->BindRenderbuffer(GL_RENDERBUFFER, storage);
        h.gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, cases[i / 2].format, SIZE, SIZE);
        h.gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
        if (h.gl->GetError() != GL_NO_ERROR) { /* ES 3.0 need not have them all */
            assert_true(h.es && cases[i / 2].format == GL_RGBA32F);
            close_context(h.owner);
            continue;
        }
        s2d_context *gc = invite(&h);
        const bool has_switch = !h.es || s2di_gl_of(gc)->es_switches_srgb;
        if (has_switch)
            h.gl->Enable(GL_FRAMEBUFFER_SRGB);
        /* With several samples, llvmpipe's own scissor is half a pixel off. */
        draw_through_a_target(gc, four_color_texture(gc), samples == 0);

        const s2d_color around = RGB(128, 9, 200), within = RGB(60, 128, 3);
        start_frame(gc, SIZE, SIZE);
        draw_box(gc, RECT(0, 0, SIZE, SIZE), around);
        s2d_begin_mask(gc);
        s2d_fill_circle(gc, VEC2(8, 8), 7, WHITE);
        s2d_push_mask(gc, S2D_MASK_INSIDE);
        draw_box(gc, RECT(0, 0, SIZE, SIZE), within);
        s2d_pop_mask(gc);
        s2d_end_frame(gc);
        if (has_switch || cases[i / 2].format != GL_SRGB8_ALPHA8) {
            expect_pixel(gc, 1, 1, around, cases[i / 2].tolerance);
            expect_pixel(gc, 8, 8, within, cases[i / 2].tolerance);
        }
        assert_true(!h.es || !has_switch || h.gl->IsEnabled(GL_FRAMEBUFFER_SRGB));
        close_host(&h);
    }
}

static void multisampling_shows_no_neighbour_from_the_atlas(void **state) {
    (void)state;
    host h = open_host();
    GLuint storage = 0;
    h.gl->GenRenderbuffers(1, &storage);
    h.gl->BindRenderbuffer(GL_RENDERBUFFER, storage);
    h.gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, 4, GL_RGBA8, SIZE, SIZE);
    h.gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    s2d_context *gc = invite(&h);
    s2d_color pixels[64 * 64];
    s2d_texture textures[4];
    for (size_t i = 0; i < COUNT(textures); i++) {
        for (size_t j = 0; j < COUNT(pixels); j++)
            pixels[j] = i == 2 ? RED : BLUE;
        textures[i] = texture_from(gc, 64, 64, pixels, S2D_FILTER_LINEAR);
    }
    start_frame(gc, SIZE, SIZE);
    for (size_t i = 0; i < COUNT(textures); i++)
        s2d_draw_texture(gc, textures[i], 0, 0);
    s2d_clear(gc, RED);
    draw_stretched(gc, textures[2], RECT(2.7F, 2.7F, 3.6F, 3.6F));
    expect_area(gc, 0, 0, SIZE, SIZE, RED, 0);
    close_host(&h);
}

static void our_texture_is_premultiplied_with_its_top_row_first(void **state) {
    (void)state;
    host h = open_host();
    s2d_context *gc = invite(&h);
    const s2d_texture ours = texture_from(gc, 1, 2, (s2d_color[]){RGBA(255, 0, 0, 128), BLUE}, S2D_FILTER_LINEAR);
    const GLuint name = s2d_texture_gl_name(gc, ours);
    s2d_color rows[2];
    h.gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
    h.gl->ReadPixels(0, 0, 1, 2, GL_RGBA, GL_UNSIGNED_BYTE, rows);
    assert_memory_equal(rows, ((s2d_color[]){RGBA(128, 0, 0, 128), BLUE}), sizeof rows);
    close_host(&h);
}

static void GLAD_API_PTR note_group(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                                    const GLchar *message, const void *count) {
    (void)source, (void)id, (void)severity, (void)length;
    *(int *)count += type == GL_DEBUG_TYPE_PUSH_GROUP && strstr(message, s2d_flush_reason_name(S2D_FLUSH_BLEND));
}

static void a_debugger_sees_labels_and_the_reason_for_each_draw(void **state) {
    (void)state;
    host h = open_host();
    const bool has_debug = h.gl->DebugMessageCallback != NULL;
    int blend_groups = 0;
    if (has_debug) {
        h.gl->Enable(GL_DEBUG_OUTPUT);
        h.gl->Enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        h.gl->DebugMessageCallback(note_group, &blend_groups);
    }
    s2d_context *gc = invite(&h);
    const s2d_texture texture = s2d_texture_create(gc, &(s2d_texture_desc){.width = 1, .height = 1, .label = "hero"});
    start_frame(gc, SIZE, SIZE);
    s2d_draw_texture(gc, texture, 0, 0);
    s2d_set_blend(gc, S2D_BLEND_NONE);
    s2d_end_frame(gc);
    char label[64] = "";
    if (has_debug)
        h.gl->GetObjectLabel(GL_TEXTURE, s2d_texture_gl_name(gc, texture), sizeof label, NULL, label);
    close_host(&h);
    assert_string_equal(label, has_debug ? "hero" : "");
    assert_int_equal(blend_groups, has_debug);
}

static void a_mask_keeps_the_bright_colours_of_a_float_framebuffer(void **state) {
    (void)state;
    host h = open_host();
    h.gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, SIZE, SIZE, 0, GL_RGBA, GL_FLOAT, NULL);
    s2d_context *gc = invite(&h);
    draw_through_a_target(gc, four_color_texture(gc), true);

    h.gl->ClearBufferfv(GL_COLOR, 0, (float[]){4, 0, 0, 1});
    s2d_begin_frame(gc, SIZE, SIZE, 1);
    s2d_begin_mask(gc);
    draw_box(gc, RECT(0, 0, 8, 8), WHITE);
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    draw_box(gc, RECT(0, 0, SIZE, SIZE), GREEN);
    expect_cells(gc, 8, "GR/RR");
    s2d_pop_mask(gc);
    s2d_end_frame(gc);
    float outside[4] = {0};
    h.gl->ReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, outside);
    close_host(&h);
    assert_float_equal(outside[0], 4, 0);
}

static void a_copy_of_the_hosts_framebuffer_is_upright(void **state) {
    (void)state;
    for (int samples = 0; samples <= 4; samples += 4) {
        host h = open_host();
        GLuint storage = 0;
        h.gl->GenRenderbuffers(1, &storage);
        h.gl->BindRenderbuffer(GL_RENDERBUFFER, storage);
        h.gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_RGBA8, SIZE, SIZE);
        h.gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
        s2d_context *gc = invite(&h);
        const s2d_texture copy = make_target(gc, 1, 1);
        start_frame(gc, SIZE, SIZE);
        draw_stretched(gc, four_color_texture(gc), RECT(0, 0, 4, 4));
        s2d_begin_mask(gc);
        draw_box(gc, RECT(2, 0, 4, 2), WHITE);
        s2d_push_mask(gc, S2D_MASK_OUTSIDE);
        draw_box(gc, RECT(2, 0, 4, 4), RED);
        s2d_copy_target(gc, copy);
        s2d_pop_mask(gc);
        s2d_push_target(gc, copy);
        expect_cells(gc, 2, "RG./BRR/...");
        s2d_pop_target(gc);
        close_host(&h);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_of_the_hosts_framebuffer_is_upright),
        cmocka_unit_test(hostile_state_changes_nothing_at_any_moment),
        cmocka_unit_test(the_hosts_state_can_be_had_back),
        cmocka_unit_test(the_hosts_framebuffer_has_its_top_row_last),
        cmocka_unit_test(raw_gl_lands_in_order_within_the_clip_and_may_leave_any_state),
        cmocka_unit_test(a_wrapped_texture_is_live_and_outlives_its_handle),
        cmocka_unit_test(a_wrapped_texture_can_be_drawn_into),
        cmocka_unit_test(a_framebuffer_of_any_format_takes_masks_and_reads),
        cmocka_unit_test(multisampling_shows_no_neighbour_from_the_atlas),
        cmocka_unit_test(our_texture_is_premultiplied_with_its_top_row_first),
        cmocka_unit_test(a_debugger_sees_labels_and_the_reason_for_each_draw),
        cmocka_unit_test(a_mask_keeps_the_bright_colours_of_a_float_framebuffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
