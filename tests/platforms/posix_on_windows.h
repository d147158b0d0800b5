/* The few POSIX calls that the tests make, for a Windows build. It is included before each of their files. */
#ifndef S2D_TEST_POSIX_ON_WINDOWS_H
#define S2D_TEST_POSIX_ON_WINDOWS_H

#include <direct.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

#define setenv(name, value, overwrite) ((overwrite) || !getenv(name) ? _putenv_s(name, value) : 0)
#define unsetenv(name) _putenv_s(name, "")
#define mkdir(path, mode) _mkdir(path)
#define rename(from, to) (remove(to), rename(from, to))
#define symlink(target, path) (skip(), 0) /* which needs a privilege there */

#endif
