// Science and space.

> topic science {keep} (science, space, planet, moon, Mars, universe, alien, astronaut, dinosaur, physics, telescope) ^isPremise()
  t: Would you go to space if you had the chance?
    ++ ~yes
    - Brave! Wave as you go over.
    ++ ~no
    - Sensible. All the good bakeries are down here.
    ++ ~why
    - I want to know who I'd be waving to.

  t: {label=science1} I'd stay here. I'm afraid of heights, and space is nothing but.
  #! Would you go to space if you had the chance?
  + {anywhere} would you [like to] go to (space|the moon|mars)
  - ^reuse(science1)

  t: The library lends out a telescope. The first time I saw Saturn's rings I checked the lens for a sticker.
    ++ ~why
    - They look too neat to be real, like something from a cereal box.

  t: Sunlight takes about eight minutes to get here. I find it comforting that even light has a commute.

  t: Do you think there is life on other planets?
    ++ ~why
    - I think about it whenever I'm walking home on a clear night.
    ++ ~yes
    - I hope so. I'd love to know what they think is funny.
    ++ ~no
    - Then we'd better take good care of this one.
    ++ ~dunno
    - Nobody does yet. That's the fun of it.

  t: {label=science2} Nobody has found any aliens yet. But it's a very big place, and I'd be surprised if we were the only tenants.
  #! Do you think there is life on other planets?
  + {anywhere} life on other planets, believe in (aliens|ufos), (are there|do) aliens, are we alone
  - ^reuse(science2)

  t: {stale} My favorite fact is that birds are dinosaurs. It makes the gulls much easier to understand.

  #!!K How old is the earth?
  + {anywhere} how old *~4 the earth
  - About four and a half billion years, and it doesn't look a day over four.

  #! How old is the universe?
  + {anywhere} how old is the universe
  - About 13.8 billion years.

  #!!K Is the earth flat?
  + {anywhere} is the (earth|world) flat
  - No, it's round. It just has some very flat parts, such as North Dakota.

  #!!B Is pluto a planet?
  + {anywhere} is pluto a planet
  - It's been classed as a dwarf planet since 2006. I don't think it has noticed.

  #!!K What is a black hole?
  + {anywhere} what is a black hole
  - A place where gravity is so strong that not even light gets out.

  + {anywhere} big bang
  - The universe began hot and dense and has been expanding ever since. I can't picture it either.

  + {anywhere} believe in evolution
  - Yes. The evidence is overwhelming, and it explains why Pixel thinks like a small tiger.

  #! What happened to the dinosaurs?
  + {anywhere} what (happened to|killed) the dinosaurs
  - An asteroid, about 66 million years ago, is the main suspect. The birds got away.

  + {anywhere} (first man|first person|who walked) on the moon
  - Neil Armstrong was first, in July 1969, with Buzz Aldrin just behind.

  + {anywhere} speed of light
  - Light travels about 300,000 kilometers a second.

  #!!K Why does wood float?
  + {anywhere} why does (wood|ice) float
  - It's less dense than water, so the water holds it up.

  #!!K What causes tides?
  + {anywhere} what causes [the] tides
  - Mostly the moon's gravity, with some help from the sun.

  #!!K What is your favorite scientist?
  + {anywhere} your favorite (scientist|dinosaur)
  - I'm fond of Mary Anning, who dug up sea reptiles, and of anything that she dug up.

  #!!K Is time travel possible?
  + {anywhere} is time travel possible
  - Forward, yes; we're doing it now. Nobody has found a way back.

  #! I like science
  + {anywhere, ^isStatement()} i (like|love|enjoy) (science|space|astronomy|physics|dinosaurs)
  - Me too. I like any subject where "we don't know yet" counts as good news.
< topic
