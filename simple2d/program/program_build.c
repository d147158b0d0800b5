/* Links a program's variants. A software renderer pays for every sampler and branch that a shader could reach, so each
 * program has a few widths, and a batch is drawn with the narrowest that will do. A variant takes a megabyte or two in
 * Mesa, so those that may never be needed are linked late, when a batch first asks for them. */
#include <stdio.h>

#include "program/program_source.h"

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
    UNPAINTED = UNSHRUNK & ~S2DI_FEATURE_PAINTS,
    MOST = UNPAINTED & ~S2DI_FEATURE_FIGURES,
    PAINTS = SHAPES | S2DI_FEATURE_PAINTS,
};

typedef struct {
    uint32_t slots, features;
} width;

static const width sprite_widths[] = {
    {0, PLAIN},    {0, SHAPES},    {0, BOXES},      {0, FIGURES},     {1, PLAIN},    {1, REGIONS},
    {1, MOST},     {1, UNPAINTED}, {1, FILTERS},    {1, SHRUNK},      {2, PLAIN},    {1, PAINTS},
    {2, PAINTS},   {4, PLAIN},     {4, REGIONS},    {4, MOST},        {4, UNSHRUNK}, {16, PLAIN},
    {16, REGIONS}, {16, MOST},     {16, UNPAINTED}, {16, EVERYTHING},
};

/* A user's program starts narrow, because only linking shows how many units its own samplers leave. A GPU skips the
 * branches that it does not take, so there one wide variant serves, and nothing is linked in the middle of a game. */
static const width first_effect_width = {1, REGIONS};
static const width gpu_effect_widths[] = {{16, UNSHRUNK}, {16, EVERYTHING}};
static const width software_effect_widths[] = {
    {0, SHAPES},   {0, BOXES},     {1, PLAIN},     {1, FILTERS},          {1, REGIONS | BOXES},
    {1, MOST},     {1, UNPAINTED}, {1, SHRUNK},    {2, REGIONS | PAINTS}, {4, MOST},
    {4, UNSHRUNK}, {16, MOST},     {16, UNSHRUNK}, {16, EVERYTHING},
};
static const width whole_widths[] = {{1, EVERYTHING}, {4, EVERYTHING}, {16, EVERYTHING}};

typedef struct {
    s2d_context *gc;
    const char *call;
    const s2di_program *program;
    s2di_build *build;
    s2di_program_text text;
    s2di_gl_variable inputs[S2DI_MAX_ATTRIBUTES];
    size_t input_count;
} builder;

static bool is_software(const s2di_gl *gl) {
    return strstr(gl->renderer, "llvmpipe") || strstr(gl->renderer, "softpipe") || strstr(gl->renderer, "SwiftShader");
}

static uint32_t link_text(builder *b, const s2di_variant *variant) {
    s2di_gl *gl = s2di_gl_of(b->gc);
    const bool indexes = gl->indexes_samplers && s2di_program_knows_modes(b->program) && variant->slots > 1;
    if (!s2di_program_translate(&b->text, variant->slots, variant->features, indexes))
        return 0;
    return s2di_gl_link(gl, &(s2di_gl_link_desc){&b->text.vertex, &b->text.fragment, b->program->desc.label, b->inputs,
                                                 b->input_count});
}

static bool can_wait(const builder *b, width shape) {
    if (b->build->variant_count == 0 || !s2di_program_knows_modes(b->program))
        return false;
    const bool is_effect = b->program->kind == S2DI_PROGRAM_EFFECT;
    if (!is_software(s2di_gl_of(b->gc)))
        return is_effect && (shape.features & S2DI_FEATURE_SHRUNK_PARTS) != 0;
    /* There a variant's first draw waits far longer for its machine code. Sprites, text and boxes never link. */
    return is_effect || (shape.features & ~(uint32_t)MOST) != 0;
}

static bool link_variant(builder *b, width shape) {
    s2di_build *build = b->build;
    for (size_t i = 0; i < build->variant_count; i++)
        if (build->variants[i].slots == shape.slots && build->variants[i].features == shape.features)
            return true;
    const bool waits = can_wait(b, shape);
    s2di_variant *variant = &build->variants[build->variant_count++];
    *variant = (s2di_variant){.slots = shape.slots, .features = shape.features};
    variant->name = waits ? 0 : link_text(b, variant);
    return waits || variant->name != 0;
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
        !s2di_uniforms_activate(b->gc, b->call, &b->program->desc, build, build->variants[0].name))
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
    if (!link_first(b, first_effect_width) || (b->build->slot_limit == 0 && !report_no_units(b)))
        return false;
    return is_software(s2di_gl_of(b->gc)) ? link_widths(b, software_effect_widths, S2DI_COUNT(software_effect_widths))
                                          : link_widths(b, gpu_effect_widths, S2DI_COUNT(gpu_effect_widths));
}

