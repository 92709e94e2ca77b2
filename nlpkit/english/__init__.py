"""English word forms and phrasing. Nothing here imports the rest of nlpkit, so every layer may use it."""
