#include "kit/sheet_files/json/aseprite.h"

#define NONE SIZE_MAX

typedef struct {
    const char *name;
    size_t from, to;
    s2d_playback playback;
    uint32_t repeats;
    size_t strip; /* NONE if its frames were not exported */
    size_t rival; /* another strip that could be its own */
} tag;

typedef struct {
    s2di_timeline timeline;
    tag *tags;
    size_t tag_count, last_tagged; /* the highest frame number in any tag */
    bool has_numbers;              /* in some frame's name */
    bool is_from_aseprite;
} reading;

static s2d_playback read_direction(s2di_json_entry *in, const json_t *json) {
    static const char *const names[] = {[S2D_PLAY_FORWARD] = "forward",
                                        [S2D_PLAY_REVERSE] = "reverse",
                                        [S2D_PLAY_PING_PONG] = "pingpong",
                                        [S2D_PLAY_PING_PONG_REVERSE] = "pingpong_reverse"};
    for (size_t i = 0; i < S2DI_COUNT(names); i++)
        if (strcmp(s2di_json_text(json, "direction"), names[i]) == 0)
            return (s2d_playback)i;
    if (s2di_json_member(json, "direction"))
        s2di_json_reject(in, "", "direction", "forward, reverse, pingpong or pingpong_reverse");
    return S2D_PLAY_FORWARD;
}

static bool read_tag(reading *in, const json_t *json, tag *out) {
    s2di_json_entry entry = {in->timeline.load, "tag", s2di_json_text(json, "name"), false};
    out->name = entry.name;
    out->from = (size_t)s2di_json_number(&entry, json, "", "from", S2DI_WHOLE);
    out->to = (size_t)s2di_json_number(&entry, json, "", "to", S2DI_WHOLE);
    out->playback = read_direction(&entry, json);
    out->repeats = (uint32_t)s2di_json_optional(&entry, json, "repeat", S2DI_WHOLE, 0);
    if (out->from > out->to)
        s2di_json_reject(&entry, "", "to", "no less than from");
    in->last_tagged = S2DI_MAX(in->last_tagged, out->to);
    return !entry.failed;
}

/* By default a frame is named "title (layer) #tag number.extension", less the parts that do not apply. */
static s2di_name before_mark(s2di_name stem, const char *marks) {
    for (size_t i = 1; i < stem.length; i++)
        if (stem.text[i - 1] == ' ' && strchr(marks, stem.text[i]))
            return (s2di_name){stem.text, i - 1};
    return stem;
}

/* It has no text unless the strip is marked with one. */
static s2di_name marked_tag(const s2di_strip *strip) {
    const size_t start = before_mark(strip->stem, "#").length + 2;
    return start <= strip->stem.length ? (s2di_name){strip->stem.text + start, strip->stem.length - start}
                                       : (s2di_name){0};
}

static bool split_into_strips(reading *in) {
    s2di_timeline *timeline = &in->timeline;
    const s2di_loader *load = timeline->load;
    for (size_t i = 0; i < timeline->frame_count; i++) {
        s2di_numbered_name name = s2di_split_name(load->sheet->frames.items[timeline->first_frame + i].name);
        s2di_strip strip = {i, 0, name.stem, before_mark(name.stem, "(#"), 0};
        const bool is_marked = marked_tag(&strip).text != NULL;
        if (is_marked && name.has_number && strip.stem.text[strip.stem.length] != ' ') { /* "#attack2", of one frame */
            strip.stem.length += strcspn(strip.stem.text + strip.stem.length, ".");
            name.number = 0;
        }
        in->has_numbers |= name.has_number;
        timeline->numbers[i] = name.number;
        const bool goes_on =
            i > 0 && name.number > timeline->numbers[i - 1] &&
            (!is_marked || s2di_names_equal(strip.stem, timeline->strips.items[timeline->strips.count - 1].stem));
        if (!goes_on && !S2DI_PUSH(load->env, load->call, timeline->strips, strip))
            return false;
        timeline->strips.items[timeline->strips.count - 1].count++;
    }
    return true;
}

