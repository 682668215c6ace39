// Checking the options before any work is done.
#include "api/facts.h"
#include "api/projections.h"
#include "api/write.h"

rollmap_status rollmap_check(rollmap *rm) {
    const Settings *settings = &rm->settings;
    GError *error = NULL;
    Typesetter setter;
    Paper paper;
    Size places;
    bool holds = true;
    bool is_isometric = false;
    Viewpoint viewpoint;
    Lighting lighting;
    g_auto(GStrv) conditions = settings_list(settings, OPTION_WHERE);
    bool has_theme = settings->command < COMMAND_COUNT && settings_text(settings, OPTION_THEME);
    bool ok = (!has_theme || workspace_theme(rm, &error)) && workspace_phrases(rm, &error) &&
              workspace_setter(rm, &setter, &error) && choose_paper(settings, &paper, &error) &&
              choose_lighting(settings, &lighting, &error) &&
              read_projection(settings, &is_isometric, &viewpoint, &error) &&
              (!settings_has(settings, OPTION_CONTACT) ||
               contact_parse(settings_text(settings, OPTION_CONTACT), &places, &error));
    for (char **condition = conditions; ok && *condition; condition++)
        ok = condition_test(*condition, NULL, &holds, &error);
    return workspace_finish(rm, error);
}
