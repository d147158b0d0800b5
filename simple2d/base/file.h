/* Whole files, by UTF-8 path on every platform. */
#ifndef S2DI_FILE_H
#define S2DI_FILE_H

#include "base/env.h"

typedef struct {
    uint8_t *bytes; /* followed by a zero byte; free with s2di_free */
    size_t count;
} s2di_file;

/* Through the read callback, if there is one. Refuses a file over `max_bytes` before reading it. */
bool s2di_file_read(s2di_env *env, const char *call, const char *path, size_t max_bytes, s2di_file *out);

/* On failure any earlier file of that name is left whole. */
bool s2di_file_write(s2di_env *env, const char *call, const char *path, const void *bytes, size_t count);

/* A number that changes when the file on the disk does; 0 if it is missing. Neither allocates nor reports. */
uint64_t s2di_file_stamp(const char *path);

/* Neither allocates nor reports. */
bool s2di_file_exists(const s2di_env *env, const char *path);

/* The path of `name` as seen from the folder that holds `path`. An absolute name stays. If `path` is a link and `name`
 * is beside its target, that one is meant. Free these paths with s2di_free. */
char *s2di_path_beside(s2di_env *env, const char *call, const char *path, const char *name);

/* The same for a name that an exporter wrote, which may have been true only on the artist's machine: backslashes
 * separate too, and if nothing is there, the bare name counts. */
char *s2di_path_exported(s2di_env *env, const char *call, const char *path, const char *name);

/* One that still holds after the working folder changes. "" gives that folder, with a separator at its end. Under a
 * read callback, a plain copy. */
char *s2di_path_absolute(s2di_env *env, const char *call, const char *path);

/* How many bytes a UTF-8 byte order mark takes at the start of zero-terminated `text`: 3 or 0. */
size_t s2di_bom_bytes(const char *text);

#endif
