// Tries one change on a copy of a map.
#ifndef ROLLMAP_EDIT_TRANSACTION_H
#define ROLLMAP_EDIT_TRANSACTION_H

#include "edit/editor.h"

typedef bool Change(Editor *editor, const void *what, GError **error);

// Returns the changed map, with its furniture put in order and its faults ruled out; or NULL.
Map *try_change(const Map *map, const EditSettings *settings, Change *change, const void *what,
                Warnings *warnings, GError **error);
// For a step that tries several things. On success the editor holds the changed map, in which
// indices may have moved. An error that is already set is kept, so the first reason stands.
bool editor_attempt(Editor *editor, Change *change, const void *what, GError **first_error);

#endif
