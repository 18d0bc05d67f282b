"""What the trick games share: the play of the cards, the frame of a round, and one search."""
