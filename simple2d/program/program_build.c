/* Links a program's variants. A software renderer pays for every sampler and branch that a shader could reach, so each
 * program is built at a few widths, all of them now, and a batch is drawn with the narrowest that will do. */
#include <stdio.h>

#include "program/program.h"

enum {
    PLAIN = 0,
    REGIONS = S2DI_FEATURE_REGIONS,
    SHAPES = S2DI_FEATURE_SHAPES,
    BOXES = SHAPES | S2DI_FEATURE_BOXES,
    FIGURES = BOXES | S2DI_FEATURE_FIGURES,
    EVERYTHING = S2DI_FEATURE_COMBINATIONS - 1,
    FILTERS = REGIONS | S2DI_FEATURE_MIPMAPS,
    SHRUNK = FILTERS | S2DI_FEATURE_SHRUNK_PARTS,
    UNSHRUNK = EVERYTHING & ~S2DI_FEATURE_SHRUNK_PARTS,
    MOST = UNSHRUNK & ~S2DI_FEATURE_FIGURES,
};

typedef struct {
    uint32_t slots, features;
} width;

static const width sprite_widths[] = {
    {0, PLAIN},    {0, SHAPES},   {0, BOXES},  {0, FIGURES},   {1, PLAIN},       {1, REGIONS}, {1, MOST},
    {1, UNSHRUNK}, {1, FILTERS},  {1, SHRUNK}, {2, PLAIN},     {4, PLAIN},       {4, REGIONS}, {4, MOST},
    {16, PLAIN},   {16, REGIONS}, {16, MOST},  {16, UNSHRUNK}, {16, EVERYTHING},
};

/* A user's program starts with one slot, because only linking shows how many units its own samplers leave. */
static const width effect_widths[] = {{1, MOST}, {1, REGIONS}, {4, MOST}, {16, MOST}, {16, EVERYTHING}};
static const width whole_widths[] = {{1, EVERYTHING}, {4, EVERYTHING}, {16, EVERYTHING}};

typedef struct {
    s2d_context *gc;
    const char *call;
    const s2di_program *program;
    s2di_build *build;
    s2di_gl_variable inputs[S2DI_MAX_ATTRIBUTES];
    size_t input_count;
} builder;

static bool link_variant(builder *b, width shape) {
    s2di_build *build = b->build;
    const s2di_program *program = b->program;
    for (size_t i = 0; i < build->variant_count; i++)
        if (build->variants[i].slots == shape.slots && build->variants[i].features == shape.features)
            return true;
    const bool indexes = s2di_gl_of(b->gc)->indexes_samplers && s2di_program_knows_modes(program) && shape.slots > 1;
    char defines[384];
    snprintf(defines, sizeof defines,
             "%s#define S2D_SLOTS %u\n#define S2D_UNTEXTURED %d\n#define S2D_REGIONS %d\n#define S2D_SHAPES %d\n"
             "#define S2D_BOXES %d\n#define S2D_FIGURES %d\n#define S2D_SHRUNK_PARTS %d\n"
             "#define S2D_MIPMAPS %d\n#define S2D_EFFECT %d\n#define S2D_PARAMS %d\n#define S2D_PREMULTIPLIED %d\n",
             indexes ? "#extension GL_ARB_gpu_shader5 : require\n#define S2D_INDEXED_SAMPLERS\n" : "",
             (unsigned)S2DI_MAX(shape.slots, 1), shape.slots == 0, !!(shape.features & REGIONS),
             !!(shape.features & SHAPES), !!(shape.features & S2DI_FEATURE_BOXES),
             !!(shape.features & S2DI_FEATURE_FIGURES), !!(shape.features & S2DI_FEATURE_SHRUNK_PARTS),
             !!(shape.features & S2DI_FEATURE_MIPMAPS), program->kind == S2DI_PROGRAM_EFFECT, build->reads_params,
             program->kind == S2DI_PROGRAM_SPRITE || program->desc.premultiplied_alpha);
    const uint32_t name =
        s2di_gl_link(s2di_gl_of(b->gc), &(s2di_gl_link_desc){&program->vertex, &program->fragment, defines,
                                                             program->desc.label, b->inputs, b->input_count});
    if (name)
        build->variants[build->variant_count++] =
            (s2di_variant){.name = name, .slots = shape.slots, .features = shape.features};
    return name != 0;
}

