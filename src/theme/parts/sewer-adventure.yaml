# The plots of a sewer, and who and what a party meets there.
adventure:
  plots:
    - foe: Queen <rat-name>
      rat-name: [Nibbeline, Scritch, Gnawdrey, Whiskerelda, Morsel, Tatter]
      lawyer: <any-lawyer>
      any-lawyer: [Quibble, Tort, Codicil, Proviso]
      dainty: <any-dainty>
      any-dainty: [blue cheese, candied peel, bacon rind, marzipan]
      title:
        - The Drains of <foe>
        - <Foe> and the City of <town>
        - The Court Under <town>
      premise: These drains run under the Guildhall of <town>, whose charter said that rats shall not rule the
        city. The chief rat, <foe>, stole it and ate the word “not”. Her claim is perfectly legal, and she
        evicts everybody on quarter day.
      hook: The city charter is missing, and every house has had a very small notice to quit. The town clerk
        will pay 200 gold to have the charter back and the notices withdrawn.
      ending: The notices to quit are withdrawn. The clerk writes the “not” back into the charter, very large.
      bane: the clerk’s fair copy
      climax:
        - {text: "<Foe>, a rat as big as a sheep, is allotting the city’s pantries to <2d4> armed bailiffs.
             She wants the party to witness her claim, and bites if refused.",
           secret: "<Bane> still says “shall not rule”. Hearing it, her rats lead her away. She would also
             settle for a signed promise of a ton of <dainty> a year."}
        - {text: "<Foe>, a sheep-sized rat in ermine, is rehearsing her entry into <town> with <2d4> guards.
             She wants the party as bearers. Her guards fight with hatpins, and go for the ankles.",
           secret: "Shown <bane>, her guards arrest her for forgery. Or point out that the city’s ruler owes
             the city’s debts, and she abdicates."}
        - {text: "<Foe>, a huge grey rat, is dictating evictions to her lawyer, <lawyer>. She demands the
             party’s back rent, 10 gold each. If crossed, she whistles up a swarm and fights from the middle
             of it.",
           secret: "One look at <bane>, and <lawyer> drops the case, and she slinks off. He also drops it for
             a promise of <dainty>."}
      hoard:
        - The city charter, one word short, is <hoard.place>, with <value> gold in advance rents.
        - A legal fund of <value> gold is <hoard.place>, wrapped in the nibbled city charter.
      sign:
        - A notice at ankle height reads “Under new management from quarter day”.
        - {text: Crumbs of parchment lie here., secret: "One bears half of a letter N, and another a T."}
        - A plan of <town> is scratched on the wall, with every larder allotted.
        - {text: A tiny wig of sheep’s wool has been dropped.,
           secret: "It is named inside: “<lawyer>, counsel to the Crown”."}
        - Someone has practised the signature “<foe>” in gravy, all along the wall.
        - "A scrap of law book has a passage underlined: “A true copy outweighs a damaged original.”"
        - A draft bill abolishes cats, and makes <dainty> legal tender.
      bane-clue:
        - A lawyer’s memo reads, “<Bane> still has the word in it. Too tough to eat. Put <bane.place>.” That
          is in room <bane.room>.
        - A tiny order says, “No rat is to read <bane>. It is <bane.place>, and is very dull.” That is in room
          <bane.room>.
      foe-clue:
        - A summons bids all tenants attend <foe> in room <foe.room>, and bring <dainty>.
        - A gilt card says, “Her Majesty receives in the inner room. Bow low. Lower.” That is room <foe.room>,
          where <foe> is.
      wanderer:
        - <1d3+1> rat bailiffs from the foe in room <home.room>, putting lot numbers on everything, boots
          included.
        - A rat herald from the foe in room <home.room> proclaims <foe>, and bites those who keep their hats
          on.
        - Twenty rats from the foe in room <home.room> are carrying a whole ham, and will fight for it.
      rumour:
        - The rats have the city charter, and it is one word shorter than it was.
        - Rats are sticklers for the law, and would desert a queen with a bad claim.
        - The clerk made a fair copy of the charter, and the rats took that too.
        - <Foe> is as big as a sheep, and has taken legal advice.
      false-rumour:
        - <Foe> is an ordinary little rat, and one cat would settle her.
        - The rats have eaten the whole charter, so there is no use in looking for it.
        - The notices to quit are a student prank. No rat can write.
      wish:
        - to swear loyalty to <foe> early, and get a good post
        - to appeal against a very small eviction notice, and needs a witness
        - to sell <foe> a cartload of <dainty>, and pays 10 gold for an introduction
        - to see the city charter, and settle a bet about its wording
        - to restore a cat’s good name by catching one rat bailiff
        - to be led out, having been served with nine writs since breakfast

    - foe: Alderman <lump-name>
      lump-name: [Suet, Lardner, Dripping, Tallowby, Clagg, Gristle]
      soap-scent: <any-soap-scent>
      any-soap-scent: [lavender, carbolic, lemon, rose]
      feast: <any-feast>
      any-feast: [Goose Feast, Mayor’s Banquet, Oyster Supper, Harvest Dinner]
      title:
        - The Rise of <foe>
        - The Stoppage Under <lane>
        - <Foe> Takes His Seat
      premise: For a century the cookshops of <town> poured their fat down these drains. An alderman’s chain
        fell into the lump, which woke, and now calls itself <foe>. He means to come up through the Guildhall
        floor for the <feast>, three days from now.
      hook: Every sink in <lane> has backed up, and a voice in the plughole is asking for votes. The cooks
        offer 150 gold to clear the drain, and 50 more for a gold chain that fell down it.
      ending: The sinks of <lane> clear with a gulp, and the <feast> goes ahead. The chain is left behind, and
        earns the 50 gold.
      bane: the bar of <soap-scent> soap
      climax:
        - {text: "<Foe>, ten tons of fat with a gold chain sunk in it, is practising his speech to <2d4>
             grease lumps. He wants votes, and rolls on opponents.",
           secret: "<Bane> melts a third of him at each touch. Or hook out the chain, and he is only fat.
             Blades only stick in him."}
        - {text: "<Foe>, a hill of lard in a gold chain, is being fitted for a waistcoat by <1d4+1> grease
             lumps. He wants the party for a light lunch. He swallows one at a time, and flings hot fat.",
           secret: "Fed <bane>, he foams away, and leaves the chain. A formal vote of no confidence also
             deflates him."}
        - {text: "<Foe>, a wall of dripping with a gold chain, is shouldering the roof to test it. He asks the
             party to announce him upstairs. If snubbed, he floods the floor with grease and slides at them.",
           secret: "Lathered with <bane>, he dissolves, and the chain drops out. He also retires if anyone
             dubs him a lord."}
      hoard:
        - A campaign fund of <value> greasy gold is <hoard.place>, with a silver soup ladle.
        - A century of lost spoons, worth <value> gold, is <hoard.place>, with a forged ticket to the <feast>.
      sign:
        - “Vote for <foe>, a solid man” is written on the wall in lard.
        - {text: A greasy smear runs along both walls and the roof.,
           secret: The links of a chain are printed in it.}
        - "A rich voice booms down the pipes: “Unaccustomed as I am.”"
        - {text: A menu for the <feast> has been sucked clean.,
           secret: "One seat is ringed, and the floor beneath it."}
        - {text: "One patch of floor is spotless, and the grease goes round it.",
           secret: A sliver of soap lies in the middle.}
        - A by-law is posted, forbidding laundries, baths and the word “lather”.
        - A flusher’s spade is stuck to the wall by a handshake of cold fat.
      bane-clue:
        - A greasy decree reads, “<Bane> is a danger to the public. Impounded <bane.place>.” That is in room
          <bane.room>.
        - A flusher’s note says, “<Foe> screamed when I washed my hands. Left <bane> <bane.place>.” That is in
          room <bane.room>.
      foe-clue:
        - A translucent handbill says that <foe> meets the voters daily in room <foe.room>.
        - A works docket reads, “Blockage in the far room. It has asked to be called sir.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - <1d3+1> grease lumps from the foe in room <home.room>, canvassing, and hard to let go of after a
          handshake.
        - A tallow beadle from the foe in room <home.room> is searching all comers for soap.
        - A blob from the foe in room <home.room> is rolling up scraps for its master, and counts rations as
          scraps.
      rumour:
        - The blockage talks, and means to attend the <feast>.
        - Nothing was wrong until an alderman lost his chain down a sink.
        - The thing in the drains has banned soap.
        - The blockage wears a gold chain, and thinks that it holds office.
      false-rumour:
        - <Foe> is a real alderman, trapped in the fat, and will reward his rescuers.
        - Soap only makes the blockage bigger. Leave it all at home.
        - The blockage is no larger than a pig, and one good spade will shift it.
      wish:
        - to buy the remains of <foe> for candles, and offers 30 gold
        - to get one kitchen sink running before the <feast>
        - to stand against <foe> at the election, and needs a seconder
        - to be pulled out of a pair of boots that are stuck fast in grease
        - to measure <foe> for a learned society, and needs someone to hold the tape
        - to hush up who dropped the alderman’s chain down a sink, and pays 15 gold for silence

    - foe: Lady <river-name>
      river-name: [Wend, Tilly, Effra, Lode, Sallow, Merrin]
      bird: <any-bird>
      any-bird: [kingfisher, heron, wagtail, swan]
      meadow: <any-meadow>
      any-meadow: [Cowslip Mead, Long Acre, Parson’s Lea, Withy Bottom]
      title:
        - The Buried Bed of <foe>
        - Where <meadow> Used to Be
        - <Foe> Under <town>
      premise: This drain was once a river, and ran through <meadow> until <town> bricked it over. Its spirit,
        <foe>, was told that the roof was only for the winter. After two hundred years she has stopped
        believing it, and will burst the streets at the spring tide.
      hook: Watercress is coming up between the cobbles, and the old silver Mayor’s Oar has been washed out of
        its case. The Board of Works offers 200 gold for the oar and an end to the floods.
      ending: The water falls, and the spring tide passes without a cobble lifted.
      bane: the jar of summer sky
      climax:
        - {text: "<Foe>, a tall woman made of brown water, is unpicking the roof with <2d4> otters. She wants
             the party to help, and fights as a wave.",
           secret: "Opened, <bane> spreads across the roof for good, and contents her. So would a sworn
             promise to uncover one mile of her."}
        - {text: "<Foe>, all green water and weed, is gathering her streams for the great push. She asks the
             party whether it is spring yet. She fights with <1d4+1> water horses.",
           secret: "Given <bane>, she lies down under it and sleeps. The plain truth and an apology win a
             year’s delay. A lie makes her attack."}
        - {text: "<Foe>, a woman of running water, is showing <2d4> blind trout what a <bird> was. She wants
             every lost day described, and sweeps the legs from any who leave.",
           secret: "<Bane>, uncorked, gives her back her weather, and she spares the streets. A skylight,
             promised in writing, will also do."}
      hoard:
        - The Mayor’s Oar is <hoard.place>, with <value> gold in coins once thrown to the river.
        - River pearls worth <value> gold are <hoard.place>, with the Mayor’s Oar and a <bird> feather.
      sign:
        - Forget-me-nots are forcing the bricks apart.
        - {text: An old works notice reads “Temporary roof. Will be removed in spring.”,
           secret: It is two hundred years old.}
        - Winters are tallied on the wall in green weed. The last stroke is a gouge.
        - A <bird> has been drawn in silt, by someone who has half forgotten it.
        - All the puddles lean the same way, and a woman’s sigh runs through them.
        - Tide tables are scratched here, with the next spring tide ringed.
        - {text: "A patch of roof has been stained blue, and dabbed with white.",
           secret: "<Foe> made it herself, and it is not enough."}
      bane-clue:
        - A bricklayer’s note says, “Filled <bane> for <foe> before we closed up. Had not the heart to give
          it. It is <bane.place>.” That is in room <bane.room>.
        - A label reads, “<Bane>, from <meadow>. For the river, if she pines. Kept <bane.place>.” That is in
          room <bane.room>.
      foe-clue:
        - An old survey marks room <foe.room> as “Deep pool. <Foe> at home here. Remove hat.”
        - A flusher’s slate says, “Water running uphill to the inner room, and singing.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - <1d3+1> otters from the foe in room <home.room>, stealing trowels and anything else that could mend
          a roof.
        - A water horse from the foe in room <home.room> offers rides, and bolts back there with whoever
          mounts.
        - A knee-high wave from the foe in room <home.room> goes by, trying every brick.
      rumour:
        - There is a living river down there, and she was lied to.
        - <Foe> misses the sky more than she hates the city.
        - The streets will go at the spring tide.
        - The builders bottled something for the river, and never gave it to her.
      false-rumour:
        - <Foe> hates daylight, and a glimpse of the sky would drive her wild.
        - The floods are only a burst pipe under <lane>.
        - The river threw the Mayor’s Oar out to sea long ago.
      wish:
        - to apologise to <foe> for an ancestor who laid the bricks
        - to fish the lost river once, and pays 10 gold for a safe bank
        - to learn which streets will flood, and sell a house in time
        - to marry <foe>, having heard her sing in a drain
        - to pick the first watercress of <meadow> in two hundred years
        - to plaster the cracks in the roof, and needs guarding from otters

    - foe: Engineer <engineer-name>
      engineer-name: [Bazeley, Cornelia Stopcock, Hawksbill, Thomasina Weir, Pumphrey, Augusta Flange]
      thief: <any-thief>
      any-thief: [Sir Lucius Bland, Lord Pomfret, Sir Giles Overall, Lord Tansy]
      event: <any-event>
      any-event: [royal wedding, jubilee, garden party, coronation]
      title:
        - The Great Work of <foe>
        - What Goes Down
        - <Foe> and the Drains of <town>
      premise: <Foe> gave thirty years to the drains of <town>. At the opening, the Board put up a statue to
        its chairman, <thief>, and forgot her name. She has gone below with her machines, and will run the
        whole system backwards during the <event>, in three days.
      hook: The palace fountains have hiccuped twice, and what came out was not water. The chamberlain offers
        250 gold to stop it before the <event>, and to recover the master plan of the drains.
      ending: The machines are shut off, and the drains run the right way through the <event>.
      bane: the Board’s medal of thanks
      climax:
        - {text: "<Foe> is checking her sums, with <1d4+1> clockwork plumbers at her back. She asks who built
             these drains. Any name but her own gets a steam hose.",
           secret: "<Bane> bears her name. Pinned on her, it ends the scheme in tears. So does a promise of
             her own statue."}
        - {text: "<Foe> strides about on steam stilts, timing a rehearsal. She needs more hands, and offers
             the party 5 gold each. If refused, she stamps, vents steam and calls <1d4+1> clockwork
             plumbers.",
           secret: "Handed <bane>, she learns that she was thanked after all, and stops. She also stops if
             asked to check whether her brickwork will stand it."}
        - {text: "<Foe> is lecturing <2d4> clockwork plumbers, with the starting key round her neck. She wants
           <thief> told to pull down his statue. She fights with a rivet gun, from behind the class.",
           secret: "Presented with <bane> and a short speech, she gives up the key. Without the key, however
             lost, the scheme cannot start."}
      hoard:
        - The master plan is <hoard.place>, with the Engineer’s life savings of <value> gold.
        - Instruments worth <value> gold are <hoard.place>, rolled in the master plan.
      sign:
        - A plaque to <thief> has been corrected with a chisel.
        - The flow arrows on the wall have all been repainted, very neatly, the other way.
        - {text: "A trickle runs up the wall, stops, and runs down again.", secret: It was a test.}
        - A programme for the <event> is pinned up, with pressures worked out in the margin.
        - {text: "A cutting lists everyone thanked at the opening, down to the band.",
           secret: "“Where am I?” is written across it."}
        - A brass finger lies here, still trying to tighten something.
        - A postman’s card says, “Small heavy packet for <foe>. Could not find the address.”
      bane-clue:
        - A messenger’s note says, “Got lost with <bane>. It is engraved to <foe>. Left it <bane.place>.” That
          is in room <bane.room>.
        - A Board minute reads, “<Bane> for <foe> was last seen <bane.place>. Nobody to tell her.” That is in
          room <bane.room>.
      foe-clue:
        - A work order ends, “Report to <foe>, in the far room, and wipe your feet.” That is room <foe.room>.
        - A diagram shows every pipe in <town> leading back to room <foe.room>, marked “Me”.
      wanderer:
        - <1d2+1> clockwork plumbers from the foe in room <home.room>, turning things round, including people.
        - A brass inspection crab from the foe in room <home.room> measures the party, and hurries back to
          report.
        - A walking boiler from the foe in room <home.room> is looking for fuel, and likes the look of staves
          and bows.
      rumour:
        - <Thief> never set foot in the drains. <Foe> built them all.
        - Every drain in <town> will run backwards during the <event>, in three days.
        - The Board did strike a medal for its engineer, but the messenger got lost.
        - The plumbers down there are clockwork, and obey only their maker.
      false-rumour:
        - <Foe> only wants money, and would be insulted by a medal.
        - <Thief> designed the drains, and <foe> is his jealous clerk.
        - <Foe> died years ago, and her machines are running wild.
      wish:
        - to be taken on as a pupil by <foe>, and needs an introduction
        - to learn the exact hour of the backwash, and sell umbrellas
        - to capture one clockwork plumber for a household with a bad tap
        - to see the backwash reach the Board’s chairman, <thief>, first
        - to write the true history of the drains, and pays 15 gold for an interview
        - to go home, having been turned round by a machine eleven times

    - foe: Lord <pet-name>
      pet-name: [Snuggles, Tiddles, Button, Sweetpea, Pipkin, Dimple]
      owner: <any-owner>
      any-owner: [the Duchess of Wold, Countess Amabel, Dame Honoria Pell, the Dowager Lady Mallow]
      toy: <any-toy>
      any-toy: [duck, lamb, rabbit, frog]
      title:
        - The Many Happy Returns of <foe>
        - An Invitation from <foe>
        - The Party Under <town>
      premise: These drains take whatever the great houses of <town> are tired of. One such thing was a pet
        crocodile, <foe>, who grew huge and learned to talk on alchemists’ slops. He is snatching guests for
        his birthday tomorrow, and has not ordered any other food.
      hook: Three people have vanished from their own bathrooms, and an invitation was left on each mat. Their
        families offer 200 gold to have them home by tomorrow night.
      ending: The three guests go home, and <foe> makes do with cake.
      bane: the squeaky toy <toy>
      climax:
        - {text: "<Foe>, <25 ft> of white crocodile, is making three damp captives play pass the parcel. He
           wants presents from the party. Refused, he lashes his tail.",
           secret: "At a squeak from <bane>, he obeys its holder. He also swaps the captives for any wrapped
             present and a song."}
        - {text: "<Foe>, a vast crocodile in a paper hat, is teaching three captives to sing to him. The party
             must take the low part. He lunges at wrong notes, backed by <1d4+1> lizard footmen.",
           secret: "He gives up everything for <bane>. Or hold his jaws shut, which one person can do, until
             he promises to be good."}
        - {text: "<Foe>, a crocodile as long as a barge, is weeping over three captives and a pot of mustard.
             He asks whether <owner> has sent a card. He bites whoever says no.",
           secret: "<Bane> was his, and he trades the captives for it. He also frees them for any loving card
             signed “<owner>”. He does not know her writing."}
      hoard:
        - Presents that the crocodile has wrapped for himself, worth <value> gold, are <hoard.place>, with a
          tiny jewelled collar.
        - Coughed-up purses of <value> gold are <hoard.place>, with a locket portrait of <owner>.
      sign:
        - A paper chain hangs here, with a tooth as long as a finger caught in it.
        - Heights are marked along the wall, sideways, one for each birthday. The last is <25 ft>.
        - An invitation reads “<Foe> is At Home. Come as you are. Do not wear anything with buckles.”
        - A bath brush and one slipper lie in a broad, wet track.
        - A letter to <owner> begins, “I expect that you dropped me by accident.”
        - {text: A seating plan has three guests on it.,
           secret: The menu on the back has the same three names.}
        - A deep voice in the pipes is calling for its <toy>.
      bane-clue:
        - A nursemaid’s note says, “Threw <bane> down after <foe>. He minds whoever has it.” A flusher adds,
          “Now <bane.place>.” That is in room <bane.room>.
        - A footman’s slate reads, “Found <bane> <bane.place>. Do not tell <foe>. He goes all silly.” That is
          in room <bane.room>.
      foe-clue:
        - A card with a bite out of it says, “Games and tea with <foe>, in the inner room.” That is room
          <foe.room>.
        - “Help. Three of us. The far room. He has mustard” is written in shaving soap. That is room
          <foe.room>, where <foe> is.
      wanderer:
        - <1d2+1> lizard footmen from the foe in room <home.room>, delivering invitations with a sack.
        - A newt in an apron, from the foe in room <home.room>, is collecting candles and will not be refused.
        - A young alligator from the foe in room <home.room> is playing hide and seek, and bites whoever it
          finds.
      rumour:
        - <Owner> once had a little crocodile, and will not say where it went.
        - The missing people are alive, and are being made to play games.
        - <Foe> has never got over losing his toy <toy>.
        - <Foe> has a birthday tomorrow, and the guests are the tea.
      false-rumour:
        - The three who vanished were eaten at once, so there is no hurry.
        - <Foe> is a dumb brute, and it is no use talking to him.
        - Squeaking noises send the beast into a killing rage.
      wish:
        - to deliver a cake ordered by <foe>, and be paid from a distance
        - to decline an invitation from <foe> without giving offence
        - to get <foe> for a menagerie, and offers 100 gold for him alive
        - one shed crocodile tooth for a charm, and pays 10 gold
        - to hush up that <owner> once owned <foe>, and has 20 gold to spend
        - some clothes, having escaped from a lizard’s sack in only a towel

    - foe: Madam <burglar-name>
      burglar-name: [Jemmy, Latchkey, Velvet, Susannah, Tiptoe, Magpie]
      bank: <any-bank>
      any-bank: [Grubb’s Bank, the Goldsmiths’ Hall, the Widows’ Provident, the Old Exchange]
      teacher: <any-teacher>
      any-teacher: [Miss Prym, Dame Ferule, Mother Birch, Miss Tacit]
      title:
        - The Masterpiece of <foe>
        - An Inch a Night
        - A Slight Subsidence
      premise: Up in the street over these drains stands <bank>, which has never been robbed. <Foe>, the best
        pupil that the thieves’ school ever expelled, has decided to steal the whole building. She is lowering
        it on jacks, which she directs from afar, and floats it away on Sunday.
      hook: There used to be six steps up to <bank>, and now there are two down. The directors offer 250 gold
        to have it stopped, and to get back the stolen title deed.
      ending: The gang winds <bank> back up to the street by Monday.
      bane: the old school handbell
      climax:
        - {text: "<Foe> is calling the stroke down a speaking tube, guarded by <2d4> burglars. She offers a
             hundredth share for silence. She fights with a cosh, and steals weapons in mid-swing.",
           secret: "At the sound of <bane>, all stand with hands on heads, and can be tied up. She also gives
             up the job for any handwritten diploma."}
        - {text: "<Foe> is trying on a bank manager’s coat, while <1d4+1> burglars applaud. She wants the
           party’s money on deposit. She fights with pepper and a cosh.",
           secret: "Rung, <bane> makes her confess from habit, and wind the bank back up. She also surrenders
             to anyone who picks her pocket, which is easy while she is bowing."}
        - {text: "<Foe> hangs from the roof on a wire, checking a plumb line, above <2d4> burglars. She wants
             news of the watch. She fights by swinging, and drops nets.",
           secret: "<Bane> brings her down and sends the gang to stand in the corner. They also hand her over
             if told that she means to sail without them, which is true."}
      hoard:
        - The title deed of <bank> is <hoard.place>, with <value> gold for wages.
        - Petty cash of <value> gold is <hoard.place>, with the title deed and a set of silver lockpicks.
      sign:
        - Chalk marks go down the wall in tiny steps, each dated. The lowest says “Sunday”.
        - The roof groans, and settles. A deposit slip flutters down.
        - A worn-out jack screw lies here, wrapped in felt for quietness.
        - {text: "A school report says, “Gifted, but will never take anything big.”",
           secret: "It is signed by <teacher>, and stained with tears."}
        - A sum on the wall works out how many barrels will float a bank.
        - A notice to the gang forbids bells of any kind, and gives no reason.
        - A label in a firm hand reads “<bank>. This way up.”
      bane-clue:
        - A burglar’s note says, “We all still jump at <bane>, and Madam worst of all. I hid it <bane.place>.”
          That is in room <bane.room>.
        - A letter from <teacher> reads, “<Foe> never could disobey a bell. Mine is <bane.place>.” <Bane> is
          in room <bane.room>.
      foe-clue:
        - A shift rota ends, “Complaints to <foe>, in the inner room. Count your fingers after.” That is room
          <foe.room>.
        - A plan of the jacks has every speaking tube running to room <foe.room>.
      wanderer:
        - <1d3+1> burglars from the foe in room <home.room>, carrying a greased screw and pretending to be
          plumbers.
        - A lookout from the foe in room <home.room> bumps into the party, apologises, and is gone with a
          purse.
        - A strongman from the foe in room <home.room> is rolling empty barrels, and bowls them at witnesses.
      rumour:
        - <Bank> is not sinking. It is being stolen.
        - <Foe> was the best pupil that the thieves’ school ever threw out.
        - <Foe> and her gang all went to the same school, and still jump at a bell.
        - Whatever is going on under <bank> will be finished on Sunday.
      false-rumour:
        - <Bank> was built on a bog, and nobody is to blame.
        - <Foe> works alone, and has never had a lesson in her life.
        - The thieves are only after the vault, and will not be ready for months.
      wish:
        - to make a withdrawal from <bank>, and thought it quicker from below
        - to join the gang of <foe>, and needs something stolen to show
        - to see <bank> safely stolen, being deep in debt to it
        - back pay from <foe> for forty nights at a jack, and will inform for 10 gold
        - to prove that <bank> is moving, and needs someone to hold a ruler
        - a front seat on Sunday, and pays 5 gold for a good one

    - foe: Godmother <fairy-name>
      fairy-name: [Thistledown, Pennywort, Dabchick, Mildew, Tuppence, Bindweed]
      beast: <any-beast>
      any-beast: [pony, swan, elephant, unicorn]
      years: <any-years>
      any-years: [ninety, a hundred and ten, two hundred, three hundred]
      title:
        - The Arrears of <foe>
        - A Penny Under <lane>
        - <Foe> Catches Up
      premise: The wishing wells of <town> all drain here, to the office of <foe>. She nodded off for <years>
        years, and has woken to the backlog. She is granting it in order, to whoever now lives at each
        address, and tomorrow reaches the wishes made during a civil war.
      hook: People in <lane> are waking up tall, betrothed or in charge of a new <beast>. The parish offers
        200 gold to stop it, and to bring back the register of wishes so that they can be undone.
      ending: The wishes of the civil war are never granted. Striking a wish from the register undoes it.
      bane: the unspent wishing penny
      climax:
        - {text: "<Foe>, a fairy with her wings on crooked, is granting wishes as <2d4> toad clerks read them
             out. She wants pennies sorted, and fights with other people’s wishes: beards, wings, sleep.",
           secret: "She must grant a wish made on <bane> at once, even “stop”. She also stops if told that the
             wishers are all dead, which she had not considered."}
        - {text: "<Foe>, a frantic old fairy, is trying to get one more <beast> up a pipe. She orders the
             party to push. If hindered, she turns one person into a toad each minute, until dawn.",
           secret: "A wish made on <bane> jumps the queue, and can cancel the rest. She would also hand her
             wand to anyone who takes the job."}
        - {text: "<Foe>, grey with overwork, hovers among <2d4> wished-for knights whom nobody has collected.
             She takes the party for auditors, and wants them gone. The knights fight handsomely.",
           secret: "Toss her <bane> and wish her a holiday, and she is gone. A lullaby would put her out for
             another century. The knights attack singly."}
      hoard:
        - The register of wishes is <hoard.place>, with <value> gold in very small change.
        - Wished-for riches of <value> gold await delivery <hoard.place>, with the register of wishes.
      sign:
        - Old pennies are stacked along the wall, by year. Half have been ticked.
        - Glitter and the droppings of one <beast> lie in a trail.
        - {text: An alarm clock has been thrown at the wall., secret: It was set for <years> years ago.}
        - "A docket reads “Wish 40,112: a little brother. Wisher dead. Deliver to present tenant.”"
        - {text: A bundle of slips is marked “Tomorrow”.,
           secret: "They all begin “I wish that the other side of the river would”, and end badly."}
        - "An office rule is posted: “Fresh pennies, presented in person, are served first.”"
        - A pumpkin lies here with one wheel, abandoned half done.
      bane-clue:
        - A clerk’s slip says, “Found <bane>, no wish attached. <Foe> would have to honour it. Filed
          <bane.place>.” That is in room <bane.room>.
        - A toad’s diary reads, “I keep <bane> <bane.place>. One day I shall wish <foe> to stop.” That is in
          room <bane.room>.
      foe-clue:
        - A sparkling notice says, “Enquiries to <foe>, in the far room. Your wish is important to us.” That
          is room <foe.room>.
        - A delivery note is stamped “Refused. Return <beast> to the inner room.” That is room <foe.room>,
          where <foe> is.
      wanderer:
        - <1d2+1> toad clerks from the foe in room <home.room>, needing a signature for a wish, and not caring
          whose.
        - A handsome stranger from the foe in room <home.room> was wished for long ago, and proposes to
          everybody.
        - A stray <beast> from the foe in room <home.room>, with a label round its neck, goes for anyone who
          reads it.
      rumour:
        - The odd things in <lane> are all old wishes, coming true late.
        - The wishes due to be granted tomorrow were made in the civil war, and are not kind.
        - <Foe> must serve a fresh penny before all the old ones.
        - <Foe> slept for <years> years, and is trying to catch up.
      false-rumour:
        - <Foe> is a wicked witch, and is cursing the city out of spite.
        - <Foe> has nearly caught up, and only nice wishes are left.
        - Never offer <foe> a penny. It is the one thing that she can refuse.
      wish:
        - to return one <beast>, or at least be given some hay
        - to find out what a great-grandmother wished for, before it arrives
        - to be the old height again, and pays 20 gold for a word with <foe>
        - to hide from a handsome stranger who will not stop proposing
        - to learn which house is due a fortune, and rent it tonight
        - to complain to <foe> of being the only one in the street to get nothing

    - foe: Inspector <golem-name>
      golem-name: [Mortar, Header, Quoin, Grout, Corbel, Plumb]
      maker: <any-maker>
      any-maker: [Doctor Abernathy, Mistress Okoro, Old Jessop, Professor Falk]
      crew: <any-crew>
      any-crew: [four, five, six, seven]
      title:
        - The Findings of <foe>
        - The Cleanest Drains in <town>
        - <Foe> Gets to the Bottom of It
      premise: "<Maker> built a brick giant, <foe>, and told it to keep these drains clean. After sixty years
        without a break, it has traced all of the dirt to one source: the city. It is bricking up every drain
        in <town>, and rain is on the way."
      hook: Drains are being walled up from below, very neatly, and <crew> flushers who went to look have not
        come back. The Board of Works offers 200 gold for the men and an open sewer before the rain.
      ending: The flushers go free, and the new walls are down before the rain.
      bane: the gold retirement watch
      climax:
        - {text: "<Foe>, <10 ft> of spotless brick, is scrubbing <crew> captive flushers for the ninth time.
             It orders the party to queue for washing. It fights with a wire broom, and mortars feet to the
             floor.",
           secret: "Presented with <bane>, it unbricks the drains and retires. Or pull the written order from
             the slot in its back."}
        - {text: "<Foe>, a giant of glazed brick, is mixing mortar, while <crew> captive flushers carry its
             hod. It wants the party to state whether they are dirt. It throws bricks, and walls off retreat
             in seconds.",
           secret: "Handed <bane>, it reopens the drains and retires. It also relents if told that a shut
             drain needs no inspector."}
        - {text: "<Foe>, a towering brick figure, is reading its report to <crew> captive flushers and <1d4+1>
             hod-men of clay. It wants the party to sign for the city. Its fists are like anvils.",
           secret: "Given <bane>, it frees the men and the drains, and retires. It also obeys any written
             order with a stamp."}
      hoard:
        - Sixty years of found coins, <value> gold, are <hoard.place>, polished and sorted by date.
        - The Inspector’s uncollected wages of <value> gold are <hoard.place>, with a trowel that lays <a yard
          = 3 ft> of wall in a minute.
      sign:
        - A pipe mouth has been bricked up, beautifully, and initialled.
        - One wall is so clean that it squeaks. Square footprints lead away.
        - "A report is chalked up: “Cause of dirt: upstairs. Remedy: obvious.”"
        - {text: "A time card has been punched “in”, sixty years ago.",
           secret: It has never been punched “out”.}
        - {text: "A flusher’s cap has been washed, starched and hung up to dry.",
           secret: “Help” is written inside.}
        - "A maker’s plate lies here: “<Maker>. Works until given its watch. Orders go in the slot at the
          back.”"
        - A rat goes by, shampooed and furious.
      bane-clue:
        - A foreman’s last note says, “Never presented <bane>. <Foe> will never stop without it. Look
          <bane.place>.” That is in room <bane.room>.
        - "A stores list in the hand of <maker> reads, “To stop the inspector: <bane>, <bane.place>.” That is
          in room <bane.room>."
      foe-clue:
        - A stencil says, “All dirt to report to <foe>, in the far room.” That is room <foe.room>.
        - A flusher has written in soap, “It has got us in the inner room. We have never been so clean.” That
          is room <foe.room>, where <foe> is.
      wanderer:
        - <1d2+1> clay hod-men from the foe in room <home.room>, bricking up any opening, including hoods.
        - A walking mop from the foe in room <home.room> follows the party, wiping up footprints and tutting
          loudly.
        - A barrow of wet mortar from the foe in room <home.room> trundles by on its own, and gives way to
          nobody.
      rumour:
        - The brick inspector has not had a day off in sixty years.
        - The missing flushers are alive, and cleaner than they like.
        - The old foreman bought <foe> a retirement watch, and died before presenting it.
        - <Foe> does just what its written orders say.
      false-rumour:
        - <Foe> is only painted canvas, and one good push will topple it.
        - The missing flushers are on strike, and built the walls themselves.
        - Give <foe> a watch, and it works twice as fast.
      wish:
        - to hire <foe> to build a garden wall, and pays 15 gold for an introduction
        - to get home, but the usual drain has been bricked up
        - to get dirty again, having been scrubbed twice since noon
        - to enrol <foe> in the bricklayers’ guild, and collect sixty years of dues
        - to knock one hole in the new brickwork before the rain, and needs a lookout
        - to copy the workings of <foe> for a rival inventor

  factions:
    - name: the Worshipful Toshers
      prize: the Great Magnet
      wants: They are scavengers with a royal charter to everything that falls down a drain. They want
        <rival.prize> from <rival>, since the charter plainly covers it.
      camp:
        - {text: "Warden Peg Sifter and <1d4+2> of <faction> are picking pins off <prize>. They value
             strangers aloud, and fight with long hoes.",
           secret: "For <rival.prize>, Sifter lends a guide who avoids every trap, and knows that <foe> is in
             room <foe.number>."}
        - {text: "Old Nosey Garrick and <1d4+2> of <faction> weigh the day’s finds beside <prize>. They haggle
             first, then trip and run.",
           secret: "Garrick pays 30 gold for <rival.prize>, and has seen <bane> in room <bane.number>."}
      post:
        - A sieve-man of <faction> claims anything that the party drops, at once.
        - Two of <faction> are raking the mud, and charge a penny to walk on it.
        - A lookout for <faction> flashes a lantern strapped to her chest.
        - An apprentice of <faction> is stuck to the knees, and too proud to say so.
      wanderer:
        - <1d2+1> toshers from room <home.room>, walking bent double and missing nothing.
        - A tosher from room <home.room> trails the party, in case they should die.
        - A valuer from room <home.room> offers a third of the worth of anything.

    - name: the Idle Flushers
      prize: the Golden Plunger
      wants: They are flushers who have been on strike for so long that the Board has forgotten them. They
        want <rival.prize> from <rival>, since the Board would have to notice that.
      camp:
        - {text: "Steward Bess Culvert and <1d4+3> of <faction> are voting on tea, under <prize>. They ask
             strangers for union cards, and fight in a line with shovels.",
           secret: "For <rival.prize>, Culvert calls out four members against <foe>."}
        - {text: "Brother Amos Dunn and <1d4+3> of <faction> are painting placards round <prize>. They are
             friendly until anyone does any work, then use hoses.",
           secret: "Dunn knows that <foe> is in room <foe.number>, and tells anyone who signs his petition."}
      post:
        - A picket of <faction> asks the party not to cross, and offers soup.
        - Two of <faction> are watching a leak, and pointedly not mending it.
        - A sentry of <faction> bangs a bucket at the sight of a clean collar.
        - A veteran of <faction> sleeps upright in his waders.
      wanderer:
        - <1d2+1> strikers from room <home.room>, marching with a banner and short of a rhyme.
        - A flusher from room <home.room> is secretly clearing a drain, and begs the party not to tell.
        - A collector from room <home.room> rattles a tin, and remembers who gave.

    - name: the Croakers
      prize: the last lily bulb
      wants: They are frogfolk whose marsh was drained to build the city. They want <rival.prize> from
        <rival>, because their oracle burped when it was mentioned.
      camp:
        - {text: "Grandmother Plash and <2d4> of <faction> sing in a ring round <prize>. They greet strangers
             with a fly each, and fight by leaping with spears.",
           secret: "For <rival.prize>, Grandmother Plash gives a slime that lets four people breathe water for
             an hour."}
        - {text: "Chief Bulge and <2d4> of <faction> are keeping <prize> damp. They swell up at strangers, and
             snatch weapons with their tongues.",
           secret: Chief Bulge’s scouts saw <bane> in room <bane.number>. He tells whoever out-croaks him.}
      post:
        - Two eyes in a puddle belong to a sentry of <faction>.
        - A spearman of <faction> clings to the roof, and drips on purpose.
        - A bard of <faction> sings of the lost marsh, and must not be interrupted.
        - Two of <faction> carry a tub of tadpoles, and hiss at anyone who jogs it.
      wanderer:
        - <1d2+1> frogfolk hunters from room <home.room>, after a bluebottle of unusual size.
        - A frog maiden from room <home.room> has heard about kissing, and wants to try it on a prince.
        - A frog elder from room <home.room> is planting reeds in the mortar.

    - name: the Dry Goods Company
      prize: the customs house seal
      wants: They are smugglers who run a very respectable firm. They want <rival.prize> from <rival>, because
        they have already sold it to a customer, and the firm never disappoints.
      camp:
        - {text: "Mrs Lightly and <1d4+2> porters of <faction> are stamping crates with <prize>. They offer
             strangers sherry, and fight with boathooks and regret.",
           secret: "Mrs Lightly pays 50 gold for <rival.prize>, and adds a keg of powder for use on <foe>."}
        - {text: "Captain Noggin and <1d4+2> of <faction> are toasting <prize>. They claim to be a rambling
             club, and if doubted, douse the lights and use cudgels.",
           secret: "For <rival.prize>, Captain Noggin shows where <foe> keeps a hoard, in room
             <hoard.number>."}
      post:
        - A lookout for <faction> hoots like an owl, which fools nobody down here.
        - A clerk of <faction> asks whether the party has anything not to declare.
        - Two porters of <faction> are resting under a grandfather clock.
        - A man of <faction>, in a sheet, says “woo” and hopes that will do.
      wanderer:
        - <1d2+1> porters from room <home.room>, oddly fat, and clinking.
        - A salesman from room <home.room> offers lamp oil, rope and brandy at double the price.
        - A runner from room <home.room> thrusts a parcel of lace on the party, and flees.

    - name: the Ninth Ward Watch
      prize: the only accurate map
      wants: They are constables who chased a pickpocket down here six years ago, and have made it their beat.
        They want <rival.prize> from <rival>, as evidence of something.
      camp:
        - {text: "Sergeant Dobbs and <1d4+2> of <faction> study <prize> upside down. They take strangers’
             particulars, and fight with truncheons, shouting “now then”.",
           secret: "For <rival.prize>, Sergeant Dobbs swears the party in, and lends two men to arrest
             <foe>."}
        - {text: "Corporal Hetty Larch and <1d4+2> of <faction> stand guard over <prize>. They arrest
             strangers, release them for want of a cell, and fight with handcuffs.",
           secret: Larch’s notebook puts <foe> in room <foe.number>. She shows it to anyone who will confess
             to something.}
      post:
        - A constable of <faction> is directing traffic, of which there is none.
        - A watchman of <faction> calls the hour, and is out by about a year.
        - Two of <faction> have chalked round a dead rat, and are making enquiries.
        - A detective of <faction> is disguised as a pipe.
      wanderer:
        - <1d2+1> constables from room <home.room>, following their own footprints.
        - A constable from room <home.room> asks the party to make up a line of suspects.
        - A bloodhound from room <home.room>, quite overwhelmed, wants to be led somewhere plain.

    - name: the Rightful Court
      prize: the second-best crown
      wants: They are nobles who moved down here after a revolution, and still dress for dinner. They want
        <rival.prize> from <rival>, as a tribute that is long overdue.
      camp:
        - {text: "The Grand Duchess Ottoline and <1d4+2> of <faction> are airing <prize>. They receive
             strangers who bow, and fight with rusty rapiers, by rank.",
           secret: "For <rival.prize>, Ottoline grants titles, and a champion who will challenge <foe>."}
        - {text: "Prince Florian and <1d4+2> of <faction> dance a minuet round <prize>. They take strangers
             for servants, and duel anyone who objects.",
           secret: "Prince Florian once saw <bane> in room <bane.number>, and tells whoever calls him
             “Majesty”."}
      post:
        - A footman of <faction> announces the party loudly, and gets the names wrong.
        - A countess of <faction> is fishing, and pretends to be sketching.
        - A halberdier of <faction> admits nobody without gloves.
        - Two barons of <faction> have been saying “after you” since morning.
      wanderer:
        - <1d2+1> courtiers from room <home.room>, blowing horns as they hunt a rat.
        - A marquis from room <home.room> asks whether the people are sorry yet.
        - A sedan chair from room <home.room> demands the right of way, and has a blunderbuss inside.

  tables:
    town: <city>
    lane: <trade> <street>
    encounter:
      - {text: "<1d4+2> rats are dragging a string of sausages, and fight only to keep it.", depth: 1,
         wanders: "One of the rats from room <home.room>, sniffing at packs for sausage."}
      - {text: "A huge toad is swallowing anything that shines, and has its eye on the lantern.", depth: 1,
         wanders: "A toad from room <home.room> hops by, glowing faintly from within."}
      - {text: "<1d3+1> goblin plumbers are making a leak worse, and want paying for the call-out.", depth: 1,
         wanders: "A goblin plumber from room <home.room>, sucking his teeth at the party’s armour."}
      - {text: A feral pig is rooting for peelings. It charges anyone who is eating.,
         secret: It adores anyone who shares., depth: 1,
         wanders: "A pig from room <home.room>, following the smell of the party’s rations."}
      - {text: "<1d3+1> cutpurses are practising on each other, and would welcome someone new.", depth: 1,
         wanders: "A cutpurse from room <home.room> asks the time, standing rather close."}
      - {text: "A cloud of gnats has learned to hold the shape of a beggar, and asks for a drop of blood.",
         depth: 1, wanders: "A man-shaped cloud of gnats from room <home.room>, holding out its hat."}
      - {text: "A lost goose is looking for the market, and attacks whoever seems to be in charge.", depth: 1,
         wanders: "A goose from room <home.room>, hissing at the dark."}
      - {text: "<1d4+1> cockroaches as big as cats are eating a boot, and would like the pair.", depth: 1,
         wanders: "One of the giant cockroaches from room <home.room>, after leather."}
      - {text: "<1d3+1> wererats are dressing for a burglary, and want the party’s clothes.",
         secret: They flee from silver., depth: 2,
         wanders: "A wererat from room <home.room>, with its tail tucked badly into its trousers."}
      - {text: "A grey puddle lies very still, with half a nail in it.",
         secret: "It is an ooze that eats iron, and recoils from salt.", depth: 2,
         wanders: "The grey ooze from room <home.room>, creeping up on the best sword."}
      - {text: A snapping turtle with a manhole lid for a shell is sulking. It takes off any hand that
           knocks., depth: 2,
         wanders: "The turtle from room <home.room> plods by under its manhole lid, snapping."}
      - {text: "<1d4+1> black ropes hang overhead, dripping.",
         secret: "They are giant leeches, and drop on anyone who pauses.", depth: 2,
         wanders: "One of the giant leeches from room <home.room>, looping along the roof."}
      - {text: "A drowned pedlar is laying out his wares, and throttles those who browse without buying.",
         secret: A penny satisfies him., depth: 2,
         wanders: "A drowned pedlar from room <home.room>, crying “wet matches”."}
      - {text: "A tangle of hair from ten thousand baths is plaiting itself, and strangles to get more.",
         secret: It fears scissors., depth: 2,
         wanders: "A rolling hairball from room <home.room>, reaching for beards."}
      - {text: "<1d4+1> press-gang sailors have come up the wrong pipe, and still need four recruits. They use
           nets.", depth: 2,
         wanders: "Two sailors from room <home.room>, offering a shilling and hiding a sack."}
      - {text: "A living stink is trying to get into a bottle, and chokes anyone who hinders it.",
         secret: "Corked, it is a weapon.", depth: 2,
         wanders: "A yellow stink from room <home.room>, wilting the moss as it comes."}
      - {text: "A sewer troll is picking its teeth with a railing, and wants a toll of one leg.",
         secret: Mutton would do., depth: 3+,
         wanders: "A troll from room <home.room>, filling the tunnel like a cork."}
      - {text: "A blind white alligator is guarding her eggs, and rushes at any footfall.",
         secret: She ignores those who stand still., depth: 3+,
         wanders: "A blind alligator from room <home.room>, hunting by ear."}
      - {text: "A clear jelly as big as a coach is digesting a suit of armour, and slides towards a second
           course.", depth: 3+,
         wanders: "The clear jelly from room <home.room>, with a suit of armour afloat in it."}
      - {text: A hydra of seven eels is arguing over who eats next. It attacks with all heads.,
         secret: "Asked which is the leader, it fights itself.", depth: 3+,
         wanders: "The eel hydra from room <home.room>, bickering and hungry."}
      - {text: "A basilisk, flushed as a chick, is looking for its mother. Its gaze turns flesh slowly to
           brick.", depth: 3+,
         wanders: "A basilisk from room <home.room>, cheeping, behind a scatter of brick rats."}
      - {text: "A marsh-gas spirit is courting a candle end, and wants to embrace the party’s flame. The blast
           would fill the room.", depth: 3+,
         wanders: "A gas spirit from room <home.room>, drifting lovingly towards the lantern."}
      - {text: "<1d4+2> ghouls in napkins are waiting under the hospital drain, and are tired of waiting.
           Their touch numbs.", depth: 3+,
         wanders: "One of the ghouls from room <home.room>, asking after everybody’s health."}
      - {text: "A heap of refuse with three tentacles is sorting itself, and wants a brain to finish.",
         secret: It would accept a book., depth: 3+,
         wanders: "A walking midden from room <home.room>, feeling people’s heads."}
      - {text: "A young black dragon is wedged in the brickwork, and spits acid at witnesses.",
         secret: It would pay well to be greased., depth: 3+,
         wanders: "The black dragon from room <home.room>, loose for the moment, scraped and swearing."}
      - {text: "A hag is washing tomorrow’s shrouds, and wants help with the wringing.",
         secret: She breaks the arms of those who stop first., depth: 3+,
         wanders: "A hag from room <home.room>, holding a shroud up against people for size."}
    treasure:
      - {text: A sock holding <value> gold is stuffed <spot>., depth: 1}
      - {text: Silver teaspoons worth <value> gold are hidden <spot>., depth: 1}
      - {text: "A pickpocket has left three purses <spot>, with <value> gold between them.", depth: 1}
      - {text: "A set of false teeth, worth <value> gold, grins <spot>.", depth: 1}
      - {text: "A pickle jar of <value> gold is <spot>, labelled “onions”.", depth: 1}
      - {text: A garnet earring worth <value> gold winks in the mud., depth: 1}
      - {text: "Dropped coins have lodged along a crack, <value> gold in all.", depth: 1}
      - {text: "Smuggled lace worth <value> gold is <spot>, sewn into oilskin.", depth: 2}
      - {text: "A bribe of <value> gold waits <spot>, marked “for the inspector”.", depth: 2}
      - {text: "A christening mug worth <value> gold is <spot>, with a candle that burns under water.",
         depth: 2}
      - {text: "A tosher’s savings of <value> gold are <spot>, with a magnet that draws silver.", depth: 2}
      - {text: Stolen snuffboxes worth <value> gold are <spot>. One pinch cures any stink., depth: 2}
      - {text: "A lump of ambergris worth <value> gold lies in plain view, looking like everything else.",
         depth: 2}
      - {text: "A lapdog’s collar, with sapphires worth <value> gold, hangs from a nail.", depth: 2}
      - {text: "A tiara worth <value> gold is <spot>, with a cork that stops any flow.", depth: 3+}
      - {text: "Ingots from the mint, worth <value> gold, are <spot>, painted as bricks.", depth: 3+}
      - {text: "An old king’s ransom of <value> gold is <spot>, with waders that leave no tracks.",
         depth: 3+}
      - {text: "Eel pearls worth <value> gold are <spot>. One, held in the mouth, gives an hour’s breath.",
         depth: 3+}
      - {text: "A mitre worth <value> gold is <spot>, with a flask that makes any water pure.",
         depth: 3+}
      - {text: "A purse of <value> gold is <spot>, with a chalk that draws one real manhole.", depth: 3+}
      - {text: "Alchemists’ waste has gilded a dead rat, right through. It is worth <value> gold.", depth: 3+}
      - {text: A sword with a hilt worth <value> gold is stuck in the wall. Slime flees from it., depth: 3+}
    room-trap:
      - {secret: A painted canvas covers an open sump., depth: 2, features: [hidden covered-pit],
         hazard: [the bricks there have brush marks, a drop of <10 ft> into sludge, walk round the edge]}
      - {secret: A treadle fires a pipe full of old cutlery., depth: 2, features: [hidden trap],
         hazard: [forks are stuck in one wall, a stinging volley at waist height, step over the raised brick]}
      - {secret: A coin on the floor is wired to a cistern., depth: 2, features: [hidden trap],
         hazard: [it is the only clean thing here, a deluge puts out every light, leave it or cut the wire]}
      - {secret: A noose of eel skin lies under the mud., depth: 2, features: [hidden trap],
         hazard: [a counterweight hangs in the gloom, it hoists one person and empties their pockets, prod
           ahead with a pole]}
      - {secret: A lid spins over a storm shaft., depth: 3+, features: [hidden covered-pit],
         hazard: [its rim is freshly oiled, a fall of <30 ft> into fast water, wedge it with a spike]}
      - {secret: A flint on a spring stands in a seep of gas., depth: 3+, features: [hidden trap],
         hazard: [a hiss and a smell of eggs, a blast that scorches the whole room, wet the flint]}
      - {secret: A trip wire drops an iron-shod scouring ball., depth: 3+, features: [hidden trap],
         hazard: [a round dent in the floor, it flattens whoever is beneath, step over the wire]}
      - {secret: A loose flag opens a pipe from the lye works., depth: 3+, features: [hidden trap],
         hazard: [the floor is bleached in a fan, a spray that blinds and eats leather, keep to the dirty
           part]}
    key-clue:
      - A flusher’s chalk says, “<Key.name> is <key.place>. Put it BACK.” That is in room <key.room>, for the
        <lock.name> of room <lock.number>.
      - A Board circular insists that <key.name> for room <lock.number> be kept <key.place> in room
        <key.room>.
      - A burglar’s cuff is inked “<Key.name>, <key.place>.” That is in room <key.room>, for the <lock.name>
        of room <lock.number>.
      - A note in a bottle says, “Shut in. Bring <key.name>, <key.place>. Never mind, got out.” That is in
        room <key.room>, for the <lock.name> of room <lock.number>.
      - A skipping rhyme on the wall puts <key.name> <key.place> in room <key.room>, and ends at room
        <lock.number>.
    door-clue:
      - A bricklayer’s bill charges for “one wall that opens”, between room <door.room> and room
        <beyond.room>.
      - A smuggler’s route runs straight through the wall of room <door.room>, into room <beyond.room>.
      - An inspector’s report complains of a draught in room <door.room>, smelling of room <beyond.room>.
      - A love note says, “Push the bricks. I shall be behind them, with a peg on my nose.” That is the secret
        door from room <door.room> to room <beyond.number>.
      - A ratcatcher’s diary says, “Lost that rat again. Heard him laughing behind the wall.” That is the
        secret door from room <door.room> to room <beyond.number>.
    trap-clue:
      - An accident book has nine entries for <snare>, all on leaving room <snare.room>.
      - Beggars’ chalk warns of <snare> at a door of room <snare.room>.
      - A receipt covers the fitting of <snare> to a way out of room <snare.room>.
      - A note says, “Let the new lad go first. He has not met <snare>.” That is on a way out of room
        <snare.room>.
      - A Board notice regrets any inconvenience caused by <snare> at a door of room <snare.room>.
    hoard-clue:
      - A tosher’s will leaves “what I saw <hoard.place>” to whoever dares. The hoard is in room <hoard.room>.
      - A fence’s note offers a fair price for whatever is <hoard.place> in room <hoard.room>.
      - A dowser’s plan has a hole worn at room <hoard.room>, and the words “<hoard.place>!”
      - A porter’s docket reads, “One bag, clinks. Put <hoard.place>. No tip.” The hoard is in room
        <hoard.room>.
      - A tax demand is addressed to “The Valuables, <hoard.place>”. The hoard is in room <hoard.room>.
    map-rumour:
      - The flushers go round room <foe.room> these days, because of <foe>.
      - A wall in room <door.room> is not as solid as the Board was charged for.
      - A tosher saw gold <hoard.place> in room <hoard.room>, and has not slept since.
      - A flusher met <snare> on the way out of room <snare.room>, and is still off work.
      - <Faction> have <faction.prize> in room <faction.room>, and never stop talking about it.
      - <Faction> have been buying drinks for anyone who knows how to get <rival.prize> from <rival>.
      - The rat-catcher saw something <bane.place> in room <bane.room>, and says that <foe> would have a fit.
      - The old foreman kept what opens the lock in room <lock.number> <key.place> in room <key.room>, and
        thought that nobody knew.
    false-map-rumour:
      - The toshers have picked room <hoard.room> clean, down to the last farthing.
      - Room <foe.room> is empty, and a good dry place for a nap.
      - Every door of room <snare.room> has been inspected, and is perfectly safe.
      - <Faction> have lost <faction.prize>, and gone home.
      - Somebody took <bane> out of the drains years ago.
