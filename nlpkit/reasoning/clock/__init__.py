"""The clock and the calendar, real or supposed."""
