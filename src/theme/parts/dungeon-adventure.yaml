# The plots of a dungeon, and who and what a party meets there.
adventure:
  plots:
    - foe: Mistress <clockmaker>
      clockmaker: [Orla Tock, Hespera Vane, Judith Escrow, Philippa Dial, Maud Verge]
      hour: <any-hour>
      any-hour: [noon, supper time, sunrise, the hour after lunch]
      work: <any-work>
      any-work: [a clockwork heaven, a clock that tells fortunes, a brass nightingale]
      title: [The Late Works of <foe>, The Long Afternoon of <foe>, The Lost Hours of <village>]
      premise: These were the workshops of <foe>, a clockmaker who swore to finish <work> before she died.
        Running short of time, she began stealing it from <village>. The village has already lost <hour>, and
        next week she starts on whole days.
      hook: In <village> they have not had <hour> for a month, and everyone is getting cross. The sexton
        offers <reward> gold to whoever brings it back.
      ending: The thefts stop. Carried to <village> and let out, the stolen time puts <hour> back in the day.
      bane: the wind-up cockerel
      climax:
        - {text: "<Foe> is filing a cog, so fast that she blurs. <1d3+1> brass apprentices hold her tools. She
             wants a year from each visitor, and fights by stepping between seconds with a mallet.",
           secret: "When <bane> crows, her stolen time runs out, and she dies in her chair. She also retires
             if told that her life’s work is perfect already, and given one reason why."}
        - {text: "<Foe> is working in three places at once, a minute apart. All three want the party to hold
             things, for a decade or so. They fight by tripping people just before they move.",
           secret: "When <bane> crows, only one of her remains, too old to steal. Set quarrelling
             over who is real, they cancel out."}
        - {text: "<Foe> is winding a stolen hour on to a spool, guarded by a brass hound. She asks for the
             party’s old age, since they are not using it. Her touch slows people to a crawl.",
           secret: "One crow from <bane> unwinds her spools, and she yields. She also yields to anyone who
             vows to carry on her work."}
      hoard:
        - A humming jar that holds <hour> is <hoard.place>, with the unfinished pieces of <work>, worth
          <value> gold.
        - A spool wound with <hour> is <hoard.place>, with <value> gold and the pieces of <work>. Unwound in
          <village>, it puts the day right.
      sign:
        - A dropped screw hangs in the air, still falling.
        - A sketch of <work> is pinned up, marked “nearly” in sixty years of inks.
        - {text: "For a few steps it is <hour>, with all its light and smells.",
           secret: A little was spilt here on the way from <village>.}
        - A doctor’s note gives <foe> a month to live. It is thirty years old.
        - {text: Everything here happens twice. Everything here happens twice.,
           secret: "It is a leak of stolen time, and harmless."}
        - A calendar has next Tuesday ringed, and marked “take all of it”.
        - {text: "A notice to apprentices bans poultry, real or otherwise.",
           secret: A cock’s crow ends borrowed time.}
      bane-clue:
        - "A job ticket reads: “Put <bane> <bane.place>. It must never announce morning.” That is in room
          <bane.room>."
        - "A brass tag is stamped: “Cockerel. Its crow ends borrowed time. Stored <bane.place>.” <Bane> is in
          room <bane.room>."
      foe-clue:
        - "A card says: “<Foe> is in the far room, and has no time for callers. Bring your own.” That is room
          <foe.room>."
        - A delivery note sends “thirty hours, fresh, for the mistress” to room <foe.room>.
      wanderer:
        - A brass apprentice from the foe in room <home.room>, netting spare moments.
        - <1d3+1> clockwork mice from the foe in room <home.room>, making off with a minute.
        - A porter from the foe in room <home.room>, running at a snail’s pace with an empty jar.
      rumour:
        - <Foe> should have died thirty years ago.
        - <Foe> cannot abide a cockerel, even a toy one.
        - Next week <village> will lose a whole day.
        - The clockmaker has never been able to call a job finished.
      false-rumour:
        - <Foe> is dead, and her machines run on without her.
        - The lost hours have all been spent, and cannot be brought back.
        - The clockmaker is so frail that she can barely move.
      wish:
        - to get <hour> back, having arranged a tryst for that hour
        - to have a watch mended by <foe>, whatever the risk
        - to buy one more day before a debt falls due
        - to copy the designs of <foe> for another clockmaker, who pays 30 gold
        - to be told the date, having come in ten minutes or ten years ago
        - to lose one embarrassing afternoon for good

    - foe: <dragon> the Creditor
      dragon: [Vermilax, Old Scoria, Aurignac, Tallowmaw, Grisendel]
      debt: <any-debt>
      any-debt: [a new bridge, a church roof, a very grand wedding, a prize bull]
      pledge: <any-pledge>
      any-pledge: [town charter, mayor’s chain, market bell]
      title: [The Vaults of <foe>, The Reckoning of <village>, <Foe> and Company]
      premise: This was a bank, until the dragon <foe> ate the partners and kept the business. He says that
        <village> never repaid his loan for <debt>, though it did. On quarter day he will collect the whole
        village, or burn it.
      hook: A scorched demand has reached <village>, for more money than there is. The council offers <reward>
        gold to have it cancelled, and the <pledge> fetched out of pawn.
      ending: The debt is struck out, and no dragon comes on quarter day. The council pays on getting the
        <pledge> back.
      bane: the village’s stamped receipt
      climax:
        - {text: "<Foe>, a dragon in spectacles, is adding interest in a ledger, with <1d4+1> kobold clerks.
           He offers the party a loan. He fights with tail and claw.",
           secret: "Shown <bane>, he must cancel the debt, and lets the party go. He also cancels it to save
             his ledger, near which he dares not breathe fire."}
        - {text: "<Foe> lies coiled round his ledger, dictating threats to a singed clerk. The dragon wants
             the party as bailiffs. Refused, he pins one under a claw and names a ransom.",
           secret: "No dragon can deny his own seal, so <bane> ends his claim, and he bows the party out. He
             also plays double or nothing on any riddle of the party’s, and gets three guesses."}
        - {text: "<Foe> is biting coins one by one, while two ogre bailiffs hold the bag. The dragon values
             each visitor aloud, and demands the dearest as a deposit. He opens with smoke, then fire.",
           secret: "Read out, <bane> cancels the debt and he slinks away. For 10 gold each, the unpaid ogres
             sit on him until he cancels it."}
      hoard:
        - The <pledge> of <village> is <hoard.place>, with a pawn ticket and <value> gold.
        - The petty cash, <value> gold, is <hoard.place>. The <pledge> is with it.
      sign:
        - A list of partners has every name but one crossed out, and a toothpick stuck in it.
        - Sums are clawed into the wall, doubling at every line.
        - A red scale has been used as a paperweight, on a bill for <debt>.
        - {text: "A ledger page for <village> shows a last payment, half scraped away.",
           secret: The dragon did it himself.}
        - A staff notice says that mentioning receipts is a burning offence.
        - A plan of <village> has a price on every house, and “or kindling” in the margin.
        - It smells of brimstone and sealing wax.
      bane-clue:
        - "A clerk’s memo reads: “<Foe> told me to lose <bane>. It bears his seal and will not burn. Filed
          <bane.place>.” That is in room <bane.room>."
        - "A letter of resignation ends: “They did pay. The receipt is <bane.place>.” <Bane> is in room
          <bane.room>."
      foe-clue:
        - "A brass plate reads: “<Foe>, in the inner room. Please wear nothing flammable.” That is room
          <foe.room>."
        - A slip summons a late payer to the manager, in room <foe.room>, “washed and lightly salted”.
      wanderer:
        - <1d3+1> kobold clerks from the foe in room <home.room>, sticking price tickets on everything.
        - An ogre bailiff from the foe in room <home.room>, serving a writ on the wrong person.
        - A singed messenger from the foe in room <home.room>, with a final demand for <village>.
      rumour:
        - The loan for <debt> was repaid in full.
        - A dragon is bound by anything under his own seal.
        - <Foe> ate his partners.
        - The <pledge> is still below, held as a pledge.
      false-rumour:
        - <Foe> is only three kobolds and a bellows.
        - The dragon burned the only proof of payment.
        - The mayor of <village> stole the last payment, and the debt is real.
      wish:
        - to borrow 50 gold from <foe>, having been refused everywhere else
        - to close a late aunt’s account, and needs a witness
        - to pick up one dragon scale, for an alchemist who pays 25 gold
        - to audit the bank, and has a warrant but no courage
        - to learn what the family cottage in <village> has been valued at
        - to sell fire insurance to everyone down here

    - foe: Lady <river>
      river: [Aune, Isk, Wenlow, Teviss, Lodden]
      slight: <any-slight>
      any-slight: [tipped its rubbish into her, renamed her the Town Drain,
                   forgot her feast three years running]
      gift: <any-gift>
      any-gift: [the silver loving cup, the crown of glass reeds, the mother-of-pearl comb]
      title: [The Retreat of <foe>, The Winter Palace of <foe>, The Low Water of <village>]
      premise: These halls were the winter palace of <foe>, the spirit of the river. When <village> <slight>,
        she went below and took the water with her. She means to give it all back at once, on fair day.
      hook: The river at <village> got up one night and left, and the mill has not turned since. The miller
        offers <reward> gold to whoever brings home its spring, which is a small blue stone.
      ending: No flood comes on fair day. The river runs again once its blue stone is set down at <village>.
      bane: <gift>
      climax:
        - {text: "<Foe> is plaiting a flood into her hair, attended by <1d4+1> pike in livery. She wants the
             party to agree that she is right. She fights as a wave, and slams people into walls.",
           secret: "Offered <bane>, she remembers being loved, and lets the river back gently. A sworn promise
             of a yearly feast does as well."}
        - {text: "<Foe> is rehearsing her flood on a model of <village>, with two otter footmen. She asks
             which house should go first. She fights by filling the lungs of whoever is talking.",
           secret: "She must take solid form to hold <bane>, and then weeps and calls off the flood. An
             apology spoken in the village’s name does as well."}
        - {text: "<Foe> sits in a column of water, while a heron reads out her grievances. She wants a herald
             to declare war. Crossed, she lashes out with ropes of current, and the heron goes for eyes.",
           secret: "Whoever holds <bane> is safe from her, and can send her back to her bed. She is also
             calmed if nobody interrupts the heron for an hour."}
      hoard:
        - The blue spring stone is <hoard.place>, trickling over <value> gold in wishing coins.
        - River pearls worth <value> gold are <hoard.place>, round the blue stone from which the river rises.
      sign:
        - A trickle of water runs up the wall, in a marked manner.
        - Weed spells out how <village> <slight>. It is underlined twice.
        - A trout swims by at head height, in a ball of water.
        - {text: A poster for the fair at <village> has a wavy line drawn above the rooftops.,
           secret: It is the height of the planned flood.}
        - An old carving shows villagers giving <gift> to a smiling woman made of ripples.
        - {text: "The rock groans and sweats, as if holding back a great weight.",
           secret: A month of river is stored behind it.}
        - A mill paddle lies here, snapped over somebody’s knee.
      bane-clue:
        - "A slate reads: “My lady cannot look at <bane> without softening. Put it <bane.place>.” That is in
          room <bane.room>."
        - "A shell whispers: “I still love <gift>, their first present. It is <bane.place>.” <Bane> is in room
          <bane.room>."
      foe-clue:
        - A wet card says that <foe> is not at home to anyone, in room <foe.room>.
        - An order on a lily pad calls all streams and ditches to muster in room <foe.room>.
      wanderer:
        - <1d3+1> otter footmen from the foe in room <home.room>, turning away callers.
        - A small brook from the foe in room <home.room>, running an errand and soaking all in its way.
        - A heron from the foe in room <home.room>, collecting fresh grievances.
      rumour:
        - The river left because <village> <slight>.
        - <Foe> still keeps the first gift that the village gave her.
        - It would be wise to spend fair day on a hill.
        - Nobody has yet tried saying sorry to the river.
      false-rumour:
        - A wizard holds <foe> prisoner, and she longs for rescue.
        - The river has run away to the sea, and there is none of it left below.
        - <Foe> hates gifts, and drowns whoever brings one.
      wish:
        - to be paid by <foe> for a month of lost ferry fares
        - to apologise to <foe>, but needs help with the wording
        - to coax the river to another village, which pays 40 gold
        - to thank <foe> for a rescue from drowning, long ago
        - to catch one particular pike, after eleven years of trying
        - to learn the date of any flood, and buy boats beforehand

    - foe: Magister <wizard>
      wizard: [Osmund Prell, Ambrose Quill, Erasmus Thole, Barnaby Voss, Lucan Marl]
      cap: <any-cap>
      any-cap: [puffball, inkcap, stinkhorn, morel]
      subject: <any-subject>
      any-subject: [grammar, the higher geometry, the history of spoons, moral philosophy]
      title: [The College of <foe>, The Last Lecture of <foe>, The School Under <village>]
      premise: This was the college of <foe>, who died at his notes and was eaten by a patch of fungus. The
        fungus now believes that it is him, and wants pupils. Its spores have enrolled half of <village>, and
        the autumn wind will carry them further.
      hook: People in <village> have started lecturing on <subject> in their sleep, and sprouting behind the
        ears. The midwife offers <reward> gold for a cure, which the late <foe> is said to have brewed.
      ending: No more spores go out. A spoonful each of the cure from the hoard clears <village> in a day.
      bane: the signed death certificate
      climax:
        - {text: "<Foe>, a towering <cap> in a gown, is lecturing to <1d4+2> toadstools. He wants the party to
             sit down for seven years. He fights with sleepy spores and mouldy spells.",
           secret: "Shown <bane>, he admits the evidence and recalls his spores. He also retires if asked to
             prove that he is human."}
        - {text: "<Foe>, a huge <cap> in spectacles, is marking essays with two mossy proctors. He asks the
             party: “What grows without light? What eats without a mouth? What am I?” White threads seize
             whoever answers wrongly.",
           secret: "Each answer is “a fungus”. Given all three, or shown <bane>, he sees the truth and his
             spores die. A blade cuts the threads."}
        - {text: "<Foe>, a swollen <cap> in a hat, is packing spores into prospectuses. A giant slug licks the
             envelopes. He wants them delivered, and bursts in choking clouds when struck.",
           secret: "Shown <bane>, he is fascinated, and recalls his spores to study himself. He also recalls
             them if anyone promises to attend one lecture a year."}
      hoard:
        - A jug labelled “cure for sprouting” is <hoard.place>, with <value> gold in fees.
        - The college plate, worth <value> gold, is <hoard.place>. One flagon holds enough spore cure for a
          village.
      sign:
        - Mould on the wall has grown into a diagram, with footnotes.
        - A page of notes on <subject> trails off in a blot. It resumes in slime.
        - A slipper lies here, with a small <cap> growing where the foot was.
        - A notice bans coroners, salt and remarks about the Magister’s complexion.
        - A class register lists half of <village>, all marked “germinating”.
        - {text: Yellow dust hangs in the air.,
           secret: Whoever breathes it knows one dull fact about <subject>.}
        - A chart of autumn winds is marked “next year’s intake”.
      bane-clue:
        - "A damp memo reads: “This certificate says that I am dead, which is unsound. I have put it
          <bane.place>.” <Bane> is in room <bane.room>."
        - "A porter’s note says: “<Foe> must not see <bane>. It is <bane.place>.” That is in room
          <bane.room>."
      foe-clue:
        - A timetable gives every hour of every day to <foe>, in room <foe.room>.
        - White threads spell out “Latecomers to the far room. Bring compost.” That is room <foe.room>, where
          <foe> is.
      wanderer:
        - A mossy proctor from the foe in room <home.room>, rounding up truants.
        - <1d4+1> toadstools from the foe in room <home.room>, hopping to a lecture.
        - A giant slug from the foe in room <home.room>, bringing the post.
      rumour:
        - <Foe> has died, but has not let it stop him.
        - The Magister always bowed to plain evidence.
        - The sprouting will spread when the autumn wind comes.
        - There is a cure below, ready bottled.
      false-rumour:
        - <Foe> is alive, and hiding from the fungus.
        - The fungus is mindless, and cannot be talked to.
        - The spores are harmless to anyone who cannot read.
      wish:
        - to stop knowing so much about <subject>
        - to collect a degree that <foe> promised twenty years ago
        - to gather rare mushrooms for a cook, at 5 gold a basket
        - to return a library book before the fine gets worse
        - to have a small growth behind one ear looked at
        - to hear one lecture, never having had any schooling

    - foe: Lord <fairy>
      fairy: [Thistledown, Foxglove, Evenfall, Hobthrush, Sloe]
      dance: <any-dance>
      any-dance: [reel, jig, galliard, hornpipe]
      player: <any-player>
      any-player: [fiddler, piper, harper]
      title: [The Last Dance of <foe>, The Revels Under <village>, <Foe> Requests the Pleasure]
      premise: These were the summer halls of <foe>, a fairy who must go home when his ball ends. He has
        stolen the <player> of <village>, and kept one <dance> going for a year. The tune is spreading, and by
        midsummer nobody above will be able to stop dancing.
      hook: The <player> of <village> went to play at a ball a year ago, and now every foot in the place taps
        all night. Her mother offers <reward> gold to have her home.
      ending: The music stops, the <player> wakes and can walk home, and every foot in <village> is still.
      bane: the cold iron tuning fork
      climax:
        - {text: "<Foe> leads <1d4+3> masked guests in the <dance>, while the stolen <player> plays in her
             sleep. He wants fresh partners. He fights with a rapier, in time, and whoever he pricks must
             dance.",
           secret: "Struck, <bane> sours the tune, and the ball and its guests vanish. He also leaves if the
             party, taking turns, keeps up with him for an hour."}
        - {text: "<Foe> is feeding honey to the weary <player>, between two fox-headed footmen. He wants a
             singer as well. He fights with glamour, so that friends look like footmen.",
           secret: "The note of <bane> wakes the <player> and ends the ball, which sends him home. So does
             getting him to say “good night”."}
        - {text: "<Foe> dances alone on the ceiling, above the stolen <player> and a heap of exhausted guests.
             He begs the party for one more hour, and hurls thorns if refused.",
           secret: "One note from <bane> stops the music, and he falls and fades. He dreads going home late,
             and leaves if anyone writes a note to his mother, taking the blame."}
      hoard:
        - The only real coin at the ball, <value> gold, is <hoard.place>, with a mask that shows any face.
        - Guests’ jewels worth <value> gold are <hoard.place>, with shoes that never tire.
      sign:
        - A dancing shoe lies here, worn right through and still twitching.
        - The same <dance> comes faintly through the rock. Feet tap by themselves.
        - An invitation reads “from dusk until the music stops”. It is a year old.
        - {text: "A letter in frost says: “Come home the moment it ends. Mother.”",
           secret: It is addressed to <foe>.}
        - {text: Every nail here has been drawn and wrapped in silk., secret: Fairies cannot bear iron.}
        - {text: "“Please, I know other tunes” is scratched low on the wall.", secret: The <player> wrote it.}
        - A dropped cake turns to dead leaves when touched.
      bane-clue:
        - "A cloakroom ticket reads: “Taken from the <player>, <bane>. Handle with tongs. Left <bane.place>.”
          That is in room <bane.room>."
        - "A guest has written on a fan: “One note of the iron fork would end it. Look <bane.place>. My feet
          beg you.” <Bane> is in room <bane.room>."
      foe-clue:
        - A gilt card bids the bearer to room <foe.room>, to dance with <foe> indefinitely.
        - A dance card has <foe> down for every number, in room <foe.room>.
      wanderer:
        - A fox-headed footman from the foe in room <home.room>, collecting everyone’s iron.
        - <1d3+1> masked guests from the foe in room <home.room>, dancing past and pleading for a chair.
        - A swarm of moths from the foe in room <home.room>, carrying invitations.
      rumour:
        - <Foe> must go home when the music stops.
        - The <player> is alive, and still playing.
        - Iron is not allowed at the ball.
        - By midsummer the whole valley will be dancing.
      false-rumour:
        - The <player> is the real enchanter, and holds the fairies captive.
        - <Foe> can be harmed only with silver.
        - The fairy ball will end by itself at midsummer.
      wish:
        - to stand still for five minutes, and will pay 10 gold to be held down
        - to learn the <dance> from <foe> himself
        - to propose to the stolen <player>, after a year of rehearsing
        - to complain about the noise
        - to sell forty pairs of shoes to the dancers
        - to get into the ball without an invitation

    - foe: Warden <gaoler>
      gaoler: [Adamant, Holdfast, Ninebolts, Perpetua, Lockjaw]
      crime: <any-crime>
      any-crime: [whistling, owning a ladder, looking furtive, walking on a Thursday]
      captive: <any-captive>
      any-captive: [baker, schoolmaster, magistrate, beekeeper]
      title: [The Custody of <foe>, The Old Gaol of <village>, At the Pleasure of <foe>]
      premise: This was a royal gaol, run by an iron giant called <foe>. The kingdom fell and the prisoners
        left, but nobody told the Warden, which has numbers to keep up. It has arrested the <captive> of
        <village> for <crime>, and holds warrants for everyone else.
      hook: Iron constables came to <village> by night, and marched off the <captive>. The neighbours have
        raised <reward> gold for a rescue, and ask that it be soon.
      ending: The <captive> goes free, the constables stop where they stand, and no more warrants are served.
      bane: the royal order of closure
      climax:
        - {text: "<Foe>, twice a man’s height, is reading the rules to the <captive>, who is caged behind its
           iron ribs. Rule Two forbids shouting. It fights with thrown manacles, to make arrests.",
           secret: "Handed <bane>, it frees its prisoner and sits down for good. It shouts at anyone who
             pretends to be deaf, and arrests itself if this is pointed out."}
        - {text: "<Foe> is trying the <captive>, before a jury of <1d4+1> iron constables. It calls the party
             as accomplices. It fights by picking people up and chaining them to one another.",
           secret: "<Bane> says “Free all, and stand down”. Read aloud, it stills them for good. The jury also
             acquits everyone if the defence asks for a witness, as there is none."}
        - {text: "<Foe> is stamping warrants, with the <captive> chained to its wrist to blot them. It demands
             names and offences. It swings a ring of keys like a flail.",
           secret: "Handed <bane>, it frees its prisoner and shuts down. It turns slowly, and its smallest
             key, put in its neck, stops it."}
      hoard:
        - Three centuries of fines, <value> gold, are <hoard.place>, with the warrants for <village>.
        - Prisoners’ effects worth <value> gold are <hoard.place>, with a key that fits any manacle.
      sign:
        - "A board reads “Places: 400. Prisoners: 1. Must do better.”"
        - Square footprints, red with rust, have worn a beat into the stone.
        - A list of offences has been extended in fresh paint. It now includes <crime>.
        - A mouse-sized set of manacles lies open, beside a tiny charge sheet.
        - A report to the king is marked “no reply”, like the three hundred pinned beneath it.
        - A spoiled warrant names everyone in <village>, “and their hens”.
        - "Rule One is cut in the wall: “The Warden obeys all written orders, and all of these rules.”"
      bane-clue:
        - "A courier’s note reads: “Brought <bane>, but dared not go near the thing. Left it <bane.place>.”
          That is in room <bane.room>."
        - "An old lag has scratched: “We were all let off, and it was never told. The order is <bane.place>.”
          <Bane> is in room <bane.room>."
      foe-clue:
        - A summons orders the finder to report to <foe> in room <foe.room>, for finding it.
        - "An enamel sign reads: “Confessions, in the inner room. Form a queue.” That is room <foe.room>,
          where <foe> is."
      wanderer:
        - Two iron constables from the foe in room <home.room>, asking what all this is, then.
        - A tin bloodhound from the foe in room <home.room>, following a scent two centuries old.
        - A rusty turnkey from the foe in room <home.room>, taking gruel to prisoners long gone.
      rumour:
        - The gaol was ordered to close, but the order never arrived.
        - <Foe> obeys its own rules to the letter.
        - The <captive> is unharmed, and never out of the Warden’s sight.
        - There is a warrant out for everyone in <village>.
      false-rumour:
        - <Foe> is a man in armour, and takes bribes.
        - The <captive> has already been hanged.
        - The gaol is packed with hundreds of desperate murderers.
      wish:
        - to be arrested, for the sake of regular meals
        - to clear a great-grandfather of <crime>
        - to smuggle a cake to the <captive>, and needs a distraction
        - to hand in a confession, and cannot find the right desk
        - to buy <foe> for scrap, once somebody has stopped it
        - to learn whether there is a warrant out, without giving a name

    - foe: the Shadow of <conjuror>
      conjuror: [Doctor Mirabel, Madame Zenobia, the Great Orsino, Silas Wick]
      play: <any-play>
      any-play: [a tragedy in nine acts, a comic opera, a history of the world]
      star: <any-star>
      any-star: [mayor, blacksmith, parson, oldest goat]
      title: [An Evening with <foe>, <Foe> Presents, The Playhouse Under <village>]
      premise: This was a conjuror’s theatre, until <foe> tore loose and chased its owner off. It has lured
        away every shadow in <village> to perform <play>. After opening night, at the dark of the moon, they
        will never fit their owners again.
      hook: Nobody in <village> has cast a shadow since the full moon, and they are all getting sunburnt. The
        tailor offers <reward> gold to have the shadows brought back, neatly folded.
      ending: There is no opening night. Shaken out in <village>, the shadows run to their owners.
      bane: the conjuror’s silver needle
      climax:
        - {text: "<Foe> towers up the wall, rehearsing <1d4+2> paper puppets. It wants the party’s shadows for
             the crowd scene. It fights by wrestling a person’s shadow, and the body follows.",
           secret: "One stitch of <bane> fastens it to anyone, and the show is off. In total darkness it is
             helpless, and begs for terms."}
        - {text: "<Foe> is practising its bows, while a dresser made of smoke holds the lamp. It demands an
             audience for all nine hours. Hecklers are mauled by the wolves that it makes with its hands.",
           secret: "Pinned by <bane>, it cannot move, and the show is off. A standing ovation also contents
             it, and it frees the village’s shadows."}
        - {text: "<Foe> is sulking over the script by one candle, between two cut-out swordsmen. It wants a
             better ending, by tonight. It fights flat along the floor, and pulls feet from under people.",
           secret: "Sewn to a heel with <bane>, it must follow meekly. It also frees the village’s shadows for
             any ending in which the shadow is the hero."}
      hoard:
        - The shadows of <village> are folded <hoard.place>, between rehearsals, with <value> gold in takings.
        - A costume bag is <hoard.place>. It holds the village’s shadows, pressed for the night, and jewels
          worth <value> gold.
      sign:
        - A playbill announces <play>, with the shadow of the <star> in the lead.
        - Everyone’s shadow here stands up straighter, and tries to be noticed.
        - A pair of conjuror’s boots lies here, with torn black threads round the heels.
        - An old poster has the conjuror’s name inked out, and “at last, the real talent” added.
        - A notice says that no sewing is allowed on the premises.
        - {text: Candle ends are stuck on every ledge.,
           secret: "The Shadow is nothing without a light, and fears the dark."}
        - "A calendar counts down to the dark of the moon: “Opening night. Contracts become permanent.”"
      bane-clue:
        - "A conjuror’s note reads: “I meant to sew it back on. I left <bane> <bane.place>, and ran.” That is
          in room <bane.room>."
        - A props list has <bane> marked “never to be used”, and stowed <bane.place> in room <bane.room>.
      foe-clue:
        - A call sheet wants the whole cast before <foe>, in room <foe.room>, “and bring a light”.
        - "A paper star reads: “<Foe>, in the far room. Knock and applaud.” That is room <foe.room>."
      wanderer:
        - A cut-out swordsman from the foe in room <home.room>, who cannot be seen edge on.
        - An usher made of smoke from the foe in room <home.room>, asking for tickets.
        - <1d3+1> paper puppets from the foe in room <home.room>, snipping at heels with scissors.
      rumour:
        - The shadows went willingly, to go on the stage.
        - What has torn loose can be sewn back.
        - The conjuror was chased out of the theatre by a shadow.
        - After the dark of the moon, no shadow will fit its owner.
      false-rumour:
        - <Foe> is strongest in total darkness.
        - The conjuror is still below, working it all with wires.
        - The stolen shadows have been eaten.
      wish:
        - to get a shadow back before a wedding, where it would be noticed
        - to audition for <foe>, and needs someone to read the other part
        - to swap shadows for a taller one
        - to review <play> for a broadsheet, from a safe distance
        - to collect six years of rent on the theatre
        - to keep a restless shadow from running off, and has it on a string

    - foe: Maestra <sculptor>
      sculptor: [Livia Carrara, Benedetta Flint, Octavia Marl, Ginevra Tuff]
      pet: <any-pet>
      any-pet: [Duchess, Pudding, Chisel, Mister Blink]
      sitter: <any-sitter>
      any-sitter: [shepherd, innkeeper, champion wrestler, tax collector]
      title: [The Studio of <foe>, The Lifelike Works of <foe>, The Sitters of <village>]
      premise: This is the studio of <foe>, the finest sculptor alive. Her hands failed years ago, and a
        basilisk called <pet> has done the work since. She has booked all <village> for a group portrait on
        Sunday.
      hook: The <sitter> of <village> went to sit for a statue, and only the statue came back. The family
        offers <reward> gold for an explanation, and for anything that will undo it.
      ending: Sunday’s sitting is off. The remedy in the hoard, rubbed on the statue, restores the <sitter>.
      bane: the polished silver tray
      climax:
        - {text: "<Foe> is sketching, with the hooded basilisk <pet> on her lap. She asks the party to hold
             that pose. Two porters grapple, and she lifts the hood.",
           secret: "The third look petrifies. Held up, <bane> turns it on the basilisk, and she gives in.
             Praise of her early work also makes her give up."}
        - {text: "<Foe> is trying to carve with shaking hands, while the basilisk <pet> dozes. She wants no
             witnesses, and whistles it awake. It waddles after the nearest, staring.",
           secret: "Three looks make a statue. Shown its face in <bane>, the basilisk petrifies itself. She
             gives it all up if anyone offers to be her hands, and takes a first lesson."}
        - {text: "<Foe> is arranging <1d3+1> porters in smoked glasses, to plan her group portrait. She needs
             heroes for the front row. They herd people towards the basilisk <pet>.",
           secret: "Its third look petrifies, but rebounds from <bane> on to its mistress. It also deserts her
             for the boiled egg in her apron pocket."}
      hoard:
        - A tub of ointment that turns stone back to flesh is <hoard.place>, with <value> gold in fees.
        - Prize medals worth <value> gold are <hoard.place>, with a flask marked “for accidents”. It restores
          a dozen statues.
      sign:
        - A stone mouse crouches here, perfect to the last whisker.
        - A chisel lies rusted to its ledge. It has not been used for years.
        - A stone moth lies shattered, as if it fell in mid-flight.
        - "A review is pinned up: “Her late figures all look so wonderfully surprised.”"
        - {text: "A small leather hood lies here, stitched with the name <pet>.",
           secret: It smells of lizard and boiled egg.}
        - A seating plan for Sunday shows all <village>, with the note “eyes open, please”.
        - A page of shaky drawings is blotted with tears. Each is worse than the last.
      bane-clue:
        - "A note to the porters reads: “Nothing shiny near <pet>! Put <bane> <bane.place>.” That is in room
          <bane.room>."
        - "A porter’s cuff is inked: “If it gets loose, mirror. Tray is <bane.place>.” <Bane> is in room
          <bane.room>."
      foe-clue:
        - "An appointment card reads: “<Foe>, in the inner room. Sittings take only a moment.” That is room
          <foe.room>."
        - A grocer’s bill sends six dozen eggs to room <foe.room>, “for <pet>”.
      wanderer:
        - Two porters in smoked glasses from the foe in room <home.room>, scouting for interesting faces.
        - An art dealer from the foe in room <home.room>, measuring visitors for crates.
        - A half-stone dog from the foe in room <home.room>, clumping along and barking for its mistress.
      rumour:
        - <Foe> has not bought a block of stone in years.
        - Nothing that shines is allowed near the sculptor’s pet.
        - The sculptor keeps a remedy, in case of accidents.
        - The statue of the <sitter> is the <sitter>.
      false-rumour:
        - <Foe> has snakes for hair, and her own gaze does it.
        - A sharp tap with a hammer frees whoever is inside a statue.
        - The sculptor’s pet is blind, and quite safe to look at.
      wish:
        - to sit for <foe>, and will not hear a word against her
        - to be taken on as a pupil, and has brought a small clay horse
        - to deliver a basket of eggs, and be paid for the last six
        - to get a stone left foot turned back
        - to prove <foe> a fraud, and win a bet of 30 gold
        - to learn why the statue of the <sitter> looks so alarmed

  factions:
    - name: the Candle-End goblins
      prize: the everlasting lamp
      wants: They are scavengers who have just founded a kingdom. They want <rival.prize> from <rival>, as the
        first tribute of the reign.
      camp:
        - {text: "Queen Snib and <1d4+3> of <faction> hold court round <prize>. They expect bows, and fight
             with slings and hot wax.", secret: "For help, Queen Snib knights the party and lends two
             scouts."}
        - {text: "Chancellor Grub and <1d4+2> of <faction> are writing laws by <prize>. They tax strangers one
             candle, and fight by swarming the smallest.",
           secret: "Chancellor Grub has spied on <foe> in room <foe.room>, and tells all for a bribe."}
      post:
        - A sentry of <faction> stamps passports, with a potato.
        - Two of <faction> are painting a border across the floor.
        - A scout of <faction> hides under a bucket, and squeals if it is lifted.
        - Three of <faction> practise an anthem, and throw stones at critics.
      wanderer:
        - <1d2+1> goblins from room <home.room>, claiming things with little flags.
        - A goblin envoy from room <home.room>, seeking allies or lunch.
        - <1d2+1> goblins from room <home.room>, scraping up candle drips.

    - name: the Second Expedition
      prize: the self-drawing map
      wants: They are scholars who came to find the First Expedition, and have lost interest. They want
        <rival.prize> from <rival>, so as to have something to show their sponsors.
      camp:
        - {text: "Professor Ingle and <1d4+1> of <faction> dispute over <prize>. They interview strangers, and
             fight reluctantly with surveying poles.",
           secret: "Professor Ingle knows that <bane> is in room <bane.room>, and trades that for help."}
        - {text: "Doctor Pell and <1d4+2> porters of <faction> take tea beside <prize>. They offer a cup, and
             fight with flash powder while retreating.",
           secret: "The Doctor pays 50 gold for help, and will name a beetle after the party."}
      post:
        - A student of <faction> is numbering the stones, and begs that none be moved.
        - Two porters of <faction> are on strike, and will gossip.
        - A surveyor of <faction> asks someone to hold the other end of a tape.
        - A lookout for <faction> sketches all who pass, and whistles if they draw steel.
      wanderer:
        - <1d2+1> scholars from room <home.room>, walking backwards and counting paces.
        - A porter from room <home.room>, lost under a load of specimens.
        - A student from room <home.room>, sent ahead as the easiest to replace.

    - name: the Old Tenants
      prize: the deed to the dungeon
      wants: They are skeletons who were buried here first, and resent the noise. They want <rival.prize> from
        <rival>, in place of a century’s rent.
      camp:
        - {text: "Dame Ossery chairs <1d4+2> of <faction>, with <prize> before her. They ask strangers to wipe
             their feet, and fight in a rattling line.",
           secret: "Dame Ossery knows that <foe> fears <bane>, and tells good neighbours where it is: room
             <bane.room>."}
        - {text: "Alderman Crake and <1d4+2> of <faction> are drafting a complaint, citing <prize>. They want
             signatures. Knocked apart, they reassemble in a minute.",
           secret: "Alderman Crake lends helpers his left hand, which can creep and lift latches."}
      post:
        - A skeleton of <faction> bangs on the roof with a broom at any noise.
        - Two of <faction> lie in a heap, and listen to everything.
        - One of <faction> is putting up a notice about litter.
        - A skull of <faction> sits on watch, and asks to be turned round.
      wanderer:
        - <1d2+1> skeletons from room <home.room>, in slippers, tracing a noise.
        - A skeleton from room <home.room>, after a borrowed rib.
        - A dead rent collector from room <home.room>, asking how long the party will be staying.

    - name: the Low Water Company
      prize: the cask of hundred-year brandy
      wants: They are smugglers whose last three runs have failed. They want <rival.prize> from <rival>, as a
        peace offering to a dangerous creditor.
      camp:
        - {text: "Captain Merrow and <1d4+2> of <faction> guard <prize>. They ask if strangers are from the
             excise, and fight with boathooks and nets.",
           secret: "Captain Merrow offers a tenth share, 60 gold, and means to pay it."}
        - {text: "One-Oar Dunstan and <1d4+1> of <faction> are not drinking <prize>, with difficulty. They try
             to sell things, and fight dirty in the dark.",
           secret: "One-Oar Dunstan makes deliveries to <foe>, and lends helpers a keg and aprons, to pass as
             porters."}
      post:
        - A lookout for <faction> hoots like an owl, unconvincingly.
        - Two of <faction> are dressed as ghosts, to keep people off.
        - A runner for <faction> offers tobacco, lace and no questions.
        - One of <faction> dozes over a crossbow, with an alarm string round one toe.
      wanderer:
        - <1d2+1> smugglers from room <home.room>, rolling a keg very quietly.
        - A smuggler from room <home.room>, rubbing out other people’s chalk marks.
        - Two smugglers from room <home.room>, with a shuttered lamp and a new hiding place in mind.

    - name: the Knights of the Whisker
      prize: the singing sword
      wants: They are ratfolk who ate a book of chivalry, and took it to heart. They have vowed to win
        <rival.prize> from <rival>, as their holy quest.
      camp:
        - {text: "Sir Gnawain and <1d4+3> of <faction> keep vigil over <prize>. They challenge strangers to
             joust, and fight fairly, at knee height.",
           secret: "If helped, Sir Gnawain swears to charge <foe> at the party’s side."}
        - {text: "Dame Scurry and <1d4+2> of <faction> are polishing <prize>. They feast guests on rind, and
             fight with skewers from behind pot lids.",
           secret: "Dame Scurry’s squires have seen treasure <hoard.place> in room <hoard.room>, and think it
             beneath them."}
      post:
        - A knight of <faction> lets none pass without praising his lady.
        - A squire of <faction> is grooming a war ferret.
        - Two of <faction> joust with knitting needles, and need a judge.
        - A herald of <faction> demands everyone’s titles, and squeaks them ahead.
      wanderer:
        - A rat knight from room <home.room>, looking for someone to rescue.
        - <1d2+1> rat squires from room <home.room>, bearing a cheese in state.
        - A rat minstrel from room <home.room>, making up verses about the party.

    - name: the Sisters of the Deep Ear
      prize: the oracle stone
      wants: They are nuns who came down to hear the world’s heartbeat. They want <rival.prize> from <rival>,
        because the rock has told them that it is theirs.
      camp:
        - {text: "Mother Tacita and <1d4+2> of <faction> kneel round <prize>, which only whispers. They greet
             strangers by slate, and wrestle in perfect silence.",
           secret: "Mother Tacita has heard <foe> fret about room <bane.room>, and tells those who help."}
        - {text: "Sister Lull and <1d4+1> of <faction> are wrapping <prize> in wool. They hand out felt
             slippers, and fight with padded staves.",
           secret: "Sister Lull heals all the party’s hurts once, in return for help."}
      post:
        - A novice of <faction> has an ear to the wall, and holds up one finger.
        - Two of <faction> are putting sponges under the drips.
        - One of <faction> offers to oil the party’s armour, and insists.
        - A blindfolded elder of <faction> knows each visitor’s weight and mood by the tread.
      wanderer:
        - <1d2+1> nuns from room <home.room>, following a sound with ear trumpets.
        - A novice from room <home.room>, looking for somewhere to have a good shout.
        - A nun from room <home.room>, who has been right behind the party for some time.

  tables:
    village: <any-village>
    any-village: [Nether Wallow, Crake’s Ford, Little Harbury, Ottermouth, Stoke Amble, Pennywell,
                  Much Dithering, Ashby Under, Hob’s Cross, Tansy Green, Long Marrow]
    reward: <1d4*50+100>
    hiding-place:
      - {text: in a box under the floor, features: [hidden chest]}
      - {text: in a buried chest, features: [hidden chest]}
      - {text: in a box under a loose stone, features: [hidden chest]}
      - {text: at the bottom of a chest, features: [chest]}
      - {text: in a hollow of the altar, features: [altar]}
      - {text: behind a statue, features: [statue]}
      - {text: under the seat of the throne, features: [throne]}
      - {text: inside an urn, features: [urn]}
      - {text: behind a loose stone in a pillar, features: [pillar]}
      - {text: under the rubble, features: [rubble]}
      - {text: in a barrel, features: [barrel]}
      - {text: in a crate, features: [crate]}
      - {text: under a bed, features: [bed]}
      - {text: under a table, features: [table]}
      - {text: under the long table, features: [long-table]}
      - {text: at the back of the desk, features: [desk]}
      - {text: at the back of the shelves, features: [shelves]}
      - {text: behind the books, features: [bookcase]}
      - {text: inside a stone coffin, features: [sarcophagus]}
      - {text: on a ledge in the well, features: [well]}
      - {text: in the basin of the fountain, features: [fountain]}
      - {text: under a brazier, features: [brazier]}
      - {text: under the hearthstone, features: [hearth]}
      - {text: under the anvil, features: [anvil]}
      - {text: inside the lectern, features: [lectern]}
      - {text: among the bones, features: [bones]}
      - {text: deep in a nest, features: [nest]}
      - {text: under a bench, features: [bench]}
      - {text: under a grate, features: [grate]}
    encounter:
      - {text: "<1d4+2> giant rats are dragging off a ham, and fight only to keep it.",
         wanders: "One of the giant rats from room <home.room>, following the smell of rations.", depth: 1}
      - {text: Several gruff voices in the dark demand to know who goes there.,
         secret: They are all one lost kobold.,
         wanders: "A kobold from room <home.room>, shouting orders to nobody.", depth: 1}
      - {text: "<1d3+1> fire beetles graze on the wall, glowing. They want lamp oil, and nip whoever carries
           it.",
         wanders: "One of the fire beetles from room <home.room>, drawn to the lamp.", depth: 1}
      - {text: "Two bandits are dividing three coins. They want a fourth, and have cudgels.",
         wanders: "Two bandits from room <home.room>, each watching the other.", depth: 1}
      - {text: "A grey ooze is slowly cleaning the floor. It wants anything leather, occupied or not.",
         wanders: "A grey ooze from room <home.room>, leaving a spotless trail.", depth: 1}
      - {text: A goose has held this room against all comers for a year. It hisses for tribute.,
         secret: Bread will do.,
         wanders: "A goose from room <home.room>, extending its territory.", depth: 1}
      - {text: "A dog-sized spider is mending a net. It wants flies, but will try a small person.",
         wanders: "A big spider from room <home.room>, paying out a trip line.", depth: 1}
      - {text: An imp is stuck halfway out of a bottle. It promises anything for a pull.,
         secret: It picks the pocket of whoever frees it.,
         wanders: "An imp from room <home.room>, clinking along in half a bottle.", depth: 1}
      - {text: "An ogre is trying to light a fire with two wet sticks. He wants a cook, or failing that an
           ingredient.", wanders: "An ogre from room <home.room>, out for seasoning.", depth: 2}
      - {text: "<1d3+1> ghouls are drawing up a menu. They ask after everyone’s health, and follow the
           weakest.",
         wanders: "One of the ghouls from room <home.room>, keeping a hopeful distance.", depth: 2}
      - {text: An empty suit of armour is hunting for a wearer. It seizes anyone of the right size.,
         wanders: "A suit of armour from room <home.room>, with a tape measure.", depth: 2}
      - {text: "A cave bear is scratching its back on the wall. It wants quiet, and charges at any shout.",
         wanders: "A cave bear from room <home.room>, woken early.", depth: 2}
      - {text: "<1d4+2> lizard folk are skinning a giant eel. They want salt, and throw barbed spears at
           anyone who comes close unasked.",
         wanders: "One of the lizard folk from room <home.room>, hunting with spears.", depth: 2}
      - {text: "A gargoyle is posing overhead, and angling for compliments.",
         secret: It drops on those who fail to admire it.,
         wanders: "A gargoyle from room <home.room>, seeking a better perch.", depth: 2}
      - {text: "A centipede as long as a boat is moulting. It wants a meal afterwards, and its bite stiffens
           the legs.", wanders: "A giant centipede from room <home.room>, running along the roof.", depth: 2}
      - {text: "A giant toad is being milked for venom by a hedge witch, who wants a taster.",
         secret: Its tongue reaches <15 ft>.,
         wanders: "A giant toad from room <home.room>, trailing a lead.", depth: 2}
      - {text: A troll is sewing its own arm back on. It wants a spare.,
         secret: Only fire stops it healing.,
         wanders: "A troll from room <home.room>, comparing arms.", depth: 3+}
      - {text: "A manticore is sharpening its tail spikes. It wants conversation, and kills those who bore
           it.", wanders: "A manticore from room <home.room>, humming through three rows of teeth.",
         depth: 3+}
      - {text: "A wyrm is gnawing at the rock for silver. It smells coin, and swallows purse and owner
           together.", wanders: "A wyrm from room <home.room>, nosing after coin.", depth: 3+}
      - {text: "A wraith is counting its lost years. It wants more, and takes ten with each touch.",
         wanders: "A wraith from room <home.room>, frosting the walls.", depth: 3+}
      - {text: "A minotaur is chalking a maze on the floor, and wants it tried.",
         secret: Whoever steps over a line is gored.,
         wanders: "A minotaur from room <home.room>, winding up someone’s guide string.", depth: 3+}
      - {text: "A giant, who crawled in when young, is now too big to stand. She wants a cow daily, or the
           equivalent.",
         wanders: "The giant from room <home.room>, on hands and knees, groping for dinner.", depth: 3+}
      - {text: "A spirit of fire paces inside a fading ring of chalk. It wants fuel, and can now reach most of
           the room.",
         wanders: "The fire spirit from room <home.room>, loose at last and tasting everything wooden.",
         depth: 3+}
      - {text: "A vampire is dressing for dinner, without a mirror. He wants an opinion, and then a neck.",
         wanders: "The vampire from room <home.room>, as a cold mist with very good manners.", depth: 3+}
      - {text: A five-headed serpent sleeps in shifts. It wants five equal portions.,
         secret: It grows two heads for each one cut.,
         wanders: "A five-headed serpent from room <home.room>, stuck at a corner and furious.", depth: 3+}
      - {text: "A stone colossus is pounding rocks to sand, as once ordered. It counts anyone in armour as a
           rock.", wanders: "A stone colossus from room <home.room>, shaking the floor.", depth: 3+}
    treasure:
      - {text: A sock holding <value> gold is <spot>., depth: 1}
      - {text: "Six spoons, worth <value> gold together, are <spot>.", depth: 1}
      - {text: A pottery pig with <value> gold inside is <spot>., depth: 1}
      - {text: A tin of saffron worth <value> gold is <spot>., depth: 1}
      - {text: "Someone’s running-away money, <value> gold, is <spot>, with a sandwich.", depth: 1}
      - {text: A trail of dropped coins comes to <value> gold., depth: 1}
      - {text: "A grimy buckle lies underfoot, and is worth <value> gold when polished.", depth: 1}
      - {text: A chess set worth <value> gold is <spot>. The pawns are sulking., depth: 2}
      - {text: "A bag of <value> gold is <spot>, with two healing draughts.", depth: 2}
      - {text: "A bolt of spider silk, worth <value> gold, is <spot>.", depth: 2}
      - {text: "A helmet full of garnets, worth <value> gold, is <spot>.", depth: 2}
      - {text: "A thief’s roll is <spot>, with <value> gold and gloves that cling to walls.", depth: 2}
      - {text: "A wedge in the wall proves to be an ingot, worth <value> gold.", depth: 2}
      - {text: "A muddy cloak lies here. Its clasp is worth <value> gold, and it sheds all rain.", depth: 2}
      - {text: A coronet worth <value> gold is <spot>. Its wearer understands birds., depth: 3+}
      - {text: "A coffer of <value> gold is <spot>, with a boat that folds like a napkin.", depth:
         3+}
      - {text: An opal egg worth <value> gold is <spot>. It is warm., depth: 3+}
      - {text: "A sword that glows near lies is <spot>, in a scabbard worth <value> gold.", depth: 3+}
      - {text: "Star sapphires worth <value> gold are <spot>, with chalk that draws one real door.",
         depth: 3+}
      - {text: "A horn that cracks walls is <spot>, stuffed with <value> gold.", depth: 3+}
      - {text: A necklace worth <value> gold floats against the roof. Its wearer falls like a leaf.,
         depth: 3+}
      - {text: "A dusty harp worth <value> gold leans here, and plays beasts to sleep.", depth: 3+}
    room-trap:
      - {secret: A slab tips over a pit., features: [hidden covered-pit],
         hazard: [one slab has no dust on it, a fall of <10 ft> into old mattresses and rats, keep to the
           walls], depth: 2}
      - {secret: A snare is laid under the grit., features: [hidden trap],
         hazard: [a rope runs up into the dark, "the victim hangs by one foot, and pockets empty", spring it
           with a stick], depth: 2}
      - {secret: A plate looses a volley of darts., features: [hidden trap],
         hazard: [chips in the wall at chest height, "the victim is hurt, and giddy for an hour", cross
           stooping], depth: 2}
      - {secret: A wire tips a pot of glue., features: [hidden trap],
         hazard: [a boot is stuck to the floor, the victim is held until wine or oil is poured on, step over
           the wire], depth: 2}
      - {secret: A painted cloth covers a spiked pit., features: [hidden covered-pit],
         hazard: [the floor ripples in a draught, a fall of <30 ft> on to spikes, "prod ahead, and walk
           round"], depth: 3+}
      - {secret: A plate brings down part of the roof., features: [hidden trap],
         hazard: [a very flat helmet, all within <10 ft> are crushed, follow the worn path], depth: 3+}
      - {secret: A rune calls lightning., features: [hidden trap],
         hazard: [hair stands on end, a deadly bolt leaps between all who wear metal, throw a coin on it
           first], depth: 3+}
      - {secret: A vent breathes out a stony vapour., features: [hidden trap],
         hazard: [stone beetles lie in a ring, whoever breathes it is a statue for a day, hold the breath],
         depth: 3+}
    key-clue:
      - "A note reads: “Locked out again? Try <key.place>.” That is in room <key.room>, for the <lock.name> of
        room <lock.number>."
      - "A knotted handkerchief is inked: “<Key.name>, <key.place>. Do not forget.” That is in room
        <key.room>."
      - A steward’s list puts <key.name> for room <lock.number> <key.place> in room <key.room>.
      - "Chalk on the wall says: “Broke two crowbars. It needs <key.name>, <key.place>.” That is in room
        <key.room>, for the <lock.name> of room <lock.number>."
      - "An empty hook has a label: “Now kept <key.place>, as people kept using it.” That is in room
        <key.room>."
    door-clue:
      - A mason’s bill charges extra for “one door, invisible” in room <door.room>.
      - "A love note says: “Midnight. Come through the wall.” That is the secret door from room <door.room> to
        room <beyond.number>."
      - A delver’s map joins room <door.room> to room <beyond.room>, with three exclamation marks.
      - A servant’s note complains of a draught from the solid wall of room <door.room>.
      - A skipping rhyme is scratched here, about walking through the wall in room <door.room>.
    trap-clue:
      - "A repair docket reads: “Tested <snare>. Send another apprentice.” That is on a way out of room
        <snare.room>."
      - "A shaky hand has chalked: “Trap ahead: <snare>.” That is on a way out of room <snare.room>."
      - A trapmaker’s card boasts of fitting <snare> on a way out of room <snare.room>.
      - A surgeon’s bill blames <snare>, on a way out of room <snare.room>.
      - A cleaner’s rota says to dust round <snare> at room <snare.room>, “gently”.
    hoard-clue:
      - A will leaves “all that is <hoard.place>” to a cat. The hoard is in room <hoard.room>.
      - "A thief’s note says: “<Hoard.place>. Bring a bigger bag.” The hoard is in room <hoard.room>."
      - A notice insists that there is nothing <hoard.place> in room <hoard.room>.
      - Half a treasure map, luckily the right half, marks a spot <hoard.place> in room <hoard.room>.
      - "A porter’s tally ends: “Valuables put <hoard.place>. Not tipped.” The hoard is in room <hoard.room>."
    map-rumour:
      - A pedlar leaned on a wall in room <door.room>, and fell straight through it.
      - The carter’s boy met <snare> on his way out of room <snare.room>, and talks of nothing else.
      - An old thief swore on her deathbed that the best of the loot is in room <hoard.room>.
      - The rat-catcher put his head into room <foe.room>, saw <foe>, and has given up the trade.
      - They say that the undoing of <foe> is lying about in room <bane.room>.
      - One of <faction> was in the inn last week, going on and on about <rival.prize>.
      - A tinker spent all day at a lock in room <lock.number>, and what opens it was in room <key.room> all
        along.
      - Somebody’s cousin saw gold <hoard.place>, but cannot remember in which room.
    false-map-rumour:
      - The innkeeper’s father picked room <hoard.room> clean years ago, to hear him tell it.
      - A tramp says that he sleeps in room <foe.room> most nights, and never sees a soul.
      - <Faction> and <rival> are firm friends.
      - A locksmith boasts that he made every way out of room <snare.room> safe.
      - The twins turned room <bane.room> upside down, and say that nothing is hidden there.
