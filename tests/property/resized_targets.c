/* A driver may move a mipmapped texture's storage when it is resized or sampled, and leave a level or the framebuffer
 * behind. Through any such history, a target of one colour must show that colour at every level. */
#include "support/fixtures.h"

TEST(every_level_follows_resizes_and_drawing) {
    random_source random = {6};
    const s2d_texture other_target = make_target(gc, 4, 4);
    for (int history = 0; history < 400; history++) {
        const s2d_texture target = s2d_texture_create(
            gc, &(s2d_texture_desc){8, 8, .mipmaps = true, .render_target = true, .filter = (s2d_filter)(history % 2)});
        s2d_color color = CLEAR;
        start_frame(gc, 16, 16);
        s2d_set_blend(gc, S2D_BLEND_NONE);
        for (int step = 0; step < 12; step++) {
            const int choice = random_below(&random, 5);
            if (choice == 0) {
                const int width = 1 + random_below(&random, 10);
                const int height = 1 + random_below(&random, 10);
                const s2d_vec2 size = s2d_texture_size(gc, target);
                color = size.x == (float)width && size.y == (float)height ? color : CLEAR;
                s2d_texture_resize(gc, target, width, height);
            } else if (choice == 1) {
                s2d_push_target(gc, target);
                draw_box(gc, RECT(0, 0, 10, 10), color = numbered_color((size_t)step));
                s2d_pop_target(gc);
            } else if (choice == 2) { /* a copy to the atlas has the driver look at what is bound */
                const s2d_texture small = solid_texture(gc, RED);
                s2d_draw_texture(gc, other_target, 0, 0);
                s2d_draw_texture(gc, small, 0, 0);
                s2d_texture_destroy(gc, small);
            } else {
                s2d_draw_texture(gc, other_target, 0, 0);
                draw_stretched(gc, target, choice == 3 ? RECT(0, 0, 1, 1) : RECT(0, 0, 16, 16));
                expect_pixel(gc, 0, 0, color, 1);
            }
        }
        s2d_texture_destroy(gc, target);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(every_level_follows_resizes_and_drawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
