"""ChatScript: `.top` files."""
