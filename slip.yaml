extend: dungeon
architecture: {parts: {a: {corners: blunt}}}
