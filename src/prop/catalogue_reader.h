// What the readers of single entries need from the catalogue that is being read.
#ifndef ROLLMAP_PROP_CATALOGUE_READER_H
#define ROLLMAP_PROP_CATALOGUE_READER_H

#include "parse/node.h"
#include "prop/catalogue_section.h"

typedef struct CatalogueReader CatalogueReader;
// Reads the entry first if need be. An unknown name is an error at `node`.
const void *catalogue_need(CatalogueReader *reader, CatalogueSection section, const Node *node,
                           const char *name, GError **error);
bool catalogue_will_have(const CatalogueReader *reader, CatalogueSection section, const char *name);
// These hand something over to the catalogue, and return it.
void *catalogue_keep(CatalogueReader *reader, void *memory);
GArray *catalogue_keep_array(CatalogueReader *reader, GArray *array);

bool catalogue_is_builtin(const CatalogueReader *reader);

#endif
