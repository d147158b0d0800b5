/* JSON sheets, in a build with no parser. */
#include "kit/sheet_files/loader.h"

bool s2di_read_sheet_json(s2di_loader *load, const char *text) {
    (void)text;
    return S2DI_FAIL(load->env, S2D_ERROR_PLATFORM, load->call,
                     "\"%s\" is JSON, which this build of simple2d cannot read. Build it with -DSIMPLE2D_JSON=ON.",
                     load->path);
}
