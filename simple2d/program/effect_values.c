/* Setting an effect's uniforms, by name or through a look-up. */
#include <stdio.h>
#include <stdlib.h>

#include "program/program.h"

static S2DI_COLD void report_uniform(s2d_context *gc, const char *call, const s2di_program *program, const char *name,
                                     const char *problem) {
    char list[S2DI_MESSAGE_BYTES] = " none";
    size_t used = 0;
    for (size_t i = 0; i < program->build.uniforms.count && used < sizeof list; i++) {
        const s2di_uniform *uniform = &program->build.uniforms.items[i];
        char length[32] = "";
        if (uniform->count > 1)
            snprintf(length, sizeof length, "[%zu]", uniform->count);
        if (uniform->declared && uniform->type)
            used += (size_t)snprintf(list + used, sizeof list - used, "%s %s %s%s", used ? "," : "",
                                     s2di_glsl_type_name(uniform->type), uniform->name, length);
    }
    s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "uniform \"%.200s\" %s. Program \"%s\" has:%s.", name,
                problem, program->desc.label, list);
}

/* GL does not list the members of a struct that nothing reads, so one passes if the text has a member of that name. */
static const s2di_uniform *find_unread(const s2di_build *build, const char *name) {
    const size_t stem_bytes = strcspn(name, "[.");
    const s2di_uniform *whole = s2di_uniforms_find(build, name, stem_bytes);
    if (!whole || whole->type ||
        (name[stem_bytes] == '[' && !whole->open_ended && strtoul(name + stem_bytes + 1, NULL, 10) >= whole->count))
        return NULL;
    const char *dot = strrchr(name, '.');
    const s2di_uniform *member = dot ? s2di_uniforms_find(build, dot, strcspn(dot, "[")) : whole;
    return member && member->declared ? whole : NULL;
}

static S2DI_NOINLINE const s2di_uniform *find_part(const s2di_build *build, const char *name, uint32_t *element) {
    const char *bracket = strrchr(name, '[');
    char *end = NULL;
    const unsigned long index = bracket ? strtoul(bracket + 1, &end, 10) : 0;
    const s2di_uniform *array = bracket && end != bracket + 1 && strcmp(end, "]") == 0
                                    ? s2di_uniforms_find(build, name, (size_t)(bracket - name))
                                    : NULL;
    *element = (uint32_t)S2DI_MIN(index, UINT32_MAX);
    return array && array->declared ? array : find_unread(build, name);
}

S2DI_INLINE s2d_uniform find(s2d_context *gc, const char *call, s2d_effect handle, const char *name) {
    const s2di_effect *effect = s2di_object_get(gc, call, &s2di_effect_type, handle.id);
    if (!effect || !S2DI_REQUIRE(s2di_env_of(gc), call, name))
        return (s2d_uniform){0};
    const s2di_build *build = &effect->program->build;
    uint32_t element = 0;
    const s2di_uniform *uniform = s2di_uniforms_find(build, name, strlen(name));
    if (!uniform || !uniform->declared)
        uniform = find_part(build, name, &element);
    if (uniform && uniform->declared)
        return (s2d_uniform){handle, (uint32_t)(uniform - build->uniforms.items), element};
    report_uniform(gc, call, effect->program, name, "does not exist");
    return (s2d_uniform){0};
}

/* For all that the quick check in `set` does not pass. Returns how many elements there are to store. */
static S2DI_NOINLINE size_t check_slowly(s2d_context *gc, const char *call, const s2di_program *program,
                                         const s2di_uniform *uniform, s2d_uniform target, s2d_uniform_type type,
                                         size_t count) {
    char problem[96];
    if (!uniform->declared)
        snprintf(problem, sizeof problem, "does not exist");
    else if (!uniform->type)
        return 0;
    else if (uniform->type != type)
        snprintf(problem, sizeof problem, "is %s, not %s", s2di_glsl_type_name(uniform->type),
                 s2di_glsl_type_name(type));
    else if (uniform->open_ended)
        return target.element < uniform->count ? uniform->count - target.element : 0;
    else
        snprintf(problem, sizeof problem, "has no room for %zu from element %u", count, (unsigned)target.element);
    report_uniform(gc, call, program, uniform->name, problem);
    return 0;
}

S2DI_INLINE void store(s2d_context *gc, s2di_effect *effect, size_t index, size_t word, const void *values,
                       size_t bytes) {
    uint32_t *stored = effect->values.words + word;
    uint32_t changes = 0; /* memcmp would be a call */
    for (size_t i = 0; i < bytes / sizeof *stored; i++) {
        uint32_t value = 0;
        memcpy(&value, (const uint8_t *)values + i * sizeof value, sizeof value);
        changes |= value ^ stored[i];
    }
    const s2di_uniform *uniform = &effect->program->build.uniforms.items[index];
    if (changes && uniform->active_count > 0)
        s2di_will_change(gc, uniform->type == S2D_UNIFORM_TEXTURE ? S2DI_CHANGE_SAMPLER : S2DI_CHANGE_UNIFORM, effect);
    /* A value that was set survives a reload, even if it equals the initial one. */
    if (changes || effect->values.revisions[index] == 0) {
        memcpy(stored, values, bytes);
        effect->values.revisions[index] = effect->revision = s2di_next_revision(gc);
    }
}

static bool check_textures(s2d_context *gc, const char *call, const s2d_texture *textures, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (textures[i].id && !s2di_texture_get(gc, call, textures[i]))
            return false;
    return true;
}

