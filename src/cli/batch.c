// A name with {seed} or {name} is a file for each map. Any other is an album: one PDF, a post, or
// sample sheets. A second album takes another pass over the items.
#include "cli/batch.h"

#include "cli/manifest.h"

#include <string.h>

typedef struct {
    rollmap *rm;
    Items *items;
    Workers *workers;
    Draft *manifest;         // or NULL
    const Target *album;     // the one in hand, or NULL
    char *picture_url;       // of the map that is waiting, if the album is a post
    GHashTable *taken_paths; // where there are several inputs: those, and the files written
    GHashTable *said;        // messages, so that each is printed once
    guint64 counts[OUTCOME_FAILED + 1], done, most_kept;
    rollmap_map *waiting; // read ahead, to see whether another sheet is needed
    ExitStatus status;
} Batch;

bool is_batch(const rollmap *rm, const Arguments *arguments) {
    static const char *const FLAGS[] = {"seeds",   "jobs",     "where",         "take",
                                        "contact", "manifest", "skip-existing", "book-title"};
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++)
        if (rollmap_get(rm, FLAGS[i]))
            return true;
    return arguments->words->len > 1;
}

static bool is_album(const Target *target) {
    return !strstr(target->path, "{seed}") && !strstr(target->path, "{name}");
}

static ExitStatus check_name(const rollmap *rm, const Arguments *arguments, const Target *target,
                             guint64 count) {
    bool is_one_file = target->traits & (ROLLMAP_FORMAT_HAS_PAGES |
                                         (rollmap_get(rm, "contact") ? ROLLMAP_FORMAT_HAS_PIXELS
                                                                     : ROLLMAP_FORMAT_IS_PROSE));
    const char *lacking = count > MAX(arguments->words->len, 1) && !strstr(target->path, "{seed}")
                              ? "{seed}"
                          : arguments->words->len > 1 && !strstr(target->path, "{name}") &&
                                  (is_album(target) || rollmap_get(rm, "seeds"))
                              ? "{name}"
                              : NULL;
    if (!lacking || (is_album(target) && is_one_file))
        return EXIT_OK;
    return complain(
        EXIT_BAD_USAGE,
        "%s could be the name of several maps; put %s in it, or ask for one PDF or post, or for --contact sheets",
        target->path, lacking);
}

static bool holds_many(const rollmap *rm, const Target *target, guint64 count) {
    return is_album(target) &&
           (count > 1 || rollmap_get(rm, "contact") ||
            (rollmap_get(rm, "book-title") &&
             target->traits & (ROLLMAP_FORMAT_HAS_PAGES | ROLLMAP_FORMAT_IS_PROSE)));
}

// Beside a post of several maps, each has a picture, named for what tells it from the others.
static ExitStatus plan_pictures(const rollmap *rm, const Arguments *arguments, Target *post,
                                Target *picture) {
    if (post->image_url && !g_str_has_suffix(post->image_url, "/"))
        return complain(
            EXIT_BAD_USAGE,
            "%s has several pictures, so --image-url must be their folder, and end in /",
            post->path);
    g_autofree char *suffix = g_strconcat(arguments->words->len ? "-{name}" : "",
                                          rollmap_get(rm, "seeds") ? "-{seed}" : "", NULL);
    g_autofree char *own = path_with(post->path, suffix, NULL);
    g_free(picture->path);
    picture->path = picture_path_of(own);
    post->pictures_path = g_strdup(picture->path);
    return EXIT_OK;
}

// Moves each planned target to `each` or `albums`.
static ExitStatus sort_targets(rollmap *rm, const Arguments *arguments, guint64 count, GArray *each,
                               GArray *albums) {
    g_autoptr(GArray) planned = NULL;
    ExitStatus status = plan_targets(rm, arguments, &planned);
    for (guint i = 0; status == EXIT_OK && i < planned->len; i++) {
        Target *target = &g_array_index(planned, Target, i);
        status = check_name(rm, arguments, target, count);
        bool is_many = holds_many(rm, target, count);
        if (status == EXIT_OK && is_many && i + 1 < planned->len && target[1].is_picture_of_post)
            status = plan_pictures(rm, arguments, target, &target[1]);
        g_array_append_vals(is_many ? albums : each, (Target[]){target_copy(target)}, 1);
    }
    if (status == EXIT_OK && !albums->len &&
        (rollmap_get(rm, "contact") || rollmap_get(rm, "book-title")))
        return complain(
            EXIT_BAD_USAGE,
            "--contact and --book-title need an output without {seed} or {name}, such as all.pdf");
    if (status == EXIT_OK && !each->len && rollmap_get(rm, "skip-existing"))
        return complain(EXIT_BAD_USAGE, "--skip-existing needs an output with {seed} or {name}");
    return status;
}

