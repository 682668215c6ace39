// Rolling dice for their own sake.
#include "api/workspace.h"

#include "base/words.h"
#include "describe/chart.h"

enum { MOST_DICE_IN_ALL = 10000000 };

static void append_faces(GString *out, const GArray *faces, const char *separator) {
    for (int i = 0; i < length_of(faces); i++)
        g_string_append_printf(out, "%s%d", i ? separator : "", AT(faces, int, i));
}

static void append_line(GString *out, const Check *check, CheckResult result, const GArray *faces) {
    int64_t margin = result.total - result.opponent_total;
    g_string_append_printf(out, "%" G_GINT64_FORMAT, result.total);
    if (check->has_opponent)
        g_string_append_printf(out, " against %" G_GINT64_FORMAT ": %s, margin %" G_GINT64_FORMAT,
                               result.opponent_total,
                               margin > 0   ? "win"
                               : margin < 0 ? "loss"
                                            : "tie",
                               margin);
    if (check->has_target)
        g_string_append(out, result.success ? " success" : " failure");
    if (faces && faces->len) {
        g_string_append(out, " (rolled ");
        append_faces(out, faces, " ");
        g_string_append_c(out, ')');
    }
    g_string_append_c(out, '\n');
}

static void append_object(GString *out, const Check *check, CheckResult result,
                          const GArray *faces) {
    g_string_append_printf(out, "%s\n  {\"total\": %" G_GINT64_FORMAT, out->len ? "," : "[",
                           result.total);
    if (check->has_opponent)
        g_string_append_printf(out,
                               ", \"against\": %" G_GINT64_FORMAT ", \"margin\": %" G_GINT64_FORMAT,
                               result.opponent_total, result.total - result.opponent_total);
    if (check->has_target || check->has_opponent)
        g_string_append_printf(out, ", \"success\": %s", result.success ? "true" : "false");
    if (faces) {
        g_string_append(out, ", \"faces\": [");
        append_faces(out, faces, ", ");
        g_string_append_c(out, ']');
    }
    g_string_append_c(out, '}');
}

static char *roll_all(rollmap *rm, const Check *check, GError **error) {
    static const char *const FORMATS[] = {"text", "json", NULL};
    const Settings *settings = &rm->settings;
    const char *format = settings_text(settings, OPTION_FORMAT);
    int is_json = format ? choose_word("format", format, FORMATS, error) : 0;
    int count = settings_number(settings, OPTION_COUNT);
    TableDice dice;
    if (is_json == NONE ||
        ((int64_t)count * dice_count(&check->dice) > MOST_DICE_IN_ALL &&
         !fail(error, ERROR_USAGE, "--count times the dice passes the limit of %d",
               MOST_DICE_IN_ALL)) ||
        !table_dice_start(&dice, settings_text(settings, OPTION_DICE),
                          seed_from_text(workspace_choose_seed(rm)), error))
        return NULL;
    GString *out = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_autoptr(GArray) faces = settings_has(settings, OPTION_EXPLAIN) ? ARRAY_OF(int) : NULL;
        CheckResult result = check_roll(check, &dice, faces);
        if (is_json)
            append_object(out, check, result, faces);
        else
            append_line(out, check, result, faces);
    }
    g_string_append(out, is_json ? "\n]\n" : "");
    return g_string_free(out, !table_dice_finish(&dice, &rm->warnings, error));
}

static char *roll(rollmap *rm, const char *expression, GError **error) {
    const Settings *settings = &rm->settings;
    Check check = {.skill = settings_number(settings, OPTION_SKILL),
                   .has_target = settings_has(settings, OPTION_TARGET),
                   .target = settings_number(settings, OPTION_TARGET),
                   .has_opponent = settings_has(settings, OPTION_AGAINST),
                   .opponent_skill = settings_number(settings, OPTION_AGAINST)};
    if (!workspace_require(rm, COMMAND_ROLL, error) || !dice_parse(expression, &check.dice, error))
        return NULL;
    return settings_has(settings, OPTION_ODDS) ? chart_odds(&check, error)
                                               : roll_all(rm, &check, error);
}

rollmap_status rollmap_roll(rollmap *rm, const char *expression, const char **text) {
    GError *error = NULL;
    g_clear_pointer(&rm->seed, g_free);
    *text = workspace_keep(rm, roll(rm, expression, &error));
    return workspace_finish(rm, error);
}
