/* A program that has its own GLFW window, glad and stb, all with their usual global names. */
#include <glad/gl.h>

#include <GLFW/glfw3.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image.h>
#include <stb_image_write.h>

#include <simple2d/simple2d.h>

int main(void) {
    GLFWwindow *window = glfwInit() ? glfwCreateWindow(64, 64, "host", NULL, NULL) : NULL;
    glfwMakeContextCurrent(window);
    GladGLContext gl;
    if (!window || !gladLoadGLContext(&gl, glfwGetProcAddress))
        return 1;
    const s2d_color red_over_green[] = {{255, 0, 0, 255}, {0, 255, 0, 255}};
    stbi_write_png("host.png", 1, 2, 4, red_over_green, 0);
    stbi_set_flip_vertically_on_load(1); /* which must not reach the library's copy */

    s2d_context *gc = s2d_context_create(&(s2d_context_desc){.get_proc_address = glfwGetProcAddress});
    s2d_begin_frame(gc, 64, 64, 1);
    s2d_draw_texture(gc, s2d_texture_load(gc, "host.png", NULL), 0, 0);
    s2d_end_frame(gc);
    s2d_color top_left = {0};
    gl.ReadPixels(0, 63, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &top_left);
    s2d_context_destroy(gc);
    glfwTerminate();
    return top_left.r == 255 && top_left.g == 0 ? 0 : 1;
}
