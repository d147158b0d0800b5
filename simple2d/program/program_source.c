#include "program/program_source.h"

static s2di_form form_of(const s2di_program *program) {
    if (program->kind == S2DI_PROGRAM_WHOLE)
        return S2DI_FORM_WHOLE;
    if (program->kind != S2DI_PROGRAM_EFFECT)
        return S2DI_FORM_NOTHING;
    return program->desc.effect_source || program->desc.effect_path ? S2DI_FORM_EFFECT : S2DI_FORM_FRAGMENT_ALONE;
}

static s2di_source *define_switches(const s2di_program_text *text, uint32_t slots, uint32_t features,
                                    bool indexes_samplers) {
    const s2di_program *program = text->program;
    const struct {
        const char *name;
        uint32_t value;
    } switches[] = {
        {"SLOTS", S2DI_MAX(slots, 1)},
        {"UNTEXTURED", slots == 0},
        {"NO_REGION_MODES", !(features & ~(uint32_t)(S2DI_FEATURE_SHAPES | S2DI_FEATURE_BOXES))},
        {"REGIONS", (features & S2DI_FEATURE_REGIONS) || program->kind == S2DI_PROGRAM_EFFECT},
        {"SHAPES", !!(features & S2DI_FEATURE_SHAPES)},
        {"BOXES", !!(features & S2DI_FEATURE_BOXES)},
        {"FIGURES", !!(features & S2DI_FEATURE_FIGURES)},
        {"PAINTS", !!(features & S2DI_FEATURE_PAINTS)},
        {"SHRUNK_PARTS", !!(features & S2DI_FEATURE_SHRUNK_PARTS)},
        {"MIPMAPS", !!(features & S2DI_FEATURE_MIPMAPS)},
        {"EFFECT", program->kind == S2DI_PROGRAM_EFFECT},
        {"PARAMS", !!(text->build->extras & S2DI_EXTRA_PARAMS)},
        {"PICTURE", !!(text->build->extras & S2DI_EXTRA_PICTURE)},
        {"DISPLACE", text->build->displaces},
        {"PREMULTIPLIED", program->kind == S2DI_PROGRAM_SPRITE || program->desc.premultiplied_alpha},
    };
    const char *lines =
        indexes_samplers ? "#extension GL_ARB_gpu_shader5 : require\n#define S2D_INDEXED_SAMPLERS\n" : "";
    for (size_t i = 0; i < S2DI_COUNT(switches); i++)
        lines = s2di_reader_format(text->reader, "%s#define S2D_%s %u\n", lines, switches[i].name,
                                   (unsigned)switches[i].value);
    return s2di_source_of_string(text->reader, "the library's switches", lines, true);
}

static bool translate_stage(s2di_program_text *text, bool is_fragment, s2di_source *switches, uint32_t slots) {
    static const char *const library_parts[][2] = {
        [S2DI_PROGRAM_SPRITE] = {"sprite.vert", "sprite.frag"},
        [S2DI_PROGRAM_EFFECT] = {"sprite.vert", "effect.frag"},
        [S2DI_PROGRAM_GEOMETRY] = {"geometry.vert", "geometry.frag"},
        [S2DI_PROGRAM_WHOLE] = {"user_code.glsl", "whole.frag"},
    };
    const s2di_program *program = text->program;
    s2di_source *users = is_fragment || text->build->displaces ? text->users_fragment : text->users_vertex;
    s2di_source *ours = s2di_source_of_library(text->reader, library_parts[program->kind][is_fragment]);
    const s2di_stage_desc desc = {is_fragment,
                                  users ? form_of(program) : S2DI_FORM_NOTHING,
                                  {switches, ours, users},
                                  program->desc.textures_name,
                                  S2DI_MAX(slots, 1)};
    s2di_stage *stage = is_fragment ? &text->fragment : &text->vertex;
    s2di_stage_free(stage);
    return ours && s2di_stage_translate(text->reader, &desc, stage);
}

bool s2di_program_translate(s2di_program_text *text, uint32_t slots, uint32_t features, bool indexes_samplers) {
    s2di_source *switches = define_switches(text, slots, features, indexes_samplers);
    return translate_stage(text, false, switches, slots) && translate_stage(text, true, switches, slots);
}

static s2di_source *open_users(const s2di_program_text *text, const char *stage, const char *string, const char *path) {
    s2di_reader *reader = text->reader;
    if (path)
        return s2di_source_of_file(reader, path);
    const char *name = s2di_reader_format(reader, "%.100s%s", text->program->desc.label, stage);
    return string ? s2di_source_of_string(reader, name, string, false) : NULL;
}

static bool survey_stage(s2di_program_text *text, bool is_fragment, s2di_source *switches) {
    const s2di_stage *stage = is_fragment ? &text->fragment : &text->vertex;
    if (!translate_stage(text, is_fragment, switches, S2DI_SLOTS))
        return false;
    text->slots_read = S2DI_MAX(text->slots_read, stage->slots_read);
    text->exact_slots = S2DI_MAX(text->exact_slots, stage->exact_slots);
    text->build->sees_textures |= stage->declares_slots || stage->slots_read > 0;
    return s2di_uniforms_declare(&text->program->desc, text->build, stage);
}

