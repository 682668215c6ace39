# The troubles of a warehouse, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: A crate that nobody ordered has been taken in by <first>, and was found this morning burst from
        inside. <second> and <third> were here overnight, and the porters will burn the building at dusk.
      hook: The porters will not go in, and the ships will not wait. <first> offers 30 gold to anyone who will
        find what came out of the crate.
      first-part: "<first> did order it: a griffin chick for a duke, with no duty paid. The bill is in a
        glove. It says that the chick is as big as a kitten, eats sardines and is harmless until spring."
      second-part: <second> smashed the crate by dropping a bale on it, and made the great claw marks with a
        hook to escape the blame. The hook is in a belt, with splinters on it. Something small ran out.
      third-part: <third> found a cheeping thing in the night, and has it asleep inside a coat. It has decided
        that <third> is its mother. <third> will give it up only if taken on as its keeper.
      first-wish: a tin of sardines, for no reason
      second-wish: everyone to agree that it was a monster
      third-wish: to know what to feed a kitten with a beak
    - trouble: The books show two hundred sacks of pepper, and the buyer comes tomorrow to collect them.
        <first> can find only ninety, <second> signed for the rest, and one of them will go to gaol.
      hook: "“I have lost a hundred and ten sacks of pepper, and nobody has so much as sneezed,” says <first>.
        The reward is 35 gold."
      first-part: <first> borrowed against two hundred sacks without ever counting, and has the shipper’s
        letter in a pocket, unopened for fear that it is a bill. It says that the rest is lying at the next
        quay, paid for.
      second-part: <second> signed for the whole cargo after a long lunch, when only the first barge had come,
        and has since been filling sacks with sand. There is sand in both cuffs. Passing those off would be a
        hanging matter.
      first-wish: someone else to open the post
      second-wish: a barrow, and directions to the beach
    - trouble: <first>’s ship is a month overdue, and the creditors sell up the warehouse tomorrow. <second>
        has been buying their claims at a tenth of the price, and smiling.
      hook: The porters stand to lose their living, and have raised 15 gold. They want to know what there is
        to smile about.
      first-part: <first> keeps pigeons for news of the ship, and has found one back with a bare leg and a
        scrap of blue thread. The thread is in a snuffbox. Proof that the ship is safe would stop the sale.
      second-part: "<second> took a message from a pigeon, and has it in a cuff, tied with blue thread: “Mast
        mended, home Friday, cargo sound.” If faced with it, <second> will sell back the claims at cost."
      first-wish: somebody to climb up and look at the sea
      second-wish: to borrow 10 gold, and will repay double on Friday
    - trouble: Brandy has been leaving the warehouse by night with every lock untouched. <first>, <second> and
        <third> each have a key, and the customs will seize the whole stock tomorrow unless the thief is
        named.
      hook: A weary customs officer offers 25 gold for a name. She would much rather not count everything in
        the building.
      first-part: <first> takes one keg a month to bribe a customs inspector, and has his thank-you notes in a
        hat. That explains three of the twenty. Shown the notes, the customs would drop the whole matter.
      second-part: <second> has sold two kegs to pay a doctor, and has the receipt in a shoe. <second> has
        also seen a boat under the wharf at night, with a customs pennant, and dares not say.
      third-part: <third> lends a key to the customs inspector on Fridays, for “secret inspections”, and is
        proud of it. His signed order is in a pocket. He has had fifteen kegs, and comes again tonight.
      first-wish: the missing kegs counted as seventeen
      second-wish: medicine for a sick father
      third-wish: to be recognised for services to the Crown
    - trouble: A great lady’s furniture has lain here for twenty years, and she has sent word that she wants
        it tomorrow. <first> has locked the ledger away, and <second> has been seen running from house to
        house.
      hook: <first> needs strong backs and short memories for one night’s work, and pays 5 gold a head.
      first-part: <first> thought her dead, and has hired the furniture out all over town. The list of who has
        what is in a waistcoat. All will give it back but the magistrate, who has her bed and wants 40 gold.
      second-part: <second> has been warning the hirers to hide it all, for a fee, and has 40 gold in a
        stocking. <second> has also read the lady’s second letter, kept in a cuff. She wants only the love
        letters in the bedpost.
      first-wish: a large cart with quiet wheels
      second-wish: to know how a bedpost unscrews
    - trouble: Somebody has been living among the bales, and has left notes correcting the accounts. <first>
        has hired dogs for tomorrow, and <second> has been buying two dinners a day.
      hook: <first> offers 20 gold to anyone who can catch the lodger before the dogs do. They are not gentle
        dogs.
      first-part: <first> has the notes in a pocket, and they have saved the firm 300 gold. The sevens are
        crossed like those of an old partner, whom <first> wrongly accused of theft and has longed to ask
        back.
      second-part: <second> feeds the lodger, a ruined merchant who walks the quay by day and is too proud to
        be seen. <second> carries the merchant’s spare spectacles, and can arrange a meeting if an apology is
        certain.
      first-wish: news of a partner who left ten years ago
      second-wish: something that puts dogs off a scent
  tables:
    household:
      - <first> trades from here in anything that will keep, and some things that will not.
      - <first> owns the building and very little of what is in it.
      - The warehouse is run by <first>, who trusts the ledger, while <second> trusts a piece of chalk.
      - <first> keeps the place, and can price a cargo by the smell.
      - <first> does business here with six ports, and <second> has been seasick on the way to all of them.
    wish:
      - a label read, which is in no known alphabet
      - a strong back for ten minutes
      - to find one small box, last seen in spring
      - a berth on any ship that is going somewhere warm
      - a buyer for three hundred left gloves
      - a terrier, on loan or for good
      - to know where a missing penny went, and has been up all night
      - a receipt signed by anybody at all
      - to taste a pineapple
      - word of a ship called the Patient Margaret
      - a splinter taken out
      - a bill presented to a customer who throws things
      - to be woken if anyone important comes
      - to swap a pound of nutmegs for a good knife
