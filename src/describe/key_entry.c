#include "describe/key_entry.h"

#include <string.h>

void key_entry_clear(KeyEntry *entry) {
    g_free(entry->name);
    g_array_unref(entry->sentences);
}

static void key_sentence_clear(KeySentence *sentence) {
    g_free(sentence->text);
}

GArray *key_sentences_new(void) {
    GArray *sentences = ARRAY_OF(KeySentence);
    g_array_set_clear_func(sentences, (GDestroyNotify)key_sentence_clear);
    return sentences;
}

static int compare_numbers(const void *a, const void *b) {
    return ((const KeyEntry *)a)->number - ((const KeyEntry *)b)->number;
}

static int compare_levels(const void *a, const void *b) {
    int gap = ((const KeyEntry *)a)->level_rank - ((const KeyEntry *)b)->level_rank;
    return gap ? gap : compare_numbers(a, b);
}

GArray *key_entries_new(void) {
    GArray *entries = ARRAY_OF(KeyEntry);
    g_array_set_clear_func(entries, (GDestroyNotify)key_entry_clear);
    return entries;
}

void key_sort_by_number(GArray *entries) {
    g_array_sort(entries, compare_numbers);
}

void key_sort_by_level(GArray *entries) {
    g_array_sort(entries, compare_levels);
}

char *describe_entry_name(const KeyEntry *entry) {
    bool has_stop = !*entry->name || strchr(".!?:", entry->name[strlen(entry->name) - 1]);
    return g_strconcat(entry->name, has_stop ? "" : ".", NULL);
}
