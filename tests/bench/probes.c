#include "bench/probes.h"

#include "bench/player.h"

/* Shapes made from the item `s`. */
#define AT s->position
#define BOX ((s2d_rect){AT.x, AT.y, s->size.x, s->size.y})
#define RADIUS (s->size.x / 2)
#define RADII ((s2d_vec2){RADIUS, s->size.y / 2})
#define RIGHT ((s2d_vec2){AT.x + s->size.x, AT.y + s->rotation})
#define BELOW ((s2d_vec2){AT.x - s->rotation, AT.y + s->size.y})
#define ACROSS ((s2d_vec2){AT.x + s->size.x, AT.y + s->size.y})
#define CURVE ((s2d_vec2[]){AT, RIGHT, ACROSS, BELOW})
#define COLORS ((s2d_color[]){s->color, S2D_RED, S2D_GREEN, S2D_BLUE})
#define PEN (&(s2d_stroke){.width = 2, .color = s->color})
#define RAMP (&(s2d_gradient){S2D_GRADIENT_LINEAR, AT, ACROSS, {{0, S2D_RED}, {1, S2D_BLUE}}, 2, S2D_SPREAD_PAD})
#define STYLE_WITH(...) (&(s2d_text_style){.font = p->font, .size = 12, .color = s->color, __VA_ARGS__})
#define STYLE STYLE_WITH(.max_lines = 0)
#define PANEL(is_tiled) (&(s2d_nine_slice){s->texture, s->source, 3, 3, 3, 3, 1, s->color, .tiled = (is_tiled)})
#define PAINT(...) (&(s2d_paint){.color = s->color, __VA_ARGS__})
#define FILL(path, ...) s2d_fill_path(gc, path, S2D_FILL_NONZERO, PAINT(__VA_ARGS__))
#define MOVE s2d_set_transform(gc, (s2d_transform){1, 0, 0, 1, AT.x, AT.y})
#define CONIC (&(s2d_gradient){S2D_GRADIENT_CONIC, AT, ACROSS, {{0, S2D_RED}, {1, S2D_BLUE}}, 2, S2D_SPREAD_PAD})
#define SPRITE s2d_draw_sprite(gc, s)
#define LINE_PEN(...) (&(s2d_stroke){.width = 2, __VA_ARGS__})
#define CONTOURS ((s2d_contour[]){{p->points, p->count}, {(s2d_vec2[]){{630, 350}, {650, 350}, {640, 370}}, 3}})

static void draw_label(const props *p, const s2d_sprite *s, const s2d_text_style *style) {
    char label[LABEL_LENGTH + 1];
    scene_label(p->scene, p->scene->spec.changing ? ++*p->serial : (size_t)(s - p->sprites), 0, label);
    s2d_draw_text(p->gc, label, AT, style);
}

static void sort_and_draw(const props *p) {
    s2d_sprite_list_clear(p->gc, p->list);
    for (const s2d_sprite *s = p->sprites; s < p->sprites + p->count; s++)
        s2d_sprite_list_add(p->gc, p->list, s, s->color.r % 4);
    s2d_draw_sprite_list(p->gc, p->list);
}

static void record_mesh(props *p) {
    s2d_mesh_destroy(p->gc, p->mesh);
    s2d_begin_mesh(p->gc);
    s2d_draw_sprites(p->gc, p->sprites, p->count);
    p->mesh = s2d_end_mesh(p->gc);
}

static void append_triangle(s2d_context *gc, const s2d_sprite *s) {
    const s2d_sprite_vertex corners[] = {
        {AT, .color = s->color}, {RIGHT, {1, 0}, .color = s->color}, {BELOW, {0, 1}, .color = s->color}};
    s2d_append_render_data(
        gc, &(s2d_render_data){corners, 3, sizeof *corners, .textures = &s->texture, .texture_count = 1});
}

static void append_quad16(s2d_context *gc, const s2d_sprite *s) {
    static const uint16_t indices[] = {0, 1, 2, 0, 2, 3};
    const s2d_sprite_vertex corners[] = {{AT, .color = s->color},
                                         {RIGHT, {1, 0}, .color = s->color},
                                         {ACROSS, {1, 1}, .color = s->color},
                                         {BELOW, {0, 1}, .color = s->color}};
    s2d_append_render_data(gc, &(s2d_render_data){corners, 4, sizeof *corners, .indices16 = indices, .index_count = 6,
                                                  .textures = &s->texture, .texture_count = 1});
}

