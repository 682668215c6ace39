# The troubles of a tower, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: The tower has been rising an inch an hour since Monday, and there is daylight under it. <first>
        blames <second>, and a gale is expected tomorrow night.
      hook: A note comes down on a string. It offers 40 gold and a potion to anyone who can put the tower
        back.
      first-part: <first> cast a spell to lose a little weight, and had a hand on the wall at the time. The
        page is in one sleeve. It can be undone by reading it backwards, but the last line has been torn off.
      second-part: <second> tore a strip off a spell to write a shopping list, and thinks that this caused it
        all. The strip is in a shoe. The missing line is on the back, under “onions”.
      first-wish: to be told that the robe is not too tight
      second-wish: to go shopping, and perhaps not come back
    - trouble: There have been two of <first> since breakfast, never in the same room, and each calls the
        other a copy. <second> must say which is to be banished at sunset, or both will fade.
      hook: "“One of me is an impostor,” says <first>, “and I will pay 35 gold to be told that it is the
        other.”"
      first-part: This is the copy, and parts its hair on the wrong side. It is much the nicer, and knows what
        it is. The real <first> is shut in a hand mirror in its pocket, and they change places whenever it
        sneezes.
      second-part: <second> let the copy out by polishing a hand mirror, knows it by its good manners, and is
        tempted to keep it. The mirror’s label, in a cuff, says that both may stay if they shake hands and
        agree to take turns.
      first-wish: one whole day out of doors
      second-wish: advice on whether nicer is the same as better
    - trouble: Something summoned last night has got out of its circle, and is hiding in one of the household.
        <first>, <second> and <third> are all behaving oddly, and at midnight it can keep whoever it is in.
      hook: A voice through the keyhole offers 45 gold to anyone from outside who will come in and ask
        sensible questions.
      first-part: <first> is odd only from shame, having summoned the imp to help with a crossword. The book
        in one sleeve says that it cannot say “please”, and must leave if it is handed salt by name. Its name
        is smudged.
      second-part: <second> scuffed the circle while creeping out for a snack, and is odd from guilt. The
        imp’s name, Snivet, is printed backwards in chalk on the sole of one slipper.
      third-part: <third> has the imp, and is being unusually charming, but never says “please”. One hand,
        still free, keeps writing “HELP” on the other cuff. The imp fights only by throwing small objects.
      first-wish: a word of nine letters for “regret”
      second-wish: to keep both feet flat on the floor
      third-wish: all the salt in the tower thrown away
    - trouble: The college’s examiner called yesterday to renew <first>’s licence, and is now a newt. <second>
        was the only witness, and the college will seal the tower tomorrow if he has not reported.
      hook: <first> offers 30 gold for help with “a small matter of a guest”, and asks whether you are good
        with animals.
      first-part: <first> lost patience and said a sharp word, but it was not a spell, and no cure has worked.
        <first> carries a newt in a jar, and has been apologising to it. It is an ordinary newt.
      second-part: <second> saw the examiner change himself, to get a holiday, and has him in a damp pocket.
        He swapped places with a pond newt. He will turn back and sign anything if he is promised a week here
        every summer.
      first-wish: some small worms, of the best quality
      second-wish: a quiet hour by a pond
    - trouble: It has been Tuesday in the tower for nine days, and only callers notice. <first> and <second>
        have the same quarrel each evening, and the spell is spreading towards the village by a field a day.
      hook: A farmer has milked the same cow on the same morning three times. He offers 20 gold if you will go
        in there and make it Wednesday.
      first-part: <first> stopped a silver watch, now in one pocket, on learning that <second> is leaving on
        Wednesday, and forgets doing so each dawn. Winding it ends the spell, but it will wind only for
        <second>.
      second-part: <second> has a ticket for Wednesday’s coach in a hat, worn soft as if by nine days’
        handling. <second> is going only because <first> has never once said thank you, and would stay for
        that.
      first-wish: today to go well, for once
      second-wish: help in carrying a trunk tomorrow
    - trouble: A dragon has written to ask for the return of a book that <first> borrowed. <second> and
        <third> both deny having it, and the dragon is calling in person tomorrow.
      hook: <first> shows you a library notice that is still smoking. There is 50 gold for whoever finds the
        book.
      first-part: <first> never read the book, and used it to prop a window. The lending slip, in a sleeve,
        warns that it is shy, and shrinks when it is ignored. Reading it aloud restores it.
      second-part: <second> took a little book from a window to press a flower, and next day found it as small
        as a stamp. In a fright <second> hid it in a walnut shell, and left that in the nut bowl. The flower
        is in a buttonhole.
      third-part: <third> pockets food, and has five walnuts in a pouch. One of them rustles. <third> will
        deny it until promised that nobody minds, and means to crack them after supper.
      first-wish: a short summary of “The Lives of the Great Worms”
      second-wish: to know who has been at the walnuts
      third-wish: the loan of a nutcracker
  tables:
    household:
      - <first> keeps the tower, and is consulted by the neighbours about warts and weather.
      - <first> studies here, and <second> puts out the fires.
      - The tower is home to <first>, whose great work has been nearly finished for years.
      - <first> came here for solitude, and complains to <second> that nobody calls.
      - <first> keeps the tower, on condition that nothing from it gets into the village pond again.
    wish:
      - a volunteer for something that is almost certainly safe
      - a hair from someone who has been really frightened
      - to have a pair of eyebrows back
      - a book fetched from a shelf that bites
      - to know what day it is outside
      - an ordinary conversation about turnips
      - help in catching a sentence that has got loose
      - a jar opened, from some way off
      - a cloudless night, or someone to blame
      - to be told if the left ear is still invisible
      - a rude letter delivered to another tower
      - to learn one trick that would impress a niece
      - a pinch of earth from a crossroads
      - someone else to go up all those stairs
