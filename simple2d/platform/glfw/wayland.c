/* A Wayland window has no position. The compositor tells each surface which output it is on, but GLFW keeps that to
 * itself, so this lays a clear surface of one pixel over the window and listens to that.
 *
 * Nothing here is needed to build or link: GLFW may lack Wayland, and loads its library only where it is in use. */
#include "platform/glfw/wayland.h"

#ifdef __ELF__

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"

typedef struct proxy proxy;

extern __attribute__((weak)) proxy *glfwGetWaylandDisplay(void);
extern __attribute__((weak)) proxy *glfwGetWaylandMonitor(GLFWmonitor *monitor);
extern __attribute__((weak)) proxy *glfwGetWaylandWindow(GLFWwindow *handle);
#ifndef GLFW_PLATFORM_WAYLAND /* before 3.4, each build has one platform */
#define GLFW_PLATFORM_WAYLAND 0x00060003
int glfwGetPlatform(void);
#endif
#pragma weak glfwGetPlatform

/* Requests, by their numbers in wayland.xml. */
enum {
    DESTROY = 0, /* of a surface, subsurface, subcompositor or buffer */
    DISPLAY_GET_REGISTRY = 1,
    REGISTRY_BIND = 0,
    COMPOSITOR_CREATE_SURFACE = 0,
    SUBCOMPOSITOR_GET_SUBSURFACE = 1,
    SHM_CREATE_POOL = 0,
    POOL_CREATE_BUFFER = 0,
    POOL_DESTROY = 1,
    SURFACE_ATTACH = 1,
    SURFACE_COMMIT = 6,
    SUBSURFACE_SET_POSITION = 1,
};
enum { FORMAT_ARGB8888 = 0, PIXEL_BYTES = 4, FIRST_VERSION = 1 };

#define PATIENCE (S2DI_SECOND / 5)
#define PAUSE (S2DI_SECOND / 250)

typedef struct {
    void *library;
    proxy *(*create)(proxy *maker, uint32_t request, const void *interface, uint32_t version, ...);
    void (*send)(proxy *object, uint32_t request, ...);
    int (*listen)(proxy *object, const void *listener, void *user_data);
    void (*forget)(proxy *object);
    int (*round_trip)(proxy *display);

    proxy *display, *compositor, *subcompositor, *shm;
    GLFWmonitor *entered;
} probe;

bool s2di_is_wayland(void) {
    return glfwGetWaylandDisplay && (!glfwGetPlatform || glfwGetPlatform() == GLFW_PLATFORM_WAYLAND);
}

/* ISO C has no cast from dlsym's result to a function. */
static bool load(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

static const void *interface(const probe *wl, const char *name) {
    char symbol[64];
    snprintf(symbol, sizeof symbol, "%s_interface", name);
    return dlsym(wl->library, symbol);
}

static void on_global(probe *wl, proxy *registry, uint32_t id, const char *name, uint32_t version) {
    (void)version;
    proxy **global = strcmp(name, "wl_compositor") == 0      ? &wl->compositor
                     : strcmp(name, "wl_subcompositor") == 0 ? &wl->subcompositor
                     : strcmp(name, "wl_shm") == 0           ? &wl->shm
                                                             : NULL;
    if (global && !*global)
        *global =
            wl->create(registry, REGISTRY_BIND, interface(wl, name), FIRST_VERSION, id, name, FIRST_VERSION, NULL);
}

static void on_enter(probe *wl, const proxy *surface, const proxy *output) {
    (void)surface;
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++)
        if (glfwGetWaylandMonitor(monitors[i]) == output)
            wl->entered = monitors[i];
}

static void ignore(void) {}

static void destroy(const probe *wl, proxy *object, uint32_t request) {
    wl->send(object, request);
    wl->forget(object);
}

