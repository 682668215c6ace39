// For O_TMPFILE, where there is one.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

struct Draft {
    char *path;
    char *final_path, *draft_path; // NULL for a stream
    int file;
    bool is_nameless; // until it is whole, so that even a kill leaves nothing broken
};

struct Drafts {
    GPtrArray *all;
};

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

// The signal that asked to stop, or 0.
static atomic_int stop_signal;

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

void catch_stop_signals(void) {
    // Past a limit on file size, a write should fail rather than kill the program.
    (void)signal(SIGXFSZ, SIG_IGN);
    handle_stop_signals(note_signal);
}

void release_stop_signals(void) {
    handle_stop_signals(SIG_DFL);
    if (stop_signal)
        (void)raise(stop_signal);
}

bool is_asked_to_stop(void) {
    return stop_signal != 0;
}

void make_folder_for(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    (void)g_mkdir_with_parents(folder, 0777);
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
    const char *path = draft->path;
    return stop_signal ? EXIT_FAILED
                       : complain(EXIT_FAILED, "cannot write %s: %s",
                                  strcmp(path, "-") == 0 ? "to standard output" : path, reason);
}

static void create_in(const char *folder, Draft *draft) {
#ifdef O_TMPFILE
    draft->file = access("/proc/self/fd", X_OK) == 0
                      ? open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666)
                      : -1;
    draft->is_nameless = draft->file >= 0;
#endif
    g_autofree char *name = g_build_filename(folder, ".rollmap-XXXXXX", NULL);
    if (draft->file < 0 && (draft->file = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, 0666)) >= 0)
        draft->draft_path = g_steal_pointer(&name);
}

// Returns 0, or an errno value.
static int give_name(Draft *draft, int file) {
    g_autofree char *folder = g_path_get_dirname(draft->final_path);
    g_autofree char *own = g_strdup_printf("/proc/self/fd/%d", file);
    g_autofree char *name =
        g_strdup_printf("%s/.rollmap-%08x%08x", folder, g_random_int(), g_random_int());
    if (linkat(AT_FDCWD, own, AT_FDCWD, name, AT_SYMLINK_FOLLOW) != 0)
        return errno;
    draft->draft_path = g_steal_pointer(&name);
    return 0;
}

static ExitStatus open_draft(Draft *draft) {
    const char *path = draft->path;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (strcmp(path, "-") == 0) {
        draft->file = dup(STDOUT_FILENO);
    } else if (exists && !S_ISREG(old.st_mode)) {
        draft->file = open(path, O_WRONLY | O_CLOEXEC);
    } else if (exists ? access(path, W_OK) == 0 : errno == ENOENT) {
        draft->final_path = real_path(path);
        g_autofree char *folder = g_path_get_dirname(draft->final_path);
        if (!g_file_test(folder, G_FILE_TEST_EXISTS))
            return complain_of(draft, "its folder does not exist");
        create_in(folder, draft);
        if (draft->file >= 0 && exists)
            (void)fchmod(draft->file, old.st_mode & 0777);
    }
    return draft->file < 0 ? complain_of(draft, g_strerror(errno)) : EXIT_OK;
}

ExitStatus draft_open(const char *path, Draft **draft) {
    *draft = g_new(Draft, 1);
    **draft = (Draft){.path = g_strdup(path), .file = -1};
    return open_draft(*draft);
}

ExitStatus draft_append(Draft *draft, const char *text) {
    int code = write_fully(draft, text, strlen(text));
    return code ? complain_of(draft, g_strerror(code)) : EXIT_OK;
}

// `status` is that of the library's writing.
static ExitStatus close_draft(rollmap *rm, Draft *draft, rollmap_status status) {
    int file = draft->file;
    draft->file = -1;
    int code = file >= 0 && draft->is_nameless && status == ROLLMAP_OK ? give_name(draft, file) : 0;
    code = file >= 0 && close(file) != 0 ? errno : code;
    if (code && status == ROLLMAP_OK)
        return complain_of(draft, g_strerror(code));
    return status == ROLLMAP_IO_FAILED ? complain_of(draft, rollmap_error(rm))
           : rm                        ? report_status(rm, status)
                                       : EXIT_OK;
}

