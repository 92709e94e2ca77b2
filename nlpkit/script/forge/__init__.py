"""The Personality Forge's memories, plug-ins and gossip."""
