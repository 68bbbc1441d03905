"""What every panel is made of: its state, template, actions, what it says, and what it saves."""
