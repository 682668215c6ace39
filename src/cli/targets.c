#include "cli/targets.h"

#include "cli/hugo.h"
#include <string.h>

static void clear_target(Target *target) {
    g_free(target->path);
    g_free(target->format);
    g_free(target->view);
    g_free(target->level);
    g_free(target->building);
    g_free(target->image_url);
    g_free(target->pictures_path);
}

GArray *targets_new(void) {
    GArray *targets = g_array_new(FALSE, TRUE, sizeof(Target));
    g_array_set_clear_func(targets, (GDestroyNotify)clear_target);
    return targets;
}

Target target_copy(const Target *target) {
    return (Target){.path = g_strdup(target->path),
                    .format = g_strdup(target->format),
                    .traits = target->traits,
                    .view = g_strdup(target->view),
                    .level = g_strdup(target->level),
                    .building = g_strdup(target->building),
                    .is_picture_of_post = target->is_picture_of_post,
                    .image_url = g_strdup(target->image_url),
                    .pictures_path = g_strdup(target->pictures_path),
                    .no_key = target->no_key,
                    .has_default_name = target->has_default_name,
                    .scene_size = target->scene_size};
}

void target_apply(rollmap *rm, const Target *target) {
    const char *const options[][2] = {{"view", target->view},
                                      {"only-level", target->level},
                                      {"building", target->building},
                                      {"image-url", target->image_url},
                                      {"no-key", target->no_key ? "yes" : NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        rollmap_unset(rm, options[i][0]);
        if (options[i][1])
            rollmap_set(rm, options[i][0], options[i][1]);
    }
}

static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && dot[1] && !strchr(dot, '/') ? dot + 1 : NULL;
}

char *path_with(const char *path, const char *suffix, const char *extension) {
    const char *old = extension_of(path);
    g_autofree char *stem = g_strndup(path, old ? (size_t)(old - 1 - path) : strlen(path));
    return g_strconcat(stem, suffix, old || extension ? "." : NULL, extension ? extension : old,
                       NULL);
}

const char *extension_of_format(const char *format) {
    if (g_str_has_prefix(format, "foundry") || strcmp(format, "board") == 0)
        return "json";
    return g_str_has_prefix(format, "vtt-") ? format + strlen("vtt-") : format;
}

char *picture_path_of(const char *post) {
    return path_with(post, "-map", "svg");
}

static ExitStatus choose_format(rollmap *rm, const char *path, Target *target) {
    const char *given = rollmap_get(rm, "format");
    const char *extension = extension_of(path);
    if (g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR))
        return complain(EXIT_BAD_USAGE, "%s is a folder; name a file in it, such as map.png", path);
    if (!given && !extension)
        return complain(EXIT_BAD_USAGE, "-o %s needs %s--format, such as png, svg or json", path,
                        strcmp(path, "-") == 0 ? "" : "an extension or ");
    const char *format = rollmap_format_name(rm, given ? given : extension);
    if (!format)
        return complain(EXIT_BAD_USAGE, "%s: %s", given ? "--format" : path, rollmap_error(rm));
    const char *implied = extension ? rollmap_format_name(rm, extension) : NULL;
    if (implied && implied != format && g_ascii_strcasecmp(extension, "txt") != 0 &&
        strcmp(extension_of_format(format), implied) != 0)
        return complain(EXIT_BAD_USAGE, "--format %s does not match the extension of %s", given,
                        path);
    target->format = g_strdup(format);
    return EXIT_OK;
}

// A post shows its key itself, so the picture beside it has none.
static void add_with_companion(rollmap *rm, Target target, GArray *targets) {
    target_apply(rm, &target);
    rollmap_format_traits(rm, target.format, &target.traits);
    g_array_append_val(targets, target);
    if (!(target.traits & ROLLMAP_FORMAT_LINKS_PICTURE) || strcmp(target.path, "-") == 0 ||
        !target.view)
        return;
    Target picture = {.path = picture_path_of(target.path),
                      .format = g_strdup("svg"),
                      .view = g_strdup(target.view),
                      .level = g_strdup(target.level),
                      .building = g_strdup(target.building),
                      .is_picture_of_post = true,
                      .no_key = true,
                      .has_default_name = target.has_default_name};
    add_with_companion(rm, picture, targets);
}

