/* Checks on sprite sheets. */
#ifndef S2D_TEST_SHEETS_H
#define S2D_TEST_SHEETS_H

#include <stdio.h>
#include <string.h>

#include "support/harness.h"

/* On a blank texture of 64x64. */
static inline s2d_sheet sheet_from(s2d_context *gc, const char *text) {
    const s2d_texture texture = s2d_texture_create(gc, &(s2d_texture_desc){.width = 64, .height = 64});
    return s2d_sheet_load_memory(gc, text, strlen(text), texture);
}

/* Each animation with the indices of its frames, as "idle=0,1 run=2,3". Frames must last the default time. */
static inline const char *list_animations(s2d_context *gc, s2d_sheet sheet) {
    static char text[1024];
    size_t used = 0;
    text[0] = '\0';
    for (size_t i = 0; i < s2d_sheet_animation_count(gc, sheet); i++) {
        const s2d_animation animation = s2d_sheet_animation(gc, sheet, i);
        used += (size_t)snprintf(text + used, sizeof text - used, "%s%s", i ? " " : "", animation.name);
        for (int step = 0; 0.1 * step + 0.05 < s2d_animation_seconds(gc, animation); step++)
            used += (size_t)snprintf(text + used, sizeof text - used, "%c%zu", step ? ',' : '=',
                                     s2d_animation_frame(gc, animation, 0.1 * step + 0.05).index);
    }
    return text;
}

/* As "source x,y wxh, trim x,y wxh of wxh, pivot x,y, borders l,t,r,b", with the pivot in units. */
static inline const char *describe_frame(s2d_frame f) {
    static char text[256];
    snprintf(text, sizeof text, "source %g,%g %gx%g, trim %g,%g %gx%g of %gx%g, pivot %g,%g, borders %d,%d,%d,%d",
             (double)f.source.x, (double)f.source.y, (double)f.source.w, (double)f.source.h, (double)f.trim.x,
             (double)f.trim.y, (double)f.trim.w, (double)f.trim.h, (double)f.size.x, (double)f.size.y,
             (double)(f.origin.x * f.size.x), (double)(f.origin.y * f.size.y), f.borders.left, f.borders.top,
             f.borders.right, f.borders.bottom);
    return text;
}

#define expect_frame(gc, sheet, name, words)                                                                           \
    assert_string_equal(describe_frame(s2d_sheet_find_frame(gc, sheet, name)), words)

#endif
