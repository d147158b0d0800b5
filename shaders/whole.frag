#version 330 core
#extension GL_GOOGLE_include_directive : require
// The start of a whole program's fragment stage. The user's text follows, and then s2d_run, which calls its main.
#define S2D_FRAGMENT_STAGE
#include "user_code.glsl"

out vec4 s2d_frag_color;

vec4 s2d_run();

void main() {
    s2d_frag_color = s2d_finish(s2d_run());
}
