#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const Target *target;
    char *final_path, *draft_path; // NULL for a stream, which is written as it is
    int file;
} Draft;

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

// The signal that asked to stop while there were drafts. It is raised again once they are gone.
static volatile sig_atomic_t stop_signal;

static void note_signal(int number) {
    stop_signal = number;
}

static void handle_stop_signals(void (*handler)(int)) {
    for (size_t i = 0; i < G_N_ELEMENTS(STOP_SIGNALS); i++) {
        struct sigaction action;
        // One that the caller has ignored, as nohup does, stays ignored.
        if (sigaction(STOP_SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaction(STOP_SIGNALS[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

static int write_fully(void *closure, const void *data, size_t size) {
    const Draft *draft = closure;
    for (size_t done = 0; done < size && !stop_signal;) {
        ssize_t count = write(draft->file, (const char *)data + done, size - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += MAX(count, 0);
    }
    return stop_signal ? EINTR : 0;
}

static ExitStatus complain_of(const Draft *draft, const char *reason) {
    const char *path = draft->target->path;
    return stop_signal ? EXIT_FAILED
                       : complain(EXIT_FAILED, "cannot write %s: %s",
                                  strcmp(path, "-") == 0 ? "to standard output" : path, reason);
}

static ExitStatus open_draft(Draft *draft) {
    const char *path = draft->target->path;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (strcmp(path, "-") == 0) {
        draft->file = dup(STDOUT_FILENO);
    } else if (exists && !S_ISREG(old.st_mode)) {
        draft->file = open(path, O_WRONLY | O_CLOEXEC);
    } else if (exists ? access(path, W_OK) == 0 : errno == ENOENT) {
        draft->final_path = real_path(path);
        g_autofree char *folder = g_path_get_dirname(draft->final_path);
        g_autofree char *name = g_build_filename(folder, ".rollmap-XXXXXX", NULL);
        if (!g_file_test(folder, G_FILE_TEST_EXISTS))
            return complain_of(draft, "its folder does not exist");
        draft->file = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, 0666);
        if (draft->file >= 0)
            draft->draft_path = g_steal_pointer(&name);
        if (draft->file >= 0 && exists)
            (void)fchmod(draft->file, old.st_mode & 0777);
    }
    return draft->file < 0 ? complain_of(draft, g_strerror(errno)) : EXIT_OK;
}

static ExitStatus fill_draft(rollmap *rm, const rollmap_map *map, Draft *draft) {
    target_apply(rm, draft->target);
    rollmap_status status = rollmap_write(rm, map, draft->target->format, write_fully, draft);
    int file = draft->file;
    draft->file = -1;
    if (close(file) != 0 && status == ROLLMAP_OK)
        return complain_of(draft, g_strerror(errno));
    return status == ROLLMAP_IO_FAILED ? complain_of(draft, rollmap_error(rm))
                                       : report_status(rm, status);
}

static ExitStatus publish_draft(const rollmap *rm, Draft *draft) {
    if (!draft->draft_path)
        return EXIT_OK;
    if (g_rename(draft->draft_path, draft->final_path) != 0)
        return complain_of(draft, g_strerror(errno));
    g_clear_pointer(&draft->draft_path, g_free);
    inform(rm, "wrote %s", draft->target->path);
    return EXIT_OK;
}

static void discard_draft(Draft *draft) {
    if (draft->file >= 0)
        close(draft->file);
    if (draft->draft_path)
        g_unlink(draft->draft_path);
    g_free(draft->draft_path);
    g_free(draft->final_path);
}

ExitStatus write_targets(rollmap *rm, const rollmap_map *map, const GArray *targets) {
    g_autofree Draft *drafts = g_new(Draft, targets->len);
    for (guint i = 0; i < targets->len; i++)
        drafts[i] = (Draft){.target = &g_array_index(targets, Target, i), .file = -1};
    // Past a limit on file size, a write should fail rather than kill the program.
    (void)signal(SIGXFSZ, SIG_IGN);
    handle_stop_signals(note_signal);
    ExitStatus status = EXIT_OK;
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++)
        status = open_draft(&drafts[i]);
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++)
        status = fill_draft(rm, map, &drafts[i]);
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++)
        status = publish_draft(rm, &drafts[i]);
    for (guint i = 0; i < targets->len; i++)
        discard_draft(&drafts[i]);
    handle_stop_signals(SIG_DFL);
    if (stop_signal)
        (void)raise(stop_signal);
    return status;
}
