#include <simple2d/camera.h>

#include "canvas/scope.h"

/* A camera applied to the current viewport. */
typedef struct {
    s2di_affine to_screen, to_world;
    s2d_rect screen; /* the part of the viewport that shows the world */
} projection;

static float or_default(float value, float fallback) {
    return value != 0 ? value : fallback;
}

static bool check_camera(s2d_context *gc, const char *call, const s2d_camera *camera) {
    if (!gc || !S2DI_REQUIRE(s2di_env_of(gc), call, camera))
        return false;
    if (!s2di_vec2_is_finite(camera->position) || !isfinite(camera->rotation))
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "position (%g, %g) and rotation %g must be finite.",
                         (double)camera->position.x, (double)camera->position.y, (double)camera->rotation);
    if (!s2di_is_size(camera->zoom) || !s2di_is_size(camera->size.x) || !s2di_is_size(camera->size.y))
        return S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                         "zoom %g and size %gx%g must be finite and not negative.", (double)camera->zoom,
                         (double)camera->size.x, (double)camera->size.y);
    return (unsigned)camera->fit <= S2D_FIT_STRETCH ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call, "fit is %d. Use an S2D_FIT_ value.", (int)camera->fit);
}

/* Viewport units to a world unit, at zoom 1. */
static s2d_vec2 fitted_scale(const s2d_camera *camera, s2d_vec2 viewport) {
    const float across = camera->size.x > 0 ? viewport.x / camera->size.x : 0;
    const float down = camera->size.y > 0 ? viewport.y / camera->size.y : 0;
    const s2d_vec2 stretch = {or_default(across, or_default(down, 1)), or_default(down, or_default(across, 1))};
    if (camera->fit == S2D_FIT_STRETCH)
        return stretch;
    const float scale = camera->fit == S2D_FIT_CROP ? fmaxf(stretch.x, stretch.y) : fminf(stretch.x, stretch.y);
    return (s2d_vec2){scale, scale};
}

/* Rounds towards the side that keeps the fit's promise. */
static float whole_scale(float scale, float pixel_ratio, s2d_fit fit) {
    const float slack = 1e-4F;
    const float pixels = scale * pixel_ratio;
    if (fit == S2D_FIT_CROP)
        return (pixels > 1 ? ceilf(pixels - slack) : 1 / floorf(1 / pixels + slack)) / pixel_ratio;
    return (pixels > 1 ? floorf(pixels + slack) : 1 / ceilf(1 / pixels - slack)) / pixel_ratio;
}

static s2d_vec2 whole_scales(const s2d_transform *base, s2d_vec2 scale, s2d_fit fit) {
    return (s2d_vec2){whole_scale(scale.x, base->a, fit), whole_scale(scale.y, base->d, fit)};
}

/* The nearest pixel corner. A tie always goes the same way, so that the letterbox and the world agree. */
static s2di_point snap(const s2d_transform *viewport, s2di_point point) {
    const double half = 0.51;
    const s2di_affine base = s2di_affine_of(*viewport);
    return (s2di_point){(floor(point.x * base.a + base.tx + half) - base.tx) / base.a,
                        (floor(point.y * base.d + base.ty + half) - base.ty) / base.d};
}

static s2d_vec2 map_point(const s2di_affine *transform, s2d_vec2 point) {
    return s2di_vec2_of(s2di_affine_point(transform, s2di_point_of(point)));
}

static bool project(s2d_context *gc, const char *call, const s2d_camera *camera, projection *out) {
    if (!check_camera(gc, call, camera))
        return false;
    const s2d_vec2 viewport = s2d_viewport_size(gc);
    const s2d_transform *base = s2di_viewport_transform(gc);
    const bool snaps = camera->pixel_perfect && base->a > 0 && base->d > 0;

    s2d_vec2 scale = fitted_scale(camera, viewport);
    s2d_vec2 shown = viewport;
    const bool is_boxed = camera->fit == S2D_FIT_LETTERBOX;
    if (is_boxed) {
        scale = snaps ? whole_scales(base, scale, camera->fit) : scale;
        shown =
            (s2d_vec2){or_default(camera->size.x * scale.x, shown.x), or_default(camera->size.y * scale.y, shown.y)};
    }
    s2d_vec2 corner = {(viewport.x - shown.x) / 2, (viewport.y - shown.y) / 2};
    corner = snaps && is_boxed ? s2di_vec2_of(snap(base, s2di_point_of(corner))) : corner;
    out->screen = (s2d_rect){corner.x, corner.y, shown.x, shown.y};

    const float zoom = or_default(camera->zoom, 1);
    scale = (s2d_vec2){scale.x * zoom, scale.y * zoom};
    scale = snaps ? whole_scales(base, scale, camera->fit) : scale;
    scale.y = camera->y_up ? -scale.y : scale.y;
    const float cosine = cosf(camera->rotation);
    const float sine = sinf(camera->rotation);
    s2di_affine to_screen =
        s2di_affine_of((s2d_transform){scale.x * cosine, -scale.y * sine, scale.x * sine, scale.y * cosine,
                                       corner.x + shown.x / 2, corner.y + shown.y / 2});
    s2di_point origin = s2di_affine_point(&to_screen, s2di_point_times(s2di_point_of(camera->position), -1));
    origin = snaps ? snap(base, origin) : origin;
    to_screen.tx = origin.x;
    to_screen.ty = origin.y;

    out->to_screen = to_screen;
    out->to_world = s2di_affine_invert(&to_screen);
    return (s2di_transform_is_finite(s2di_transform_multiply(*base, s2di_affine_rounded(&to_screen))) &&
            s2di_transform_is_finite(s2di_affine_rounded(&out->to_world)) && isfinite(scale.x * scale.y)) ||
           S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                     "a scale of %g at (%g, %g) is out of range. Bring the zoom, size and position nearer to 1.",
                     (double)scale.x, (double)camera->position.x, (double)camera->position.y);
}

