# The plots of a mine, and who and what a party meets there.
adventure:
  plots:
    - foe: Overseer <pit-surname>
      village: <pit-village>
      patron: <pit-woman> <pit-surname>
      weeks: <1d6+3>
      metal: <pit-metal>
      title:
        - The Long Shift of <foe>
        - <foe> Wants a Word
        - Overtime at <village>
        - The Timesheets of <foe>
      premise: This <metal> mine was run by <foe>, whose contract binds every hand to dig until the whistle
        blows. He hid the whistle to meet a quota, and died without noticing. The shift has now lasted <weeks>
        weeks, and the spellbound miners are wearing out.
      hook: The day shift at <village> went down <weeks> weeks ago, and their suppers are getting cold.
        <patron> offers 150 gold to have them sent home, and their contract brought up for burning.
      ending: The miners wake and go home to supper. Once the contract is burnt, nobody can call them back.
      bane: the brass knocking-off whistle
      climax:
        - {text: "The ghost of <foe> is timing <2d4+4> sleepwalking miners. He tells the party that they are
             late, and hands out picks. If refused, he sends the miners in and throws a freezing glare.",
           secret: "One blast on <bane> frees the shift, and he fades. He also goes if someone puts an arm
             through him, and tells him that he is dead."}
        - {text: "<Foe>, quite transparent, is fining <2d4+4> spellbound miners for yawning. He wants the
             party’s signatures on a contract. He fights by making tools fly.",
           secret: "Blowing <bane> ends the shift, and him with it. Anyone posing as a Company director can
             also retire him, with a speech."}
        - {text: The ghost of <foe> is leading <2d4+4> hollow-eyed miners in a work song. He needs more backs
             for his quota. His touch sets a victim digging for an hour.,
           secret: "At the sound of <bane> all down tools, and he clocks off for good. A forged receipt for
             his quota does as well."}
      hoard:
        - The shift’s contract is <hoard.place>, wrapped round <value> gold in docked wages.
        - The overseer’s fines, <value> gold in all, are <hoard.place>, with the shift’s contract.
      sign:
        - A chalked timesheet runs right round the walls. It has one starting time, and no finish.
        - A pick handle has been worn as thin as a pencil.
        - {text: A notice reads “All hands dig until the whistle. See your contract.”,
           secret: Whoever reads it aloud feels a mild urge to dig.}
        - {text: An empty lanyard hangs on a nail labelled “whistle”.,
           secret: It was cut with the overseer’s own penknife.}
        - A doctor’s note pronounces <foe> dead. Across it he has written “Refused”.
        - Far off, picks keep perfect time with a chorus of snores.
        - A chart of <metal> dug climbs up the wall and across the roof. The line marked “quota” stays just
          ahead.
      bane-clue:
        - A memo from <foe> reads “Whistle put <bane.place>. Nobody stops until I say.” <Bane> is in room
          <bane.room>.
        - A miner has scrawled, while asleep, “Saw <foe> hide the whistle <bane.place>. One toot and we go
          home.” <Bane> is in room <bane.room>.
      foe-clue:
        - A rota orders all hands to room <foe.room>, under the eye of <foe>.
        - A note says “Latecomers report to the far room. Do not put your hand through the overseer.” That is
          room <foe.room>, where <foe> is.
      wanderer:
        - A sleepwalking miner from the foe in room <home.room> is fetching new picks, and will take anything
          pick-shaped.
        - A floating ledger from the foe in room <home.room> takes names, and flaps back to report them.
        - <1d2+1> haunted shovels from the foe in room <home.room>, herding idlers to work.
      rumour:
        - The miners cannot stop until they hear the whistle.
        - <Foe> is dead, and nobody has dared to tell him to his face.
        - The miners are asleep on their feet, and mean no harm.
        - <Foe> hid the whistle himself, somewhere in the mine.
      false-rumour:
        - The miners have struck it rich, and are staying down to avoid sharing.
        - Any loud whistle will end the shift.
        - <Foe> is alive, and held hostage by his own men.
      wish:
        - to get the shift home before a wedding, having already paid for the cake
        - to serve <foe> with a summons for <weeks> weeks of unpaid overtime
        - to deliver a basket of very stale lunches to the day shift
        - to copy the binding contract, for a mill owner who pays 30 gold
        - to stay far from <foe>, having slipped out for a smoke <weeks> weeks ago
        - to present <foe> with a long-service clock, and needs an escort

    - foe: Queen <knocker>
      knocker: [Tippet, Rattatat, Mab Hammerkin, Tock, Dunna]
      village: <pit-village>
      manager: <pit-man> <pit-surname>
      landmark: <doomed>
      doomed: [chapel, brewery, bandstand, market hall]
      title:
        - Three Knocks for <foe>
        - The Crusts of <foe>
        - <foe> Comes Knocking
        - Short Rations at <village>
      premise: The knockers kept this mine safe, for one pasty crust a day from each miner. Then the manager,
        <manager>, stopped the crusts to save money, and <foe> carried him off. On Saturday she will knock the
        hill down on <village>.
      hook: Something is knocking under <village>, and the <landmark> has begun to lean. The parish will pay
        180 gold to have it stopped, and 5 more for the missing manager, <manager>.
      ending: The knocking stops, the hill stands, and <manager> is let go. He restores the crusts.
      bane: the sack of withheld crusts
      climax:
        - {text: "<Foe>, knee high and furious, is trying <manager> before a jury of <2d4+2> knockers. She
             wants witnesses. If crossed, she taps the wall and rocks fall.",
           secret: "Handing over <bane> settles the debt, and she frees him and spares the hill. So does a
             promise of whole pasties."}
        - {text: "<Foe> and <2d4+2> knockers are rehearsing the great knock, with <manager> tied up to hold
             the chalk. She demands all the party’s food. Her folk dart through rock and go for the knees.",
           secret: "Given <bane>, they feast, free him and spare the hill. She also yields to anyone who
             repeats three rhythms that she raps."}
        - {text: "<Foe> is feeding gravel pie to <manager>, while <2d4+2> thin knockers cheer. She asks which
             side the party is on. Her silver hammer shatters any blade that it meets.",
           secret: "She must accept <bane> as payment in full, and free him. Robbed of her hammer, she makes
             peace to get it back."}
      hoard:
        - "The knockers’ savings are <hoard.place>: <value> gold in tiny ingots, and a silver pastry crimper."
        - The manager’s bonus for thrift, <value> gold, is <hoard.place>, with a tuning fork that finds
          hollows.
      sign:
        - A notice reads “Crusts are Company property, and will be collected. By order, <manager>.”
        - A belt the length of a bootlace lies here, with three new holes in it.
        - {text: "Two heel marks drag across the floor, among many tiny footprints.",
           secret: "They were made by <manager>, going backwards."}
        - A chalk cross at knee height is labelled “Saturday, not too hard”.
        - A tiny bill is pinned up, for <2d6*100> crusts in arrears.
        - A very small stomach rumbles inside the wall.
        - A scratched drawing shows the hill lying on top of the <landmark>, and a little crowned figure
          bowing.
      bane-clue:
        - A stores docket reads “Crusts, one sack, owed to knockers. Put <bane.place>, under a charm against
          them.” <Bane> is in room <bane.room>.
        - A page from the diary of <manager> gloats that the crusts are <bane.place> in room <bane.room>.
          “They would forgive anything for them.”
      foe-clue:
        - A summons the size of a stamp calls all knockers to <foe> in room <foe.room>.
        - A shirt cuff bears the words “Help. The inner room. They are small but many. <manager>.” That is
          room <foe.room>, where <foe> is.
      wanderer:
        - <1d3+1> hungry knockers from the foe in room <home.room>, going through packs for pastry.
        - A knocker surveyor from the foe in room <home.room> taps the walls, and chalks the weak spots.
        - A knocker bailiff from the foe in room <home.room> seizes one boot from each passer-by, against the
          debt.
      rumour:
        - The knocking began when the crusts were stopped.
        - The manager, <manager>, is alive, and the knockers have him.
        - The crusts were never thrown out. They are still in the mine, in a sack.
        - <Foe> means to bring the hill down on Saturday.
      false-rumour:
        - The manager, <manager>, has run off to the coast with the wages.
        - The knockers want gold, and are insulted by food.
        - <Foe> is <twelve feet = 12 ft> tall, and slow.
      wish:
        - to get a reference signed by the missing manager, <manager>
        - to leave an apology for the knockers, having once eaten their crust
        - to learn how long the <landmark> has left, before buying it
        - to sell the knockers a barrowload of biscuits, and needs an introduction
        - to thank <foe>, whose warning knock once saved a whole shift
        - to hear a knocker, and pays 10 gold to be led to one

    - foe: Dame <dragon>
      dragon: [Verdigris, Scoria, Cinnabar, Orichalca, Fumarole]
      village: <pit-village>
      patron: <pit-man> <pit-surname>
      alias: <front>
      front: [A. Human, Mrs Notadragon, Wyrm and Daughters, D. Ragon]
      title:
        - The Interests of <foe>
        - <foe> Takes the Chair
        - A Takeover at <village>
        - The Dividends of <foe>
      premise: This mine belonged to the people of <village>, who each held a share. <Foe>, a young dragon,
        bought them all by post and moved in. She has found that the company owns their houses too, and will
        evict everyone on quarter day.
      hook: Every house in <village> has had a notice to quit, slightly scorched, from the mine’s new owner.
        <patron> has collected 200 gold for whoever brings back the deeds of the village.
      ending: The notices to quit are void. Whoever holds the deeds owns the houses, so <patron> hands them
        round.
      bane: the company’s book of debts
      climax:
        - {text: "<Foe>, a dragon the size of a hay wain, is dictating to <1d4+1> kobold clerks. She offers
             the party work as bailiffs. In a fight she breathes fire.",
           secret: "Shown <bane>, she sees that she owes a fortune, and gives everything back. She never risks
             burning paper, and drops the evictions to get back her dictation if it is snatched."}
        - {text: "The dragon <foe> is holding her annual meeting, while <1d4+1> kobold clerks applaud. She
             wants the party to second the evictions. Objectors get her tail first, and then her flame.",
           secret: "<Bane> shows that the owner owes a fortune. Hearing that, she flees. Anyone present may
             vote, and she abides by a defeat. Each clerk’s vote costs 5 gold."}
        - {text: "<Foe> is counting share certificates with one claw, as <1d4+1> kobold clerks polish her
             scales. She asks the party’s net worth. She fights by filling the room with smoke, and
             pouncing.",
           secret: "No dragon can bear to owe, so <bane> drives her off. Hold a flame to her certificates, and
             she will sign anything."}
      hoard:
        - The deeds of <village> are <hoard.place>, with <value> gold in rents.
        - The petty cash, <value> gold, is <hoard.place>. It is weighing down the deeds of <village>.
      sign:
        - A new brass plate reads “Under new management”. It has been fixed up by melting it.
        - A receipt for one share is signed “<alias>”, with a claw.
        - A green scale as big as a saucer has been used as a paperweight.
        - A spoilt notice to quit is dated quarter day. Its wax seal has boiled.
        - A staff notice forbids the words “knight”, “lance” and “audit”.
        - The air smells of brimstone and fresh ink.
        - {text: A clerk has chalked “She has not seen the other book. Nobody tell her.”,
           secret: The mine owes far more than it is worth.}
      bane-clue:
        - A clerk’s note says “Debts hidden <bane.place>. If <foe> learns what the owner owes, we are all out
          of work.” <Bane> is in room <bane.room>.
        - The old treasurer’s confession says that the real accounts are <bane.place> in room <bane.room>, and
          would ruin any buyer.
      foe-clue:
        - An agenda calls a meeting in room <foe.room>, with <foe> presiding. Fireproof dress is advised.
        - A butcher’s bill for nine sheep a week is addressed to “<alias>”, room <foe.room>.
      wanderer:
        - <1d2+1> kobold clerks from the foe in room <home.room>, sticking inventory labels on everything, the
          party included.
        - A kobold valuer from the foe in room <home.room> bites each piece of metal that it meets.
        - An ogre bailiff from the foe in room <home.room> is practising his knock, and takes a toll of 5
          gold.
      rumour:
        - The buyer who signs as “<alias>” is a dragon.
        - The mine is deep in debt, and its new owner does not know.
        - <Foe> bought the whole mine by post, one share at a time.
        - The deeds of <village> are kept down the mine.
      false-rumour:
        - <Foe> is a sweet old widow who has been badly advised.
        - The deeds have been sent to a bank in the city.
        - <Foe> is too young to breathe fire.
      wish:
        - to buy back one share, sold to <foe> for the price of a hat
        - to beg <foe> for one more month in the family cottage
        - to apply for a post with <foe>, and needs two references
        - to collect a shed dragon scale, for an apothecary who pays 25 gold
        - to present the mine’s owner with a nine-year-old bill for candles
        - to sell <foe> fire insurance, and would like company on the call

    - foe: Emperor <bird>
      bird: [Joey, Pip, Custard, Dickie, Buttercup]
      village: <pit-village>
      keeper: <pit-woman> <pit-surname>
      tune: <song>
      song: [a wedding march, a sea shanty, a harvest hymn, a clog dance]
      title:
        - The Song of <foe>
        - <foe> Takes the Air
        - No Sleep in <village>
        - An Audience with <foe>
      premise: This mine had the best canary in the county. He breathed a strange golden gas, grew as big as a
        bull, and now calls himself <foe>. He has not slept since, and his singing is shaking the hill apart.
      hook: The ground under <village> has been whistling <tune> for a month, and the chimneys are falling.
        The miners offer 160 gold for silence, and for the return of their bird keeper, <keeper>.
      ending: The singing stops, the hill settles, and <keeper> goes home with a canary of the usual size.
      bane: the old green cage cloth
      climax:
        - {text: "<Foe>, a canary as big as a bull, is singing to <keeper>, who sits in a wicker cage. He
             wants a larger audience. His top note knocks people flat.",
           secret: "Thrown over his head, <bane> puts him to sleep, and he shrinks. He will also follow his
             reflection in a polished blade, right out of the mine."}
        - {text: "The giant canary <foe> is dangling <keeper> in a basket, to test the air. He wants the party
             as spares. His wings blow out every lamp before he pecks.",
           secret: "With <bane> over his eyes he sleeps, and wakes small. A solemn promise of open sky for all
             pit birds also wins him."}
        - {text: "<Foe> fills half the room with yellow feathers. He is teaching the captive <keeper> to say
             “pretty boy”, and demands seed as tribute. His top note brings stones down.",
           secret: "He tucks in his head at the touch of <bane>, and dwindles as he sleeps. He also surrenders
             to anyone who mews like a cat from out of sight."}
      hoard:
        - "Every shiny thing that <foe> could find is <hoard.place>: <value> gold, and a little silver bell."
        - A cuttlebone and <value> gold in swallowed nuggets are <hoard.place>.
      sign:
        - A yellow feather lies here, as long as an oar.
        - Somebody far off whistles <tune>, and grit falls on every high note.
        - Three-toed footprints cross the floor, each larger than the last.
        - A page of a log reads “Golden gas today. Bird did not drop. Bird asked for seconds.”
        - "A decree is pecked into the wall: “From now on, people go first to test the air.”"
        - {text: A crack glitters with a trace of golden vapour.,
           secret: The last whiff makes one person a hand taller for a day.}
        - A note from <keeper> says “He is only overtired. He never could sleep uncovered.”
      bane-clue:
        - A note from <keeper> says “The cloth is <bane.place>. It always sent <foe> straight off.” <Bane> is
          in room <bane.room>.
        - A pecked decree bans bedtime, and forbids anyone to look <bane.place> in room <bane.room>.
      foe-clue:
        - A pecked playbill announces <foe>, singing all day and all night in room <foe.room>.
        - A seed packet is pencilled “Kept as a pet in the far room. Bring earplugs. <keeper>.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - <1d4+1> goose-sized sparrows from the foe in room <home.room>, mugging travellers for crumbs.
        - A magpie chamberlain from the foe in room <home.room> collects one shiny thing from each visitor.
        - A deafened miner from the foe in room <home.room> is hauling seed for the emperor, and shouts
          everything.
      rumour:
        - The whistling is the pit canary, and he has grown.
        - The bird keeper, <keeper>, is alive, and being kept as a pet.
        - <Foe> has never stayed awake under his own cloth.
        - <Foe> has not slept a wink since he breathed the golden gas.
      false-rumour:
        - The whistling is only wind in a new shaft.
        - <Foe> has eaten his keeper, <keeper>.
        - Any old sack over his head will send <foe> to sleep.
      wish:
        - to get one night’s sleep, and has come down to complain in person
        - to book <foe> for a concert tour, at a safe distance
        - to bottle some of the golden gas, for a prize marrow
        - to bring clean socks to the missing bird keeper, <keeper>
        - to gather giant yellow feathers for a milliner, and pays 3 gold each
        - to teach <foe> any tune at all but <tune>

    - foe: Professor <pit-surname>
      village: <pit-village>
      water: <lake>
      lake: [Black Tarn, Pike Water, Swan Mere, Bishop’s Pool]
      patron: <pit-man> <pit-surname>
      drill: <drill-name>
      drill-name: [Patience, Old Gimlet, Progress, the Iron Mole]
      title:
        - The Great Bore of <foe>
        - <foe> Breaks Through
        - Full Steam Under <water>
        - The Calculations of <foe>
      premise: This mine was failing until <foe> arrived with a walking drill, and promised a great new lode.
        Her survey has lost a corner, and its “lode” is <water>, the lake overhead. She has chased out all
        doubters, and breaks through in two days.
      hook: Rings are spreading on <water>, and the fishermen can hear drilling. <patron> of the anglers’ club
        offers 170 gold to stop <foe>, and wants the drill’s plans so that nobody builds another.
      ending: The drill stops short of <water>, and the mine stays dry. The anglers burn the plans.
      bane: the torn-off corner of the survey
      climax:
        - {text: "<Foe> rides her walking drill, <drill>, while <1d4+1> clockwork stokers feed it. She takes
             the party for rival scholars, and orders them out. The drill charges.",
           secret: "The word “lake” on <bane> convinces her to stop. The drill turns badly, and pulling the
             pin at its tail wrecks it."}
        - {text: "<Foe> is oiling <drill>, her walking drill, under an umbrella held by one of <1d4+1>
             clockwork stokers. She wants investors. Sceptics get jets of steam, and then the stokers’
             shovels.",
           secret: "Fitted to her map, <bane> proves her wrong, and she stops at once. A cloak stuffed down
             its funnel chokes the drill for good."}
        - {text: "<Foe> is lecturing <1d4+1> clockwork stokers from the saddle of <drill>, her walking drill.
             She wants the party to hold a measuring tape. If hindered, she drills at their feet.",
           secret: "She cannot argue with <bane>, which is in her own writing. She also stops for good if told
             that a rival, of any name, found the lode first."}
      hoard:
        - The drill’s plans are <hoard.place>, with <value> gold of the investors’ money.
        - A prize medal and <value> gold are <hoard.place>, rolled up in the drill’s plans.
      sign:
        - A drip from the roof tastes of pondweed.
        - {text: A minnow flaps in a wet crack., secret: "It has come from <water>, and so will the rest."}
        - Chalked sums cover the wall, and end in “Large blue area = sapphires”.
        - The floor throbs, and loose stones walk slowly across it.
        - A petition headed “We think it is the lake” has been stamped “Unscientific”.
        - A tracing of a survey lies here. One corner is missing, just where the label would be.
        - A timetable promises breakthrough in two days, followed by sherry.
      bane-clue:
        - A sacked apprentice’s note says “I tore the survey, and hid the bit <bane.place>. It has a word on
          it. Sorry.” <Bane> is in room <bane.room>.
        - A letter to <foe>, unopened, says that her map’s missing label is <bane.place> in room <bane.room>,
          and that she really should read it.
      foe-clue:
        - A printed card invites the press to room <foe.room>, to watch <foe> make history.
        - A coal order is marked “Urgent, for <drill>, in the inner room”. That is room <foe.room>, where
          <foe> is.
      wanderer:
        - A clockwork stoker from the foe in room <home.room> is gathering fuel, and counts shields and spear
          shafts as such.
        - A clockwork porter from the foe in room <home.room> asks “Any doubts?” and throws out those who have
          some.
        - <1d2+1> tin moles from the foe in room <home.room>, boring test holes in whatever stands still.
      rumour:
        - <Foe> is drilling straight at <water>.
        - <Foe> has chased out everyone who told her that she was wrong.
        - A corner of the survey was torn off, and is still in the mine.
        - <Foe> has sacked every living helper, and uses clockwork stokers.
      false-rumour:
        - There is a bed of sapphires just ahead of the drill.
        - <Foe> is paid by a rival pit to flood the mine on purpose.
        - The drill has broken down, so there is no hurry.
      wish:
        - to get back 50 gold invested in the great bore of <foe>
        - to be on the spot with a net when <water> comes through
        - to sketch the walking drill for a rival inventor
        - to tell <foe> “I told you so”, from somewhere high up
        - to sell cork waistcoats, at a price that rises hourly
        - to be taken on as a pupil by <foe>, whatever people say

    - foe: Lord <nugget>
      nugget: [Glister, Aurelian, Goldlump, Carat, Bullion]
      village: <pit-village>
      finder: <pit-man> <pit-surname>
      patron: <pit-woman> <pit-surname>
      title:
        - The Golden Promises of <foe>
        - All That Glitters at <village>
        - <foe> Will See You Now
        - The Rise of <foe>
      premise: This was a humble mine until <finder> dug up a talking nugget. It calls itself <foe>, and all
        who believe it to be gold adore it and give it everything. It is only fool’s gold, and leaves next
        week to be crowned in the capital.
      hook: Half of <village> has gone down the mine with the family savings, smiling oddly. <patron> will pay
        150 gold to have them brought to their senses, and the chapel’s silver cup returned.
      ending: The villagers come to their senses and go home, much embarrassed. The nugget is worth nothing.
      bane: the assayer’s black touchstone
      climax:
        - {text: "<Foe>, a glittering lump the size of a ham, rides on the head of <finder> among <2d4+2>
             adoring villagers. It asks for gifts.",
           secret: "The villagers fight for it, and so does the greediest listener. Rubbed on <bane>, it
             streaks black, and is only a stone again. One blow from any hammer or pommel also exposes it."}
        - {text: "<Foe>, a nugget with a velvet voice, is being fitted for a crown by <finder> and <2d4+2>
             villagers. It offers dukedoms for carrying it. Refused, it sets the mob on.",
           secret: "One stroke on <bane> shows everyone that it is not gold. Shut in a thick sack, it loses
             its hold in ten minutes."}
        - {text: "<finder> and <2d4+2> villagers are polishing <foe>, a great nugget that talks. It wants the
             party to kneel. It dazzles attackers while its court piles on.",
           secret: "Touched with <bane>, it is proved false and loses every follower. Told that a bigger
             nugget has been found, it rages until it cracks."}
      hoard:
        - The villagers’ savings, <value> gold, are <hoard.place> with the chapel’s silver cup. <Foe> cannot
          bear to see real gold.
        - The chapel’s silver cup is <hoard.place>, filled with rings and coins worth <value> gold.
      sign:
        - An emptied purse has been left here, folded neatly, with a note that says “Thank you for having it”.
        - A hymn on the wall rhymes “gold” with “behold” eleven times.
        - {text: A brassy flake lies on the floor.,
           secret: "It is square-edged and brittle, and smells of eggs if struck. Gold is none of these."}
        - A decree forbids all weighing, biting and assaying, on pain of being frowned at.
        - A chalked plan of a procession shows the road to the capital, and a very small throne.
        - A rich voice murmurs in the distance, and many voices sigh with pleasure.
        - A scratch on the wall says “<finder> found Him here”. Below it someone has added “and has not
          blinked since”.
      bane-clue:
        - The assayer’s last note says “Ordered to destroy my touchstone. Put it <bane.place>. Why is <foe> so
          afraid of a test?” <Bane> is in room <bane.room>.
        - A list of forbidden things has one item, <bane>, last seen <bane.place> in room <bane.room>.
      foe-clue:
        - A gilt-edged card says that <foe> receives gifts daily in room <foe.room>.
        - A letter home says “Do not worry. I am in the far room with the loveliest rock. Send the spoons.”
          That is room <foe.room>, where <foe> is.
      wanderer:
        - <1d2+1> beaming villagers from the foe in room <home.room>, taking a collection and not taking no.
        - A herald from the foe in room <home.room>, in a sack painted yellow, cries the titles of <foe>.
        - The village constable, from the foe in room <home.room>, searches all comers for scales and acid.
      rumour:
        - <finder> dug up a nugget that talks.
        - <Foe> has banned every test for gold.
        - The villagers are bewitched, and will be themselves again if they stop believing.
        - <Foe> cannot move unless someone carries it.
      false-rumour:
        - <Foe> is solid gold, and would buy a county.
        - Whoever gives <foe> a coin gets ten back.
        - The nugget’s voice is done by its finder, <finder>, as a swindle.
      wish:
        - to give <foe> a last sixpence, and cannot quite say why
        - to fetch the family home from the court of <foe>, by the ears if needed
        - to chip a sample off <foe>, for the Royal Mint
        - to learn how <foe> does it, with a view to entering politics
        - to collect the tax on a large nugget, and expects trouble
        - to get back the savings handed to <foe> in a weak moment

    - foe: Granny <troll>
      troll: [Grindle, Mossback, Scree, Clinker, Hagstone]
      village: <pit-village>
      husband: <troll-man>
      troll-man: [Old Grott, Big Humm, Dolmen, Tor]
      mason: <pit-man> <pit-surname>
      stone: <civic>
      civic: [foundation stone, wishing stone, market cross, sundial]
      title:
        - <foe> Picks Up the Pieces
        - The Jigsaw of <foe>
        - The Doorsteps of <village>
        - <foe> Calls by Night
      premise: These workings yielded fine building stone, from one oddly shaped boulder. It was <husband>, a
        troll caught by the sun, and his wife <foe> is stealing him back piece by piece. Only his nose is
        missing, and she will pull down all <village> to find it.
      hook: Doorsteps and gateposts are vanishing from <village> by night, and now the mason <mason> has gone
        too. The mayor offers 180 gold to end the thefts, and bring back the mason and his guild chain.
      ending: The thefts stop, <village> is left standing, and <mason> goes home with a good story.
      bane: the missing stone nose
      climax:
        - {text: "<Foe>, a vast old troll, is making <mason> mortar her husband together. She wants to search
             the party for a nose. She swings a gatepost, and her cuts close like wet clay.",
           secret: "Given <bane>, she fits it, <husband> sneezes awake, and both leave. A new nose also
             serves. With the mason’s chisel, anyone can carve one in an hour."}
        - {text: "The troll <foe> is sobbing gravel over her noseless stone husband, with <mason> tucked under
             one arm. She has her eye on the party’s biggest nose. She throws doorsteps.",
           secret: "With <bane> in place <husband> wakes, and they go home to the mountains. She also spares
             the village if anyone tells her that the nose never left the mine."}
        - {text: "<Foe>, a troll in a shawl, tries turnips on the face of her stone husband while <mason>
             advises. She wants directions to the thickest walls in <village>. She grabs foes, and sits on
             them.",
           secret: "<Bane> wakes <husband>, and she forgets her grudge. Anyone who asks kindly about him gets
             tea, and a week’s truce to find it."}
      hoard:
        - The mason’s guild chain is <hoard.place>, with <value> gold that was found under doorsteps.
        - A troll’s dowry of garnets, worth <value> gold, is <hoard.place>. It is tied up with the mason’s
          guild chain.
      sign:
        - A chip of doorstep lies here. Its underside has a toenail.
        - A huge figure is chalked on the wall, with the parts ticked off. Only the nose has no tick.
        - A handkerchief the size of a sail is wet, and full of gravel.
        - "An old order reads “From the boulder with the ears: forty doorsteps and one <stone>.”"
        - Dabs of fresh mortar spell “HELP”, in neat mason’s capitals.
        - A heart is gouged in the roof round the name <husband>. It is about nine hundred years old.
        - A plan of <village> is scratched here, with every house numbered for pulling down.
      bane-clue:
        - A quarryman’s note says “The bit like a nose kept sniffing, so it never went to town. It is
          <bane.place>.” <Bane> is in room <bane.room>.
        - A stock list has “One offcut, two holes in it, sneezes”, stored <bane.place> in room <bane.room>.
      foe-clue:
        - A note on a trowel says “Held in the inner room by a troll. She only wants him whole. <mason>.” That
          is room <foe.room>, where <foe> is.
        - A slate says, in huge letters, “All bits of <husband> to the far room”. That is room <foe.room>,
          where <foe> is.
      wanderer:
        - A young troll from the foe in room <home.room> holds a drawing of a nose, and compares it with
          everyone’s.
        - <1d2+1> troll grandchildren from the foe in room <home.room>, fetching lime and throwing most of it.
        - A stone hound from the foe in room <home.room> is sniffing for its master, and bites anyone who
          carries a chisel.
      rumour:
        - Every stolen stone was cut from the same boulder.
        - The mason, <mason>, is alive, and being made to work.
        - One piece of the boulder never left the mine.
        - <Foe> goes out only by night, since daylight would turn her to stone.
      false-rumour:
        - The mason, <mason>, is stealing the stones himself, to sell them twice.
        - The last piece of the boulder is built into the mayor’s chimney.
        - <Foe> hated her husband, and is glad to be rid of him.
      wish:
        - to get a doorstep back, or at least the key that was under it
        - to apologise to <foe> for years of scraping boots on her husband
        - to find the mason <mason>, who left a chimney half built
        - to see a troll put together, for a treatise on anatomy
        - to sell <foe> a marble nose from a statue, and needs a bodyguard
        - to claim damages from <foe> for one <stone>

    - foe: Squire <pooka>
      pooka: [Nightshade, Blackthorn, Sloe, Hobbledy, Tatterfoal]
      village: <pit-village>
      ostler: <pit-man> <pit-surname>
      fair: <horse-fair>
      horse-fair: [Lammas Fair, Goose Fair, Apple Fair, Midsummer Fair]
      title:
        - <foe> Takes the Reins
        - The Teams of <foe>
        - A Bargain at <fair>
        - In Harness at <village>
      premise: This mine bought a black pony, very cheap, and worked him hard for seven years. He was the
        fairy <foe>, and when his iron bridle came off he turned the drivers into donkeys. At <fair>, in three
        days, he will sell them.
      hook: The pony drivers of <village> have not come home, and there is braying from the mine. Their
        families offer 160 gold for their return, and for the bag in which the drivers kept their wedding
        rings.
      ending: The donkeys are drivers again by the time that they reach daylight, and nobody is sold at
        <fair>.
      bane: the cold iron bridle
      climax:
        - {text: "<Foe>, a black pony with golden eyes and a waistcoat, is drilling <1d4+3> donkeys in
             drivers’ caps. He offers the party sugar, and fights as a goat, then an eagle.",
           secret: "The sugar gives donkey’s ears. Wearing <bane>, he must undo his spells, and obey. He also
             frees everyone if a rider stays on through all three shapes."}
        - {text: "<Foe>, a gentleman with a pony’s head, is pricing <1d4+3> donkeys in drivers’ caps. He asks
             to see the party’s teeth. He kicks like a cannon, and vanishes between kicks.",
           secret: "The touch of <bane> strips his magic, and the drivers turn back. A sworn promise of
             meadows for all pit ponies satisfies him too."}
        - {text: "<Foe>, a sleek black pony, lolls at ease while <1d4+3> enchanted drivers fan him with their
             ears. He wants a race, for the party’s shapes. He bites.",
           secret: "Wearing <bane>, he must free the drivers, and obey. He cheats at races, but will stake the
             drivers on any riddle of the party’s. He gets one guess."}
      hoard:
        - The bag of wedding rings is <hoard.place>, with <value> gold. As much again is fairy gold, and will
          be leaves by dawn.
        - Buyers’ deposits of <value> gold are <hoard.place>, with the bag of wedding rings and a silver
          horseshoe.
      sign:
        - A line of boot prints turns into hoof prints, in mid-stride.
        - A driver’s cap lies here, with two new holes in the crown.
        - A bill of sale reads “Black pony, one shilling. Never take off his bridle.”
        - A handbill for <fair> offers “Donkeys, strong, can count and swear”.
        - Seven years are tallied on the wall in hoof marks, with every whipping noted.
        - {text: "A sugar lump sits on a ledge, sparkling.",
           secret: Whoever eats it has a donkey’s ears until sunrise.}
        - {text: "A mournful braying, far off, is nearly the name <ostler>.",
           secret: "He is the head driver, and is trying to introduce himself."}
      bane-clue:
        - A note from <ostler> says “Only took the bridle off <foe> to clean it. It is <bane.place>. Hands
          going funny.” <Bane> is in room <bane.room>.
        - A hoof-stamped order warns all fairies of cold iron <bane.place> in room <bane.room>.
      foe-clue:
        - A sale card says “Stock may be viewed in the inner room. Apply to <foe>.” That is room <foe.room>.
        - "Words have been scraped with a hoof: “HELP US. NO SUGAR.” The tracks lead to room <foe.room>."
      wanderer:
        - A fairy groom from the foe in room <home.room> measures passers-by for collars.
        - <1d2+1> marsh lights from the foe in room <home.room>, leading walkers towards the nearest hole.
        - A hare in livery, from the foe in room <home.room>, offers round sugar lumps that give donkey’s ears
          until sunrise.
      rumour:
        - The black pony had golden eyes, and was once heard to laugh.
        - The donkeys in the mine are the missing drivers.
        - <Foe> has no power while he wears his iron bridle.
        - <Foe> means to sell his donkeys at <fair>.
      false-rumour:
        - Fairy sugar protects whoever eats it from all spells.
        - The drivers were sold last week, and are long gone.
        - <Foe> fears silver, and laughs at iron.
      wish:
        - to buy a cheap donkey before <fair>, and asks no questions
        - to be rid of a donkey’s tail, after one lick of fairy sugar
        - to collect a debt from one of the missing pony drivers, in any shape
        - to bring <foe> an apple, having always been kind to him
        - to ride <foe> just once, for a bet of 40 gold
        - to talk <foe> into standing up for ponies in other pits

  factions:
    - name: the Crowbar Sisters
      prize: the map of the richest seam
      wants: They are claim jumpers, and no relation to each other. They want <rival.prize> from <rival>, on
        the principle that it is not nailed down.
      camp:
        - {text: "Big Meg and <1d4+2> of <faction> are arguing over <prize>. They order strangers off their
             claim, and fight back to back with crowbars.",
           secret: "Meg offers a third of everything for <rival.prize>, and means a fifth."}
        - {text: "Dainty Sal and <1d4+2> of <faction> are frying bacon, with <prize> for a tablecloth. They
             greet strangers warmly, and trip them if things sour.",
           secret: "Sal has spied on <foe>, and tells what she saw in room <foe.number> for 10 gold."}
      post:
        - One of <faction> is changing the name on a claim notice.
        - A lookout for <faction> charges a penny to walk on their floor.
        - Two of <faction> are prising up something that turns out to be bedrock.
        - A string of tin cans warns <faction> of visitors. Its keeper is asleep.
      wanderer:
        - <1d2+1> claim jumpers from room <home.room>, pegging out the ground behind the party.
        - A Crowbar Sister from room <home.room> is dragging home a stolen door.
        - Two Crowbar Sisters from room <home.room> want a stranger to settle a bet.

    - name: the Deepdelve Inspectors
      prize: the sunstone lamp
      wants: They are dwarves, come to condemn the mine as a disgrace to digging. They want <rival.prize> from
        <rival>, to confiscate, as it has no safety certificate.
      camp:
        - {text: "Chief Inspector Brunna and <1d4+1> of <faction> write up faults by the light of <prize>.
             They fine the bareheaded, and fight in a tidy row with hammers.",
           secret: "For <rival.prize>, Brunna lends an inspector, who sounds any wall or floor and says
             whether it is hollow."}
        - {text: "Old Dorrin and <1d4+1> of <faction> sit round <prize>, tutting. They ask strangers for
             permits, and subdue them with measuring rods.",
           secret: Old Dorrin’s file on <foe> places <bane> in room <bane.number>. He opens it for anyone who
             reports a real hazard.}
      post:
        - One of <faction> holds a plumb line to the wall, and weeps quietly.
        - A dwarf of <faction> lets nobody by without a hard hat. A saucepan will do.
        - Two of <faction> are roping off a puddle.
        - A junior of <faction> stamps “Condemned” on whatever comes near.
      wanderer:
        - <1d2+1> dwarf inspectors from room <home.room>, holding a surprise fire drill.
        - A dwarf from room <home.room> paces out the mine, and starts again if spoken to.
        - A dwarf from room <home.room> is confiscating frayed rope, and gives receipts.

    - name: the Velvet Parish
      prize: the keg of healing spring water
      wants: They are molefolk, whose ceiling the mine has come through. They want <rival.prize> from <rival>,
        as damages.
      camp:
        - {text: "Alderman Mouldwarp and <2d3+1> molefolk of <faction> sit in council round <prize>. They
             sniff strangers politely. In a fight they put out the lights, and come up from below.",
           secret: "For <rival.prize> they will dig one short tunnel, anywhere."}
        - {text: "Dame Tump and <2d3+1> molefolk of <faction> guard <prize>, and offer worm cake. To refuse is
             an insult, avenged with spade-like claws.",
           secret: "Dame Tump hears all that goes on in room <foe.number>, and tunnels friends in behind
             <foe>, to strike first."}
      post:
        - A pink snout pokes from the floor, and asks who goes there for <faction>.
        - A sentry of <faction>, in smoked glasses, begs visitors to dim their lamps.
        - Two molefolk of <faction> are filling in the mine, a pawful at a time.
        - A beadle of <faction> is sternly challenging a rock.
      wanderer:
        - <1d2+1> mole wardens from room <home.room>, asking people to walk more quietly.
        - A mole pedlar from room <home.room> sells worms by the yard.
        - A mole from room <home.room> surfaces underfoot, and asks the way.

    - name: the Bang Brothers
      prize: the case of waterproof blasting sticks
      wants: They are goblin blasters, out of work since their last employer came down in three counties. They
        want <rival.prize> from <rival>, to draw a crowd to their comeback show.
      camp:
        - {text: "Nix One-Eyebrow and <2d4> goblins of <faction> play cards on <prize>. They shout a welcome,
             being deaf. They fight with firecrackers, then run.",
           secret: For <rival.prize> Nix will blow open any one door.}
        - {text: "Auntie Fuse and <2d4> goblins of <faction> are drying <prize> over a candle. They ask
             strangers for a light. If attacked, they all dive for cover and count.",
           secret: "Auntie Fuse was thrown out of room <foe.number> by <foe>, and will stage a diversion for
             nothing."}
      post:
        - A goblin of <faction> crouches with fingers in ears. It has been waiting since yesterday.
        - A sentry of <faction> has an alarm rocket, and no plan for the roof.
        - Two of <faction> are testing lengths of fuse against a boiled egg.
        - A sooty goblin of <faction> sells bangers at 1 gold each. Half of them work.
      wanderer:
        - <1d2+1> goblins from room <home.room>, unrolling a fuse and walking backwards.
        - A goblin from room <home.room> runs past, gently smoking, and advises the same.
        - Two goblins from room <home.room> are scraping saltpetre off the walls, and guard it jealously.

    - name: the Silver Band
      prize: the rock-cracking horn
      wants: They are the ghosts of a pit band, who cannot rest until they win a contest. They want
        <rival.prize> from <rival>, having decided that it would be lucky.
      camp:
        - {text: Bandmaster Hosken and <1d6+3> ghosts of <faction> rehearse round <prize>. Strangers must give
             marks out of ten. Low marks bring a blast that chills to the bone.,
           secret: "For <rival.prize> they will play under the nose of <foe>, as a diversion."}
        - {text: "Widow Oompah and <1d6+3> ghosts of <faction> are polishing <prize>. They need someone on
             triangle, and drive off scoffers with drum rolls of pure dread.",
           secret: "They have drifted through room <foe.number>, and tell a bandmate what <foe> is doing."}
      post:
        - A ghostly cornet player of <faction> sounds a fanfare for each arrival, ruining any surprise.
        - A drummer of <faction> has been counting rests for forty years.
        - A pale trombonist of <faction> bars the way with his slide, until applauded.
        - A ghost of <faction> holds out a cap. Coins fall through it, but the thought counts.
      wanderer:
        - <1d2+1> ghostly bandsmen from room <home.room>, marching through walls in step.
        - A ghost from room <home.room> chases a sheet of music that blew away long ago.
        - A tuba player from room <home.room> follows the stoutest of the party, in time.

    - name: the Moonlight Carriers
      prize: the ring of skeleton keys
      wants: They are smugglers, who use the mine as a short cut under the toll road. They want <rival.prize>
        from <rival>, to bribe a new toll keeper, who has odd tastes.
      camp:
        - {text: "Captain Lark and <1d4+2> of <faction> are repacking brandy. She wears <prize>, and claims to
             be a geologist. They fight with cudgels and dark lanterns.",
           secret: Captain Lark lends the keys for a night to whoever brings <rival.prize>.}
        - {text: "Parson Tubb and <1d4+2> of <faction> are dicing for <prize>. They offer strangers a bribe
             before anyone asks, and throw nets if it is refused.",
           secret: <Foe> is bad for trade. Tubb offers 40 gold and two cudgels to be rid of the nuisance.}
      post:
        - A lookout for <faction> hoots like an owl, which fools nobody underground.
        - One of <faction> is labelling parcels of lace “gravel”.
        - A guard of <faction> asks for the password, and accepts “brandy”.
        - Two of <faction> pretend to be miners. They are holding the pick by the wrong end.
      wanderer:
        - <1d2+1> smugglers from room <home.room> wear felt slippers, and are rolling a keg.
        - A smuggler from room <home.room> takes the party for customs men, and tries to surrender.
        - A mule from room <home.room> walks its route alone, and kicks anyone who touches the load.

  tables:
    pit-depth: <60 ft> from top to bottom
    pit-surname: [Bolitho, Carne, Dunstan, Gribble, Hocking, Kitto, Lugg, Opie, Penhale, Rodda, Spargo,
                  Trembath, Uren, Varcoe]
    pit-man: [Abel, Digory, Enoch, Hedley, Jabez, Obed, Sampson, Zacky]
    pit-woman: [Dorcas, Emblyn, Jenifer, Keziah, Loveday, Patty, Tamsin, Zillah]
    pit-village: [Nether Slagg, Kibbleton, Tinker’s End, Upper Winze, Gossan Green, Little Stope, Cinderby,
                  Adit Bottom]
    pit-metal: [tin, copper, lead, silver]
    encounter:
      - {text: "<1d4+2> cave crickets as big as terriers are eating a leather apron, and would like boots
           next.", depth: 1,
         wanders: "One of the giant crickets from room <home.room>, after boot leather."}
      - {text: A giant mole is digging for worms. It charges at footsteps.,
         secret: It ignores tiptoes., depth: 1,
         wanders: "A giant mole from room <home.room> shoulders by, filling the way."}
      - {text: "<1d4+1> coal sprites are playing tag, and leave small fires. They want something new to
           burn.", depth: 1,
         wanders: "One of the coal sprites from room <home.room>, begging for paper."}
      - {text: A goat in a miner’s helmet has gone wild down here. It butts anyone who does not share food.,
         depth: 1, wanders: "A helmeted goat from room <home.room>, head already lowered."}
      - {text: <2d4> pit rats are passing a candle from paw to paw. They swarm whoever has more., depth: 1,
         wanders: "One of the pit rats from room <home.room>, making off with a lit candle."}
      - {text: "Two lost tin thieves are blaming each other. They will rob the party, or pay to be led out.",
         depth: 1, wanders: "A tin thief from room <home.room> clanks by, in a very heavy coat."}
      - {text: "A crystal crab is trying on a lantern for size. It wants a bigger shell, such as a helmet.",
         depth: 1,
         wanders: "The crystal crab from room <home.room> scuttles past, wearing a lantern."}
      - {text: A cloud of lamp moths is asleep on the roof. They wake to smother any open flame., depth: 1,
         wanders: "Lamp moths from room <home.room>, making for the brightest light."}
      - {text: "<1d3+1> rust beetles are stripping a shovel. They smell armour, and can ruin it in a minute.",
         depth: 2, wanders: "A rust beetle from room <home.room>, feelers aimed at the best sword."}
      - {text: A blind bear is scratching its back on the wall. It mauls whatever stands between it and a
           smell of food., depth: 2, wanders: A blind bear from room <home.room> follows the party’s rations.}
      - {text: "A ridge in the roof, as long as a punt, sheds a little grit.",
         secret: "It is a rock lizard, and drops on the last in line.", depth: 2,
         wanders: A rock lizard from room <home.room> keeps pace overhead.}
      - {text: <1d4+1> skeleton hewers are working an empty seam. They want new picks.,
         secret: They attack anyone who says that it is empty., depth: 2,
         wanders: "One of the skeleton hewers from room <home.room>, carrying out invisible ore."}
      - {text: "A firedamp imp drifts about, swollen and giggling. It longs to hug a torch, and would blast
           the whole room.", depth: 2,
         wanders: A firedamp imp from room <home.room> bobs towards the nearest flame.}
      - {text: "An ogre is sorting stones by flavour. He wants salt, and will shake people to see whether they
           have any.", depth: 2, wanders: "An ogre from room <home.room>, licking the walls."}
      - {text: A young stone worm is teething on the rock. It strikes at anything that taps., depth: 2,
         wanders: A young stone worm from room <home.room> bulges along under the floor.}
      - {text: "A spider as wide as a cartwheel is spinning copper wire. It wants metal, and trusses up
           whoever wears some.", depth: 2,
         wanders: A wire spider from room <home.room> strings snares at ankle height.}
      - {text: "A grown stone worm is swallowing the wall. It hunts by sound, and can take a person in one
           gulp.", depth: 3+,
         wanders: "A stone worm from room <home.room> bursts through, after the loudest voice."}
      - {text: "A slag giant is cooling, and hates it. It wants fuel, and hurls molten fistfuls at those who
           bring none.", depth: 3+, wanders: A slag giant from room <home.room> leaves burning footprints.}
      - {text: A basilisk in stolen goggles is gnawing a stone rat. It wants to eat in peace.,
         secret: "Annoyed, it lifts the goggles, and its stare turns flesh to flint.", depth: 3+,
         wanders: "A goggled basilisk from room <home.room>, looking for somewhere warm."}
      - {text: "<1d3+1> basalt knights are marching up from the roots of the hill. They want prisoners to
           question, and blades break on them.", depth: 3+,
         wanders: A basalt knight from room <home.room> demands a hostage.}
      - {text: A pool of quicksilver is practising human shapes. It wants a model to keep.,
         secret: It drowns those who fidget., depth: 3+,
         wanders: "A quicksilver figure from room <home.room> walks up, wearing the leader’s face."}
      - {text: A salamander as long as a barge is laying eggs. She melts any weapon that comes near them.,
         depth: 3+,
         wanders: "A great salamander from room <home.room>, gathering coal and anything else that burns."}
      - {text: "A lodestone golem is collecting iron. It pulls the armoured across the room, and keeps what
           sticks.", depth: 3+,
         wanders: "A lodestone golem from room <home.room> comes on, bristling with swords."}
      - {text: "The stone skeleton of a sea dragon swims through the walls. It has not eaten for an age, and
           snatches stragglers.", depth: 3+,
         wanders: "The fossil sea dragon from room <home.room> circles, its fin cutting the floor."}
      - {text: "A young earthquake is turning over in its sleep. It wants quiet, and any shout brings down
           tons of roof.", depth: 3+,
         wanders: "A young earthquake from room <home.room> blunders by, and wants to play."}
      - {text: "A salt hag is pickling boots. She offers a wish for a year of someone’s life, and withers
           hagglers with a touch.", depth: 3+,
         wanders: "A salt hag from room <home.room>, with an empty jar of about the right size."}
    treasure:
      - {text: A sock holding <value> gold in dust is <spot>., depth: 1}
      - {text: "A tea club’s tin, with <value> gold, is <spot>.", depth: 1}
      - {text: A presentation lamp worth <value> gold is <spot>. It is engraved “For not exploding”.,
         depth: 1}
      - {text: "A pasty stuffed with stolen nuggets, worth <value> gold, is <spot>.", depth: 1}
      - {text: "A set of silver assay weights, worth <value> gold, is <spot>.", depth: 1}
      - {text: "A thread of native silver, worth <value> gold, can be picked from the wall.", depth: 1}
      - {text: "A dropped pay packet holds <value> gold, and a list of deductions.", depth: 1}
      - {text: "Garnets worth <value> gold are <spot>, with a candle that burns under water.", depth: 2}
      - {text: "A bar of silver painted as lead, worth <value> gold, is <spot>.", depth: 2}
      - {text: "A purse of <value> gold is <spot>, with chalk that glows for a week.", depth: 2}
      - {text: "Opals worth <value> gold are <spot>, in a helmet that turns any falling stone.", depth: 2}
      - {text: A clockwork canary that faints at poison is <spot>. It is worth <value> gold., depth: 2}
      - {text: "A dull stone underfoot is a rough sapphire, worth <value> gold.", depth: 2}
      - {text: "A dusty belt holds <value> gold, and a hazel twig that dips towards water.", depth: 2}
      - {text: "Rubies worth <value> gold are <spot>, with a pick that makes no sound.", depth: 3+}
      - {text: "Dwarf coins worth <value> gold are <spot>, with a pocket prop that grows to hold any roof.",
         depth: 3+}
      - {text: A diamond worth <value> gold is <spot>. It shines like noon when breathed on.,
         depth: 3+}
      - {text: "Ingots worth <value> gold are <spot>, with boots that walk up shafts.", depth: 3+}
      - {text: "A jar with <value> gold is <spot>. Its lid, laid on rock, opens an arm-deep hole.",
         depth: 3+}
      - {text: Star iron worth <value> gold is <spot>. A blade made from it would cut stone.,
         depth: 3+}
      - {text: "A golden ammonite worth <value> gold juts from the wall. Held to the ear, it foretells
           floods.", depth: 3+}
      - {text: Emeralds worth <value> gold stud a crack. Whoever holds the largest can breathe any air.,
         depth: 3+}
    room-trap:
      - {secret: Rotten boards cover a pit.,
         hazard: [the floor booms like a drum, a fall of <20 ft>, keep to the walls],
         features: [hidden covered-pit], depth: 2}
      - {secret: A tripwire empties a net of ore.,
         hazard: [a net bulges in the roof, "broken bones, and a great din", step over the wire],
         features: [hidden trap], depth: 2}
      - {secret: Blasting caps lie under the grit.,
         hazard: [copper glints underfoot, "a burnt foot, and deafness for an hour", sweep a path gently],
         features: [hidden trap], depth: 2}
      - {secret: A crust of dust hides a slurry hole.,
         hazard: [one patch quivers, the victim sinks to the chin in a minute, probe with a pole],
         features: [hidden covered-pit], depth: 2}
      - {secret: A treadle lets go a slab of roof.,
         hazard: [a neat square crack overhead, it crushes whoever is beneath, walk round the square],
         features: [hidden trap], depth: 3+}
      - {secret: A flint in the floor sparks a pocket of gas.,
         hazard: [flames grow blue tips, a fireball fills the room, "go barefoot, with lamps covered"],
         features: [hidden trap], depth: 3+}
      - {secret: Painted canvas covers a shaft.,
         hazard: [the floor ripples in the draught, a fall of <60 ft>, cut the canvas and edge round],
         features: [hidden covered-pit], depth: 3+}
      - {secret: A loose stone plugs a steam vent.,
         hazard: [one stone is wet and hisses, a jet scalds all within <10 ft>, leave that stone alone],
         features: [hidden trap], depth: 3+}
    key-clue:
      - A brass tally is scratched “Spare kept <key.place>.” That is in room <key.room>, for the <lock.name>
        of room <lock.number>.
      - A fine slip docks a miner a penny for leaving <key.name> <key.place> in room <key.room>.
      - A foreman’s note says that <key.name> for room <lock.number> is <key.place> in room <key.room>, as
        usual.
      - Chalk on a shovel blade reads “Shut out again? Look <key.place>.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A lunch wrapper has a sketch of <key.name>, <key.place> in room <key.room>.
    door-clue:
      - An old survey shows a drift from room <door.room> to room <beyond.room>. It has been rubbed out.
      - A shirker’s guide recommends the hidden way from room <door.room> to room <beyond.room>.
      - A carpenter’s bill is for “one door, to look like rock”, in room <door.room>.
      - An air report complains of a draught from a solid wall in room <door.room>.
      - A foreman’s note asks how men seen in room <door.room> keep turning up in room <beyond.room>.
    trap-clue:
      - An accident slip blames <snare>, on a way out of room <snare.room>.
      - "A safety notice reads “Trap ahead: <snare>.” That is on a way out of room <snare.room>."
      - A get-well card says “We did tell you about <snare>.” That is on a way out of room <snare.room>.
      - A Company order has <snare> fitted by room <snare.room>, to discourage pilfering.
      - A sweepstake ticket bets on who will next meet <snare> on leaving room <snare.room>.
    hoard-clue:
      - A waybill sends a bag of valuables to room <hoard.room>, to be put <hoard.place>.
      - A dowser’s report says that the twig snapped in room <hoard.room>, pointing at something
        <hoard.place>.
      - A carter’s note complains of a bad back, from stowing valuables <hoard.place> in room <hoard.room>.
      - A plan for a robbery gets as far as “<hoard.place>”, and then lists things to buy. The hoard is in
        room <hoard.room>.
      - "An auditor has written “Not in the books: whatever is <hoard.place>”. The hoard is in room
        <hoard.room>."
    map-rumour:
      - The old hands used to slip off early through a wall in room <door.room>.
      - The best pay in this mine is not in the rock, but in room <hoard.room>.
      - The lamp boy met <snare> on his way out of room <snare.room>, and his mother wants a word with
        someone.
      - <Faction> have got hold of <faction.prize>, and are unbearable about it.
      - The carter heard <rival> in room <rival.room>, making themselves quite at home.
      - The deputy locked up in room <lock.number>, and then left the means of opening it in room <key.room>,
        as usual.
      - The talk at the pump is that something in room <bane.room> would soon settle <foe>.
      - The surveyor saw <foe> in room <foe.room>, and came up without his hat.
    false-map-rumour:
      - The bailiffs picked room <hoard.room> clean, and took the nails too.
      - The watchman takes his nap in room <foe.room>, and says that nobody ever comes.
      - Every way out of room <snare.room> has been passed as safe.
      - <Faction> have packed up and left the mine.
      - Old Jago searched room <bane.room> for a month, and says that nothing is hidden there.
