// For O_TMPFILE, where there is one.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "cli/files.h"

#include "cli/backup.h"
#include "cli/scene_files.h"
#include "cli/stop.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

struct Draft {
    char *path;
    char *final_path, *draft_path; // NULL for a stream
    int file;
    bool is_nameless;    // until it is whole, so that even a kill leaves nothing broken
    GChecksum *checksum; // of what was written so far; NULL for a stream
    bool needs_backup;
    char *backup_path; // where the older file is now, or NULL
};

struct Drafts {
    GPtrArray *all;
};

void make_folder_for(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    (void)g_mkdir_with_parents(folder, 0777);
}

static int write_fully(void *closure, const void *data, size_t size) {
    const Draft *draft = closure;
    if (draft->checksum)
        g_checksum_update(draft->checksum, data, (gssize)size);
    for (size_t done = 0; done < size;) {
        ssize_t count = write(draft->file, (const char *)data + done, size - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += MAX(count, 0);
    }
    return 0;
}

static ExitStatus complain_of(const Draft *draft, const char *reason) {
    return complain(EXIT_FAILED, "cannot write %s: %s",
                    strcmp(draft->path, "-") == 0 ? "to standard output" : draft->path, reason);
}

// Returns 0, or an errno value.
static int create_in(const char *folder, Draft *draft) {
#ifdef O_TMPFILE
    draft->file = access("/proc/self/fd", X_OK) == 0
                      ? open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666)
                      : -1;
    draft->is_nameless = draft->file >= 0;
#endif
    if (draft->is_nameless)
        return 0;
    g_autofree char *name = g_build_filename(folder, ".rollmap-XXXXXX", NULL);
    defer_stop();
    draft->file = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, 0666);
    int code = draft->file < 0 ? errno : 0;
    if (!code)
        remove_on_stop(draft->draft_path = g_steal_pointer(&name));
    allow_stop();
    return code;
}

// Returns 0, or an errno value.
static int give_name(Draft *draft, int file) {
    g_autofree char *folder = g_path_get_dirname(draft->final_path);
    g_autofree char *own = g_strdup_printf("/proc/self/fd/%d", file);
    g_autofree char *name =
        g_strdup_printf("%s/.rollmap-%08x%08x", folder, g_random_int(), g_random_int());
    defer_stop();
    int code = linkat(AT_FDCWD, own, AT_FDCWD, name, AT_SYMLINK_FOLLOW) != 0 ? errno : 0;
    if (!code)
        remove_on_stop(draft->draft_path = g_steal_pointer(&name));
    allow_stop();
    return code;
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
        int code = create_in(folder, draft);
        if (code)
            return complain_of(draft, g_strerror(code));
        draft->checksum = g_checksum_new(DIGEST_KIND);
        if (exists)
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
static ExitStatus report_writing(rollmap *rm, const Draft *draft, rollmap_status status) {
    return status == ROLLMAP_IO_FAILED ? complain_of(draft, rollmap_error(rm))
                                       : report_status(rm, status);
}

static ExitStatus close_draft(Draft *draft) {
    int file = draft->file;
    draft->file = -1;
    int code = draft->is_nameless ? give_name(draft, file) : 0;
    code = close(file) != 0 ? errno : code;
    return code ? complain_of(draft, g_strerror(code)) : EXIT_OK;
}

// Notes where a whole draft came from, weighs the older file against it, and closes it.
static ExitStatus finish_draft(const rollmap *rm, Draft *draft, Ingredients *ingredients,
                               const Target *target) {
    if (draft->final_path) {
        g_auto(Provenance) provenance = provenance_of_output(rm, ingredients, target);
        provenance.bytes_digest = g_strdup(g_checksum_get_string(draft->checksum));
        provenance_attach(&provenance, draft->file);
        draft->needs_backup = needs_backup(ingredients, target, &provenance);
    }
    return close_draft(draft);
}

// Every backup is made before any file is replaced. Returns the draft that failed, with the reason
// in errno; or NULL.
static const Draft *move_into_place(Draft *const *drafts, guint count) {
    for (guint i = 0; i < count; i++)
        if (drafts[i]->needs_backup &&
            !(drafts[i]->backup_path = move_to_backup(drafts[i]->final_path)))
            return drafts[i];
    for (guint i = 0; i < count; i++) {
        if (!drafts[i]->draft_path)
            continue;
        if (g_rename(drafts[i]->draft_path, drafts[i]->final_path) != 0)
            return drafts[i];
        forget_on_stop(drafts[i]->draft_path);
        g_clear_pointer(&drafts[i]->draft_path, g_free);
    }
    return NULL;
}

// Behind a symbolic link, the backup lies beside the real file, which may be in another folder.
static void announce_backup(const Draft *draft) {
    g_autofree char *name = g_path_get_basename(draft->backup_path);
    const char *slash = strrchr(draft->path, '/');
    int folder_length = slash ? (int)(slash + 1 - draft->path) : 0;
    g_autofree char *beside = g_strdup_printf("%.*s%s", folder_length, draft->path, name);
    complain(EXIT_OK, "kept the older %s as %s", draft->path,
             is_same_file(beside, draft->backup_path) ? beside : draft->backup_path);
}

static ExitStatus publish(Draft *const *drafts, guint count) {
    defer_stop();
    const Draft *failed = move_into_place(drafts, count);
    int code = errno;
    for (guint i = 0; failed && i < count; i++)
        if (drafts[i]->backup_path && g_rename(drafts[i]->backup_path, drafts[i]->final_path) == 0)
            g_clear_pointer(&drafts[i]->backup_path, g_free);
    allow_stop();
    for (guint i = 0; i < count; i++)
        if (drafts[i]->backup_path)
            announce_backup(drafts[i]);
    return failed ? complain_of(failed, g_strerror(code)) : EXIT_OK;
}

ExitStatus draft_publish(const rollmap *rm, Draft *draft) {
    g_auto(Ingredients) ingredients = {0};
    ExitStatus status = finish_draft(rm, draft, &ingredients, &(Target){.path = draft->path});
    return status == EXIT_OK ? publish(&draft, 1) : status;
}

void draft_free(Draft *draft) {
    if (draft->file >= 0)
        close(draft->file);
    if (draft->draft_path) {
        defer_stop();
        g_unlink(draft->draft_path);
        forget_on_stop(draft->draft_path);
        allow_stop();
    }
    g_clear_pointer(&draft->checksum, g_checksum_free);
    g_free(draft->backup_path);
    g_free(draft->draft_path);
    g_free(draft->final_path);
    g_free(draft->path);
    g_free(draft);
}

// Nothing goes to a stream until every other file is known to open.
ExitStatus drafts_write(rollmap *rm, const rollmap_map *map, const char *input,
                        const GArray *targets, Drafts **drafts) {
    *drafts = g_new(Drafts, 1);
    GPtrArray *all = (*drafts)->all = g_ptr_array_new_with_free_func((GDestroyNotify)draft_free);
    ExitStatus status = EXIT_OK;
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++) {
        Draft *draft = NULL;
        status = draft_open(g_array_index(targets, Target, i).path, &draft);
        g_ptr_array_add(all, draft);
    }
    g_auto(Ingredients) ingredients = {.map = map, .input = input};
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++) {
        const Target *target = &g_array_index(targets, Target, i);
        Draft *draft = all->pdata[i];
        target_apply(rm, target);
        rollmap_status written = rollmap_write(rm, map, target->format, write_fully, draft);
        // Warnings wait until the last file, so that one which several share is printed once.
        if (written != ROLLMAP_OK || i + 1 == targets->len)
            status = report_writing(rm, draft, written);
        status = status == EXIT_OK ? finish_draft(rm, draft, &ingredients, target) : status;
    }
    return status;
}

