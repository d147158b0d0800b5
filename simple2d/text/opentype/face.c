/* Opens a font file in FreeType and HarfBuzz, or says why it cannot be used. */
#include "text/opentype/face.h"

#include <hb-ot.h>
#include FT_MULTIPLE_MASTERS_H

enum {
    COLLECTION_BITS = 16, /* of an index; those above number a named instance, from 1 */
    MAX_REACH = 16,       /* in ems; it bounds the work that one glyph of a damaged font can ask for */
};

typedef struct {
    s2di_typesetter *text;
    s2di_font *font;
    s2di_face *face;
    const s2d_font_desc *desc;
    const char *name;
} face_loader;

static bool refuse(const face_loader *loader, const char *cause) {
    return S2DI_FAIL(loader->text->env, S2D_ERROR_FILE, loader->text->call, "\"%s\" %s", loader->name, cause);
}

/* Zero past the end of the file. */
static uint64_t read_number(const s2di_font *font, uint64_t offset, size_t bytes) {
    uint64_t number = 0;
    for (size_t i = 0; i < bytes && offset + bytes <= font->byte_count; i++)
        number = number << 8 | font->bytes[offset + i];
    return number;
}

/* Both libraries pass over a table that the file ends before, and such a font draws nothing or shapes wrongly. */
static bool is_cut_short(const s2di_font *font, int index) {
    const uint64_t header_bytes = 12;
    const uint64_t record_bytes = 16;
    const uint64_t padding = 3;
    const bool is_collection = read_number(font, 0, 4) == HB_TAG('t', 't', 'c', 'f');
    const uint64_t header = is_collection ? read_number(font, header_bytes + 4 * (uint64_t)index, 4) : 0;
    const uint64_t end = header + header_bytes + record_bytes * read_number(font, header + 4, 2);
    for (uint64_t record = header + header_bytes; record < end; record += record_bytes)
        if (read_number(font, record + 8, 4) + read_number(font, record + 12, 4) > font->byte_count + padding)
            return true;
    return end > font->byte_count;
}

static bool open_shaper(const face_loader *loader) {
    s2di_typesetter *text = loader->text;
    const char *bytes = (const char *)loader->font->bytes;
    const size_t byte_count = loader->font->byte_count;
    hb_blob_t *blob = hb_blob_create(bytes, (unsigned)byte_count, HB_MEMORY_MODE_READONLY, NULL, NULL);
    const unsigned face_count = hb_face_count(blob);
    const int index = loader->desc->index & ((1 << COLLECTION_BITS) - 1);
    hb_face_t *face = hb_face_create(blob, (unsigned)index);
    loader->face->shaper = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    if (byte_count >= 4 && memcmp(bytes, "wOF", 3) == 0)
        return refuse(loader, "is a WOFF web font. Convert it to TTF or OTF.");
    if (face_count == 0)
        return refuse(loader, "is not a font. Load a TTF, OTF, TTC or BMFont file.");
    if (loader->desc->index < 0 || (unsigned)index >= face_count)
        return S2DI_FAIL(text->env, S2D_ERROR_ARGUMENT, text->call, "index is %d, but \"%s\" has fonts 0 to %u.",
                         loader->desc->index, loader->name, face_count - 1);
    if (is_cut_short(loader->font, index))
        return refuse(loader, "is only the start of a font. Get a whole copy.");
    return loader->face->shaper != hb_font_get_empty() || s2di_opentype_report_memory(text);
}

/* Version 1 of the COLR table needs a vector renderer. Such a font may hold plain layers or bitmaps as well. */
static bool has_only_painted_colors(hb_face_t *face) {
    hb_blob_t *table = hb_face_reference_table(face, HB_TAG('C', 'O', 'L', 'R'));
    const bool has_table = hb_blob_get_length(table) > 0;
    hb_blob_destroy(table);
    return has_table && !hb_ot_color_has_layers(face) && !hb_ot_color_has_png(face);
}

FT_Error s2di_opentype_start_painter(s2di_opentype *opentype, const s2di_font *font) {
    s2di_face *face = font->face;
    const FT_Long index = (FT_Long)hb_face_get_index(hb_font_get_face(face->shaper));
    const FT_Error error =
        FT_New_Memory_Face(opentype->library, font->bytes, (FT_Long)font->byte_count, index, &face->painter);
    unsigned count = 0;
    const int *normalized = hb_font_get_var_coords_normalized(face->shaper, &count);
    if (error != 0 || count == 0)
        return error;
    FT_Fixed coordinates[S2DI_MAX_FONT_SETTINGS];
    count = S2DI_MIN(count, (unsigned)S2DI_MAX_FONT_SETTINGS);
    for (unsigned i = 0; i < count; i++)
        coordinates[i] = (FT_Fixed)normalized[i] * 4; /* from 2.14 to 16.16 */
    return FT_Set_Var_Blend_Coordinates(face->painter, count, coordinates);
}

