/* Render targets that the library borrows for part of a frame. They are kept while they are wanted, and no longer. */
#ifndef S2DI_SPARE_TARGETS_H
#define S2DI_SPARE_TARGETS_H

#include "texture/texture.h"

/* More than can be out at once. */
enum { S2DI_MAX_SPARE_TARGETS = 48 };

typedef struct {
    s2di_texture *texture; /* NULL: the entry is free */
    uint64_t last_frame;
    bool is_lent;
    bool is_clear; /* it was made or returned all transparent */
} s2di_spare_target;

typedef struct {
    s2di_spare_target entries[S2DI_MAX_SPARE_TARGETS];
    size_t count; /* of those with a texture */
} s2di_spare_targets;

/* At least this large, and not much larger. Its texels are whatever they were. */
s2di_texture *s2di_spare_borrow(s2d_context *gc, const char *call, s2di_spare_targets *spares, int width, int height,
                                s2d_pixel_format format);

/* Whether one that was just borrowed is all transparent. */
bool s2di_spare_is_clear(s2di_spare_targets *spares, const s2di_texture *texture);

/* `texture` may be NULL. */
void s2di_spare_return(s2di_spare_targets *spares, const s2di_texture *texture, bool is_clear);

/* Between frames: destroys those that have lain idle. */
void s2di_spares_review(s2d_context *gc, s2di_spare_targets *spares);

#endif
