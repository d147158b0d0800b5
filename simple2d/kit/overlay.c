/* The statistics overlay, on the debug font. */
#include <inttypes.h>
#include <stdio.h>

#include <simple2d/state.h>

#include "base/clock.h"
#include "context/batch.h"
#include "sprite/sprite.h"
#include "text/module.h"

/* In drawing units. A frame is one unit of the graph. */
enum { HISTORY = 160, GRAPH_HEIGHT = 40, MARGIN = 8, PADDING = 8, TEXT_SIZE = 10, ROW_HEIGHT = 12, FIXED_ROWS = 6 };

#define SMOOTH_MILLISECONDS (1000.0F / 60)

typedef struct {
    s2di_object object;
    int64_t last_time;
    uint64_t last_frame;
    size_t sample_count; /* ever; the last HISTORY are kept */
    float milliseconds[HISTORY];
} overlay_module;

typedef struct {
    s2d_context *gc;
    const char *call;
    float y;
} panel_cursor;

static void release_overlay(s2d_context *gc, void *object) {
    s2di_free(s2di_env_of(gc), object);
}

/* Frames in which the overlay was not shown are not timed. */
static void time_frame(overlay_module *overlay, uint64_t frame) {
    if (overlay->last_time != 0 && frame == overlay->last_frame)
        return;
    const s2di_clock clock = s2di_system_clock();
    const int64_t now = clock.now(clock.user_data);
    if (overlay->last_time != 0 && frame == overlay->last_frame + 1)
        overlay->milliseconds[overlay->sample_count++ % HISTORY] = (float)(now - overlay->last_time) * 1e-6F;
    overlay->last_time = now;
    overlay->last_frame = frame;
}

static void draw_box(const panel_cursor *panel, s2d_rect rect, s2d_color color) {
    const s2d_sprite box = {.texture = s2d_white_texture(panel->gc),
                            .position = {rect.x, rect.y},
                            .size = {rect.w, rect.h},
                            .source = {0, 0, 1, 1},
                            .color = color};
    s2di_draw_sprite(panel->gc, panel->call, &box);
}

static void draw_row(panel_cursor *panel, const char *name, const char *value, s2d_color color) {
    const float left = MARGIN + PADDING;
    const s2d_text_style name_style = {.size = TEXT_SIZE, .color = color};
    const s2d_text_style value_style = {.size = TEXT_SIZE, .color = color, .origin = {1, 0}};
    s2di_draw_text(panel->gc, panel->call, name, (s2d_vec2){left, panel->y}, &name_style);
    s2di_draw_text(panel->gc, panel->call, value, (s2d_vec2){left + HISTORY + 1, panel->y}, &value_style);
    panel->y += ROW_HEIGHT;
}

static void draw_count(panel_cursor *panel, const char *name, uint32_t count, s2d_color color) {
    char value[16];
    snprintf(value, sizeof value, "%" PRIu32, count);
    draw_row(panel, name, value, color);
}

/* The graph's top is 30 frames a second, and its line 60. */
static void draw_frame_times(panel_cursor *panel, const overlay_module *overlay, s2d_color text_color) {
    const size_t count = S2DI_MIN(overlay->sample_count, (size_t)HISTORY);
    const float left = MARGIN + PADDING;
    float total = 0;
    float worst = 0;
    draw_box(panel, (s2d_rect){left, panel->y, HISTORY, GRAPH_HEIGHT}, (s2d_color){255, 255, 255, 20});
    for (size_t age = 1; age <= count; age++) {
        const float milliseconds = overlay->milliseconds[(overlay->sample_count - age) % HISTORY];
        const float frames = milliseconds / SMOOTH_MILLISECONDS;
        const float height = s2di_clamp(frames * GRAPH_HEIGHT / 2, 1, GRAPH_HEIGHT);
        const s2d_color color = frames < 1.1F   ? (s2d_color){96, 208, 128, 255}
                                : frames < 2.1F ? (s2d_color){240, 192, 64, 255}
                                                : (s2d_color){240, 88, 80, 255};
        draw_box(panel, (s2d_rect){left + (float)(HISTORY - age), panel->y + GRAPH_HEIGHT - height, 1, height}, color);
        total += milliseconds;
        worst = S2DI_MAX(worst, milliseconds);
    }
    draw_box(panel, (s2d_rect){left, panel->y + GRAPH_HEIGHT / 2.0F, HISTORY, 1}, (s2d_color){255, 255, 255, 70});
    panel->y += GRAPH_HEIGHT + PADDING;

    char value[96];
    const double mean = count > 0 ? (double)total / (double)count : 0;
    snprintf(value, sizeof value, "%.1f ms, %.0f fps", mean, mean > 0 ? 1000 / mean : 0);
    draw_row(panel, "frame", value, text_color);
    snprintf(value, sizeof value, "%.1f ms", (double)worst);
    draw_row(panel, "slowest", value, text_color);
}

static void draw_panel(panel_cursor *panel, const overlay_module *overlay, const s2d_stats *stats) {
    const s2d_color bright = {240, 242, 248, 255};
    const s2d_color dim = {160, 170, 190, 255};
    int rows = FIXED_ROWS;
    for (int reason = 0; reason < S2D_FLUSH_REASON_COUNT; reason++)
        rows += stats->flushes[reason] > 0;
    const s2d_rect back = {MARGIN, MARGIN, HISTORY + 2 * PADDING,
                           (float)(GRAPH_HEIGHT + 3 * PADDING + rows * ROW_HEIGHT)};
    draw_box(panel, back, (s2d_color){12, 14, 22, 224});
    draw_frame_times(panel, overlay, bright);
    draw_count(panel, "quads", stats->quads, bright);
    draw_count(panel, "vertices", stats->vertices, bright);
    draw_count(panel, "indices", stats->indices, bright);
    draw_count(panel, "draw calls", stats->draw_calls, bright);
    for (int reason = 0; reason < S2D_FLUSH_REASON_COUNT; reason++) {
        if (stats->flushes[reason] == 0)
            continue;
        char name[64];
        snprintf(name, sizeof name, "  %s", s2d_flush_reason_name((s2d_flush_reason)reason));
        draw_count(panel, name, stats->flushes[reason], dim);
    }
}

static void draw_over_all(s2d_context *gc, const s2d_stats *stats, void *overlay) {
    s2d_push_state(gc);
    s2d_reset_transform(gc);
    s2d_reset_program(gc);
    s2d_set_blend(gc, S2D_BLEND_ALPHA);
    draw_panel(&(panel_cursor){gc, "s2d_draw_stats_overlay", MARGIN + PADDING}, overlay, stats);
    s2d_pop_state(gc);
}

void s2d_draw_stats_overlay(s2d_context *gc) {
    static const s2di_object_type type = {"overlay", release_overlay};
    if (!s2di_is_drawing(gc, __func__) || !s2di_check_not_recording(gc, __func__))
        return;
    overlay_module *overlay = s2di_module(gc, __func__, S2DI_MODULE_OVERLAY, &type, sizeof *overlay);
    if (!overlay)
        return;
    time_frame(overlay, s2di_frame_number(gc));
    s2di_draw_uncounted(gc, draw_over_all, overlay);
}
