# The troubles of a cottage, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: The milk has soured and the hens have stopped laying since <first> quarrelled with <second>.
        Each says that the other has laid a curse, and a witch-finder has been sent for and comes tomorrow.
      hook: A neighbour offers a flitch of bacon and 5 gold to have the matter settled. The last witch-finder
        burnt three sheds and a goat-house.
      first-part: <first> stopped putting out the nightly saucer of cream, to save money, on the day of the
        quarrel. A tiny note found in the saucer is in an apron pocket. It is too small to read without a
        lens.
      second-part: <second> has caught the house’s hob turning the milk, and has it in a stocking, taking it
        for <first>’s imp. It says to anyone who listens that it is on strike, and wants nine nights’ cream.
      first-wish: to borrow a magnifying glass
      second-wish: advice on what imps eat
    - trouble: The rent of 12 gold has gone from the teapot, and only <first> and <second> knew that it was
        there. The bailiff comes at sunset to take the door off its hinges.
      hook: <first> is sitting on a packed bundle. “I cannot pay you in money,” <first> says, “but find my
        rent and there is a bed here for life.”
      first-part: <first> has mislaid the rent twice before, and fears that this is a failing mind. In a
        pocket is a pawn ticket for 4 gold, on a wedding ring, which is all that could be raised.
      second-part: <second> paid the rent early as a kindness, to a man who said that he was the bailiff. His
        receipt, in <second>’s hat, is on the back of a playbill. He is acting at the crossroads until dusk,
        and repays if shamed before his audience.
      first-wish: to be told that everyone forgets things
      second-wish: to know what the bailiff looks like
    - trouble: The giant marrow that <first> grew for tomorrow’s show has vanished. <second> and <third> were
        both seen with a barrow, and the families are choosing sides and pitchforks.
      hook: "“Eleven months I sat up with that marrow,” says <first>. “Get it to the show, and half of the 20
        gold prize is yours.”"
      first-part: <first> fed the marrow on something bought from a wizard. The bottle, in a pocket, says “May
        cause wandering. Comes when called by name.” <first> cannot read, and has never told a soul that its
        name is Gerald.
      second-part: <second> came at midnight to steal the marrow, saw it walk off towards the duck pond, and
        has not touched a drink since. A torn tendril in one pocket still curls round a finger.
      third-part: <third> met the marrow in the lane, took it for a stray pig in the dark, and barrowed it to
        the village pound. The pound-keeper’s ticket is in a cuff. It has since burrowed, and comes up only if
        called.
      first-wish: to have a label read out, in private
      second-wish: to be assured that vegetables cannot move
      third-wish: a reward for finding somebody’s pig
    - trouble: A wolf has been seen at the cottage door on three full moons, and the shepherds blame <first>.
        <second> has sworn to sit up with a silver knife, and the moon is full tonight.
      hook: The shepherds will pay 15 gold to be rid of a wolf. One of them adds quietly that it has never
        touched a sheep.
      first-part: <first> knows who the wolf is, and lets it in to sleep by the fire, where it is no trouble.
        A shirt button of <second>’s, found in its fur, is in a pocket. <first> would sooner take the blame
        than tell.
      second-part: <second> is the wolf, and remembers nothing of it. It began with a grey fur belt bought at
        a fair, which <second> still wears. Taking it off ends the matter. Holding silver at moonrise will
        burn badly.
      first-wish: a large marrow bone by nightfall
      second-wish: something for fleas
    - trouble: Letters have come for ten years from <first>’s old friend at sea, and the last says that he is
        coming to stay tomorrow. <second>, who always reads them aloud, has turned grey and begun to pack.
      hook: <first> offers a goose dinner and 4 gold for help in getting ready for a guest. “And do find out
        what ails <second>.”
      first-part: <first> learnt to read from a primer, kept in one pocket, and has long known that the friend
        is dead and who writes for him. <first> forged the last letter to tease out a confession, and has a
        hug ready.
      second-part: <second> has made up every letter since the friend was drowned, to spare <first>, and has
        the true news in a tobacco tin. But <second> did not write the last one, and believes that a drowned
        man is coming.
      first-wish: the house made fit for a sea captain
      second-wish: to know what keeps off the drowned
    - trouble: <first> promised the fairies “the first thing to cross my doorstep on Monday”, and they collect
        tonight. <second> and <third> both called that morning, and each says that the other went in first.
      hook: There is a ring of toadstools round the cottage, and it is getting smaller. <first> offers a jar
        of honey that heals wounds to anyone who can beat a fairy bargain.
      first-part: <first> made the bargain to cure a cow, expecting the cat, which slept late. The terms are
        on an oak leaf in one pocket. They say “thing”, and “whether it walk, roll or be thrown”.
      second-part: <second> really did go in first, and is lying out of terror. On the step <second> trod on
        something round, and still has the bruise and a wisp of red wool on one heel.
      third-part: <third> dropped a ball of red wool at the gate, and it rolled in over the step ahead of
        everyone. It is in a pocket, and <third> has not given it a thought. The fairies must accept it, with
        a bad grace.
      first-wish: to meet somebody with a head for law
      second-wish: to borrow anything made of cold iron
      third-wish: to finish a red scarf, in case there is little time
  tables:
    household:
      - <first> lives here, by a garden, a few hens and never throwing anything away.
      - <first> has the cottage for life, and <second> is in and out of it all day.
      - The cottage is home to <first>, who can tell tomorrow’s weather by the chimney.
      - <first> keeps house here, and nobody has ever got away without eating something.
      - <first> lives here, and has shared a ladder and a long argument with <second> for years.
    wish:
      - a swarm got down from a high branch
      - the loan of a ladder, and to be reminded to return it
      - a wart charmed away before the fair
      - to hear what a city is like, and will not believe it
      - a pot of jam taken to a cousin two villages on
      - a name for a new calf
      - help in catching a hen that has gone wild
      - the firewood split, and pays in pie
      - to learn to write one word, for a surprise
      - a seed or a cutting from foreign parts
      - to have a dream explained
      - an escort through the wood after dark
      - a second opinion on a mushroom
      - someone to hold the other end of the wool
