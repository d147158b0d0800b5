/* A simple2d context, headless or in a window. */
#ifndef S2D_BENCH_STAGE_H
#define S2D_BENCH_STAGE_H

#include "bench/scene.h"

typedef struct {
    s2d_window *window;
    s2d_context *gc; /* NULL on failure, with the cause printed */
} stage;

static inline stage stage_open(const s2d_context_desc *desc, bool in_window) {
    if (!in_window)
        return (stage){NULL, s2d_context_create_headless(desc)};
    s2d_window *window = s2d_window_create(
        &(s2d_window_desc){.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT, .disable_vsync = true, .context = *desc});
    return (stage){window, s2d_window_context(window)};
}

static inline void stage_begin_frame(stage st) {
    if (st.window)
        s2d_window_begin_frame(st.window);
    else
        s2d_begin_frame(st.gc, SCREEN_WIDTH, SCREEN_HEIGHT, 1);
}

static inline void stage_end_frame(stage st) {
    if (st.window)
        s2d_window_end_frame(st.window);
    else
        s2d_end_frame(st.gc);
}

static inline void stage_close(stage st) {
    if (st.window)
        s2d_window_destroy(st.window);
    else
        s2d_context_destroy(st.gc);
}

#endif
