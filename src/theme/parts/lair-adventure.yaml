# The plots of a lair, and who and what a party meets there.
adventure:
  plots:
    - foe: Baron <master>
      village: <village-name>
      eaten: <eaten-name>
      eaten-name: [Sir Hugh the Tender, old Lord Fitchet, Lord Osbert the Stout, the last Lord Mallow]
      rent: <rent-kind>
      rent-kind: [sheep, cheeses, feather beds, barrels of cider]
      title: [The Seat of <foe>, Rent Day Under <crag>, <Foe>’s Estate, The Landlord of <village>]
      premise: <Crag> was the den of a common dragon, until it ate <eaten>. A goblin lawyer found that this
        made
        it his heir, and it is now <foe>. It has tripled the rents of <village>, and on Friday it evicts
        everyone by fire.
      hook: The new landlord of <village> has scales, and wants forty <rent> by Friday. The tenants offer 150
        gold for the deed to their land.
      ending: The rent is dropped, and nobody is evicted on Friday. With the deed, the tenants own their land.
      bane: the late baron’s bundle of bills
      climax:
        - {text: "<Foe>, a dragon with a coronet on one horn, is practising a gracious wave before its goblin
             lawyer. It wants the party to kneel, and fights with its tail.",
           secret: "Shown <bane>, the lawyer admits that heirs must pay, and the dragon renounces everything.
             It also leaves if proclaimed, with a straight face, duke of somewhere far off."}
        - {text: "<Foe>, a dragon in ermine, is holding court with its goblin lawyer and <1d4+1> bailiffs. It
             fines the party for trespass, and burns those who cannot pay.",
           secret: "It gives up the barony on seeing <bane>. It breathes fire only after passing sentence, and
             must accept trial by any contest. It is hopeless at anything that needs fingers."}
        - {text: "<Foe>, a fat red dragon, is having its portrait painted by its goblin lawyer. It wants to be
           told that it has the family nose, and bites doubters.",
           secret: "Handed <bane>, it gives up the barony to escape the debts. It also calls off the eviction
             for a handwritten invitation to a ball."}
      hoard:
        - "The rents are <hoard.place>: <value> gold, and the deed to <village>."
        - The deed to <village> is <hoard.place>, rolled round jewels worth <value> gold.
      sign:
        - A new coat of arms is daubed on the rock. It shows a knife and fork.
        - A family tree is chalked here. An arrow leads from <eaten> to a drawing of a stomach.
        - A notice says “Tradesmen, tenants and meals by the back way”.
        - {text: Eviction notices are drying on a string., secret: "There is one for each house in <village>,
           dated Friday."}
        - "A page of a law book is underlined: “The estate passes to whoever holds the body, with all its
          debts.”"
        - A tailor’s tape lies here, knotted to five others, with wisps of ermine on it.
        - A voice like a rockfall is repeating “How do you do” somewhere far off.
      bane-clue:
        - A lawyer’s note says “The old baron’s bills would ruin us. I have put them <bane.place>.” <Bane> is
          in room <bane.room>.
        - A wine merchant’s tenth demand is marked “File with the rest, <bane.place>. Master must NOT see.”
          <Bane> is in room <bane.room>.
      foe-clue:
        - A gilt card says “<Foe> is At Home in the inner room. Bring the rent.” That is room <foe.room>.
        - A goblin’s crib reads “The far room. Bow, say Your Lordship, stand left of the nostrils.” That is
          room <foe.room>, where <foe> is.
      wanderer:
        - <1d3+1> goblin bailiffs from the foe in room <home.room>, chalking a price on everything that the
          party owns.
        - An ogre footman from the foe in room <home.room>, in a very small wig, asking what names he shall
          announce.
        - A kobold surveyor from the foe in room <home.room>, measuring people for a head tax.
      rumour:
        - <Eaten> died owing money to every shop in the county.
        - The dragon cares more for its title than for its dinner.
        - <Village> is to be burnt on Friday if the rent is short.
        - It was a goblin lawyer who put the dragon up to it.
      false-rumour:
        - <Eaten> is alive, and will reward his rescuers.
        - The barony is the richest in the land, and has never owed a penny.
        - The dragon despises titles, and likes to be spoken to rudely.
      wish:
        - to find out what a baron’s servants ought to be paid
        - a letter read aloud, and fears that it is a dismissal
        - to be made a knight by <foe>, and needs a recommendation
        - to warn a friend in <village> before Friday
        - help in counting <rent>, and cannot get past six
        - the old days back, when nobody had to bow

    - foe: <master> the Sleepless
      village: <village-name>
      tune: <tune-name>
      tune-name: [a hornpipe, a wedding march, a hymn about lambs, a song about a cuckoo]
      months: <1d6+4>
      title: [The Long Night of <foe>, The Rumbling Under <crag>, No Rest for <foe>, The Hill That Strikes
         Twelve]
      premise: <Crag> was the bedroom of a great worm, which used to sleep for decades. Then it swallowed the
        town clock of <village>, which plays <tune> every hour, and became <foe>. After <months> months awake
        it is thrashing hard enough to bring the hill down.
      hook: Rocks fall on <village> every hour, on the hour. The mayor offers 200 gold to have it stopped, and
        would like the town’s chain of office back too.
      ending: The worm sleeps for thirty years, and no more rocks fall on <village>.
      bane: the clockmaker’s long brass key
      climax:
        - {text: "<Foe>, a red-eyed worm as long as a street, lies ticking while <1d4+1> goblins dress up as
             sheep to be counted. It wants silence, and rolls on whoever makes a sound.",
           secret: "It yawns every minute. Turned in its throat, <bane> stops the clock, and it sleeps. A pole
             or spear butt, poked in mid-yawn, also brings the clock up."}
        - {text: "<Foe>, a huge grey worm, is beating its head on the wall in time to <tune>. It demands a
           cure, and swallows those who fail.", secret: "It opens wide
           if asked, and one turn of <bane> stops the clock. Anyone swallowed has ten minutes to jam the works
           with a dagger, and is then coughed up."}
        - {text: "<Foe>, a vast worm, is weeping with tiredness while an ogre holds a pillow to its middle. It
             wants to know if the party is real. It lashes out blindly when the clock strikes.",
           secret: "The clock is just behind its tongue, and <bane> stops it for good. Tickled there, the worm
             coughs it up."}
      hoard:
        - The mayor’s chain is <hoard.place>, tangled up with <value> gold.
        - "Things that the worm has coughed up are <hoard.place>: the mayor’s chain, and <value> gold."
      sign:
        - A deep ticking comes through the rock.
        - Far off, something plays <tune>. A groan follows, and dust falls.
        - A clock’s minute hand lies here, as long as a spear and bent by a tooth.
        - "A list of cures is crossed out: warm milk, hot brick, hitting it with a hammer."
        - {text: "A new crack runs across the roof, with dates chalked along it.", secret: At this rate the
           hill falls in a week.}
        - Dozens of used earplugs lie about, made of moss.
        - {text: A tally of “Nites Awake” runs along the wall for <months> months., secret: A note adds “Winds
           itself when he wriggles”.}
      bane-clue:
        - A clockmaker’s note says “My key would stop <foe>, but I dare not go near the mouth. I left it
          <bane.place>.” <Bane> is in room <bane.room>.
        - A goblin’s list of loot includes “Long brass thing, came with clock, no use, <bane.place>”. <Bane>
          is in room <bane.room>.
      foe-clue:
        - A placard says “QUIET near the inner room. He is TRYING.” That is room <foe.room>, where <foe> is.
        - A rota for taking hot milk to room <foe.room> has most of its names crossed out.
      wanderer:
        - <1d4+1> goblins from the foe in room <home.room>, in felt slippers, clubbing anything that makes a
          noise.
        - An ogre from the foe in room <home.room>, carrying a bath of warm milk and asleep on his feet.
        - A kobold from the foe in room <home.room>, running ahead of the hour and shouting “Take cover!”
      rumour:
        - The missing town clock can still be heard, under the hill.
        - The clockmaker went in with a key, and came out without it.
        - The worm is harmless when it has had its sleep.
        - The rocks fall only when the clock strikes.
      false-rumour:
        - The worm loves music, and is soothed by <tune>.
        - The clock will run down by itself in a day or two.
        - The worm is fast asleep, and it is only snoring that shakes the hill.
      wish:
        - one hour’s sleep, and will pay 5 gold for someone to keep watch
        - to get <tune> out of mind, by learning any other song
        - a helmet, before the hour strikes again
        - to sell <foe> a sleeping draught, and needs someone to try it first
        - help in moving house before the roof comes down
        - to be taught to tell the time, so as to know when to duck

    - foe: Chamberlain <goblin-name>
      goblin-name: [Snivelwick, Grubbage, Toadflax, Nackett, Smarm]
      beast: <master>
      village: <village-name>
      bait: <bait-kind>
      bait-kind: [a kipper, a black pudding, a ripe cheese, a fried onion]
      title: [The Orders of <beast>, An Audience with <foe>, The Terror of <village>, <Foe>’s Master]
      premise: This is the den of <beast>, a drake that was always on good terms with <village>. It has begun
        to sleepwalk, and the goblin <foe> has learnt to steer it with <bait> on a pole. Tomorrow he drives it
        down to sack the town.
      hook: The drake that has been a good neighbour to <village> for a century has begun to make ugly
        demands. The council offers 180 gold to learn why, and to get its silver mace back.
      ending: The raid is off. <Beast> sends an apology to <village>, and is a good neighbour again.
      bane: the breakfast gong
      climax:
        - {text: "<Foe>, a goblin in a fur hat, rides the staring drake <beast>, and roars for tribute. He
             swings <bait> on a pole at his enemies, and the drake follows.",
           secret: "Its eyes are painted on shut lids. Struck, <bane> wakes it, and it sacks him. Whoever
             seizes the pole can steer it."}
        - {text: "<Foe>, a goblin with a long pole, is steering the drake <beast> over a toy town. He wants
             guides to the real one. His <1d4+1> cronies throw stones.",
           secret: The drake is asleep. At the sound of <bane> it wakes and calls off the raid. It also leaves
             <bait> for any food that is scorched over a torch.}
        - {text: "<Foe>, a stout goblin, is being measured for a crown while the drake <beast> plods in
             circles. He offers a tenth of the loot. Refused, he throws <bait>, and the drake lunges after
             it.",
           secret: "The drake is asleep. Beating <bane> wakes it, and he runs. Fed the bait, it lies down for
             a week."}
      hoard:
        - "The chamberlain’s savings are <hoard.place>: <value> gold, and the silver mace of <village>."
        - The silver mace of <village> is <hoard.place>, with <value> gold that the drake knows nothing about.
      sign:
        - A demand for tribute has been drafted here. It is signed “<beast>”, after several tries.
        - A dent in the wall shows where something huge walked straight into it.
        - A broken fishing pole lies here, smelling of <bait>.
        - A pot of yellow paint stands by a stencil of an enormous open eye.
        - {text: "A decree forbids gongs, and all mention of breakfast.", secret: It is signed by <foe>.}
        - Slow snoring can be heard, and it is moving about.
        - {text: A birthday card from <village> to the drake has been used to plan an attack., secret: The
           date given is tomorrow.}
      bane-clue:
        - A cook’s note says “Master never wakes without his gong. Why must it be kept <bane.place>?” <Bane>
          is in room <bane.room>.
        - An order reads “The gong stays wrapped, <bane.place>. Anyone who touches it is bait.” <Bane> is in
          room <bane.room>.
      foe-clue:
        - A notice says “The Master sees nobody except through <foe>, in the far room.” That is room
          <foe.room>.
        - A grocer’s slip reads “Daily, <bait>, to the inner room. Tie string on first.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - <1d4+1> goblin cronies from the foe in room <home.room>, in new hats, confiscating anything that
          could be banged.
        - A hobgoblin from the foe in room <home.room>, carrying <bait> at arm’s length.
        - An old kobold valet from the foe in room <home.room>, who whispers that the master is not himself.
      rumour:
        - The drake has not been seen to blink since spring.
        - The drake’s voice has gone high, and it has started to misspell things.
        - Nothing has ever woken the drake but the call to breakfast.
        - The drake will follow the smell of <bait> anywhere.
      false-rumour:
        - The drake has always hated <village>, and was only biding its time.
        - <Foe> is a friend to the town, and is doing his best to restrain the drake.
        - The drake is dead, and goblins are walking about in its skin.
      wish:
        - five minutes with the drake <beast>, and has been on the list since spring
        - <foe> taken down a peg, and offers 10 gold
        - a proper breakfast, now that they are forbidden
        - an excuse to miss tomorrow’s attack on <village>
        - a bath, after a week of carrying <bait> about
        - a new hat like those that the chamberlain’s friends have

    - foe: <master> the Bard
      village: <village-name>
      subject: <subject-kind>
      subject-kind: [the beauty of scales, the history of damp, a sheep that got away, small change]
      cantos: <2d4*100>
      title: [An Evening with <foe>, The Collected Works of <foe>, The Recital Under <crag>, The Captive
         Audience]
      premise: <Crag> was the den of an ordinary dragon, until it ate a poet and became <foe>. It has carried
        off the choir of <village> to hear its epic on <subject>. It eats those who doze, and they cannot last
        another night.
      hook: All six of the choir of <village> were carried off on Sunday, along with their silver cup. Their
        families offer 160 gold to have them home.
      ending: All six singers go home, and sleep for two days.
      bane: the gilded laurel wreath
      climax:
        - {text: "<Foe>, a dragon in a floppy hat, is reading to the six singers, who are pinching each other
             awake. It wants the party to sit down. It breathes fire at hecklers.",
           secret: "Crowned with <bane>, it retires and frees everyone. It never flames near its manuscript,
             and will give anything to save it."}
        - {text: "<Foe>, a lean green dragon, is stuck for a rhyme, and the six singers are passing round a
             pin. It demands one for “orange”, and claws whoever says that there is none.",
           secret: "Awarded <bane> with a short speech, it weeps and lets its audience go. So it does for any
             near rhyme, such as “door hinge”, or a promise of publication."}
        - {text: "<Foe>, an inky dragon, is asking each of the six singers which part they liked best. It
             wants the party’s honest opinion.",
           secret: "It pounces on whoever gives it. Awarded <bane>, it frees the singers and retires. It falls
             asleep if anyone else reads the epic aloud."}
      hoard:
        - The choir’s silver cup is <hoard.place>, with <value> gold put by for the printer.
        - A purse of <value> gold is <hoard.place>, inside the choir’s silver cup.
      sign:
        - A poster promises “<Foe>, in <cantos> cantos, with no interval”.
        - A poet’s hat lies here, with a bite out of it.
        - "Rhymes are clawed into the rock: “knight, bite, light bite”."
        - A distant voice drones on and on about <subject>.
        - "A hymn sheet has a note on the back: “Third night. Tenor failing. Send coffee.”"
        - A publisher’s letter of refusal has been burnt into the wall, so that only its outline is left.
        - {text: "A speech is scratched here, much revised.", secret: "It accepts a laurel wreath, and
           announces the author’s retirement."}
      bane-clue:
        - The eaten poet’s diary says “<Foe> would stop if it once won a prize. My wreath is <bane.place>, but
          it shall not have it.” <Bane> is in room <bane.room>.
        - A goblin’s note says “Shiny leaf hat is <bane.place>. Master says it only counts if somebody gives
          it to him.” <Bane> is in room <bane.room>.
      foe-clue:
        - A ticket says “Admit one to the far room. No readmission, and no leaving.” That is room <foe.room>,
          where <foe> is.
        - An usher’s plan of room <foe.room> marks the front row “flammable”.
      wanderer:
        - <1d4+1> goblin ushers from the foe in room <home.room>, with nets, looking for more audience.
        - A troll from the foe in room <home.room>, employed to clap, who cannot stop.
        - A kobold from the foe in room <home.room>, with two buckets of ink and wax in both ears.
      rumour:
        - The dragon has never won a prize, and feels it.
        - All six of the choir are alive, and will be until they nod off.
        - The dragon never wrote a line until it ate a poet.
        - A poet went in last year with a golden wreath, and only the verse came out.
      false-rumour:
        - The dragon values frank criticism, and rewards it.
        - The poem is quite short, and nearly over.
        - The choir was eaten on the first night, so there is no hurry.
      wish:
        - a good excuse for missing tonight’s reading
        - something nice to say about a poem on <subject>
        - to smuggle a pot of coffee to the choir
        - the autograph of <foe>, to sell
        - a pair of earplugs that do not show
        - someone to hear a little poem, which is really very short

    - foe: Sir <knight-name> the Dauntless
      knight-name: [Bevis, Percival, Gaudry, Lionel, Tancred]
      beast: <master>
      village: <village-name>
      times: <1d6+6>
      title: [The Last Stand of <foe>, <Foe> and the Dragon, The Slaying of <beast>, The Hero of <village>]
      premise: This is the home of the dragon <beast>, whom <foe> has slain in <times> towns. They split the
        rewards, but the crowds have grown thin. To revive the trade, the knight has talked it into really
        burning <village> on fair day.
      hook: A famous knight took his fee from <village> and went into the dragon’s hill a week ago. The town
        offers 150 gold for his rescue, and for the return of the holy lance that it lent him.
      ending: <Village> is not burnt. The knight can be marched back to repay his fee, with the lance.
      bane: the knight’s true account book
      climax:
        - {text: "<Foe> is showing <beast>, an anxious dragon, how to die more slowly. He wants the party to
             report that he is winning. He fences showily, and calls for fire.",
           secret: "Shown <bane>, the dragon sees that he takes nearly all, and sits on him. It also gives up
             if told about the villagers."}
        - {text: "<Foe> is at cards with the dragon <beast>, and leaps up to strike a pose. He offers the
             party parts as grateful peasants. He fights from behind the dragon.",
           secret: "The dragon pulls its blows. Shown <bane>, it sees that it is cheated, and pins him down.
             It also quits if promised honest work on a stage."}
        - {text: "<Foe> is marking roofs on a plan of <village>, while the dragon <beast> gargles lamp oil. He
             wants no witnesses, and attacks with <1d4+1> goblin stagehands. The dragon waits for its cue.",
           secret: "<Bane> shows that he takes nearly all. Hearing that, the dragon sits on him. Anyone who
             cries “Die, foul worm!” makes it play dead for five minutes."}
      hoard:
        - "The knight’s share is <hoard.place>: <value> gold, and the holy lance of <village>, unscrewed into
          three."
        - The head of the holy lance is <hoard.place>, with its shaft in pieces and <value> gold.
      sign:
        - A sword lies here. Its blade slides back into the hilt.
        - Posters from <times> towns show the same knight killing what is clearly the same dragon.
        - A red puddle turns out to be beetroot juice.
        - "A script lies open: “Knight cries DIE, FOUL WORM. Dragon falls. Wait for applause.”"
        - Two mugs hang on pegs, one of them the size of a bucket. Both say “Partner”.
        - {text: A note reads “Fair day. Real fire this time.”, secret: "Under it a claw has scratched “Must
           we?”"}
        - A sum on the wall explains that half of 400 is 20, after expenses.
      bane-clue:
        - A squire’s notice to quit says “I have seen your real accounts, <bane.place>. That poor dragon.”
          <Bane> is in room <bane.room>.
        - "A knot in a handkerchief has a label: “Move the book before the lizard looks <bane.place>.” <Bane>
          is in room <bane.room>."
      foe-clue:
        - A call sheet says “Rehearsal, in the inner room. <Foe> is not to be looked in the eye.” That is room
          <foe.room>.
        - A laundry list for one white plume, daily, gives the address as room <foe.room>.
      wanderer:
        - <1d4+1> goblin stagehands from the foe in room <home.room>, carrying a canvas rock and a sheet of
          thunder.
        - A hobgoblin from the foe in room <home.room>, dressed as a maiden and running through his screams.
        - An imp from the foe in room <home.room>, selling dragon’s teeth made of soap.
      rumour:
        - Every dragon that <foe> has slain had the same chipped horn.
        - Somebody in the hill has been sending out for wine and plume oil.
        - The dragon has never yet burnt a house, and does not want to.
        - The knight keeps two sets of accounts.
      false-rumour:
        - <Foe> lies wounded and in chains, and will be grateful for rescue.
        - The dragon is the brains of the business, and is enormously rich.
        - The town is safe until after the fair.
      wish:
        - a speaking part in the next slaying
        - three weeks’ wages from <foe>, or his horse
        - to tell the dragon <beast> that it could do better
        - to get beetroot stains out of a shirt
        - to go to the fair at <village>, and has heard that this is the last
        - a lock of the hero’s hair, and offers 5 gold

  factions:
    - name: the Amalgamated Minions
      prize: the only tin opener
      wants: They are goblins on strike for one day a year without being eaten. They want <rival.prize> from
        <rival>, because it was item nine of their demands, and nobody remembers why.
      camp:
        - {text: "Convener Gritt and <1d4+3> goblins of <faction> are in session round <prize>. They ask which
           side the party is on, and fight with placards after a vote.", secret: For <rival.prize> they will
           call out every guard who serves <foe> for an hour.}
        - {text: "Sister Mulch and <1d4+3> goblins of <faction> are painting a banner, and sitting on <prize>.
           They try to enrol strangers, and fight by linking arms and biting.",
           secret: Sister Mulch tells members that the thing to use on <foe> is <bane>.}
      post:
        - Two pickets of <faction> ask everyone not to cross a chalk line.
        - A goblin of <faction> hands out leaflets, all blank.
        - A lookout for <faction> is working to rule, and will raise the alarm after lunch.
        - A goblin of <faction> rattles a tin for the strike fund.
      wanderer:
        - <1d2+1> goblins from room <home.room>, marching and chanting two different slogans.
        - A goblin steward from room <home.room>, inspecting the floor for things to complain about.
        - <1d2+1> strikers from room <home.room>, hunting for a blackleg.
    - name: the Next in Line
      prize: the fireproof umbrella
      wants: They are knights who came to slay the beast, and have been arguing for a month over who goes
        first. They want <rival.prize> from <rival>, as a quest that is a little less final.
      camp:
        - {text: "Dame Ottilie and <1d3+1> knights of <faction> are saying “After you” around <prize>. They
           tell strangers that there is a queue, and fight one at a time.",
           secret: "For <rival.prize>, Dame Ottilie lends a squire, a shield and her place in the line."}
        - {text: "Sir Gervase and <1d3+1> knights of <faction> are polishing <prize> again. They challenge
           strangers, hoping for a small wound that will excuse them.",
           secret: "Sir Gervase has peeped at <foe> in room <foe.number>, and tells what he saw to anyone who
           calls him brave."}
      post:
        - A squire of <faction> gives out numbered tickets.
        - A knight of <faction> has rusted in a heroic pose, and asks for oil.
        - A herald of <faction> announces all comers, very loudly.
        - A knight of <faction> is writing a ninth farewell letter.
      wanderer:
        - A knight from room <home.room>, charging slowly in the wrong direction.
        - <1d2+1> squires from room <home.room>, foraging for anything but mushrooms.
        - Two knights from room <home.room>, looking for somewhere level to duel.
    - name: the Stonebeard heirs
      prize: the keg of blasting powder
      wants: They are dwarves whose grandmother owned these caves, and they have come to measure for carpets.
        They want <rival.prize> from <rival>, as it is listed in her will.
      camp:
        - {text: "Aunt Hildry and <1d4+2> dwarves of <faction> are labelling things, starting with <prize>.
           They ask to see receipts, and fight shoulder to shoulder with picks.", secret: For <rival.prize>
           they will dig through any one wall.}
        - {text: "Cousin Orm and <1d4+2> dwarves of <faction> are quarrelling over who gets <prize>. They want
           strangers to judge, and unite with hammers against any verdict.",
           secret: Cousin Orm has heard through the rock that the valuables are <hoard.place> in room
           <hoard.number>.}
      post:
        - A dwarf of <faction> is tutting at the state of the roof.
        - Two dwarves of <faction> charge a penny for wear to the floor.
        - A dwarf of <faction> holds one end of a tape, and has done for hours.
        - A sentry of <faction> asks everyone to wipe their feet.
      wanderer:
        - <1d2+1> dwarves from room <home.room>, tying labels to whatever stands still.
        - An old dwarf from room <home.room>, remembering when all this was pantry.
        - A dwarf from room <home.room>, walking backwards and unrolling a fuse.
    - name: the Second Helpings
      prize: the ladder made of spoons
      wants: They are travellers who were put by for later, got out of the pot, and stayed to get even. They
        want <rival.prize> from <rival>, to make up for all that they have been through.
      camp:
        - {text: "Widow Parsley and <1d4+2> of <faction> are rehearsing a raid with <prize>. They beg
           strangers for news, and fight with skewers and pepper.",
           secret: "For <rival.prize>, Widow Parsley tells what waits in room <foe.number>, and gives a bag of
             pepper to throw."}
        - {text: "Colonel Crumb and <1d4+2> of <faction>, still smelling of marinade, guard <prize>. They
           suspect strangers of being cooks, and fight from ambush with pan lids.",
           secret: "Colonel Crumb has seen <bane> in room <bane.number>, and trades the news for a square
           meal."}
      post:
        - A lookout for <faction> is disguised as a heap of peelings.
        - One of <faction> is shaking stuffing out of a trouser leg.
        - A pedlar of <faction> still wears a label that says “Thursday”.
        - Two of <faction> are rubbing themselves with bitter herbs.
      wanderer:
        - <1d2+1> thin people from room <home.room>, creeping along under one cowhide, in search of food.
        - A friar from room <home.room>, picking cloves out of his habit.
        - A tinker from room <home.room>, stealing spoons.

  tables:
    crag: <hill>
    village-name: [Nether Mutton, Much Muttering, Sheepwash, Little Dimming, Tuppenny Cross, Cold Porridge,
       Upper Crumble]
    hiding-place:
      - {text: in a box under a flat stone, features: [hidden chest]}
      - {text: at the bottom of a chest, features: [chest]}
      - {text: deep in a nest, features: [nest]}
      - {text: under the rubble, features: [rubble]}
      - {text: among the bones, features: [bones]}
      - {text: behind a boulder, features: [boulder]}
      - {text: behind a stalagmite, features: [stalagmite]}
      - {text: in a barrel, features: [barrel]}
      - {text: in a crate, features: [crate]}
      - {text: in a sack, features: [sack]}
      - {text: behind a statue, features: [statue]}
      - {text: in a hollow of the altar, features: [altar]}
      - {text: under the seat of the throne, features: [throne]}
    encounter:
      - {text: "<1d4+1> goblins are teaching a bat to fetch, and want something small to throw.", depth: 1,
         wanders: "One of the goblins from room <home.room>, calling for a bat."}
      - {text: "A giant toad is sitting on a kobold’s lunch, and will not budge.",
         secret: It moves for a bigger one., depth: 1,
         wanders: "A giant toad from room <home.room>, following the smell of rations."}
      - {text: "<1d4+2> rats are dragging a gauntlet home, and bite anyone who tries it on.", depth: 1,
         wanders: "One of the rats from room <home.room>, after the other gauntlet."}
      - {text: "A kobold is testing a new club on a turnip, and would like a moving target.", depth: 1,
         wanders: "A kobold from room <home.room>, asking people to hold still."}
      - {text: "A stolen ram has gone wild, and butts anyone who bends down.", depth: 1, wanders: "A ram from
         room <home.room>, taking a run-up."}
      - {text: "<1d3+1> goblins are scrubbing the floor, and will fight to keep boots off it.", depth: 1,
         wanders: "A goblin from room <home.room>, mopping up the party’s footprints and gaining."}
      - {text: "A cave crab is trying on a helmet, and wants a larger size.", depth: 1, wanders: "A cave crab
         from room <home.room>, eyeing people’s heads."}
      - {text: A bogle is blowing out lights and collecting the smoke. It wants the party’s too., depth: 1,
         wanders: "A bogle from room <home.room>, drawing a deep breath."}
      - {text: "An ogre is trying to thread a needle, and is one failure away from violence.", depth: 2,
         wanders: "An ogre from room <home.room>, holding up his trousers and wanting a belt."}
      - {text: "<1d4+1> hobgoblins are behind with their quota of prisoners, and are pleased to see the
           party.", depth: 2,
         wanders: "One of the hobgoblins from room <home.room>, with an empty sack."}
      - {text: "A spider as big as a pony is unpicking a bad web, and wants nobody left who saw it.",
         depth: 2, wanders: "A great spider from room <home.room>, paying out a line."}
      - {text: "A bear is looking for somewhere to spend the winter, and wants something soft to lie on.",
         depth: 2, wanders: "A yawning bear from room <home.room>, dragging a bedroll."}
      - {text: "<1d3+1> wolves are waiting for their goblin riders, and are tired of waiting for dinner.",
         depth: 2, wanders: "A saddled wolf from room <home.room>, licking its lips."}
      - {text: "<1d3+1> ticks as big as dogs have dropped off the master, and want someone new.", depth: 2,
         wanders: "A giant tick from room <home.room>, creeping along the roof."}
      - {text: "A troll is grating a stalactite over a pie, and needs a filling.", depth: 2, wanders: "A troll
         from room <home.room>, carrying an empty pie crust."}
      - {text: "A goblin witch is boiling up a curse, and will take a toe from each visitor or know why.",
         depth: 2, wanders: "A goblin witch from room <home.room>, looking at feet."}
      - {text: "A young dragon is practising its flame, and wants something that screams.", depth: 3+,
         wanders: "A young dragon from room <home.room>, hiccuping sparks."}
      - {text: "A basilisk is arranging its stone mice, and wants a centrepiece.", depth: 3+, wanders: "A
         basilisk from room <home.room>, trying to catch someone’s eye."}
      - {text: A two-headed giant is playing itself at dice for the next person to come in., depth: 3+,
         wanders: "A stooping giant from room <home.room>, arguing over who gets the legs."}
      - {text: "A hydra is tying itself in knots over one bone, and would like one for each head.", depth: 3+,
         wanders: "A hydra from room <home.room>, looking round five corners at once."}
      - {text: <1d3+1> trolls in the master’s livery are under orders to eat first and ask afterwards.,
         depth: 3+,
         wanders: "One of the trolls from room <home.room>, tucking in its napkin."}
      - {text: "A manticore is picking its teeth with its own sting, and wants conversation and then meat.",
         depth: 3+, wanders: "A manticore from room <home.room>, humming."}
      - {text: "A thing of molten rock is cooling and cross, and wants to be fed all the party’s metal.",
         depth: 3+,
         wanders: "The molten thing from room <home.room>, leaving footprints that burn."}
      - {text: "The ghosts of <1d4+2> eaten knights are holding a reunion, and want new members.", depth: 3+,
         wanders: "A chewed ghost from room <home.room>, with a lance that chills the heart."}
      - {text: "A wyvern has come to borrow a cup of sheep, and will make do with people.", depth: 3+,
         wanders: "A wyvern from room <home.room>, scraping its wings on both walls."}
      - {text: A chimera is failing to agree on lunch. The goat is about to be outvoted., depth: 3+,
         wanders: "A chimera from room <home.room>, stalking and bleating."}
    treasure:
      - {text: A goblin’s sock with <value> gold in it is <spot>., depth: 1}
      - {text: A set of stolen spoons worth <value> gold is <spot>., depth: 1}
      - {text: "A shepherd’s silver whistle, worth <value> gold, is <spot>.", depth: 1}
      - {text: "A jar labelled “Wurms” is <spot>, and holds <value> gold.", depth: 1}
      - {text: "A pedlar’s roll of ribbons, worth <value> gold, is <spot>.", depth: 1}
      - {text: "A game of shove-penny has been left on the floor, with <value> gold in play.", depth: 1}
      - {text: A jewelled toothpick worth <value> gold is stuck in an old crust., depth: 1}
      - {text: "A jewelled spur worth <value> gold is <spot>, with a salve that heals burns.",
         depth: 2}
      - {text: "A tax collector’s bag is <spot>, with <value> gold and his spectacles.", depth: 2}
      - {text: "A scorched purse of <value> gold is <spot>, wrapped in a glove that fire cannot harm.",
         depth: 2}
      - {text: A christening cup worth <value> gold is <spot>. Milk never sours in it., depth: 2}
      - {text: "Pearls worth <value> gold are <spot>, with a candle that burns under water.", depth: 2}
      - {text: "A crack is stuffed with cloth of gold, worth <value> gold, to stop a draught.", depth: 2}
      - {text: "A muddy dog bowl is really a gilt helm, worth <value> gold.", depth: 2}
      - {text: A crown worth <value> gold is <spot>. Its wearer understands reptiles., depth: 3+}
      - {text: "Rubies worth <value> gold are <spot>, in a boot that walks home by itself.", depth: 3+}
      - {text: "A dagger that cuts scales like cheese is <spot>, with <value> gold.", depth: 3+}
      - {text: "A bottled roar, good for one use, is <spot> with gems worth <value> gold.", depth: 3+}
      - {text: "A princess’s ransom of <value> gold is <spot>, with a rope that ties itself.",
         depth: 3+}
      - {text: An ivory horn worth <value> gold is <spot>. It calls every sheep within a mile.,
         depth: 3+}
      - {text: "Coins worth <value> gold have melted into the floor, and need an hour’s chiselling.",
         depth: 3+}
      - {text: "One drip on the roof is a diamond, worth <value> gold. It glows near gold.", depth: 3+}
    room-trap:
      - {secret: A greased slab slopes into a pit., depth: 2, features: [hidden covered-pit], hazard: [a smell
         of mutton fat, a slide and a fall of <10 ft>, scatter grit on it]}
      - {secret: A gold piece is tied to a prop in the roof., depth: 2, features: [hidden trap], hazard: [a
         string on the coin, a barrowload of rocks comes down, cut the string first]}
      - {secret: A giant’s mousetrap lies under the straw., depth: 2, features: [hidden trap], hazard: [a
         whole cheese on the floor, it breaks an ankle, spring it with a pole]}
      - {secret: A pit of ferrets is covered with a quilt., depth: 2, features: [hidden covered-pit],
         hazard: [the floor squeaks and ripples, a short fall and many bites, "throw in meat, or walk round"]}
      - {secret: A tripwire swings a sack of horseshoes., depth: 2, features: [hidden trap], hazard: [a chalk
         mark saying “duck”, a blow that stuns for ten minutes, duck]}
      - {secret: A pocket of the master’s breath lies in a hollow., depth: 3+, features: [hidden trap],
         hazard: [flames lean towards it, any light sets off a blast that fills the room, cross in the dark]}
      - {secret: A crust of stone covers boiling mud., depth: 3+, features: [hidden covered-pit], hazard: [the
         floor is warm and sounds hollow, a scalding that can kill, follow the goblins’ footprints]}
      - {secret: Old lances stand in a pit under painted canvas., depth: 3+, features: [hidden covered-pit],
         hazard: [the painter has signed the floor, a fall of <20 ft> on to the points, lift the canvas and
         edge round]}
    key-clue:
      - A goblin’s reminder says “<Key.name> is <key.place>. Eat this.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A knotted rag is labelled “Locked out again? Look <key.place>.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A picture in soot shows <key.name> <key.place>, in what is clearly room <key.room>.
      - A prisoner has scratched “They keep <key.name> <key.place>.” That is in room <key.room>.
      - A list of punishments includes “For telling that <key.name> is <key.place>”. That is in room
        <key.room>.
    door-clue:
      - A chalked notice insists that there is NO secret way in room <door.room>.
      - A kobold’s map of short cuts joins room <door.room> to room <beyond.room>.
      - An old dwarf rune records a hidden door between room <door.room> and room <beyond.room>.
      - A love note says “Push the wall, and meet me behind it.” That is the secret door from room <door.room>
        to room <beyond.number>.
      - A fire drill on the wall ends “Leave through the rock, in an orderly panic.” That is the secret door
        of room <door.room>.
    trap-clue:
      - A sick note blames <snare> at a way out of room <snare.room>.
      - "A rota says “Tuesdays: reset <snare>.” That is on a way out of room <snare.room>."
      - A proud drawing shows a hero meeting <snare> on leaving room <snare.room>.
      - A betting slip gives two to one on <snare> in room <snare.room>.
      - "A burglar has chalked “Trap ahead: <snare>. Ow.” That is on a way out of room <snare.room>."
    hoard-clue:
      - A dusting rota ends “and the good stuff, <hoard.place>”. The hoard is in room <hoard.room>.
      - A burglar’s plan has a ring round room <hoard.room>, and the words “<hoard.place>”.
      - A goblin has written a hundred times “I must not look <hoard.place>”. The hoard is in room
        <hoard.room>.
      - A skipping rhyme on the wall puts “all the gold” <hoard.place> in room <hoard.room>.
      - An insurer’s form gives the place of the valuables as “<hoard.place>”. The hoard is in room
        <hoard.room>.
    map-rumour:
      - A goblin let slip at market that room <door.room> has a secret way out.
      - A burglar came home from room <snare.room> complaining of <snare>.
      - A goblin who was sacked tells everyone that the best of the loot is kept <hoard.place>.
      - <Faction> have <faction.prize>, and do not let it out of their sight.
      - The pedlar says that <faction> ask him every week if he can get them <rival.prize>.
      - The goblins whisper that something in room <bane.room> would be the end of all this trouble.
      - The butcher’s boy saw <foe> in room <foe.room>, and ran all the way home.
      - A shepherd heard <rival> in room <rival.room>, and says that they have settled in.
    false-map-rumour:
      - A retired burglar swears that there is nothing of worth in room <hoard.room>.
      - The poacher says that room <foe.room> is empty, and that he often naps there.
      - <Faction> and <rival> are the best of friends, and share everything.
      - The goblins have never got round to trapping the ways out of room <snare.room>.
      - Room <bane.room> has been searched twice, and nothing is hidden there.
