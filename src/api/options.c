#include "api/options.h"

#include "base/limits.h"
#include "base/words.h"
#include "generate/tunnels.h"

#include <string.h>

enum {
    FOR_CLUSTER = 1 << COMMAND_CLUSTER,
    FOR_FIVE_ROOM = 1 << COMMAND_FIVE_ROOM,
    FOR_SEVEN_ROOM = 1 << COMMAND_SEVEN_ROOM,
    FOR_LOOPS = 1 << COMMAND_LOOPS,
    FOR_TUNNELS = 1 << COMMAND_TUNNELS,
    FOR_RUIN = 1 << COMMAND_RUIN,
    FOR_DUNGEONS = FOR_TUNNELS | FOR_FIVE_ROOM | FOR_SEVEN_ROOM | FOR_LOOPS,
    FOR_GENERATORS = FOR_CLUSTER | FOR_DUNGEONS | FOR_RUIN,
    FOR_MAPS = FOR_GENERATORS | 1 << COMMAND_RENDER,
    FOR_PICTURES = FOR_MAPS | 1 << COMMAND_LIST,
};

// clang-format off
static const rollmap_option OPTIONS[] = {
    {.id = OPTION_SEED, .name = "seed", .commands = FOR_MAPS,
     .type = VALUE_TEXT, .value_name = "SEED",
     .help = "A number or any word; without it one is picked"},
    {.id = OPTION_THEME, .name = "theme", .commands = FOR_CLUSTER,
     .type = VALUE_NAME_OR_PATH, .value_name = "NAME|FILE", .fallback = "castle",
     .recording = RECORD_ALWAYS, .help = "What is in the place"},
    {.id = OPTION_THEME, .name = "theme", .commands = FOR_DUNGEONS,
     .type = VALUE_NAME_OR_PATH, .value_name = "NAME|FILE", .fallback = "dungeon",
     .recording = RECORD_IF_CHANGED, .help = "What is in the place"},
    {.id = OPTION_THEME, .name = "theme", .commands = FOR_RUIN,
     .type = VALUE_NAME_OR_PATH, .value_name = "NAME|FILE", .fallback = "ruin",
     .recording = RECORD_IF_CHANGED, .help = "What is in the place"},
    {.id = OPTION_ROOMS, .name = "rooms", .commands = FOR_TUNNELS,
     .type = VALUE_NUMBER, .value_name = "N", .min = 1, .max = MOST_TUNNEL_ROOMS, .fallback = "14",
     .recording = RECORD_IF_CHANGED, .help = "Rooms, over all levels"},
    {.id = OPTION_ROOMS, .name = "rooms", .commands = FOR_RUIN,
     .type = VALUE_NUMBER, .value_name = "N", .min = 2, .max = LIMIT_SPACES, .fallback = "20",
     .recording = RECORD_IF_CHANGED, .help = "Spaces, corridors too, over all levels"},
    {.id = OPTION_ROOMS, .name = "rooms", .commands = FOR_LOOPS,
     .type = VALUE_NUMBER, .value_name = "N", .min = SMALLEST_PATTERN, .max = LIMIT_SPACES,
     .fallback = "12", .recording = RECORD_ALWAYS, .help = "Rooms, over all levels"},
    {.id = OPTION_ROOMS, .name = "rooms", .commands = FOR_CLUSTER,
     .type = VALUE_NUMBER, .value_name = "N", .min = 1, .max = LIMIT_SPACES, .fallback = "10",
     .recording = RECORD_ALWAYS, .help = "Rooms, over all levels"},
    {.id = OPTION_LEVELS, .name = "levels",
     .commands = FOR_CLUSTER | FOR_TUNNELS | FOR_LOOPS | FOR_RUIN,
     .type = VALUE_NUMBER, .value_name = "N", .min = 1, .max = LIMIT_LEVELS, .fallback = "1",
     .recording = RECORD_IF_CHANGED, .help = "Levels, one below another"},
    {.id = OPTION_FORM, .name = "form", .commands = FOR_FIVE_ROOM,
     .type = VALUE_TEXT, .value_name = "NAME", .recording = RECORD_IF_CHANGED,
     .help = "One of 'rollmap list forms'; without it one is rolled"},
    // The most is a link between every two rooms.
    {.id = OPTION_LOOPS, .name = "loops", .commands = FOR_FIVE_ROOM,
     .type = VALUE_NUMBER, .value_name = "N", .min = 0, .max = 6, .fallback = "1",
     .recording = RECORD_IF_CHANGED, .help = "Links to add, each closing a loop"},
    {.id = OPTION_LOOPS, .name = "loops", .commands = FOR_SEVEN_ROOM,
     .type = VALUE_NUMBER, .value_name = "N", .min = 0, .max = 15, .fallback = "2",
     .recording = RECORD_IF_CHANGED, .help = "Links to add, each closing a loop"},
    {.id = OPTION_SEGMENTS, .name = "segments", .commands = FOR_TUNNELS,
     .type = VALUE_NUMBER, .value_name = "N", .min = 1, .max = 12, .fallback = "3",
     .recording = RECORD_IF_CHANGED, .help = "Seed tunnels on each level"},
    {.id = OPTION_LENGTH, .name = "length", .commands = FOR_TUNNELS,
     .type = VALUE_NUMBER, .value_name = "FEET", .min = 20, .max = 500, .fallback = "60",
     .recording = RECORD_IF_CHANGED, .help = "The least length of a seed tunnel"},
    {.id = OPTION_NO_ENDS, .name = "no-ends", .commands = FOR_TUNNELS,
     .recording = RECORD_IF_CHANGED, .help = "Roll nothing for the far end of a tunnel"},
    {.id = OPTION_DEPTH, .name = "depth", .commands = FOR_RUIN,
     .type = VALUE_NUMBER, .value_name = "N", .min = 2, .max = 1000, .fallback = "10",
     .recording = RECORD_IF_CHANGED, .help = "The most spaces from the entrance to any end"},
    {.id = OPTION_DICE, .name = "dice", .commands = FOR_TUNNELS | FOR_RUIN,
     .type = VALUE_TEXT, .value_name = "FACES", .recording = RECORD_IF_CHANGED,
     .help = "Your own faces, in the order of --explain: \"3 5 1\""},
    {.id = OPTION_DICE, .name = "dice", .commands = FOR_CLUSTER,
     .type = VALUE_TEXT, .value_name = "FACES", .recording = RECORD_IF_CHANGED,
     .help = "Your own dice, top and north face each: \"32 15 / .. 64\""},
    {.id = OPTION_STRICT, .name = "strict", .commands = FOR_GENERATORS,
     .recording = RECORD_IF_CHANGED, .help = "Follow the dice to the letter, playable or not"},
    {.id = OPTION_TITLE, .name = "title", .commands = FOR_MAPS,
     .type = VALUE_TEXT, .value_name = "TEXT", .recording = RECORD_IF_CHANGED,
     .help = "A title of your own"},
    {.id = OPTION_STYLE, .name = "style", .commands = FOR_PICTURES,
     .type = VALUE_NAME_OR_PATH, .value_name = "NAME|FILE", .fallback = "gridmapper",
     .recording = RECORD_ON_SHEET, .help = "How the map is drawn"},
    {.id = OPTION_FONT, .name = "font", .commands = FOR_PICTURES, .needs_picture = true,
     .type = VALUE_TEXT, .value_name = "NAME", .recording = RECORD_ON_SHEET,
     .help = "A font family, instead of the style's"},
    {.id = OPTION_BARE, .name = "bare", .commands = FOR_MAPS, .needs_picture = true,
     .help = "The map alone, without title, key or legend"},
    {.id = OPTION_TRANSPARENT, .name = "transparent", .commands = FOR_PICTURES, .needs_picture = true,
     .recording = RECORD_ON_SHEET, .help = "Leave out the paper"},
    {.id = OPTION_NO_GRID, .name = "no-grid", .commands = FOR_PICTURES, .needs_picture = true,
     .recording = RECORD_ON_SHEET, .help = "Leave out the grid"},
    {.id = OPTION_NO_NUMBERS, .name = "no-numbers", .commands = FOR_MAPS, .needs_picture = true,
     .recording = RECORD_ON_SHEET, .help = "Leave out the rooms' numbers"},
    {.id = OPTION_NO_KEY, .name = "no-key", .commands = FOR_MAPS, .needs_picture = true,
     .recording = RECORD_ON_SHEET, .help = "Leave out the key"},
    {.id = OPTION_NO_LEGEND, .name = "no-legend", .commands = FOR_MAPS, .needs_picture = true,
     .recording = RECORD_ON_SHEET, .help = "Leave out the legend"},
    {.id = OPTION_NO_COMMAND, .name = "no-command", .commands = FOR_MAPS, .needs_picture = true,
     .help = "Leave the command out of the footer"},
    {.id = OPTION_CELL, .name = "cell", .commands = FOR_PICTURES, .needs_picture = true,
     .type = VALUE_NUMBER, .value_name = "PIXELS", .min = 2, .max = 1000,
     .help = "Pixels for each cell: 70, or fewer for a huge map"},
    {.id = OPTION_WIDTH, .name = "width", .commands = FOR_PICTURES, .needs_picture = true,
     .type = VALUE_NUMBER, .value_name = "PIXELS", .min = 50, .max = LIMIT_PNG_PIXELS,
     .help = "The picture's width, instead of --cell"},
    // The program acts on the rest; the library only keeps them.
    {.id = OPTION_OUTPUT, .name = "output", .commands = FOR_PICTURES,
     .type = VALUE_NAME_OR_PATH, .value_name = "FILE",
     .help = "Where to write, in the extension's format; may repeat"},
    {.id = OPTION_FORMAT, .name = "format", .commands = FOR_PICTURES,
     .type = VALUE_TEXT, .value_name = "FORMAT",
     .help = "The format, for -o - or a name without an extension"},
    {.id = OPTION_FORCE, .name = "force", .commands = FOR_PICTURES,
     .help = "Allow an output to replace an input"},
    {.id = OPTION_EXPLAIN, .name = "explain", .commands = FOR_MAPS,
     .help = "Print each roll, its rule and its result"},
    {.id = OPTION_ODDS, .name = "odds", .commands = FOR_CLUSTER,
     .help = "Print the odds of each pair beside each room, and stop"},
    {.id = OPTION_QUIET, .name = "quiet", .commands = FOR_PICTURES,
     .help = "Print only warnings and errors"},
};
// clang-format on

