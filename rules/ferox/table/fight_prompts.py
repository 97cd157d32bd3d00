"""Prompts for choices among crew members, warriors and dice, and for yes or no."""

from collections.abc import Callable

from tabletop.api import Barred, Click, Drag, Move, Prompt, Question, Refusal, counted, worded

from .. import questions as q
from ..content import CREW
from ..state import HIT
from . import idle, names
from .asking import Asking
from .mustering import muster
from .words import results

Prompter = Callable[[Asking], Prompt]

# Crew members


def _member(text: str, help: str = "", onto: str = "") -> Prompter:
    def prompt(ask: Asking) -> Prompt:
        # With everybody exposed, there is no cover on the table to drag to.
        ask.pick_member(onto=onto if ask.view.in_cover else "")
        return ask.prompt(text, help)

    return prompt


def opening_crew(ask: Asking) -> Prompt:
    ask.pick_member(onto=names.FRONT)
    for name in ask.view.exposed:
        ask.moves.append(Move(Click(names.member(name)), name, takes_back=True))
    more = " more" if ask.view.exposed else ""
    members = counted(ask.number(), "crew member").replace(" ", f"{more} ", 1)
    return ask.prompt(f"choose {members} to start exposed.", "They do not use their abilities now.")


def step_up(ask: Asking) -> Prompt:
    ask.pick_member(onto=names.FRONT)
    ability = "They may use their ability." if ask.number() else "They do not use their ability."
    return ask.prompt(
        "choose a crew member to expose.", ability if ask.view.exposed else f"Somebody must be. {ability}"
    )


def _all_of_them(ask: Asking, label: str) -> None:
    named = ask.view.attack.attackers if ask.view.attack else ()
    first, *others = ask.choices
    if len(ask.choices) + len(named) <= ask.number():
        ask.button(first, label, "sword-cross", primary=not named, more=others)
    ask.button(q.DONE, f"Attack with {len(named)}", "check", primary=True)


def _up_to(ask: Asking, noun: str) -> str:
    return (
        f"choose the attacking {noun}."
        if ask.number() == 1
        else f"choose up to {ask.number()} {noun}s to attack."
    )


def attacker(ask: Asking) -> Prompt:
    view = ask.view
    card = ask.content.cards[view.resolving[-1].face]
    fixed = card.dice if card.effect == "beat_em_to_death" else None
    ask.pick_member(lambda name: counted(view.member_dice(name, view.item_of(name), fixed), "die"))
    _all_of_them(ask, "All exposed")
    return ask.prompt(_up_to(ask, "crew member"))


def roll_next(ask: Asking) -> Prompt:
    ask.pick(names.member, target=True)
    ask.done("Roll in any order")
    return ask.prompt(f"choose who rolls {'next' if ask.decision.about else 'first'}.", "They all attack.")


def holder(ask: Asking) -> Prompt:
    view = ask.view
    item = ask.content.cards[view.resolving[-1].face]

    def hint(name: str) -> str:
        if old := view.item_of(name):
            return f"Replaces {old.name}"
        before, after = view.member_dice(name, None), view.member_dice(name, item)
        return "Equip" if before == after else f"{before} → {counted(after, 'die')}"

    ask.pick_member(hint)
    return ask.prompt("choose an exposed crew member to hold it.")


def _hp(sign: int, text: str) -> Prompter:
    def prompt(ask: Asking) -> Prompt:
        ask.pick_member(ask.hp_change(sign * ask.number()))
        ask.button(q.DONE, "Heal nobody")
        return ask.prompt(text.format(ask.number()))

    return prompt


def assign_hit(ask: Asking) -> Prompt:
    tribe = ask.decision.about[0]
    hits = [die for die in ask.view.dice if die.face == HIT]
    waiting = [die for die in hits if not die.target]

    def hint(name: str) -> str:
        taken = sum(die.target == name for die in hits)
        return "Already dying" if taken >= ask.view.hp[name] else ask.hp_change(-1 - taken)(name)

    ask.pick(names.member, hint=hint)
    ask.moves += [Move(Drag(names.hit(tribe), names.member(key)), key, hint(str(key))) for key in ask.choices]
    for key, refusal in ask.decision.refusals.items():
        ask.barred.append(Barred(Drag(names.hit(tribe), names.member(key)), refusal))
    placed = [die.target for die in hits if die.target]
    in_turn = Refusal("Hits are placed one tribe at a time. The {} come first.", (ask.name(),), "#attacks")
    ask.barred += [Barred(Click(names.hit(die.roller)), in_turn) for die in waiting if die.roller != tribe]
    if placed and len(waiting) > 1 and placed.count(placed[-1]) < ask.view.hp[placed[-1]]:
        ask.button(
            placed[-1], f"The rest on {ask.words.fighter(placed[-1])}", more=[placed[-1]] * (len(waiting) - 1)
        )
    text = f"drag a {ask.name()} hit onto an exposed crew member."
    left = f"{counted(len(waiting), 'hit')} to place."
    return ask.prompt(
        text,
        f"Or click the member. {left}",
        phone_text=f"choose who takes a {ask.name()} hit.",
        phone_help=left,
    )


