/* The same small picture in many forms: whole, cut short, damaged, too large, and with too little memory. */
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "image/codec.h"
#include "support/harness.h"
#include "support/ledger.h"

#define FORMS S2D_SOURCE_DIR "/tests/fuzz/seeds/image/"

enum { WIDTH = 6, HEIGHT = 4, MEMORY_CAP = 4 << 20 };

typedef struct {
    uint8_t bytes[1 << 16];
    size_t count;
} file;

static s2di_env env;
static memory_ledger ledger;

static void keep_quiet(const s2d_error *error, void *user_data) {
    (void)error, (void)user_data;
}

static int set_up(void **state) {
    (void)state;
    s2di_env_init(&env, &(s2d_context_desc){.on_error = keep_quiet, .allocator = ledger_allocator(&ledger)});
    ledger = (memory_ledger){0};
    return 0;
}

static file read_file(const char *path) {
    file result;
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    result.count = fread(result.bytes, 1, sizeof result.bytes, stream);
    fclose(stream);
    return result;
}

static s2d_color expected_at(int x, int y) {
    const s2d_color corners[] = {RED, GREEN, BLUE, WHITE};
    return corners[(x >= 4) + 2 * (y >= 2)];
}

/* Whatever comes out must be the right picture. */
static s2d_error decode(const void *bytes, size_t count) {
    s2d_image image;
    if (s2di_image_decode(&env, "decode", "picture", bytes, count, &image)) {
        assert_int_equal(image.width, WIDTH);
        assert_int_equal(image.height, HEIGHT);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_in_range(color_distance(image.pixels[i], expected_at(i % WIDTH, i / WIDTH)), 0, 3);
    }
    const s2d_error error = s2di_take_error(&env);
    assert_int_equal(image.pixels != NULL, error.code == S2D_OK);
    s2di_free(&env, image.pixels);
    assert_int_equal(ledger.live_bytes, 0);
    assert_true(ledger.largest_request <= MEMORY_CAP);
    return error;
}

static void expect_refusal(const void *bytes, size_t count, s2d_error_code code, const char *words) {
    const clock_t start = clock();
    const s2d_error error = decode(bytes, count);
    assert_true(clock() - start < CLOCKS_PER_SEC / 4);
    if (error.code != code || !strstr(error.message, words))
        fail_msg("expected \"%s\", got \"%s\"", words, error.message);
}

static void every_form_is_right_or_refused(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(FORMS "*", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        print_message("%s\n", strrchr(found.gl_pathv[i], '/'));
        const file form = read_file(found.gl_pathv[i]);
        if (strstr(found.gl_pathv[i], "/bad_")) {
            expect_refusal(form.bytes, form.count, S2D_ERROR_FILE, "damaged");
            continue;
        }
        assert_string_equal(decode(form.bytes, form.count).message, "");
        for (size_t count = 0; count < form.count; count++) {
            const s2d_error error = decode(form.bytes, count); /* it may lack only a trailer */
            assert_true(error.code == S2D_OK || count < 18 || strstr(error.message, "cut short"));
        }
        ledger.requests = 0;
        decode(form.bytes, form.count);
        for (size_t failing = ledger.requests; failing > 0; failing--) {
            ledger = (memory_ledger){.failing_request = failing};
            assert_int_equal(decode(form.bytes, form.count).code, S2D_ERROR_MEMORY);
        }
        ledger.failing_request = 0;
    }
    globfree(&found);
}

