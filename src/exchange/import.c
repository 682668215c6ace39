#include "exchange/import.h"

#include "base/words.h"
#include "exchange/readers.h"
#include "exchange/recover.h"

static bool is_donjon(const char *text) {
    return is_donjon_json(text) || is_donjon_table(text);
}

static bool read_donjon(const Source *source, Survey *survey, GError **error) {
    survey->map->graph->cell_size = 10;
    if (*skip_blanks(source->text) == '{')
        return read_donjon_json(source, survey, error);
    return read_donjon_table(source, survey, error);
}

// In the order tried: Text Mapper's files link to Gridmapper, whose code has no signature.
const char *const IMPORT_NAMES[] = {"watabou", "donjon", "textmapper", "gridmapper", NULL};
static const struct {
    Recogniser *recognises;
    SurveyReader *read;
} TOOLS[] = {
    {.recognises = is_watabou, .read = read_watabou},
    {.recognises = is_donjon, .read = read_donjon},
    {.recognises = is_textmapper, .read = read_textmapper},
    {.recognises = is_gridmapper, .read = read_gridmapper},
};

const char *import_recognise(const char *text) {
    for (int i = 0; i < COUNT_OF(TOOLS); i++)
        if (TOOLS[i].recognises(text))
            return IMPORT_NAMES[i];
    return NULL;
}

Map *import_map(const Source *source, const char *tool, Warnings *warnings, GError **error) {
    int index = word_index(tool, IMPORT_NAMES);
    g_autoptr(Survey) survey = survey_new();
    survey->map->graph->origin.tool = IMPORT_NAMES[index];
    survey->map->graph->is_traced = true;
    source_warn_of_encoding(source, warnings);
    if (!TOOLS[index].read(source, survey, error))
        return NULL;
    Map *map = recover_map(survey, error);
    if (map)
        losses_warn(survey->losses, warnings, source->name, "could not keep");
    else
        g_prefix_error(error, "%s: ", source->name);
    return map;
}
