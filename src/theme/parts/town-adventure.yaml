# The troubles of a town, what it lives by, and what the others there want.
adventure:
  troubles:
    - trouble: The town’s charter is missing, and <first> (<first.job>, room <first.number>), <second>
        (<second.job>, room <second.number>) and <third> (<third.job>, room <third.number>) each had it last.
        Unless it is shown tomorrow, the baron takes the market tolls for ever.
      hook: The crier is offering 50 gold and the freedom of the town for one sheet of old parchment, by
        tomorrow noon.
      first-part: <first> took the charter home to show off, spilt gravy on it, and gave it to <second> to
        clean. The seal came off, and is still in <first>’s pocket. It is not valid without it.
      second-part: <second> cleaned the charter so well that the words came off, and passed it to <third> as
        scrap. First, luckily, <second> learnt it by heart, and has a crib in one cuff.
      third-part: <third> has lined a hat with the blank parchment, and the warmth has brought back most of
        the writing. With its seal, and someone to supply the gaps, it will stand.
      first-wish: a stick of red wax
      second-wish: a quiet place to recite something
      third-wish: to know why people keep staring at a perfectly good hat
    - trouble: The water has turned pink, and those who drink it float a little. <first> (<first.job>, room
        <first.number>) accuses <second> (<second.job>, room <second.number>) of poisoning it, and <third>
        (<third.job>, room <third.number>) is raising a mob for tonight.
      hook: A woman tethered to a fence offers you 30 gold on behalf of the town. The children are having to
        be weighted.
      first-part: "<first> emptied a dead uncle’s bottles into the spring, not knowing that he was a wizard,
        and accuses <second> out of fright. One label is in a pocket: “Cloud essence. To fix, add plum
        stones.”"
      second-part: <second> has pink hands from secretly making the plum jam that wins every show under an
        aunt’s name. A bag of plum stones hangs at the belt. <second> drinks the water, and alone does not
        float.
      third-part: <third> is selling lead insoles, and wants the scare to last. <third> saw <first> at the
        spring, and has a dropped cork with the uncle’s initials in a purse, along with 22 gold.
      first-wish: to buy plums, in any quantity
      second-wish: a pair of gloves, and a fair hearing
      third-wish: to sell you some insoles
    - trouble: <first> (<first.job>, room <first.number>) and <second> (<second.job>, room <second.number>)
        have not spoken for twenty years, and the town has taken sides. Each has now hired bravos, who arrive
        tomorrow and charge by the window.
      hook: The townsfolk have put 40 gold in a jar for anyone who can end a feud. Nobody can tell you what it
        is about.
      first-part: <first> proposed marriage to <second> by letter twenty years ago, in a borrowed book, and
        got the book back with no word. It is carried everywhere, unopened since. The answer is at page
        ninety.
      second-part: <second> wrote “Yes” to a proposal from <first>, put it at page ninety of the book in which
        it came, and waited all night at the stile. The proposal is in a locket. Either can call off the
        bravos with a word.
      first-wish: to know whether <second> ever mentions the past
      second-wish: to hear that <first> is looking old
    - trouble: The town pays a yearly tribute to an ogre whom only <first> (<first.job>, room <first.number>)
        has met. <second> (<second.job>, room <second.number>) says that it has doubled, and <third>
        (<third.job>, room <third.number>) will lead the young folk up the hill tomorrow with scythes.
      hook: A knot of parents offers 45 gold. They want the ogre dealt with before their children try it.
      first-part: <first> found the ogre dead nine years ago, and has spent the tribute on the town’s roads
        and widows. The accounts are in a boot. This year’s demand for double was not <first>’s work, and
        <first> is terrified.
      second-part: <second> guessed that the ogre was dead, and told a cousin, who has moved into its cave
        with five bandits and a speaking trumpet. His note, in a sleeve, offers a share and says that they
        sleep until noon.
      third-part: <third> has scouted the hill, and has a sketch in a cap of a back way into the cave. <third>
        saw six pairs of ordinary boots there, and took them for the ogre’s victims.
      first-wish: an escort up the hill, ahead of the others
      second-wish: to take back something said in drink
      third-wish: a lesson in fighting, by tomorrow
    - trouble: The prize pig that is to be given to the queen tomorrow has gone. <first> (<first.job>, room
        <first.number>) was guarding it, and <second> (<second.job>, room <second.number>) and <third>
        (<third.job>, room <third.number>) have both been seen buying apples.
      hook: The town will be fined 200 gold if it has no pig for the queen. It would much rather pay you 40.
      first-part: <first> opened the pen, having grown fond of the pig, and gave it to <second> to hide. Its
        ribbon is in a pocket. <first> will help only if sure that it is not to be eaten.
      second-part: <second> hid the pig in a hollow oak outside town, and goes on leaving apples there though
        it has vanished. A tuft of blue wool from the bark is in one pocket.
      third-part: <third>, who wears a torn blue muffler, has moved the pig to a wood to hunt truffles. A
        court gazette wrapped round six of them says that the queen eats no meat, and longs for a truffle pig.
      first-wish: to know whether the queen likes pork
      second-wish: to meet a good tracker
      third-wish: a buyer for something rare and smelly
    - trouble: The founder’s statue is said to walk at night, smashing doors. <first> (<first.job>, room
        <first.number>) has seen it, <second> (<second.job>, room <second.number>) has lost most by it, and
        <third> (<third.job>, room <third.number>) means to blow it up tomorrow.
      hook: The council offers 35 gold to anyone who will stay out tonight and learn what the founder wants.
      first-part: <first> prised a bronze dog the size of a thumb from the founder’s pocket, for a dare, and
        still carries it. The statue really walks, and is looking for it. It tries each door that <first> has
        used that day.
      second-part: <second> has had three doors broken, each after a secret visit from <first> to play
        draughts for money. The scores are in a pocket, with the dates. <second> heard the statue whistle, as
        if for a dog.
      third-part: <third> has bought far too much powder, and has the receipt in a hat. It would flatten the
        street. <third> wants the bronze for scrap, and would call it off for the 9 gold that the powder cost.
      first-wish: to sleep somewhere different tonight
      second-wish: a stronger door
      third-wish: a long piece of fuse
    - trouble: Tomorrow’s election for mayor lies between <first> (<first.job>, room <first.number>) and
        <second> (<second.job>, room <second.number>). The voting tokens have been stolen, and with no vote
        the office falls to the baron’s nephew, who collects gallows.
      hook: The town clerk offers 30 gold for two hundred missing tokens, or for any lawful way of doing
        without them.
      first-part: <first> stole the tokens for fear of losing, and sank them in the marsh. There is marsh mud
        on both knees, and one token in a turn-up. <first> did not know about the nephew, and would now do
        anything.
      second-part: <second> has the town’s by-laws in a pocket, and knows that no vote is needed if one
        candidate withdraws. <second> saw <first> go to the marsh, and is waiting for a confession, but would
        settle for being made deputy.
      first-wish: to know how deep the marsh is
      second-wish: to hear <first> admit to one mistake
    - trouble: A piper has rid the town of rats, and the fee of 100 gold has vanished. <first> (<first.job>,
        room <first.number>) collected it, <second> (<second.job>, room <second.number>) counted it and
        <third> (<third.job>, room <third.number>) delivered it, and he plays a different tune at sunset.
      hook: A man in a patched coat is sitting on the boundary stone, polishing a pipe. The town’s mothers
        offer you 30 gold to see him paid.
      first-part: <first> could collect only 60 gold, and made up the weight with washers. A list of the four
        rich households that would not give is in a sleeve. They will pay their 10 each if it is about to be
        read aloud.
      second-part: <second> found washers in the bag, feared the blame, and took out the 60 real coins to keep
        them safe. They are in a money belt, and <second> has been trying all day to think how to say so.
      third-part: "<third> handed over the bag unopened, and was given a message, now in a hat: “Pay by
        sunset, or I bring them back with their cousins.” <third> has let people think that it is about the
        children, to hurry them."
      first-wish: someone with a loud voice
      second-wish: to be asked the right question, gently
      third-wish: everybody to make haste
    - trouble: A fever has shut the town’s roads, on the word of <first> (<first.job>, room <first.number>).
        <second> (<second.job>, room <second.number>) is the only patient, and tomorrow the county sends
        soldiers to burn every bed and bale.
      hook: You are let in, and then told that nobody may leave. The traders offer 40 gold to have the roads
        open by morning.
      first-part: <first> named the fever from a medical book with a page missing, and enjoys being important.
        The book is in a pocket. Its last test is that true spots do not come off with vinegar, and <first>
        has not dared to try.
      second-part: <second> painted the spots on with berry juice, to put off a wedding. The brush is in one
        sleeve, with an unopened letter from the betrothed, who is begging to call it off too.
      first-wish: to be addressed as “Doctor”
      second-wish: a few more days, and some blackberries
    - trouble: A treasure map has got about, and people are digging up the streets. <first> (<first.job>, room
        <first.number>) sold the copies, <second> (<second.job>, room <second.number>) sells the spades, and
        <third> (<third.job>, room <third.number>) says that the houses will start to fall tomorrow.
      hook: You have to climb a spoil heap to get into town. An old woman whose house is leaning offers 25
        gold to have the digging stopped.
      first-part: <first> found the map in an old coat, believes in it, and has the original in a boot. The
        copies leave out a word in the corner, which <first> cannot read. It is “Drains”.
      second-part: <second> keeps the craze going by burying a gold piece every night, and has six more in a
        pouch, all of this year’s minting. The profit on spades is 70 gold, which would mend the streets.
      third-part: <third> knows from a grandfather’s notebook, kept in a pocket, that the cross on the map is
        the plug of the town cesspit. The diggers are a yard from it. Nobody will listen without the original
        map.
      first-wish: to meet someone who reads old writing
      second-wish: to order more spades
      third-wish: to be listened to, and to stand well back
  tables:
    household:
      - The town lives by wool, and talks of little else.
      - The town lives off the road, and is in no hurry to mend the hole that makes travellers stop.
      - This is a market town, asleep for six days of the week and deafening on the seventh.
      - The town lives by its cheese, which can be smelt a mile before the first roof is seen.
      - The town lives by barley and geese, and by a yearly fair that it takes eleven months to get over.
    wish:
      - a parcel carried to the other end of town
      - to know what the next town says about this one
      - a signature on a petition about geese
      - help in getting a cow off a roof
      - a stranger to judge the pie contest, and then leave quickly
      - a lodger who is out all day
      - to find out who keeps moving the boundary stone
      - a partner for the harvest dance
      - to go along with the party as far as the next town
      - a borrowed ladder got back without a quarrel
      - one more player for the match against the next parish
      - to sell a share in a goat
      - a rumour started, and has one ready
      - to hear news that is less than a month old
