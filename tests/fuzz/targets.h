// One target for each reader. `make fuzz` runs them under libFuzzer, and `make test` on the inputs
// that once broke them, in found/TARGET/.
#ifndef ROLLMAP_TESTS_FUZZ_TARGETS_H
#define ROLLMAP_TESTS_FUZZ_TARGETS_H

#include <stddef.h>

// Aborts on a fault, or for a name that is no target's.
void fuzz(const char *target, const char *data, size_t size);

#endif
