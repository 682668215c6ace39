# The troubles of a monastery, who keeps it, and what the others there want.
adventure:
  troubles:
    - trouble: The house’s great gospel has been a lifetime in the making, and its last page is gone. <first>
        has put <second> and <third> on bread and water, and the patron comes tomorrow to see it or stop
        paying.
      hook: <first> breaks a silence to offer you 30 gold. One page must be found by tomorrow, and outsiders
        may ask questions aloud.
      first-part: <first> spilt mead on the page, and pegged it out of a window to dry. It blew away. The peg
        is still in one sleeve, and the penances are weighing on <first> badly.
      second-part: <second> found the page in a hedge, stained gold, and saw that the devil in the margin has
        the patron’s face. It is hidden flat under <second>’s clothes, to save the house.
      third-part: <third> drew the patron’s face on a devil on the last page, and has been praying for it to
        vanish. <third> could turn it into an angel in an hour, and has the brush ready behind one ear.
      first-wish: to know which way the wind blew on Monday
      second-wish: to avoid bending down
      third-wish: an hour alone with some paint
    - trouble: The bell for night prayers has rung an hour late all week, and nobody can say why. <first>
        holds <second> to blame, and by the founder’s deed the lands are forfeit if it happens an eighth time.
      hook: A neighbouring squire is already pacing out the orchard. The house offers 25 gold and a cask of
        mead to have its bell rung on time tonight.
      first-part: <first> gave out a new box of hour candles last week, a present from the neighbouring
        squire. One is in a pocket, with his card. It is a finger thicker than the old kind, and burns slow.
      second-part: <second> times the bell by a marked candle, and has never dozed, but confessed to it out of
        humility. A stub of the old, thinner kind is in one sleeve, and is just enough for tonight.
      first-wish: to write a nice letter of thanks to the squire
      second-wish: a harder penance
    - trouble: The house must choose a new prior by tomorrow, and every vote has tied between <first> and
        <second>. <third> counts the beans, and if it ties again the bishop will send a notorious reformer.
      hook: The community is living in dread of cold baths. It offers 20 gold to any outsider who can get it a
        result.
      first-part: <first> dreads the post, and has been voting for <second> and begging others to. A list of
        those persuaded is in one sleeve. <first> privately thinks that <third> would do it best.
      second-part: <second> dreads the post, and has been misbehaving on purpose to lose votes. A pack of
        cards is carried where it will be seen. <second> would gladly stand down for <third>, but thinks it
        rude to ask.
      third-part: <third> has made every vote a tie by eating beans, knowing that either winner would be
        wretched. Three are left in a pocket. <third> has run the house unnoticed for years, and would be
        chosen at once if named.
      first-wish: to be thought a little less of
      second-wish: to be caught gambling
      third-wish: something for indigestion
    - trouble: A runaway has claimed sanctuary and been hidden among the hoods, and a knight at the gate
        demands him. <first> swears that there is no such person, <second> was seen with a razor, and the
        knight attacks at dawn.
      hook: A knight offers 30 gold for a thief who is hiding in this house. A voice behind the gate offers a
        blessing if you will find some other way.
      first-part: <first> is not lying, having let the runaway out by the orchard last night. He left the
        thing that he stole, a bundle of the knight’s love poems, now in <first>’s sleeve. They are dreadful,
        and all that the knight wants.
      second-part: <second> shaved the runaway’s head, and learnt that he was the knight’s page, unpaid for
        three years. His tally of 9 gold owed is in a pocket. <second> knows that the knight would pay it to
        keep the poems from being read aloud.
      first-wish: to know whether it is ever right to read other people’s papers
      second-wish: justice for the labourer, and a whetstone
    - trouble: The famous cordial has come out tasting of socks since the old brewer died. <first>, <second>
        and <third> were each told part of the recipe, and the buyer who keeps the house fed comes tomorrow.
      hook: "“Three people know the secret, and each has vowed not to tell the others,” says <first>. “Nobody
        vowed anything about strangers. Would 25 gold do?”"
      first-part: <first> was told the herbs, and has them knotted in order on a cord. The last is “old man’s
        foot”, and <first> has been dutifully adding a sock.
      second-part: <second> was told the timing, which is nine psalms, and has been gabbling them. A sand
        glass in one sleeve shows the proper pace. One night is enough for a new batch.
      third-part: <third> was told no recipe, only the brewer’s pet names for plants, and has the list in a
        shoe, feeling slighted. “Old man’s foot” is wild thyme.
      first-wish: an honest opinion of a small glassful
      second-wish: to be cured of hurrying
      third-wish: to feel of some use
    - trouble: A voice in the night has been telling the community to give all that it owns to a hermit on the
        hill. <first> is ready to obey, <second> has heard it loudest, and the carts are loaded tomorrow.
      hook: The poor who are fed at the gate have scraped up 7 silver. If the house gives everything away,
        they starve with it.
      first-part: <first> doubts the voice, but it knows of a sin confessed to only one person, a pedlar met
        on the road years ago. His tin whistle is in a pocket. <first> has never seen the hermit, who is that
        pedlar.
      second-part: <second> is the voice, through a hollow reed kept up one sleeve, and reads from a script
        that the hermit wrote. <second> truly thinks him a saint. On the back of the script is his order for a
        coach and four.
      first-wish: somebody to go and look at a hermit
      second-wish: something for a sore throat
  tables:
    household:
      - <first> has the daily ordering of the house this year, by lot, and bears it as a penance.
      - Whatever the rule may say, <first> decides things here and <second> is told afterwards.
      - <first> does the worrying for the house, which lives on honey, wool and the copying of books.
      - <first> holds the keys of a house that was built for sixty and has nineteen.
      - <first> keeps the rule here, and <second> keeps finding exceptions to it.
    wish:
      - news of the world, especially the scandal
      - a sausage, and nobody to know of it
      - a borrowed book taken back to another house, forty years late
      - someone to say a thing aloud, being under silence until Friday
      - a lump of blue stone for making paint
      - to know if an old sweetheart ever married
      - a description of an elephant, from someone who has seen one
      - warm socks that look uncomfortable
      - help in following a swarm over the wall
      - to be told kindly whether the singing is flat
      - a good argument, on any subject
      - a pebble carried to a distant shrine
      - to sleep until sunrise just once
      - to be taught one card trick
