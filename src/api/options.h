// The table of options. It drives the setter, the flags and the help.
#ifndef ROLLMAP_API_OPTIONS_H
#define ROLLMAP_API_OPTIONS_H

#include "api/commands.h"
#include "rollmap.h"

typedef enum {
    OPTION_SEED,
    OPTION_THEME,
    OPTION_ROOMS,
    OPTION_LEVELS,
    OPTION_STOREYS,
    OPTION_PLACES,
    OPTION_METHOD,
    OPTION_BUILDING,
    OPTION_FORM,
    OPTION_LOOPS,
    OPTION_SEGMENTS,
    OPTION_LENGTH,
    OPTION_NO_ENDS,
    OPTION_DEPTH,
    OPTION_DICE,
    OPTION_LETTERS,
    OPTION_NPCS,
    OPTION_COUNT,
    OPTION_FULL,
    OPTION_SKILL,
    OPTION_TARGET,
    OPTION_AGAINST,
    OPTION_FROM,
    OPTION_AS_BUILDING,
    OPTION_HALVE_SQUARES,
    OPTION_STEP,
    OPTION_STEPS,
    OPTION_REROLL,
    OPTION_NAME,
    OPTION_NOTE,
    OPTION_SECRET_NOTE,
    OPTION_STRICT,
    OPTION_COMPACT,
    OPTION_TONE,
    OPTION_NO_ADVENTURE,
    OPTION_TITLE,
    OPTION_STYLE,
    OPTION_PROJECTION,
    OPTION_CORNER,
    OPTION_LIGHT,
    OPTION_FONT,
    OPTION_BARE,
    OPTION_TRANSPARENT,
    OPTION_COORDINATES,
    OPTION_NO_GRID,
    OPTION_NO_NUMBERS,
    OPTION_NO_KEY,
    OPTION_NO_LEGEND,
    OPTION_NO_COMMAND,
    OPTION_VIEW,
    OPTION_REVEAL,
    OPTION_FOUND,
    OPTION_KEEP_FRAME,
    OPTION_ONLY_LEVEL,
    OPTION_UNITS,
    OPTION_LANG,
    OPTION_NO_EMBED,
    OPTION_PAPER,
    OPTION_ORIENTATION,
    OPTION_SQUARE,
    OPTION_FOLD,
    OPTION_FRONT_MATTER,
    OPTION_IMAGE_URL,
    OPTION_CELL,
    OPTION_WIDTH,
    OPTION_WHERE,
    OPTION_CONTACT,
    OPTION_BOOK_TITLE,
    OPTION_SEEDS,
    OPTION_JOBS,
    OPTION_TAKE,
    OPTION_MANIFEST,
    OPTION_SKIP_EXISTING,
    OPTION_SAVE,
    OPTION_NO_SKETCH,
    OPTION_PORT,
    OPTION_HOST,
    OPTION_OUTPUT,
    OPTION_FORMAT,
    OPTION_FORCE,
    OPTION_EXPLAIN,
    OPTION_ODDS,
    OPTION_QUIET,
    OPTION_ID_COUNT
} OptionId;

typedef enum { VALUE_SWITCH, VALUE_NUMBER, VALUE_TEXT, VALUE_NAME_OR_PATH } ValueType;

// When an option goes into a map's record of how it was made; or only into a sheet's command.

typedef enum { RECORD_NEVER, RECORD_IF_CHANGED, RECORD_ALWAYS, RECORD_ON_SHEET } Recording;

// An option has a row for each set of commands that gives it another range or default.
struct rollmap_option {
    const char *name, *value_name, *fallback, *help;
    OptionId id;
    unsigned commands; // a bit for each CommandId
    ValueType type;
    int min, max;
    Recording recording;
    bool repeats; // so that its values add up
    int needs;    // the format traits, of which an output must have one
};

extern const rollmap_option OPTIONS[];
extern const int OPTION_ROWS;

typedef struct {
    CommandId command;             // COMMAND_COUNT before one is chosen
    char *values[OPTION_ID_COUNT]; // as set, or NULL
} Settings;

const rollmap_option *settings_option_at(const Settings *settings, int index);
const rollmap_option *settings_find(const Settings *settings, const char *name);
void settings_clear(Settings *settings);
bool settings_set(Settings *settings, const char *name, const char *value, GError **error);

// The value set, or the command's default, or NULL or 0.
const char *settings_text(const Settings *settings, OptionId id);
int settings_number(const Settings *settings, OptionId id);
// Each value of an option that repeats. The caller frees them.
char **settings_list(const Settings *settings, OptionId id);
bool settings_has(const Settings *settings, OptionId id);

// Notes in a graph the options that would make it again.
void settings_record(const Settings *settings, Graph *graph);
// Likewise the options that would draw its sheet again.
void settings_record_look(const Settings *settings, Graph *graph);
// A file by its base name, as maps and sheets show it. The caller frees it.
char *shown_name(const char *name_or_path);

#endif
