"""The shape of Terrorscape's YAML."""

from typing import Final, Literal

import attrs
from attrs.validators import deep_iterable, ge, le, max_len, min_len

from tabletop.api import fields

from .board import Board, Map

KILLER: Final = 0
SURVIVORS: Final = 1
TEAM_SIZE: Final = 3
# The survivors option's value besides the survivors' ids.
CHOOSE_TEAM: Final = "choose"

Timing = Literal["fast", "special", "slow", "attack"]
TIMINGS: Final[tuple[Timing, ...]] = ("fast", "special", "slow", "attack")
ItemDeck = Literal["search", "discover", "treasure"]

# Items that work by being found or held, and then those that a survivor uses.
ItemEffect = Literal[
    "none", "key", "map", "ward",
    "repair", "unblock", "throw", "flash", "firecracker", "heal", "treat", "calm", "dash", "passage", "snare",
]  # fmt: skip
SkillEffect = Literal[
    "move", "blood_hunt", "sweep", "rampage", "hear", "chainsaw",
    "sense_zone", "sense_sites", "sense_pair", "sense_room", "expose", "track",
    "block", "block_all", "frenzy", "frighten", "frighten_all", "drain", "strike",
    "hide", "haunt", "menace", "slaughter", "lie_in_wait", "reset_traps",
]  # fmt: skip
Power = Literal[
    "none", "first_blood", "prowl", "thrift", "follow_up", "quicken",
    "terror", "pounce", "feed", "ambush", "fortify",
]  # fmt: skip


@attrs.frozen(kw_only=True)
class Numbers:
    steps: int = fields.number(1, 4)
    health: int = fields.number(1, 3)
    most_fear: int = fields.number(1, 3)
    dice: int = fields.number(1, 5)
    die: tuple[int, ...] = attrs.field(validator=[min_len(1), max_len(20), deep_iterable([ge(0), le(9)])])
    keys_to_escape: int = fields.number(1, 7)
    keys_at_hidden_exit: int = fields.number(0, 7)
    repairs: int = fields.number(1, 7)
    rescue_rounds: int = fields.number(1, 20)
    discover_draw: int = fields.number(1, 4)
    opening_hand: int = fields.number(0, 6)
    hand_limit: int = fields.number(1, 6)
    killer_draw: int = fields.number(0, 6)
    killer_actions: int = fields.number(1, 4)
    repel_mill: int = fields.number(0, 6)
    most_strength: int = fields.number(1, 30)
    blocks: int = fields.number(1, 20)
    flee_steps: int = fields.number(1, 3)
    unblocking_is_noisy: bool = False


@attrs.frozen(kw_only=True)
class Trap:
    name: str
    copies: int = fields.number(0, 4, 1)
    fear: int = fields.number(0, 5, 0)
    damage: int = fields.number(0, 5, 0)
    holds: bool = False
    text: str
    glyph: str = "alert"


@attrs.frozen(kw_only=True)
class Character:
    name: str
    full_name: str = ""
    role: str = ""
    slots: int = fields.number(1, 99, 3)
    starts_with: tuple[str, ...] = ()
    unsensed: bool = False
    quiet_search: bool = False
    bare_defence: int = fields.number(0, 10, 0)
    sprint: int = fields.number(0, 5, 0)
    # How far away a sprint must end.
    shortest_sprint: int = fields.number(1, 5, 1)
    salvages: tuple[str, ...] = ()
    finds_passages: bool = False
    tool_bonus: int = fields.number(0, 5, 0)
    text: str
    glyph: str = "account"
    color: str = fields.color("#d9cfb4")


