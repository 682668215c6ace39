// Deals a table's entries like cards, so that none comes twice before all have come once. An entry
// of weight 3 is three cards.
#ifndef ROLLMAP_THEME_DEALER_H
#define ROLLMAP_THEME_DEALER_H

#include "dice/random.h"
#include "theme/tables.h"

typedef struct Dealer Dealer;

Dealer *dealer_new(void);
void dealer_free(Dealer *dealer);

typedef struct {
    Random *random;
    bool (*suits)(const void *closure, const Entry *entry);
    const void *closure;
    // Or NULL. Maps whose seeds follow each other then get cards that follow each other, so that
    // a batch goes through the whole table before it repeats itself.
    const uint64_t *map_seed;
    bool is_once; // cards that have been dealt do not come back
} DealRules;

// Returns NULL if no entry suits.
const Entry *dealer_deal(Dealer *dealer, const Table *table, DealRules rules);

#endif
