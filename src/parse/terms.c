#include "parse/terms.h"

#include "base/words.h"

#include <string.h>

enum { LONGEST_CHANCE_LIKENESS = 5 };

typedef struct {
    const char *word;
    Way way; // a kind of 0 says nothing of the kind
} WayWord;

// Besides the symbols' own names.
static const WayWord WAY_WORDS[] = {
    {.word = "locked", .way.lock = LOCK_PLAIN},
    {.word = "lock", .way.lock = LOCK_PLAIN},
    {.word = "heavily-locked", .way.lock = LOCK_HEAVY},
    {.word = "heavy-lock", .way.lock = LOCK_HEAVY},
    {.word = "sealed", .way.lock = LOCK_SEALED},
    {.word = "trapped", .way.trapped = true},
    {.word = "secret", .way.secret = true},
    {.word = "hidden", .way.secret = true},
    {.word = "one-way", .way.one_way = true},
    {.word = "and"},
    {.word = "concealed-door", .way.kind = SYMBOL_CONCEALED},
    {.word = "archway", .way.kind = SYMBOL_ARCH},
    {.word = "gate", .way.kind = SYMBOL_PORTCULLIS},
    {.word = "passage", .way.kind = SYMBOL_OPEN},
    {.word = "corridor", .way.kind = SYMBOL_OPEN},
    {.word = "stair", .way.kind = SYMBOL_STAIRS},
    {.word = "stairs-down", .way.kind = SYMBOL_STAIRS},
    {.word = "spiral-stairs", .way.kind = SYMBOL_SPIRAL},
    {.word = "spiral-stair", .way.kind = SYMBOL_SPIRAL},
    {.word = "trapdoor", .way = {.kind = SYMBOL_LADDER, .has_trapdoor = true}},
    {.word = "trap-door", .way = {.kind = SYMBOL_LADDER, .has_trapdoor = true}},
    {.word = "sheer-drop", .way.kind = SYMBOL_DROP},
};

static bool add_way_word(const char *word, Role roles, Way *way) {
    Way meaning = {0};
    bool known = symbol_find(word, roles, &meaning.kind);
    for (int i = 0; !known && i < COUNT_OF(WAY_WORDS); i++) {
        meaning = WAY_WORDS[i].way;
        known = same_word(word, WAY_WORDS[i].word);
    }
    if (!known || (meaning.kind && (way->kind || !symbol_is(meaning.kind, roles))))
        return false;
    way->kind = MAX(way->kind, meaning.kind);
    way->lock = MAX(way->lock, meaning.lock);
    way->trapped |= meaning.trapped;
    way->secret |= meaning.secret;
    way->one_way |= meaning.one_way;
    way->has_trapdoor |= meaning.has_trapdoor;
    return true;
}

static char **split_words(const char *text) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) pieces = g_strsplit_set(text, " ,", -1);
    for (char **piece = pieces; *piece; piece++)
        if (**piece)
            g_strv_builder_add(words, *piece);
    return g_strv_builder_end(words);
}

// Returns the first word that does not fit, or NULL.
static char *parse_way_words(const char *text, Role roles, Way *way) {
    g_auto(GStrv) words = split_words(text);
    *way = (Way){0};
    for (int i = 0; words[i]; i++) {
        g_autofree char *two_words =
            words[i + 1] ? g_strjoin(" ", words[i], words[i + 1], NULL) : NULL;
        if (two_words && add_way_word(two_words, roles, way))
            i++;
        else if (!add_way_word(words[i], roles, way))
            return g_strdup(words[i]);
    }
    if (!way->kind)
        way->kind = SYMBOL_DOOR;
    way->secret |= way->kind == SYMBOL_CONCEALED;
    return NULL;
}

bool way_parse(const char *text, Role roles, Way *way) {
    g_autofree char *misfit = parse_way_words(text, roles, way);
    return *text && !misfit;
}

static const char **list_way_words(Role roles) {
    g_autofree const char **kinds = symbol_names(roles);
    const char **words = g_new0(const char *, SYMBOL_COUNT + G_N_ELEMENTS(WAY_WORDS) + 1);
    int count = 0;
    for (; kinds[count]; count++)
        words[count] = kinds[count];
    for (int i = 0; i < COUNT_OF(WAY_WORDS); i++)
        if ((!WAY_WORDS[i].way.kind || symbol_is(WAY_WORDS[i].way.kind, roles)) &&
            !same_word(WAY_WORDS[i].word, "and"))
            words[count++] = WAY_WORDS[i].word;
    return words;
}