ExitStatus drafts_publish(Drafts *drafts) {
    return publish((Draft *const *)drafts->all->pdata, drafts->all->len);
}

void drafts_free(Drafts *drafts) {
    g_ptr_array_unref(drafts->all);
    g_free(drafts);
}

static void announce(const rollmap *rm, const Draft *draft) {
    if (draft->final_path)
        inform(rm, "wrote %s", draft->path);
}

ExitStatus write_targets(rollmap *rm, const rollmap_map *map, const char *input,
                         const GArray *targets) {
    Drafts *drafts = NULL;
    ExitStatus status = drafts_write(rm, map, input, targets, &drafts);
    status = status == EXIT_OK ? drafts_publish(drafts) : status;
    for (guint i = 0; status == EXIT_OK && i < drafts->all->len; i++)
        announce(rm, drafts->all->pdata[i]);
    if (status == EXIT_OK)
        announce_scene_sizes(rm, targets);
    drafts_free(drafts);
    return status;
}

ExitStatus write_many(rollmap *rm, rollmap_supply *supply, void *closure, const char *input,
                      const Target *target) {
    g_autoptr(Draft) draft = NULL;
    g_auto(Ingredients) ingredients = {.input = input};
    make_folder_for(target->path);
    ExitStatus status = draft_open(target->path, &draft);
    target_apply(rm, target);
    if (status == EXIT_OK)
        status = report_writing(
            rm, draft, rollmap_write_many(rm, supply, closure, target->format, write_fully, draft));
    status = status == EXIT_OK ? finish_draft(rm, draft, &ingredients, target) : status;
    status = status == EXIT_OK ? publish(&draft, 1) : status;
    if (status == EXIT_OK)
        announce(rm, draft);
    return status;
}

ExitStatus write_game(rollmap *rm, const rollmap_game *game, const char *path) {
    g_autoptr(Draft) draft = NULL;
    ExitStatus status = draft_open(path, &draft);
    if (status == EXIT_OK)
        status = report_writing(rm, draft, rollmap_game_save(rm, game, write_fully, draft));
    status = status == EXIT_OK ? close_draft(draft) : status;
    return status == EXIT_OK ? publish(&draft, 1) : status;
}