@attrs.frozen(kw_only=True)
class Item:
    name: str
    # Its copies in each deck, and how many of the search deck's lie at the very bottom.
    search: int = fields.number(0, 30, 0)
    discover: int = fields.number(0, 30, 0)
    treasure: int = fields.number(0, 30, 0)
    at_bottom: int = fields.number(0, 30, 0)
    noisy: bool = False
    reusable: bool = False
    once_a_round: bool = False
    owner: str = ""
    effect: ItemEffect = "none"
    action: Literal["main", "extra"] = "extra"
    amount: int = fields.number(1, 9, 1)
    defence: int = fields.number(0, 20, 0)
    # An item that its holder must also have, to defend with this one.
    needs: str = ""
    # Die faces that count as `amount` instead.
    converts: tuple[int, ...] = ()
    killer_draws: int = fields.number(0, 5, 0)
    short: str = ""
    text: str
    glyph: str = "package-variant"
    defends: bool = fields.derived(lambda item: bool(item.defence or item.converts))


@attrs.frozen(kw_only=True)
class Use:
    """One way to play a skill. `effect` names the function that plays it, which reads the numbers."""

    effect: SkillEffect
    least: int = fields.number(0, 6, 0)
    steps: int = fields.number(0, 6, 0)
    range: int = fields.number(0, 10, 0)
    amount: int = fields.number(0, 10, 0)
    draw: int = fields.number(0, 5, 0)
    short: str = ""
    text: str


@attrs.frozen(kw_only=True)
class Skill:
    name: str
    cost: int = fields.number(0, 5, 0)
    # It costs every other card in hand, however many that is.
    whole_hand: bool = False
    fast: Use | None = None
    special: Use | None = None
    slow: Use | None = None
    attack: Use | None = None
    glyph: str = "cards"
    uses: dict[Timing, Use] = fields.derived(
        lambda skill: {timing: getattr(skill, timing) for timing in TIMINGS if getattr(skill, timing)}
    )


@attrs.frozen(kw_only=True)
class Level:
    strength: int = fields.number(0, 10, 0)
    unlock: str = ""
    power: Power = "none"
    # The skill that the power concerns.
    card: str = ""
    amount: int = fields.number(0, 6, 0)
    short: str
    text: str = ""


@attrs.frozen(kw_only=True)
class Monster:
    name: str
    strength: int = fields.number(0, 30)
    treasure: bool = False
    traps: bool = False
    deck: dict[str, int]
    levels: tuple[Level, ...] = attrs.field(validator=[min_len(1), max_len(5)])
    glyph: str = "skull"
    color: str = fields.color("#a3241e")
    # By level, from 0: every power gained so far.
    powers: tuple[dict[Power, Level], ...] = fields.derived(
        lambda monster: tuple(
            {level.power: level for level in monster.levels[:reached]}
            for reached in range(len(monster.levels) + 1)
        )
    )

    def cards(self, level: int) -> list[str]:
        """Every card in use at a level."""
        unlocked = [each.unlock for each in self.levels[:level] if each.unlock]
        return [face for face, copies in self.deck.items() for _ in range(copies)] + unlocked


@attrs.frozen(kw_only=True)
class Content:
    numbers: Numbers
    traps: dict[str, Trap] = attrs.field(validator=max_len(4))
    survivors: dict[str, Character] = attrs.field(validator=[min_len(TEAM_SIZE), max_len(8)])
    items: dict[str, Item]
    skills: dict[str, Skill]
    killers: dict[str, Monster] = attrs.field(validator=min_len(1))
    maps: dict[str, Map] = attrs.field(validator=min_len(1))
    _boards: dict[str, Board] = fields.derived(lambda _: {})

    def board(self, name: str) -> Board:
        """Built on first use, since a map is not sound until it has been checked for flaws."""
        if name not in self._boards:
            self._boards[name] = Board(self.maps[name])
        return self._boards[name]

    def item_deck(self, deck: ItemDeck) -> list[str]:
        return [face for face, item in self.items.items() for _ in range(getattr(item, deck))]

    def search_bottom(self) -> list[str]:
        return [face for face, item in self.items.items() for _ in range(item.at_bottom)]

    def all_traps(self) -> list[str]:
        return [kind for kind, trap in self.traps.items() for _ in range(trap.copies)]
