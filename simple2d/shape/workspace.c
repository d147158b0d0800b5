#include "shape/workspace.h"

static void release_workspace(s2d_context *gc, void *object) {
    s2di_workspace *work = object;
    void *const blocks[] = {work->path.nodes.items,
                            work->path.chains.items,
                            work->dashed.nodes.items,
                            work->dashed.chains.items,
                            work->vertices.items,
                            work->indices.items,
                            work->corners.items,
                            work->bounds.items,
                            work->bends.items,
                            work->events.items,
                            work->links.items,
                            work->regions.items,
                            work->edges.items,
                            work->bands.items,
                            work->cells.items,
                            work->touched.items,
                            work->ramps,
                            work};
    for (size_t i = 0; i < S2DI_COUNT(blocks); i++)
        s2di_free(s2di_env_of(gc), blocks[i]);
}

static const s2di_object_type workspace_type = {"shapes", release_workspace};

/* The larger singular value. */
static float largest_stretch(const s2d_transform *t) {
    if (t->b == 0 && t->c == 0)
        return S2DI_MAX(fabsf(t->a), fabsf(t->d));
    return (s2di_length((s2d_vec2){t->a + t->d, t->b - t->c}) + s2di_length((s2d_vec2){t->a - t->d, t->b + t->c})) / 2;
}

s2di_workspace *s2di_workspace_for(s2d_context *gc, const char *call) {
    s2di_workspace *work = s2di_module(gc, call, S2DI_MODULE_SHAPES, &workspace_type, sizeof *work);
    if (work) {
        work->gc = gc;
        work->call = call;
    }
    return work;
}

s2di_workspace *s2di_begin_shape(s2d_context *gc, const char *call) {
    if (!s2di_can_draw(gc, call) || !s2di_program_draws_shapes(gc, call))
        return NULL;
    s2di_workspace *work = s2di_workspace_for(gc, call);
    if (!work)
        return NULL;
    work->to_path = *s2di_transform_of(gc);
    work->scale = largest_stretch(&work->to_path);
    work->end_step = 0;
    work->low = (s2d_vec2){INFINITY, INFINITY};
    work->high = (s2d_vec2){-INFINITY, -INFINITY};
    work->path.nodes.count = work->path.chains.count = work->edges.count = 0;
    return work;
}
