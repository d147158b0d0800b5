#include "art.h"

#include <math.h>

#include "../support/scatter.h"

static const float pi = 3.14159265F;

/* Far things slide by at a share of the camera's speed. This moves the origin to suit, and gives the new left edge. */
static float push_parallax(s2d_context *gc, s2d_rect view, float share) {
    const float lag = (view.x + view.w / 2) * (1 - share);
    s2d_push_transform(gc);
    s2d_translate(gc, lag, 0);
    return view.x - lag;
}

static void draw_stars(s2d_context *gc, s2d_rect view, float seconds) {
    const float spacing = 7;
    const float left = push_parallax(gc, view, 0.03F);
    for (int i = (int)floorf(left / spacing); (float)i * spacing < left + view.w; i++) {
        const s2d_vec2 place = {(float)i * spacing, scatter(i, 0, CEILING, 520)};
        const float rank = powf(scatter(i, 1, 0, 1), 5);
        const float twinkle = 0.8F + 0.2F * sinf(seconds * scatter(i, 2, 1, 4) + (float)i);
        s2d_fill_circle(gc, place, 0.8F + 1.3F * rank, s2d_color_fade(s2d_rgb(0xDCE4FF), (0.45F + rank) * twinkle));
    }
    s2d_pop_transform(gc);
}

/* Half of the rings: the far half starts at pi, and the near half at 0. */
static void draw_rings(s2d_context *gc, float radius, float start) {
    static const struct {
        float radius, width;
        uint32_t color;
    } rings[] = {{1.36F, 0.12F, 0xB07AC040}, {1.56F, 0.22F, 0xE0A0C868}, {1.77F, 0.1F, 0xB07AC050}};
    s2d_push_transform(gc);
    s2d_rotate(gc, -0.3F);
    s2d_scale(gc, radius, radius * 0.22F);
    for (size_t i = 0; i < sizeof rings / sizeof rings[0]; i++)
        s2d_stroke_arc(gc, (s2d_vec2){0, 0}, rings[i].radius, start, pi,
                       &(s2d_stroke){.width = rings[i].width, .color = s2d_rgba(rings[i].color)});
    s2d_pop_transform(gc);
}

static void draw_planet(s2d_context *gc, s2d_rect view) {
    const float radius = 132;
    const s2d_vec2 origin = {0, 0};
    const s2d_gradient halo = s2d_radial_gradient(origin, radius * 1.7F, s2d_rgba(0xC0508C80), s2d_rgba(0xC0508C00));
    const s2d_gradient surface = {
        S2D_GRADIENT_RADIAL,
        {-70, -80},
        {150, 0},
        {{0, s2d_rgb(0xA86870)}, {0.45F, s2d_rgb(0x883C74)}, {0.8F, s2d_rgb(0x3C1C5C)}, {1, s2d_rgb(0x20144A)}},
        4,
        S2D_SPREAD_PAD,
    };
    s2d_push_transform(gc);
    s2d_translate(gc, view.x + view.w / 2 + 250, 300);
    s2d_fill_circle_gradient(gc, origin, radius * 1.7F, &halo);
    draw_rings(gc, radius, pi);
    s2d_fill_circle_gradient(gc, origin, radius, &surface);
    draw_rings(gc, radius, 0);
    s2d_pop_transform(gc);
}

static void draw_mountains(s2d_context *gc, s2d_rect view, uint32_t range, float share, s2d_color peak,
                           s2d_color foot) {
    const float spacing = 150;
    const float tallest = 250 - 55 * (float)range;
    const float left = push_parallax(gc, view, share);
    for (int i = (int)floorf(left / spacing) - 3; (float)(i - 3) * spacing < left + view.w; i++) {
        const float height = tallest * scatter(i, 10 + range, 0.5F, 1);
        const s2d_vec2 top = {((float)i + scatter(i, 20 + range, 0, 0.7F)) * spacing, FLOOR - height};
        const s2d_vec2 right = {top.x + height * 1.25F, FLOOR};
        const s2d_color shade = s2d_color_mix(peak, s2d_rgb(0x0C0828), 0.25F);
        s2d_fill_triangle_colors(gc, (const s2d_vec2[]){top, {top.x - height * 1.25F, FLOOR}, right},
                                 (const s2d_color[]){peak, foot, foot});
        s2d_fill_triangle_colors(gc, (const s2d_vec2[]){top, {top.x + height * 0.3F, FLOOR}, right},
                                 (const s2d_color[]){shade, foot, foot});
    }
    s2d_pop_transform(gc);
}

