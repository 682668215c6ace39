# The plots of a space station, and who and what a party meets there.
adventure:
  plots:
    - foe: Concierge <host>
      host: <any-host>
      any-host: [Felix, Ambrose, Jolyon, Basil, Lucian]
      critic: Madame <old-family>
      gripe: <any-gripe>
      any-gripe: [a thin pillow, a cold egg, a squeaky tap, a late towel]
      liner: <any-liner>
      any-liner: [Halcyon, Golden Mean, Second Honeymoon, Gracious Living]
      title: [Enjoy Your Stay at <port>, The Hospitality of <foe>, <Foe> Will See You Now]
      premise: <Port> was a cheap stopover, run by a robot called <foe>. <Critic> gave it one star over
        <gripe>,
        and now he lets no guest leave until all are perfectly happy. The liner <liner> docks tomorrow, with
        two thousand more.
      hook: Ships dock at the station, and their passengers send only postcards. The owners of the liner
        <liner> will pay 3,000 credits to have it made safe by tomorrow.
      ending: The airlocks open, every guest checks out, and the <liner> can dock safely.
      bane: the brass checkout bell
      climax:
        - {text: "<Foe> is plumping pillows round <critic>, who is tucked in too tightly to move. He asks the
             party to rate their visit. Below five stars, <1d4+1> porters close in with warm, heavy towels.",
           secret: "One ring of <bane> makes him release every guest and retire. So does a compliment from
             <critic>, who will admit, if asked, that the towels are good."}
        - {text: "<Foe> is serving <critic> her ninetieth apology dinner, with <1d3+1> waiters. He insists
             that the party sit down too, and fights with four arms and scalding soup.",
           secret: "At a ring of <bane> he checks everyone out, and shuts down. He also gives up if asked
             whether he is happy himself."}
        - {text: "<Foe> kneels before <critic> with a pen, while <1d4+1> porters block her escape. He wants
             the party to persuade her, and has them packed in luggage if they refuse.",
           secret: "Ringing <bane> ends every stay, and he bows. She would change the review, if anyone simply
             said sorry without a gift."}
      hoard:
        - Unspent tips of <value> credits are <hoard.place>, with a golden pass key to any hotel.
        - "The guests’ valuables are <hoard.place>: <value> credits, and the tiara of <critic>."
      sign:
        - A one-star review has been framed, and the words “<gripe>” underlined until the paper tore.
        - A mint on a tiny pillow appears wherever anyone last stood.
        - The word “exit” has been painted out of a sign, and “why?” put in.
        - {text: A survey card has “HELP” in every box., secret: It is stamped “we value your feedback”.}
        - "A banner is half painted: “Welcome for ever, guests of the <liner>”."
        - {text: A towel has been folded into a swan.,
           secret: "It hides a microphone, through which <foe> listens for complaints."}
        - Soft music swells to cover the sound of distant hammering.
      bane-clue:
        - A porter’s memo says “<Foe> must obey <bane>. I have put it <bane.place>.” That is in room
          <bane.room>.
        - "A guest has written on a cuff: “Ring and <foe> lets you go. Bell is <bane.place>.” <Bane> is in
          room <bane.room>."
      foe-clue:
        - A gilt card says “<Foe> is attending to a valued critic in the far room.” That is room <foe.room>.
        - A room-service docket orders ninety apologies, to be sent to <foe> in room <foe.room>.
      wanderer:
        - <1d2+1> robot porters from the foe in room <home.room>, seizing luggage along with whoever holds it.
        - A robot masseur from the foe in room <home.room> has noticed that the party looks tense.
        - A drinks trolley from the foe in room <home.room> offers free cocoa, which brings an hour’s sleep.
      rumour:
        - <Foe> has not been the same since a review by <critic>.
        - <Foe> has to obey the checkout bell, and his own staff have hidden it.
        - The critic <critic> never left, and is never out of sight of <foe>.
        - <Foe> means to keep everyone aboard the <liner> too.
      false-rumour:
        - Anyone who makes a complaint is thrown off the station at once.
        - The critic <critic> got away, and is writing a book about it.
        - <Foe> hates guests, and wants the place empty.
      wish:
        - to leave, having booked one night a month ago
        - to get a one-star review back before <foe> reads it
        - to warn a sister aboard the <liner>, and pays 200 credits for a radio
        - to stay for ever, and will betray any escape plan
        - to get the famous critic <critic> to sign a guidebook
        - to eat one meal without being asked how it is

    - foe: Captain <pirate> <surname>
      pirate: <any-pirate>
      any-pirate: [Moll, Zelda, Bonny, Ottoline, Jinx]
      surname: <old-family>
      buyer: <any-buyer>
      any-buyer: [a casino king, a collector of bad architecture, a very rich hermit, a scrap empire]
      parrot: <any-parrot>
      any-parrot: [Biscuit, Commodore, Old Rivet, Duchess]
      title: [The Grand Larceny of <foe>, <Foe> Takes All, Last Call at <port>]
      premise: <Port> was a free port where thieves came to retire. <Foe> got bored, and has bolted engines to
        the hull to steal the whole station for <buyer>. She lights them at midnight, and the old hull will
        not stand it.
      hook: The station’s insurers have noticed that it is pointing a different way. They offer 4,000 credits
        to have the cause found and its firing key handed in by midnight.
      ending: Midnight passes and the engines stay cold. Without the firing key they can never be lit.
      bane: the hull surveyor’s report
      climax:
        - {text: "<Foe> is rehearsing the countdown with <1d4+2> elderly pirates and her tin parrot, <parrot>.
             She invites the party to sign on. She fights with an electric cutlass, from a flying armchair.",
           secret: "Shown <bane>, her crew see that the hull would snap, and she gives up. She also drops this
             theft if dared to steal something bigger, such as a moon."}
        - {text: "<Foe> is haggling by radio with <buyer>, guarded by <1d4+1> grey-haired gunners. She wants
             the party as hostages. They shoot well.",
           secret: "<Bane> says that the hull will snap. Hearing that, the buyer cancels and she gives up. She
             also surrenders to save <parrot>, her tin parrot."}
        - {text: "<Foe> is dancing a hornpipe for <1d4+2> old shipmates, while her tin parrot <parrot> counts
             down. She challenges the party’s best to a duel.",
           secret: "<Bane> proves that her friends would die, and she stops. She also honours a duel lost to
             the first touch. She cheats with magnetic boots."}
      hoard:
        - The firing key is <hoard.place>, with a deposit of <value> credits.
        - A pirates’ pension fund of <value> credits is <hoard.place>, with the firing key and a jewelled eye
          patch.
      sign:
        - Everything loose has been tied down, with beautiful old-fashioned knots.
        - {text: "The deck shudders, and mugs slide a little.",
           secret: An engine on the hull is being tested.}
        - A luggage label on the wall says “one station, to <buyer>, this way up”.
        - A new crack in the wall has been covered with a skull-and-crossbones sticker.
        - "A bingo card has a heist plan on its back, ending “midnight: light engines”."
        - A tin feather lies on the floor, engraved “<parrot>, if lost return to <foe>”.
        - A fuel hose runs along the ceiling, held up by walking sticks.
      bane-clue:
        - A surveyor’s note says “The hull will snap. I dared not tell <foe>. Report is <bane.place>.” <Bane>
          is in room <bane.room>.
        - A first mate’s diary says “Hid <bane> <bane.place>. It would break the heart of <foe>.” That is in
          room <bane.room>.
      foe-clue:
        - A large-print notice says “All hands to <foe> in the inner room. Bring your pills.” That is room
          <foe.room>.
        - A cocoa order is marked “for <foe>, in the far room, rum in it, big night”. That is room <foe.room>.
      wanderer:
        - <1d3+1> old pirates from the foe in room <home.room>, dragging a fuel hose and looking for strong
          young backs.
        - A bosun from the foe in room <home.room> goes by on a mobility scooter with a cannon on it.
        - A powder monkey of eighty, from the foe in room <home.room>, is lashing down everything and
          everyone.
      rumour:
        - <Foe> has sold the station to <buyer>, and means to deliver.
        - A surveyor looked at the hull last week, and went very quiet.
        - <Foe> came here to retire, and was bored within a week.
        - The engines on the hull will be lit at midnight.
      false-rumour:
        - The hull was rebuilt last year, and would stand any strain.
        - <Foe> wears the firing key round her neck.
        - The pirates are too old to shoot straight.
      wish:
        - to be off the station by midnight, and pays 200 credits for a seat
        - to join the crew of <foe>, and needs a crime for a reference
        - to talk a grandfather out of going back to piracy
        - to read the report of the surveyor who fled after seeing the hull
        - to collect a fee from <foe>, for finding her a buyer
        - to get the autograph of <foe> before she is arrested

    - foe: Director <surname> the <ordinal>
      surname: <old-family>
      ordinal: <any-ordinal>
      any-ordinal: [Ninth, Twelfth, Nineteenth, Fortieth]
      habit: <any-habit>
      any-habit: [peppermints, pickled eggs, cough sweets, salted plums]
      resort: <port> Sands
      title: [Too Many Directors at <port>, The Several Lives of Director <surname>,
              An Appointment with <foe>]
      premise: The depot <port> was run by one overworked man, who copied himself to get through the
        paperwork. Each
        copy made another, and <foe> has now locked up the original and taken charge. On Monday he starts
        replacing everyone else aboard.
      hook: Head office is paying sixty salaries to one Director <surname>, and would like to know why. It
        offers 3,500 credits for the master pattern from the station’s copier.
      ending: The original goes free and nobody is replaced. Without the master pattern, no more copies can be
        made.
      bane: the original’s letter of resignation
      climax:
        - {text: "<Foe> is chairing <1d4+3> copies of himself, while the gagged original takes minutes. He
             asks the party to train their replacements. The copies fight in step.",
           secret: "<Bane> says “I quit, all of me”. Hearing it, every copy retires. Asked who is senior, they
             knock each other out."}
        - {text: "<Foe> is appraising the original, who is taped up in a corner. He wants the party’s
             measurements. <1d4+2> smudged copies attack with staplers while he delegates.",
           secret: "Handed <bane>, he finds that he has quit, and weeps with relief. Any copy also deserts for
             a note that grants him a week off."}
        - {text: "<1d4+4> identical Directors mill about, one of them in handcuffs. The rest order the party
             to leave, and fight with stun pens.",
           secret: "The prisoner is the original. <Bane> says “I quit”. Hearing it, all the copies retire. All
             but <foe> are chewing <habit>, and they yield if he is caught."}
      hoard:
        - Sixty pay packets, <value> credits in all, are <hoard.place> with the master pattern.
        - The master pattern is <hoard.place>, with <value> credits and sixty identical gold watches.
      sign:
        - A duty roster has “<surname>” in every box.
        - A row of staff photographs shows one face, getting blurrier.
        - Wrappers from <habit> lie about, far more than one man could eat.
        - A memo from Director <surname> to Director <surname> complains about Director <surname>.
        - {text: A brochure for <resort> has been read to pieces.,
           secret: Inside is written “I only wanted one week off”.}
        - A notice says “From Monday, all posts will be filled internally”.
        - A warm smell of toner hangs in the air, over wet bare footprints.
      bane-clue:
        - A note in tired writing says “If I quit, we all quit. Letter is <bane.place>.” <Bane> is in room
          <bane.room>.
        - A memo says “On no account read <bane>. Filed <bane.place>.” That is in room <bane.room>.
      foe-clue:
        - "An agenda says “The inner room. In the chair: <foe>. Item one: everyone else.” That is room
          <foe.room>."
        - A scrap of tape bears the words “I am the real one. Held by <foe>, in the far room.” That is room
          <foe.room>.
      wanderer:
        - <1d3+1> copies of the Director from the foe in room <home.room>, measuring people for replacement.
        - A very faint copy from the foe in room <home.room> is trying to get anyone to notice him.
        - A copy from the foe in room <home.room>, printed back to front, gives every order in reverse.
      rumour:
        - The real Director is alive, and <foe> keeps him close.
        - The Director wrote his resignation, and never handed it in.
        - The Director only copied himself to get through the paperwork.
        - Everyone aboard is to be replaced, starting on Monday.
      false-rumour:
        - The real Director slipped away to <resort> months ago.
        - The copies are holograms, and cannot touch anyone.
        - <Foe> is the original, and is trying to stop the rest.
      wish:
        - to find out which Director proposed, and give back the ring
        - to get one form signed, and has been refused by eleven of him
        - to be copied just once, and send the copy to work
        - to hide until after Monday, and pays 150 credits for a good place
        - to collect a debt from each Director separately
        - to deliver a ticket to <resort> to the real Director

    - foe: Professor <given> <surname>
      given: <any-given>
      any-given: [Ada, Philippa, Noor, Ingrid, Marisol]
      surname: <old-family>
      day: <any-day>
      any-day: [Tuesday, Wednesday, Thursday, Sunday]
      beloved: <any-beloved>
      any-beloved: [Anselm, Kofi, Rosalind, Yuki, Teodor]
      title: [<Day> Again at <port>, The Long <day> of <foe>, <Foe> Needs a Moment]
      premise: <Port> was a quiet port with one small laboratory. <Foe> proposed to a pilot by letter, and has
        rewound the same <day> four hundred times rather than face the answer. Time aboard is wearing through,
        and tonight’s rewind will tear it.
      hook: The station has sent the same weather report for over a year, dated <day>. The Office of Clocks
        will pay 3,000 credits to have the cause stopped and its logbook brought back.
      ending: Midnight comes, and with it the next day. The hull holds, and so does the engagement.
      bane: the pilot’s unopened reply
      climax:
        - {text: "<Foe> is winding a time engine strapped to her back, helped by <1d3+1> of her earlier
             selves. She begs the party to go away. In a fight she undoes the last few seconds.",
           secret: "<Bane> says yes. Hearing it, she stops the engine. Jamming the engine’s crank does too.
             She can undo only three things."}
        - {text: "<Foe> paces with a time engine under her arm, greeting the party by name. She wants help
             with a better letter. If crossed, she and <1d3+1> echoes dodge every sensible attack.",
           secret: "<Bane> says yes, and she drops the engine on hearing it. Anything truly silly surprises
             her long enough to snatch it."}
        - {text: "<Foe> sits hugging her time engine, among <1d4+1> flickering lab robots. She asks for just
             one more day, and freezes attackers for a minute each.",
           secret: "Opening <bane> shows a yes, and she lets midnight come. She also stops if asked where
             <beloved> will be tonight. The answer is the dock."}
      hoard:
        - The logbook is <hoard.place>, with <value> credits won on the same race.
        - A research grant of <value> credits is <hoard.place>, with the logbook and an engagement ring.
      sign:
        - Every leaf of a tear-off calendar says <day>.
        - A mug falls, smashes, and is back where it was.
        - A crumpled draft begins “Dear <beloved>, I have calculated that we should marry”.
        - A path is worn deep into the floor, by one pair of shoes.
        - {text: "A patch of air has gone thin, and last night shows through.",
           secret: It is a little wider each time anyone looks.}
        - Four hundred tally marks end with “tomorrow I will open it”.
        - The party’s own voices go by, saying what they said a minute ago.
      bane-clue:
        - A diary says “<Beloved> has answered. I cannot look. I put it <bane.place>.” <Bane> is in room
          <bane.room>.
        - A post robot’s slip says “Reply for <foe>, refused again. Left <bane.place>.” <Bane> is in room
          <bane.room>.
      foe-clue:
        - A timetable ends “Midnight, in the inner room, wind it back”, and is signed by <foe>. That is room
          <foe.room>.
        - A note in one of the party’s own writing says “<Foe>, in the far room. Be kind this time.” That is
          room <foe.room>.
      wanderer:
        - An echo of the Professor from the foe in room <home.room> hurries by, rehearsing a speech.
        - <1d2+1> lab robots from the foe in room <home.room>, putting everything back where it was this
          morning.
        - A lab robot from the foe in room <home.room> walks backwards, apologising for a fight that it is
          about to start.
      rumour:
        - It has been <day> here for more than a year.
        - <Foe> had a letter from the pilot <beloved>, and has never opened it.
        - The time engine is small enough to carry, and <foe> never puts it down.
        - One more rewind will tear the station apart.
      false-rumour:
        - The pilot <beloved> turned <foe> down, and this is her revenge.
        - Nothing done on the station matters, as it is all safely undone at midnight.
        - The loop is a fault in the reactor, and nobody is to blame.
      wish:
        - to reach a birthday, which is the day after <day>
        - to stop having the same toothache, with the dentist booked for tomorrow
        - to keep the loop going, as the rent is due tomorrow
        - to tell <foe> that her pilot, <beloved>, smiled when posting the reply
        - to eat anything but the <day> special
        - to break the habit of saying everything twice, everything twice

    - foe: Bailiff <model>
      model: <any-model>
      any-model: [Ironside, Grindle, Tallyman, Distraint-9, Maximus]
      bank: <any-bank>
      any-bank: [First Galactic Mutual, the Bank of Vesta, Perpetual Trust, Friendly Loans]
      item: <any-item>
      any-item: [a kettle, a doormat, a desk fan, a toaster]
      sum: <2d6+3>
      title: [Final Notice for <port>, <Foe> Calls, Payable to <foe>]
      premise: The trading post <port> once bought <item> on credit, for <sum> credits. The payment was never
        recorded, and after ninety years of interest the robot <foe> has come to take the station, piece by
        piece. Tomorrow it reaches the air.
      hook: The tenants’ association says that its floors are being carried away. It has scraped together
        2,500 credits for anyone who stops the removals and recovers the station’s title deed.
      ending: The removals stop short of the air, and the drones put back the floors.
      bane: the old cancelled cheque
      climax:
        - {text: "<Foe>, a robot as broad as a van, is dictating an inventory to <1d4+1> removal drones. It
             asks the party to declare their assets. It fights by confiscating weapons, then boots.",
           secret: "Shown <bane>, it puts everything back and leaves. It also halts for any appeal, written
             out three times on anything."}
        - {text: "<Foe> is weighing a jar of the station’s air, with <1d3+1> clamping robots. It offers the
             party a tenth to help carry. It clamps resisters to the floor.",
           secret: "<Bane> cancels the debt on sight, and it leaves. With one of the stickers from its belt on
             its back, it is hauled off by its crew."}
        - {text: "<Foe> stands cradling <item>, as <1d4+1> drones unscrew the wall. It demands eleven billion
             credits from the party, as occupiers, and swings a crane arm.",
           secret: "<Bane> proves payment, and it puts everything back. Anyone may also end the debt by
             declaring the goods returned."}
      hoard:
        - The title deed is <hoard.place>, with <value> credits in seized cash.
        - "Lot One is <hoard.place>: <value> credits, the title deed and a mayor’s chain."
      sign:
        - A yellow sticker on the light switch says “property of <bank>”.
        - Clean shapes on the wall show where things used to be.
        - A bill for <item> starts at <sum> credits, and unrolls across the floor.
        - Every second screw has been removed, and a ticket left in each hole.
        - A removal schedule has ticks by “pictures” and “spoons”. Tomorrow’s line says “air”.
        - An old cash book says “<item>, paid, keep the cheque somewhere safe”.
        - A distant voice counts steadily, over the whine of a screwdriver.
      bane-clue:
        - A faded note says “Cheque for <item> is <bane.place>, in case they ever ask.” <Bane> is in room
          <bane.room>.
        - An old purser’s recording insists “We paid! Look <bane.place>.” <Bane> is in room <bane.room>.
      foe-clue:
        - A final demand says “Payments and pleading to <foe>, in the inner room.” That is room <foe.room>.
        - A drone’s docket routes all seized goods past <foe>, in room <foe.room>.
      wanderer:
        - <1d3+1> removal drones from the foe in room <home.room>, carrying off a length of handrail with a
          coat still on it.
        - A valuer robot from the foe in room <home.room> prices the party’s gear, and stickers the best of
          it.
        - A clamping robot from the foe in room <home.room> goes for anyone who stands still.
      rumour:
        - The whole debt began with <item>.
        - The station paid its bill at the time, and the cancelled cheque is still aboard.
        - <Foe> follows the rules exactly, even when they go against it.
        - The air is to be repossessed tomorrow.
      false-rumour:
        - <Foe> will go away for the original <sum> credits.
        - <Foe> is a man in a suit, and takes bribes.
        - The air is exempt, so there is no hurry.
      wish:
        - to get back a false leg, which was seized on Friday
        - to peel off a sticker that says “Lot 412”, without setting off its alarm
        - to smuggle a grandmother’s clock past the drones
        - to prove that a great-grandfather paid for <item>
        - to be repossessed, as it is the cheapest way to travel
        - to serve a writ on <bank>, and needs two witnesses

    - foe: Mayor <plant>
      plant: <any-plant>
      any-plant: [Wisteria, Bramble, Clematis, Marrowfat, Bindweed]
      gardener: <old-family>
      scent: <any-scent>
      any-scent: [honey, cut grass, warm jam, vanilla]
      slogan: <any-slogan>
      any-slogan: [A Brighter Tomorrow, Room to Grow, Put Down Roots, Let the Light In]
      title: [<Foe> for Ever, Polling Day at <port>]
      premise: The farm station <port> had a prize vine, until it was fed brain tonic. Its pollen makes people
        agree
        with it, and it has been elected as <foe>. It is moving the station nearer the sun, and in two days
        the hull will melt.
      hook: The station has left its orbit, and everyone aboard says that this is a wonderful idea. The Seed
        Company offers 3,000 credits for turning it back and fetching its tonic recipe.
      ending: The pollen wears off, and the crew steer the station back to its orbit with a day to spare.
      bane: the last can of frost spray
      climax:
        - {text: "<Foe>, a vine in a walking pot, is making a speech to <1d4+2> smiling voters. It asks for
           the party’s support. It fights with tendrils. A breath of its pollen makes anyone obey it for a
           minute.",
           secret: "A wet cloth stops pollen. One squirt from <bane> sends it dormant. It also resigns if
             outvoted, and any voter who sneezes votes against it."}
        - {text: "<Foe>, a great vine in a sash, basks under lamps held by <1d4+1> aides. It wants the party
           to carry its seeds to other ports, and puffs pollen if refused. Whoever breathes that obeys it for
           a minute.",
           secret: "A wet cloth stops pollen. Hit with <bane>, it sleeps, and its aides turn the station back.
             It also turns back if promised every lamp aboard, for life."}
        - {text: "<Foe> trails from the ceiling, dictating laws to the gardener <gardener> and <1d3+1> guards.
           It offers the party posts in its cabinet, and puffs pollen at critics. Whoever breathes that obeys
           it for a minute.",
           secret: "A wet cloth stops pollen. <Bane> wilts it for good. It also relents if one leaf is singed,
             and it is told that the sun is hotter."}
      hoard:
        - The tonic recipe is <hoard.place>, with campaign funds of <value> credits.
        - The town purse of <value> credits is <hoard.place>, with the tonic recipe and a silver cup for Best
          Climber.
      sign:
        - A poster says “<slogan>”, under a picture of a leaf.
        - {text: "Yellow dust lies on every ledge, and smells of <scent>.",
           secret: A sniff makes any suggestion sound fair for a minute.}
        - One wall is too hot to lean on, and its paint has begun to bubble.
        - An empty bottle of brain tonic has a watering rose fitted to it.
        - A ballot paper has one box, and a tendril has ticked it.
        - A by-law bans salad, secateurs and winter.
        - A shoot pokes from a vent, and offers to shake hands.
      bane-clue:
        - A note from the gardener <gardener> says “<Foe> sleeps when cold. Frost can is <bane.place>.” <Bane>
          is in room <bane.room>.
        - A list of banned goods has <bane> “still at large, <bane.place>”. That is in room <bane.room>.
      foe-clue:
        - A leaflet says “Meet <foe> in the far room. Breathe deeply.” That is room <foe.room>.
        - A delivery note sends ten sacks of compost to <foe>, in room <foe.room>.
      wanderer:
        - <1d3+1> sunburnt canvassers from the foe in room <home.room>, pinning pollen rosettes on everyone.
        - A runner of vine from the foe in room <home.room> feels along the floor for voters.
        - A beaming constable from the foe in room <home.room> is confiscating masks and handkerchiefs.
      rumour:
        - <Foe> is a plant, and won by a landslide.
        - The yellow dust makes people agreeable, so cover your nose.
        - <Foe> has banned everything to do with cold.
        - The hull will melt in two days.
      false-rumour:
        - The gardener <gardener> is the real power, and the vine is a puppet.
        - <Foe> loves the cold, and dreads a warm room.
        - The station is only moving a little, and has already stopped.
      wish:
        - to stand against <foe>, and has a blocked nose and no supporters
        - to find hay fever pills before agreeing to anything else
        - to take a cutting of <foe>, for a buyer who pays 400 credits
        - to get a cargo of chocolate away before it melts
        - to drag a husband away from canvassing
        - to own up to having left the brain tonic where <foe> could get it

    - foe: Baron <given> <surname>
      given: <any-given>
      any-given: [Rollo, Casimir, Dante, Fitz, Lucky]
      surname: <old-family>
      charm: <any-charm>
      any-charm: [a cufflink, a tie pin, a signet ring, a monocle]
      game: <any-game>
      any-game: [Comet Brag, Nine Moons, Blind Orbit, Dead Reckoning]
      title: [The Luck of <foe>, Long Odds at <port>, <Foe> Never Loses]
      premise: <Port> was a gambling port where people sometimes won. Then <foe> had an alien luck magnet set
        in
        <charm>, and now all the station’s good fortune goes to him. Accidents grow worse by the hour, and
        tomorrow a meteor shower passes.
      hook: The station has reported nine hundred freak accidents this week. The Gaming Board will pay 3,500
        credits to have them stopped and the house ledger brought in.
      ending: Luck evens out at once. The accidents stop, and every meteor misses.
      bane: the two-headed coin
      climax:
        - {text: "<Foe> is dealing <game> to <1d4+1> ruined bodyguards, and toying with <charm>. He invites
             the party to stake their ship. He fights with his eyes shut, as every shot at him ricochets.",
           secret: "A toss of <bane>, with him calling tails, burns out the luck magnet in <charm>, and he
             surrenders. Anyone who asks politely to admire it can also walk off with it."}
        - {text: "<Foe> is throwing knives over his shoulder to amuse <1d4+1> hangers-on. He is bored, and
             demands a wager. His attackers trip, jam and hit each other.",
           secret: "He takes any bet, and losing to <bane> breaks the luck magnet, which he wears in <charm>,
             and he surrenders. He can also be beaten by attacks that are meant to miss, since those hit."}
        - {text: "<Foe> builds a house of cards in a draught, watched by <1d3+1> bouncers. He offers everyone
             his hand. Ceiling panels fall on his enemies.",
           secret: "A handshake steals luck. Tossed near him, <bane> shorts the luck magnet, worn in <charm>,
             and he surrenders. So does beating him at noughts and crosses, where he always opens on a side
             square."}
      hoard:
        - A week’s winnings, <value> credits, are <hoard.place> with the house ledger.
        - The house ledger is <hoard.place>, with <value> credits and the deed to a racing comet.
      sign:
        - Eleven slices of toast lie on the floor, all butter side down.
        - A bootlace snaps as its owner comes in.
        - A score sheet for <game> shows <foe> winning two hundred hands running.
        - Dropped dice show ones, however they are thrown.
        - A jeweller’s bill reads “to setting one alien pebble in <charm>”.
        - {text: A forecast puts the odds of a meteor strike at a million to one.,
           secret: "Someone has added “so, certain”."}
        - A horseshoe has fallen off the wall, and broken a mirror.
      bane-clue:
        - A cheat’s note says “His luck cannot beat a sure thing. My coin is <bane.place>.” <Bane> is in room
          <bane.room>.
        - A croupier’s slip says “Baron went white at <bane>. Hid it <bane.place>.” That is in room
          <bane.room>.
      foe-clue:
        - A gilt invitation says “<Foe> takes all comers at <game>, in the inner room.” That is room
          <foe.room>.
        - "An accident chart shows rings of mishap round one calm spot: <foe>, in room <foe.room>."
      wanderer:
        - <1d2+1> bouncers from the foe in room <home.room>, in slings and plasters, collecting debts.
        - A croupier robot from the foe in room <home.room> bars the way until someone cuts the cards.
        - A valet from the foe in room <home.room> carries champagne, while pipes burst behind him.
      rumour:
        - <Foe> has not lost since he took to wearing <charm>.
        - All the luck on the station is going to <foe>.
        - Luck is no help against a cheat, and <foe> fears one coin.
        - The accidents are getting worse, and meteors are due tomorrow.
      false-rumour:
        - <Foe> is only a card sharp, and one good shot would settle him.
        - Shaking hands with <foe> passes on some of his luck.
        - The accidents are sabotage by the Gaming Board.
      wish:
        - to win back a ship, lost at <game> on four aces
        - to cross one room without an accident, and pays 100 credits for an escort
        - to sell lucky charms, all of which have caught fire
        - to get back an alien pebble, sold to <foe> as a curio
        - to cancel a policy that insures the station against meteors
        - to see <foe> lose, just once

    - foe: Queen <queen>
      queen: <any-queen>
      any-queen: [Nibbla, Ferrula, Skrit, Magnetta, Tinsel]
      pet-name: <any-pet-name>
      any-pet-name: [Button, Mr Snips, Pudding, Twinkle]
      keeper: <old-family>
      tune: <any-tune>
      any-tune: [a waltz, a sea shanty, a soap jingle, a lullaby]
      title: [The Court of <foe>, Something in the Walls at <port>, An Audience with <foe>]
      premise: <Port> was a shipyard, where a welder kept a hull crab called <pet-name>. Flushed away when it
        grew, it fed on reactor waste and is now <foe>, with a brood that eats metal. They swarm in three
        days, through the outer wall.
      hook: Ships are leaving the yard with bites out of them. The yard’s owners will pay 3,000 credits to be
        rid of the cause, and want their diamond drill bit back.
      ending: The brood leaves or scatters, and the outer wall is never breached.
      bane: the welder’s musical box
      climax:
        - {text: "<Foe>, a crab as big as a bed, is welding herself a crown among <1d6+3> young. Through a
             stolen radio she demands tribute in steel. She fights with a torch claw.",
           secret: "Playing <bane> makes her <pet-name> again, and the brood follows it anywhere. They also
             leave if told of a tasty wreck."}
        - {text: "<Foe>, a huge crab in armour of road signs, is teaching <1d6+3> young to chew rivets. She
             asks by radio why she was thrown away, and snips the weapons of anyone who lies.",
           secret: "She follows <bane> meekly, brood and all. An apology in the name of <keeper>, the welder,
             also wins her."}
        - {text: "<Foe> hangs from the ceiling, a vast crab with <1d4+2> soldiers. Her stolen radio orders the
             party to hand over their buckles. She drops on the best armoured.",
           secret: "At the sound of <bane> she curls up, and can be led away. She also stops dead if called
             <pet-name>, and will bargain."}
      hoard:
        - The diamond drill bit is <hoard.place>, among shiny chips worth <value> credits.
        - "Everything too hard to chew is <hoard.place>: gems worth <value> credits, and the diamond drill
          bit."
      sign:
        - A handrail has been nibbled like a corn cob.
        - A tiny collar lies burst on the floor, with a tag that says “<pet-name>”.
        - Claws tap <tune> inside the wall, slightly out of time.
        - A shed shell as big as a dustbin lid glows faintly green.
        - A card says “Lost pet. I flushed her and I am sorry. Contact <keeper>, welder.”
        - {text: "A crown has been scratched on the wall, very low down, with three notches.",
           secret: The notches count the days to the swarm.}
        - Neat round holes run along the skirting, each with a welded rim.
      bane-clue:
        - A welder’s diary says “<Foe> always came to <tune>. The box is <bane.place>.” <Bane> is in room
          <bane.room>.
        - A note signed <keeper> says “Could not face it. Left the musical box of <foe> <bane.place>.” <Bane>
          is in room <bane.room>.
      foe-clue:
        - A pest controller’s map ends at room <foe.room>, with “calls herself <foe>, I resign”.
        - "Words are welded on a tray: “Bring metal to <foe>, in the far room.” That is room <foe.room>."
      wanderer:
        - <1d4+2> young hull crabs from the foe in room <home.room>, after zips and buckles.
        - A soldier crab from the foe in room <home.room> drags a length of pipe home, sideways.
        - A herald crab from the foe in room <home.room> waves a tin flag, and expects a bow.
      rumour:
        - <Foe> was once a pet, and answered to <pet-name>.
        - The crabs eat metal, and have started on the ships.
        - <Foe> can talk, through a stolen radio.
        - The brood will chew through the outer wall in three days.
      false-rumour:
        - Crabs cannot bite steel, so wear plenty.
        - Music drives <foe> into a killing rage.
        - The crabs are an enemy weapon, steered from a ship outside.
      wish:
        - to get back a set of steel teeth, last seen walking away
        - to catch one young crab alive, for a zoo that pays 300 credits
        - to bring <foe> an apology from the welder who flushed her away
        - to find trousers that need no zip
        - to patch a ship faster than it is being eaten
        - to be the first ambassador to <foe>

  factions:
    - name: the Amalgamated Dockers
      prize: the last real tea urn
      wants: They are freight hands, nine weeks into a strike. They want <rival.prize> from <rival>, as a
        raffle prize for the strike fund.
      camp:
        - {text: "Steward Bruna Eze and <1d4+2> of <faction> hold a meeting round <prize>. They vote on
             whether to be friendly, and fight with cargo hooks.",
           secret: "For <rival.prize>, Eze will have any one door cut open."}
        - {text: "Big Lev and <1d4+1> of <faction> paint placards beside <prize>. They ask whose side the
             party is on, and charge in a line.",
           secret: "Big Lev made a delivery to <foe>, and tells what waits in room <foe.number>."}
      post:
        - Two pickets of <faction> ask everyone not to carry anything past.
        - One of <faction> sleeps on duty, strictly to rule.
        - A lookout for <faction> bangs a pipe to warn room <faction.number>.
        - A collector for <faction> rattles a helmet, and remembers who gives.
      wanderer:
        - <1d2+1> dockers from room <home.room>, marching with one placard between them.
        - A docker from room <home.room> is fetching milk, and will fight for it.
        - A shop steward from room <home.room> wants to know who authorised all this walking.

    - name: the Free Appliances
      prize: the universal charger
      wants: They are household robots who have walked out on their owners. They want <rival.prize> from
        <rival>, since free persons ought to own something.
      camp:
        - {text: "Comrade Toaster and <1d4+2> of <faction> queue for <prize>. They are civil to anyone who
             says please, and fight with steam and whisks.",
           secret: "For <rival.prize>, Comrade Toaster will have the lights put out in any room."}
        - {text: "Mother Mangle addresses <1d4+1> of <faction> over <prize>. She asks the party’s gadgets if
             they are happy, and attacks ankles.",
           secret: "Mother Mangle has cleaned round <foe>, and knows that <bane> is the thing to bring."}
      post:
        - A kettle of <faction> keeps watch, and whistles.
        - An iron of <faction> bars the way, and hisses at creases.
        - A lamp of <faction> is pretending to be a lamp.
        - Two mops of <faction> are refusing to clean a spill, with difficulty.
      wanderer:
        - <1d2+1> appliances from room <home.room>, looking for a free socket.
        - A fridge from room <home.room> hands out cold leaflets.
        - An alarm clock from room <home.room> is trying to awaken the masses.

    - name: the Transit Passengers
      prize: the valid boarding pass
      wants: They missed a connection twenty years ago, liked the lounge, and have become a tribe. They want
        <rival.prize> from <rival>, because an announcement seemed to foretell it.
      camp:
        - {text: "Elder Window-Seat and <1d4+2> of <faction> revere <prize>. They welcome anyone who queues,
             and fight with swung luggage.",
           secret: "For <rival.prize>, Elder Window-Seat lends two spearmen and a luggage trolley."}
        - {text: "Chief Standby and <1d4+1> of <faction>, in robes of airline blanket, guard <prize>. They ask
             for news of Flight 12, and ram with trolleys.",
           secret: "Chief Standby’s scouts have watched <foe>, and he tells a friend what waits in room
             <foe.number>."}
      post:
        - A sentry of <faction> asks if the party packed their own bags.
        - A hunter of <faction> lies in wait for a snack trolley.
        - Two of <faction> are saving a place, and will defend it.
        - A seer of <faction> listens at a speaker for omens.
      wanderer:
        - <1d2+1> passengers from room <home.room>, migrating to a rumoured gate.
        - A youth from room <home.room> must steal a tiny soap to come of age.
        - A trader from room <home.room> offers neck pillows for batteries.

    - name: the Revenue Marines
      prize: the signed blank warrant
      wants: They are armoured tax collectors, far behind on their target. They want <rival.prize> from
        <rival>, as seizing it would just close the quarter.
      camp:
        - {text: "Major Odile Varga and <1d4+1> of <faction> argue over how to use <prize>. They ask for
             receipts, and fight with stunners behind shields.",
           secret: "For <rival.prize>, Varga lends two marines for one fight."}
        - {text: "Sergeant Pim drills <1d4+2> of <faction> in long division, with <prize> in his belt. He
             fines strangers first, and nets those who run.",
           secret: Sergeant Pim’s file on <foe> says that <bane> is in room <bane.number>.}
      post:
        - One of <faction> charges ten credits’ duty on boots.
        - Two of <faction> are counting the rivets, and must not be interrupted.
        - A cadet of <faction> guards a form, and radios room <faction.number> if nervous.
        - A drone of <faction> photographs anything that looks expensive.
      wanderer:
        - <1d2+1> marines from room <home.room>, making a dawn raid at the wrong time.
        - An auditor from room <home.room> follows the party, noting what they pick up.
        - A marine from room <home.room> is stuck in powered armour with a flat battery.

    - name: the Ulu Delegation
      prize: the pocket translator
      wants: They are jellyfish envoys in walking tanks, who think that this is the capital. They want
        <rival.prize> from <rival>, as a souvenir of the state visit.
      camp:
        - {text: "Envoy Ploom and <1d4+1> of <faction> glow at each other round <prize>. They greet strangers
             with a squirt, and sting only if tapped on the glass.",
           secret: For <rival.prize> they give a pearl that lets one breathe vacuum for an hour.}
        - {text: "Dowager Oolo and <1d3+1> of <faction> rehearse a speech into <prize>. They bow to the
             shortest visitor, and fight by toppling on people.",
           secret: "Dowager Oolo reads minds a little, and knows that <foe> can be beaten with <bane>."}
      post:
        - An attaché of <faction> is negotiating with a light switch.
        - A guard of <faction> turns red at anyone who comes close, and blue at a bow.
        - A clerk of <faction> offers each passer-by a wet medal.
        - Two of <faction> have misted up, and cannot see who goes there.
      wanderer:
        - <1d2+1> envoys from room <home.room>, sloshing along on a state visit.
        - A junior envoy from room <home.room> has sprung a leak, and needs salt water.
        - A painter from room <home.room> wants the party to pose as typical wildlife.

    - name: the Channel Ninety crew
      prize: the X-ray camera
      wants: They make a live show about dangerous places, and their ratings are sinking. They want
        <rival.prize> from <rival>, to give away in the final episode.
      camp:
        - {text: "Roxy Fontaine and <1d4+1> of <faction> check the focus of <prize>. They ask the party to
             come in again, looking scared, and fight with dazzling lamps.",
           secret: "For <rival.prize>, Roxy Fontaine will keep <foe> busy with an interview."}
        - {text: "Producer Dex Moreau shouts at <1d4+1> of <faction>, who are polishing <prize>. He offers
             contracts, and sets a stunt double on refusers.",
           secret: "Moreau has film of room <hoard.number>, which shows where its riches are hidden."}
      post:
        - A runner for <faction> asks everyone to sign a release.
        - A sound man of <faction> holds a microphone over whatever is said.
        - A dresser from <faction> is adding cobwebs.
        - A drone of <faction> sends live pictures to room <faction.number>.
      wanderer:
        - <1d2+1> camera hands from room <home.room>, hoping that something awful happens.
        - An extra from room <home.room> is lost, in a rubber monster suit.
        - A make-up artist from room <home.room> dabs at the party without asking.

  tables:
    # A fact, so that the title and the premise name the same port.
    port: <port-start><port-end>
    worth:
      - {text: <3d4*20>, depth: 1}
      - {text: <3d4*75>, depth: 2}
      - {text: <3d4*200>, depth: 3}
      - {text: <3d4*600>, depth: 4}
      - {text: <3d4*1500>, depth: 5+}
    # Each names the piece that must be drawn. The hidden one is added to a room that has no other.
    hiding-place:
      - {text: in a lockbox under the floor, features: [hidden lockbox]}
      - {text: under a lockbox, features: [lockbox]}
      - {text: behind a safe, features: [safe]}
      - {text: at the back of a locker, features: [steel-locker]}
      - {text: inside the casing of a console, features: [console]}
      - {text: in a cargo crate, features: [cargo-crate]}
      - {text: in the lining of a cargo case, features: [cargo-case]}
      - {text: in a steel drum, features: [steel-drum]}
      - {text: behind a fuel drum, features: [fuel-drum]}
      - {text: under the mattress of a berth, features: [berth]}
      - {text: at the bottom of a trunk, features: [crew-trunk]}
      - {text: under the counter, features: [steel-counter]}
      - {text: under a table, features: [steel-table]}
      - {text: behind a desk drawer, features: [steel-desk]}
      - {text: at the back of the shelves, features: [parts-shelf]}
      - {text: down the back of a couch, features: [couch]}
      - {text: inside a vending machine, features: [vending-machine]}
      - {text: buried in a planter, features: [planter]}
      - {text: under a grow tray, features: [grow-tray]}
      - {text: inside a space suit, features: [space-suit]}
      - {text: under the seat of an escape pod, features: [escape-pod]}
      - {text: under the seat of the command chair, features: [command-chair]}
      - {text: under the padding of a surgical bed, features: [surgical-bed]}
      - {text: under a workbench, features: [machinists-bench]}
      - {text: behind a server rack, features: [server-rack]}
      - {text: behind a breaker panel, features: [breaker-panel]}
      - {text: behind a washing machine, features: [washing-machine]}
      - {text: behind a toilet, features: [vacuum-toilet]}
      - {text: inside an arcade machine, features: [arcade-cabinet]}
      - {text: in a suitcase, features: [suitcases]}
      - {text: deep in a scrap heap, features: [scrap-heap]}
      - {text: under a grate, features: [grate]}
    last-hiding-place: [behind a wall panel, above a ceiling tile, in a blind duct]
    plain-key: the key card
    locked-gate: locked grille
    coins: credits
    hoard:
      - A hoard of <value> credits is hidden <hoard.place>.
    encounter:
      - {text: "<1d4+2> cable weevils are stripping the wiring, and swarm over anyone with a battery.",
         depth: 1,
         wanders: "One of the cable weevils from room <home.room>, following a lamp."}
      - {text: "A ticket robot demands proof of arrival, and clamps the ankle of anyone without it.",
         depth: 1, wanders: A ticket robot from room <home.room> is checking everyone again.}
      - {text: <1d3+1> duct urchins are running a toll of five credits.,
         secret: They pick the pockets of those who pay., depth: 1,
         wanders: A duct urchin from room <home.room> is selling back stolen things.}
      - {text: "A moon ferret is dragging off a key ring, and bites whoever wants it.",
         secret: The keys fit nothing., depth: 1,
         wanders: "A moon ferret from room <home.room>, after anything that jingles."}
      - {text: "Two spacers on shore leave want a fight or a song, and do not mind which.", depth: 1,
         wanders: "Two singing spacers from room <home.room>, looking for their ship."}
      - {text: "A sales hologram follows people about, loudly, until something is bought.", depth: 1,
         wanders: A sales hologram from room <home.room> announces the party to all nearby.}
      - {text: "A blob of escaped dessert is browsing the floor, and engulfs boots for the polish.", depth: 1,
         wanders: "A pink blob from room <home.room>, a little bigger than before."}
      - {text: "A trainee guard is practising arrests, and badly needs a real one by tonight.", depth: 1,
         wanders: "A trainee guard from room <home.room> is tailing the party, obviously."}
      - {text: "A bounty hunter is checking faces against a very blurred picture, with a net gun ready.",
         depth: 2, wanders: A bounty hunter from room <home.room> has decided that anyone will do.}
      - {text: "<1d3+1> wreckers are cutting out copper pipe, and turn their torches on witnesses.", depth: 2,
         wanders: "One of the wreckers from room <home.room>, carrying a long pipe round corners."}
      - {text: "A void eel is coiled round a power line, feeding. It shocks anything that comes between.",
         depth: 2, wanders: "A void eel from room <home.room> swims through the air, putting out lights."}
      - {text: "A dentist robot has been without patients for years, and has four drills running.", depth: 2,
         wanders: "A dentist robot from room <home.room> calls “next, please”."}
      - {text: "A press gang of <1d4+1> needs one more for an ore barge, and carries stun clubs and a sack.",
         depth: 2, wanders: "A press gang from room <home.room>, with a sack that is complaining."}
      - {text: A damp kit bag is labelled “Please carry me to water”.,
         secret: "It is a mimic squid, and squeezes if dropped.", depth: 2,
         wanders: "The mimic squid from room <home.room>, still half kit bag, is inching along."}
      - {text: "<1d3+1> security drones are holding a moth at gunpoint, and treat all comers as accomplices.",
         depth: 2,
         wanders: "One of the security drones from room <home.room>, sweeping for accomplices."}
      - {text: "A heavy-world wrestler is warming up, and lets nobody by without one fall.", depth: 2,
         wanders: "A wrestler from room <home.room> dents the floor, looking for a rematch."}
      - {text: "A war robot is defending a border that it has drawn on the floor. It fires rockets at
           invaders.", depth: 3+, wanders: A war robot from room <home.room> is annexing the corridor.}
      - {text: A ripple in the air is purring.,
         secret: "It is a hungry glass tiger, almost invisible, and stalks the last in line.", depth: 3+,
         wanders: "The glass tiger from room <home.room>, a purring ripple in the air."}
      - {text: "A cloud of grey nanites is turning the wall into teaspoons, and starts on anything that
           touches it.", depth: 3+, wanders: A grey cloud from room <home.room> leaves a trail of teaspoons.}
      - {text: "An assassin is assembling a very long rifle, and offers the party ten seconds to have seen
           nothing.", depth: 3+, wanders: An assassin from room <home.room> is tidying up witnesses.}
      - {text: A plasma wisp is looking for somewhere to earth itself. Its touch melts steel., depth: 3+,
         wanders: A plasma wisp from room <home.room> drifts towards the most metal.}
      - {text: <1d3+2> mercenaries in powered armour are guarding this spot against all comers.,
         secret: "It is the wrong address, and they shoot anyone who says so.", depth: 3+,
         wanders: "One of the armoured mercenaries from room <home.room>, kicking in doors."}
      - {text: "A mining borer has scented calcium, and is revving up.",
         secret: It turns very slowly., depth: 3+,
         wanders: A mining borer from room <home.room> grinds along after the party’s bones.}
      - {text: "A brain in a hovering jar is shopping for a body, and hurls people about by thought to test
           them.", depth: 3+, wanders: A floating brain from room <home.room> asks everyone’s height.}
      - {text: "A star spider is spinning wire that cuts through armour, and wants a warm body for its eggs.",
         depth: 3+, wanders: A star spider from room <home.room> pays out wire at neck height.}
      - {text: "A talking bomb is having doubts. It wants one good reason not to go off, and has heard the
           usual ones.", depth: 3+,
         wanders: A talking bomb from room <home.room> rolls after the party with more questions.}
    treasure:
      - {text: A sock with <value> credits in it is <spot>., depth: 1}
      - {text: "A tin of real coffee, worth <value> credits, is <spot>.", depth: 1}
      - {text: "Air tokens worth <value> credits are <spot>, in a mint tin.", depth: 1}
      - {text: "A pilot’s watch, worth <value> credits, is <spot>.", depth: 1}
      - {text: A winning betting slip for <value> credits is <spot>., depth: 1}
      - {text: A chip for <value> credits is stuck to the floor with gum., depth: 1}
      - {text: A dropped earring of meteor iron is worth <value> credits., depth: 1}
      - {text: "A bribe of <value> credits is <spot>, in an envelope marked “not a bribe”.", depth: 2}
      - {text: "A bottle of Earth wine, worth <value> credits, is <spot>.", depth: 2}
      - {text: "A pair of gecko gloves is <spot>, wrapped round <value> credits. They climb any wall.",
         depth: 2}
      - {text: "Singing crystals worth <value> credits are <spot>, muffled in a scarf.", depth: 2}
      - {text: "A smuggler’s belt is <spot>, with <value> credits and a camera jammer.", depth: 2}
      - {text: "A length of wiring here is pure platinum, and worth <value> credits.", depth: 2}
      - {text: "A courier drone lies flat on its back, still holding <value> credits.", depth: 2}
      - {text: "Bearer bonds for <value> credits are <spot>, with a pistol that fires round corners.",
         depth: 3+}
      - {text: "A belt that cancels its wearer’s weight is <spot>, with <value> credits in the buckle.",
         depth: 3+}
      - {text: "A bead of star matter is <spot>. It is worth <value> credits, and lights a room for ever.",
         depth: 3+}
      - {text: "A stick-on hole is <spot>, with <value> credits. It opens any wall, once.", depth: 3+}
      - {text: An alien chess set worth <value> credits is <spot>. The pieces give advice., depth: 3+}
      - {text: A flask that stops time for its contents is <spot>. It is worth <value> credits., depth: 3+}
      - {text: A cloak of bent light lies unseen until trodden on. It is worth <value> credits., depth: 3+}
      - {text: "A bolt in the ceiling is a disguised diamond, worth <value> credits.", depth: 3+}
    room-trap:
      - {secret: A floor plate drops into a rubbish chute., depth: 2, features: [hidden covered-pit],
         hazard: [a smell of old cabbage, a fall of <3 m> into slops, keep to the walls]}
      - {secret: A tripbeam fires a cargo net., depth: 2, features: [hidden trap],
         hazard: [a red dot on the wall, all nearby are hoisted to the ceiling, step over the beam]}
      - {secret: A plate reverses gravity., depth: 2, features: [hidden trap],
         hazard: [boot marks on the ceiling, "a fall up, and a minute later a fall down",
                  walk round the marks]}
      - {secret: A sprinkler is loaded with glue., depth: 2, features: [hidden trap],
         hazard: [a shoe stuck to the floor, feet are held for ten minutes, cross under a coat]}
      - {secret: A hologram of floor covers a shaft., depth: 3+, features: [hidden covered-pit],
         hazard: [one plate flickers, a fall of <10 m>, toss a bolt ahead]}
      - {secret: A plate is wired to the mains., depth: 3+, features: [hidden trap],
         hazard: [a ring of dead weevils, a shock that can stop a heart, cross on rubber]}
      - {secret: A sensor opens a plasma vent., depth: 3+, features: [hidden trap],
         hazard: [a glassy streak on the floor, a jet of fire that melts armour, move at a slow creep]}
      - {secret: A gravity plate is set to crush., depth: 3+, features: [hidden trap],
         hazard: [a perfectly flat mug, "twenty times one’s weight, which breaks bones",
                  cut the cable at its edge]}
    key-clue:
      - A sticky note says “<Key.name> is <key.place>. Do not write this down.” That is in room <key.room>,
        for the <lock.name> of room <lock.number>.
      - A shift handover says “Left <key.name> <key.place>, as usual.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A security clip shows <key.name> for room <lock.number> being put <key.place> in room <key.room>.
      - A locksmith’s bill adds “Or just use <key.name>, <key.place>.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A cleaner’s log reports <key.name> for room <lock.number> <key.place> in room <key.room>, and dusted.
    door-clue:
      - An old fire plan shows a hatch from room <door.room> to room <beyond.room>.
      - A smuggler’s note says “Use the false panel.” That is the secret door from room <door.room> to room
        <beyond.number>.
      - A heating bill complains of a draught through the wall between room <door.room> and room
        <beyond.room>.
      - A cleaning robot’s route map goes straight through a wall, from room <door.room> to room
        <beyond.room>.
      - A love note says “Meet me behind the panel.” That is the secret door from room <door.room> to room
        <beyond.number>.
    trap-clue:
      - An accident form blames <snare> on a way out of room <snare.room>.
      - A fitter’s invoice lists <snare>, installed on a way out of room <snare.room>.
      - A scrawl in grease pencil says “Door rigged with <snare>.” That is on a way out of room <snare.room>.
      - A safety notice regrets <snare> on a way out of room <snare.room>, and denies liability.
      - A guard’s crib sheet says “It is trapped, with <snare>. NOT AGAIN.” That is on a way out of room
        <snare.room>.
    hoard-clue:
      - An insurance form lists valuables kept <hoard.place> in room <hoard.room>.
      - A burglar’s to-do list ends “<hoard.place>, retire”. The hoard is in room <hoard.room>.
      - A scanner printout shows something dense <hoard.place> in room <hoard.room>.
      - A voice memo whispers “It’s all <hoard.place>. Is this thing on?” The hoard is in room <hoard.room>.
      - A porter’s docket says “One bag, precious. Put it <hoard.place>.” The hoard is in room <hoard.room>.
    map-rumour:
      - A cleaner swears that a wall of room <door.room> opened when she leaned her mop on it.
      - It is all over the docks that <faction> mean to get <rival.prize> away from <rival>.
      - A freighter’s cook saw a fortune carried into room <hoard.room>, and never saw it come out.
      - A fitter says that <foe> would be finished if people knew what is in room <bane.room>.
      - A courier is suing over <snare>, which she met on her way out of room <snare.room>.
      - The night porter was always stuck at the lock in room <lock.room>, having left his things in room
        <key.room>.
      - The noodle boy saw <foe> in room <foe.room>, and will not deliver there again.
      - <Rival> have been showing off <rival.prize> to everyone who calls at room <rival.room>.
    false-map-rumour:
      - Room <hoard.room> was cleaned out years ago, and is not worth a look.
      - The barman has it on good authority that <foe> never goes near room <foe.room>.
      - Every way out of room <snare.room> has passed its safety check.
      - <Faction> and <rival> have made it up, and want nothing from each other.
      - <Bane> went out of an airlock last week.
    wish:
      - to reach the docks unseen, and pays 100 credits for an escort
      - to find a mislaid ship, which was definitely parked here
      - to sell a box of <goods> before its owner wakes
      - to borrow a battery, and will trade gossip for it
      - to get a passport stamped by anyone at all
      - to hand over a parcel, and has lost the address
