extend: dungeon
dungeon: {sections: {cave: none, flooded: none}}
architecture: {wings: 100, junctions: 100, suites: 100, shaped-rooms: 0}
