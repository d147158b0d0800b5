/* A font with random damage is refused, or draws something, and gives no error but S2D_ERROR_FILE. */
#include "base/file.h"
#include "support/fonts.h"
#include "support/random.h"
#include "text/module.h"

static void damage_and_draw(s2d_context *gc, const char *path, const char *text) {
    enum { ROUNDS = 60, HITS = 24, DIRECTORY_BYTES = 12, RECORD_BYTES = 16 };
    load_font(gc, path, NULL);
    s2di_file file;
    assert_true(s2di_file_read(s2di_env_of(gc), __func__, path, S2DI_MAX_FONT_BYTES, &file));
    uint8_t *copy = s2di_allocate(s2di_env_of(gc), __func__, file.count, 1);
    random_source random = {7};
    int loaded = 0;
    for (int round = 0; round < ROUNDS; round++) {
        memcpy(copy, file.bytes, file.count);
        for (int hit = 0; hit < HITS; hit++) { /* the start of a table holds its counts, sizes and offsets */
            const uint8_t *record =
                file.bytes + DIRECTORY_BYTES + RECORD_BYTES * (size_t)random_below(&random, file.bytes[5]);
            const int table = record[9] << 16 | record[10] << 8 | record[11];
            copy[(size_t)(table + random_below(&random, 64)) % file.count] = (uint8_t)random_bits(&random);
        }
        s2d_text_style style = white_text(s2d_font_load_memory(gc, copy, file.count, NULL), round % 4 ? 14 : 200);
        style.wrap_width = 60;
        start_frame(gc, 64, 64);
        s2d_draw_text(gc, text, VEC2(0, 0), &style);
        assert_true(isfinite(s2d_text_caret(gc, text, &style, 3).x));
        const s2d_error_code code = s2d_take_error(gc).code;
        assert_true(code == S2D_ERROR_FILE || (code == S2D_OK && style.font.id != 0));
        loaded += style.font.id != 0;
        s2d_font_destroy(gc, style.font);
    }
    assert_true(loaded > ROUNDS / 10);
    s2di_free(s2di_env_of(gc), copy);
    s2di_free(s2di_env_of(gc), file.bytes);
}

TEST(damaged_outline_fonts_are_harmless) {
    damage_and_draw(gc, LATIN_FONT, "office e\u0301 مَرْحَبًا\tAV");
    damage_and_draw(gc, DEVANAGARI_FONT, "हिन्दी क्षत्रिय");
}

TEST(damaged_bitmap_fonts_are_harmless) {
    damage_and_draw(gc, EMOJI_FONT, "😀 👩‍🔬1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(damaged_outline_fonts_are_harmless),
        ENTRY(damaged_bitmap_fonts_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
