// The locks are POSIX's rather than GLib's, which ThreadSanitizer cannot see.
#include "cli/workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { AHEAD_FOR_EACH_THREAD = 8 };

typedef struct {
    Workers *all;
    rollmap *rm;
    pthread_t thread;
} Worker;

struct Workers {
    const Items *items;
    const GArray *planned;
    bool needs_maps;
    Worker *workers;
    int count;

    pthread_mutex_t lock;
    pthread_cond_t has_result, has_room;
    Result **results; // a ring of `window`
    guint64 window, started, taken;
    bool is_stopping;
};

void result_free(Result *result) {
    g_clear_pointer(&result->drafts, drafts_free);
    g_clear_pointer(&result->targets, g_array_unref);
    rollmap_map_free(result->map);
    g_string_free(result->messages, TRUE);
    g_free(result->seed);
    g_free(result->used_seed);
    g_free(result);
}

static bool all_exist(const GArray *targets) {
    for (guint i = 0; i < targets->len; i++)
        if (!g_file_test(g_array_index(targets, Target, i).path, G_FILE_TEST_IS_REGULAR))
            return false;
    return targets->len > 0;
}

// Where the names do not depend on the map, one that exists need not be made.
static bool can_skip_unmade(const Workers *workers, rollmap *rm, Result *result) {
    if (!rollmap_get(rm, "skip-existing") || workers->needs_maps || rollmap_get(rm, "where") ||
        names_need_map(rm, workers->planned))
        return false;
    if (name_targets(rm, NULL, result->input, workers->planned, &result->targets) == EXIT_OK &&
        all_exist(result->targets))
        return true;
    g_clear_pointer(&result->targets, g_array_unref);
    g_string_truncate(result->messages, 0);
    return false;
}

static ItemOutcome work_on(const Workers *workers, rollmap *rm, Result *result) {
    if (result->seed)
        result->status = report_status(rm, rollmap_set(rm, "seed", result->seed));
    if (result->status == EXIT_OK && can_skip_unmade(workers, rm, result))
        return OUTCOME_SKIPPED;
    if (result->status == EXIT_OK)
        result->status =
            report_status(rm, result->input ? rollmap_read_file(rm, result->input, &result->map)
                                            : rollmap_generate(rm, &result->map));
    result->used_seed = g_strdup(rollmap_used_seed(rm));
    if (result->status != EXIT_OK || !rollmap_map_qualifies(rm, result->map))
        return result->status == EXIT_OK ? OUTCOME_FILTERED : OUTCOME_FAILED;
    result->status =
        name_targets(rm, result->map, result->input, workers->planned, &result->targets);
    if (result->status == EXIT_OK && rollmap_get(rm, "skip-existing") && all_exist(result->targets))
        return OUTCOME_SKIPPED;
    for (guint i = 0; result->status == EXIT_OK && i < result->targets->len; i++)
        make_folder_for(g_array_index(result->targets, Target, i).path);
    if (result->status == EXIT_OK)
        result->status =
            drafts_write(rm, result->map, result->input, result->targets, &result->drafts);
    return result->status == EXIT_OK ? OUTCOME_MADE : OUTCOME_FAILED;
}

static void *work(void *argument) {
    Worker *worker = argument;
    Workers *workers = worker->all;
    pthread_mutex_lock(&workers->lock);
    while (!workers->is_stopping && workers->started < items_count(workers->items)) {
        if (workers->started - workers->taken == workers->window) {
            pthread_cond_wait(&workers->has_room, &workers->lock);
            continue;
        }
        guint64 index = workers->started++;
        pthread_mutex_unlock(&workers->lock);
        Result *result = g_new(Result, 1);
        *result = (Result){.input = items_input(workers->items, index),
                           .seed = items_seed(workers->items, index),
                           .messages = g_string_new(NULL)};
        hold_messages(result->messages);
        g_autofree char *own_seed = g_strdup(rollmap_get(worker->rm, "seed"));
        result->outcome = work_on(workers, worker->rm, result);
        if (!own_seed)
            rollmap_unset(worker->rm, "seed");
        hold_messages(NULL);
        pthread_mutex_lock(&workers->lock);
        workers->results[index % workers->window] = result;
        pthread_cond_signal(&workers->has_result);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

Workers *workers_start(const rollmap *rm, const Items *items, const GArray *planned,
                       bool needs_maps) {
    const char *jobs = rollmap_get(rm, "jobs");
    guint64 wanted = jobs ? g_ascii_strtoull(jobs, NULL, 10) : g_get_num_processors();
    wanted = MIN(wanted, items_count(items));
    Workers *workers = g_new(Workers, 1);
    *workers = (Workers){.items = items,
                         .planned = planned,
                         .needs_maps = needs_maps,
                         .workers = g_new(Worker, wanted),
                         .results = g_new0(Result *, AHEAD_FOR_EACH_THREAD * wanted),
                         .window = AHEAD_FOR_EACH_THREAD * wanted};
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->has_result, NULL);
    pthread_cond_init(&workers->has_room, NULL);
    for (; (guint64)workers->count < wanted; workers->count++) {
        Worker *worker = &workers->workers[workers->count];
        *worker = (Worker){.all = workers, .rm = rollmap_copy(rm)};
        if (pthread_create(&worker->thread, NULL, work, worker) != 0) {
            rollmap_free(worker->rm);
            break;
        }
    }
    if (workers->count == 0)
        g_clear_pointer(&workers, workers_stop);
    return workers;
}

Result *workers_next(Workers *workers) {
    if (workers->taken == items_count(workers->items))
        return NULL;
    pthread_mutex_lock(&workers->lock);
    Result **slot = &workers->results[workers->taken % workers->window];
    while (!*slot)
        pthread_cond_wait(&workers->has_result, &workers->lock);
    Result *result = g_steal_pointer(slot);
    workers->taken++;
    pthread_cond_signal(&workers->has_room);
    pthread_mutex_unlock(&workers->lock);
    return result;
}

void workers_stop(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->is_stopping = true;
    pthread_cond_broadcast(&workers->has_room);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->count; i++) {
        pthread_join(workers->workers[i].thread, NULL);
        rollmap_free(workers->workers[i].rm);
    }
    for (guint64 i = 0; i < workers->window; i++)
        g_clear_pointer(&workers->results[i], result_free);
    pthread_mutex_destroy(&workers->lock);
    pthread_cond_destroy(&workers->has_result);
    pthread_cond_destroy(&workers->has_room);
    g_free(workers->results);
    g_free(workers->workers);
    g_free(workers);
}
