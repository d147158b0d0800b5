/* Aseprite's exports: whose frames a tag means, inner padding and slices. */
#include "support/sheets.h"

/* `names` is split at '|', and `tags` holds triples such as "idle 0 1". */
static s2d_sheet export_sheet(s2d_context *gc, const char *names, const char *tags, const char *slices) {
    char text[4096] = "{\"frames\":[";
    for (const char *at = names; *at; at += strcspn(at, "|"), at += *at == '|')
        sprintf(text + strlen(text), "%s{\"filename\":\"%.*s\",\"frame\":{\"x\":8,\"y\":4,\"w\":16,\"h\":16}}",
                at == names ? "" : ",", (int)strcspn(at, "|"), at);
    sprintf(text + strlen(text), "],\"meta\":{\"app\":\"https://www.aseprite.org/\",\"frameTags\":[");
    char name[32];
    char from[8];
    char to[8];
    int used = 0;
    for (const char *at = tags; sscanf(at, "%31s %7s %7s%n", name, from, to, &used) == 3; at += used)
        sprintf(text + strlen(text), "%s{\"name\":\"%s\",\"from\":%s,\"to\":%s}", at == tags ? "" : ",", name, from,
                to);
    sprintf(text + strlen(text), "],\"slices\":[%s]}}", slices);
    return sheet_from(gc, text);
}

