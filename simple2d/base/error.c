#include "base/env.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"

/* A mistake whose value changes every frame is still one mistake. */
enum { MESSAGES_PER_MISTAKE = 16 };

void s2di_env_init(s2di_env *env, const s2d_context_desc *desc) {
    memset(env, 0, sizeof *env);
    if (desc) {
        env->allocator = desc->allocator;
        env->on_error = desc->on_error;
        env->read_file = desc->read_file;
        env->user_data = desc->user_data;
    }
}

s2di_env *s2di_thread_env(void) {
    static S2DI_THREAD_LOCAL s2di_env env;
    return &env;
}

static bool is_news(s2di_env *env, s2di_heard_error error) {
    size_t alike = 0;
    for (size_t i = 0; i < env->heard_count && i < S2DI_REMEMBERED_ERRORS; i++) {
        if (env->heard[i].message_hash == error.message_hash)
            return false;
        alike += env->heard[i].call == error.call && env->heard[i].format == error.format;
    }
    if (alike >= MESSAGES_PER_MISTAKE)
        return false;
    env->heard[env->heard_count++ % S2DI_REMEMBERED_ERRORS] = error;
    return true;
}

void s2di_report(s2di_env *env, s2d_error_code code, const char *call, const char *format, ...) {
    char message[S2DI_MESSAGE_BYTES];
    const size_t prefix = (size_t)snprintf(message, sizeof message, "%s: ", call);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + prefix, sizeof message - prefix, format, arguments);
    va_end(arguments);

    const size_t length = strlen(message);
    /* A bad handle or a wrong moment is usually what an earlier failure left behind, and that one is the cause. */
    if ((code != S2D_ERROR_HANDLE && code != S2D_ERROR_STATE) || env->pending_code == S2D_OK) {
        env->pending_code = code;
        memcpy(env->pending_message, message, length + 1);
    }
    if (!is_news(env, (s2di_heard_error){call, format, s2di_hash_bytes(message, length)}))
        return;
    if (env->on_error)
        env->on_error(&(s2d_error){code, message}, env->user_data);
    else
        fprintf(stderr, "%s\n", message);
}

s2d_error s2di_take_error(s2di_env *env) {
    const s2d_error error = {env->pending_code, env->pending_code == S2D_OK ? "" : env->pending_message};
    env->pending_code = S2D_OK;
    if (env->on_error)
        s2di_forget_errors(env);
    return error;
}

void s2di_forget_errors(s2di_env *env) {
    env->heard_count = 0;
}
