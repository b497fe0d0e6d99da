"""What the desk's page can ask for and do. Each action is a command's own function, and none knows of HTTP."""

from turnproc.web.desk import report, studying
from turnproc.web.desk.game import add_character, create, fields, place, save_game
from turnproc.web.desk.looking import look
from turnproc.web.desk.orders import drop_order, withdraw_order
from turnproc.web.desk.playing import finished, play, start, undo
from turnproc.web.desk.rulings import add_ruling, narrate, remove_ruling, save_gm
from turnproc.web.desk.sitting import ACTIONS, Data, Sitting, action
from turnproc.web.desk.threads import accept_held, discard_held, drop_thread, paste_thread

__all__ = [
    "ACTIONS", "Data", "Sitting", "accept_held", "action", "add_character", "add_ruling", "create", "discard_held",
    "drop_order", "drop_thread", "fields", "finished", "look", "narrate", "paste_thread", "place", "play",
    "remove_ruling", "report", "save_game", "save_gm", "start", "studying", "undo", "withdraw_order",
]  # fmt: skip
