// Runs the commands that the manual shows, page by page, beside the files that it shows.
#include "support/shell.h"

#include <string.h>

TestSuite(manual, .init = scratch_open, .fini = scratch_close);

// The page's files in YAML blocks go by the first name that a command gives for one. Batches are
// cut short, and the server has tests of its own.
static char *script_of(const char *page, int *count) {
    g_auto(GStrv) lines = g_strsplit(page, "\n", -1);
    g_autoptr(GRegex) command =
        g_regex_new("^    (?:echo [^|]*\\| )?rollmap (?!serve)", 0, 0, NULL);
    g_autoptr(GRegex) range = g_regex_new("1\\.\\.\\d{2,}", 0, 0, NULL);
    g_autoptr(GString) yaml = g_string_new(NULL);
    GString *script =
        g_string_new("cp -r $ROOT/samples .; rollmap cluster --seed 7 -o castle.json\n");
    bool is_yaml = false;
    for (char **line = lines; *line; line++) {
        bool is_fence = g_str_has_prefix(*line, "```");
        if (is_yaml && !is_fence) {
            g_string_append_printf(yaml, "%s\n", *line);
        } else if (g_regex_match(command, *line, 0, NULL)) {
            g_autofree char *shortened =
                g_regex_replace_literal(range, *line, -1, 0, "1..9", 0, NULL);
            g_string_append_printf(
                script,
                "for f in $(echo \"%s\" | grep -o ' [a-z]*[.]yaml'); do cp shown $f; done\n%s\n",
                strchr(shortened, '"') ? "" : shortened, shortened);
            ++*count;
        }
        if (is_yaml && is_fence && !strstr(script->str, "cat >shown"))
            g_string_append_printf(script, "cat >shown <<'END'\n%sEND\n", yaml->str);
        is_yaml = is_fence ? g_str_has_prefix(*line, "```yaml") : is_yaml;
    }
    return g_string_free(script, FALSE);
}

Test(manual, every_command_that_it_shows_works) {
    g_auto(GStrv) pages = g_strsplit(run_ok("ls $ROOT/README.md $ROOT/docs/*.md").out, "\n", -1);
    int count = 0;
    for (char **path = pages; **path; path++) {
        g_autofree char *page = NULL;
        cr_assert(g_file_get_contents(*path, &page, NULL, NULL));
        g_autofree char *script = script_of(page, &count);
        run_ok(script);
    }
    cr_assert_gt(count, 30);
}

Test(manual, its_links_lead_somewhere_and_it_names_every_flag) {
    cr_assert_str_eq(
        run_ok(
            "cd $ROOT; for page in README.md docs/*.md; do grep -o '](\\([^):#]*\\)[)#]' $page | cut -c3- | tr -d ')#' | "
            "while read -r link; do test -e $(dirname $page)/$link || echo $page $link; done; done")
            .out,
        "");
    cr_assert_str_eq(
        run_ok("rollmap --completion | grep -o -- '--[a-z][a-z-]*' | sort -u | "
               "while read -r flag; do grep -q -w -e $flag $ROOT/docs/*.md || echo $flag; done")
            .out,
        "");
}
