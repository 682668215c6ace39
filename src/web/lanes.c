// No option tells how heavy a request is, so each starts at once in the quick lane and is judged by
// the processor time that it uses. When it outgrows a lane it moves to the next, which has only a
// few places. If those are taken, it drops its work, so that it holds no memory while it waits, and
// starts again when one is free.
//
// The locks are POSIX's rather than GLib's, which ThreadSanitizer cannot see.
#include "web/lanes.h"

#include <pthread.h>
#include <semaphore.h>
#include <time.h>

typedef enum { LANE_QUICK, LANE_MIDDLE, LANE_SLOW, LANE_COUNT } Lane;

static const double MOST_SECONDS[LANE_SLOW] = {[LANE_QUICK] = 0.3, [LANE_MIDDLE] = 3};

enum {
    MOST_PLACES = 4,
    MOST_IDLE_WORKSPACES = 8,
    // A larger upload takes much memory to parse, before there is a chance to cancel it.
    MOST_QUICK_UPLOAD_BYTES = 1 << 20,
    LOOK_EVERY_MICROSECONDS = 20000,
};

struct Lanes {
    sem_t places[LANE_COUNT]; // the quick lane has one for every connection
    pthread_mutex_t idle_lock;
    GPtrArray *idle; // of rollmap
};

// One request's way through the lanes.
typedef struct {
    Lanes *lanes;
    Client *client;
    Lane lane;
    bool has_place;
    double started_at_seconds; // of this thread's processor time
    gint64 looked_at;
    bool is_cancelled;
} Journey;

Lanes *lanes_new(void) {
    Lanes *lanes = g_new(Lanes, 1);
    unsigned few = CLAMP(g_get_num_processors(), 2, MOST_PLACES);
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        sem_init(&lanes->places[lane], 0, lane == LANE_QUICK ? MOST_CONNECTIONS : few);
    pthread_mutex_init(&lanes->idle_lock, NULL);
    lanes->idle = g_ptr_array_new_with_free_func((GDestroyNotify)rollmap_free);
    return lanes;
}

void lanes_free(Lanes *lanes) {
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        sem_destroy(&lanes->places[lane]);
    pthread_mutex_destroy(&lanes->idle_lock);
    g_ptr_array_unref(lanes->idle);
    g_free(lanes);
}

static rollmap *take_workspace(Lanes *lanes) {
    pthread_mutex_lock(&lanes->idle_lock);
    rollmap *rm =
        lanes->idle->len ? g_ptr_array_steal_index(lanes->idle, lanes->idle->len - 1) : NULL;
    pthread_mutex_unlock(&lanes->idle_lock);
    if (!rm) {
        rm = rollmap_new();
        rollmap_confine(rm, MOST_ROOMS);
    }
    return rm;
}

static void return_workspace(Lanes *lanes, rollmap *rm) {
    pthread_mutex_lock(&lanes->idle_lock);
    if (lanes->idle->len < MOST_IDLE_WORKSPACES)
        g_ptr_array_add(lanes->idle, g_steal_pointer(&rm));
    pthread_mutex_unlock(&lanes->idle_lock);
    rollmap_free(rm);
}

static double thread_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static void leave_place(Journey *journey) {
    if (journey->has_place)
        sem_post(&journey->lanes->places[journey->lane]);
    journey->has_place = false;
}

// Returns false if the client goes first.
static bool wait_for_place(Journey *journey) {
    while (!journey->has_place && !client_has_gone(journey->client)) {
        gint64 until = g_get_real_time() + LOOK_EVERY_MICROSECONDS;
        struct timespec deadline = {.tv_sec = until / G_USEC_PER_SEC,
                                    .tv_nsec = until % G_USEC_PER_SEC * 1000};
        journey->has_place = sem_timedwait(&journey->lanes->places[journey->lane], &deadline) == 0;
    }
    return journey->has_place;
}

static bool should_cancel(void *closure) {
    Journey *journey = closure;
    gint64 now = g_get_monotonic_time();
    if (journey->is_cancelled || now - journey->looked_at < LOOK_EVERY_MICROSECONDS)
        return journey->is_cancelled;
    journey->looked_at = now;
    if (journey->lane < LANE_SLOW &&
        thread_seconds() - journey->started_at_seconds > MOST_SECONDS[journey->lane]) {
        leave_place(journey);
        journey->lane++;
        journey->has_place = sem_trywait(&journey->lanes->places[journey->lane]) == 0;
    }
    journey->is_cancelled = !journey->has_place || client_has_gone(journey->client);
    return journey->is_cancelled;
}

static Lane first_lane(const HttpRequest *request) {
    size_t bytes = 0;
    for (guint i = 0; i < request->fields->len; i++) {
        const Field *field = &g_array_index(request->fields, Field, i);
        bytes += field->value ? field->value->len : 0;
    }
    return bytes > MOST_QUICK_UPLOAD_BYTES ? LANE_MIDDLE : LANE_QUICK;
}

void lanes_run(Lanes *lanes, Answerer *answer, const HttpRequest *request, Reply *reply) {
    Journey journey = {.lanes = lanes, .client = request->client, .lane = first_lane(request)};
    while (wait_for_place(&journey)) {
        rollmap *rm = take_workspace(lanes);
        journey.started_at_seconds = thread_seconds();
        journey.is_cancelled = false;
        rollmap_set_cancel(rm, should_cancel, &journey);
        answer(rm, request, reply);
        rollmap_set_cancel(rm, NULL, NULL);
        return_workspace(lanes, rm);
        leave_place(&journey);
        if (!journey.is_cancelled)
            return;
        reply_clear(reply);
        *reply = reply_new();
    }
    refuse(reply, HTTP_UNAVAILABLE, "the connection was closed, so the work was given up");
}
