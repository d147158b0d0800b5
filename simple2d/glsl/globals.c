/* The user's global declarations, and the function through which the library's `main` enters the user's code. */
#include <stdlib.h>

#include "glsl/passes.h"

static const char *const type_names[] = {"unknown type", "float", "vec2", "vec3", "vec4", "int",  "ivec2",
                                         "ivec3",        "ivec4", "bool", "mat2", "mat3", "mat4", "sampler2D"};

const char *s2di_glsl_type_name(s2d_uniform_type type) {
    return type_names[(size_t)type < S2DI_COUNT(type_names) ? type : 0];
}

static s2d_uniform_type uniform_type(const s2di_token *name) {
    if (s2di_is_any(name, "mat2x2 mat3x3 mat4x4"))
        return (s2d_uniform_type)(S2D_UNIFORM_MAT2 + name->word->text[3] - '2');
    size_t type = S2DI_COUNT(type_names) - 1;
    while (type > 0 && !s2di_is(name, type_names[type]))
        type--;
    return (s2d_uniform_type)type;
}

typedef struct {
    s2di_stage *stage;
    const char *textures_name;
    bool names_a_run;   /* no sampler has exactly that name */
    const char *output; /* the colour, as an expression */
    int output_rank;
    bool has_uv, has_color, counts_from_top, counts_whole_pixels;
} rewriter;

/* A struct is defined by the first of its variables. */
void s2di_write_variable(s2di_stage *stage, const s2di_declaration *from, const s2di_variable *variable) {
    const bool repeats_struct = from->members && variable->name != from->names;
    s2di_copy(stage, from->type + repeats_struct,
              from->members && !repeats_struct ? s2di_after(from->members) : from->type + repeats_struct + 1);
    s2di_copy(stage, variable->name, variable->name + 1);
    if (variable->array)
        s2di_copy(stage, variable->array, s2di_after(variable->array));
}

size_t s2di_location_of(s2di_reader *reader, const s2di_declaration *from) {
    const s2di_token *key = s2di_find_in_layout(from, "location");
    return key ? s2di_evaluate_index(reader, key + 2, s2di_expression_end(key + 1)) : SIZE_MAX;
}

static const char *users_name(const s2di_token *name) {
    const char *text = name->word->text;
    const size_t bytes = strlen(S2DI_RENAMED_PREFIX);
    return strncmp(text, S2DI_RENAMED_PREFIX, bytes) == 0 ? text + bytes : text;
}

/* False unless the sampler is one of the batch's. */
static bool take_as_slots(rewriter *self, const s2di_variable *variable, size_t length) {
    const char *name = users_name(variable->name);
    const size_t stem_bytes = strlen(self->textures_name);
    if (strncmp(name, self->textures_name, stem_bytes) != 0)
        return false;
    const char *number = name + stem_bytes;
    if (*number && (!self->names_a_run || variable->array || number[strspn(number, "0123456789")]))
        return false;
    if (length == 0)
        s2di_reader_fail(self->stage->reader, S2D_ERROR_SHADER, variable->name, "give this array a length.");
    self->stage->declares_slots = true;
    s2di_name_slots(self->stage, variable->name->word, strtoul(number, NULL, 10) & 0xFFFF,
                    variable->array ? length : 0);
    return true;
}

/* C sets an unsigned uniform, or a vector of booleans, as signed integers. 0 for any other type. */
static s2d_uniform_type signed_twin(const s2di_token *type) {
    if (s2di_is_any(type, "uvec2 uvec3 uvec4 bvec2 bvec3 bvec4"))
        return (s2d_uniform_type)(S2D_UNIFORM_IVEC2 + type->word->text[4] - '2');
    return s2di_is(type, "uint") ? S2D_UNIFORM_INT : 0;
}

static void write_with_twin(s2di_stage *stage, const s2di_token *type, const s2di_token *name) {
    const char *text = name->word->text;
    S2DI_WRITE(stage, name, "uniform %s " S2DI_RENAMED_PREFIX "%s; %s %s;", type_names[signed_twin(type)], text,
               type->word->text, text);
    S2DI_PUT_CODE(stage->reader, &stage->before_main, name, "%s = %s(" S2DI_RENAMED_PREFIX "%s);", text,
                  type->word->text, text);
}

