// rollmap: rolls dice into dungeons, buildings and ruins, and draws them as maps.
//
// A `rollmap` is a workspace for one thread. Choose a command, set its options by the names that
// the program's flags have, make or read a map, and write it:
//
//     rollmap *rm = rollmap_new();
//     rollmap_map *map = NULL;
//     if (rollmap_begin(rm, "cluster") || rollmap_set(rm, "seed", "7") ||
//         rollmap_generate(rm, &map) || rollmap_write(rm, map, "png", sink, closure))
//         fprintf(stderr, "%s\n", rollmap_error(rm));
//     rollmap_map_free(map);
//     rollmap_free(rm);
//
// The library never prints or exits. All text is UTF-8. A name lasts for good, and an option's
// value until that option changes. Other text that a workspace returns belongs to it, and lasts
// until the next call that takes that workspace.
#ifndef ROLLMAP_H
#define ROLLMAP_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define ROLLMAP_VERSION "0.2.0"

typedef struct rollmap rollmap;
// A map never changes once made, so threads may share one.
typedef struct rollmap_map rollmap_map;
// A game changes with each choice, so it is for one thread at a time.
typedef struct rollmap_game rollmap_game;
typedef struct rollmap_option rollmap_option;

typedef enum {
    ROLLMAP_OK,
    ROLLMAP_BAD_USAGE, // an unknown name, or a value out of range
    ROLLMAP_BAD_INPUT, // a file is wrong; the message starts with FILE:LINE:COLUMN where it can
    ROLLMAP_IO_FAILED,
} rollmap_status;

// Receives output in pieces. Returns 0, or an errno value to stop the writing.
typedef int rollmap_sink(void *closure, const void *data, size_t size);

const char *rollmap_version(void);
// Optional, and only for a program that draws no text of its own: call it first, and the system's
// fonts are not loaded until some text needs them. It replaces Fontconfig's process-wide setup.
void rollmap_claim_fonts(void);

// Workspaces

rollmap *rollmap_new(void);
// With the same command and options, as for another thread.
rollmap *rollmap_copy(const rollmap *rm);
void rollmap_free(rollmap *rm);
// Optional: starts a thread that loads the fonts, so that the first picture comes sooner.
void rollmap_warm_up(rollmap *rm);
// For serving others: from now on it opens no file, and refuses a map of more than so many rooms,
// and the like in links, cells, pages and pixels.
void rollmap_confine(rollmap *rm, int most_rooms);
// Until the next rollmap_begin, a theme, style or language of this name has this content.
void rollmap_give_file(rollmap *rm, const char *name, const void *data, size_t size);
// Long work on this workspace asks `is_abandoned` now and then, on the thread that does the work,
// and fails with ROLLMAP_IO_FAILED once it says true, as it must from then on. NULL stops the
// asking. A copy of the workspace does not ask.
typedef bool rollmap_cancel(void *closure);
void rollmap_set_cancel(rollmap *rm, rollmap_cancel *is_abandoned, void *closure);
// For `is_abandoned` to ask: the share of a picture's rows or pages that is written, from 0 to 1.
// It is 0 during any other work.
double rollmap_progress(const rollmap *rm);
// What went wrong in the last call that failed.
const char *rollmap_error(const rollmap *rm);
// Each waiting warning in turn, and then NULL.
const char *rollmap_next_warning(rollmap *rm);

// Commands and options

// The commands from 0, and then NULL.
const char *rollmap_command_name(int index);
// What follows the command's name, as in "FILE"; and one line on what it does.
const char *rollmap_command_arguments(int index);
const char *rollmap_command_help(int index);
// Chooses a command, such as "cluster" or "render", and puts its options back to their defaults.
rollmap_status rollmap_begin(rollmap *rm, const char *command);
// The index of the chosen command, or -1.
int rollmap_command_index(const rollmap *rm);
// A switch takes NULL, "yes" or "no". An option that the command lacks is refused. Those for files,
// batches and the server, such as "output", are only kept, for the program to act on.
rollmap_status rollmap_set(rollmap *rm, const char *option, const char *value);
// Puts an option back to its default.
void rollmap_unset(rollmap *rm, const char *option);
// The value set, or NULL. A switch that is on gives "yes".
const char *rollmap_get(const rollmap *rm, const char *option);

// Loads and checks all that the options name, so that a batch can fail before it starts.
rollmap_status rollmap_check(rollmap *rm);
// Whether the chosen theme, which it loads, has the tables that a command needs.
bool rollmap_theme_suits(rollmap *rm, const char *command);
// The paths of the themes, styles and languages that the command reads from the disk, with all that
// they extend: from 0, and then NULL. It loads those that the options name.
const char *rollmap_used_file(rollmap *rm, int index);

