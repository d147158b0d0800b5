/* Tells moving text from still text. Nothing names a text from one frame to the next, so this follows the transforms
 * and sizes that text is drawn with, which come in much the same order in each frame. */
#ifndef S2DI_MOTION_H
#define S2DI_MOTION_H

#include "text/font.h"

typedef struct {
    const void *target;
    float scale, size; /* of the transform, and of the em in drawing units */
    s2d_vec2 offset;   /* the transform's, in device pixels */
} s2di_pose;

typedef struct {
    s2di_pose pose;
    s2d_vec2 rest_offset; /* where it last stood still; `offset` if it does now */
    float rest_pixels;    /* to the em, before a zoom that is under way; otherwise 0 */
    bool was_resized;     /* since the last frame, even if by a step too large to start a zoom */
    bool is_gliding;      /* the transform pans, and not by whole pixels */
} s2di_motion;

typedef S2DI_ARRAY(s2di_motion) s2di_motions;

typedef struct {
    uint64_t frame;
    s2di_motions now, last;     /* this frame's and the one before's, without direct repeats */
    size_t expected;            /* where in `last` the next is likely to be */
    uint64_t positions[2][512]; /* Bloom filters of those that text was drawn at, in even and odd frames */
} s2di_motion_tracker;

static inline bool s2di_pose_equals(const s2di_pose *a, const s2di_pose *b) {
    return a->offset.x == b->offset.x && a->offset.y == b->offset.y && a->scale == b->scale && a->size == b->size &&
           a->target == b->target;
}

s2di_motion s2di_track_motion(s2di_typesetter *text, const s2di_pose *pose);

/* Notes a text's position, after its pose. True if none had that position in the frame before. */
bool s2di_track_position(s2di_motion_tracker *tracker, s2d_vec2 position);

#endif
