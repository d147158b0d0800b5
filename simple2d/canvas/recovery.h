/* Noticing a lost GL context, and making everything again on a new one. */
#ifndef S2DI_RECOVERY_H
#define S2DI_RECOVERY_H

#include "context/context.h"

/* Before a frame. False, with a report, if a restoration failed halfway, so that the frame cannot be. */
bool s2di_recover_if_lost(s2d_context *gc, const char *call);

#endif
