#include "texture/backup.h"

#include "image/codec.h"

static bool keep(s2d_context *gc, const char *call, s2di_texture *texture, const void *bytes, size_t count) {
    s2di_backup *backup = &texture->backup;
    backup->original = s2di_reallocate(s2di_env_of(gc), call, NULL, count, 1);
    if (backup->original)
        memcpy(backup->original, bytes, count);
    return backup->original != NULL;
}

bool s2di_back_up_file(s2d_context *gc, const char *call, s2di_texture *texture, const void *bytes, size_t count) {
    texture->backup.file_bytes = count;
    texture->backup.decode = s2di_image_decode;
    return keep(gc, call, texture, bytes, count);
}

bool s2di_back_up_pixels(s2d_context *gc, const char *call, s2di_texture *texture, const s2d_color *pixels) {
    return keep(gc, call, texture, pixels, (size_t)texture->gl.width * (size_t)texture->gl.height * sizeof *pixels);
}

/* Caches fill their pages from the top, so only the rows reached so far are kept. */
static bool reach_row(s2d_context *gc, s2di_texture *texture, int rows) {
    s2di_backup *backup = &texture->backup;
    if (rows <= backup->rows)
        return true;
    rows = S2DI_MIN(S2DI_MAX(rows, 2 * backup->rows), texture->gl.height);
    const size_t row_bytes = (size_t)texture->gl.width * s2di_gl_texel_bytes(&texture->gl);
    uint8_t *texels = s2di_reallocate(s2di_env_of(gc), "simple2d", backup->texels, (size_t)rows, row_bytes);
    if (!texels)
        return false;
    memset(texels + (size_t)backup->rows * row_bytes, 0, (size_t)(rows - backup->rows) * row_bytes);
    backup->texels = texels;
    backup->rows = rows;
    return true;
}

void s2di_back_up_texels(s2d_context *gc, s2di_texture *texture, s2di_box box, const void *texels, int row_texels) {
    if (!reach_row(gc, texture, box.y1))
        return;
    const size_t size = s2di_gl_texel_bytes(&texture->gl), width = (size_t)(box.x1 - box.x0);
    const uint8_t *from = texels;
    for (int y = box.y0; y < box.y1; y++, from += (row_texels ? (size_t)row_texels : width) * size)
        memcpy(texture->backup.texels + ((size_t)y * (size_t)texture->gl.width + (size_t)box.x0) * size, from,
               width * size);
}

void s2di_drop_backup(s2d_context *gc, s2di_texture *texture) {
    s2di_free(s2di_env_of(gc), texture->backup.original);
    s2di_free(s2di_env_of(gc), texture->backup.texels);
    texture->backup = (s2di_backup){0};
}

static void refill(s2d_context *gc, const char *call, s2di_texture *texture) {
    const s2di_backup *backup = &texture->backup;
    s2d_image image = {0};
    if (backup->file_bytes > 0)
        backup->decode(s2di_env_of(gc), call, texture->label, backup->original, backup->file_bytes, &image);
    s2di_texture_upload(gc, texture, (s2di_box){0, 0, texture->gl.width, texture->gl.height},
                        backup->file_bytes > 0 ? image.pixels : backup->original);
    s2di_free(s2di_env_of(gc), image.pixels);
    if (backup->rows > 0) {
        s2di_gl_texture_write(s2di_use_gl(gc), &texture->gl, (s2di_box){0, 0, texture->gl.width, backup->rows},
                              backup->texels, 0);
        s2di_leave_gl(gc);
    }
}

void s2di_restore_textures(s2d_context *gc, const char *call) {
    size_t position = 0;
    for (s2di_texture *texture; (texture = s2di_pool_next(&s2di_resources_of(gc)->textures, &position));)
        if (s2di_texture_recreate(gc, call, texture))
            refill(gc, call, texture);
}
