/* Draws with the library as it was built, and prints which of its optional parts say that they are off. */
#include <stdio.h>
#include <string.h>

#include <simple2d/simple2d.h>

static void print_missing_part(const s2d_error *error, void *user_data) {
    (void)user_data;
    if (error->code != S2D_ERROR_PLATFORM)
        return;
    const char *option = strstr(error->message, "SIMPLE2D_");
    if (option)
        printf("%.*s\n", (int)strcspn(option, "=. "), option);
    else
        puts(error->message);
}

static bool draws(s2d_context *gc) {
    s2d_fill_rect(gc, (s2d_rect){0, 0, 8, 8}, (s2d_color){10, 20, 30, 255});
    if (!s2d_save_png(gc, "consumer.png"))
        return false;
    s2d_image saved = s2d_image_load(gc, "consumer.png");
    const s2d_color pixel = saved.pixels ? saved.pixels[0] : (s2d_color){0};
    s2d_image_free(gc, &saved);
    return pixel.r == 10 && pixel.g == 20 && pixel.b == 30;
}

int main(void) {
    const s2d_context_desc desc = {.on_error = print_missing_part};
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.width = 64, .height = 64, .context = desc});
    s2d_context *headless = s2d_context_create_headless(&desc);
    s2d_context *gc = headless ? headless : s2d_window_context(window);
    s2d_begin_frame(gc, 64, 64, 1);
    const bool drew = draws(gc);
    s2d_end_frame(gc);
    s2d_font_load(gc, "consumer.png");
    s2d_sheet_load_memory(gc, "{}", 2, s2d_white_texture(gc));
    s2d_sheet_load_memory(gc, "<a/>", 4, s2d_white_texture(gc));
    s2d_context_destroy(headless);
    s2d_window_destroy(window);
    return drew ? 0 : 1;
}