static bool link_widths(builder *b, const width *widths, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!link_variant(b, (width){S2DI_MIN(widths[i].slots, b->build->slot_limit), widths[i].features}))
            return false;
    return true;
}

/* Links the first variant of a user's program, and shares the texture units out. */
static bool link_first(builder *b, width shape) {
    s2di_build *build = b->build;
    if (!link_variant(b, shape) ||
        !s2di_uniforms_activate(b->gc, b->call, b->program->desc.label, build, build->variants[0].name))
        return false;
    build->slot_limit =
        S2DI_MIN(s2di_resources_of(b->gc)->texture_slots, S2DI_TEXTURE_UNITS - (uint32_t)build->sampler_count);
    return true;
}

static bool report_no_units(const builder *b) {
    return S2DI_FAIL(s2di_env_of(b->gc), S2D_ERROR_LIMIT, b->call,
                     "program \"%s\" leaves too few of the %d texture units for the batch. Use fewer samplers.",
                     b->program->desc.label, S2DI_TEXTURE_UNITS);
}

static bool link_effect(builder *b) {
    return link_first(b, effect_widths[0]) && (b->build->slot_limit > 0 || report_no_units(b)) &&
           link_widths(b, effect_widths, S2DI_COUNT(effect_widths));
}

static uint32_t count_batch_samplers(s2di_gl *gl, uint32_t linked) {
    s2di_gl_variable uniform;
    for (size_t i = 0; s2di_gl_get_uniform(gl, linked, i, &uniform); i++)
        if (uniform.type == S2D_UNIFORM_TEXTURE && strcmp(uniform.name, "s2d_textures") == 0)
            return (uint32_t)uniform.count;
    return 0;
}

static bool link_whole(builder *b) {
    s2di_gl *gl = s2di_gl_of(b->gc);
    s2di_build *build = b->build;
    const s2di_program *program = b->program;
    if (!link_first(b, whole_widths[0]))
        return false;
    s2di_variant *first = &build->variants[0];
    for (size_t i = 0;
         b->input_count < S2DI_MAX_ATTRIBUTES && s2di_gl_get_attribute(gl, first->name, i, &b->inputs[b->input_count]);
         i++)
        b->input_count += b->inputs[b->input_count].location >= 0;
    if (!s2di_layout_match(s2di_env_of(b->gc), b->call, program, b->inputs, b->input_count, &build->layout))
        return false;

    first->slots = count_batch_samplers(gl, first->name);
    if (first->slots + build->sampler_count > S2DI_TEXTURE_UNITS)
        return report_no_units(b);
    if (program->has_texindex && first->slots == 0 && build->sampler_count > 0 &&
        !s2di_glsl_mentions(program->fragment.text.items, "s2d_textures"))
        return S2DI_FAIL(s2di_env_of(b->gc), S2D_ERROR_SHADER, b->call,
                         "program \"%s\" has a texindex but nothing for it to choose from. Add #include "
                         "<simple2d/textures.glsl> and call s2d_sample, or name your sampler array s2d_textures.",
                         program->desc.label);
    if (first->slots == 0)
        build->slot_limit = s2di_resources_of(b->gc)->texture_slots;
    else if (!program->has_texindex)
        build->slot_limit = 1;
    else if (s2di_glsl_mentions(program->fragment.text.items, "S2D_SLOTS"))
        return link_widths(b, whole_widths, S2DI_COUNT(whole_widths));
    else
        build->slot_limit = S2DI_MIN(build->slot_limit, first->slots);
    return true;
}

static bool link_variants(builder *b) {
    const s2di_program_kind kind = b->program->kind;
    if (kind == S2DI_PROGRAM_WHOLE)
        return link_whole(b);
    s2di_layout_standard(kind, b->build->reads_params, &b->build->layout);
    b->build->slot_limit = s2di_resources_of(b->gc)->texture_slots;
    if (kind == S2DI_PROGRAM_SPRITE)
        return link_widths(b, sprite_widths, S2DI_COUNT(sprite_widths));
    return kind == S2DI_PROGRAM_EFFECT ? link_effect(b) : link_variant(b, (width){0, EVERYTHING});
}

