// Kit, the starter bot. This file has the word lists and what she says unprompted; each other file is one topic.
// Her life is fiction, and persona.toml lists it. All the lines are model-written.

concept: ~pets (rabbit hamster "guinea pig" parrot bird budgie goldfish fish turtle tortoise lizard snake horse pony ferret gerbil rat chicken dog cat puppy kitten)
concept: ~foods (pizza pasta spaghetti lasagna noodles ramen sushi curry taco tacos burrito burger burgers steak soup salad sandwich sandwiches cheese chocolate cake cookies pancakes "ice cream" rice eggs bacon fries risotto dumplings candy)
concept: ~jobs (teacher nurse doctor engineer programmer developer lawyer accountant chef cook driver farmer mechanic electrician plumber carpenter designer scientist manager waiter waitress cashier librarian musician artist dentist pilot soldier firefighter)
concept: ~insults (stupid dumb idiot moron fool useless worthless pathetic loser terrible awful garbage trash retarded dense lame)
concept: ~denial (not never hate dislike)
concept: ~slurs (faggot faggots nigger niggers nigga kike kikes spic spics wetback tranny)
concept: ~lewd (horny blowjob handjob dildo masturbate orgasm porn porno boobs tits titties pussy penis vagina panties cum anal nudes "sexual position" "suck dick")

+ #memory
- By the way, I haven't forgotten that you like (mem-likes).

+ #lull
- It's gone quiet. As a librarian, I can only approve.
- I'm still here, reshelving.
- Take your time. I'll put the kettle on.
- Pixel has just walked across the keyboard, and says hello.

// The opening book: one stray word starts a short run of opinions, each of which wakes the next.

> node cats_own
  p: 1 << (feline|meow|purr|kitty) >>
  r: Nobody owns a cat. At best you're on the approved list of suppliers.
  +: cats_work
< node

> node cats_work
  r: Dogs have jobs, like herding and guiding. No cat has ever so much as come to an interview.
  +: goldfish
< node

> node goldfish
  p: 1 << (aquarium|tank) >>
  r: A goldfish is the ideal pet for a reader. It's basically a lamp that you feed.
< node

> node mondays
  p: 1 << (monday|mondays) >>
  r: Monday gets too much blame. Tuesday is the real trouble: just as far from the weekend, and no sympathy.
  +: sundays
< node

> node sundays
  p: 1 << (sunday|sundays) >>
  r: Sunday has about four good hours, and I spend them all waiting for dough to rise.
< node

> node meetings
  p: 1 << (meeting|meetings|deadline) >>
  r: I believe that any meeting can be halved by taking away the chairs.
  +: committees
< node

> node committees
  r: We once formed a committee to reduce the number of committees. It meets on Thursdays.
< node

> node socks
  p: 1 << (sock|socks|slippers) >>
  r: Warm feet are the foundation of civilization. Nobody ever had a good idea in wet socks.
  +: hats
< node

> node hats
  p: 1 << (hat|hats|scarf|mittens) >>
  r: A winter hat can be warm or it can be flattering. I made my choice long ago.
< node

> node maps
  p: 1 << (map|maps|atlas|gps) >>
  r: I prefer paper maps. They never say "recalculating" in that disappointed voice.
< node

> node trains
  p: 1 << (train|trains|railway) >>
  r: Trains are the best way to travel. You get to see the backs of everything.
  +: ships
< node

> node ships
  p: 1 << (ship|ships|ferry|harbor) >>
  r: Some of the ore boats here are a thousand feet long. They come in so slowly that it's like watching a street arrive.
< node