static void rewrite_uniform(rewriter *self, const s2di_declaration *from, const s2di_variable *variable) {
    s2di_stage *stage = self->stage;
    s2di_reader *reader = stage->reader;
    const s2di_constant *initial =
        variable->initializer
            ? s2di_convert_constant(reader, s2di_evaluate(reader, variable->initializer, variable->end), from->type)
            : NULL;
    const bool takes_its_length = variable->array && variable->array->span == 1 && initial;
    const size_t length = takes_its_length  ? initial->length
                          : variable->array ? s2di_evaluate_subscript(reader, variable->array)
                                            : 1;
    s2di_declared_uniform uniform = {users_name(variable->name), uniform_type(from->type),
                                     length == SIZE_MAX ? 0 : length, reader->es ? initial : NULL};
    const bool has_twin = signed_twin(from->type) && !variable->array && (initial || !variable->initializer);
    if (has_twin)
        uniform = (s2di_declared_uniform){uniform.name, signed_twin(from->type), 1, initial};
    if (uniform.type == S2D_UNIFORM_TEXTURE && take_as_slots(self, variable, uniform.count))
        return;
    if (stage->desc.form == S2DI_FORM_FRAGMENT_ALONE && s2di_is(variable->name, "colDiffuse") &&
        !variable->initializer) { /* raylib's tint, which raylib itself sets to white */
        s2di_constant *white = s2di_reader_allocate(reader, sizeof *white + 4 * sizeof(double));
        while (white && white->count < 4)
            white->components[white->count++] = 1;
        uniform.initial = s2di_convert_constant(reader, white, from->type);
    }
    if (reader->es && variable->initializer && !uniform.type)
        s2di_reader_fail(reader, S2D_ERROR_SHADER, variable->name,
                         "GLSL ES has no initializers for uniforms, and the library cannot stand in for one of type "
                         "%s. Take it out, and set \"%s\" from C.",
                         from->type->word->text, uniform.name);
    else if (reader->es && variable->initializer && !initial)
        s2di_reader_fail(reader, S2D_ERROR_SHADER, variable->name,
                         "GLSL ES has no initializers for uniforms, and the library cannot work this one out. Write it "
                         "with numbers, constants and constructors, or set \"%s\" from C.",
                         uniform.name);
    reader->failed = reader->failed || !S2DI_PUSH(reader->env, reader->call, stage->uniforms, uniform);
    if (has_twin) {
        write_with_twin(stage, from->type, variable->name);
        return;
    }
    S2DI_WRITE(stage, variable->name, "uniform");
    if (takes_its_length)
        S2DI_WRITE(stage, variable->name, "%s %s[%zu]", from->type->word->text, variable->name->word->text, length);
    else
        s2di_write_variable(stage, from, variable);
    if (variable->initializer && !reader->es)
        s2di_copy(stage, variable->initializer - 1, variable->end);
    S2DI_WRITE(stage, variable->end, ";");
}

static void rewrite_uniforms(rewriter *self, const s2di_declaration *from) {
    for (s2di_variable variable = {0}; s2di_next_variable(from, &variable);)
        rewrite_uniform(self, from, &variable);
}

/* A block becomes plain uniforms, or a struct if it has a name of its own, so that it is set as any other is. */
static void rewrite_block(rewriter *self, const s2di_declaration *block) {
    s2di_stage *stage = self->stage;
    if (block->names->word->is_name) {
        S2DI_WRITE(stage, block->type, "struct");
        s2di_copy(stage, block->type, s2di_after(block->members));
        S2DI_WRITE(stage, block->type, ";");
        s2di_declaration instance = *block;
        instance.members = NULL;
        rewrite_uniforms(self, &instance);
        return;
    }
    for (const s2di_token *next = block->members + 1; next < block->members + block->members->span;) {
        const s2di_declaration member = s2di_read_declaration(next);
        if (member.is_variables)
            rewrite_uniforms(self, &member);
        else
            s2di_copy(stage, member.begin, member.end);
        next = member.end;
    }
}

/* Every output becomes a plain variable. The colour is the one at location 0, or else frag_color, or else the first. */
static void note_output(rewriter *self, const s2di_declaration *from, const s2di_variable *variable) {
    const size_t location = s2di_location_of(self->stage->reader, from);
    const int rank = location == 0 ? 4 : location != SIZE_MAX ? 1 : s2di_is(variable->name, "frag_color") ? 3 : 2;
    if (rank <= self->output_rank || !s2di_is_any(from->type, "vec3 vec4"))
        return;
    self->output_rank = rank;
    self->output = s2di_reader_format(self->stage->reader, "vec4(%s%s%s)", variable->name->word->text,
                                      variable->array ? "[0]" : "", s2di_is(from->type, "vec3") ? ", 1.0" : "");
}

