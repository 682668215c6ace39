// Props, the groups that they stand in, and the interiors that list groups for a kind of room. The
// built-in ones are the files in catalogue/; a theme or a map file may add its own.
#ifndef ROLLMAP_PROP_CATALOGUE_H
#define ROLLMAP_PROP_CATALOGUE_H

#include "model/graph.h"
#include "parse/document.h"
#include "prop/catalogue_section.h"

typedef struct Catalogue Catalogue;

// Each entry is read when it is first wanted. Threads may share it, and it lasts as long as the
// program.
const Catalogue *catalogue_builtin(void);
// Whether a file's root has any of the sections.
bool has_catalogue(const Node *root);
// The sections of these mappings (an array of const Node *), over the catalogue in `beneath`, or
// over the built-in one if that is NULL. A later entry replaces an earlier one of its name. The
// result holds a Catalogue, and no pointer to the nodes.
GBytes *catalogue_read(GBytes *beneath, const GArray *roots, GError **error);

static inline const Catalogue *catalogue_in(GBytes *holder) {
    return holder ? g_bytes_get_data(holder, NULL) : catalogue_builtin();
}

// A Prop, PropGroup or Interior; or NULL. Case does not matter, and a space counts as a hyphen.
const void *catalogue_find(const Catalogue *catalogue, CatalogueSection section, const char *name);
// Ending in NULL, in the order of their files. The caller frees the list alone.
const char **catalogue_names(const Catalogue *catalogue, CatalogueSection section);
// Fails with the nearest name, if there is one.
bool catalogue_fail_unknown(const Catalogue *catalogue, CatalogueSection section, const Node *node,
                            const char *name, GError **error);

// The prop that a feature is, or that has its symbol's name; or NULL for stairs, water and the
// like.
const Prop *feature_prop(Symbol kind, const Prop *own);

#endif
