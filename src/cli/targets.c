#include "cli/targets.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_LINKS_FOLLOWED = 40, LONGEST_FILLED_CHARS = 50 };

static void clear_target(Target *target) {
    g_free(target->path);
    g_free(target->format);
}

static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && dot[1] && !strchr(dot, '/') ? dot + 1 : NULL;
}

static ExitStatus add_target(rollmap *rm, const char *path, GArray *targets) {
    const char *given = rollmap_get(rm, "format");
    const char *extension = extension_of(path);
    if (g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR))
        return complain(EXIT_BAD_USAGE, "%s is a folder; name a file in it, such as map.png", path);
    if (!given && !extension)
        return complain(EXIT_BAD_USAGE, "-o %s needs %s--format, such as png, svg or json", path,
                        strcmp(path, "-") == 0 ? "" : "an extension or ");
    Target target = {0};
    if (given && extension && g_ascii_strcasecmp(given, extension) != 0 &&
        rollmap_format_traits(rm, extension, &target.traits) == ROLLMAP_OK)
        return complain(EXIT_BAD_USAGE, "--format %s does not match the extension of %s", given,
                        path);
    if (rollmap_format_traits(rm, given ? given : extension, &target.traits) != ROLLMAP_OK)
        return complain(EXIT_BAD_USAGE, "%s: %s", given ? "--format" : path, rollmap_error(rm));
    target.path = g_strdup(path);
    target.format = g_strdup(given ? given : extension);
    g_array_append_val(targets, target);
    return EXIT_OK;
}

static ExitStatus check_picture_flags(const rollmap *rm, const GArray *targets) {

    for (guint i = 0; i < targets->len; i++)
        if (g_array_index(targets, Target, i).traits & ROLLMAP_FORMAT_IS_PICTURE)
            return EXIT_OK;
    const rollmap_option *option = NULL;
    for (int i = 0; (option = rollmap_option_at(rm, i)); i++)
        if (rollmap_option_needs_picture(option) && rollmap_get(rm, rollmap_option_name(option)))
            return complain(EXIT_BAD_USAGE, "--%s applies to pictures, and no output is one",
                            rollmap_option_name(option));
    return EXIT_OK;
}

// Characters are printed, unless they are to be a picture.
static ExitStatus add_default_target(rollmap *rm, const Arguments *arguments, GArray *targets) {
    bool is_cast = strcmp(rollmap_command_name(rollmap_command_index(rm)), "npc") == 0;
    if (is_cast && !rollmap_get(rm, "format"))
        rollmap_set(rm, "format", "text");
    g_autofree char *format =
        g_ascii_strdown(rollmap_get(rm, "format") ? rollmap_get(rm, "format") : "png", -1);
    int traits = 0;
    if (is_cast && rollmap_format_traits(rm, format, &traits) == ROLLMAP_OK &&
        !(traits & ROLLMAP_FORMAT_IS_PICTURE))
        return add_target(rm, "-", targets);
    g_autofree char *path =
        g_strconcat(arguments->words->len ? "{name}." : "{generator}-{seed}.", format, NULL);
    return add_target(rm, path, targets);
}

ExitStatus plan_targets(rollmap *rm, const Arguments *arguments, GArray **targets) {
    *targets = g_array_new(FALSE, TRUE, sizeof(Target));
    g_array_set_clear_func(*targets, (GDestroyNotify)clear_target);
    ExitStatus status = EXIT_OK;
    for (guint i = 0; status == EXIT_OK && i < arguments->outputs->len; i++)
        status = add_target(rm, arguments->outputs->pdata[i], *targets);
    if (arguments->outputs->len == 0) {
        status = add_default_target(rm, arguments, *targets);
    }
    return status == EXIT_OK ? check_picture_flags(rm, *targets) : status;
}

// A seed may be any text, and a saved map's is not ours: it must not steer where the file goes.
static char *as_file_name(const char *text) {
    char *name = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_FILLED_CHARS));
    for (char *c = name; *c; c++)
        if (g_ascii_iscntrl(*c) || strchr("/\\:*?\"<>| ", *c) || (c == name && *c == '.'))
            *c = '_';
    return name;
}

