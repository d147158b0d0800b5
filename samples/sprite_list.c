/* Ghosts drift through a wood, and a sprite list sorts them behind and in front of the trees by their feet. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/scatter.h"

enum { CELL = 160, TREES = 90, GHOSTS = 40 };
enum { TREE, GHOST, SHADOW, PICTURES };
enum { GROUND_LAYER, STANDING_LAYER };

static s2d_sheet make_pictures(s2d_context *gc) {
    const s2d_texture strip =
        s2d_texture_create(gc, &(s2d_texture_desc){.width = PICTURES * CELL, .height = CELL, .render_target = true});
    s2d_push_target(gc, strip);
    s2d_translate(gc, CELL / 2.0F, CELL * 0.9F);
    s2d_fill_rounded_rect(gc, (s2d_rect){-6, -30, 12, 30}, 3, s2d_rgb(0x6C4838));
    for (int i = 0; i < 3; i++) {
        const float base = -20 - (float)i * 29;
        const float half = 46 - (float)i * 9;
        s2d_fill_triangle(gc, (s2d_vec2){-half, base}, (s2d_vec2){0, base - 62}, (s2d_vec2){half, base},
                          s2d_rgb(0x58B080));
        s2d_fill_triangle(gc, (s2d_vec2){8, base}, (s2d_vec2){0, base - 62}, (s2d_vec2){half, base}, s2d_rgb(0x348068));
    }
    s2d_translate(gc, CELL, 0);
    s2d_fill_rounded_rect(gc, (s2d_rect){-21, -66, 42, 50}, 21, S2D_WHITE);
    for (int i = -1; i <= 1; i++)
        s2d_fill_rounded_rect(gc, (s2d_rect){(float)i * 14 - 7, -48, 14, 40}, 7, S2D_WHITE);
    s2d_fill_ellipse(gc, (s2d_vec2){-7, -46}, (s2d_vec2){3, 5}, s2d_rgb(0x202030));
    s2d_fill_ellipse(gc, (s2d_vec2){7, -46}, (s2d_vec2){3, 5}, s2d_rgb(0x202030));
    s2d_fill_ellipse(gc, (s2d_vec2){CELL, 0}, (s2d_vec2){32, 9}, s2d_rgba(0x00101858));
    s2d_pop_target(gc);
    return s2d_sheet_from_grid(gc, strip,
                               &(s2d_grid_desc){.frame_width = CELL, .frame_height = CELL, .origin = {0.5F, 0.9F}});
}

static void add_with_shadow(s2d_context *gc, s2d_sprite_list list, s2d_sheet pictures, size_t picture, s2d_vec2 feet,
                            s2d_color tint) {
    s2d_sprite sprite = s2d_frame_sprite(s2d_sheet_frame(gc, pictures, picture), feet, (s2d_vec2){1, 1}, 0);
    sprite.color = tint;
    s2d_sprite_list_add(gc, list, &sprite, STANDING_LAYER);
    sprite.source = s2d_sheet_frame(gc, pictures, SHADOW).source;
    s2d_sprite_list_add(gc, list, &sprite, GROUND_LAYER);
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Sprite list"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_sheet pictures = make_pictures(gc);
    const s2d_sprite_list list = s2d_sprite_list_create(gc, S2D_SORT_Y);
    while (s2d_window_begin_frame(window)) {
        s2d_sprite_list_clear(gc, list);
        for (int i = 0; i < TREES; i++)
            add_with_shadow(gc, list, pictures, TREE, (s2d_vec2){scatter(i, 0, -640, 640), scatter(i, 1, -320, 420)},
                            s2d_color_from_hsv(scatter(i, 2, 0.1F, 0.6F), 0.25F, scatter(i, 3, 0.7F, 1)));
        for (int i = 0; i < GHOSTS; i++) {
            const float angle = (float)s2d_window_time(window) / 8 + (float)i * 6.2831853F / GHOSTS;
            add_with_shadow(gc, list, pictures, GHOST, (s2d_vec2){540 * cosf(angle), 40 + 250 * sinf(angle * 2)},
                            s2d_color_from_hsv((float)i / GHOSTS, 0.35F, 1));
        }
        s2d_clear(gc, s2d_rgb(0x24404C));
        s2d_push_camera(gc, &(s2d_camera){.size = {1280, 720}, .fit = S2D_FIT_CROP});
        s2d_draw_sprite_list(gc, list);
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
