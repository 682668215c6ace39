"""usage: serving.py TEST"""

import contextlib
import json
import os
import re
import select
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from server import command, serve

GRAPH = "links: [hall - crypt]\n"
HEAVY = "/map.png?generator=loops&seed=1&style=parchment&paper=600x850mm"


def assert_refused(answer, status, words):
    assert answer[0] == status and words in answer[1].decode(), (answer[0], answer[1][:300])


def a_map_has_the_bytes_of_the_command_line(server):
    for name in ("svg png jpg webp pdf json yaml md html dot uvtt foundry foundry-journal vtt-jpg "
                 "gridmapper url textmapper board").split():
        made = command("cluster", "--seed", "7", "-o", "-", "--format", name)
        assert server.ask(f"/map.{name}?generator=cluster&seed=7") == (200, made), name
    made = command("loops", "--seed", "a b", "--bare", "--view", "player", "--style", "ink", "-o",
                   "-", "--format", "svg")
    assert server.ask("/map.svg?generator=loops&seed=a+b&bare&view=player&style=ink") == (200, made)
    files = {"file": GRAPH, "style": "extend: ink\ncolours: {paper: '#ffeeaa'}\n"}
    for role, text in files.items():
        Path(f"{role}.yaml").write_text(text)
    made = command("render", "file.yaml", "--style", "style.yaml", "--seed", "1", "-o", "-",
                   "--format", "svg")
    assert server.upload("/map.svg?seed=1", **files) == (200, made)
    assert server.ask("/map.json", made)[1] == command("render", "-", "-o", "-", "--format", "json",
                                                       given=made)
    assert_refused(server.ask("/map.json?style=ink&bare"), 400, "does not apply")
    assert_refused(server.ask("/map.svg?generator=npc"), 400, "generator of maps")
    assert_refused(server.ask("/map.svg?roms=3"), 400, "did you mean --rooms")
    assert_refused(server.ask("/map.bmp"), 404, "unknown format")


def a_game_has_the_transcript_of_the_terminal(server):
    for generator in ("cluster", "tunnels", "loops", "ruin"):
        choices = []
        for turn in range(25):
            path = f"/explore?generator={generator}&seed=5&choices={'.'.join(choices)}"
            turns = json.loads(server.ask(path)[1])["turns"]
            choices.append(str(1 + turn * 7 % len(turns[-1]["choices"])))
        told = "".join((f"\n> {turn['chosen']}\n" if "chosen" in turn else "") +
                       f"{turn['events']}\n{turn['status']}{turn['place']}\n" +
                       "".join(f"  {i}. {text}\n" for i, text in enumerate(turn["choices"], 1))
                       for turn in turns)
        command(generator, "--seed", "5", "-o", "map.json")
        assert told == command("explore", "map.json", "--seed", "5", "--no-sketch",
                               given=" ".join(choices[:-1]).encode()).decode()
    assert_refused(server.ask("/explore?seed=5&choices=99"), 400, "choose a number")


def a_turn_goes_on_from_a_saved_game(server):
    made = command("loops", "--seed", "5", "-o", "-", "--format", "json")
    whole = json.loads(server.ask("/turn?seed=2&choices=1.1.99.1", made)[1])
    assert len(whole["turns"]) == 3 and whole["board"]["rooms"] == []
    first = json.loads(server.ask("/turn?seed=2&choices=1", made)[1])
    rest = json.loads(server.upload("/turn?choices=1", save=first["save"])[1])
    assert [rest[part] for part in ("save", "board")] == [whole["save"], whole["board"]]
    assert rest["turns"][-1] == whole["turns"][-1]
    assert_refused(server.ask("/turn"), 400, "POST a map")
    assert_refused(server.upload("/turn", save="{}"), 400, "no saved game")


def it_listens_on_loopback_and_refuses_foreign_hosts_and_origins(server):
    listening = [line.split()[1] for line in Path("/proc/net/tcp").read_text().splitlines()
                 if f":{server.port:04X} 00000000:0000 0A" in line]
    assert listening == [f"0100007F:{server.port:04X}"], listening
    own = f"localhost:{server.port}"
    assert server.ask("/", Host=own, Origin=f"http://{own}")[0] == 200
    for host in ("example.com", f"localhost.example.com:{server.port}", "192.0.2.1", ""):
        assert_refused(server.ask("/", Host=host), 403, "its own address")
    for origin in ("http://example.com", "null", "http://127.0.0.1:1"):
        assert_refused(server.ask("/map.svg", GRAPH, Origin=origin), 403, "its own page")
    assert_refused(server.ask("/map.svg", Sec_Fetch_Site="cross-site"), 403, "its own page")


def it_opens_no_path_that_a_request_names(server):
    for role, builtin in (("theme", "castle"), ("style", "ink"), ("lang", "de")):
        Path("own.yaml").write_text(f"extend: {builtin}\n")
        command("cluster", f"--{role}", "own.yaml", "-o", "works.svg")
        for name in ("own.yaml", os.path.abspath("own.yaml")):
            assert_refused(server.ask(f"/map.svg?{role}={name}"), 400, "unknown")
            assert_refused(server.upload("/map.svg", **{role: f"extend: {name}\n"}), 400, "unknown")
        assert server.upload("/map.svg", **{role: f"extend: {builtin}\n"})[0] == 200
    Path("own.yaml").write_text("extend: castle\n")
    made = command("cluster", "--theme", "own.yaml", "-o", "-", "--format", "json")
    assert_refused(server.ask("/map.svg?reroll=1", made), 400, "unknown theme")
    assert_refused(server.ask("/map.svg?output=x.svg"), 400, "only on the command line")
    assert_refused(server.ask("/own.yaml"), 404, "no such page")
    assert_refused(server.ask("/../own.yaml"), 404, "no such page")


