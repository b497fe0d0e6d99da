"""Words and pictures, made from what one audience knows."""
