#include "base/file_system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

static bool widen(const char *path, wchar_t out[S2DI_PATH_BYTES]) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, out, S2DI_PATH_BYTES) > 0)
        return true;
    errno = GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ;
    return false;
}

FILE *s2di_fs_open(const char *path, s2di_fs_mode mode) {
    const int flags[] = {_O_RDONLY, _O_WRONLY | _O_CREAT | _O_TRUNC, _O_WRONLY | _O_CREAT | _O_EXCL};
    wchar_t wide[S2DI_PATH_BYTES];
    const int descriptor = widen(path, wide) ? _wopen(wide, flags[mode] | _O_BINARY, _S_IREAD | _S_IWRITE) : -1;
    if (descriptor < 0)
        return NULL;
    FILE *file = _fdopen(descriptor, mode == S2DI_FS_READ ? "rb" : "wb");
    if (!file)
        _close(descriptor);
    return file;
}

/* _wstat counts whole seconds, which would miss a second save. */
bool s2di_fs_stat(const char *path, s2di_fs_status *out) {
    wchar_t wide[S2DI_PATH_BYTES];
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!widen(path, wide))
        return false;
    if (!GetFileAttributesExW(wide, GetFileExInfoStandard, &data)) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return false;
    }
    const bool folder = (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    *out = (s2di_fs_status){
        .bytes = (uint64_t)data.nFileSizeHigh << 32 | data.nFileSizeLow,
        .modified = (uint64_t)data.ftLastWriteTime.dwHighDateTime << 32 | data.ftLastWriteTime.dwLowDateTime,
        .regular = !folder,
        .folder = folder,
    };
    return true;
}

bool s2di_fs_write_target(const char *path, char out[S2DI_PATH_BYTES]) {
    errno = ENAMETOOLONG;
    return snprintf(out, S2DI_PATH_BYTES, "%s", path) < S2DI_PATH_BYTES;
}

bool s2di_fs_link_target(const char *path, char out[S2DI_PATH_BYTES]) {
    (void)path;
    out[0] = '\0';
    return false;
}

bool s2di_fs_working_folder(char out[S2DI_PATH_BYTES]) {
    wchar_t wide[S2DI_PATH_BYTES];
    return _wgetcwd(wide, S2DI_PATH_BYTES) &&
           WideCharToMultiByte(CP_UTF8, 0, wide, -1, out, S2DI_PATH_BYTES, NULL, NULL) > 0;
}

bool s2di_fs_replace(const char *from, const char *to, const s2di_fs_status *earlier) {
    (void)earlier;
    wchar_t wide_from[S2DI_PATH_BYTES], wide_to[S2DI_PATH_BYTES];
    if (!widen(from, wide_from) || !widen(to, wide_to))
        return false;
    errno = EACCES;
    return MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING) != 0;
}

void s2di_fs_remove(const char *path) {
    wchar_t wide[S2DI_PATH_BYTES];
    if (widen(path, wide))
        DeleteFileW(wide);
}

/* getenv would answer in the ANSI code page. */
bool s2di_fs_path_from_environment(const char *name, char out[S2DI_PATH_BYTES]) {
    wchar_t wide_name[S2DI_PATH_BYTES];
    const wchar_t *path = widen(name, wide_name) ? _wgetenv(wide_name) : NULL;
    return WideCharToMultiByte(CP_UTF8, 0, path ? path : L"", -1, out, S2DI_PATH_BYTES, NULL, NULL) > 0;
}

bool s2di_fs_is_separator(char character) {
    return character == '/' || character == '\\';
}

bool s2di_fs_is_absolute(const char *path) {
    return s2di_fs_is_separator(path[0]) || (path[0] != 0 && path[1] == ':');
}

#else

#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define MODIFIED st_mtimespec
#else
#define MODIFIED st_mtim
#endif

_Static_assert(PATH_MAX <= S2DI_PATH_BYTES, "realpath writes up to PATH_MAX bytes");

FILE *s2di_fs_open(const char *path, s2di_fs_mode mode) {
    const char *const modes[] = {"rb", "wb", "wbx"};
    return fopen(path, modes[mode]);
}

bool s2di_fs_stat(const char *path, s2di_fs_status *out) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *out = (s2di_fs_status){
        .bytes = (uint64_t)status.st_size,
        .modified = (uint64_t)status.MODIFIED.tv_sec * 1000000000u + (uint64_t)status.MODIFIED.tv_nsec,
        .identity = (uint64_t)status.st_ino,
        .permissions = status.st_mode & 0777u,
        .regular = S_ISREG(status.st_mode),
        .folder = S_ISDIR(status.st_mode),
    };
    return true;
}

bool s2di_fs_write_target(const char *path, char out[S2DI_PATH_BYTES]) {
    return realpath(path, out) && access(out, W_OK) == 0;
}

bool s2di_fs_link_target(const char *path, char out[S2DI_PATH_BYTES]) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode) && realpath(path, out);
}

bool s2di_fs_working_folder(char out[S2DI_PATH_BYTES]) {
    return getcwd(out, S2DI_PATH_BYTES) != NULL;
}

bool s2di_fs_replace(const char *from, const char *to, const s2di_fs_status *earlier) {
    if (earlier)
        chmod(from, (mode_t)earlier->permissions); /* some file systems have none to set */
    return rename(from, to) == 0;
}

void s2di_fs_remove(const char *path) {
    remove(path);
}

bool s2di_fs_path_from_environment(const char *name, char out[S2DI_PATH_BYTES]) {
    const char *path = getenv(name);
    return snprintf(out, S2DI_PATH_BYTES, "%s", path ? path : "") < S2DI_PATH_BYTES;
}

bool s2di_fs_is_separator(char character) {
    return character == '/';
}

bool s2di_fs_is_absolute(const char *path) {
    return path[0] == '/';
}

#endif
