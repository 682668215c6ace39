// Ending at once on a signal such as Ctrl-C, with no draft left behind.
#ifndef ROLLMAP_CLI_STOP_H
#define ROLLMAP_CLI_STOP_H

// From now on, a signal to stop removes the drafts and then kills the program as it usually would.
void catch_stop_signals(void);

// A signal that comes between these two takes effect at the second, so what happens in between is
// done wholly or not at all. It must be quick, and must print nothing, as printing can block. One
// thread at a time passes the first, and the calls do not nest.
void defer_stop(void);
void allow_stop(void);

// These need the stop to be deferred.
void remove_on_stop(const char *path);
void forget_on_stop(const char *path);

#endif
