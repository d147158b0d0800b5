#include "kit/json/sheet_read.h"

#define LARGEST 1e6

/* One frame, tag or page of a file. It reports only its first fault, so a reader can go on and look at the end. */
typedef struct {
    const s2di_sheet_file *file;
    const char *noun, *name;
    bool failed;
} entry;

static void reject(entry *in, const char *group, const char *key, const char *wanted) {
    if (!in->failed)
        s2di_report(in->file->env, S2D_ERROR_FILE, in->file->call, "\"%s\", %s \"%.200s\": %s%s%s must be %s.",
                    in->file->path, in->noun, in->name, group, *group ? "." : "", key, wanted);
    in->failed = true;
}

/* NULL if it is missing or null. */
static json_t *member(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

/* Exporters write some numbers as strings. NaN for anything else. */
static double number_of(const json_t *value) {
    json_t *spelt = json_is_string(value) ? json_loads(json_string_value(value), JSON_DECODE_ANY, NULL) : NULL;
    value = spelt ? spelt : value;
    const double number = json_is_number(value) ? json_number_value(value) : (double)NAN;
    json_decref(spelt);
    return number;
}

static const char *text_of(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

typedef enum { ANY, SIZE, POSITIVE, WHOLE } range;

static float read_number(entry *in, const json_t *object, const char *group, const char *key, range wanted) {
    static const char *const words[] = {"a number within a million of 0", "a number from 0 to a million",
                                        "a number from a millionth to a million", "a whole number from 0 to a million"};
    const double lowest[] = {-LARGEST, 0, 1 / LARGEST, 0};
    const double number = number_of(member(object, key));
    if (number >= lowest[wanted] && number <= LARGEST && (wanted != WHOLE || number == floor(number)))
        return (float)number;
    reject(in, group, key, words[wanted]);
    return 1;
}

static float read_optional(entry *in, const json_t *object, const char *key, range wanted, float fallback) {
    return member(object, key) ? read_number(in, object, "", key, wanted) : fallback;
}

/* From an object such as {"w": 3, "h": 4}. */
static s2d_vec2 read_pair(entry *in, const json_t *json, const char *group, const char *x, const char *y,
                          range wanted) {
    const json_t *object = member(json, group);
    s2d_vec2 pair;
    pair.x = read_number(in, object, group, x, wanted);
    pair.y = read_number(in, object, group, y, wanted);
    return pair;
}

static bool read_flag(entry *in, const json_t *object, const char *key) {
    const json_t *flag = member(object, key);
    if (flag && !json_is_boolean(flag))
        reject(in, "", key, "true or false");
    return json_is_true(flag);
}

static s2d_frame read_frame(entry *in, const json_t *json, float scale) {
    const s2d_vec2 corner = read_pair(in, json, "frame", "x", "y", SIZE);
    const s2d_vec2 upright = read_pair(in, json, "frame", "w", "h", SIZE);
    const bool rotated = read_flag(in, json, "rotated");
    s2d_vec2 offset = {0, 0};
    s2d_vec2 size = upright;
    s2d_vec2 origin = {0, 0};
    if (member(json, "spriteSourceSize"))
        offset = read_pair(in, json, "spriteSourceSize", "x", "y", ANY);
    if (member(json, "sourceSize"))
        size = read_pair(in, json, "sourceSize", "w", "h", SIZE);
    const char *origin_key = member(json, "anchor") ? "anchor" : "pivot";
    if (member(json, origin_key))
        origin = read_pair(in, json, origin_key, "x", "y", ANY);
    const float milliseconds = read_optional(in, json, "duration", SIZE, 0);
    return (s2d_frame){
        .source = {corner.x, corner.y, rotated ? upright.y : upright.x, rotated ? upright.x : upright.y},
        .rotated = rotated,
        .size = {size.x / scale, size.y / scale},
        .trim = {offset.x / scale, offset.y / scale, upright.x / scale, upright.y / scale},
        .origin = origin,
        .seconds = milliseconds / 1000 > 0 ? milliseconds / 1000 : S2DI_DEFAULT_FRAME_SECONDS,
    };
}

static bool check_frame(const s2di_sheet_file *file, const s2d_frame *frame, s2d_vec2 texels) {
    const s2d_rect source = frame->source;
    if (source.x + source.w > texels.x || source.y + source.h > texels.y)
        return S2DI_FAIL(file->env, S2D_ERROR_FILE, file->call,
                         "\"%s\", frame \"%.200s\": %gx%g at (%g, %g) is outside the %gx%g image. Export the image and "
                         "the JSON together.",
                         file->path, frame->name, (double)source.w, (double)source.h, (double)source.x,
                         (double)source.y, (double)texels.x, (double)texels.y);
    return frame->index < S2DI_MAX_FRAMES ||
           S2DI_FAIL(file->env, S2D_ERROR_LIMIT, file->call, "\"%s\" takes the sheet over %d frames. Split it.",
                     file->path, S2DI_MAX_FRAMES);
}

typedef struct {
    s2d_texture texture;
    s2d_vec2 texels;
    float scale;
} page;

static bool add_frame(s2di_sheet_file *file, const page *on, const char *name, const json_t *json) {
    s2di_sheet *sheet = file->sheet;
    entry in = {file, "frame", name, false};
    s2d_frame frame = read_frame(&in, json, on->scale);
    frame.index = sheet->frames.count;
    frame.name = name;
    frame.texture = on->texture;
    if (in.failed || !check_frame(file, &frame, on->texels) ||
        !S2DI_RESERVE(file->env, file->call, sheet->owned_names, frame.index + 1))
        return false;
    frame.name = sheet->owned_names.items[sheet->owned_names.count++] = s2di_copy_string(file->env, file->call, name);
    file->frame_count++;
    return frame.name && S2DI_PUSH(file->env, file->call, sheet->frames, frame);
}

bool s2di_sheet_read_frames(s2di_sheet_file *file, json_t *frames, const json_t *about, s2d_texture texture,
                            s2d_vec2 texels) {
    entry meta = {file, "section", "meta", false};
    const page on = {texture, texels, read_optional(&meta, about, "scale", POSITIVE, 1)};
    bool ok = !meta.failed;
    /* The array form, then the hash form. Jansson keeps keys in the file's order, which is how tags count them. */
    for (size_t i = 0; ok && i < json_array_size(frames); i++)
        ok = add_frame(file, &on, text_of(member(json_array_get(frames, i), "filename")), json_array_get(frames, i));
    for (void *item = json_object_iter(frames); ok && item; item = json_object_iter_next(frames, item))
        ok = add_frame(file, &on, json_object_iter_key(item), json_object_iter_value(item));
    return ok;
}

static s2d_playback read_direction(entry *in, const json_t *tag) {
    static const char *const names[] = {[S2D_PLAY_FORWARD] = "forward",
                                        [S2D_PLAY_REVERSE] = "reverse",
                                        [S2D_PLAY_PING_PONG] = "pingpong",
                                        [S2D_PLAY_PING_PONG_REVERSE] = "pingpong_reverse"};
    const json_t *direction = member(tag, "direction");
    for (size_t i = 0; i < S2DI_COUNT(names); i++)
        if (strcmp(text_of(direction), names[i]) == 0)
            return (s2d_playback)i;
    if (direction)
        reject(in, "", "direction", "forward, reverse, pingpong or pingpong_reverse");
    return S2D_PLAY_FORWARD;
}

/* Aseprite's form: a run of this file's frames. */
static bool read_tag(const s2di_sheet_file *file, const json_t *tag) {
    entry in = {file, "tag", text_of(member(tag, "name")), false};
    const size_t from = (size_t)read_number(&in, tag, "", "from", WHOLE);
    const size_t to = (size_t)read_number(&in, tag, "", "to", WHOLE);
    s2d_animation_desc desc = {.name = in.name, .first = file->first_frame + from, .count = to - from + 1};
    desc.playback = read_direction(&in, tag);
    desc.repeats = (uint32_t)read_optional(&in, tag, "repeat", WHOLE, 0);
    if (in.failed)
        return false;
    if (from > to || to >= file->frame_count)
        return S2DI_FAIL(file->env, S2D_ERROR_FILE, file->call,
                         "\"%s\", tag \"%.200s\": it runs from frame %zu to %zu, but the file has %zu. Export all "
                         "frames, empty ones too.",
                         file->path, in.name, from, to, file->frame_count);
    return s2di_sheet_add_animation(file->env, file->call, file->path, file->sheet, &desc);
}

/* TexturePacker's form: a list of frame names from any page. */
static bool read_named_frames(const s2di_sheet_file *file, const char *name, const json_t *list) {
    const size_t count = json_array_size(list);
    if (count == 0)
        return json_is_array(list) ||
               S2DI_FAIL(file->env, S2D_ERROR_FILE, file->call,
                         "\"%s\", animation \"%.200s\": it must be a list of frame names.", file->path, name);
    size_t *frames = s2di_allocate(file->env, file->call, count, sizeof *frames);
    bool ok = frames != NULL;
    for (size_t i = 0; ok && i < count; i++) {
        const char *wanted = text_of(json_array_get(list, i));
        const s2d_frame *frame = s2di_sheet_find_frame(file->sheet, wanted);
        frames[i] = frame ? frame->index : 0;
        ok = frame || S2DI_FAIL(file->env, S2D_ERROR_FILE, file->call,
                                "\"%s\", animation \"%.200s\": no frame is named \"%.200s\". Export the sheet again.",
                                file->path, name, wanted);
    }
    const s2d_animation_desc desc = {.name = name, .frames = frames, .count = count};
    ok = ok && s2di_sheet_add_animation(file->env, file->call, file->path, file->sheet, &desc);
    s2di_free(file->env, frames);
    return ok;
}

bool s2di_sheet_read_animations(const s2di_sheet_file *file) {
    const json_t *tags = member(member(file->root, "meta"), "frameTags");
    json_t *lists = member(file->root, "animations");
    if ((tags && !json_is_array(tags)) || (lists && !json_is_object(lists)))
        return S2DI_FAIL(file->env, S2D_ERROR_FILE, file->call,
                         "\"%s\": frameTags must be a list, and animations must be an object of lists.", file->path);
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(tags); i++)
        ok = read_tag(file, json_array_get(tags, i));
    for (void *item = json_object_iter(lists); ok && item; item = json_object_iter_next(lists, item))
        ok = read_named_frames(file, json_object_iter_key(item), json_object_iter_value(item));
    return ok;
}
