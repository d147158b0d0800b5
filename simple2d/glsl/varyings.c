/* What a whole program passes from one stage to the other, in the one form that every GLSL takes: plain variables that
 * are matched by name. */
#include "glsl/passes.h"

/* GLSL 3.30 and ES 3.00 want the qualifiers in this order. `outer` may be the block around it. */
static void write_varying(s2di_stage *stage, const s2di_declaration *outer, const s2di_declaration *from,
                          const s2di_variable *variable, const char *name) {
    static const char *const qualifiers[] = {"invariant", "flat", "smooth", "noperspective", "centroid"};
    for (size_t i = stage->desc.is_fragment; i < S2DI_COUNT(qualifiers); i++) { /* ES has no invariant inputs */
        bool is_given = false;
        for (const s2di_token *token = from->begin; token < from->type; token++)
            is_given |= s2di_is(token, qualifiers[i]);
        for (const s2di_token *token = outer->begin; token < outer->type; token++)
            is_given |= s2di_is(token, qualifiers[i]);
        if (is_given)
            S2DI_WRITE(stage, variable->name, "%s", qualifiers[i]);
    }
    S2DI_WRITE(stage, variable->name, "%s %s %s", stage->desc.is_fragment ? "in" : "out", from->type->word->text, name);
    if (variable->array)
        s2di_copy(stage, variable->array, s2di_after(variable->array));
    S2DI_WRITE(stage, variable->name, ";");
}

/* The name under which it crosses. Stages that give locations need not agree on names. */
static const char *shared_name(s2di_stage *stage, const s2di_declaration *from, const s2di_variable *variable) {
    s2di_reader *reader = stage->reader;
    const size_t location = variable->name == from->names ? s2di_location_of(reader, from) : SIZE_MAX;
    const char *name = variable->name->word->text;
    if (location >= S2DI_MAX_VARYING_LOCATIONS)
        return name;
    const char **known = &reader->varying_names[location];
    if (!stage->desc.is_fragment)
        *known = name;
    return *known ? *known : name;
}

static void rewrite_variables(s2di_stage *stage, const s2di_declaration *outer, const s2di_declaration *from) {
    for (s2di_variable variable = {0}; s2di_next_variable(from, &variable);) {
        const char *name = shared_name(stage, from, &variable);
        write_varying(stage, outer, from, &variable, name);
        if (s2di_is(variable.name, name))
            continue;
        s2di_write_variable(stage, from, &variable);
        S2DI_WRITE(stage, variable.name, ";");
        S2DI_PUT_CODE(stage->reader, &stage->before_main, variable.name, "%s = %s;", variable.name->word->text, name);
    }
}

/* A member of a block that has an instance name crosses by itself, and is copied to or from a struct of that name. */
static void rewrite_member(s2di_stage *stage, const s2di_declaration *block, const s2di_declaration *member) {
    s2di_reader *reader = stage->reader;
    for (s2di_variable variable = {0}; s2di_next_variable(member, &variable);) {
        const char *field = s2di_reader_format(reader, "%s.%s", block->names->word->text, variable.name->word->text);
        const char *name =
            s2di_reader_format(reader, "s2d_of%sIs%s", block->type->word->text, variable.name->word->text);
        write_varying(stage, block, member, &variable, name);
        if (stage->desc.is_fragment)
            S2DI_PUT_CODE(reader, &stage->before_main, variable.name, "%s = %s;", field, name);
        else
            S2DI_PUT_CODE(reader, &stage->after_main, variable.name, "%s = %s;", name, field);
    }
}

static void rewrite_block(s2di_stage *stage, const s2di_declaration *block) {
    const s2di_token *close = s2di_after(block->members) - 1;
    const bool has_instance = block->names->word->is_name;
    for (const s2di_token *next = block->members + 1; next < close;) {
        const s2di_declaration member = s2di_read_declaration(next);
        if (!member.is_variables)
            s2di_copy(stage, member.begin, member.end);
        else
            (has_instance ? rewrite_member : rewrite_variables)(stage, block, &member);
        next = member.end;
    }
    if (!has_instance)
        return;
    S2DI_WRITE(stage, block->type, "struct s2d_of%s {", block->type->word->text);
    for (const s2di_token *next = block->members + 1; next < close;) {
        const s2di_declaration member = s2di_read_declaration(next);
        s2di_copy(stage, member.type, member.end);
        next = member.end;
    }
    s2di_copy(stage, close, block->end);
}

void s2di_rewrite_varyings(s2di_stage *stage, const s2di_declaration *from) {
    if (s2di_is(from->type, "gl_PerVertex")) /* a list of the built-in outputs, which may lack the one that we set */
        return;
    if (from->members && !s2di_is(from->type, "struct"))
        rewrite_block(stage, from);
    else if (from->names->word->is_name && !from->members)
        rewrite_variables(stage, from, from);
    else
        s2di_copy(stage, from->begin, from->end);
}
