/* Which glyphs a text becomes, and where. hb-shape gives the right answers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/fonts.h"
#include "support/random.h"
#include "text/module.h"

enum { MAX_GLYPHS = 128 };

/* One line, from left to right, in ems. */
typedef struct {
    s2di_shaped_glyph glyphs[MAX_GLYPHS];
    size_t count;
    float width;
} glyph_row;

static glyph_row shape_in(s2d_context *gc, const s2d_text_style *style, const char *text) {
    s2di_passage passage;
    s2di_layout layout;
    assert_true(s2di_passage_open(gc, __func__, text, style, &passage));
    assert_true(s2di_lay_out(&passage, &layout));
    glyph_row row = {.count = layout.lines[0].glyph_end, .width = layout.lines[0].width};
    assert_in_range(row.count, 1, MAX_GLYPHS);
    memcpy(row.glyphs, layout.glyphs, row.count * sizeof *row.glyphs);
    return row;
}

static glyph_row shape(s2d_context *gc, s2d_font font, const char *text) {
    return shape_in(gc, &(s2d_text_style){.font = font, .size = 1}, text);
}

static float number_after(const char *json, const char *key) {
    const char *found = strstr(json, key);
    assert_non_null(found);
    return strtof(found + strlen(key), NULL);
}

/* Adds one run at the right of the row. `arguments` start with the font's path. */
static void add_reference(glyph_row *row, uint8_t font, const char *arguments, const char *text) {
    const float units = 1 << 16;
    char command[512];
    char json[1 << 14] = "";
    write_text_file("run.txt", text);
    snprintf(command, sizeof command,
             "LC_ALL=C.UTF-8 hb-shape --text-file=run.txt --output-format=json --no-glyph-names --font-size=%.0f %s",
             (double)units, arguments);
    FILE *output = popen(command, "r");
    assert_non_null(output);
    assert_in_range(fread(json, 1, sizeof json - 1, output), 1, sizeof json - 2);
    assert_int_equal(pclose(output), 0);
    for (const char *glyph = strchr(json, '{'); glyph; glyph = strchr(glyph + 1, '{')) {
        assert_true(row->count < MAX_GLYPHS);
        row->glyphs[row->count++] = (s2di_shaped_glyph){.x = row->width + number_after(glyph, "\"dx\":") / units,
                                                        .y = -number_after(glyph, "\"dy\":") / units,
                                                        .id = (uint16_t)number_after(glyph, "\"g\":"),
                                                        .font = font};
        row->width += number_after(glyph, "\"ax\":") / units;
    }
}

static void expect_row(const glyph_row actual, const glyph_row *expected, float tolerance) {
    assert_int_equal(actual.count, expected->count);
    for (size_t i = 0; i < actual.count; i++) {
        assert_int_equal(actual.glyphs[i].id, expected->glyphs[i].id);
        assert_int_equal(actual.glyphs[i].font, expected->glyphs[i].font);
        expect_near(actual.glyphs[i].x, expected->glyphs[i].x, tolerance);
        expect_near(actual.glyphs[i].y, expected->glyphs[i].y, tolerance);
    }
    expect_near(actual.width, expected->width, tolerance);
}

static void expect_as_hb_shape(s2d_context *gc, s2d_font font, const char *arguments, const char *text) {
    glyph_row expected = {0};
    add_reference(&expected, 0, arguments, text);
    expect_row(shape(gc, font, text), &expected, 2e-3F);
}

TEST(alphabets_match_hb_shape) {
    static const char *const texts[] = {"AVATAR To Wave, Ty.", "office waffle fjord",
                                        "12,345.67 + 8",       "Tie\u0302\u0301ng Vie\u0323\u0302t q\u0307\u0323",
                                        "Καλημέρα κόσμε",      "Здравствуй, мир!",
                                        "مَرْحَبًا بالعالم لا",    "שָׁלוֹם (עולם)"};
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    for (size_t i = 0; i < COUNT(texts); i++)
        expect_as_hb_shape(gc, font, LATIN_FONT, texts[i]);
    assert_int_equal(shape(gc, font, "ffi").count, 1);
}

TEST(random_ascii_matches_hb_shape) {
    const char *const paths[] = {LATIN_FONT, CJK_FONT, VARIABLE_FONT};
    random_source random = {1};
    for (size_t i = 0; i < COUNT(paths); i++) {
        const s2d_font font = load_font(gc, paths[i], NULL);
        for (int round = 0; round < 6; round++) {
            char text[100] = "fij->";
            for (size_t j = strlen(text); j < sizeof text - 1; j++)
                text[j] = (char)(' ' + random_below(&random, '~' - ' ' + 1));
            expect_as_hb_shape(gc, font, paths[i], text);
        }
    }
}

