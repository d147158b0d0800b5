#include "glsl/constant.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/parse/decimal.h"

enum { MAX_COMPONENTS = 16 };

typedef const s2di_constant *value;

typedef struct {
    s2di_reader *reader;
    const s2di_token *next, *end;
    int depth;
} parser;

static s2di_constant *make(s2di_reader *reader, size_t count, bool is_integer) {
    s2di_constant *made = s2di_reader_allocate(reader, sizeof *made + count * sizeof(double));
    if (made)
        *made = (s2di_constant){count, .is_integer = is_integer};
    return made;
}

static value scalar(s2di_reader *reader, double number, bool is_integer) {
    s2di_constant *made = make(reader, 1, is_integer);
    if (made)
        made->components[0] = number;
    return made;
}

static bool accept(parser *self, const char *text) {
    const bool found = self->next < self->end && s2di_is(self->next, text);
    self->next += found;
    return found;
}

static value read_number(s2di_reader *reader, const char *text) {
    char *rest = NULL;
    const unsigned long long whole = strtoull(text, &rest, 0);
    if (rest != text && rest[strspn(rest, "uU")] == '\0')
        return scalar(reader, (double)(uint32_t)whole, true);
    double number = 0;
    const char *suffix = s2di_read_decimal(text, &number);
    return suffix && suffix[strspn(suffix, "fFlL")] == '\0' ? scalar(reader, number, false) : NULL;
}

static uint32_t bits_of(double number) {
    return fabs(number) < 0x1p62 ? (uint32_t)(int64_t)number : 0;
}

/* For operators, and for functions of two arguments. */
static double combine(const s2di_token *name, double a, double b, bool is_integer) {
    const uint32_t x = bits_of(a);
    const uint32_t y = bits_of(b);
    const double quotient = is_integer ? (b != 0 ? trunc(a / b) : 0) : a / b;
    const struct {
        const char *name;
        double result;
    } results[] = {
        {"+", a + b},
        {"-", a - b},
        {"*", a * b},
        {"/", quotient},
        {"%", a - b * quotient},
        {"<<", (int32_t)(x << (y & 31))},
        {">>", floor(ldexp(a, -(int)(y & 31)))},
        {"&", (int32_t)(x & y)},
        {"|", (int32_t)(x | y)},
        {"^", (int32_t)(x ^ y)},
        {"<", a < b},
        {">", a > b},
        {"<=", a <= b},
        {">=", a >= b},
        {"==", a == b},
        {"!=", a != b},
        {"&&", a != 0 && b != 0},
        {"||", a != 0 || b != 0},
        {"^^", (a != 0) != (b != 0)},
        {"min", fmin(a, b)},
        {"max", fmax(a, b)},
    };
    for (size_t i = 0; i < S2DI_COUNT(results); i++)
        if (s2di_is(name, results[i].name))
            return results[i].result;
    return (double)powf((float)a, (float)b);
}

static value apply_to_pair(s2di_reader *reader, const s2di_token *name, value a, value b) {
    if (!a || !b || a->length > 0 || b->length > 0)
        return NULL;
    const bool has_scalar = a->count == 1 || b->count == 1;
    const bool is_product = (a->is_matrix || b->is_matrix) && s2di_is(name, "*");
    if (!has_scalar && (a->count != b->count || is_product || s2di_is_any(name, "== !=")))
        return NULL;
    s2di_constant *result = make(reader, S2DI_MAX(a->count, b->count), a->is_integer && b->is_integer);
    for (size_t i = 0; result && i < result->count; i++) {
        result->is_matrix = a->is_matrix || b->is_matrix;
        result->components[i] =
            combine(name, a->components[i % a->count], b->components[i % b->count], result->is_integer);
    }
    return result;
}

static float to_radians(float degrees) {
    return degrees * (S2DI_PI / 180);
}

static float to_degrees(float radians) {
    return radians * (180 / S2DI_PI);
}

