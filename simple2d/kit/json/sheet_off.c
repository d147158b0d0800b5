/* Sheet files, in a build with no JSON parser. */
#include "kit/sheet.h"

static s2d_sheet refuse(s2d_context *gc, const char *call) {
    if (gc)
        s2di_report(s2di_env_of(gc), S2D_ERROR_PLATFORM, call,
                    "this build of simple2d cannot read sheet files. Build it with -DSIMPLE2D_JSON=ON.");
    return (s2d_sheet){0};
}

s2d_sheet s2d_sheet_load(s2d_context *gc, const char *utf8_path, const s2d_sheet_desc *desc) {
    (void)utf8_path, (void)desc;
    return refuse(gc, __func__);
}

s2d_sheet s2d_sheet_load_memory(s2d_context *gc, const void *json, size_t byte_count, s2d_texture texture) {
    (void)json, (void)byte_count, (void)texture;
    return refuse(gc, __func__);
}
