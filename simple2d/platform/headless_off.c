#include "platform/headless.h"

s2d_context *s2di_headless_create(s2di_env *env, const char *call, const s2d_context_desc *desc) {
    (void)desc;
    s2di_report(env, S2D_ERROR_PLATFORM, call,
                "this build of simple2d cannot run headless. Build it with -DSIMPLE2D_HEADLESS=ON.");
    return NULL;
}
