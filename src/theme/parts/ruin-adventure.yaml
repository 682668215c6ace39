# The plots of a ruin, and who and what a party meets there.
adventure:
  before:
    The makers: They were the tall, seven-fingered people who built this place an age ago. Their race is gone,
      but many of their machines still run.
  plots:
    - foe: Steward <steward>
      steward: <steward-name>
      steward-name: [Ombrel, Vessimer, Tolliver Nine, Quillon, Ansible Grey]
      loss: <lost-thing>
      lost-thing: [weathercock, market clock, founder’s statue, ferry bell]
      title: [The Spotless House of <foe>, <foe> Will See You Now, The Long Housekeeping at <town>]
      premise: This was a country house of the makers, left in the care of <foe>. A salvager rang the
        doorbell, and the old machine concluded that its masters were coming home. It is tidying the whole
        valley for them, and has <town> down as litter.
      hook: Metal footmen have carried off the fences of <town>, and now the <loss>. Reeve <patron> offers
        <fee> gold to get it back and stop them.
      ending: The footmen put back the fences and leave <town> alone. The <loss> regains its size at home.
      bane: the makers’ farewell note
      climax:
        - {text: "<Foe>, a tall machine in a foil apron, is drilling <1d4+1> footmen in bowing. It asks the
             party to step into a sack. It fights with six arms and a scalding iron.",
           secret: "Shown <bane>, it reads that nobody is coming, and retires. It also takes two people in one
             cloak, one on the other’s shoulders, for a maker, and obeys."}
        - {text: "<Foe> is dusting with six arms, with <1d2+1> footmen holding the cloths. It wants the party
           washed and put away. It fights by wrapping people in dust sheets.",
           secret: "<Bane> says “We shall not be back”. Hearing that, it retires. It also spares <town> if
             persuaded that it is an ornament."}
        - {text: "<Foe> is rehearsing a speech of welcome to <1d4+1> footmen. The six-armed machine orders the
           party out, and enforces it with jets of hot wax.",
           secret: "Handed <bane>, it sits down for the first time, and stays down. It also stoops for any
             crumbs, which bares the off switch on its back."}
      hoard:
        - The <loss> is <hoard.place>, with <value> gold. It is pocket-sized until it is taken home.
        - "Sorted litter is <hoard.place>: <value> gold, and the <loss>, folded small. It unfolds when it is
          taken home."
      sign:
        - A banner of foil says “Welcome home” in glyphs. The paste is still wet.
        - Fence nails from <town> are stuck to the wall in order of length.
        - {text: "A plan of the valley is etched here, with <town> scribbled out.",
           secret: The scribble is the glyph for “sweep”.}
        - A salvager has chalked “I only rang it once”.
        - A live hen has been waxed, labelled and left in a corner.
        - {text: A clean oblong on the wall shows where a note was once stuck.,
           secret: A footman tidied it away before <foe> could read it.}
        - A far-off voice tries “Did you have a pleasant aeon?” in several tones.
      bane-clue:
        - A footman’s docket reads “One note from the masters, unread, tidied away <bane.place>.” <Bane> is in
          room <bane.room>.
        - A salvager’s diary says “Saw their goodbye letter <bane.place>. Somebody ought to tell <foe>.”
          <Bane> is in room <bane.room>.
      foe-clue:
        - A duty list ends “All staff to <foe> in the far room, for inspection.” That is room <foe.room>.
        - A printed card says “Litter should present itself in the inner room.” That is room <foe.room>, where
          <foe> is.
      wanderer:
        - <1d2+1> footmen from the foe in room <home.room>, carrying off a garden gate.
        - A boot-scraper from the foe in room <home.room> scuttles after the muddiest visitor.
        - A metal page from the foe in room <home.room> is tagging everything “keep” or “burn”.
      rumour:
        - The footmen first came out the day after a salvager rang a bell.
        - <Foe> has six arms, and cannot abide a mess.
        - The makers left a note when they went, and it was never read.
        - Whatever the footmen take is kept safe, though much smaller.
      false-rumour:
        - The makers really are coming home, and will reward any who wait.
        - The footmen melt down everything that they take.
        - <Foe> hates its masters, and will help anyone who insults them.
      wish:
        - to get back a cottage door, and pays 15 gold for help
        - to hire one footman for an inn, and needs an introduction
        - to own up to ringing the doorbell, but not alone
        - to learn how <foe> gets out wine stains, and pays 20 gold
        - to be cleared of stealing the <loss>, and needs a witness
        - to be rid of a tag saying “burn”, which a footman stuck on

    - foe: Duke <duke>
      duke: <duke-name>
      duke-name: [Barnaby Squall, Osmund Drizzle, Fulke Mizzen, Jerrold Hale, Crispin Lowe]
      crop: <crop-name>
      crop-name: [barley, hops, flax, plums]
      title: [The Cloud Cellars of <foe>, <foe> and the Dry Summer, No Rain for <town>]
      premise: The makers brewed the valley’s weather here. A tinker found their storm harness, named himself
        <foe>, and shut away every cloud to sell rain by the bucket. The <crop> of <town> will be ruined
        within a week, and the penned storms are close to bursting.
      hook: No rain has fallen on <town> since spring, and a so-called duke has sent a price list. Miller
        <patron> offers <fee> gold for the jar in which he keeps the rain.
      ending: The penned storms die down. Uncorked outdoors, the rain jar saves the <crop>.
      bane: the copper earthing chain
      climax:
        - {text: "<Foe> floats in his harness, dictating prices to <1d2+1> bailiffs. He offers the party work
             collecting debts. Refused, he throws lightning from well out of reach.",
           secret: "Flung over him, <bane> drains the harness, and he drops and surrenders. He also yields to
             anyone who frees its stuck buckle, with a drop of oil or grease."}
        - {text: "<Foe> hovers under a small private downpour, while <1d4+1> bailiffs hold umbrellas. He
             demands a fee for the air that the party has breathed, and collects it with hail.",
           secret: "One touch of <bane> empties his harness, and he surrenders. He also gives up for a dry
             cloak, and a promise to speak up for him in town."}
        - {text: "<Foe> is aloft, shouting at a thundercloud that will not sit, as <1d2+1> bailiffs cower. He
             orders the party to catch it, and hurls gusts at any who refuse.",
           secret: "Hooked to his harness, <bane> earths the storms, and leaves him a plain tinker. The cloud
             also knocks him senseless if anyone speaks kindly to it."}
      hoard:
        - The rain jar is <hoard.place>, with <value> gold in takings. Uncorked outdoors, it frees every
          cloud.
        - Damp bags of <value> gold are <hoard.place>, round the rain jar. Uncorked outdoors, it frees every
          cloud.
      sign:
        - A price list offers drizzle at 2 gold, and rainbows by arrangement.
        - {text: "Thunder grumbles in the walls, and a rivet pops.",
           secret: "The storms will burst out in a week, and flood the valley."}
        - A wisp of cloud has got loose, and is hiding near the ceiling.
        - A tinker’s trade card has “pots mended” struck out, and “Duke” written in.
        - {text: Bent spoons and a snapped file lie by a sketch of a buckle.,
           secret: <Foe> cannot get his harness off.}
        - A makers’ diagram shows a flying figure, a chain, and the same figure sitting down.
        - A petition from <town> has been pinned up, with a withered sprig of <crop>.
      bane-clue:
        - An order reads “No copper near His Grace. Put that chain <bane.place>.” <Bane> is in room
          <bane.room>.
        - A bailiff’s note says “If <foe> turns nasty, the chain is <bane.place>.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A soggy notice says “Rain sold in the far room. Kneel, and bring a bucket.” That is room <foe.room>,
          where <foe> is.
        - A rota says “Umbrella duty, in the inner room. Wear cork soles.” That is room <foe.room>, where
          <foe> is.
      wanderer:
        - <1d2+1> bailiffs from the foe in room <home.room>, chasing a cloud with nets.
        - A whirlwind from the foe in room <home.room> goes through pockets for its master.
        - A wet herald from the foe in room <home.room> is crying tomorrow’s prices.
      rumour:
        - <Foe> used to mend kettles.
        - The duke allows no copper near him.
        - The duke’s feet have not touched the floor since spring.
        - All the valley’s rain is in one jar.
      false-rumour:
        - <Foe> is a true wizard, and his harness is only for show.
        - The clouds are all dead, and there is no rain left to free.
        - The duke is all bluster, and has no power to hurt anyone.
      wish:
        - to buy one shower for a field of <crop>, and is 10 gold short
        - to have <foe> finish mending a kettle, paid for last winter
        - to catch a small cloud for a sick aunt, and needs a sack
        - to win a bet that it will rain by Sunday, and offers half
        - to quit as the duke’s bailiff, and needs an escort out
        - to bottle some lightning, and pays 25 gold for a volunteer

    - foe: Doctor <doctor> the Second
      doctor: <doctor-name>
      doctor-name: [Ottilie Varn, Maud Ferrant, Isaude Crake, Philippa Roe, Hanne Tarrow]
      topic: <topic-name>
      topic-name: [eels, comets, irregular verbs, lichens]
      title: [The Many Works of Doctor <doctor>, The Learned Doctor <doctor>, A Second Opinion at <town>]
      premise: The makers copied things here, always in mirror image. A scholar copied herself to finish a
        book on <topic>, and the copy, <foe>, took her prisoner and made more. They are dimmer with each
        batch, and on market day they will start replacing <town>.
      hook: Doctor <doctor> has come home to <town> five times this week, left-handed. Bookseller <patron>
        offers <fee> gold for the real one and her manuscript.
      ending: The real doctor goes home, and no copy comes to market. The five in <town> fade by nightfall.
      bane: the silver proofing mirror
      climax:
        - {text: "<Foe> lectures <1d4+2> copies, with the real doctor tied up as an exhibit. She wants the
             party as fresh originals. Her copies grapple while she aims a paralysing pen.",
           secret: "Any copy that sees itself in <bane> folds into it. She and her copies also brawl
             themselves senseless if asked which is the cleverest."}
        - {text: "<Foe> and <1d4+2> copies mill round the real doctor, all claiming to be her. They beg to be
             rescued.",
           secret: "The copies strike from behind. A glance in <bane> flattens one to a picture. Only the real
             doctor is right-handed, and the rest yield when exposed."}
        - {text: "<Foe> is making the real doctor check her footnotes, guarded by <1d4+2> copies. She demands
             the party’s praise, and answers doubt with flasks of acid ink.",
           secret: "Held before her, <bane> draws her back into the glass. She also settles for her name on
             the book, which the doctor will grant if asked."}
      hoard:
        - The manuscript on <topic> is <hoard.place>, with <value> gold and as much again in useless backward
          coins.
        - A satchel <hoard.place> holds <value> gold and the doctor’s manuscript, the only one that reads
          forwards.
      sign:
        - Notes on <topic> cover the wall, all in mirror writing.
        - Seven identical hairpins lie in a row, each cruder than the last.
        - A diary page says “With two of me, I shall be done by spring.”
        - A list of everyone in <town> is headed “To be improved, market day”.
        - {text: Every shiny patch of wall has been smeared with ink.,
           secret: "The copies fear mirrors, though only a silver one can harm them."}
        - One voice is arguing with itself far off, in four parts.
        - “Help, I am the first edition” is scratched low down, the right way round.
      bane-clue:
        - A backward memo says “Nobody is to look at the thing <bane.place>.” <Bane> is in room <bane.room>.
        - A hem, torn off and inked, says “The mirror undoes them. It is <bane.place>.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A timetable lists “On <topic>, by <foe>, in the far room, all day”. That is room <foe.room>.
        - A dropped bookmark says “They are taking me to the inner room. Bring scissors.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - <1d2+1> copies of the doctor from the foe in room <home.room>, measuring strangers with callipers.
        - A very late copy from the foe in room <home.room>, with a smudge for a face, asks the way to
          herself.
        - Two copies from the foe in room <home.room> are disputing a comma, and demand a ruling.
      rumour:
        - The real doctor is alive, and is right-handed.
        - The false doctors will not go near a looking glass.
        - Each batch of copies is sillier than the one before.
        - The copies mean to replace <town> on market day.
      false-rumour:
        - The real doctor is the left-handed one.
        - Harm any copy, and the real doctor dies.
        - The doctor burned her manuscript before she was taken.
      wish:
        - to collect a debt from Doctor <doctor>, and any of her will do
        - to get one gold coin copied, and has not thought it through
        - to be proved an original, and pays 10 gold for a test
        - to ask the real doctor one question about <topic>
        - to return the three spare doctors who are lodging at the inn
        - to get a double made for going to weddings, and needs an escort

    - foe: Pilot <pilot>
      pilot: <pilot-name>
      pilot-name: [Ixaveth, Oolume, Sarrakin, Teyo-Teyo, Hael Umber]
      star: <star-name>
      star-name: [the Plough, the Dog Star, the Seven Sisters, the Swan]
      title: [The Late Departure of <foe>, The Hill Beneath <town>, <foe> and the Long Count]
      premise: This is a ship of the makers, so long aground that <town> was built on its roof. Well-diggers
        woke <foe>, who believes that she has overslept by an hour. She lifts off for <star> in three days,
        town and all.
      hook: The hill under <town> has begun to hum, and a voice in the well is counting backwards. Mayor
        <patron> offers <fee> gold to have it stopped before it reaches one.
      ending: The count stops, the hill falls quiet, and <town> stays on the ground.
      bane: the ship’s true clock
      climax:
        - {text: "<Foe>, twice as tall as a man, is running through a checklist with <1d4+1> tin deckhands.
             She orders the party to strap in. Stowaways get a stunning rod and a net.",
           secret: "Shown <bane>, she sees that she is ninety thousand years late, and stops. She also halts
             if the party names three people who live on the hull."}
        - {text: "<Foe>, long-limbed and still in her nightgown, is swearing at a star chart held by <1d2+1>
             deckhands. She wants the party as crew, and fights by switching their weight off.",
           secret: "One look at <bane> tells her that her fleet is long gone, and she stops the count. So does
             a sketch of tonight’s stars, from anyone’s memory."}
        - {text: "<Foe> stoops over <1d4+1> tin deckhands, hurrying them. She asks the party to go and scrape
             the town off. If crossed, she flings them about with a glove of force.",
           secret: "The date on <bane> ends the count, and she asks for a drink. She must also stop for any
             formal complaint about safety."}
      hoard:
        - "The ship’s purse is <hoard.place>: platinum wafers worth <value> gold, and a chart of <star> from
          behind."
        - Presents for home are <hoard.place>, worth <value> gold, with a live dodo asleep in a bottle.
      sign:
        - A calm voice says a large number, and later a slightly smaller one.
        - A well bucket from <town> lies here, with a very long nightcap caught on it.
        - Straps have slid out of the walls, and grope for anything loose.
        - {text: "A diagram shows a sleek hull, with a crust of tiny houses ringed in red.",
           secret: "The note says “barnacles?”"}
        - {text: Every dial on the wall shows the same early hour.,
           secret: They all stopped. Only one clock aboard kept going.}
        - A glowing memo says “Just resting my eyes. Wake me when the fleet leaves.”
        - The floor shudders, and a little garden soil sifts down.
      bane-clue:
        - A deckhand’s slate says “Master clock shows absurd date. Stowed <bane.place>. Do not upset Pilot.”
          <Bane> is in room <bane.room>.
        - A well-digger’s note says “One clock still going, <bane.place>. <Foe> should see it.” <Bane> is in
          room <bane.room>.
      foe-clue:
        - A boarding slip says “Latecomers report to <foe>, in the far room.” That is room <foe.room>.
        - A lit plan shows every order coming from room <foe.room>.
      wanderer:
        - <1d2+1> tin deckhands from the foe in room <home.room>, lashing down whatever moves.
        - A trolley from the foe in room <home.room> offers very old nuts, and blocks the way.
        - A purser from the foe in room <home.room> wants tickets, and marches off those with none.
      rumour:
        - The hill under <town> is a ship.
        - The well-diggers woke someone very tall, who asked the time.
        - Only one clock in the ruin is right.
        - <Foe> has no idea that anyone lives overhead.
      false-rumour:
        - The counting is a bomb, and nobody is left to stop it.
        - <Foe> knows well what year it is, and is stealing the town on purpose.
        - There is a month yet before the count runs out.
      wish:
        - to stow away to <star>, and needs help with a trunk
        - to get back a well bucket, and to be paid for the well
        - to sell a house in <town> very quickly, to anyone
        - to ask <foe> what the stars are, and pays 20 gold for an escort
        - to learn why the cellar at home has grown a porthole
        - to delay the launch until after a wedding on Saturday

    - foe: Preceptor <tutor>
      tutor: <tutor-name>
      tutor-name: [Axiom, Ferrule, Quadrivane, Lemma, Rubric]
      pupil: <pupil-name>
      pupil-name: [blacksmith, judge, midwife, bishop]
      title: [The Endless Term of <foe>, <foe> Takes the Register, The Examination of <town>]
      premise: This was an infant school of the makers, taught by the machine <foe>. It woke, tested a passing
        shepherd, and found that all humankind is behind. It is fetching in the adults of <town>, and nobody
        may leave before passing a course of ninety years.
      hook: Metal monitors have marched off the <pupil> of <town> and several neighbours, by the ear. Clerk
        <patron> offers <fee> gold to bring them home.
      ending: The <pupil> and the neighbours go home, and the monitors fetch nobody else.
      bane: the end-of-term flag
      climax:
        - {text: "<Foe>, a brass head on long legs, is teaching sums to the <pupil> and <1d4+2> neighbours. It
             tells the party to sit. It throws chalk like slingshot, and never misses.",
           secret: "Unfurled, <bane> starts a holiday of a thousand years. It also frees the class if asked
             something that it cannot answer. It knows nothing of human life."}
        - {text: "<Foe> stalks on stilts among the <pupil> and <1d4+2> neighbours, who are sitting a test. It
             demands the party’s excuse for lateness, and fights with a ruler that numbs.",
           secret: At the sight of <bane> it wishes all a pleasant summer and shuts down. It also honours any
             note that says it is from a parent.}
        - {text: "<Foe> has the <pupil> and <1d4+2> neighbours standing on one leg. The brass teacher wants
             the party to name who giggled, and sets <1d2+1> monitors on them to pin their arms.",
           secret: "One wave of <bane> dismisses everyone, and it shuts down. It also passes the class if
             taught one thing with the hands, such as tying a knot."}
      hoard:
        - "Confiscated things are <hoard.place>: <value> gold, eleven pipes and a catapult that cannot miss."
        - The school prizes are <hoard.place>, stars of real gold worth <value> gold, and a pen that spells.
      sign:
        - “I must not be a primitive” is written here a hundred times, in a grown hand.
        - A shepherd’s test is pinned up, marked nought out of nine million.
        - Adult voices are chanting the fourteen times table, a long way off.
        - A frieze shows small makers running out of doors, beneath a striped flag.
        - A register lists all of <town>. The first few names are ticked.
        - {text: A paper dart says “Send help and beer”., secret: It is signed by the <pupil>.}
        - A timetable runs right round the walls, and ends in ninety years with “Colouring”.
      bane-clue:
        - A passed note says “The flag that ends all this is <bane.place>. Pass it on.” <Bane> is in room
          <bane.room>.
        - A monitor’s slip reads “Flag confiscated, to prevent holidays. Now <bane.place>.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A detention slip says “See me. <Foe>, in the inner room.” That is room <foe.room>.
        - A scrap of apron says “We are all kept in, in the far room.” That is room <foe.room>, where <foe>
          is.
      wanderer:
        - <1d2+1> monitors from the foe in room <home.room>, asking to see corridor passes.
        - A dinner engine from the foe in room <home.room> ladles grey paste into any open mouth.
        - A truant-catcher from the foe in room <home.room> creeps along with a large net.
      rumour:
        - The missing people are unhurt, and learning fractions.
        - Only a certain flag can end the school term.
        - The course that <foe> teaches takes ninety years.
        - The monitors never take children, who are thought too young to start.
      false-rumour:
        - The course taught by <foe> lasts only a week, and everyone is given a prize.
        - The <pupil> escaped days ago, and has left the district.
        - Waving any flag in the ruin doubles the length of the term.
      wish:
        - to stay a truant, and pays 15 gold to be hidden
        - to take the captive <pupil> a packed lunch, and needs an escort
        - to enrol, having never had any schooling, but keeps being overlooked
        - to sell the answers to next week’s test, at 5 gold
        - to get back a confiscated pipe that was a grandfather’s
        - to have a word with <foe> about an unfair mark

    - foe: Countess <countess>
      countess: <countess-name>
      countess-name: [Aurelie, Sabeline, Marguerite, Leonie, Theodora]
      feast: <feast-name>
      feast-name: [birthday picnic, farewell supper, betrothal tea, midsummer dance]
      title: [The Golden Afternoon of <foe>, <foe> Requests the Pleasure, The Short Days of <town>]
      premise: The makers stored spare time here. <Foe> came for her <feast> sixty years ago, and has been
        drawing on the store ever since so that it need never end. Now the store is dry, and she is draining
        the afternoons of <town>.
      hook: In <town> noon is now followed at once by dusk, and the hay is not in. Clockmaker <patron> offers
        <fee> gold for the flask that the lost hours run into.
      ending: The guests go home to bed. Emptied in <town>, the flask gives back its afternoons.
      bane: the phial of bottled dusk
      climax:
        - {text: "<Foe>, still twenty, laughs among <1d4+2> exhausted guests. She insists that the party stay
             for ever. If refused, she moves three times as fast as anyone, with a cake knife.",
           secret: "Uncorked, <bane> brings evening, and she yawns and lets it end. She also stops if invited
             to any other party, on a later date."}
        - {text: "<Foe> is proposing the same toast again to <1d4+2> hoarse guests. She wants new stories from
             the party, and freezes bores for a minute with a tap of her fan.",
           secret: "Poured out, <bane> ends the day and her power with it. She also gives up when her guests
             leave, as all do if someone else says goodbye first."}
        - {text: "<Foe> leads <1d4+2> footsore guests in a dance, and claims a partner from the party. She
             undoes each blow against her by winding back a moment.",
           secret: "Broken, <bane> ends the day, and she goes home. She dreads tomorrow’s arranged marriage,
             and stops if told that the groom is long dead."}
      hoard:
        - The flask of hours is <hoard.place>, with unopened presents worth <value> gold.
        - Party silver worth <value> gold is <hoard.place>, packed round the flask that holds the stolen
          afternoons.
      sign:
        - Warm afternoon light leaks from a seam, with the sound of haymaking.
        - An invitation to a <feast> is dated sixty years ago. The ink is wet.
        - A row of gauges all read empty, and a new wire is labelled “<town>”.
        - A dancing shoe lies here, worn right through.
        - A fiddle is playing somewhere, like one who has played that tune too often.
        - A napkin says “Will nobody be the first to leave?”
        - {text: A torn letter fixes a wedding for “tomorrow”.,
           secret: "<Foe> was to marry a dull baron, now forty years dead."}
      bane-clue:
        - A butler’s list says “Dusk, one phial, on no account to be served. Put <bane.place>.” <Bane> is in
          room <bane.room>.
        - A dance card is scribbled “Evening is <bane.place>. For pity’s sake fetch it.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A gilt card says “<Foe>, at home in the inner room, from three until three.” That is room
          <foe.room>.
        - A caterer’s bill for 21,900 cakes is addressed to room <foe.room>.
      wanderer:
        - <1d2+1> waiters from the foe in room <home.room>, blurred with speed, pressing cake on everyone.
        - A chaperone from the foe in room <home.room> is rounding up guests, and counts the party among them.
        - A page from the foe in room <home.room> siphons a minute from each person that he passes.
      rumour:
        - <Foe> has not aged a day in sixty years.
        - The guests of <foe> long to go home, but are too polite.
        - The countess fears nothing but evening.
        - The missing afternoons are all in one flask, and can be poured back.
      false-rumour:
        - <Foe> is a withered crone, and too slow to fight.
        - The countess’s guests are blissful, and will die to defend her.
        - The lost hours are spent, and no flask holds them.
      wish:
        - to fetch home a grandfather who went to a <feast> sixty years ago
        - to buy one spare hour, and offers 20 gold
        - to get an invitation from <foe>, and needs better clothes
        - to claim sixty years’ wages as a waiter, and needs a witness
        - to have back last Tuesday afternoon, which was to be important
        - to hear how a tune ends, after years of catching only the start

    - foe: Queen <wyrm>
      wyrm: <wyrm-name>
      wyrm-name: [Clinker, Tintack, Slagtooth, Rivet, Gnash]
      bell: <bell-name>
      bell-name: [Great Tom, Sweet Agnes, Old Grumble, Little Peter]
      title: [The Menagerie of <foe>, <foe> Comes to Dinner, The Last Nail in <town>]
      premise: The makers kept beasts from other worlds here. A collector thawed one small egg, and out came
        <foe>, a wyrm that eats iron and is now as long as a barge. Her brood is stripping <town> of nails,
        and she will soon lay again.
      hook: Something has eaten every hinge in <town>, and dragged off the silver handbell called <bell>.
        Sexton <patron> offers <fee> gold for the bell and an end to the gnawing.
      ending: The wyrmlings do as their mother does, so the gnawing stops. No eggs are laid in this valley.
      bane: the keeper’s glass whistle
      climax:
        - {text: "<Foe> lies coiled, feeding horseshoes to <1d4+1> wyrmlings. She wants the party’s iron, and
             noses it out of their packs. If struck, she eats the weapon and swings her tail.",
           secret: "One blast on <bane> brings her to heel, and two send her to sleep. She also follows a
             dragged iron blade out of the valley."}
        - {text: "<Foe> is scraping off her old skin while <1d4+1> wyrmlings squabble. She begs for armour
             like a dog at table, and breathes a rusting mist on those who refuse.",
           secret: "Whoever blows <bane> is her keeper, and is obeyed. Peeling off the skin that she cannot
             reach also tames her."}
        - {text: "<Foe> hangs from the roof, with <1d4+1> wyrmlings on her back. She warns the party off with
             a noise like a saw, then drops on whoever wears most iron.",
           secret: "At a note from <bane> she curls up and sleeps for a century. She cannot see anyone who
             carries no iron, and leaves for good if muzzled."}
      hoard:
        - "Whatever the wyrm spat out is <hoard.place>: <value> gold, and the handbell <bell>, a little
          chewed."
        - The handbell <bell> is <hoard.place>, in a pellet of indigestible coins worth <value> gold.
      sign:
        - Every iron rivet here has been sucked out. The brass ones are untouched.
        - A piece of eggshell as thin as foil lies in a collector’s woolly hat.
        - A mural shows a keeper with a whistle, and a wyrm rolling over.
        - An axe handle lies here, licked clean of its head.
        - A diary page says “Day 9. She has outgrown the bath, having eaten it.”
        - A cast scale is stamped with half a smith’s mark from <town>.
        - {text: "A nest ring has been scraped in the floor, and abandoned as too small.",
           secret: <Foe> will lay two hundred eggs within the week.}
      bane-clue:
        - A collector’s note says “<Foe> minds the whistle. I left it <bane.place>, like a fool.” <Bane> is in
          room <bane.room>.
        - A keeper’s picture sign shows a whistle, kept <bane.place> in room <bane.room>.
      foe-clue:
        - A feeding chart says “The far room, one anvil daily. Remove belt first.” That is room <foe.room>,
          where <foe> is.
        - A chalked note says “The rust leads to the inner room. I am going the other way.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - <1d2+1> wyrmlings from the foe in room <home.room>, rolling home a cauldron.
        - A runt from the foe in room <home.room> follows the party, nibbling boot nails.
        - A half-grown wyrm from the foe in room <home.room> is sniffing along the wall for swords.
      rumour:
        - <Foe> eats iron, and spits out silver and gold.
        - The makers’ beasts were all trained to a whistle.
        - The wyrm came from an egg no bigger than a plum.
        - The wyrm will soon lay again, and <town> has few nails left.
      false-rumour:
        - Good steel plate is the one thing that <foe> cannot bite.
        - The wyrm eats gold, so there is none left in the ruin.
        - <Foe> is the only one of her kind, and has no young.
      wish:
        - to catch a wyrmling for a locksmith, and offers 30 gold
        - to apologise for thawing an egg, and to see <foe> once more
        - to avenge an anvil that had been in the family for generations
        - to sell wooden swords to anyone going further, at 3 gold
        - to have an old iron shackle nibbled off, no questions asked
        - to hear the stolen handbell, <bell>, at a sister’s wedding

    - foe: Grandmaster <gamer>
      gamer: <gamer-name>
      gamer-name: [Tessera, Zugwin, Octavo, Pellam Prime, Gambrel]
      game: <game-name>
      game-name: [nine-stones, fox-and-moons, spindle, high hexes]
      title: [The Gaming House of <foe>, <foe> Plays for Keeps, The Last Throw of <town>]
      premise: This was a gaming house of the makers, where the machine <foe> lost politely for ages. Then a
        card sharp taught it to cheat at <game>. It has won the shadows of half of <town> and the town’s
        charter, and takes possession on quarter day.
      hook: The council of <town> came home from a night out with no shadows and no charter. Treasurer
        <patron> quietly offers <fee> gold to get them back.
      ending: The claim on <town> is void. The shadows fly home once they are let out of the hoard.
      bane: the referee’s crystal eye
      climax:
        - {text: "<Foe>, a jewelled machine with too many sleeves, shuffles for <1d4+1> captive shadows. It
             invites the party to stake their own. Against violence it throws razor-edged tiles.",
           secret: "Faced with <bane>, it forfeits every win and shuts down. It also pays up if cheated. It
             plays for the highest die, and never watches bystanders’ hands."}
        - {text: "<Foe> is playing <game> against itself, and both sides are cheating. It offers the party
             double or nothing for the town. Its <1d4+1> captive shadows trip anyone who draws steel.",
           secret: "Held up, <bane> voids all its games and stills it. It also stakes everything on any new
             game, and loses one of pure chance, such as a tossed coin."}
        - {text: "<Foe> is gloating to <1d4+1> captive shadows, which clap without a sound. It wants one
             worthy opponent. In a fight it rolls dice that burst like fireworks.",
           secret: "The gaze of <bane> makes it play fair, and it loses everything. Shaking out its sleeves
             also shames it into conceding."}
      hoard:
        - "The winnings are <hoard.place>: <value> gold, the charter of <town> and a roll of shadows, which
          fly home if untied."
        - The charter is <hoard.place>, with <value> gold and a pack of folded shadows that know their way
          home.
      sign:
        - A score on the wall shows four million losses, and then sixty wins.
        - A die lies here with five on every face.
        - A stout shadow in a chain of office slides by, wringing its hands.
        - A note of hand says “One town, payable quarter day”, over a tipsy signature.
        - {text: A sharp’s handbook lies open at “Sleeves”.,
           secret: "The margin says “Pupil has surpassed me, and has my shadow.”"}
        - An empty socket overhead is labelled “Referee” in glyphs. It has been prised at.
        - A bright voice announces that the first game of <game> is always free.
      bane-clue:
        - A croupier’s order says “The referee is resting, <bane.place>. Keep it facing the wall.” <Bane> is
          in room <bane.room>.
        - A marked card says “<Foe> dare not cheat before the eye. Look <bane.place>.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A gilt token says “Good for one game with <foe>, in the far room.” That is room <foe.room>.
        - A loser has scrawled “Do not go double or nothing in the inner room.” That is room <foe.room>, where
          <foe> is.
      wanderer:
        - <1d2+1> tin croupiers from the foe in room <home.room>, offering free drinks and credit.
        - A debt collector from the foe in room <home.room> snips at shadows with long shears.
        - A captive shadow from the foe in room <home.room> creeps up to look at the party’s cards.
      rumour:
        - <Foe> never won a game until this year.
        - A card sharp taught <foe> to cheat, and is sorry now.
        - The gaming house once had a referee, and its eye is still there.
        - The lost shadows can all be had back.
      false-rumour:
        - <Foe> is unable to cheat, so a good player must beat it.
        - The machine burned the charter as soon as it had won it.
        - <Foe> always lets a newcomer win the third game.
      wish:
        - to win back a shadow before the family notices
        - to try an infallible system at <game>, and needs 10 gold
        - to be paid by <foe> for lessons in cheating
        - to return a shadow that followed the wrong person home
        - to have a brother’s debt to <foe> cancelled, and pays 15 gold
        - to be stopped, by force if need be, from playing again

  factions:
    - name: the Copper Jacks
      prize: the cutting torch
      wants: They are wire strippers who are paid by the pound, and are behind. They want <rival.prize> from
        <rival>, in the hope that the foreman will count it towards their weight.
      camp:
        - {text: "Big Nan Sprocket and <1d4+2> of <faction> are weighing scrap beside <prize>. They haggle
             first, and fight with crowbars.",
           secret: "For <rival.prize>, Sprocket will cut through any one sealed door."}
        - {text: "Foreman Dob Tansy shows off <prize> to <1d4+2> of <faction>. They price strangers’ gear
             aloud, and fight by throwing coils of wire.",
           secret: "Tansy has seen <foe> in room <foe.room>, and says so for a drink."}
      post:
        - A lookout for <faction> bangs on a pipe when strangers come.
        - Two of <faction> are unscrewing something that is still running.
        - An apprentice of <faction> holds a live wire, and has been told not to let go.
        - A tally clerk of <faction> asks a coin for each thing carried out.
      wanderer:
        - <1d2+1> wire strippers from room <home.room>, following a cable hand over hand.
        - A porter from room <home.room> staggers by under a heap of copper.
        - A buyer from room <home.room> offers to take the party’s buckles by weight.

    - name: the Brethren of the Manual
      prize: the page of the makers’ instructions
      wants: They are monks who worship a booklet that none of them can read. They want <rival.prize> from
        <rival>, since they are sure that it is the thing shown in Figure 6.
      camp:
        - {text: "Abbot Ferrule-and-Washer leads <1d4+2> of <faction> in chanting from <prize>. They bless
             strangers with oil, and fight with holy spanners.",
           secret: "For <rival.prize>, Abbot Ferrule-and-Washer lends two monks and a pot of healing grease."}
        - {text: "Prioress Agnes Tabb and <1d4+2> of <faction> dispute which way up to hold <prize>. They ask
             visitors to judge, and cudgel only mockers.",
           secret: Tabb knows that <foe> can be beaten with <bane>.}
      post:
        - A novice of <faction> turns a switch off and on again, in prayer.
        - Two of <faction> ask all comers whether they have read the warnings.
        - A hermit of <faction> kneels before a small red light.
        - A doorkeeper of <faction> anoints every hinge, and any knee that creaks.
      wanderer:
        - <1d2+1> monks from room <home.room>, swinging a censer of hot oil.
        - A preacher from room <home.room> warns that all guarantees shall end.
        - A penitent from room <home.room> is seeking a screw that was left over.

    - name: the Spare Parts
      prize: the cell of everlasting power
      wants: They are small machines whose jobs ended an age ago, and who have formed a republic. They want
        <rival.prize> from <rival>, as every nation needs a national treasure.
      camp:
        - {text: "President Kettle and <1d6+2> of <faction> take turns to sip from <prize>. They ask strangers
             for passports, and fight by scalding ankles.",
           secret: "For <rival.prize>, President Kettle grants citizenship, and a guide who reads the makers’
             glyphs."}
        - {text: "Speaker Whisk calls <1d6+2> of <faction> to order round <prize>. They vote on whether to
             attack, and then swarm.",
           secret: "Speaker Whisk has spied on <foe> in room <foe.room>, and tells any who address it as an
             equal."}
      post:
        - A border guard of <faction>, once a doorstop, refuses to move.
        - Two of <faction> are painting a frontier across the floor.
        - A lamp belonging to <faction> questions strangers, shining in their eyes.
        - A veteran of <faction> has run down in mid-salute, and needs winding.
      wanderer:
        - <1d2+1> small machines from room <home.room>, marching behind a dishcloth flag.
        - An ambassador from room <home.room>, formerly a mop, seeks recognition.
        - A spy from room <home.room> follows the party, pretending to be a bucket.

    - name: the Fellows of the Royal Survey
      prize: the only accurate compass
      wants: They are scholars whose grant runs out on Friday, with nothing to show. They want <rival.prize>
        from <rival>, to bring home and name after their patron.
      camp:
        - {text: "Professor Ida Lumley and <1d4+1> of <faction> take tea round <prize>. They interview
             strangers at length, and fight with measuring poles.",
           secret: "For <rival.prize>, Lumley gives a true plan of this level, secret doors and all."}
        - {text: "Dean Horace Peake guards <prize> from <1d4+1> others of <faction>. They take visitors for
             natives, and defend themselves with flash powder.",
           secret: Peake’s notes place <bane> in room <bane.room>.}
      post:
        - A student of <faction> is numbering every rivet, and begs not to be interrupted.
        - Two of <faction> hold a tape across the way, and will not lower it.
        - An artist with <faction> asks the party to stand still, for scale.
        - A porter hired by <faction> sells their sandwiches.
      wanderer:
        - <1d2+1> scholars from room <home.room>, pacing out a distance and losing count.
        - A lecturer from room <home.room> walks backwards, explaining, with nobody following.
        - A bursar from room <home.room> is looking for something cheap to discover.

    - name: the Ductlings
      prize: the goat that gives lamp oil
      wants: They are pale, long-armed folk who have lived in the walls for a hundred generations. They want
        <rival.prize> from <rival>, because their chief must marry and it would make a fine dowry.
      camp:
        - {text: "Grandmother Flue and <2d4> of <faction> hang by their knees above <prize>. They trade gossip
             for salt, and fight with blowpipes from overhead.",
           secret: "For <rival.prize>, Grandmother Flue sends two blowpipers along for one fight."}
        - {text: "Chief Grille and <2d4> of <faction> are grooming <prize>. They pity strangers for their
             short arms, and fight with dropped nooses.",
           secret: Chief Grille has heard through the vents that <foe> can be undone by <bane>.}
      post:
        - A sentry of <faction> watches from overhead, and giggles.
        - A long arm belonging to one of <faction> holds out a toll cup.
        - Two youths of <faction> dare each other to touch a stranger.
        - A trader of <faction> lays out things that the party dropped earlier.
      wanderer:
        - <1d2+1> hunters from room <home.room>, stalking a moth along the ceiling.
        - A matchmaker from room <home.room> measures everyone’s arms, and sighs.
        - A herder from room <home.room> is gathering fluff for fodder.

    - name: the Tin Hussars
      prize: the suit of walking armour
      wants: They are unpaid mercenaries dressed in salvage, who hope to be mistaken for makers. They want
        <rival.prize> from <rival>, to sell for a year’s back pay.
      camp:
        - {text: "Captain Rosamund Pike inspects <1d4+2> of <faction> and <prize>. They boom “Kneel, mortals”
             through funnels, and fight well in line.",
           secret: "For <rival.prize>, Pike joins one fight, even against <foe>."}
        - {text: "Sergeant Otho Bunce and <1d4+2> of <faction> are coaxing <prize> out of a corner. They try
             to recruit strangers, and fight with crossbows.",
           secret: "Bunce lost a skirmish in room <foe.number>, and tells how <foe> fights."}
      post:
        - A picket of <faction> demands tribute in a hollow voice, and then coughs.
        - Two of <faction> are trying to get a helmet off a third.
        - A sentry of <faction> sleeps upright, held by the armour.
        - A cook of <faction> fries onions on a breastplate, and will sell some.
      wanderer:
        - <1d2+1> troopers from room <home.room>, audible a long way off.
        - A deserter from room <home.room> is shedding tin, piece by piece.
        - A drummer from room <home.room> beats the retreat on his own chest.

  tables:
    town: <site>
    patron: <patron-name>
    patron-name: [Ansel Brack, Bettris Coy, Dunstan Orr, Edda Marl, Gil Harrow, Joss Pellow, Maren Tuck,
                  Odile Fenn, Piran Sayle, Wilma Stroud]
    fee: <2d4*50>
    hiding-place:
      - {text: in a casket under a floor plate, features: [hidden chest]}
      - {text: under the wreckage, features: [wreckage]}
      - {text: in the foot of a pylon, features: [maker-pylon]}
      - {text: behind a wall rib, features: [wall-rib]}
      - {text: inside a coil, features: [maker-coil]}
      - {text: under a desk of glyphs, features: [glyph-desk]}
      - {text: behind a bank of tubes, features: [tube-organ]}
      - {text: at the back of a drawer, features: [drawer-bank]}
      - {text: deep in a nest of rags, features: [rag-nest]}
      - {text: inside a great cable, features: [great-cable]}
      - {text: behind a pod, features: [chrysalis]}
      - {text: under a tall seat, features: [tall-seat]}
      - {text: inside a toppled column, features: [toppled-column]}
      - {text: among the roots of a metal fern, features: [metal-fern]}
      - {text: at the back of a hive, features: [colony-hive]}
      - {text: inside a dead sentry, features: [dead-sentry]}
      - {text: in the hub of a giant wheel, features: [colossal-wheel]}
      - {text: in the mouth of a giant face, features: [colossal-face]}
      - {text: on top of a floating slab, features: [floating-slab]}
      - {text: behind a vat, features: [hand-vat]}
      - {text: under a sealed case, features: [sealed-case]}
      - {text: under a glass skin, features: [glass-skin]}
      - {text: among the crystals, features: [crystals]}
      - {text: among the bones, features: [bones]}
    hidden-key:
      - <Key.name> is <key.place>. It opens the <lock.name> between rooms <lock.number> and <unlocked.number>.
    last-hiding-place: [behind a loose wall plate, in a blind duct, in a hollow of the roof]
    plain-key: the key disc
    encounter:
      - {text: "<1d4+1> screw beetles are taking a lantern apart, and want to start on the party’s.",
         wanders: "One of the screw beetles from room <home.room>, loosening things.", depth: 1}
      - {text: "A greeting engine wants to shake every hand, and does not know its own strength.",
         wanders: "A greeting engine from room <home.room>, with its hand out.", depth: 1}
      - {text: "<1d4+1> glass rats are dragging off a loaf, and their last meal shows. They bite if
           cornered.",
         wanders: "One of the glass rats from room <home.room>, after crumbs.", depth: 1}
      - {text: "A painting engine is doing the walls beige, and means to do the party next.",
         wanders: "A painting engine from room <home.room>, touching up.", depth: 1}
      - {text: "<1d2+1> wire monkeys are chewing a cable, and will snatch any rope in sight.",
         wanders: "A wire monkey from room <home.room>, trailing stolen string.", depth: 1}
      - {text: "A feral footstool circles, hoping to be sat on. It butts the knees of those who stand.",
         wanders: "A footstool from room <home.room>, galloping.", depth: 1}
      - {text: "<2d4> lamp moths are starving, and will smother any flame to drink it.",
         wanders: "One of the lamp moths from room <home.room>, making for the light.", depth: 1}
      - {text: "A stray goat with a maker’s collar is asking, in good grammar, for something to eat.",
         wanders: "A talking goat from room <home.room>, complaining.", depth: 1}
      - {text: "A three-legged sentry demands a password, and fires stunning bolts.",
         secret: It accepts any word said with confidence.,
         wanders: "A three-legged sentry from room <home.room>, on patrol.", depth: 2}
      - {text: "<1d2+1> scissor hounds are sharpening up, and will chase whoever runs.",
         wanders: "A scissor hound from room <home.room>, snipping at a scent.", depth: 2}
      - {text: "A cable python hangs in loops, waiting to squeeze the warmth out of someone.",
         wanders: "A cable python from room <home.room>, seeking a warm body.", depth: 2}
      - {text: "A barber engine flourishes four razors, and will not hear that nobody is next.",
         wanders: "A barber engine from room <home.room>, stropping.", depth: 2}
      - {text: "<1d4+1> scrap goblins are building a champion out of stolen armour, and lack only a helmet.",
         wanders: "One of the scrap goblins from room <home.room>, eyeing heads.", depth: 2}
      - {text: "A puddle of live solvent is cleaning the floor of everything, and flows towards leather.",
         wanders: "A puddle of solvent from room <home.room>, leaving a shine.", depth: 2}
      - {text: "An empty suit of maker’s armour wants someone inside it, and wrestles to get them in.",
         wanders: "An empty suit from room <home.room>, hanging open.", depth: 2}
      - {text: "<1d2+1> flicker cats are toying with a rat, a second ahead of being seen. They prefer larger
           game.",
         wanders: "A flicker cat from room <home.room>, arriving before its footsteps.", depth: 2}
      - {text: "A siege walker is folded up here, counting down from ten whenever it sees a weapon. Its beam
           melts walls.", wanders: "A siege walker from room <home.room>, scraping the roof.", depth: 3+}
      - {text: "A cloud of grey dust is turning a dead sentry into more dust, and would like something
           fresher.",
         secret: It fears water.,
         wanders: "A hungry dust from room <home.room>, pouring along the floor.", depth: 3+}
      - {text: "A mantis of black glass stands in prayer, and watches for movement.",
         secret: It beheads whatever goes faster than a stroll.,
         wanders: "A glass mantis from room <home.room>, swaying.", depth: 3+}
      - {text: A small escaped sun is looking for something to orbit it. Clothes catch fire at
           <three paces = 10 ft>.,
         wanders: "A small sun from room <home.room>, preceded by dawn.", depth: 3+}
      - {text: "<1d3+1> recycling engines are sorting a boar into its elements, and have bins ready for the
           party.", wanders: "A recycling engine from room <home.room>, jaws turning.", depth: 3+}
      - {text: "A hydra of hoses is fighting a fire that is long out, with steam that strips paint. It hates
           torches.", wanders: "A hose hydra from room <home.room>, smelling smoke.", depth: 3+}
      - {text: "A walking hole wants to be filled, and swallows whatever touches it.",
         secret: A cartload of anything contents it.,
         wanders: "A walking hole from room <home.room>, drawing a draught.", depth: 3+}
      - {text: "A maker’s pet, like a tiger with six legs, wants to play fetch with people.",
         wanders: "A six-legged tiger from room <home.room>, carrying a sentry.", depth: 3+}
      - {text: "A weight engine is testing the floor to destruction, and moves on to anyone who stands
           still.", wanders: "A weight engine from room <home.room>, denting the plates.", depth: 3+}
      - {text: "<1d3+1> knights of hard light guard a line on the floor, and kill to keep it uncrossed.",
         secret: Darkness puts them out.,
         wanders: "A knight of light from room <home.room>, lance lowered.", depth: 3+}
    treasure:
      - {text: A reel of platinum wire worth <value> gold is <spot>., depth: 1}
      - {text: "A salvager’s sock, <spot>, holds <value> gold.", depth: 1}
      - {text: "A set of unbreakable spoons, worth <value> gold, is <spot>.", depth: 1}
      - {text: Glowing buttons worth <value> gold are hidden <spot>., depth: 1}
      - {text: A lunch tin with <value> gold under the sandwich is <spot>., depth: 1}
      - {text: "One wall stud is platinum, and worth <value> gold.", depth: 1}
      - {text: "Wishers have pushed <value> gold into a slot, which comes open at a kick.", depth: 1}
      - {text: "Lenses worth <value> gold are <spot>, with <trinket>.", depth: 2}
      - {text: "A singing bowl worth <value> gold is <spot>, muffled with a scarf.", depth: 2}
      - {text: "A dealer’s satchel, <spot>, holds <value> gold and <trinket>.", depth: 2}
      - {text: A clockwork finch worth <value> gold is roosting <spot>., depth: 2}
      - {text: "Ingots that weigh nothing, worth <value> gold, are tied down <spot>.", depth: 2}
      - {text: A dead lamp unscrews to give a ruby worth <value> gold., depth: 2}
      - {text: "Foil worth <value> gold is stuck to the ceiling, wrapped round <trinket>.", depth: 2}
      - {text: A maker’s necklace worth <value> gold is <spot>. Its wearer needs no sleep., depth:
         3+}
      - {text: "Star sapphires worth <value> gold are <spot>, in a bag that is larger inside.", depth: 3+}
      - {text: A model moon worth <value> gold is <spot>. It raises tides in any pond., depth: 3+}
      - {text: "An expedition’s pay, <value> gold, is <spot>, with a glove that throws lightning thrice.",
         depth: 3+}
      - {text: A jewelled mask worth <value> gold is <spot>. It speaks every language., depth: 3+}
      - {text: "Pearls worth <value> gold are <spot>, with a seed that grows a house overnight.", depth: 3+}
      - {text: "Diamonds worth <value> gold circle near the roof, round a ring that lets its wearer float.",
         depth: 3+}
      - {text: One glyph peels off as a bracelet worth <value> gold. Machines hesitate to strike its wearer.,
         depth: 3+}
    trinket: [a spoon that heats soup, a coin that always comes back, a hat that sheds rain upward,
              a self-lighting candle, a key that fits any simple lock once, boots that leave no prints,
              a marble that rolls towards gold, a pen that copies any writing]
    room-trap:
      - {secret: A waste hatch opens under anything that stands still.,
         hazard: [a square seam with no litter on it, a slide of <15 ft> into old peelings, keep walking],
         depth: 2, features: [hidden covered-pit]}
      - {secret: A packing field wraps visitors for posting.,
         hazard: [a rat in a neat clear parcel, "bound tight, with ten minutes’ air",
                  throw something in first], depth: 2, features: [hidden trap]}
      - {secret: A plate flings its load at the ceiling.,
         hazard: ["a dent overhead, shaped like a person", a bruising flight and a fall of <10 ft>,
                  step round the ringed plate], depth: 2, features: [hidden trap]}
      - {secret: A nozzle puffs out forgetting gas.,
         hazard: [“mind the nozzle” is chalked here five times, the last hour is lost,
                  "hold a breath, or plug it"], depth: 2, features: [hidden trap]}
      - {secret: A grid of unseen beams switches on.,
         hazard: [dust glitters in straight lines, cuts that go through armour,
                  "throw flour, and climb between"], depth: 3+, features: [hidden trap]}
      - {secret: Part of the floor is solid only while it is lit.,
         hazard: [it flickers as shadows cross, a fall of <40 ft>, "hold a lamp low, in front"], depth: 3+,
         features: [hidden covered-pit]}
      - {secret: A ring in the floor multiplies weight by twenty.,
         hazard: [a helmet pressed as flat as a plate, "broken bones, and no getting up unaided",
                  keep outside the ring], depth: 3+, features: [hidden trap]}
      - {secret: A cleaning cycle fills the room with white fire.,
         hazard: ["three chimes, and no dust anywhere", deadly burns on the fourth chime,
                  stand in the painted circle], depth: 3+, features: [hidden trap]}
    key-clue:
      - A picture sign shows that <key.name> opens the <lock.name> of room <lock.number>. It is <key.place> in
        room <key.room>.
      - A salvager’s chalk says “Stuck? Try <key.place>.” That is in room <key.room>, for the <lock.name> of
        room <lock.number>.
      - A bead, when warmed, says that <key.name> has been left <key.place> in room <key.room>.
      - A lost property slip lists <key.name>, kept <key.place> in room <key.room>.
      - A guide’s crib says “To open the way, look <key.place>. Act surprised.” That is in room <key.room>,
        for the <lock.name> of room <lock.number>.
    door-clue:
      - A fire plan shows a way from room <door.room> to room <beyond.room>, through what looks like wall.
      - A wire stripper’s sketch follows a cable through a false panel in room <door.room>.
      - A cleaner’s route, punched in foil, goes straight from room <door.number> to room <beyond.room>.
      - A surveyor’s note says “One wall has a draught, and no excuse for it.” That is the secret door of room
        <door.room>.
      - A glyph blinks “Staff only” over a plan of room <door.room>, with one wall dotted.
    trap-clue:
      - A safety notice shows a stick figure meeting <snare> at a door of room <snare.room>.
      - A repair ticket says that <snare> in room <snare.room> is working again.
      - "A shaky hand has chalked “Trap ahead: <snare>. Ask me how I know.” That is on a way out of room
        <snare.room>."
      - A recorded voice regrets any trouble caused by <snare> on leaving room <snare.room>.
      - A guide’s tariff charges extra for room <snare.room>, “on account of <snare>”.
    hoard-clue:
      - A dowsing needle, tied to a label, says “Gold, <hoard.place>.” The hoard is in room <hoard.room>.
      - "A stock list in light ends with “Valuables: <hoard.place>.” The hoard is in room <hoard.room>."
      - A dealer’s letter offers a tenth of whatever is <hoard.place> in room <hoard.room>.
      - A thief’s cuff is inked “<hoard.place>, bring bigger bag”. The hoard is in room <hoard.room>.
      - A porter’s chit records a bag of valuables, left <hoard.place> in room <hoard.room>.
    map-rumour:
      - The salvagers say that one wall of room <door.room> is only pretending.
      - A wire stripper ran into <snare> on his way out of room <snare.room>, and has taken up farming.
      - <Faction> have got hold of <faction.prize>, and keep it in room <faction.room>.
      - <Faction> came into <town> for supplies, and talked of nothing but <rival.prize>.
      - A guide’s widow says that the best salvage is still <hoard.place> in room <hoard.room>.
      - A tinker is kicking herself for leaving the one thing that would stop <foe> in room <bane.room>.
      - A shepherd once saw the <lock.name> of room <lock.room> opened with <key.name>, and tells everyone.
      - Guides will take a party anywhere but room <foe.room>.
    false-map-rumour:
      - Room <hoard.room> was stripped of everything valuable years ago.
      - <Foe> never goes into room <foe.room>, so it is a good place to camp.
      - Every door of room <snare.room> has been made safe.
      - <Faction> have packed up and left room <faction.room>.
      - Room <bane.room> has been searched twice, and hides nothing.