bool way_is_misspelt(const char *text, Role roles) {
    Way way;
    g_autofree char *misfit = parse_way_words(text, roles, &way);
    g_autofree const char **words = list_way_words(roles);
    const char *meant = misfit ? nearest_word(misfit, words) : NULL;
    if (!meant)
        return false;
    g_autoptr(GString) mended = g_string_new(text);
    g_string_replace(mended, misfit, meant, 1);
    // A lone short word, such as "duel" or "rats", is too often near a way by chance.
    return (strchr(text, ' ') || strlen(text) > LONGEST_CHANCE_LIKENESS) &&
           way_parse(mended->str, roles, &way);
}

char *way_words(Way way) {
    static const char *const LOCKS[] = {"", "locked ", "heavily locked ", "sealed "};
    return g_strconcat(way.secret ? "secret " : "", way.one_way ? "one-way " : "", LOCKS[way.lock],
                       way.trapped ? "trapped " : "",
                       symbol_name(way.has_trapdoor ? SYMBOL_TRAPDOOR : way.kind), NULL);
}

// A message offers only the words of `offered`.
static bool read_way(const Node *node, Role roles, Role offered, Way *way, GError **error) {
    const char *text = NULL;
    if (!node_read_text(node, &text, error))
        return false;
    g_autofree char *misfit = text ? parse_way_words(text, roles, way) : NULL;
    if (!misfit)
        return true;
    Symbol kind = SYMBOL_DOOR;
    if (symbol_find(misfit, roles, &kind))
        return node_fail(node, error, "'%s' names two kinds of way; keep one", text);
    g_autofree const char **words = list_way_words(offered);
    return node_fail_unknown(node, "kind of way", misfit, words, error);
}

bool node_read_way(const Node *node, Role roles, Way *way, GError **error) {
    return read_way(node, roles, roles, way, error);
}

bool node_read_link_way(const Node *node, Way *way, GError **error) {
    if (!read_way(node, ROLES_OPENING | ROLE_FLIGHT, ROLE_DOORWAY | ROLE_FLIGHT, way, error))
        return false;
    way->one_way |= way->kind == SYMBOL_DROP;
    return way->kind == SYMBOL_DROP || !symbol_is(way->kind, ROLE_FIXTURE) ||
           node_fail(node, error, "nobody can walk through a %s, so it is no link",
                     symbol_name(way->kind));
}

static bool parse_span(const char *text, int min, int max, Span *span) {
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    return ends[0] && parse_int(g_strstrip(ends[0]), min, max, &span->first) &&
           parse_int(g_strstrip(ends[ends[1] ? 1 : 0]), span->first, max, &span->last);
}

bool node_read_size(const Node *node, SizeRange *size, GError **error) {
    static const char *const NAMES[] = {"tiny", "small", "medium", "large", "huge", NULL};
    static const SizeRange RANGES[] = {{.least = {2, 2}, .most = {3, 2}},
                                       {.least = {3, 3}, .most = {4, 3}},
                                       {.least = {4, 4}, .most = {6, 5}},
                                       {.least = {7, 5}, .most = {9, 7}},
                                       {.least = {9, 7}, .most = {12, 9}}};
    if (!node)
        return true;
    int named = word_index(node->text, NAMES);
    if (named != NONE) {
        *size = RANGES[named];
        return true;
    }
    g_autoptr(GString) text = g_string_new(node->text);
    g_string_replace(text, "×", "x", 0);
    g_auto(GStrv) sides = g_strsplit_set(text->str, "xX", 2);
    Span across = {0};
    Span down = {0};
    if (!sides[0] || !parse_span(sides[0], 1, LARGEST_ROOM_SIDE, &across) ||
        !parse_span(sides[sides[1] ? 1 : 0], 1, LARGEST_ROOM_SIDE, &down))
        return node_fail(node, error,
                         "a size is tiny, small, medium, large or huge, or cells from 1 to %d, as "
                         "in 5, 9x5 or 7-9x5",
                         LARGEST_ROOM_SIDE);
    *size = (SizeRange){.least = {across.first, down.first}, .most = {across.last, down.last}};
    return true;
}

