/* Takes the place of this folder in a build without FreeType. */
#include "text/opentype/opentype.h"

bool s2di_opentype_start(s2di_typesetter *text) {
    return S2DI_FAIL(text->env, S2D_ERROR_PLATFORM, text->call,
                     "this build has only the debug font. Build simple2d with -DSIMPLE2D_TEXT=ON to load fonts.");
}

void s2di_opentype_destroy(s2di_typesetter *text) {
    (void)text;
}

bool s2di_opentype_open(s2di_typesetter *text, s2di_font *font, const s2d_font_desc *desc, const char *name) {
    (void)font, (void)desc, (void)name;
    return s2di_opentype_start(text);
}

void s2di_opentype_close(s2di_env *env, s2di_face *face) {
    (void)env, (void)face;
}
