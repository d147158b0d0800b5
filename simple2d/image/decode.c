#include "image/codec.h"

#include "base/file.h"
#include "image/stb.h"

enum { MAX_FILE_BYTES = 1 << 30 };

bool s2di_image_decode(s2di_env *env, const char *call, const char *name, const void *bytes, size_t count,
                       s2d_image *out) {
    *out = (s2d_image){0};
    if (!S2DI_REQUIRE(env, call, bytes))
        return false;
    if (count > MAX_FILE_BYTES)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, call, "\"%s\" has %zu bytes, and the limit is %d.", name, count,
                         MAX_FILE_BYTES);
    const char *reason;
    if (s2di_stb_decode(env, call, bytes, count, out, &reason))
        return true;
    *out = (s2d_image){0};
    return reason && S2DI_FAIL(env, S2D_ERROR_FILE, call, "cannot decode \"%s\": %s. Save it as a PNG.", name, reason);
}

bool s2di_image_load(s2di_env *env, const char *call, const char *path, s2d_image *out) {
    *out = (s2d_image){0};
    s2di_file file;
    if (!s2di_file_read(env, call, path, MAX_FILE_BYTES, &file))
        return false;
    const bool decoded = s2di_image_decode(env, call, path, file.bytes, file.count, out);
    s2di_free(env, file.bytes);
    return decoded;
}
