"""Reading what people write, with positions, and writing files safely."""
