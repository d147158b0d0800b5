#include "base/file.h"

#include <errno.h>
#include <string.h>

#include "base/file_system.h"
#include "base/hash.h"

enum { STREAM_START_BYTES = 1 << 16, TEMPORARY_NAMES = 1000 };

static bool fail(s2di_env *env, const char *call, const char *verb, const char *path, int error) {
    const char *cure = error == ENOENT   ? "Check the path; a relative one starts at the working directory."
                       : error == ENOSPC ? "Free some space."
                       : error == EISDIR ? "Name a file."
                                         : "Check the path and its permissions.";
    return S2DI_FAIL(env, S2D_ERROR_FILE, call, "cannot %s \"%s\": %s. %s", verb, path, strerror(error), cure);
}

static bool fail_as_too_large(s2di_env *env, const char *call, const char *path, size_t max_bytes) {
    return S2DI_FAIL(env, S2D_ERROR_LIMIT, call, "\"%s\" is larger than the limit of %zu bytes. Use a smaller file.",
                     path, max_bytes);
}

/* The size is only a hint, since a pipe has none and a file can grow. */
static bool read_to_end(s2di_env *env, const char *call, const char *path, FILE *file, size_t size_hint,
                        size_t max_bytes, s2di_file *out) {
    for (size_t room = size_hint;; room = room < max_bytes / 2 ? room * 2 : max_bytes) {
        uint8_t *grown = s2di_reallocate(env, call, out->bytes, room + 1, 1);
        if (!grown)
            return false;
        out->bytes = grown;
        out->count += fread(grown + out->count, 1, room + 1 - out->count, file);
        if (ferror(file))
            return fail(env, call, "read", path, errno);
        if (out->count > max_bytes)
            return fail_as_too_large(env, call, path, max_bytes);
        if (out->count <= room) {
            grown[out->count] = 0;
            return true;
        }
    }
}

/* An archive knows each file by one name, so "." and ".." are resolved. False if the path is too long. */
static bool tidy(const char *path, char out[S2DI_PATH_BYTES]) {
    if (strlen(path) >= S2DI_PATH_BYTES)
        return false;
    size_t used = 0;
    size_t fixed = 0; /* no ".." can take this much away */
    while (*path) {
        const size_t length = strcspn(path, "/\\");
        const bool is_dots = length > 0 && length <= 2 && strspn(path, ".") == length;
        if (is_dots && length == 2 && used > fixed) {
            for (used--; used > fixed && out[used - 1] != '/';)
                used--;
        } else if (!is_dots || length == 2) {
            memcpy(out + used, path, length);
            used += length;
            if (path[length])
                out[used++] = '/';
            fixed = is_dots || length == 0 ? used : fixed;
        }
        path += length + (path[length] != '\0');
    }
    out[used] = '\0';
    return true;
}

static int64_t ask_callback(const s2di_env *env, const char *path, void *buffer, size_t capacity) {
    char name[S2DI_PATH_BYTES];
    return tidy(path, name) ? env->read_file(name, buffer, capacity, env->user_data) : -1;
}

static bool read_by_callback(s2di_env *env, const char *call, const char *path, size_t max_bytes, s2di_file *out) {
    const int64_t size = ask_callback(env, path, &(char){0}, 0);
    if (size < 0)
        return S2DI_FAIL(env, S2D_ERROR_FILE, call, "cannot read \"%s\": read_file does not have it. Check the path.",
                         path);
    if ((uint64_t)size > max_bytes)
        return fail_as_too_large(env, call, path, max_bytes);
    uint8_t *bytes = s2di_reallocate(env, call, NULL, (size_t)size + 1, 1);
    if (!bytes)
        return false;
    if (size > 0 && ask_callback(env, path, bytes, (size_t)size) != size) {
        s2di_free(env, bytes);
        return S2DI_FAIL(env, S2D_ERROR_FILE, call,
                         "cannot read \"%s\": read_file failed, or gave another size than before. Check the archive.",
                         path);
    }
    bytes[size] = 0;
    *out = (s2di_file){bytes, (size_t)size};
    return true;
}

bool s2di_file_read(s2di_env *env, const char *call, const char *path, size_t max_bytes, s2di_file *out) {
    *out = (s2di_file){0};
    s2di_fs_status status;
    if (!S2DI_REQUIRE(env, call, path))
        return false;
    if (env->read_file)
        return read_by_callback(env, call, path, max_bytes, out);
    if (!s2di_fs_stat(path, &status))
        return fail(env, call, "read", path, errno);
    if (status.folder)
        return fail(env, call, "read", path, EISDIR);
    if (status.bytes > max_bytes)
        return fail_as_too_large(env, call, path, max_bytes);
    FILE *file = s2di_fs_open(path, S2DI_FS_READ);
    if (!file)
        return fail(env, call, "read", path, errno);

    const size_t size_hint = status.bytes > 0 ? (size_t)status.bytes : STREAM_START_BYTES;
    const bool whole = read_to_end(env, call, path, file, size_hint, max_bytes, out);
    fclose(file);
    if (!whole) {
        s2di_free(env, out->bytes);
        *out = (s2di_file){0};
    }
    return whole;
}

