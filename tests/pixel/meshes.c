/* Meshes: recorded once, replayed anywhere. */
#include "support/fixtures.h"

static s2d_mesh record_box(s2d_context *gc, s2d_texture texture) {
    s2d_begin_mesh(gc);
    draw_stretched(gc, texture, RECT(0, 0, 8, 8));
    return s2d_end_mesh(gc);
}

TEST(recording_shows_nothing_and_keeps_the_state) {
    s2d_translate(gc, 8, 0);
    draw_box(gc, RECT(0, 0, 8, 8), BLUE);
    s2d_begin_mesh(gc);
    s2d_translate(gc, 0, 8);
    s2d_set_blend(gc, S2D_BLEND_ADD);
    draw_box(gc, RECT(0, 0, 8, 8), GREEN);
    const s2d_mesh mesh = s2d_end_mesh(gc);
    expect_only(gc, 8, 0, 8, 8, BLUE);
    draw_box(gc, RECT(0, 0, 16, 16), RED);
    s2d_draw_mesh(gc, mesh);
    draw_box(gc, RECT(8, 8, 8, 8), BLUE);
    expect_cells(gc, 8, ".RR/.YB");
}

TEST(a_mesh_made_outside_a_frame_follows_the_transform_clip_and_target) {
    s2d_end_frame(gc);
    s2d_begin_mesh(gc);
    draw_stretched(gc, four_color_texture(gc), RECT(-1000, 1000, 8, 8));
    const s2d_mesh mesh = s2d_end_mesh(gc);
    for (int in_target = 0; in_target < 2; in_target++) {
        start_frame(gc, 64, 64);
        if (in_target)
            s2d_push_target(gc, make_target(gc, 32, 32));
        s2d_clear(gc, BLACK);
        s2d_push_clip(gc, RECT(0, 0, 16, 64));
        s2d_translate(gc, 2008, -2000);
        s2d_scale(gc, 2, 2);
        s2d_draw_mesh(gc, mesh);
        s2d_pop_clip(gc);
        expect_cells(gc, 8, ".R./.B./...");
    }
}

TEST(a_large_mesh_is_one_draw_call) {
    const s2d_texture textures[] = {solid_texture(gc, RED), solid_texture(gc, GREEN)};
    s2d_begin_mesh(gc);
    for (int y = 0; y < 300; y++)
        for (int x = 0; x < 300; x++)
            draw_stretched(gc, textures[(x + y) % 2], RECT((float)x * 8, (float)y * 8, 8, 8));
    const s2d_mesh mesh = s2d_end_mesh(gc);
    start_frame(gc, 64, 64);
    s2d_translate(gc, -298 * 8, -298 * 8);
    s2d_draw_mesh(gc, mesh);
    assert_in_range(s2d_get_stats(gc).draw_calls, 1,
                    s2d_get_context_info(gc).gles ? 4 : 1); /* on ES, one for each row */
    expect_cells(gc, 8, "RG./GR./...");
    start_frame(gc, 64, 64);
    s2d_scale(gc, 0.02F, 0.02F);
    s2d_draw_mesh(gc, mesh);
    expect_draw_calls(gc, 1);
}

TEST(texels_and_uniforms_are_read_at_replay_and_params_at_recording) {
    const s2d_texture texture = solid_texture(gc, BLACK);
    const s2d_effect effect = effect_from(gc, EFFECT("uniform vec4 extra;", "s2d_texel(uv) + extra + s2d_params"));
    s2d_begin_mesh(gc);
    draw_stretched(gc, texture, RECT(0, 0, 8, 8));
    s2d_set_effect(gc, effect);
    s2d_set_params(gc, 0, 0, 1, 0);
    draw_stretched(gc, texture, RECT(8, 0, 8, 8));
    const s2d_mesh mesh = s2d_end_mesh(gc);
    s2d_draw_mesh(gc, mesh);
    s2d_texture_update(gc, texture, 0, 0, 1, 1, &RED);
    s2d_effect_set_color(gc, effect, "extra", GREEN);
    s2d_translate(gc, 0, 8);
    s2d_draw_mesh(gc, mesh);
    s2d_mesh_destroy(gc, mesh);
    expect_cells(gc, 8, ".B/RW");
}

static void draw_mixture(s2d_context *gc, const s2d_texture *textures, size_t count, s2d_program whole) {
    append_columns(gc, textures, count, 8);
    for (size_t i = 0; i < count; i++)
        draw_stretched(gc, textures[i], RECT((float)i, 4, 3, 9));
    s2d_set_blend(gc, S2D_BLEND_SCREEN);
    s2d_set_program(gc, s2d_geometry_program(gc));
    append_plain_box(gc, 12, RECT(4, 4, 20, 20), RGBA(0, 0, 255, 100));
    s2d_set_program(gc, whole);
    for (int i = 0; i < 3; i++) {
        s2d_translate(gc, 6, 5);
        append_plain_box(gc, 20, RECT(0, 0, 9, 9), RGBA(255, 0, 0, 150));
    }
}