static bool group_into_sprites(s2di_timeline *timeline) {
    const s2di_loader *load = timeline->load;
    s2di_strip *strips = timeline->strips.items;
    for (size_t i = 0; i < timeline->strips.count; i++) {
        const bool is_new = i == 0 || !s2di_names_equal(strips[i].title, strips[i - 1].title);
        if (is_new &&
            !(s2di_names_add(load->env, load->call, &timeline->titles, strips[i].title, timeline->sprites.count) &&
              S2DI_PUSH(load->env, load->call, timeline->sprites, i)))
            return false;
        strips[i].sprite = timeline->sprites.count - 1;
    }
    return true;
}

size_t s2di_sprite_named_by(const s2di_timeline *timeline, const char *name) {
    enum { LONGEST_TITLE = 255 };
    size_t sprite = NONE;
    for (size_t length = 1; length <= LONGEST_TITLE && name[length - 1]; length++) {
        const s2di_name_entry *entry =
            strchr(" _-./:", name[length]) ? s2di_names_find(&timeline->titles, (s2di_name){name, length}) : NULL;
        sprite = entry ? entry->number : sprite;
    }
    return sprite;
}

size_t s2di_strip_seek(const s2di_timeline *timeline, const s2di_strip *strip, size_t number) {
    size_t low = strip->first;
    for (size_t high = strip->first + strip->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (timeline->numbers[middle] < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void number_from(s2di_timeline *timeline, const s2di_strip *strip, size_t first_number) {
    for (size_t i = 0; i < strip->count; i++)
        timeline->numbers[strip->first + i] = first_number + i;
}

static size_t last_number(const s2di_timeline *timeline, const s2di_strip *strip) {
    return timeline->numbers[strip->first + strip->count - 1];
}

static bool is_named_after(const s2di_strip *strip, const tag *wanted) {
    const s2di_name name = s2di_name_of(wanted->name);
    const s2di_name mark = marked_tag(strip);
    if (mark.length > 0)
        return s2di_names_equal(mark, name);
    return name.length > 0 && strip->count == wanted->to - wanted->from + 1 && strip->stem.length >= name.length &&
           s2di_names_equal((s2di_name){strip->stem.text + strip->stem.length - name.length, name.length}, name);
}

/* False if some tag has no strip. Where strips are marked, the tags that mark none were not exported. */
static bool find_a_strip_for_each_tag(reading *in, const s2di_names *marked) {
    const s2di_timeline *timeline = &in->timeline;
    bool has_all = true;
    size_t next = 0;
    for (tag *at = in->tags; at < in->tags + in->tag_count; at++) {
        at->strip = NONE;
        if (marked->count > 0 && !s2di_names_find(marked, s2di_name_of(at->name)))
            continue;
        while (next < timeline->strips.count && !is_named_after(&timeline->strips.items[next], at))
            next++;
        has_all = has_all && next < timeline->strips.count;
        at->strip = next < timeline->strips.count ? next++ : NONE;
    }
    return has_all || marked->count > 0;
}

static bool find_a_tag_for_each_strip(reading *in) {
    const s2di_timeline *timeline = &in->timeline;
    size_t next = 0;
    for (tag *at = in->tags; at < in->tags + in->tag_count; at++)
        at->strip = next < timeline->strips.count && is_named_after(&timeline->strips.items[next], at) ? next++ : NONE;
    return next == timeline->strips.count;
}

/* For an export split by tags, or of some tags only, or with {tag} and {tagframe} in its names. */
static bool pair_strips_with_tags(reading *in, const s2di_names *marked) {
    s2di_timeline *timeline = &in->timeline;
    const bool is_partial = in->last_tagged >= timeline->frame_count;
    if (!find_a_strip_for_each_tag(in, marked) && !(is_partial && find_a_tag_for_each_strip(in)))
        return false;
    bool has_pairs = false;
    for (tag *at = in->tags; at < in->tags + in->tag_count; at++) {
        if (at->strip == NONE)
            continue;
        s2di_strip *strip = &timeline->strips.items[at->strip];
        number_from(timeline, strip, at->from);
        if (!marked_tag(strip).text)
            strip->title =
                s2di_without_separators((s2di_name){strip->stem.text, strip->stem.length - strlen(at->name)});
        has_pairs = true;
    }
    return has_pairs;
}

/* A strip that starts at 1 was most likely just numbered from there. Some versions renumber the tags when they leave
 * out empty frames, and the tags then end where the strip does. */
static void choose_numbers(reading *in, const s2di_strip *strip) {
    s2di_timeline *timeline = &in->timeline;
    const size_t first = timeline->numbers[strip->first];
    const bool has_gaps = last_number(timeline, strip) - first >= strip->count;
    const bool is_alone = timeline->sprites.count == 1;
    const bool tags_fit = !is_alone || in->last_tagged < strip->count;
    const bool is_partial = first > 1 || (has_gaps && !(is_alone && in->last_tagged == strip->count - 1));
    if (tags_fit && !(is_partial && in->is_from_aseprite))
        number_from(timeline, strip, 0);
}

static const s2di_strip *first_strip(const reading *in, size_t sprite) {
    return &in->timeline.strips.items[in->timeline.sprites.items[sprite]];
}

/* Tags are listed a sprite at a time, and within each by where they start, the longest first. */
static bool starts_a_sprite(const tag *at, const tag *previous) {
    return at->from < previous->from || (at->from == previous->from && at->to >= previous->to);
}

/* Gives each tag the earliest sprite that can have it or, going backwards, the latest. Returns 0 if one has none, and
 * otherwise more the more sprites are tagged to their last frame. */
static size_t assign_tags(reading *in, bool backwards) {
    const size_t sprite_count = in->timeline.sprites.count;
    size_t passed = 0;
    size_t score = 1;
    size_t last_scored = NONE;
    for (size_t i = 0; i < in->tag_count; i++) {
        tag *at = &in->tags[backwards ? in->tag_count - 1 - i : i];
        const size_t named = s2di_sprite_named_by(&in->timeline, at->name);
        passed += i > 0 && (backwards ? starts_a_sprite(at + 1, at) : starts_a_sprite(at, at - 1));
        size_t sprite = 0;
        for (; passed < sprite_count; passed++) {
            sprite = backwards ? sprite_count - 1 - passed : passed;
            if ((named == NONE || named == sprite) && at->to <= last_number(&in->timeline, first_strip(in, sprite)))
                break;
        }
        if (passed >= sprite_count)
            return 0;
        *(backwards ? &at->rival : &at->strip) = in->timeline.sprites.items[sprite];
        if (at->to == last_number(&in->timeline, first_strip(in, sprite)) && last_scored != sprite) {
            last_scored = sprite;
            score++;
        }
    }
    return score;
}

typedef enum { PLACED, BY_POSITION, AMBIGUOUS } placing;

static placing place_among_sprites(reading *in) {
    const size_t early = assign_tags(in, false);
    const size_t late = early ? assign_tags(in, true) : 0;
    for (tag *at = in->tags; early && at < in->tags + in->tag_count; at++) {
        if (late > early)
            at->strip = at->rival;
        if (late != early || at->strip == at->rival)
            continue;
        if (!in->has_numbers || !in->is_from_aseprite)
            return BY_POSITION;
        const s2di_name one = in->timeline.strips.items[at->strip].title;
        const s2di_name other = in->timeline.strips.items[at->rival].title;
        (void)S2DI_BAD_SHEET(
            in->timeline.load,
            ", tag \"%.200s\": the file does not say whether it belongs to \"%.*s\" or \"%.*s\". Export "
            "with --split-tags, or with --tagname-format {title}_{tag}.",
            at->name, (int)one.length, one.text, (int)other.length, other.text);
        return AMBIGUOUS;
    }
    return early ? PLACED : BY_POSITION;
}

/* Tags that lie outside the frames exported are still listed. */
static placing place_in_one_sprite(reading *in) {
    const s2di_strip *strip = first_strip(in, 0);
    const bool is_layer = strip->title.length < strip->stem.length;
    if (!in->has_numbers || (in->timeline.strips.count > 1 && !is_layer && in->last_tagged >= strip->count))
        return BY_POSITION;
    bool has_any = false;
    for (tag *at = in->tags; at < in->tags + in->tag_count; at++) {
        at->strip = 0;
        has_any |= s2di_strip_seek(&in->timeline, strip, at->from) < s2di_strip_seek(&in->timeline, strip, at->to + 1);
    }
    return has_any ? PLACED : BY_POSITION;
}

/* Where names say nothing, the file is one sprite. */
static bool place_by_position(reading *in) {
    s2di_timeline *timeline = &in->timeline;
    timeline->strips.count = timeline->sprites.count = 1;
    timeline->strips.items[0].count = timeline->frame_count;
    number_from(timeline, timeline->strips.items, 0);
    for (tag *at = in->tags; at < in->tags + in->tag_count; at++) {
        at->strip = 0;
        if (at->to >= timeline->frame_count)
            return S2DI_BAD_SHEET(timeline->load,
                                  ", tag \"%.200s\": it runs from frame %zu to %zu, but the file has %zu. Export with "
                                  "--split-tags, or export all frames.",
                                  at->name, at->from, at->to, timeline->frame_count);
    }
    return true;
}

static bool place_tags(reading *in) {
    s2di_timeline *timeline = &in->timeline;
    const s2di_loader *load = timeline->load;
    s2di_names marked = {0};
    bool ok = true;
    for (const s2di_strip *strip = timeline->strips.items;
         ok && strip < timeline->strips.items + timeline->strips.count; strip++)
        ok = !marked_tag(strip).text || s2di_names_add(load->env, load->call, &marked, marked_tag(strip), 0);
    const bool is_paired = ok && pair_strips_with_tags(in, &marked);
    s2di_free(load->env, marked.entries);
    if (!ok || !group_into_sprites(timeline))
        return false;
    if (is_paired)
        return true;
    for (size_t i = 0; i < timeline->strips.count; i++)
        choose_numbers(in, &timeline->strips.items[i]);
    if (in->tag_count == 0)
        return true;
    const placing result = timeline->sprites.count > 1 ? place_among_sprites(in) : place_in_one_sprite(in);
    return result == PLACED || (result == BY_POSITION && place_by_position(in));
}

static bool animate(const s2di_timeline *timeline, const tag *at) {
    if (at->strip == NONE)
        return true;
    const s2di_loader *load = timeline->load;
    const size_t first = s2di_strip_seek(timeline, &timeline->strips.items[at->strip], at->from);
    const s2d_animation_desc desc = {
        .first = timeline->first_frame + first,
        .count = s2di_strip_seek(timeline, &timeline->strips.items[at->strip], at->to + 1) - first,
        .playback = at->playback,
        .repeats = at->repeats};
    return desc.count == 0 ||
           s2di_sheet_add_animation(load->env, load->call, load->path, load->sheet, s2di_name_of(at->name), &desc);
}

bool s2di_read_aseprite_meta(s2di_loader *load, const json_t *meta, size_t first_frame, size_t frame_count) {
    const json_t *tags = json_object_get(meta, "frameTags");
    const json_t *slices = json_object_get(meta, "slices");
    if (json_array_size(tags) + json_array_size(slices) == 0)
        return true;
    const char *app = s2di_json_text(meta, "app");
    reading in = {.timeline = {.load = load, .first_frame = first_frame, .frame_count = frame_count},
                  .tag_count = json_array_size(tags),
                  .is_from_aseprite =
                      strstr(app, "aseprite") || strstr(app, "libresprite") || strstr(app, "LibreSprite")};
    in.tags = s2di_allocate(load->env, load->call, in.tag_count, sizeof(tag));
    in.timeline.numbers = in.tags ? s2di_allocate(load->env, load->call, frame_count, sizeof(size_t)) : NULL;
    bool ok = in.timeline.numbers != NULL;
    for (size_t i = 0; ok && i < in.tag_count; i++)
        ok = read_tag(&in, json_array_get(tags, i), &in.tags[i]);
    ok = ok && split_into_strips(&in) && place_tags(&in);
    for (size_t i = 0; ok && i < in.tag_count; i++)
        ok = animate(&in.timeline, &in.tags[i]);
    ok = ok && s2di_read_aseprite_slices(&in.timeline, slices);
    s2di_free(load->env, in.tags);
    s2di_free(load->env, in.timeline.numbers);
    s2di_free(load->env, in.timeline.strips.items);
    s2di_free(load->env, in.timeline.sprites.items);
    s2di_free(load->env, in.timeline.titles.entries);
    return ok;
}
