/* The life of a program: creating it, reloading it when its files change, and destroying it. */
#include "program/program.h"

#include "base/file.h"

enum { DESC_STRINGS = 9 + S2DI_MAX_ATTRIBUTES, MAX_PADDING = 4096 };

static void list_strings(s2d_program_desc *desc, const char **out[DESC_STRINGS]) {
    const char **fixed[] = {&desc->vertex_source, &desc->fragment_source, &desc->effect_source,
                            &desc->vertex_path,   &desc->fragment_path,   &desc->effect_path,
                            &desc->label,         &desc->mvp_name,        &desc->textures_name};
    for (size_t i = 0; i < DESC_STRINGS; i++)
        out[i] = i < S2DI_COUNT(fixed) ? fixed[i] : &desc->attributes[i - S2DI_COUNT(fixed)].name;
}

/* Makes the program's desc point at one block of its own. */
static bool copy_strings(s2di_env *env, const char *call, s2di_program *program) {
    const char **strings[DESC_STRINGS];
    list_strings(&program->desc, strings);
    size_t bytes = 0;
    for (size_t i = 0; i < DESC_STRINGS; i++)
        bytes += *strings[i] ? strlen(*strings[i]) + 1 : 0;
    char *next = program->strings = s2di_reallocate(env, call, NULL, bytes, 1);
    for (size_t i = 0; next && i < DESC_STRINGS; i++) {
        if (!*strings[i])
            continue;
        bytes = strlen(*strings[i]) + 1;
        *strings[i] = memcpy(next, *strings[i], bytes);
        next += bytes;
    }
    return next != NULL;
}

static void release(s2d_context *gc, void *object) {
    s2di_resources *resources = s2di_resources_of(gc);
    s2di_program *program = object;
    for (size_t i = 0; i < resources->watched_programs.count; i++)
        if (resources->watched_programs.items[i] == program)
            resources->watched_programs.items[i] =
                resources->watched_programs.items[--resources->watched_programs.count];
    s2di_build_free(gc, &program->build);
    s2di_shader_files_free(s2di_env_of(gc), &program->watched_files);
    s2di_free(s2di_env_of(gc), program->folder);
    s2di_free(s2di_env_of(gc), program->strings);
    s2di_free(s2di_env_of(gc), program);
}

const s2di_object_type s2di_program_type = {"program", release};

static bool make_room_in_effects(s2d_context *gc, const char *call, const s2di_program *program,
                                 const s2di_build *build) {
    size_t position = 0;
    for (s2di_effect *effect; (effect = s2di_next_effect(gc, program, &position));)
        if (!s2di_effect_reserve(s2di_env_of(gc), call, effect, build))
            return false;
    return true;
}

/* On failure the program is as it was, except that it watches the files of this try. `known_files` may be NULL. */
static bool rebuild(s2d_context *gc, const char *call, s2di_program *program, const s2di_shader_files *known_files) {
    s2di_build build;
    const bool has_effects = program->default_effect != NULL;
    if (!s2di_build_create(gc, call, program, known_files, &build) ||
        (has_effects && !make_room_in_effects(gc, call, program, &build))) {
        s2di_build_free(gc, &build);
        return false;
    }
    s2di_will_change(gc, S2DI_CHANGE_PROGRAM, program);
    size_t position = 0;
    for (s2di_effect *effect; has_effects && (effect = s2di_next_effect(gc, program, &position));)
        s2di_effect_adopt(s2di_env_of(gc), effect, &build, &program->build);
    s2di_build_free(gc, &program->build);
    program->build = build;
    return true;
}

void s2di_restore_programs(s2d_context *gc, const char *call) {
    size_t position = 0;
    for (s2di_program *program; (program = s2di_object_next(gc, &s2di_program_type, &position));) {
        program->build.layout.name = 0;
        for (size_t i = 0; i < program->build.variant_count; i++)
            program->build.variants[i].name = 0;
        rebuild(gc, call, program, &program->build.files);
    }
}

static bool has_changed_file(const s2di_program *program) {
    const s2di_shader_files *files = &program->watched_files;
    for (size_t i = 0; i < files->count; i++)
        if (s2di_file_stamp(files->items[i].path) != files->items[i].stamp)
            return true;
    return false;
}

static bool watch(s2d_context *gc, const char *call, s2di_program *program) {
    return program->desc.disable_reload || program->watched_files.count == 0 ||
           S2DI_PUSH(s2di_env_of(gc), call, s2di_resources_of(gc)->watched_programs, program);
}

void s2di_reload_changed_programs(s2d_context *gc, const char *call) {
    for (size_t i = 0; i < s2di_resources_of(gc)->watched_programs.count; i++) {
        s2di_program *program = s2di_resources_of(gc)->watched_programs.items[i];
        if (has_changed_file(program)) {
            s2di_forget_errors(s2di_env_of(gc)); /* the same mistake made again is news */
            rebuild(gc, call, program, NULL);
        }
    }
}

