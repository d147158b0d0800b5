/* A program's table of uniforms. GL lists only those that the compiler kept, so the text supplies the rest. */
#include "glsl/stage.h"
#include "program/program.h"

enum { MAX_UNIFORMS = 4096, MAX_INACTIVE_ELEMENTS = 4096 };

s2di_uniform *s2di_uniforms_find(const s2di_build *build, const char *name, size_t length) {
    for (size_t i = 0; i < build->uniforms.count && length < S2DI_NAME_BYTES; i++) {
        s2di_uniform *uniform = &build->uniforms.items[i];
        if (uniform->name[length] == '\0' && memcmp(uniform->name, name, length) == 0)
            return uniform;
    }
    return NULL;
}

/* Whether the library sets it. */
static bool is_reserved(const s2d_program_desc *desc, const char *name) {
    return strncmp(name, "s2d_", strlen("s2d_")) == 0 || strncmp(name, "gl_", strlen("gl_")) == 0 ||
           strstr(name, "." S2DI_READING_PREFIX) || strcmp(name, desc->mvp_name) == 0;
}

static s2di_uniform *find_or_add(s2di_env *env, const char *call, s2di_build *build, const char *name, size_t length) {
    s2di_uniform *found = s2di_uniforms_find(build, name, length);
    if (found)
        return found;
    if (length >= S2DI_NAME_BYTES - 1 || build->uniforms.count == MAX_UNIFORMS) {
        s2di_report(env, S2D_ERROR_LIMIT, call,
                    "uniform \"%.*s\" is past the limit of %d uniforms with names of %d bytes.",
                    (int)S2DI_MIN(length, S2DI_NAME_BYTES), name, MAX_UNIFORMS, S2DI_NAME_BYTES - 2);
        return NULL;
    }
    s2di_uniform added = {.type = 0};
    memcpy(added.name, name, length);
    return S2DI_PUSH(env, call, build->uniforms, added) ? &build->uniforms.items[build->uniforms.count - 1] : NULL;
}

bool s2di_uniforms_inherit(s2di_env *env, const char *call, s2di_build *build, const s2di_build *last) {
    for (size_t i = 0; i < last->uniforms.count; i++) {
        s2di_uniform kept = last->uniforms.items[i];
        kept.declared = kept.open_ended = false;
        kept.active_count = 0;
        kept.initial = NULL;
        if (!S2DI_PUSH(env, call, build->uniforms, kept))
            return false;
    }
    return true;
}

bool s2di_uniforms_declare(const s2d_program_desc *desc, s2di_build *build, const s2di_stage *stage) {
    for (size_t i = 0; i < stage->uniforms.count; i++) {
        const s2di_declared_uniform *declared = &stage->uniforms.items[i];
        if (is_reserved(desc, declared->name))
            continue;
        s2di_uniform *uniform =
            find_or_add(stage->reader->env, stage->reader->call, build, declared->name, strlen(declared->name));
        if (!uniform)
            return false;
        uniform->declared = true;
        uniform->type = declared->type;
        uniform->open_ended = declared->count == 0 || declared->count > MAX_INACTIVE_ELEMENTS;
        uniform->count = uniform->open_ended ? 1 : declared->count;
        uniform->initial = declared->initial ? declared->initial : uniform->initial;
    }
    return true;
}

static bool note_active(s2d_context *gc, const char *call, const s2d_program_desc *desc, s2di_build *build,
                        uint32_t linked) {
    s2di_gl_variable active;
    for (size_t i = 0; s2di_gl_get_uniform(s2di_gl_of(gc), linked, i, &active); i++) {
        if (is_reserved(desc, active.name))
            continue;
        if (!active.type || active.location < 0)
            return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_SHADER, call,
                             "uniform \"%s\" of program \"%s\" cannot be set. Use float, int, bool, vec, ivec, mat or "
                             "sampler2D.",
                             active.name, desc->label);
        s2di_uniform *uniform = find_or_add(s2di_env_of(gc), call, build, active.name, strlen(active.name));
        if (!uniform)
            return false;
        uniform->count = uniform->declared ? S2DI_MAX(uniform->count, active.count) : active.count;
        uniform->declared = true;
        uniform->type = active.type;
        uniform->active_count = active.count;
        memcpy(uniform->glsl_name, active.glsl_name, sizeof uniform->glsl_name);
    }
    return true;
}

static void store_initial(const s2di_uniform *uniform, uint32_t *words) {
    const bool is_integer = uniform->type >= S2D_UNIFORM_INT && uniform->type <= S2D_UNIFORM_BOOL;
    for (size_t i = 0; i < uniform->initial->count && i < uniform->count * s2di_uniform_words(uniform->type); i++) {
        const double value = uniform->initial->components[i];
        if (is_integer)
            words[i] = fabs(value) < 0x1p62 ? (uint32_t)(int64_t)value : 0;
        else
            memcpy(words + i, &(float){(float)value}, sizeof(float));
    }
}

bool s2di_uniforms_activate(s2d_context *gc, const char *call, const s2d_program_desc *desc, s2di_build *build,
                            uint32_t linked) {
    if (!note_active(gc, call, desc, build, linked))
        return false;
    for (size_t i = 0; i < build->uniforms.count; i++) {
        s2di_uniform *uniform = &build->uniforms.items[i];
        const size_t words = s2di_uniform_words(uniform->type);
        uniform->first_word = build->word_count;
        build->word_count += words * uniform->count;
    }
    build->initial_words = s2di_allocate(s2di_env_of(gc), call, build->word_count, sizeof *build->initial_words);
    if (!build->initial_words)
        return false;
    for (size_t i = 0; i < build->uniforms.count; i++) {
        const s2di_uniform *uniform = &build->uniforms.items[i];
        for (size_t element = 0; element < uniform->active_count; element++) {
            const size_t word = uniform->first_word + element * s2di_uniform_words(uniform->type);
            if (uniform->type != S2D_UNIFORM_TEXTURE)
                s2di_gl_read_uniform(s2di_gl_of(gc), linked, uniform->glsl_name, element, uniform->type,
                                     build->initial_words + word);
            else if (build->sampler_count < S2DI_TEXTURE_UNITS)
                build->sampler_words[build->sampler_count++] = word;
            else
                return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_LIMIT, call,
                                 "program \"%s\" has over %d samplers. Use fewer.", desc->label, S2DI_TEXTURE_UNITS);
        }
        if (uniform->initial)
            store_initial(uniform, build->initial_words + uniform->first_word);
    }
    return true;
}

const char *s2di_first_sampler_name(const s2di_build *build) {
    for (size_t i = 0; i < build->uniforms.count; i++)
        if (build->uniforms.items[i].declared && build->uniforms.items[i].type == S2D_UNIFORM_TEXTURE)
            return build->uniforms.items[i].name;
    return NULL;
}