S2DI_INLINE void set(s2d_context *gc, const char *call, s2d_uniform target, s2d_uniform_type type, const void *values,
                     size_t count) {
    s2di_effect *effect = s2di_object_get(gc, call, &s2di_effect_type, target.effect.id);
    if (!effect || !S2DI_REQUIRE(s2di_env_of(gc), call, values))
        return;
    const s2di_build *build = &effect->program->build;
    static const s2di_uniform unknown = {.name = "?"};
    const s2di_uniform *uniform =
        target.index < build->uniforms.count ? &build->uniforms.items[target.index] : &unknown;
    const bool fits = uniform->declared && type && uniform->type == type && count <= uniform->count &&
                      target.element <= uniform->count - count;
    const size_t kept = fits ? count : check_slowly(gc, call, effect->program, uniform, target, type, count);
    if (kept == 0 || (type == S2D_UNIFORM_TEXTURE && !check_textures(gc, call, values, kept)))
        return;
    const size_t words = s2di_uniform_words(type);
    const size_t first = uniform->first_word + target.element * words;
    if (type != S2D_UNIFORM_BOOL) {
        store(gc, effect, target.index, first, values, (count == 1 ? 1 : kept) * words * sizeof(uint32_t));
        return;
    }
    for (size_t i = 0; i < kept; i++)
        store(gc, effect, target.index, first + i, &(int32_t){((const bool *)values)[i]}, sizeof(int32_t));
}

S2DI_INLINE void set_named(s2d_context *gc, const char *call, s2d_effect effect, const char *name,
                           s2d_uniform_type type, const void *values, size_t count) {
    const s2d_uniform target = find(gc, call, effect, name);
    if (target.effect.id)
        set(gc, call, target, type, values, count);
}

/* One copy of the above for the calls that are not worth their own. */
static void set_any(s2d_context *gc, const char *call, s2d_effect effect, const char *name, s2d_uniform_type type,
                    const void *values, size_t count) {
    set_named(gc, call, effect, name, type, values, count);
}

void s2d_effect_set_float(s2d_context *gc, s2d_effect effect, const char *name, float value) {
    set_named(gc, __func__, effect, name, S2D_UNIFORM_FLOAT, &value, 1);
}

void s2d_effect_set_int(s2d_context *gc, s2d_effect effect, const char *name, int32_t value) {
    set_any(gc, __func__, effect, name, S2D_UNIFORM_INT, &value, 1);
}

void s2d_effect_set_bool(s2d_context *gc, s2d_effect effect, const char *name, bool value) {
    set_any(gc, __func__, effect, name, S2D_UNIFORM_BOOL, &value, 1);
}

void s2d_effect_set_vec2(s2d_context *gc, s2d_effect effect, const char *name, float x, float y) {
    set_any(gc, __func__, effect, name, S2D_UNIFORM_VEC2, (const float[]){x, y}, 1);
}

void s2d_effect_set_vec3(s2d_context *gc, s2d_effect effect, const char *name, float x, float y, float z) {
    set_any(gc, __func__, effect, name, S2D_UNIFORM_VEC3, (const float[]){x, y, z}, 1);
}

void s2d_effect_set_vec4(s2d_context *gc, s2d_effect effect, const char *name, float x, float y, float z, float w) {
    const s2di_v4 value = s2di_v4_set(x, y, z, w);
    set_named(gc, __func__, effect, name, S2D_UNIFORM_VEC4, &value, 1);
}

void s2d_effect_set_color(s2d_context *gc, s2d_effect effect, const char *name, s2d_color color) {
    const float value[] = {(float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255};
    const s2d_uniform target = find(gc, __func__, effect, name);
    const s2di_effect *found = target.effect.id ? s2di_object_find(gc, &s2di_effect_type, effect.id) : NULL;
    const bool is_vec3 = found && found->program->build.uniforms.items[target.index].type == S2D_UNIFORM_VEC3;
    if (found)
        set(gc, __func__, target, is_vec3 ? S2D_UNIFORM_VEC3 : S2D_UNIFORM_VEC4, value, 1);
}

void s2d_effect_set_mat3(s2d_context *gc, s2d_effect effect, const char *name, const float columns[9]) {
    set_any(gc, __func__, effect, name, S2D_UNIFORM_MAT3, columns, 1);
}

void s2d_effect_set_mat4(s2d_context *gc, s2d_effect effect, const char *name, const float columns[16]) {
    set_any(gc, __func__, effect, name, S2D_UNIFORM_MAT4, columns, 1);
}

void s2d_effect_set_texture(s2d_context *gc, s2d_effect effect, const char *name, s2d_texture texture) {
    set_any(gc, __func__, effect, name, S2D_UNIFORM_TEXTURE, &texture, 1);
}

void s2d_effect_set_array(s2d_context *gc, s2d_effect effect, const char *name, s2d_uniform_type type,
                          const void *values, size_t count) {
    set_any(gc, __func__, effect, name, type, values, count);
}

s2d_uniform s2d_effect_find_uniform(s2d_context *gc, s2d_effect effect, const char *name) {
    return find(gc, __func__, effect, name);
}

void s2d_uniform_set_float(s2d_context *gc, s2d_uniform uniform, float value) {
    set(gc, __func__, uniform, S2D_UNIFORM_FLOAT, &value, 1);
}

void s2d_uniform_set_vec4(s2d_context *gc, s2d_uniform uniform, float x, float y, float z, float w) {
    const s2di_v4 value = s2di_v4_set(x, y, z, w);
    set(gc, __func__, uniform, S2D_UNIFORM_VEC4, &value, 1);
}

void s2d_uniform_set(s2d_context *gc, s2d_uniform uniform, s2d_uniform_type type, const void *values, size_t count) {
    set(gc, __func__, uniform, type, values, count);
}
