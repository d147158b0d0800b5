/* The calls that load a sheet, and how they tell its format. */
#include "base/parse/file_kind.h"
#include "kit/sheet_files/loader.h"
#include "texture/texture.h"

static bool read_any_format(s2di_loader *load, char *text) {
    const char first = text[strspn(text, " \t\r\n")];
    if (first == '{')
        return s2di_read_sheet_json(load, text);
    if (first == '<')
        return s2di_read_sparrow_xml(load, text);
    if (s2di_is_libgdx_atlas(text))
        return s2di_read_libgdx_atlas(load, text);
    const s2di_file_kind kind = s2di_kind_of_file(text, strlen(text));
    if (kind.name)
        return s2di_loader_refuse(load, kind.name, kind.cure);
    if (strstr(text, "\"frames\""))
        return s2di_loader_refuse(load, "JSON with something around it", "Keep only the object that has \"frames\".");
    if (first == '[')
        return s2di_loader_refuse(load, "a list or a settings file, and no sheet", NULL);
    return s2di_loader_refuse(load, first ? "text of some other kind, and no sheet" : "empty", NULL);
}

static s2di_loader start(s2d_context *gc, const char *call, s2d_sheet_desc desc) {
    return (s2di_loader){
        .gc = gc, .env = s2di_env_of(gc), .call = call, .desc = desc, .sheet = s2di_sheet_create(gc, call)};
}

/* `text` is NULL after a failure. Frees it, and the loader. */
static s2d_sheet finish(s2di_loader *load, char *text) {
    const bool ok = text && read_any_format(load, text) && s2di_loader_animate_series(load);
    s2di_free(load->env, text);
    s2di_free(load->env, load->numbered.items);
    s2di_free(load->env, load->series.entries);
    if (!ok && load->sheet)
        s2di_object_destroy(load->gc, load->sheet);
    return (s2d_sheet){ok ? load->sheet->object.id : 0};
}

s2d_sheet s2d_sheet_load(s2d_context *gc, const char *utf8_path, const s2d_sheet_desc *desc) {
    if (!gc || !S2DI_REQUIRE(s2di_env_of(gc), __func__, utf8_path) ||
        (desc && desc->texture.id != 0 && !s2di_texture_get(gc, __func__, desc->texture)))
        return (s2d_sheet){0};
    s2di_loader load = start(gc, __func__, desc ? *desc : (s2d_sheet_desc){0});
    load.has_folder = true;
    return finish(&load, load.sheet ? s2di_loader_read(&load, utf8_path) : NULL);
}

s2d_sheet s2d_sheet_load_memory(s2d_context *gc, const void *bytes, size_t byte_count, s2d_texture texture) {
    if (!s2di_texture_get(gc, __func__, texture) || !S2DI_REQUIRE(s2di_env_of(gc), __func__, bytes))
        return (s2d_sheet){0};
    s2di_loader load = start(gc, __func__, (s2d_sheet_desc){.texture = texture});
    return finish(&load, load.sheet ? s2di_loader_decode(&load, "(memory)", bytes, byte_count) : NULL);
}
