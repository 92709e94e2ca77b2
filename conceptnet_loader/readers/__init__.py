"""Each reader streams one format as `Edge`s."""