static void sort_and_draw_with_params(const props *p) {
    s2d_sprite_list_clear(p->gc, p->list);
    for (size_t i = 0; i < p->count; i++)
        s2d_sprite_list_add_with_params(p->gc, p->list, &p->sprites[i], 0, p->params[i]);
    s2d_set_effect(p->gc, p->params_effect);
    s2d_draw_sprite_list(p->gc, p->list);
}

static void trace_curves(const props *p, const s2d_sprite *s) {
    s2d_path_clear(p->gc, p->path);
    s2d_path_move_to(p->gc, p->path, AT);
    s2d_path_cubic_to(p->gc, p->path, RIGHT, RIGHT, ACROSS);
    s2d_path_quadratic_to(p->gc, p->path, BELOW, (s2d_vec2){AT.x, AT.y + 4});
    s2d_path_line_to(p->gc, p->path, AT);
    s2d_path_close(p->gc, p->path);
}

static void trace_figures(const props *p, const s2d_sprite *s) {
    s2d_path_clear(p->gc, p->path);
    s2d_path_add_rounded_rect(p->gc, p->path, BOX, 3);
    s2d_path_add_ellipse(p->gc, p->path, ACROSS, RADII);
    s2d_path_add_rect(p->gc, p->path, (s2d_rect){AT.x + 2, AT.y + 2, 3, 3});
    s2d_path_arc(p->gc, p->path, AT, RADII, 0, 2);
    s2d_path_arc_to(p->gc, p->path, BELOW, ACROSS, 2);
}

static void trace_star(const props *p) {
    s2d_path_clear(p->gc, p->path);
    s2d_path_add_polyline(p->gc, p->path, p->points, p->count);
}

/* A line for each item. */
static void lay_out_lines(props *p) {
    s2d_span *spans = must_allocate(p->count, sizeof *spans);
    for (size_t i = 0; i < p->count; i++)
        spans[i] = (s2d_span){"Damage:000000000/sec\n", .color = p->sprites[i].color, .underline = i % 7 == 0};
    s2d_paragraph_destroy(p->gc, p->paragraph);
    p->paragraph = s2d_paragraph_create(p->gc, spans, p->count, &(s2d_text_style){.font = p->font, .size = 12});
    free(spans);
}

static void wave(s2d_character *character, void *user_data) {
    (void)user_data;
    character->shift.y = (float)(character->index % 3);
}

static void query_paragraph(const props *p, const s2d_sprite *s) {
    const size_t offset = s2d_paragraph_offset_at(p->gc, p->paragraph, AT);
    s2d_rect rects[2];
    s2d_paragraph_caret(p->gc, p->paragraph, offset);
    s2d_paragraph_selection(p->gc, p->paragraph, offset, s2d_paragraph_step(p->gc, p->paragraph, offset, 1), rects, 2);
    s2d_paragraph_span_at(p->gc, p->paragraph, AT);
}

static void measure_paragraph(const props *p) {
    s2d_text_line line;
    s2d_paragraph_size(p->gc, p->label);
    s2d_paragraph_character_count(p->gc, p->label);
    s2d_paragraph_lines(p->gc, p->label, &line, 1);
}

static void draw_short_lived_paragraph(const props *p, const s2d_sprite *s) {
    const s2d_span spans[] = {{.text = "Damage:"}, {.sprite = s}, {"000000000/sec", .size = 14, .underline = true}};
    const s2d_paragraph paragraph = s2d_paragraph_create(p->gc, spans, LENGTH_OF(spans), STYLE);
    s2d_draw_paragraph(p->gc, paragraph, AT);
    s2d_paragraph_destroy(p->gc, paragraph);
}

static void fill_short_lived_path(s2d_context *gc, const s2d_sprite *s) {
    const s2d_path path = s2d_path_create(gc);
    s2d_path_add_rounded_rect(gc, path, BOX, 3);
    FILL(path, .gradient = NULL);
    s2d_path_destroy(gc, path);
}

static void read_state(s2d_context *gc, const s2d_sprite *s) {
    s2d_get_blend(gc), s2d_get_custom_blend(gc), s2d_get_program(gc), s2d_get_effect(gc);
    s2d_get_clip(gc), s2d_get_antialias(gc), s2d_texture_get_desc(gc, s->texture);
    s2d_context_is_lost(gc), s2d_context_restored(gc), s2d_font_native_size(gc, (s2d_font){0});
}