s2di_program *s2di_program_create(s2d_context *gc, const char *call, s2di_program_kind kind,
                                  const s2d_program_desc *desc) {
    s2di_program *program = s2di_object_create(gc, call, &s2di_program_type, sizeof *program);
    if (!program)
        return NULL;
    program->kind = kind;
    program->desc = *desc;
    if (!desc->mvp_name || kind != S2DI_PROGRAM_WHOLE)
        program->desc.mvp_name = S2DI_DEFAULT_MVP_NAME;
    program->folder = s2di_path_absolute(s2di_env_of(gc), call, "");
    if (program->folder && s2di_layout_check(s2di_env_of(gc), call, program) &&
        copy_strings(s2di_env_of(gc), call, program) && rebuild(gc, call, program, NULL) && watch(gc, call, program))
        program->default_effect = s2di_effect_create(gc, call, program);
    if (program->default_effect)
        return program;
    s2di_object_destroy(gc, program);
    return NULL;
}

s2d_program s2d_program_create(s2d_context *gc, const s2d_program_desc *desc) {
    if (!gc || !S2DI_REQUIRE(s2di_env_of(gc), __func__, desc))
        return (s2d_program){0};
    const int vertex = !!desc->vertex_source + !!desc->vertex_path;
    const int fragment = !!desc->fragment_source + !!desc->fragment_path;
    const int effect = !!desc->effect_source + !!desc->effect_path;
    if (fragment + effect != 1 || vertex > fragment) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "it has %d vertex, %d fragment and %d effect sources or paths. Give one effect, one fragment "
                    "stage, or one of each stage.",
                    vertex, fragment, effect);
        return (s2d_program){0};
    }
    if (!(desc->padding >= 0 && desc->padding <= MAX_PADDING) || (vertex && desc->padding > 0)) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "padding is %g. Pass 0 to %d texels, and 0 with a vertex stage of your own.", (double)desc->padding,
                    MAX_PADDING);
        return (s2d_program){0};
    }
    if (!vertex && fragment && desc->attributes[0].name) {
        s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, __func__,
                    "it has a vertex layout but no vertex stage. Give the stage, or leave the attributes out.");
        return (s2d_program){0};
    }
    s2d_program_desc labelled = *desc;
    const char *path = effect ? desc->effect_path : desc->fragment_path;
    labelled.label = desc->label ? desc->label : path ? path : effect ? "effect" : "program";
    const s2di_program *program =
        s2di_program_create(gc, __func__, vertex ? S2DI_PROGRAM_WHOLE : S2DI_PROGRAM_EFFECT, &labelled);
    return (s2d_program){program ? program->object.id : 0};
}

static s2di_program *get_users_program(s2d_context *gc, const char *call, s2d_program handle) {
    s2di_program *program = s2di_object_get(gc, call, &s2di_program_type, handle.id);
    if (!program ||
        (program != s2di_resources_of(gc)->sprite_program && program != s2di_resources_of(gc)->geometry_program))
        return program;
    s2di_report(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                "the %s program is the context's. Pass one that you created.", program->desc.label);
    return NULL;
}

void s2d_program_destroy(s2d_context *gc, s2d_program program) {
    s2di_program *found = program.id ? get_users_program(gc, __func__, program) : NULL;
    if (!found)
        return;
    size_t position = 0;
    for (s2di_effect *effect; (effect = s2di_next_effect(gc, found, &position));)
        s2di_object_destroy(gc, effect);
    s2di_object_destroy(gc, found);
}

bool s2d_program_reload(s2d_context *gc, s2d_program program) {
    s2di_program *found = get_users_program(gc, __func__, program);
    return found && rebuild(gc, __func__, found, NULL);
}

s2d_program s2d_sprite_program(s2d_context *gc) {
    return (s2d_program){gc ? s2di_resources_of(gc)->sprite_program->object.id : 0};
}

s2d_program s2d_geometry_program(s2d_context *gc) {
    return (s2d_program){gc ? s2di_resources_of(gc)->geometry_program->object.id : 0};
}

size_t s2d_program_list_uniforms(s2d_context *gc, s2d_program program, s2d_uniform_info *out, size_t capacity) {
    const s2di_program *found = s2di_object_get(gc, __func__, &s2di_program_type, program.id);
    if (!found || (capacity > 0 && !S2DI_REQUIRE(s2di_env_of(gc), __func__, out)))
        return 0;
    size_t count = 0;
    for (size_t i = 0; i < found->build.uniforms.count; i++) {
        const s2di_uniform *uniform = &found->build.uniforms.items[i];
        if (uniform->declared && uniform->type && count++ < capacity)
            out[count - 1] =
                (s2d_uniform_info){uniform->name, uniform->count, uniform->type, uniform->active_count > 0};
    }
    return count;
}
