"""usage: check.py ROLLMAP FOLDER [CHECKER]

Imports other tools' files from FOLDER/{gridmapper,textmapper,watabou,donjon}, and compares each
map's floor and doors with a reading of the source that shares no code with rollmap. Also lays out
FOLDER/graphs. CHECKER is a program that judges map files, and takes --imported.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

STEPS = {"west": (-1, 0), "north": (0, -1), "east": (1, 0), "south": (0, 1)}
SIDES = list(STEPS)
OUR_DOORS = {"door", "double-door", "secret", "concealed", "one-way", "arch", "portcullis"}
TILE_DOORS = {"door", "gate", "secret", "concealed", "one-way-door", "archway", "portcullis"}


def edge(level, x, y, side):
    """An edge as its middle, in half cells."""
    return level, 2 * x + STEPS[side][0], 2 * y + STEPS[side][1]


def ours(plan):
    """The floor's cells, and for each door the edges that it covers."""
    floor = {(space["level"], x + i, y + j) for space in plan["spaces"]
             for x, y, w, h in space["cells"] for i in range(w) for j in range(h)}
    doors = []
    for door in plan["openings"] + plan.get("marks", []):
        if door["kind"] in OUR_DOORS and "side" in door:
            across = door["side"] in ("north", "south")
            width = door.get("width") or door.get("w" if across else "h", 1)
            doors.append({edge(door["level"], door["x"] + i * across, door["y"] + i * (not across),
                               door["side"]) for i in range(width)})
    return floor, doors


def covered(name, x, y, turns):
    """The cells that a symbol floors."""
    arc = re.fullmatch(r"arcw?(\d?)", name)
    size = int(arc[1] or 1) if arc else 2 if "big" in name else 1
    for i in range(0 if name == "diagonal-line" else size):
        for j in range(2 if name == "stair" else size):
            if not arc or (size - 1 - i) ** 2 + (size - 1 - j) ** 2 < size ** 2:
                dx, dy = ((i, j), (-j, i), (-i, -j), (j, -i))[turns]
                yield x + dx, y + dy


def from_items(items):
    floor, doors = set(), []
    for level, x, y, slot, name, turns in items:
        if slot in ("floor", "arc"):
            floor |= {(level + 1, *cell) for cell in covered(name, x, y, turns)}
        elif slot == "edge" and name in TILE_DOORS:
            doors.append({edge(level + 1, x, y, SIDES[turns])})
    return floor, doors


def gridmapper(path):
    items = json.loads(path.with_suffix(".expected.json").read_text())
    return from_items((*item[:5], int(item[5]) // 90 % 4) for item in items)


def textmapper(path):
    items = []
    for x, y, level, rest in re.findall(r"^(\d\d)(\d\d)(\d\d)? (.*)$", path.read_text(), re.M):
        for word in re.sub(r'"[^"]*"', "", rest).split():
            name, way = re.fullmatch(r"(.*?)(?:-([nesw]{1,2}|rotated))?", word).groups()
            on_edge = name in TILE_DOORS | {"wall", "curtain", "window", "gap", "corner-pillar"}
            order = "w n e s" if on_edge else "s w n e" if name == "stair" else "se sw nw ne"
            turns = order.split().index(way) if way in order.split() else 0
            items.append((int(level or 0), int(x) - 1, int(y) - 1, "edge" if on_edge else "floor",
                          name, turns))
    return from_items(items)


def in_cells(floor, door_cells):
    """For formats whose doors take a whole cell, and so may be on any of its edges."""
    return ({(1, *cell) for cell in floor},
            [{edge(1, *cell, side) for side in SIDES} for cell in door_cells])


def watabou(path):
    plan = json.loads(path.read_text())
    return in_cells({(r["x"] + i, r["y"] + j) for r in plan["rects"]
                     for i in range(r["w"]) for j in range(r["h"])},
                    [(d["x"], d["y"]) for d in plan["doors"] if d["type"] in (1, 2, 4, 5, 6, 7)])


def donjon(path):
    if path.suffix == ".json":
        rows = [["D" if cell & 0x3F0000 else "F" if cell & 6 else "" for cell in row]
                for row in json.loads(path.read_text())["cells"]]
    else:
        rows = [line.split("\t") for line in path.read_text().split("\n")]
    cells = {(x, y): code for y, row in enumerate(rows) for x, code in enumerate(row) if code}
    return in_cells(cells, [cell for cell, code in cells.items() if code.startswith("D")])


def differences(plan, source):
    (floor, doors), (their_floor, their_doors) = ours(plan), source
    yield from (f"the floor differs at {cell}" for cell in sorted(floor ^ their_floor))
    for door in their_doors:
        if not any(door & own for own in doors):
            yield f"the door at {min(door)} is missing"
    for own in doors:
        if not any(door & own for door in their_doors):
            yield f"the door at {min(own)} is not in the source"


def main(rollmap, folder, checker=None):
    faults = count = 0
    with tempfile.TemporaryDirectory() as scratch:
        for tool in (gridmapper, textmapper, watabou, donjon, None):
            files = sorted(Path(folder, tool.__name__ if tool else "graphs").iterdir())
            for path in (path for path in files if ".expected." not in path.name):
                made = Path(scratch, "map.json")
                seed = [] if tool else ["--seed", "1"]
                subprocess.run([rollmap, "render", path, *seed, "--quiet", "-o", made, "-o",
                                made.with_suffix(".svg")], check=True)
                found = list(differences(json.loads(made.read_text()), tool(path))) if tool else []
                if checker:
                    verdict = subprocess.run([checker, "--imported", made], capture_output=True,
                                             text=True, check=False)
                    found += [verdict.stdout] if verdict.returncode else []
                for fault in found[:5]:
                    print(f"{path}: {fault}")
                faults += bool(found)
                count += 1
    print(f"{faults} of {count} files are faulty")
    return faults > 0 or count == 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else __doc__)
