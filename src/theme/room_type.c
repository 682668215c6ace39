#include "theme/room_type.h"

#include "base/words.h"

bool room_type_read(Tables *tables, const Node *node, RoomType *type, GError **error) {
    static const char *const KEYS[] = {ROOM_TYPE_KEYS, NULL};
    return room_type_read_among(tables, node, KEYS, type, error);
}

bool room_type_read_among(Tables *tables, const Node *node, const char *const *keys, RoomType *type,
                          GError **error) {
    if (!node)
        return true;
    bool is_plain = node->kind != NODE_MAPPING;
    *type = (RoomType){.name = is_plain ? node : node_get(node, "name"),
                       .size = {.least = {4, 3}, .most = {6, 5}}};
    if ((!is_plain && !node_check_mapping(node, keys, error)) ||
        !tables_read_text(tables, type->name, error))
        return false;
    if (!type->name || !*type->name->text)
        return node_fail(node, error, "this room needs a name");
    return node_read_text(node_get(node, "type"), &type->type, error) &&
           node_read_size(node_get(node, "size"), &type->size, error) &&
           node_read_shape(node_get(node, "shape"), &type->shape, error) &&
           tables_read_entry(tables, is_plain ? NULL : node, &type->entry, error);
}

bool room_types_read(Tables *tables, const Node *list, GArray *types, GError **error) {
    g_array_set_size(types, list ? (guint)node_count_as_list(list) : types->len);
    for (int i = 0; i < node_count_as_list(list); i++)
        if (!room_type_read(tables, node_item_as_list(list, i), &AT(types, RoomType, i), error))
            return false;
    return true;
}

bool doors_read(const Node *list, GArray *doors, GError **error) {
    g_array_set_size(doors, list ? 0 : doors->len);
    for (int i = 0; i < node_count_as_list(list) || !doors->len; i++) {
        const Node *door = i < node_count_as_list(list) ? node_item_as_list(list, i) : NULL;
        Way way = {.kind = SYMBOL_DOOR};
        if (!node_read_way(door, ROLE_DOORWAY, &way, error))
            return false;
        if (way.one_way)
            return node_fail(door, error, "these doors have no direction, so none is one-way");
        g_array_append_val(doors, way);
    }
    return true;
}

const Interior *room_type_interior(const RoomType *type, const Catalogue *catalogue) {
    return type->entry.interior ? type->entry.interior
                                : find_interior_for(catalogue, type->name->text);
}

void room_type_apply(const RoomType *type, Narrator *narrator, Graph *graph, int space) {
    Space *room = space_at(graph, space);
    g_autofree char *slug = word_slug(type->name->text);
    room->identity.type = graph_keep(graph, type->type ? type->type : slug);
    room->identity.name = narrate_text(narrator, type->name, graph);
    room->wish.size = size_roll(type->size, narrator_random(narrator));
    room->floor.shape = type->shape;
    room->wish.interior = room_type_interior(type, narrator_catalogue(narrator));
    narrate_entry(narrator, &type->entry, graph, space);
}
