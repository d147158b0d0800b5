/* Uploads, read-back and image files, on the real driver, each against raw GL, stb or Cairo doing the same. */
#include <stdlib.h>
#include <unistd.h>

#include <cairo.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include "bench/gl.h"
#include "bench/modes.h"
#include "bench/ranking.h"
#include "bench/stage.h"
#include "support/random.h"

typedef enum { NO_FILE, PNG, JPEG, BMP, TGA } file_format;

typedef struct {
    s2d_context *gc;
    int side;
    s2d_pixel_format pixel_format; /* of the textures; for alphas, `pixels` serve as bytes */
    s2d_color *pixels, *out;
    float *floats; /* the same picture */
    s2d_texture texture;
    GLuint gl_texture, gl_framebuffer;
    uint8_t *file;
    size_t file_bytes;
    const char *path; /* holds the same as `file` */
} subject;

static const struct {
    GLint internal;
    GLenum channels, type;
} gl_formats[] = {[S2D_PIXEL_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
                  [S2D_PIXEL_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_FLOAT},
                  [S2D_PIXEL_A8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE}};

static const void *texels_of(const subject *s) {
    return s->pixel_format == S2D_PIXEL_RGBA16F ? (const void *)s->floats : s->pixels;
}

static s2d_texture make_texture(const subject *s) {
    return s2d_texture_create(
        s->gc,
        &(s2d_texture_desc){s->side, s->side, s->pixel_format == S2D_PIXEL_RGBA8 ? s->pixels : NULL,
                            .format = s->pixel_format, .alphas = s->pixel_format == S2D_PIXEL_A8 ? texels_of(s) : NULL,
                            .floats = s->pixel_format == S2D_PIXEL_RGBA16F ? s->floats : NULL});
}

static void create_texture(const subject *s) {
    s2d_texture_destroy(s->gc, make_texture(s));
}

static GLuint make_gl_texture(const subject *s, const void *texels) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, gl_formats[s->pixel_format].internal, s->side, s->side, 0,
                 gl_formats[s->pixel_format].channels, gl_formats[s->pixel_format].type, texels);
    return name;
}

static void gl_create_texture(const subject *s) {
    glDeleteTextures(1, (GLuint[]){make_gl_texture(s, texels_of(s))});
}

static void create_mipmapped(const subject *s) {
    const s2d_texture_desc desc = {s->side, s->side, s->pixels, .mipmaps = true};
    const s2d_texture texture = s2d_texture_create(s->gc, &desc);
    s2d_texture_gl_name(s->gc, texture); /* in case the levels wait for a first use */
    s2d_texture_destroy(s->gc, texture);
}

static void gl_create_mipmapped(const subject *s) {
    const GLuint name = make_gl_texture(s, s->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glDeleteTextures(1, &name);
}

static void update_texture(const subject *s) {
    s2d_texture_update(s->gc, s->texture, 0, 0, s->side, s->side, s->pixels);
}

static void update_alphas(const subject *s) {
    s2d_texture_update_alphas(s->gc, s->texture, 0, 0, s->side, s->side, texels_of(s));
}

static void update_floats(const subject *s) {
    s2d_texture_update_floats(s->gc, s->texture, 0, 0, s->side, s->side, s->floats);
}

static void gl_update_texture(const subject *s) {
    glBindTexture(GL_TEXTURE_2D, s->gl_texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, s->side, s->side, gl_formats[s->pixel_format].channels,
                    gl_formats[s->pixel_format].type, texels_of(s));
}

static void read_texture(const subject *s) {
    s2d_texture_read(s->gc, s->texture, 0, 0, s->side, s->side, s->out);
}

static void gl_read_texture(const subject *s) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, s->gl_framebuffer);
    glReadPixels(0, 0, s->side, s->side, GL_RGBA, GL_UNSIGNED_BYTE, s->out);
}

static void read_screen(const subject *s) {
    s2d_read_pixels(s->gc, 0, 0, s->side, s->side < SCREEN_HEIGHT ? s->side : SCREEN_HEIGHT, s->out);
}

static void gl_read_screen(const subject *s) {
    glReadPixels(0, 0, s->side, s->side < SCREEN_HEIGHT ? s->side : SCREEN_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, s->out);
}

