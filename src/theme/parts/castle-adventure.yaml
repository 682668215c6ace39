# The troubles of a castle, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: The castle’s great seal is missing, and <first>, who answers for it, has accused <second> and
        <third>. A pardon must be sealed by dawn, or a poacher hangs in the county town.
      hook: A poacher’s mother stops you at the gate with 11 silver and a cheese. Her son’s pardon is written,
        and lacks only a seal that nobody can find.
      first-part: <first> cracked walnuts with the seal, broke off its handle, and left the pieces on a
        windowsill. The handle is now in a pocket, but the rest had gone. The accusations are to gain time.
      second-part: <second> took the seal’s face from a windowsill to stamp an order for a year’s wine, then
        dropped it in a pudding basin on hearing steps. The forged order is inside a hat, and worth a
        flogging.
      third-part: <third> bit on the seal in last night’s pudding, took it for a lucky charm, and wears it on
        a string. Being unable to read backwards, <third> has no idea, and gives it up for any other charm.
      first-wish: a pot of strong glue, and no questions
      second-wish: to know who was served pudding last night
      third-wish: something for a chipped tooth
    - trouble: A neighbouring baron has declared war over a letter sent from here by <first>. <second> carried
        it, and the baron arrives in two days with eighty spears and a catapult.
      hook: "“I only asked him to dinner,” says <first>. “Find out what went wrong and put it right, and you
        shall have 60 gold.”"
      first-part: "<first> wrote two letters that night: a civil invitation, and what <first> really thinks of
        the baron, meant for the fire. The civil one is still in a sleeve, unnoticed."
      second-part: <second> saw the baron read the letter and weep at a line about his singing. He said that
        he would forgive all if asked to sing here. <second> has his song sheet in a pouch, but has heard him,
        and kept quiet.
      first-wish: the walls looked over by someone who has seen a siege
      second-wish: a good supply of wax, for the ears
    - trouble: Someone has been showing a lantern from the walls at midnight, and <first> fears a traitor.
        <second> and <third> were both out of bed, and both go in irons tomorrow unless one confesses.
      hook: <first> needs watchers whose faces are not known here, and offers 40 gold for the truth about a
        light on the walls.
      first-part: "<first> has counted the flashes, and has them on a slate: three, one, three. Last night a
        second light replied from the wood, where no house is. <first> has told nobody, for fear of a panic."
      second-part: <second> signals goodnight to a sweetheart at a far farm, and has the code in a locket.
        Three, one, three means “the gate is unbarred, come”. The sweetheart never has, and never replies with
        a light.
      third-part: <third> was out poaching in the wood, and overheard twelve bandits who have worked out the
        lantern code and will try the gate tonight. <third> has one of their arrows, and a stolen pheasant
        under a cloak.
      first-wish: someone who is good at ciphers
      second-wish: a message taken to a farm across the valley
      third-wish: a pardon in advance, for nothing in particular
    - trouble: The castle’s ghost has stopped walking, and by its charter the place pays no tax only while it
        is haunted. <first> blames <second>, who saw it last, and the Crown’s assessor sleeps here tomorrow
        night.
      hook: "“Wanted, one ghost, the same as before,” says a notice on the gate. The reward is 50 gold."
      first-part: "<first> grew sick of the moaning, and told the ghost that nobody had been frightened for
        years. It left a note, now in a glove: “I shall not return until somebody screams and means it.”"
      second-part: <second> found the ghost sobbing, and lets it sulk in a corked scent bottle, carried in a
        pocket. It will come out for an apology from <first>, or for one honest scream.
      first-wish: to meet somebody who is easily frightened
      second-wish: people to be more careful of each other’s feelings
    - trouble: The food taster’s dog fell down senseless after licking a cup meant for <first>. <second>
        filled the cup and <third> carried it, and both are to drink from the same jug at supper.
      hook: "“Somebody here wants me dead, and I can trust only strangers,” says <first>. The fee is 50 gold,
        payable while <first> lives."
      first-part: <first> takes ten sleeping drops in secret, and put them in the cup beforehand. The phial is
        in a sleeve. Ten would never fell a mastiff, so <first> truly believes in a poisoner.
      second-part: <second> thought that <first> looked worn out, and kindly added ten sleeping drops to the
        cup. The apothecary’s bill is in a pocket. The jug is harmless, but <second> thinks that the dog is
        dying.
      third-part: <third> added twenty sleeping drops, so as to borrow the keys and slip out to a dance. The
        dancing shoes are tied under a cloak, with the bottle in one. The dog will wake at supper, much
        refreshed.
      first-wish: someone else to try every dish first
      second-wish: news of the dog, every quarter of an hour
      third-wish: to know how far it is to the village by night
    - trouble: <first> has been challenged to single combat by an unknown knight, and the castle’s water
        meadows are the stake. <second> brought the challenge, and the meadows are forfeit if nobody rides out
        tomorrow.
      hook: <first> has a sudden bad back, and offers 45 gold for a champion, or for some way of not needing
        one.
      first-part: <first> is famed for beating a giant, who in fact tripped. Nothing is wrong with the back.
        The real victor was a goose-herd who stretched a rope, and whose unanswered letters are in a belt
        pouch.
      second-part: <second> is the unknown knight, and has the hire ticket for the armour in one boot. The
        goose-herd who really felled a certain giant is <second>’s mother. Public credit and a pension for her
        would end the matter.
      first-wish: to be seen limping
      second-wish: a quick lesson in staying on a horse
  tables:
    household:
      - The lord is at the wars, and has left the keys with <first>, to general surprise.
      - <first> holds the castle for a countess who has six others and has never seen this one.
      - The family is at court, so <first> gives the orders and <second> explains why they cannot be carried
        out.
      - <first> has charge of the place for an heir who is four years old.
      - <first> keeps the castle for the Crown, with a tenth of the garrison that is on the books, and
        <second> knows it.
    wish:
      - a sparring partner who will lose when people are looking
      - a transfer to any castle with fewer stairs
      - to find the draught, and has hunted it for three winters
      - a love poem written by tonight, and pays 3 silver
      - someone to stand in for one hour’s duty
      - a coat of arms, and is open to suggestions
      - to get a hawk down from the roof before it is missed
      - a petition put into the right hands
      - to be called by the right name, just once
      - a year’s back pay, or to know who has it
      - to hear what is being worn at court
      - a witness for a duel that both sides hope to call off
      - to smuggle in a kitten
      - to borrow a clean shirt before the next inspection
