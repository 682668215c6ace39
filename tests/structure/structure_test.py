"""Shows that each check in .ci/structure can fail, on small trees made for the purpose."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / ".ci" / "structure"


def include(name: str) -> str:
    return f'#include "{name}"\n'


class Structure(unittest.TestCase):
    def expect(self, files: dict[str, str], *faults: str) -> None:
        with tempfile.TemporaryDirectory() as folder:
            for name, text in files.items():
                path = Path(folder, "src", name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8")
            run = subprocess.run(
                [sys.executable, SCRIPT], cwd=folder, capture_output=True, text=True, check=False
            )
        self.assertEqual(run.stderr, "")
        self.assertEqual(run.stdout.splitlines(), list(faults))
        self.assertEqual(run.returncode, 1 if faults else 0)

    def test_a_sound_tree_passes(self) -> None:
        self.expect({
            "base/grid.h": "typedef struct Grid Grid;\n// typedef int Map;\n",
            "base/grid.c": include("base/grid.h") + "struct Grid { int w; };\n",
            "model/map.h": include("base/grid.h") + "typedef struct { Grid *grid; } Map;\n",
        })

    def test_a_tree_without_sources(self) -> None:
        self.expect({"notes.txt": ""}, "src: holds no C files")

    def test_a_folder_without_a_place(self) -> None:
        self.expect({"odd/a.c": ""}, "src/odd/a.c:1: odd/ has no place in ORDER in .ci/structure")

    def test_includes_against_the_order(self) -> None:
        for folder, other in [
            ("base", "model"),
            ("place/shared", "place/dungeon"),
            ("place", "furnish"),
            ("place/dungeon", "generate"),
            ("draw/line", "place/shared"),
            ("cli", "api"),
            ("web", "base"),
        ]:
            with self.subTest(folder=folder, other=other):
                self.expect(
                    {f"{folder}/a.c": "\n" + include(f"{other}/b.h"), f"{other}/b.h": ""},
                    f"src/{folder}/a.c:2: {folder}/ may not include {other}/",
                )

    def test_cairo_in_the_geometry(self) -> None:
        self.expect(
            {"draw/outline/a.c": "#include <cairo.h>\n"},
            "src/draw/outline/a.c:1: draw/outline/ is geometry, and may not include cairo.h",
        )

    def test_files_that_share_a_name(self) -> None:
        self.expect(
            {"base/site.c": "", "model/site.h": ""},
            "src/model/site.h:1: shares its name with base/site.c",
        )

    def test_files_that_include_each_other(self) -> None:
        self.expect(
            {"base/a.h": "", "base/a.c": include("base/b.h"), "base/b.h": include("a.h")},
            "src/base/b.h:1: these include each other: a -> b -> a",
        )

    def test_a_longer_circle(self) -> None:
        self.expect(
            {"base/a.h": include("b.h"), "base/b.h": include("c.h"), "base/c.h": include("a.h")},
            "src/base/c.h:1: these include each other: a -> b -> c -> a",
        )

    def test_a_type_name_with_two_meanings(self) -> None:
        for other in [
            "typedef struct { int a[2]; } Site;",
            "struct Site { int a; };",
            "typedef enum { NEAR, FAR } Site;",
            "typedef bool Site(const char *text);",
            "typedef void (*Site)(int a);",
            "typedef int Site[4];",
        ]:
            with self.subTest(other=other):
                self.expect(
                    {"base/a.c": "typedef int Site;", "model/b.c": other},
                    "src/model/b.c:1: the type Site is also defined at base/a.c:1",
                )


if __name__ == "__main__":
    unittest.main()
