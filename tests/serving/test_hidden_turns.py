"""However long a hidden turn is, and whoever moves in it, nobody else can tell."""

from itertools import count
from random import Random

import pytest

from tabletop.conformance.states import concealed
from tabletop.controller import commands
from tabletop.controller.remote_seat import remote_seat
from tabletop.engine.secrecy import PUBLIC
from tests.controller import arranged
from tests.marks import long
from tests.rules.terrorscape.harness import position
from tests.serving.guests import game_for, join, lobby_of, settle, start

KILLER, SURVIVORS = 0, 1


class Evening:
    """Terrorscape with a watcher, and with every screen that the host's window has rested on."""

    def __init__(self, game, players, monkeypatch):
        secrets = count()
        monkeypatch.setattr("tabletop.serving.lobby.new_secret", lambda: f"secret {next(secrets):016}")
        self.match, self.room = game.match, lobby_of(game, *players)
        self.phones = {chair: join(self.room, chair) for chair in self.room.lobby.phone_chairs}
        self.watcher = join(self.room)
        self.watcher.say("watch")
        self.window, self.shown = start(self.room, game, window=True), []
        self.look()

    def look(self):
        while True:
            screen = self.window.next_screen()
            self.shown += [screen] * (self.shown[-1:] != [screen])
            if not screen.playing:
                return settle(self.room)

    def side(self, seat):
        return [phone for chair, phone in self.phones.items() if chair.seat == seat]

    def tap(self, phone, piece, onto=None):
        gesture = piece, onto
        phone.act(
            next(
                each["id"]
                for each in phone.screen["actions"]
                if gesture in ((each.get("piece"), each.get("onto")), (each.get("title"), None))
            )
        )
        self.look()

    def knowledge(self, viewer):
        """All that a viewer has a right to know."""
        events = (moment.event.seen_by(viewer) for _, each in self.match.history() for moment in each.moments)
        asked = self.match.decision and self.match.decision.seat
        return [*filter(None, events)], concealed(self.match.rules, self.match.state, viewer), asked


def night(players, monkeypatch, **arrangement):
    play = position(anna="R1 whiskey", william="R1 lime herbs revolver", marco="R1", **arrangement)
    return Evening(arranged.terrorscape(play), players, monkeypatch)


def dawdle(evening):
    """Gifts, a swap, an extra action, a hint and two undos, and none of it public."""
    *_, bob, cat = evening.side(SURVIVORS)
    evening.tap(cat, "item:marco:med_kit", "panel:william")
    evening.tap(bob, "item:william:lime")
    evening.tap(cat, "figure:marco", "room:R2")
    evening.tap(bob, "figure:william", "room:R3")
    cat.act(commands.UNDO)
    bob.act(commands.AGREE)
    evening.look()
    bob.act(commands.HINT)
    evening.tap(bob, "figure:william", "room:B1")
    bob.act(commands.UNDO)
    bob.act(commands.REDO)
    cat.act(commands.CONCEDE)
    bob.act(commands.REFUSE)
    evening.look()


def pry(phone):
    """Returns all that a guest is sent, if they try everything."""
    for command in (commands.UNDO, commands.REDO, commands.HINT, commands.AGREE, "0"):
        phone.act(command)
    phone.say("earlier")
    return phone.texts


@pytest.mark.long
@pytest.mark.parametrize("anna", ["phone", "normal"])
def test_a_prying_killer_or_watcher_cannot_tell_a_long_turn_from_one_not_begun(anna, monkeypatch):
    idle, busy = (night(("phone", anna, "phone", "phone"), monkeypatch) for _ in range(2))
    dawdle(busy)
    assert idle.shown == busy.shown
    assert pry(*idle.side(KILLER)) == pry(*busy.side(KILLER)) and pry(idle.watcher) == pry(busy.watcher)


@pytest.mark.long
def test_the_curtain_between_rivals_does_not_show_which_survivor_is_asked(monkeypatch):
    evening = night(("screen", "screen", "phone", "phone"), monkeypatch)
    before = evening.shown[:]
    dawdle(evening)
    assert before[-1].hand_over and evening.shown == before


