// From a survey to a map.
#ifndef ROLLMAP_EXCHANGE_RECOVER_H
#define ROLLMAP_EXCHANGE_RECOVER_H

#include "exchange/survey.h"

// Takes the survey's map. A message does not name the file.
Map *recover_map(Survey *survey, GError **error);

#endif
