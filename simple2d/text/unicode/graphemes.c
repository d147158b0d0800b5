/* The rules of UAX #29 for extended grapheme clusters, under their own numbers. */
#include "text/unicode/breaks.h"

#define BIT(name) (1U << S2DI_GRAPHEME_##name)

static bool holds(const s2di_grapheme_reader *reader, unsigned before, unsigned after) {
    if ((before | after) & (BIT(CONTROL) | BIT(CR) | BIT(LF))) /* GB3 to GB5 */
        return before == BIT(CR) && after == BIT(LF);
    return (before == BIT(L) && after & (BIT(L) | BIT(V) | BIT(LV) | BIT(LVT))) ||           /* GB6 */
           (before & (BIT(LV) | BIT(V)) && after & (BIT(V) | BIT(T))) ||                     /* GB7 */
           (before & (BIT(LVT) | BIT(T)) && after == BIT(T)) ||                              /* GB8 */
           after & (BIT(EXTEND) | BIT(ZWJ) | BIT(SPACING_MARK)) || before == BIT(PREPEND) || /* GB9 */
           (reader->in_pictograph && before == BIT(ZWJ) && after == BIT(PICTOGRAPH)) ||      /* GB11 */
           (reader->half_flag && after == BIT(REGIONAL_INDICATOR));                          /* GB12, GB13 */
}

bool s2di_continues_grapheme(s2di_grapheme_reader *reader, s2di_properties next) {
    const unsigned before = 1U << reader->before;
    const unsigned after = 1U << next.grapheme;
    const bool continues = holds(reader, before, after);
    reader->in_pictograph =
        after == BIT(PICTOGRAPH) || (reader->in_pictograph && before != BIT(ZWJ) && after & (BIT(EXTEND) | BIT(ZWJ)));
    reader->half_flag = after == BIT(REGIONAL_INDICATOR) && !reader->half_flag;
    reader->before = next.grapheme;
    return continues;
}
