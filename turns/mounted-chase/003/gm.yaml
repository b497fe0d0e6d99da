narration:
  before: Four rails of seasoned oak. Miller builds to last.
