#include "dice/expression.h"

#include "base/array.h"
#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

static bool is_die_letter(char c) {
    return c && strchr("dDwW", c);
}

// Moves past a name of the plus-minus die.
static bool skip_plus_minus(const char **cursor) {
    static const char *const NAMES[] = {"pm6", "±d6", "±w6", "+-d6", "+/-d6"};
    *cursor += strspn(*cursor, " ");
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (g_ascii_strncasecmp(*cursor, NAMES[i], strlen(NAMES[i])) == 0) {
            *cursor += strlen(NAMES[i]);
            return true;
        }
    }
    return false;
}

bool dice_look_like(const char *text) {
    if (skip_plus_minus(&text))
        return true;
    const char *after_count = text + strspn(text, "0123456789");
    if (is_die_letter(*after_count) && (g_ascii_isdigit(after_count[1]) || after_count[1] == '%'))
        return true;
    return after_count != text && (text[strspn(text, "0123456789dDwW+-*x% ")] == '\0' ||
                                   dice_parse(text, &(DiceExpression){0}, NULL));
}

static bool skip_one_of(const char **cursor, const char *letters) {
    *cursor += strspn(*cursor, " ");
    bool found = **cursor && strchr(letters, **cursor);
    *cursor += found;
    return found;
}

// Returns NONE where there is no number. A huge one stops just past the largest allowed.
static int read_number(const char **cursor) {
    *cursor += strspn(*cursor, " ");
    int number = g_ascii_isdigit(**cursor) ? 0 : NONE;
    for (; g_ascii_isdigit(**cursor); (*cursor)++)
        number = MIN(number * 10 + (**cursor - '0'), LARGEST_NUMBER + 1);
    return number;
}

// These two return what is wrong, or NULL.
static const char *read_dice(const char **cursor, int count, DiceTerm *term) {
    term->count = term->keep = count == NONE ? 1 : count;
    term->sides = skip_one_of(cursor, "%") ? 100 : read_number(cursor);
    if (term->count < 1)
        return "roll at least one die";
    if (term->sides < 1 || term->sides > LARGEST_NUMBER)
        return "a die has from 1 to 1,000,000 faces";
    if (!skip_one_of(cursor, "kK"))
        return NULL;
    term->keep_lowest = !skip_one_of(cursor, "hH") && skip_one_of(cursor, "lL");
    term->keep = read_number(cursor);
    return term->keep < 1 || term->keep > term->count ? "keep from one to all of the dice" : NULL;
}

static const char *read_term(const char **cursor, DiceTerm *term) {
    bool is_plus_minus = skip_plus_minus(cursor);
    int number = is_plus_minus ? NONE : read_number(cursor);
    int64_t factor = 1;
    if (is_plus_minus) {
        *term = (DiceTerm){.count = 1, .sides = 6, .keep = 1, .is_plus_minus = true};
    } else if (skip_one_of(cursor, "dDwW")) {
        const char *problem = read_dice(cursor, number, term);
        if (problem)
            return problem;
    } else {
        factor = number;
    }
    if (factor != NONE && skip_one_of(cursor, "*x")) {
        number = read_number(cursor);
        factor = number == NONE ? NONE : factor * number;
    }
    if (factor == NONE)
        return "write dice like 3d6+2, d%, 4d6kh3, 2d6*10 or pm6";
    term->factor = (int)MIN(factor, LARGEST_NUMBER);
    return factor > LARGEST_NUMBER ? "numbers go up to 1,000,000" : NULL;
}

bool dice_parse(const char *text, DiceExpression *expression, GError **error) {
    *expression = (DiceExpression){0};
    const char *cursor = text;
    const char *problem = NULL;

    do {
        bool is_negative = skip_one_of(&cursor, "-");
        if (expression->term_count == MOST_DICE_TERMS)
            problem = "an expression has at most 16 terms";
        else if (expression->term_count && !is_negative && !skip_one_of(&cursor, "+"))
            problem = "join dice and numbers with + or -";
        if (problem)
            break;
        DiceTerm *term = &expression->terms[expression->term_count++];
        problem = read_term(&cursor, term);
        term->factor *= is_negative ? -1 : 1;
        if (dice_count(expression) > LIMIT_DICE)
            problem = "the limit is 10,000 dice in one expression";
        cursor += strspn(cursor, " ");
    } while (*cursor && !problem);
    return !problem || fail(error, ERROR_USAGE, "cannot roll '%s': %s", text, problem);
}

static int roll_face(TableDice *dice, int sides, GArray *shown) {
    int face = table_dice_roll(dice, sides, "this roll");
    if (shown)
        append_int(shown, face);
    return face;
}

// Each repeat of a 5 or 6 counts again. The first other face ends the roll, and is dropped.
static int64_t roll_plus_minus(TableDice *dice, GArray *shown) {
    int face = roll_face(dice, 6, shown);
    int64_t total = plus_minus_value(face);
    while (face >= 5 && roll_face(dice, 6, shown) == face)
        total += plus_minus_value(face);
    return total;
}

static int64_t roll_term(const DiceTerm *term, TableDice *dice, GArray *shown) {
    if (term->count == 0)
        return term->factor;
    if (term->is_plus_minus)
        return term->factor * roll_plus_minus(dice, shown);
    g_autofree int *faces = ints_new(term->count, 0);
    for (int i = 0; i < term->count; i++)
        faces[i] = roll_face(dice, term->sides, shown);
    qsort(faces, term->count, sizeof *faces, compare_ints);
    int first = term->keep_lowest ? 0 : term->count - term->keep;
    int64_t sum = 0;
    for (int i = 0; i < term->keep; i++)
        sum += faces[first + i];
    return sum * term->factor;
}

int dice_count(const DiceExpression *expression) {
    int count = 0;
    for (int i = 0; i < expression->term_count; i++)
        count += expression->terms[i].count;
    return count;
}

int64_t dice_roll(const DiceExpression *expression, TableDice *dice, GArray *faces) {
    int64_t total = 0;
    for (int i = 0; i < expression->term_count; i++)
        total += roll_term(&expression->terms[i], dice, faces);
    return total;
}
