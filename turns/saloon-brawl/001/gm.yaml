narration:
  before: Chairs scrape. Everyone who has no stake in the game finds a wall to stand against.
  after: Behind the bar, Mother Mae takes the good mirror down.
