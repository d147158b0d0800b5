/* A path that is kept must look as one that is built afresh does. */
#include "support/coverage.h"
#include "support/ledger.h"

static const char *const leaf = "M4 40C0 10 20 2 44 4 50 30 30 48 4 40zM12 30h9.3v-8.5h-9.3zM20 12l14 2-6 20 10-14z";
static const s2d_stroke pen = {.width = 0.8F, .color = {255, 80, 0, 200}, .dashes = {7, 2}};

static s2d_path path_of(s2d_context *gc, const char *data) {
    const s2d_path path = s2d_path_create(gc);
    assert_true(s2d_path_add_svg(gc, path, data));
    return path;
}

static s2d_image picture_at(s2d_context *gc, s2d_path path, const s2d_paint *paint, s2d_vec2 place, float scale) {
    start_frame(gc, 64, 64);
    s2d_translate(gc, place.x, place.y);
    s2d_scale(gc, scale, scale);
    s2d_fill_path(gc, path, S2D_FILL_EVEN_ODD, paint);
    s2d_stroke_path(gc, path, &pen, NULL);
    return take_picture(gc);
}

static void expect_as_fresh(s2d_context *gc, s2d_path kept, const s2d_paint *paint, s2d_vec2 place, float scale,
                            int tolerance) {
    const s2d_path fresh = path_of(gc, leaf);
    const s2d_image expected = picture_at(gc, fresh, paint, place, scale);
    s2d_path_destroy(gc, fresh);
    expect_same_and_free(gc, picture_at(gc, kept, paint, place, scale), expected, tolerance);
}

TEST(moved_by_whole_pixels_it_is_the_same_and_by_fractions_very_nearly) {
    const s2d_gradient gradient = s2d_radial_gradient(VEC2(20, 20), 30, WHITE, BLUE);
    const s2d_paint paints[] = {{.color = WHITE}, {.gradient = &gradient}};
    for (int k = 0; k < 2; k++) {
        const s2d_path kept = path_of(gc, leaf);
        for (int i = 0; i < 8; i++)
            expect_as_fresh(gc, kept, &paints[k], VEC2((float)(i * 9) - 30.3F, (float)(20 - i * 5) + 0.6F), 1.2F, 2);
        for (int i = 0; i < 24; i++)
            expect_as_fresh(gc, kept, &paints[k], VEC2((float)i * 1.37F - 12, 9 - (float)i * 0.61F), 1.2F, 24);
        expect_as_fresh(gc, kept, &paints[k], VEC2(3, 5.25F), 1.2F, 2);
    }
}

TEST(a_change_of_scale_or_of_the_path_shows_at_once) {
    const s2d_paint paint = {.color = WHITE};
    const s2d_path kept = path_of(gc, leaf);
    for (int i = 0; i < 30; i++)
        expect_as_fresh(gc, kept, &paint, VEC2(3, 2), 1 + 0.1F * (float)(i / 3 % 7), 2);
    s2d_path_add_rect(gc, kept, RECT(50, 50, 4, 4));
    s2d_image picture = picture_at(gc, kept, &paint, VEC2(3, 2), 1.1F);
    free_picture(&picture);
    expect_pixel(gc, 60, 59, WHITE, 0);
}

TEST(more_paths_than_the_cache_holds_are_all_right) {
    enum { PATHS = 160 };
    s2d_path paths[PATHS];
    for (int i = 0; i < PATHS; i++) {
        paths[i] = s2d_path_create(gc);
        for (int x = 0; x < 1024; x += 8)
            s2d_path_add_rounded_rect(gc, paths[i], RECT((float)(x + i % 2 * 4), -2, 4, 12), 1);
    }
    for (int frame = 0; frame < 5; frame++) {
        start_frame(gc, 64, 8);
        s2d_translate(gc, -0.5F * (float)(frame % 2), 0);
        s2d_set_blend(gc, S2D_BLEND_ADD);
        for (int i = 0; i < PATHS; i++)
            s2d_fill_path(gc, paths[i], S2D_FILL_NONZERO, &(s2d_paint){.color = RGB(2, 0, 0)});
        expect_area(gc, 0, 0, 64, 8, RGB(PATHS, 0, 0), 0);
    }
}

static void kept_and_rebuilt_paths_soon_allocate_nothing(void **state) {
    (void)state;
    memory_ledger ledger = {0};
    s2d_context *gc = open_context(&(s2d_context_desc){.allocator = ledger_allocator(&ledger)});
    const s2d_path kept = path_of(gc, leaf);
    const s2d_path rebuilt = s2d_path_create(gc);
    size_t settled = 0;
    for (int frame = 0; frame < 300; frame++) {
        start_frame(gc, 64, 64);
        s2d_translate(gc, (float)(frame % 10) * 0.3F, 0);
        s2d_path_clear(gc, rebuilt);
        s2d_path_add_svg(gc, rebuilt, leaf);
        s2d_stroke_path(gc, rebuilt, &pen, NULL);
        s2d_fill_path(gc, kept, S2D_FILL_NONZERO, &(s2d_paint){.color = WHITE});
        s2d_stroke_path(gc, kept, &pen, NULL);
        settled = frame == 2 ? ledger.requests : settled;
    }
    assert_int_equal(ledger.requests, settled);
    close_context(gc);
    assert_int_equal(ledger.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(moved_by_whole_pixels_it_is_the_same_and_by_fractions_very_nearly),
        ENTRY(a_change_of_scale_or_of_the_path_shows_at_once),
        ENTRY(more_paths_than_the_cache_holds_are_all_right),
        cmocka_unit_test(kept_and_rebuilt_paths_soon_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
