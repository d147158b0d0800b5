/* Headless through EGL. A display is shared by the whole process, the host's code included, so none is terminated. */
#include "platform/headless.h"

#include <pthread.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "base/parse/words.h"

enum { MAX_DEVICES = 32 };

typedef struct {
    EGLDisplay display;
    EGLConfig config;
    EGLContext context;
    bool gles;
    s2di_env env; /* to free this with */
} egl_context;

/* A driver's threads and locks do not survive a fork, so in the child any call into it may hang. */
static bool is_forked_child; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

static bool make_current(void *handle) {
    const egl_context *egl = handle;
    return !is_forked_child && (eglGetCurrentContext() == egl->context ||
                                eglMakeCurrent(egl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, egl->context));
}

static void release(void) {
    EGLDisplay display = eglGetCurrentDisplay();
    if (display != EGL_NO_DISPLAY)
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables) */
static S2DI_THREAD_LOCAL egl_context *set_aside;

/* With no context current, the child's GL calls do nothing. */
static void before_fork(void) {
    const s2di_platform *platform = s2di_current_context ? &s2di_resources_of(s2di_current_context)->platform : NULL;
    egl_context *egl = platform && platform->make_current == make_current ? platform->handle : NULL;
    set_aside = egl && eglGetCurrentContext() == egl->context ? egl : NULL;
    if (set_aside)
        release();
}

static void after_fork_in_parent(void) {
    if (set_aside)
        make_current(set_aside);
}

static void after_fork_in_child(void) {
    is_forked_child = true;
    if (set_aside)
        s2di_release_current();
}

static void watch_for_forks(void) {
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
}

static void destroy(void *handle) {
    egl_context *egl = handle;
    if (egl->context != EGL_NO_CONTEXT && !is_forked_child) {
        if (eglGetCurrentContext() == egl->context)
            release();
        eglDestroyContext(egl->display, egl->context);
    }
    s2di_free(&egl->env, egl);
}

static s2d_gl_proc get_proc_address(const char *name) {
    return eglGetProcAddress(name);
}

/* One that tells of GPU resets, if the driver has such. */
static EGLContext create_context(const egl_context *egl) {
    const EGLint es[] = {EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT, EGL_LOSE_CONTEXT_ON_RESET,
                         EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    const EGLint core[] = {EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
                           EGL_LOSE_CONTEXT_ON_RESET,
                           EGL_CONTEXT_MAJOR_VERSION,
                           3,
                           EGL_CONTEXT_MINOR_VERSION,
                           3,
                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                           EGL_NONE};
    const EGLint *with_resets = egl->gles ? es : core, *without_resets = with_resets + 2;
    const EGLenum hosts_api = eglQueryAPI();
    if (!eglBindAPI(egl->gles ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return EGL_NO_CONTEXT;
    EGLContext context = eglCreateContext(egl->display, egl->config, EGL_NO_CONTEXT, with_resets);
    if (context == EGL_NO_CONTEXT)
        context = eglCreateContext(egl->display, egl->config, EGL_NO_CONTEXT, without_resets);
    eglBindAPI(hosts_api);
    return context;
}

static bool renew(void **handle) {
    egl_context *egl = *handle;
    EGLContext context = is_forked_child ? EGL_NO_CONTEXT : create_context(egl);
    if (context == EGL_NO_CONTEXT)
        return false;
    eglDestroyContext(egl->display, egl->context);
    egl->context = context;
    return true;
}

static bool try_display(egl_context *egl, EGLenum platform, void *native, bool gles) {
    const EGLint wanted[] = {EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE, gles ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT,
                             EGL_NONE};
    EGLint config_count;
    egl->gles = gles;
    egl->display = eglGetPlatformDisplay(platform, native, NULL);
    if (eglInitialize(egl->display, NULL, NULL) &&
        eglChooseConfig(egl->display, wanted, &egl->config, 1, &config_count) && config_count > 0)
        egl->context = create_context(egl);
    return egl->context != EGL_NO_CONTEXT;
}

static bool try_devices(egl_context *egl, bool software, bool gles) {
    const PFNEGLQUERYDEVICESEXTPROC list = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    const PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count;
    if (!list || !describe || !list(MAX_DEVICES, devices, &count))
        return false;
    for (EGLint i = 0; i < count; i++)
        if (s2di_has_word(describe(devices[i], EGL_EXTENSIONS), "EGL_MESA_device_software") == software &&
            try_display(egl, EGL_PLATFORM_DEVICE_EXT, devices[i], gles))
            return true;
    return false;
}

static bool open_context(egl_context *egl, const char *call, bool gles) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_for_forks);
    if (is_forked_child)
        return S2DI_FAIL(&egl->env, S2D_ERROR_PLATFORM, call,
                         "this process was forked from one that had used the graphics driver, which cannot survive "
                         "that. Fork before the first context, or exec after the fork.");
    const char *extensions = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    const bool created = (s2di_has_word(extensions, "EGL_EXT_platform_device") &&
                          (try_devices(egl, false, gles) || try_devices(egl, true, gles))) ||
                         (s2di_has_word(extensions, "EGL_MESA_platform_surfaceless") &&
                          try_display(egl, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, gles));
    if (!created)
        return S2DI_FAIL(&egl->env, S2D_ERROR_PLATFORM, call,
                         "no EGL device offers %s. Install a graphics driver, or Mesa's software one (on Debian, "
                         "libegl-mesa0 and libgl1-mesa-dri).",
                         gles ? "OpenGL ES 3.0" : "OpenGL 3.3");
    s2di_release_current();
    return make_current(egl) ||
           S2DI_FAIL(&egl->env, S2D_ERROR_PLATFORM, call,
                     "cannot make the EGL context current (error 0x%x). If a GLX context is current on this thread, "
                     "release it first.",
                     (unsigned)eglGetError());
}

s2d_context *s2di_headless_create(s2di_env *env, const char *call, const s2d_context_desc *desc) {
    egl_context *egl = s2di_allocate(env, call, 1, sizeof *egl);
    if (!egl)
        return NULL;
    s2di_env_init(&egl->env, desc);
    s2d_context_desc with_loader = *desc;
    with_loader.get_proc_address = get_proc_address;
    const s2di_platform platform = {egl, make_current, release, destroy, .offscreen = true, .renew = renew};
    s2d_context *gc = open_context(egl, call, desc->gles) ? s2di_context_create(call, &with_loader, &platform) : NULL;
    if (!gc)
        destroy(egl);
    return gc;
}
