# What a GM needs to know of the ending, the ways and the drawing on any dungeon’s map.
adventure:
  after:
    If the party wins: [<ending>, The hoard is in room <hoard.room>.]
    Rulings:
      - Arrows or the words “way in” mark the ways in.
      - A servant of the foe guards any way in to room <foe.number> or a room beside it.<if.near>
      - Whatever leads off the map is blocked a little further on.<if.off-map>
      - A pit or ladder that the key does not explain is <pit-depth> and leads nowhere, and such
        steps only change the height of the floor.<if.pit>
      - A chasm is <100 ft> deep, unless the key says otherwise.<if.chasm>
      - A sheer drop is <15 ft>, unless the key says otherwise.<if.drop>
      - A place with no number holds only what is drawn, and nothing of worth.
      - A barred or locked way can be forced in ten minutes, loudly.<if.lock>
      - A sealed door bears a picture of what opens it. Breaking through takes an hour, loudly.<if.sealed>
      - Those who live here can open the doors on their own paths.<if.shut>
      - Wanderers get back through a one-way door or up a drop with a wedge or a rope, which they take
        away.<if.one-way>
      - A guardian or puzzle that bars “the way” bars every way on from its room.<if.guardian>
      - A clue shows the way to the room that it names.
      - Whoever comes at a noise or an alarm is a servant of the foe.<if.small>
      - Each half hour and after any loud noise, there is one chance in three of a wanderer. Wanderers are in
        addition to those in the rooms.<if.large>
      - A faction’s prize does only what its name says, and sells for 200 <coins>.<if.large>
      - Riches that are given no worth fetch 50 <coins> a room, and unexplained chests hold junk.
  tables:
    numerals: [One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Eleven, Twelve, Thirteen, Fourteen,
               Fifteen, Sixteen, Seventeen, Eighteen, Nineteen, Twenty]
    same-name: [Far <room.name>, Side <room.name>, Back <room.name>, Old <room.name>, Odd <room.name>,
                Lone <room.name>, Spare <room.name>, Last <room.name>]
    cramped:
      - The room is so small that any followers spill into the ways outside.
