// Stochastic descent on stress: each node in turn moves to put itself at its graph distance from
// its near nodes, and from a few pivots that stand for the far ones. It uses only the operations
// that IEEE 754 rounds exactly, so every machine gets the same drawing.
#include "place/dungeon/stress.h"

#include <math.h>

enum { PIVOTS = 32, NEAR_NODES = 20, PASSES = 20 };

typedef struct {
    int node, distance;
    int weight; // the nodes that it stands for
} Term;

// Lists up to `most` nodes, the nearest first. `distances` is all NONE before and after.
static void list_by_distance(const Buckets *neighbours, int start, int most, int *distances,
                             GArray *terms) {
    g_array_set_size(terms, 0);
    Term term = {.node = start, .weight = 1};
    g_array_append_val(terms, term);
    distances[start] = 0;
    for (int i = 0; i < length_of(terms) && length_of(terms) < most; i++) {
        Term here = AT(terms, Term, i);
        FOR_EACH (const int, next, bucket_at(neighbours, here.node)) {
            if (distances[*next] != NONE || length_of(terms) == most)
                continue;
            term.node = *next;
            term.distance = distances[*next] = here.distance + 1;
            g_array_append_val(terms, term);
        }
    }
    FOR_EACH (const Term, listed, terms)
        distances[listed->node] = NONE;
}

// Each pivot is the node farthest from those before it. Returns the longest distance.
static int add_pivot_terms(const Buckets *neighbours, Random *random, GArray **terms) {
    int count = neighbours->bucket_count;
    g_autofree int *scratch = ints_new(count, NONE);
    g_autofree int *nearest = ints_new(count, G_MAXINT);
    g_autoptr(GArray) all = ARRAY_OF(Term);
    int longest = 1;
    for (int i = 0, pivot = random_below(random, count); i < MIN(PIVOTS, count); i++) {
        list_by_distance(neighbours, pivot, count, scratch, all);
        FOR_EACH (const Term, reached, all) {
            Term term = {
                pivot, reached->distance,
                CLAMP(reached->distance * reached->distance / 4, 1, MAX(count / PIVOTS, 1))};
            if (term.distance > 0)
                g_array_append_val(terms[reached->node], term);
            nearest[reached->node] = MIN(nearest[reached->node], reached->distance);
            longest = MAX(longest, reached->distance);
        }
        for (int node = 0; node < count; node++)
            pivot = nearest[node] > nearest[pivot] ? node : pivot;
    }
    return longest;
}

static void add_near_terms(const Buckets *neighbours, GArray **terms) {
    int count = neighbours->bucket_count;
    g_autofree int *scratch = ints_new(count, NONE);
    g_autoptr(GArray) near = ARRAY_OF(Term);
    for (int node = 0; count > PIVOTS && node < count; node++) {
        list_by_distance(neighbours, node, NEAR_NODES, scratch, near);
        g_array_append_vals(terms[node], &AT(near, Term, 1), near->len - 1);
    }
}

static void relax(Vec *spots, int node, const GArray *terms, double step, Random *random) {
    Vec *spot = &spots[node];
    int count = length_of(terms);
    int first = random_below(random, MAX(count, 1));
    for (int i = 0; i < count; i++) {
        const Term *term = &AT(terms, Term, (first + i) % count);
        double dx = spot->x - spots[term->node].x;
        double dy = spot->y - spots[term->node].y;
        double length = sqrt(dx * dx + dy * dy) + 1e-6;
        double share = fmin(step * term->weight / ((double)term->distance * term->distance), 1);
        double move = share * 0.5 * (length - term->distance) / length;
        spot->x -= move * dx;
        spot->y -= move * dy;
    }
}

// Of a complex number, as a unit.
static Vec square_root(Vec z) {
    double length = sqrt(z.x * z.x + z.y * z.y);
    double cosine = length > 0 ? CLAMP(z.x / length, -1, 1) : 1;
    return (Vec){sqrt((1 + cosine) / 2), copysign(sqrt((1 - cosine) / 2), z.y)};
}

static Vec multiply(Vec a, Vec b) {
    return (Vec){a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

// Four times a link's angle is the same along all four directions, so its mean gives the turn.
static void square_up(const Buckets *neighbours, Vec *spots) {
    int count = neighbours->bucket_count;
    Vec fourfold = {0};
    Vec middle = {0};
    for (int node = 0; node < count; node++) {
        middle = (Vec){middle.x + spots[node].x / count, middle.y + spots[node].y / count};
        FOR_EACH (const int, next, bucket_at(neighbours, node)) {
            Vec link = {spots[*next].x - spots[node].x, spots[*next].y - spots[node].y};
            Vec twice = multiply(link, link);
            Vec four = multiply(twice, twice);
            double length = twice.x * twice.x + twice.y * twice.y + 1e-9;
            fourfold = (Vec){fourfold.x + four.x / length, fourfold.y - four.y / length};
        }
    }
    Vec turn = square_root(square_root(fourfold));
    for (int node = 0; node < count; node++)
        spots[node] = multiply((Vec){spots[node].x - middle.x, spots[node].y - middle.y}, turn);
}

Vec *stress_draw(const Buckets *neighbours, Random *random) {
    int count = neighbours->bucket_count;
    Vec *spots = g_new0(Vec, count);
    g_autofree GArray **terms = g_new0(GArray *, count);
    g_autofree int *order = ints_new(count, 0);
    for (int node = 0; node < count; node++) {
        terms[node] = ARRAY_OF(Term);
        order[node] = node;
        spots[node].x = random_below(random, 1000) / 1000.0;
        spots[node].y = random_below(random, 1000) / 1000.0;
    }
    int longest = add_pivot_terms(neighbours, random, terms);
    add_near_terms(neighbours, terms);
    // The step falls from one that moves the farthest nodes fully to one that only nudges.
    double step = (double)longest * longest;
    double fall = sqrt(sqrt(sqrt(sqrt(0.3 / step))));
    for (int pass = 0; pass < PASSES; pass++) {
        random_shuffle(random, order, count);
        for (int i = 0; i < count; i++)
            relax(spots, order[i], terms[order[i]], step, random);
        step *= fall;
    }
    for (int node = 0; node < count; node++)
        g_array_unref(terms[node]);
    square_up(neighbours, spots);
    return spots;
}