static void decode(const subject *s) {
    s2d_image image = s2d_image_load_memory(s->gc, s->file, s->file_bytes);
    s2d_image_free(s->gc, &image);
}

static void stb_decode(const subject *s) {
    int unused = 0;
    stbi_image_free(stbi_load_from_memory(s->file, (int)s->file_bytes, &unused, &unused, &unused, 4));
}

static void load_texture(const subject *s) {
    s2d_texture_destroy(s->gc, s2d_texture_load(s->gc, s->path, NULL));
}

static void stb_load_texture(const subject *s) {
    int unused = 0;
    void *pixels = stbi_load(s->path, &unused, &unused, &unused, 4);
    glDeleteTextures(1, (GLuint[]){make_gl_texture(s, pixels)});
    stbi_image_free(pixels);
}

static void save(const subject *s) {
    s2d_image_save_png(s->gc, &(s2d_image){s->side, s->side, s->pixels}, s->path);
}

static void cairo_save_png(const subject *s) {
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((uint8_t *)s->out, CAIRO_FORMAT_ARGB32, s->side, s->side, 4 * s->side);
    cairo_surface_write_to_png(surface, s->path);
    cairo_surface_destroy(surface);
}

/* Leaves the pixels in `out`, as a Cairo surface holds them. */
static void premultiply_for_cairo(const subject *s) {
    for (size_t i = 0; i < (size_t)s->side * (size_t)s->side; i++) {
        const s2d_color c = s->pixels[i];
        s->out[i] =
            (s2d_color){(uint8_t)(c.b * c.a / 255), (uint8_t)(c.g * c.a / 255), (uint8_t)(c.r * c.a / 255), c.a};
    }
}

typedef struct {
    const char *name, *floor_name;
    void (*ours)(const subject *s), (*floor)(const subject *s);
    file_format format;
    s2d_pixel_format pixel_format;
} pair;

static const pair pairs[] = {
    {"texture_create", "glTexImage2D", create_texture, gl_create_texture, .format = NO_FILE},
    {"texture_create_mipmapped", "glTexImage2D, glGenerateMipmap", create_mipmapped, gl_create_mipmapped,
     .format = NO_FILE},
    {"texture_update", "glTexSubImage2D", update_texture, gl_update_texture, .format = NO_FILE},
    {"texture_create_alphas", "glTexImage2D", create_texture, gl_create_texture, NO_FILE, S2D_PIXEL_A8},
    {"texture_create_floats", "glTexImage2D", create_texture, gl_create_texture, NO_FILE, S2D_PIXEL_RGBA16F},
    {"texture_update_alphas", "glTexSubImage2D", update_alphas, gl_update_texture, NO_FILE, S2D_PIXEL_A8},
    {"texture_update_floats", "glTexSubImage2D", update_floats, gl_update_texture, NO_FILE, S2D_PIXEL_RGBA16F},
    {"texture_read_floats", "glReadPixels", read_texture, gl_read_texture, NO_FILE, S2D_PIXEL_RGBA16F},
    {"texture_read", "glReadPixels", read_texture, gl_read_texture, .format = NO_FILE},
    {"read_pixels", "glReadPixels, at most 720 rows", read_screen, gl_read_screen, .format = NO_FILE},
    {"image_load_png", "stb", decode, stb_decode, .format = PNG},
    {"image_load_jpeg", "stb", decode, stb_decode, .format = JPEG},
    {"image_load_bmp", "stb", decode, stb_decode, .format = BMP},
    {"image_load_tga", "stb", decode, stb_decode, .format = TGA},
    {"texture_load", "stb, glTexImage2D", load_texture, stb_load_texture, .format = PNG},
    {"image_save_png", "Cairo", save, cairo_save_png, .format = PNG},
};

static void write_file(subject *s, file_format format) {
    switch (format) {
    case NO_FILE:
        return;
    case PNG:
        premultiply_for_cairo(s);
        stbi_write_png(s->path, s->side, s->side, 4, s->pixels, 0);
        break;
    case JPEG:
        stbi_write_jpg(s->path, s->side, s->side, 4, s->pixels, 90);
        break;
    case BMP:
        stbi_write_bmp(s->path, s->side, s->side, 4, s->pixels);
        break;
    case TGA:
        stbi_write_tga(s->path, s->side, s->side, 4, s->pixels);
        break;
    }
    const size_t capacity = (size_t)s->side * (size_t)s->side * 8 + 4096;
    s->file = must_allocate(capacity, 1);
    FILE *file = fopen(s->path, "rb");
    if (file) {
        s->file_bytes = fread(s->file, 1, capacity, file);
        fclose(file);
    }
}

