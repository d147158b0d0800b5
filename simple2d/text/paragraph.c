/* The life of a paragraph, and the questions asked of it. */
#include "text/paragraph.h"

#include "text/module.h"

enum {
    MAX_BYTES = 64 << 20,
    MAX_SPANS = 1 << 24,
    SPRITE_BYTE = 0x1A, /* a control character, so that it joins nothing around it */
    BAND_GLYPHS = 256,
    MAX_BAND_LINES = 32,
};

#define MAX_SIZE_RATIO 1000.0F

static void release_paragraph(s2d_context *gc, void *object) {
    s2di_paragraph *paragraph = object;
    s2di_layout_arrays_release(&paragraph->arrays, s2di_env_of(gc));
    void *const blocks[] = {
        paragraph->spans, paragraph->fonts, paragraph->sprites, paragraph->utf8, paragraph->sprite_places.items,
        paragraph};
    for (size_t i = 0; i < S2DI_COUNT(blocks); i++)
        s2di_free(s2di_env_of(gc), blocks[i]);
}

static const s2di_object_type paragraph_type = {"paragraph", release_paragraph};

static size_t bytes_of(const s2d_span *span) {
    return span->sprite ? 1 : span->byte_count > 0 ? span->byte_count : strlen(span->text);
}

static float size_of(const s2d_span *span, const s2d_text_style *style) {
    return span->size > 0 ? span->size : style->size;
}

static bool check_span(s2di_typesetter *text, const s2d_span *span, size_t index) {
    const s2d_sprite *sprite = span->sprite;
    if (!sprite && !span->text)
        return S2DI_FAIL(text->env, S2D_ERROR_ARGUMENT, text->call,
                         "the text of span %zu is NULL. Give it a text or a sprite.", index);
    return s2di_check_text_number(text, "a span's size", span->size, false) &&
           (!sprite || (s2di_texture_get(text->gc, text->call, sprite->texture) &&
                        s2di_check_text_number(text, "a sprite's width", sprite->size.x, true) &&
                        s2di_check_text_number(text, "a sprite's height", sprite->size.y, true) &&
                        s2di_check_text_number(text, "a sprite's rotation", sprite->rotation, true)));
}

/* Its em is that of its smallest text, which is what most needs to be sharp. */
static bool allocate_for(s2di_typesetter *text, s2di_paragraph *paragraph, const s2d_span *spans, size_t count) {
    size_t bytes = 0;
    size_t sprite_count = 0;
    float smallest = INFINITY;
    float largest = 0;
    for (size_t i = 0; i < count; i++) {
        if (!check_span(text, &spans[i], i))
            return false;
        const size_t more = bytes_of(&spans[i]);
        if (more > MAX_BYTES - bytes)
            return S2DI_FAIL(text->env, S2D_ERROR_LIMIT, text->call,
                             "the text is over the limit of %d bytes. Make several paragraphs of it.", MAX_BYTES);
        const float size = size_of(&spans[i], &paragraph->style);
        bytes += more;
        sprite_count += spans[i].sprite != NULL;
        smallest = size > 0 ? S2DI_MIN(smallest, size) : smallest;
        largest = S2DI_MAX(largest, size);
    }
    const float em = largest > 0 ? S2DI_MAX(S2DI_MAX(smallest, largest / MAX_SIZE_RATIO), 1e-9F) : 1;
    paragraph->passage = (s2di_passage){.text = text,
                                        .string.bytes = bytes,
                                        .style = &paragraph->style,
                                        .size = em,
                                        .span_count = count,
                                        .base_span.scale = paragraph->style.size > 0 ? paragraph->style.size / em : 1,
                                        .key = s2di_layout_key_of(&paragraph->style, em)};
    paragraph->passage.key.has_stops = true;
    paragraph->largest_scale = S2DI_MAX(largest / em, 1);
    paragraph->passage.string.utf8 = paragraph->utf8 = s2di_allocate(text->env, text->call, bytes + 1, 1);
    paragraph->passage.spans = paragraph->spans = s2di_allocate(text->env, text->call, count, sizeof(s2di_span));
    paragraph->fonts = s2di_allocate(text->env, text->call, count, sizeof(s2d_font));
    paragraph->sprites = s2di_allocate(text->env, text->call, sprite_count, sizeof(s2d_sprite));
    return paragraph->utf8 && paragraph->spans && paragraph->fonts && paragraph->sprites;
}

static s2d_sprite fitted_sprite(const s2d_span *span) {
    s2d_sprite sprite = *span->sprite;
    const float height = s2di_sprite_extent(&sprite).y;
    const float scale = span->size > 0 && height > 0 ? s2di_clamp(span->size / height, 0, 1e9F) : 1;
    sprite.size = (s2d_vec2){sprite.size.x * scale, sprite.size.y * scale};
    sprite.origin = (s2d_vec2){0.5F, 0.5F};
    return sprite;
}

