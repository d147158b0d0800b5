/* Bitmap fonts: a small one that is made here, in the forms that tools write, and real ones. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "resources/resources.h"
#include "support/fixtures.h"
#include "support/fonts.h"

#define HEAD "info face=\"Two Pages\" size=4\ncommon lineHeight=5 base=3 scaleW=4 scaleH=2 pages=2\n"
#define PAGES "page id=0 file=\"white.png\"\npage id=1 file=\"color page.png\"\n"
#define GLYPH_A "char id=65 x=0 y=0 width=2 height=2 xoffset=1 yoffset=1 xadvance=4 page=0\n"
#define REST                                                                                                           \
    "char id=19990 x=2 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=2 page=1 letter=\"\"\"\n"                     \
    "char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=1 page=0 letter=\" \"\n"                         \
    "kerning first=65 second=19990 amount=-1\n"

static const char xml[] =
    "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<font><!-- made here --><info size='-4'/><common lineHeight='5' base='3'/>"
    "<pages><page id='0' file='C:\\art\\white.png'/><page id='1' file='color&#32;page.png'/></pages><chars>"
    "<char id='32' x='0' y='0' width='0' height='0' xadvance='1'/>"
    "<char id='19990' x='2' y='0' width='2' height='2' xadvance='2.0' page='1'/>"
    "<char id='65' x='0' y='0' width='2' height='2' xoffset='1' yoffset='1' xadvance='4' page='0'/></chars>"
    "<kernings><kerning first='65' second='19990' amount='-1'/></kernings></font>";

static void save_page(s2d_context *gc, const char *path, s2d_color pixels[8]) {
    assert_true(s2d_image_save_png(gc, &(s2d_image){.pixels = pixels, .width = 4, .height = 2}, path));
}

static s2d_font font_from(s2d_context *gc, const char *description) {
    save_page(gc, "white.png", (s2d_color[]){WHITE, CLEAR, WHITE, WHITE, WHITE, WHITE, WHITE, WHITE});
    save_page(gc, "color page.png", (s2d_color[]){RED, RED, GREEN, BLUE, RED, RED, CLEAR, WHITE});
    write_text_file("font.fnt", description);
    return s2d_font_load(gc, "font.fnt");
}

static void expect_the_font(s2d_context *gc, s2d_font font) {
    expect_no_error(gc);
    expect_near(s2d_font_native_size(gc, font), 4, 0);
    const int scales[] = {1, 3, 40};
    for (size_t i = 0; i < COUNT(scales); i++) {
        const s2d_text_style style = {.font = font, .size = 4 * (float)scales[i], .color = RGB(255, 255, 0)};
        start_frame(gc, 8 * scales[i], 8 * scales[i]);
        s2d_draw_text(gc, "A世\n A", VEC2(0.2F, 0), &style);
        expect_cells(gc, scales[i], "...G../.Y..Y./.YY.../....../....../....../..Y.../..YY..");
    }
}

TEST(every_form_gives_the_same_font) {
    const char *const forms[] = {
        HEAD PAGES GLYPH_A REST, xml,
        "\xEF\xBB\xBF\r\n info\tface=Two Pages  size=4 charset=\r\n\r\ncommon base=3 lineHeight=5 \r" PAGES REST
        "char id=65 x=1 y=1 width=1 height=1 xadvance=9\nchar id=-1 x=0 y=0 width=9 height=9 xadvance=9\n" GLYPH_A};
    for (size_t i = 0; i < COUNT(forms); i++)
        expect_the_font(gc, font_from(gc, forms[i]));
    uint8_t wide[2 * sizeof(HEAD PAGES GLYPH_A REST)] = {0xFF, 0xFE};
    for (size_t i = 0; forms[0][i]; i++)
        wide[2 + 2 * i] = (uint8_t)forms[0][i];
    expect_the_font(gc, s2d_font_load_memory(gc, wide, sizeof wide, NULL));
}

TEST(coverage_may_be_grey_or_in_one_channel) {
    save_page(gc, "grey.png", (s2d_color[]){WHITE, BLACK, BLACK, BLACK, BLACK, WHITE, BLACK, BLACK});
    const char *const forms[] = {
        "common lineHeight=2\npage id=0 file=grey.png\nchar id=65 x=0 y=0 width=2 height=2 xadvance=2 chnl=15",
        "common lineHeight=2 packed=1\npage id=0 file=\"color page.png\"\n"
        "char id=65 x=2 y=0 width=2 height=2 xadvance=2 chnl=2"};
    for (size_t i = 0; i < COUNT(forms); i++) {
        s2d_clear(gc, BLUE);
        s2d_draw_text(gc, "A", VEC2(0, 0), &(s2d_text_style){.font = font_from(gc, forms[i]), .size = 2, .color = RED});
        expect_cells(gc, 1, "RB/BR");
    }
}

/* BMFont packs its letters into channels, and gives an imported icon all four. */
TEST(an_icon_in_a_packed_font_has_straight_alpha) {
    const s2d_color unseen = RGBA(255, 0, 0, 0);
    save_page(gc, "icon.png", (s2d_color[]){unseen, RGBA(0, 255, 0, 128), RED, RED, RED, RED, RED, RED});
    const s2d_font font = font_from(gc, "common lineHeight=2 packed=1\npage id=0 file=icon.png\nchar id=65 x=0 y=0 "
                                        "width=2 height=2 xadvance=2 chnl=15");
    s2d_draw_text(gc, "A", VEC2(0, 0), &(s2d_text_style){.font = font, .size = 2, .color = WHITE});
    expect_pixel(gc, 0, 0, BLACK, 0);
    expect_pixel(gc, 1, 0, RGB(0, 128, 0), 1);
    expect_pixel(gc, 0, 1, RED, 0);
}

