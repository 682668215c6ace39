#include "parse/chart_words.h"

#include "base/limits.h"
#include "base/words.h"
#include "parse/terms.h"
#include <string.h>

// GLib's own match_simple would compile a pattern again for each of ten thousand labels.
static const GRegex *compiled(GRegex **regex, const char *pattern) {
    if (g_once_init_enter(regex))
        g_once_init_leave(regex, g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL));
    return *regex;
}

// Mermaid writes "#quot;" and "#35;" where HTML has "&quot;" and "&#35;", and takes both.
static gboolean append_entity(const GMatchInfo *match, GString *out, void *unused G_GNUC_UNUSED) {
    static const char *const NAMED[][2] = {{"quot", "\""}, {"apos", "'"}, {"amp", "&"},
                                           {"lt", "<"},    {"gt", ">"},   {"nbsp", " "},
                                           {"ndash", "–"}, {"mdash", "—"}};
    g_autofree char *whole = g_match_info_fetch(match, 0);
    g_autofree char *name = g_match_info_fetch(match, 1);
    int code = 0;
    if (parse_int(name, ' ', G_MAXINT, &code) && g_unichar_isprint((gunichar)code)) {
        g_string_append_unichar(out, (gunichar)code);
        return FALSE;
    }
    const char *text = whole;
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        text = strcmp(name, NAMED[i][0]) == 0 ? NAMED[i][1] : text;
    g_string_append(out, text);
    return FALSE;
}

#define TAGS "b|i|u|s|em|strong|small|big|sub|sup|span|font|center|code|mark|a|img|ul|ol"

char **label_lines(const char *label) {
    static struct {
        const char *pattern, *replacement;
        GRegex *regex;
    } steps[] = {
        {.pattern = "</?(?:br|hr|p|div|li|h[1-6])\\b[^<>]*+>|\\\\n", .replacement = "\n"},
        {.pattern = "</?(?:" TAGS ")\\b[^<>]*+>|\\bfa[bklrs]?:fa-[\\w-]++|`", .replacement = ""},
        {.pattern = "(?<!\\w)(\\*{1,3}+|_{1,3}+)(?!\\s)([^*_\\n]++)\\1(?!\\w)",
         .replacement = "\\2"},
        {.pattern = "\\[\\[(?:[^][|]*+\\|)?([^][]++)]]", .replacement = "\\1"},
        {.pattern = "[^\\S\\n]++", .replacement = " "},
    };
    static GRegex *entity;
    g_autofree char *text = g_utf8_normalize(label, -1, G_NORMALIZE_NFC);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        g_autofree char *before = text;
        text = g_regex_replace(compiled(&steps[i].regex, steps[i].pattern), before, -1, 0,
                               steps[i].replacement, 0, NULL);
    }
    g_autofree char *plain = g_regex_replace_eval(compiled(&entity, "(?:&#?|#)(\\w++);"), text, -1,
                                                  0, 0, append_entity, NULL, NULL);
    g_auto(GStrv) pieces = g_strsplit(plain, "\n", -1);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (char **piece = pieces; *piece; piece++)
        if (*g_strstrip(*piece))
            g_strv_builder_add(lines, *piece);
    return g_strv_builder_end(lines);
}

#define ROOM_WORD "(?:room|area|raum)[ _-]?#?"
#define NUMBER "(?<number>\\d{1,5}+)"
// Such as an emoji, which stays with the name.
#define SIGN "(?<sign>[^\\w#([]*+)"
#define JOINT "(?:[.:)](?!\\d) *+| ++[-–—|] ++|$)"

int split_room_number(const char *text, bool is_loose, char **name) {
    static struct {
        const char *pattern;
        GRegex *regex;
    } forms[] = {
        {.pattern = "^" SIGN "(?:" ROOM_WORD "|[#([])" NUMBER "[])]?(?:" JOINT "| ++)(?<name>.*+)"},
        {.pattern = "^" SIGN NUMBER JOINT "(?<name>.*+)"},
        {.pattern = "^(?<sign>)(?<name>.+) [([](?:" ROOM_WORD "|#)?" NUMBER "[])]$"},
        {.pattern = "^" SIGN NUMBER " ++(?<name>.++)"},
    };
    for (int i = 0; i < COUNT_OF(forms) - !is_loose; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(compiled(&forms[i].regex, forms[i].pattern), text, 0, &match))
            continue;
        g_autofree char *digits = g_match_info_fetch_named(match, "number");
        g_autofree char *sign = g_match_info_fetch_named(match, "sign");
        g_autofree char *rest = g_match_info_fetch_named(match, "name");
        int number = 0;
        if (!parse_int(digits, 1, LIMIT_ROOM_NUMBER, &number))
            break;
        *name = g_strconcat(sign, rest, NULL);
        g_strstrip(*name);
        return number;
    }
    *name = g_strdup(text);
    return 0;
}

// Only letters and digits count, so that an emoji or a bracket hides no word.
static char **words_of(const char *text) {
    g_autofree char *slug = word_slug(text);
    return g_strsplit(slug, "-", -1);
}

