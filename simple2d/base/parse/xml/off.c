/* XML, in a build with no parser. */
#include "base/parse/xml.h"

bool s2di_xml_read(s2di_env *env, const char *call, const char *path, const char *text, size_t count,
                   s2di_xml_visitor *visit, void *user) {
    (void)text, (void)count, (void)visit, (void)user;
    return S2DI_FAIL(env, S2D_ERROR_PLATFORM, call,
                     "\"%s\" is XML, which this build of simple2d cannot read. Build it with -DSIMPLE2D_XML=ON.", path);
}
