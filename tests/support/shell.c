#include "support/shell.h"

#include <sys/wait.h>

// Criterion runs each test in a process of its own.
static struct {
    char *folder;
    GPtrArray *kept;
} scratch;

static const char *keep(char *text) {
    g_ptr_array_add(scratch.kept, text);
    return text;
}

void scratch_open(void) {
    scratch.folder = g_dir_make_tmp("rollmap-test-XXXXXX", NULL);
    scratch.kept = g_ptr_array_new_with_free_func(g_free);
    cr_assert_not_null(scratch.folder);
}

void scratch_close(void) {
    g_autofree char *quoted = g_shell_quote(scratch.folder);
    g_autofree char *command = g_strconcat("rm -rf ", quoted, NULL);
    g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL);
    g_clear_pointer(&scratch.folder, g_free);
    g_clear_pointer(&scratch.kept, g_ptr_array_unref);
}

const char *scratch_path(const char *name) {
    return keep(g_build_filename(scratch.folder, name, NULL));
}

const char *scratch_write(const char *name, const char *text) {
    const char *path = scratch_path(name);
    cr_assert(g_file_set_contents(path, text, -1, NULL));
    return path;
}

const char *scratch_read(const char *name) {
    char *text = NULL;
    cr_assert(g_file_get_contents(scratch_path(name), &text, NULL, NULL), "no file %s", name);
    return keep(text);
}

Run run(const char *script) {
    cr_assert_not_null(g_getenv("ROLLMAP"), "run the tests with 'make test'");
    g_autofree char *root = g_get_current_dir();
    g_autofree char *whole = g_strconcat("ROOT=$1; PATH=${ROLLMAP%/*}:$PATH; ", script, NULL);
    char shell[] = "sh";
    char flag[] = "-ec";
    char *argv[] = {shell, flag, whole, shell, root, NULL};
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    cr_assert(g_spawn_sync(scratch.folder, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err,
                           &status, NULL));
    return (Run){
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : -1, .out = keep(out), .err = keep(err)};
}

Run run_ok(const char *script) {
    Run result = run(script);
    cr_assert_eq(result.status, 0, "%s\n%.1500s%.1500s", script, result.out, result.err);
    return result;
}