// One item may not write over another's file or input, nor over the manifest.
static ExitStatus claim_paths(Batch *batch, const Result *result) {
    g_autofree char *own = result->input ? real_path(result->input) : NULL;
    const char *manifest = rollmap_get(batch->rm, "manifest");
    for (guint i = 0; i < result->targets->len; i++) {
        const char *path = g_array_index(result->targets, Target, i).path;
        if (manifest && is_same_file(manifest, path))
            return complain(EXIT_FAILED, "%s is the manifest too; give that another name", path);
        char *real = batch->taken_paths ? real_path(path) : NULL;
        bool is_own = g_strcmp0(real, own) == 0;
        if (real && !g_hash_table_add(batch->taken_paths, real) && !is_own)
            return complain(EXIT_FAILED, "%s is the input or output of another item too", path);
    }
    return EXIT_OK;
}

static void say_messages(Batch *batch, const Result *result) {
    enum { MOST_REMEMBERED = 100 };
    const char *text = result->messages->str;
    if (!*text || g_hash_table_contains(batch->said, text))
        return;
    if (g_hash_table_size(batch->said) < MOST_REMEMBERED)
        g_hash_table_add(batch->said, g_strdup(text));
    bool is_named = result->input && strstr(text, result->input);
    if (result->outcome == OUTCOME_FAILED && (result->seed || !is_named))
        complain(EXIT_OK, "%s%s%s%s failed:", result->input ? result->input : "",
                 result->input && result->seed ? ", " : "", result->seed ? "seed " : "",
                 result->seed ? result->seed : "");
    print_held(text);
}

static void settle(Batch *batch, Result *result) {
    hold_messages(result->messages);
    if (result->outcome == OUTCOME_MADE &&
        (claim_paths(batch, result) != EXIT_OK || drafts_publish(result->drafts) != EXIT_OK))
        result->outcome = OUTCOME_FAILED;
    hold_messages(NULL);
    // Where every map has the same source, bad usage at the first is bad usage at all.
    bool is_hopeless = batch->done == 0 && result->status == EXIT_BAD_USAGE && !batch->taken_paths;
    if (is_hopeless)
        print_held(result->messages->str);
    else
        say_messages(batch, result);
    for (guint i = 0; result->outcome == OUTCOME_MADE && !has_progress_bar(batch->rm) &&
                      i < result->targets->len;
         i++)
        inform(batch->rm, "wrote %s", g_array_index(result->targets, Target, i).path);
    items_keep_seed(batch->items, batch->done, result->used_seed);
    batch->counts[result->outcome]++;
    batch->done++;
    if (batch->manifest) {
        g_autofree char *line = manifest_line(result, batch->album ? batch->album->path : NULL);
        batch->status = draft_append(batch->manifest, line);
    }
    batch->status = is_hopeless ? EXIT_BAD_USAGE : batch->status;
}

static guint64 count_kept(const Batch *batch) {
    return batch->counts[OUTCOME_MADE] + batch->counts[OUTCOME_SKIPPED];
}

// Settles items until one is kept. Returns NULL at the end.
static Result *next_kept(Batch *batch) {
    while (batch->status == EXIT_OK && count_kept(batch) < batch->most_kept) {
        g_autoptr(Result) result = workers_next(batch->workers);
        if (!result)
            break;
        settle(batch, result);
        double share = MAX((double)batch->done / (double)items_count(batch->items),
                           (double)count_kept(batch) / (double)batch->most_kept);
        show_progress(batch->rm, share, count_kept(batch));
        if (result->outcome <= OUTCOME_SKIPPED)
            return g_steal_pointer(&result);
    }
    return NULL;
}

// Returns whether a map is waiting.
static bool read_ahead(Batch *batch) {
    g_autoptr(Result) result = batch->waiting ? NULL : next_kept(batch);
    if (result) {
        g_free(batch->picture_url);
        batch->picture_url = url_of_picture_in(batch->rm, batch->album, result->map, result->input);
        batch->waiting = g_steal_pointer(&result->map);
    }
    return batch->waiting != NULL;
}

static int supply_map(void *closure, rollmap_map **map) {
    Batch *batch = closure;
    if (read_ahead(batch) && batch->picture_url)
        rollmap_set(batch->rm, "image-url", batch->picture_url);
    *map = g_steal_pointer(&batch->waiting);
    return 0;
}

// A format without pages takes a file for each sample sheet.
static ExitStatus write_album(Batch *batch, const Target *planned, const GPtrArray *inputs) {
    const char *contact = rollmap_get(batch->rm, "contact");
    char *rows = NULL;
    guint64 places = contact ? g_ascii_strtoull(contact, &rows, 10) : 0;
    places *= contact ? g_ascii_strtoull(rows + 1, NULL, 10) : 0;
    guint64 most = MIN(items_count(batch->items), batch->most_kept);
    guint64 sheets = planned->traits & ROLLMAP_FORMAT_HAS_PAGES || !contact
                         ? 1
                         : (most - 1) / MAX(places, 1) + 1;
    ExitStatus status = EXIT_OK;
    for (int page = 1; status == EXIT_OK; page++) {
        g_autoptr(GArray) named = NULL;
        status = name_album(batch->rm, planned, inputs, page, sheets, &named);
        batch->album = status == EXIT_OK ? &g_array_index(named, Target, 0) : NULL;
        if (status != EXIT_OK || !read_ahead(batch))
            break;
        status =
            write_many(batch->rm, supply_map, batch, items_input(batch->items, 0), batch->album);
        if (sheets == 1)
            break;
    }
    batch->album = NULL;
    g_clear_pointer(&batch->waiting, rollmap_map_free);
    g_clear_pointer(&batch->picture_url, g_free);
    return status;
}