def break_item(ask: Asking) -> Prompt:
    ask.pick(names.gear, names.member, target=True)
    return ask.prompt("choose the item to destroy.")


def ignore_hit(ask: Asking) -> Prompt:
    for key in ask.choices:
        assert isinstance(key, tuple)
        ask.moves.append(Move(Click(names.hit(*key), target=True), key))
        ask.moves.append(Move(Click(names.member(key[1]), target=True), key, "Spare a hit"))
    return ask.prompt("choose the hit to ignore.")


# Tribes and warriors


def attacking_tribe(ask: Asking) -> Prompt:
    ask.pick_tribe(lambda tribe: counted(ask.view.tribe_dice(tribe), "die"))
    _all_of_them(ask, "All tribes")
    return ask.prompt(_up_to(ask, "tribe"))


def _tribe(text: str) -> Prompter:
    def prompt(ask: Asking) -> Prompt:
        ask.pick_tribe()
        return ask.prompt(text.format(*ask.decision.about))

    return prompt


def feud_target(ask: Asking) -> Prompt:
    ask.pick_tribe()
    return ask.prompt(f"choose the tribe that the {ask.name()} attack.")


def _kill_them_all(ask: Asking) -> None:
    """One click for one who does not mind which. On a seat's own warriors, it spares the best."""
    first, *others = idle.victims(ask.content, ask.view, ask.decision)
    label = f"Kill {ask.words.warriors([first, *others])}"
    ask.button(first, label, "skull", primary=True, more=others, id="kill")


def victim(ask: Asking) -> Prompt:
    ask.pick(names.warriors, onto=names.ENCOUNTER, target=True)
    ask.button(q.DONE, "Kill no more")
    _kill_them_all(ask)
    dice = ask.view.dice if ask.view.attack else ()
    rolled = f"Rolled {results(die.face for die in dice)}. " if dice else ""
    return ask.prompt(
        f"choose {counted(ask.number(), 'warrior')} to die.",
        f"{rolled}Click or drag to a skull.",
        phone_help=rolled.strip(),
    )


def torch(ask: Asking) -> Prompt:
    ask.pick(names.banner, onto=names.ENCOUNTER, target=True)
    return ask.prompt("choose the banner of the tribe that loses a reserve.")


def call_back(ask: Asking) -> Prompt:
    ask.pick(names.warriors, onto=names.banner, target=True)
    ask.done("That's all")
    return ask.prompt("choose a warrior to send to the reserves.", f"Up to {ask.number()} more.")


def call_up(ask: Asking) -> Prompt:
    ask.pick(names.banner, onto=names.TABLE, target=True)
    ask.done("That's all")
    return ask.prompt("choose a banner to expose a warrior.", f"{ask.number()} to go.")


def spare(ask: Asking) -> Prompt:
    ask.pick(names.marked if ask.view.marked else names.banner)
    ask.button(q.DONE, "Spare nobody")
    totem, *doomed = ask.decision.about
    help = f"{ask.words.warriors(doomed)} about to die. Choose the one to spare."
    return ask.prompt(f"Discard {ask.words.card(totem)} to spare a warrior?", help)


def _body(text: str, onto: Callable[[object], str] | str = "") -> Prompter:
    def prompt(ask: Asking) -> Prompt:
        ask.pick(names.dead, onto=onto, target=True)
        return ask.prompt(text)

    return prompt


# Numbers, and yes or no


def _count(ask: Asking, label: Callable[[int], str]) -> None:
    counts = sorted(key for key in ask.choices if isinstance(key, int))
    for count in counts:
        ask.button(count, label(count), primary=count == counts[-1])


def how_many_flee(ask: Asking) -> Prompt:
    _count(ask, lambda count: counted(count, "warrior") if count else "None")
    return ask.prompt(f"how many {ask.name()} flee?")


def pay_for_kills(ask: Asking) -> Prompt:
    _count(ask, lambda count: f"Kill {count}" if count else "None")
    return ask.prompt("how many kills will you pay for?", f"{ask.number()} rage each.")


