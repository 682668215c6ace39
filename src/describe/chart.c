#include "describe/chart.h"

#include "dice/distribution.h"

#include <math.h>

enum { MOST_ROWS = 40, BAR_CHARS = 40 };
static const double RAREST_TAIL = 0.0005;

typedef struct {
    int64_t first, last;
    double odds;
} Bar;

static void append_number(GString *out, const char *format, double number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, g_ascii_formatd(digits, sizeof digits, format, number));
}

// A long list loses its thin tails, and then shares each bar among several totals.
static GArray *make_bars(const GArray *chances, int64_t shift, double *left_out) {
    int first = 0;
    int after = length_of(chances);
    double tails[2] = {0};
    bool is_long = after > MOST_ROWS / 2 + 10;
    while (is_long && tails[0] + AT(chances, Chance, first).odds < RAREST_TAIL)
        tails[0] += AT(chances, Chance, first++).odds;
    while (is_long && tails[1] + AT(chances, Chance, after - 1).odds < RAREST_TAIL)
        tails[1] += AT(chances, Chance, --after).odds;
    *left_out = tails[0] + tails[1];
    int each = (after - first + MOST_ROWS - 1) / MOST_ROWS;
    each += each == 3 || each == 4 ? 5 - each : 0;
    GArray *bars = ARRAY_OF(Bar);
    for (int i = first; i < after; i++) {
        Chance chance = AT(chances, Chance, i);
        if ((i - first) % each == 0)
            g_array_append_vals(bars, &(Bar){.first = chance.total + shift}, 1);
        AT(bars, Bar, bars->len - 1).last = chance.total + shift;
        AT(bars, Bar, bars->len - 1).odds += chance.odds;
    }
    return bars;
}

static void append_bars(GString *out, const GArray *bars) {
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    double longest = 0;
    glong widest = 0;
    FOR_EACH (const Bar, bar, bars) {
        char *label =
            bar->first == bar->last
                ? g_strdup_printf("%" G_GINT64_FORMAT, bar->first)
                : g_strdup_printf("%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, bar->first, bar->last);
        g_ptr_array_add(labels, label);
        widest = MAX(widest, g_utf8_strlen(label, -1));
        longest = fmax(longest, bar->odds);
    }
    for (int i = 0; i < length_of(bars); i++) {
        double odds = AT(bars, Bar, i).odds;
        long eighths = lround(fmax(8 * BAR_CHARS * odds / longest, 1));
        g_string_append_printf(out, "%*s ", (int)widest, (const char *)labels->pdata[i]);
        append_number(out, "%6.2f", 100 * odds);
        g_string_append(out, "% ");
        for (; eighths >= 8; eighths -= 8)
            g_string_append(out, "█");
        g_string_append_printf(out, "%s\n", EIGHTHS[eighths]);
    }
}

static void append_share(GString *out, const char *name, double odds) {
    g_string_append_printf(out, "%s ", name);
    append_number(out, "%.2f", 100 * odds);
    g_string_append(out, "%\n");
}

static double odds_from(const GArray *chances, int64_t least) {
    double odds = 0;
    FOR_EACH (const Chance, chance, chances)
        odds += chance->total >= least ? chance->odds : 0;
    return odds;
}

char *chart_odds(const Check *check, GError **error) {
    g_autoptr(GArray) totals = dice_distribution(&check->dice, error);
    g_autoptr(GArray) margins =
        totals && check->has_opponent ? distribution_of_margin(totals, error) : NULL;
    const GArray *chances = check->has_opponent ? margins : totals;
    if (!chances)
        return NULL;
    int64_t shift = (int64_t)check->skill - check->opponent_skill;
    double left_out = 0;
    g_autoptr(GArray) bars = make_bars(chances, shift, &left_out);
    GString *out = g_string_new(NULL);
    append_bars(out, bars);
    if (left_out > 0)
        append_share(out, "rarer totals", left_out);
    double mean = (double)shift;
    FOR_EACH (const Chance, chance, chances)
        mean += (double)chance->total * chance->odds;
    g_string_append(out, check->has_opponent ? "mean margin " : "mean ");
    append_number(out, "%.2f", fabs(mean) < 0.005 ? 0 : mean);
    g_string_append_c(out, '\n');
    if (check->has_opponent) {
        append_share(out, "win", odds_from(chances, 1 - shift));
        append_share(out, "tie", odds_from(chances, -shift) - odds_from(chances, 1 - shift));
    } else if (check->has_target) {
        append_share(out, "success", odds_from(chances, check->target - shift));
    }
    return g_string_free(out, FALSE);
}
