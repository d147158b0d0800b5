/* Finds the files and images of a sheet. sheet_read.c reads what is in them. */
#include "base/file.h"
#include "kit/json/sheet_read.h"
#include "texture/texture.h"

enum { MAX_PAGES = 256, MAX_JSON_BYTES = 8 << 20 };

typedef struct {
    s2d_context *gc;
    const char *call;
    s2d_sheet_desc desc;
    bool has_folder; /* false for a sheet in memory */
    s2di_sheet *sheet;
    size_t page_count, byte_count;
    S2DI_ARRAY(s2di_sheet_file) files;
    S2DI_ARRAY(char *) paths;
} loader;

static const char *last_name_in(const char *path) {
    const char *name = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\')
            name = path + 1;
    return name;
}

/* Exporters often write a path that was true only on the artist's machine, so the bare name is tried too. */
static char *find_beside(s2di_env *env, const char *call, const char *json_path, const char *name) {
    char *path = s2di_path_beside(env, call, json_path, name);
    if (!path || s2di_file_stamp(path) != 0 || last_name_in(name) == name)
        return path;
    s2di_free(env, path);
    return s2di_path_beside(env, call, json_path, last_name_in(name));
}

static char *with_png_extension(s2di_env *env, const char *call, const char *path) {
    static const char extension[] = ".png";
    const char *dot = strrchr(last_name_in(path), '.');
    const size_t stem = dot ? (size_t)(dot - path) : strlen(path);
    char *png = s2di_allocate(env, call, stem + sizeof extension, 1);
    if (png) {
        memcpy(png, path, stem);
        memcpy(png + stem, extension, sizeof extension);
    }
    return png;
}

static s2d_texture load_image(loader *load, const char *json_path, const char *image) {
    s2di_env *env = s2di_env_of(load->gc);
    s2di_sheet *sheet = load->sheet;
    if (!S2DI_RESERVE(env, load->call, sheet->owned_textures, sheet->owned_textures.count + 1))
        return (s2d_texture){0};
    char *path = image && *image ? find_beside(env, load->call, json_path, image)
                                 : with_png_extension(env, load->call, json_path);
    const s2d_texture_desc desc = {
        .filter = load->desc.filter, .mipmaps = load->desc.mipmaps, .alpha = load->desc.alpha};
    const s2di_texture *texture = NULL;
    if (path && s2di_file_stamp(path) == 0)
        s2di_report(env, S2D_ERROR_FILE, load->call,
                    "\"%s\" needs the image \"%s\", which is missing. Put it there, or pass a texture.", json_path,
                    path);
    else if (path)
        texture = s2di_texture_load(load->gc, load->call, path, &desc);
    s2di_free(env, path);
    if (!texture)
        return (s2d_texture){0};
    return sheet->owned_textures.items[sheet->owned_textures.count++] = (s2d_texture){texture->id};
}

static bool may_add_page(loader *load, const char *path) {
    if (load->page_count > 0 && !load->has_folder)
        return S2DI_FAIL(s2di_env_of(load->gc), S2D_ERROR_FILE, load->call,
                         "the JSON has several pages. Load it from a file with s2d_sheet_load.");
    return load->page_count < MAX_PAGES ||
           S2DI_FAIL(s2di_env_of(load->gc), S2D_ERROR_LIMIT, load->call,
                     "\"%s\" takes the sheet over %d pages. Split it.", path, MAX_PAGES);
}

static bool read_page(loader *load, s2di_sheet_file *file, const json_t *page, const json_t *about) {
    json_t *frames = json_object_get(page, "frames");
    if (json_array_size(frames) + json_object_size(frames) == 0)
        return S2DI_FAIL(file->env, S2D_ERROR_FILE, file->call,
                         "\"%s\" has no \"frames\". Export it from TexturePacker or Aseprite as JSON hash or array.",
                         file->path);
    if (!may_add_page(load, file->path))
        return false;
    s2d_texture texture = load->desc.texture;
    if (load->page_count++ > 0 || texture.id == 0)
        texture = load_image(load, file->path, json_string_value(json_object_get(about, "image")));
    return texture.id != 0 && s2di_sheet_read_frames(file, frames, about, texture, s2d_texture_size(load->gc, texture));
}

static json_t *parse(s2di_env *env, const char *call, const char *path, const char *text, size_t count) {
    if (memchr(text, '\0', count)) {
        s2di_report(env, S2D_ERROR_FILE, call, "\"%s\" is binary or UTF-16. Give a JSON file, saved as UTF-8.", path);
        return NULL;
    }
    /* Of two frames with one key only one would be kept, and every tag after it would count wrongly. */
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL;
    const size_t bom = count >= 3 ? s2di_bom_bytes(text) : 0;
    json_error_t error;
    json_t *root = json_loadb(text + bom, count - bom, flags, &error);
    if (root)
        return root;
    if (error.text[0] == '\0' || json_error_code(&error) == json_error_out_of_memory)
        s2di_report(env, S2D_ERROR_MEMORY, call, "out of memory for the JSON in \"%s\".", path);
    else
        s2di_report(env, json_error_code(&error) == json_error_stack_overflow ? S2D_ERROR_LIMIT : S2D_ERROR_FILE, call,
                    "\"%s\", line %d, column %d: %s. Correct the JSON, or export it again.", path, error.line,
                    error.column, error.text);
    return NULL;
}

