"""The killer's deck, hand, levels and strength."""

from tabletop.api import Refusal, counted, wording

from . import blocking
from . import questions as q
from .content import KILLER, Content, Level, Power, Timing, Use
from .state import Killer, Terrorscape

_too_dear = wording("{} costs {}; you have {} besides it.", "#skills")


def power(content: Content, killer: Killer, name: Power) -> Level | None:
    return content.killers[killer.id].powers[killer.level].get(name)


def strength(content: Content, killer: Killer, more: int = 0) -> int:
    monster = content.killers[killer.id]
    gained = sum([level.strength for level in monster.levels[: killer.level]])
    return min(content.numbers.most_strength, monster.strength + gained + killer.bonus + more)


def uses(content: Content, killer: Killer, face: str) -> dict[Timing, Use]:
    """The times at which a skill can be played, at the killer's level."""
    printed, quickened = content.skills[face].uses, power(content, killer, "quicken")
    if quickened and quickened.card == face:
        return {"fast" if timing != "attack" else timing: use for timing, use in printed.items()}
    return printed


def cost(content: Content, killer: Killer, face: str) -> int:
    """How many other cards it takes to play one that is in hand."""
    skill = content.skills[face]
    if skill.whole_hand:
        return len(killer.hand) - 1
    thrift = power(content, killer, "thrift")
    return max(0, skill.cost - thrift.amount) if thrift else skill.cost


def why_unaffordable(content: Content, killer: Killer, face: str) -> Refusal | None:
    price, spare = cost(content, killer, face), len(killer.hand) - 1
    return _too_dear(content.skills[face].name, counted(price, "card"), spare) if price > spare else None


def play(game: Terrorscape, face: str, timing: str) -> None:
    """Pay for a card and show it. It stays out of the discards until `finish`."""
    killer = game.state.killer
    price = cost(game.content, killer, face)
    killer.hand.remove(face)
    killer.playing = face
    pay(game, price)
    killer.last_played = face
    game.emit("played", KILLER, card=face, timing=timing)


def finish(game: Terrorscape) -> None:
    killer = game.state.killer
    killer.played += (killer.playing,)
    killer.playing = ""


def pay(game: Terrorscape, count: int) -> None:
    killer = game.state.killer
    for owed in range(count, 0, -1):
        choices = killer.hand[:1] if owed == len(killer.hand) else list(dict.fromkeys(killer.hand))
        face = game.ask(KILLER, q.PAY, choices, about=(owed,))
        killer.hand.remove(face)
        killer.buried.append(face)


def draw(game: Terrorscape, count: int) -> None:
    """With a full hand, each card drawn is discarded."""
    killer, kept, lost = game.state.killer, [], []
    for _ in range(count):
        if not _has_deck(game):
            break
        face = killer.deck.pop()
        game.reveal()
        if len(killer.hand) < game.content.numbers.hand_limit:
            killer.hand.append(face)
            kept.append(face)
        else:
            killer.buried.append(face)
            lost.append(face)
    game.emit("drew", KILLER, secret=(tuple(kept), tuple(lost)), count=count)


def mill(game: Terrorscape, count: int) -> None:
    killer = game.state.killer
    for _ in range(count):
        if _has_deck(game):
            killer.buried.append(killer.deck.pop())
            game.reveal()


def _has_deck(game: Terrorscape) -> bool:
    """An empty deck brings the next level, and is then made anew from the discards."""
    killer = game.state.killer
    if not killer.deck:
        _level_up(game)
        # Sorted first, so that the order of secret discards cannot show in the shuffle.
        killer.deck = sorted((*killer.played, *killer.buried))
        killer.played, killer.buried = (), []
        game.shuffle("killer", killer.deck)
    return bool(killer.deck)


def _level_up(game: Terrorscape) -> None:
    killer, levels = game.state.killer, game.content.killers[game.state.killer.id].levels
    if killer.level == len(levels):
        return
    level = levels[killer.level]
    killer.level += 1
    if level.unlock:
        killer.hand.append(level.unlock)
    game.emit("level", KILLER, level=killer.level)
    if len(killer.hand) > game.content.numbers.hand_limit:
        face = game.ask(KILLER, q.OVER_LIMIT, list(dict.fromkeys(killer.hand)))
        killer.hand.remove(face)
        killer.buried.append(face)
    if level.power == "fortify":
        blocking.block_some(game, game.content.board(game.state.map).doors, level.amount)
