"""Our answers where the rulebook is silent or says two things."""

from typing import Final, NamedTuple


class Ruling(NamedTuple):
    # Entries that share a number are one ruling, split so that each card shows only its own part.
    number: int
    # Braces name a card, a crew member or one of the game's numbers.
    text: str
    # What it concerns besides the cards and crew members that it names, separated by spaces.
    also: str = ""


_TURNS = (
    Ruling(1, "The Natives may expose nobody. The encounter then ends before any turn, and still counts."),
    Ruling(2, "An encounter opens with exactly {opening_crew} of the crew exposed, or all who are left."),
    Ruling(3, "The Film Crew exposes first, and the Natives see who before they choose."),
    Ruling(7, "There are {rage} rage tokens, so the sides never tie."),
    Ruling(8, "Who leads in rage is settled once, before the first discard. The leader pays for each."),
    Ruling(9, "If one roll or card kills the last of the crew and the last warrior, the Natives win."),
    Ruling(
        11,
        "Once the encounter is over, the attack or effect under way is finished. "
        "No further card, second attack or counter-attack follows, and nobody has to step out.",
        "battle_plan ritual overrun thrill_of_the_kill hunting_knife",
    ),
    Ruling(12, "A turn stops when its encounter ends. If its player has all of the rage, one goes back."),
    Ruling(13, "Nothing forces progress, so either side may concede at any time."),
    Ruling(14, "Discards are reshuffled only when a card is needed. Drawing nothing still counts as a draw."),
    Ruling(45, "Discard piles are open to both sides, and so is any card taken back from one."),
    Ruling(46, "Your opponent sees neither the card that you draft nor the one that you reject."),
    Ruling(50, "House rule, off unless you choose it: {stalemate_turns} bloodless turns end an encounter."),
    Ruling(51, "Conceding ends the game at once, and the other side wins."),
)

_CARDS = (
    Ruling(
        17,
        "A card is refused only where the rulebook forbids it. Any other does as much as it can, "
        "and you are warned first if it would be wasted.",
    ),
    Ruling(
        16,
        "A card that is being played is in no pile. It cannot fetch itself, and misses its own reshuffle.",
        "scavenge witch_dust balls_out last_ditch",
    ),
    Ruling(
        47,
        "A choice of 'up to' so many warriors, or of any number of cards, may be a choice of none.",
        "scouts_return signal_fire voice_of_a_god torment_the_wildlife bribe plan_b",
    ),
    Ruling(47, "An attack needs at least one attacker.", "brawl charge assault onslaught total_war"),
    Ruling(37, "Take the full or the tribal cost, then apply every change. No cost falls below 0."),
    Ruling(37, "The {script_girl}'s discount goes to {zen} itself, not to the card that follows."),
    Ruling(38, "The card after {zen} is optional. It is a separate play, which a response can answer."),
    Ruling(48, "After {ritual}, you must play a card if one can do something."),
    Ruling(11, "No card follows a {ritual} whose kill ends the encounter."),
    Ruling(
        41, "Nothing heals the dead.", "guide dress_the_wound local_cuisine first_aid_kit prisoner_exchange"
    ),
    Ruling(41, "{give_blood} cannot heal its donor, so a lone survivor only bleeds."),
    Ruling(42, "{prisoner_exchange} returns as many earlier dead as there are. With none, it only heals."),
    Ruling(22, "{play_politics} may be played on a lone tribe. Its hits are wasted, but its flees count."),
    Ruling(
        23,
        "In {play_politics}, items that change the tribes' dice or spare a warrior work as usual.",
        "blowguns rain_of_arrows war_paint totem",
    ),
    Ruling(23, "The {tukhua_elder} takes nothing for those killed by {play_politics}."),
    Ruling(
        24,
        "In the attack that {torment_the_wildlife} provokes, the Natives assign the hits and all items work. "
        "The Film Crew cannot respond, as the turn is its own.",
    ),
)

_CREW = (
    Ruling(
        4,
        "When the last exposed crew member dies, another must step out. "
        "They use their ability only in the Film Crew's own turn.",
    ),
    Ruling(
        53,
        "Somebody exposed in mid-card can be chosen for the rest of it, but does not join an attack that is "
        "declared already. Nobody is exposed during another's ability, or once the encounter is over.",
    ),
    Ruling(53, "The {script_girl}'s discount is too late once the turn's card has been played."),
    Ruling(5, "{run} cannot be played while only one crew member is exposed."),
    Ruling(6, "If {hide} leaves nobody exposed, expose anyone at once, even the same member, with ability."),
    Ruling(10, "A roll is one result: a crew member who dies of its injuries still makes its kills."),
    Ruling(49, "When several crew members attack, the Film Crew orders their rolls.", "ambush frenzy swarm"),
)

