#include "format/graph_slips.h"

#include "base/words.h"
#include "parse/chain.h"
#include "parse/terms.h"

#include <string.h>

// Comparing every name with every other would be slow in a huge file, as would cutting a long name
// at each of its spaces.
enum { MOST_COMPARISONS = 100000, LONGEST_CUT_NAME = 200 };
// Shorter names are often alike by chance, and more so without a list of rooms to go by.
enum { SHORTEST_MISSPELT = 3, SHORTEST_MISSPELT_UNLISTED = 5 };

#define IF_MEANT "; if it is meant, add it as a key under 'rooms'"

typedef struct {
    const TypedRooms *rooms;
    Warnings *warnings;
    GArray *listed, *earlier; // ids, ending in NULL: those under `rooms`, and the others so far
    int comparisons;
    const char *id;           // of the room in hand
    const RoomNaming *naming; // likewise
} Search;

char *fold_id(const char *id) {
    g_autofree char *lower = g_utf8_casefold(id, -1);
    // The prefix keeps folded forms apart from ids as typed.
    return g_strdelimit(g_strconcat("\n", lower, NULL), " _", '-');
}

static bool is_room(const Search *search, const char *id) {
    g_autofree char *folded = fold_id(id);
    return g_hash_table_contains(search->rooms->spaces, folded) || same_word(id, "outside") ||
           same_word(id, "uncharted");
}

static bool runs_over_lines(const Node *node) {
    return node->is_plain && node->last_line > node->position.line;
}

void warn_of_joined_links(const Node *item, Warnings *warnings) {
    if (runs_over_lines(item))
        node_warn(item, warnings,
                  "lines %d to %d read as one link, '%s'; start each link with '- ' in the same "
                  "column, and put a chain that takes several lines in quotes",
                  item->position.line, item->last_line, item->text);
}

// A room's key that is not indented under its room becomes a room itself.
static void warn_of_stray_key(const Search *search) {
    if (search->naming->mentions == 0 && word_index(search->id, search->rooms->keys) != NONE)
        node_warn(
            search->naming->node, search->warnings,
            "'%s' becomes a room of its own; indent it further than the room that it describes",
            search->id);
}

static void warn_of_listed_slip(const Search *search) {
    const Node *node = search->naming->node;
    bool is_suspect = node->is_plain && search->naming->mentions == 0;
    if (runs_over_lines(node) || (is_suspect && strpbrk(search->id, ",;")))
        node_warn(
            node, search->warnings,
            "'%s' becomes one room; give each room a line that starts with '- ', or put this name in quotes",
            search->id);
    else if (is_suspect && name_holds_dash(search->id))
        node_warn(node, search->warnings,
                  "'%s' becomes one room; write a link under 'links', or put this name in quotes",
                  search->id);
}

static bool warn_of_mermaid(const Search *search) {
    const char *advice = advise_on_mermaid(search->naming->node->text);
    if (!advice || !strpbrk(search->id, "|[{&=."))
        return false;
    node_warn(search->naming->node, search->warnings, "'%s' becomes one room, as %s", search->id,
              advice);
    return true;
}

static bool warn_of_signs(const Search *search) {
    static const struct {
        const char *signs, *mend;
    } SIGNS[] = {
        {",;/&+|[]{}\n，、",
         "write one link for each pair of rooms, as in '- hall - kitchen' and '- hall - pantry'"},
        {"<>=←↔⇒", "between two rooms write ' - ', or ' -> ' for one way"},
        {"\"“”", "leave the quotes out"},
        {"#", "put a space before a comment"}};
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        for (const char *c = search->id; *c; c = g_utf8_next_char(c)) {
            if (g_utf8_strchr(SIGNS[i].signs, -1, g_utf8_get_char(c))) {
                node_warn(search->naming->node, search->warnings,
                          "'%s' becomes one room; %s" IF_MEANT, search->id, SIGNS[i].mend);
                return true;
            }
        }
    }
    return false;
}

// "Secret passage" and "tower stairs" are likely rooms; "locked door" and "crypt door" are not.
static bool is_way_without_colon(const Search *search, const char *head, const char *tail) {
    Way way;
    if (!way_parse(tail, ROLES_OPENING | ROLE_FLIGHT, &way))
        return false;
    bool is_door = way.kind == SYMBOL_DOOR || way.kind == SYMBOL_CONCEALED;
    bool has_state = way.secret || way.one_way || way_needs_door(way);
    if (*head && is_room(search, head))
        return is_door || has_state;
    return is_door && (has_state || !*head);
}

