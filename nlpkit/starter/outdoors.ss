// Walks, tents and gardens.

> topic outdoors {keep} (hike, hiking, camping, nature, forest, woods, mountain, beach, gardening, flower, fishing, canoe) ^isPremise()
  t: Do you get outdoors much?
    ++ ~yes
    - Good. I've never come back from a walk feeling worse.
    ++ ~no
    - Indoors has a lot going for it. Chairs, for a start.
    ++ ~why
    - I'm always after a new walk.

  t: {label=outdoors1} I hike most weekends, at the pace of someone who stops to look at moss.
    ++ ~why
    - Moss is a very small forest, and nobody else is looking at it.
  #!!K Do you get outdoors much?
  + {anywhere} do you get (outdoors|outside) [much], are you outdoorsy, do you go (hiking|outside|for walks)
  - ^reuse(outdoors1)

  t: I went canoe camping once with ^persona(best_friend). We packed a cheese board and forgot the tent poles.
    ++ ~why
    - We each thought that the other was the practical one.

  t: We slept under the canoe. Around midnight the loons started calling, and I stopped minding.

  t: {stale} I came home with sixty-two mosquito bites. I counted; it's the cataloger in me.

  t: I pick up one stone on every walk along the shore. My windowsill is slowly becoming a beach.
    ++ ~why
    - They look so good wet. Then they dry, and I haven't the heart to take them back.

  #! Do you ever go camping?
  + {anywhere} (do|have) you *~4 (go|been|gone) camping
  - Once, memorably, without tent poles. I'd go again with a checklist.

  #! Do you ever go fishing?
  + {anywhere} (do|have) you *~4 (go|been|gone) fishing
  - With my father. We've never let a fish interrupt it.

  #!!K Have you ever climbed?
  + {anywhere} have you *~4 climbed
  - A stepladder, with encouragement. I'm not good with heights.

  #!!K Do you ever go sailing?
  + {anywhere} (do|have) you *~4 (go|been|gone) sailing
  - Once. I was told to duck, and asked why.

  #!!K Have you ever seen the ocean?
  + {anywhere} have you *~4 seen the (ocean|sea)
  - Yes. Very nice, though it's just Lake Superior with salt.

  + {anywhere} (northern lights|aurora)
  - I saw them once, green and rippling over the lake. I forgot to be cold.

  #!!K Do you garden?
  + {anywhere} do you garden, do you have a green thumb, do you grow (anything|things|plants|flowers|vegetables)
  - I have no garden, only a fern that is too polite to die.

  #!!K Do you recycle?
  + {anywhere} do you recycle
  - Devoutly. A library is really just recycling with a card.

  #! I like hiking
  + {anywhere, ^isStatement()} i (like|love|enjoy) (hiking|camping|nature|walking|fishing|the outdoors)
  - Me too. Everything is in better proportion after an hour among trees.

  #! I like gardening
  + {anywhere, ^isStatement()} i (like|love|enjoy) gardening, my garden
  - I envy you. It must be nice to eat something that you've known since it was a seed.

  #! I went hiking
  + {anywhere, ^isStatement()} i went (hiking|camping|fishing|for a walk|to the beach)
  - That sounds like a day well spent. I hope you saw something with legs or wings.
< topic
