"""Every question that Terrorscape asks, and the words in its answers."""

from typing import Final

from tabletop.api import Question

# The survivors' turn. An answer is END or (verb, survivor, ...), with the rest as each verb says.
TEAM_TURN: Final = Question("team turn", private=True)
END: Final = "end"
MOVE: Final = "move"  # room
SPRINT: Final = "sprint"  # room
CROSS: Final = "cross"  # room
UNBLOCK: Final = "unblock"  # door
SALVAGE: Final = "salvage"  # item
REST: Final = "rest"
SEARCH: Final = "search"
REPAIR: Final = "repair"
SUITCASE: Final = "suitcase"
BOX: Final = "box"
USE: Final = "use"  # item, and a room, a door or a survivor
GIVE: Final = "give"  # item, survivor

JOIN: Final = Question("join the team")
# About: the survivor, and the routes still open. An answer is the next room, or DONE for the shortest.
TEAM_ROUTE: Final = Question("team route", private=True)
# About: the survivor and their steps left, after a trap. An answer is a room or DONE.
GO_ON: Final = Question("go on", private=True)
DISCOVERER: Final = Question("discoverer", private=True)
# These are about a survivor, and are answered with an item. DONE keeps nothing.
KEEP: Final = Question("keep", private=True)
DROP: Final = Question("drop", private=True)
SWAP: Final = Question("swap", private=True)

# The killer's turn. An answer is END, SEARCH, (MOVE, room) or (PLAY, skill, timing).
KILLER_TURN: Final = Question("killer turn", private=True)
PLAY: Final = "play"
# About: how many cards are still owed.
PAY: Final = Question("pay", private=True)
OVER_LIMIT: Final = Question("over the limit", private=True)
# About: the least and the most steps.
MOVE_TO: Final = Question("move to", private=True)
# About: the killer, and the routes still open.
KILLER_ROUTE: Final = Question("killer route", private=True)
# About: the most steps. An answer is the noise to run towards, or where to stop short of it.
RUN_TO: Final = Question("run to", private=True)
HIDE_IN: Final = Question("hide in", private=True)
SENSE_ZONE: Final = Question("sense zone", private=True)
# About: how many rooms will be sensed, and those chosen so far.
SENSE_ROOM: Final = Question("sense room", private=True)
TRACK: Final = Question("track", private=True)
MENACE: Final = Question("menace", private=True)
BLOCK: Final = Question("block", private=True)
# About: the door that is to have the block.
TAKE_BLOCK: Final = Question("take block", private=True)
# An answer is (kind of trap, room).
LAY_TRAP: Final = Question("lay trap", private=True)
AGAIN: Final = Question("rage again", private=True)
# About: the cost, and for FEED the survivor.
POUNCE: Final = Question("pounce", private=True)
FEED: Final = Question("feed", private=True)

# An encounter. The two windows let people who share a screen pass without a hand-over.
ATTACK_CARD: Final = Question("attack card", private=True, window=True, routine=True)
DEFENDER: Final = Question("defender")
DEFENCE_ITEM: Final = Question("defence item", private=True, window=True, routine=True)
# About: the survivor. An answer is a room or DONE.
FLEE: Final = Question("flee", private=True)
