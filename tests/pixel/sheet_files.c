/* Sheet files as exporters write them, as people save them, and broken. */
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/harness.h"

#define BOX "\"frame\":{\"x\":0,\"y\":0,\"w\":1,\"h\":1}"
#define TAG "{\"from\":0,\"to\":0}"
#define FRAMES "\"frames\":{\"a\":{" BOX "}}"

static s2d_sheet load_corpus(s2d_context *gc, const char *name) {
    return s2d_sheet_load(gc, corpus_path(name), &(s2d_sheet_desc){.filter = S2D_FILTER_NEAREST});
}

static s2d_color texel_of(const s2d_color *stored, s2d_frame frame, int x, int y) {
    const int width = (int)frame.source.w;
    const int height = (int)frame.source.h;
    const int turn = frame.rotated + 2 * frame.upside_down;
    const int column = (int[]){x, width - 1 - y, width - 1 - x, y}[turn];
    const int row = (int[]){y, x, height - 1 - y, height - 1 - x}[turn];
    return column >= 0 && column < width && row >= 0 && row < height ? stored[row * width + column] : CLEAR;
}

/* Draws it at a texel to a pixel, and compares that with its texels, turned and placed here. */
static void expect_frame_draws_right(s2d_context *gc, s2d_frame frame, float scale) {
    const s2d_rect source = frame.source;
    s2d_color *stored = calloc((size_t)(source.w * source.h), sizeof *stored);
    assert_true(
        s2d_texture_read(gc, frame.texture, (int)source.x, (int)source.y, (int)source.w, (int)source.h, stored));
    const s2d_vec2 size = {frame.size.x * scale, frame.size.y * scale};
    start_frame(gc, (int)size.x, (int)size.y);
    const s2d_sprite sprite =
        s2d_frame_sprite(frame, VEC2(frame.origin.x * size.x, frame.origin.y * size.y), VEC2(scale, scale), 0);
    s2d_draw_sprite(gc, &sprite);
    s2d_image actual = take_picture(gc);
    s2d_image expected = take_picture(gc);
    for (int y = 0; y < expected.height; y++) {
        for (int x = 0; x < expected.width; x++) {
            const s2d_color texel =
                texel_of(stored, frame, x - (int)(frame.trim.x * scale), y - (int)(frame.trim.y * scale));
            expected.pixels[y * expected.width + x] =
                s2d_color_mix(BLACK, RGB(texel.r, texel.g, texel.b), (float)texel.a / 255);
        }
    }
    expect_same_and_free(gc, actual, expected, 1);
    free(stored);
}

TEST(every_real_sheet_draws_right) {
    static const struct {
        const char *name;
        size_t frames, animations;
        float scale;
    } sheets[] = {
        {"sheets/pixijs/building1.json", 5, 1, 0.5F},      {"sheets/pixijs/building1@2x.json", 5, 1, 2},
        {"sheets/pixijs/multi-pack-0.json", 5, 1, 1},      {"sheets/pixijs/multi-pack-1.json", 5, 1, 1},
        {"sheets/pixijs/spritesheet.json", 2, 0, 1},       {"sheets/pixijs/0123456789.json", 10, 0, 1},
        {"sheets/flixel-aseprite/player.json", 24, 18, 1}, {"sheets/ggez-aseprite/boonga.json", 2, 0, 1},
        {"sheets/flixel-packers/atlas.xml", 12, 1, 1},     {"sheets/flixel-packers/libgdx-packed.atlas", 5, 0, 1},
    };
    for (size_t i = 0; i < COUNT(sheets); i++) {
        const s2d_sheet sheet = load_corpus(gc, sheets[i].name);
        expect_no_error(gc);
        assert_int_equal(s2d_sheet_frame_count(gc, sheet), sheets[i].frames);
        assert_int_equal(s2d_sheet_animation_count(gc, sheet), sheets[i].animations);
        for (size_t k = 0; k < sheets[i].frames; k++)
            expect_frame_draws_right(gc, s2d_sheet_frame(gc, sheet, k), sheets[i].scale);
        s2d_sheet_destroy(gc, sheet);
    }
}

