/* The directions in a paragraph, by UAX #9. */
#include "text/opentype/face.h"

enum { FIRST_RIGHT_TO_LEFT = 0x590 };

bool s2di_opentype_begin_paragraph(s2di_text *text, s2di_range paragraph, s2d_text_direction direction,
                                   bool *right_to_left) {
    s2di_opentype *opentype = text->opentype;
    const FriBidiChar *codes = text->codes.items + paragraph.start;
    const size_t count = paragraph.end - paragraph.start;
    opentype->paragraph_start = paragraph.start;
    opentype->is_bidirectional = *right_to_left = direction == S2D_DIRECTION_RIGHT_TO_LEFT;
    for (size_t i = 0; i < count && !opentype->is_bidirectional; i++)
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
    if (!fribidi_get_par_embedding_levels_ex(opentype->types.items, opentype->brackets.items, (FriBidiStrIndex)count,
                                             &opentype->direction, opentype->levels.items))
        return s2di_opentype_report_memory(text);
    *right_to_left = FRIBIDI_IS_RTL(opentype->direction) != 0;
    return true;
}
