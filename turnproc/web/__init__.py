"""The players' order form and the GM's desk. The pages hold no rule: they call the same Python as the commands."""
