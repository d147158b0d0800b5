#include <simple2d/version.h>

int s2d_get_version(void) {
    return S2D_VERSION;
}
