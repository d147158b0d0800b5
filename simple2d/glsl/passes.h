/* The passes of s2di_stage_translate, in order. Each reads the stage's `tokens` and writes its `output`. */
#ifndef S2DI_GLSL_PASSES_H
#define S2DI_GLSL_PASSES_H

#include "glsl/declarations.h"
#include "glsl/stage.h"

#define S2DI_WRITE(stage, at, ...) S2DI_PUT_CODE((stage)->reader, &(stage)->output, at, __VA_ARGS__)

static inline void s2di_copy(s2di_stage *stage, const s2di_token *begin, const s2di_token *end) {
    s2di_put_range(stage->reader, &stage->output, begin, end);
}

/* preprocess.c: includes, conditions and macros. */
void s2di_preprocess(s2di_stage *stage);

/* macros.c. `name` follows #define, and `end` starts the next line. */
void s2di_define_macro(s2di_reader *reader, const s2di_token *name, const s2di_token *end);

/* In a condition, the operand of `defined` is left as it is. */
void s2di_expand_macros(s2di_reader *reader, const s2di_token *begin, const s2di_token *end, bool is_condition,
                        s2di_tokens *out);

/* entry.c: checks that the user's code starts where its form does, and finds `displace`. It writes nothing. */
void s2di_check_entry(s2di_stage *stage);

/* dialect.c: the words of other GLSL versions, and those whose meaning depends on which way up the surface is. */
void s2di_modernize(s2di_stage *stage);

/* prune.c */

/* Whether the function `from` can call the function `to`. */
bool s2di_reaches(s2di_stage *stage, const char *from, const char *to);

/* Drops the user's functions that this stage of an effect does not call, which may not compile in it. */
void s2di_split_effect(s2di_stage *stage);

/* Drops the library's functions that nothing calls, which a driver would keep in memory. */
void s2di_prune_library(s2di_stage *stage);

/* globals.c: uniforms, inputs, outputs and initializers, and the function through which the library enters. */
void s2di_rewrite_globals(s2di_stage *stage);

/* From its layout(...), or SIZE_MAX. */
size_t s2di_location_of(s2di_reader *reader, const s2di_declaration *from);
/* Writes one variable of a declaration by itself, with no qualifiers, up to its initializer. */
void s2di_write_variable(s2di_stage *stage, const s2di_declaration *from, const s2di_variable *variable);

/* varyings.c: one declaration for the pass above. */
void s2di_rewrite_varyings(s2di_stage *stage, const s2di_declaration *from);

/* samplers.c */

/* From now on the name stands for the batch's slot `first`, or for an array of `length` slots if that is not 0. */
void s2di_name_slots(s2di_stage *stage, s2di_word *name, size_t first, size_t length);

/* Gives each sampler its reading, converts what is sampled, and makes every index of a sampler constant. */
void s2di_rewrite_samplers(s2di_stage *stage);

#endif
