#include "cli/items.h"

#include "cli/names.h"

#include <string.h>

static const guint64 MOST_SEEDS = G_GUINT64_CONSTANT(1000000000000);

// Seeds from `first`, or one word.
typedef struct {
    guint64 first, count;
    char *word;
} SeedRange;

struct Items {
    const GPtrArray *inputs;
    GArray *runs;
    guint64 seed_count;
    char **kept_seeds; // for each input, or NULL
};

static bool parse_number(const char *text, guint64 *number) {
    return g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, number, NULL);
}

static ExitStatus parse_run(char *text, SeedRange *run) {
    g_auto(GStrv) ends = g_strsplit(g_strstrip(text), "..", 2);
    guint64 last = 0;
    *run = (SeedRange){.count = 1};
    if (!*text || g_regex_match_simple("^\\d+([ -]+\\d+)+$", text, 0, 0) ||
        (ends[1] && (!parse_number(ends[0], &run->first) || !parse_number(ends[1], &last) ||
                     last < run->first)))
        return complain(
            EXIT_BAD_USAGE,
            "--seeds takes rising ranges and single seeds, as in 1..100,250,dragon, not '%s'",
            text);
    if (ends[1])
        run->count = MIN(last - run->first, MOST_SEEDS) + 1;
    else if (!parse_number(text, &run->first))
        run->word = g_strdup(text);
    return EXIT_OK;
}

// Two words clash if they would give one file's name.
static bool runs_clash(const SeedRange *a, const SeedRange *b) {
    if (!a->word || !b->word)
        return !a->word && !b->word &&
               (a->first - b->first < b->count || b->first - a->first < a->count);
    g_autofree char *one = as_file_name(a->word);
    g_autofree char *other = as_file_name(b->word);
    return strcmp(one, other) == 0;
}

static ExitStatus parse_seeds(Items *items, const char *text) {
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    for (char **part = parts; *part; part++) {
        if (!*g_strstrip(*part) && part != parts)
            continue;
        SeedRange run;
        ExitStatus status = parse_run(*part, &run);
        if (status != EXIT_OK)
            return status;
        g_array_append_val(items->runs, run);
        for (guint i = 0; i + 1 < items->runs->len; i++)
            if (runs_clash(&g_array_index(items->runs, SeedRange, i), &run))
                return complain(
                    EXIT_BAD_USAGE,
                    "--seeds: '%s' repeats an earlier seed, or would share its file's name", *part);
        items->seed_count += run.count;
    }
    return items->seed_count <= MOST_SEEDS
               ? EXIT_OK
               : complain(EXIT_BAD_USAGE, "--seeds passes the limit of %" G_GUINT64_FORMAT " seeds",
                          MOST_SEEDS);
}

static void clear_run(SeedRange *run) {
    g_free(run->word);
}

ExitStatus items_new(const rollmap *rm, const Arguments *arguments, Items **items) {
    *items = g_new(Items, 1);
    **items = (Items){.inputs = arguments->words,
                      .kept_seeds = g_new0(char *, arguments->words->len + 1),
                      .runs = g_array_new(FALSE, FALSE, sizeof(SeedRange))};
    g_array_set_clear_func((*items)->runs, (GDestroyNotify)clear_run);
    if (g_ptr_array_find_with_equal_func(arguments->words, "-", g_str_equal, NULL))
        return complain(EXIT_BAD_USAGE, "a batch cannot read standard input; save it as a file");
    return rollmap_get(rm, "seeds") ? parse_seeds(*items, rollmap_get(rm, "seeds")) : EXIT_OK;
}

void items_free(Items *items) {
    for (guint i = 0; i < items->inputs->len; i++)
        g_free(items->kept_seeds[i]);
    g_free(items->kept_seeds);
    g_array_unref(items->runs);
    g_free(items);
}

guint64 items_count(const Items *items) {
    return MAX(items->inputs->len, 1) * MAX(items->seed_count, 1);
}

const char *items_input(const Items *items, guint64 index) {
    return items->inputs->len ? items->inputs->pdata[index / MAX(items->seed_count, 1)] : NULL;
}

char *items_seed(const Items *items, guint64 index) {
    if (!items->seed_count)
        return g_strdup(items->kept_seeds[index]);
    index %= items->seed_count;
    for (guint i = 0; i < items->runs->len; i++) {
        const SeedRange *run = &g_array_index(items->runs, SeedRange, i);
        if (index < run->count)
            return run->word ? g_strdup(run->word)
                             : g_strdup_printf("%" G_GUINT64_FORMAT, run->first + index);
        index -= run->count;
    }
    return NULL;
}

void items_keep_seed(Items *items, guint64 index, const char *seed) {
    if (!items->seed_count && !items->kept_seeds[index])
        items->kept_seeds[index] = g_strdup(seed);
}