TEST(real_sheets_keep_their_names_pivots_and_tags) {
    const s2d_sheet packed = load_corpus(gc, "sheets/pixijs/building1.json");
    const s2d_frame star = s2d_sheet_find_frame(gc, packed, "star1.png");
    assert_true(star.rotated && star.origin.x == 0.5F && star.size.x == 64);
    assert_memory_equal(&star.source, &RECT(98, 33, 29, 28), sizeof(s2d_rect));
    assert_memory_equal(&star.trim, &RECT(4, 4, 56, 58), sizeof(s2d_rect));

    const s2d_sheet pages = load_corpus(gc, "sheets/pixijs/multi-pack-1.json");
    const s2d_frame third = s2d_animation_frame(gc, s2d_sheet_find_animation(gc, pages, "star"), 0.25);
    assert_string_equal(third.name, "star3.png");
    assert_true(third.texture.id != s2d_sheet_find_frame(gc, pages, "goldmine_10_5.png").texture.id);

    const s2d_sheet player = load_corpus(gc, "sheets/flixel-aseprite/player.json");
    assert_int_equal(s2d_sheet_find_animation(gc, player, "walk").repeats, 2);
    assert_int_equal(s2d_animation_frame(gc, s2d_sheet_find_animation(gc, player, "fall"), 0).index, 2);
}

static void write_image(s2d_context *gc, const char *path, s2d_color color) {
    assert_true(s2d_image_save_png(gc, &(s2d_image){1, 1, &color}, path));
}

static s2d_sheet load_text(s2d_context *gc, const char *text) {
    write_image(gc, "sheet.png", RED);
    write_text_file("sheet.json", text);
    return s2d_sheet_load(gc, "sheet.json", NULL);
}

TEST(the_same_file_saved_other_ways_reads_the_same) {
    /* Where this machine has such a locale, its decimal point is a comma. */
    (void)setlocale(LC_NUMERIC, "de_DE.UTF-8");
    static const char *const texts[] = {
        "{\"frames\":{\"d/\xC3\xA9\xF0\x9F\x9A\x80\":{" BOX "}},\"meta\":{\"scale\":0.25}}",
        "\xEF\xBB\xBF{\r\n\t\"meta\" : {\"scale\": \"0.25\", \"image\": "
        "null},\r\n\"frames\":{\"d\\/\\u00e9\\ud83d\\ude80\":{" BOX "}}}\r\n",
        "{\"frames\":[{\"filename\":\"d/\\u00E9\\uD83D\\uDE80\"," BOX
        "}],\"meta\":{\"scale\":2.5E-1,\"image\":\"C:\\\\Art\\\\sheet.png\"}}",
    };
    for (size_t i = 0; i < COUNT(texts); i++) {
        const s2d_frame frame = s2d_sheet_find_frame(gc, load_text(gc, texts[i]), "d/\xC3\xA9\xF0\x9F\x9A\x80");
        expect_no_error(gc);
        assert_true(frame.size.x == 4);
    }
    (void)setlocale(LC_NUMERIC, "C");
}

TEST(one_file_can_list_its_pages_and_the_sheet_owns_them) {
    write_image(gc, "green.png", GREEN);
    const s2d_sheet sheet =
        load_text(gc, "{\"textures\":[{\"image\":\"sheet.png\"," FRAMES "},"
                      "{\"image\":\"green.png\",\"scale\":0.5,\"frames\":[{\"filename\":\"b\"," BOX "}]}]}");
    const s2d_frame second = s2d_sheet_find_frame(gc, sheet, "b");
    s2d_draw_frame(gc, s2d_sheet_find_frame(gc, sheet, "a"), 0, 0);
    s2d_draw_frame(gc, second, 4, 4);
    s2d_sheet_destroy(gc, sheet);
    expect_pixel(gc, 0, 0, RED, 0);
    expect_area(gc, 4, 4, 2, 2, GREEN, 0);
    s2d_draw_frame(gc, second, 0, 0);
    expect_error(gc, S2D_ERROR_HANDLE, "s2d_draw_frame");
}

TEST(a_page_that_is_being_drawn_into_outlasts_its_sheet) {
    const s2d_sheet sheet = load_text(gc, "{" FRAMES "}");
    const s2d_texture page = s2d_sheet_frame(gc, sheet, 0).texture;
    s2d_copy_target(gc, page);
    s2d_push_target(gc, page);
    s2d_sheet_destroy(gc, sheet);
    s2d_clear(gc, GREEN);
    s2d_pop_target(gc);
    s2d_draw_texture(gc, page, 0, 0);
    expect_pixel(gc, 0, 0, GREEN, 0);
}

