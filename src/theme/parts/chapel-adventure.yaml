# The troubles of a chapel, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: The saint’s finger has gone from its case, and <first> has forbidden <second> and <third> to
        leave. It must be carried round the fields tomorrow, or the farmers will not sow.
      hook: Three farmers, hats in hand, offer you 20 gold and a ham. They will not put a seed in the ground
        until their saint is whole.
      first-part: <first> lost the true finger down a crack years ago, and has shown a chicken bone ever
        since. It is the bone that has gone. A spare is ready in one sleeve, but <first> is sick of lying.
      second-part: <second> borrowed the relic to lay on a sick aunt, who got better. Then her cat ate it.
        <second> has its silver wire in a pocket, and expects to be struck by lightning.
      third-part: <third> fished a small bone with a gold ring on it out of a crack in the floor last week,
        and has it in a purse. It is the true finger. <third> meant to sell it, but has dreamed of a tapping
        ever since.
      first-wish: to ask a stranger whether a useful lie is a sin
      second-wish: to stay away from tall trees
      third-wish: to know what old gold rings fetch
    - trouble: The banns for tomorrow’s wedding have been forbidden three times by an unsigned note. <first>
        cannot go on until it is answered, <second> found it each time, and the bride’s brothers are cutting
        cudgels.
      hook: A bride in curl papers offers you 15 gold and the top of the cake. Someone says that her groom is
        married already, and she wants to know who.
      first-part: <first> once wrote a christening in the marriage register by mistake, so that the groom, at
        six days old, is wedded to his godmother. The torn-out page is in a sleeve. Owning up would clear him.
      second-part: <second> saw the groom’s name in the marriage register last winter, and wrote the notes out
        of conscience. The page has since vanished. A copy in <second>’s hat gives the date, which is the week
        when he was born.
      first-wish: a quiet word on how ink is got out of parchment
      second-wish: someone good at sums to check a date
    - trouble: The roof fund is 80 gold short, and only <first> and <second> have had the key. The
        archdeacon’s auditor counts it tomorrow, and will shut the chapel if it is wrong.
      hook: Rain is falling on the congregation. They offer 10 gold and their prayers to anyone who can find
        where the roof money went.
      first-part: <first> has given 40 gold of it to a widow with six children, a little each week, and has
        her thank-you notes in a prayer book. They are all in a hand very like <second>’s.
      second-part: <second> invented a widow to beg 40 gold from <first>, took 40 more, and bet it all on a
        pig race to double the fund. The pig won. The ticket, in one sock, pays 160 gold, but <second> is too
        ashamed to collect.
      first-wish: to hear how a poor widow of the parish is getting on
      second-wish: an errand run to the fair, by someone discreet
    - trouble: The saint’s picture has begun to weep, and <first> has reported a miracle. <second> and <third>
        have sworn to it, and the bishop’s examiner, who brands frauds, comes tomorrow.
      hook: "“I believe it, of course,” says <first>. “But I would give 25 gold to be sure before the examiner
        is.”"
      first-part: <first> prayed for a sign on the night before it began, having all but lost faith. A letter
        of resignation is in one pocket. Proof of a fraud will send it, unless someone is gentle.
      second-part: <second> stripped a yard of lead from the roof to pay a debt, and the rain now runs down
        behind the picture. The scrap dealer’s ticket is in a cuff. It would cost 6 gold to buy back.
      third-part: <third> has been selling the tears, and keeps them flowing on dry days with a wet sponge,
        carried in a pouch. The takings are 14 gold. Yesterday the picture wept with no rain and no sponge,
        and <third> is ready to confess.
      first-wish: to be told that wonders still happen
      second-wish: a spell of dry weather
      third-wish: to give some money to a good cause, at once
    - trouble: Old Squire Hobb was buried on Friday, and has been heard complaining every night since. <first>
        took the service and <second> helped, and he says that tomorrow he is coming up.
      hook: The neighbours have not slept since the funeral. They have collected 16 gold for anyone who can
        make a dead man comfortable.
      first-part: <first> hurried the service to get to dinner, and turned over two pages at once. They are
        still stuck together with jam, in the book that <first> carries. Read at the grave, they settle half
        of the grievance.
      second-part: <second> took the squire’s ivory teeth from the coffin, and is wearing them. That is why
        nobody can make out what he wants. Pushed into the earth of the grave, they settle the other half.
      first-wish: to borrow a thin knife and a damp cloth
      second-wish: something crisp to eat, while there is time
    - trouble: A baby was left at the door last night, with a purse of 30 gold. <first> means to send it to
        the county orphanage by tomorrow’s carrier, and <second> has threatened to lie down in the road.
      hook: <first> has a baby on one arm and porridge in one ear. “Find out whose this is, and you may have
        anything in the poor box.”
      first-part: <first> has the baby in a sling, and longs to keep it, but thinks it stolen. Its shawl bears
        the crest of the local great house, which <first> has folded out of sight.
      second-part: <second> left the baby, who is a dead sister’s child. She was a laundress at the great
        house, and the shawl was a gift. Her letter, in <second>’s shirt, asks that <first> should raise it.
        <second> was afraid of a refusal.
      first-wish: somebody who knows a lullaby
      second-wish: to hold the baby for a while
  tables:
    household:
      - <first> has the care of the chapel, and of forty souls who come when it is not raining.
      - <first> keeps the chapel, and <second> keeps count of the length of the sermons.
      - The parish is wide and thinly peopled, and <first> walks all of it weekly.
      - <first> looks after the place for a bishop who believes that it fell down years ago.
      - <first> keeps the chapel open day and night, against the advice of <second>.
    wish:
      - help in reading a worn epitaph
      - a bass voice for the next service
      - to confess something small to a person who is leaving soon
      - flowers laid on a grave in the next parish
      - to get the bats out without hurting them
      - a rhyme for “departed” that is fit for a headstone
      - to sit in the front pew once, whoever owns it
      - a godparent by Sunday, and is not fussy
      - a candle lit at a far shrine, and gives a penny for it
      - to find a grandmother’s name in the register
      - to return a hymn book borrowed twenty years ago
      - a sign from above, and will accept a small one
      - to make up a quarrel before the other party dies
      - a steady pair of hands to hold a ladder
