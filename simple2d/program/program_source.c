/* Puts each kind of program's two stages together, from the library's shaders and the user's. */
#include <stdio.h>

#include "program/program.h"

static bool add_embedded(s2di_source *source, const char *name) {
    return s2di_source_add(source, S2DI_SOURCE_EMBEDDED, name, NULL);
}

/* Adds the user's part, which must mention `word`. */
static bool add_users(s2di_source *source, const s2di_program *program, const char *stage, const char *text,
                      const char *path, const char *word, const char *declaration) {
    char name[128];
    snprintf(name, sizeof name, "%.100s%s", program->desc.label, stage);
    const size_t start = source->text.count;
    if (!s2di_source_add(source, path ? S2DI_SOURCE_FILE : S2DI_SOURCE_STRING, path ? path : name, text))
        return false;
    return s2di_glsl_mentions(source->text.items + start, word) ||
           S2DI_FAIL(source->env, S2D_ERROR_SHADER, source->call, "%s: there is no `%s`. Add it.", path ? path : name,
                     declaration);
}

static bool assemble_effect(s2di_program *program, s2di_build *build) {
    const s2d_program_desc *desc = &program->desc;
    s2di_source *fragment = &program->fragment;
    if (!add_embedded(&program->vertex, "sprite.vert") || !add_embedded(fragment, "effect.frag") ||
        (!desc->premultiplied_alpha && !add_embedded(fragment, "straight.glsl")))
        return false;
    const size_t start = fragment->text.count;
    if (!add_users(fragment, program, "", desc->effect_source, desc->effect_path, "effect",
                   "vec4 effect(vec4 color, vec2 uv)"))
        return false;
    build->reads_params = s2di_glsl_mentions(fragment->text.items + start, "s2d_params");
    build->reads_world = s2di_glsl_mentions(fragment->text.items + start, "s2d_world_position");
    return true;
}

/* The user's main is renamed, so that ours can run around it. */
static bool open_stage(s2di_source *source, const s2di_program *program) {
    return (program->desc.premultiplied_alpha || add_embedded(source, "straight.glsl")) &&
           s2di_source_add_glue(source, "#define main s2d_main\n");
}

static bool close_stage(s2di_source *source, const char *body) {
    return s2di_source_add_glue(source, "#undef main\nvoid main() { ") && s2di_source_add_glue(source, body) &&
           s2di_source_add_glue(source, " }\n");
}

/* A point has no size unless the stage sets one. A stage that lists its built-in outputs may have left that one out. */
static const char *vertex_main(const s2di_source *vertex) {
    const char *text = vertex->text.items;
    const bool has_point_size = !s2di_glsl_mentions(text, "gl_PerVertex") || s2di_glsl_mentions(text, "gl_PointSize");
    return has_point_size ? "gl_PointSize = 1.0; s2d_main();" : "s2d_main();";
}

static bool assemble_whole(s2di_program *program) {
    const s2d_program_desc *desc = &program->desc;
    s2di_source *vertex = &program->vertex;
    s2di_source *fragment = &program->fragment;
    const bool straight = !desc->premultiplied_alpha;
    return open_stage(vertex, program) &&
           add_users(vertex, program, " (vertex)", desc->vertex_source, desc->vertex_path, "main", "void main()") &&
           close_stage(vertex, vertex_main(vertex)) && open_stage(fragment, program) &&
           add_users(fragment, program, " (fragment)", desc->fragment_source, desc->fragment_path, "frag_color",
                     "out vec4 frag_color") &&
           close_stage(fragment, straight ? "s2d_main(); frag_color = s2d_premultiply(frag_color);" : "s2d_main();");
}

static int bit_of_sampler(const void *build, s2di_token sampler) {
    const s2di_uniform *uniform = s2di_uniforms_find(build, sampler.start, sampler.length);
    if (uniform && uniform->declared)
        return uniform->sampler_bit;
    return s2di_token_is(sampler, "s2d_textures") ? 0 : S2DI_ANY_SAMPLER_BIT;
}

bool s2di_program_assemble(s2di_env *env, const char *call, s2di_program *program, s2di_build *build) {
    s2di_source *vertex = &program->vertex;
    s2di_source *fragment = &program->fragment;
    *vertex = *fragment = (s2di_source){.env = env, .call = call};
    if (program->kind == S2DI_PROGRAM_SPRITE)
        return add_embedded(vertex, "sprite.vert") && add_embedded(fragment, "sprite.frag");
    if (program->kind == S2DI_PROGRAM_GEOMETRY)
        return add_embedded(vertex, "geometry.vert") && add_embedded(fragment, "geometry.frag");
    if (!(program->kind == S2DI_PROGRAM_EFFECT ? assemble_effect(program, build) : assemble_whole(program)) ||
        !s2di_uniforms_inherit(env, call, build, &program->build) || !s2di_uniforms_declare(build, vertex) ||
        !s2di_uniforms_declare(build, fragment))
        return false;
    if (program->desc.premultiplied_alpha)
        return true;
    const bool wrapped = s2di_source_wrap_sampling(vertex, bit_of_sampler, build) &&
                         s2di_source_wrap_sampling(fragment, bit_of_sampler, build);
    build->samples_anonymously = vertex->samples_anonymously || fragment->samples_anonymously;
    return wrapped;
}
