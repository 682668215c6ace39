# What a GM needs to know of the ways and the drawing on any dungeon's map.
adventure:
  after:
    Rulings: Arrows on the map mark the ways in. Ways, stairs and shafts that lead off the map are blocked a
      little further on. A pit or ladder that the key does not explain goes <10 ft> and leads nowhere, and
      such steps only change the height of the floor. A barred or locked way can be forced in ten minutes,
      loudly. Those who live here can open the doors on their own paths. A guardian or puzzle that bars “the
      way” bars every way on from its room. A clue shows the way to the room that it names. Where there is no
      table of them, a wanderer is a servant of the foe. Riches that are given no worth fetch 50 <coins> a
      room.
