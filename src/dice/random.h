// Seeded random streams: xoshiro256**, started by splitmix64.
#ifndef ROLLMAP_DICE_RANDOM_H
#define ROLLMAP_DICE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

// Each concern has its own stream, so that a change to one leaves the others as they were.
// The values are part of what a seed means: add new ones at the end.
typedef enum {
    STREAM_DICE,
    STREAM_SHAPE, // what a procedure leaves to the hand, such as how dice are pushed together
    STREAM_WORDS,
    STREAM_PLACEMENT,
    STREAM_FURNITURE,
    STREAM_PEOPLE,
    STREAM_PLAY,
    STREAM_COURSES,
    STREAM_FACTS,
    STREAM_TONE,
    STREAM_ADVENTURE,
} Stream;

typedef struct {
    uint64_t state[4];
} Random;

// A 64-bit number stands for itself; any other word is hashed.
uint64_t seed_from_text(const char *text);
// Scrambles a number, for decoration that must depend on position alone.
uint64_t hash_mix(uint64_t value);

Random random_stream(uint64_t seed, Stream stream);
// A seed for a concern that needs several streams of its own.
uint64_t stream_seed(uint64_t seed, Stream stream);
uint64_t random_next(Random *random);
// From 0 to `bound` - 1, without bias.
int random_below(Random *random, int bound);
// From `low` to `high`, both included.
int random_between(Random *random, int low, int high);
bool random_percent(Random *random, int percent);
// The numbers from 0 to `count` - 1, shuffled. The caller frees them.
int *random_order(Random *random, int count);
void random_shuffle(Random *random, int *values, int count);

#endif
