/* Any bytes as a shader of each form: its directives, every pass over it, and a compiler's log about it. Form feeds
 * split the input into the shader, the file "part.glsl" and the log. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/target.h"
#include "glsl/stage.h"

static char *split(char *text) {
    char *end = text + strcspn(text, "\f");
    char *rest = *end ? end + 1 : end;
    *end = '\0';
    return rest;
}

/* No include may leave the working folder, by an absolute path or by "..". */
static void keep_local(char *text) {
    for (char *c = text; *c; c++)
        if (strchr("\"<.", *c) && c[1] == '/')
            c[1] = '_';
}

static bool compiles(void *user, const char *text) {
    (void)user;
    return strlen(text) % 2 == 0;
}

static void examine(s2di_form form, bool is_fragment, const char *shader, const char *log) {
    static s2di_reader reader;
    s2di_env env;
    s2di_env_init(&env, &(s2d_context_desc){.on_error = ignore_error});
    reader = (s2di_reader){&env, "fuzz", "", .es = is_fragment, .compiles = compiles};
    s2di_source *ours = s2di_source_of_string(&reader, "ours", "void main();", true);
    s2di_source *users = s2di_source_of_string(&reader, "shader", shader, false);
    const s2di_stage_desc desc = {is_fragment, form, {ours, ours, users}, "t", 4};
    s2di_stage stage = {0};
    const bool is_translated = users && s2di_stage_translate(&reader, &desc, &stage);
    require(is_translated == (s2di_take_error(&env).code == S2D_OK));
    if (is_translated) {
        size_t line_count = 0;
        for (size_t i = 0; i < stage.text.count; i++)
            line_count += stage.text.items[i] == '\n';
        require(line_count == stage.lines.count); /* or errors would name the wrong line */
        require(strlen(stage.text.items) == stage.text.count);
        s2di_stage_report(&stage, "label", log);
    }
    s2di_stage_free(&stage);
    s2di_reader_free(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    char *shader = calloc(count + 1, 1);
    FILE *file = fopen("part.glsl", "wb");
    if (!shader || !file)
        abort();
    memcpy(shader, bytes, count);
    keep_local(shader);
    char *part = split(shader);
    const char *log = split(part);
    require(fputs(part, file) >= 0 && fclose(file) == 0);

    examine(S2DI_FORM_EFFECT, true, shader, log);
    examine(S2DI_FORM_EFFECT, false, shader, log);
    examine(S2DI_FORM_FRAGMENT_ALONE, true, shader, log);
    examine(S2DI_FORM_WHOLE, false, shader, log);
    free(shader);
    return 0;
}
