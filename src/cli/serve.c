#include "cli/serve.h"

#include "web/server.h"

#include <pthread.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static const char *value_of(const rollmap *rm, const char *name) {
    const char *value = rollmap_get(rm, name);
    return value ? value : rollmap_option_default(rollmap_option_find(rm, name));
}

static void exit_now(int number) {
    (void)number;
    _exit(EXIT_OK);
}

// Requests in hand give up as their connections close. One that is slow to notice is not waited
// for, as the server writes no file.
static void stop_promptly(Server *server) {
    enum { GRACE_MICROSECONDS = 400000 };
    (void)signal(SIGALRM, exit_now);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = GRACE_MICROSECONDS}, NULL);
    server_stop(server);
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
}

// The signals are blocked before any thread starts, so that they come to this one.
ExitStatus run_serve(const rollmap *rm) {
#ifdef __GLIBC__
    // Each connection's thread would otherwise grow a heap of its own.
    mallopt(M_ARENA_MAX, 2);
#endif
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    g_autoptr(GError) error = NULL;
    Server *server = server_start(value_of(rm, "host"),
                                  (int)g_ascii_strtoll(value_of(rm, "port"), NULL, 10), &error);
    if (!server)
        return complain(g_error_matches(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE)
                            ? EXIT_BAD_USAGE
                            : EXIT_FAILED,
                        "%s", error->message);
    g_autofree char *line = g_strconcat(server_address(server), "\n", NULL);
    ExitStatus status = print_result(line);
    if (!server_is_private(server))
        complain(EXIT_OK, "warning: anyone who can reach this address can use the page");
    inform(rm, "Open that address in a browser. Ctrl-C stops the server.");
    int number = 0;
    if (status == EXIT_OK)
        sigwait(&stops, &number);
    stop_promptly(server);
    return status;
}
