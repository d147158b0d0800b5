/* Animations for the formats that list none, from the numbers of their frames. */
#include <stdlib.h>

#include "kit/sheet_files/loader.h"

static bool is_among(char character, const char *set) {
    return character != '\0' && strchr(set, character);
}

s2di_name s2di_without_separators(s2di_name name) {
    while (name.length > 0 && is_among(name.text[name.length - 1], " _-./:"))
        name.length--;
    return name;
}

s2di_numbered_name s2di_split_name(const char *name) {
    const char *dot = strrchr(name, '.');
    const bool has_extension = dot && dot[1] && !strpbrk(dot, "0123456789 /");
    s2di_numbered_name parts = {{name, has_extension ? (size_t)(dot - name) : strlen(name)}, 0, false};
    for (size_t unit = 1; unit <= 1000 && parts.stem.length > 0 && is_among(name[parts.stem.length - 1], "0123456789");
         unit *= 10) {
        parts.number += unit * (size_t)(name[--parts.stem.length] - '0');
        parts.has_number = true;
    }
    parts.stem = s2di_without_separators(parts.stem);
    return parts;
}

bool s2di_loader_number_frame(s2di_loader *load, const s2d_frame *frame, s2di_name series, size_t number) {
    const s2di_name_entry *first = s2di_names_add(load->env, load->call, &load->series, series, frame->index);
    return first && S2DI_PUSH(load->env, load->call, load->numbered,
                              ((s2di_numbered_frame){first->number, number, frame->index, series}));
}

bool s2di_loader_number_by_name(s2di_loader *load, const s2d_frame *frame) {
    const s2di_numbered_name name = s2di_split_name(frame->name);
    return !name.has_number || name.stem.length == 0 || s2di_loader_number_frame(load, frame, name.stem, name.number);
}

static int compare(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int compare_numbered(const void *left, const void *right) {
    const s2di_numbered_frame *a = left;
    const s2di_numbered_frame *b = right;
    return 4 * compare(a->series, b->series) + 2 * compare(a->number, b->number) + compare(a->frame, b->frame);
}

bool s2di_loader_animate_series(s2di_loader *load) {
    const size_t count = load->numbered.count;
    const s2di_numbered_frame *numbered = load->numbered.items;
    if (count == 0)
        return true;
    qsort(load->numbered.items, count, sizeof *numbered, compare_numbered);
    size_t *frames = s2di_allocate(load->env, load->call, count, sizeof *frames);
    bool ok = frames != NULL;
    for (size_t first = 0, end = 0; ok && first < count; first = end) {
        for (; end < count && numbered[end].series == numbered[first].series; end++)
            frames[end] = numbered[end].frame;
        const s2di_name name = numbered[first].name;
        /* libGDX gives a whole series one name, which means its first frame. */
        s2di_name_entry *shared = s2di_names_find(&load->sheet->frame_names, name);
        if (shared && shared->number == numbered[first].series)
            shared->number = frames[first];
        const s2d_animation_desc desc = {.frames = frames + first, .count = end - first};
        ok = s2di_sheet_add_animation(load->env, load->call, load->path, load->sheet, name, &desc);
    }
    s2di_free(load->env, frames);
    return ok;
}
