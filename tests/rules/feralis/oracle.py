"""What each effect should do, worked out on plain records, with none of the rules' own code."""

from types import SimpleNamespace as Record

from tabletop.api import OMNISCIENT

from .fixture import STURDY


def snapshot(rules, state):
    def breeds(cards):
        return {card.handle: rules.content.creatures[card.face].breed for card in cards}

    def creature(fighter):
        c, brief = fighter.creature, [m.what for m in fighter.creature.modifiers if m.until_end_of_turn]
        return _creature(
            c.breed,
            attack=fighter.attack,
            speed=fighter.speed,
            constitution=fighter.constitution,
            keywords=set(fighter.keywords),
            damage=c.damage,
            awakened=c.awakened,
            defender=c.defender,
            brief=brief,
        )

    plain = ("life", "catalysts", "spent_catalysts", "tokens", "lost_tokens", "silenced", "enchained")
    return [
        Record(
            **{name: getattr(side, name) for name in plain},
            hand=len(side.hand),
            deck=len(side.deck),
            eggs={egg.card.handle: egg.counter for egg in side.incubator},
            field={fighter.handle: creature(fighter) for fighter in side.field},
            graveyard=breeds(side.graveyard),
            abyss=breeds(side.abyss),
            stack={entry.handle: entry for entry in state.stack if entry.seat == seat},
        )
        for seat, side in enumerate(rules.view(state, OMNISCIENT).sides)
    ]


def comparable(sides):
    """A card gets a new handle as it leaves play, so a pile is compared by its breeds."""
    return [
        vars(side) | {pile: sorted(getattr(side, pile).values()) for pile in ("graveyard", "abyss")}
        for side in sides
    ]


def _creature(breed, **fields):
    fresh = {"keywords": set(), "damage": 0, "awakened": False, "defender": False, "brief": []}
    return Record(breed=breed, **STURDY | fresh | fields)


