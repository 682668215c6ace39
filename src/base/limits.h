// The sizes past which input is refused. docs/formats.md lists them for users.
#ifndef ROLLMAP_BASE_LIMITS_H
#define ROLLMAP_BASE_LIMITS_H

// These are macros so that a fixed message can hold them.
#define LIMIT_NESTING 64
#define LIMIT_ALIAS_NODES 1000000
#define LIMIT_IMPORT_CELLS 1000000
#define LIMIT_LEVELS 100
#define LIMIT_EXTENT_CELLS 4096

enum {
    LIMIT_INPUT_BYTES = 32 * 1024 * 1024,
    LIMIT_SPACES = 10000,
    LIMIT_LINKS = 40000,
    LIMIT_IMPORT_SPACES = 50000,
    LIMIT_ROOM_NUMBER = 99999,
    LIMIT_PEOPLE = 10000,
    LIMIT_CAST = 100000,
    LIMIT_CARDS = 1000,
    LIMIT_PAGES = 2000,
    LIMIT_COORDINATE = 1000000,
    LIMIT_PNG_PIXELS = 32767,
    LIMIT_TEXT_CHARS = 10000,
    LIMIT_DICE = 10000,
    LIMIT_TABLE_DEPTH = 32,
};

#endif