// The chosen command's options from 0, and then NULL.
const rollmap_option *rollmap_option_at(const rollmap *rm, int index);
// NULL if the chosen command has none of that name.
const rollmap_option *rollmap_option_find(const rollmap *rm, const char *name);
const char *rollmap_option_name(const rollmap_option *option);
// What its value stands for, as in "N"; NULL for a switch.
const char *rollmap_option_value_name(const rollmap_option *option);
// NULL where it has none.
const char *rollmap_option_default(const rollmap_option *option);
const char *rollmap_option_help(const rollmap_option *option);
// Whether each value set is added to those before.
bool rollmap_option_repeats(const rollmap_option *option);
// The format traits of which an output needs one for the option to mean anything; or 0.
int rollmap_option_needs(const rollmap_option *option);
// Returns false for an option that is no number.
bool rollmap_option_range(const rollmap_option *option, int *min, int *max);

// Maps

// Runs the chosen generator. Without the option "seed", it picks one. For "npc" the result is a
// cast of characters, which is written and explained as a map is.
rollmap_status rollmap_generate(rollmap *rm, rollmap_map **map);
// These read a saved map, a picture that carries one or another tool's map, or lay out a graph
// file. They need the command "render", "edit" or "explore". `name` is for messages; a path of "-"
// is standard input.
rollmap_status rollmap_read(rollmap *rm, const char *name, const void *data, size_t size,
                            rollmap_map **map);
rollmap_status rollmap_read_file(rollmap *rm, const char *path, rollmap_map **map);
// Makes a changed copy of a map, and leaves that as it was, so to undo is to keep it. `steps` has
// one on each line, such as "move 4 east 3". If any is refused, there is no copy. It needs the
// command "edit", whose seed and theme are for new rooms. Reading with that command applies its
// options "step" and "steps" likewise.
rollmap_status rollmap_edit(rollmap *rm, const rollmap_map *map, const char *steps,
                            rollmap_map **edited);
// A map that shows every symbol and shape with its name.
rollmap_status rollmap_symbols(rollmap *rm, rollmap_map **map);
// Likewise for "symbols", "props" or "groups", or for the "rooms" of the chosen theme.
rollmap_status rollmap_specimen(rollmap *rm, const char *what, rollmap_map **map);
void rollmap_map_free(rollmap_map *map);

// The seed that the last call to generate, read or roll used, or NULL if it needed none.
const char *rollmap_used_seed(const rollmap *rm);

// Each is NULL where the map has none, and lasts as long as the map.
const char *rollmap_map_title(const rollmap_map *map);
const char *rollmap_map_generator(const rollmap_map *map);
const char *rollmap_map_seed(const rollmap_map *map);
// The version of rollmap that rolled it or laid it out.
const char *rollmap_map_version(const rollmap_map *map);
// What it was read from: "map", "graph" or another tool's name. NULL if it was not read.
const char *rollmap_map_read_from(const rollmap_map *map);
// Whether it was changed after it was made, by an option such as "note" or by hand.
bool rollmap_map_is_edited(const rollmap_map *map);

// Of "rooms", "loops", "entrances", "levels", "secrets", "locks", "traps", "dead-ends", "people"
// or a town's "buildings"; or the "width" or "height" in cells. Anything else gives -1.
int rollmap_map_count(const rollmap_map *map, const char *what);
// Whether it meets the option "where". No map meets a condition that rollmap_check would refuse.
bool rollmap_map_qualifies(const rollmap *rm, const rollmap_map *map);

// Output

typedef enum {
    ROLLMAP_FORMAT_IS_PICTURE = 1,
    ROLLMAP_FORMAT_CARRIES_MAP =
        2, // with the options as set, the whole map can be read back from it
    ROLLMAP_FORMAT_HAS_PIXELS = 4,
    ROLLMAP_FORMAT_HAS_PAGES = 8,
    ROLLMAP_FORMAT_IS_PROSE = 16, // people write such files too; rollmap's hold ROLLMAP_SIGNATURE
    ROLLMAP_FORMAT_LINKS_PICTURE = 32, // it shows the picture at the option "image-url"
    // One level for a virtual tabletop. Unless a view is asked for, it shows the table's.
    ROLLMAP_FORMAT_IS_SCENE = 64,
    // A scene that holds no picture, but names the one at the option "image-url".
    ROLLMAP_FORMAT_LINKS_SCENE_PICTURE = 128,
    // One level's picture, with where its rooms lie on it, and the key. The option "only-level"
    // goes by the view's own numbers, and gives the first level if the view has no such level.
    ROLLMAP_FORMAT_IS_BOARD = 256,
} rollmap_format_trait;

