// The sizes past which input is refused. docs/formats.md lists them for users.
#ifndef ROLLMAP_BASE_LIMITS_H
#define ROLLMAP_BASE_LIMITS_H

enum {
    LIMIT_INPUT_BYTES = 32 * 1024 * 1024,
    LIMIT_NESTING = 64,
    LIMIT_ALIAS_NODES = 1000000,
    LIMIT_SPACES = 10000,
    LIMIT_LINKS = 40000,
    LIMIT_LEVELS = 100,
    LIMIT_EXTENT_CELLS = 4096,
    LIMIT_COORDINATE = 1000000,
    LIMIT_PNG_PIXELS = 32767,
    LIMIT_TEXT_CHARS = 10000,
    LIMIT_DICE = 10000,
    LIMIT_TABLE_DEPTH = 32,
};

#endif
