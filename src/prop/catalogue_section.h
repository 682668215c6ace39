// The three kinds of entry in a catalogue.
#ifndef ROLLMAP_PROP_CATALOGUE_SECTION_H
#define ROLLMAP_PROP_CATALOGUE_SECTION_H

typedef enum { SECTION_PROPS, SECTION_GROUPS, SECTION_INTERIORS, SECTION_COUNT } CatalogueSection;
extern const char *const SECTION_NAMES[]; // ends in NULL

#endif
