#include "prop/word_line.h"

#include <math.h>
#include <string.h>

static const double LARGEST_NUMBER = 360;

bool word_line_start(WordLine *line, const Node *node, GError **error) {
    const char *text = "";
    line->node = node;
    if (!node_read_text(node, &text, error))
        return false;
    line->next = line->copy = g_ascii_strdown(text, -1);
    return word_line_next(line, error) &&
           (line->word || node_fail(node, error, "this line is empty"));
}

static char *take_word(WordLine *line) {
    char *word = line->next + strspn(line->next, " ,\t\n");
    line->next = word + strcspn(word, " ,\t\n");
    if (*line->next)
        *line->next++ = '\0';
    return *word ? word : NULL;
}

bool word_line_next(WordLine *line, GError **error) {
    line->word = take_word(line);
    for (line->count = 0;; line->count++) {
        char first = line->next[strspn(line->next, " ,\t\n")];
        if (!g_ascii_isdigit(first) && first != '-' && first != '.')
            return true;
        const char *digits = take_word(line);
        char *end = NULL;
        double number = g_ascii_strtod(digits, &end);
        if (*end || !(fabs(number) <= LARGEST_NUMBER))
            return node_fail(line->node, error, "'%s' is not a number from -%g to %g", digits,
                             LARGEST_NUMBER, LARGEST_NUMBER);
        if (line->count == MOST_LINE_NUMBERS)
            return node_fail(line->node, error, "'%s' passes the limit of %d numbers", line->word,
                             MOST_LINE_NUMBERS);
        line->numbers[line->count] = number;
    }
}

void word_line_clear(WordLine *line) {
    g_free(line->copy);
}

bool word_line_store(const WordLine *line, const LineWord *words, const char *const *others,
                     void *target, GError **error) {
    for (const LineWord *word = words; word->word; word++) {
        if (strcmp(word->word, line->word) != 0)
            continue;
        if (word->count != line->count)
            return node_fail(line->node, error, "'%s' takes %d number%s, not %d", word->word,
                             word->count, word->count == 1 ? "" : "s", line->count);
        bool is_set = true;
        if (word->count)
            memcpy((char *)target + word->offset, line->numbers, word->count * sizeof(double));
        else
            memcpy((char *)target + word->offset, &is_set, sizeof is_set);
        return true;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const LineWord *word = words; word->word; word++)
        g_strv_builder_add(builder, word->word);
    for (int i = 0; others && others[i]; i++)
        g_strv_builder_add(builder, others[i]);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return node_fail_unknown(line->node, "word", line->word, (const char *const *)names, error);
}
