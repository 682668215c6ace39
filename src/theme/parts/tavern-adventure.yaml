# The troubles of a tavern, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: The burial club’s box, which <first> looks after, has been found full of buttons. <second> and
        <third> sat up late beside it, and the members mean to duck them both in the horse pond at dusk.
      hook: "“Sixty gold went into that box, and buttons came out,” says <first>. “Find it by dusk, and you
        lodge here free for a month.”"
      first-part: <first> borrowed the 60 gold a week ago to pay the maltster, left the buttons, and put the
        money back last night. The maltster’s receipt is in one sleeve. Who took it again is a real puzzle.
      second-part: <second> opened the box to steal it two nights ago, found buttons, and pocketed them in
        disgust. Last night <second> only feigned sleep, and saw <third> at the box. To say so means owning
        up.
      third-part: <third> swapped the coin for more buttons at dawn to keep it safe, having seen <second> try
        the lock two nights ago, and is now afraid to say so. All 60 gold is in a money belt.
      first-wish: the club’s money found, and no fuss about dates
      second-wish: to be on the road before dusk
      third-wish: somebody to ask <second> a few hard questions
    - trouble: A guest died here on Monday, and left a locked snuffbox “to whoever was kindest to me”. <first>
        and <second> both claim it, and tomorrow the lawyer gives it to the Crown unless they agree.
      hook: A lawyer with a cold needs strangers to judge which of two people is the kinder. The fee is 15
        gold, and both are already bringing you cushions.
      first-part: <first> nursed the guest for a week, but charged for every spoonful. The bill is in an apron
        pocket, wrapped round the guest’s little key, which <first> took as security.
      second-part: <second> was rude to the guest nightly over cards, and lost on purpose, as the scores in a
        notebook show. <second> knows that the box holds a 200-gold pearl, and would share it if thanked just
        once.
      first-wish: to be seen being kind, by as many people as possible
      second-wish: a game of cards, and misses the last opponent
    - trouble: Everyone who drank from the new cask has told the plain truth since last night. <first> blames
        <second>, who blames <third>, and a wedding party has booked the rest of it for tomorrow.
      hook: "“Your hat is ridiculous and the pies are mostly turnip,” says <first>, and looks horrified.
        “Please stop this. I will pay 30 gold, though I could afford 50.”"
      first-part: <first> waters the ale by night, and topped this cask up from a blue flask that was lying
        about. The empty flask is in a pocket. <first> has drunk some, and dodges questions by humming.
      second-part: <second> bought a blue flask of truth water from a witch, to learn if a sweetheart is
        faithful, and lost it. The label, kept in a glove, says “Undone by a pinch of” and is torn there.
      third-part: <third> picked the flask out of <second>’s coat, took it for gin, and put it down on hearing
        steps. A scrap of label is still stuck to one cuff. It says “chimney soot”.
      first-wish: not to be asked anything at all
      second-wish: to find a small piece of lost property
      third-wish: a drink of anything but the ale
    - trouble: A ghost has walked here for six nights, and <first> has doubled the prices on the strength of
        it. <second> has sent for an exorcist, who comes tomorrow and burns the bedding of any house that has
        one.
      hook: <first> offers 20 gold and supper to anyone who will sit up tonight and find out what the ghost
        wants.
      first-part: <first> played the ghost for the first two nights, in flour and a sheet, and then stopped.
        It has gone on walking, and <first> is terrified. The floury nightcap is stuffed in a pocket.
      second-part: <second> is the ghost, and does not know it, having sleepwalked ever since being frightened
        by the first one. There is lamp soot on both bare heels. Learning of the hoax would cure it.
      first-wish: company after dark
      second-wish: one good night’s rest, and wakes up tired
    - trouble: The Crown’s taster of inns is said to be here in disguise, and <first> is feasting <second> on
        the strength of it. <third> has had nothing but crusts, and the licence is decided tomorrow.
      hook: "“One of my guests can close this house with a word,” whispers <first>. “Find out for certain
        which, and there is 25 gold in it.”"
      first-part: "<first> has only half a warning letter, kept in a shoe: “you will know the taster by the
        green”. <second> wears a green scarf. The last goose has been killed, and there is no money for
        another."
      second-part: <second> is nobody of the kind, but has eaten 12 gold’s worth and dares not stop. The other
        half of the warning, found and used as a napkin, reads “ink on the left thumb”.
      third-part: <third> has been the taster for years, under cover of other work, and has green ink on one
        thumb. The report, inside a hat, says “Close it”. One honest hot meal would change that.
      first-wish: to know how <second> likes a goose done
      second-wish: a way to leave without seeing a bill
      third-wish: a bowl of something hot
    - trouble: <first> staked the inn at dice last night, and lost it to <second>. The deed changes hands at
        noon tomorrow, and everyone who lives here is to be turned out.
      hook: The regulars have passed a hat round, and there is 18 gold in it. It is yours if the inn still has
        the same keeper tomorrow night.
      first-part: <first> is tired, wants to see the sea, and lost on purpose with dice that always throw low.
        They are in a waistcoat pocket. <first> never dreamed that anyone would be turned out, and would now
        undo it.
      second-part: <second> cheated too, for a buyer who will pull the place down, and whose letter is in one
        boot. False dice on either side void a wager. <second> would rather keep the inn than sell, if anyone
        suggested it.
      first-wish: to hear what the sea is like
      second-wish: to learn how a barrel is tapped
  tables:
    household:
      - <first> keeps the house, and knows every carter on the road by the sound of the wheels.
      - <first> keeps the inn, the only one for a day’s walk, and <second> has opinions on how it should be
        done.
      - The name over the door is <first>, and the house fills up whenever it rains.
      - <first> runs the place on three rules, and changes them weekly.
      - <first> keeps the inn and the peace, and <second> is excused from paying for reasons that both have
        forgotten.
    wish:
      - a fourth for cards, and will lend the stake
      - to swap beds with anyone whose neighbour does not snore
      - a letter carried to the next town, and offers 2 silver
      - to learn the last verse of a song heard here once
      - company on the road tomorrow, as far as the ford
      - to find out who went off in the wrong boots
      - someone to settle a bet on whether eels sleep
      - to sell a mule, quickly, before it is seen walking
      - to be woken at four, by force if need be
      - the recipe for the stew, or at least the animal
      - news of a brother who went for a soldier
      - to win back a hat lost at arm-wrestling
      - to have a slate of 9 silver wiped, and will work for it
      - a stranger’s true story, and buys a drink for each one
