/* Reads the frames and animations of TexturePacker and Aseprite JSON into a sheet. */
#ifndef S2DI_SHEET_READ_H
#define S2DI_SHEET_READ_H

#include <jansson.h>

#include "kit/sheet.h"

typedef struct {
    s2di_env *env;
    const char *call;
    s2di_sheet *sheet;
    const char *path; /* for messages */
    json_t *root;
    size_t first_frame, frame_count; /* this file's own */
} s2di_sheet_file;

/* `frames` and `about` are a page's: `about` has its scale. */
bool s2di_sheet_read_frames(s2di_sheet_file *file, json_t *frames, const json_t *about, s2d_texture texture,
                            s2d_vec2 texels);

/* Call once the frames of every page are in, and their names indexed. */
bool s2di_sheet_read_animations(const s2di_sheet_file *file);

#endif
