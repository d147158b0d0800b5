#include "path/workspace.h"

static void release_workspace(s2d_context *gc, void *object) {
    s2di_workspace *work = object;
    s2di_env *env = s2di_env_of(gc);
    s2di_commands_release(&work->commands, env);
    s2di_outline_release(&work->outlines[0], env);
    s2di_outline_release(&work->outlines[1], env);
    s2di_scan_release(&work->scan, env);
    s2di_legs_release(&work->legs, env);
    void *const blocks[] = {work->extents.items,
                            work->filtered.patches.items,
                            work->filtered.samples.items,
                            work->filtered.states.items,
                            work->filtered.columns.items,
                            work->strip_page.lane.items,
                            work->mesh_page.lane.items,
                            work->cache.page.lane.items,
                            work->cache.patches.items,
                            work->ramps,
                            work};
    for (size_t i = 0; i < S2DI_COUNT(blocks); i++)
        s2di_free(env, blocks[i]);
}

static const s2di_object_type workspace_type = {"shapes", release_workspace};

s2di_workspace *s2di_workspace_for(s2d_context *gc, const char *call) {
    s2di_workspace *work = gc ? s2di_module(gc, call, S2DI_MODULE_SHAPES, &workspace_type, sizeof *work) : NULL;
    if (work) {
        work->gc = gc;
        work->job = (s2di_job){s2di_env_of(gc), call, false};
        s2di_commands_clear(&work->commands);
    }
    return work;
}

s2di_workspace *s2di_begin_shape(s2d_context *gc, const char *call) {
    const bool is_checked = gc && s2di_takes_quad(gc);
    return (is_checked || s2di_can_draw(gc, call)) && s2di_program_draws_shapes(gc, call) ? s2di_workspace_for(gc, call)
                                                                                          : NULL;
}

void s2di_report_bad_length(s2d_context *gc, const char *call, const char *name, float value) {
    s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "%s is %g. Pass a finite value of 0 or more.", name,
                (double)value);
}

bool s2di_check_rounded_rect(s2d_context *gc, const char *call, s2d_rect rect, float radius) {
    return s2di_check_length(gc, call, "radius", radius) &&
           (s2di_rect_is_finite(rect) || S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                                                   "the rectangle is (%g, %g, %g, %g). Pass finite values.",
                                                   (double)rect.x, (double)rect.y, (double)rect.w, (double)rect.h));
}

bool s2di_check_arc(s2d_context *gc, const char *call, s2d_vec2 center, s2d_vec2 radii, float start, float sweep) {
    return s2di_check_length(gc, call, "radius", radii.x) && s2di_check_length(gc, call, "radius", radii.y) &&
           ((s2di_vec2_is_finite(center) && isfinite(start) && isfinite(sweep)) ||
            S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                      "the centre is (%g, %g), start is %g and sweep is %g. Pass finite values.", (double)center.x,
                      (double)center.y, (double)start, (double)sweep));
}
