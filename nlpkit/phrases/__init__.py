"""Grammars that read numbers, dates and arithmetic. The stages and the reasoners share them."""
