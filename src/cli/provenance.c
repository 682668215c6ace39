// The attribute has a line for each field. The source comes last, as a path may hold line ends.
#include "cli/provenance.h"

#include <string.h>
#include <sys/xattr.h>

static const char ATTRIBUTE[] = "user.rollmap";
static const char *const REMAKING_NAMES[] = {[REMADE_BY_COMMAND] = "command",
                                             [REMADE_FROM_SOURCE] = "source",
                                             [REMADE_BY_NOTHING] = "nothing"};

enum { LINE_BYTES, LINE_MAP, LINE_REMAKING, LINE_SOURCE, LINE_COUNT };
enum { LONGEST_ATTRIBUTE_BYTES = 8192 };

void provenance_clear(Provenance *provenance) {
    g_clear_pointer(&provenance->bytes_digest, g_free);
    g_clear_pointer(&provenance->map_id, g_free);
    g_clear_pointer(&provenance->source, g_free);
}

void provenance_attach(const Provenance *provenance, int file) {
    g_autofree char *text =
        g_strjoin("\n", provenance->bytes_digest, provenance->map_id,
                  REMAKING_NAMES[provenance->remaking], provenance->source, NULL);
    (void)fsetxattr(file, ATTRIBUTE, text, strlen(text), 0);
}

bool provenance_read(const char *path, Provenance *provenance) {
    char text[LONGEST_ATTRIBUTE_BYTES] = "";
    if (getxattr(path, ATTRIBUTE, text, sizeof text - 1) < 0)
        return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", LINE_COUNT);
    if (g_strv_length(lines) != LINE_COUNT)
        return false;
    Remaking remaking = REMADE_BY_COMMAND;
    while (remaking < REMADE_BY_NOTHING &&
           strcmp(lines[LINE_REMAKING], REMAKING_NAMES[remaking]) != 0)
        remaking++;
    *provenance = (Provenance){.bytes_digest = g_strdup(lines[LINE_BYTES]),
                               .map_id = g_strdup(lines[LINE_MAP]),
                               .source = g_strdup(lines[LINE_SOURCE]),
                               .remaking = remaking};
    return true;
}

char *digest_of_file(const char *path) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    if (!file)
        return NULL;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    return g_compute_checksum_for_bytes(DIGEST_KIND, bytes);
}

static int add_to_checksum(void *checksum, const void *data, size_t size) {
    g_checksum_update(checksum, data, (gssize)size);
    return 0;
}

// A workspace without options writes the whole map.
char *digest_of_map(const rollmap_map *map) {
    g_autoptr(GChecksum) checksum = g_checksum_new(DIGEST_KIND);
    rollmap *plain = rollmap_new();
    rollmap_begin(plain, "render");
    rollmap_status status = rollmap_write(plain, map, "json", add_to_checksum, checksum);
    rollmap_free(plain);
    return g_strdup(status == ROLLMAP_OK ? g_checksum_get_string(checksum) : "");
}
