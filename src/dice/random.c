#include "dice/random.h"
#include "base/array.h"

#include <glib.h>

static const uint64_t GOLDEN_GAMMA = 0x9E3779B97F4A7C15U;

uint64_t seed_from_text(const char *text) {
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &number, NULL))
        return number;
    uint64_t hash = 0xCBF29CE484222325U; // FNV-1a
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3U;
    return hash;
}

uint64_t hash_mix(uint64_t value) {
    value += GOLDEN_GAMMA;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

Random random_stream(uint64_t seed, Stream stream) {
    uint64_t start = hash_mix(hash_mix(seed) + (uint64_t)stream);
    Random random;
    for (uint64_t i = 0; i < 4; i++)
        random.state[i] = hash_mix(start + i * GOLDEN_GAMMA);
    return random;
}

static uint64_t rotate_left(uint64_t value, int bits) {
    return (value << bits) | (value >> (64 - bits));
}

uint64_t random_next(Random *random) {
    uint64_t *state = random->state;
    uint64_t result = rotate_left(state[1] * 5, 7) * 9;
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 45);
    return result;
}

// Lemire's method: multiply, and draw again in the few cases that would favour some results.
int random_below(Random *random, int bound) {
    if (bound <= 1)
        return 0;
    uint32_t range = (uint32_t)bound;
    for (;;) {
        uint64_t product = (random_next(random) >> 32) * range;
        if ((uint32_t)product >= range || (uint32_t)product >= (0U - range) % range)
            return (int)(product >> 32);
    }
}

int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

bool random_percent(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

void random_shuffle(Random *random, int *values, int count) {
    for (int i = count - 1; i > 0; i--) {
        int other = random_below(random, i + 1);
        int value = values[i];
        values[i] = values[other];
        values[other] = value;
    }
}

uint64_t stream_seed(uint64_t seed, Stream stream) {
    Random random = random_stream(seed, stream);
    return random_next(&random);
}

int *random_order(Random *random, int count) {
    int *order = ints_new(count, 0);
    for (int i = 0; i < count; i++)
        order[i] = i;
    random_shuffle(random, order, count);
    return order;
}