static bool parse_way_in(char *const *words, int first, int count, Way *way) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = first; i < first + count; i++)
        g_string_append_printf(text, "%s%s", i > first ? " " : "", words[i]);
    Way found;
    if (!way_parse(text->str, ROLES_OPENING | ROLE_FLIGHT, &found) ||
        !(found.kind == SYMBOL_DROP || symbol_is(found.kind, ROLE_DOORWAY | ROLE_FLIGHT)))
        return false;
    *way = found;
    return true;
}

bool read_way_label(const char *label, Way *way) {
    enum { MOST_WAY_WORDS = 6 };
    static const char *const IDLE[] = {"up", "down", NULL};
    g_auto(GStrv) words = words_of(label);
    int count = (int)g_strv_length(words);
    int meant = count - (count > 1 && word_index(words[count - 1], IDLE) != NONE);
    if (meant <= MOST_WAY_WORDS && parse_way_in(words, 0, meant, way))
        return false;
    // Within a longer label, "drop" or "open" is as likely to be a verb, and "not locked" is no
    // lock.
    Way part = *way;
    for (int length = MIN(meant - 1, MOST_WAY_WORDS); length > 0; length--) {
        bool is_denied = same_word(words[meant - length - 1], "not") ||
                         same_word(words[meant - length - 1], "no");
        if (parse_way_in(words, 0, length, &part) ||
            (!is_denied && parse_way_in(words, meant - length, length, &part)))
            break;
    }
    *way = part.kind == SYMBOL_DROP || part.kind == SYMBOL_OPEN
               ? (Way){.kind = way->kind, .secret = part.secret}
               : part;
    return *label != '\0';
}

// "3", "3rd", "third" or "three"; or NONE.
static int number_in_word(const char *word) {
    static const char *const WORDS[][11] = {
        {"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
         "tenth", NULL},
        {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", NULL},
        {"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", NULL}};
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (word_index(word, WORDS[i]) != NONE)
            return word_index(word, WORDS[i]) + 1;
    return g_ascii_isdigit(*word) ? (int)MIN(g_ascii_strtoull(word, NULL, 10), LIMIT_ROOM_NUMBER)
                                  : NONE;
}

typedef struct {
    const char *word;
    int height;
} HeightWord;

enum { FAR_UP = 2 * LIMIT_ROOM_NUMBER };

// Returns NULL if none of the words is in the table, which ends in a row of zeros.
static const HeightWord *find_height_word(char *const *words, const HeightWord *table) {
    for (; table->word; table++)
        if (word_index(table->word, (const char *const *)words) != NONE)
            return table;
    return NULL;
}

LevelTitle read_level_title(const char *title, int *height) {
    // The height of each is the way that its numbers run.
    static const HeightWord COUNTED[] = {
        {"basement", -1}, {"cellar", -1}, {"level", -1}, {"lvl", -1},  {"l", -1},    {"deck", -1},
        {"ebene", -1},    {"floor", 1},   {"storey", 1}, {"story", 1}, {"stock", 1}, {0}};
    static const HeightWord BY_THEMSELVES[] = {{"roof", FAR_UP + 2},
                                               {"attic", FAR_UP + 1},
                                               {"upstairs", FAR_UP - 1},
                                               {"downstairs", 0},
                                               {"erdgeschoss", 0},
                                               {"basement", -1},
                                               {"cellar", -1},
                                               {"cellars", -1},
                                               {"keller", -1},
                                               {"underground", -1},
                                               {0}};
    static const HeightWord BESIDE_LEVEL[] = {
        {"top", FAR_UP}, {"upper", FAR_UP - 1}, {"ground", 0},       {"main", 0}, {"middle", 0},
        {"lower", -2},   {"lowest", -FAR_UP},   {"bottom", -FAR_UP}, {0}};
    static GRegex *joint;
    // "Level2", "L2" and "GroundFloor" are ids, which hold no space.
    g_autofree char *spaced =
        g_regex_replace_literal(compiled(&joint, "(?-i)(?<=[A-Za-z])(?=\\d)|(?<=[a-z])(?=[A-Z])"),
                                title, -1, 0, " ", 0, NULL);
    g_auto(GStrv) words = words_of(spaced);
    const HeightWord *counted = find_height_word(words, COUNTED);
    int at = counted ? word_index(counted->word, (const char *const *)words) : NONE;
    int number = counted && words[at + 1] ? number_in_word(words[at + 1]) : NONE;
    number = number == NONE && at > 0 ? number_in_word(words[at - 1]) : number;
    if (number != NONE) {
        bool starts_at_ground = counted->height < 0 && !find_height_word(words, BY_THEMSELVES);
        bool is_negative = strstr(title, " -") && g_ascii_isdigit(strstr(title, " -")[2]);
        *height = is_negative ? -number : counted->height * number + starts_at_ground;
        return LEVEL_NUMBERED;
    }
    counted = counted && strlen(counted->word) > 1 ? counted : NULL;
    const HeightWord *place = find_height_word(words, BY_THEMSELVES);
    place = !place && counted ? find_height_word(words, BESIDE_LEVEL) : place;
    *height = place ? place->height : 0;
    return place ? LEVEL_PLACED : counted ? LEVEL_UNPLACED : LEVEL_NOT;
}