_WARRIORS = (
    Ruling(
        18,
        "A warrior who fled is in the reserves like any other, and can be brought back.",
        "scouts_return signal_fire pick_your_battles",
    ),
    Ruling(
        19,
        "Every dead warrior fills a skull, however he died, and so can end the encounter.",
        "ritual sacrifice torch_the_village play_politics",
    ),
    Ruling(
        20,
        "Only exposed warriors die or flee, unless a card names the reserves. Any surplus is lost.",
        "tainted_meat eye_for_an_eye ricochet play_politics",
    ),
    Ruling(
        21,
        "A swap is as large as both groups allow. Those who leave cannot be their own replacements.",
        "pick_your_battles signal_fire",
    ),
)

_ATTACKS = (
    Ruling(
        36,
        "Rerolls come before any response to a roll. Items that stop a hit or a death come after "
        "any response to the assignment, and flees come last.",
    ),
    Ruling(27, "With {rain_of_arrows}, an exposed tribe rolls all of its dice for {make_them_die_slowly}."),
    Ruling(27, "{talk_shit} takes effect after every other change to the number of dice."),
    Ruling(
        28,
        "A second attack is earned by what was rolled, even if a response then ignores it.",
        "overrun thrill_of_the_kill cry_and_beg disarm dodge ricochet",
    ),
    Ruling(
        29,
        "Count the dice afresh for a second attack, which needs an attacker and a target. There is no third.",
        "overrun thrill_of_the_kill",
    ),
    Ruling(32, "With the {flamethrower}, {beat_em_to_death} is paid for warrior by warrior."),
    Ruling(32, "With the {flamethrower}, an injury in {mania} kills as many as a kill does."),
)

_ITEMS = (
    Ruling(
        25,
        "A hit assigned to the holder sets off the {hunting_knife}, even if it is then ignored. "
        "The holder must survive, and each separate attack counts.",
        "dodge ricochet cry_and_beg",
    ),
    Ruling(26, "{blowguns} is a choice in each attack: reroll every miss or none."),
    Ruling(
        26,
        "Using an item is a choice. You are asked each time that it would change a roll or its result.",
        "fuckin_ludes machete cursed_flesh rain_of_arrows war_paint",
    ),
    Ruling(
        26,
        "An item that saves or takes rage asks only while the active side is over its hand limit, "
        "when the lead can cost something. Otherwise it is used.",
        "moxweti_warlord tukhua_elder",
    ),
    Ruling(26, "An item that sets a limit or a price is always in force.", "flamethrower barrier snare"),
    Ruling(31, "{kiddie_cocaine} works once a turn, and never in the turn in which it is played."),
    Ruling(35, "A warrior whom the {totem} spares stays where he was, and does not count as killed."),
    Ruling(35, "The {tukhua_elder} still takes rage for a warrior saved by {refuse_to_die}."),
    Ruling(
        39,
        "The Natives may use an item with a fee before each card that another card lets them play.",
        "jumtxe_machinist kaypalo_shaman",
    ),
    Ruling(53, "The {first_aid_kit} can be used in mid-card, whenever crew could be exposed."),
    Ruling(39, "The {kaypalo_shaman} works only in the Natives' turns."),
    Ruling(40, "An old item makes room only once the new one has escaped being cancelled.", "steal destroy"),
    Ruling(43, "The {stolen_shield} works against {play_with_your_food}, though the Film Crew rolls."),
    Ruling(44, "The Natives may have copies of one item in play, and each acts by itself."),
)

_RESPONSES = (
    Ruling(15, "The chance to respond comes whether or not you hold a response, so a pause tells nothing."),
    Ruling(30, "{bargaining} against the first attack of {thrill_of_the_kill} stops the second too."),
    Ruling(30, "{bargaining} discards the attack card before the draw, so a reshuffle includes it."),
    Ruling(30, "{bargaining} can stop an attack made with {kiddie_cocaine}. The item stays."),
    Ruling(33, "{retribution} reaches an attacker in {ambush}, though they are in cover."),
    Ruling(34, "{reinforcements} needs a warrior of the same tribe in reserve for every kill."),
    Ruling(52, "{eye_for_an_eye} may kill fewer warriors than it allows, or none."),
)

TOPICS: Final = {
    "Turns and encounters": _TURNS,
    "Playing cards": _CARDS,
    "Crew members": _CREW,
    "Warriors": _WARRIORS,
    "Rolling": _ATTACKS,
    "Using items": _ITEMS,
    "Responding": _RESPONSES,
}
