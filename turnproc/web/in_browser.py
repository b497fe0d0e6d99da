"""What the order form calls, through Pyodide."""

import json

from turnproc.campaign.checking import check_alone
from turnproc.files import brief_block
from turnproc.files.folder import File


def check(name: str, order: bytes, brief: str, language: str) -> str:
    """As `turnproc check --json`. `brief` is used if the order has none of its own."""
    data = bytes(order)
    own = brief_block.first_line(data.replace(b"\0", b"").decode("latin-1").splitlines()) is not None
    verdicts = check_alone(File(name, data), language, brief=None if own or not brief else File(name, brief.encode()))
    return json.dumps([verdict.as_data() for verdict in verdicts], ensure_ascii=False)
