/* The few file operations that differ between Windows and POSIX. Paths are UTF-8, and a failure sets errno. */
#ifndef S2DI_FILE_SYSTEM_H
#define S2DI_FILE_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { S2DI_PATH_BYTES = 4096 };

typedef struct {
    uint64_t bytes, modified, identity; /* the last two only serve to notice a change */
    unsigned permissions;
    bool regular, folder;
} s2di_fs_status;

typedef enum { S2DI_FS_READ, S2DI_FS_WRITE, S2DI_FS_WRITE_NEW /* EEXIST if the name is taken */ } s2di_fs_mode;

FILE *s2di_fs_open(const char *path, s2di_fs_mode mode);
bool s2di_fs_stat(const char *path, s2di_fs_status *out);

/* Where a write to this existing file lands, once links are followed. False if it may not be written. */
bool s2di_fs_write_target(const char *path, char out[S2DI_PATH_BYTES]);

/* False unless `path` is a symbolic link to something. Windows' links are not followed. */
bool s2di_fs_link_target(const char *path, char out[S2DI_PATH_BYTES]);

bool s2di_fs_working_folder(char out[S2DI_PATH_BYTES]);

/* Renames in one step. `earlier` describes the file that goes, if any, whose permissions carry over. */
bool s2di_fs_replace(const char *from, const char *to, const s2di_fs_status *earlier);

void s2di_fs_remove(const char *path);

/* The path that an environment variable holds, or "". False if it is too long. */
bool s2di_fs_path_from_environment(const char *name, char out[S2DI_PATH_BYTES]);

bool s2di_fs_is_separator(char character);
bool s2di_fs_is_absolute(const char *path);

#endif
