# The troubles of a mill, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: Every sack that leaves the mill is four pounds light, and the farmers blame <first>. <second>
        does the weighing this month, and tomorrow the farmers come to break the wheel.
      hook: "“I take my lawful toll and not a grain more,” says <first>. “Prove it by tomorrow, and you shall
        have 20 gold.”"
      first-part: <first> is honest, but lost the mill’s brass weight in the race, and made another of clay,
        painted. The brush is in a pocket. It was true when wet, and has been drying ever since.
      second-part: <second> noticed the weight growing lighter, said nothing, and has sold the flour that was
        left over. The 18 gold is in a stocking, with a tally of who is owed what.
      first-wish: the loan of a true weight, quietly
      second-wish: to leave before market day
    - trouble: The wheel stops dead each noon and turns backwards, and flour comes out as grain. <first> says
        that <second> has offended the river, and the village will be out of bread in two days.
      hook: The baker offers 15 gold and a year of buns to anyone who can make the mill go the right way
        round.
      first-part: "<first> should throw the river sprite a loaf each new moon, but this time threw a stale
        one. It came back, with a wet note that is in a pocket: “And I want my comb.” A fresh loaf is half of
        the cure."
      second-part: <second> found a green glass comb on the sluice, and has had wonderful hair ever since. It
        is tucked behind one ear, and drips. <second> will part with it for any other comb and a compliment.
      first-wish: a really good loaf, and will not say who for
      second-wish: somebody to notice a change of appearance
    - trouble: <first> boasted that <second> can grind straw into gold, and the duke has heard. <third> has
        brought his order for a sackful, which he collects tomorrow with an executioner.
      hook: "“It was a figure of speech,” says <first>. “Get us out of this, and you may have 30 gold and the
        donkey.”"
      first-part: <first> made the boast after finding real gold dust in the flour three days running, and has
        a thimbleful in a pocket. It began when the new millstone was put in.
      second-part: <second> has chipped a glittering flake from the new millstone, and keeps it in a shoe with
        the quarry’s ticket. The stone has a vein of gold. <second> means to run off tonight and stake a
        claim.
      third-part: <third> told the duke of the boast for a reward, and is sorry. <third> has his letter in a
        hat, and knows that he owns every quarry in the county. News of a gold mine would please him far
        better than a sack.
      first-wish: to meet someone who knows about rocks
      second-wish: directions to a quarry, and a head start
      third-wish: some good news to take to the duke
    - trouble: Everyone who ate Tuesday’s flour has been dancing ever since. <first> ground it and <second>
        brought the grain in, and forty more sacks go to the town tomorrow.
      hook: A constable jigs up to you, grey with tiredness. He offers 25 gold to anyone who can make it stop.
      first-part: <first> bought the grain at half price and asked no questions. In it was a fiddle as long as
        a finger, now in a pocket and still playing faintly. The dancing lasts until it is given back.
      second-part: <second> reaped the grain by night from the fairy ring on Hob’s Hill, and has a tiny
        summons pinned to one collar, unnoticed. It demands the return of “the band’s property” to the ring by
        moonrise.
      first-wish: something to stop a ringing in the ears
      second-wish: never to go near Hob’s Hill again
    - trouble: A man’s hat and one boot were found in the mill race, and the tax assessor has not been seen
        since he called. <first> and <second> each hint that the other did it, and the sheriff comes at dusk.
      hook: The assessor’s wife offers 20 gold to know what became of him. She seems more cross than grieved.
      first-part: <first> shouted at the assessor, turned away, heard a splash, and thinks that <second>
        pushed him. To shield <second>, <first> hid his ledger, which is under an apron. The hints slipped out
        from nerves.
      second-part: <second> helped the assessor to fake his drowning, for 5 gold, so that he could join a
        circus. His note in <second>’s cap says so, and gives the next pitch, a mile off. <second> swore to
        keep it secret for a week.
      first-wish: to know how long a person can hold a breath
      second-wish: to know whether an oath counts if it was paid for
    - trouble: Someone has twice tried to fire the mill by night, and <first> has found oily rags. <second>
        and <third> both smell of smoke, and with the dust so dry a third try will blow the roof off.
      hook: <first> has not slept for three nights, and offers 25 gold to anyone who will watch through the
        fourth.
      first-part: <first> has saved money by using lamp oil on the main bearing in place of tallow, and wraps
        it in rags to stop the squeal. The chandler’s bill is in a pocket. <first> has not connected this with
        the fires.
      second-part: <second> sleeps here in secret, having nowhere else, and beat out both fires. A scorched
        blanket is rolled under one arm. <second> saw them start at the main bearing with nobody near, but
        dares not say so.
      third-part: <third> was sent by a rival mill to start a fire, and came twice to find one already going.
        The rival’s note and an unused tinderbox are in a pouch. Shaken, <third> would testify, and knows that
        tallow cures a hot bearing.
      first-wish: to be told who would hate a miller
      second-wish: ointment for a burn, and a cheap bed
      third-wish: to know whether wishing a thing can make it happen
  tables:
    household:
      - <first> works the mill, and grinds for three parishes that all count their sacks twice.
      - <first> has the lease of the mill, and shouts even when the stones are still.
      - <first> runs the mill day and night while the water lasts, and <second> has given up brushing off the
        flour.
      - The mill is kept by <first>, who takes one scoop in sixteen and is never believed.
      - <first> keeps the mill, and <second> knows which parts of it to kick.
    wish:
      - a hand with twenty sacks, and pays a penny for each
      - to go next, and has been waiting since dawn
      - a good mouser, or even a willing one
      - a cure for sneezing
      - to catch the old pike in the pond
      - a ring found, which went into one of the sacks
      - five minutes of complete quiet
      - to learn to swim, without anyone watching
      - a cart pulled out of the ford
      - a sample of flour taken to a baker in town
      - to see a windmill, and does not quite believe in them
      - a sum checked by somebody with no stake in it
      - a dry place to sit
      - to hear the price of wheat in other parts