/* Runs of random colours and alphas, so that it compresses about as artwork does. */
static s2d_color *make_pixels(size_t count, uint64_t seed) {
    random_source random = {seed};
    s2d_color *pixels = must_allocate(count, sizeof *pixels);
    for (size_t i = 0; i < count; i++)
        pixels[i] = i > 0 && random_below(&random, 8) ? pixels[i - 1] : random_color(&random);
    return pixels;
}

static double time_once(void (*run)(const subject *s), const subject *s) {
    glFinish();
    const double start = now_milliseconds();
    run(s);
    glFinish();
    return now_milliseconds() - start;
}

static finding run_pair(const options *o, s2d_context *gc, const pair *what, size_t count, const char *path) {
    subject s = {.gc = gc, .side = (int)round(sqrt((double)count)), .pixel_format = what->pixel_format, .path = path};
    count = (size_t)s.side * (size_t)s.side;
    s.pixels = make_pixels(count, o->seed);
    s.out = must_allocate(count, sizeof *s.out);
    s.floats = must_allocate(count, 4 * sizeof *s.floats);
    for (size_t i = 0; i < 4 * count; i++)
        s.floats[i] = (float)((const uint8_t *)s.pixels)[i] / 255;
    write_file(&s, what->format);
    s.texture = make_texture(&s);
    s2d_begin_raw_gl(gc);
    s.gl_texture = make_gl_texture(&s, texels_of(&s));
    glGenFramebuffers(1, &s.gl_framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, s.gl_framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, s.gl_texture, 0);
    s2d_end_raw_gl(gc);

    /* Each goes twice, and the first is dropped: it pays for the other's state and its use of the cache. */
    double *ours = must_allocate(MAX_SURVEY_SAMPLES, 2 * sizeof *ours);
    double *floors = ours + MAX_SURVEY_SAMPLES;
    size_t taken = 0;
    for (const double started = now_milliseconds(); wants_sample(o, taken, started); taken++) {
        what->ours(&s);
        ours[taken] = time_once(what->ours, &s);
        s2d_begin_raw_gl(gc);
        what->floor(&s);
        floors[taken] = time_once(what->floor, &s);
        s2d_end_raw_gl(gc);
    }
    finding f = {what->name, count, median(ours, taken), .floor = median(floors, taken)};
    snprintf(f.note, sizeof f.note, "floor: %s", what->floor_name);

    s2d_begin_raw_gl(gc);
    glDeleteFramebuffers(1, &s.gl_framebuffer);
    glDeleteTextures(1, &s.gl_texture);
    s2d_end_raw_gl(gc);
    s2d_texture_destroy(gc, s.texture);
    free(ours);
    free(s.pixels);
    free(s.floats);
    free(s.out);
    free(s.file);
    return f;
}

bool survey_pixels(const options *o) {
    const stage st = stage_open(&(s2d_context_desc){0}, o->in_window);
    char folder[] = "/tmp/simple2d-bench-XXXXXX";
    if (!st.gc || !mkdtemp(folder))
        return false;
    char path[sizeof folder + 8];
    snprintf(path, sizeof path, "%s/image", folder);
    ranking *r = must_allocate(1, sizeof *r);
    stage_begin_frame(st);
    s2d_clear(st.gc, BACKGROUND);
    for (const pair *p = pairs; p < pairs + LENGTH_OF(pairs); p++)
        for (int step = 0; is_chosen(o, p->name) && survey_size(o, step); step++)
            ranking_add(r, run_pair(o, st.gc, p, survey_size(o, step), path));
    stage_end_frame(st);
    printf("\n## Survey: uploads, read-back and image files, by pixels\n\n");
    print_renderer();
    ranking_print(r, o);
    const bool passed = s2d_take_error(st.gc).code == S2D_OK;
    unlink(path);
    rmdir(folder);
    free(r);
    stage_close(st);
    return passed;
}
