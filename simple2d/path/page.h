/* A texture of coverage, filled in upright lanes. A row of a lane is a column of a strip, so strips lie on their sides,
 * and are written and uploaded as one run of bytes. */
#ifndef S2DI_PATH_PAGE_H
#define S2DI_PATH_PAGE_H

#include "context/batch.h"
#include "path/job.h"

/* The most rows that may be taken at once. */
enum { S2DI_MOST_PAGE_ROWS = 256 };

/* Zero has no texture, and no room. */
typedef struct {
    s2di_texture *texture;
    int size, lane_width;
    int x, y;       /* where the next row goes */
    int uploaded_y; /* the lane's rows from here on are still in `lane` */
    S2DI_ARRAY(uint8_t) lane;
} s2di_page;

typedef struct {
    int size, lane_width;
    bool outlives_context; /* its texels come back after a lost context */
} s2di_page_desc;

/* Empties it. What was drawn from it before keeps its texels: this flushes, or leaves the texture to its meshes. */
bool s2di_page_restart(s2d_context *gc, s2di_job *job, s2di_page *page, const s2di_page_desc *desc);

/* Where to write these rows, or NULL if the page is full. `at` gets their corner, in texels. */
uint8_t *s2di_page_take(s2d_context *gc, s2di_page *page, int rows, s2d_vec2 *at);

/* Call it before anything is drawn from the rows that were taken. */
void s2di_page_upload(s2d_context *gc, s2di_page *page);

#endif
