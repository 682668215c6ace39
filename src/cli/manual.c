#include "cli/manual.h"

#include "cli/help.h"

#include <glib.h>
#include <string.h>

static const char MANUAL_END[] =
    ".SH FILES\n"
    "In the name of an output, {generator}, {seed}, {name}, {title}, {view}, {level} and {page} are filled in.\n"
    "Each file is written beside its target and then renamed, so none is left half written.\n"
    ".SH EXIT STATUS\n"
    "0 when all is done, 1 for a bad file, failed reading or writing, or a failed item of a batch, and 2 for bad usage.\n"
    ".SH EXAMPLES\n.nf\n"
    "rollmap cluster \\-\\-seed 7 \\-o castle.png\n"
    "rollmap render castle.png \\-\\-view player \\-o handout.pdf\n"
    "rollmap loops \\-\\-seeds 1..48 \\-\\-contact 4x3 \\-o samples.pdf\n.fi\n"
    ".SH SEE ALSO\nThe README and the pages in share/doc/rollmap/docs, beside the folder of this program.\n";

static void append_roff(GString *out, const char *request, const char *text) {
    g_string_append_printf(out, "%s\\&", request);
    for (const char *c = text; *c; c++) {
        if (*c == '-' || *c == '\\' || *c == '"')
            g_string_append(out, *c == '-' ? "\\-" : *c == '"' ? "\\(dq" : "\\e");
        else
            g_string_append_c(out, *c);
    }
    g_string_append_c(out, '\n');
}

static int compare_flags(const void *a, const void *b) {
    return strcmp(strstr(*(const char *const *)a, "--"), strstr(*(const char *const *)b, "--"));
}

// Each row of the option table once, with the commands that take it.
static void append_options(GString *out, rollmap *rm) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) commands = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (int command = 0; rollmap_command_name(command); command++) {
        rollmap_begin(rm, rollmap_command_name(command));
        for (int i = 0; rollmap_option_at(rm, i); i++) {
            g_autofree char *flag = option_flag(rollmap_option_at(rm, i));
            g_autofree char *meaning = option_meaning(rollmap_option_at(rm, i));
            char *entry = g_strconcat(flag, "\n", meaning, NULL);
            const char *before = g_hash_table_lookup(commands, entry);
            g_hash_table_insert(commands, entry,
                                g_strconcat(before ? before : "", before ? ", " : "For ",
                                            rollmap_command_name(command), NULL));
            if (before)
                g_free(entry);
            else
                g_ptr_array_add(entries, entry);
        }
    }
    g_ptr_array_sort(entries, compare_flags);
    for (guint i = 0; i < entries->len; i++) {
        g_auto(GStrv) parts = g_strsplit(entries->pdata[i], "\n", 2);
        append_roff(out, ".TP\n.B ", parts[0]);
        append_roff(out, "", parts[1]);
        append_roff(out, ".br\n", g_hash_table_lookup(commands, entries->pdata[i]));
    }
}

char *manual_page(rollmap *rm) {
    GString *out = g_string_new(NULL);
    g_string_printf(
        out,
        ".TH ROLLMAP 1 \"\" \"rollmap %s\"\n.SH NAME\nrollmap \\- roll dice into dungeons, and draw them as maps\n"
        ".SH SYNOPSIS\n.B rollmap\n.I COMMAND\n.RI [ OPTION ...]\n.SH DESCRIPTION\n"
        "A generator rolls a place by a dice procedure, lays it out on a grid, and draws it with a key and a legend.\n"
        "A seed always gives the same map. The extension of each output picks its format.\n.SH COMMANDS\n",
        rollmap_version());
    for (int i = 0; rollmap_command_name(i); i++) {
        g_autofree char *usage =
            g_strconcat(rollmap_command_name(i), " ", rollmap_command_arguments(i), NULL);
        append_roff(out, ".TP\n.B ", usage);
        append_roff(out, "", rollmap_command_help(i));
    }
    g_string_append(out, ".SH OPTIONS\n");
    append_options(out, rm);
    g_string_append(out, MANUAL_END);
    return g_string_free(out, FALSE);
}

char *bash_completion(rollmap *rm) {
    GString *out = g_string_new(
        "# bash completion for rollmap\n_rollmap() {\n"
        "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} choices=\n"
        "    [ \"$before\" != = ] || before=${COMP_WORDS[COMP_CWORD-2]}\n"
        "    [ \"$word\" != = ] || word=\n"
        "    case $before in\n"
        "    --theme | --style | --form | --format | theme | style)\n"
        "        choices=$(\"${1/#\\~/$HOME}\" list \"${before#--}s\" | cut -d' ' -f1) ;;\n"
        "    --view) choices='gm player table both' ;;\n"
        "    --orientation) choices='portrait landscape' ;;\n"
        "    --projection) choices='plan isometric' ;;\n"
        "    --corner) choices='ne se sw nw' ;;\n"
        "    --units) choices='ft m' ;;\n"
        "    --paper) choices='a3 a4 a5 letter legal' ;;\n"
        "    list) choices='themes styles symbols props groups interiors rooms forms formats steps' ;;\n"
        "    show) choices='theme style language' ;;\n"
        "    esac\n    [ \"$COMP_CWORD\" != 1 ] || choices='");
    for (int i = 0; rollmap_command_name(i); i++)
        g_string_append_printf(out, "%s ", rollmap_command_name(i));
    g_string_append(
        out, "--help --version'\n    [ \"${word#-}\" = \"$word\" ] || case ${COMP_WORDS[1]} in\n");
    for (int command = 0; rollmap_command_name(command); command++) {
        rollmap_begin(rm, rollmap_command_name(command));
        g_string_append_printf(out, "    %s) choices='", rollmap_command_name(command));
        for (int i = 0; rollmap_option_at(rm, i); i++)
            g_string_append_printf(out, "--%s ", rollmap_option_name(rollmap_option_at(rm, i)));
        g_string_append(out, "--help' ;;\n");
    }
    g_string_append(
        out,
        "    esac\n    COMPREPLY=($(compgen -W \"$choices\" -- \"$word\"))\n}\ncomplete -o default -F _rollmap rollmap\n");
    return g_string_free(out, FALSE);
}
