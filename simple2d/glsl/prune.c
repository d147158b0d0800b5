/* Which global declarations a function can reach, and dropping the rest. */
#include "glsl/passes.h"

typedef struct node {
    s2di_declaration declaration;
    struct node *next, *next_to_visit;
    bool is_reached;
} node;

/* One of the declarations of a word that are still to be reached. */
typedef struct s2di_namesake {
    node *declared;
    struct s2di_namesake *next;
} s2di_namesake;

static void add_namesake(s2di_reader *reader, s2di_word *word, node *declared) {
    s2di_namesake *added = s2di_reader_allocate(reader, sizeof *added);
    if (added) {
        *added = (s2di_namesake){declared, word->meaning.declarations};
        word->meaning.declarations = added;
    }
}

static node *list_declarations(const s2di_stage *stage) {
    s2di_reader *reader = stage->reader;
    for (size_t i = 0; i < stage->tokens.count; i++)
        stage->tokens.items[i].word->meaning.declarations = NULL;
    node *first = NULL;
    node **link = &first;
    for (const s2di_token *token = stage->tokens.items; !s2di_is_end(token);) {
        node *added = *link = s2di_reader_allocate(reader, sizeof *added);
        if (!added)
            return NULL;
        added->declaration = s2di_read_declaration(token);
        for (s2di_variable variable = {0}; s2di_next_variable(&added->declaration, &variable);)
            add_namesake(reader, variable.name->word, added);
        token = added->declaration.end;
        link = &added->next;
    }
    return first;
}

static void visit_later(node *reached, node **to_visit) {
    if (reached->is_reached)
        return;
    reached->is_reached = true;
    reached->next_to_visit = *to_visit;
    *to_visit = reached;
}

/* Functions are reached by calls, and variables by any other use of their name. */
static void reach(s2di_word *word, bool is_call, node **to_visit) {
    s2di_namesake **each = &word->meaning.declarations;
    if (*each && ((*each)->declared->declaration.parameters != NULL) == is_call)
        for (; *each; *each = (*each)->next)
            visit_later((*each)->declared, to_visit);
}

static const node *mark_from(const s2di_stage *stage, const char *function, bool and_users_code) {
    node *first = list_declarations(stage);
    node *to_visit = NULL;
    for (node *each = first; each && and_users_code; each = each->next)
        if (!each->declaration.begin->is_library)
            visit_later(each, &to_visit);
    reach(s2di_word_of(stage->reader, function), true, &to_visit);
    while (to_visit) {
        const s2di_declaration *visited = &to_visit->declaration;
        to_visit = to_visit->next_to_visit;
        for (const s2di_token *token = visited->begin + 1; token < visited->end; token++)
            if (!s2di_is(token - 1, "."))
                reach(token->word, s2di_is(token + 1, "("), &to_visit);
    }
    return first;
}

bool s2di_reaches(s2di_stage *stage, const char *from, const char *to) {
    for (const node *each = mark_from(stage, from, false); each; each = each->next)
        if (each->is_reached && s2di_is(each->declaration.names, to))
            return true;
    return false;
}

static void prune(s2di_stage *stage, const char *root, bool of_library, bool variables_too) {
    for (const node *each = mark_from(stage, root, of_library); each; each = each->next) {
        const s2di_declaration *declared = &each->declaration;
        const bool is_plain = declared->is_variables && declared->storage == S2DI_STORAGE_NONE && !declared->members &&
                              !s2di_is_any(declared->begin, "precision invariant");
        const bool may_go = declared->parameters || (variables_too && is_plain);
        if (each->is_reached || declared->begin->is_library != of_library || !may_go)
            s2di_copy(stage, declared->begin, declared->end);
    }
}

void s2di_split_effect(s2di_stage *stage) {
    prune(stage, stage->desc.is_fragment ? "effect" : "displace", false, !stage->desc.is_fragment);
}

void s2di_prune_library(s2di_stage *stage) {
    prune(stage, "main", true, true);
}
