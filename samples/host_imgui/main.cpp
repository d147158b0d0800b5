/* simple2d as a guest in a C++ program that has its own GLFW window, GL loader, 3D scene and Dear ImGui. */
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "cube.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <simple2d/simple2d.h>

namespace {

/* All that simple2d draws: a dial around the cube. */
void draw_dial(s2d_context *gc, float seconds, s2d_color color) {
    const float full_turn = 6.2831853F;
    s2d_camera camera = {};
    camera.size = {720, 720};
    s2d_push_camera(gc, &camera);
    s2d_outline_circle(gc, {0, 0}, 285, 2, s2d_color_fade(color, 0.6F));
    const int ticks = 72;
    for (int i = 0; i < ticks; i++) {
        const float level = 0.5F + 0.5F * std::sin(static_cast<float>(i) * 3 * full_turn / ticks - seconds * 2);
        s2d_fill_rounded_rect(gc, {296, -5, 12 + 36 * level, 10}, 5, s2d_color_mix(color, S2D_WHITE, level * 0.6F));
        s2d_rotate(gc, full_turn / ticks);
    }
    s2d_pop_camera(gc);
}

void draw_panel(const s2d_stats &stats, float color[3]) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({20, 20}, ImGuiCond_Once);
    ImGui::Begin("simple2d", nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoSavedSettings);
    ImGui::Text("%u draw calls, %u quads", stats.draw_calls, stats.quads);
    ImGui::Text("%u vertices, %u indices", stats.vertices, stats.indices);
    for (int reason = 0; reason < S2D_FLUSH_REASON_COUNT; reason++)
        if (stats.flushes[reason] > 0)
            ImGui::BulletText("%s: %u", s2d_flush_reason_name(static_cast<s2d_flush_reason>(reason)),
                              stats.flushes[reason]);
    ImGui::ColorPicker3("##colour", color, ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayRGB);
    ImGui::End();
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void run(GLFWwindow *window, s2d_context *gc) {
    const Cube cube;
    const char *capture_path = std::getenv("S2D_CAPTURE"); /* as the other samples do, save a frame and leave */
    const char *capture_frames = std::getenv("S2D_CAPTURE_FRAMES");
    const long last_frame = capture_frames ? std::strtol(capture_frames, nullptr, 10) : 60;
    float color[3] = {0.2F, 0.7F, 1};
    for (long frame = 1; !glfwWindowShouldClose(window); frame++) {
        glfwPollEvents();
        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        const float seconds = capture_path ? static_cast<float>(frame) / 60 : static_cast<float>(glfwGetTime());
        glViewport(0, 0, width, height);
        cube.draw(seconds, static_cast<float>(width) / std::fmax(static_cast<float>(height), 1.0F), color);

        s2d_save_gl_state(gc);
        s2d_begin_frame(gc, width, height, 1);
        draw_dial(gc, seconds, s2d_color_from_floats(color[0], color[1], color[2], 1));
        s2d_end_frame(gc);
        s2d_restore_gl_state(gc);

        draw_panel(s2d_get_stats(gc), color);
        if (capture_path && frame >= last_frame) {
            s2d_save_png(gc, capture_path);
            return;
        }
        glfwSwapBuffers(window);
    }
}

GLFWwindow *open_window() {
    glfwSetErrorCallback([](int, const char *message) { std::fprintf(stderr, "GLFW: %s\n", message); });
    if (!glfwInit())
        return nullptr;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    return glfwCreateWindow(1280, 720, "A host with Dear ImGui", nullptr, nullptr);
}

} // namespace

int main() {
    GLFWwindow *window = open_window();
    if (!window) {
        std::fputs("This sample opens its own window, so it needs a display. Try it under xvfb-run.\n", stderr);
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    gladLoadGL(glfwGetProcAddress);
    s2d_context_desc desc = {};
    desc.get_proc_address = glfwGetProcAddress;
    s2d_context *gc = s2d_context_create(&desc);
    if (!gc)
        return 1;
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");

    run(window, gc);

    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    s2d_context_destroy(gc);
    glfwTerminate();
    return 0;
}
