// Reads one prop. docs/props.md describes the entry.
#ifndef ROLLMAP_PROP_PROP_READ_H
#define ROLLMAP_PROP_PROP_READ_H

#include "model/prop.h"
#include "prop/catalogue_reader.h"

// `name` and the result belong to the catalogue.
Prop *read_prop(CatalogueReader *reader, const char *name, const Node *node, GError **error);

#endif
