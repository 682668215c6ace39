// What is left behind on the way from one format to another, counted for one warning.
#ifndef ROLLMAP_EXCHANGE_LOSSES_H
#define ROLLMAP_EXCHANGE_LOSSES_H

#include "base/error.h"

typedef struct Losses Losses;

Losses *losses_new(void);
void losses_free(Losses *losses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Losses, losses_free)

// `what` is a plural that outlasts the list, such as "locks".
void lose(Losses *losses, const char *what, int count);
// "SUBJECT: WHY: locks (3), people (2)", unless nothing was lost.
void losses_warn(const Losses *losses, Warnings *warnings, const char *subject, const char *why);

#endif
