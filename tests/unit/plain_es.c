/* OpenGL ES 3.0 with nothing that lets it draw into floats. It can sample them all the same. */
#include <stdlib.h>
#include <string.h>

#include "resources/resources.h"
#include "support/harness.h"

/* Mesa cannot turn those extensions off, so the tests run in a guest from which they are hidden. */
static s2d_context *host;

static const GLubyte *GLAD_API_PTR get_string_at(GLenum name, GLuint index) {
    const GLubyte *text = s2di_gl_of(host)->api.GetStringi(name, index);
    return strstr((const char *)text, "_color_buffer_") ? (const GLubyte *)"GL_hidden" : text;
}

static GLenum GLAD_API_PTR check_framebuffer(GLenum target) {
    const GladGLContext *api = &s2di_gl_of(host)->api;
    GLint type = GL_NONE;
    api->GetFramebufferAttachmentParameteriv(target, GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE,
                                             &type);
    return type == GL_FLOAT ? GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT : api->CheckFramebufferStatus(target);
}

static s2d_gl_proc get_proc_address(const char *name) {
    if (strcmp(name, "glCheckFramebufferStatus") == 0)
        return (s2d_gl_proc)check_framebuffer;
    return strcmp(name, "glGetStringi") == 0 ? (s2d_gl_proc)get_string_at : s2d_get_gl_proc(host, name);
}

static int set_up_guest(void **state) {
    host = open_context(NULL);
    s2d_context *gc = *state =
        s2d_context_create(&(s2d_context_desc){.get_proc_address = get_proc_address, .on_error = ignore_errors});
    return gc == NULL;
}

static int tear_down_guest(void **state) {
    close_context(*state);
    close_context(host);
    return 0;
}

static s2d_texture grey_half_floats(s2d_context *gc, int size, bool mipmaps) {
    s2d_color pixels[16];
    for (size_t i = 0; i < COUNT(pixels); i++)
        pixels[i] = RGB(128, 128, 128);
    return s2d_texture_create(
        gc, &(s2d_texture_desc){size, size, .pixels = pixels, .format = S2D_PIXEL_RGBA16F, .mipmaps = mipmaps});
}

TEST(mipmaps_of_half_floats_are_refused) {
    for (int size = 3; size <= 4; size++) {
        assert_int_equal(grey_half_floats(gc, size, true).id, 0);
        expect_error(gc, S2D_ERROR_PLATFORM, "mipmaps of half floats");
    }
}

TEST(half_floats_draw_but_cannot_be_read) {
    const s2d_texture texture = grey_half_floats(gc, 4, false);
    s2d_color texel;
    assert_false(s2d_texture_read(gc, texture, 0, 0, 1, 1, &texel));
    expect_error(gc, S2D_ERROR_PLATFORM, "cannot read");

    const s2d_texture target = make_target(gc, 4, 4); /* the cure that the message names */
    s2d_begin_frame(gc, 0, 0, 1);
    s2d_push_target(gc, target);
    s2d_draw_texture(gc, texture, 0, 0);
    expect_area(gc, 0, 0, 4, 4, RGB(128, 128, 128), 0);
    s2d_pop_target(gc);
}

TEST(half_floats_never_become_a_target) {
    const s2d_texture texture = grey_half_floats(gc, 4, false);
    s2d_begin_frame(gc, 0, 0, 1);
    s2d_push_target(gc, make_target(gc, 4, 4));
    for (int attempt = 0; attempt < 2; attempt++) {
        s2d_copy_target(gc, texture);
        expect_error(gc, S2D_ERROR_PLATFORM, "cannot draw into");
        assert_false(s2d_texture_get_desc(gc, texture).render_target);
    }
    s2d_pop_target(gc);
}

int main(void) {
    setenv("S2D_TEST_GLES", "1", 1);
    setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(mipmaps_of_half_floats_are_refused, set_up_guest, tear_down_guest),
        cmocka_unit_test_setup_teardown(half_floats_draw_but_cannot_be_read, set_up_guest, tear_down_guest),
        cmocka_unit_test_setup_teardown(half_floats_never_become_a_target, set_up_guest, tear_down_guest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