/* A feature for part of a text, even one that no font has, leaves all shaping to HarfBuzz. */
static void expect_pairs_change_nothing(s2d_context *gc, const char *path, const char *features) {
    static const char *const pieces[] = {"f", "i", "l", "t", "T",  "h",  "j", "A", "V", "w", "www", "a",
                                         "x", "0", "1", " ", ".",  "-",  "=", ">", "<", "!", "/",   ":",
                                         "*", "(", "Q", "u", "st", "ct", "#", "&", "|", "\1"};
    char slow_features[64];
    snprintf(slow_features, sizeof slow_features, "%s,none[1:2]", features);
    const s2d_font quick = load_font(gc, path, &(s2d_font_desc){.features = features});
    const s2d_font slow = load_font(gc, path, &(s2d_font_desc){.features = slow_features});
    random_source random = {2};
    for (int round = 0; round < 10000; round++) {
        char text[32] = "";
        for (int count = 1 + random_below(&random, 6); count > 0; count--) {
            const char any[] = {(char)(' ' + random_below(&random, '~' - ' ' + 1)), 0};
            const size_t used = strlen(text);
            snprintf(text + used, sizeof text - used, "%s",
                     round % 4 ? pieces[random_below(&random, COUNT(pieces))] : any);
        }
        const glyph_row rows[] = {shape(gc, quick, text), shape(gc, slow, text)};
        if (rows[0].width != rows[1].width)
            print_message("\"%s\" in %s\n", text, path);
        expect_row(rows[0], &rows[1], 0);
    }
    s2d_font_destroy(gc, quick);
    s2d_font_destroy(gc, slow);
}

/* S2D_TEST_FONT names another font to try. */
TEST(ascii_from_pairs_is_as_harfbuzz_shapes_it) {
    const char *other = getenv("S2D_TEST_FONT");
    const char *const paths[] = {other ? other : LATIN_FONT, CJK_FONT, VARIABLE_FONT};
    for (size_t i = 0; i < (other ? 1 : COUNT(paths)); i++) {
        expect_pairs_change_nothing(gc, paths[i], "kern");
        expect_pairs_change_nothing(gc, paths[i], "dlig,frac,tnum,smcp,cpsp,palt");
    }
}

TEST(east_asian_scripts_match_hb_shape) {
    const s2d_font font = load_font(gc, CJK_FONT, NULL);
    expect_as_hb_shape(gc, font, CJK_FONT, "你好，世界。");
    expect_as_hb_shape(gc, font, CJK_FONT, "안녕하세요 \u1112\u1161\u11AB");
    expect_as_hb_shape(gc, font, CJK_FONT, "こんにちは か\u3099");
}

TEST(devanagari_matches_hb_shape) {
    expect_as_hb_shape(gc, load_font(gc, DEVANAGARI_FONT, NULL), DEVANAGARI_FONT, "हिन्दी क्षत्रिय धर्म");
}

TEST(the_desc_reaches_the_shaper) {
    const s2d_font plain = load_font(gc, LATIN_FONT, &(s2d_font_desc){.features = "-liga,-kern"});
    expect_as_hb_shape(gc, plain, LATIN_FONT " --features=-liga,-kern", "AVATAR office");
    assert_int_equal(shape(gc, plain, "ffi").count, 3);

    const s2d_font korean = load_font(gc, CJK_FONT, &(s2d_font_desc){.index = 1});
    const s2d_font chinese = load_font(gc, CJK_FONT, &(s2d_font_desc){.language = "zh-Hans"});
    expect_as_hb_shape(gc, korean, CJK_FONT " --face-index=1", "骨直海");
    expect_as_hb_shape(gc, chinese, CJK_FONT " --language=zh-Hans", "骨直海");
    assert_int_not_equal(shape(gc, korean, "骨").glyphs[0].id, shape(gc, chinese, "骨").glyphs[0].id);

    const s2d_font bold = load_font(gc, VARIABLE_FONT, &(s2d_font_desc){.variations = "wght=800"});
    expect_as_hb_shape(gc, bold, VARIABLE_FONT " --variations=wght=800", "Heavy type");
}

TEST(a_fontconfig_index_picks_its_named_instance) {
    const s2d_font bold = load_font(gc, VARIABLE_FONT, &(s2d_font_desc){.index = 458752});
    expect_as_hb_shape(gc, bold, VARIABLE_FONT " --variations=wght=700", "Heavy type");
    const s2d_font thin = load_font(gc, VARIABLE_FONT, &(s2d_font_desc){.index = 458752, .variations = "wght=100"});
    expect_as_hb_shape(gc, thin, VARIABLE_FONT " --variations=wght=100", "Heavy type");
    assert_int_equal(s2d_font_load_with(gc, VARIABLE_FONT, &(s2d_font_desc){.index = 99 << 16}).id, 0);
    expect_error(gc, S2D_ERROR_ARGUMENT, "named instance 99");
}

