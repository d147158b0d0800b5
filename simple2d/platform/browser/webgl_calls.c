/* The GL functions that the library calls. Emscripten's own loader would bring the script for every one there is. */
#include <string.h>

#include <GLES3/gl3.h>

#include "platform/browser/webgl_calls.h"

s2d_gl_proc s2di_find_webgl_call(const char *name) {
    static const struct {
        const char *name;
        s2d_gl_proc function;
    } calls[] = {
#define CALL(function) {#function, (s2d_gl_proc)(function)},
#ifdef __EMSCRIPTEN__      /* no other build has it, and clang-tidy reads this file in one */
#include "webgl_calls.inc" /* from cmake/list_webgl_calls.cmake */
#else
        CALL(glClear)
#endif
    };
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
        if (strcmp(calls[i].name, name) == 0)
            return calls[i].function;
    return NULL;
}
