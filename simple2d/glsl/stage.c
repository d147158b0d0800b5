#include "glsl/passes.h"

static void run(s2di_stage *stage, void (*pass)(s2di_stage *)) {
    if (stage->reader->failed)
        return;
    stage->output.count = 0;
    pass(stage);
    const s2di_tokens spare = stage->tokens;
    stage->tokens = stage->output;
    stage->output = spare;
    s2di_end_tokens(stage->reader, &stage->tokens);
    s2di_pair_brackets(stage->reader, &stage->tokens);
}

static void print(s2di_stage *stage, const char *text) {
    s2di_reader *reader = stage->reader;
    const size_t bytes = strlen(text);
    reader->failed =
        reader->failed || !S2DI_RESERVE(reader->env, reader->call, stage->text, stage->text.count + bytes + 1);
    if (reader->failed || !stage->text.items)
        return;
    memcpy(stage->text.items + stage->text.count, text, bytes + 1);
    stage->text.count += bytes;
}

/* A line that came from no file is numbered 0. */
static void print_own_line(s2di_stage *stage, const char *text) {
    print(stage, text);
    print(stage, "\n");
    s2di_put_token(stage->reader, &stage->lines, (s2di_token){.line = 0});
}

/* Tokens share a line only if they came from one, so that the driver's line numbers lead back to the user's. */
static void print_tokens(s2di_stage *stage, const s2di_tokens *tokens) {
    enum { MAX_TEXT_BYTES = 8 * S2DI_MAX_SHADER_BYTES };
    for (size_t i = 0; i < tokens->count && !stage->reader->failed; i++) {
        const s2di_token *token = &tokens->items[i];
        const bool ends_line = i + 1 == tokens->count || token[1].line != token->line || token[1].file != token->file;
        print(stage, token->word->text);
        print(stage, ends_line ? "\n" : " ");
        if (ends_line)
            s2di_put_token(stage->reader, &stage->lines, *token);
        if (stage->text.count > MAX_TEXT_BYTES)
            s2di_reader_fail(stage->reader, S2D_ERROR_LIMIT, token,
                             "here the shader grows past %d bytes. Make it simpler.", MAX_TEXT_BYTES);
    }
}

static void print_stage(s2di_stage *stage) {
    const bool es = stage->reader->es;
    print_own_line(stage, s2di_reader_format(stage->reader, "#version %ld %s", stage->version, es ? "es" : "core"));
    print_tokens(stage, &stage->extensions);
    if (es)
        print_own_line(stage, "precision highp float; precision highp int; precision highp sampler2D;");
    print_tokens(stage, &stage->tokens);
}

bool s2di_stage_translate(s2di_reader *reader, const s2di_stage_desc *desc, s2di_stage *out) {
    *out = (s2di_stage){reader, *desc, .version = reader->es ? 300 : 330};
    s2di_reader_forget_meanings(reader);
    run(out, s2di_preprocess);
    if (desc->form != S2DI_FORM_NOTHING && !reader->failed) {
        s2di_check_entry(out);
        run(out, s2di_modernize);
        if (out->has_displace)
            run(out, s2di_split_effect);
        run(out, s2di_rewrite_globals);
        run(out, s2di_rewrite_samplers);
    }
    run(out, s2di_prune_library);
    print_stage(out);
    return !reader->failed;
}

void s2di_stage_free(s2di_stage *stage) {
    void *const owned[] = {stage->tokens.items,      stage->extensions.items, stage->output.items,
                           stage->uniforms.items,    stage->text.items,       stage->lines.items,
                           stage->before_main.items, stage->after_main.items};
    for (size_t i = 0; stage->reader && i < S2DI_COUNT(owned); i++)
        s2di_free(stage->reader->env, owned[i]);
    *stage = (s2di_stage){0};
}
