#include "model/mention.h"

#include <string.h>

char *space_plain_name(const Space *space) {
    const char *name = space->identity.name;
    if (!name || !*name)
        return NULL;
    g_autofree char *role =
        g_strdup_printf(" (%s)", space->identity.type ? space->identity.type : "");
    return g_strndup(name, strlen(name) - (g_str_has_suffix(name, role) ? strlen(role) : 0));
}

char *mention_of_room(const Space *room, NoteMarkKind kind) {
    g_autofree char *name = kind == MARK_OF_ROOM ? space_plain_name(room) : NULL;
    return name ? g_strdup_printf("%d (%s)", room->identity.number, name)
                : g_strdup_printf("%d", room->identity.number);
}
