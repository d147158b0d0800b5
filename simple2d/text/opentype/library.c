/* Starts and stops the libraries, with FreeType on the context's allocator. */
#include "text/opentype/face.h"

#include FT_MODULE_H

static void *reallocate_for_freetype(FT_Memory memory, long old_bytes, long bytes, void *block) {
    (void)old_bytes;
    s2di_typesetter *text = memory->user;
    void *moved = s2di_reallocate(text->env, text->call, block, (size_t)bytes, 1);
    text->opentype->out_of_memory |= !moved;
    return moved;
}

static void *allocate_for_freetype(FT_Memory memory, long bytes) {
    return reallocate_for_freetype(memory, 0, bytes, NULL);
}

static void free_for_freetype(FT_Memory memory, void *block) {
    const s2di_typesetter *text = memory->user;
    s2di_free(text->env, block);
}

bool s2di_opentype_report_memory(s2di_typesetter *text) {
    return S2DI_FAIL(text->env, S2D_ERROR_MEMORY, text->call, "out of memory in HarfBuzz or FriBidi.");
}

bool s2di_opentype_start(s2di_typesetter *text) {
    if (text->opentype)
        return true;
    s2di_opentype *opentype = text->opentype = s2di_allocate(text->env, text->call, 1, sizeof *opentype);
    if (!opentype)
        return false;
    opentype->memory = (struct FT_MemoryRec_){text, allocate_for_freetype, free_for_freetype, reallocate_for_freetype};
    if (FT_New_Library(&opentype->memory, &opentype->library) == 0)
        FT_Add_Default_Modules(opentype->library);
    opentype->buffer = hb_buffer_create();
    opentype->unicode = hb_unicode_funcs_get_default();
    if (!opentype->out_of_memory &&
        (hb_buffer_allocation_successful(opentype->buffer) || s2di_opentype_report_memory(text)))
        return true;
    s2di_opentype_destroy(text);
    return false;
}

void s2di_opentype_destroy(s2di_typesetter *text) {
    s2di_opentype *opentype = text->opentype;
    if (!opentype)
        return;
    FT_Done_Library(opentype->library);
    hb_buffer_destroy(opentype->buffer);
    s2di_free(text->env, opentype->png.pixels);
    s2di_free(text->env, opentype);
    text->opentype = NULL;
}
