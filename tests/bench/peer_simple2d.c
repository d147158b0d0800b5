#include <stdlib.h>

#include "bench/player.h"
#include "bench/stage.h"

typedef struct {
    stage stage;
    player *player;
} job;

static void *open_job(const scene *s, way how, bool in_window) {
    const stage st = stage_open(&(s2d_context_desc){.texture_slots = s->spec.texture_slots}, in_window);
    if (!st.gc)
        return NULL;
    job *j = must_allocate(1, sizeof *j);
    *j = (job){st, player_create(st.gc, s, how)};
    return j;
}

static void draw(void *handle, uint32_t frame) {
    const job *j = handle;
    player_draw(j->player, frame);
}

static bool read_picture(void *handle, s2d_color *pixels) {
    const job *j = handle;
    return s2d_read_pixels(j->stage.gc, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, pixels) &&
           s2d_take_error(j->stage.gc).code == S2D_OK;
}

static void close_job(void *handle) {
    job *j = handle;
    player_destroy(j->player);
    stage_close(j->stage);
    free(j);
}

const peer simple2d_peer = {player_plays, open_job, draw, read_picture, close_job};
