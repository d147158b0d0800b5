/* One shader stage, from the library's text and the user's to what the driver compiles.
 *
 * The driver never sees a directive or a macro: they are resolved first, so every later pass reads what will run. */
#ifndef S2DI_GLSL_STAGE_H
#define S2DI_GLSL_STAGE_H

#include "glsl/constant.h"

/* Before the last name in a sampler's, it names an int that says how to read the texture (shaders/user_code.glsl). */
#define S2DI_READING_PREFIX "s2d_readingOf"

/* What the user wrote. */
typedef enum { S2DI_FORM_NOTHING, S2DI_FORM_EFFECT, S2DI_FORM_FRAGMENT_ALONE, S2DI_FORM_WHOLE } s2di_form;

typedef struct {
    bool is_fragment;
    s2di_form form;
    s2di_source *sources[3];   /* defines, the library's part, and the user's or NULL */
    const char *textures_name; /* of the batch's samplers, or NULL for the default */
    size_t slots;              /* the S2D_SLOTS of the defines */
} s2di_stage_desc;

typedef struct {
    const char *name;             /* after a dot, that of a member of some struct */
    s2d_uniform_type type;        /* 0: a struct, or a type that the library cannot set */
    size_t count;                 /* 0: an array whose length could not be worked out */
    const s2di_constant *initial; /* if the driver is not given its initializer */
} s2di_declared_uniform;

struct s2di_stage {
    s2di_reader *reader;
    s2di_stage_desc desc;
    long version; /* of the GLSL that the driver is given */
    s2di_tokens tokens, extensions;
    s2di_tokens before_main, after_main; /* statements to run around the user's code */
    s2di_tokens output;                  /* of the pass at work */

    S2DI_ARRAY(s2di_declared_uniform) uniforms; /* but for the batch's samplers */
    bool has_displace;
    bool declares_slots;
    size_t slots_read;  /* how many of the batch's samplers the user's code can reach */
    size_t exact_slots; /* not 0 if it passes them on as an array of this length */

    S2DI_ARRAY(char) text;
    s2di_tokens lines; /* the first token of each line of `text` */
};

/* False, with a report, on failure. Free `out` either way. */
bool s2di_stage_translate(s2di_reader *reader, const s2di_stage_desc *desc, s2di_stage *out);
void s2di_stage_free(s2di_stage *stage);

/* Whether the user's part of the stage that was translated last has this word. */
static inline bool s2di_stage_mentions(const s2di_stage *stage, const char *word) {
    return s2di_word_of(stage->reader, word)->meaning.uses > 0;
}

/* Reports a compiler's log in terms of the user's own files, and quotes their lines. */
void s2di_stage_report(const s2di_stage *stage, const char *label, const char *log);

#endif
