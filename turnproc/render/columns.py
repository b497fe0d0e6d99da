"""A table as space-padded columns, for the terminal and for forums that have no tables."""

from itertools import zip_longest
from textwrap import wrap

_GAP = "  "


def padded(rows: list[list[str]], width: int = 96) -> str:
    """The first row is the heading. The widest columns wrap until the table fits."""
    columns = list(zip_longest(*rows, fillvalue=""))
    widths = [max(1, *map(len, column)) for column in columns]
    least = [min(max(len(word) for cell in column for word in [*cell.split(), " "]), 24) for column in columns]
    while sum(widths) + len(_GAP) * (len(widths) - 1) > width:
        slack = [index for index, each in enumerate(widths) if each > least[index]]
        if not slack:
            break
        widths[max(slack, key=widths.__getitem__)] -= 1
    lines = []
    for number, row in enumerate(rows):
        cells = [[cell] if len(cell) <= each else wrap(cell, each) for cell, each in zip(row, widths, strict=False)]
        for parts in zip_longest(*cells, fillvalue=""):
            lines.append(_GAP.join(part.ljust(each) for part, each in zip(parts, widths, strict=False)).rstrip())
        if number == 0 and len(rows) > 1:
            lines.append(_GAP.join("─" * each for each in widths))
    return "\n".join(lines)
