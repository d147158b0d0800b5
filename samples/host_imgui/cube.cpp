#include "cube.h"

namespace {

/* Each six vertices make a face, from their numbers alone. */
const char *const vertex_source = R"(#version 330 core
uniform float seconds, aspect;
out vec3 normal;
out vec2 on_face;

vec3 turn(vec3 v) {
    float c = cos(seconds * 0.6), s = sin(seconds * 0.6);
    v.xz = mat2(c, s, -s, c) * v.xz;
    v.yz = mat2(0.85, 0.527, -0.527, 0.85) * v.yz;
    return v;
}

void main() {
    const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
    int face = gl_VertexID / 6;
    mat3 axes = mat3(face < 3 ? 1.0 : -1.0);
    vec3 across = axes[(face + 1) % 3], up = abs(axes[(face + 2) % 3]);
    on_face = corners[gl_VertexID % 6];
    normal = turn(axes[face % 3]);
    vec3 place = normal + turn(across * on_face.x + up * on_face.y);
    gl_Position = vec4(place.x * 2.4 / aspect, place.y * 2.4, -place.z, 6.0 - place.z);
})";

const char *const fragment_source = R"(#version 330 core
uniform vec3 color;
in vec3 normal;
in vec2 on_face;
out vec4 frag_color;

void main() {
    float light = 0.6 + 0.4 * dot(normal, normalize(vec3(-0.5, 0.8, 0.4)));
    float rim = smoothstep(0.9, 0.92, max(abs(on_face.x), abs(on_face.y)));
    frag_color = vec4(mix(color, vec3(1.0), rim * 0.4) * light, 1.0);
})";

void attach(GLuint program, GLenum stage, const char *source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

} // namespace

Cube::Cube() : program(glCreateProgram()) {
    attach(program, GL_VERTEX_SHADER, vertex_source);
    attach(program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);
    glUseProgram(program);
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glClearColor(0.08F, 0.09F, 0.14F, 1);
}

Cube::~Cube() {
    glDeleteVertexArrays(1, &vertex_array);
    glDeleteProgram(program);
}

void Cube::draw(float seconds, float aspect, const float color[3]) const {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUniform1f(glGetUniformLocation(program, "seconds"), seconds);
    glUniform1f(glGetUniformLocation(program, "aspect"), aspect);
    glUniform3fv(glGetUniformLocation(program, "color"), 1, color);
    glDrawArrays(GL_TRIANGLES, 0, 36);
}