/* What the shader declares and does not use is gone once it is linked, so only the text can tell. */
static bool check_vertex_names(const s2di_program_text *text) {
    const s2di_reader *reader = text->reader;
    const s2d_program_desc *desc = &text->program->desc;
    for (size_t i = 0; i < S2DI_MAX_ATTRIBUTES; i++)
        if (desc->attributes[i].name && !s2di_stage_mentions(&text->vertex, desc->attributes[i].name))
            return S2DI_FAIL(
                reader->env, S2D_ERROR_SHADER, reader->call,
                "the layout of program \"%s\" has \"%s\", but its vertex shader does not. Check the spelling.",
                desc->label, desc->attributes[i].name);
    bool has_matrix = strcmp(desc->mvp_name, S2DI_DEFAULT_MVP_NAME) == 0;
    for (size_t i = 0; i < text->vertex.uniforms.count; i++) {
        const s2di_declared_uniform *uniform = &text->vertex.uniforms.items[i];
        const size_t bytes = strlen(uniform->name);
        if (strncmp(desc->mvp_name, uniform->name, bytes) == 0)
            has_matrix |= desc->mvp_name[bytes] == (uniform->type ? '\0' : '.') &&
                          (!uniform->type || uniform->type == S2D_UNIFORM_MAT4);
    }
    return has_matrix ||
           S2DI_FAIL(reader->env, S2D_ERROR_SHADER, reader->call,
                     "the mvp_name of program \"%s\" is \"%s\", but its vertex shader has no such mat4. Check the "
                     "spelling.",
                     desc->label, desc->mvp_name);
}

static bool check_textures_name(const s2di_program_text *text) {
    const s2di_program *program = text->program;
    const s2di_build *build = text->build;
    const s2di_reader *reader = text->reader;
    if (build->sees_textures)
        return true;
    if (program->desc.textures_name)
        return S2DI_FAIL(reader->env, S2D_ERROR_SHADER, reader->call,
                         "the textures_name of program \"%s\" is \"%s\", but it has no such sampler2D, array or "
                         "numbered run. Check the spelling.",
                         program->desc.label, program->desc.textures_name);
    const char *sampler = program->kind == S2DI_PROGRAM_WHOLE ? s2di_first_sampler_name(build) : NULL;
    return !program->has_texindex || !sampler ||
           S2DI_FAIL(reader->env, S2D_ERROR_SHADER, reader->call,
                     "program \"%s\" has a texindex but nothing for it to choose from. Name its samplers, such as "
                     "\"%s\", in textures_name, or #include <simple2d/textures.glsl> and call s2d_sample.",
                     program->desc.label, sampler);
}

static void note_effects_needs(s2di_program_text *text) {
    const s2di_stage *stage = &text->fragment;
    s2di_build *build = text->build;
    build->sees_textures |= s2di_stage_mentions(stage, "s2d_texel") ||
                            (stage->desc.form == S2DI_FORM_EFFECT && !s2di_stage_mentions(stage, "effect"));
    build->displaces = stage->has_displace;
    build->reads_world = build->displaces || s2di_stage_mentions(stage, "s2d_world_position") ||
                         s2di_stage_mentions(stage, "s2d_sprite_axes");
    build->takes_copies = stage->slots_read == 0;
    const bool reads_picture = build->displaces || text->program->desc.padding > 0 ||
                               s2di_stage_mentions(stage, "s2d_sprite_uv") ||
                               s2di_stage_mentions(stage, "s2d_sprite_axes");
    build->extras =
        (reads_picture ? S2DI_EXTRA_PICTURE : 0U) | (s2di_stage_mentions(stage, "s2d_params") ? S2DI_EXTRA_PARAMS : 0U);
}

bool s2di_program_open(s2di_program_text *text) {
    const s2d_program_desc *desc = &text->program->desc;
    text->users_vertex = open_users(text, " (vertex)", desc->vertex_source, desc->vertex_path);
    text->users_fragment = form_of(text->program) == S2DI_FORM_EFFECT
                               ? open_users(text, "", desc->effect_source, desc->effect_path)
                               : open_users(text, " (fragment)", desc->fragment_source, desc->fragment_path);
    return !text->reader->failed;
}

bool s2di_program_survey(s2di_program_text *text) {
    const s2di_program *program = text->program;
    s2di_reader *reader = text->reader;
    const s2di_form form = form_of(program);
    text->build->sees_textures = text->build->takes_copies = program->kind == S2DI_PROGRAM_SPRITE;
    if (form == S2DI_FORM_NOTHING)
        return true;
    s2di_source *switches = define_switches(text, S2DI_SLOTS, S2DI_FEATURE_COMBINATIONS - 1, false);
    if (reader->failed || !s2di_uniforms_inherit(reader->env, reader->call, text->build, &program->build) ||
        (form == S2DI_FORM_WHOLE && !(survey_stage(text, false, switches) && check_vertex_names(text))) ||
        !survey_stage(text, true, switches))
        return false;
    if (form != S2DI_FORM_WHOLE)
        note_effects_needs(text);
    return check_textures_name(text);
}
