#include "glsl/declarations.h"

s2di_declaration s2di_read_type(const s2di_token *begin) {
    static const char *const storage_words[] = {"const", "uniform", "in", "out"};
    s2di_declaration found = {.begin = begin};
    const s2di_token *next = begin;
    for (; s2di_is_any(next, "const uniform in out inout flat smooth noperspective centroid invariant layout lowp "
                             "mediump highp");
         next++) {
        for (size_t i = 0; i < S2DI_COUNT(storage_words); i++)
            if (s2di_is(next, storage_words[i]))
                found.storage = (s2di_storage)(S2DI_STORAGE_CONST + i);
        if (s2di_is(next, "layout") && s2di_is(next + 1, "(")) {
            found.layout = ++next;
            next += next->span;
        }
    }
    found.type = next;
    next += s2di_is(next, "struct") && next[1].word->is_name;
    next += next->word->is_name;
    if (s2di_is(next, "{")) {
        found.members = next;
        next = s2di_after(next);
    }
    if (s2di_is(next, "[")) {
        found.array = next;
        next = s2di_after(next);
    }
    found.names = next;
    return found;
}

bool s2di_next_variable(const s2di_declaration *declaration, s2di_variable *variable) {
    const s2di_token *name = variable->name ? variable->end + 1 : declaration->names;
    if ((variable->name && !s2di_is(variable->end, ",")) || !name->word->is_name)
        return false;
    const bool is_array = s2di_is(name + 1, "[");
    const s2di_token *next = is_array ? s2di_after(name + 1) : name + 1;
    const s2di_token *initializer = s2di_is(next, "=") ? next + 1 : NULL;
    *variable = (s2di_variable){name, is_array ? name + 1 : declaration->array, initializer,
                                initializer ? s2di_expression_end(initializer) : next};
    return true;
}

s2di_declaration s2di_read_declaration(const s2di_token *begin) {
    s2di_declaration found = s2di_read_type(begin);
    const s2di_token *next = found.names;
    if (next->word->is_name && s2di_is(next + 1, "(")) {
        found.parameters = next + 1;
        next = s2di_after(next + 1);
        found.body = s2di_is(next, "{") ? next : NULL;
        found.end = found.body || s2di_is(next, ";") ? s2di_after(next) : next;
        return found;
    }
    for (s2di_variable variable = {0}; s2di_next_variable(&found, &variable);)
        next = variable.end;
    found.is_variables = s2di_is(next, ";") && found.type->word->is_name;
    found.end = s2di_is(next, ";") || next == begin ? s2di_after(next) : next;
    return found;
}

const s2di_token *s2di_find_in_layout(const s2di_declaration *declaration, const char *word) {
    const s2di_token *layout = declaration->layout;
    for (size_t i = 1; layout && i < layout->span; i++)
        if (s2di_is(layout + i, word))
            return layout + i;
    return NULL;
}
