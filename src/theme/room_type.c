#include "theme/room_type.h"

#include "base/words.h"

bool room_type_read(Tables *tables, const Node *node, RoomType *type, GError **error) {
    static const char *const KEYS[] = {"name", "type",   "size",     "shape",
                                       "text", "secret", "features", NULL};
    if (!node)
        return true;
    bool is_plain = node->kind != NODE_MAPPING;
    *type = (RoomType){.name = is_plain ? node : node_get(node, "name"),
                       .size = {.least = {4, 3}, .most = {6, 5}}};
    if ((!is_plain && !node_check_mapping(node, KEYS, error)) ||
        !tables_read_text(tables, type->name, error))
        return false;
    if (!type->name || !*type->name->text)
        return node_fail(node, error, "this room needs a name");
    return node_read_text(node_get(node, "type"), &type->type, error) &&
           node_read_size(node_get(node, "size"), &type->size, error) &&
           node_read_shape(node_get(node, "shape"), &type->shape, error) &&
           tables_read_entry(tables, is_plain ? NULL : node, &type->entry, error);
}

void room_type_apply(const RoomType *type, Narrator *narrator, Graph *graph, int space) {
    Space *room = space_at(graph, space);
    g_autofree char *slug = word_slug(type->name->text);
    room->type = graph_keep(graph, type->type ? type->type : slug);
    room->name = narrate_text(narrator, type->name, graph);
    room->size = size_roll(type->size, narrator_random(narrator));
    room->shape = type->shape;
    narrate_entry(narrator, &type->entry, graph, space);
}
