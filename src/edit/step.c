// Each form of sentence is a pattern whose named groups fill the members of a Step.
#include "edit/step.h"

#include "base/limits.h"
#include "base/words.h"
#include "parse/chain.h"

#include <string.h>

#define ROOM "(?:room )?(?<rooms>\\d++)"
#define ROOMS "(?:rooms? )?(?<rooms>\\d++(?: ?[-,] ?\\d++)*+)"
#define CELL "(?<x>-?\\d++) ?, ?(?<y>-?\\d++)"
#define AT_CELL "(?: at " CELL ")?"
#define FACING "(?: facing (?<side>[a-z]++))?"
#define OTHER "(?:to |and |from )?(?:room |the )?(?<other>[\\w]++)"
#define SIZE "(?<size>\\d++ ?[x×] ?\\d++|\\w++)"

typedef enum { TEXT_NONE, TEXT_OPTIONAL, TEXT_REQUIRED } TextUse;

typedef struct {
    const char *verb;
    const char *patterns[4]; // for the words between the verb and any colon
    TextUse text;            // after the colon
    const char *examples;
} SentenceForm;

static const SentenceForm FORMS[STEP_KIND_COUNT] = {
    [STEP_MOVE] = {"move",
                   {ROOMS " to " CELL, ROOMS " (?<side>[a-z]++)(?: (?:by )?(?<count>\\d++))?",
                    ROOMS " (?<count>\\d++) (?<side>[a-z]++)",
                    "(?:the )?(?<prop>.+?) in " ROOM AT_CELL
                    " to (?<to_x>-?\\d++) ?, ?(?<to_y>-?\\d++)" FACING},
                   TEXT_NONE,
                   "'move 4 east 3', 'move 4 to 12,7' or 'move statue in 4 to 12,7'"},
    [STEP_RESIZE] = {"resize",
                     {ROOMS " (?:to )?" SIZE AT_CELL},
                     TEXT_NONE,
                     "'resize 4 7x9' or 'resize 4 7x9 at 12,7'"},
    [STEP_SHAPE] = {"shape", {ROOMS " (?<shape>[a-z -]++)"}, TEXT_NONE, "'shape 4 round'"},
    [STEP_ADD] = {"add",
                  {"(?:a )?room (?<side>[a-z]++) of " ROOM "(?:,? size " SIZE ")?"},
                  TEXT_OPTIONAL,
                  "'add room east of 4' or 'add room east of 4 size 5x5: Crypt'"},
    [STEP_REMOVE] = {"remove", {ROOMS}, TEXT_NONE, "'remove 4'"},
    [STEP_LINK] = {"link",
                   {ROOMS " " OTHER AT_CELL, "(?<other>outside) (?:to |and )?" ROOMS},
                   TEXT_OPTIONAL,
                   "'link 4 7', 'link 4 7: secret door' or 'link 4 outside'"},
    [STEP_UNLINK] = {"unlink",
                     {ROOMS " " OTHER AT_CELL, "(?<other>outside) (?:from |and )?" ROOMS},
                     TEXT_NONE,
                     "'unlink 4 7'"},
    [STEP_PUT] = {"put",
                  {"(?:an? )?(?<prop>.+?) in " ROOMS AT_CELL FACING},
                  TEXT_NONE,
                  "'put statue in 4' or 'put statue in 4 at 12,7'"},
    [STEP_TAKE] = {"take",
                   {"(?:an? |the )?(?<prop>.+?) from " ROOMS AT_CELL},
                   TEXT_NONE,
                   "'take statue from 4'"},
    [STEP_NAME] = {"name", {ROOMS}, TEXT_REQUIRED, "'name 4: Wine cellar'"},
    [STEP_NOTE] = {"note", {ROOMS}, TEXT_REQUIRED, "'note 4: The floor is wet'"},
    [STEP_SECRET] = {"secret", {ROOMS}, TEXT_REQUIRED, "'secret 4: One cask is hollow'"},
    [STEP_NUMBER] = {"number", {ROOM " (?:as |to )?(?<other>\\d++)"}, TEXT_NONE, "'number 4 12'"},
    [STEP_RENUMBER] = {"renumber", {""}, TEXT_NONE, "'renumber'"},
    [STEP_REROLL] = {"reroll", {ROOMS}, TEXT_NONE, "'reroll 1-5'"},
    [STEP_REGROW] = {"regrow", {ROOMS}, TEXT_NONE, "'regrow 6-10'"},
    [STEP_TURN] = {"turn", {"(?<angle>-?\\d++)(?:°| degrees)?"}, TEXT_NONE, "'turn 90'"},
    [STEP_FLIP] = {"flip",
                   {"(?<axis>east[- ]west|west[- ]east|north[- ]south|south[- ]north)"},
                   TEXT_NONE,
                   "'flip east-west' or 'flip north-south'"},
};