bool node_read_shape(const Node *node, Shape *shape, GError **error) {
    static const char *const OTHER_NAMES[] = {"rectangle", "square", "circle", "half-circle", NULL};
    static const Shape MEANINGS[] = {SHAPE_RECT, SHAPE_RECT, SHAPE_ROUND, SHAPE_HALF_ROUND};
    int other = node ? word_index(node->text, OTHER_NAMES) : NONE;
    int choice = (int)(other == NONE ? *shape : MEANINGS[other]);
    if (other == NONE && !node_read_choice(node, "shape", SHAPE_NAMES, &choice, error))
        return false;
    *shape = (Shape)choice;
    return true;
}

bool node_read_enclosure(const Node *node, Enclosure *enclosure, GError **error) {
    // A porch is no room: it belongs to a way in.
    const char *names[ENCLOSURE_PORCH + 1] = {NULL};
    memcpy(names, ENCLOSURE_NAMES, ENCLOSURE_PORCH * sizeof *names);
    int choice = (int)*enclosure;
    if (!node_read_choice(node, "enclosure", names, &choice, error))
        return false;
    *enclosure = (Enclosure)choice;
    return true;
}

bool node_read_windows(const Node *node, WindowWish *windows, GError **error) {
    enum { MOST_WINDOWS = 50 };
    bool is_wanted = false;
    if (!node)
        return true;
    *windows = (WindowWish){.kind = WINDOWS_SLITS};
    if (same_word(node->text, "slits"))
        return true;
    if (parse_int(node->text, 0, MOST_WINDOWS, &windows->count))
        is_wanted = windows->count > 0;
    else if (!same_word(node->text, "none") && !node_read_flag(node, &is_wanted, NULL))
        return node_fail(node, error, "'windows' is yes, no, slits, or a number up to %d",
                         MOST_WINDOWS);
    windows->kind = is_wanted ? WINDOWS_WANTED : WINDOWS_NONE;
    return true;
}

bool node_read_span(const Node *node, int min, int max, Span *span, GError **error) {
    return !node || parse_span(node->text, min, max, span) ||
           node_fail(node, error, "expected a number from %d to %d, or a range such as 1-3", min,
                     max);
}

static bool is_yes_or_no(const Node *node) {
    static const char *const WORDS[] = {"yes", "no", "true", "false", "on", "off",
                                        "y",   "n",  "none", "null",  "~",  NULL};
    return node->is_plain && word_index(node->text, WORDS) != NONE;
}

static void warn_of_answer(const Node *key, const Node *value, Warnings *warnings) {
    static const char *const TEXT_KEYS[] = {"name",  "note",   "text", "title",
                                            "place", "people", NULL};
    static const char *const SECRET_KEYS[] = {"secret", "secret-note", NULL};
    bool is_answer = is_yes_or_no(value);
    if (word_index(key->text, SECRET_KEYS) != NONE &&
        (is_answer || (value->is_plain && !*value->text)))
        node_warn(
            key, warnings,
            "'%s' takes a text for the GM, so this hides nothing from players; to hide a room, make each way to it secret, as in 'hall - vault: secret door'",
            key->text);
    else if (is_answer && same_word(key->text, "trap"))
        node_warn(
            value, warnings,
            "this sets a trap that the key calls '%s'; say what it is, as in 'trap: a poisoned needle', or leave 'trap' out for none",
            value->text);
    else if (is_answer && strlen(value->text) > 1 && word_index(key->text, TEXT_KEYS) != NONE)
        node_warn(
            value, warnings,
            "'%s' takes a text, so the sheet shows the word '%s'; leave '%s' out, or put the word in quotes if it is meant",
            key->text, value->text, key->text);
}

void warn_of_yes_or_no(const Node *node, Warnings *warnings) {
    for (int i = 0; i < node_count(node); i++) {
        const Node *child = node->kind == NODE_MAPPING ? node_value(node, i) : node_item(node, i);
        if (node->kind == NODE_MAPPING && child->kind == NODE_TEXT)
            warn_of_answer(node_key(node, i), child, warnings);
        warn_of_yes_or_no(child, warnings);
    }
}

Size size_roll(SizeRange range, Random *random) {
    int w = random_between(random, range.least.w, range.most.w);
    int h = random_between(random, range.least.h, range.most.h);
    return (Size){w, h};
}
