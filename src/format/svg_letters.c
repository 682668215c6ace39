// Neighbours that often stand together are joined into one string, the commonest first, and strings
// are joined in turn. Those that end up used often enough are defined.
#include "format/svg_letters.h"

#include "base/array.h"

#include <math.h>

// How often a pair must come to be joined, in each round.
static const int LEAST_COUNTS[] = {32, 16, 10, 6, 4, 3, 2, 2, 2};

// One glyph, or two strings.
typedef struct Spelling {
    int glyph; // or 0
    struct Spelling *first, *second;
    Point step; // from the first to the second

    int length;
    int count, round; // how often the pair comes, and in which round that was counted
    int uses;
    bool is_joined;
    int number; // of its definition, or 0
} Spelling;

typedef struct {
    Spelling *spelling;
    Point at;
    Spelling *pair; // that it makes with the next in its line, or NULL
} PlacedSpelling;

struct SvgLetters {
    SvgParts *parts;
    double scale;
    GPtrArray *lines;      // of arrays of PlacedSpelling
    GHashTable *spellings; // a set
    GPtrArray *joined;     // of Spelling, each after its two halves
};

static guint hash_spelling(const void *key) {
    const Spelling *spelling = key;
    return (guint)spelling->glyph + 31 * g_direct_hash(spelling->first) +
           1009 * g_direct_hash(spelling->second) + (guint)spelling->step.x;
}

static gboolean is_same_spelling(const void *a, const void *b) {
    const Spelling *one = a;
    const Spelling *other = b;
    return one->glyph == other->glyph && one->first == other->first &&
           one->second == other->second && point_equal(one->step, other->step);
}

SvgLetters *svg_letters_new(SvgParts *parts, double scale) {
    SvgLetters *letters = g_new(SvgLetters, 1);
    *letters = (SvgLetters){
        .parts = parts,
        .scale = scale,
        .lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
        .spellings = g_hash_table_new_full(hash_spelling, is_same_spelling, g_free, NULL),
        .joined = g_ptr_array_new()};
    return letters;
}

void svg_letters_free(SvgLetters *letters) {
    g_ptr_array_unref(letters->lines);
    g_hash_table_unref(letters->spellings);
    g_ptr_array_unref(letters->joined);
    g_free(letters);
}

void svg_letters_clear(SvgLetters *letters) {
    g_ptr_array_set_size(letters->lines, 0);
    g_hash_table_remove_all(letters->spellings);
    g_ptr_array_set_size(letters->joined, 0);
}

static Spelling *find_spelling(const SvgLetters *letters, Spelling wanted) {
    Spelling *found = g_hash_table_lookup(letters->spellings, &wanted);
    if (!found) {
        found = g_memdup2(&wanted, sizeof wanted);
        g_hash_table_add(letters->spellings, found);
    }
    return found;
}

void svg_letters_start_line(SvgLetters *letters) {
    g_ptr_array_add(letters->lines, ARRAY_OF(PlacedSpelling));
}

void svg_letters_add(SvgLetters *letters, int number, Point at) {
    Spelling glyph = {.glyph = number, .length = 1, .number = number};
    PlacedSpelling placed = {.spelling = find_spelling(letters, glyph), .at = at};
    GArray *line = letters->lines->pdata[letters->lines->len - 1];
    g_array_append_val(line, placed);
}

static void count_pairs(const SvgLetters *letters, const GArray *line, int round) {
    for (int i = 0; i + 1 < length_of(line); i++) {
        PlacedSpelling *one = &AT(line, PlacedSpelling, i);
        const PlacedSpelling *next = one + 1;
        if (!one->pair || one->pair->second != next->spelling)
            one->pair = find_spelling(
                letters, (Spelling){.first = one->spelling,
                                    .second = next->spelling,
                                    .step = {next->at.x - one->at.x, next->at.y - one->at.y},
                                    .length = one->spelling->length + next->spelling->length});
        one->pair->count = one->pair->round == round ? one->pair->count + 1 : 1;
        one->pair->round = round;
    }
}

// A pair gives way to a commoner one that wants its second half.
static void join_pairs(const SvgLetters *letters, GArray *line, int least) {
    int kept = 0;
    for (int i = 0; i < length_of(line); i++) {
        PlacedSpelling placed = AT(line, PlacedSpelling, i);
        Spelling *pair = placed.pair;
        const Spelling *rival = pair ? AT(line, PlacedSpelling, i + 1).pair : NULL;
        if (pair && (pair->count >= least || pair->is_joined) &&
            (!rival || rival->count <= pair->count)) {
            if (!pair->is_joined)
                g_ptr_array_add(letters->joined, pair);
            pair->is_joined = true;
            placed = (PlacedSpelling){.spelling = pair, .at = placed.at};
            i++;
        }
        AT(line, PlacedSpelling, kept++) = placed;
    }
    g_array_set_size(line, kept);
}

static void append_spelling(const SvgLetters *letters, const Spelling *spelling, Point at,
                            GString *out) {
    if (spelling->number) {
        svg_append_use(out, spelling->number, round(letters->scale * at.x),
                       round(letters->scale * at.y));
        return;
    }
    append_spelling(letters, spelling->first, at, out);
    append_spelling(letters, spelling->second,
                    (Point){at.x + spelling->step.x, at.y + spelling->step.y}, out);
}

// A definition costs about as much as one more use.
static bool is_worth_defining(const Spelling *spelling) {
    return (spelling->uses - 1) * (spelling->length - 1) > 1;
}

static void define_common(const SvgLetters *letters) {
    for (guint i = 0; i < letters->lines->len; i++)
        FOR_EACH (const PlacedSpelling, placed, (const GArray *)letters->lines->pdata[i])
            placed->spelling->uses++;
    for (int i = (int)letters->joined->len - 1; i >= 0; i--) {
        const Spelling *spelling = letters->joined->pdata[i];
        int written = is_worth_defining(spelling) ? 1 : spelling->uses;
        spelling->first->uses += written;
        spelling->second->uses += written;
    }
    g_autoptr(GString) markup = g_string_new(NULL);
    for (guint i = 0; i < letters->joined->len; i++) {
        Spelling *spelling = letters->joined->pdata[i];
        if (!is_worth_defining(spelling))
            continue;
        append_spelling(letters, spelling, (Point){0, 0}, g_string_truncate(markup, 0));
        spelling->number = svg_define(letters->parts, DEFINE_GROUP, markup->str);
    }
}

void svg_letters_join(SvgLetters *letters) {
    for (int round = 0; round < COUNT_OF(LEAST_COUNTS); round++) {
        for (guint i = 0; i < letters->lines->len; i++)
            count_pairs(letters, letters->lines->pdata[i], round);
        for (guint i = 0; i < letters->lines->len; i++)
            join_pairs(letters, letters->lines->pdata[i], LEAST_COUNTS[round]);
    }
    define_common(letters);
}

void svg_letters_append_line(const SvgLetters *letters, int line, GString *out) {
    FOR_EACH (const PlacedSpelling, placed, (const GArray *)letters->lines->pdata[line])
        append_spelling(letters, placed->spelling, placed->at, out);
}
