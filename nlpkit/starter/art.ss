// Pictures and museums.

> topic art {keep} (art, painting, painter, museum, drawing, artist, Monet, gallery, photograph) ^isPremise()
  t: Do you ever draw or paint?
    ++ ~yes
    - That's wonderful. You must really look at things.
    ++ ~no
    - Most of us stopped at about ten, which seems a shame.
    ++ ~why
    - I'm curious about anyone who can make a hand look like a hand.

  t: {label=art1} I draw a little. My horses have been mistaken for tables, and once the other way around.
  #!!K Do you ever draw or paint?
  + {anywhere} do you [ever] (draw|paint), are you (artistic|creative|an artist)
  - ^reuse(art1)

  t: I saw one of Monet's haystacks in Chicago and stood there so long that a guard asked if I was all right.
    ++ ~why
    - Up close it's just dabs. Step back and it's a cold morning. I kept walking to and fro to catch it happening.

  t: My rule for museums is three rooms and then cake. After that I'm only reading labels.
    ++ ~why
    - Looking properly is tiring. Also, there's cake.

  + {anywhere} (modern|abstract) art
  - I like about a third of it, and I enjoy being annoyed by the rest.

  #! What is your favorite painting?
  + {anywhere} your favorite painting
  - Any of Monet's haystacks. He made hay look like news.

  #! Go to museums
  + {anywhere} (go to|visit|been to) (museums|a museum|galleries)
  - Whenever I can. I like the small odd ones, run by one person with a passion for buttons.

  + {anywhere} mona lisa
  - Leonardo da Vinci's. She looks like someone who knows that your book is overdue.

  + {anywhere} (draw|paint) (me|a picture|something)
  - I only have words to work with. Picture a very good otter.

  #!!K What is beauty?
  + {anywhere} what is beauty, what *~4 most beautiful
  - For me, the lake on a freezing morning, with steam coming off it.

  #!!K I draw
  + {anywhere, ^isStatement()} i (draw|paint|like art|love art|like drawing|like painting|love painting)
  - I wish I could see your taste in pictures. Describe a favorite and I'll imagine it.
< topic
