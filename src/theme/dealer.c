#include "theme/dealer.h"

// A map's second card of a table lies this far on, so that the next few maps have not had it.
enum { MAPS_APART = 8 };

typedef struct {
    GArray *cards; // of int: the places of the entries not yet dealt
    int dealt;
} Deck;

struct Dealer {
    GHashTable *decks; // by a table's `entries`
};

static void deck_free(Deck *deck) {
    g_array_unref(deck->cards);
    g_free(deck);
}

Dealer *dealer_new(void) {
    Dealer *dealer = g_new(Dealer, 1);
    dealer->decks = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)deck_free);
    return dealer;
}

void dealer_free(Dealer *dealer) {
    g_hash_table_unref(dealer->decks);
    g_free(dealer);
}

// The places in `cards` of those that suit, as an array of int.
static GArray *list_suiting(const GArray *cards, const Table *table, DealRules rules) {
    GArray *places = ARRAY_OF(int);
    for (int i = 0; i < length_of(cards); i++)
        if (rules.suits(rules.closure, &AT(table->entries, Entry, AT(cards, int, i))))
            append_int(places, i);
    return places;
}

// Only the cards that suit come back, as the others may not have been dealt yet.
static void put_back(GArray *cards, const Table *table, const DealRules *rules) {
    for (int i = 0; i < length_of(table->entries); i++) {
        const Entry *entry = &AT(table->entries, Entry, i);
        int count = !rules || rules->suits(rules->closure, entry) ? entry->weight : 0;
        for (int card = 0; card < count; card++)
            append_int(cards, i);
    }
}

static Deck *find_deck(Dealer *dealer, const Table *table) {
    Deck *deck = g_hash_table_lookup(dealer->decks, table->entries);
    if (deck)
        return deck;
    deck = g_new(Deck, 1);
    *deck = (Deck){.cards = ARRAY_OF(int)};
    put_back(deck->cards, table, NULL);
    g_hash_table_insert(dealer->decks, table->entries, deck);
    return deck;
}

// The place of the entry whose turn it is.
static int entry_in_turn(const Table *table, const Deck *deck, DealRules rules) {
    g_autoptr(GArray) cards = ARRAY_OF(int);
    put_back(cards, table, &rules);
    uint64_t turn = *rules.map_seed % cards->len + seed_from_text(table->name->text) % cards->len +
                    (uint64_t)deck->dealt * MAPS_APART;
    return AT(cards, int, turn % cards->len);
}

const Entry *dealer_deal(Dealer *dealer, const Table *table, DealRules rules) {
    Deck *deck = find_deck(dealer, table);
    g_autoptr(GArray) places = list_suiting(deck->cards, table, rules);
    if (!places->len && !rules.is_once) {
        put_back(deck->cards, table, &rules);
        g_array_unref(places);
        places = list_suiting(deck->cards, table, rules);
    }
    if (!places->len)
        return NULL;
    int place = AT(places, int, random_below(rules.random, length_of(places)));
    int in_turn = rules.map_seed ? entry_in_turn(table, deck, rules) : NONE;
    FOR_EACH (const int, other, places)
        place = AT(deck->cards, int, *other) == in_turn ? *other : place;
    const Entry *entry = &AT(table->entries, Entry, AT(deck->cards, int, place));
    g_array_remove_index_fast(deck->cards, place);
    deck->dealt++;
    return entry;
}
