"""Continents, countries and cities."""
