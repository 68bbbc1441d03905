"""What every panel is made of: its traits, its events, its parts, and the link to Jupyter."""