static ExitStatus check_view(rollmap *rm, const char *view) {
    static const char *const FOR_PLAYERS[] = {"reveal", "found", "keep-frame"};
    for (size_t i = 0; view && g_ascii_strcasecmp(view, "gm") == 0 && i < G_N_ELEMENTS(FOR_PLAYERS);
         i++)
        if (rollmap_get(rm, FOR_PLAYERS[i]))
            return complain(EXIT_BAD_USAGE, "--%s applies to the players' views, not the GM's",
                            FOR_PLAYERS[i]);
    return EXIT_OK;
}

// `base` has the options as they were given.
static ExitStatus add_views(rollmap *rm, const char *path, const Target *base, GArray *targets) {
    static const char *const BOTH[] = {"gm", "player"};
    bool is_both = base->view && g_ascii_strcasecmp(base->view, "both") == 0;
    if (is_both && strcmp(path, "-") == 0)
        return complain(EXIT_BAD_USAGE,
                        "--view both makes two files, so it cannot go to standard output");
    for (int i = 0; i <= is_both; i++) {
        Target target = target_copy(base);
        ExitStatus status = choose_format(rm, path, &target);
        if (status != EXIT_OK) {
            clear_target(&target);
            return status;
        }
        if (is_both) {
            g_free(target.view);
            target.view = g_strdup(BOTH[i]);
        }
        rollmap_format_traits(rm, target.format, &target.traits);
        if (!target.view && (rollmap_option_find(rm, "view") || rollmap_option_find(rm, "save"))) {
            rollmap_unset(rm, "view");
            target.view = g_strdup(rollmap_view(rm, target.traits));
        }
        status = check_view(rm, is_both ? NULL : target.view);
        target.path =
            is_both && !strstr(path, "{view}") ? path_with(path, "-{view}", NULL) : g_strdup(path);
        add_with_companion(rm, target, targets);
        if (status != EXIT_OK)
            return status;
    }
    return EXIT_OK;
}

// The name of one map for players holds no seed, which would give them the whole map. Characters
// are printed, unless they are to be a picture.
static char *default_path(rollmap *rm, const Arguments *arguments, const char *view) {
    bool is_for_paper = rollmap_get(rm, "square") || rollmap_get(rm, "fold") ||
                        rollmap_get(rm, "paper") || rollmap_get(rm, "book-title");
    if (!view && !is_for_paper && !rollmap_get(rm, "format"))
        rollmap_set(rm, "format", "text");
    g_autofree char *format = g_ascii_strdown(rollmap_get(rm, "format") ? rollmap_get(rm, "format")
                                              : is_for_paper            ? "pdf"
                                                                        : "png",
                                              -1);
    int traits = 0;
    if (!view && rollmap_format_traits(rm, format, &traits) == ROLLMAP_OK &&
        !(traits & ROLLMAP_FORMAT_IS_PICTURE))
        return g_strdup("-");
    bool is_for_players = view && g_ascii_strcasecmp(view, "gm") != 0;
    bool has_seeds = rollmap_get(rm, "seeds") != NULL;
    const char *stem = rollmap_get(rm, "contact")      ? "{generator}-samples"
                       : rollmap_get(rm, "book-title") ? "{generator}-booklet"
                       : is_for_players && !has_seeds && arguments->words->len < 2 ? "{title}"
                       : !arguments->words->len ? "{generator}-{seed}"
                       : has_seeds              ? "{name}-{seed}"
                                                : "{name}";
    const char *usual = rollmap_format_name(rm, format);
    if (usual && g_str_has_prefix(usual, "vtt-"))
        return g_strconcat(stem, "-vtt.", extension_of_format(usual), NULL);
    if (usual && strcmp(usual, extension_of_format(usual)) != 0)
        return g_strconcat(stem, is_for_players ? "-{view}-" : "-", usual, ".json", NULL);
    return g_strconcat(stem, is_for_players ? "-{view}." : ".",
                       g_strcmp0(usual, "url") == 0 ? usual : format, NULL);
}

