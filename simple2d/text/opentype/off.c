/* Takes the place of this folder in a build without FreeType. */
#include "text/opentype/opentype.h"

void s2di_opentype_destroy(s2di_typesetter *text) {
    (void)text;
}

bool s2di_opentype_open(s2di_typesetter *text, s2di_font *font, const s2d_font_desc *desc, const char *name) {
    (void)font, (void)desc;
    return S2DI_FAIL(text->env, S2D_ERROR_PLATFORM, text->call,
                     "\"%s\" is no BMFont, and this build loads nothing else. Build simple2d with -DSIMPLE2D_TEXT=ON.",
                     name);
}

void s2di_opentype_close(s2di_env *env, s2di_face *face) {
    (void)env, (void)face;
}

void s2di_assign_scripts(s2di_typesetter *text) {
    (void)text;
}

bool s2di_find_directions(s2di_typesetter *text, s2d_text_direction direction) {
    text->block.right_to_left = direction == S2D_DIRECTION_RIGHT_TO_LEFT;
    return true;
}

bool s2di_reorder_line(s2di_typesetter *text, s2di_range line) {
    (void)text, (void)line;
    return true;
}
