/* What a whole program passes from one stage to the other, in the one form that every GLSL takes: plain variables that
 * are matched by name. */
#include "glsl/passes.h"

/* GLSL 3.30 and ES 3.00 want the qualifiers in this order, and disagree on which stages may say `invariant`, so that is
 * left out. `outer` may be the block around it. */
static void write_varying(s2di_stage *stage, const s2di_declaration *outer, const s2di_declaration *from,
                          const s2di_variable *variable, const char *name) {
    static const char *const qualifiers[] = {"flat", "smooth", "noperspective", "centroid"};
    for (size_t i = 0; i < S2DI_COUNT(qualifiers); i++) {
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

/* What both stages call a variable or a block. One that has a location is named for it, since the stages' own names
 * need not agree, and one's may mean something else in the other. `own` is a word's text, so it compares by address. */
static const char *shared_name(s2di_stage *stage, const char *own, size_t location) {
    const char **placed = stage->reader->varying_names;
    if (location >= S2DI_MAX_VARYING_LOCATIONS) {
        for (location = 0; location < S2DI_MAX_VARYING_LOCATIONS && placed[location] != own;)
            location++;
    } else if (!stage->desc.is_fragment) {
        placed[location] = own;
    }
    return location < S2DI_MAX_VARYING_LOCATIONS && placed[location]
               ? s2di_reader_format(stage->reader, "s2d_at%zu", location)
               : own;
}

/* A variable that crosses under another name is copied to or from its own, which may be a member of `instance`. */
static void write_copy(s2di_stage *stage, const s2di_declaration *from, const s2di_variable *variable,
                       const char *shared, const s2di_token *instance) {
    s2di_reader *reader = stage->reader;
    const char *own = variable->name->word->text;
    if (instance) {
        own = s2di_reader_format(reader, "%s.%s", instance->word->text, own);
    } else {
        s2di_write_variable(stage, from, variable);
        S2DI_WRITE(stage, variable->name, ";");
    }
    if (stage->desc.is_fragment)
        S2DI_PUT_CODE(reader, &stage->before_main, variable->name, "%s = %s;", own, shared);
    else
        S2DI_PUT_CODE(reader, &stage->after_main, variable->name, "%s = %s;", shared, own);
}

static void rewrite_variables(s2di_stage *stage, const s2di_declaration *from) {
    for (s2di_variable variable = {0}; s2di_next_variable(from, &variable);) {
        const size_t location = variable.name == from->names ? s2di_location_of(stage->reader, from) : SIZE_MAX;
        const char *name = shared_name(stage, variable.name->word->text, location);
        write_varying(stage, from, from, &variable, name);
        if (!s2di_is(variable.name, name))
            write_copy(stage, from, &variable, name, NULL);
    }
}

/* Each member crosses by itself, and the same way whether or not this stage names an instance. */
static void rewrite_member(s2di_stage *stage, const s2di_declaration *block, const s2di_declaration *member) {
    const char *stem = shared_name(stage, block->type->word->text, s2di_location_of(stage->reader, block));
    for (s2di_variable variable = {0}; s2di_next_variable(member, &variable);) {
        const char *name = s2di_reader_format(stage->reader, "s2d_of%sIs%s", stem, variable.name->word->text);
        write_varying(stage, block, member, &variable, name);
        write_copy(stage, member, &variable, name, block->names->word->is_name ? block->names : NULL);
    }
}

static void rewrite_block(s2di_stage *stage, const s2di_declaration *block) {
    const s2di_token *close = s2di_after(block->members) - 1;
    for (const s2di_token *next = block->members + 1; next < close;) {
        const s2di_declaration member = s2di_read_declaration(next);
        if (!member.is_variables)
            s2di_copy(stage, member.begin, member.end);
        else
            rewrite_member(stage, block, &member);
        next = member.end;
    }
    if (!block->names->word->is_name)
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
        rewrite_variables(stage, from);
    else
        s2di_copy(stage, from->begin, from->end);
}