const rollmap_option *settings_option_at(const Settings *settings, int index) {
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        if ((OPTIONS[i].commands & 1U << settings->command) && index-- == 0)
            return &OPTIONS[i];
    return NULL;
}

const rollmap_option *settings_find(const Settings *settings, const char *name) {
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        if ((OPTIONS[i].commands & 1U << settings->command) && strcmp(OPTIONS[i].name, name) == 0)
            return &OPTIONS[i];
    return NULL;
}

void settings_clear(Settings *settings) {
    for (int i = 0; i < OPTION_COUNT; i++)
        g_clear_pointer(&settings->values[i], g_free);
}

static bool fail_unknown(const Settings *settings, const char *name, GError **error) {
    const char *command = COMMANDS[settings->command].name;
    const char *names[G_N_ELEMENTS(OPTIONS) + 1] = {0};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const rollmap_option *option = settings_option_at(settings, i);
        names[i] = option ? option->name : NULL;
        if (strcmp(OPTIONS[i].name, name) == 0)
            return fail(error, ERROR_USAGE, "--%s does not apply to %s", name, command);
    }
    const char *nearest = nearest_word(name, names);
    if (nearest)
        return fail(error, ERROR_USAGE, "unknown option --%s; did you mean --%s?", name, nearest);
    return fail(error, ERROR_USAGE, "unknown option --%s; 'rollmap %s --help' lists them", name,
                command);
}

