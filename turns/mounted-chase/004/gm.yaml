narration:
  after: The dust drifts off toward the river.
