// The odds of a check, as a bar chart for a terminal.
#ifndef ROLLMAP_DESCRIBE_CHART_H
#define ROLLMAP_DESCRIBE_CHART_H

#include "dice/skill_check.h"

char *chart_odds(const Check *check, GError **error);

#endif
