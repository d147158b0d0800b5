#include "gl/program.h"

#include <stdio.h>

#include "glsl/stage.h"

static GLuint compile(s2di_gl *gl, GLenum stage, const char *text, const char *comment, bool *is_compiled) {
    const GLuint shader = gl->api.CreateShader(stage);
    GLint status = GL_FALSE;
    gl->api.ShaderSource(shader, comment ? 3 : 1, (const char *[]){text, "// ", comment}, NULL);
    gl->api.CompileShader(shader);
    gl->api.GetShaderiv(shader, GL_COMPILE_STATUS, &status);
    *is_compiled = status != GL_FALSE;
    return shader;
}

/* With the version in its text, since Mesa answers from its cache for a text that compiled under another. */
static bool compiles(void *user, const char *vertex_stage) {
    s2di_gl *gl = user;
    bool is_compiled = false;
    if (!s2di_gl_is_lost(gl))
        gl->api.DeleteShader(compile(gl, GL_VERTEX_SHADER, vertex_stage, gl->version, &is_compiled));
    return is_compiled;
}

s2di_reader *s2di_gl_reader_create(s2di_gl *gl, s2di_env *env, const char *call, const char *folder) {
    s2di_reader *reader = s2di_allocate(env, call, 1, sizeof *reader);
    if (reader) {
        reader->env = env;
        reader->call = call;
        reader->folder = folder;
        reader->es = gl->es;
        reader->compiles = compiles;
        reader->user = gl;
    }
    return reader;
}

void s2di_gl_reader_destroy(s2di_reader *reader) {
    s2di_reader_free(reader);
    s2di_free(reader->env, reader);
}

static bool attach_stage(s2di_gl *gl, GLuint program, const s2di_stage *stage, const char *label, GLuint *shader) {
    bool is_compiled = false;
    *shader = compile(gl, stage->desc.is_fragment ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER, stage->text.items, NULL,
                      &is_compiled);
    gl->api.AttachShader(program, *shader);
    if (!is_compiled && !s2di_gl_is_lost(gl)) {
        char log[S2DI_MESSAGE_BYTES] = "";
        gl->api.GetShaderInfoLog(*shader, sizeof log, NULL, log);
        s2di_stage_report(stage, label, log);
    }
    return is_compiled;
}

uint32_t s2di_gl_link(s2di_gl *gl, const s2di_gl_link_desc *desc) {
    const GladGLContext *api = &gl->api;
    if (s2di_gl_is_lost(gl))
        return S2DI_GL_LOST_NAME;
    const GLuint program = api->CreateProgram();
    GLuint shaders[2] = {0};
    GLint linked = GL_FALSE;
    /* The fragment stage first: it holds all of an effect's text, so its errors say more. */
    if (attach_stage(gl, program, desc->fragment, desc->label, &shaders[0]) &&
        attach_stage(gl, program, desc->vertex, desc->label, &shaders[1])) {
        for (size_t i = 0; i < desc->attribute_count; i++)
            api->BindAttribLocation(program, (GLuint)desc->attributes[i].location, desc->attributes[i].glsl_name);
        api->LinkProgram(program);
        api->GetProgramiv(program, GL_LINK_STATUS, &linked);
        if (!linked && !s2di_gl_is_lost(gl)) {
            const s2di_reader *reader = desc->vertex->reader;
            char log[S2DI_MESSAGE_BYTES] = "";
            api->GetProgramInfoLog(program, sizeof log, NULL, log);
            s2di_report(reader->env, S2D_ERROR_SHADER, reader->call, "program \"%s\" does not link.\n%s", desc->label,
                        log);
        }
    }
    /* A stage that stays attached keeps all that the compiler made of it. */
    for (size_t i = 0; i < S2DI_COUNT(shaders) && shaders[i]; i++) {
        api->DetachShader(program, shaders[i]);
        api->DeleteShader(shaders[i]);
    }
    if (!linked) {
        api->DeleteProgram(program);
        return gl->lost ? S2DI_GL_LOST_NAME : 0;
    }
    s2di_gl_label(gl, S2DI_GL_PROGRAM, program, desc->label);
    return program;
}

