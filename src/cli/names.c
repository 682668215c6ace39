#include "cli/names.h"

#include "cli/hugo.h"
#include "cli/scene_files.h"
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_LINKS_FOLLOWED = 40, LONGEST_FILLED_CHARS = 50 };

// A seed may be any text, and a saved map's is not ours: it must not steer where the file goes.
char *as_file_name(const char *text) {
    char *name = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_FILLED_CHARS));
    for (char *c = name; *c; c++)
        if (g_ascii_iscntrl(*c) || strchr("/\\:*?\"<>| ", *c) || (c == name && *c == '.'))
            *c = '_';
    return name;
}

static char *title_slug(const char *title) {
    g_autofree char *lower = g_utf8_strdown(title ? title : "", -1);
    g_autoptr(GString) slug = g_string_new(NULL);
    for (const char *c = lower; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        if (g_unichar_isalnum(letter) || g_unichar_ismark(letter))
            g_string_append_unichar(slug, letter);
        else if (letter != '\'' && letter != 0x2019 && slug->len && slug->str[slug->len - 1] != '-')
            g_string_append_c(slug, '-');
    }
    g_string_truncate(slug, slug->len - g_str_has_suffix(slug->str, "-"));
    return as_file_name(slug->len ? slug->str : "map");
}

static char *stem_of(const char *input) {
    char *stem = g_path_get_basename(strcmp(input, "-") == 0 ? "map" : input);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return stem;
}

// What a name's placeholders stand for. Each may be NULL.
typedef struct {
    const char *generator, *seed, *title, *input;
} Subject;

static Subject subject_of(const rollmap *rm, const rollmap_map *map, const char *input) {
    if (map)
        return (Subject){rollmap_map_generator(map), rollmap_map_seed(map), rollmap_map_title(map),
                         input};
    return (Subject){.generator = rollmap_command_name(rollmap_command_index(rm)),
                     .seed = rollmap_get(rm, "seed"),
                     .input = input};
}

// Returns NULL where there is no such thing.
static char *placeholder_value(const char *name, const Target *target, const Subject *subject) {
    if (strcmp(name, "name") == 0)
        return subject->input ? stem_of(subject->input) : NULL;
    if (strcmp(name, "view") == 0)
        return g_ascii_strdown(target->view ? target->view : "gm", -1);
    if (strcmp(name, "title") == 0)
        return title_slug(subject->title);
    if (strcmp(name, "level") == 0)
        return g_strdup(target->level ? target->level : "all");
    if (strcmp(name, "squares") == 0 && target->scene_size.columns)
        return g_strdup_printf("%dx%d", target->scene_size.columns, target->scene_size.rows);
    const char *text = strcmp(name, "seed") == 0        ? subject->seed
                       : strcmp(name, "generator") == 0 ? subject->generator
                                                        : NULL;
    return text ? as_file_name(text) : NULL;
}

