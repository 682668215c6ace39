#include "draw/outline/noise.h"

#include "dice/random.h"

uint64_t variety_at(int level, Point cell) {
    return hash_mix(hash_mix(hash_mix((uint64_t)level) + (uint64_t)cell.x) + (uint64_t)cell.y);
}

double chance_of(uint64_t variety, int index) {
    return (double)(hash_mix(variety + (uint64_t)index) % 1024) / 1024;
}

static double ease(double share) {
    return share * share * (3 - 2 * share);
}

double noise_at(int level, Vec at, double scale) {
    Point corner = {(int)floor(at.x / scale), (int)floor(at.y / scale)};
    Vec share = {ease(at.x / scale - corner.x), ease(at.y / scale - corner.y)};
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        double value =
            (double)(variety_at(level, (Point){corner.x + i % 2, corner.y + i / 2}) % 2001) / 1000 -
            1;
        sum += value * (i % 2 ? share.x : 1 - share.x) * (i / 2 ? share.y : 1 - share.y);
    }
    return sum;
}

double chance_among(uint64_t variety, int index, int values) {
    return (floor(values * chance_of(variety, index)) + 0.5) / values;
}
