#include "gl/program.h"

#include <stdio.h>
#include <string.h>

size_t s2di_gl_stage_text(const s2di_source *source, const char *defines, bool es, s2di_text *out) {
    char version[48] = "#version 300 es\n";
    if (!es)
        snprintf(version, sizeof version, "#version %ld core\n", S2DI_MAX(source->version, 330));
    const char *const header[] = {
        version,
        source->extensions.items ? source->extensions.items : "",
        es ? "precision highp float;\nprecision highp int;\nprecision highp sampler2D;\n" : "",
        defines,
    };
    for (size_t i = 0; i < S2DI_COUNT(header); i++)
        if (!s2di_text_add(source->env, source->call, out, header[i], strlen(header[i])))
            return 0;
    size_t header_lines = 0;
    for (size_t i = 0; i < out->count; i++)
        header_lines += out->items[i] == '\n';
    return s2di_text_add(source->env, source->call, out, source->text.items, source->text.count) ? header_lines : 0;
}

static bool attach_stage(s2di_gl *gl, GLuint program, GLenum stage, const s2di_source *source,
                         const s2di_gl_link_desc *desc) {
    const GladGLContext *api = &gl->api;
    s2di_text text = {0};
    const size_t header_lines = s2di_gl_stage_text(source, desc->defines, gl->es, &text);
    GLint compiled = GL_FALSE;
    if (header_lines > 0) {
        const GLuint shader = api->CreateShader(stage);
        const GLchar *code = text.items;
        api->ShaderSource(shader, 1, &code, NULL);
        api->CompileShader(shader);
        api->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        if (!compiled && !s2di_gl_is_lost(gl)) {
            char log[S2DI_MESSAGE_BYTES] = "";
            api->GetShaderInfoLog(shader, sizeof log, NULL, log);
            s2di_source_report(source, desc->label, log, header_lines);
        }
        api->AttachShader(program, shader);
        api->DeleteShader(shader); /* it now lives as long as the program */
    }
    s2di_free(source->env, text.items);
    return compiled;
}

uint32_t s2di_gl_link(s2di_gl *gl, const s2di_gl_link_desc *desc) {
    const GladGLContext *api = &gl->api;
    if (s2di_gl_is_lost(gl))
        return S2DI_GL_LOST_NAME;
    const GLuint program = api->CreateProgram();
    GLint linked = GL_FALSE;
    if (attach_stage(gl, program, GL_VERTEX_SHADER, desc->vertex, desc) &&
        attach_stage(gl, program, GL_FRAGMENT_SHADER, desc->fragment, desc)) {
        for (size_t i = 0; i < desc->attribute_count; i++)
            api->BindAttribLocation(program, (GLuint)desc->attributes[i].location, desc->attributes[i].name);
        api->LinkProgram(program);
        api->GetProgramiv(program, GL_LINK_STATUS, &linked);
        if (!linked && !s2di_gl_is_lost(gl)) {
            char log[S2DI_MESSAGE_BYTES] = "";
            api->GetProgramInfoLog(program, sizeof log, NULL, log);
            s2di_report(desc->vertex->env, S2D_ERROR_SHADER, desc->vertex->call, "program \"%s\" does not link.\n%s",
                        desc->label, log);
        }
    }
    if (!linked) {
        api->DeleteProgram(program);
        return gl->lost ? S2DI_GL_LOST_NAME : 0;
    }
    s2di_gl_label(gl, S2DI_GL_PROGRAM, program, desc->label);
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
    if (type >= S2D_UNIFORM_INT && type <= S2D_UNIFORM_BOOL)
        gl->api.GetUniformiv(program, location, out);
    else
        gl->api.GetUniformfv(program, location, out);
}
