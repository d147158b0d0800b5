/* Constant expressions: conditions, the lengths of arrays, and the initializers that GLSL ES does not take. */
#ifndef S2DI_GLSL_CONSTANT_H
#define S2DI_GLSL_CONSTANT_H

#include "glsl/reader.h"

struct s2di_constant {
    size_t count;  /* of components in all */
    size_t length; /* of an array, or 0 */
    bool is_integer, is_matrix;
    double components[];
};

/* NULL, with no report, if it is not made of numbers, known constants, operators, constructors and common functions. */
const s2di_constant *s2di_evaluate(s2di_reader *reader, const s2di_token *begin, const s2di_token *end);

/* The same value as a variable of this type holds it. `given` may be NULL. */
const s2di_constant *s2di_convert_constant(s2di_reader *reader, const s2di_constant *given,
                                           const s2di_token *type_name);

/* SIZE_MAX unless it is a constant from 0 up. */
size_t s2di_evaluate_index(s2di_reader *reader, const s2di_token *begin, const s2di_token *end);
/* The same for what stands between a pair of square brackets. */
static inline size_t s2di_evaluate_subscript(s2di_reader *reader, const s2di_token *bracket) {
    return s2di_evaluate_index(reader, bracket + 1, bracket + bracket->span);
}

#endif
