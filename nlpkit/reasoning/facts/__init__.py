"""What a user says, kept as facts, and their questions as queries over those facts."""