ExitStatus draft_publish(Draft *draft) {
    ExitStatus status = close_draft(NULL, draft, ROLLMAP_OK);
    if (status != EXIT_OK || !draft->draft_path)
        return status;
    if (g_rename(draft->draft_path, draft->final_path) != 0)
        return complain_of(draft, g_strerror(errno));
    g_clear_pointer(&draft->draft_path, g_free);
    return EXIT_OK;
}

void draft_free(Draft *draft) {
    if (draft->file >= 0)
        close(draft->file);
    if (draft->draft_path)
        g_unlink(draft->draft_path);
    g_free(draft->draft_path);
    g_free(draft->final_path);
    g_free(draft->path);
    g_free(draft);
}

// Nothing goes to a stream until every other file is known to open.
ExitStatus drafts_write(rollmap *rm, const rollmap_map *map, const GArray *targets,
                        Drafts **drafts) {
    *drafts = g_new(Drafts, 1);
    GPtrArray *all = (*drafts)->all = g_ptr_array_new_with_free_func((GDestroyNotify)draft_free);
    ExitStatus status = EXIT_OK;
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++) {
        Draft *draft = NULL;
        status = draft_open(g_array_index(targets, Target, i).path, &draft);
        g_ptr_array_add(all, draft);
    }
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++) {
        const Target *target = &g_array_index(targets, Target, i);
        target_apply(rm, target);
        status = close_draft(rm, all->pdata[i],
                             rollmap_write(rm, map, target->format, write_fully, all->pdata[i]));
    }
    return status;
}

ExitStatus drafts_publish(Drafts *drafts) {
    ExitStatus status = EXIT_OK;
    for (guint i = 0; status == EXIT_OK && i < drafts->all->len; i++)
        status = draft_publish(drafts->all->pdata[i]);
    return status;
}

void drafts_free(Drafts *drafts) {
    g_ptr_array_unref(drafts->all);
    g_free(drafts);
}

static void announce(const rollmap *rm, const Draft *draft) {
    if (draft->final_path)
        inform(rm, "wrote %s", draft->path);
}

ExitStatus write_targets(rollmap *rm, const rollmap_map *map, const GArray *targets) {
    Drafts *drafts = NULL;
    catch_stop_signals();
    ExitStatus status = drafts_write(rm, map, targets, &drafts);
    status = status == EXIT_OK ? drafts_publish(drafts) : status;
    for (guint i = 0; status == EXIT_OK && i < drafts->all->len; i++)
        announce(rm, drafts->all->pdata[i]);
    drafts_free(drafts);
    release_stop_signals();
    return status;
}

ExitStatus write_many(rollmap *rm, rollmap_supply *supply, void *closure, const Target *target) {
    g_autoptr(Draft) draft = NULL;
    make_folder_for(target->path);
    ExitStatus status = draft_open(target->path, &draft);
    target_apply(rm, target);
    if (status == EXIT_OK)
        status = close_draft(
            rm, draft, rollmap_write_many(rm, supply, closure, target->format, write_fully, draft));
    status = status == EXIT_OK ? draft_publish(draft) : status;
    if (status == EXIT_OK)
        announce(rm, draft);
    return status;
}

ExitStatus write_game(rollmap *rm, const rollmap_game *game, const char *path) {
    Draft *draft = NULL;
    catch_stop_signals();
    ExitStatus status = draft_open(path, &draft);
    if (status == EXIT_OK)
        status = close_draft(rm, draft, rollmap_game_save(rm, game, write_fully, draft));
    status = status == EXIT_OK ? draft_publish(draft) : status;
    draft_free(draft);
    release_stop_signals();
    return status;
}
