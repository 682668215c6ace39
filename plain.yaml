extend: dungeon
architecture: none
