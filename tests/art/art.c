#include "art/art.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 32 };

/* What follows `name:` in a style, or `name="` in a tag. */
static const char *find_property(const char *tag, const char *name) {
    const size_t length = strlen(name);
    for (const char *at = tag; (at = strstr(at + 1, name)) != NULL;) {
        if (strchr(" \t\n;\"", at[-1]) && (at[length] == ':' || at[length] == '='))
            return at + length + 1 + strspn(at + length + 1, " \"");
    }
    return NULL;
}

static void read_color(const char *text, s2d_color *color) {
    if (text && *text == '#')
        *color = s2d_rgba((uint32_t)strtoul(text + 1, NULL, 16) << 8 | 0xFF);
    else if (text && strncmp(text, "none", 4) == 0)
        color->a = 0;
}

static void read_style(const char *tag, art_path *style) {
    read_color(find_property(tag, "fill"), &style->fill);
    read_color(find_property(tag, "stroke"), &style->stroke);
    const char *width = find_property(tag, "stroke-width");
    const char *rule = find_property(tag, "fill-rule");
    style->stroke_width = width ? strtof(width, NULL) : style->stroke_width;
    style->rule = !rule ? style->rule : *rule == 'e' ? S2D_FILL_EVEN_ODD : S2D_FILL_NONZERO;
}

static bool add_path(art *drawing, art_path path, const char *data) {
    s2di_env env;
    s2di_env_init(&env, NULL);
    s2di_job job = {&env, "load_art", false};
    art_path *paths = realloc(drawing->paths, (drawing->count + 1) * sizeof *paths);
    if (!paths)
        abort();
    drawing->paths = paths;
    art_path *added = &paths[drawing->count++];
    *added = path;
    added->data = strndup(data, strcspn(data, "\""));
    s2di_read_path_data(&added->commands, &job, added->data);
    return !job.has_failed;
}

art load_art(const char *file) {
    art drawing = {0};
    FILE *stream = fopen(file, "rb");
    if (!stream)
        return drawing;
    art_path styles[DEEPEST] = {{.fill = {0, 0, 0, 255}, .stroke_width = 1}};
    size_t depth = 0;
    bool is_sound = true;
    char *text = NULL;
    for (size_t capacity = 0; getdelim(&text, &capacity, '>', stream) > 0;) {
        const char *tag = strchr(text, '<');
        art_path style = styles[depth];
        if (!tag)
            continue;
        read_style(tag, &style);
        if (strncmp(tag, "<g", 2) == 0 && !strstr(tag, "/>") && depth + 1 < DEEPEST)
            styles[++depth] = style;
        else if (strncmp(tag, "</g", 3) == 0 && depth > 0)
            depth--;
        else if (strncmp(tag, "<path", 5) == 0 && find_property(tag, "d"))
            is_sound &= add_path(&drawing, style, find_property(tag, "d"));
    }
    free(text);
    fclose(stream);
    if (!is_sound)
        free_art(&drawing);
    return drawing;
}

void free_art(art *drawing) {
    s2di_env env;
    s2di_env_init(&env, NULL);
    for (size_t i = 0; i < drawing->count; i++) {
        free(drawing->paths[i].data);
        s2di_commands_release(&drawing->paths[i].commands, &env);
    }
    free(drawing->paths);
    *drawing = (art){0};
}

size_t visit_icons(void (*visit)(const char *file, void *user_data), void *user_data) {
    glob_t found = {0};
    glob("/usr/share/icons/Adwaita/*/*/*-symbolic.svg", 0, NULL, &found);
    const size_t count = found.gl_pathc;
    for (size_t i = 0; i < count; i++)
        visit(found.gl_pathv[i], user_data);
    globfree(&found);
    return count;
}

void trace_with_simple2d(s2d_context *gc, s2d_path path, const s2di_commands *commands) {
    const s2di_point *p = commands->points.items;
    for (size_t i = 0; i < commands->verbs.count; p += s2di_verb_points(commands->verbs.items[i++])) {
        const s2di_verb verb = commands->verbs.items[i];
        if (verb == S2DI_VERB_CUBIC) {
            s2d_path_cubic_to(gc, path, s2di_vec2_of(p[0]), s2di_vec2_of(p[1]), s2di_vec2_of(p[2]));
        } else if (verb == S2DI_VERB_ARC) { /* as part of a circle, which all but a few of the icons' are */
            const float radius = (float)s2di_point_length(p[1]);
            s2d_path_arc(gc, path, s2di_vec2_of(p[0]), (s2d_vec2){radius, radius}, (float)atan2(p[1].y, p[1].x),
                         (float)copysign(p[3].x, s2di_point_cross(p[1], p[2])));
        } else if (verb == S2DI_VERB_CLOSE) {
            s2d_path_close(gc, path);
        } else {
            (verb == S2DI_VERB_MOVE ? s2d_path_move_to : s2d_path_line_to)(gc, path, s2di_vec2_of(p[0]));
        }
    }
}

void paint_with_simple2d(s2d_context *gc, s2d_path path, const art_path *style) {
    if (style->fill.a > 0)
        s2d_fill_path(gc, path, style->rule, &(s2d_paint){.color = style->fill});
    if (style->stroke.a > 0)
        s2d_stroke_path(gc, path, &(s2d_stroke){.width = style->stroke_width, .color = style->stroke}, NULL);
}

static void trace_arc(cairo_t *cairo, s2di_arc arc) {
    cairo_matrix_t outer;
    cairo_get_matrix(cairo, &outer);
    cairo_transform(cairo, &(cairo_matrix_t){arc.u.x, arc.u.y, arc.v.x, arc.v.y, arc.center.x, arc.center.y});
    cairo_arc(cairo, 0, 0, 1, 0, arc.sweep);
    cairo_set_matrix(cairo, &outer);
}

void trace_with_cairo(cairo_t *cairo, const s2di_commands *commands) {
    const s2di_point *p = commands->points.items;
    for (size_t i = 0; i < commands->verbs.count; p += s2di_verb_points(commands->verbs.items[i++])) {
        const s2di_verb verb = commands->verbs.items[i];
        if (verb == S2DI_VERB_CUBIC)
            cairo_curve_to(cairo, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
        else if (verb == S2DI_VERB_ARC)
            trace_arc(cairo, s2di_arc_of_verb(p));
        else if (verb == S2DI_VERB_CLOSE)
            cairo_close_path(cairo);
        else
            (verb == S2DI_VERB_MOVE ? cairo_move_to : cairo_line_to)(cairo, p[0].x, p[0].y);
    }
}

static bool set_color(cairo_t *cairo, s2d_color color) {
    if (color.a > 0)
        cairo_set_source_rgba(cairo, color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0);
    return color.a > 0;
}

void paint_with_cairo(cairo_t *cairo, const art *drawing) {
    cairo_set_miter_limit(cairo, 4);
    for (const art_path *path = drawing->paths; path < drawing->paths + drawing->count; path++) {
        trace_with_cairo(cairo, &path->commands);
        cairo_set_fill_rule(cairo, path->rule == S2D_FILL_NONZERO ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD);
        cairo_set_line_width(cairo, path->stroke_width);
        if (set_color(cairo, path->fill))
            cairo_fill_preserve(cairo);
        if (set_color(cairo, path->stroke))
            cairo_stroke_preserve(cairo);
        cairo_new_path(cairo);
    }
}