/* Returns errno, or 0. */
static int write_and_close(FILE *file, const void *bytes, size_t count) {
    if (!file)
        return errno;
    const int error = fwrite(bytes, 1, count, file) == count ? 0 : errno;
    return fclose(file) != 0 && error == 0 ? errno : error;
}

static size_t folder_bytes(const char *path) {
    size_t count = strlen(path);
    while (count > 0 && !s2di_fs_is_separator(path[count - 1]))
        count--;
    return count;
}

static FILE *create_beside(const char *path, char out[S2DI_PATH_BYTES]) {
    for (int number = 0; number < TEMPORARY_NAMES; number++) {
        if (snprintf(out, S2DI_PATH_BYTES, "%.*s.s2d-%d.tmp", (int)folder_bytes(path), path, number) >=
            S2DI_PATH_BYTES) {
            errno = ENAMETOOLONG;
            return NULL;
        }
        FILE *file = s2di_fs_open(out, S2DI_FS_WRITE_NEW);
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

/* Writes a new file and renames it over the old one. Returns errno, or 0. */
static int replace_file(const char *path, const s2di_fs_status *earlier, const void *bytes, size_t count) {
    char temporary[S2DI_PATH_BYTES];
    FILE *file = create_beside(path, temporary);
    if (!file)
        return errno;
    int error = write_and_close(file, bytes, count);
    if (error == 0 && !s2di_fs_replace(temporary, path, earlier))
        error = errno;
    if (error != 0)
        s2di_fs_remove(temporary);
    return error;
}

bool s2di_file_write(s2di_env *env, const char *call, const char *path, const void *bytes, size_t count) {
    if (!S2DI_REQUIRE(env, call, path))
        return false;
    s2di_fs_status earlier;
    char target[S2DI_PATH_BYTES];
    int error;
    if (!s2di_fs_stat(path, &earlier))
        error = replace_file(path, NULL, bytes, count);
    else if (!earlier.regular) /* a pipe or a device is written to, never replaced */
        error = write_and_close(s2di_fs_open(path, S2DI_FS_WRITE), bytes, count);
    else
        error = s2di_fs_write_target(path, target) ? replace_file(target, &earlier, bytes, count) : errno;
    if (error == ENOENT)
        return S2DI_FAIL(env, S2D_ERROR_FILE, call, "cannot write \"%s\": its folder does not exist. Create it first.",
                         path);
    return error == 0 || fail(env, call, "write", path, error);
}

uint64_t s2di_file_stamp(const char *path) {
    s2di_fs_status status;
    if (!s2di_fs_stat(path, &status))
        return 0;
    const uint64_t facts[] = {status.bytes, status.modified, status.identity};
    const uint64_t stamp = s2di_hash_bytes(facts, sizeof facts);
    return stamp != 0 ? stamp : 1;
}

bool s2di_file_exists(const s2di_env *env, const char *path) {
    return env->read_file ? ask_callback(env, path, &(char){0}, 0) >= 0 : s2di_fs_stat(path, &(s2di_fs_status){0});
}

static char *join(s2di_env *env, const char *call, const char *path, const char *name) {
    const size_t kept = s2di_fs_is_absolute(name) ? 0 : folder_bytes(path);
    const size_t name_bytes = strlen(name) + 1;
    char *joined = s2di_reallocate(env, call, NULL, kept + name_bytes, 1);
    if (joined) {
        memcpy(joined, path, kept);
        memcpy(joined + kept, name, name_bytes);
    }
    return joined;
}

char *s2di_path_beside(s2di_env *env, const char *call, const char *path, const char *name) {
    char target[S2DI_PATH_BYTES];
    if (!env->read_file && s2di_fs_link_target(path, target)) {
        char *joined = join(env, call, target, name);
        if (!joined || s2di_file_exists(env, joined))
            return joined;
        s2di_free(env, joined);
    }
    return join(env, call, path, name);
}

char *s2di_path_exported(s2di_env *env, const char *call, const char *path, const char *name) {
    char *slashed = s2di_copy_string(env, call, name);
    if (!slashed)
        return NULL;
    for (char *at = strchr(slashed, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    char *found = s2di_path_beside(env, call, path, slashed);
    if (found && folder_bytes(slashed) > 0 && !s2di_file_exists(env, found)) {
        s2di_free(env, found);
        found = s2di_path_beside(env, call, path, slashed + folder_bytes(slashed));
    }
    s2di_free(env, slashed);
    return found;
}

char *s2di_path_absolute(s2di_env *env, const char *call, const char *path) {
    char folder[S2DI_PATH_BYTES + 1] = "";
    if (!env->read_file && s2di_fs_working_folder(folder) && folder_bytes(folder) < strlen(folder))
        memcpy(folder + strlen(folder), "/", 2);
    return join(env, call, folder, path);
}

size_t s2di_bom_bytes(const char *text) {
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}
