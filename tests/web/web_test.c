// Each of these is a function in serving.py.
#include "support/shell.h"

TestSuite(web, .init = scratch_open, .fini = scratch_close);

#define SERVING(name)                                                                              \
    Test(web, name) {                                                                              \
        run_ok("python3 -B $ROOT/tests/web/serving.py " #name);                                    \
    }

SERVING(a_map_has_the_bytes_of_the_command_line)
SERVING(a_game_has_the_transcript_of_the_terminal)
SERVING(a_turn_goes_on_from_a_saved_game)
SERVING(it_listens_on_loopback_and_refuses_foreign_hosts_and_origins)
SERVING(it_opens_no_path_that_a_request_names)
SERVING(it_caps_bodies_and_maps)
SERVING(it_caps_connections)
SERVING(a_light_request_overtakes_heavy_ones)
SERVING(heavy_requests_that_had_to_wait_get_whole_answers)
SERVING(work_is_dropped_when_its_client_has_gone)
SERVING(a_client_that_only_stops_sending_is_answered)
SERVING(a_signal_ends_it_with_requests_in_hand)
SERVING(eight_clients_are_all_served_with_level_memory)