static void assign_units(s2di_gl *gl, int location, size_t count, int32_t first, int32_t step) {
    int32_t units[S2DI_TEXTURE_UNITS];
    for (size_t i = 0; i < count; i++)
        units[i] = first + step * (int32_t)i;
    if (count > 0)
        s2di_gl_set_uniform(gl, location, S2D_UNIFORM_TEXTURE, count, units);
}

static bool locate_uniforms(builder *b, s2di_variant *variant) {
    s2di_gl *gl = s2di_gl_of(b->gc);
    const s2di_build *build = b->build;
    variant->uploads = s2di_allocate(s2di_env_of(b->gc), b->call, build->uniforms.count, sizeof *variant->uploads);
    if (!variant->uploads)
        return false;
    variant->mvp = s2di_gl_locate(gl, variant->name, "s2d_mvp");
    variant->half_surface = s2di_gl_locate(gl, variant->name, "s2d_half_surface");
    variant->to_screen = s2di_gl_locate(gl, variant->name, "s2d_to_screen");
    variant->to_world = s2di_gl_locate(gl, variant->name, "s2d_to_world");
    variant->slot_info = s2di_gl_locate(gl, variant->name, "s2d_slots");
    variant->raw_samplers = s2di_gl_locate(gl, variant->name, "s2d_raw_samplers");
    s2di_gl_set_program(gl, variant->name);
    assign_units(gl, s2di_gl_locate(gl, variant->name, "s2d_textures"), variant->slots, 0, 1);
    int32_t next_unit = S2DI_TEXTURE_UNITS - 1;
    for (size_t i = 0; i < build->uniforms.count; i++) {
        const s2di_uniform *uniform = &build->uniforms.items[i];
        const int location = uniform->active_count > 0 ? s2di_gl_locate(gl, variant->name, uniform->name) : -1;
        variant->uploads[i].location = uniform->type == S2D_UNIFORM_TEXTURE ? -1 : location;
        if (uniform->type == S2D_UNIFORM_TEXTURE) {
            assign_units(gl, location, uniform->active_count, next_unit, -1);
            next_unit -= (int32_t)uniform->active_count;
        }
    }
    return true;
}

/* Where none will do, the program samples nothing, and has only one. */
static uint8_t cheapest_variant(const s2di_build *build, uint32_t features, uint32_t slots) {
    uint8_t best = 0;
    uint32_t best_cost = UINT32_MAX;
    for (size_t i = 0; i < build->variant_count; i++) {
        const s2di_variant *variant = &build->variants[i];
        const uint32_t cost = variant->slots * S2DI_FEATURE_COMBINATIONS + variant->features;
        if (variant->slots >= slots && (variant->features & features) == features && cost < best_cost) {
            best = (uint8_t)i;
            best_cost = cost;
        }
    }
    return best;
}

bool s2di_build_create(s2d_context *gc, const char *call, s2di_program *program, s2di_build *out) {
    *out = (s2di_build){0};
    if (!s2di_program_assemble(s2di_env_of(gc), call, program, out))
        return false;
    builder b = {.gc = gc, .call = call, .program = program, .build = out};
    s2di_gl_layout_create(s2di_use_gl(gc), &out->layout);
    bool built = link_variants(&b);
    for (size_t i = 0; built && i < out->variant_count; i++)
        built = locate_uniforms(&b, &out->variants[i]);
    s2di_leave_gl(gc);
    for (uint32_t features = 0; features < S2DI_FEATURE_COMBINATIONS; features++)
        for (uint32_t slots = 0; slots <= S2DI_SLOTS; slots++)
            out->cheapest[features][slots] = cheapest_variant(out, features, slots);
    return built;
}

void s2di_build_free(s2d_context *gc, s2di_build *build) {
    s2di_gl *gl = s2di_use_gl(gc);
    for (size_t i = 0; i < build->variant_count; i++) {
        s2di_gl_program_destroy(gl, build->variants[i].name);
        s2di_free(s2di_env_of(gc), build->variants[i].uploads);
    }
    s2di_gl_layout_destroy(gl, &build->layout);
    s2di_leave_gl(gc);
    s2di_free(s2di_env_of(gc), build->uniforms.items);
    s2di_free(s2di_env_of(gc), build->initial_words);
}
