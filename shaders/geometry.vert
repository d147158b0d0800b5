#version 330 core
// The geometry program: coloured triangles, lines and points.

layout(location = 0) in vec2 position;
layout(location = 1) in vec4 color;
uniform mat4 s2d_mvp;
out vec4 v_color;

void main() {
    gl_Position = s2d_mvp * vec4(position, 0.0, 1.0);
    gl_PointSize = 1.0;
    v_color = vec4(color.rgb * color.a, color.a);
}