static bool is_two_rooms(const Search *search, const char *head, char joint, const char *tail) {
    bool has_loose_dash = joint == ' ' && (g_str_has_suffix(head, "-") || *tail == '-');
    if (has_loose_dash || (is_room(search, head) && is_room(search, tail)))
        return true;
    if (joint != ' ' || !(g_str_has_prefix(tail, "and ") || g_str_has_prefix(tail, "or ")))
        return false;
    const char *second = strchr(tail, ' ') + 1;
    return is_room(search, head) || is_room(search, second) ||
           (!strchr(head, ' ') && !strchr(second, ' '));
}

// Cuts the name before each of its words in turn, and looks at the two parts.
static bool warn_of_parts(const Search *search) {
    const char *id = search->id;
    for (size_t cut = 0; id[cut] && cut < LONGEST_CUT_NAME; cut++) {
        if (cut > 0 && id[cut - 1] != ' ' && id[cut - 1] != '-')
            continue;
        g_autofree char *head = g_strndup(id, cut > 0 ? cut - 1 : 0);
        const char *tail = id + cut;
        if (is_way_without_colon(search, head, tail))
            node_warn(
                search->naming->node, search->warnings,
                "'%s' becomes a room; say what a link is after a colon, as in 'a - b: %s'" IF_MEANT,
                id, tail);
        else if (cut > 0 && is_two_rooms(search, head, id[cut - 1], tail))
            node_warn(
                search->naming->node, search->warnings,
                "'%s' becomes one room; write a link as two rooms with ' - ' between them" IF_MEANT,
                id);
        else
            continue;
        return true;
    }
    return false;
}

// "cell2" is no slip for "cell1", nor "room-b" for "room-a".
static bool is_sibling(const char *a, const char *b) {
    static const char PATTERN[] = "\\d+|\\b\\w\\b";
    g_autoptr(GRegex) counter = g_regex_new(PATTERN, 0, 0, NULL);
    g_autofree char *one = g_regex_replace_literal(counter, a, -1, 0, "", 0, NULL);
    g_autofree char *other = g_regex_replace_literal(counter, b, -1, 0, "", 0, NULL);
    return same_word(one, other);
}

// Whether a letter was added, dropped or swapped. A changed one often makes another true name, as
// with "tower" and "bower".
static bool has_nearly_same_letters(const char *a, const char *b) {
    int surplus[UCHAR_MAX + 1] = {0};
    for (; *a; a++)
        surplus[(guchar)g_ascii_tolower(*a)]++;
    for (; *b; b++)
        surplus[(guchar)g_ascii_tolower(*b)]--;
    int differences = 0;
    for (int i = 0; i < COUNT_OF(surplus); i++)
        differences += ABS(surplus[i]);
    return differences <= 1;
}

static const char *nearest_among(Search *search, const GArray *ids, size_t shortest) {
    if (search->comparisons >= MOST_COMPARISONS || strlen(search->id) < shortest)
        return NULL;
    search->comparisons += (int)ids->len;
    const char *meant = nearest_word(search->id, &AT(ids, const char *, 0));
    return meant && !is_sibling(search->id, meant) ? meant : NULL;
}

static void warn_of_misspelling(Search *search) {
    const char *meant = nearest_among(search, search->listed, SHORTEST_MISSPELT);
    if (!meant) {
        const char *near = nearest_among(search, search->earlier, SHORTEST_MISSPELT_UNLISTED);
        meant = near && has_nearly_same_letters(search->id, near) ? near : NULL;
    }
    if (meant)
        node_warn(search->naming->node, search->warnings,
                  "'%s' becomes a new room; did you mean '%s'?", search->id, meant);
}

static void add_id(GArray *ids, const char *id) {
    g_array_append_val(ids, id);
}

// The array always ends in NULL. Room is reserved so that even an empty one has that end.
static GArray *ids_new(void) {
    return g_array_sized_new(TRUE, TRUE, sizeof(const char *), 1);
}

void warn_of_slips(const TypedRooms *rooms, Warnings *warnings) {
    g_autoptr(GArray) listed = ids_new();
    g_autoptr(GArray) earlier = ids_new();
    add_id(earlier, "outside");
    add_id(earlier, "uncharted");
    Search search = {.rooms = rooms, .warnings = warnings, .listed = listed, .earlier = earlier};
    for (int i = 0; i < space_count(rooms->graph); i++) {
        search.id = space_at(rooms->graph, i)->identity.id;
        search.naming = &AT(rooms->namings, RoomNaming, i);
        if (search.naming->how == NAMED_AS_KEY)
            warn_of_stray_key(&search);
        else if (search.naming->how == NAMED_IN_LIST)
            warn_of_listed_slip(&search);
        else if (!runs_over_lines(search.naming->node) && !warn_of_mermaid(&search) &&
                 !warn_of_signs(&search) && !warn_of_parts(&search))
            warn_of_misspelling(&search);
        add_id(search.naming->how == NAMED_IN_LINK ? earlier : listed, search.id);
    }
}
