/* A sprite sheet, for the code that builds and plays it. */
#ifndef S2DI_DRAW_SHEET_H
#define S2DI_DRAW_SHEET_H

#include <simple2d/sheet.h>

#include "kit/frame_sprites.h"
#include "kit/names.h"

enum { S2DI_MAX_FRAMES = 1 << 16 };

#define S2DI_DEFAULT_FRAME_SECONDS 0.1F

/* One frame's turn in an animation. A phase is a part of the cycle, in units of 2^-32. */
typedef struct {
    uint32_t frame, last_phase;
    double end_seconds;
} s2di_step;

/* An animation's marks lie evenly over its cycle, and each repeats the step that shows there. */
typedef struct {
    uint32_t frame, last_phase;
} s2di_mark;

typedef struct {
    const char *name;
    size_t first_step, first_mark;
    size_t pass_steps, cycle_steps; /* a ping-pong's cycle goes on, back to its second frame */
    double phases_per_second;
    uint32_t repeats;
    uint32_t mark_count;
    bool is_ping_pong;
} s2di_animation;

typedef struct {
    s2di_object object;
    S2DI_ARRAY(s2d_frame) frames;
    size_t slice_count; /* the last of `frames` are Aseprite's slices, which are only found by name */
    s2di_names frame_names, animation_names;
    S2DI_ARRAY(char *) owned_names;
    S2DI_ARRAY(s2d_texture) owned_textures;
    S2DI_ARRAY(s2di_animation) animations;
    S2DI_ARRAY(s2di_step) steps;
    S2DI_ARRAY(s2di_mark) marks;
    S2DI_ARRAY(s2di_cutout) cutouts; /* for each frame that an animation can show, made when it first does */
    bool has_packed_frames;          /* among those */
    const s2di_texture *admitted;    /* the batch takes cutouts of it while it has this stamp */
    uint64_t admitted_stamp;
} s2di_sheet;

/* sheet.c */

s2di_sheet *s2di_sheet_create(s2d_context *gc, const char *call);

extern const s2di_object_type s2di_sheet_type;

/* NULL, with a report, for a bad handle. `gc` may be NULL. */
S2DI_INLINE s2di_sheet *s2di_sheet_get(s2d_context *gc, const char *call, s2d_sheet handle) {
    return s2di_object_get(gc, call, &s2di_sheet_type, handle.id);
}

/* In all of these, `origin` stands for the sheet in a message about its limits, and names are copied. */

/* It gets the next index. The result lasts until another is added; NULL on failure. */
const s2d_frame *s2di_sheet_add_frame(s2di_env *env, const char *call, const char *origin, s2di_sheet *sheet,
                                      const s2d_frame *frame);

/* One more name that finds a frame, unless it is taken. */
bool s2di_sheet_name_frame(s2di_env *env, const char *call, s2di_sheet *sheet, const char *name, size_t frame);

/* A zero-terminated copy that lasts as long as the sheet. */
const char *s2di_sheet_keep_name(s2di_env *env, const char *call, s2di_sheet *sheet, s2di_name name);

/* animation.c. `name` counts, and not the desc's. */
bool s2di_sheet_add_animation(s2di_env *env, const char *call, const char *origin, s2di_sheet *sheet, s2di_name name,
                              const s2d_animation_desc *desc);

#endif