static bool check_value(const rollmap_option *option, const char *value, GError **error) {
    int number = 0;
    if (option->type == VALUE_SWITCH)
        return !value || same_word(value, "yes") || same_word(value, "no") ||
               fail(error, ERROR_USAGE, "--%s takes no value, or yes or no", option->name);
    if (!value || !*value)
        return fail(error, ERROR_USAGE, "--%s needs a value: %s", option->name, option->value_name);
    if (option->type == VALUE_NUMBER)
        return parse_int(value, option->min, option->max, &number) ||
               fail(error, ERROR_USAGE, "--%s must be a whole number from %d to %d, not '%s'",
                    option->name, option->min, option->max, value);
    if (option->type == VALUE_TEXT && !g_utf8_validate(value, -1, NULL))
        return fail(error, ERROR_USAGE, "--%s must be text in UTF-8", option->name);
    return option->type != VALUE_TEXT || g_utf8_strlen(value, -1) <= LIMIT_TEXT_CHARS ||
           fail(error, ERROR_USAGE, "--%s passes the limit of %d characters", option->name,
                LIMIT_TEXT_CHARS);
}

bool settings_set(Settings *settings, const char *name, const char *value, GError **error) {
    const rollmap_option *option = settings_find(settings, name);
    if (!option)
        return fail_unknown(settings, name, error);
    if (!check_value(option, value, error))
        return false;
    if ((option->id == OPTION_CELL && settings->values[OPTION_WIDTH]) ||
        (option->id == OPTION_WIDTH && settings->values[OPTION_CELL]))
        return fail(error, ERROR_USAGE, "--cell and --width both set the size; give one of them");
    if (option->type == VALUE_SWITCH)
        value = value && same_word(value, "no") ? NULL : "yes";
    char *kept = g_strdup(value);
    g_free(settings->values[option->id]);
    settings->values[option->id] = kept;
    return true;
}