TEST(it_wraps_falls_back_and_joins_spans) {
    const s2d_font bitmap = font_from(gc, HEAD PAGES GLYPH_A REST);
    s2d_text_style style = {.font = bitmap, .size = 8, .color = WHITE, .wrap_width = 20};
    const s2d_paragraph paragraph =
        s2d_paragraph_create(gc, (s2d_span[]){{.text = "A"}, {"世 AA", .color = RED}}, 2, &style);
    s2d_text_line lines[2];
    assert_int_equal(s2d_paragraph_lines(gc, paragraph, lines, 2), 2);
    expect_near(lines[0].rect.w, 10, 1e-4F);
    expect_near(lines[1].baseline, 16, 1e-4F);

    const s2d_text_style outlines = white_text(load_font(gc, LATIN_FONT, NULL), 8);
    s2d_font_add_fallback(gc, bitmap, outlines.font);
    s2d_font_add_fallback(gc, outlines.font, bitmap);
    const float b = s2d_measure_text(gc, "b", &outlines).x;
    expect_near(s2d_measure_text(gc, "Ab", &style).x, 8 + b, 1e-4F);
    expect_near(s2d_measure_text(gc, "b世", &outlines).x, b + 4, 1e-4F);
}

TEST(a_fault_is_named_with_its_line) {
    const char *const cases[][2] = {
        {HEAD PAGES "char id=65 x=0 y=0 width=2 hei", "line 5: this char has no height"},
        {HEAD PAGES "char id=65 x=0 y=0 width=2,5 height=2 xadvance=4", "width is \"2,5\""},
        {HEAD PAGES "char id=65 x=9 y=0 width=2 height=2 xadvance=4", "outside the 4x2 pixels"},
        {HEAD PAGES "char id=65 x=0 y=0 width=2 height=2 xadvance=4 page=2", "page 2"},
        {HEAD PAGES "char id=65 x=0 y=0 width=2 height=2 xadvance=4 xoffset=999", "reaches"},
        {HEAD PAGES PAGES GLYPH_A, "earlier one"},
        {HEAD "page id=0 file=\"%s gone.png\"\n" GLYPH_A, "%s gone.png"},
        {HEAD PAGES, "no \"char\""},
        {"<font><distanceField fieldType='msdf'/></font>", "distance fields"},
        {"<font>\n<common lineHeight='1'>\n</font>", "line 3"},
        {"<?xml version='1.0'?><svg/>", "is not a font"},
        {"BMF\3", "binary"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(font_from(gc, cases[i][0]).id, 0);
        expect_error(gc, S2D_ERROR_FILE, cases[i][1]);
    }
}

/* Against sprites cut from the page by the numbers in the file. */
static void expect_as_sprites(s2d_context *gc, const char *name, const char *words) {
    char path[512];
    snprintf(path, sizeof path, "%s.png", corpus_path(name));
    const s2d_texture page = s2d_texture_load(gc, path, NULL);
    snprintf(path, sizeof path, "%s.fnt", corpus_path(name));
    s2di_file file;
    assert_true(s2di_file_read(s2di_env_of(gc), __func__, path, 1 << 20, &file));
    start_frame(gc, 400, 48);
    float pen = 2;
    for (const char *letter = words; *letter; letter++) {
        char key[32];
        snprintf(key, sizeof key, strchr((char *)file.bytes, '<') ? "id=\"%d\"" : "id=%d ", *letter);
        char *next = strstr((char *)file.bytes, key) + strlen(key);
        float v[7]; /* x, y, width, height, xoffset, yoffset, xadvance */
        for (size_t i = 0; i < COUNT(v); i++)
            v[i] = strtof(next + strcspn(next, "-0123456789"), &next);
        s2d_sprite sprite = sprite_over(gc, page, RECT(pen + v[4], 3 + v[5], v[2], v[3]));
        sprite.source = RECT(v[0], v[1], v[2], v[3]);
        s2d_draw_sprite(gc, &sprite);
        pen += v[6];
    }
    s2di_free(s2di_env_of(gc), file.bytes);
    const s2d_image expected = take_and_clear(gc);
    const s2d_font font = s2d_font_load(gc, path);
    const s2d_text_style style = white_text(font, s2d_font_native_size(gc, font));
    s2d_draw_text(gc, words, VEC2(2, 3), &style);
    expect_picture(gc, expected, 1);
}

TEST(real_fonts_are_drawn_texel_for_pixel) {
    expect_as_sprites(gc, "fonts/flixel-bmfont/NavTitle", "Hello, \"jq\" & <W>");
    expect_as_sprites(gc, "fonts/melonjs-bmfont/PressStart2P", "Hello, \"jq\" & <W>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(every_form_gives_the_same_font),
        ENTRY(coverage_may_be_grey_or_in_one_channel),
        ENTRY(an_icon_in_a_packed_font_has_straight_alpha),
        ENTRY(it_wraps_falls_back_and_joins_spans),
        ENTRY(a_fault_is_named_with_its_line),
        ENTRY(real_fonts_are_drawn_texel_for_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