s2d_camera s2d_camera_of(s2d_rect world) {
    return (s2d_camera){
        .position = {world.x + world.w / 2, world.y + world.h / 2}, .zoom = 1, .size = {world.w, world.h}};
}

void s2d_push_camera(s2d_context *gc, const s2d_camera *camera) {
    s2di_scope *scope = s2di_is_drawing(gc, __func__) ? s2di_open_scope(gc, __func__, S2DI_SCOPE_CAMERA) : NULL;
    projection view;
    if (!scope || !project(gc, __func__, camera, &view))
        return;
    s2di_enter_world(gc, view.to_screen, camera->fit == S2D_FIT_LETTERBOX ? &view.screen : NULL);
    s2di_confirm_scope(gc, scope);
}

void s2d_pop_camera(s2d_context *gc) {
    s2di_pop_scope(gc, __func__, S2DI_SCOPE_CAMERA);
}

s2d_vec2 s2d_screen_to_world(s2d_context *gc, const s2d_camera *camera, s2d_vec2 point) {
    projection view;
    return project(gc, __func__, camera, &view) ? map_point(&view.to_world, point) : (s2d_vec2){0, 0};
}

s2d_vec2 s2d_world_to_screen(s2d_context *gc, const s2d_camera *camera, s2d_vec2 point) {
    projection view;
    return project(gc, __func__, camera, &view) ? map_point(&view.to_screen, point) : (s2d_vec2){0, 0};
}

s2d_rect s2d_camera_bounds(s2d_context *gc, const s2d_camera *camera) {
    projection view;
    if (!project(gc, __func__, camera, &view))
        return (s2d_rect){0, 0, 0, 0};
    const s2d_rect screen = view.screen;
    const s2d_transform t = s2di_affine_rounded(&view.to_world);
    const s2d_vec2 center = map_point(&view.to_world, (s2d_vec2){screen.x + screen.w / 2, screen.y + screen.h / 2});
    const float width = fabsf(t.a) * screen.w + fabsf(t.c) * screen.h;
    const float height = fabsf(t.b) * screen.w + fabsf(t.d) * screen.h;
    return (s2d_rect){center.x - width / 2, center.y - height / 2, width, height};
}

static bool check_input(s2d_context *gc, const char *call, const s2d_camera_input *input) {
    return S2DI_REQUIRE(s2di_env_of(gc), call, input) &&
           ((s2di_vec2_is_finite(input->pointer) && s2di_vec2_is_finite(input->drag) &&
             s2di_vec2_is_finite(input->pan) && isfinite(input->wheel) && isfinite(input->turn) &&
             s2di_is_size(input->zoom_step) && s2di_is_size(input->min_zoom) && s2di_is_size(input->max_zoom)) ||
            S2DI_FAIL(s2di_env_of(gc), S2D_ERROR_ARGUMENT, call,
                      "every input must be finite, and zoom_step, min_zoom and max_zoom must not be negative."));
}

/* From the camera's position to the world point at `point` on the screen. It is measured with the camera at the origin,
 * so that a distant camera loses no precision. */
static bool reach(s2d_context *gc, const char *call, s2d_camera camera, s2d_vec2 point, s2d_vec2 *out) {
    projection view;
    camera.position = (s2d_vec2){0, 0};
    if (!project(gc, call, &camera, &view))
        return false;
    *out = map_point(&view.to_world, point);
    return true;
}

void s2d_camera_control(s2d_context *gc, s2d_camera *camera, const s2d_camera_input *input) {
    if (!check_camera(gc, __func__, camera) || !check_input(gc, __func__, input))
        return;
    s2d_camera moved = *camera;
    moved.rotation += input->turn;
    if (input->wheel != 0)
        moved.zoom = s2di_clamp(or_default(camera->zoom, 1) * powf(or_default(input->zoom_step, 1.2F), input->wheel),
                                or_default(input->min_zoom, 1.0F / 64), or_default(input->max_zoom, 64));

    const s2d_vec2 grabbed = {input->pointer.x - input->drag.x + input->pan.x,
                              input->pointer.y - input->drag.y + input->pan.y};
    s2d_vec2 before;
    s2d_vec2 after;
    if (!reach(gc, __func__, *camera, grabbed, &before) || !reach(gc, __func__, moved, input->pointer, &after))
        return;
    moved.position.x += before.x - after.x;
    moved.position.y += before.y - after.y;
    if (check_camera(gc, __func__, &moved))
        *camera = moved;
}
