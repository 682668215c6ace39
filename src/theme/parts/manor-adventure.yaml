# The troubles of a manor, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: Old Sir Aubrey’s will is to be read tomorrow, and its envelope is empty. <first>, <second> and
        <third> were each alone with it, and without it the woods go to a cousin who will fell every tree.
      hook: The tenants have raised 35 gold between them. They want a will found by tomorrow, and do not much
        care what it says.
      first-part: <first> steamed the envelope open, read “to my servants, nothing”, and burnt that sheet. A
        scorched corner in one pocket shows that the sentence ran on overleaf. There was a second sheet, which
        <first> left.
      second-part: <second> took the second sheet to copy, and has it in a boot. It begins “less than a
        hundred gold each”, and leaves the woods to the tenants. It is signed, but worthless unless a witness
        swears to it.
      third-part: <third> witnessed the will last spring on the day that the spoons vanished, and has denied
        being here then. One spoon is still in a pocket. <third> will swear to the will if the spoons are
        forgotten.
      first-wish: to know whether ashes can be read
      second-wish: to find out who visited Sir Aubrey last spring
      third-wish: bygones to be bygones, in general
    - trouble: The family diamonds are to be valued tomorrow for a loan, and <first> has announced that they
        are stolen. The window was forced, the footprints fit <second>, and the constable is on his way.
      hook: <second> catches your sleeve. “I have 20 gold and no alibi that I can use. Please be cleverer than
        the constable.”
      first-part: <first> sold the diamonds years ago to keep the roof on, and staged the theft to hide that
        the set is paste, wearing the first boots to hand. The paste is in a hot-water bottle under one arm.
      second-part: <second> spent the night barefoot on the roof, taking birds’ eggs, and saw <first> below in
        borrowed boots. Up there <second> found a jackdaw’s hoard, and has from it a lost emerald ring that
        would cover the loan.
      first-wish: the whole affair dropped, for the family’s sake
      second-wish: to know what the law says about finding things
    - trouble: A stranger has written, claiming to be the family’s eldest, lost at sea as a child. <first>
        calls it a fraud, <second> and <third> both vouch for it, and the claimant takes possession on
        Saturday.
      hook: <first> offers 50 gold to anyone who can prove who the claimant is, one way or the other.
      first-part: <first> has the lost child’s miniature in a locket, and has shown it to nobody. It shows a
        left ear with a notch in it. <first> would welcome the true heir with tears.
      second-part: <second> has hired an actor and coached him, meaning to sell up and share the money. His
        bill for “lost child, three performances” is in a glove. Shown it, he will bow and leave.
      third-part: <third> was paid 5 gold by <second> to vouch for the claimant. <third> was found on a beach
        as a child, wears a cap low over a notched left ear, and has always felt oddly at home here.
      first-wish: a look at the claimant with no hat on
      second-wish: to be reminded what the old nurse was called
      third-wish: to know the name of a tune that the house brings to mind
    - trouble: A black dog has howled on the lawn for two nights, and by tradition whoever keeps the house
        dies on the third. <first> has ordered a coffin, and <second> has been measuring for new curtains.
      hook: "“I am to die at midnight,” says <first>, “and it is most inconvenient. I will pay 40 gold at
        breakfast.”"
      first-part: <first> is quite well, but means to meet fate asleep, with a whole bottle of poppy syrup
        that is ready in one pocket. That would really do it. A buyer’s offer for the house, refused twice, is
        wrapped round the bottle.
      second-part: <second> is paid by a buyer to frighten <first> away, and has blacked a farm dog with soot.
        The dog whistle is on a sooty string round one wrist. <second> means no real harm, and would confess
        at once on hearing of any.
      first-wish: help with the wording of an epitaph
      second-wish: a cake of strong soap
    - trouble: Unsigned letters have told everyone in the house a secret about someone else. <first> suspects
        <second>, who suspects <third>, and the whole staff leaves on the eve of tomorrow’s ball.
      hook: Ninety guests are coming and nobody will speak to anybody. <first> offers 30 gold and an
        invitation to whoever finds the writer.
      first-part: <first> keeps a diary of everyone’s failings, meaning never to show it, and the letters are
        its pages. The gutted cover is in a pocket. It was last left beside a heap of envelopes.
      second-part: <second> was told to put “those papers” into the envelopes and hand them round, and did,
        being too proud to admit to not reading. The papers that were meant, the staff’s invitations to the
        ball, are still in a satchel.
      third-part: <third> gave <second> the job of filling the envelopes, to sneak off fishing, and has
        guessed the rest. One undelivered page is in a hat. On it <first> writes that they are the best
        household in the world, and would all stay if it were read out.
      first-wish: to get every one of the letters back unread
      second-wish: a few private lessons, in a subject to be named later
      third-wish: not to be asked about Tuesday afternoon
    - trouble: <first> and <second> are to fight with crossbows at dawn, over a remark about the soup. Neither
        will apologise, and both are unluckily good shots.
      hook: The family doctor offers 25 gold to anyone who can stop tomorrow’s duel. He would like, for once,
        to stay in bed.
      first-part: <first> picked the quarrel on finding a love letter in <second>’s writing, addressed to “my
        Rose”, which is the name of <first>’s own sweetheart. It is crumpled in a pocket. The soup was only an
        excuse.
      second-part: <second> breeds roses in secret, writes to them to bring them on, and would rather be shot
        than laughed at. A pressed bloom and a show ticket for “my Rose” are in a pocketbook.
      first-wish: a second, and someone to witness a will
      second-wish: someone to water a plant, if things go badly
  tables:
    household:
      - The family is abroad for its health and its creditors, and <first> has charge of the house.
      - <first> runs the house, whatever the deeds may say, and <second> has learnt not to argue.
      - <first> keeps up forty windows and a deer park on the rents of three farms.
      - The house is in the hands of <first>, who has changed nothing in it, including the clocks.
      - <first> holds the keys of the house, and <second> knows which of them no longer fit.
    wish:
      - a partner for the next dance, to annoy somebody
      - a broken vase replaced before it is noticed
      - a glowing reference, and has already written it
      - to know which fork is which before dinner
      - a note slipped to someone at the next estate
      - a peacock silenced, by kind means if possible
      - to find a secret passage, and has tapped half of the walls
      - an audience for a tragedy in five acts
      - a small loan until quarter day
      - to be rescued from a game of whist
      - an honest opinion of a portrait
      - a lapdog walked, and warns that it bites
      - to learn who is ringing the bell of an empty room
      - a seat on any cart that is going to town
