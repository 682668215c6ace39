// What each kind of step does.
#ifndef ROLLMAP_EDIT_ACTIONS_H
#define ROLLMAP_EDIT_ACTIONS_H

#include "edit/editor.h"

// Returns false, with the reason, to refuse the step. The editor is then thrown away.
typedef bool Action(Editor *editor, const Step *step, GError **error);

// room_moves.c
bool move_rooms(Editor *editor, const Step *step, GError **error);
// room_sizes.c
bool resize_rooms(Editor *editor, const Step *step, GError **error);

// new_room.c
bool add_room(Editor *editor, const Step *step, GError **error);
// regrow.c
bool reroll_rooms(Editor *editor, const Step *step, GError **error);
bool regrow_rooms(Editor *editor, const Step *step, GError **error);
// link_steps.c
bool link_rooms(Editor *editor, const Step *step, GError **error);
bool unlink_rooms(Editor *editor, const Step *step, GError **error);
bool remove_rooms(Editor *editor, const Step *step, GError **error);
// put_step.c
bool put_prop(Editor *editor, const Step *step, GError **error);
// prop_moves.c
bool move_prop(Editor *editor, const Step *step, GError **error);
// take_step.c
bool take_prop(Editor *editor, const Step *step, GError **error);
// word_steps.c
bool name_rooms(Editor *editor, const Step *step, GError **error);
bool write_note(Editor *editor, const Step *step, GError **error);
bool number_room(Editor *editor, const Step *step, GError **error);
bool renumber_rooms(Editor *editor, const Step *step, GError **error);
// turn_map.c
bool turn_map(Editor *editor, const Step *step, GError **error);
bool flip_map(Editor *editor, const Step *step, GError **error);

#endif