void s2di_opentype_stop_painter(s2di_face *face) {
    FT_Done_Face(face->painter);
    face->painter = NULL;
    face->size = 0;
}

static bool open_painter(const face_loader *loader) {
    s2di_opentype *opentype = loader->text->opentype;
    s2di_face *face = loader->face;
    opentype->out_of_memory = false;
    const FT_Error error = s2di_opentype_start_painter(opentype, loader->font);
    if (opentype->out_of_memory)
        return false;
    hb_face_t *tables = hb_font_get_face(face->shaper);
    if (error != 0 || hb_face_get_glyph_count(tables) == 0 ||
        !(FT_IS_SCALABLE(face->painter) || FT_HAS_FIXED_SIZES(face->painter)))
        return refuse(loader, "is a damaged font. Get a fresh copy.");
    if (has_only_painted_colors(tables))
        return refuse(loader, "has only COLRv1 colours, which FreeType cannot draw. Use its bitmap or COLRv0 build.");
    /* FT_HAS_COLOR also counts SVG glyphs, which need a renderer from outside. Such a font has plain outlines too. */
    loader->font->has_emoji =
        hb_ot_color_has_png(tables) || (FT_HAS_COLOR(face->painter) && hb_ot_color_has_layers(tables));
    face->is_picture = loader->font->has_emoji || !FT_IS_SCALABLE(face->painter);
    face->png_finder = hb_ot_color_has_png(tables) ? hb_font_create(tables) : NULL;
    return face->png_finder != hb_font_get_empty() || s2di_opentype_report_memory(loader->text);
}

/* Takes the next item off a list that commas separate. False at its end. */
static bool take_setting(const char **list, const char **item, int *length) {
    if (!*list || !**list)
        return false;
    const size_t bytes = strcspn(*list, ",");
    *item = *list;
    *length = (int)S2DI_MIN(bytes, (size_t)S2DI_MESSAGE_BYTES);
    *list += bytes + ((*list)[bytes] == ',');
    return true;
}

static bool read_features(const face_loader *loader) {
    s2di_face *face = loader->face;
    const char *item = NULL;
    int length = 0;
    for (const char *list = loader->desc->features; take_setting(&list, &item, &length);)
        if (face->feature_count == S2DI_MAX_FONT_SETTINGS ||
            !hb_feature_from_string(item, length, &face->features[face->feature_count++]))
            return S2DI_FAIL(loader->text->env, S2D_ERROR_ARGUMENT, loader->text->call,
                             "cannot use the feature \"%.*s\". List up to %d, as in \"tnum,-liga\".", length, item,
                             S2DI_MAX_FONT_SETTINGS);
    return true;
}

/* The axes' values in the named instance that the index picks, if it does. */
static bool read_instance(const face_loader *loader, hb_variation_t variations[S2DI_MAX_FONT_SETTINGS],
                          unsigned *count) {
    hb_face_t *tables = hb_font_get_face(loader->face->shaper);
    const unsigned instance = (unsigned)loader->desc->index >> COLLECTION_BITS;
    const unsigned instance_count = hb_ot_var_get_named_instance_count(tables);
    if (instance == 0)
        return true;
    if (instance > instance_count)
        return S2DI_FAIL(loader->text->env, S2D_ERROR_ARGUMENT, loader->text->call,
                         "index is %d, which asks for named instance %u, but \"%s\" has %u.", loader->desc->index,
                         instance, loader->name, instance_count);
    hb_ot_var_axis_info_t axes[S2DI_MAX_FONT_SETTINGS];
    float values[S2DI_MAX_FONT_SETTINGS];
    *count = S2DI_MAX_FONT_SETTINGS;
    hb_ot_var_get_axis_infos(tables, 0, count, axes);
    hb_ot_var_named_instance_get_design_coords(tables, instance - 1, count, values);
    for (unsigned i = 0; i < *count; i++)
        variations[i] = (hb_variation_t){axes[i].tag, values[i]};
    return true;
}