/* In single precision, as GLSL has them. */
static value apply_to_one(s2di_reader *reader, const s2di_token *name, value a) {
    const struct {
        const char *name;
        float (*function)(float);
    } functions[] = {
        {"sin", sinf},   {"cos", cosf},           {"tan", tanf},           {"asin", asinf},
        {"acos", acosf}, {"atan", atanf},         {"sqrt", sqrtf},         {"exp", expf},
        {"log", logf},   {"exp2", exp2f},         {"log2", log2f},         {"floor", floorf},
        {"ceil", ceilf}, {"radians", to_radians}, {"degrees", to_degrees}, {"abs", fabsf},
    };
    if (!a || a->length > 0)
        return NULL;
    double square = 0;
    for (size_t i = 0; i < a->count; i++)
        square += a->components[i] * a->components[i];
    const double length = sqrt(square);
    if (s2di_is(name, "length"))
        return scalar(reader, length, false);
    size_t found = 0;
    while (found < S2DI_COUNT(functions) && !s2di_is(name, functions[found].name))
        found++;
    const bool is_listed = found < S2DI_COUNT(functions);
    s2di_constant *result =
        is_listed || s2di_is(name, "normalize") ? make(reader, a->count, a->is_integer && s2di_is(name, "abs")) : NULL;
    for (size_t i = 0; result && i < a->count; i++)
        result->components[i] =
            is_listed ? (double)functions[found].function((float)a->components[i]) : a->components[i] / length;
    return result;
}

typedef struct {
    size_t columns, rows; /* no rows: it is not a type of numbers */
    bool is_integer, is_boolean;
} number_type;

static number_type type_of(const s2di_token *name) {
    const char *text = name->word->text;
    number_type type = {1, 0, strchr("iub", text[0]) != NULL, text[0] == 'b'};
    if (s2di_is_any(name, "float int uint bool"))
        type.rows = 1;
    if (s2di_is_any(name, "vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4"))
        type.rows = (size_t)(text[strlen(text) - 1] - '0');
    if (s2di_is_any(name, "mat2 mat3 mat4 mat2x2 mat3x3 mat4x4"))
        type.rows = type.columns = (size_t)(text[3] - '0');
    return type;
}

static double convert(number_type type, double number) {
    return type.is_boolean ? number != 0 : type.is_integer ? trunc(number) : number;
}

value s2di_convert_constant(s2di_reader *reader, value given, const s2di_token *type_name) {
    const number_type type = type_of(type_name);
    if (!given || given->count != type.columns * type.rows * S2DI_MAX(given->length, 1))
        return NULL;
    if (given->length > 0) /* arrays are never converted */
        return given;
    s2di_constant *result = make(reader, given->count, type.is_integer);
    for (size_t i = 0; result && i < given->count; i++) {
        result->is_matrix = type.columns > 1;
        result->components[i] = convert(type, given->components[i]);
    }
    return result;
}

static value select_part(parser *self, value whole, const size_t *indices, size_t count) {
    s2di_constant *part = make(self->reader, count, whole->is_integer);
    for (size_t i = 0; part && i < count; i++) {
        if (indices[i] >= whole->count)
            return NULL;
        part->components[i] = whole->components[indices[i]];
    }
    return part;
}

static value read_swizzle(parser *self, value whole) {
    static const char letters[] = "xyzwrgbastpq";
    const char *text = self->next < self->end ? self->next++->word->text : "";
    const size_t count = strlen(text);
    size_t indices[4];
    if (count == 0 || count > 4 || strspn(text, letters) != count)
        return NULL;
    for (size_t i = 0; i < count; i++)
        indices[i] = (size_t)(strchr(letters, text[i]) - letters) % 4;
    return select_part(self, whole, indices, count);
}

/* NOLINTBEGIN(misc-no-recursion): expressions nest, at most S2DI_MAX_NESTING deep */

static value read_expression(parser *self);

static value read_element(parser *self, value whole) {
    const value index = read_expression(self);
    if (!index || !accept(self, "]") || (whole->is_matrix && whole->length == 0))
        return NULL;
    const size_t count = whole->length > 0 ? whole->count / whole->length : 1;
    size_t indices[MAX_COMPONENTS];
    for (size_t i = 0; i < count; i++)
        indices[i] = (size_t)(bits_of(index->components[0]) & 0xFFFFFF) * count + i;
    return whole->is_matrix ? NULL : select_part(self, whole, indices, count);
}