// `given` (of int) holds the options that were set, before any target changed them.
static ExitStatus check_flags_apply(const rollmap *rm, const GArray *given, const GArray *targets) {
    int traits = 0;
    for (guint i = 0; i < targets->len; i++)
        traits |= g_array_index(targets, Target, i).traits;
    for (guint i = 0; i < given->len; i++) {
        const rollmap_option *option = rollmap_option_at(rm, g_array_index(given, int, i));
        int needs = rollmap_option_needs(option);
        const char *what =
            needs == ROLLMAP_FORMAT_LINKS_PICTURE        ? "Markdown"
            : needs & ROLLMAP_FORMAT_LINKS_SCENE_PICTURE ? "Markdown and Foundry's scenes"
            : needs & ROLLMAP_FORMAT_HAS_PIXELS && !(needs & ROLLMAP_FORMAT_HAS_PAGES)
                ? "PNG, JPEG, WebP and SVG"
            : needs & ROLLMAP_FORMAT_IS_PROSE ? "pictures and posts"
                                              : "pictures";
        if (needs && !(needs & traits))
            return complain(EXIT_BAD_USAGE, "--%s applies to %s, and no output is one",
                            rollmap_option_name(option), what);
    }
    return EXIT_OK;
}

// Front matter says that a post is meant for a site, and this one is not written into one.
static void warn_of_parted_picture(const rollmap *rm, const GArray *targets) {
    for (guint i = 0; rollmap_get(rm, "front-matter") && i < targets->len; i++) {
        const Target *post = &g_array_index(targets, Target, i);
        if (!(post->traits & ROLLMAP_FORMAT_LINKS_PICTURE) || post->image_url ||
            strcmp(post->path, "-") == 0 || hugo_is_bundle_page(post->path))
            continue;
        g_autofree char *url = hugo_folder_url(post->path);
        if (!url) {
            inform(rm,
                   "Hugo will not find the picture beside %s: write the post into the site's "
                   "content folder, name it FOLDER/index.md, or add --image-url",
                   post->path);
            return;
        }
    }
}

ExitStatus plan_targets(rollmap *rm, const Arguments *arguments, GArray **targets) {
    *targets = targets_new();
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(int));
    bool has_views = rollmap_option_find(rm, "view") != NULL;
    for (int i = 0; rollmap_option_at(rm, i); i++) {
        const rollmap_option *option = rollmap_option_at(rm, i);

        if (rollmap_get(rm, rollmap_option_name(option)))
            g_array_append_val(given, i);
    }
    Target base = {.view = g_strdup(rollmap_get(rm, "view")),
                   .level = g_strdup(rollmap_get(rm, "only-level")),
                   .building = g_strdup(rollmap_get(rm, "building")),
                   .image_url = g_strdup(rollmap_get(rm, "image-url")),
                   .no_key = rollmap_get(rm, "no-key") != NULL,
                   .has_default_name = arguments->outputs->len == 0};
    ExitStatus status = EXIT_OK;
    for (guint i = 0; status == EXIT_OK && i < arguments->outputs->len; i++)
        status = add_views(rm, arguments->outputs->pdata[i], &base, *targets);
    if (status == EXIT_OK && arguments->outputs->len == 0) {
        g_autofree char *path =
            default_path(rm, arguments, base.view || !has_views ? base.view : rollmap_view(rm, 0));
        status = add_views(rm, path, &base, *targets);
    }
    clear_target(&base);
    if (status == EXIT_OK)
        warn_of_parted_picture(rm, *targets);
    return status == EXIT_OK ? check_flags_apply(rm, given, *targets) : status;
}