static bool link_whole(builder *b) {
    s2di_gl *gl = s2di_gl_of(b->gc);
    s2di_build *build = b->build;
    const s2di_program *program = b->program;
    const uint32_t exact_slots = (uint32_t)S2DI_MIN(b->text.exact_slots, S2DI_SLOTS + 1);
    if (exact_slots > S2DI_SLOTS)
        return report_no_units(b);
    /* With one slot to choose from, the compiler would drop whatever does the choosing. */
    const uint32_t few_slots = (uint32_t)S2DI_MIN(b->text.slots_read, program->has_texindex ? 2U : 1U);
    if (!link_first(b, (width){exact_slots > 0 ? exact_slots : few_slots, EVERYTHING}))
        return false;
    const s2di_variant *first = &build->variants[0];
    for (size_t i = 0;
         b->input_count < S2DI_MAX_ATTRIBUTES && s2di_gl_get_attribute(gl, first->name, i, &b->inputs[b->input_count]);
         i++)
        b->input_count += b->inputs[b->input_count].location >= 0;
    if (!s2di_layout_match(s2di_env_of(b->gc), b->call, program, b->inputs, b->input_count, &build->layout))
        return false;

    if (S2DI_MAX(exact_slots, first->slots > 0) + build->sampler_count > S2DI_TEXTURE_UNITS)
        return report_no_units(b);
    if (first->slots == 0) {
        build->slot_limit = s2di_resources_of(b->gc)->texture_slots;
        return true;
    }
    build->slot_limit = program->has_texindex ? S2DI_MIN(build->slot_limit, (uint32_t)b->text.slots_read) : 1;
    return exact_slots > 0 || link_widths(b, whole_widths, S2DI_COUNT(whole_widths));
}

static bool link_variants(builder *b) {
    const s2di_program_kind kind = b->program->kind;
    if (kind == S2DI_PROGRAM_WHOLE)
        return link_whole(b);
    s2di_layout_standard(kind, b->build->extras, &b->build->layout);
    b->build->slot_limit = s2di_resources_of(b->gc)->texture_slots;
    if (kind == S2DI_PROGRAM_SPRITE)
        return link_widths(b, sprite_widths, S2DI_COUNT(sprite_widths));
    return kind == S2DI_PROGRAM_EFFECT ? link_effect(b) : link_variant(b, (width){0, EVERYTHING});
}

/* Gives each element of a sampler its unit, and finds its reading. */
static void assign_units(s2di_gl *gl, s2di_variant *variant, const char *name, size_t count, int32_t first,
                         int32_t step) {
    const char *dot = strrchr(name, '.');
    const int path_bytes = dot ? (int)(dot + 1 - name) : 0;
    int32_t units[S2DI_TEXTURE_UNITS];
    for (size_t i = 0; i < count; i++) {
        char reading_name[2 * S2DI_NAME_BYTES];
        const int bytes = snprintf(reading_name, sizeof reading_name, "%.*s" S2DI_READING_PREFIX "%s", path_bytes, name,
                                   name + path_bytes);
        if (i > 0)
            snprintf(reading_name + bytes, sizeof reading_name - (size_t)bytes, "[%zu]", i);
        units[i] = first + step * (int32_t)i;
        variant->readings[units[i]].location = s2di_gl_locate(gl, variant->name, reading_name);
        variant->has_readings |= variant->readings[units[i]].location >= 0;
    }
    if (count > 0)
        s2di_gl_set_uniform(gl, s2di_gl_locate(gl, variant->name, name), S2D_UNIFORM_TEXTURE, count, units);
}