TEST(a_given_texture_stands_for_the_image) {
    write_text_file("bare.json", "{" FRAMES ",\"meta\":{\"image\":\"absent.png\"}}");
    const s2d_sheet_desc desc = {.texture = solid_texture(gc, BLUE)};
    s2d_draw_frame(gc, s2d_sheet_frame(gc, s2d_sheet_load(gc, "bare.json", &desc), 0), 0, 0);
    expect_pixel(gc, 0, 0, BLUE, 0);
}

TEST(a_bad_file_is_named_with_the_cause) {
    static const char *const cases[][2] = {
        {"", "\"sheet.json\" is empty"},
        {"{" FRAMES, "end of file"},
        {"{\n  frames: {}}", "\"sheet.json\", line 2, column 8: "},
        {"{\"caf\xE9\": 1}", "0xe9"},
        {"{" FRAMES "}{}", "Correct the JSON"},
        {"{\"frames\":{\"a\":{" BOX "},\"a\":{" BOX "}}}", "duplicate object key"},
        {"[1, 2]", "\"sheet.json\" is a list"},
        {"{\"frames\": []}", "has no \"frames\""},
        {"{\"frames\": {\"hero\": 3}}", "\"sheet.json\", frame \"hero\": frame.x must be a number"},
        {"{\"frames\": {\"%s\": {\"frame\": {\"x\":0,\"y\":0,\"w\":-1,\"h\":1}}}}", "frame \"%s\": frame.w must be"},
        {"{\"frames\": {\"a\": {\"frame\": {\"x\":1e99,\"y\":0,\"w\":1,\"h\":1}}}}", "frame.x must be"},
        {"{\"frames\": {\"a\": {\"frame\": {\"x\":0,\"y\":0,\"w\":2,\"h\":1}}}}", "is outside the 1x1 image"},
        {"{\"frames\": {\"a\": {" BOX ",\"rotated\":\"yes\"}}}", "rotated must be true or false"},
        {"{" FRAMES ",\"meta\":{\"scale\":\"0,5\"}}", "scale must be a number"},
        {"{" FRAMES ",\"meta\":{\"image\":\"absent.png\"}}", "\"sheet.json\" needs the image \"absent.png\""},
        {"{" FRAMES ",\"meta\":{\"image\":\"sheet.json\"}}", "sheet.json"},
        {"{" FRAMES ",\"meta\":{\"related_multi_packs\":[\"absent.json\"]}}", "absent.json"},
        {"{" FRAMES ",\"meta\":{\"frameTags\":[{\"name\":\"run\",\"from\":0,\"to\":1}]}}", "tag \"run\": it runs from"},
        {"{" FRAMES ",\"meta\":{\"frameTags\":[{\"from\":0,\"to\":0,\"direction\":\"up\"}]}}", "direction must be"},
        {"{" FRAMES ",\"animations\":{\"run\":[\"b\"]}}", "animation \"run\": no frame is named \"b\""},
        {"{" FRAMES ",\"animations\":{\"run\":\"a\"}}", "must be a list of frame names"},
        {"{" FRAMES ",\"animations\":[1]}", "must be an object"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(load_text(gc, cases[i][0]).id, 0);
        expect_error(gc, S2D_ERROR_FILE, cases[i][1]);
    }
    s2d_sheet_load(gc, "sheet.png", NULL);
    expect_error(gc, S2D_ERROR_FILE, "is a PNG image");
    s2d_sheet_load(gc, "absent.json", NULL);
    expect_error(gc, S2D_ERROR_FILE, "absent.json");
}

TEST(a_file_of_another_kind_is_named) {
    static const char *const cases[][2] = {
        {"<?xml version=\"1.0\"?><!DOCTYPE plist PUBLIC \"a\" \"b\"><plist/>", "property list"},
        {"<!DOCTYPE html><html><br>", "web page"},
        {"<font><info/></font>", "BMFont"},
        {"<level/>", "<level> for its root"},
        {"<TextureAtlas><sprite n=\"a\"/></TextureAtlas>", "generic XML"},
        {"{\"skeleton\":{},\"animations\":{}}", "Spine skeleton"},
        {"{\"ATLAS\":{}}", "Adobe Animate texture atlas"},
        {"{\"images\":[],\"frames\":[[0,0,1,1]]}", "EaselJS"},
        {"[gd_resource type=\"SpriteFrames\"]", "Godot"},
        {"version https://git-lfs.github.com/spec/v1\noid sha256:1\nsize 3\n", "git lfs pull"},
        {"// mine\n{" FRAMES "}", "JSON with something around it"},
        {".hero { width: 3px }", "text of some other kind"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(load_text(gc, cases[i][0]).id, 0);
        expect_error(gc, S2D_ERROR_FILE, cases[i][1]);
    }
}

TEST(utf16_reads_as_utf8_does) {
    static const char *const texts[] = {"{\"frames\":{\"#\":{" BOX "}}}",
                                        "sheet.png\r\nsize:1,1\r\n#\r\nbounds:0,0,1,1",
                                        ("<?xml version='1.0' encoding='UTF-16'?><TextureAtlas><SubTexture name='#' "
                                         "x='0' y='0' width='1' height='1'/></TextureAtlas>")};
    for (size_t i = 0; i < 2 * COUNT(texts); i++) {
        uint16_t units[256] = {0xFEFF};
        size_t count = 1;
        for (const char *at = texts[i / 2]; *at; at++) {
            if (*at == '#')
                units[count++] = 0xD83D;
            units[count++] = *at == '#' ? 0xDE80 : (uint16_t)*at;
        }
        for (size_t k = 0; i % 2 && k < count; k++)
            units[k] = (uint16_t)(units[k] << 8 | units[k] >> 8);
        s2d_sheet_find_frame(gc, s2d_sheet_load_memory(gc, units, 2 * count, s2d_white_texture(gc)),
                             "\xF0\x9F\x9A\x80");
        expect_no_error(gc);
        s2d_sheet_load_memory(gc, units + 1, 2 * count - 2, s2d_white_texture(gc));
        expect_error(gc, S2D_ERROR_FILE, "Save it as UTF-8");
    }
}

static void expect_too_much(s2d_context *gc, const char *start, const char *item, size_t count, const char *end,
                            const char *words) {
    FILE *file = fopen("sheet.json", "wb");
    assert_non_null(file);
    fputs(start, file);
    for (size_t i = 0; i < count; i++)
        fputs(item, file);
    fputs(end, file);
    assert_int_equal(fclose(file), 0);
    assert_int_equal(s2d_sheet_load(gc, "sheet.json", NULL).id, 0);
    expect_error(gc, S2D_ERROR_LIMIT, words);
}

TEST(limits_are_refused_clearly) {
    write_image(gc, "sheet.png", RED);
    expect_too_much(gc, "", "sheet.png\nsize:1,1\na\nbounds:0,0,1,1\n\n", 257, "", "over 256 pages");
    expect_too_much(gc, "sheet.png\n", "a\nbounds:0,0,1,1\n", 65537, "", "over 65536 frames");
    expect_too_much(gc, "<TextureAtlas>", "<a>", 1000000, "", "nest over 256");
    expect_too_much(gc, "{\"a\":", "[", 1000000, "", "maximum parsing depth");
    expect_too_much(gc, "[", "0,0,0,0,0,0,0,0,", 530000, "0]", "sheet.json");
    expect_too_much(gc, "{\"frames\":[", "{" BOX "},", 65536, "{" BOX "}]}", "over 65536 frames");
    expect_too_much(gc, "{\"textures\":[", "{" FRAMES "},", 256, "{" FRAMES "}]}", "over 256 pages");
    expect_too_much(gc, "{" FRAMES ",\"meta\":{\"frameTags\":[", TAG ",", 65536, TAG "]}}", "too many animations");
    s2d_sheet_load_memory(gc, "", SIZE_MAX, s2d_white_texture(gc));
    expect_error(gc, S2D_ERROR_LIMIT, "byte_count");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(every_real_sheet_draws_right),
        ENTRY(real_sheets_keep_their_names_pivots_and_tags),
        ENTRY(the_same_file_saved_other_ways_reads_the_same),
        ENTRY(one_file_can_list_its_pages_and_the_sheet_owns_them),
        ENTRY(a_page_that_is_being_drawn_into_outlasts_its_sheet),
        ENTRY(a_given_texture_stands_for_the_image),
        ENTRY(a_bad_file_is_named_with_the_cause),
        ENTRY(a_file_of_another_kind_is_named),
        ENTRY(utf16_reads_as_utf8_does),
        ENTRY(limits_are_refused_clearly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
