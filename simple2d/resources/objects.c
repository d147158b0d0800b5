/* The objects that users hold by handle, and the modules that upper layers keep in the context. */
#include "resources/resources.h"

void *s2di_object_create(s2d_context *gc, const char *call, const s2di_object_type *type, size_t bytes) {
    s2di_object *object = s2di_allocate(s2di_env_of(gc), call, 1, bytes);
    const uint64_t id = object ? s2di_pool_add(&s2di_resources_of(gc)->objects, s2di_env_of(gc), call, object) : 0;
    if (id == 0) {
        s2di_free(s2di_env_of(gc), object);
        return NULL;
    }
    *object = (s2di_object){type, id};
    return object;
}

void s2di_object_destroy(s2d_context *gc, void *object) {
    const s2di_object *header = object;
    s2di_resources_of(gc)->recent.header.type = NULL;
    s2di_pool_remove(&s2di_resources_of(gc)->objects, header->id);
    header->type->release(gc, object);
}

void *s2di_object_next(const s2d_context *gc, const s2di_object_type *type, size_t *position) {
    for (s2di_object *object; (object = s2di_pool_next(&s2di_resources_of(gc)->objects, position));)
        if (object->type == type)
            return object;
    return NULL;
}

void s2di_object_destroy_by_id(s2d_context *gc, const char *call, const s2di_object_type *type, uint64_t id) {
    void *object = id ? s2di_object_get(gc, call, type, id) : NULL;
    if (object)
        s2di_object_destroy(gc, object);
}

void s2di_report_handle(s2d_context *gc, const char *call, const char *noun, uint64_t id) {
    if (id == 0)
        s2di_report(s2di_env_of(gc), S2D_ERROR_HANDLE, call, "the %s is \"none\". Check that creating it worked.",
                    noun);
    else
        s2di_report(s2di_env_of(gc), S2D_ERROR_HANDLE, call,
                    "the %s was destroyed, or belongs to another context. Pass a live one from this context.", noun);
}

void *s2di_module(s2d_context *gc, const char *call, s2di_module_index index, const s2di_object_type *type,
                  size_t bytes) {
    s2di_object **module = &s2di_resources_of(gc)->modules[index];
    if (!*module) {
        *module = s2di_allocate(s2di_env_of(gc), call, 1, bytes);
        if (*module)
            (*module)->type = type;
    }
    return *module;
}