def use_ability(ask: Asking) -> Prompt:
    member = ask.content.crew[str(ask.decision.about[0])]
    ask.yes_or_no(worded(member, member.short) or "Use it", "Skip", member.glyph)
    return ask.prompt(f"use {member.name}'s ability?", "It is now or never.")


def use_item(ask: Asking) -> Prompt:
    face, _, tribe = ask.decision.about
    item, amount = ask.content.cards[str(face)], ask.number(1)
    discards = "Whoever leads in rage pays for their discards."
    match item.effect:
        case "painkillers":
            gain, help = f"ignore {counted(amount, 'injury')}", "Otherwise each costs 1 health."
        case "war_paint":
            gain, help = f"ignore {counted(amount, 'flee')}", "Those who flee are safe in the reserves."
        case "cursed_flesh":
            gain, help = (
                f"make {amount} of the {ask.words.fighter(tribe)} flee",
                "Those who flee cannot be killed.",
            )
        case "tukhua_elder":
            gain, help = f"take {amount} rage", discards
        case "moxweti_warlord":
            gain, help = f"pay {amount} less rage", discards
        case _:
            risk = "an injury" if item.seat == CREW else "a flee"
            gain, help = f"roll {counted(amount, 'die')} more", f"Each die risks {risk}."
    ask.yes_or_no("Use it", "Not this time", item.glyph)
    return ask.prompt(f"Use {item.name} to {gain}?", help)


def reroll(ask: Asking) -> Prompt:
    item, face, count = ask.decision.about
    ask.yes_or_no("Reroll", "Keep the roll", "dice-multiple")
    return ask.prompt(
        f"Reroll {counted(count, str(face))} with {ask.words.card(item)}?", "The new roll stands."
    )


def _confirm(text: str, help: str, yes: str, no: str, glyph: str = "sword-cross") -> Prompter:
    def prompt(ask: Asking) -> Prompt:
        ask.yes_or_no(yes, no, glyph)
        return ask.prompt(text.format(ask.name(), *ask.decision.about[1:]), help)

    return prompt


PROMPTS: dict[Question, Prompter] = {
    q.OPENING_CREW: opening_crew,
    q.STEP_UP: step_up,
    q.TAKE_COVER: _member("choose a crew member to take cover.", "Their item is discarded.", names.COVER),
    q.SMOKE_OUT: _member("choose a crew member to expose.", onto=names.FRONT),
    q.ATTACKER: attacker,
    q.ROLL_NEXT: roll_next,
    q.HOLDER: holder,
    q.ABILITY_OF: _member("choose whose ability to use."),
    q.HEAL: _hp(1, "choose a crew member to regain {} health."),
    q.BLEED: _hp(-1, "choose a crew member to lose {} health."),
    q.WOUND: _hp(-1, "choose a crew member to take {} damage."),
    q.ASSIGN_HIT: assign_hit,
    q.BREAK_ITEM: break_item,
    q.IGNORE_HIT: ignore_hit,
    q.MUSTER: muster,
    q.ATTACKING_TRIBE: attacking_tribe,
    q.VICTIM: victim,
    q.KILL_FROM: _tribe("choose the tribe that loses {} warriors."),
    q.TORCH: torch,
    q.ROUT: _tribe("choose the tribe that flees."),
    q.CALL_BACK: call_back,
    q.CALL_UP: call_up,
    q.FEUD_ATTACKER: _tribe("choose the tribe that attacks."),
    q.FEUD_TARGET: feud_target,
    q.SPARE: spare,
    q.RAISE_FALLEN: _body("choose the fallen warrior who returns.", names.banner),
    q.HIDE_BODY: _body("choose a dead warrior to move off this encounter."),
    q.SILENCE: _tribe("choose the tribe whose roll is ignored."),
    q.WEAKEN: _tribe("choose the tribe that loses a die."),
    q.HOW_MANY_FLEE: how_many_flee,
    q.PAY_FOR_KILLS: pay_for_kills,
    q.USE_ABILITY: use_ability,
    q.USE_ITEM: use_item,
    q.REROLL: reroll,
    q.ATTACK_AGAIN: _confirm("Attack again with {}?", "", "Attack again", "Stop"),
    q.FINISH_ATTACK: _confirm("Roll for {} too?", "Every skull is filled already.", "Roll", "Stop"),
    q.SHIELD: _confirm(
        "{} is about to take {} damage.", "Discard the shield?", "Use it", "Keep it", "shield"
    ),
    q.STRIKE_BACK: _confirm("Strike back with {}?", "Injuries still count.", "Strike back", "Hold"),
}