static ExitStatus fill_placeholders(Target *target, Subject subject) {
    static const char *const NEEDING_A_SOURCE[] = {"generator", "seed", "name", NULL};
    g_autoptr(GString) filled = g_string_new(NULL);
    for (const char *rest = target->path; *rest;) {
        size_t length = *rest == '{' ? strspn(rest + 1, G_CSET_a_2_z) : 0;
        if (length == 0 || rest[length + 1] != '}') {
            g_string_append_c(filled, *rest++);
            continue;
        }
        g_autofree char *name = g_strndup(rest + 1, length);
        g_autofree char *value = placeholder_value(name, target, &subject);
        if (!value && !g_strv_contains(NEEDING_A_SOURCE, name))
            return complain(
                EXIT_BAD_USAGE,
                "%s: {%s} means nothing here; a name may hold {generator}, {seed}, {name}, {title}, {view} and {level}, and for a virtual tabletop {squares}",
                target->path, name);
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

bool is_same_file(const char *a, const char *b) {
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

static ExitStatus check_inputs_survive(rollmap *rm, const Target *target, const char *input) {
    if (rollmap_get(rm, "force") || !g_file_test(target->path, G_FILE_TEST_IS_REGULAR))
        return EXIT_OK;
    bool is_input = input && is_same_file(input, target->path);
    const char *used = NULL;
    for (int i = 0; !is_input && (used = rollmap_used_file(rm, i)); i++)
        is_input = is_same_file(used, target->path);
    return is_input
               ? complain(EXIT_BAD_USAGE,
                          "%s is an input and would be lost; choose another name, or add --force",
                          target->path)
               : EXIT_OK;
}

// Markdown or HTML without rollmap's signature is somebody's own work.
static ExitStatus check_prose_survives(const rollmap *rm, const Target *target) {
    g_autofree char *old = NULL;
    if (!(target->traits & ROLLMAP_FORMAT_IS_PROSE) || rollmap_get(rm, "force") ||
        !g_file_test(target->path, G_FILE_TEST_IS_REGULAR) ||
        (g_file_get_contents(target->path, &old, NULL, NULL) &&
         (!*old || strstr(old, ROLLMAP_SIGNATURE))))
        return EXIT_OK;
    return complain(
        EXIT_BAD_USAGE,
        "%s was not written by rollmap and would be lost; choose another name, or add --force",
        target->path);
}

// With {level} in its name and no level chosen, a target becomes one for each. So does a scene.
static ExitStatus add_levels(rollmap *rm, const rollmap_map *map, const Target *planned,
                             GArray *named) {
    bool has_placeholder = strstr(planned->path, "{level}") != NULL;
    bool needs_levels = planned->traits & ROLLMAP_FORMAT_IS_SCENE &&
                        strcmp(planned->path, "-") != 0 && rollmap_map_count(map, "levels") > 1;
    if ((!has_placeholder && !needs_levels) || planned->level || !planned->view ||
        !(planned->traits & (ROLLMAP_FORMAT_IS_PICTURE | ROLLMAP_FORMAT_IS_PROSE))) {
        g_array_append_vals(named, (Target[]){target_copy(planned)}, 1);
        return EXIT_OK;
    }
    target_apply(rm, planned);
    int level = 0;
    rollmap_status status = ROLLMAP_OK;
    while ((status = rollmap_next_level(rm, map, &level)) == ROLLMAP_OK && level) {
        Target target = target_copy(planned);
        g_free(target.path);
        target.path = path_with(planned->path, has_placeholder ? "" : "-{level}", NULL);
        target.level = g_strdup_printf("%d", level);
        g_array_append_val(named, target);
    }
    return report_status(rm, status);
}

static ExitStatus add_scenes(rollmap *rm, const rollmap_map *map, const Target *planned,
                             GArray *named) {
    g_autoptr(GArray) levels = targets_new();
    ExitStatus status = add_levels(rm, map, planned, levels);
    return status == EXIT_OK ? add_scene_files(rm, map, planned, levels, named) : status;
}

// The GM's post of a town shows each building too.
static void add_buildings(const rollmap_map *map, const Target *planned, GArray *named) {
    if (!map || !planned->is_picture_of_post || planned->level || planned->building ||
        strstr(planned->path, "{level}") || g_ascii_strcasecmp(planned->view, "gm") != 0)
        return;
    for (int i = 1; i <= rollmap_map_count(map, "buildings"); i++) {
        Target target = target_copy(planned);
        g_autofree char *suffix = g_strdup_printf("-%d", i);
        g_free(target.path);
        target.path = path_with(planned->path, suffix, NULL);
        target.building = g_strdup(suffix + 1);
        target.traits &= ~ROLLMAP_FORMAT_CARRIES_MAP;
        g_array_append_val(named, target);
    }
}

// Without --image-url, the picture lies beside the post, unless Hugo is going to part them.
static char *url_of_picture(const Target *post, const char *picture) {
    g_autofree char *name = g_path_get_basename(picture);
    g_autofree char *escaped = g_uri_escape_string(name, NULL, TRUE);
    g_autofree char *folder = g_strdup(post->image_url);
    if (!folder && !hugo_is_bundle_page(post->path))
        folder = hugo_folder_url(post->path);
    return g_strconcat(folder ? folder : "", escaped, NULL);
}

char *url_of_picture_in(const rollmap *rm, const Target *post, const rollmap_map *map,
                        const char *input) {
    Target picture = {
        .path = g_strdup(post->pictures_path), .view = post->view, .level = post->level};
    bool is_named =
        picture.path && fill_placeholders(&picture, subject_of(rm, map, input)) == EXIT_OK;
    g_autofree char *path = picture.path;
    return is_named ? url_of_picture(post, path) : NULL;
}

static void link_picture(Target *post) {
    if (!(post->traits & ROLLMAP_FORMAT_LINKS_PICTURE) || !post->view ||
        strcmp(post->path, "-") == 0 ||
        (post->image_url && !g_str_has_suffix(post->image_url, "/")))
        return;
    g_autofree char *picture = picture_path_of(post->path);
    char *url = url_of_picture(post, picture);
    g_free(post->image_url);
    post->image_url = url;
}

ExitStatus name_targets(rollmap *rm, const rollmap_map *map, const char *input,
                        const GArray *planned, GArray **named) {
    GArray *targets = *named = targets_new();
    ExitStatus status = EXIT_OK;
    for (guint i = 0; status == EXIT_OK && i < planned->len; i++) {
        const Target *target = &g_array_index(planned, Target, i);
        status = target->traits & ROLLMAP_FORMAT_IS_SCENE ? add_scenes(rm, map, target, targets)
                                                          : add_levels(rm, map, target, targets);
        add_buildings(map, target, targets);
    }
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++) {
        Target *target = &g_array_index(targets, Target, i);
        status = fill_placeholders(target, subject_of(rm, map, input));
        link_picture(target);
        if (i > 0)
            link_scene_picture(&g_array_index(targets, Target, i - 1), target);
        for (guint j = 0; status == EXIT_OK && j < i; j++)
            if (is_same_file(g_array_index(targets, Target, j).path, target->path))
                status = complain(EXIT_BAD_USAGE, "two outputs are both %s; give each its own name",
                                  target->path);
        // A graph, or another tool's file, holds more than the map that it gives.
        bool keeps_all = target->traits & ROLLMAP_FORMAT_CARRIES_MAP && map &&
                         g_strcmp0(rollmap_map_read_from(map), "map") == 0;
        status =
            status == EXIT_OK ? check_inputs_survive(rm, target, keeps_all ? NULL : input) : status;
        status = status == EXIT_OK ? check_prose_survives(rm, target) : status;
    }
    return status;
}

bool names_need_map(const rollmap *rm, const GArray *planned) {
    for (guint i = 0; i < planned->len; i++) {
        const char *path = g_array_index(planned, Target, i).path;
        if (g_array_index(planned, Target, i).traits & ROLLMAP_FORMAT_IS_SCENE ||
            strstr(path, "{title}") || strstr(path, "{level}") ||
            (!rollmap_get(rm, "seed") && (strstr(path, "{seed}") || strstr(path, "{generator}"))))
            return true;
    }
    return false;
}

ExitStatus name_album(rollmap *rm, const Target *planned, const GPtrArray *inputs, int page,
                      guint64 most_pages, GArray **named) {
    bool is_split = most_pages > 1;
    Target target = target_copy(planned);
    g_autofree char *given = target.path;
    g_autofree char *paged =
        is_split && !strstr(given, "{page}") ? path_with(given, "-{page}", NULL) : g_strdup(given);
    g_autofree char *last = g_strdup_printf("%" G_GUINT64_FORMAT, most_pages);
    g_autofree char *number = g_strdup_printf("%0*d", (int)strlen(last), page);
    GString *path = g_string_new(paged);
    g_string_replace(path, "{page}", number, 0);
    target.path = g_string_free(path, FALSE);

    ExitStatus status =
        is_split && strcmp(given, "-") == 0
            ? complain(
                  EXIT_BAD_USAGE,
                  "these sample sheets are several files, so they cannot go to standard output")
            : fill_placeholders(&target, subject_of(rm, NULL, NULL));
    for (guint i = 0; status == EXIT_OK && i <= inputs->len; i++)
        status = check_inputs_survive(rm, &target, i < inputs->len ? inputs->pdata[i] : NULL);
    status = status == EXIT_OK ? check_prose_survives(rm, &target) : status;
    *named = targets_new();
    g_array_append_val(*named, target);
    return status;
}

ExitStatus check_batch_names(rollmap *rm, const GPtrArray *inputs, const GArray *each,
                             const GArray *albums) {
    bool uses_names = false;
    for (guint i = 0; i < each->len; i++)
        uses_names |= strstr(g_array_index(each, Target, i).path, "{name}") != NULL;
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *manifest = g_strdup(rollmap_get(rm, "manifest"));
    ExitStatus status = EXIT_OK;
    for (guint i = 0; status == EXIT_OK && i <= inputs->len; i++) {
        const char *input = i < inputs->len ? inputs->pdata[i] : NULL;
        if (input && uses_names && !g_hash_table_add(stems, stem_of(input)))
            return complain(
                EXIT_BAD_USAGE,
                "%s has the {name} of another input, so their outputs would clash; render them apart",
                input);
        status = manifest ? check_inputs_survive(rm, &(Target){.path = manifest}, input) : EXIT_OK;
    }
    for (guint i = 0; status == EXIT_OK && i < albums->len; i++) {
        const Target *album = &g_array_index(albums, Target, i);
        bool clashes = manifest && is_same_file(manifest, album->path);
        for (guint j = 0; j < i; j++)
            clashes |= is_same_file(g_array_index(albums, Target, j).path, album->path) &&
                       g_strcmp0(g_array_index(albums, Target, j).view, album->view) == 0;
        status = clashes ? complain(EXIT_BAD_USAGE,
                                    "two outputs are both %s; give each its own name", album->path)
                         : EXIT_OK;
    }
    return status;
}
