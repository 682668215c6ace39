#include "dice/distribution.h"

#include <math.h>

static const double MOST_STEPS = 3e8;
static const double MOST_PAIRS = 4e6;
enum { MOST_TOTALS = 2000000, MOST_REPEATS = 16 };

static void add_chance(GArray *chances, int64_t total, double odds) {
    Chance chance = {total, odds};
    g_array_append_val(chances, chance);
}

static GArray *chances_of_plus_minus(void) {
    GArray *chances = ARRAY_OF(Chance);
    for (int face = 1; face <= 4; face++)
        add_chance(chances, plus_minus_value(face), 1.0 / 6);
    for (int face = 5; face <= 6; face++)
        for (int repeats = 1; repeats <= MOST_REPEATS; repeats++)
            add_chance(chances, (int64_t)repeats * plus_minus_value(face),
                       5 * pow(6, -repeats - 1));
    return chances;
}

// By sum, from 0. Each die spreads every sum over the next `sides`.
static double *sums_of_all(int count, int sides) {
    int length = count * sides + 1;
    double *sums = g_new0(double, length);
    g_autofree double *below = g_new0(double, length + 1);
    sums[0] = 1;
    for (int die = 0; die < count; die++) {
        int last = (die + 1) * sides;
        for (int sum = 0; sum <= last; sum++)
            below[sum + 1] = below[sum] + sums[sum];
        for (int sum = 0; sum <= last; sum++)
            sums[sum] = (below[sum] - below[MAX(sum - sides, 0)]) / sides;
    }
    return sums;
}

static double binomial_odds(int trials, int hits, double odds) {
    double ways = 1;
    for (int i = 0; i < hits; i++)
        ways *= (double)(trials - i) / (i + 1);
    return ways * pow(odds, hits) * pow(1 - odds, trials - hits);
}

// Goes through the faces from the best, and asks how many of the remaining dice show each.
static double *sums_of_kept(const DiceTerm *term) {
    size_t length = (size_t)term->keep * term->sides + 1;
    double *states = g_new0(double, length *(term->keep + 1)); // by dice still to keep, then sum
    states[length * term->keep] = 1;
    for (int left = term->sides; left >= 1; left--) {
        int face = term->keep_lowest ? term->sides + 1 - left : left;
        for (int wanted = 1; wanted <= term->keep; wanted++) {
            int dice = term->count - term->keep + wanted;
            double *from = states + length * wanted;
            for (int shown = dice; shown >= 0; shown--) {
                double odds = binomial_odds(dice, shown, 1.0 / left);
                size_t kept = MIN(shown, wanted);
                double *to = from - length * kept + kept * face;
                for (size_t sum = 0; sum + kept * face < length; sum++)
                    to[sum] = (shown ? to[sum] : 0) + odds * from[sum];
            }
        }
    }
    return states;
}

// Returns NULL where the work would be too much.
static GArray *chances_of_term(const DiceTerm *term) {
    enum { MOST_DICE_TO_KEEP_FROM = 200 };
    if (term->is_plus_minus)
        return chances_of_plus_minus();
    double totals = (double)term->keep * term->sides;
    bool keeps_all = term->keep == term->count;
    double steps = totals * term->count * (keeps_all ? 1 : totals);
    if (totals > MOST_TOTALS || steps > MOST_STEPS ||
        (!keeps_all && term->count > MOST_DICE_TO_KEEP_FROM))
        return NULL;
    GArray *chances = ARRAY_OF(Chance);
    g_autofree double *sums =
        keeps_all ? sums_of_all(term->count, term->sides) : sums_of_kept(term);
    for (int sum = term->keep; sum <= term->keep * term->sides; sum++)
        add_chance(chances, term->count ? sum : 1, sums[sum]);
    return chances;
}

static int compare_totals(const void *a, const void *b) {
    int64_t one = ((const Chance *)a)->total;
    int64_t other = ((const Chance *)b)->total;
    return (one > other) - (one < other);
}

// The first roll plus `factor` times the second, or NULL.
static GArray *combine(const GArray *first, const GArray *second, int factor) {
    if (!first || !second || (double)first->len * second->len > MOST_PAIRS)
        return NULL;
    g_autoptr(GArray) pairs = ARRAY_OF(Chance);
    FOR_EACH (const Chance, one, first)
        FOR_EACH (const Chance, other, second)
            add_chance(pairs, one->total + factor * other->total, one->odds * other->odds);
    g_array_sort(pairs, compare_totals);
    GArray *merged = ARRAY_OF(Chance);
    FOR_EACH (const Chance, pair, pairs) {
        if (!merged->len || AT(merged, Chance, merged->len - 1).total != pair->total)
            add_chance(merged, pair->total, 0);
        AT(merged, Chance, merged->len - 1).odds += pair->odds;
    }
    return merged;
}

static GArray *or_fail(GArray *chances, GError **error) {
    if (!chances)
        fail(error, ERROR_USAGE,
             "these dice have too many totals to work out; try fewer dice or faces");
    return chances;
}

GArray *dice_distribution(const DiceExpression *expression, GError **error) {
    GArray *chances = ARRAY_OF(Chance);
    add_chance(chances, 0, 1);
    for (int i = 0; chances && i < expression->term_count; i++) {
        g_autoptr(GArray) before = chances;
        g_autoptr(GArray) term = chances_of_term(&expression->terms[i]);
        chances = combine(before, term, expression->terms[i].factor);
    }
    return or_fail(chances, error);
}

GArray *distribution_of_margin(const GArray *chances, GError **error) {
    return or_fail(combine(chances, chances, -1), error);
}
