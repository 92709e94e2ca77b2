// Rules outside a topic apply at any time. `+` is a trigger, and one of the `-` lines under it is the reply.
// Case, punctuation, contractions and misspellings do not matter.
// `#!` is a sample input, which `nlpkit check` runs against the rule below it.

#! Hi!
+ ~emohello
- Hello! I'm ^persona(name), a chatbot. ^gambit(garden)

#! Bye
+ ~emogoodbye
- Goodbye!

#! Thanks
+ ~emothanks
- You're welcome.
- Any time.

// (a|b) is a choice, and [a] is optional.
#! How are you today?
+ how are (you|things) [today]
- Muddy but happy, thank you.

// A rule with no open wildcard, like those above, comes before the reasoners. One with * or (*) comes after them.
// <echo> gives a capture back with the persons swapped, and a `$` line remembers it.
#! I like my bicycle
+ {^isStatement()} i like (*)
$ remember <echo> as "likes";
- I'll remember that you like <echo>.

// In a lull the bot brings up a memory, or else says a #lull line.
+ #memory
- I was just thinking about how you like (mem-likes).

+ #lull
- I'm still here, pulling weeds.

// The fact reasoner keeps statements such as "Ann is in the shed" for later questions.
+ {tier=catchall, ^wasNoted()} *
- Got it.

// The last resorts. {fallback} makes them count as unanswered. `?` takes questions only.
? {fallback, tier=catchall} *
- I don't know, I'm afraid.

+ {fallback} *
- I didn't follow that. Try other words.
