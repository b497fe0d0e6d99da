character: dutch
turn: 3
text: Dutch shuts his eyes and leaves it to the horse.
