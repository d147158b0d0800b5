/* JSON in the hash and array forms of TexturePacker, which Aseprite, Adobe Animate and others write too. */
#include "base/file.h"
#include "kit/sheet_files/json/aseprite.h"

typedef struct {
    const char *path;
    char *owned_path;
    json_t *root;
    size_t first_frame, frame_count;
} json_file;

typedef S2DI_ARRAY(json_file) json_files;

/* Aseprite's inner padding is part of `frame`, and no part of spriteSourceSize. */
static void remove_padding(s2di_packed_frame *packed, const json_t *art) {
    const float padding = (packed->trim.w - (float)json_number_value(json_object_get(art, "w"))) / 2;
    const float height = (float)json_number_value(json_object_get(art, "h"));
    if (padding < 1 || padding != floorf(padding) || height < 1 || packed->trim.h - height != 2 * padding ||
        packed->trim.w <= 2 * padding)
        return;
    packed->corner = (s2d_vec2){packed->corner.x + padding, packed->corner.y + padding};
    packed->trim.w -= 2 * padding;
    packed->trim.h = height;
}

/* PixiJS's form, or Phaser's. */
static s2d_rect read_middle(s2di_json_entry *in, const json_t *json, s2d_vec2 size) {
    if (s2di_json_member(json, "borders")) {
        const s2d_vec2 near = s2di_json_pair(in, json, "borders", "left", "top", S2DI_SIZE);
        const s2d_vec2 far = s2di_json_pair(in, json, "borders", "right", "bottom", S2DI_SIZE);
        return (s2d_rect){near.x, near.y, size.x - near.x - far.x, size.y - near.y - far.y};
    }
    if (s2di_json_member(json, "scale9Borders") && !json_is_false(json_object_get(json, "scale9Enabled")))
        return s2di_json_rect(in, json, "scale9Borders", S2DI_SIZE);
    return (s2d_rect){0};
}

static bool read_frame(s2di_loader *load, const char *name, const json_t *json, bool is_numbered) {
    s2di_json_entry in = {load, "frame", name, false};
    const s2d_rect box = s2di_json_rect(&in, json, "frame", S2DI_SIZE);
    const json_t *rotated = s2di_json_member(json, "rotated");
    if (rotated && !json_is_boolean(rotated))
        s2di_json_reject(&in, "", "rotated", "true or false");
    s2di_packed_frame packed = {
        .name = name, .corner = {box.x, box.y}, .trim = {0, 0, box.w, box.h}, .quarter_turns = json_is_true(rotated)};
    if (s2di_json_member(json, "spriteSourceSize")) {
        const s2d_vec2 offset = s2di_json_pair(&in, json, "spriteSourceSize", "x", "y", S2DI_ANY_NUMBER);
        packed.trim.x = offset.x;
        packed.trim.y = offset.y;
        remove_padding(&packed, json_object_get(json, "spriteSourceSize"));
    }
    packed.size = s2di_json_member(json, "sourceSize") ? s2di_json_pair(&in, json, "sourceSize", "w", "h", S2DI_SIZE)
                                                       : (s2d_vec2){packed.trim.w, packed.trim.h};
    const char *origin_key = s2di_json_member(json, "anchor") ? "anchor" : "pivot";
    if (s2di_json_member(json, origin_key))
        packed.origin = s2di_json_pair(&in, json, origin_key, "x", "y", S2DI_ANY_NUMBER);
    packed.middle = read_middle(&in, json, packed.size);
    packed.seconds = s2di_json_optional(&in, json, "duration", S2DI_SIZE, 0) / 1000;
    const s2d_frame *frame = in.failed ? NULL : s2di_loader_add_frame(load, &packed);
    return frame && (!is_numbered || s2di_loader_number_by_name(load, frame));
}

static bool refuse_other_json(const s2di_loader *load, const json_t *root) {
    static const char *const kinds[][3] = {
        {"skeleton", "a Spine skeleton", "Load the .atlas that goes with it."},
        {"ATLAS", "part of an Adobe Animate texture atlas", "Use Generate Sprite Sheet there."},
        {"tilesets", "a Tiled map", NULL},
        {"tilecount", "a Tiled tile set", "Load its image, and use s2d_sheet_from_grid."},
        {"__header__", "an LDtk project", NULL},
        {"armature", "a DragonBones skeleton", NULL},
        {"SubTexture", "a DragonBones atlas", NULL},
        {"images", "an EaselJS sheet", NULL},
    };
    for (size_t i = 0; i < S2DI_COUNT(kinds); i++)
        if (json_object_get(root, kinds[i][0]))
            return s2di_loader_refuse(load, kinds[i][1], kinds[i][2]);
    return s2di_loader_refuse(load, "JSON that has no \"frames\"", NULL);
}

/* `about` has the page's image and scale. */
static bool read_page(s2di_loader *load, const json_t *page, const json_t *about) {
    json_t *frames = json_object_get(page, "frames");
    if (json_array_size(frames) + json_object_size(frames) == 0 || json_is_array(json_array_get(frames, 0)))
        return refuse_other_json(load, page);
    s2di_json_entry meta = {load, "section", "meta", false};
    const s2di_page_desc desc = {.image = s2di_json_text(about, "image"),
                                 .scale = s2di_json_optional(&meta, about, "scale", S2DI_POSITIVE, 1)};
    const bool is_numbered = strstr(s2di_json_text(about, "app"), "Adobe") && !s2di_json_member(page, "animations");
    bool ok = !meta.failed && s2di_loader_add_page(load, &desc);
    /* The array form, then the hash form. Jansson keeps keys in the file's order, which is how tags count them. */
    for (size_t i = 0; ok && i < json_array_size(frames); i++)
        ok = read_frame(load, s2di_json_text(json_array_get(frames, i), "filename"), json_array_get(frames, i),
                        is_numbered);
    for (void *item = json_object_iter(frames); ok && item; item = json_object_iter_next(frames, item))
        ok = read_frame(load, json_object_iter_key(item), json_object_iter_value(item), is_numbered);
    return ok;
}

