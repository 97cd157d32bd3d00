"""What a screen says of the people at other devices: whom a team waits for, and what somebody asks."""

from functools import partial
from typing import Any

import attrs

from tabletop.controller import commands
from tabletop.controller.actions import ActionBook
from tabletop.controller.choosing import Choosing
from tabletop.controller.controls import Action
from tabletop.controller.device import Device
from tabletop.controller.requests import Requests
from tabletop.controller.screen import Screen
from tabletop.controller.sharing import not_yours
from tabletop.controller.viewpoint import Viewpoint
from tabletop.pieces.gestures import Barred, Button, Click


def _with_button(screen: Screen, action: Action) -> Screen:
    actions = action, *screen.controls.actions
    return attrs.evolve(screen, controls=attrs.evolve(screen.controls, actions=actions))


def with_team(screen: Screen, choosing: Choosing, book: ActionBook) -> Screen:
    """A question to a seat that is split says which parts are played here, and which are awaited."""
    if not choosing.parts:
        return screen
    divided = choosing.divided
    screen, share = (
        attrs.evolve(screen, who=divided.characters(choosing.parts)),
        divided.share(choosing.parts),
    )
    # How far each part has got may be the team's secret.
    if choosing.doubted or not choosing.viewpoint.shows(choosing.seat):
        return screen
    if share.may_yield_to and not choosing.begun:
        label = f"Let {divided.characters(share.may_yield_to)} go first"
        screen = _with_button(screen, book.action(Button(label, "robot"), choosing.yield_to_bots))
    if share.has_floor and not choosing.begun:
        last = {*choosing.parts}.isdisjoint(divided.division.awaited)
        button = Button("Let the others move", "account-arrow-right", primary=last)
        actions = *screen.controls.actions, book.action(button, choosing.give_way)
        return attrs.evolve(screen, controls=attrs.evolve(screen.controls, actions=actions))
    if not share.waiting_for:
        return screen
    others = divided.labels(share.waiting_for)
    if share.pressing:
        return attrs.evolve(screen, help=f"{screen.help} Also waiting for {others}.".strip())
    words = f"Waiting for {others}."
    return attrs.evolve(
        screen, text=words, urgent=False, controls=attrs.evolve(screen.controls, otherwise=words)
    )


def with_owners(screen: Screen, viewpoint: Viewpoint, device: Device, state: Any) -> Screen:
    """Whatever is being asked, and of whom, a teammate's pieces say whose they are."""
    game, seat = viewpoint.game, viewpoint.near
    if screen.over or not (own := device.parts(seat)) or not viewpoint.shows(seat):
        return screen
    chairs = (chair for chair in game.chairs_at(state) if chair.seat == seat and chair.part not in own)
    theirs = {chair.part: not_yours(game, chair) for chair in chairs}
    known = {each.gesture for each in screen.controls.barred}
    barred = (
        Barred(Click(name), theirs[part])
        for name, part in game.look.owners(viewpoint.view(state), seat).items()
        if part in theirs and Click(name) not in known
    )
    controls = attrs.evolve(screen.controls, barred=(*screen.controls.barred, *barred))
    return attrs.evolve(screen, controls=controls)


def with_request(screen: Screen, requests: Requests, device: Device, book: ActionBook) -> Screen:
    people = device.people
    if question := requests.question_for(people):
        book.command(commands.AGREE, partial(requests.agree, people))
        book.command(commands.REFUSE, requests.lapse)
        return attrs.evolve(screen, request=question)
    if note := requests.note_for(people):
        withdraw = book.action(Button("Withdraw request", "close"), partial(requests.withdraw, people))
        return _with_button(attrs.evolve(screen, help=note), withdraw)
    return screen
