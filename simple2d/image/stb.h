/* stb_image, compiled privately, on the env's allocator. */
#ifndef S2DI_STB_H
#define S2DI_STB_H

#include <simple2d/image.h>

#include "base/env.h"
#include "image/inspect.h"

/* For a file that passed inspection. On failure `reason` is stb's word for the fault, or NULL if memory ran out, which
 * has been reported. */
bool s2di_stb_decode(s2di_env *env, const char *call, s2di_bytes file, const s2di_image_facts *facts, s2d_image *out,
                     const char **reason);

#endif
