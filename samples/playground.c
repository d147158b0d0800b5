/* Edit samples/shaders/playground.glsl, or an effect file that you name, and see it change each time you save. */
#include <stdio.h>
#include <string.h>

#include <simple2d/simple2d.h>

enum { MAX_UNIFORMS = 64 };

/* The file may declare any of these, or none. */
static void set_uniforms(s2d_window *window, s2d_program program, s2d_effect effect) {
    s2d_context *gc = s2d_window_context(window);
    const s2d_vec2 size = s2d_window_size(window);
    const s2d_vec2 mouse = s2d_mouse_position(window);
    s2d_uniform_info uniforms[MAX_UNIFORMS];
    const size_t count = s2d_program_list_uniforms(gc, program, uniforms, MAX_UNIFORMS);
    for (size_t i = 0; i < count && i < MAX_UNIFORMS; i++) {
        const char *name = uniforms[i].name;
        if (strcmp(name, "time") == 0)
            s2d_effect_set_float(gc, effect, name, (float)s2d_window_time(window));
        else if (strcmp(name, "resolution") == 0)
            s2d_effect_set_vec2(gc, effect, name, size.x, size.y);
        else if (strcmp(name, "mouse") == 0)
            s2d_effect_set_vec2(gc, effect, name, mouse.x, mouse.y);
    }
}

static void draw_notice(s2d_context *gc, const char *text, s2d_color color) {
    const s2d_vec2 size = s2d_viewport_size(gc);
    const s2d_text_style style = {.size = 20, .color = color, .wrap_width = size.x > 32 ? size.x - 32 : 0};
    const float top = size.y - s2d_measure_text(gc, text, &style).y - 24;
    s2d_fill_rect(gc, (s2d_rect){0, top, size.x, size.y - top}, s2d_rgba(0x101020E0));
    s2d_draw_text(gc, text, (s2d_vec2){16, top + 12}, &style);
}

static void run(s2d_window *window, s2d_program program) {
    s2d_context *gc = s2d_window_context(window);
    const s2d_effect effect = s2d_effect_create(gc, program);
    char fault[2048] = "";
    double next_check = 0;

    /* Beginning a frame reloads the file if it changed. After a broken edit, the last good program keeps running. */
    while (s2d_window_begin_frame(window)) {
        if (fault[0] && s2d_window_time(window) > next_check) { /* a reload of our own says whether it is mended */
            next_check = s2d_window_time(window) + 0.5;
            if (s2d_program_reload(gc, program))
                fault[0] = '\0';
        }
        set_uniforms(window, program, effect);
        s2d_clear(gc, S2D_BLACK);
        s2d_run_effect(gc, effect, s2d_white_texture(gc), (s2d_texture){0});

        const s2d_error error = s2d_take_error(gc);
        if (error.code != S2D_OK)
            snprintf(fault, sizeof fault, "%s", error.message);
        draw_notice(gc, fault[0] ? fault : "Edit the shader file and save it.",
                    fault[0] ? s2d_rgb(0xFF8C8C) : S2D_WHITE);
        s2d_window_end_frame(window);
    }
}

static void print_unless_running(const s2d_error *error, void *is_running) {
    if (!*(const bool *)is_running)
        fprintf(stderr, "%s\n", error->message);
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : SAMPLES_DIR "/shaders/playground.glsl";
    bool is_running = false;
    s2d_window *window = s2d_window_create(
        &(s2d_window_desc){.title = path, .context = {.on_error = print_unless_running, .user_data = &is_running}});
    if (!window)
        return 1;
    const s2d_program program =
        s2d_program_create(s2d_window_context(window), &(s2d_program_desc){.effect_path = path});
    is_running = program.id != 0;
    if (is_running)
        run(window, program);
    s2d_window_destroy(window);
    return is_running ? 0 : 1;
}