TEST(runs_come_in_visual_order_from_the_chain) {
    glyph_row expected = {0};
    add_reference(&expected, 0, LATIN_FONT, "Go ");
    add_reference(&expected, 0, LATIN_FONT, "עולם");
    add_reference(&expected, 0, LATIN_FONT, " ");
    add_reference(&expected, 0, LATIN_FONT, "12");
    add_reference(&expected, 0, LATIN_FONT, "שלום ");
    add_reference(&expected, 1, CJK_FONT, "世界");
    add_reference(&expected, 2, EMOJI_FONT, "🚀");
    expect_row(shape(gc, load_font_chain(gc), "Go שלום 12 עולם世界🚀"), &expected, 2e-3F);
}

TEST(the_direction_decides_where_punctuation_goes) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 1);
    const uint16_t mark = shape(gc, style.font, "!").glyphs[0].id;
    assert_int_equal(shape_in(gc, &style, "אב!").glyphs[0].id, mark);
    style.direction = S2D_DIRECTION_LEFT_TO_RIGHT;
    assert_int_equal(shape_in(gc, &style, "אב!").glyphs[2].id, mark);
    style.direction = S2D_DIRECTION_RIGHT_TO_LEFT;
    assert_int_equal(shape_in(gc, &style, "ab!").glyphs[0].id, mark);
}

TEST(an_emoji_sequence_is_one_color_glyph_after_any_script) {
    static const char *const emoji[] = {"😀",
                                        "⚡",
                                        "👍🏽",
                                        "👩‍🔬",
                                        "🇧🇷",
                                        "1\uFE0F\u20E3",
                                        "❤\uFE0F",
                                        "👨‍👩‍👧‍👦",
                                        "🏳️‍🌈"};
    static const char *const letters[] = {"a", "ب", "א", "한", "क"};
    const s2d_font font = load_font_chain(gc);
    for (size_t i = 0; i < COUNT(emoji) * COUNT(letters); i++) {
        char text[64];
        snprintf(text, sizeof text, "%s%s", letters[i % COUNT(letters)], emoji[i / COUNT(letters)]);
        glyph_row expected = {0};
        add_reference(&expected, 2, EMOJI_FONT, emoji[i / COUNT(letters)]);
        const glyph_row row = shape(gc, font, text);
        expect_near(row.width, shape(gc, font, letters[i % COUNT(letters)]).width + expected.width, 2e-3F);
        int matches = 0;
        for (size_t j = 0; j < row.count; j++)
            matches += row.glyphs[j].font == 2 && row.glyphs[j].id == expected.glyphs[0].id;
        assert_int_equal(matches, 1);
    }
    assert_int_equal(shape(gc, font, "⚡\uFE0E").glyphs[0].font, 0);
    assert_int_equal(shape(gc, font, "1").glyphs[0].font, 0);
}

TEST(invalid_bytes_become_replacement_characters) {
    static const char *const pairs[][2] = {{"a\xFFz", "a\uFFFDz"},
                                           {"caf\xE9", "caf\uFFFD"},
                                           {"\xC0\xAF", "\uFFFD\uFFFD"},
                                           {"\xED\xA0\x80", "\uFFFD\uFFFD\uFFFD"},
                                           {"\xF4\x90\x80\x80", "\uFFFD\uFFFD\uFFFD\uFFFD"}};
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    for (size_t i = 0; i < COUNT(pairs); i++) {
        const glyph_row expected = shape(gc, font, pairs[i][1]);
        expect_row(shape(gc, font, pairs[i][0]), &expected, 0);
    }
}

TEST(a_change_of_the_chain_reaches_remembered_text) {
    const s2d_font font = load_font(gc, LATIN_FONT, NULL);
    const s2d_font middle = load_font(gc, EMOJI_FONT, NULL);
    s2d_font_add_fallback(gc, font, middle);
    s2d_font_add_fallback(gc, middle, font);
    assert_int_equal(shape(gc, font, "世").glyphs[0].id, 0);
    const s2d_font last = load_font(gc, CJK_FONT, NULL);
    s2d_font_add_fallback(gc, middle, last);
    assert_int_equal(shape(gc, font, "世").glyphs[0].font, 2);
    s2d_font_destroy(gc, last);
    assert_int_equal(shape(gc, font, "世").glyphs[0].id, 0);
}

int main(int argc, char **argv) {
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        ENTRY(alphabets_match_hb_shape),
        ENTRY(random_ascii_matches_hb_shape),
        ENTRY(ascii_from_pairs_is_as_harfbuzz_shapes_it),
        ENTRY(east_asian_scripts_match_hb_shape),
        ENTRY(devanagari_matches_hb_shape),
        ENTRY(the_desc_reaches_the_shaper),
        ENTRY(a_fontconfig_index_picks_its_named_instance),
        ENTRY(runs_come_in_visual_order_from_the_chain),
        ENTRY(the_direction_decides_where_punctuation_goes),
        ENTRY(an_emoji_sequence_is_one_color_glyph_after_any_script),
        ENTRY(invalid_bytes_become_replacement_characters),
        ENTRY(a_change_of_the_chain_reaches_remembered_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