/* EACH runs its statement for every item, and ONCE for the frame. Frame 0 is never timed. */
/* clang-format off */
#define PROBES(EACH, ONCE)                                                                                             \
    EACH(draw_sprite, "sprites", true, ALL, SPRITE)                                                                    \
    EACH(draw_sprite_rotated, "rotated", true, ALL, SPRITE)                                                            \
    EACH(draw_sprite_of_sheet, "sheet", true, ALL, SPRITE)                                                             \
    EACH(draw_sprite_inset, "sheet", true, ALL, s->source.w = s->source.h = 31.5F; SPRITE) \
    EACH(draw_sprite_of_256, "textures256", true, ALL, SPRITE)                                                         \
    EACH(draw_sprite_flipped, "sprites", true, ALL, s->flip_x = true; SPRITE)                                          \
    EACH(draw_sprite_tiled, "sprites", false, ALL, s->tiling = (s2d_vec2){2, 3}; SPRITE)                               \
    EACH(draw_texture, "sprites", true, ALL, s2d_draw_texture(gc, s->texture, AT.x, AT.y))                             \
    EACH(draw_texture_part, "sheet", true, ALL, s2d_draw_texture_part(gc, s->texture, s->source, BOX, s->color)) \
    ONCE(draw_sprites, "sprites", true, ALL, s2d_draw_sprites(gc, s, p->count))                                        \
    ONCE(draw_sprites_turned_view, "rotated", true, ALL, s2d_rotate(gc, 0.01F); s2d_draw_sprites(gc, s, p->count))     \
    ONCE(draw_sprites_with_params, "sprites", true, ALL,                                                               \
         s2d_set_effect(gc, p->params_effect); s2d_draw_sprites_with_params(gc, s, p->params, p->count))               \
    EACH(draw_frame, "sheet", true, ALL, s2d_draw_frame(gc, s2d_sheet_frame(gc, p->sheet, s->color.r), AT.x, AT.y))    \
    EACH(draw_nine_slice, "sprites", false, ALL, s2d_draw_nine_slice(gc, PANEL(false), BOX))                           \
    EACH(draw_nine_slice_tiled, "sprites", false, ALL, s2d_draw_nine_slice(gc, PANEL(true), BOX))                      \
    ONCE(draw_sprite_list, "sorted", true, ALL, sort_and_draw(p))                                                      \
    ONCE(draw_particles, "rotated", true, ALL,                                                                         \
         if (!p->frame) p->particles = make_particles(gc, s, p->count, &p->emitter);                                   \
         s2d_particles_update(gc, p->particles, &p->emitter, FRAME_SECONDS); s2d_draw_particles(gc, p->particles))     \
    ONCE(record_mesh, "sprites", true, ALL, record_mesh(p); s2d_draw_mesh(gc, p->mesh))                                \
    ONCE(draw_mesh, "sprites", true, ALL, if (!p->frame) record_mesh(p); s2d_draw_mesh(gc, p->mesh))                   \
    EACH(append_render_data, "sprites", true, ALL, append_triangle(gc, s))                                             \
    EACH(fill_rect, "sprites", true, ALL, s2d_fill_rect(gc, BOX, s->color))                                            \
    EACH(fill_rotated_rect, "rotated", true, ALL, s2d_fill_rotated_rect(gc, BOX, s->origin, s->rotation, s->color))    \
    EACH(fill_rounded_rect, "circles", true, ALL, s2d_fill_rounded_rect(gc, BOX, 4, s->color))                         \
    EACH(fill_circle, "circles", true, ALL, s2d_fill_circle(gc, AT, RADIUS, s->color))                                 \
    EACH(fill_ellipse, "circles", true, ALL, s2d_fill_ellipse(gc, AT, RADII, s->color))                                \
    EACH(fill_ring, "circles", true, ALL, s2d_fill_ring(gc, AT, RADIUS / 2, RADIUS, s->color))                         \
    EACH(outline_rect, "sprites", true, ALL, s2d_outline_rect(gc, BOX, 1, s->color))                                   \
    EACH(outline_rounded_rect, "circles", true, ALL, s2d_outline_rounded_rect(gc, BOX, 4, 1, s->color))                \
    EACH(outline_circle, "circles", true, ALL, s2d_outline_circle(gc, AT, RADIUS, 1, s->color))                        \
    EACH(outline_ellipse, "circles", true, ALL, s2d_outline_ellipse(gc, AT, RADII, 1, s->color))                       \
    EACH(draw_line, "rotated", true, ALL, s2d_draw_line(gc, AT, ACROSS, 2, s->color))                                  \
    EACH(draw_shadow, "sprites", true, ALL, s2d_draw_shadow(gc, BOX, 4, 3, s->color))                                  \
    EACH(fill_triangle, "rotated", true, ALL, s2d_fill_triangle(gc, AT, RIGHT, BELOW, s->color))                       \
    EACH(fill_pie, "circles", true, ALL, s2d_fill_pie(gc, AT, RADIUS, AT.x, 4, s->color))                              \
    EACH(fill_bezier, "rotated", false, ALL, s2d_fill_bezier(gc, CURVE, 4, s->color))                                  \
    EACH(fill_polygon_of_4, "rotated", true, ALL, s2d_fill_polygon(gc, CURVE, 4, s->color))                            \
    ONCE(fill_polygon, "rotated", false, ALL, s2d_fill_polygon(gc, p->points, p->count, s->color))                     \
    ONCE(fill_polygon_with_holes, "rotated", false, ALL, s2d_fill_polygon_with_holes(gc, CONTOURS, 2, s->color))       \
    ONCE(stroke_polyline, "rotated", true, ALL,                                                                        \
         s2d_stroke_polyline(gc, p->points, p->count, LINE_PEN(.color = S2D_RED)))                                     \
    ONCE(stroke_polyline_translucent, "rotated", false, ALL,                                                           \
         s2d_stroke_polyline(gc, p->points, p->count, LINE_PEN(.color = {255, 0, 0, 128})))                            \
    ONCE(stroke_polyline_round, "rotated", false, ALL,                                                                 \
         s2d_stroke_polyline(gc, p->points, p->count, LINE_PEN(.color = S2D_RED, .join = S2D_JOIN_ROUND)))             \
    ONCE(stroke_polyline_dashed, "rotated", false, ALL,                                                                \
         s2d_stroke_polyline(gc, p->points, p->count, LINE_PEN(.color = S2D_RED, .dashes = {6, 4})))                   \
    EACH(stroke_arc, "rotated", false, ALL, s2d_stroke_arc(gc, AT, RADIUS, AT.x, s->rotation, PEN))                    \
    EACH(stroke_bezier, "rotated", false, ALL, s2d_stroke_bezier(gc, CURVE, 4, PEN))                                   \
    EACH(stroke_quadratic, "rotated", false, ALL, s2d_stroke_quadratic(gc, AT, RIGHT, ACROSS, PEN))                    \
    EACH(stroke_triangle, "rotated", false, ALL, s2d_stroke_triangle(gc, AT, RIGHT, BELOW, PEN))                       \
    EACH(stroke_rounded_rect, "rotated", false, ALL, s2d_stroke_rounded_rect(gc, BOX, 4, PEN))                         \
    EACH(stroke_ellipse, "rotated", false, ALL, s2d_stroke_ellipse(gc, AT, RADII, PEN))                                \
    EACH(stroke_pie, "rotated", false, ALL, s2d_stroke_pie(gc, AT, RADIUS, AT.x, s->rotation, PEN))                    \
    EACH(fill_rect_gradient, "sprites", true, ALL, s2d_fill_rect_gradient(gc, BOX, RAMP))                              \
    EACH(fill_rounded_rect_gradient, "circles", true, ALL, s2d_fill_rounded_rect_gradient(gc, BOX, 4, RAMP))           \
    EACH(fill_circle_gradient, "circles", true, ALL, s2d_fill_circle_gradient(gc, AT, RADIUS, RAMP))                   \
    EACH(fill_ellipse_gradient, "circles", true, ALL, s2d_fill_ellipse_gradient(gc, AT, RADII, RAMP))                  \
    ONCE(fill_polygon_gradient, "rotated", false, ALL, s2d_fill_polygon_gradient(gc, p->points, p->count, RAMP))       \
    ONCE(fill_polygon_with_holes_gradient, "rotated", false, ALL,                                                      \
         s2d_fill_polygon_with_holes_gradient(gc, CONTOURS, 2, RAMP))                                                  \
    EACH(fill_rect_colors, "sprites", true, ALL, s2d_fill_rect_colors(gc, BOX, COLORS))                                \
    EACH(fill_triangle_colors, "rotated", true, ALL, s2d_fill_triangle_colors(gc, CURVE, COLORS))                      \
    EACH(draw_text, "text-repeated", true, FEW, draw_label(p, s, STYLE))                                               \
    EACH(draw_text_changing, "text-changing", true, FEW, draw_label(p, s, STYLE))                                      \
    EACH(draw_text_debug_font, "text-repeated", true, FEW, draw_label(p, s, NULL))                                     \
    EACH(draw_textf, "text-changing", true, FEW, s2d_draw_textf(gc, AT, STYLE, "%9.3f:%010u", AT.x, ++*p->serial))     \
    ONCE(draw_stats_overlay, "sprites", false, 10, s2d_draw_sprites(gc, s, p->count); s2d_draw_stats_overlay(gc))      \
    EACH(push_transform, "rotated", true, ALL,                                                                         \
         s2d_push_transform(gc); s2d_translate(gc, AT.x, AT.y); s2d_rotate(gc, s->rotation);                           \
         s2d_draw_texture(gc, s->texture, 0, 0); s2d_pop_transform(gc))                                                \
    EACH(push_state, "sprites", true, ALL, s2d_push_state(gc); SPRITE; s2d_pop_state(gc))                              \
    EACH(push_camera, "sprites", false, FEW,                                                                           \
         s2d_push_camera(gc, &(s2d_camera){.position = AT, .zoom = 2}); SPRITE; s2d_pop_camera(gc))                    \
    EACH(set_effect, "sprites", false, FEW, s2d_set_effect(gc, p->uniform_effect); SPRITE; s2d_reset_program(gc); SPRITE) \
    EACH(effect_set_color, "sprites", false, FEW,                                                                      \
         s2d_set_effect(gc, p->uniform_effect); s2d_effect_set_color(gc, p->uniform_effect, "tint", s->color); SPRITE) \
    EACH(push_clip, "sprites", false, FEW, s2d_push_clip(gc, BOX); SPRITE; s2d_pop_clip(gc))                           \
    EACH(push_viewport, "sprites", false, FEW,                                                                         \
         s2d_push_viewport(gc, BOX); s2d_draw_texture(gc, s->texture, 0, 0); s2d_pop_viewport(gc))                     \
    EACH(push_mask, "sprites", false, 1000,                                                                            \
         s2d_begin_mask(gc); SPRITE; s2d_push_mask(gc, S2D_MASK_INSIDE); SPRITE; s2d_pop_mask(gc))                     \
    EACH(push_target, "sprites", false, 1000,                                                                          \
         s2d_push_target(gc, p->target); s2d_draw_texture(gc, s->texture, 0, 0); s2d_pop_target(gc))                   \
    EACH(draw_animation, "animated", true, ALL,                                                                        \
         s2d_draw_animation(gc, p->animation, AT.x, AT, (s2d_vec2){1, 1}, s->color))                                   \
    EACH(draw_sprite_pixel_art, "sprites", true, ALL, s->texture = p->pixel_art; SPRITE)                               \
    EACH(draw_sprite_padded, "sprites", true, ALL, s2d_set_effect(gc, p->padded_effect); SPRITE)                       \
    EACH(draw_sprite_displaced, "sprites", true, ALL, s2d_set_effect(gc, p->displacing_effect); SPRITE)                \
    ONCE(draw_sprite_list_with_params, "sorted", true, ALL, sort_and_draw_with_params(p))                              \
    EACH(draw_nine_slice_of_frame, "sprites", false, ALL,                                                              \
         const s2d_nine_slice panel = s2d_nine_slice_of_frame(gc, s2d_sheet_frame(gc, p->sheet, s->color.r), 3);       \
         s2d_draw_nine_slice(gc, &panel, BOX))                                                                         \
    EACH(append_indices16, "sprites", true, ALL, append_quad16(gc, s))                                                 \
    EACH(set_transform, "sprites", true, ALL, MOVE; s2d_draw_texture(gc, s->texture, 0, 0))                            \
    EACH(get_state, "sprites", false, ALL, read_state(gc, s))                                                          \
    EACH(copy_target, "sprites", false, 100, SPRITE; s2d_copy_target(gc, p->copy))                                     \
    EACH(fill_circle_hard, "circles", true, ALL, s2d_set_antialias(gc, false); s2d_fill_circle(gc, AT, RADIUS, s->color)) \
    EACH(fill_rect_conic, "sprites", false, ALL, s2d_fill_rect_gradient(gc, BOX, CONIC))                               \
    EACH(fill_path_curves, "rotated", false, FEW, trace_curves(p, s); FILL(p->path, .gradient = NULL))                 \
    EACH(fill_path_figures, "rotated", false, FEW, trace_figures(p, s); FILL(p->path, .gradient = NULL))               \
    EACH(fill_path_gradient, "rotated", false, FEW, trace_curves(p, s); FILL(p->path, .gradient = RAMP))               \
    EACH(fill_path_texture, "rotated", false, FEW, trace_curves(p, s); FILL(p->path, .texture = s->texture))           \
    EACH(fill_path_svg, "rotated", false, FEW,                                                                         \
         s2d_path_clear(gc, p->path); s2d_path_add_svg(gc, p->path, ICON); MOVE; FILL(p->path, .gradient = NULL))      \
    EACH(fill_path_kept, "rotated", false, FEW, MOVE; FILL(p->icon, .gradient = NULL))                                 \
    EACH(stroke_path_curves, "rotated", false, FEW, trace_curves(p, s); s2d_stroke_path(gc, p->path, PEN, NULL))       \
    ONCE(stroke_path_polyline, "rotated", false, ALL, trace_star(p); s2d_stroke_path(gc, p->path, PEN, NULL))          \
    EACH(path_queries, "rotated", false, FEW,                                                                          \
         s2d_path_bounds(gc, p->icon); s2d_path_contains(gc, p->icon, S2D_FILL_EVEN_ODD, s->size);                     \
         s2d_path_stroke_contains(gc, p->icon, PEN, s->size))                                                          \
    EACH(draw_paragraph, "text-repeated", true, FEW, s2d_draw_paragraph(gc, p->label, AT))                             \
    EACH(draw_paragraph_with, "text-repeated", false, FEW, s2d_draw_paragraph_with(gc, p->label, AT, 19, wave, NULL))  \
    ONCE(paragraph_create, "text-changing", true, FEW, lay_out_lines(p); s2d_draw_paragraph(gc, p->paragraph, AT))     \
    ONCE(draw_paragraph_long, "text-repeated", false, FEW,                                                             \
         if (!p->frame) { lay_out_lines(p); } s2d_draw_paragraph(gc, p->paragraph, (s2d_vec2){0, 0}))                  \
    EACH(paragraph_queries, "text-repeated", false, FEW, if (!p->frame && s == p->sprites) { lay_out_lines(p); }       \
         query_paragraph(p, s))                                                                                        \
    EACH(paragraph_measures, "text-repeated", false, FEW, measure_paragraph(p))                                        \
    EACH(paragraph_short_lived, "text-changing", true, FEW, draw_short_lived_paragraph(p, s))                          \
    EACH(draw_text_spaced, "text-changing", true, FEW, draw_label(p, s, STYLE_WITH(.letter_spacing = 1)))              \
    EACH(draw_text_cut_short, "text-changing", true, FEW, draw_label(p, s, STYLE_WITH(.wrap_width = 90, .max_lines = 1)))\
    EACH(draw_text_hard, "text-repeated", true, FEW, s2d_set_antialias(gc, false); draw_label(p, s, STYLE))            \
    EACH(draw_text_outlined, "text-repeated", true, FEW,                                                               \
         draw_label(p, s, STYLE_WITH(.outline_width = 1, .outline_color = S2D_BLACK)))                                 \
    EACH(fill_path_short_lived, "rotated", false, FEW, fill_short_lived_path(gc, s))                                   \
    EACH(run_effect, "sprites", false, 1000, s2d_run_effect(gc, p->uniform_effect, s->texture, p->target))
/* clang-format on */

enum { ALL = 1000000, FEW = 10000 };

#define DEFINE_EACH(name, inputs, like_sdl, max_count, ...)                                                            \
    static void probe_##name(props *p) {                                                                               \
        s2d_context *gc = p->gc;                                                                                       \
        (void)gc;                                                                                                      \
        for (s2d_sprite *s = p->sprites, *end = s + p->count; s < end; s++) {                                          \
            __VA_ARGS__;                                                                                               \
        }                                                                                                              \
    }
#define DEFINE_ONCE(name, inputs, like_sdl, max_count, ...)                                                            \
    static void probe_##name(props *p) {                                                                               \
        s2d_context *gc = p->gc;                                                                                       \
        const s2d_sprite *s = p->sprites;                                                                              \
        (void)gc, (void)s;                                                                                             \
        __VA_ARGS__;                                                                                                   \
    }
#define LIST(name, inputs, like_sdl, max_count, ...) {#name, inputs, like_sdl, max_count, probe_##name},

PROBES(DEFINE_EACH, DEFINE_ONCE)

const probe probes[] = {PROBES(LIST, LIST)};
const size_t probe_count = LENGTH_OF(probes);
