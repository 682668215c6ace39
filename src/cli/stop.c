// The handler does the work itself, so that no loop has to look out for a signal. It may interrupt
// any code, so it never waits: if the list of drafts is in use, allow_stop does it.
#include "cli/stop.h"

#include <glib.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { STATUS_OF_A_SIGNAL = 128 };

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

static GQueue drafts = G_QUEUE_INIT;
// The mutex keeps threads apart. The flag keeps out the handler, which may not touch a mutex.
static pthread_mutex_t drafts_lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_flag are_drafts_in_use = ATOMIC_FLAG_INIT;
static atomic_int pending_signal; // or 0

static void stop_unless_deferred(int number) {
    pending_signal = number;
    if (atomic_flag_test_and_set(&are_drafts_in_use))
        return;
    for (const GList *draft = drafts.head; draft; draft = draft->next)
        unlink(draft->data);
    sigset_t own;
    sigemptyset(&own);
    sigaddset(&own, number);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    pthread_sigmask(SIG_UNBLOCK, &own, NULL);
    (void)raise(number);
    // The first process of a container survives a signal that it does not handle.
    _exit(STATUS_OF_A_SIGNAL + number);
}

void catch_stop_signals(void) {
    // Past a limit on file size, a write should fail rather than kill the program.
    (void)signal(SIGXFSZ, SIG_IGN);
    struct sigaction stop = {.sa_handler = stop_unless_deferred, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(STOP_SIGNALS); i++) {
        struct sigaction inherited;
        // One that the caller has ignored, as nohup does, stays ignored.
        if (sigaction(STOP_SIGNALS[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(STOP_SIGNALS[i], &stop, NULL);
    }
}

void defer_stop(void) {
    pthread_mutex_lock(&drafts_lock);
    // Only a handler on another thread can hold the flag now, and it is ending the program.
    while (atomic_flag_test_and_set(&are_drafts_in_use))
        pause();
}

void allow_stop(void) {
    atomic_flag_clear(&are_drafts_in_use);
    if (pending_signal)
        stop_unless_deferred(pending_signal);
    pthread_mutex_unlock(&drafts_lock);
}

void remove_on_stop(const char *path) {
    g_queue_push_tail(&drafts, g_strdup(path));
}

void forget_on_stop(const char *path) {
    GList *draft = g_queue_find_custom(&drafts, path, (GCompareFunc)g_strcmp0);
    g_free(draft->data);
    g_queue_delete_link(&drafts, draft);
}
