/* Where characters end (UAX #29), and where lines may (UAX #14). Each reader starts as zero and takes a text's code
 * points in order. */
#ifndef S2DI_UNICODE_BREAKS_H
#define S2DI_UNICODE_BREAKS_H

#include <stdbool.h>
#include <stddef.h>

#include "text/unicode/properties.h"

typedef struct {
    uint8_t before;
    bool in_pictograph; /* all since one has been marks, and perhaps a joiner at the end */
    bool half_flag;
} s2di_grapheme_reader;

/* Whether the code point and the one before it are one character to a reader. */
bool s2di_continues_grapheme(s2di_grapheme_reader *reader, s2di_properties next);

typedef struct {
    s2di_properties before; /* the last that was neither a space nor a mark on another */
    bool started, spaced, joined, half_flag, hebrew_hyphen;
    uint8_t number; /* how far a number has come */
} s2di_line_reader;

/* Whether a line may start at codes[0]. It may look ahead, up to `end`. */
bool s2di_may_start_line(s2di_line_reader *reader, const uint32_t *codes, const uint32_t *end);

#endif