class Oracle:
    """Changes a snapshot as an ability of `holder`'s, on `seat`'s side, should."""

    def __init__(self, sides, seat, holder, fights=0):
        self.sides, self.holder, self.fights = sides, holder, fights
        self.you, self.enemy = sides[seat], sides[1 - seat]

    def count(self, what, breed):
        you, enemy = self.you, self.enemy
        breeds = {
            "allies": [c.breed for c in you.field.values()],
            "other_allies": [c.breed for handle, c in you.field.items() if handle != self.holder],
            "enemies": [c.breed for c in enemy.field.values()],
            "graveyard": [*you.graveyard.values()],
            "abyss": [*you.abyss.values(), *enemy.abyss.values()],
        }
        if what in breeds:
            return breeds[what].count(breed) if breed else len(breeds[what])
        sizes = {"hand": you.hand, "incubator": len(you.eggs), "catalysts": len(you.catalysts)}
        return (sizes | {"life": you.life, "enemy_life": enemy.life, "fought": self.fights})[what]

    def holds(self, condition):
        if condition is None:
            return True
        most = 99 if condition.at_most is None else condition.at_most
        return (condition.at_least or 0) <= self.count(condition.count, condition.breed) <= most

    def pay(self, cost, sacrificed):
        if cost.do == "lose_life":
            self.you.life -= cost.amount
        elif cost.do == "discard":
            self._player(self.you, cost, cost.amount)
        else:
            assert len(sacrificed) == (cost.amount if cost.do == "sacrifice" else 0)
            for handle in sacrificed or [self.holder]:
                self._remove(self.you, handle, self.you.graveyard)

    def apply(self, effects, targets):
        chosen = []
        for effect, target in zip(effects, targets, strict=True):
            amount = effect.amount * (self.count(effect.per, effect.breed) if effect.per else 1)
            players = {"you": [self.you], "opponent": [self.enemy], "both": self.sides}.get(effect.aim)
            if players:
                for side in players:
                    self._player(side, effect, amount)
            elif effect.do == "enhance":
                self.you.eggs[target] = max(0, self.you.eggs[target] - amount)
            elif effect.do == "reverse":
                self.enemy.eggs[target] = min(6, self.enemy.eggs[target] + amount)
            elif effect.do in ("recover", "resurrect"):
                self._bring_back(effect, target)
            elif effect.do == "counter":
                if (entry := self.enemy.stack.pop(target)).kind == "incubate":
                    del self.enemy.eggs[entry.origin]
                    self.enemy.hand += 1
            else:
                chosen = chosen if effect.aim == "same" else self._creatures(effect, target)
                for side in self.sides:
                    for handle in [handle for handle in side.field if handle in chosen]:
                        self._creature(side, handle, effect, amount)

    def _creatures(self, effect, target):
        ours, theirs = self.you.field, self.enemy.field
        others = {handle: c for handle, c in ours.items() if handle != self.holder}
        groups = {
            "all_allies": ours,
            "other_allies": others,
            "all_enemies": theirs,
            "all_creatures": ours | theirs,
        }
        picks = {"ally": ours, "other_ally": others, "enemy": theirs, "creature": ours | theirs}
        if effect.aim == "self":
            return [self.holder]
        fitting = [
            handle
            for handle, c in (groups | picks)[effect.aim].items()
            if effect.per or effect.breed in (None, c.breed)
        ]
        assert fitting if effect.aim in groups else target in fitting
        return fitting if effect.aim in groups else [target]

    def _bring_back(self, effect, target):
        breed = getattr(self.you, effect.aim).pop(target)
        assert effect.breed in (None, breed)
        if effect.do == "recover":
            self.you.hand += 1
        else:
            self.you.field[target] = _creature(breed)

    def _remove(self, side, handle, pile):
        gone = side.field.pop(handle)
        pile[handle] = gone.breed
        side.lost_tokens += gone.defender

    def _creature(self, side, handle, effect, amount):
        c = side.field[handle]
        c.brief += [effect.do] * effect.until_end_of_turn
        match effect.do:
            case "destroy" | "sacrifice":
                self._remove(side, handle, side.graveyard)
            case "expel":
                self._remove(side, handle, side.abyss)
            case "damage" | "heal":
                change = amount if effect.do == "damage" else -min(amount, c.damage)
                c.damage, c.constitution = c.damage + change, c.constitution - change
            case "attack" | "speed" | "constitution":
                setattr(c, effect.do, max(0, getattr(c, effect.do) + amount))
            case "change_breed":
                c.breed = effect.into
            case "evolve":
                c.awakened = True
            case "fierce":
                side.tokens, c.defender = side.tokens + c.defender, False
            case "scavenger":
                c.keywords.add(effect.do)
                c.attack, c.constitution = (
                    c.attack + len(side.graveyard),
                    c.constitution + len(side.graveyard),
                )
            case keyword:
                assert keyword in ("jumper", "crawling", "double_clash")
                c.keywords.add(keyword)

    def _player(self, side, effect, amount):
        match effect.do:
            case "gain_life":
                side.life = min(20, side.life + amount)
            case "lose_life":
                side.life = max(0, side.life - amount)
            case "draw" | "search":
                side.hand, side.deck = side.hand + amount, side.deck - amount
            case "discard":
                # Hands are all Skreel.
                for _ in range(min(amount, side.hand)):
                    side.hand -= 1
                    side.graveyard[object()] = "skreel"
            case "injection":
                side.catalysts = tuple(value + amount for value in side.catalysts)
            case "shard":
                side.catalysts = tuple(sorted((*side.catalysts, amount)))
                side.spent_catalysts -= 1
            case "reconstruct":
                regained = min(amount, side.lost_tokens)
                side.tokens, side.lost_tokens = side.tokens + regained, side.lost_tokens - regained
            case lock:
                setattr(side, {"silence": "silenced", "enchain": "enchained"}[lock], True)
