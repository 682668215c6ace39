// An older file goes without a backup only if it is known to be safe to lose: it has the same
// bytes, or its map lives on in this run, or it is an untouched product of something still at hand.
#include "cli/backup.h"

#include "cli/names.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

void ingredients_clear(Ingredients *ingredients) {
    g_free(ingredients->map_id);
    g_free(ingredients->input_map_id);
}

// Returns NULL unless the file is a map of ours, or a picture that carries one. `is_whole` says
// whether it was read without a warning, such as that a key is unknown and was left out.
static rollmap_map *read_own_map(const char *path, bool *is_whole) {
    rollmap *plain = rollmap_new();
    rollmap_map *map = NULL;
    rollmap_begin(plain, "render");
    rollmap_set(plain, "from", "map");
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        rollmap_read_file(plain, path, &map);
    *is_whole = !rollmap_next_warning(plain);
    rollmap_free(plain);
    return map;
}

// Another version may roll another map from the same seed.
static bool is_rolled(const rollmap_map *map) {
    const char *generator = rollmap_map_generator(map);
    return generator && strcmp(generator, "render") != 0 && rollmap_map_seed(map) &&
           !rollmap_map_is_edited(map) &&
           g_strcmp0(rollmap_map_version(map), rollmap_version()) == 0;
}

static char *id_of_roll(const rollmap_map *map) {
    return g_strjoin(" ", rollmap_map_generator(map), rollmap_map_seed(map), NULL);
}

// `map` may be NULL.
static char *id_of_map(const rollmap_map *map) {
    if (map && is_rolled(map))
        return id_of_roll(map);
    return map ? digest_of_map(map) : g_strdup("");
}

static const char *map_id(Ingredients *ingredients) {
    if (!ingredients->map_id)
        ingredients->map_id = id_of_map(ingredients->map);
    return ingredients->map_id;
}

// Reading the input again, without the command's options, shows it as it was before any edits.
static const char *input_map_id(Ingredients *ingredients) {
    if (ingredients->input_map_id)
        return ingredients->input_map_id;
    bool is_saved_map = ingredients->map && ingredients->input &&
                        strcmp(ingredients->input, "-") != 0 &&
                        g_strcmp0(rollmap_map_read_from(ingredients->map), "map") == 0;
    bool is_whole = false;
    rollmap_map *map = is_saved_map ? read_own_map(ingredients->input, &is_whole) : NULL;
    ingredients->input_map_id = id_of_map(map);
    rollmap_map_free(map);
    return ingredients->input_map_id;
}

static char *source_of(const rollmap *rm, const Ingredients *ingredients) {
    if (!ingredients->input)
        return g_strjoin(
            " ", rollmap_command_name(rollmap_command_index(rm)),
            ingredients->map ? rollmap_map_seed(ingredients->map) : rollmap_get(rm, "seeds"), NULL);
    if (strcmp(ingredients->input, "-") == 0)
        return g_strdup("-");
    g_autofree char *real = real_path(ingredients->input);
    return g_canonicalize_filename(real, NULL);
}

static Remaking remaking_of(Ingredients *ingredients, const Target *target) {
    const rollmap_map *map = ingredients->map;
    if (!ingredients->input || (map && is_rolled(map)))
        return REMADE_BY_COMMAND;
    if (is_same_file(ingredients->input, target->path))
        return REMADE_BY_NOTHING;
    if (!map || !rollmap_map_is_edited(map))
        return REMADE_FROM_SOURCE;
    // A file that carries an edited map may become its only copy. Any other holds edits of its own
    // only if this command made them.
    bool carries_map = target->traits & ROLLMAP_FORMAT_CARRIES_MAP;
    return !carries_map && strcmp(map_id(ingredients), input_map_id(ingredients)) == 0
               ? REMADE_FROM_SOURCE
               : REMADE_BY_NOTHING;
}