#define ROLLMAP_SIGNATURE "<!-- Written by rollmap. -->"

// The usual name of a format or extension; or NULL, with the reason in rollmap_error.
const char *rollmap_format_name(rollmap *rm, const char *format);
// Checks a format's name, in any letter case, and gives its traits as bits.
rollmap_status rollmap_format_traits(rollmap *rm, const char *format, int *traits);
rollmap_status rollmap_write(rollmap *rm, const rollmap_map *map, const char *format,
                             rollmap_sink *sink, void *closure);

// Hands over the next map, which the library frees; or NULL after the last. Returns 0, or an errno
// value to stop the writing.
typedef int rollmap_supply(void *closure, rollmap_map **map);
// Writes a PDF booklet, a post in Markdown or HTML or, with the option "contact", sample sheets, of
// which any but a PDF takes only as many maps as fill one. For Markdown, `supply` may set the
// option "image-url" to the picture of the map that it hands over.
rollmap_status rollmap_write_many(rollmap *rm, rollmap_supply *supply, void *supply_closure,
                                  const char *format, rollmap_sink *sink, void *closure);

// The view that the options ask for: "gm", "player" or "table". NULL if they ask for no single one.
// `traits` are those of the format, or 0.
const char *rollmap_view(const rollmap *rm, int traits);
// Moves `level`, from 0, to the next that this view of the map has, by the GM's numbers; or to 0
// after the last.
rollmap_status rollmap_next_level(rollmap *rm, const rollmap_map *map, int *level);
// The format of the picture to write beside a scene, which depends on the style: "vtt-png" or
// "vtt-jpg". NULL if the style is bad, with the reason in rollmap_error.
const char *rollmap_scene_picture(rollmap *rm);
// The size of a map's scenes with the options as set. All its levels have the same.
rollmap_status rollmap_scene_size(rollmap *rm, const rollmap_map *map, int *columns, int *rows,
                                  int *square_pixels);

// Games

// Puts a party at the map's entrance. It needs the command "explore", whose seed rolls the dice.
rollmap_status rollmap_game_new(rollmap *rm, const rollmap_map *map, rollmap_game **game);
// A saved game holds its map.
rollmap_status rollmap_game_save(rollmap *rm, const rollmap_game *game, rollmap_sink *sink,
                                 void *closure);
rollmap_status rollmap_game_read(rollmap *rm, const char *name, const void *data, size_t size,
                                 rollmap_game **game);
rollmap_status rollmap_game_read_file(rollmap *rm, const char *path, rollmap_game **game);
void rollmap_game_free(rollmap_game *game);
const char *rollmap_game_seed(const rollmap_game *game);
bool rollmap_game_is_on(const rollmap_game *game, const rollmap_map *map);
// In whole lines: the "events" of the last choice; the "place", with its name first; a "sketch";
// the party's "status"; or the "ending", which is empty until the game is won.
rollmap_status rollmap_game_tell(rollmap *rm, const rollmap_game *game, const char *what,
                                 const char **text);
// Choices are numbered from 1.
int rollmap_game_choice_count(const rollmap_game *game);
rollmap_status rollmap_game_choice(rollmap *rm, const rollmap_game *game, int number,
                                   const char **text);
rollmap_status rollmap_game_choose(rollmap *rm, rollmap_game *game, int number);
// The players' map so far, to write and then free.
rollmap_map *rollmap_game_map(const rollmap_game *game, bool marks_party);

// Text for people

// Rolls dice such as "3d6+2" or "pm6", or charts their odds. It needs the command "roll".
rollmap_status rollmap_roll(rollmap *rm, const char *expression, const char **text);
// Each roll that made the map, its rule and its result.
rollmap_status rollmap_explain(rollmap *rm, const rollmap_map *map, const char **text);
// The odds of the chosen generator's results, in the chosen theme.
rollmap_status rollmap_odds(rollmap *rm, const char **text);
// "themes", "styles", "symbols", "props", "groups", "interiors", "rooms", "forms", "formats" or
// "steps": one a line, the name first.
rollmap_status rollmap_list(rollmap *rm, const char *what, const char **text);
// The built-in file of a "theme", "style" or "language".
rollmap_status rollmap_show(rollmap *rm, const char *kind, const char *name, const char **text);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
