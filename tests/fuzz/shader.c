/* Any bytes as a shader: its includes, the scan for its uniforms, the wrapping of its sampling calls, and a compiler's
 * log about it. Form feeds split the input into the shader, the file "part.glsl" and the log. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/target.h"
#include "glsl/source.h"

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

static size_t count_lines(const s2di_text *text) {
    size_t lines = 0;
    for (size_t i = 0; i < text->count; i++)
        lines += text->items[i] == '\n';
    return lines;
}

static int bit_of(const void *user, s2di_token sampler) {
    (void)user;
    return (int)(sampler.length % 32);
}

static void examine(s2di_source *source, const char *log) {
    const size_t lines = count_lines(&source->text);
    require(lines == source->line_count && strlen(source->text.items) == source->text.count);
    s2di_glsl_scan scan = {.text = source->text.items};
    for (s2di_glsl_uniform uniform; s2di_glsl_next_uniform(&scan, &uniform);)
        require(uniform.name.length > 0 && uniform.name.start + uniform.name.length <= scan.text);
    if (s2di_source_wrap_sampling(source, bit_of, NULL))
        require(count_lines(&source->text) == lines); /* or errors would name the wrong line */
    s2di_source_report(source, "label", log, 2);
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

    s2di_env env;
    s2di_env_init(&env, &(s2d_context_desc){.on_error = ignore_error});
    s2di_source source = {.env = &env, .call = "fuzz"};
    const bool added = s2di_source_add(&source, S2DI_SOURCE_STRING, "shader", shader);
    require(added == (s2di_take_error(&env).code == S2D_OK));
    if (added)
        examine(&source, log);
    s2di_source_free(&source);
    free(shader);
    return 0;
}
