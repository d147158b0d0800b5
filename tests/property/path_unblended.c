/* Without blending, a path must leave alone the pixels that it does not cover. A driver that filters in floats, as
 * softpipe does, gives them a trace of the next texel of coverage. */
#include "support/harness.h"

TEST(the_pixels_beside_an_edge_are_left_alone) {
    const s2d_program_desc plain = {.effect_source = "vec4 effect(vec4 color, vec2 uv) { return color; }"};
    const s2d_effect effect = s2d_effect_create(gc, s2d_program_create(gc, &plain));
    const s2d_path path = s2d_path_create(gc);
    for (int i = 0; i < 48; i++) {
        const int left = 3 + i / 2 % 7;
        const int top = 2 + i / 2 % 5;
        start_frame(gc, 23 + i / 2, 29);
        s2d_clear(gc, BLUE);
        s2d_set_blend(gc, S2D_BLEND_NONE);
        if (i % 2)
            s2d_set_effect(gc, effect);
        s2d_path_clear(gc, path);
        s2d_path_add_rect(gc, path, RECT((float)left, (float)top, 11, 19));
        s2d_path_add_rect(gc, path, RECT((float)left + 3, (float)top + 3, 5, 12));
        s2d_fill_path(gc, path, S2D_FILL_EVEN_ODD, &(s2d_paint){.color = RED});
        expect_area(gc, left, top, 3, 19, RED, 0);
        expect_area(gc, left + 3, top + 3, 5, 12, BLUE, 0);
    }
}

int main(void) {
    prefer_softpipe();
    const struct CMUnitTest tests[] = {ENTRY(the_pixels_beside_an_edge_are_left_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
