# The troubles of a shop, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: A rival across the street has matched every new price and notion of <first>’s a day early. Only
        <second> is told of them, and will be turned out tonight unless the leak is found.
      hook: "“There is a spy in my shop,” says <first>. “Pose as customers, find out who it is, and take 15
        gold in goods.”"
      first-part: <first> drafts every plan on scrap paper, and thriftily uses the scraps to wrap parcels.
        Tomorrow’s prices are on the back of a sheet in one pocket, ready for the next customer.
      second-part: <second> is courting the rival’s heir, and so looks guilty, but has told nothing. <second>
        knows that the rival’s aunt buys one small thing here daily and irons the wrapper, and has a love note
        written on one.
      first-wish: somebody to go and look in the rival’s window
      second-wish: a note carried across the street
    - trouble: A customer left a parcel with <first> seven years ago, and has written that he will collect it
        at midnight. It is empty, <second> has been dusting it, and the letter is scorched round the edges.
      hook: <first> offers 25 gold for company at midnight, and twice that if there is no need for it.
      first-part: <first> opened the parcel in the first week, found a lucky penny, and has done well by it.
        It hangs on a neck string, and <first> dreads to give it up. The customer, a minor devil, will take
        the shop in its place.
      second-part: <second> has the customer’s ticket, found under the parcel, in a pocket. It says that
        storage is a penny a day, and that goods may be kept if he will not pay. He owes over 2,500 pennies,
        and is famously mean.
      first-wish: to know whether success is mostly luck
      second-wish: somebody to listen to a point about small print
    - trouble: The guild has had a complaint of false coin given in change here. <first>, <second> and <third>
        have all been at the till, and the shutters go up for good tomorrow unless the coiner is named.
      hook: You are handed a coin in your change, and it bends. <first> turns pale, and offers 20 good ones if
        you will find where it came from.
      first-part: <first> has been taking bad coins from the till and hiding them in a shoe, eleven so far.
        Each turned up on a Thursday, and each smells of peppermint.
      second-part: <second> serves a sweet old lady every Thursday, who pays in new silver and gives <second>
        a peppermint not to trouble with the scales. Her address is on a delivery slip in one pocket. She is
        the coiner.
      third-part: <third> made the complaint, hoping to buy the shop cheaply, and has a draft offer in a hat.
        <third> also once sold a coin mould to an old lady, and will swear to it if the offer is not
        mentioned.
      first-wish: to know a good coin from a bad one by the ring
      second-wish: to do something nice for a favourite customer
      third-wish: a rough idea of what the premises are worth
    - trouble: The duchess’s order is due tomorrow, paid for in advance, and has not been begun. <first> and
        <second> each say that the other has the particulars, and she has ruined shops for less.
      hook: "“Find out what the duchess ordered without asking the duchess,” says <first>, “and you shall have
        20 gold.”"
      first-part: <first> took the order while bowing too low to hear it, and has only a cuff with “same as
        last time, but blue” pencilled on it. The old order book is missing.
      second-part: <second> has been writing a romance in the back of the old order book, and carries it under
        a coat. Last time’s order is on page nine, and is one night’s work. The villain is plainly <first>.
      first-wish: to be introduced to any servant of the duchess
      second-wish: a reader who can keep a secret
    - trouble: Every morning the shop’s work is found done, and beautifully, but something small has been
        taken in payment. <first> is delighted, <second> is about to be sent away as needless, and last
        night’s note asked for “the rest”.
      hook: <first> thinks that it is elves, and offers 12 gold to anyone who will sit up and ask what they
        mean by “the rest”.
      first-part: <first> does it all while asleep, and has sore fingers every morning. The missing thimbles
        and spoons are in <first>’s own coat lining. The note is in <first>’s writing, and means only that
        <first> needs a rest.
      second-part: <second> sat up, saw who the elf is, and was told by an aunt that waking a sleepwalker is
        fatal. A nightcap dropped at the work is in one pocket. <second> would lose a place sooner than risk
        it, and could do half of the work if asked.
      first-wish: to know why the mornings are so tiring
      second-wish: to ask a physician one question
    - trouble: A gang has demanded 50 gold from <first> by tonight, or the shop will be wrecked. <second> took
        in the note, and <third> has offered to carry the money.
      hook: <first> shows you a note signed “The Black Hand”. “I would rather pay you 25 than them 50.”
      first-part: <first> has the money in a belt, and the note, whose black handprint has a crooked little
        finger. No other shop has had one. <first> has refused <second> a promised 50 gold three years
        running.
      second-part: <second> made up the gang to get 50 gold that <first> has long owed, and has a crooked
        little finger with ink under the nail. <second> asked <third> to collect, and would now settle for an
        apology and half.
      third-part: <third> guessed that the gang was made up, and has hired four real ruffians to make it a
        going concern. They come at dusk unless shown the token in <third>’s pocket, which is half of a
        playing card.
      first-wish: some large people to stand about the shop
      second-wish: a pair of gloves
      third-wish: a list of the other shops in the street
  tables:
    household:
      - <first> keeps the shop, and has never been known to let anyone leave with nothing.
      - The shop is run by <first>, who knows where everything is and will not have it tidied.
      - <first> keeps the shop from dawn to dusk, and <second> hears about the takings nightly.
      - <first> has the shop, and half of the street is on its slate.
      - <first> stands behind the counter, and <second> is the only one who dares to haggle.
    wish:
      - a parcel delivered to a house with a bad dog
      - a present for someone who dislikes everything
      - to return a purchase without a scene
      - change for a foreign gold piece
      - a debt of 7 silver collected, and offers one of them
      - a slogan for the window that rhymes
      - somebody to admire the goods loudly when people pass
      - an afternoon off to see the fair
      - to know what the same things cost in the capital
      - a hand with counting the stock
      - a partner with 20 gold for a scheme that cannot fail
      - a knot undone without cutting the string
      - to find the customer who left a glass eye behind
      - to be served, eventually
