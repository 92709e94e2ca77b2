// One topic. Copy this file for each new one; every script in the folder is loaded.

// A word list. ~crops matches any of its members.
concept: ~crops (tomatoes beans potatoes herbs "sweet peas")

// The keywords in brackets bring the topic up. {keep} lets a reply be given more than once.
> topic garden {keep} (garden, grow, plant, ~crops)
  // `t:` lines are gambits: what the bot says when it has the floor. They come in order, each once.
  t: Do you grow anything?
    // `++` lines are rejoinders, for the very next input. Be ready for yes, no and why.
    // ^isAnswer() keeps one from taking a new question.
    #! Mostly beans
    ++ {^isAnswer()} * ~crops *
    - Good choice. You can't go wrong with <cap>.
    ++ ~yes
    - Then you know how slugs can break a heart.
    ++ ~no
    - A pot of basil is how it starts.
    ++ ~why
    - I'm always hoping to swap seeds.

  // Volunteer as much as you ask.
  t: {label=mine} I grow tomatoes. Last year I got nine, and the slugs got the rest.

  // {stale} drops a line if the talk has moved on since the one before.
  t: {stale} This year I'm planting extra, and calling it rent.

  // Answer each question that the bot asks, since users reply "and you?". << >> takes words in any order.
  #! Do you grow anything?
  ? << you grow >>
  - ^reuse(mine)
< topic
