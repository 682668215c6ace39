# The plots of a tomb, and who and what a party meets there.
adventure:
  plots:
    - foe: King <he-name>
      enemy: <enemy-name>
      enemy-name: [the Reed Lords, the Hill Kings, the Sea Peoples, the Salt Princes]
      dropped: <dropped-thing>
      dropped-thing: [gong, dinner service, bronze shield, sack of helmets]
      title:
        - The Wakeful Tomb of <foe>
        - The Last Campaign of <foe>
        - Drums Under <village>
      premise: Here <foe> was to sleep until his realm had need of him. A robber dropped a <dropped> on the
        steps, and he took the noise for an invasion by <enemy>. He is mustering his dead, and marches on
        <village> at the new moon.
      hook: Dead sergeants have been knocking at farms round <village>, and pressing the dogs into service.
        The reeve will pay <fee> gold to have it stopped before the new moon.
      ending: The army lies down again, the dogs are discharged, and nobody marches on <village>.
      bane: the old peace treaty
      climax:
        - {text: "<Foe> drills <1d4+2> dead spearmen, and takes the party for envoys of <enemy>. He wants
             their surrender, and fights from behind a wall of spears.",
           secret: "<Bane> swears peace for ever. Read aloud, it binds him to dismiss the army and lie down.
             He is also content if the party kneels and hands over one weapon each."}
        - {text: "<Foe> is having his armour strapped on by <1d4+1> dead squires. He wants the party for
             scouts, and answers a refusal with a bronze axe.",
           secret: "Shown his own seal on <bane>, he blushes and goes back to bed. He also yields if beaten in
             single combat."}
        - {text: <Foe> pushes pebbles about a chalk map for <1d3+1> dead captains. He demands to know where
             <enemy> are camped. He leads every charge himself.,
           secret: "Laid on his map, <bane> ends the war, and he lies down. The weary captains also call off
             the march if asked their opinion."}
      hoard:
        - "The army’s pay is <hoard.place>: <value> gold, and a horn that can be heard across a county."
        - "Spoils of the last war lie <hoard.place>: <value> gold, and a shield that turns to face arrows."
      sign:
        - {text: "A dent in the floor has been ringed in chalk, and labelled “first blow of the war”.",
           secret: A robber’s <dropped> made it.}
        - A muster roll on the wall lists the dead by height, under “We march at the new moon”.
        - A fresh poster shows <foe> pointing. It says “<Enemy> are upon us”.
        - A drumbeat comes through the floor, with the tramp of feet that have no boots on.
        - A dog’s collar from <village> hangs on a nail, with a corporal’s stripe sewn to it.
        - An old carving shows <foe> shaking hands with <enemy>. Someone has hung a rag over it.
        - A robber has scribbled “It was only a <dropped>. I said sorry.”
      bane-clue:
        - "A herald’s note: “<Foe> signed <bane>, and he never broke his word. It is <bane.place>.” That is in
          room <bane.room>."
        - "An order from a keen captain: “Keep <bane> <bane.place>. If <foe> sees it, the war is off.” That is
          in room <bane.room>."
      foe-clue:
        - "Orders of the day: “All ranks report to <foe> in the far room. Bring your own arms, both of them.”
          That is room <foe.room>."
        - A dispatch is addressed to “<foe>, headquarters, in the inner room”. It reports no sign of the
          enemy. That is room <foe.room>.
      wanderer:
        - A dead sergeant from the foe in room <home.room> is recruiting, and puts a coin in any open hand.
        - A dead drummer from the foe in room <home.room> marches by, and brings <1d2+1> spearmen if stopped.
        - <1d2+1> dead scouts from the foe in room <home.room>, disguised as bushes and counting the party.
      rumour:
        - The last war of <foe> ended in a treaty, and it was buried with him.
        - The dead will march on <village> at the new moon.
        - The dead began to stir on the night that a robber dropped a <dropped>.
        - <Foe> thinks that he is at war with <enemy>.
      false-rumour:
        - <Foe> is still asleep, and his officers are acting without orders.
        - The dead are arming to protect <village>, and welcome anyone from there.
        - <Foe> never made peace with anyone in his life.
      wish:
        - to enlist under <foe>, having heard that the pay is eight centuries in arrears
        - to apologise for dropping a <dropped>, but only from behind somebody large
        - to count the dead army for the reeve, and pays 15 gold for an escort
        - to sell <foe> two hundred pairs of boots, and offers a tenth for an introduction
        - to watch ancient drill at first hand, and will lend a lantern to any guide
        - to desert, having taken a dead sergeant’s coin by mistake

    - foe: Queen <she-name>
      excuse: <excuse-name>
      excuse-name: [a flood, a horse fair, a great snow, a royal wedding]
      guest: <guest-name>
      guest-name: [the miller, the schoolmaster, the midwife, the bellringer]
      title:
        - The Second Funeral of <foe>
        - No Flowers for <foe>
        - <Foe> Requests the Pleasure
      premise: This tomb was built for <foe>, who planned her funeral for thirty years. Owing to <excuse>,
        nobody came. She has just found out, and is holding it again every night, with mourners carried off
        from <village> until somebody means it.
      hook: Black-edged invitations are arriving in <village>, and <guest> has been carried off for ignoring
        one. The parish offers <fee> gold for a rescue.
      ending: The invitations stop, and <guest> and the other mourners walk home.
      bane: the bundle of unopened condolences
      climax:
        - {text: "<Foe> lies in state with one eye open, while <guest> and <1d4+1> hoarse neighbours wail. She
             wants a eulogy. If bored, she lashes out with her long black veil.",
           secret: "Given <bane>, she reads that she was loved, and dies content. One real tear, shed for her,
             does as well."}
        - {text: "<Foe> is rehearsing <guest> and <1d4+1> neighbours in a slow march. She wants the party to
             carry her. Four dead footmen seize anyone who smiles, and she hits hard with a sceptre.",
           secret: "Every letter in <bane> says that she is missed. Hearing one, she frees everyone and rests.
             So does carrying her three times round the room without a smile, though she snores."}
        - {text: <Foe> is marking the grief of <guest> and <1d4+1> neighbours out of ten. She demands that the
             party do better. Her own wail cracks stone and knocks people flat.,
           secret: "Handed <bane>, she reads that she was missed, frees all and rests. She also settles for a
             sworn promise of flowers every year."}
      hoard:
        - "The mourners’ fees, never claimed, are <hoard.place>: <value> gold, and a veil that hides its
          wearer from the dead."
        - "The funeral fund is <hoard.place>: <value> gold, and a jet brooch that grows warm near a true
          friend."
      sign:
        - A book of mourners hangs on a string. The only old entry is the undertaker’s.
        - {text: A heap of peeled onions makes the eyes run.,
           secret: The captives from <village> use them to weep on cue.}
        - A notice says “Funeral tonight. Again. Attendance is compulsory.”
        - Distant wailing breaks off. A sharp voice says “From the top”, and it starts afresh.
        - An ancient chalk note says “Nobody here, owing to <excuse>. Post has come. Put it somewhere.”
        - "A wet handkerchief is knotted round a note from <guest>: “Ninth funeral. Cannot cry any more. Send
          help.”"
        - A seating plan for two thousand covers the wall. Every name has been struck out, hard.
      bane-clue:
        - "An undertaker’s note: “They all wrote, and so kindly. I left <bane> <bane.place>.” That is in room
          <bane.room>."
        - "A footman’s confession: “<Foe> thinks nobody cared. I dare not say that <bane> is <bane.place>.”
          That is in room <bane.room>."
      foe-clue:
        - "A black-edged card: “<Foe> will be mourned in the far room. Bring your own tears.” That is room
          <foe.room>."
        - An order of service puts “weeping, four hours” in room <foe.room>, “led by the deceased”.
      wanderer:
        - <1d2+1> dead footmen from the foe in room <home.room>, handing out black armbands and taking names.
        - A dead dresser from the foe in room <home.room> is dyeing everything black, with a bucket and a long
          brush.
        - Two dead pallbearers from the foe in room <home.room> are looking for mourners, with a net.
      rumour:
        - Nobody came to the funeral of <foe>, because of <excuse>.
        - The people taken from <village> are alive, and very hoarse.
        - Hundreds wrote to say that they missed <foe>, but she never saw the letters.
        - <Foe> attends her own funeral every night, and finds fault.
      false-rumour:
        - <Foe> loves a joke, and frees anyone who arrives laughing.
        - The people taken from <village> have been turned to stone.
        - <Foe> only wants to be left alone, and cannot bear a fuss.
      wish:
        - to answer a black-edged invitation before being fetched, and would like company
        - to get a basket of throat sweets to <guest>, whom <foe> has carried off
        - to be hired as chief mourner, and will pay 10 gold for an honest review
        - to learn one nice thing about <foe>, in case of being asked
        - to sell <foe> a cartload of lilies before they turn
        - to slip home unnoticed, having laughed during last night’s funeral

    - foe: Treasurer <he-name>
      levy: <levy-name>
      levy-name: [window tax, goose tax, beard tax, chimney tax]
      heirloom: <heirloom-name>
      heirloom-name: [silver christening cup, gold chain of office, silver mace, golden weathercock]
      title:
        - The Long Account of <foe>
        - <Foe> and the Final Demand
        - The Arrears of <village>
      premise: <Foe> was buried here with the royal accounts, which were one penny out. He has traced it to
        the <levy> of <village>, and added nine centuries of interest. Every coin in the valley has rolled to
        him, and next week he takes the roofs.
      hook: The money of <village> has rolled off up the hill by itself, and the parish’s <heirloom> went
        after it. The mayor promises <fee> gold for that, as soon as there is any gold.
      ending: The claim is void and the roofs are safe. The valley’s money, which lies in drifts round <foe>,
        rolls home by itself.
      bane: the mislaid penny
      climax:
        - {text: "<Foe> dictates a final demand to <1d4+1> dead clerks. He wants the party to declare all that
           they carry. He fights by calling their coins to him, through armour.",
           secret: "Handed <bane>, he balances the books and crumbles happily. An hour with his sums also
             shows that a clerk signed for the penny, which clears the village."}
        - {text: "<Foe> paces about with an abacus, while two clay bailiffs stick labels on things. He offers
             to take the party in part payment. He flicks beads like slingstones, and the bailiffs grab.",
           secret: "<Bane> proves that <village> paid, and he refunds everything and crumbles. Smash the
             abacus, and he must begin nine centuries of sums again."}
        - {text: "<Foe> is biting coins one by one, and <1d4+1> dead clerks write down the results. He wants
             the party as debt collectors. He fights with red tape, which knots itself round wrists.",
           secret: "He must accept <bane> and close the account for ever. He must also stop for any appeal in
             writing, and those take a century."}
      hoard:
        - "The takings are <hoard.place>: <value> gold, and the <heirloom> of <village>, with a label on it."
        - The <heirloom> of <village> lies <hoard.place>, with <value> gold and a pen that cannot write a
          false sum.
      sign:
        - A copper coin rolls in on its edge, pauses as if lost, and rolls on.
        - One long sum covers the wall. It begins with a penny and ends at the floor.
        - A label on the ceiling says “Ceiling, one. Seized for <levy>.”
        - Purses tug gently at their strings, and beads click somewhere far off.
        - {text: "A tally stick from <village> is notched “<levy>, paid in full”.",
           secret: It is true. A clerk dropped the last penny.}
        - A draft notice says “Roofs will be collected next week. Please have them ready.”
        - An old epitaph for <foe> reads “He could not rest while it was a penny out”.
      bane-clue:
        - "A clerk’s confession: “They did pay. I dropped it. <Bane> is <bane.place>, and no other will do.”
          That is in room <bane.room>."
        - "A sweeper’s note: “Saw <bane> <bane.place>. Is that what <foe> has been shouting about?” That is in
          room <bane.room>."
      foe-clue:
        - "A demand in red ink: “Pay <foe> in person, in the inner room. No excuses, including death.” That is
          room <foe.room>."
        - A slip says “All queries about <levy> to the far room. Expect to be valued.” That is room
          <foe.room>, where <foe> is.
      wanderer:
        - A clay bailiff from the foe in room <home.room> is labelling things as seized, and starts on the
          party’s boots.
        - <1d2+1> dead clerks from the foe in room <home.room>, herding a flock of coins with a ruler.
        - A dead assessor from the foe in room <home.room> wants everyone’s income, and follows until told.
      rumour:
        - The whole debt of <village> grew from one penny.
        - <Village> did pay its <levy>, and the money was lost inside the tomb.
        - Coins roll to <foe> of their own accord.
        - When the money runs out, <foe> will take the roofs.
      false-rumour:
        - Any penny at all will settle the debt of <village>.
        - <Foe> cannot count, and believes whatever figure he is told.
        - The money is being stolen by a living thief with a lodestone.
      wish:
        - to catch up with a life’s savings, last seen rolling this way
        - to dispute a bill for nine centuries of <levy>, and needs a witness
        - to learn how <foe> calls coins, for reasons of business
        - to be declared dead, for tax purposes
        - to spy on <foe> for the present king’s treasury, and pays 20 gold for an escort
        - to peel off a label that says “seized”, which no soap will shift

    - foe: Doctor <trade-name>
      trade-name: [Pellam Crake, Lucius Dabb, Ambrose Quill, Horace Vetch, Septimus Mudge]
      tonic: <tonic-name>
      tonic-name: [Royal Restorative, Elixir of Ages, Imperial Pick-Me-Up, Dynasty Drops]
      habit: <habit-name>
      habit-name: [demanding tribute, ordering pyramids, declaring war on the geese, knighting the pigs]
      title:
        - The Famous <tonic> of <foe>
        - One Spoonful After Meals
        - The Private Practice of <foe>
      premise: Forty monarchs lay quietly in this tomb. Then <foe>, a living quack, began sweeping up their
        dust for his <tonic>, and those who take it turn slowly into dead royalty. A cartload waits in
        <village>, and leaves for the city on market day.
      hook: Half of <village> has started <habit>, and the only clue is a medicine bottle with tomb sand in
        it. The apothecary offers <fee> gold for the maker’s recipe book, so that she can brew a cure.
      ending: The cartload never leaves. With the recipe book, the apothecary cures <village> in a week.
      bane: the roll of royal names
      climax:
        - {text: "<Foe> is corking bottles with <1d4+1> hired toughs. He offers the party a free sample and a
             job. Cornered, he swigs his stock and fights like a warrior king.",
           secret: "Read aloud, <bane> calls the monarchs home from him and from every bottle, however far. A
             hard thump in the stomach also brings them up, and leaves a frightened salesman."}
        - {text: "<Foe> wears three crowns, and is arguing with himself in five voices. He orders the party to
             kneel. His <1d4+1> bottlers swing ladles, and he throws flasks of choking dust.",
           secret: "Read aloud, <bane> draws the monarchs out of him and every bottle. Ask which is senior,
             and they knock him senseless."}
        - {text: "<Foe> is practising his sales talk on <1d4+1> dosed porters, who all think that they are
             emperors. He wants testimonials. He hides behind the porters, and jabs with a sword stick.",
           secret: "Reading <bane> cures the porters and empties every bottle, so he gives up. The porters
             also turn on him if told that he plans a republic."}
      hoard:
        - The doctor’s recipe book is <hoard.place>, with <value> gold in sticky coins.
        - "The profits are <hoard.place>: <value> gold, the doctor’s recipe book, and one bottle that really
          does cure colds."
      sign:
        - There is no dust here at all, only the marks of a small, greedy brush.
        - A spoilt label says “<tonic>. Feel like a king! Contains real king.”
        - An empty bottle lies on its side, muttering decrees.
        - The air smells of liquorice and cheap gin, over old myrrh.
        - A chalked tally reads “9,400 bottles sent down to the carter in <village>. City on market day.”
        - A tester’s diary begins “I feel well”. It ends “We feel well, and shall have a pyramid”.
        - A priest’s inscription says “Scatter us as you will. We come when our names are called.”
      bane-clue:
        - "A note from <foe>: “NOBODY is to read out <bane>. It spoils the stock. Leave it <bane.place>.” That
          is in room <bane.room>."
        - "A priest’s tablet: “To call the dust home, read <bane>, <bane.place>.” That is in room
          <bane.room>."
      foe-clue:
        - "A carter’s docket: “Corks, ten thousand, for <foe>, in the inner room. Do not accept a drink.” That
          is room <foe.room>."
        - A handbill says “Sweepers wanted. Apply to <foe> in the far room. No questions.” That is room
          <foe.room>.
      wanderer:
        - <1d2+1> hired sweepers from the foe in room <home.room>, after any dust, including what is on the
          party.
        - A dosed porter from the foe in room <home.room> is making a royal progress, and expects to be
          carried.
        - A hired tough from the foe in room <home.room> is forcing spoonfuls of <tonic> on trespassers.
      rumour:
        - The <tonic> is made from the dust of dead monarchs.
        - <Foe> is as alive as anyone, and doing very well out of the dead.
        - The royal dead must come when their names are read out.
        - A great load of bottles leaves for the city on market day.
      false-rumour:
        - The <tonic> is only coloured water, and quite safe.
        - <Foe> is a mummy, and a splash of holy water will finish him.
        - A second bottle of <tonic> undoes the first.
      wish:
        - to get a refund on six bottles of <tonic>
        - to stop <habit>, and will try any cure
        - to be addressed as Majesty, after one spoonful, and knights anyone who obliges
        - to take a sample to the College of Physicians, and pays 20 gold for a full bottle
        - to collect three weeks’ sweeping wages from <foe>
        - to find out which bottle an ancestor is in

    - foe: Overseer <clay-name>
      clay-name: [Ubbu, Dab, Tuk-Tuk, Shabti, Nub, Okko]
      landmark: <landmark-name>
      landmark-name: [brewery, temple, mill, schoolhouse]
      wonder: <wonder-name>
      wonder-name: [ballroom, boating lake, second-best throne room, giraffe house]
      title:
        - The Great Works of <foe>
        - <Foe> Digs On
        - Room for Improvement
      premise: A king told his clay servants to enlarge this tomb until he said stop, and died. They have dug
        for a thousand years. Their new <wonder> lies far beyond these rooms, under <village>, and in three
        days <foe> will order its props pulled out.
      hook: Up in <village>, the <landmark> has sunk <a yard = 3 ft>, and there is knocking under every
        street. The village offers <fee> gold to whoever follows the noise into the old tomb and stops it.
      ending: The props stay in and the knocking stops. The clay diggers shore up the <landmark> before they
        rest.
      bane: the king’s ivory clapper
      climax:
        - {text: "<Foe>, a clay figure twice a man’s height, is checking plans with <2d4> clay diggers. It
             hands the party picks, and takes a mallet to shirkers.",
           secret: "One clack of <bane> stills it and its diggers for ever. So does scraping the king’s order
             off its brow, which takes a climb and a blade."}
        - {text: "<Foe>, huge and much mended, is patching <1d4+2> clay diggers. It wants the party’s names
             for the night shift. It fights by throwing wet clay, which sets in moments.",
           secret: "At the sound of <bane>, every clay servant sits down for good. Handed any sketch with an
             arrow on it, it digs the other way instead."}
        - {text: "<Foe>, a clay giant, is sounding the walls while <2d4> diggers wait. It asks for word from
             the king. It brings the roof down on hecklers.",
           secret: "<Bane> counts as the king’s own “stop”, and stills them all. So does the word itself, from
             anyone who is wrapped in strips of cloth and sounds royal."}
      hoard:
        - "A thousand years of finds lie sorted <hoard.place>: raw gems worth <value> gold, and a pick that
          makes no noise."
        - "The building fund is <hoard.place>: <value> gold, and a thumb-sized clay digger that works for an
          hour each day."
      sign:
        - "A work order is cut in the wall: “Bigger, until I say stop.” A death notice is cut just under it."
        - Small square footprints of wet clay cross the floor in their hundreds.
        - A board says “365,000 days without a break”.
        - A plan shows a vast <wonder>. Faint lines on top of it are the streets of <village>.
        - Far-off picks keep perfect time, and grit trickles from the ceiling.
        - A clay hand, worn down to the wrist, has been tagged “replace”. It is still making digging motions.
        - A roof tile from the <landmark> has been labelled “obstruction overhead. Props out in three days.”
      bane-clue:
        - "A chamberlain’s note: “The king meant to stop <foe> with his clapper at teatime. I have put it
          <bane.place>.” That is in room <bane.room>."
        - "Tiny letters, pressed in clay: “We are so tired. <Bane> is <bane.place>. We may not touch it.” That
          is in room <bane.room>."
      foe-clue:
        - A clay tablet says “New hands report to <foe> in the inner room. Mind your heads.” That is room
          <foe.room>.
        - A works plan marks room <foe.room> “<foe>. All requests to stop will be refused here.”
      wanderer:
        - <1d4+1> clay diggers from the foe in room <home.room>, carrying spoil in a straight line through
          anyone in the way.
        - A clay surveyor from the foe in room <home.room> is chalking crosses on things to be removed, such
          as the party.
        - A cracked clay hod carrier from the foe in room <home.room> asks in a whisper whether it is teatime
          yet.
      rumour:
        - The diggers are made of clay, and nobody ever told them to stop.
        - The old king ended each day’s work with an ivory clapper.
        - The digging has reached right under <village>.
        - <Foe> is twice the height of a man, and takes orders only from its king.
      false-rumour:
        - The diggers rest at night, and can be walked past then.
        - <Foe> will stop for anyone who asks politely.
        - The knocking comes from trapped miners, who will reward their rescuers.
      wish:
        - to find the cellar of the <landmark>, which has gone somewhere
        - to hire a dozen clay diggers for a canal, and pays 25 gold for an introduction
        - to teach the clay servants about holidays
        - to finish a map of the tomb, which is larger every morning
        - to put down a pick, issued by <foe> last week, without being noticed
        - to learn how deep the digging goes before buying a house in <village>

    - foe: Old Mother <beetle-name>
      beetle-name: [Khepra, Trundle, Skarab, Bronzeback, Tumble]
      days: <1d6+5>
      crop: <crop-name>
      crop-name: [barley, grapes, flax, melons]
      title:
        - The Long Night of <village>
        - The Golden Burden of <foe>
        - Where <foe> Went Down
      premise: Each night the morning of <village> passes through this tomb, rolled along by a sacred beetle.
        That beetle, <foe>, has grown tired of going unthanked, and is keeping it to warm her eggs. It has
        been dark for <days> days, and the <crop> will soon fail.
      hook: The sun has not risen on <village> for <days> days, but light is leaking from the old tomb. The
        farmers offer <fee> gold to whoever brings the morning back.
      ending: The sun rises on <village> within the hour, in time to save the <crop>.
      bane: the priests’ dawn trumpet
      climax:
        - {text: "<Foe>, a beetle as big as a wagon, is curled round her eggs and a ball of daylight. She
             wants the party to hush. She fights by bowling the ball, which scorches and dazzles.",
           secret: "At a note from <bane>, she must roll the morning out. She also gives it up if the party
             tucks her eggs in with cloaks and blankets."}
        - {text: "<Foe>, a vast blue beetle, is polishing a ball of daylight among her eggs and <1d4+1> grubs.
             She asks when anyone last thanked her. She charges with her horn.",
           secret: "Blow <bane>, and habit carries her off to work. A sincere hymn of thanks, promised yearly,
             also wins her. She turns slowly."}
        - {text: "<Foe>, a beetle the size of a hut, dozes on a ball of daylight among her eggs. She wants the
             party as nursemaids. Angered, she opens her wings and blows them off their feet.",
           secret: "At the sound of <bane>, the morning rises, and she goes back to work. Four strong people
             can also roll it out, if someone keeps her talking about her eggs."}
      hoard:
        - "Old offerings to the dawn lie <hoard.place>: <value> gold, and a chip of sunrise that lights a
          room."
        - A ball of rolled gold leaf is <hoard.place>, worth <value> gold. Inside is a wing case that no fire
          can heat.
      sign:
        - A scorched track, <a yard = 3 ft> wide, runs across the floor. Daisies have come up along it.
        - A smear of pink light clings to the wall, and smells of dew.
        - {text: Birdsong is coming out of a crack in the stone.,
           secret: The larks of <village> followed the morning in.}
        - A carving shows priests thanking a beetle. The tally of thanks under it stops three centuries ago.
        - A piece of eggshell as big as a bowl is still warm.
        - Shadows here are long and golden, as if it were six on a summer morning.
        - Big, scratchy letters say “Every day for three thousand years, and NOT ONE WORD”.
      bane-clue:
        - "A priest’s rota: “If <foe> oversleeps, fetch <bane>, <bane.place>. It has never failed.” That is in
          room <bane.room>."
        - "A painted hymn: “The morning must go when it sounds.” Under it is “<bane>: <bane.place>”. That is
          in room <bane.room>."
      foe-clue:
        - A timetable of the night’s twelve hours ends at room <foe.room>. Scratched beside it is “and here it
          STAYS”.
        - "A sunburnt robber’s note: “Broad day in the far room. <Foe> is sitting on it.” That is room
          <foe.room>."
      wanderer:
        - <1d2+1> beetles from the foe in room <home.room>, as big as calves, confiscating lanterns to warm
          the eggs.
        - A glowing grub from the foe in room <home.room> has strayed, and screams for its mother if touched.
        - A soldier beetle from the foe in room <home.room> is hunting down anything that sounds like a
          trumpet.
      rumour:
        - The morning of <village> is a ball, and a beetle rolls it.
        - <Foe> has laid eggs, and needs to keep them warm.
        - The priests kept a trumpet for days when the dawn was late.
        - Nobody has thanked <foe> for three hundred years.
      false-rumour:
        - <Foe> has eaten the morning, and must be cut open.
        - The morning is quite cool, and would go in a pocket.
        - <Foe> is a witch, and cannot abide bright light.
      wish:
        - to dry one load of washing, and has followed the light this far
        - to catch a jar of daylight for some seedlings, and pays 15 gold for it
        - to keep it dark a little longer, having a debt due at sunrise
        - to see a sunrise from the back, and needs an escort
        - to thank <foe> in verse, and needs a rhyme for “beetle”
        - to get to bed, having sworn <days> days ago to stay up until dawn

    - foe: Ferryman <ferry-name>
      ferry-name: [Garrow, Mahaf, Orrin, Skerry, Urshan]
      fake: <fake-name>
      fake-name: [tin buttons, painted washers, wooden pennies, flattened peas]
      granny: <granny-name>
      granny-name: [Granny Tibbs, Great-Aunt Orla, Widow Hask, Nan Pollard]
      title:
        - No Crossing with <foe>
        - <Foe> Ships His Oars
        - The Last Boat from <village>
      premise: From this tomb, <foe> has always rowed the dead to the next world. For years the thrifty folk
        of <village> have buried them with <fake> for the fare, and now he has stopped work. The dead are
        giving up and going home, more of them each night.
      hook: <Granny> was buried last month in <village>, and has come home and wants her bed back. Her family
        offers <fee> gold to whoever finds out why the dead will not stay in the tomb.
      ending: The ferry runs that night. <Granny> and the other dead go back to catch it.
      bane: the first fare ever paid
      climax:
        - {text: "<Foe> sits on the floor with folded arms, while <2d4> ghosts plead with him. He wants his
           back pay. He fights with an oar that numbs limbs.",
           secret: "Shown <bane>, he remembers his oath, and rows again. He also does so for 30 real gold, and
             a written pledge of the rest."}
        - {text: "<Foe> is sorting <fake> into heaps, watched by <1d4+1> drowned deckhands. He tries to hand
             the party his oar. He fights by calling up a black tide, waist deep.",
           secret: "Pressed into his palm, <bane> holds him to his oath, and he rows. Whoever takes the oar
             also ends the strike, but is ferryman for a year."}
        - {text: "<Foe> is painting a placard, and <1d4+1> drowned deckhands hold the pot. He wants the party
             to carry his demands to <village>. He fights with a boathook.",
           secret: "He cannot refuse <bane>, which pays for everyone for ever. A signed promise of honest
             fares and one holiday a year also does it."}
      hoard:
        - "The honest fares of better days are <hoard.place>: <value> gold, and a ticket marked “return”."
        - "The ferry’s takings are <hoard.place>: <value> gold, mixed with <fake>, and a lantern that shines
          through any fog."
      sign:
        - A handful of <fake> has been flung at the wall, hard enough to stick.
        - A notice says “No sailings until further notice. You know why.”
        - A chalk line is marked “Queue here. From this point, eleven years.”
        - A luggage label says “<granny>, for the Next World”. Across it is written “Gave up. Gone home.”
        - It smells of river mud. A chalk note says “Boat sent away. Comes when I whistle, and I shall not.”
        - "An undertaker’s bill from <village> lies here. It ends “Fare: <fake>. He never looks.”"
        - An ancient carving shows a young boatman swearing an oath on a single shell.
      bane-clue:
        - "A deckhand’s scrawl: “<Foe> swore on <bane> to carry everyone. It is a shell, <bane.place>.” That
          is in room <bane.room>."
        - "A ghost’s petition: “Will someone with hands fetch <bane>? <Foe> cannot refuse it. Try
          <bane.place>.” That is in room <bane.room>."
      foe-clue:
        - "A placard says “Fair fares! Meeting in the inner room. Speaker: <foe>.” That is room <foe.room>."
        - A torn ticket says “Complaints to <foe>, in the far room. Stand clear of the oar.” That is room
          <foe.room>.
      wanderer:
        - <1d2+1> drowned deckhands from the foe in room <home.room>, on picket, and turning back anyone who
          looks ill.
        - A drowned purser from the foe in room <home.room> is biting every coin in the tomb, and asks for the
          party’s.
        - A drowned mate from the foe in room <home.room> is handing out wet leaflets, and takes offence if
          one is dropped.
      rumour:
        - <Village> has been burying its dead with <fake> in place of coins.
        - Nobody has crossed to the next world from here in months.
        - <Foe> once swore an oath on the first fare that he took.
        - More of the dead come home to <village> every night.
      false-rumour:
        - <Foe> is nearly blind, and will take any round thing as payment.
        - The dead are coming home because a necromancer has called them.
        - <Foe> only stopped because he has lost his oar.
      wish:
        - to book a crossing for a late uncle, who will not leave the kitchen
        - to swap a grandmother’s fare for a real coin before anyone finds out
        - to keep the ferry stopped until a dead father says where the will is
        - to start a rival ferry, and is looking for investors
        - to ask <foe> what the far side is like, and pays 20 gold for an escort
        - to keep it quiet who sold <village> all those <fake>

    - foe: Architect <she-name>
      lure: <lure-name>
      lure-name: [the Moon Ruby, the Emerald Goose, the Crown of Nine Rivers, the Singing Pearl]
      heir: <heir-name>
      heir-name: [Wilmot, Jasper, Osric, Piers]
      title:
        - The Masterpiece of <foe>
        - The Sure and Certain Road to <lure>
        - With the Compliments of <foe>
      premise: <Foe> designed this tomb, and was buried in it to keep its secrets. Nobody has ever admired her
        work, so she posts out maps to an imaginary treasure, <lure>, and takes notes on who comes. She is
        keeping her latest visitor for further tests, and has ordered a thousand more maps.
      hook: Young <heir> of <village> got a treasure map in the post, and went off after <lure> with a
        borrowed rope. His mother will pay <fee> gold to have him back.
      ending: Young <heir> goes home with the rope, and no more maps are posted.
      bane: the king’s list of defects
      climax:
        - {text: "<Foe>, a brisk mummy, is timing young <heir> as he dodges a sandbag. She wants the party’s
             frank opinion of the tomb. She fights by stamping on slabs, which fire darts.",
           secret: "Shown <bane>, she is mortified, frees him and cancels the maps. She also relents if the party
             praises three things that it really saw on the way here."}
        - {text: "<Foe> is measuring young <heir> for a pit, helped by <1d4+1> dead draughtsmen. She wants the
             party to go out and come in again, faster. She swings a plumb bob like a flail.",
           secret: "<Bane> begins “Damp. Draughty. Squint pillars.” Hearing that, she frees him and retires.
             She also gives up <heir> and her maps if anyone asks her to design their own tomb."}
        - {text: "<Foe> lectures on lintels to young <heir>, who is in a net. She wants a larger audience, for
             ever. She fights with giant compasses, and any line that she draws becomes a low wall.",
           secret: She will give up her prisoner and her maps to have <bane> burned unread. She also yields
             for a promise to publish her plans under her name.}
      hoard:
        - "The savings of <foe> are <hoard.place>: <value> gold, and a chalk that marks stone from the other
          side."
        - "Test subjects’ belongings are <hoard.place>: <value> gold, forty identical maps, and a rope that
          unties when asked."
      sign:
        - A dropped map promises <lure>. Its corner says “copy 212”.
        - A small plaque says “You are now passing a very fine cornice”.
        - "A chalk note reads “Subject <heir>: eleven seconds. Screamed. Did not notice the vaulting.”"
        - A card on a string asks “How did you find this room? Fiendish, Quite fiendish, Other.”
        - A spyhole at eye height has pencil shavings under it.
        - A printer’s proof shows <lure>. A note says “Make it bigger. It need not exist. 1,000 copies.”
        - {text: A crack has been hastily painted over.,
           secret: It is item six on the king’s list of defects.}
      bane-clue:
        - "A draughtsman’s note: “<Foe> cannot bear to see <bane>, so I put it <bane.place>.” That
          is in room <bane.room>."
        - "A royal memorandum: “Forty faults, and the drains! <Bane> is filed <bane.place>. <Foe> will not
          like it.” That is in room <bane.room>."
      foe-clue:
        - A card says “Survivors are asked to report to <foe> in the inner room, for a short interview.” That
          is room <foe.room>.
        - A map to <lure> has its cross on room <foe.room>. On the back is “Subjects collected here”.
      wanderer:
        - <1d2+1> dead draughtsmen from the foe in room <home.room>, following the party with a sandglass and
          taking notes.
        - A clay workman from the foe in room <home.room> is chalking a score on everything that the party has
          touched.
        - A dead postman from the foe in room <home.room> is on his way out with a sack of maps, and defends
          it.
      rumour:
        - There is no such thing as <lure>.
        - The treasure maps are all in one hand, and are posted from the tomb.
        - Young <heir> is alive, and is being kept busy.
        - The king found forty faults in the tomb, and <foe> never got over it.
      false-rumour:
        - Whoever reaches the cross on the map will find <lure>.
        - <Foe> is modest, and hates to hear her work praised.
        - Young <heir> got out long ago, and is living richly in the city.
      wish:
        - to find <lure>, and believes that nobody else has the map
        - to compare treasure maps with someone, having begun to have doubts
        - to sketch the vaulting, and is the first visitor who has noticed it
        - to be paid by <foe> for printing a thousand maps
        - to get back a rope, lent to the missing lad <heir>
        - to engage <foe> to design a pantry that children cannot get into

  factions:
    - name: the Spadefoot gang
      prize: the last cask of lamp oil
      wants: They are tomb robbers of the fifth generation, and proud of their manners. They want
        <rival.prize> from <rival>, because Grandfather tried for the same and failed, and the family feels
        it.
      camp:
        - {text: "Mother Spade and <1d4+2> robbers of <faction> sit round <prize>. They offer tea first, and
             fight with shovels and thrown sand.",
           secret: "Mother Spade points out every trap to anyone who brings her <rival.prize>, and knows that
             <foe> is in room <foe.number>."}
        - {text: "Uncle Crowbar is teaching <1d4+2> of <faction> to fall quietly, with <prize> for a seat.
             They charge strangers a toll, and fight by dousing the lights.",
           secret: "For <rival.prize>, Uncle Crowbar lends two diggers, who can open any door in an hour."}
      post:
        - A lookout for <faction> hoots like an owl at strangers, and brings help from room <faction.number>.
        - Two of <faction> are prising up a slab, and claim to be repairing it.
        - A string of spoons is stretched at shin height, to warn <faction>.
        - An apprentice of <faction> guards a sack, and can be bribed with food.
      wanderer:
        - <1d2+1> robbers from room <home.room>, tapping the walls for hollows.
        - A robber from room <home.room> is walking backwards, and sweeping away his tracks.
        - Two robbers from room <home.room> are carrying a gilt bedstead, and ask for a hand.

    - name: the Night Wardens
      prize: the register of the dead
      wants: They are dead watchmen who like everything in its proper grave. They want <rival.prize> from
        <rival>, because nothing may be kept in the tomb unless they have signed for it.
      camp:
        - {text: "Head Warden Osk and <1d4+2> of <faction> pore over <prize>. With hooked staves, they arrest
           anyone who cannot give a grave number.",
           secret: "For <rival.prize>, Osk issues passes, which the tomb’s common dead respect."}
        - {text: "Sergeant Merit inspects <1d4+2> of <faction>, with <prize> chained to her wrist. She gives
             strangers an hour to leave or lie down. They fight in a line, ringing handbells.",
           secret: "For <rival.prize>, Sergeant Merit tells where <bane> is: room <bane.number>."}
      post:
        - A skeleton of <faction> lets by anyone who is carrying flowers.
        - A sign from <faction> says “Visiting hours are over”. A bell on it rings in room <faction.number>.
        - Two of <faction> are chalking round a dropped crumb.
        - A sentry of <faction> searches everyone who leaves, and nobody who comes in.
      wanderer:
        - <1d2+1> dead wardens from room <home.room>, counting heads and getting too many.
        - A dead warden from room <home.room> calls out “Midnight, and all are dead”.
        - Two dead wardens from room <home.room> are marching a stray skeleton back to bed.

    - name: the Fellows of the Trowel
      prize: the only hieroglyph dictionary
      wants: They are scholars on a dig, and their grant runs out this week. They want <rival.prize> from
        <rival>, since they must bring home something to show for the money.
      camp:
        - {text: "Professor Anstey and <1d4+2> of <faction> are quarrelling over <prize>. They take strangers
             for porters, and fight badly, with ranging poles.",
           secret: "For <rival.prize>, Professor Anstey translates anything, and mentions that <bane> is in
             room <bane.number>."}
        - {text: "Dean Porrow dictates to <1d4+1> of <faction>, and is sitting on <prize>. He asks strangers
             for references. His cook does the fighting, and is very good.",
           secret: "Dean Porrow pays 60 gold for <rival.prize>, and throws in the cook for a day."}
      post:
        - A student of <faction> has been told to guard a potsherd, and will.
        - String and pegs mark a claim by <faction>. Stepping inside brings a shout.
        - Two of <faction> are taking a rubbing, and need someone to hold the corner.
        - A junior of <faction> sleeps on watch, with a whistle in her mouth.
      wanderer:
        - <1d2+1> scholars from room <home.room>, reading the ceiling and about to walk into something.
        - A student from room <home.room> is unrolling a tape measure, and asks the party to hold the end.
        - A scholar from room <home.room> tries to label the oldest member of the party.

    - name: the Late Diners
      prize: the jar of thousand-year honey
      wants: They are a dining club of ghouls, who touch nothing under a century old. They want <rival.prize>
        from <rival> to show off at their annual dinner.
      camp:
        - {text: "Lord Marrow and <1d4+2> ghouls of <faction> are sniffing <prize>. They find the living too
             fresh, and bow. If insulted they fight with long forks.",
           secret: "For <rival.prize>, Lord Marrow will invite <foe> to dinner, which draws off the servants
             for an hour."}
        - {text: "Dame Sallow plans a menu round <prize> with <1d4+1> ghouls of <faction>. She asks to reserve
             the party for later. Their claws numb, and they apologise.",
           secret: "Dame Sallow gives a spoonful, which heals any hurt, to each who helps her to
             <rival.prize>."}
      post:
        - A ghoul waiter of <faction> asks whether the party has booked.
        - A card says “Laid down by <faction>. Not ready until next century.”
        - Two ghouls of <faction> are sniffing the walls, and guessing the year.
        - A ghoul doorman of <faction> turns away anyone without a collar.
      wanderer:
        - <1d2+1> ghouls from room <home.room>, out for a stroll between courses.
        - A ghoul cook from room <home.room> wants to borrow some salt.
        - A ghoul from room <home.room> is carrying a covered dish, which is complaining.

    - name: the Rightful Heirs
      prize: the sealed royal will
      wants: They are distant cousins of the royal dead, come to inherit. They want <rival.prize> from
        <rival>, because Grandmother always said that it was meant for them.
      camp:
        - {text: "Aunt Honoria and <1d4+2> of <faction> watch <prize>, and each other. They take strangers for
             more cousins, and fight with umbrellas and a hired duellist.",
           secret: "For <rival.prize>, Aunt Honoria writes the party in for a twentieth, and lends the
             duellist."}
        - {text: "Cousin Aubrey is drawing a family tree for <1d4+2> of <faction>, with <prize> down his
             shirt. He asks strangers to sign away all claims. They fight in a scrum.",
           secret: "For <rival.prize>, Cousin Aubrey passes on a family secret: the best things are in room
             <hoard.number>."}
      post:
        - A nephew of <faction> is tying name tags to everything that he likes.
        - Two of <faction> have hold of one vase, and each asks the party for justice.
        - A lawyer for <faction> serves a writ on all who pass.
        - A deaf great-uncle of <faction> keeps watch, and bellows a welcome.
      wanderer:
        - <1d2+1> cousins from room <home.room>, measuring up for curtains.
        - A niece from room <home.room> is comparing her nose with every carving.
        - A valuer from room <home.room> offers insulting prices for the party’s gear.

    - name: the Bandaged Cats
      prize: the golden mouse
      wants: They are sacred cats, long mummified, who were gods once and have not forgotten. They want
        <rival.prize> from <rival>, chiefly because somebody else has it.
      camp:
        - {text: "Great Miu and <2d4+2> of <faction> lie in a heap on <prize>. They speak only to those who
             kneel. They fight by tripping, then all at once.",
           secret: "For <rival.prize>, Great Miu sends a kitten along, which hisses when anything living or
             dead is in the next room."}
        - {text: "Old One-Ear bats <prize> about, before <2d4+2> of <faction>. He demands fish, in a rich bass
             voice. They drop on enemies from above.",
           secret: "Old One-Ear has sat on everything here, and for <rival.prize> he digs out <bane> for the
             party."}
      post:
        - One of <faction> lies just where everyone needs to step, and yowls if moved.
        - Two of <faction> stare at a spot behind the party. There is nothing there.
        - Claw marks at knee height claim this room for <faction>.
        - A sentry of <faction> pushes a pebble off a ledge as an alarm.
      wanderer:
        - <1d2+1> mummified cats from room <home.room>, stalking a trailing bootlace.
        - A mummified cat from room <home.room> brings the party a dead scarab, and waits for praise.
        - A mummified cat from room <home.room> wants a door opened, and then does not go through.

  tables:
    he-name: [Ushoseth, Horumet, Nebrakh, Tesheb, Kemodar, Pashenk, Remose, Zebamun]
    she-name: [Ishanna, Merisset, Sabira, Tiraret, Hatemis, Ossuma, Beshara, Darenka]
    village: <village-name>
    village-name: [Nether Sallow, Tansy Cross, Dimble, Cold Harbury, Marl End, Ottery Wick, Pennyford,
                   Addlecombe]
    fee: <2d4*50>
    encounter:
      - {text: "<1d4+1> tomb beetles are rolling a skull home, and bite only if it is taken.", depth: 1,
         wanders: "One of the beetles from room <home.room>, after anything round."}
      - {text: "A skeleton dog is burying its own leg, and growls at onlookers.",
         secret: It follows anyone who throws a stick., depth: 1,
         wanders: "A three-legged skeleton dog from room <home.room>, begging for a bone."}
      - {text: "<2d4> grave rats are dragging off a wig for a nest, and rush anyone who smells of cheese.",
         depth: 1,
         wanders: "One of the grave rats from room <home.room>, trying the party’s packs."}
      - {text: A stone baboon snatches one shiny thing from each visitor.,
         secret: It will swap its loot for fruit., depth: 1,
         wanders: "A stone baboon from room <home.room>, wearing a stolen hat and wanting another."}
      - {text: "A cloud of shroud moths is finishing a cloak. They want wool, and follow the brightest
           light.", depth: 1, wanders: "Shroud moths from room <home.room>, smothering any open flame."}
      - {text: "Two skeletons are squabbling over one jaw. They want a ruling, and the loser throws things.",
         depth: 1, wanders: "A jawless skeleton from room <home.room>, miming a grievance."}
      - {text: "<1d3+1> goblin sightseers are chipping off souvenirs. They want directions, and throw chisels
           if scolded.", depth: 1,
         wanders: "A lost goblin from room <home.room>, holding a guidebook upside down."}
      - {text: "A severed bandaged hand is trying on rings. It wants one more, and pinches.", depth: 1,
         wanders: "A bandaged hand from room <home.room>, scuttling after the best ring in sight."}
      - {text: A mummy is unwinding itself to find an itch. It throttles anyone who stares.,
         secret: It befriends anyone who scratches., depth: 2,
         wanders: "A half-wrapped mummy from room <home.room>, looking for something to scratch with."}
      - {text: "<1d4+2> skeleton archers are holding a contest. They need a target, and one of them has an
           apple.", depth: 2,
         wanders: "One of the skeleton archers from room <home.room>, wanting its arrows back."}
      - {text: "A cobra as long as a boat is shedding. It strikes blindly at footsteps, and wants help with
           its eyes.", depth: 2,
         wanders: "A huge cobra from room <home.room>, rubbing its head along the wall."}
      - {text: A grey lady is searching for her warmth. She asks to hold a hand.,
         secret: The hand is numb for a day., depth: 2,
         wanders: "A grey lady from room <home.room>, drifting towards the warmest person."}
      - {text: A dead wrestler is oiling his bandages. He lets nobody by without two falls out of three.,
         depth: 2, wanders: "A dead wrestler from room <home.room>, seeking someone his own size."}
      - {text: <1d3+1> clay spearmen guard a spot on the floor. They attack all who lack the password.,
         secret: "They have forgotten it, and accept any firm guess.", depth: 2,
         wanders: "Two clay spearmen from room <home.room>, asking everyone for the password, hopefully."}
      - {text: A gilded scorpion the size of a pony is collecting jewellery for its back. It stings those who
           haggle., depth: 2, wanders: "A gilded scorpion from room <home.room>, jingling as it hunts."}
      - {text: <1d3+1> bone hounds are casting about for a thief. They pull down anyone who carries grave
           goods., depth: 2,
         wanders: "One of the bone hounds from room <home.room>, on the party’s scent."}
      - {text: "A dead high priest is short of one heart for a rite. He asks nicely, then calls down a
           withering wind.", depth: 3+,
         wanders: "A dead high priest from room <home.room>, listening at chests for a good heart."}
      - {text: A beast with a crocodile’s head and a lion’s paws waits to be fed a liar. It swallows them
           whole., depth: 3+,
         wanders: "A crocodile-headed beast from room <home.room>, asking awkward questions hungrily."}
      - {text: "A sandstorm with a face is pacing the room. It wants carrying outside in a jar, and flays
           whoever laughs.", depth: 3+,
         wanders: "A sandstorm from room <home.room>, scouring the paint off everything."}
      - {text: A basalt jackal as tall as a horse is sorting the living from the dead. It corrects the
           living., depth: 3+, wanders: "A basalt jackal from room <home.room>, tracking heartbeats."}
      - {text: "The royal executioner is honing an axe that cuts stone. He wants one last commission, and is
           not fussy.", depth: 3+, wanders: "The dead executioner from room <home.room>, eyeing necks."}
      - {text: "Ten thousand scarabs stand in the shape of a prince. They demand homage, and strip a rebel in
           a minute.", depth: 3+, wanders: "A prince made of scarabs from room <home.room>, collecting bows."}
      - {text: A dead sorceress is doing her face. She needs ten years of somebody’s youth.,
         secret: She takes them with a kiss., depth: 3+,
         wanders: "A dead sorceress from room <home.room>, asking people their ages."}
      - {text: A winged bull of bronze is heating itself red. It gores all who cannot name something older
           than itself., depth: 3+,
         wanders: "A bronze bull from room <home.room>, leaving molten hoofprints."}
      - {text: "<1d4+2> royal bodyguards, mummified in armour, are avenging an insult. They never tire, and
           anyone will do.", depth: 3+,
         wanders: "One of the mummified bodyguards from room <home.room>, shield up, clearing the way."}
      - {text: "A curse has slipped its tablet and hangs here like smoke. It wants a family to ruin, and stops
           the breath.", depth: 3+, wanders: "A loose curse from room <home.room>, asking for surnames."}
    treasure:
      - {text: A mourner’s purse of <value> gold is tucked <spot>., depth: 1}
      - {text: Blue glass beads worth <value> gold are hidden <spot>., depth: 1}
      - {text: "A robber’s sock, holding <value> gold, is stuffed <spot>.", depth: 1}
      - {text: An ivory comb worth <value> gold lies <spot>., depth: 1}
      - {text: "A pot of eye paint, worth <value> gold to an actor, is <spot>.", depth: 1}
      - {text: Ferry coins worth <value> gold are wedged between the stones., depth: 1}
      - {text: A silver earring worth <value> gold glints in the dust., depth: 1}
      - {text: A set of gilt toe caps worth <value> gold is hidden <spot>., depth: 2}
      - {text: "A cake of myrrh worth <value> gold is <spot>, with a salve that closes one wound.",
         depth: 2}
      - {text: A priest’s bundle <spot> holds <value> gold and a lamp that burns blue near the dead.,
         depth: 2}
      - {text: An ebony game set worth <value> gold is <spot>. It plays against the lonely., depth:
         2}
      - {text: "A priest hid <value> gold <spot>, with a bandage that ties itself.", depth: 2}
      - {text: Gold leaf worth <value> gold can be peeled from the wall in an hour., depth: 2}
      - {text: A trodden lump of wax hides a signet worth <value> gold., depth: 2}
      - {text: A lapis collar worth <value> gold is <spot>. Snakes obey its wearer., depth: 3+}
      - {text: A spare crown worth <value> gold is <spot>. The common dead bow to it., depth: 3+}
      - {text: "Rubies worth <value> gold are <spot>, with a toy boat that grows to carry six.", depth: 3+}
      - {text: "A jar <spot> holds <value> gold and one fine afternoon, to be opened anywhere.", depth: 3+}
      - {text: "A dagger of sky iron, worth <value> gold, lies <spot>. It cuts ghosts.", depth: 3+}
      - {text: "Pearls worth <value> gold are <spot>, with a feather that sinks when someone lies.",
         depth: 3+}
      - {text: A painted eye on the wall is an emerald worth <value> gold. It sees through cloth., depth: 3+}
      - {text: "One brick is solid gold under its paint, and worth <value> gold. A scroll behind it undoes any
         curse.",
         depth: 3+}
    room-trap:
      - {secret: A slab tips over a pit., depth: 2, features: [hidden covered-pit],
         hazard: [one slab has no dust on it, "a fall of <10 ft>, and the slab swings shut", keep to the
           walls]}
      - {secret: A tile lets down a ton of sand., depth: 2, features: [hidden trap],
         hazard: [grains trickle from a seam overhead, it buries one person to the neck, step over the yellow
           tile]}
      - {secret: A wire throws a net of sticky bandages., depth: 2, features: [hidden trap],
         hazard: [flies hang in a line at knee height, the victim is wrapped tight in a minute, cut the wire
           from the side]}
      - {secret: A carved scarab fires darts., depth: 2, features: [hidden trap],
         hazard: [the wall is pocked at chest height, stale venom brings an hour’s sleep, crawl past the
           scarab]}
      - {secret: A painted floor hides a shaft of spikes., depth: 3+, features: [hidden covered-pit],
         hazard: [the flagstones ripple in a draught, a fall of <30 ft> on to bronze points, slit the cloth
           and walk round]}
      - {secret: A step drops a granite block., depth: 3+, features: [hidden trap],
         hazard: [a square of floor is crushed to powder, it flattens whoever stands there, spring it with a
           pole]}
      - {secret: A plate opens a lens on stored sunlight., depth: 3+, features: [hidden trap],
         hazard: [a line of floor has melted to glass, a beam burns through armour, turn it aside with a
           mirror]}
      - {secret: A slab breathes out embalming salt., depth: 3+, features: [hidden trap],
         hazard: [perfect dried mice lie in a ring, it dries a body to leather in a minute, cross under a
           soaked cloak]}
    key-clue:
      - A sexton’s reminder says “<Key.name> is <key.place>. Eat this note.” That is in room <key.room>, for
        the <lock.name> of room <lock.number>.
      - A robber’s cuff is inked “Locked. Try <key.place>.” That is in room <key.room>, for the <lock.name> of
        room <lock.number>.
      - A mural shows a priest putting <key.name> <key.place> in room <key.room>, and pointing to room
        <lock.number>.
      - A mourner’s card says “If we are shut, <key.name> is <key.place>. Do put it back.” That is in room
        <key.room>, for the <lock.name> of room <lock.number>.
      - A list of the last rites ends “Lock up, and leave <key.name> <key.place>.” That is in room <key.room>,
        for the <lock.name> of room <lock.number>.
    door-clue:
      - A mason’s bill charges for “one door, invisible”. That is the secret door from room <door.room> to
        room <beyond.number>.
      - A builder’s scrawl says “Short cut to lunch, through the wall.” That is the secret door of room
        <door.room>.
      - A painting shows a soul walking through the wall of room <door.room>. It is using a handle.
      - A priest’s note says “For the miracle, leave by the hidden way.” That is the secret door from room
        <door.room> to room <beyond.number>.
      - A robber’s plan joins room <door.room> to room <beyond.room>, with “push, do not pull”.
    trap-clue:
      - A trap-maker’s receipt lists <snare>, fitted to a way out of room <snare.room>.
      - Shaky chalk says “It is trapped, with <snare>. Ask me how I know.” That is on a way out of room
        <snare.room>.
      - A service card lists <snare> as “tested and working”. That is on a way out of room <snare.room>.
      - A sweeper’s rota warns of <snare> on a way out of room <snare.room>, “so just do round it”.
      - A little painting shows a thief meeting <snare> as he leaves room <snare.room>.
    hoard-clue:
      - "A porter’s tally: “Put the valuables <hoard.place>. My back.” The hoard is in room <hoard.room>."
      - A robber’s last will leaves his nephew “whatever is <hoard.place>”. The hoard is in room <hoard.room>.
      - An inscription insists that there is nothing at all <hoard.place> in room <hoard.room>.
      - A clay label says “Valuables. Store <hoard.place>. This way up.” The hoard is in room <hoard.room>.
      - "A sweeper’s note: “Something clinks <hoard.place>. Not my business.” The hoard is in room
        <hoard.room>."
    map-rumour:
      - The mason’s family has always said that the builders left themselves a secret door in room
        <door.room>.
      - <Faction> have been asking all over <village> how to get hold of <rival.prize>.
      - The best of the treasure is <hoard.place>, if only one knew which room.
      - A goatherd followed a stray into room <foe.room>, met <foe>, and has been very quiet since.
      - The gravedigger got his limp leaving room <snare.room>, and blames <snare>.
      - A robber in his cups said that he could have finished <foe> with what he saw in room <bane.room>.
      - A pedlar called on <rival> in room <rival.room>, and is still waiting to be paid.
      - The old caretaker could never get past room <lock.number> without going back to room <key.room> for
        something.
    false-map-rumour:
      - Robbers took everything of worth from room <hoard.room> long ago.
      - The shepherds say that room <foe.room> is empty, and sleep there in wet weather.
      - The priest blessed every way out of room <snare.room>, and says that all are safe now.
      - A scholar tapped the walls of room <door.room> for a week, and swears that they are solid.
      - <Faction> have packed up and left <faction.prize> unguarded.
