# The troubles of a guardhouse, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: A prisoner has vanished from a locked cell, and <first>, <second> and <third> each had the key
        for part of the night. The magistrate comes at noon, and will lock up all three in his place.
      hook: "“He was only in for forging pie tokens,” says <first>. “Get him back by noon, and there is 30
        gold and a blind eye in it.”"
      first-part: <first> let the prisoner out at ten to see his new baby, on his oath to be back by two. He
        kept it, and <first> has his signature for both times on a slate in one pocket.
      second-part: <second> woke at three, found a stranger in the cell doorway with a christening cake, and
        threw him out as a drunk. He had only been going round with slices. One is squashed in <second>’s
        pocket.
      third-part: "<third> turned away a man who knocked at five and begged to be let in. He left a note,
        still unread in <third>’s hat: “At my mother’s, by the pump. Please send when convenient.”"
      first-wish: it known that the prisoner was here at two
      second-wish: to forget all about last night
      third-wish: a pair of spectacles, without anybody knowing
    - trouble: A thief called the Magpie has robbed nine houses, always where the watch is not. <first> draws
        up the rounds and only <second> sees them, and the council disbands the watch after one more theft.
      hook: The council has posted 40 gold for the Magpie. <first> will add 10 if it is done tonight, and if
        the watch may make the arrest.
      first-part: <first> talks over the next night’s rounds while being shaved, and thinks nothing of it. The
        barber’s card is in a pocket, with a black and white feather stuck to it. The next shave is at six.
      second-part: <second> found a stolen spoon in the barber’s basin, and has it in one boot. The barber
        knows that <second> cannot pay a debt, and has bought silence by settling it. A loan of 8 gold would
        free that tongue.
      first-wish: to look smart for the council
      second-wish: to borrow 8 gold
    - trouble: A ruby held as evidence has turned into a boiled sweet. <first> signed for it and <second>
        carried it in, and without it a dangerous robber goes free at tomorrow’s trial.
      hook: A frightened witness offers you 25 gold. If the ruby is not in court tomorrow, the man she named
        will be at her door by dinner time.
      first-part: <first> hid the ruby in a bag of cherry drops for safety, and put a sweet in its place as a
        decoy. Then the bag vanished. <first> has a list of everyone who has had toothache since.
      second-part: <second> pinched a bag of cherry drops from <first>, and has three left in a pocket. One
        has lasted two days and has no flavour. <second> has been offered 50 gold by the robber’s friends to
        look for the ruby, and is wavering.
      first-wish: to know who here has a sweet tooth
      second-wish: a better class of sweet
    - trouble: Someone has confessed by letter to a murder, with no name and no body. <first> has arrested
        half of the street, <second> and <third> are next, and the other half will storm the door tonight.
      hook: A crowd is gathering with a bench to use as a ram. Its leader would rather pay you 20 gold to find
        out who has been killed.
      first-part: "<first> has the confession in a cuff: “I have killed the Colonel, and buried him under the
        beans.” No colonel is missing. <first> needs one great case to earn a pension, and has not looked very
        hard."
      second-part: <second> wrote the confession after sitting on a neighbour’s prize cockerel, and was too
        upset to explain or sign it. A green tail feather is in one pocket, for remembrance.
      third-part: <third> has lost a cockerel called the Colonel, and has a reward notice for him in a hat.
        <third> has not been told what the letter says, and would forgive anyone for the price of two hens.
      first-wish: a list of every colonel in the county
      second-wish: to know the penalty for an accident
      third-wish: help in looking for a lost bird
    - trouble: <first> must fight the dockers’ champion tomorrow, for the right to patrol the waterside.
        <second> arranged the match, and has been seen taking money from the dockers.
      hook: The shopkeepers by the water have raised 30 gold. If the watch loses tomorrow, there will be no
        law on their street for a year.
      first-part: <first> has a broken wrist, strapped up under a gauntlet, and has told only <second>. The
        rules are in a pocket, unread. They let the challenged side choose the kind of contest, or name a
        stand-in.
      second-part: <second> has sold the news of <first>’s broken wrist for 20 gold, now in a stocking, and is
        sorry. <second> has also learnt that the champion faints at riddles, spelling and any sort of sum.
      first-wish: a lesson in fighting with one hand
      second-wish: to do <first> a good turn, unnoticed
    - trouble: A constable named Nobbs has drawn pay here for six years, and the governor is coming tomorrow
        to give him a medal. <first>, <second> and <third> all say that he has just stepped out.
      hook: The governor’s secretary offers 15 gold to anyone who can find Constable Nobbs and measure him for
        a sash.
      first-part: <first> invented Nobbs, and spends his pay on soup for the prisoners. The accounts are in a
        pocket, right to the penny. <first> cannot think who did the brave deed that the medal is for.
      second-part: <second> pulled the governor’s niece out of the river while absent without leave, and gave
        the name of Nobbs. Her handkerchief is in one sleeve, and she would know the face.
      third-part: <third> knows that there is no Nobbs, and has a letter to the governor ready in a boot. It
        also shows that the governor pockets the prisoners’ food money, so he would pardon anyone to have it
        burnt.
      first-wish: to hire someone of average height for a day
      second-wish: to be somewhere else tomorrow
      third-wish: advice on whether to post a letter
  tables:
    household:
      - <first> is in charge here, with too few constables and a great many forms.
      - <first> runs the watch on the principle that most things stop if ignored, and <second> disagrees.
      - The post is under <first>, who knows every thief in the ward and most of their mothers.
      - <first> keeps the peace from here, in all streets that are not too steep.
      - <first> gives the orders, and <second> is usually the reason for them.
    wish:
      - a dry pair of boots before the night round
      - five strangers to stand in a line and be looked at
      - help in spelling “affray”
      - a character witness, and can supply the words
      - to find the owner of a confiscated goat
      - a wanted poster redrawn with a kinder nose
      - a night off, and needs a convincing illness
      - to know who keeps taking the milk
      - a message taken to a worried mother
      - to get out of a pair of handcuffs tried on for fun
      - a fine of 6 silver paid, and offers a good tip in return
      - to make one arrest that stays arrested
      - a lesson in whistling through the fingers
      - to hear of any quiet job in the country
