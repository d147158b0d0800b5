/* Words that are replaced wherever the user's code has them. shaders/user_code.glsl defines what takes their place. */
#include "glsl/passes.h"

static const char *replacement(const s2di_stage *stage, const s2di_token *token) {
    static const struct {
        const char *words, *replacement;
    } table[] = {
        {"main", "s2d_main"},
        {"lowp mediump highp", ""}, /* everything is highp, as on desktop GL */
        {"attribute", "in"},
        {"gl_FragColor", "s2d_frag_data[0]"},
        {"gl_FragData", "s2d_frag_data"},
        {"texture2D", "texture"},
        {"texture2DProj", "textureProj"},
        {"texture2DLod texture2DLodEXT", "textureLod"},
        {"texture2DGradARB texture2DGradEXT", "textureGrad"},
        {"gl_FragCoord", "s2d_frag_coord"},
        {"gl_PointCoord", "s2d_point_coord()"},
        {"gl_FrontFacing", "s2d_is_front_facing()"},
        {"dFdy dFdyCoarse dFdyFine", "s2d_dFdy"},
    };
    if (s2di_is(token, "varying"))
        return stage->desc.is_fragment ? "in" : "out";
    for (size_t i = 0; i < S2DI_COUNT(table); i++)
        if (s2di_is_any(token, table[i].words))
            return table[i].replacement;
    return NULL;
}

/* Shaders for an older GLSL bring their own, which ES 3.00 does not allow. One that samples would call itself, once
 * texture2D is replaced. */
static bool is_newer_function(const s2di_stage *stage, const s2di_token *token) {
    if (!s2di_is(token + 1, "("))
        return false;
    if (s2di_is_any(token, "texture textureLod textureProj textureGrad textureSize texelFetch"))
        return stage->reader->es || s2di_stage_mentions(stage, "texture2D");
    return stage->reader->es &&
           s2di_is_any(token, "round roundEven trunc modf isnan isinf sinh cosh tanh asinh acosh atanh inverse "
                              "transpose determinant outerProduct");
}

/* These are free names in the GLSL that a shader may have been written for. */
static bool clashes(const s2di_stage *stage, const s2di_token *token) {
    return (s2di_is(token, "texture") && !s2di_is(token + 1, "(")) ||
           (s2di_is_any(token, "smooth flat centroid") && !token[1].word->is_name) ||
           s2di_is_any(token, "filter common partition active") ||
           (s2di_is(token, "packed") && !s2di_is(token - 2, "layout")) ||
           (token->word->meaning.is_users_function && is_newer_function(stage, token)) ||
           (s2di_is_any(token, "sample patch resource") && stage->version < 400);
}

void s2di_restore_names(char *path) {
    const size_t bytes = strlen(S2DI_RENAMED_PREFIX);
    for (char *found = path; (found = strstr(found, S2DI_RENAMED_PREFIX));)
        memmove(found, found + bytes, strlen(found + bytes) + 1);
}

void s2di_modernize(s2di_stage *stage) {
    /* A shader may bring its own stand-ins for old functions, and for newer ones. */
    for (const s2di_token *token = stage->tokens.items + 1; !s2di_is_end(token); token = s2di_after(token))
        token->word->meaning.is_users_function |=
            !token->is_library && s2di_is(token + 1, "(") &&
            (s2di_is(token - 1, "vec4") || (token[-1].word->is_name && is_newer_function(stage, token)));
    for (const s2di_token *token = stage->tokens.items; !s2di_is_end(token); token++) {
        const bool may_change = !token->is_library && token->word->is_name;
        const char *other = may_change ? replacement(stage, token) : NULL;
        if (other ? token->word->meaning.is_users_function : may_change && clashes(stage, token))
            S2DI_WRITE(stage, token, S2DI_RENAMED_PREFIX "%s", token->word->text);
        else if (other)
            s2di_lex(stage->reader, &stage->output, *token, other);
        else if (may_change && s2di_is(token, "precision") && s2di_is(token + 3, ";"))
            token += 3;
        else
            s2di_put_token(stage->reader, &stage->output, *token);
    }
}