/* Reads the arguments, past the opening bracket. */
static value construct(parser *self, number_type type, bool is_array) {
    s2di_reader *reader = self->reader;
    const size_t size = type.columns * type.rows;
    S2DI_ARRAY(double) numbers = {0};
    bool is_sound = true;
    do {
        const value part = read_expression(self);
        is_sound = part && part->length == 0 && (is_array ? part->count == size : !part->is_matrix);
        for (size_t i = 0; is_sound && i < part->count; i++) {
            is_sound = S2DI_PUSH(reader->env, reader->call, numbers, convert(type, part->components[i]));
            reader->failed |= !is_sound;
        }
    } while (is_sound && accept(self, ","));
    is_sound = is_sound && accept(self, ")") && numbers.items && (numbers.count == 1 || numbers.count >= size);
    s2di_constant *result = is_sound ? make(reader, is_array ? numbers.count : size, type.is_integer) : NULL;
    for (size_t i = 0; result && i < result->count; i++) {
        const bool is_off_diagonal = type.columns > 1 && i % (type.rows + 1) != 0;
        result->length = is_array ? numbers.count / size : 0;
        result->is_matrix = type.columns > 1;
        result->components[i] = numbers.count > 1 ? numbers.items[i] : is_off_diagonal ? 0 : numbers.items[0];
    }
    s2di_free(reader->env, numbers.items);
    return result;
}

static value read_name(parser *self, const s2di_token *name) {
    const number_type type = type_of(name);
    const bool is_array = type.rows > 0 && accept(self, "[");
    if (is_array && !accept(self, "]") && !(read_expression(self) && accept(self, "]")))
        return NULL;
    if (!accept(self, "("))
        return s2di_is_any(name, "true false") ? scalar(self->reader, s2di_is(name, "true"), true)
                                               : name->word->meaning.constant;
    if (type.rows > 0)
        return construct(self, type, is_array);
    value result = read_expression(self);
    if (s2di_is_any(name, "min max pow"))
        result = accept(self, ",") ? apply_to_pair(self->reader, name, result, read_expression(self)) : NULL;
    else
        result = apply_to_one(self->reader, name, result);
    return accept(self, ")") ? result : NULL;
}

static value read_operand(parser *self);

static value read_unary(parser *self, const s2di_token *sign) {
    const bool negates = s2di_is(sign, "!");
    const s2di_token operation = {.word = s2di_word_of(self->reader, negates              ? "=="
                                                                     : s2di_is(sign, "~") ? "-"
                                                                                          : sign->word->text)};
    const value left = scalar(self->reader, s2di_is(sign, "~") ? -1 : 0, true);
    return apply_to_pair(self->reader, &operation, left, read_operand(self));
}

static value read_operand(parser *self) {
    if (self->next >= self->end || self->depth == S2DI_MAX_NESTING)
        return NULL;
    const s2di_token *first = self->next++;
    value result = NULL;
    self->depth++;
    if (s2di_is_any(first, "+ - ! ~")) {
        result = read_unary(self, first);
    } else if (s2di_is(first, "(")) {
        result = read_expression(self);
        result = accept(self, ")") ? result : NULL;
    } else {
        result = first->word->is_name ? read_name(self, first) : read_number(self->reader, first->word->text);
    }
    while (result && (accept(self, ".") || accept(self, "[")))
        result = s2di_is(self->next - 1, ".") ? read_swizzle(self, result) : read_element(self, result);
    self->depth--;
    return result;
}

/* 0 unless an operator comes next. */
static size_t precedence(const parser *self) {
    static const char *const levels[] = {"||",    "^^",        "&&",    "|",   "^",    "&",
                                         "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};
    size_t level = self->next < self->end ? S2DI_COUNT(levels) : 0;
    while (level > 0 && !s2di_is_any(self->next, levels[level - 1]))
        level--;
    return level;
}

static value read_operations(parser *self, size_t weakest) {
    value result = read_operand(self);
    for (size_t level = 0; result && (level = precedence(self)) >= weakest;) {
        const s2di_token *operation = self->next++;
        result = apply_to_pair(self->reader, operation, result, read_operations(self, level + 1));
    }
    return result;
}

static value read_expression(parser *self) {
    const value test = read_operations(self, 1);
    if (!test || self->depth == S2DI_MAX_NESTING || !accept(self, "?"))
        return test;
    self->depth++;
    const value yes = read_expression(self);
    const value no = yes && accept(self, ":") ? read_expression(self) : NULL;
    self->depth--;
    return no && test->components[0] != 0 ? yes : no;
}

/* NOLINTEND(misc-no-recursion) */

value s2di_evaluate(s2di_reader *reader, const s2di_token *begin, const s2di_token *end) {
    parser self = {reader, begin, end, 0};
    const value result = read_expression(&self);
    return self.next == end ? result : NULL;
}

size_t s2di_evaluate_index(s2di_reader *reader, const s2di_token *begin, const s2di_token *end) {
    const value index = s2di_evaluate(reader, begin, end);
    return index && index->count == 1 && index->components[0] >= 0 && index->components[0] <= INT32_MAX
               ? (size_t)index->components[0]
               : SIZE_MAX;
}
