/* The floor: the vertices of the visible items, already in a buffer, with all textures already in one, through the
 * least shader that gives the picture. It is one draw. A scene that changes state for each sprite is instead the same
 * calls in raw GL: change the state, write the sprite's vertices to a mapped buffer, and draw them. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/gl.h"
#include "bench/peer.h"
#include "bench/stage.h"

#define MAPPED (GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT)

static const char vertex_source[] =
    "layout(location = 0) in vec4 place; layout(location = 1) in vec4 color; layout(location = 2) in float additive;\n"
    "out vec2 uv; flat out vec4 tint;\n"
    "void main() {\n"
    "    gl_Position = vec4(place.xy * vec2(2.0, -2.0) / SCREEN + vec2(-1.0, 1.0), 0.0, 1.0);\n"
    "    uv = place.zw;\n"
    "    tint = vec4(color.rgb, 1.0 - additive) * color.a;\n"
    "}\n";
static const char fragment_source[] = "uniform sampler2D page; uniform vec4 changed;\n"
                                      "in vec2 uv; flat in vec4 tint; out vec4 color;\n"
                                      "void main() { color = COLOR; }\n";

typedef struct {
    stage stage; /* only lends its GL context, so that both use one device */
    const scene *scene;
    GLsizei quad_count;
    GLint uniform;
    GLuint programs[2];
    s2d_sprite_vertex *mapped;
} job;

/* Square cells, each with a border of its own edge. One more cell, which is white, serves plain rectangles. */
typedef struct {
    int columns, border, cell, side;
} page_layout;

static bool changes_state(scene_kind kind) {
    return kind == SCENE_BLENDS || kind == SCENE_UNIFORM || kind == SCENE_EFFECTS;
}

static bool plays(const scene_spec *spec, way how) {
    return how == WAY_BULK && spec->kind != SCENE_TEXT && spec->kind != SCENE_POLYLINE && spec->kind != SCENE_POLYGON &&
           spec->kind != SCENE_SORTED && !is_animated(spec->kind);
}

static int clamp(int value, int last) {
    return value < 0 ? 0 : value > last ? last : value;
}

static page_layout upload_page(const scene *s) {
    const int size = s->spec.texture_size;
    const int cells = s->spec.texture_count + (s->spec.rect_every > 1);
    page_layout page = {.columns = (int)ceil(sqrt(cells)), .border = cells > 1};
    page.cell = size + 2 * page.border;
    page.side = page.columns * page.cell;
    s2d_color *texels = must_allocate((size_t)page.side * (size_t)page.side, sizeof *texels);
    for (int y = 0; y < page.side; y++)
        for (int x = 0; x < page.side; x++) {
            const int texture = y / page.cell * page.columns + x / page.cell;
            const int at =
                clamp(y % page.cell - page.border, size - 1) * size + clamp(x % page.cell - page.border, size - 1);
            const s2d_color c = texture < s->spec.texture_count ? scene_texels(s, texture)[at] : S2D_WHITE;
            texels[y * page.side + x] =
                (s2d_color){(uint8_t)((c.r * c.a + 127) / 255), (uint8_t)((c.g * c.a + 127) / 255),
                            (uint8_t)((c.b * c.a + 127) / 255), c.a};
        }
    GLuint name = 0;
    glGenTextures(1, &name);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, page.side, page.side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, s->spec.nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, s->spec.nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    free(texels);
    return page;
}

static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr): GL passes offsets as pointers */
}

static GLsizei upload_quads(const scene *s, page_layout page) {
    s2d_sprite_vertex *vertices = must_allocate(s->count * 4, sizeof *vertices);
    size_t count = 0;
    for (size_t item = 0; item < s->count; item++) {
        if (!entity_is_visible(&s->entities[item]))
            continue;
        s2d_sprite_vertex *quad = &vertices[4 * count++];
        scene_quad(s, item, quad);
        const uint64_t id = s->items[item].texture.id;
        const div_t cell = div(id ? (int)id - 1 : s->spec.texture_count, page.columns);
        const float size = (float)s->spec.texture_size;
        for (int i = 0; page.border && i < 4; i++)
            quad[i].texcoord =
                (s2d_vec2){((float)(cell.rem * page.cell + 1) + quad[i].texcoord.x * size) / (float)page.side,
                           ((float)(cell.quot * page.cell + 1) + quad[i].texcoord.y * size) / (float)page.side};
    }
    uint32_t *indices = quad_indices(count);
    GLuint names[2];
    glGenVertexArrays(1, names);
    glBindVertexArray(names[0]);
    glGenBuffers(2, names);
    glBindBuffer(GL_ARRAY_BUFFER, names[0]);
    const GLsizeiptr bytes = (GLsizeiptr)(count * 4 * sizeof *vertices);
    if (changes_state(s->spec.kind))
        glBufferStorage(GL_ARRAY_BUFFER, bytes, NULL, MAPPED);
    else
        glBufferData(GL_ARRAY_BUFFER, bytes, vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, names[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * 6 * sizeof *indices), indices, GL_STATIC_DRAW);
    const GLsizei stride = sizeof *vertices;
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride, NULL);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, buffer_offset(offsetof(s2d_sprite_vertex, color)));
    glVertexAttribPointer(2, 1, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          buffer_offset(offsetof(s2d_sprite_vertex, additive)));
    for (GLuint i = 0; i < 3; i++)
        glEnableVertexAttribArray(i);
    free(vertices);
    free(indices);
    return (GLsizei)count;
}