static bool apply_variations(const face_loader *loader) {
    s2di_face *face = loader->face;
    hb_variation_t variations[2 * S2DI_MAX_FONT_SETTINGS];
    hb_ot_var_axis_info_t axis;
    unsigned count = 0;
    const char *item = NULL;
    int length = 0;
    if (!read_instance(loader, variations, &count))
        return false;
    const unsigned limit = count + S2DI_MAX_FONT_SETTINGS;
    for (const char *list = loader->desc->variations; take_setting(&list, &item, &length); count++)
        if (count == limit || !hb_variation_from_string(item, length, &variations[count]) ||
            !hb_ot_var_find_axis_info(hb_font_get_face(face->shaper), variations[count].tag, &axis))
            return S2DI_FAIL(loader->text->env, S2D_ERROR_ARGUMENT, loader->text->call,
                             "cannot set \"%.*s\" in \"%s\". List axes that the font has, as in \"wght=700\".", length,
                             item, loader->name);
    if (count > 0)
        hb_font_set_variations(face->shaper, variations, count);
    return true;
}

static s2di_bar read_bar(const s2di_face *face, hb_ot_metrics_tag_t top_tag, hb_ot_metrics_tag_t thickness_tag,
                         s2di_bar fallback) {
    hb_position_t top = 0;
    hb_position_t thickness = 0;
    hb_ot_metrics_get_position(face->shaper, top_tag, &top);
    hb_ot_metrics_get_position(face->shaper, thickness_tag, &thickness);
    const s2di_bar bar = {(float)-top * face->unit, (float)thickness * face->unit};
    return bar.thickness > 0 && fabsf(bar.top) + bar.thickness < 1 ? bar : fallback;
}

static void read_metrics(s2di_font *font) {
    s2di_face *face = font->face;
    const float unit = face->unit = 1 / (float)hb_face_get_upem(hb_font_get_face(face->shaper));
    hb_font_extents_t extents = {0};
    hb_font_get_extents_for_direction(face->shaper, HB_DIRECTION_LTR, &extents);
    const bool plausible = extents.ascender > extents.descender;
    font->metrics.ascent = plausible ? (float)extents.ascender * unit : 0.8F;
    font->metrics.descent = plausible ? (float)-extents.descender * unit : 0.2F;
    font->metrics.line_height =
        font->metrics.ascent + font->metrics.descent + (float)S2DI_MAX(extents.line_gap, 0) * unit;

    hb_codepoint_t glyph = 0;
    const bool has_space = hb_font_get_nominal_glyph(face->shaper, ' ', &glyph);
    const hb_position_t space = has_space ? hb_font_get_glyph_h_advance(face->shaper, glyph) : 0;
    font->space_advance = space > 0 ? (float)space * unit : 0.25F;
    font->space_id = (uint16_t)glyph;
    font->underline =
        read_bar(face, HB_OT_METRICS_TAG_UNDERLINE_OFFSET, HB_OT_METRICS_TAG_UNDERLINE_SIZE, (s2di_bar){0.1F, 0.05F});
    font->strikethrough =
        read_bar(face, HB_OT_METRICS_TAG_STRIKEOUT_OFFSET, HB_OT_METRICS_TAG_STRIKEOUT_SIZE, (s2di_bar){-0.3F, 0.05F});

    /* The box leaves out bitmaps and variations, hence the floor. */
    const FT_BBox *box = &face->painter->bbox;
    const FT_Pos furthest = S2DI_MAX(S2DI_MAX(-box->xMin, -box->yMin), S2DI_MAX(box->xMax, box->yMax));
    font->reach = s2di_clamp((float)furthest * unit, 2, MAX_REACH);
}

bool s2di_opentype_open(s2di_typesetter *text, s2di_font *font, const s2d_font_desc *desc, const char *name) {
    static const s2di_font_engine engine = {s2di_opentype_has_code, s2di_opentype_shape, s2di_opentype_open_glyph,
                                            s2di_opentype_paint_glyph};
    s2di_face *face = font->face =
        s2di_opentype_start(text) ? s2di_allocate(text->env, text->call, 1, sizeof *face) : NULL;
    if (!face)
        return false;
    const face_loader loader = {text, font, face, desc, name};
    if (!open_shaper(&loader) || !read_features(&loader) || !apply_variations(&loader) || !open_painter(&loader))
        return false;
    face->language = hb_language_from_string(desc->language, -1);
    font->engine = &engine;
    font->glyph_flags = face->is_picture ? S2DI_GLYPH_SILHOUETTE : S2DI_GLYPH_HINTED;
    read_metrics(font);
    face->has_plain_pairs = s2di_has_plain_pairs(face);
    return true;
}

void s2di_opentype_close(s2di_env *env, s2di_face *face) {
    if (!face)
        return;
    s2di_opentype_stop_painter(face);
    hb_font_destroy(face->shaper);
    hb_font_destroy(face->png_finder);
    s2di_free(env, face->ascii_pairs[0]);
    s2di_free(env, face->ascii_pairs[1]);
    s2di_free(env, face);
}
