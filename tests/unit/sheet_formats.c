/* libGDX and Spine atlases, Sparrow XML, and the borders and series of JSON. */
#include "support/fixtures.h"
#include "support/sheets.h"

#define PAGE "p.png\nsize: 64,64\n"

TEST(both_forms_of_an_atlas_read_alike_however_they_were_saved) {
    static const char *const texts[] = {
        "\np.png\nsize: 64,64\nformat: RGBA8888\nfilter: Linear,Linear\nrepeat: none\nui:0\n  rotate: true\n  xy: 2, "
        "3\n"
        "  size: 10, 20\n  split: 1, 2, 3, 4\n  pad: -1, -1, 0, 0\n  orig: 16, 32\n  offset: 4, 5\n  index: -1\n",
        "p.png\nsize:64,64\nui:0\nbounds:2,3,10,20\noffsets:4,5,16,32\nrotate:90\nsplit:1,2,3,4\norigin:3,3",
        "\xEF\xBB\xBFmade: by hand\r\n\r\nC:\\p.png \r\n\tsize : 64, 64\r\n\r\nother\r\n bounds: "
        "0,0,1,1\r\n\r\nui:0\t\r\n"
        "\tsplit: 1 , 2,3,4 \r\n\trotate: true \r\n\tbounds: 2, 3, 10, 20\r\n\tmine: 7\r\n\toffsets: 4,5,16,32\r\n\r\n",
        "p.png\rsize:64,64\rui:0\rbounds:2,3,10,20\roffsets:4,5,16,32\rrotate:90\rsplit:1,2,3,4\r",
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        expect_frame(gc, sheet_from(gc, texts[i]), "ui:0",
                     "source 2,3 20x10, trim 4,7 10x20 of 16x32, pivot 0,0, borders 1,3,2,4");
}

TEST(each_format_turns_its_frames_its_own_way) {
    static const char *const cases[][2] = {
        {PAGE "a\nbounds:0,0,2,2\nrotate:false", "RG/BW"},
        {PAGE "a\nbounds:0,0,2,2\nrotate:true", "BR/WG"},
        {PAGE "a\nbounds:0,0,2,2\nrotate:180", "WB/GR"},
        {PAGE "a\nbounds:0,0,2,2\nrotate:270", "GW/RB"},
        {PAGE "a\nbounds:0,0,1,2\noffsets:1,0,2,3\nrotate:90", "../.R/.G"},
        {"<TextureAtlas><SubTexture x='0' y='0' width='2' height='1' rotated='true' frameX='-1' frameY='0' "
         "frameWidth='2' frameHeight='3'/></TextureAtlas>",
         ".G/.R/.."},
    };
    const s2d_texture texture = four_color_texture(gc);
    for (size_t i = 0; i < COUNT(cases); i++) {
        s2d_clear(gc, BLACK);
        s2d_draw_frame(gc, s2d_sheet_frame(gc, s2d_sheet_load_memory(gc, cases[i][0], strlen(cases[i][0]), texture), 0),
                       0, 0);
        expect_cells(gc, 1, cases[i][1]);
    }
}

TEST(pages_have_their_own_alpha_filter_and_scale_and_share_animations) {
    const s2d_color half[] = {RGBA(128, 0, 0, 128), RGBA(0, 128, 0, 128)};
    assert_true(s2d_image_save_png(gc, &(s2d_image){2, 1, (s2d_color *)half}, "half.png"));
    write_text_file("two.txt",
                    "half.png\nfilter:Nearest,Nearest\npma:true\nscale:0.125\nwalk\nindex:10\nbounds:0,0,2,1\n\n"
                    "half.png\nfilter:Linear,Linear\nwalk\nindex:2\nbounds:0,0,1,1\nlone\nbounds:0,0,1,1\n");
    const s2d_sheet sheet = s2d_sheet_load(gc, "two.txt", NULL);
    assert_string_equal(list_animations(gc, sheet), "walk=1,0");
    s2d_draw_frame(gc, s2d_sheet_find_frame(gc, sheet, "walk_10"), 0, 0);
    s2d_draw_frame(gc, s2d_sheet_find_frame(gc, sheet, "walk"), 20, 0);
    expect_area(gc, 0, 0, 8, 8, RGB(128, 0, 0), 0);
    expect_pixel(gc, 20, 0, RGB(64, 0, 0), 1);
}

TEST(an_old_atlas_is_premultiplied_if_its_pixels_are) {
    static const struct {
        s2d_color pixels[3];
        const char *more;
        uint8_t middle; /* its red, over black */
    } pages[] = {
        {{{200, 90, 0, 255}, {100, 45, 0, 128}, {0, 0, 0, 0}}, "", 100},
        {{{40, 40, 40, 255}, {20, 20, 20, 128}, {5, 5, 5, 32}}, "", 20},
        {{{200, 90, 0, 255}, {100, 45, 0, 128}, {0, 0, 0, 0}}, "pma: false\n", 50},
        {{{200, 90, 0, 255}, {200, 90, 0, 128}, {0, 0, 0, 0}}, "", 100},
        {{{200, 90, 0, 255}, {100, 45, 0, 128}, {100, 45, 0, 0}}, "", 50},  /* colour bled under clear pixels */
        {{{60, 60, 60, 255}, {60, 60, 60, 128}, {60, 60, 60, 64}}, "", 30}, /* dark smoke, straight */
        {{{0, 0, 0, 0}, {60, 60, 60, 128}, {0, 0, 0, 0}}, "", 30},          /* nothing tells */
    };
    for (size_t i = 0; i < 2 * COUNT(pages); i++) {
        const int width = i % 2 ? 3 : 1, height = 3 / width;
        assert_true(s2d_image_save_png(gc, &(s2d_image){width, height, (s2d_color *)pages[i / 2].pixels}, "old.png"));
        char text[256];
        snprintf(
            text, sizeof text,
            "\nold.png\nformat: RGBA8888\nfilter: Linear,Linear\nrepeat: none\n%shead\n  xy: %d, %d\n  size: 1, 1\n",
            pages[i / 2].more, width / 2, height / 2);
        write_text_file("old.atlas", text);
        s2d_clear(gc, BLACK);
        s2d_draw_frame(gc, s2d_sheet_frame(gc, s2d_sheet_load(gc, "old.atlas", NULL), 0), 0, 0);
        assert_in_range(pixel_at(gc, 0, 0).r, pages[i / 2].middle - 1, pages[i / 2].middle + 1);
    }
}

#define SUB(name, more) "<SubTexture name=\"" name "\" x=\"1\" y=\"2\" width=\"8\" height=\"4\" " more "/>\n"

TEST(xml_from_adobe_animate_has_series_and_pivots) {
    const s2d_sheet sheet = sheet_from(
        gc, "\n<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n<TextureAtlas imagePath=\"a.png\"><!-- made -->\n" SUB(
                "bat20000", "pivotX=\"2.5\" pivotY=\"-1\"") SUB("bat20002", "")
                SUB("bat20001", "frameX=\"-2\" frameY=\"-3\" frameWidth=\"16\" frameHeight=\"8\"") SUB("R&amp;D", "")
                    SUB("run_10.png", "") SUB("run_9.png", "") "</TextureAtlas>");
    assert_string_equal(list_animations(gc, sheet), "bat2=0,2,1 run=5,4");
    expect_frame(gc, sheet, "bat20001", "source 1,2 8x4, trim 2,3 8x4 of 16x8, pivot 2.5,-1, borders 0,0,0,0");
    expect_frame(gc, sheet, "R&D", "source 1,2 8x4, trim 0,0 8x4 of 8x4, pivot 0,0, borders 0,0,0,0");
}

TEST(xml_that_names_the_wrong_image_takes_the_one_of_its_own_name) {
    assert_true(s2d_image_save_png(gc, &(s2d_image){1, 1, &GREEN}, "aliens.png"));
    write_text_file(
        "aliens.xml",
        "<TextureAtlas imagePath='sheet.png'><SubTexture x='0' y='0' width='1' height='1'/></TextureAtlas>");
    s2d_draw_frame(gc, s2d_sheet_frame(gc, s2d_sheet_load(gc, "aliens.xml", NULL), 0), 0, 0);
    expect_pixel(gc, 0, 0, GREEN, 0);
}

#define BOX "\"frame\":{\"x\":0,\"y\":0,\"w\":9,\"h\":9}"

TEST(json_gives_borders_and_adobes_series) {
    const s2d_sheet sheet = sheet_from(
        gc, "{\"frames\":{\"ui0000\":{" BOX ",\"borders\":{\"left\":1,\"top\":2,\"right\":3,\"bottom\":4}},"
            "\"ui0001\":{" BOX ",\"scale9Enabled\":true,\"scale9Borders\":{\"x\":1,\"y\":2,\"w\":5,\"h\":3}}},"
            "\"meta\":{\"app\":\"Adobe Animate\"}}");
    expect_frame(gc, sheet, "ui0000", "source 0,0 9x9, trim 0,0 9x9 of 9x9, pivot 0,0, borders 1,2,3,4");
    expect_frame(gc, sheet, "ui0001", "source 0,0 9x9, trim 0,0 9x9 of 9x9, pivot 0,0, borders 1,2,3,4");
    assert_string_equal(list_animations(gc, sheet), "ui=0,1");
}

TEST(a_fault_is_given_with_its_line) {
    static const char *const cases[][2] = {
        {PAGE "a\nbounds: 1, 2, 3", "line 4: bounds must be four numbers"},
        {PAGE "a\nbounds: 1; 2; 3; 4", "line 4: bounds must be four numbers"},
        {PAGE "a\nxy: -1, 0\nsize: 1, 1", "line 4: xy must be a number from 0"},
        {PAGE "a\nbounds: 0,0,1,1\nrotate: 45", "line 5: rotate must be"},
        {PAGE "a\nbounds: 0,0,1,1\nindex: 1.5", "line 5: index must be a whole number"},
        {PAGE "a\nbounds: 0,0,1,1\nb\nrotate: true", "line 5: region \"b\" needs bounds"},
        {PAGE "a\nbounds: 0,0,1,1\nbounds: 0,0,1,1", "line 5: bounds is given twice"},
        {PAGE "a\nbounds: 60,0,1,8\nrotate: 90", "outside the 64x64 image"},
        {PAGE "pma: yes\na\nbounds: 0,0,1,1", "line 3: pma must be"},
        {PAGE "filter: Linear,Linear\n", "no regions"},
        {"a\nbounds: 0,0,1,1", "before any page"},
        {PAGE "a\nbounds: 0,0,1,1\n\n" PAGE, "several pages"},
        {"<TextureAtlas>\n<SubTexture x='0' y='0' width='1,5' height='1'/>", "line 2: width must be"},
        {"<TextureAtlas>\n" SUB("a", "rotated='90'"), "line 2: rotated must be"},
        {"\n<TextureAtlas>\n" SUB("a", ""), "line 4, column 1: the file is cut short"},
        {"<TextureAtlas>\n" SUB("R&D", ""), "line 2, column"},
        {"<TextureAtlas/>", "no <SubTexture>"},
        {"<!DOCTYPE a [<!ENTITY b 'c'>]><TextureAtlas/>", "DOCTYPE has declarations"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(sheet_from(gc, cases[i][0]).id, 0);
        expect_error(gc, S2D_ERROR_FILE, cases[i][1]);
    }
}

TEST(each_of_many_animations_is_found) {
    enum { MANY = 65536 };
    const s2d_sheet sheet = sheet_from(gc, PAGE "a\nbounds:0,0,1,1");
    for (size_t i = 0; i < MANY; i++) {
        char name[16];
        snprintf(name, sizeof name, "n%zu", i % (MANY - 1));
        s2d_sheet_add_animation(gc, sheet, &(s2d_animation_desc){.name = name});
        assert_int_equal(s2d_sheet_find_animation(gc, sheet, name).index, i % (MANY - 1));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(both_forms_of_an_atlas_read_alike_however_they_were_saved),
        ENTRY(each_format_turns_its_frames_its_own_way),
        ENTRY(pages_have_their_own_alpha_filter_and_scale_and_share_animations),
        ENTRY(an_old_atlas_is_premultiplied_if_its_pixels_are),
        ENTRY(xml_from_adobe_animate_has_series_and_pivots),
        ENTRY(xml_that_names_the_wrong_image_takes_the_one_of_its_own_name),
        ENTRY(json_gives_borders_and_adobes_series),
        ENTRY(a_fault_is_given_with_its_line),
        ENTRY(each_of_many_animations_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