TEST(a_replay_equals_drawing_afresh) {
    s2d_texture textures[40];
    make_numbered_textures(gc, textures, COUNT(textures));
    const s2d_program_desc desc = plain_program_desc(20);
    const s2d_program whole = program_from(gc, &desc);
    s2d_begin_mesh(gc);
    draw_mixture(gc, textures, COUNT(textures), whole);
    const s2d_mesh mesh = s2d_end_mesh(gc);
    s2d_image pictures[2];
    for (int replay = 0; replay < 2; replay++) {
        start_frame(gc, 64, 64);
        s2d_apply_transform(gc, (s2d_transform){0, 1, -2, 0, 60, 3});
        if (replay)
            s2d_draw_mesh(gc, mesh);
        else
            draw_mixture(gc, textures, COUNT(textures), whole);
        pictures[replay] = take_picture(gc);
    }
    expect_same_and_free(gc, pictures[1], pictures[0], 1);
}

TEST(a_mesh_whose_parts_are_gone_or_current_is_refused_whole) {
    const s2d_texture target = make_target(gc, 8, 8);
    const s2d_effect effect = effect_from(gc, EFFECT("", "color"));
    s2d_begin_mesh(gc);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    s2d_set_effect(gc, effect);
    draw_box(gc, RECT(0, 0, 8, 8), RED);
    const s2d_mesh with_effect = s2d_end_mesh(gc);
    const s2d_mesh with_target = record_box(gc, target);
    s2d_push_target(gc, target);
    s2d_draw_mesh(gc, with_target);
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_mesh");
    s2d_pop_target(gc);
    s2d_texture_destroy(gc, target);
    s2d_effect_destroy(gc, effect);
    solid_texture(gc, RED);
    s2d_draw_mesh(gc, with_target);
    expect_error(gc, S2D_ERROR_HANDLE, "s2d_draw_mesh");
    s2d_draw_mesh(gc, with_effect);
    expect_error(gc, S2D_ERROR_HANDLE, "s2d_draw_mesh");
    expect_cells(gc, 8, ".");
}

TEST(what_cannot_be_recorded_is_refused_and_recording_goes_on) {
    const s2d_mesh other = record_box(gc, s2d_white_texture(gc));
    s2d_begin_mesh(gc);
    s2d_clear(gc, WHITE);
    expect_error(gc, S2D_ERROR_STATE, "s2d_clear");
    s2d_draw_mesh(gc, other);
    expect_error(gc, S2D_ERROR_STATE, "s2d_draw_mesh");
    s2d_push_clip(gc, RECT(0, 0, 1, 1));
    draw_box(gc, RECT(8, 0, 8, 8), GREEN);
    s2d_pop_clip(gc);
    expect_error(gc, S2D_ERROR_STATE, "s2d_push_clip");
    s2d_draw_mesh(gc, s2d_end_mesh(gc));
    expect_only(gc, 8, 0, 8, 8, GREEN);
}

TEST(a_refused_sprite_is_no_part_of_a_mesh) {
    s2d_sprite sprite = s2d_sprite_of(gc, solid_texture(gc, RED));
    sprite.source.w = -1;
    s2d_begin_mesh(gc);
    s2d_draw_sprite(gc, &sprite);
    expect_error(gc, S2D_ERROR_ARGUMENT, "s2d_draw_sprite");
    draw_box(gc, RECT(0, 0, 8, 8), GREEN);
    const s2d_mesh mesh = s2d_end_mesh(gc);
    s2d_texture_destroy(gc, sprite.texture);
    s2d_draw_mesh(gc, mesh);
    expect_only(gc, 0, 0, 8, 8, GREEN);
}

TEST(a_textures_wrap_is_read_at_replay) {
    const char *const cells[] = {
        [S2D_WRAP_CLAMP] = "RGGG./BWWW.", [S2D_WRAP_REPEAT] = "RGRG./BWBW.", [S2D_WRAP_MIRROR] = "RGGR./BWWB."};
    for (size_t i = 0; i < 2 * COUNT(cells) * COUNT(cells); i++) {
        s2d_sprite sprite = sprite_over(gc, four_color_texture(gc), RECT(0, 0, 4, 2));
        sprite.source = RECT(0, 0, 4, 2);
        s2d_texture_set_filter(gc, sprite.texture, i % 2 ? S2D_FILTER_LINEAR : S2D_FILTER_NEAREST);
        s2d_texture_set_wrap(gc, sprite.texture, (s2d_wrap)(i / 2 / COUNT(cells)));
        start_frame(gc, 8, 8);
        s2d_begin_mesh(gc);
        s2d_draw_sprite(gc, &sprite);
        const s2d_mesh mesh = s2d_end_mesh(gc);
        const size_t wrap = i / 2 % COUNT(cells);
        s2d_texture_set_wrap(gc, sprite.texture, (s2d_wrap)wrap);
        s2d_draw_mesh(gc, mesh);
        expect_cells(gc, 1, cells[wrap]);
    }
}

TEST(an_empty_mesh_draws_nothing) {
    s2d_begin_mesh(gc);
    s2d_draw_mesh(gc, s2d_end_mesh(gc));
    expect_draw_calls(gc, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ENTRY(recording_shows_nothing_and_keeps_the_state),
        ENTRY(a_mesh_made_outside_a_frame_follows_the_transform_clip_and_target),
        ENTRY(a_large_mesh_is_one_draw_call),
        ENTRY(texels_and_uniforms_are_read_at_replay_and_params_at_recording),
        ENTRY(a_replay_equals_drawing_afresh),
        ENTRY(a_mesh_whose_parts_are_gone_or_current_is_refused_whole),
        ENTRY(what_cannot_be_recorded_is_refused_and_recording_goes_on),
        ENTRY(a_refused_sprite_is_no_part_of_a_mesh),
        ENTRY(a_textures_wrap_is_read_at_replay),
        ENTRY(an_empty_mesh_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
