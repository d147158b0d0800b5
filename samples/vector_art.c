/* A koi pond made of SVG path data. Each path is built once, and the lily pad under the pointer lights up. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/scatter.h"

#define TURN 6.2831853F

enum { BODY, FINS, FIN_RAYS, MARKINGS, SCALES, PAD, VEINS, PETAL, PATH_COUNT };

/* The fish faces right. */
static const char *const path_data[PATH_COUNT] = {
    [BODY] = "M150 0C150-24 112-46 56-44S-52-26-128 14C-60 8-12 42 56 44S150 24 150 0z",
    [FINS] = "M-118 8C-150-14-186-30-226-22c20 14 28 30 26 46-10 16-12 34-4 56 34-10 62-36 86-72z"
             "M84-38C74-74 44-100 10-100c4 26 20 48 44 60zM84 38C74 74 44 100 10 100c4-26 20-48 44-60z"
             "M-16-30q-20-28-50-24 8 20 30 32zM-16 28q-24 26-54 20 10-18 34-26z",
    [FIN_RAYS] = "M-124 10Q-170-10-212-16M-124 11q-36 0-72 4M-124 12q-40 14-74 34M-124 13q-36 32-70 56"
                 "M74-42Q52-76 20-92M66-42Q42-62 26-76M74 42Q52 76 20 92M66 42Q42 62 26 76",
    [MARKINGS] = "M138-4c-2-20-26-26-42-18s-14 34 4 40 40-2 38-22z"
                 "M68-43C78-20 56-10 60 8S44 36 22 30-6 10-4-8 6-30 2-37Q34-45 68-43zM34-12a9 7 20 1 0 .1 0z"
                 "M-26-29c6 14-2 22-4 34s-22 12-34 4-10-14-12-19Q-50-22-26-29z",
    [SCALES] = "M30-26q-10 8 0 16-10 9 0 18-10 8 0 17M12-20q-10 8 0 16-10 9 0 18M-6-22q-9 7 0 14-9 8 0 15-9 7 0 14"
               "M-24-14q-8 6 0 12-8 7 0 13M96-32q-14 32 0 64M149-7q16-4 20-16M149 7q16 4 20 16",
    [PAD] = "M8 0L88-20A90 86 0 1 0 89 14z",
    [VEINS] = "M0 0Q30-40 50-60M0 0Q-2-40-8-74M0 0Q-36-24-62-46M0 0Q-40 4-78 8M0 0Q-26 34-48 58M0 0Q4 40 12 74M0 0Q36 "
              "26 58 52",
    [PETAL] = "M0 0C12-20 42-20 64 0 42 20 12 20 0 0z",
};

static s2d_path paths[PATH_COUNT];

static void fill(s2d_context *gc, int path, s2d_gradient gradient) {
    s2d_fill_path(gc, paths[path], S2D_FILL_EVEN_ODD, &(s2d_paint){.gradient = &gradient});
}

static void stroke(s2d_context *gc, int path, float width, uint32_t rgba) {
    s2d_stroke_path(gc, paths[path], &(s2d_stroke){width, s2d_rgba(rgba), S2D_JOIN_ROUND, .cap = S2D_CAP_ROUND}, NULL);
}

static void draw_koi(s2d_context *gc, float radians, float distance, uint32_t marking) {
    s2d_push_transform(gc);
    s2d_rotate(gc, radians);
    s2d_translate(gc, 0, -distance);
    fill(gc, FINS, s2d_radial_gradient((s2d_vec2){0, 0}, 230, s2d_rgba(0xFFF0E0E0), s2d_rgba(0xFFE0C860)));
    stroke(gc, FIN_RAYS, 1.2F, 0xFFFFFF90);
    fill(gc, BODY, s2d_linear_gradient((s2d_vec2){0, -10}, (s2d_vec2){0, 60}, s2d_rgb(0xFFF8EE), s2d_rgb(0xC8C0BC)));
    fill(gc, MARKINGS,
         s2d_linear_gradient((s2d_vec2){140, 0}, (s2d_vec2){-200, 0}, s2d_rgb(marking), s2d_rgb(0x701810)));
    stroke(gc, SCALES, 1.3F, 0x90685880);
    s2d_fill_circle(gc, (s2d_vec2){122, -24}, 4, s2d_rgb(0x201820));
    s2d_fill_circle(gc, (s2d_vec2){122, 24}, 4, s2d_rgb(0x201820));
    s2d_pop_transform(gc);
}

