#include "cli/serve.h"

#include "web/server.h"

#include <errno.h>
#include <semaphore.h>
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

static sem_t stop_requests;

static void request_stop(int number) {
    (void)number;
    sem_post(&stop_requests);
}

// Until now a signal killed the program, which cuts the slow start short. From now on it is the
// usual way to end.
static void listen_for_stop(void) {
    struct sigaction action = {.sa_handler = request_stop, .sa_flags = SA_RESTART};
    sem_init(&stop_requests, 0, 0);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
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

ExitStatus run_serve(const rollmap *rm) {
#ifdef __GLIBC__
    // Each connection's thread would otherwise grow a heap of its own.
    mallopt(M_ARENA_MAX, 2);
#endif
    (void)signal(SIGPIPE, SIG_IGN);
    g_autoptr(GError) error = NULL;
    Server *server = server_start(value_of(rm, "host"),
                                  (int)g_ascii_strtoll(value_of(rm, "port"), NULL, 10), &error);
    if (!server)
        return complain(g_error_matches(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE)
                            ? EXIT_BAD_USAGE
                            : EXIT_FAILED,
                        "%s", error->message);
    listen_for_stop();
    g_autofree char *line = g_strconcat(server_address(server), "\n", NULL);
    ExitStatus status = print_result(line);
    if (!server_is_private(server))
        complain(EXIT_OK, "warning: anyone who can reach this address can use the page");
    inform(rm, "Open that address in a browser. Ctrl-C stops the server.");
    while (status == EXIT_OK && sem_wait(&stop_requests) != 0 && errno == EINTR)
        continue;
    stop_promptly(server);
    return status;
}
