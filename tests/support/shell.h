// A scratch folder for one test, and shell commands that run in it.
#ifndef ROLLMAP_TESTS_SUPPORT_SHELL_H
#define ROLLMAP_TESTS_SUPPORT_SHELL_H

#include <criterion/criterion.h>
#include <glib.h>

// For a suite's .init and .fini.
void scratch_open(void);
void scratch_close(void);

// These paths and texts last until the folder is closed.
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const char *text);
const char *scratch_read(const char *name);

typedef struct {
    int status;
    const char *out, *err;
} Run;

// In the script, `rollmap` is the program under test and $ROOT is the project's folder.
Run run(const char *script);
// Fails the test unless the script succeeds.
Run run_ok(const char *script);

#endif
