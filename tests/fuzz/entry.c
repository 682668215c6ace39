// libFuzzer's way in. The variable TARGET names the reader.
#include "fuzz/targets.h"

#include <stdint.h>
#include <stdlib.h>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz(getenv("TARGET"), (const char *)data, size);
    return 0;
}