static void draw_flower(s2d_context *gc) {
    for (int i = 0; i < 24; i++) {
        s2d_rotate(gc, TURN / 8 + (i % 8 == 0 ? 0.4F : 0));
        s2d_scale(gc, i % 8 == 0 ? 0.8F : 1, i % 8 == 0 ? 0.8F : 1);
        fill(gc, PETAL,
             s2d_linear_gradient((s2d_vec2){10, 0}, (s2d_vec2){64, 0}, s2d_rgb(0xFFF4F0), s2d_rgb(0xF070A0)));
        stroke(gc, PETAL, 1, 0xB0407070);
    }
    s2d_fill_circle(gc, (s2d_vec2){0, 0}, 16, s2d_rgb(0xFFC840));
}

/* `pointer` is in the pond's units. */
static void draw_pad(s2d_context *gc, int number, s2d_vec2 pointer, float time) {
    const float around = TURN * ((float)number + scatter(number, 0, -0.2F, 0.2F)) / 9;
    const s2d_vec2 place = {520 * cosf(around), 310 * sinf(around) + 4 * sinf(time + around)};
    const float size = scatter(number, 1, 0.7F, 1.2F);
    const s2d_vec2 axis = {cosf(around * 5), sinf(around * 5)};
    const s2d_vec2 away = {(pointer.x - place.x) / size, (pointer.y - place.y) / size};
    const bool is_lit =
        s2d_path_contains(gc, paths[PAD], S2D_FILL_NONZERO,
                          (s2d_vec2){away.x * axis.x + away.y * axis.y, away.y * axis.x - away.x * axis.y});
    s2d_gradient leaf =
        s2d_conic_gradient((s2d_vec2){0, 0}, 0, s2d_rgb(is_lit ? 0xB0E070 : 0x68B058), s2d_rgb(0x2C7848));
    s2d_push_transform(gc);
    s2d_apply_transform(gc,
                        (s2d_transform){size * axis.x, size * axis.y, -size * axis.y, size * axis.x, place.x, place.y});
    fill(gc, PAD, leaf);
    stroke(gc, PAD, 3, 0x184C34FF);
    stroke(gc, VEINS, 1.5F, 0xD0F0A060);
    if (number % 3 == 1)
        draw_flower(gc);
    s2d_pop_transform(gc);
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Vector art"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    for (int i = 0; i < PATH_COUNT; i++) {
        paths[i] = s2d_path_create(gc);
        s2d_path_add_svg(gc, paths[i], path_data[i]);
    }
    const s2d_rect pond = {-640, -360, 1280, 720};
    s2d_camera camera = s2d_camera_of(pond);
    camera.fit = S2D_FIT_CROP;
    float time = 0;
    while (s2d_window_begin_frame(window)) {
        time += s2d_window_delta_time(window);
        s2d_gradient water = s2d_radial_gradient((s2d_vec2){0, 0}, 70, s2d_rgb(0x0E4450), s2d_rgb(0x124E5A));
        water.spread = S2D_SPREAD_MIRROR;
        s2d_push_camera(gc, &camera);
        s2d_fill_rect_gradient(gc, pond, &water);
        draw_koi(gc, 0.3F * time - 0.4F, 150, 0xF04820);
        draw_koi(gc, 0.3F * time - 0.4F + TURN / 2, 150, 0xF8A020);
        for (int i = 0; i < 9; i++)
            draw_pad(gc, i, s2d_screen_to_world(gc, &camera, s2d_mouse_position(window)), time);
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
