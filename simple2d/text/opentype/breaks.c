/* Where a line may break: the rules of UAX #14 for spaces, hyphens, punctuation, numbers and ideographs. A character's
 * class follows from its block and general category, but for a few lists. */
#include "text/opentype/face.h"

typedef enum {
    WORD,
    DIGIT,
    IDEOGRAPH, /* a line may break on either side: Han, kana, Hangul and emoji */
    GLUE,
    INVISIBLE_BREAK,
    OPENING,
    CLOSING,    /* also the punctuation inside a sentence */
    ENDING,     /* never starts a line, and may end one with no space */
    NO_STARTER, /* the same, unless a space comes before it */
    QUOTE,
    HYPHEN,
    SLASH,
    DASH,
    PREFIX,
    POSTFIX,
} break_class;

enum { FIRST_WIDE = 0x2E80 };

static bool is_among(uint32_t code, const uint16_t *list) {
    while (*list != 0 && *list != code)
        list++;
    return *list != 0;
}

#define IS_AMONG(code, ...) is_among(code, (const uint16_t[]){__VA_ARGS__, 0})

/* Small kana, the long vowel mark, and the marks that repeat a letter. */
static bool is_dependent_kana(uint32_t code) {
    const uint32_t to_hiragana = 0x60;
    return IS_AMONG(s2di_is_between(code, 0x30A1, 0x30F6) ? code - to_hiragana : code, 0x3041, 0x3043, 0x3045, 0x3047,
                    0x3049, 0x3063, 0x3083, 0x3085, 0x3087, 0x308E, 0x3095, 0x3096, 0x3005, 0x301C, 0x303B, 0x30A0) ||
           s2di_is_between(code, 0x309B, 0x309E) || s2di_is_between(code, 0x30FB, 0x30FE) ||
           s2di_is_between(code, 0x31F0, 0x31FF) || s2di_is_between(code, 0xFF67, 0xFF70) ||
           s2di_is_between(code, 0xFF9E, 0xFF9F);
}

static bool is_ideograph(uint32_t code) {
    return s2di_is_between(code, 0x1100, 0x115F) || s2di_is_between(code, FIRST_WIDE, 0xA4CF) ||
           s2di_is_between(code, 0xAC00, 0xD7A3) || s2di_is_between(code, 0xF900, 0xFAFF) ||
           s2di_is_between(code, 0xFE30, 0xFE6F) || s2di_is_between(code, 0xFF01, 0xFFDC) ||
           s2di_is_between(code, 0x20000, 0x3FFFF) || s2di_is_emoji(code);
}

static break_class class_of_category(uint32_t code, hb_unicode_general_category_t category) {
    switch (category) {
    case HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION:
        return OPENING;
    case HB_UNICODE_GENERAL_CATEGORY_CLOSE_PUNCTUATION:
        return code == ')' || code == ']' ? CLOSING : ENDING;
    case HB_UNICODE_GENERAL_CATEGORY_INITIAL_PUNCTUATION:
    case HB_UNICODE_GENERAL_CATEGORY_FINAL_PUNCTUATION:
        return QUOTE;
    case HB_UNICODE_GENERAL_CATEGORY_CURRENCY_SYMBOL:
        return PREFIX;
    case HB_UNICODE_GENERAL_CATEGORY_DASH_PUNCTUATION:
    case HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR:
        return NO_STARTER;
    case HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER:
        return is_ideograph(code) ? IDEOGRAPH : DIGIT;
    default:
        return is_ideograph(code) ? IDEOGRAPH : WORD;
    }
}

static break_class class_of(hb_unicode_funcs_t *unicode, uint32_t code) {
    const hb_unicode_general_category_t category = hb_unicode_general_category(unicode, code);
    if (code < FIRST_WIDE && (category == HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER ||
                              category == HB_UNICODE_GENERAL_CATEGORY_UPPERCASE_LETTER))
        return WORD;
    if (IS_AMONG(code, 0xA0, 0x5BE, 0x2007, 0x2011, 0x202F, 0x2060, 0xFEFF))
        return GLUE;
    if (IS_AMONG(code, ',', '.', ':', ';', 0x37E, 0x589, 0x60C))
        return CLOSING;
    if (IS_AMONG(code, '!', '?', 0x61B, 0x61F, 0x6D4, 0x3001, 0x3002, 0xFF01, 0xFF0C, 0xFF0E, 0xFF1F, 0xFF61, 0xFF64))
        return ENDING;
    if (IS_AMONG(code, '|', 0xAD, 0x964, 0x965, 0xF0B, 0x1361, 0x2025, 0x2026, 0x203C, 0x2049, 0xFF1A, 0xFF1B,
                 0xFF65) ||
        is_dependent_kana(code))
        return NO_STARTER;
    if (IS_AMONG(code, '%', 0xA2, 0xB0, 0x66A, 0x2030, 0x2032, 0x2033, 0x2103, 0x2109, 0xFF05))
        return POSTFIX;
    if (IS_AMONG(code, '+', '\\', 0xB1, 0x2116, 0x2212))
        return PREFIX;
    switch (code) {
    case '"':
    case '\'':
        return QUOTE;
    case '-':
        return HYPHEN;
    case '/':
        return SLASH;
    case 0xA1:
    case 0xBF:
        return OPENING;
    case 0x200B:
        return INVISIBLE_BREAK;
    case 0x2014:
        return DASH;
    default:
        return class_of_category(code, category);
    }
}

static bool may_break(break_class before, bool spaced, break_class after, uint32_t after_code) {
    if (after == INVISIBLE_BREAK)
        return false;
    if (before == INVISIBLE_BREAK)
        return true;
    if (before == OPENING || after == CLOSING || after == ENDING || after == SLASH)
        return false;
    if (spaced)
        return true;
    if (before == GLUE || before == QUOTE || before == PREFIX || after == GLUE || after == QUOTE || after == POSTFIX ||
        after == NO_STARTER || after == HYPHEN)
        return false;
    if (before == HYPHEN || before == SLASH)
        return after != DIGIT;
    if (before == DASH || after == DASH)
        return before != after;
    return before == ENDING || before == NO_STARTER || before == IDEOGRAPH || after == IDEOGRAPH ||
           (after == OPENING && after_code >= FIRST_WIDE);
}

void s2di_opentype_find_breaks(s2di_typesetter *text, s2di_range paragraph) {
    break_class before = WORD;
    bool spaced = false;
    for (size_t i = paragraph.start; i < paragraph.end; i++) {
        s2di_character *character = &text->characters.items[i];
        const uint32_t code = text->codes.items[i];
        if (s2di_is_bare_space(text, i)) {
            spaced = true;
        } else if (!character->continues) {
            const break_class after = class_of(text->opentype->unicode, code);
            character->may_start_line = may_break(before, spaced, after, code);
            const bool starts_word = spaced || i == paragraph.start || before == OPENING;
            before = after == HYPHEN && starts_word ? WORD : after;
            spaced = false;
        }
    }
}
