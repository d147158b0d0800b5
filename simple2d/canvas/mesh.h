/* While a mesh is being recorded, the Renderer writes into a recorder's memory, and a flush keeps the batch. */
#ifndef S2DI_MESH_H
#define S2DI_MESH_H

#include "context/context.h"

struct s2di_recorder {
    struct s2di_mesh *mesh;
    uint8_t *vertices;
    uint32_t *indices;
    size_t buffer_bytes; /* of each of those */
    size_t kept_bytes;
    bool failed;
};

/* Adds the pending batch to the mesh. */
void s2di_record_batch(s2d_context *gc);

/* Doubles the Renderer's buffers. If it cannot, the recording fails and the batch is dropped. */
void s2di_recorder_grow(s2d_context *gc, const char *call);

/* Ends the recording, and destroys the mesh unless it was taken. */
void s2di_recorder_close(s2d_context *gc);

#endif
