/* Vertex layouts: the standard ones, and checking a user's against itself and against the shader. */
#include "program/program.h"

/* In the order of their locations in shaders/sprite.vert and shaders/geometry.vert. */
static const s2di_gl_attribute geometry_attributes[] = {
    {0, S2D_FORMAT_FLOAT2, offsetof(s2d_geometry_vertex, position)},
    {1, S2D_FORMAT_UBYTE4_NORM, offsetof(s2d_geometry_vertex, color)},
};

static const struct {
    const char *name;
    s2d_uniform_type input;
} formats[] = {
    [S2D_FORMAT_FLOAT] = {"FLOAT", S2D_UNIFORM_FLOAT},
    [S2D_FORMAT_FLOAT2] = {"FLOAT2", S2D_UNIFORM_VEC2},
    [S2D_FORMAT_FLOAT3] = {"FLOAT3", S2D_UNIFORM_VEC3},
    [S2D_FORMAT_FLOAT4] = {"FLOAT4", S2D_UNIFORM_VEC4},
    [S2D_FORMAT_UBYTE4_NORM] = {"UBYTE4_NORM", S2D_UNIFORM_VEC4},
    [S2D_FORMAT_INT] = {"INT", S2D_UNIFORM_INT},
    [S2D_FORMAT_TEXINDEX] = {"TEXINDEX", S2D_UNIFORM_INT},
    [S2D_FORMAT_TEXINDEX_FLOAT] = {"TEXINDEX_FLOAT", S2D_UNIFORM_FLOAT},
};

static bool is_texindex(const s2d_attribute *attribute) {
    return attribute->format == S2D_FORMAT_TEXINDEX || attribute->format == S2D_FORMAT_TEXINDEX_FLOAT;
}

void s2di_layout_standard(s2di_program_kind kind, uint32_t extras, s2di_gl_layout *out) {
    if (kind == S2DI_PROGRAM_GEOMETRY) {
        memcpy(out->attributes, geometry_attributes, sizeof geometry_attributes);
        out->attribute_count = S2DI_COUNT(geometry_attributes);
        out->stride = sizeof(s2d_geometry_vertex);
    } else {
        s2di_sprite_vertex_layout(extras, out);
    }
}

static const s2d_attribute *find_attribute(const s2d_program_desc *desc, const char *name) {
    for (size_t i = 0; i < S2DI_MAX_ATTRIBUTES; i++)
        if (desc->attributes[i].name && strcmp(desc->attributes[i].name, name) == 0)
            return &desc->attributes[i];
    return NULL;
}

static bool check_attribute(s2di_env *env, const char *call, const s2di_program *program,
                            const s2d_attribute *attribute) {
    const s2d_program_desc *desc = &program->desc;
    if (!attribute->name || attribute->format < S2D_FORMAT_FLOAT || attribute->format > S2D_FORMAT_TEXINDEX_FLOAT)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call,
                         "attribute %d of program \"%s\" lacks a name or a S2D_FORMAT_ value. Give it both.",
                         (int)(attribute - desc->attributes), desc->label);
    if (attribute->offset > desc->stride || s2di_gl_format_bytes(attribute->format) > desc->stride - attribute->offset)
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call,
                         "attribute \"%s\" at offset %zu runs past the stride of %zu. Use offsetof and sizeof.",
                         attribute->name, attribute->offset, desc->stride);
    const bool is_of_bytes = attribute->format == S2D_FORMAT_UBYTE4_NORM || attribute->format == S2D_FORMAT_TEXINDEX;
    if (!is_of_bytes && S2DI_NEEDS_ALIGNED_ATTRIBUTES && (attribute->offset | desc->stride) % 4 != 0)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, call,
                         "attribute \"%s\" is at offset %zu in a stride of %zu. For WebGL, make both multiples of 4.",
                         attribute->name, attribute->offset, desc->stride);
    if (find_attribute(desc, attribute->name) != attribute || (is_texindex(attribute) && program->has_texindex))
        return S2DI_FAIL(env, S2D_ERROR_ARGUMENT, call,
                         "attribute \"%s\" repeats a name, or is a second texindex. Remove it.", attribute->name);
    return true;
}

bool s2di_layout_check(s2di_env *env, const char *call, s2di_program *program) {
    s2d_program_desc *desc = &program->desc;
    if (program->kind == S2DI_PROGRAM_GEOMETRY) {
        desc->stride = sizeof(s2d_geometry_vertex);
        return true;
    }
    if (s2di_program_knows_modes(program)) {
        desc->stride = sizeof(s2d_sprite_vertex);
        program->takes_sprites = program->has_texindex = true;
        program->texindex_offset = S2DI_SPRITE_TEXINDEX_OFFSET;
        return true;
    }
    if (desc->stride == 0 || desc->stride > S2DI_MAX_STRIDE)
        return S2DI_FAIL(env, desc->stride ? S2D_ERROR_LIMIT : S2D_ERROR_ARGUMENT, call,
                         "the stride of program \"%s\" is %zu. Pass the size of your vertex, at most %d.", desc->label,
                         desc->stride, S2DI_MAX_STRIDE);
    program->takes_sprites = desc->stride == sizeof(s2d_sprite_vertex);
    for (const s2d_attribute *attribute = desc->attributes; attribute < desc->attributes + S2DI_MAX_ATTRIBUTES;
         attribute++) {
        if (!attribute->name && !attribute->format)
            continue;
        if (!check_attribute(env, call, program, attribute))
            return false;
        program->takes_sprites &= s2di_sprite_vertex_has(attribute);
        if (is_texindex(attribute)) {
            program->has_texindex = true;
            program->texindex_is_float = attribute->format == S2D_FORMAT_TEXINDEX_FLOAT;
            program->texindex_offset = attribute->offset;
        }
    }
    return true;
}

/* GL fills a longer vector up from (0, 0, 0, 1), as `in vec4 position` relies on. */
static bool feeds(s2d_vertex_format format, const s2di_gl_variable *input) {
    const bool is_filled_up = (format == S2D_FORMAT_FLOAT2 || format == S2D_FORMAT_FLOAT3) &&
                              input->type > formats[format].input && input->type <= S2D_UNIFORM_VEC4;
    return input->count == 1 && (input->type == formats[format].input || is_filled_up ||
                                 (format == S2D_FORMAT_UBYTE4_NORM && input->type == S2D_UNIFORM_VEC3));
}

bool s2di_layout_match(s2di_env *env, const char *call, const s2di_program *program, const s2di_gl_variable *inputs,
                       size_t input_count, s2di_gl_layout *out) {
    const s2d_program_desc *desc = &program->desc;
    for (const s2di_gl_variable *input = inputs; input < inputs + input_count; input++) {
        const s2d_attribute *attribute = find_attribute(desc, input->name);
        if (!attribute)
            return S2DI_FAIL(env, S2D_ERROR_SHADER, call,
                             "program \"%s\" reads \"%s\", which its layout lacks. Add it to attributes.", desc->label,
                             input->name);
        if (!feeds(attribute->format, input))
            return S2DI_FAIL(env, S2D_ERROR_SHADER, call,
                             "program \"%s\" reads \"%s\" as %s, but S2D_FORMAT_%s gives one %s. Make them agree.",
                             desc->label, input->name, s2di_glsl_type_name(input->type),
                             formats[attribute->format].name, s2di_glsl_type_name(formats[attribute->format].input));
        out->attributes[out->attribute_count++] =
            (s2di_gl_attribute){(uint32_t)input->location, attribute->format, (uint32_t)attribute->offset};
    }
    out->stride = (uint32_t)desc->stride;
    return true;
}
