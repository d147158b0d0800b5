#include "support/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file_system.h"
#include "context/context.h"

void prefer_softpipe(void) {
    setenv("GALLIUM_DRIVER", "softpipe", 0);
}

void ignore_errors(const s2d_error *error, void *user_data) {
    (void)error, (void)user_data;
}

s2d_context *open_context(const s2d_context_desc *desc) {
    s2d_context_desc chosen = desc ? *desc : (s2d_context_desc){0};
    chosen.gles = getenv("S2D_TEST_GLES") != NULL;
    if (!chosen.on_error)
        chosen.on_error = ignore_errors;
    s2d_context *gc = s2d_context_create_headless(&chosen);
    assert_non_null(gc);
    const char *renderer = getenv("S2D_TEST_RENDERER"); /* since Mesa quietly falls back on another */
    if (renderer)
        assert_non_null(strstr(s2d_get_context_info(gc).renderer, renderer));
    return gc;
}

void close_context(s2d_context *gc) {
    expect_no_error(gc);
    s2d_context_destroy(gc);
}

int set_up_context(void **state) {
    *state = open_context(NULL);
    start_frame(*state, 64, 64);
    return 0;
}

int tear_down_context(void **state) {
    s2d_context_destroy(*state);
    return 0;
}

void start_frame(s2d_context *gc, int width, int height) {
    if (gc->resources.in_frame)
        s2d_end_frame(gc);
    s2d_begin_frame(gc, width, height, 1);
    s2d_clear(gc, BLACK);
}

s2d_texture solid_texture(s2d_context *gc, s2d_color color) {
    return s2d_texture_create(gc, &(s2d_texture_desc){.width = 1, .height = 1, .pixels = &color});
}

s2d_texture make_target(s2d_context *gc, int width, int height) {
    return s2d_texture_create(gc, &(s2d_texture_desc){.width = width, .height = height, .render_target = true});
}

static void draw_tinted(s2d_context *gc, s2d_texture texture, s2d_rect rect, s2d_color color) {
    s2d_sprite sprite = s2d_sprite_of(gc, texture);
    sprite.position = VEC2(rect.x, rect.y);
    sprite.size = VEC2(rect.w, rect.h);
    sprite.color = color;
    s2d_draw_sprite(gc, &sprite);
}

void draw_stretched(s2d_context *gc, s2d_texture texture, s2d_rect rect) {
    draw_tinted(gc, texture, rect, WHITE);
}

void draw_box(s2d_context *gc, s2d_rect rect, s2d_color color) {
    draw_tinted(gc, s2d_white_texture(gc), rect, color);
}

s2d_color pixel_at(s2d_context *gc, int x, int y) {
    s2d_color color = {0};
    assert_true(s2d_read_pixels(gc, x, y, 1, 1, &color));
    return color;
}

static s2d_image read_area(s2d_context *gc, int x, int y, int width, int height) {
    const s2d_image area = {width, height, malloc((size_t)width * (size_t)height * sizeof(s2d_color))};
    assert_true(s2d_read_pixels(gc, x, y, width, height, area.pixels));
    return area;
}

s2d_image take_picture(s2d_context *gc) {
    return read_area(gc, 0, 0, gc->canvas.surface.width, gc->canvas.surface.height);
}

void free_picture(s2d_image *picture) {
    free(picture->pixels);
    picture->pixels = NULL;
}

int color_distance(s2d_color a, s2d_color b) {
    const int red_green = S2DI_MAX(abs(a.r - b.r), abs(a.g - b.g));
    const int blue_alpha = S2DI_MAX(abs(a.b - b.b), abs(a.a - b.a));
    return S2DI_MAX(red_green, blue_alpha);
}

void check_error(s2d_context *gc, s2d_error_code code, const char *words, const char *file, int line) {
    const s2d_error error = s2d_take_error(gc);
    const unsigned gl_error = s2di_use_gl(gc)->api.GetError();
    if (error.code == code && strstr(error.message, words) && gl_error == 0)
        return;
    print_error("expected error %d with \"%s\", got %d \"%s\" and GL error 0x%x\n", (int)code, words, (int)error.code,
                error.message, gl_error);
    _fail(file, line);
}

static bool pixel_matches(int x, int y, s2d_color actual, s2d_color expected, int tolerance) {
    if (color_distance(actual, expected) <= tolerance)
        return true;
    print_error("pixel (%d,%d) is (%d,%d,%d,%d), not within %d of (%d,%d,%d,%d)\n", x, y, actual.r, actual.g, actual.b,
                actual.a, tolerance, expected.r, expected.g, expected.b, expected.a);
    return false;
}

void check_area(s2d_context *gc, int x, int y, int width, int height, s2d_color color, int tolerance, const char *file,
                int line) {
    s2d_image area = read_area(gc, x, y, width, height);
    bool matches = true;
    for (int i = 0; matches && i < width * height; i++)
        matches = pixel_matches(x + i % width, y + i / width, area.pixels[i], color, tolerance);
    free_picture(&area);
    if (!matches) {
        s2d_save_png(gc, "actual.png");
        _fail(file, line);
    }
}

void check_pictures(s2d_context *gc, const s2d_image *actual, const s2d_image *expected, int tolerance,
                    const char *file, int line) {
    bool matches = actual->width == expected->width && actual->height == expected->height;
    for (int i = 0; matches && i < actual->width * actual->height; i++)
        matches =
            pixel_matches(i % actual->width, i / actual->width, actual->pixels[i], expected->pixels[i], tolerance);
    if (!matches) {
        s2d_image_save_png(gc, actual, "actual.png");
        s2d_image_save_png(gc, expected, "expected.png");
        print_error("saved actual.png and expected.png\n");
        _fail(file, line);
    }
}

void check_and_free_pictures(s2d_context *gc, s2d_image actual, s2d_image expected, int tolerance, const char *file,
                             int line) {
    check_pictures(gc, &actual, &expected, tolerance, file, line);
    free_picture(&actual);
    free_picture(&expected);
}

const char *corpus_path(const char *name) {
    static char path[1024];
    const char *chosen = getenv("S2D_TEST_CORPUS");
    const char *folder = chosen ? chosen : S2D_DEFAULT_CORPUS;
    snprintf(path, sizeof path, "%s/README.md", folder);
    FILE *readme = fopen(path, "rb");
    if (readme)
        fclose(readme);
    else
        skip();
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

void write_text_file(const char *path, const char *text) {
    FILE *file = s2di_fs_open(path, S2DI_FS_WRITE); /* on Windows, fopen takes no UTF-8 */
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}
