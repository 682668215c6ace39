# The troubles of a smithy, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: The forge fire has not drawn for three days, whatever <first> feeds it. <second> was the last
        to bank it, and the whole village’s ploughs must be mended before the rain on Friday.
      hook: Six farmers are queuing with broken ploughshares. They will give 3 gold each to anyone who can get
        the fire going.
      first-part: <first> has always had a salamander in the coals, and lets people think it skill. <first>
        called it a lazy newt on Monday, and it has gone. Its favourite brimstone is in a pocket, as a peace
        offering.
      second-part: <second> found a shivering lizard in the ash, and keeps it in a tinderbox inside a scorched
        shirt. It will go home for some brimstone and a kind word, if <second> may visit.
      first-wish: to know if anyone has noticed a warm spot anywhere
      second-wish: a cold drink, and then another
    - trouble: A sword made by <first> snapped in a knight’s hand at the tourney. <second> delivered it, and
        the knight comes tomorrow to break either the anvil or the smith.
      hook: "“No blade of mine ever broke,” says <first>. “Prove it by tomorrow, and I will put an edge on all
        that you own and add 15 gold.”"
      first-part: <first> has the broken hilt in an apron, and knows that the mark on it is forged, and by
        whom. The work is very good for a first try. <first> will take the beating sooner than say.
      second-part: <second> longs to make swords, and delivered a home-made one to see if it would pass. The
        real blade is safe at the pawnshop, pledged for the steel. The ticket, for 6 gold, is in one boot.
      first-wish: to know how hard the knight hits
      second-wish: to borrow 6 gold until the fair
    - trouble: A strongroom in the town was opened with a key cut at this forge. <first>, <second> and <third>
        could each have made it, and the sheriff will take all three tomorrow.
      hook: The robbed goldsmith offers 30 gold for his goods, and <first> offers a year’s free shoeing for a
        cleared name.
      first-part: "<first> cut the key in good faith from a wax mould, which came with a note: “For my aunt’s
        tea caddy.” The note is in a cap, and is on the goldsmith’s own paper."
      second-part: <second> brought the mould and took back the key, for a veiled customer who paid with a
        ring. It is on a string round <second>’s neck, and is on the list of things stolen, though it was
        given a day before the theft.
      third-part: <third> was out stealing charcoal that night, and saw the goldsmith bury a box under his own
        pear tree, to cheat his creditors. A sketch of the spot is in one sock, as <third> means to dig it up.
      first-wish: to compare some handwriting
      second-wish: to get rid of a piece of jewellery
      third-wish: the loan of a spade
    - trouble: A rider in black has a horse shod here each midnight, and pays in coins that turn to leaves.
        <first> has sworn to refuse tonight, and <second> says that the last smith who did was found as a
        tree.
      hook: <first> wants steady people at hand at midnight, and offers 20 gold, none of it leaves.
      first-part: <first> has been using iron nails, which burn a fairy horse, so it casts the shoes daily and
        the rider pays in kind. His note, in a pocket, says “As your grandmother did it”. <first> has no idea
        how that was.
      second-part: <second> found a packet of silver nails in the rafters, marked “For the midnight
        gentleman”, and meant to sell them. They are in a pouch. Once the horse is shod with them, all the
        leaves turn to 40 gold.
      first-wish: to hear from anyone who remembers the old smith
      second-wish: to know the price of silver
    - trouble: <first> has wagered the forge on beating a travelling engine at making nails. <second> is to
        work the bellows, the match is at noon tomorrow, and the engine has never lost.
      hook: The village has bet its all on its smith, and is having doubts. It offers a tenth of the winnings,
        25 gold, to anyone who can make sure.
      first-part: <first> can no longer see close work, and has been going by feel. One of the engine’s nails
        is in a pocket, and <first>’s fingers can tell that it was made by hand, and years ago.
      second-part: <second> took 10 gold from the showman to pump slowly, and has it in a shoe. While being
        paid, <second> saw that the engine is only a drum of bought nails with a boy inside to turn it. He
        sneezes at pepper.
      first-wish: to try on somebody’s spectacles
      second-wish: a way out of a promise
    - trouble: An iron collar ordered by the baron has been finished by <first>, and is locked round the neck
        of <second>. <third> had the only key, and the baron comes at dusk for the collar and whatever is in
        it.
      hook: A muffled figure in a very large scarf offers you 14 gold, which is everything. “I only tried it
        on.”
      first-part: <first> learnt that the collar is for a tame bear, and out of pity made it to fall open at a
        sharp tap on the third rivet. The sketch is in an apron. <first> dares not say so, as someone here
        tells the baron everything.
      second-part: <second> put the collar on purposely, to delay things while friends steal the baron’s
        dancing bear. Their note, in one sleeve, says that they need until dusk. <second> had not thought any
        further.
      third-part: <third> is the baron’s informer, but is fond of the bear, and threw the key in the pond. An
        unsent report in a hat says “Nothing to report”. All three are on the same side, and none knows it.
      first-wish: to know who can be trusted
      second-wish: the baron kept talking for an hour
      third-wish: to buy some buns, for a large friend
  tables:
    household:
      - <first> works the forge, and everything iron within five miles has been through it twice.
      - <first> keeps the smithy, and <second> has learnt to talk between the hammer blows.
      - The forge belongs to <first>, who also draws teeth.
      - <first> is the smith here, and in winter half of the village finds a reason to call.
      - <first> keeps the forge, and promises everything for Thursday, as <second> well knows.
    wish:
      - someone to hold a horse that has already bitten two people
      - a close look at any foreign blade
      - a lump of fallen star, and would pay 10 gold
      - a salve for burns that does not smell of goose
      - a ring made in secret, and needs a finger measured by stealth
      - a turn taken at the bellows for ten minutes
      - to find what an old key opens
      - a kettle returned to a widow who talks
      - to beat somebody at lifting the anvil
      - a helmet got off, and has had it on since Tuesday
      - a partner for pitching horseshoes
      - to know why the charcoal is late
      - a tooth drawn, and somebody’s hand to hold
      - a motto short enough to go on a knife
