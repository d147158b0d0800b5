/* From a file's bytes to text. */
#ifndef S2DI_ENCODING_H
#define S2DI_ENCODING_H

#include "base/env.h"

/* Zero-terminated UTF-8 with no byte order mark, from UTF-8 or from UTF-16 that has its mark. Zero bytes may only end
 * it. `path` is for messages. Free with s2di_free. */
char *s2di_decode_text(s2di_env *env, const char *call, const char *path, const void *bytes, size_t count);

#endif
