// Loading fonts on another thread, while a map is made.
#ifndef ROLLMAP_API_WARM_UP_H
#define ROLLMAP_API_WARM_UP_H

#include "draw/text/fonts.h"

typedef struct WarmUp WarmUp;

// Waits for the thread, and frees `warm_up`, which may be NULL. Returns its fonts, or NULL.
Fonts *warm_up_finish(WarmUp *warm_up);

#endif
