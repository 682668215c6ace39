# What a GM needs to know of the ways and the drawing on any dungeon's map.
adventure:
  after:
    Rulings: Arrows on the map mark the ways in. Ways, stairs and shafts that lead off the map are blocked a
      little further on, unless you have more to add. A barred or locked way can be forced in ten minutes, loudly.
      Those who live here can open the doors on their own paths. A guardian or puzzle that bars “the way” bars
      every way on from its room. Riches that are drawn but given no worth are mostly show, and fetch 50 gold a room.
