// The readers of other tools' files. Each adds what it finds to a survey.
#ifndef ROLLMAP_EXCHANGE_READERS_H
#define ROLLMAP_EXCHANGE_READERS_H

#include "exchange/survey.h"
#include "parse/source.h"

typedef bool Recogniser(const char *text);
typedef bool SurveyReader(const Source *source, Survey *survey, GError **error);

Recogniser is_gridmapper, is_textmapper, is_watabou, is_donjon_json, is_donjon_table;
SurveyReader read_gridmapper, read_textmapper, read_watabou, read_donjon_json, read_donjon_table;

#endif