static void no_flipped_bit_changes_a_png(void **state) {
    (void)state;
    file png = read_file(FORMS "palette.png");
    size_t refusals = 0;
    for (size_t bit = 0; bit < png.count * 8; bit++) {
        png.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        refusals += decode(png.bytes, png.count).code != S2D_OK;
        png.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    assert_int_equal(refusals, (png.count - 8) * 8); /* the end chunk's length and checksum are not read */
}

static void expect_patched(const char *path, size_t at, const char *patch, size_t patch_bytes, s2d_error_code code,
                           const char *words) {
    file form = read_file(path);
    memcpy(form.bytes + at, patch, patch_bytes);
    expect_refusal(form.bytes, form.count, code, words);
}

#define EXPECT_PATCHED(name, at, patch, code, words)                                                                   \
    expect_patched(FORMS name, at, patch, sizeof(patch) - 1, code, words)

enum { JPEG_FRAME_AT = 159 }; /* of baseline.jpg's frame marker: then length, precision, height and width */

static void a_form_that_cannot_be_decoded_is_named(void **state) {
    (void)state;
    EXPECT_PATCHED("baseline.jpg", JPEG_FRAME_AT, "\xC9", S2D_ERROR_FILE, "arithmetic-coded JPEG");
    EXPECT_PATCHED("baseline.jpg", JPEG_FRAME_AT, "\xC3", S2D_ERROR_FILE, "lossless");
    EXPECT_PATCHED("baseline.jpg", JPEG_FRAME_AT + 3, "\x0C", S2D_ERROR_FILE, "12-bit JPEG");
    EXPECT_PATCHED("rgb.png", 12, "CgBI", S2D_ERROR_FILE, "Apple");
    EXPECT_PATCHED("rgb.png", 4, "\n", S2D_ERROR_FILE, "line endings");
    EXPECT_PATCHED("padding_byte.bmp", 30, "\x05", S2D_ERROR_FILE, "BMP with JPEG, PNG");
    EXPECT_PATCHED("palette.tga", 3, "\x02", S2D_ERROR_FILE, "palette");
    EXPECT_PATCHED("rgb.png", 0, "RIFF0000WEBPVP8 ", S2D_ERROR_FILE, "WebP");
    EXPECT_PATCHED("rgb.png", 0, "\0\0\0\030ftypheic", S2D_ERROR_FILE, "HEIC");
    EXPECT_PATCHED("rgb.png", 0, "<!DOCTYPE html>", S2D_ERROR_FILE, "web page");
    EXPECT_PATCHED("rgb.png", 0, "version https://git-lfs.github.com/spec/v1\n", S2D_ERROR_FILE, "git lfs pull");
    EXPECT_PATCHED("rgb.png", 0, "plain words", S2D_ERROR_FILE, "not a PNG, JPEG");
    expect_refusal("", 0, S2D_ERROR_FILE, "empty");
    expect_refusal(NULL, 1, S2D_ERROR_ARGUMENT, "NULL");
}

static void a_size_past_the_limit_is_refused_at_once(void **state) {
    (void)state;
    EXPECT_PATCHED("rgb.png", 16, "\0\0\x40\x01\0\0\x40\0", S2D_ERROR_LIMIT, "16385x16384");
    EXPECT_PATCHED("deep.png", 16, "\0\0\x40\0\0\0\x40\0", S2D_ERROR_LIMIT, "134217728 pixels");
    EXPECT_PATCHED("rgb.png", 16, "\0\x10\0\x01", S2D_ERROR_LIMIT, "1048577x4");
    EXPECT_PATCHED("baseline.jpg", JPEG_FRAME_AT + 4, "\xFF\xFF\xFF\xFF", S2D_ERROR_LIMIT, "65535x65535");
    EXPECT_PATCHED("plain.gif", 6, "\xFF\xFF\xFF\xFF", S2D_ERROR_LIMIT, "65535x65535");
    EXPECT_PATCHED("runs.tga", 12, "\xFF\xFF\xFF\xFF", S2D_ERROR_LIMIT, "65535x65535");
    EXPECT_PATCHED("runs8.bmp", 22, "\0\0\0\x80", S2D_ERROR_LIMIT, "6x2147483648");
    expect_refusal("", (size_t)S2DI_MAX_IMAGE_FILE_BYTES + 1, S2D_ERROR_LIMIT, "1073741825 bytes");
}

static void a_size_that_the_data_cannot_fill_is_refused_at_once(void **state) {
    (void)state;
    EXPECT_PATCHED("baseline.jpg", JPEG_FRAME_AT + 4, "\x40\0\x40\0", S2D_ERROR_FILE, "cut short");
    EXPECT_PATCHED("raw.tga", 12, "\0\x40\0\x40", S2D_ERROR_FILE, "cut short");
    EXPECT_PATCHED("runs.tga", 12, "\0\x40\0\x40", S2D_ERROR_FILE, "cut short");
    EXPECT_PATCHED("padding_byte.bmp", 18, "\0\x40\0\0\0\x40\0\0", S2D_ERROR_FILE, "cut short");
}

static void a_gif_is_clear_around_its_first_frame(void **state) {
    (void)state;
    file gif = read_file(FORMS "plain.gif");
    gif.bytes[6] = WIDTH + 1;
    gif.bytes[8] = HEIGHT + 1;
    gif.bytes[11] = 2; /* the background colour */
    s2d_image image;
    assert_true(s2di_image_decode(&env, "decode", "picture", gif.bytes, gif.count, &image));
    for (int y = 0; y <= HEIGHT; y++)
        for (int x = 0; x <= WIDTH; x++)
            assert_int_equal(
                color_distance(image.pixels[y * image.width + x], x < WIDTH && y < HEIGHT ? expected_at(x, y) : CLEAR),
                0);
    s2di_free(&env, image.pixels);
}

static void saving_survives_each_failed_allocation(void **state) {
    (void)state;
    s2d_color pixels[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i] = expected_at(i % WIDTH, i / WIDTH);
    const s2d_image image = {WIDTH, HEIGHT, pixels};
    assert_true(s2di_image_save_png(&env, "save", &image, "saved.png"));
    for (size_t failing = ledger.requests; failing > 0; failing--) {
        ledger = (memory_ledger){.failing_request = failing};
        assert_false(s2di_image_save_png(&env, "save", &image, "saved.png"));
        assert_int_equal(s2di_take_error(&env).code, S2D_ERROR_MEMORY);
        assert_int_equal(ledger.live_bytes, 0);
    }
    const file saved = read_file("saved.png");
    assert_string_equal(decode(saved.bytes, saved.count).message, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(every_form_is_right_or_refused, set_up),
        cmocka_unit_test_setup(no_flipped_bit_changes_a_png, set_up),
        cmocka_unit_test_setup(a_form_that_cannot_be_decoded_is_named, set_up),
        cmocka_unit_test_setup(a_size_past_the_limit_is_refused_at_once, set_up),
        cmocka_unit_test_setup(a_size_that_the_data_cannot_fill_is_refused_at_once, set_up),
        cmocka_unit_test_setup(a_gif_is_clear_around_its_first_frame, set_up),
        cmocka_unit_test_setup(saving_survives_each_failed_allocation, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