TEST(a_tag_plays_the_frames_of_its_own_sprite) {
    static const char *const cases[][3] = {
        {"h 0.ase|h 1.ase|h 2.ase", "all 0 2 end 1 2 again 1 2", "all=0,1,2 end=1,2 again=1,2"},
        {"h 1|h 2|h 3|h 4", "a 0 1 b 2 3", "a=0,1 b=2,3"},
        {"a|b|c", "first 0 0 rest 1 2", "first=0 rest=1,2"},
        {"a|b|c", "first 0 0", "first=0"},
        /* Some of the frames. */
        {"hero 2|hero 3", "idle 0 1 run 2 3", "run=0,1"},
        {"hero 0|hero 1", "idle 0 1 run 2 3", "idle=0,1"},
        {"hero 1|hero 2|hero 3", "idle 0 1 run 2 4 die 5 6", "idle=0 run=1,2"},
        {"hero 2|hero 3|hero 4|hero 5", "idle 0 1 run 2 3", "run=0,1"},
        {"hero #run 0.ase|hero #run 1.ase", "idle 0 1 run 2 3", "run=0,1"},
        {"run 0|run 1", "idle 0 1 run 2 3", "run=0,1"},
        {"hero #hit2.ase", "hit1 0 0 hit2 1 1", "hit2=0"},
        /* Without the empty ones, the tags renumbered or not. */
        {"h 0|h 2|h 3", "a 0 1 b 2 3", "a=0 b=1,2"},
        {"h 0|h 2|h 3", "a 0 0 b 1 2", "a=0 b=1,2"},
        /* Split. */
        {"h #a 0|h #a 1|h #b 0|h #c.ase", "a 1 2 b 5 5 c 7 7", "a=0,1 b=2 c=3"},
        {"h #a 0|h #a 1|e #a 0|e #a 1", "a 0 1 a 0 1", "a=0,1 a=2,3"},
        {"h (body) 0|h (body) 1|h (hat) 0|h (hat) 1", "a 0 0 b 1 1", "a=0 b=1"},
        {"idle_0|idle_1|run_0|run_1", "idle 0 1 run 2 3", "idle=0,1 run=2,3"},
        {"in0|in1|out0|out1", "all 0 3 in 0 1 out 2 3", "all=0,1,2,3 in=0,1 out=2,3"},
        {"h a 0|h a 1|h b 0|e a 0|e b 0|e b 1", "a 0 1 b 2 2 a 0 0 b 1 2", "a=0,1 b=2 a=3 b=4,5"},
        /* Several sprites. */
        {"hero 0|hero 1|enemy 0|enemy 1", "hero_walk 0 1 enemy_walk 0 1", "hero_walk=0,1 enemy_walk=2,3"},
        {"hero 0|hero 1|enemy 0|enemy 1", "walk 0 1 crawl 0 1", "walk=0,1 crawl=2,3"},
        {"hero 0|hero 1|enemy 0|enemy 1", "enemy_walk 0 1", "enemy_walk=2,3"},
        {"h 0|h 1|e 0|e 1|e 2|b 0", "x 0 0 y 1 1 z 0 2 w 0 0", "x=0 y=1 z=2,3,4 w=5"},
        {"h 0|h 1|e 0|e 1|e 2|e 3", "idle 0 1 attack 2 3", "idle=0,1 attack=4,5"},
        {"h 0|h 1|e 0|e 1|e 2", "fly 0 2", "fly=2,3,4"},
        {"h 0|h 1|h 2|e 0|e 1", "fly 0 1", "fly=3,4"},
        {"h.ase|e.ase", "x 0 0 y 0 0", "x=0 y=1"},
        {"h 2|h 3|e 2|e 3", "x 2 3 y 2 3", "x=0,1 y=2,3"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const s2d_sheet sheet = export_sheet(gc, cases[i][0], cases[i][1], "");
        expect_no_error(gc);
        assert_string_equal(list_animations(gc, sheet), cases[i][2]);
    }
    export_sheet(gc, "hero 0|hero 1|enemy 0|enemy 1", "walk 0 1", "");
    expect_error(gc, S2D_ERROR_FILE, "belongs to \"hero\" or \"enemy\"");
}

TEST(inner_padding_is_not_art) {
    const s2d_sheet sheet = sheet_from(gc, "{\"frames\":{\"a\":{\"frame\":{\"x\":1,\"y\":0,\"w\":8,\"h\":7},"
                                           "\"spriteSourceSize\":{\"x\":5,\"y\":1,\"w\":4,\"h\":3},"
                                           "\"sourceSize\":{\"w\":9,\"h\":9}},"
                                           "\"animate\":{\"frame\":{\"x\":1,\"y\":0,\"w\":4,\"h\":4},"
                                           "\"spriteSourceSize\":{\"x\":1,\"y\":1,\"w\":8,\"h\":8},"
                                           "\"sourceSize\":{\"w\":8,\"h\":8}}}}");
    expect_frame(gc, sheet, "a", "source 3,2 4x3, trim 5,1 4x3 of 9x9, pivot 0,0, borders 0,0,0,0");
    expect_frame(gc, sheet, "animate", "source 1,0 4x4, trim 1,1 4x4 of 8x8, pivot 0,0, borders 0,0,0,0");
}

#define KEY(frame, x, y, more) "{\"frame\":" #frame ",\"bounds\":{\"x\":" #x ",\"y\":" #y ",\"w\":8,\"h\":8}" more "}"
#define PIVOT(x, y) ",\"pivot\":{\"x\":" #x ",\"y\":" #y "}"
#define SLICE(name, keys) "{\"name\":\"" name "\",\"keys\":[" keys "]}"
#define WHOLE "source 8,4 16x16, trim 0,0 16x16 of 16x16, "

TEST(slices_give_pivots_borders_and_named_frames) {
    const s2d_sheet sheet = export_sheet(
        gc, "h 0|h 1|h 2", "",
        SLICE("hand", KEY(0, 12, 0, PIVOT(1, 1))) "," SLICE(
            "pivot",
            KEY(0, 2, 4, PIVOT(4, 8)) "," KEY(
                2, 0, 0, PIVOT(4, 8))) "," SLICE("panel",
                                                 KEY(1, 2, 4, ",\"center\":{\"x\":1,\"y\":2,\"w\":4,\"h\":2}")));
    assert_int_equal(s2d_sheet_frame_count(gc, sheet), 3);
    expect_frame(gc, sheet, "h 0", WHOLE "pivot 6,12, borders 0,0,0,0");
    expect_frame(gc, sheet, "h 1", WHOLE "pivot 6,12, borders 3,6,9,8");
    expect_frame(gc, sheet, "h 2", WHOLE "pivot 4,8, borders 3,6,9,8");
    expect_frame(gc, sheet, "panel", "source 10,8 8x8, trim 0,0 8x8 of 8x8, pivot 0,0, borders 1,2,3,4");
    expect_frame(gc, sheet, "hand", "source 20,4 4x8, trim 0,0 4x8 of 8x8, pivot 1,1, borders 0,0,0,0");
    s2d_sheet_add_animation(gc, sheet, &(s2d_animation_desc){.name = "all"});
    assert_string_equal(list_animations(gc, sheet), "all=0,1,2");
}

TEST(slices_stay_with_their_sprite) {
    s2d_sheet sheet =
        export_sheet(gc, "h 0|h 1|e 0|e 1", "",
                     SLICE("feet", KEY(0, 0, 0, PIVOT(1, 2))) "," SLICE("feet", KEY(1, 0, 0, PIVOT(3, 4))));
    expect_frame(gc, sheet, "h 1", WHOLE "pivot 1,2, borders 0,0,0,0");
    expect_frame(gc, sheet, "e 0", WHOLE "pivot 0,0, borders 0,0,0,0");
    expect_frame(gc, sheet, "e 1", WHOLE "pivot 3,4, borders 0,0,0,0");
    sheet = export_sheet(gc, "h 0|e 0", "", SLICE("e_feet", KEY(0, 0, 0, PIVOT(1, 2))));
    expect_frame(gc, sheet, "h 0", WHOLE "pivot 0,0, borders 0,0,0,0");
    expect_frame(gc, sheet, "e 0", WHOLE "pivot 1,2, borders 0,0,0,0");
    sheet = export_sheet(gc, "h #b 0|h #b 1", "a 0 1 b 2 3",
                         SLICE("feet", KEY(0, 0, 0, PIVOT(1, 2)) "," KEY(3, 0, 0, PIVOT(3, 4))));
    expect_frame(gc, sheet, "h #b 1", WHOLE "pivot 3,4, borders 0,0,0,0");
    export_sheet(gc, "h", "", SLICE("bad", "{\"frame\":0}"));
    expect_error(gc, S2D_ERROR_FILE, "slice \"bad\": bounds.x");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(a_tag_plays_the_frames_of_its_own_sprite),
        ENTRY(inner_padding_is_not_art),
        ENTRY(slices_give_pivots_borders_and_named_frames),
        ENTRY(slices_stay_with_their_sprite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
