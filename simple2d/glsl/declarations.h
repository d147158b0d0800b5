/* The parts of a declaration, in tokens whose brackets are paired. What is malformed is left for the driver to refuse.
 */
#ifndef S2DI_GLSL_DECLARATIONS_H
#define S2DI_GLSL_DECLARATIONS_H

#include "glsl/reader.h"

typedef enum {
    S2DI_STORAGE_NONE,
    S2DI_STORAGE_CONST,
    S2DI_STORAGE_UNIFORM,
    S2DI_STORAGE_IN,
    S2DI_STORAGE_OUT,
} s2di_storage;

/* A part that it lacks is NULL. A part in brackets is given by the opening one. */
typedef struct {
    const s2di_token *begin, *layout;
    const s2di_token *type;    /* after the qualifiers; the word `struct` if it defines one */
    const s2di_token *members; /* of a struct or a block */
    const s2di_token *array;   /* as in `float[2] a` */
    const s2di_token *names;   /* what follows the type */
    const s2di_token *parameters, *body;
    const s2di_token *end;
    s2di_storage storage;
    bool is_variables; /* and well formed */
} s2di_declaration;

/* Reads as far as `names`, which is all there is to a parameter. */
s2di_declaration s2di_read_type(const s2di_token *begin);

/* It takes at least one token. */
s2di_declaration s2di_read_declaration(const s2di_token *begin);

typedef struct {
    const s2di_token *name, *array;
    const s2di_token *initializer; /* after the equals sign */
    const s2di_token *end;         /* the comma or semicolon */
} s2di_variable;

/* Walks the variables of a declaration. Start `variable` as zero. */
bool s2di_next_variable(const s2di_declaration *declaration, s2di_variable *variable);

/* The word's place in the declaration's layout(...), or NULL. */
const s2di_token *s2di_find_in_layout(const s2di_declaration *declaration, const char *word);

#endif