uint32_t s2di_gl_link_library(s2di_gl *gl, s2di_env *env, const char *call, const char *vertex, const char *fragment) {
    s2di_reader *reader = s2di_gl_reader_create(gl, env, call, "");
    if (!reader)
        return 0;
    s2di_stage stages[2] = {{0}};
    for (size_t i = 0; i < S2DI_COUNT(stages); i++) {
        const s2di_stage_desc desc = {i > 0, .sources = {s2di_source_of_library(reader, i > 0 ? fragment : vertex)}};
        s2di_stage_translate(reader, &desc, &stages[i]);
    }
    const uint32_t program =
        reader->failed ? 0 : s2di_gl_link(gl, &(s2di_gl_link_desc){&stages[0], &stages[1], .label = fragment});
    s2di_stage_free(&stages[0]);
    s2di_stage_free(&stages[1]);
    s2di_gl_reader_destroy(reader);
    return program;
}

void s2di_gl_program_destroy(s2di_gl *gl, uint32_t program) {
    if (gl->cache.program == program) /* a program in use would outlive its deletion */
        s2di_gl_set_program(gl, 0);
    gl->api.DeleteProgram(program);
}

static s2d_uniform_type type_of(GLenum gl_type) {
    static const GLenum types[] = {GL_NONE,       GL_FLOAT,      GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4,
                                   GL_INT,        GL_INT_VEC2,   GL_INT_VEC3,   GL_INT_VEC4,   GL_BOOL,
                                   GL_FLOAT_MAT2, GL_FLOAT_MAT3, GL_FLOAT_MAT4, GL_SAMPLER_2D};
    size_t type = S2DI_COUNT(types) - 1;
    while (type > 0 && types[type] != gl_type)
        type--;
    return (s2d_uniform_type)type;
}

static bool get_variable(s2di_gl *gl, uint32_t program, size_t index, bool uniform, s2di_gl_variable *out) {
    const GladGLContext *api = &gl->api;
    GLint total = 0;
    if (!gl->lost)
        api->GetProgramiv(program, uniform ? GL_ACTIVE_UNIFORMS : GL_ACTIVE_ATTRIBUTES, &total);
    if (index >= (size_t)total)
        return false;
    GLsizei length = 0;
    GLint count = 0;
    GLenum type = GL_NONE;
    out->name[0] = '\0';
    (uniform ? api->GetActiveUniform : api->GetActiveAttrib)(program, (GLuint)index, sizeof out->name, &length, &count,
                                                             &type, out->name);
    if (length > 3 && strcmp(out->name + length - 3, "[0]") == 0)
        out->name[length - 3] = '\0';
    out->type = type_of(type);
    out->count = (size_t)count;
    out->location = (uniform ? api->GetUniformLocation : api->GetAttribLocation)(program, out->name);
    memcpy(out->glsl_name, out->name, sizeof out->name);
    s2di_restore_names(out->name);
    return true;
}

bool s2di_gl_get_uniform(s2di_gl *gl, uint32_t program, size_t index, s2di_gl_variable *out) {
    return get_variable(gl, program, index, true, out);
}

bool s2di_gl_get_attribute(s2di_gl *gl, uint32_t program, size_t index, s2di_gl_variable *out) {
    return get_variable(gl, program, index, false, out);
}

void s2di_gl_read_uniform(s2di_gl *gl, uint32_t program, const char *name, size_t element, s2d_uniform_type type,
                          void *out) {
    char element_name[S2DI_NAME_BYTES + 24];
    snprintf(element_name, sizeof element_name, "%s[%zu]", name, element);
    const int location = s2di_gl_locate(gl, program, element > 0 ? element_name : name);
    if (location < 0)
        return;
    s2di_gl_set_program(gl, program); /* Emscripten looks a location up in the program in use */
    if (type >= S2D_UNIFORM_INT && type <= S2D_UNIFORM_BOOL)
        gl->api.GetUniformiv(program, location, out);
    else
        gl->api.GetUniformfv(program, location, out);
}
