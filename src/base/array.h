// Typed access to GArray.
#ifndef ROLLMAP_BASE_ARRAY_H
#define ROLLMAP_BASE_ARRAY_H

#include <glib.h>

#define ARRAY_OF(Type) g_array_new(FALSE, TRUE, sizeof(Type))
#define AT(array, Type, index) g_array_index(array, Type, index)
#define COUNT_OF(fixed_array) ((int)G_N_ELEMENTS(fixed_array))

// Visits each element by pointer. The array must not grow meanwhile.
// NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name take none
#define FOR_EACH(Type, item, array)                                                                \
    for (Type *item = (Type *)(array)->data;                                                       \
         item != NULL && item != (Type *)(array)->data + (array)->len; item++)
// NOLINTEND(bugprone-macro-parentheses)

// The index that stands for "no such thing".
enum { NONE = -1 };

static inline int length_of(const GArray *array) {
    return (int)array->len;
}

static inline void append_int(GArray *array, int value) {
    g_array_append_val(array, value);
}

static inline void append_all(GArray *array, const GArray *more) {
    g_array_append_vals(array, more->data, more->len);
}

// Returns `count` ints, each set to `value`.
static inline int *ints_new(int count, int value) {
    int *ints = g_new0(int, MAX(count, 1));
    for (int i = 0; i < MAX(count, 1); i++)
        ints[i] = value;
    return ints;
}

// For sorting from the lowest up.
static inline int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

#endif
