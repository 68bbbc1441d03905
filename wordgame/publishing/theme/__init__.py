"""What the served pages and the static edition share: templates, styles and prose."""
