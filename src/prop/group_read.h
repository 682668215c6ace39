// Reads one group or interior. docs/props.md describes the entries.
#ifndef ROLLMAP_PROP_GROUP_READ_H
#define ROLLMAP_PROP_GROUP_READ_H

#include "prop/catalogue_reader.h"
#include "prop/group.h"

// `name` and the result belong to the catalogue.
PropGroup *read_group(CatalogueReader *reader, const char *name, const Node *node, GError **error);
Interior *read_interior(CatalogueReader *reader, const char *name, const Node *node,
                        GError **error);

#endif
