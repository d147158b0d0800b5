/* What a texture is refilled from after a lost context: the image file that it was loaded from, still compressed, or a
 * copy of the texels that the library itself put there. */
#ifndef S2DI_BACKUP_H
#define S2DI_BACKUP_H

#include "texture/texture.h"

/* Each is false, with a report, if there is no memory for it. */
bool s2di_back_up_file(s2d_context *gc, const char *call, s2di_texture *texture, const void *bytes, size_t count);
bool s2di_back_up_pixels(s2d_context *gc, const char *call, s2di_texture *texture, const s2d_color *pixels);

/* As s2di_texture_write takes them. */
void s2di_back_up_texels(s2d_context *gc, s2di_texture *texture, s2di_box box, const void *texels, int row_texels);

void s2di_drop_backup(s2d_context *gc, s2di_texture *texture);

/* On a new GL context. */
void s2di_restore_textures(s2d_context *gc, const char *call);

#endif
