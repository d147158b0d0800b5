/* The life of a ProgramEffect, and its values through a reload. */
#include "program/program.h"

static void free_values(s2di_env *env, s2di_values *values) {
    s2di_free(env, values->words);
    s2di_free(env, values->revisions);
    *values = (s2di_values){0};
}

static void release(s2d_context *gc, void *object) {
    s2di_effect *effect = object;
    s2di_will_change(gc, S2DI_CHANGE_EFFECT_ENDING, effect);
    free_values(s2di_env_of(gc), &effect->values);
    free_values(s2di_env_of(gc), &effect->next_values);
    s2di_free(s2di_env_of(gc), effect);
}

const s2di_object_type s2di_effect_type = {"effect", release};

bool s2di_effect_reserve(s2di_env *env, const char *call, s2di_effect *effect, const s2di_build *build) {
    s2di_values *next = &effect->next_values;
    free_values(env, next);
    next->words = s2di_allocate(env, call, build->word_count, sizeof *next->words);
    next->revisions = next->words ? s2di_allocate(env, call, build->uniforms.count, sizeof *next->revisions) : NULL;
    return next->revisions != NULL;
}

void s2di_effect_adopt(s2di_env *env, s2di_effect *effect, const s2di_build *build, const s2di_build *last) {
    const s2di_values next = effect->next_values;
    if (build->word_count > 0)
        memcpy(next.words, build->initial_words, build->word_count * sizeof *next.words);
    for (size_t i = 0; last && i < last->uniforms.count; i++) {
        const s2di_uniform *was = &last->uniforms.items[i];
        const s2di_uniform *now = &build->uniforms.items[i];
        if (effect->values.revisions[i] == 0 || was->type != now->type)
            continue;
        next.revisions[i] = effect->values.revisions[i];
        memcpy(next.words + now->first_word, effect->values.words + was->first_word,
               S2DI_MIN(was->count, now->count) * s2di_uniform_words(now->type) * sizeof *next.words);
    }
    free_values(env, &effect->values);
    effect->values = next;
    effect->next_values = (s2di_values){0};
}

s2di_effect *s2di_effect_create(s2d_context *gc, const char *call, s2di_program *program) {
    s2di_effect *effect = s2di_object_create(gc, call, &s2di_effect_type, sizeof *effect);
    if (!effect)
        return NULL;
    if (!s2di_effect_reserve(s2di_env_of(gc), call, effect, &program->build)) {
        s2di_object_destroy(gc, effect);
        return NULL;
    }
    effect->program = program;
    s2di_effect_adopt(s2di_env_of(gc), effect, &program->build, NULL);
    return effect;
}

s2di_effect *s2di_next_effect(const s2d_context *gc, const s2di_program *program, size_t *position) {
    for (s2di_effect *effect; (effect = s2di_object_next(gc, &s2di_effect_type, position));)
        if (effect->program == program)
            return effect;
    return NULL;
}

s2d_effect s2d_effect_create(s2d_context *gc, s2d_program program) {
    s2di_program *found = s2di_object_get(gc, __func__, &s2di_program_type, program.id);
    const s2di_effect *effect = found ? s2di_effect_create(gc, __func__, found) : NULL;
    return (s2d_effect){effect ? effect->object.id : 0};
}

void s2d_effect_destroy(s2d_context *gc, s2d_effect effect) {
    s2di_effect *found = effect.id ? s2di_object_get(gc, __func__, &s2di_effect_type, effect.id) : NULL;
    if (found && found == found->program->default_effect)
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "the effect is program \"%s\"'s own. Pass one that you created.", found->program->desc.label);
    else if (found)
        s2di_object_destroy(gc, found);
}