def it_caps_bodies_and_maps(server):
    most = GRAPH.encode().ljust(8 << 20, b"\n")
    assert server.ask("/map.json", most)[0] == 200
    assert_refused(server.ask("/map.json", b"", Content_Length=str(len(most) + 1)), 413, "8 MiB")
    assert_refused(server.ask("/map.json", iter([most, b"\n"])), 413, "8 MiB")
    assert server.ask("/map.json?rooms=500")[0] == 200
    assert_refused(server.ask("/map.json?rooms=501"), 400, "500 rooms")
    chain = "links:\n" + "".join(f"- r{i} - r{i + 1}\n" for i in range(500))
    assert_refused(server.ask("/map.json", chain), 400, "500 rooms")
    assert_refused(server.ask("/map.svg", "(0,0)f(900,900)f"), 400, "500000 cells")
    vast = [{"id": str(n), "kind": "room", "level": n, "cells": [[0, 0, 4096, 4096]]}
            for n in range(1, 101)]
    assert_refused(server.ask("/map.svg", json.dumps({"format": "rollmap", "version": 1,
                                                      "spaces": vast})), 400, "500000 cells")
    assert_refused(server.ask("/map.png?cell=700"), 400, "million pixels")
    assert_refused(server.ask("/map.pdf?rooms=60&square=100mm&seed=1"), 400, "300 pages")
    assert_refused(server.ask("/explore?choices=" + "1." * 4000 + "1"), 400, "4000 turns")


def it_caps_connections(server):
    held = [server.connect() for _ in range(64)]
    for connection in held:
        connection.request("GET", "/icon.svg")
        assert connection.getresponse().read()
    with socket.create_connection(("127.0.0.1", server.port), timeout=1) as extra:
        try:
            extra.sendall(b"GET /icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert not extra.recv(1), "one more was served"
        except (TimeoutError, ConnectionError):
            pass
    held[0].request("GET", "/icon.svg")
    assert held[0].getresponse().status == 200


def start_heavy_requests(server, count):
    """Returns their connections once the server is at work on them."""
    before = server.processor_seconds()
    connections = [server.connect() for _ in range(count)]
    for connection in connections:
        connection.request("GET", HEAVY)
    sockets = [connection.sock for connection in connections]
    while server.processor_seconds() < before + 0.2:
        assert not select.select(sockets, [], [], 0.01)[0], "the request is not heavy"
    return connections


def a_light_request_overtakes_heavy_ones(server):
    heavy = start_heavy_requests(server, 9)
    assert server.ask("/map.svg?generator=five-room&seed=1")[0] == 200
    assert not select.select([connection.sock for connection in heavy], [], [], 0)[0]


def heavy_requests_that_had_to_wait_get_whole_answers(server):
    with ThreadPoolExecutor(5) as clients:
        answers = set(clients.map(server.ask, [HEAVY] * 5))
    assert answers == {(200, command("loops", "--seed", "1", "--style", "parchment", "--paper",
                                     "600x850mm", "-o", "-", "--format", "png"))}


def work_is_dropped_when_its_client_has_gone(server):
    at_rest = server.processor_seconds()
    assert server.ask(HEAVY)[0] == 200
    cost_of_one = server.processor_seconds() - at_rest
    for connection in start_heavy_requests(server, 9):
        connection.close()
    before = server.processor_seconds()
    server.wait_until_idle()
    assert server.processor_seconds() - before < 3 * cost_of_one


def a_client_that_only_stops_sending_is_answered(server):
    with contextlib.closing(start_heavy_requests(server, 1)[0]) as connection:
        connection.sock.shutdown(socket.SHUT_WR)
        response = connection.getresponse()
        assert response.status == 200 and response.read()[-8:-4] == b"IEND"


def a_signal_ends_it_with_requests_in_hand(server):
    heavy = start_heavy_requests(server, 9)
    server.process.terminate()
    assert server.process.wait(timeout=3) == 0
    for connection in heavy:
        connection.close()


def eight_clients_are_all_served_with_level_memory(server):
    paths = ["/map.svg?generator=five-room&seed={}", "/map.json?generator=cluster&seed={}",
             "/map.png?generator=five-room&width=200&seed={}", "/look.css?{}",
             "/explore?generator=five-room&choices=1&seed={}"]

    def memory_after(numbers):
        with ThreadPoolExecutor(8) as clients:
            assert set(clients.map(lambda n: server.ask(paths[n % 5].format(n))[0], numbers)) == {200}
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1])

    # A sanitizer holds on to freed memory, and finds leaks itself.
    if "ASAN_OPTIONS" in os.environ or "TSAN_OPTIONS" in os.environ:
        memory_after(range(100))
        return
    early, late = memory_after(range(500)), memory_after(range(500, 2000))
    print(f"{early} kB after 500 requests, and {late} kB after 2,000")
    assert late < 1.2 * early


with serve() as running:
    globals()[sys.argv[1]](running)
