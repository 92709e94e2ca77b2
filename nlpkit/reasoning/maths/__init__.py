"""Reasoners that calculate. Each is a grammar of questions, whose rules give answers."""
