/* A copy of all the GL state that the library may change. */
#ifndef S2DI_GL_HOST_STATE_H
#define S2DI_GL_HOST_STATE_H

#include "gl/device.h"

enum { S2DI_GL_SAVED_BUFFERS = 4 };

typedef struct s2di_gl_host_state {
    s2di_gl_switch switches[S2DI_GL_MAX_SWITCHES + 2];
    size_t switch_count;
    int pixel_stores[S2DI_GL_MAX_PIXEL_STORES];
    int textures[S2DI_TEXTURE_UNITS], samplers[S2DI_TEXTURE_UNITS], buffers[S2DI_GL_SAVED_BUFFERS];
    int active_unit, program, vertex_array, draw_framebuffer, read_framebuffer;
    int viewport[4], scissor[4], blend[6], polygon_mode[2], provoking_vertex, clip_origin, clip_depth;
    GLboolean color_mask[4];
    float line_width;
} s2di_gl_host_state;

void s2di_gl_save_host_state(s2di_gl *gl, s2di_gl_host_state *state);
void s2di_gl_restore_host_state(s2di_gl *gl, const s2di_gl_host_state *state);

#endif