static void copy_spans(s2di_paragraph *paragraph, const s2d_span *spans) {
    const s2d_text_style *style = &paragraph->style;
    s2d_sprite *sprite = paragraph->sprites;
    size_t end = 0;
    paragraph->least_alpha = 255;
    for (size_t i = 0; i < paragraph->passage.span_count; i++) {
        const s2d_span *span = &spans[i];
        const size_t bytes = bytes_of(span);
        const s2d_color own = span->sprite ? span->sprite->color : span->color;
        const s2d_color color = span->sprite || (own.r | own.g | own.b | own.a) ? own : style->color;
        s2di_put(paragraph->utf8 + end, span->sprite ? &(char){SPRITE_BYTE} : span->text, bytes);
        end += bytes;
        /* A sprite's size is its own height, and should not push its line's baseline about. */
        const float size = span->sprite ? S2DI_MIN(size_of(span, style), style->size) : size_of(span, style);
        paragraph->fonts[i] = span->font.id != 0 ? span->font : style->font;
        paragraph->spans[i] = (s2di_span){.sprite = span->sprite ? sprite : NULL,
                                          .end = (uint32_t)end,
                                          .scale = size / paragraph->passage.size,
                                          .color = color,
                                          .underline = span->underline,
                                          .strikethrough = span->strikethrough};
        if (span->sprite)
            *sprite++ = fitted_sprite(span);
        if (bytes > 0 && (!span->sprite || span->underline || span->strikethrough)) {
            paragraph->least_alpha = S2DI_MIN(paragraph->least_alpha, color.a);
            paragraph->most_alpha = S2DI_MAX(paragraph->most_alpha, color.a);
        }
    }
}

/* `hash` stands for all their chains. */
static bool find_fonts(s2di_paragraph *paragraph, uint64_t *hash) {
    s2di_passage *passage = &paragraph->passage;
    const s2di_font *font = passage->base_span.font = s2di_font_get(passage->text, paragraph->style.font);
    if (!font)
        return false;
    *hash = font->chain_hash;
    for (size_t i = 0; i < passage->span_count; i++) {
        if (paragraph->fonts[i].id != font->object.id) {
            font = s2di_font_get(passage->text, paragraph->fonts[i]);
            if (!font)
                return false;
            *hash = s2di_hash_mix(*hash, font->chain_hash);
        }
        paragraph->spans[i].font = font;
    }
    return true;
}

static bool find_sprites(s2di_paragraph *paragraph) {
    const s2di_layout *layout = &paragraph->layout;
    paragraph->sprite_places.count = 0;
    for (s2di_sprite_place place = {0}; place.line < layout->summary.line_count; place.line++)
        for (; place.glyph < layout->lines[place.line].glyph_end; place.glyph++)
            if (layout->glyphs[place.glyph].role == S2DI_ROLE_SPRITE &&
                !S2DI_TEXT_PUSH(paragraph->passage.text, paragraph->sprite_places, place))
                return false;
    return true;
}

/* The module works in the paragraph's own arrays meanwhile, so that a long text is held only once. */
static bool lay_out(s2di_paragraph *paragraph) {
    s2di_typesetter *text = paragraph->passage.text;
    const s2di_layout_arrays modules = text->made;
    text->made = paragraph->arrays;
    const bool made = s2di_make_lines(&paragraph->passage);
    paragraph->arrays = text->made;
    text->made = modules;
    if (!made)
        return false;
    paragraph->layout = s2di_layout_of(&paragraph->passage, &paragraph->arrays);
    const size_t line_glyphs = paragraph->arrays.glyphs.count / paragraph->arrays.lines.count + 1;
    paragraph->band_lines = S2DI_MIN(BAND_GLYPHS / line_glyphs + 1, (size_t)MAX_BAND_LINES);
    return find_sprites(paragraph);
}

static bool refresh(s2di_paragraph *paragraph) {
    s2di_layout_key *key = &paragraph->passage.key;
    uint64_t hash = 0;
    if (!find_fonts(paragraph, &hash))
        return false;
    if (hash != key->chain_hash || paragraph->band_lines == 0) {
        key->chain_hash = hash;
        if (!lay_out(paragraph)) {
            paragraph->band_lines = 0;
            return false;
        }
    }
    paragraph->font_revision = paragraph->passage.text->font_revision;
    return true;
}

