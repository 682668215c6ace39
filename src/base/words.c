#include "base/words.h"

#include "base/array.h"

#include <string.h>

enum { LONGEST_COMPARED = 48, MOST_CHOICES_SHOWN = 16 };

static char fold(char c) {
    return (char)(c == ' ' || c == '_' ? '-' : g_ascii_tolower(c));
}

bool same_word(const char *a, const char *b) {
    for (; *a && fold(*a) == fold(*b); a++)
        b++;
    return *a == *b;
}

int word_index(const char *word, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (same_word(word, names[i]))
            return i;
    return NONE;
}

// Letters added, dropped, changed or swapped with a neighbour.
static int count_slips(const char *a, int a_length, const char *b, int b_length) {
    int slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int best = MIN(slips[i - 1][j], slips[i][j - 1]) + 1;
            best = MIN(best, slips[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1])));
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1]))
                best = MIN(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    }
    return slips[a_length][b_length];
}

int slips_between(const char *a, const char *b) {
    return count_slips(a, (int)strnlen(a, LONGEST_COMPARED), b, (int)strnlen(b, LONGEST_COMPARED));
}

const char *nearest_word(const char *word, const char *const *names) {
    int length = (int)strnlen(word, LONGEST_COMPARED);
    int fewest = MIN(1 + length / 5, 3) + 1;
    const char *nearest = NULL;
    for (; *names; names++) {
        int name_length = (int)strnlen(*names, LONGEST_COMPARED);
        if (ABS(name_length - length) >= fewest)
            continue;
        int slips = count_slips(word, length, *names, name_length);
        if (slips < fewest && slips < MAX(length, name_length)) {
            fewest = slips;
            nearest = *names;
        }
    }
    return nearest;
}

char *unknown_word_message(const char *what, const char *word, const char *const *names) {
    GString *message = g_string_new(NULL);
    g_string_printf(message, "unknown %s '%s'", what, word);
    const char *nearest = nearest_word(word, names);
    if (nearest) {
        g_string_append_printf(message, "; did you mean '%s'?", nearest);
        return g_string_free(message, FALSE);
    }
    int shown = 0;
    for (; names[shown] && shown < MOST_CHOICES_SHOWN; shown++)
        g_string_append_printf(message, "%s%s", shown ? ", " : "; choose from ", names[shown]);
    if (names[shown])
        g_string_append(message, " and others");
    return g_string_free(message, FALSE);
}

int choose_word(const char *what, const char *word, const char *const *names, GError **error) {
    int index = word_index(word, names);
    if (index == NONE) {
        g_autofree char *message = unknown_word_message(what, word, names);
        fail(error, ERROR_USAGE, "%s", message);
    }
    return index;
}

bool text_has_word(const char *text, const char *word) {
    size_t length = strlen(word);
    for (const char *at = text; length && *at; at = g_utf8_next_char(at)) {
        if (g_ascii_strncasecmp(at, word, length) != 0 ||
            (at > text && g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(at)))))
            continue;
        const char *end = at + length;
        end += g_str_has_prefix(end, "es") ? 2 : *end == 's';
        if (!g_unichar_isalnum(g_utf8_get_char(end)))
            return true;
    }
    return false;
}

char *word_slug(const char *text) {
    GString *slug = g_string_new(NULL);
    bool after_gap = false;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (g_unichar_isalnum(letter)) {
            if (after_gap && slug->len)
                g_string_append_c(slug, '-');
            g_string_append_unichar(slug, g_unichar_tolower(letter));
        }
        after_gap = !g_unichar_isalnum(letter) && letter != '\'';
    }
    return g_string_free(slug, FALSE);
}

void capitalise_at(GString *text, size_t offset) {
    if (offset >= text->len)
        return;
    const char *first = text->str + offset;
    gunichar capital = g_unichar_totitle(g_utf8_get_char(first));
    g_string_erase(text, (gssize)offset, g_utf8_next_char(first) - first);
    g_string_insert_unichar(text, (gssize)offset, capital);
}

bool parse_int(const char *text, int min, int max, int *value) {
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, min, max, &number, NULL))
        return false;
    *value = (int)number;
    return true;
}

static bool starts_with_address(const char *text) {
    g_autofree char *word = g_strndup(text, strcspn(text, " "));
    return strstr(word, "://") || strchr(word, '@') || g_str_has_prefix(word, "www.");
}

void make_sentence(GString *text) {
    g_string_truncate(text, strlen(g_strstrip(text->str)));
    if (text->len == 0)
        return;
    if (!starts_with_address(text->str))
        capitalise_at(text, 0);
    gunichar last = g_utf8_get_char(g_utf8_prev_char(text->str + text->len));
    if (g_unichar_isalnum(last) || last == ')')
        g_string_append_c(text, '.');
}

const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t\n");
}

Digits digits_of(int number) {
    Digits digits;
    g_snprintf(digits.text, sizeof digits.text, "%d", number);
    return digits;
}