const char *step_verb(StepKind kind) {
    return FORMS[kind].verb;
}

const char *step_examples(StepKind kind) {
    return FORMS[kind].examples;
}

static void clear_step(Step *step) {
    g_free(step->label);
    g_free(step->text);
    g_free(step->prop);
    g_array_unref(step->rooms);
}

GArray *steps_new(void) {
    GArray *steps = ARRAY_OF(Step);
    g_array_set_clear_func(steps, (GDestroyNotify)clear_step);
    return steps;
}

// Takes over `label`.
static Step *append_step(GArray *steps, char *label) {
    g_array_set_size(steps, steps->len + 1);
    Step *step = &AT(steps, Step, steps->len - 1);
    *step = (Step){.rooms = ARRAY_OF(Span), .side = SIDE_NONE, .count = 1};
    step->label = label;
    return step;
}

static bool read_number(const char *text, const char *what, int least, int most, int *value,
                        GError **error) {
    return parse_int(text, least, most, value) ||
           fail(error, ERROR_USAGE, "%s is a whole number from %d to %d, not %s", what, least, most,
                text);
}

static bool read_room_number(const char *text, int *number, GError **error) {
    return read_number(text, "a room's number", 1, LIMIT_COORDINATE, number, error);
}

static bool read_rooms(const char *text, Step *step, GError **error) {
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    for (char **item = items; *item; item++) {
        g_auto(GStrv) ends = g_strsplit(*item, "-", 2);
        Span span = {0};
        if (!read_room_number(g_strstrip(ends[0]), &span.first, error) ||
            !read_room_number(g_strstrip(ends[ends[1] ? 1 : 0]), &span.last, error))
            return false;
        if (span.first > span.last)
            return fail(error, ERROR_USAGE, "a range starts at its lower number, as in %d-%d",
                        span.last, span.first);
        g_array_append_val(step->rooms, span);
    }
    return true;
}

static bool read_other(const char *text, Step *step, GError **error) {
    static const char *const NAMES[] = {"outside", "uncharted", "passage", NULL};
    static const int ENDS[] = {END_OUTSIDE, END_UNCHARTED, OTHER_PASSAGE};
    if (g_ascii_isdigit(*text))
        return read_room_number(text, &step->other, error);
    int place = word_index(text, NAMES);
    if (place == NONE)
        return fail(error, ERROR_USAGE,
                    "'%s' is not a room's number, 'outside', 'uncharted' or 'passage'", text);
    step->other = ENDS[place];
    return true;
}

static bool read_side(const char *text, Step *step, GError **error) {
    int side = choose_word("direction", text, SIDE_NAMES, error);
    step->side = side == NONE ? SIDE_NONE : (Side)side;
    return side != NONE;
}

static bool read_count(const char *text, Step *step, GError **error) {
    return read_number(text, "a distance in cells", 1, LIMIT_EXTENT_CELLS, &step->count, error);
}

static bool read_x(const char *text, Step *step, GError **error) {
    step->has_cell = true;
    return read_number(text, "a cell's x", -LIMIT_COORDINATE, LIMIT_COORDINATE, &step->cell.x,
                       error);
}

static bool read_y(const char *text, Step *step, GError **error) {
    return read_number(text, "a cell's y", -LIMIT_COORDINATE, LIMIT_COORDINATE, &step->cell.y,
                       error);
}

