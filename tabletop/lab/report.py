"""What a batch of games shows."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from tabletop.catalog import Setup
from tabletop.lab import charts, statistics
from tabletop.lab.batch import Batch
from tabletop.lab.document import (
    BLANK,
    Cell,
    Document,
    Notable,
    ReportSection,
    decimal,
    percent,
    points,
    with_interval,
)
from tabletop.lab.statistics import Estimate, share
from tabletop.lab.tally import CardTally, Tally
from tabletop.pieces.phrases import counted

# A card that is played from fewer of its draws than this is dead weight.
_SELDOM: Final = 0.1
_CHARTED_CARDS: Final = 12
NOTHING_FOUND: Final = "Nothing stands out from chance."


class Claim(NamedTuple):
    p: float
    sentence: str


def proven(claims: list[Claim]) -> tuple[str, ...]:
    passed = statistics.survivors([claim.p for claim in claims])
    return tuple(claim.sentence for place, claim in enumerate(claims) if place in passed)


def span(estimate: Estimate) -> str:
    return f"{estimate.value:.0%} ({estimate.low:.0%} to {estimate.high:.0%})"


def gap(estimate: Estimate) -> str:
    low, high = sorted(100 * end * (1 if estimate.value > 0 else -1) for end in estimate[1:3])
    direction = "more" if estimate.value > 0 else "less"
    return f"{100 * abs(estimate.value):.0f} points {direction} often ({low:.0f} to {high:.0f})"


def terms(setup: Setup, batch: Batch) -> str:
    seats = zip(setup.folder.seats, batch.bots, strict=True)
    options = {
        key: "a deck of your own" if value.startswith("{") else value for key, value in setup.options.items()
    }
    settings = {
        **{seat.name: bot for seat, bot in seats},
        "variant": setup.content.variant or "none",
        **options,
    }
    start = " From a position, with its secrets dealt afresh for each game." if batch.start else ""
    return (
        "; ".join(f"{key}: {value}" for key, value in {**settings, "seed": batch.seed}.items()) + f".{start}"
    )


def mishaps(tally: Tally) -> Iterator[str]:
    if tally.errors:
        yield f"{counted(tally.errors, 'game')} crashed. The first: {tally.first_crashes[0].error}."
    if tally.finished >= 20 and tally.no_winner == tally.finished:
        yield "Nobody won any game."
    if tally.unfinished:
        yield f"{counted(tally.unfinished, 'game')} never ended."


def report(setup: Setup, batch: Batch, tally: Tally) -> Document:
    names = {design.id: design.name for design in setup.rules.card_designs()}
    cards = {key: (names.get(key[1], key[1]), each) for key, each in sorted(tally.cards.items())}
    claims = [
        *_seat_claims(setup, tally),
        *(c for (seat, _), each in cards.items() for c in _card_claims(setup, seat, *each)),
    ]
    findings = (*mishaps(tally), *proven(claims)) or (NOTHING_FOUND,)
    method = (
        f"Shares are of the {tally.finished:,} finished games, with 95% intervals. The findings allow "
        f"for all {len(claims)} tests: chance alone would give any in {statistics.LEVEL:.0%} of reports at "
        "most. They describe how these bots play, which people may not."
    )
    wins = [(name, tally.wins[team[0]]) for team, name in setup.teams.items()]
    wins += [("No winner", tally.no_winner)] * bool(tally.no_winner)
    sections = (
        _shares("Wins", "Seat", wins, tally.finished, method),
        _shares("Endings", "Ending", tally.endings.most_common(), tally.finished),
        *_length(tally),
        *_cards(setup, cards, tally.finished),
    )
    data = {
        **summary(setup, batch, tally),
        "findings": findings,
        "cards": [_card_data(setup, key, *each) for key, each in cards.items()],
    }
    title = f"{setup.folder.title}: {counted(f'{tally.games:,}' if tally.games != 1 else 1, 'game')}"
    return Document(title, terms(setup, batch), findings, sections, tuple(_notable(tally)), data)


def summary(setup: Setup, batch: Batch, tally: Tally) -> dict[str, Any]:
    solo = len(setup.folder.seats) == 1
    return {
        "games": tally.games,
        "wins": {seat.id: tally.wins[index] for index, seat in enumerate(setup.folder.seats)},
        "draws": 0 if solo else tally.no_winner,
        **({"losses": tally.no_winner} if solo else {}),
        "unfinished": tally.unfinished,
        "errors": tally.errors,
        "endings": dict(tally.endings.most_common()),
        "decisions": tally.decisions,
        "cpu_seconds": round(tally.cpu_seconds, 6),
        "seed": batch.seed,
        "digest": tally.digest,
    }


def _seat_claims(setup: Setup, tally: Tally) -> Iterator[Claim]:
    """Partners win together, so each team is counted once."""
    teams = [(tally.wins[team[0]], name, len(team) > 1) for team, name in setup.teams.items()]
    if len(teams) == 2:
        (wins, name, several), (others, *_) = sorted(teams, key=lambda team: -team[0])
        sentence = f"{name} {'are' if several else 'is'} ahead, winning {span(share(wins, tally.finished))}"
        yield Claim(statistics.sign_test(wins, others), f"{sentence} of games.")
    elif len(teams) > 2:
        total = sum(wins for wins, *_ in teams)
        for wins, name, several in teams:
            p, won = statistics.at_most(total - wins, total, 1 - 1 / len(teams)), share(wins, tally.finished)
            yield Claim(p, f"{name} {'win' if several else 'wins'} more than a fair share: {span(won)}.")


def _card_claims(setup: Setup, seat: int, name: str, card: CardTally) -> Iterator[Claim]:
    who = setup.folder.seats[seat].name
    if effect := card.effect:
        verdict = "strong" if effect.value > 0 else "weak"
        yield Claim(effect.p, f"{name} is {verdict}: {who} wins {gap(effect)} when it comes early.")
    if card.games_held:
        p = statistics.at_most(card.games_played, card.games_held, _SELDOM)
        games = f"{card.games_played:,} of the {card.games_held:,} games"
        yield Claim(p, f"{name} is dead weight: {who} played it in {games} that it was held.")


def _shares(
    heading: str, kind: str, counts: list[tuple[str, int]], total: int, note: str = ""
) -> ReportSection:
    shares = [(name, share(count, total)) for name, count in counts]
    rows = tuple(
        (name, count, *with_interval(each, percent))
        for (name, count), (_, each) in zip(counts, shares, strict=True)
    )
    chart = charts.intervals(shares, 0, 1, "{:.0%}".format) if shares else None
    return ReportSection(heading, note, chart, (kind, "Games", "Share", "Low", "High"), rows)


def _length(tally: Tally) -> Iterator[ReportSection]:
    if not tally.finished:
        return
    marks = {"Shortest": 0, "Lower quartile": 0.25, "Median": 0.5, "Upper quartile": 0.75, "Longest": 1}
    columns, row = tuple(marks), tuple[Cell, ...](map(tally.length_at, marks.values()))
    if tally.turns:
        decisions = sum(length * count for length, count in tally.lengths.items())
        columns += ("Turns a game", "Choices a turn")
        row += (decimal(tally.turns / tally.finished), decimal(decisions / tally.turns))
    yield ReportSection(
        "Length",
        "In choices: decisions with two or more options.",
        charts.histogram(tally.lengths),
        columns,
        (row,),
    )


def _cards(
    setup: Setup, cards: dict[tuple[int, str], tuple[str, CardTally]], games: int
) -> Iterator[ReportSection]:
    note = (
        "Drawn and Played are averages per game. Dead is the share of drawn copies that were never played. "
        f"If early compares games in which the card was among the first {setup.rules.early_cards} "
        "that the seat drew or was "
        "offered with all other games: +5 means 5 more wins in 100. Low and High bound that. "
        "The chart has the "
        "clearest cases."
    )
    for index, seat in enumerate(setup.folder.seats):
        own = sorted((each for (owner, _), each in cards.items() if owner == index), key=lambda each: each[0])
        rows = tuple(
            (
                name,
                decimal(card.held / games),
                decimal(card.played / games),
                percent(card.dead / card.held) if card.held else BLANK,
                *(with_interval(card.effect, points) if card.effect else (BLANK, BLANK, BLANK)),
            )
            for name, card in own
        )
        effects = sorted(
            ((name, card.effect) for name, card in own if card.effect), key=lambda each: each[1].p
        )
        clearest = sorted(effects[:_CHARTED_CARDS], key=lambda each: -each[1].value)
        reach = max((max(-each.low, each.high) for _, each in clearest), default=0) // 0.1 * 0.1 + 0.1
        chart = (
            charts.intervals(clearest, -reach, reach, lambda value: f"{100 * value:+.0f}")
            if clearest
            else None
        )
        if rows:
            yield ReportSection(
                f"Cards: {seat.name}",
                note,
                chart,
                ("Card", "Drawn", "Played", "Dead", "If early", "Low", "High"),
                rows,
            )
            note = ""


def _card_data(setup: Setup, key: tuple[int, str], name: str, card: CardTally) -> dict[str, Any]:
    effect = card.effect.as_data() if card.effect else None
    counts = {"drawn": card.held, "played": card.played, "dead": card.dead}
    return {"seat": setup.folder.seats[key[0]].id, "id": key[1], "name": name, **counts, "if_early": effect}


def _notable(tally: Tally) -> Iterator[Notable]:
    for label, game in ("shortest", tally.shortest), ("longest", tally.longest):
        if game:
            yield Notable(label, game.seed)
    yield from (Notable(f"stalled {place}", game.seed) for place, game in enumerate(tally.first_stalls, 1))
    yield from (Notable(f"crashed {place}", game.seed) for place, game in enumerate(tally.first_crashes, 1))
