#include "platform/headless.h"

s2d_context *s2d_context_create_headless(const s2d_context_desc *desc) {
    const s2d_context_desc chosen = desc ? *desc : (s2d_context_desc){0};
    s2di_env env;
    s2di_env_init(&env, &chosen);
    return s2di_headless_create(&env, __func__, &chosen);
}
