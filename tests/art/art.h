/* The paths of a plain SVG file, such as the tiger or an icon. It knows groups, fills and strokes, and no more. */
#ifndef S2D_TEST_ART_H
#define S2D_TEST_ART_H

#include <cairo.h>

#include <simple2d/simple2d.h>

#include "path/outline/commands.h"

typedef struct {
    char *data;
    s2di_commands commands;
    s2d_color fill, stroke; /* transparent for none */
    float stroke_width;
    s2d_fill_rule rule;
} art_path;

typedef struct {
    art_path *paths;
    size_t count;
} art;

/* It has no paths if the file cannot be read, or has path data that does not parse. */
art load_art(const char *file);
void free_art(art *drawing);

/* Calls `visit` for each symbolic icon of the Adwaita theme, which are 16 units across. Returns how many there are. */
size_t visit_icons(void (*visit)(const char *file, void *user_data), void *user_data);

/* Adds the segments by a public call for each, as a program that has them in arrays would. */
void trace_with_simple2d(s2d_context *gc, s2d_path path, const s2di_commands *commands);
void paint_with_simple2d(s2d_context *gc, s2d_path path, const art_path *style);

void trace_with_cairo(cairo_t *cairo, const s2di_commands *commands);
void paint_with_cairo(cairo_t *cairo, const art *drawing);

#endif