Provenance provenance_of_output(const rollmap *rm, Ingredients *ingredients, const Target *target) {
    // The attribute may travel with a handout, so it must tell the players nothing.
    if (target->view && g_ascii_strcasecmp(target->view, "gm") != 0)
        return (Provenance){
            .map_id = g_strdup(""), .source = g_strdup("handout"), .remaking = REMADE_BY_COMMAND};
    return (Provenance){.map_id = g_strdup(map_id(ingredients)),
                        .source = source_of(rm, ingredients),
                        .remaking = remaking_of(ingredients, target)};
}

static bool is_json(const char *path) {
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) && text[strcspn(text, "{<\x89")] == '{';
}

// A map file is nothing but its map, so it tells its own story even after it is copied or changed.
// A picture does not: the map inside it says nothing of what was drawn on top.
static bool read_provenance_of_map_file(const char *path, Provenance *provenance) {
    bool is_whole = false;
    rollmap_map *map = is_json(path) ? read_own_map(path, &is_whole) : NULL;
    bool is_known = map && is_whole;
    if (is_known)
        *provenance =
            (Provenance){.map_id = id_of_map(map),
                         .remaking = is_rolled(map) ? REMADE_BY_COMMAND : REMADE_BY_NOTHING};
    rollmap_map_free(map);
    return is_known;
}

// Returns false for a file that we did not write, or that was changed since.
static bool recognise(const Target *target, const char *bytes_digest, Provenance *older) {
    if (provenance_read(target->path, older) && strcmp(older->bytes_digest, bytes_digest) == 0)
        return true;
    provenance_clear(older);
    return g_strcmp0(target->format, "json") == 0 &&
           read_provenance_of_map_file(target->path, older);
}

// Whether the older file's map is the one being written, or the one that it was edited from.
static bool map_lives_on(Ingredients *ingredients, const Target *target, const Provenance *older) {
    bool loses_input = ingredients->input && is_same_file(ingredients->input, target->path) &&
                       !(target->traits & ROLLMAP_FORMAT_CARRIES_MAP);
    // A map that was changed by hand still names the roll that it began as.
    g_autofree char *roll = ingredients->map ? id_of_roll(ingredients->map) : NULL;
    return *older->map_id && !loses_input &&
           (g_strcmp0(older->map_id, roll) == 0 ||
            strcmp(older->map_id, map_id(ingredients)) == 0 ||
            strcmp(older->map_id, input_map_id(ingredients)) == 0);
}

static bool can_be_remade(const Provenance *older) {
    return older->remaking == REMADE_BY_COMMAND ||
           (older->remaking == REMADE_FROM_SOURCE &&
            g_file_test(older->source, G_FILE_TEST_IS_REGULAR));
}

bool needs_backup(Ingredients *ingredients, const Target *target, const Provenance *output) {
    GStatBuf status;
    if (g_stat(target->path, &status) != 0 || status.st_size == 0)
        return false;
    g_autofree char *bytes_digest = digest_of_file(target->path);
    if (g_strcmp0(bytes_digest, output->bytes_digest) == 0)
        return false;
    g_auto(Provenance) older = {0};
    if (!bytes_digest || !recognise(target, bytes_digest, &older))
        return true;
    if (older.remaking != REMADE_BY_NOTHING && g_strcmp0(older.source, output->source) == 0)
        return false;
    if (map_lives_on(ingredients, target, &older))
        return false;
    // Nobody chose a default name, so nobody meant to replace an unrelated file that has it.
    return target->has_default_name || !can_be_remade(&older);
}

// Making an empty file first claims the name, even against another run.
char *move_to_backup(const char *path) {
    for (int number = 1;; number++) {
        g_autofree char *suffix = g_strdup_printf(".backup-%d", number);
        g_autofree char *backup = path_with(path, suffix, NULL);
        int file = open(backup, O_WRONLY | O_CREAT | O_EXCL, 0600);
        if (file < 0 && errno == EEXIST)
            continue;
        if (file < 0)
            return NULL;
        close(file);
        if (g_rename(path, backup) == 0)
            return g_steal_pointer(&backup);
        int reason = errno;
        g_unlink(backup);
        errno = reason;
        return NULL;
    }
}