static proxy *create_clear_pixel(const probe *wl, int file) {
    proxy *pool =
        wl->create(wl->shm, SHM_CREATE_POOL, interface(wl, "wl_shm_pool"), FIRST_VERSION, NULL, file, PIXEL_BYTES);
    proxy *buffer = wl->create(pool, POOL_CREATE_BUFFER, interface(wl, "wl_buffer"), FIRST_VERSION, NULL, 0, 1, 1,
                               PIXEL_BYTES, FORMAT_ARGB8888);
    destroy(wl, pool, POOL_DESTROY);
    return buffer;
}

static void watch_the_middle(probe *wl, GLFWwindow *handle, proxy *pixel) {
    static void (*const listener[])(void) = {(void (*)(void))on_enter, ignore};
    proxy *parent = glfwGetWaylandWindow(handle);
    proxy *surface =
        wl->create(wl->compositor, COMPOSITOR_CREATE_SURFACE, interface(wl, "wl_surface"), FIRST_VERSION, NULL);
    proxy *subsurface = wl->create(wl->subcompositor, SUBCOMPOSITOR_GET_SUBSURFACE, interface(wl, "wl_subsurface"),
                                   FIRST_VERSION, NULL, surface, parent);
    int width, height;
    glfwGetWindowSize(handle, &width, &height);
    wl->listen(surface, listener, wl);
    wl->send(subsurface, SUBSURFACE_SET_POSITION, width / 2, height / 2);
    wl->send(surface, SURFACE_ATTACH, pixel, 0, 0);
    wl->send(surface, SURFACE_COMMIT);
    wl->send(parent, SURFACE_COMMIT);

    /* Some compositors answer only after they next draw. */
    const s2di_clock clock = s2di_system_clock();
    const int64_t give_up = clock.now(NULL) + PATIENCE;
    while (wl->round_trip(wl->display) >= 0 && !wl->entered && clock.now(NULL) < give_up)
        clock.sleep_until(clock.now(NULL) + PAUSE, NULL);
    destroy(wl, subsurface, DESTROY);
    destroy(wl, surface, DESTROY);
}

static void ask_the_compositor(probe *wl, GLFWwindow *handle, int file) {
    static void (*const listener[])(void) = {(void (*)(void))on_global, ignore};
    proxy *registry = wl->create(wl->display, DISPLAY_GET_REGISTRY, interface(wl, "wl_registry"), FIRST_VERSION, NULL);
    wl->listen(registry, listener, wl);
    wl->round_trip(wl->display);
    wl->forget(registry);
    if (wl->compositor && wl->subcompositor && wl->shm) {
        proxy *pixel = create_clear_pixel(wl, file);
        watch_the_middle(wl, handle, pixel);
        destroy(wl, pixel, DESTROY);
    }
    if (wl->subcompositor)
        destroy(wl, wl->subcompositor, DESTROY);
    if (wl->compositor)
        wl->forget(wl->compositor);
    if (wl->shm)
        wl->forget(wl->shm);
}

GLFWmonitor *s2di_wayland_monitor_under(GLFWwindow *handle) {
    probe wl = {.library = dlopen("libwayland-client.so.0", RTLD_LAZY), .display = glfwGetWaylandDisplay()};
    FILE *zeros = tmpfile();
    if (zeros && ftruncate(fileno(zeros), PIXEL_BYTES) == 0 && wl.library &&
        load(wl.library, "wl_proxy_marshal_constructor_versioned", &wl.create) &&
        load(wl.library, "wl_proxy_marshal", &wl.send) && load(wl.library, "wl_proxy_add_listener", &wl.listen) &&
        load(wl.library, "wl_proxy_destroy", &wl.forget) && load(wl.library, "wl_display_roundtrip", &wl.round_trip))
        ask_the_compositor(&wl, handle, fileno(zeros));
    if (zeros)
        fclose(zeros);
    if (wl.library)
        dlclose(wl.library);
    return wl.entered;
}

#else

bool s2di_is_wayland(void) {
    return false;
}

GLFWmonitor *s2di_wayland_monitor_under(GLFWwindow *handle) {
    (void)handle;
    return NULL;
}

#endif