static ExitStatus run_pass(Batch *batch, const GArray *each, const Target *album,
                           const GPtrArray *inputs) {
    batch->workers = workers_start(batch->rm, batch->items, each, album || batch->manifest);
    if (!batch->workers)
        return complain(EXIT_FAILED, "cannot start a thread");
    ExitStatus status = album ? write_album(batch, album, inputs) : EXIT_OK;
    for (Result *result = NULL; !album && (result = next_kept(batch));)
        result_free(result);
    workers_stop(batch->workers);
    end_progress();
    return MAX(status, batch->status);
}

static ExitStatus sum_up(const Batch *batch) {
    const guint64 *counts = batch->counts;
    g_autoptr(GString) line = g_string_new(NULL);
    static const char *const WORDS[] = {[OUTCOME_MADE] = "made",
                                        [OUTCOME_SKIPPED] = "skipped",
                                        [OUTCOME_FILTERED] = "did not qualify",
                                        [OUTCOME_FAILED] = "failed"};
    for (ItemOutcome outcome = OUTCOME_MADE; outcome <= OUTCOME_FAILED; outcome++)
        if (counts[outcome] || outcome == OUTCOME_MADE)
            g_string_append_printf(line, "%s%" G_GUINT64_FORMAT " %s", line->len ? ", " : "",
                                   counts[outcome], WORDS[outcome]);
    if (counts[OUTCOME_FAILED])
        return complain(EXIT_FAILED, "%s", line->str);
    inform(batch->rm, "%s", line->str);
    if (count_kept(batch) == 0)
        complain(EXIT_OK, "warning: no map qualified, so none was written");
    else if (rollmap_get(batch->rm, "take") && count_kept(batch) < batch->most_kept)
        complain(EXIT_OK,
                 "warning: only %" G_GUINT64_FORMAT " of the maps qualified; try more seeds",
                 count_kept(batch));
    return EXIT_OK;
}

static ExitStatus run_passes(Batch *batch, const GArray *each, const GArray *albums,
                             const GPtrArray *inputs) {
    Batch fresh = *batch;
    fresh.manifest = NULL;
    g_autoptr(GArray) none = targets_new();
    ExitStatus status =
        run_pass(batch, each, albums->len ? &g_array_index(albums, Target, 0) : NULL, inputs);
    for (guint i = 1; status == EXIT_OK && i < albums->len; i++) {
        Batch again = fresh;
        status = run_pass(&again, none, &g_array_index(albums, Target, i), inputs);
    }
    if (status == EXIT_OK && batch->manifest)
        status = draft_publish(batch->rm, batch->manifest);
    return status == EXIT_OK ? sum_up(batch) : status;
}

ExitStatus run_batch(rollmap *rm, const Arguments *arguments) {
    const GPtrArray *inputs = arguments->words;
    if (rollmap_get(rm, "explain") || (!inputs->len && !rollmap_get(rm, "seeds")))
        return complain(
            EXIT_BAD_USAGE,
            rollmap_get(rm, "explain")
                ? "--explain is for one map at a time"
                : "--jobs, --where, --contact and the like are for a batch, which needs --seeds, as in --seeds 1..100");
    if (rollmap_get(rm, "seed") && rollmap_get(rm, "seeds"))
        return complain(EXIT_BAD_USAGE, "--seed and --seeds both give the seed; give one of them");
    g_autoptr(Items) items = NULL;
    g_autoptr(GArray) each = targets_new();
    g_autoptr(GArray) albums = targets_new();
    g_autoptr(Draft) manifest = NULL;
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < inputs->len; i++)
        g_hash_table_add(paths, real_path(inputs->pdata[i]));
    ExitStatus status = items_new(rm, arguments, &items);
    status =
        status == EXIT_OK ? sort_targets(rm, arguments, items_count(items), each, albums) : status;
    status = status == EXIT_OK ? check_batch_names(rm, inputs, each, albums) : status;
    status = status == EXIT_OK ? report_status(rm, rollmap_check(rm)) : status;
    if (status == EXIT_OK && rollmap_get(rm, "manifest"))
        status = manifest_open(rm, &manifest);
    Batch batch = {.rm = rm,
                   .items = items,
                   .manifest = manifest,
                   .said = said,
                   .taken_paths = inputs->len > 1 ? paths : NULL,
                   .most_kept = rollmap_get(rm, "take")
                                    ? g_ascii_strtoull(rollmap_get(rm, "take"), NULL, 10)
                                    : G_MAXUINT64};
    return status == EXIT_OK ? run_passes(&batch, each, albums, inputs) : status;
}
