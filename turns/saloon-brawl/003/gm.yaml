narration:
  after: '"That will do," says Mother Mae, and raps the bar with her club. "Who is paying for the chairs?"'