s2d_paragraph s2d_paragraph_create(s2d_context *gc, const s2d_span *spans, size_t count, const s2d_text_style *style) {
    static const s2d_span nothing = {.text = ""};
    s2di_typesetter *text = s2di_text_enter(gc, __func__);
    style = text && (count == 0 || S2DI_REQUIRE(text->env, __func__, spans)) ? s2di_checked_style(text, style) : NULL;
    if (style && count > MAX_SPANS) {
        s2di_report(text->env, S2D_ERROR_LIMIT, __func__,
                    "count is %zu, over the limit of %d. Make several paragraphs of them.", count, MAX_SPANS);
        return (s2d_paragraph){0};
    }
    s2di_paragraph *paragraph = style ? s2di_object_create(gc, __func__, &paragraph_type, sizeof *paragraph) : NULL;
    if (!paragraph)
        return (s2d_paragraph){0};
    paragraph->style = *style;
    spans = count > 0 ? spans : &nothing;
    if (allocate_for(text, paragraph, spans, S2DI_MAX(count, 1))) {
        copy_spans(paragraph, spans);
        if (refresh(paragraph))
            return (s2d_paragraph){paragraph->object.id};
    }
    s2di_object_destroy(gc, paragraph);
    return (s2d_paragraph){0};
}

void s2d_paragraph_destroy(s2d_context *gc, s2d_paragraph paragraph) {
    if (paragraph.id != 0 && s2di_text_enter(gc, __func__))
        s2di_object_destroy_by_id(gc, __func__, &paragraph_type, paragraph.id);
}

s2di_paragraph *s2di_paragraph_open(s2d_context *gc, const char *call, s2d_paragraph handle) {
    const s2di_typesetter *text = s2di_text_enter(gc, call);
    s2di_paragraph *paragraph = text ? s2di_object_get(gc, call, &paragraph_type, handle.id) : NULL;
    return paragraph && (paragraph->font_revision == text->font_revision || refresh(paragraph)) ? paragraph : NULL;
}

size_t s2di_span_at(const s2di_paragraph *paragraph, size_t offset) {
    size_t low = 0;
    for (size_t high = paragraph->passage.span_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(paragraph->spans[middle - 1].end <= offset ? &low : &high) = middle;
    }
    return low;
}

static const s2di_paragraph *measure(s2d_context *gc, const char *call, s2d_paragraph handle, s2di_measured *out) {
    const s2di_paragraph *paragraph = s2di_paragraph_open(gc, call, handle);
    if (paragraph)
        *out = (s2di_measured){paragraph->passage.text, paragraph->layout, paragraph->passage.size};
    return paragraph;
}

s2d_vec2 s2d_paragraph_size(s2d_context *gc, s2d_paragraph paragraph) {
    s2di_measured text;
    return measure(gc, __func__, paragraph, &text) ? s2di_query_size(&text) : (s2d_vec2){0};
}

size_t s2d_paragraph_character_count(s2d_context *gc, s2d_paragraph paragraph) {
    s2di_measured text;
    return measure(gc, __func__, paragraph, &text) ? s2di_all_stops(&text.layout).end - 1 : 0;
}

size_t s2d_paragraph_lines(s2d_context *gc, s2d_paragraph paragraph, s2d_text_line *lines, size_t capacity) {
    s2di_measured text;
    return measure(gc, __func__, paragraph, &text) ? s2di_query_lines(&text, lines, capacity) : 0;
}

s2d_rect s2d_paragraph_caret(s2d_context *gc, s2d_paragraph paragraph, size_t offset) {
    s2di_measured text;
    return measure(gc, __func__, paragraph, &text) ? s2di_query_caret(&text, offset) : (s2d_rect){0};
}

size_t s2d_paragraph_offset_at(s2d_context *gc, s2d_paragraph paragraph, s2d_vec2 point) {
    s2di_measured text;
    return measure(gc, __func__, paragraph, &text) ? s2di_query_offset_at(&text, point) : 0;
}

size_t s2d_paragraph_step(s2d_context *gc, s2d_paragraph paragraph, size_t offset, int steps) {
    s2di_measured text;
    return measure(gc, __func__, paragraph, &text) ? s2di_query_step(&text, offset, steps) : 0;
}

size_t s2d_paragraph_selection(s2d_context *gc, s2d_paragraph paragraph, size_t from, size_t to, s2d_rect *rects,
                               size_t capacity) {
    s2di_measured text;
    return measure(gc, __func__, paragraph, &text) ? s2di_query_selection(&text, from, to, rects, capacity) : 0;
}

size_t s2d_paragraph_span_at(s2d_context *gc, s2d_paragraph paragraph, s2d_vec2 point) {
    s2di_measured text;
    const s2di_paragraph *found = measure(gc, __func__, paragraph, &text);
    const size_t offset = found ? s2di_query_character_at(&text, point) : SIZE_MAX;
    return offset != SIZE_MAX ? s2di_span_at(found, offset) : S2D_NO_SPAN;
}
