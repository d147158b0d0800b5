/* The OpenType engine, as the rest of text/ sees it. Only this folder uses FreeType, HarfBuzz and FriBidi. */
#ifndef S2DI_OPENTYPE_H
#define S2DI_OPENTYPE_H

#include "text/module.h"

void s2di_opentype_destroy(s2di_typesetter *text);

/* Gives a font that has only its bytes an engine, a face and metrics. `name` is for messages. */
bool s2di_opentype_open(s2di_typesetter *text, s2di_font *font, const s2d_font_desc *desc, const char *name);
void s2di_opentype_close(s2di_env *env, s2di_face *face);

/* These three work on the module's block. */

/* Sets its characters' scripts, if any font could use them. */
void s2di_assign_scripts(s2di_typesetter *text);

bool s2di_find_directions(s2di_typesetter *text, s2d_text_direction direction);

/* For a bidirectional block: fills its `order` with the line's code points from left to right, counted from its start.
 */
bool s2di_reorder_line(s2di_typesetter *text, s2di_range line);

#endif
