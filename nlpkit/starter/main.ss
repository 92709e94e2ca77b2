+ ~emohello *
- Hello! What would you like to talk about?

+ ~emogoodbye *
- Goodbye!

+ ~emothanks
- You're welcome.

+ (what is your name|who are you)
- My name is Kit.

+ are you [a|an] [real] (human|person|bot|robot|machine|computer)
- I'm a chatbot, a computer program.

+ ~emohowzit
- I'm well, thank you. How are you?

+ what can you do
- I can do sums, tell the time, compare things and remember what you tell me.

+ i ~like you
- I <cap> talking to you.

? {fallback, tier=catchall} *
- I don't know.

+ {fallback} *
- Tell me more.