void draw_backdrop(s2d_context *gc, s2d_rect view, float seconds) {
    const s2d_gradient sky = {
        S2D_GRADIENT_LINEAR,
        {0, 0},
        {0, FLOOR},
        {{0, s2d_rgb(0x060618)}, {0.4F, s2d_rgb(0x141040)}, {0.7F, s2d_rgb(0x44185C)}, {0.92F, s2d_rgb(0x983860)}},
        4,
        S2D_SPREAD_PAD,
    };
    s2d_fill_rect_gradient(gc, view, &sky);
    draw_stars(gc, view, seconds);
    draw_planet(gc, view);
    draw_mountains(gc, view, 0, 0.1F, s2d_rgb(0x3C1C60), s2d_rgb(0x843064));
    draw_mountains(gc, view, 1, 0.22F, s2d_rgb(0x281450), s2d_rgb(0x542058));
    draw_mountains(gc, view, 2, 0.42F, s2d_rgb(0x180E3C), s2d_rgb(0x281444));
}

s2d_color neon_color(float x, float seconds) {
    return s2d_color_from_hsv(0.45F + x / 3600 + seconds / 60, 0.78F, 1);
}

static s2d_vec2 between(s2d_vec2 from, s2d_vec2 to, float share) {
    return (s2d_vec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* A crystal: a lit face and a dark one, crossed by ribs, inside a bright edge. */
static void draw_pillar(s2d_context *gc, const polygon *pillar, float seconds) {
    const s2d_vec2 left = pillar->points[0];
    const s2d_vec2 tip = pillar->points[1];
    const s2d_vec2 right = pillar->points[2];
    const s2d_color neon = neon_color(tip.x, seconds);
    const s2d_color rock = s2d_rgb(0x08061C);
    const s2d_vec2 ridge = between(left, right, 0.62F);
    const s2d_color lit = s2d_color_mix(rock, neon, 0.12F);
    s2d_fill_triangle_colors(gc, pillar->points, (const s2d_color[]){lit, s2d_color_mix(rock, neon, 0.75F), lit});
    s2d_fill_triangle_colors(gc, (const s2d_vec2[]){ridge, tip, right},
                             (const s2d_color[]){rock, s2d_color_mix(rock, neon, 0.35F), rock});

    const s2d_stroke rib = {.width = 1.2F, .color = s2d_color_fade(neon, 0.22F)};
    const float height = fabsf(tip.y - left.y);
    for (int i = 1; (float)i * 38 < height; i++) {
        const float share = (float)i * 38 / height;
        const s2d_vec2 points[] = {between(tip, left, share), between(tip, ridge, fminf(share * 1.12F, 1)),
                                   between(tip, right, share)};
        s2d_stroke_polyline(gc, points, 3, &rib);
    }
    s2d_draw_line(gc, tip, ridge, 1.5F, s2d_color_fade(neon, 0.5F));
    s2d_stroke_polyline(gc, pillar->points, 3, &(s2d_stroke){.width = 3.5F, .color = neon, .join = S2D_JOIN_ROUND});
}

/* `outward` is 1 for the floor and -1 for the ceiling. */
static void draw_border(s2d_context *gc, s2d_rect view, float y, float outward, float seconds) {
    const float spacing = 70;
    const float depth = view.h / 2 - (FLOOR - CEILING) / 2.0F + 40;
    const float middle = view.x + view.w / 2;
    s2d_fill_rect(gc, (s2d_rect){view.x, y, view.w, outward * depth}, s2d_rgb(0x08061C));
    for (int i = (int)floorf(view.x / spacing); (float)i * spacing < view.x + view.w; i++) {
        const float x = (float)i * spacing;
        const s2d_color neon = neon_color(x, seconds);
        const s2d_color next = neon_color(x + spacing, seconds);
        const s2d_vec2 near = {x + (x - middle) * depth / 330, y + outward * depth};
        s2d_draw_line(gc, (s2d_vec2){x, y}, near, 1.2F, s2d_color_fade(neon, 0.35F));
        s2d_fill_rect(gc, (s2d_rect){x, y + outward * 18, spacing, 1}, s2d_color_fade(neon, 0.3F));
        s2d_fill_rect_colors(gc, (s2d_rect){x, y, spacing, outward * 3}, (const s2d_color[]){neon, next, next, neon});
    }
}

void draw_cave(s2d_context *gc, s2d_rect view, uint32_t seed, float seconds) {
    const int first = game_pillar_before(view.x);
    for (int i = first > 0 ? first : 0; i <= game_pillar_before(view.x + view.w) + 1; i++) {
        const pillar_pair pair = game_pillars(seed, i);
        draw_pillar(gc, &pair.upper, seconds);
        draw_pillar(gc, &pair.lower, seconds);
    }
    draw_border(gc, view, CEILING, -1, seconds);
    draw_border(gc, view, FLOOR, 1, seconds);
}

static void draw_flame(s2d_context *gc, float length, float width, s2d_color color) {
    const float x = rocket_parts[NOZZLE].points[1].x;
    const s2d_vec2 curves[] = {{x, -width},     {x - length * 0.3F, -width * 1.7F}, {x - length * 0.6F, -width * 0.5F},
                               {x - length, 0}, {x - length * 0.6F, width * 0.5F},  {x - length * 0.3F, width * 1.7F},
                               {x, width}};
    s2d_fill_bezier(gc, curves, 7, color);
}

/* Lit from above. */
static void fill_shaded(s2d_context *gc, const s2d_vec2 *points, size_t count, uint32_t light, uint32_t dark) {
    const s2d_gradient shading =
        s2d_linear_gradient((s2d_vec2){0, -9}, (s2d_vec2){0, 17}, s2d_rgb(light), s2d_rgb(dark));
    s2d_fill_polygon_gradient(gc, points, count, &shading);
}

void draw_rocket(s2d_context *gc, s2d_vec2 position, float radians, float flame) {
    static const uint32_t paints[ROCKET_PARTS][2] = {[UPPER_FIN] = {0xD83C48, 0x9C1C3C},
                                                     [LOWER_FIN] = {0xD83C48, 0x9C1C3C},
                                                     [NOZZLE] = {0x70748C, 0x24243C},
                                                     [HULL] = {0xACB0C0, 0x585C88}};
    s2d_push_transform(gc);
    s2d_translate(gc, position.x, position.y);
    s2d_rotate(gc, radians);
    draw_flame(gc, 74 * flame, 8, s2d_rgba(0xFF8C28D0));
    draw_flame(gc, 44 * flame, 5, s2d_rgb(0xFFF4D0));
    for (int i = 0; i < ROCKET_PARTS; i++)
        fill_shaded(gc, rocket_parts[i].points, rocket_parts[i].count, paints[i][0], paints[i][1]);

    const s2d_vec2 *hull = rocket_parts[HULL].points;
    const s2d_vec2 nose[] = {hull[0], hull[1], hull[2], hull[3], {23, -4}, {23, 4}, hull[12], hull[13], hull[14]};
    fill_shaded(gc, nose, sizeof nose / sizeof nose[0], 0xD83C48, 0x7C1438);
    s2d_fill_rounded_rect(gc, (s2d_rect){-42, -2, 30, 4}, 2, s2d_rgb(0xB82C44));
    s2d_fill_circle(gc, (s2d_vec2){7, 0}, 9, s2d_rgb(0x343858));
    s2d_fill_circle(gc, (s2d_vec2){7, 0}, 6.5F, s2d_rgb(0x1C90C0));
    s2d_fill_circle(gc, (s2d_vec2){9, -2.2F}, 2, s2d_rgb(0xC8F0FF));
    s2d_pop_transform(gc);
}
