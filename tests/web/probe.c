/* A window for window.test.mjs. It prints a line of JSON for each frame, and obeys what is written to /command. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <simple2d/simple2d.h>

static void print_string(const char *name, const char *text) {
    printf("\"%s\": \"", name);
    for (; text && *text; text++)
        printf(*text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    printf("\", ");
}

static void print_events(s2d_window *window) {
    static const char *const types[] = {"key down", "key up", "text",       "mouse down", "mouse up", "move",
                                        "wheel",    "drop",   "touch down", "touch move", "touch up"};
    printf("\"events\": [");
    const s2d_event *event;
    for (size_t i = 0; (event = s2d_get_event(window, i)); i++) {
        char contents[32] = "";
        FILE *file = event->path ? fopen(event->path, "r") : NULL;
        if (file) {
            contents[fread(contents, 1, sizeof contents - 1, file)] = '\0';
            fclose(file);
        }
        printf("%s{", i > 0 ? ", " : "");
        print_string("type", types[event->type]);
        print_string("text", file ? contents : event->text);
        printf("\"key\": %d, \"letter\": %d, \"modifiers\": %u, \"button\": %d, \"at\": [%g, %g], \"delta\": [%g, %g]}",
               (int)event->key, event->letter, event->modifiers, (int)event->button, (double)event->position.x,
               (double)event->position.y, (double)event->delta.x, (double)event->delta.y);
    }
    printf("], ");
}

static void print_frame(s2d_window *window) {
    const s2d_context *gc = s2d_window_context(window);
    const s2d_vec2 size = s2d_window_size(window);
    const s2d_gamepad pad = s2d_get_gamepad(window, 0);
    printf("{");
    print_events(window);
    print_string("clipboard", s2d_shortcut_pressed(window, S2D_MOD_SHORTCUT, 'v') ? s2d_get_clipboard(window) : "");
    printf("\"size\": [%g, %g], \"ratio\": %g, \"time\": %g, \"touches\": %d, \"focused\": %d, \"fullscreen\": %d, ",
           (double)size.x, (double)size.y, (double)s2d_window_pixel_ratio(window), s2d_window_time(window),
           s2d_touch_count(window), s2d_window_is_focused(window), s2d_window_is_fullscreen(window));
    printf("\"lost\": %d, \"restored\": %d, \"pad\": [%d, %g, %g, %d, %d]}\n", s2d_context_is_lost(gc),
           s2d_context_restored(gc), pad.connected, (double)pad.left_stick.x, (double)pad.right_trigger,
           s2d_gamepad_down(window, 0, S2D_GAMEPAD_START), s2d_gamepad_down(window, 0, S2D_GAMEPAD_LEFT));
}

typedef struct {
    s2d_texture own, loaded;
    s2d_effect effect;
    s2d_mesh mesh;
    bool sleeps;
} scene;

static void make_scene(s2d_context *gc, scene *s) {
    s2d_color blue = {0, 0, 255, 255};
    s2d_image_save_png(gc, &(s2d_image){1, 1, &blue}, "/blue.png");
    s->loaded = s2d_texture_load(gc, "/blue.png", NULL);
    s->own = s2d_texture_create(gc, &(s2d_texture_desc){1, 1, &(s2d_color){0, 255, 0, 255}, .render_target = true});
    const char *source = "uniform vec4 tint; vec4 effect(vec4 color, vec2 uv) { return tint; }";
    s->effect = s2d_effect_create(gc, s2d_program_create(gc, &(s2d_program_desc){.effect_source = source}));
    s2d_effect_set_vec4(gc, s->effect, "tint", 1, 1, 0, 1);
    s2d_begin_mesh(gc);
    s2d_fill_rect(gc, (s2d_rect){40, 0, 10, 10}, (s2d_color){0, 255, 255, 255});
    s->mesh = s2d_end_mesh(gc);
}

/* A row of squares, 10 units each: red, green, blue, yellow, cyan and magenta. */
static void draw_scene(s2d_context *gc, const scene *s) {
    if (s2d_context_restored(gc))
        s2d_texture_update(gc, s->own, 0, 0, 1, 1, &(s2d_color){0, 255, 0, 255});
    s2d_clear(gc, (s2d_color){64, 64, 64, 255});
    s2d_fill_rect(gc, (s2d_rect){0, 0, 10, 10}, (s2d_color){255, 0, 0, 255});
    for (int i = 1; i <= 2; i++) {
        s2d_sprite sprite = s2d_sprite_of(gc, i == 1 ? s->own : s->loaded);
        sprite.position.x = 10 * (float)i;
        sprite.size = (s2d_vec2){10, 10};
        s2d_draw_sprite(gc, &sprite);
    }
    s2d_set_effect(gc, s->effect);
    s2d_fill_rect(gc, (s2d_rect){30, 0, 10, 10}, S2D_WHITE);
    s2d_reset_program(gc);
    s2d_draw_mesh(gc, s->mesh);
    s2d_begin_mask(gc);
    s2d_fill_rect(gc, (s2d_rect){50, 0, 10, 10}, S2D_WHITE);
    s2d_push_mask(gc, S2D_MASK_INSIDE);
    s2d_fill_circle(gc, (s2d_vec2){55, 5}, 30, (s2d_color){255, 0, 255, 255});
    s2d_pop_mask(gc);
    s2d_draw_text(gc, "probe", (s2d_vec2){0, 20}, NULL);
}

static void obey(s2d_window *window, scene *s) {
    FILE *file = fopen("/command", "r");
    if (!file)
        return;
    char command[32] = "";
    command[fread(command, 1, sizeof command - 1, file)] = '\0';
    fclose(file);
    remove("/command");
    s->sleeps = strcmp(command, "sleep") == 0;
    if (strcmp(command, "make") == 0)
        make_scene(s2d_window_context(window), s);
    else if (strcmp(command, "fullscreen") == 0)
        s2d_window_set_fullscreen(window, !s2d_window_is_fullscreen(window));
    else if (strcmp(command, "cap") == 0)
        s2d_window_set_max_fps(window, 5);
    else if (strcmp(command, "lock") == 0)
        s2d_window_set_cursor(window, S2D_CURSOR_LOCKED);
    else if (strcmp(command, "close") == 0)
        s2d_window_close(window);
    if (strcmp(command, "dress") != 0)
        return;
    s2d_window_set_title(window, "<b>é</b>");
    s2d_window_set_size(window, 120, 90);
    s2d_window_set_min_size(window, 150, 0);
    s2d_window_set_cursor(window, S2D_CURSOR_HAND);
    s2d_window_set_icon(window, &(s2d_image){1, 1, &(s2d_color){255, 0, 0, 255}});
    s2d_set_clipboard(window, "copied é");
}

static void run(s2d_window *window) {
    scene s = {0};
    make_scene(s2d_window_context(window), &s);
    while (s2d_window_begin_frame(window)) {
        obey(window, &s);
        draw_scene(s2d_window_context(window), &s);
        print_frame(window);
        s2d_window_end_frame(window);
        if (s.sleeps)
            s2d_window_wait(window, INFINITY);
    }
}

int main(void) {
    void (*volatile loop)(s2d_window *) = run; /* a loop may be reached through a pointer */
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.width = 200, .height = 100});
    if (!window)
        return 1;
    loop(window);
    s2d_window_destroy(window);
    return 0;
}
