#include "exchange/survey.h"

#include "base/limits.h"

Survey *survey_new(void) {
    Survey *survey = g_new(Survey, 1);
    *survey = (Survey){.map = map_new(graph_new()),
                       .zones = ARRAY_OF(Zone),
                       .floors = ARRAY_OF(Floor),
                       .barriers = ARRAY_OF(Barrier),
                       .remarks = ARRAY_OF(Remark),
                       .features = ARRAY_OF(Feature),
                       .losses = losses_new()};
    return survey;
}

void survey_free(Survey *survey) {
    map_free(survey->map);
    GArray *arrays[] = {survey->zones, survey->floors, survey->barriers, survey->remarks,
                        survey->features};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        g_array_unref(arrays[i]);
    losses_free(survey->losses);
    g_free(survey);
}

int survey_add_zone(Survey *survey, Zone zone) {
    g_array_append_val(survey->zones, zone);
    return length_of(survey->zones) - 1;
}

// One past the limit is enough to refuse the file.
void survey_add_floor(Survey *survey, Floor floor) {
    if (length_of(survey->floors) <= LIMIT_IMPORT_CELLS)
        g_array_append_val(survey->floors, floor);
}

void survey_add_barrier(Survey *survey, Barrier barrier) {
    barrier.width = MAX(barrier.width, 1);
    g_array_append_val(survey->barriers, barrier);
}

void survey_add_mark(Survey *survey, Mark mark) {
    mark.size = (Size){MAX(mark.size.w, 1), MAX(mark.size.h, 1)};
    g_array_append_val(survey->map->marks, mark);
}

// Other tools let anything stand anywhere, so nothing is taken to block the way.
void survey_add_feature(Survey *survey, Feature feature) {
    feature.underfoot = !symbol_is(feature.kind, ROLE_UNDERFOOT);
    g_array_append_val(survey->features, feature);
}

void survey_add_remark(Survey *survey, Remark remark) {
    g_array_append_val(survey->remarks, remark);
}

void survey_add_note(Survey *survey, const char *text) {
    Note note = {.text = survey_keep(survey, text)};
    if (note.text)
        g_array_append_val(survey->map->graph->notes, note);
}

const char *survey_keep(Survey *survey, const char *text) {
    g_autoptr(GString) line = g_string_new(NULL);
    for (const char *c = text ? text : ""; *c; c++) {
        bool is_blank = *c == ' ' || g_ascii_iscntrl(*c);
        if (!is_blank || (line->len && line->str[line->len - 1] != ' '))
            g_string_append_c(line, is_blank ? ' ' : *c);
    }
    if (g_utf8_strlen(line->str, -1) > LIMIT_TEXT_CHARS) {
        *g_utf8_offset_to_pointer(line->str, LIMIT_TEXT_CHARS) = '\0';
        lose(survey->losses, "the ends of texts that pass the limit", 1);
    }
    return *g_strchomp(line->str) ? graph_keep(survey->map->graph, line->str) : NULL;
}