static bool locate_uniforms(builder *b, s2di_variant *variant) {
    s2di_gl *gl = s2di_gl_of(b->gc);
    const s2di_build *build = b->build;
    variant->uploads = s2di_allocate(s2di_env_of(b->gc), b->call, build->uniforms.count, sizeof *variant->uploads);
    if (!variant->uploads)
        return false;
    variant->mvp = s2di_gl_locate(gl, variant->name, b->program->desc.mvp_name);
    variant->half_surface = s2di_gl_locate(gl, variant->name, "s2d_half_surface");
    variant->to_screen = s2di_gl_locate(gl, variant->name, "s2d_to_screen");
    variant->to_world = s2di_gl_locate(gl, variant->name, "s2d_to_world");
    variant->slot_info = s2di_gl_locate(gl, variant->name, "s2d_slots");
    variant->surface = s2di_gl_locate(gl, variant->name, "s2d_surface");
    variant->effect_revision = UINT64_MAX; /* GL may lack an initial value */
    s2di_gl_set_program(gl, variant->name);
    assign_units(gl, variant, "s2d_textures", variant->slots, 0, 1);
    int32_t next_unit = S2DI_TEXTURE_UNITS - 1;
    for (size_t i = 0; i < build->uniforms.count; i++) {
        const s2di_uniform *uniform = &build->uniforms.items[i];
        const bool is_uploaded = uniform->active_count > 0 && uniform->type != S2D_UNIFORM_TEXTURE;
        variant->uploads[i] =
            (s2di_upload){is_uploaded ? s2di_gl_locate(gl, variant->name, uniform->glsl_name) : -1, UINT64_MAX};
        if (uniform->type == S2D_UNIFORM_TEXTURE) {
            assign_units(gl, variant, uniform->glsl_name, uniform->active_count, next_unit, -1);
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

/* The build keeps the files that it was made from, and the program watches them whether or not it was made. */
static bool note_files(const s2di_reader *reader, s2di_program *program, s2di_build *build) {
    if (!reader->known_files)
        s2di_shader_files_free(reader->env, &program->watched_files);
    return (reader->known_files || s2di_list_shader_files(reader, &program->watched_files)) &&
           s2di_list_shader_files(reader, &build->files);
}

static bool start(builder *b, const s2di_shader_files *known_files) {
    s2di_reader *reader = s2di_gl_reader_create(s2di_gl_of(b->gc), s2di_env_of(b->gc), b->call, b->program->folder);
    b->text = (s2di_program_text){b->program, b->build, .reader = reader};
    if (reader)
        reader->known_files = known_files;
    return reader != NULL;
}

static void finish(builder *b) {
    s2di_stage_free(&b->text.vertex);
    s2di_stage_free(&b->text.fragment);
    s2di_gl_reader_destroy(b->text.reader);
}

static void unlink_variant(s2d_context *gc, s2di_variant *variant) {
    s2di_gl_program_destroy(s2di_gl_of(gc), variant->name);
    s2di_free(s2di_env_of(gc), variant->uploads);
    *variant = (s2di_variant){.slots = variant->slots, .features = variant->features};
}

bool s2di_link_late(s2d_context *gc, s2di_program *program, s2di_variant *variant) {
    builder b = {gc, "s2d_flush", program, .build = &program->build};
    if (!start(&b, &program->build.files))
        return false;
    /* An effect's first variant may have served only to check its text. */
    if (program->kind == S2DI_PROGRAM_EFFECT && program->build.variants[0].matrix_revision == 0)
        unlink_variant(gc, &program->build.variants[0]);
    variant->name = s2di_program_open(&b.text) ? link_text(&b, variant) : 0;
    if (variant->name && !locate_uniforms(&b, variant))
        unlink_variant(gc, variant);
    finish(&b);
    return variant->name != 0;
}

bool s2di_build_create(s2d_context *gc, const char *call, s2di_program *program, const s2di_shader_files *known_files,
                       s2di_build *out) {
    *out = (s2di_build){0};
    builder b = {gc, call, program, .build = out};
    if (!start(&b, known_files))
        return false;
    s2di_gl_layout_create(s2di_use_gl(gc), &out->layout);
    bool built = s2di_program_open(&b.text) && s2di_program_survey(&b.text) && link_variants(&b);
    for (size_t i = 0; built && i < out->variant_count; i++)
        built = !out->variants[i].name || locate_uniforms(&b, &out->variants[i]);
    s2di_leave_gl(gc);
    built = note_files(b.text.reader, program, out) && built;
    finish(&b);
    for (uint32_t features = 0; features < S2DI_FEATURE_COMBINATIONS; features++)
        for (uint32_t slots = 0; slots <= S2DI_SLOTS; slots++)
            out->cheapest[features][slots] = cheapest_variant(out, features, slots);
    return built;
}

void s2di_build_free(s2d_context *gc, s2di_build *build) {
    s2di_gl *gl = s2di_use_gl(gc);
    for (size_t i = 0; i < build->variant_count; i++)
        unlink_variant(gc, &build->variants[i]);
    s2di_gl_layout_destroy(gl, &build->layout);
    s2di_leave_gl(gc);
    s2di_shader_files_free(s2di_env_of(gc), &build->files);
    s2di_free(s2di_env_of(gc), build->uniforms.items);
    s2di_free(s2di_env_of(gc), build->initial_words);
}
