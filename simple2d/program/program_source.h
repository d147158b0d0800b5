/* A program's text while it is being built: which of the library's shaders go around the user's, and what they say. */
#ifndef S2DI_PROGRAM_SOURCE_H
#define S2DI_PROGRAM_SOURCE_H

#include "glsl/stage.h"
#include "program/program.h"

typedef struct {
    const s2di_program *program;
    s2di_build *build;
    s2di_reader *reader;
    s2di_source *users_vertex, *users_fragment;
    s2di_stage vertex, fragment;    /* of the variant that was translated last */
    size_t slots_read, exact_slots; /* as in s2di_stage, for both stages */
} s2di_program_text;

/* Reads the user's text. */
bool s2di_program_open(s2di_program_text *text);

/* For text that is open: checks it against the desc, and notes in the build what it declares and asks for. */
bool s2di_program_survey(s2di_program_text *text);

/* `indexes_samplers` as in shaders/select.glsl. */
bool s2di_program_translate(s2di_program_text *text, uint32_t slots, uint32_t features, bool indexes_samplers);

#endif
