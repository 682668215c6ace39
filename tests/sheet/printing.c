#include "sheet/printing.h"

SheetOptions options_of(rollmap *rm) {
    SheetOptions options = {.phrases = workspace_phrases(rm, NULL), .command = "rollmap"};
    cr_assert(workspace_setter(rm, &options.setter, NULL));
    return options;
}

Paper paper_named(const char *name) {
    Paper paper;
    cr_assert(paper_parse(name, NULL, &paper, NULL));
    return paper;
}
