/* What the Unicode Character Database says of a code point, from a three-level table. */
#ifndef S2DI_UNICODE_PROPERTIES_H
#define S2DI_UNICODE_PROPERTIES_H

#include <stdint.h>

// clang-format off
/* The classes of UAX #14 that are left after its rule LB1. */
typedef enum {
    S2DI_LINE_AL, S2DI_LINE_B2, S2DI_LINE_BA, S2DI_LINE_BB, S2DI_LINE_BK, S2DI_LINE_CB, S2DI_LINE_CL, S2DI_LINE_CM,
    S2DI_LINE_CP, S2DI_LINE_CR, S2DI_LINE_EB, S2DI_LINE_EM, S2DI_LINE_EX, S2DI_LINE_GL, S2DI_LINE_H2, S2DI_LINE_H3,
    S2DI_LINE_HL, S2DI_LINE_HY, S2DI_LINE_ID, S2DI_LINE_IN, S2DI_LINE_IS, S2DI_LINE_JL, S2DI_LINE_JT, S2DI_LINE_JV,
    S2DI_LINE_LF, S2DI_LINE_NS, S2DI_LINE_NU, S2DI_LINE_OP, S2DI_LINE_PO, S2DI_LINE_PR, S2DI_LINE_QU, S2DI_LINE_RI,
    S2DI_LINE_SP, S2DI_LINE_SY, S2DI_LINE_WJ, S2DI_LINE_ZW, S2DI_LINE_ZWJ,
} s2di_line_class;

/* The classes of UAX #29, and Extended_Pictographic. */
typedef enum {
    S2DI_GRAPHEME_CONTROL, S2DI_GRAPHEME_CR, S2DI_GRAPHEME_LF, S2DI_GRAPHEME_EXTEND, S2DI_GRAPHEME_ZWJ,
    S2DI_GRAPHEME_REGIONAL_INDICATOR, S2DI_GRAPHEME_PREPEND, S2DI_GRAPHEME_SPACING_MARK, S2DI_GRAPHEME_L,
    S2DI_GRAPHEME_V, S2DI_GRAPHEME_T, S2DI_GRAPHEME_LV, S2DI_GRAPHEME_LVT, S2DI_GRAPHEME_PICTOGRAPH,
    S2DI_GRAPHEME_OTHER,
} s2di_grapheme_class;
// clang-format on

enum {
    S2DI_EMOJI = 1,         /* a picture, and not a sign, unless a variation selector says otherwise */
    S2DI_INVISIBLE = 2,     /* it shows nothing in a font that lacks it */
    S2DI_LEADING_VOWEL = 4, /* written before the consonant that it follows in speech, as in Thai */
    S2DI_WIDE_BRACKET = 8,
    S2DI_FUTURE_EMOJI = 16,
};

typedef struct {
    uint8_t line, grapheme, flags;
} s2di_properties;

extern const s2di_properties s2di_unicode_kinds[];
extern const uint8_t s2di_unicode_root[], s2di_unicode_leaves[];
extern const uint16_t s2di_unicode_branches[];

/* `code` is at most U+10FFFF. */
static inline s2di_properties s2di_properties_of(uint32_t code) {
    enum { LEAF_BITS = 4, BRANCH_BITS = 5 };
    const uint32_t branch = s2di_unicode_root[code >> (LEAF_BITS + BRANCH_BITS)];
    const uint32_t leaf = s2di_unicode_branches[branch << BRANCH_BITS | (code >> LEAF_BITS) % (1 << BRANCH_BITS)];
    return s2di_unicode_kinds[s2di_unicode_leaves[leaf << LEAF_BITS | code % (1 << LEAF_BITS)]];
}

#endif
