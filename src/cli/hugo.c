// Hugo publishes content/posts/keep.md as /posts/keep/, but the picture beside it as
// /posts/keep-map.svg. A link that is only the picture's name therefore misses it.
#include "cli/hugo.h"

#include <glib.h>
#include <string.h>

bool hugo_is_bundle_page(const char *post_path) {
    g_autofree char *name = g_path_get_basename(post_path);
    return g_str_has_prefix(name, "index.") || g_str_has_prefix(name, "_index.");
}

// The text of the site's configuration, or NULL if this folder has none.
static char *read_configuration(const char *site) {
    static const char *const STEMS[] = {"hugo", "config", "config/_default/hugo",
                                        "config/_default/config"};
    static const char *const EXTENSIONS[] = {"toml", "yaml", "yml", "json"};
    for (size_t i = 0; i < G_N_ELEMENTS(STEMS); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(EXTENSIONS); j++) {
            g_autofree char *path = g_strdup_printf("%s/%s.%s", site, STEMS[i], EXTENSIONS[j]);
            char *text = NULL;
            if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
                g_file_get_contents(path, &text, NULL, NULL))
                return text;
        }
    }
    return NULL;
}

// "/blog" for a site at https://example.org/blog/, and "" for one at the root of its host.
static char *base_path(const char *configuration) {
    g_autoptr(GRegex) setting =
        g_regex_new("^[ \\t{\"]*baseURL[ \"]*[=:][ \"']*(?:(?:https?:)?//[^/\"'\\s]*)?"
                    "((?:/[-\\w.~%]+)*)",
                    G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(setting, configuration, 0, &match) ? g_match_info_fetch(match, 1)
                                                            : g_strdup("");
}

char *hugo_folder_url(const char *post_path) {
    static const char CONTENT[] = "/content/";
    g_autofree char *path = g_canonicalize_filename(post_path, NULL);
    strrchr(path, '/')[1] = '\0';
    for (const char *at = strstr(path, CONTENT); at; at = strstr(at + 1, CONTENT)) {
        g_autofree char *site = g_strndup(path, at - path);
        g_autofree char *configuration = read_configuration(site);
        if (!configuration)
            continue;
        g_autofree char *base = base_path(configuration);
        g_autofree char *folder = g_uri_escape_string(at + strlen(CONTENT), "/", TRUE);
        return g_strconcat(base, "/", folder, NULL);
    }
    return NULL;
}
