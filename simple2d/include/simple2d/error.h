/* Errors. A bad call is skipped whole and the frame goes on. */
#ifndef S2D_ERROR_H
#define S2D_ERROR_H

#include <simple2d/types.h>

typedef enum {
    S2D_OK,
    S2D_ERROR_ARGUMENT,
    S2D_ERROR_HANDLE, /* none, destroyed, or from another context */
    S2D_ERROR_STATE,  /* the wrong moment for this call */
    S2D_ERROR_SHADER,
    S2D_ERROR_FILE,
    S2D_ERROR_LIMIT,
    S2D_ERROR_MEMORY,
    S2D_ERROR_PLATFORM,
} s2d_error_code;

typedef struct {
    s2d_error_code code;
    const char *message; /* the call, the value and the cure; never NULL */
} s2d_error;

/* The latest error since the last take, or S2D_OK. S2D_ERROR_HANDLE and S2D_ERROR_STATE do not replace an earlier
 * error, which is usually their cause. The message lasts until the context's next error. With NULL, the error of an
 * image call that this thread made with no context; it is never S2D_OK. */
S2D_API s2d_error s2d_take_error(s2d_context *gc);

#endif