static json_t *parse(const s2di_loader *load, const char *text) {
    /* Of two frames with one key only one would be kept, and every tag after it would count wrongly. */
    json_error_t error;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    if (root)
        return root;
    if (error.text[0] == '\0' || json_error_code(&error) == json_error_out_of_memory)
        s2di_report(load->env, S2D_ERROR_MEMORY, load->call, "out of memory for the JSON in \"%s\".", load->path);
    else
        s2di_report(load->env, json_error_code(&error) == json_error_stack_overflow ? S2D_ERROR_LIMIT : S2D_ERROR_FILE,
                    load->call, "\"%s\", line %d, column %d: %s. Correct the JSON, or export it again.", load->path,
                    error.line, error.column, error.text);
    return NULL;
}

static bool read_pages(s2di_loader *load, json_file *file, const char *text) {
    file->first_frame = load->sheet->frames.count;
    file->root = parse(load, text);
    /* TexturePacker's Phaser form lists its pages in one file. */
    const json_t *pages = json_object_get(file->root, "textures");
    bool ok =
        file->root && (json_array_size(pages) > 0 || read_page(load, file->root, json_object_get(file->root, "meta")));
    for (size_t i = 0; ok && i < json_array_size(pages); i++)
        ok = read_page(load, json_array_get(pages, i), json_array_get(pages, i));
    file->frame_count = load->sheet->frames.count - file->first_frame;
    return ok;
}

/* TexturePacker's PixiJS form has a file for each page, and each names all the others. */
static bool read_related_file(s2di_loader *load, json_files *files, const char *name) {
    const char *first_path = load->path = files->items[0].path;
    if (!name)
        return S2DI_BAD_SHEET(load, ": %s must list file names.", "related_multi_packs");
    if (!s2di_loader_has_room_for_a_page(load) || !S2DI_PUSH(load->env, load->call, *files, (json_file){0}))
        return false;
    json_file *file = &files->items[files->count - 1];
    file->path = file->owned_path = s2di_path_exported(load->env, load->call, first_path, name);
    if (!file->path || strcmp(file->path, first_path) == 0)
        return file->path != NULL;
    char *text = s2di_loader_read(load, file->path);
    const bool ok = text && read_pages(load, file, text);
    s2di_free(load->env, text);
    return ok;
}

/* TexturePacker's form: a list of frame names from any page. */
static bool read_animation(s2di_loader *load, const char *name, const json_t *list) {
    const size_t count = json_array_size(list);
    if (count == 0)
        return json_is_array(list) ||
               S2DI_BAD_SHEET(load, ", animation \"%.200s\": it must be a list of frame names.", name);
    size_t *frames = s2di_allocate(load->env, load->call, count, sizeof *frames);
    bool ok = frames != NULL;
    for (size_t i = 0; ok && i < count; i++) {
        const char *wanted = json_is_string(json_array_get(list, i)) ? json_string_value(json_array_get(list, i)) : "";
        const s2di_name_entry *frame = s2di_names_find(&load->sheet->frame_names, s2di_name_of(wanted));
        frames[i] = frame ? frame->number : 0;
        ok = frame ||
             S2DI_BAD_SHEET(load, ", animation \"%.200s\": no frame is named \"%.200s\". Export the sheet again.", name,
                            wanted);
    }
    const s2d_animation_desc desc = {.frames = frames, .count = count};
    ok = ok && s2di_sheet_add_animation(load->env, load->call, load->path, load->sheet, s2di_name_of(name), &desc);
    s2di_free(load->env, frames);
    return ok;
}

static bool read_animations_and_slices(s2di_loader *load, const json_file *file) {
    load->path = file->path;
    const json_t *meta = s2di_json_member(file->root, "meta");
    const json_t *tags = s2di_json_member(meta, "frameTags");
    json_t *lists = s2di_json_member(file->root, "animations");
    if ((tags && !json_is_array(tags)) || (lists && !json_is_object(lists)))
        return S2DI_BAD_SHEET(load, ": %s must be a list, and %s must be an object of lists.", "frameTags",
                              "animations");
    bool ok = s2di_read_aseprite_meta(load, meta, file->first_frame, file->frame_count);
    for (void *item = json_object_iter(lists); ok && item; item = json_object_iter_next(lists, item))
        ok = read_animation(load, json_object_iter_key(item), json_object_iter_value(item));
    return ok;
}

bool s2di_read_sheet_json(s2di_loader *load, const char *text) {
    const char *path = load->path;
    json_files files = {0};
    bool ok = S2DI_PUSH(load->env, load->call, files, (json_file){.path = path}) && read_pages(load, files.items, text);
    const json_t *related =
        ok ? json_object_get(json_object_get(files.items[0].root, "meta"), "related_multi_packs") : NULL;
    for (size_t i = 0; ok && i < json_array_size(related); i++)
        ok = read_related_file(load, &files, json_string_value(json_array_get(related, i)));
    for (size_t i = 0; i < files.count; i++) {
        ok = ok && read_animations_and_slices(load, &files.items[i]);
        json_decref(files.items[i].root);
        s2di_free(load->env, files.items[i].owned_path);
    }
    s2di_free(load->env, files.items);
    load->path = path;
    return ok;
}
