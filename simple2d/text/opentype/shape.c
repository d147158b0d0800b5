/* Scripts and shaping, by HarfBuzz. */
#include "text/opentype/face.h"

/* Spaces, digits and punctuation take the script before them, or at the start the one after. */
void s2di_assign_scripts(s2di_typesetter *text) {
    s2di_character *characters = text->characters.items;
    hb_script_t current = HB_SCRIPT_COMMON;
    for (size_t i = 0; text->opentype && i < text->codes.count; i++) {
        const hb_script_t own = hb_unicode_script(text->opentype->unicode, text->codes.items[i]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN &&
            !characters[i].continues) {
            for (size_t j = 0; j < i && current == HB_SCRIPT_COMMON; j++)
                characters[j].script = own;
            current = own;
        }
        characters[i].script = current;
    }
}

bool s2di_opentype_has_code(const s2di_font *font, uint32_t code) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font->face->shaper, code, &glyph) != 0;
}

static bool shape_buffer(const s2di_face *face, hb_buffer_t *buffer, const s2di_text_run *run) {
    const unsigned count = face->feature_count;
    if (!run->letters_apart)
        return hb_shape_full(face->shaper, buffer, face->features, count, NULL) != 0;
    hb_feature_t features[2 + S2DI_COUNT(face->features)] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
    memcpy(features + 2, face->features, sizeof face->features);
    return hb_shape_full(face->shaper, buffer, features, count + 2, NULL) != 0;
}

bool s2di_opentype_shape(s2di_typesetter *text, const s2di_text_run *run) {
    const s2di_face *face = run->font->face;
    const s2di_face *head = run->chain_head->face;
    const hb_segment_properties_t properties = {.direction = run->right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR,
                                                .script = (hb_script_t)text->characters.items[run->codes.start].script,
                                                .language = face->language || !head ? face->language : head->language};
    if (face->has_plain_pairs && text->block.is_ascii && !run->right_to_left && !run->letters_apart &&
        properties.language == face->language && s2di_shape_by_pairs(text, run, &properties))
        return true;
    const s2di_range context = run->context;
    hb_buffer_t *buffer = text->opentype->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_segment_properties(buffer, &properties);
    hb_buffer_add_codepoints(buffer, text->codes.items + context.start, (int)(context.end - context.start),
                             (unsigned)(run->codes.start - context.start), (int)(run->codes.end - run->codes.start));
    if (!shape_buffer(face, buffer, run) || !hb_buffer_allocation_successful(buffer))
        return s2di_opentype_report_memory(text);
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    if (!S2DI_TEXT_RESERVE(text, text->run_glyphs, count))
        return false;
    const float unit = face->unit;
    s2di_run_glyph *out = text->run_glyphs.items;
    for (unsigned i = 0; i < count; i++)
        out[i] = (s2di_run_glyph){(uint32_t)context.start + infos[i].cluster,
                                  infos[i].codepoint != 0 ? (float)positions[i].x_advance * unit : S2DI_BOX_ADVANCE,
                                  (float)positions[i].x_offset * unit, (float)positions[i].y_offset * -unit,
                                  (uint16_t)infos[i].codepoint};
    text->run_glyphs.count = count;
    return true;
}
