/* The one stack on which saved states, targets, clips, viewports, cameras, masks and mesh recordings nest. */
#ifndef S2DI_SCOPE_H
#define S2DI_SCOPE_H

#include <simple2d/clip.h>

#include "canvas/canvas.h"
#include "canvas/spare_targets.h"

enum { S2DI_MAX_TRANSFORMS = 256, S2DI_MAX_SCOPES = 128, S2DI_MAX_MASKS = 16 };

typedef enum {
    S2DI_SCOPE_STATE,
    S2DI_SCOPE_TARGET,
    S2DI_SCOPE_CLIP,
    S2DI_SCOPE_VIEWPORT,
    S2DI_SCOPE_CAMERA,
    S2DI_SCOPE_MASK_SHAPE, /* between s2d_begin_mask and s2d_push_mask */
    S2DI_SCOPE_MASK,
    S2DI_SCOPE_MESH,
    S2DI_SCOPE_PASS, /* within s2d_run_effect */
} s2di_scope_kind;

/* One push, and what its pop may need to bring back. */
typedef struct {
    s2di_scope_kind kind;
    bool failed;                    /* it only waits for its pop */
    void (*close)(s2d_context *gc); /* ends what the push began, such as a mask; may be NULL */
    s2di_canvas canvas;
    s2di_placement placement;
    size_t transform_depth, transform_floor;
    uint32_t blend_mode;
    bool edges_are_hard;
    uint64_t effect_id;
    s2di_v4 params;
} s2di_scope;

typedef struct {
    s2di_canvas canvas;              /* what it masks */
    s2di_box drawn;                  /* no pixel outside this has any coverage */
    s2di_box held;                   /* what `coverage` is of: nothing, until it is settled */
    s2di_texture *coverage, *backup; /* the second is of `drawn`, and NULL if that is empty */
    const s2di_sink *outer_sink;
    s2d_mask_side side;
    bool is_settled;      /* `coverage` is no longer a stand-in */
    bool shape_is_ending; /* the pending batch is the last of it */
    bool engaged;         /* its shape is done */
} s2di_mask;

/* All that is open. */
typedef struct s2di_stacks {
    size_t transform_depth, transform_floor, transform_overflow;
    size_t scope_depth, scope_overflow, mask_depth;
    struct s2di_recorder *recorder; /* NULL unless a mesh is being recorded */
    s2di_placement transforms[S2DI_MAX_TRANSFORMS];
    s2di_scope scopes[S2DI_MAX_SCOPES];
    s2di_mask masks[S2DI_MAX_MASKS];
    s2di_spare_targets spares;
    uint8_t *measured_vertices, *gpu_vertices; /* mask_bounds.c */
} s2di_stacks;

/* Saves the drawing state in a scope that only waits for its pop, until it is confirmed. NULL, with a report, if the
 * push cannot go on; its pop is absorbed all the same. */
s2di_scope *s2di_open_scope(s2d_context *gc, const char *call, s2di_scope_kind kind);
void s2di_confirm_scope(s2d_context *gc, s2di_scope *scope);

/* The scope that a pop of this kind closes. NULL if there is none, with a report unless its push overflowed. */
s2di_scope *s2di_find_scope(s2d_context *gc, const char *call, s2di_scope_kind kind);

/* All of a public pop. */
void s2di_pop_scope(s2d_context *gc, const char *call, s2di_scope_kind kind);

/* Closes scopes until `depth` are left. */
void s2di_close_scopes(s2d_context *gc, size_t depth);

/* Closes all scopes and transforms, with a report if any was left open. */
void s2di_close_frame_scopes(s2d_context *gc, const char *call);

#endif
