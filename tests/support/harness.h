/* What the tests share: a headless context that fails the test on any unexpected error, and checks on its pixels. */
#ifndef S2D_TEST_HARNESS_H
#define S2D_TEST_HARNESS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <simple2d/simple2d.h>

#define RGB(r, g, b) ((s2d_color){r, g, b, 255})
#define RGBA(r, g, b, a) ((s2d_color){r, g, b, a})
#define RECT(x, y, w, h) ((s2d_rect){x, y, w, h})
#define VEC2(x, y) ((s2d_vec2){x, y})
#define BLACK RGB(0, 0, 0)
#define WHITE RGB(255, 255, 255)
#define RED RGB(255, 0, 0)
#define GREEN RGB(0, 255, 0)
#define BLUE RGB(0, 0, 255)
#define CLEAR RGBA(0, 0, 0, 0)
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Declares a test that gets `gc`: a fresh context, in a 64x64 frame cleared to black. List it with ENTRY. */
#define TEST(name)                                                                                                     \
    static void name##_body(s2d_context *gc);                                                                          \
    static void name(void **state) {                                                                                   \
        name##_body(*state);                                                                                           \
        expect_no_error(*state);                                                                                       \
    }                                                                                                                  \
    static void name##_body(s2d_context *gc)
#define ENTRY(name) cmocka_unit_test_setup_teardown(name, set_up_context, tear_down_context)

int set_up_context(void **state);
int tear_down_context(void **state);

/* Call it before the first context. Unless GALLIUM_DRIVER says otherwise, Mesa then interprets shaders, where llvmpipe
 * would compile one for each mix of state. For many small pictures that is far quicker. */
void prefer_softpipe(void);

/* An on_error that keeps quiet. */
void ignore_errors(const s2d_error *error, void *user_data);

/* A headless context that prints no errors, on OpenGL ES when S2D_TEST_GLES is set. `desc` may be NULL. */
s2d_context *open_context(const s2d_context_desc *desc);

/* Checks that no error, ours or GL's, is waiting, and destroys it. */
void close_context(s2d_context *gc);

/* Ends any open frame, begins one of this size and clears it to black. */
void start_frame(s2d_context *gc, int width, int height);

s2d_texture solid_texture(s2d_context *gc, s2d_color color);
s2d_texture make_target(s2d_context *gc, int width, int height);

/* The whole texture, or a plain colour, stretched over `rect` as a sprite. */
void draw_stretched(s2d_context *gc, s2d_texture texture, s2d_rect rect);
void draw_box(s2d_context *gc, s2d_rect rect, s2d_color color);

s2d_color pixel_at(s2d_context *gc, int x, int y);

/* All of the current target. Free it with free_picture. */
s2d_image take_picture(s2d_context *gc);
void free_picture(s2d_image *picture);

/* The largest difference in any channel, alpha included. */
int color_distance(s2d_color a, s2d_color b);

#define expect_no_error(gc) expect_error(gc, S2D_OK, "")
/* Takes the error, and checks its code and that its message contains `words`. */
#define expect_error(gc, code, words) check_error(gc, code, words, __FILE__, __LINE__)
#define expect_pixel(gc, x, y, color, tolerance) expect_area(gc, x, y, 1, 1, color, tolerance)
#define expect_area(gc, x, y, width, height, color, tolerance)                                                         \
    check_area(gc, x, y, width, height, color, tolerance, __FILE__, __LINE__)
/* On failure it names the first bad pixel and saves both pictures in the working folder. */
#define expect_same_picture(gc, actual, expected, tolerance)                                                           \
    check_pictures(gc, actual, expected, tolerance, __FILE__, __LINE__)
#define expect_same_and_free(gc, actual, expected, tolerance)                                                          \
    check_and_free_pictures(gc, actual, expected, tolerance, __FILE__, __LINE__)
/* Flushes first. */
#define expect_draw_calls(gc, count) (s2d_flush(gc), assert_int_equal(s2d_get_stats(gc).draw_calls, count))

void check_error(s2d_context *gc, s2d_error_code code, const char *words, const char *file, int line);
void check_area(s2d_context *gc, int x, int y, int width, int height, s2d_color color, int tolerance, const char *file,
                int line);
void check_pictures(s2d_context *gc, const s2d_image *actual, const s2d_image *expected, int tolerance,
                    const char *file, int line);
void check_and_free_pictures(s2d_context *gc, s2d_image actual, s2d_image expected, int tolerance, const char *file,
                             int line);

/* A path that lasts until the next call. It skips the test if the corpus is absent. */
const char *corpus_path(const char *name);

void write_text_file(const char *path, const char *text);

#endif
