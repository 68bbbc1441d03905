"""What the browser stores between visits: games in progress, bests, drafts and word lists."""