bool settings_has(const Settings *settings, OptionId id) {
    return settings->values[id] != NULL;
}

const char *settings_text(const Settings *settings, OptionId id) {
    for (int i = 0; !settings->values[id] && i < COUNT_OF(OPTIONS); i++)
        if (OPTIONS[i].id == id && (OPTIONS[i].commands & 1U << settings->command))
            return OPTIONS[i].fallback;
    return settings->values[id];
}

int settings_number(const Settings *settings, OptionId id) {
    const char *text = settings_text(settings, id);
    int number = 0;
    return text && parse_int(text, G_MININT, G_MAXINT, &number) ? number : 0;
}

char *shown_name(const char *name_or_path) {
    g_autofree char *base = g_path_get_basename(name_or_path);
    return g_utf8_make_valid(base, -1);
}

static char *recorded_value(const Settings *settings, const rollmap_option *option) {
    const char *value = settings_text(settings, option->id);
    if (!value)
        return NULL;
    if (option->type == VALUE_NUMBER)
        return g_strdup_printf("%d", settings_number(settings, option->id));
    return option->type == VALUE_NAME_OR_PATH ? shown_name(value) : g_strdup(value);
}

static void record(const Settings *settings, bool of_sheet, Graph *graph) {
    const rollmap_option *option = NULL;
    for (int i = 0; (option = settings_option_at(settings, i)); i++) {
        g_autofree char *value = recorded_value(settings, option);
        bool is_changed = g_strcmp0(value, option->fallback) != 0;
        // Without --rooms, a cluster's own dice say how many there are.
        bool is_implied = option->id == OPTION_ROOMS && !settings_has(settings, OPTION_ROOMS) &&
                          settings_has(settings, OPTION_DICE);
        if (option->recording == RECORD_ALWAYS
                ? !of_sheet && !is_implied
                : is_changed &&
                      option->recording == (of_sheet ? RECORD_ON_SHEET : RECORD_IF_CHANGED))
            graph_add_option(graph,
                             (SourceOption){.name = option->name,
                                            .value = option->type == VALUE_SWITCH ? NULL : value,
                                            .is_number = option->type == VALUE_NUMBER});
    }
}

void settings_record(const Settings *settings, Graph *graph) {
    record(settings, false, graph);
}

void settings_record_look(const Settings *settings, Graph *graph) {
    record(settings, true, graph);
}