/* With no vertex stage of the user's, inputs are told apart by their types. */
static void feed_input(rewriter *self, const s2di_declaration *from, const s2di_variable *variable) {
    s2di_reader *reader = self->stage->reader;
    const bool is_uv = s2di_is(from->type, "vec2");
    bool *is_taken = is_uv ? &self->has_uv : &self->has_color;
    if (variable->name->word->meaning.uses == 1)
        return;
    if (*is_taken || variable->array || (!is_uv && !s2di_is(from->type, "vec4")))
        s2di_reader_fail(reader, S2D_ERROR_SHADER, variable->name,
                         "a fragment stage alone gets one vec2, the place in the texture, and one vec4, the tint. For "
                         "\"%s\", give its vertex stage too, or read s2d_world_position or s2d_params.",
                         variable->name->word->text);
    *is_taken = true;
    S2DI_PUT_CODE(reader, &self->stage->before_main, variable->name, "%s = %s;", variable->name->word->text,
                  is_uv ? "s2d_uv" : "s2d_color");
}

/* GLSL ES wants a global's initializer to be constant, so each becomes an assignment. */
static void rewrite_plain(rewriter *self, const s2di_declaration *from) {
    s2di_stage *stage = self->stage;
    for (s2di_variable variable = {0}; s2di_next_variable(from, &variable);) {
        s2di_write_variable(stage, from, &variable);
        if (from->storage == S2DI_STORAGE_OUT)
            note_output(self, from, &variable);
        if (from->storage == S2DI_STORAGE_IN)
            feed_input(self, from, &variable);
        const bool takes_its_length = variable.array && variable.array->span == 1;
        if (variable.initializer && (takes_its_length || s2di_is(variable.initializer, "{"))) {
            s2di_copy(stage, variable.initializer - 1, variable.end);
        } else if (variable.initializer) {
            s2di_put_token(stage->reader, &self->stage->before_main, *variable.name);
            s2di_put_range(stage->reader, &self->stage->before_main, variable.initializer - 1, variable.end);
            S2DI_PUT_CODE(stage->reader, &self->stage->before_main, variable.end, ";");
        }
        S2DI_WRITE(stage, variable.end, ";");
    }
}

static void note_constants(s2di_reader *reader, const s2di_declaration *from) {
    for (s2di_variable variable = {0}; s2di_next_variable(from, &variable);)
        if (variable.initializer)
            variable.name->word->meaning.constant =
                s2di_convert_constant(reader, s2di_evaluate(reader, variable.initializer, variable.end), from->type);
}

static void rewrite_variables(rewriter *self, const s2di_declaration *from) {
    s2di_stage *stage = self->stage;
    const s2di_stage_desc *desc = &stage->desc;
    const bool is_block = from->members && !s2di_is(from->type, "struct");
    const bool has_names = from->names->word->is_name;
    const bool is_varying = from->storage == (desc->is_fragment ? S2DI_STORAGE_IN : S2DI_STORAGE_OUT);
    const bool is_made_plain = from->storage == S2DI_STORAGE_NONE ||
                               (desc->is_fragment && from->storage == S2DI_STORAGE_OUT) ||
                               (desc->form == S2DI_FORM_FRAGMENT_ALONE && is_varying);
    if (from->storage == S2DI_STORAGE_CONST)
        note_constants(stage->reader, from);
    if (s2di_is(from->names, "s2d_frag_coord")) {
        self->counts_from_top = s2di_find_in_layout(from, "origin_upper_left") != NULL;
        self->counts_whole_pixels = s2di_find_in_layout(from, "pixel_center_integer") != NULL;
    } else if (from->storage == S2DI_STORAGE_UNIFORM) {
        (is_block ? rewrite_block : rewrite_uniforms)(self, from);
    } else if (is_made_plain && has_names && !is_block) {
        rewrite_plain(self, from);
    } else if (is_varying && is_block && desc->form == S2DI_FORM_FRAGMENT_ALONE) {
        s2di_reader_fail(stage->reader, S2D_ERROR_SHADER, from->type,
                         "nothing fills the block \"%s\". Give its vertex stage too, or declare plain inputs: one vec2 "
                         "and one vec4.",
                         from->type->word->text);
    } else if (is_varying) {
        s2di_rewrite_varyings(stage, from);
    } else {
        s2di_copy(stage, from->begin, from->end);
    }
}

static const char *fragment_result(const rewriter *self, const s2di_token *at) {
    const s2di_stage *stage = self->stage;
    if (stage->desc.form == S2DI_FORM_EFFECT)
        return s2di_stage_mentions(stage, "effect") ? "return effect(s2d_color, s2d_uv);"
                                                    : "return s2d_texel(s2d_uv) * s2d_color;";
    if (s2di_stage_mentions(stage, "gl_FragColor") || s2di_stage_mentions(stage, "gl_FragData"))
        return "s2d_main(); return s2d_frag_data[0];";
    if (!self->output)
        s2di_reader_fail(stage->reader, S2D_ERROR_SHADER, at,
                         "the fragment stage gives no colour. Declare an `out vec4`, or write gl_FragColor.");
    return s2di_reader_format(stage->reader, "s2d_main(); return %s;", self->output ? self->output : "");
}

