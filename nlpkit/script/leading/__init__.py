"""How a bot leads a conversation and follows its context, for `.ss` and ChatScript alike."""
