/* Sheets, particles and sprite lists when an allocation fails, and in a steady frame. */
#include "support/harness.h"
#include "support/ledger.h"

#define BOX "{\"x\":0, \"y\":0, \"w\":1, \"h\":1}"

static s2d_context *open_counted(memory_ledger *ledger) {
    return open_context(&(s2d_context_desc){.allocator = ledger_allocator(ledger)});
}

/* Fails each allocation of `job` in turn. A job destroys what it made, and says whether all of it worked. */
static void fail_each_allocation(bool (*job)(s2d_context *gc), size_t at_least) {
    memory_ledger ledger = {0};
    s2d_context *gc = open_counted(&ledger);
    assert_true(job(gc)); /* whatever the context keeps for good, it has now */
    const size_t kept_bytes = ledger.live_bytes;
    size_t failures = 0;
    for (;; failures++) {
        ledger.requests = 0;
        ledger.failing_request = failures + 1;
        const bool worked = job(gc);
        assert_int_equal(ledger.live_bytes, kept_bytes);
        assert_int_equal(worked, ledger.requests < ledger.failing_request);
        if (worked)
            break;
        expect_error(gc, S2D_ERROR_MEMORY, "s2d_");
    }
    assert_true(failures >= at_least);
    close_context(gc);
    assert_int_equal(ledger.live_bytes, 0);
}

static bool load_a_sheet(s2d_context *gc) {
    const s2d_sheet sheet = s2d_sheet_load(gc, "first.json", NULL);
    s2d_sheet_destroy(gc, sheet);
    return sheet.id != 0;
}

static bool animate_a_grid(s2d_context *gc) {
    const s2d_sheet sheet =
        s2d_sheet_from_grid(gc, s2d_white_texture(gc), &(s2d_grid_desc){.frame_width = 1, .frame_height = 1});
    const bool worked = sheet.id != 0 && s2d_sheet_add_animation(gc, sheet, NULL).sheet.id != 0;
    s2d_sheet_destroy(gc, sheet);
    return worked;
}

static bool make_particles(s2d_context *gc) {
    const s2d_particles pool = s2d_particles_create(gc, NULL);
    s2d_particles_destroy(gc, pool);
    return pool.id != 0;
}

static bool fill_a_list(s2d_context *gc) {
    const s2d_sprite_list list = s2d_sprite_list_create(gc, S2D_SORT_Y);
    if (list.id == 0)
        return false;
    for (int i = 0; i < 20; i++) {
        s2d_sprite_list_add(gc, list, &(s2d_sprite){0}, -i);
        s2d_sprite_list_add_with_params(gc, list, &(s2d_sprite){0}, i, (s2d_vec4){0});
    }
    const size_t count = s2d_sprite_list_count(gc, list);
    s2d_sprite_list_destroy(gc, list);
    assert_in_range(count, 39, 40);
    return count == 40;
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    s2d_context *gc = open_context(NULL);
    assert_true(s2d_image_save_png(gc, &(s2d_image){1, 1, &RED}, "first.png"));
    close_context(gc);
    write_text_file("first.json", "{\"frames\": {\"a\": {\"frame\": {\"x\":0, \"y\":0, \"w\":1, \"h\":1}}},"
                                  " \"animations\": {\"both\": [\"a\", \"b\"]},"
                                  " \"meta\": {\"related_multi_packs\": [\"art/second.json\"]}}");
    write_text_file("second.json", "{\"frames\": {\"b\": {\"frame\": {\"x\":0, \"y\":0, \"w\":1, \"h\":1}}},"
                                   " \"meta\": {\"image\": \"first.png\", \"frameTags\": [{\"from\":0, \"to\":0}]}}");
    fail_each_allocation(load_a_sheet, 20);
    static const char *const other_sheets[] = {
        "first.png\nsize:1,1\nwalk\nindex:1\nbounds:0,0,1,1\nrun_1\nbounds:0,0,1,1\n",
        "<TextureAtlas imagePath='absent.png'><SubTexture name='a1' x='0' y='0' width='1' height='1'/></TextureAtlas>",
        "{\"frames\": {\"h #a\": {\"frame\": " BOX "}, \"e #a\": {\"frame\": " BOX
        "}}, \"meta\": {\"frameTags\": [{\"name\": "
        "\"a\", \"from\":0, \"to\":0}], \"slices\": [{\"name\": \"e_box\", \"keys\": [{\"bounds\": " BOX "}]}]}}"};
    for (size_t i = 0; i < COUNT(other_sheets); i++) {
        write_text_file("first.json", other_sheets[i]);
        fail_each_allocation(load_a_sheet, 15);
    }
    fail_each_allocation(animate_a_grid, 5);
    fail_each_allocation(make_particles, 3);
    fail_each_allocation(fill_a_list, 10);
}

static void a_steady_frame_allocates_nothing(void **state) {
    (void)state;
    memory_ledger ledger = {0};
    s2d_context *gc = open_counted(&ledger);
    const s2d_texture texture = make_target(gc, 8, 8);
    const s2d_sheet sheet = s2d_sheet_from_grid(gc, texture, &(s2d_grid_desc){.frame_width = 2, .frame_height = 2});
    const s2d_animation animation = s2d_sheet_add_animation(gc, sheet, NULL);
    const s2d_nine_slice panel = s2d_nine_slice_of(gc, texture, 2);
    const s2d_particles pool = s2d_particles_create(gc, &(s2d_particles_desc){.start_size = 2});
    const s2d_sprite_list list = s2d_sprite_list_create(gc, S2D_SORT_Y);
    for (int frame = 0; frame < 10; frame++) {
        if (frame == 3)
            ledger.requests = 0;
        start_frame(gc, 64, 64);
        s2d_push_camera(gc, &(s2d_camera){.size = {40, 30}, .fit = S2D_FIT_LETTERBOX});
        s2d_sprite_list_clear(gc, list);
        for (int i = 0; i < 100; i++) {
            const s2d_frame picture = s2d_animation_frame(gc, animation, frame + i);
            const s2d_sprite sprite = s2d_frame_sprite(picture, VEC2(0, (float)(i * frame % 13)), VEC2(1, 1), 0);
            s2d_sprite_list_add(gc, list, &sprite, 0);
        }
        s2d_draw_sprite_list(gc, list);
        s2d_draw_nine_slice(gc, &panel, RECT(0, 0, 20, 10));
        s2d_particles_update(gc, pool, &(s2d_emitter){.rate = 1000}, 0.1F);
        s2d_draw_particles(gc, pool);
        s2d_pop_camera(gc);
    }
    assert_int_equal(ledger.requests, 0);
    close_context(gc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