static bool read_goal_x(const char *text, Step *step, GError **error) {
    return read_number(text, "a cell's x", -LIMIT_COORDINATE, LIMIT_COORDINATE, &step->goal.x,
                       error);
}

static bool read_goal_y(const char *text, Step *step, GError **error) {
    return read_number(text, "a cell's y", -LIMIT_COORDINATE, LIMIT_COORDINATE, &step->goal.y,
                       error);
}

static bool read_size(const char *text, Step *step, GError **error) {
    return node_read_size(&(Node){.text = text}, &step->size, error);
}

static bool read_shape(const char *text, Step *step, GError **error) {
    return node_read_shape(&(Node){.text = text}, &step->shape, error);
}

static bool read_prop(const char *text, Step *step, GError **error G_GNUC_UNUSED) {
    step->prop = g_strdup(text);
    return true;
}

static bool read_angle(const char *text, Step *step, GError **error) {
    int degrees = 0;
    if (!parse_int(text, -360, 360, &degrees) || degrees % 90 != 0)
        return fail(error, ERROR_USAGE, "a map turns by 90, 180 or 270 degrees, clockwise");
    step->count = (degrees + 360) / 90 % SIDE_COUNT;
    return true;
}

static bool read_axis(const char *text, Step *step, GError **error G_GNUC_UNUSED) {
    step->axis = strstr(text, "east") ? AXIS_X : AXIS_Y;
    return true;
}

static bool read_groups(const GMatchInfo *match, Step *step, GError **error) {
    static const struct {
        const char *name;
        bool (*read)(const char *text, Step *step, GError **error);
    } GROUPS[] = {{"rooms", read_rooms}, {"other", read_other}, {"side", read_side},
                  {"count", read_count}, {"x", read_x},         {"y", read_y},
                  {"size", read_size},   {"shape", read_shape}, {"prop", read_prop},
                  {"angle", read_angle}, {"axis", read_axis},   {"to_x", read_goal_x},
                  {"to_y", read_goal_y}};
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        g_autofree char *text = g_match_info_fetch_named(match, GROUPS[i].name);
        if (text && *text && !GROUPS[i].read(text, step, error))
            return false;
    }
    return true;
}