def meddle(phone, rng):
    chance = rng.random()
    if phone.screen["request"]:
        phone.act(commands.AGREE if chance < 0.7 else commands.REFUSE)
    elif chance < 0.12:
        phone.act(commands.REDO if commands.REDO in phone.screen["commands"] else commands.UNDO)
    elif phone.screen["actions"] and (phone.screen["urgent"] or chance < 0.25):
        phone.act(phone.any_action(rng))


@pytest.mark.parametrize(
    ("players", "killer", "every_stop"),
    [
        long(("phone", "phone", "phone", "phone"), "huntress", False),
        long(("phone", "phone", "easy", "phone"), "murderer", True),
        long(("phone", "normal", "phone", "normal"), "werewolf", False),
    ],
)
def test_nothing_is_sent_or_shown_unless_there_is_something_to_know(players, killer, every_stop, monkeypatch):
    options, rng = {"killer": killer}, Random(killer)
    game = game_for("terrorscape", 2, options, every_stop=every_stop, casual=every_stop)
    evening, hidden = Evening(game, players, monkeypatch), 0

    def told(viewer):
        if viewer == PUBLIC:
            return len(evening.watcher.texts), len(evening.shown)
        return [len(phone.texts) for phone in evening.side(viewer)]

    def asked():
        request = evening.room.referee.requests.pending
        return request and len({chair.seat for chair in request.by | request.waiting}) > 1

    while game.match.decision and hidden < 80:
        seat = game.match.decision.seat
        mover, viewers = rng.choice(evening.side(seat)), (1 - seat, PUBLIC)
        before = [(evening.knowledge(viewer), told(viewer)) for viewer in viewers]
        quiet = not (asked() or mover.screen["request"])
        meddle(mover, rng)
        evening.look()
        for viewer, (known, heard) in zip(viewers, before, strict=True):
            if quiet and not asked() and evening.knowledge(viewer) == known:
                assert told(viewer) == heard, game.match.decision
                hidden += viewer == PUBLIC
        for rival in evening.side(1 - seat):
            if rival.screen["request"]:
                meddle(rival, rng)
        evening.look()
    assert hidden > 40


@pytest.mark.long
def test_rejoining_does_not_show_whether_there_have_been_hidden_moves(monkeypatch):
    received = []
    for moves in (False, True):
        evening = night(("phone",) * 4, monkeypatch, phase="stalk")
        [killer] = evening.side(KILLER)
        evening.tap(killer, "End turn")
        evening.tap(killer, "End turn")
        killer.drop_out()
        if moves:
            evening.tap(evening.side(SURVIVORS)[1], "figure:william", "room:R2")
        received.append(killer.again().texts)
    assert received[0] == received[1]


@pytest.mark.long
def test_no_chime_tells_the_room_of_a_swap_or_an_extra_action(monkeypatch):
    evening = night(("phone",) * 4, monkeypatch)
    team = ann, bob, cat = evening.side(SURVIVORS)
    for phone in team:
        phone.heard.clear()
    evening.tap(cat, "item:marco:med_kit", "panel:william")
    evening.tap(bob, "item:william:lime")
    evening.tap(ann, "item:anna:whiskey", "room:R2")
    evening.tap(ann, "figure:anna", "room:R2")
    assert bob.screen["urgent"] and not any(each.get("chime") for phone in team for each in phone.heard)


@pytest.mark.long
def test_secret_events_do_not_count_towards_a_backlog(monkeypatch):
    """Otherwise a long secret turn would make a rival's page skip what it shows after a short one."""
    evening = night(("phone",) * 4, monkeypatch)
    referee, (*_, bob, cat) = evening.room.referee, evening.side(SURVIVORS)
    killer, survivor = (remote_seat(referee, [chair]).story for chair in referee.game.chairs[:2])
    evening.tap(cat, "item:marco:med_kit", "panel:william")
    evening.tap(bob, "item:william:lime")
    assert survivor.is_behind_by(2) and not killer.is_behind_by(1)
