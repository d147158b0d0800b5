/* The OpenType engine, as the rest of text/ sees it. Only this folder uses FreeType, HarfBuzz and FriBidi. */
#ifndef S2DI_OPENTYPE_H
#define S2DI_OPENTYPE_H

#include "text/module.h"

/* False, with a report, if fonts cannot be loaded. */
bool s2di_opentype_start(s2di_typesetter *text);
void s2di_opentype_destroy(s2di_typesetter *text);

/* Gives a font that has only its bytes an engine, a face and metrics. `name` is for messages. */
bool s2di_opentype_open(s2di_typesetter *text, s2di_font *font, const s2d_font_desc *desc, const char *name);
void s2di_opentype_close(s2di_env *env, s2di_face *face);

#endif