// In small letters, with single spaces, plain hyphens and no full stop at the end.
static char *plain_words(const char *sentence, size_t length) {
    g_autofree char *normal = g_utf8_normalize(sentence, (gssize)length, G_NORMALIZE_NFKC);
    GString *words = g_string_new(NULL);
    for (const char *letter = normal; *letter; letter++) {
        if (!g_ascii_isspace(*letter))
            g_string_append_c(words, g_ascii_tolower(*letter));
        else if (words->len && words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
    }
    g_string_replace(words, "–", "-", 0);
    while (words->len && strchr(" .", words->str[words->len - 1]))
        g_string_truncate(words, words->len - 1);
    return g_string_free(words, FALSE);
}

static bool read_verb(const char *verb, Step *step, GError **error) {
    const char *verbs[STEP_KIND_COUNT + 1] = {NULL};
    for (int i = 0; i < STEP_KIND_COUNT; i++)
        verbs[i] = FORMS[i].verb;
    int kind = choose_word("step", verb, verbs, error);
    step->kind = (StepKind)MAX(kind, 0);
    return kind != NONE;
}

// Text that was pasted may have its accents apart, and no-break spaces round it.
static char *tidy_text(const char *text) {
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    const char *end = text + strlen(text);
    while (end > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_utf8_normalize(text, end - text, G_NORMALIZE_NFC);
}

static bool read_text(const char *text, Step *step, GError **error) {
    step->text = tidy_text(text);
    step->has_way = step->kind == STEP_LINK && *step->text;
    return !step->has_way || node_read_link_way(&(Node){.text = step->text}, &step->way, error);
}

static bool read_sentence(const char *sentence, Step *step, GError **error) {
    if (!g_utf8_validate(sentence, -1, NULL))
        return fail(error, ERROR_USAGE, "a step must be text in UTF-8");
    if (g_utf8_strlen(sentence, -1) > LIMIT_TEXT_CHARS)
        return fail(error, ERROR_USAGE, "a step passes the limit of %d characters",
                    LIMIT_TEXT_CHARS);
    const char *colon = strchr(sentence, ':');
    g_autofree char *words = plain_words(sentence, strcspn(sentence, ":"));
    g_autofree char *verb = g_strndup(words, strcspn(words, " "));
    if (!read_verb(verb, step, error))
        return false;
    const SentenceForm *form = &FORMS[step->kind];
    bool suits = colon ? form->text != TEXT_NONE : form->text != TEXT_REQUIRED;
    for (int i = 0; suits && i < COUNT_OF(form->patterns) && form->patterns[i]; i++) {
        g_autofree char *whole = g_strconcat("^", form->patterns[i], "$", NULL);
        g_autoptr(GRegex) pattern = g_regex_new(whole, 0, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(pattern, skip_blanks(words + strlen(verb)), 0, &match))
            return read_groups(match, step, error) && (!colon || read_text(colon + 1, step, error));
    }
    return fail(error, ERROR_USAGE, "write this step as in %s", form->examples);
}

// The sentence in quotes, cut short if it is long.
static char *quoted(const char *sentence) {
    enum { LONGEST_QUOTE = 48 };
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(sentence, -1));
    bool is_long = g_utf8_strlen(valid, -1) > LONGEST_QUOTE;
    if (is_long)
        *g_utf8_offset_to_pointer(valid, LONGEST_QUOTE) = '\0';
    return g_strdup_printf("'%s%s'", g_strdelimit(valid, "\n\r\t\033", ' '), is_long ? "..." : "");
}

bool step_blame(const Step *step, GError **error) {
    g_prefix_error(error, "%s: ", step->label);
    if (error && *error && error_kind(*error) != ERROR_IO)
        (*error)->code = step->is_in_file ? ERROR_INPUT : ERROR_USAGE;
    return false;
}

static bool read_last_step(GArray *steps, const char *sentence, GError **error) {
    Step *step = &AT(steps, Step, steps->len - 1);
    bool is_read = length_of(steps) > LIMIT_STEPS
                       ? fail(error, ERROR_USAGE, "this passes the limit of %d steps", LIMIT_STEPS)
                       : read_sentence(sentence, step, error);
    return is_read || step_blame(step, error);
}

bool steps_add_sentence(GArray *steps, const char *sentence, GError **error) {
    append_step(steps, quoted(sentence));
    return read_last_step(steps, sentence, error);
}

bool steps_add_lines(GArray *steps, const Source *source, GError **error) {
    g_auto(GStrv) lines = g_strsplit(source->text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        const char *sentence = skip_blanks(lines[i]);
        if (!*sentence || *sentence == '#')
            continue;
        g_autofree char *quote = quoted(sentence);
        int column = (int)(sentence - lines[i]) + 1;
        Step *step = append_step(steps, source->name ? g_strdup_printf("%s:%d:%d: %s", source->name,
                                                                       i + 1, column, quote)
                                                     : g_steal_pointer(&quote));
        step->is_in_file = source->name != NULL;
        if (!read_last_step(steps, sentence, error))
            return false;
    }
    return true;
}

void steps_add_for_flag(GArray *steps, const char *flag, StepKind kind, int number,
                        const char *text) {
    Step *step = append_step(steps, g_strconcat("--", flag, NULL));
    Span room = {number, number};
    g_array_append_val(step->rooms, room);
    step->kind = kind;
    step->text = g_strdup(text);
}

ThemeUse steps_theme_use(const GArray *steps) {
    ThemeUse use = THEME_UNUSED;
    FOR_EACH (const Step, step, steps) {
        if (step->kind == STEP_ADD || step->kind == STEP_REROLL || step->kind == STEP_REGROW)
            return THEME_NEEDED;
        if (step->kind == STEP_RESIZE || step->kind == STEP_SHAPE || step->prop)
            use = THEME_WELCOME;
    }
    return use;
}
