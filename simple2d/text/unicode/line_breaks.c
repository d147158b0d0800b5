/* The rules of UAX #14, under their own numbers. Numbers follow its example 7, as Unicode's tests do. */
#include "text/unicode/breaks.h"

#define BIT(name) (UINT64_C(1) << S2DI_LINE_##name)
#define NEWLINES (BIT(BK) | BIT(CR) | BIT(LF))
#define MARKS (BIT(CM) | BIT(ZWJ))
#define LETTERS (BIT(AL) | BIT(HL))
#define IDEOGRAPHS (BIT(ID) | BIT(EB) | BIT(EM))
#define HANGUL (BIT(JL) | BIT(JV) | BIT(JT) | BIT(H2) | BIT(H3))
#define AFFIXES (BIT(PR) | BIT(PO))
#define CLOSERS (BIT(CL) | BIT(CP))

enum { NO_NUMBER, IN_NUMBER, AFTER_NUMBER };

static uint64_t bit_of(s2di_properties properties) {
    return UINT64_C(1) << properties.line;
}

static bool starts_with_digit(const uint32_t *codes, const uint32_t *end) {
    while (codes < end && bit_of(s2di_properties_of(*codes)) & MARKS)
        codes++;
    return codes < end && s2di_properties_of(*codes).line == S2DI_LINE_NU;
}

/* The rules that hold across spaces too. */
static bool is_tied(uint64_t before, uint64_t after) {
    return after & (BIT(WJ) | CLOSERS | BIT(EX) | BIT(IS) | BIT(SY)) || /* LB11, LB13 */
           before == BIT(OP) ||                                         /* LB14 */
           (before == BIT(QU) && after == BIT(OP)) ||                   /* LB15 */
           (before & CLOSERS && after == BIT(NS)) ||                    /* LB16 */
           (before == BIT(B2) && after == BIT(B2));                     /* LB17 */
}

static bool is_glued(uint64_t before, uint64_t after) {
    return before & (BIT(WJ) | BIT(GL)) ||                          /* LB11, LB12 */
           (after == BIT(GL) && !(before & (BIT(BA) | BIT(HY)))) || /* LB12a */
           (before | after) & BIT(QU);                              /* LB19 */
}

/* LB25 */
static bool is_within_number(const s2di_line_reader *reader, uint64_t after, const uint32_t *rest,
                             const uint32_t *end) {
    const uint64_t before = bit_of(reader->before);
    if (after == BIT(NU))
        return before & (AFFIXES | BIT(HY)) || reader->number == IN_NUMBER;
    return after & AFFIXES ? reader->number != NO_NUMBER
                           : before & AFFIXES && after == BIT(OP) && starts_with_digit(rest, end);
}

static bool is_within_word(const s2di_line_reader *reader, s2di_properties next) {
    const uint64_t before = bit_of(reader->before);
    const uint64_t after = bit_of(next);
    const uint64_t word = LETTERS | BIT(NU);
    return after & (BIT(BA) | BIT(HY) | BIT(NS) | BIT(IN)) || before == BIT(BB) ||                /* LB21, LB22 */
           reader->hebrew_hyphen || (before == BIT(SY) && after == BIT(HL)) ||                    /* LB21a, LB21b */
           (before & word && after & word) ||                                                     /* LB23, LB28 */
           (before == BIT(PR) && after & (IDEOGRAPHS | HANGUL)) ||                                /* LB23a, LB27 */
           (before & (IDEOGRAPHS | HANGUL) && after == BIT(PO)) ||                                /* the same */
           (before & AFFIXES && after & LETTERS) || (before & LETTERS && after & AFFIXES) ||      /* LB24 */
           (before == BIT(JL) && after & (HANGUL & ~BIT(JT))) ||                                  /* LB26 */
           (before & (BIT(JV) | BIT(H2)) && after & (BIT(JV) | BIT(JT))) ||                       /* the same */
           (before & (BIT(JT) | BIT(H3)) && after == BIT(JT)) ||                                  /* the same */
           (before == BIT(IS) && after & LETTERS) ||                                              /* LB29 */
           (before & word && after == BIT(OP) && !(next.flags & S2DI_WIDE_BRACKET)) ||            /* LB30 */
           (before == BIT(CP) && after & word && !(reader->before.flags & S2DI_WIDE_BRACKET)) ||  /* the same */
           (reader->half_flag && after == BIT(RI)) ||                                             /* LB30a */
           ((before == BIT(EB) || reader->before.flags & S2DI_FUTURE_EMOJI) && after == BIT(EM)); /* LB30b */
}

static bool breaks_before(const s2di_line_reader *reader, s2di_properties next, const uint32_t *rest,
                          const uint32_t *end) {
    const uint64_t before = bit_of(reader->before);
    const uint64_t after = bit_of(next);
    if (before & LETTERS && after & LETTERS) /* most of any text */
        return reader->spaced;
    if (before & NEWLINES && !reader->spaced) /* LB4, LB5 */
        return before != BIT(CR) || after != BIT(LF);
    if (after & (NEWLINES | BIT(SP) | BIT(ZW))) /* LB6, LB7 */
        return false;
    if (before == BIT(ZW)) /* LB8 */
        return true;
    if (reader->joined || is_tied(before, after)) /* LB8a */
        return false;
    if (reader->spaced) /* LB18 */
        return true;
    if (is_glued(before, after))
        return false;
    return (before | after) & BIT(CB) || /* LB20 */
           !(is_within_word(reader, next) || is_within_number(reader, after, rest, end));
}

static void remember(s2di_line_reader *reader, s2di_properties next) {
    const uint64_t after = bit_of(next);
    const bool in_number = reader->number == IN_NUMBER && !reader->spaced;
    reader->number = after == BIT(NU) || (in_number && after & (BIT(SY) | BIT(IS))) ? IN_NUMBER
                     : in_number && after & CLOSERS                                 ? AFTER_NUMBER
                                                                                    : NO_NUMBER;
    reader->hebrew_hyphen = reader->before.line == S2DI_LINE_HL && !reader->spaced && after & (BIT(HY) | BIT(BA));
    reader->half_flag = after == BIT(RI) && (!reader->half_flag || reader->spaced);
    reader->before = next;
}

bool s2di_may_start_line(s2di_line_reader *reader, const uint32_t *codes, const uint32_t *end) {
    s2di_properties next = s2di_properties_of(*codes);
    const bool is_joiner = next.line == S2DI_LINE_ZWJ;
    if (bit_of(next) & MARKS) {
        if (reader->started && !reader->spaced && !(bit_of(reader->before) & (NEWLINES | BIT(ZW)))) { /* LB9 */
            reader->joined = is_joiner;
            return false;
        }
        next.line = S2DI_LINE_AL; /* LB10 */
    }
    const bool may = reader->started && breaks_before(reader, next, codes + 1, end);
    if (next.line != S2DI_LINE_SP)
        remember(reader, next);
    reader->spaced = next.line == S2DI_LINE_SP;
    reader->joined = is_joiner;
    reader->started = true;
    return may;
}
