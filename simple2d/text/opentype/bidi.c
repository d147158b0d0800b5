/* The directions in a block, by UAX #9. */
#include <fribidi.h>

#include "text/opentype/face.h"

enum { FIRST_RIGHT_TO_LEFT = 0x590, MAX_ENCLOSURES = 256 };

/* FriBidi's time is quadratic in brackets and isolates, so a block with very many is resolved a part at a time. */
static bool resolve_levels(s2di_block *block, size_t count) {
    const FriBidiCharType *types = block->types.items;
    const FriBidiBracketType *brackets = block->brackets.items;
    for (size_t start = 0, end = 0; start < count; start = end) {
        for (int enclosures = 0; end < count && enclosures < MAX_ENCLOSURES; end++)
            enclosures += brackets[end] != FRIBIDI_NO_BRACKET || FRIBIDI_IS_ISOLATE(types[end]);
        if (!fribidi_get_par_embedding_levels_ex(types + start, brackets + start, (FriBidiStrIndex)(end - start),
                                                 &block->direction, block->levels.items + start))
            return false;
    }
    return true;
}

bool s2di_find_directions(s2di_typesetter *text, s2d_text_direction direction) {
    s2di_block *block = &text->block;
    const FriBidiChar *codes = text->codes.items;
    const size_t count = text->codes.count;
    block->is_bidirectional = block->right_to_left = direction == S2D_DIRECTION_RIGHT_TO_LEFT;
    for (size_t i = 0; !block->is_ascii && !block->is_bidirectional && i < count; i++)
        block->is_bidirectional = codes[i] >= FIRST_RIGHT_TO_LEFT &&
                                  (fribidi_get_bidi_type(codes[i]) & (FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC));
    if (!block->is_bidirectional || count == 0)
        return true;

    if (!S2DI_TEXT_RESERVE(text, block->types, count) || !S2DI_TEXT_RESERVE(text, block->brackets, count) ||
        !S2DI_TEXT_RESERVE(text, block->levels, count) || !S2DI_TEXT_RESERVE(text, block->order, count))
        return false;
    block->direction = direction == S2D_DIRECTION_AUTO ? FRIBIDI_PAR_ON
                       : block->right_to_left          ? FRIBIDI_PAR_RTL
                                                       : FRIBIDI_PAR_LTR;
    fribidi_get_bidi_types(codes, (FriBidiStrIndex)count, block->types.items);
    fribidi_get_bracket_types(codes, (FriBidiStrIndex)count, block->types.items, block->brackets.items);
    if (!resolve_levels(block, count))
        return s2di_opentype_report_memory(text);
    block->right_to_left = FRIBIDI_IS_RTL(block->direction) != 0;
    return true;
}

bool s2di_reorder_line(s2di_typesetter *text, s2di_range line) {
    s2di_block *block = &text->block;
    const FriBidiStrIndex count = (FriBidiStrIndex)(line.end - line.start);
    for (FriBidiStrIndex i = 0; i < count; i++)
        block->order.items[i] = i;
    return fribidi_reorder_line(0, block->types.items + line.start, count, 0, block->direction,
                                block->levels.items + line.start, NULL, block->order.items) ||
           s2di_opentype_report_memory(text);
}