static bool read_text(loader *load, const char *path, const char *text, size_t count) {
    s2di_env *env = s2di_env_of(load->gc);
    const s2di_sheet_file unread = {env, load->call, load->sheet, path, NULL, load->sheet->frames.count, 0};
    if (!S2DI_PUSH(env, load->call, load->files, unread))
        return false;
    s2di_sheet_file *file = &load->files.items[load->files.count - 1];
    file->root = parse(env, load->call, path, text, count);
    if (!file->root)
        return false;

    /* TexturePacker's Phaser form lists its pages in one file. */
    const json_t *pages = json_object_get(file->root, "textures");
    if (json_array_size(pages) == 0)
        return read_page(load, file, file->root, json_object_get(file->root, "meta"));
    for (size_t i = 0; i < json_array_size(pages); i++)
        if (!read_page(load, file, json_array_get(pages, i), json_array_get(pages, i)))
            return false;
    return true;
}

/* The limit on size covers all of a sheet's files together. */
static bool read_file(loader *load, const char *path) {
    s2di_file file;
    if (!s2di_file_read(s2di_env_of(load->gc), load->call, path, MAX_JSON_BYTES - load->byte_count, &file))
        return false;
    load->byte_count += file.count;
    const bool ok = read_text(load, path, (const char *)file.bytes, file.count);
    s2di_free(s2di_env_of(load->gc), file.bytes);
    return ok;
}

/* TexturePacker's PixiJS form has a file for each page, and each names all the others. */
static bool read_related_files(loader *load) {
    s2di_env *env = s2di_env_of(load->gc);
    const s2di_sheet_file first = load->files.items[0];
    const json_t *names = json_object_get(json_object_get(first.root, "meta"), "related_multi_packs");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name)
            return S2DI_FAIL(env, S2D_ERROR_FILE, load->call, "\"%s\": related_multi_packs must list file names.",
                             first.path);
        if (!may_add_page(load, first.path) || !S2DI_RESERVE(env, load->call, load->paths, load->paths.count + 1))
            return false;
        char *path = find_beside(env, load->call, first.path, name);
        load->paths.items[load->paths.count++] = path;
        if (!path || (strcmp(path, first.path) != 0 && !read_file(load, path)))
            return false;
    }
    return true;
}

/* Reads what the first file leads to, if that went well, and frees the loader. */
static s2d_sheet finish(loader *load, bool ok) {
    s2di_env *env = s2di_env_of(load->gc);
    ok = ok && read_related_files(load) && s2di_sheet_index_names(env, load->call, load->sheet);
    for (size_t i = 0; i < load->files.count; i++) {
        ok = ok && s2di_sheet_read_animations(&load->files.items[i]);
        json_decref(load->files.items[i].root);
    }
    for (size_t i = 0; i < load->paths.count; i++)
        s2di_free(env, load->paths.items[i]);
    s2di_free(env, load->files.items);
    s2di_free(env, load->paths.items);
    if (!ok && load->sheet)
        s2di_object_destroy(load->gc, load->sheet);
    return (s2d_sheet){ok ? load->sheet->object.id : 0};
}

s2d_sheet s2d_sheet_load(s2d_context *gc, const char *utf8_path, const s2d_sheet_desc *desc) {
    loader load = {.gc = gc, .call = __func__, .desc = desc ? *desc : (s2d_sheet_desc){0}, .has_folder = true};
    if (!gc || !S2DI_REQUIRE(s2di_env_of(gc), __func__, utf8_path) ||
        (load.desc.texture.id != 0 && !s2di_texture_get(gc, __func__, load.desc.texture)))
        return (s2d_sheet){0};
    load.sheet = s2di_sheet_create(gc, __func__);
    return finish(&load, load.sheet && read_file(&load, utf8_path));
}

s2d_sheet s2d_sheet_load_memory(s2d_context *gc, const void *json, size_t byte_count, s2d_texture texture) {
    if (!s2di_texture_get(gc, __func__, texture) || !S2DI_REQUIRE(s2di_env_of(gc), __func__, json) ||
        !(byte_count <= MAX_JSON_BYTES ||
          S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_LIMIT, __func__,
                    "byte_count is %zu. A sheet's JSON may have at most %d bytes.", byte_count, MAX_JSON_BYTES)))
        return (s2d_sheet){0};
    /* An embedded file often comes with its closing zero. */
    if (byte_count > 0 && ((const char *)json)[byte_count - 1] == '\0')
        byte_count--;
    loader load = {.gc = gc, .call = __func__, .desc = {.texture = texture}, .sheet = s2di_sheet_create(gc, __func__)};
    return finish(&load, load.sheet && read_text(&load, "(memory)", json, byte_count));
}