static char *stem_of(const char *input) {
    char *stem = g_path_get_basename(strcmp(input, "-") == 0 ? "map" : input);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return stem;
}

// Returns NULL where the map has no such thing.
static char *placeholder_value(const char *name, const rollmap_map *map, const char *input) {
    if (strcmp(name, "name") == 0)
        return input ? stem_of(input) : NULL;
    if (strcmp(name, "view") == 0)
        return g_strdup("gm");
    if (strcmp(name, "level") == 0)
        return g_strdup("all");
    const char *text = strcmp(name, "seed") == 0        ? rollmap_map_seed(map)
                       : strcmp(name, "generator") == 0 ? rollmap_map_generator(map)
                                                        : NULL;
    return text ? as_file_name(text) : NULL;
}

static ExitStatus fill_placeholders(Target *target, const rollmap_map *map, const char *input) {
    g_autoptr(GString) filled = g_string_new(NULL);
    for (const char *rest = target->path; *rest;) {
        size_t length = *rest == '{' ? strspn(rest + 1, G_CSET_a_2_z) : 0;
        if (length == 0 || rest[length + 1] != '}') {
            g_string_append_c(filled, *rest++);
            continue;
        }
        g_autofree char *name = g_strndup(rest + 1, length);
        g_autofree char *value = placeholder_value(name, map, input);
        if (!value)
            return complain(
                EXIT_BAD_USAGE,
                "%s: this map has no {%s}; a rolled map has {generator} and {seed}, and one from a file has {name}",
                target->path, name);
        g_string_append(filled, value);
        rest += length + 2;
    }
    g_free(target->path);
    target->path = g_strdup(filled->str);
    return EXIT_OK;
}

char *real_path(const char *path) {
    g_autofree char *current = g_strdup(path);
    for (int i = 0; i < MOST_LINKS_FOLLOWED; i++) {
        g_autofree char *link = g_file_read_link(current, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    g_autofree char *folder = g_path_get_dirname(current);
    g_autofree char *base = g_path_get_basename(current);
    char *real_folder = realpath(folder, NULL);
    char *real = g_build_filename(real_folder ? real_folder : folder, base, NULL);
    free(real_folder);
    return real;
}

static bool is_same_file(const char *a, const char *b) {
    if (strcmp(a, "-") == 0 || strcmp(b, "-") == 0)
        return strcmp(a, b) == 0;
    struct stat one;
    struct stat other;
    if (stat(a, &one) == 0 && stat(b, &other) == 0)
        return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
    g_autofree char *real_a = real_path(a);
    g_autofree char *real_b = real_path(b);
    return strcmp(real_a, real_b) == 0;
}

static ExitStatus check_inputs_survive(const rollmap *rm, const Target *target, const char *input) {
    const char *inputs[] = {target->traits & ROLLMAP_FORMAT_CARRIES_MAP ? NULL : input,
                            rollmap_get(rm, "theme"), rollmap_get(rm, "style")};
    for (size_t i = 0; !rollmap_get(rm, "force") && i < G_N_ELEMENTS(inputs); i++)
        if (inputs[i] && g_file_test(inputs[i], G_FILE_TEST_IS_REGULAR) &&
            is_same_file(inputs[i], target->path))
            return complain(EXIT_BAD_USAGE,
                            "%s is an input and would be lost; choose another name, or add --force",
                            target->path);
    return EXIT_OK;
}

ExitStatus name_targets(const rollmap *rm, const rollmap_map *map, const char *input,
                        GArray *targets) {
    ExitStatus status = EXIT_OK;
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++) {
        Target *target = &g_array_index(targets, Target, i);
        status = fill_placeholders(target, map, input);
        for (guint j = 0; status == EXIT_OK && j < i; j++)
            if (is_same_file(g_array_index(targets, Target, j).path, target->path))
                status = complain(EXIT_BAD_USAGE, "two outputs are both %s; give each its own name",
                                  target->path);
        if (status == EXIT_OK)
            status = check_inputs_survive(rm, target, input);
    }
    return status;
}
