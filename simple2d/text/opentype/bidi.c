/* The directions in a paragraph, by UAX #9. */
#include "text/opentype/face.h"

enum { FIRST_RIGHT_TO_LEFT = 0x590, MAX_ENCLOSURES = 256 };

/* FriBidi's time is quadratic in brackets and isolates, so a paragraph with very many is resolved a part at a time. */
static bool resolve_levels(s2di_opentype *opentype, size_t count) {
    const FriBidiCharType *types = opentype->types.items;
    const FriBidiBracketType *brackets = opentype->brackets.items;
    for (size_t start = 0, end = 0; start < count; start = end) {
        for (int enclosures = 0; end < count && enclosures < MAX_ENCLOSURES; end++)
            enclosures += brackets[end] != FRIBIDI_NO_BRACKET || FRIBIDI_IS_ISOLATE(types[end]);
        if (!fribidi_get_par_embedding_levels_ex(types + start, brackets + start, (FriBidiStrIndex)(end - start),
                                                 &opentype->direction, opentype->levels.items + start))
            return false;
    }
    return true;
}

bool s2di_opentype_begin_paragraph(s2di_typesetter *text, s2di_range paragraph, s2d_text_direction direction,
                                   bool *right_to_left) {
    s2di_opentype *opentype = text->opentype;
    const FriBidiChar *codes = text->codes.items + paragraph.start;
    const size_t count = paragraph.end - paragraph.start;
    opentype->paragraph_start = paragraph.start;
    opentype->is_bidirectional = *right_to_left = direction == S2D_DIRECTION_RIGHT_TO_LEFT;
    for (size_t i = 0; i < count && !opentype->is_bidirectional && !opentype->is_ascii; i++)
        opentype->is_bidirectional = codes[i] >= FIRST_RIGHT_TO_LEFT &&
                                     (fribidi_get_bidi_type(codes[i]) & (FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC));
    if (!opentype->is_bidirectional || count == 0)
        return true;

    if (!S2DI_TEXT_RESERVE(text, opentype->types, count) || !S2DI_TEXT_RESERVE(text, opentype->brackets, count) ||
        !S2DI_TEXT_RESERVE(text, opentype->levels, count) || !S2DI_TEXT_RESERVE(text, opentype->order, count))
        return false;
    opentype->direction = direction == S2D_DIRECTION_AUTO ? FRIBIDI_PAR_ON
                          : *right_to_left                ? FRIBIDI_PAR_RTL
                                                          : FRIBIDI_PAR_LTR;
    fribidi_get_bidi_types(codes, (FriBidiStrIndex)count, opentype->types.items);
    fribidi_get_bracket_types(codes, (FriBidiStrIndex)count, opentype->types.items, opentype->brackets.items);
    if (!resolve_levels(opentype, count))
        return s2di_opentype_report_memory(text);
    *right_to_left = FRIBIDI_IS_RTL(opentype->direction) != 0;
    return true;
}