static void write_statements(s2di_stage *stage, const s2di_tokens *statements) {
    for (size_t i = 0; i < statements->count; i++)
        s2di_put_token(stage->reader, &stage->output, statements->items[i]);
}

static void write_entry(const rewriter *self, const s2di_token *at) {
    s2di_stage *stage = self->stage;
    const bool is_fragment = stage->desc.is_fragment;
    const bool is_whole = stage->desc.form == S2DI_FORM_WHOLE;
    const char *parameters = is_whole ? "" : is_fragment ? "vec4 s2d_color, vec2 s2d_uv" : "vec2 s2d_at, vec2 s2d_uv";
    S2DI_WRITE(stage, at, "%s(%s) {",
               is_fragment ? "vec4 s2d_run"
               : is_whole  ? "void main"
                           : "vec2 s2d_run",
               parameters);
    if (is_fragment && s2di_stage_mentions(stage, "gl_FragCoord"))
        S2DI_WRITE(stage, at, "s2d_find_frag_coord(bool(%d), bool(%d));", self->counts_from_top,
                   self->counts_whole_pixels);
    write_statements(stage, &stage->before_main);
    if (is_fragment) {
        S2DI_WRITE(stage, at, "%s }", fragment_result(self, at));
    } else if (is_whole) { /* a point has no size unless the stage sets one */
        S2DI_WRITE(stage, at, "gl_PointSize = 1.0; s2d_main(); gl_Position.y *= s2d_surface.x;");
        write_statements(stage, &stage->after_main);
        S2DI_WRITE(stage, at, "}");
    } else {
        S2DI_WRITE(stage, at, "return displace(s2d_at, s2d_uv); }");
    }
}

static bool declares_uniform(const s2di_stage *stage, const char *name) {
    for (const s2di_token *next = stage->tokens.items; !s2di_is_end(next);) {
        const s2di_declaration each = s2di_read_declaration(next);
        for (s2di_variable variable = {0}; s2di_next_variable(&each, &variable);)
            if (each.storage == S2DI_STORAGE_UNIFORM && strcmp(users_name(variable.name), name) == 0)
                return true;
        next = each.end;
    }
    return false;
}

static void declare_members(s2di_stage *stage, const s2di_token *brace) {
    s2di_reader *reader = stage->reader;
    for (const s2di_token *next = brace + 1; next < brace + brace->span;) {
        const s2di_declaration each = s2di_read_declaration(next);
        for (s2di_variable variable = {0}; s2di_next_variable(&each, &variable);) {
            const s2di_declared_uniform member = {s2di_reader_format(reader, ".%s", users_name(variable.name)),
                                                  .count = 1};
            reader->failed = reader->failed || !S2DI_PUSH(reader->env, reader->call, stage->uniforms, member);
        }
        next = each.end;
    }
}

/* So that a member which the compiler removed can be told from a misspelt one. */
static void declare_members_of_structs(s2di_stage *stage) {
    bool has_struct = false;
    for (size_t i = 0; i < stage->uniforms.count; i++)
        has_struct |= !stage->uniforms.items[i].type;
    for (const s2di_token *next = stage->tokens.items; has_struct && !s2di_is_end(next);) {
        const s2di_declaration each = s2di_read_declaration(next);
        if (each.members && !next->is_library)
            declare_members(stage, each.members);
        next = each.end;
    }
}

void s2di_rewrite_globals(s2di_stage *stage) {
    rewriter self = {stage, .textures_name = stage->desc.textures_name};
    if (self.textures_name)
        self.names_a_run = !declares_uniform(stage, self.textures_name);
    else if (stage->desc.form == S2DI_FORM_FRAGMENT_ALONE && !s2di_stage_mentions(stage, "s2d_textures"))
        self.textures_name = "texture0"; /* as raylib calls it */
    else
        self.textures_name = "s2d_textures";
    s2di_name_slots(stage, s2di_word_of(stage->reader, "s2d_textures"), 0, stage->desc.slots);
    const s2di_token *last_of_users = stage->tokens.items;
    for (const s2di_token *next = stage->tokens.items; !s2di_is_end(next) && !stage->reader->failed;) {
        const s2di_declaration each = s2di_read_declaration(next);
        if (each.is_variables && !next->is_library)
            rewrite_variables(&self, &each);
        else
            s2di_copy(stage, each.begin, each.end);
        last_of_users = next->is_library ? last_of_users : each.end - 1;
        next = each.end;
    }
    write_entry(&self, last_of_users);
    declare_members_of_structs(stage);
}