static GLuint use_program(const scene_spec *spec, const char *swizzle) {
    const char *color = spec->kind == SCENE_CIRCLES   ? "tint * clamp((0.5 - length(uv - 0.5)) * SIZE + 0.5, 0.0, 1.0)"
                        : spec->kind == SCENE_UNIFORM ? "texture(page, uv) * changed"
                        : spec->rect_every == 1       ? "tint"
                                                      : "texture(page, uv) * tint";
    char header[256];
    snprintf(header, sizeof header,
             "#version 330 core\n#define SCREEN vec2(%d, %d)\n#define SIZE %f\n#define COLOR (%s).%s\n", SCREEN_WIDTH,
             SCREEN_HEIGHT, spec->size, color, swizzle);
    const GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        const GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 2, (const char *[]){header, i ? fragment_source : vertex_source}, NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    return program;
}

static void bind_surface(void) {
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, SCREEN_WIDTH, SCREEN_HEIGHT);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
    glViewport(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    glDisable(GL_SCISSOR_TEST);
    const s2d_vec4 background = s2d_color_to_floats(BACKGROUND);
    glClearColor(background.x, background.y, background.z, background.w);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void *open_job(const scene *s, way how, bool in_window) {
    (void)how;
    const stage st = stage_open(&(s2d_context_desc){0}, in_window);
    if (!st.gc)
        return NULL;
    job *j = must_allocate(1, sizeof *j);
    *j = (job){st, s, .mapped = NULL};
    bind_surface();
    j->quad_count = upload_quads(s, upload_page(s));
    j->programs[1] = use_program(&s->spec, "bgra");
    j->programs[0] = use_program(&s->spec, "rgba");
    j->uniform = glGetUniformLocation(j->programs[0], "changed");
    if (changes_state(s->spec.kind))
        j->mapped = glMapBufferRange(GL_ARRAY_BUFFER, 0, (GLsizeiptr)(s->count * 4 * sizeof *j->mapped), MAPPED);
    return j;
}

static void draw(void *handle, uint32_t frame) {
    (void)frame;
    const job *j = handle;
    const scene_kind kind = j->scene->spec.kind;
    glClear(GL_COLOR_BUFFER_BIT);
    if (!j->mapped) {
        glDrawElements(GL_TRIANGLES, j->quad_count * 6, GL_UNSIGNED_INT, NULL);
        return;
    }
    for (GLsizei i = 0; i < j->quad_count; i++) {
        const s2d_blend blend = scene_blend(j->scene, (size_t)i);
        const entity *e = &j->scene->entities[i];
        const s2d_vec4 tint = entity_tint(e);
        if (kind == SCENE_UNIFORM)
            glUniform4f(j->uniform, tint.x * tint.w, tint.y * tint.w, tint.z * tint.w, tint.w);
        else if (kind == SCENE_EFFECTS)
            glUseProgram(j->programs[i % 2]);
        else
            glBlendFunc(blend == S2D_BLEND_MULTIPLY ? GL_DST_COLOR : GL_ONE,
                        blend == S2D_BLEND_ADD ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
        static const s2d_vec2 texcoords[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
        s2d_vec2 at[4];
        entity_corners(e, false, at);
        for (int k = 0; k < 4; k++)
            j->mapped[4 * i + k] = (s2d_sprite_vertex){at[k], texcoords[k], .color = entity_color(e)};
        glDrawArrays(GL_TRIANGLE_FAN, i * 4, 4);
    }
}

static bool read_picture(void *handle, s2d_color *pixels) {
    (void)handle;
    for (int y = SCREEN_HEIGHT - 1; y >= 0; y--, pixels += SCREEN_WIDTH)
        glReadPixels(0, y, SCREEN_WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return glGetError() == GL_NO_ERROR;
}

static void close_job(void *handle) {
    job *j = handle;
    stage_close(j->stage);
    free(j);
}

const peer gl_peer = {plays, open_job, draw, read_picture, close_job};
