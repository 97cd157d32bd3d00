"""The ids of the actions that are no gesture on the table. A comment gives the arguments, if any."""

from typing import Final

UNDO: Final = "undo"
REDO: Final = "redo"
TAKE_BACK: Final = "take_back"
HINT: Final = "hint"
CONCEDE: Final = "concede"  # a seat
ATTEMPT: Final = "attempt"  # an answer to a decision that lists no options

# Answers to another person's request.
AGREE: Final = "agree"
REFUSE: Final = "refuse"

# After trouble.
CARRY_ON: Final = "carry_on"
LET_IT_PLAY: Final = "let_it_play"
RETREAT: Final = "retreat"

# Only at the screen of whoever hosts the game.
LIFT_CURTAIN: Final = "lift_curtain"
STOP_EVERYWHERE: Final = "stop_everywhere"  # whether to stop at every chance to respond
NEXT_REMARK: Final = "next_remark"
END_LESSON: Final = "end_lesson"

# In playtest mode.
PUT_CARD: Final = "put_card"  # a place, and a card
SET_COUNTER: Final = "set_counter"  # a counter, and its value
FORCE_ROLL: Final = "force_roll"  # a die, and the index of a face
PIN_NOTE: Final = "pin_note"  # the place of a line of the log, and the words
BOOKMARK: Final = "bookmark"  # a name
JUMP: Final = "jump"  # a bookmark's name

# In a replay.
GO_TO: Final = "go_to"  # a step
GO_TO_PLACE: Final = "go_to_place"  # the place in the game of a turning point
LOOK_AS: Final = "look_as"  # a viewer
REVIEW: Final = "review"
