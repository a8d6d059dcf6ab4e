"""What the League's screens say about a run, its creatures, its opponents and its rewards."""

from __future__ import annotations

from collections.abc import Sequence

from pokewar.cards import Card, Element
from pokewar.engine import Reason, Rules, talent_of
from pokewar.engine.rules import TEAM_SIZE
from pokewar.league import (
    PLAYER,
    Battle,
    Creature,
    Encounter,
    Offer,
    Opponent,
    Reward,
    RewardKind,
    Run,
    RunRecord,
    Stop,
    StopKind,
)
from pokewar.league.content import Content
from pokewar.league.team import Team
from pokewar.text.cards import card_name, element_name
from pokewar.text.cast import cast_name, cast_title, habit_line
from pokewar.text.language import N_, _, ngettext
from pokewar.text.perks import perk_line, perk_name
from pokewar.text.profiles import profile
from pokewar.text.talents import talent_line, talent_name

_REGIONS = {
    Element.FIRE: N_("Cinder Peaks"),
    Element.GRASS: N_("Tanglewood"),
    Element.ELECTRIC: N_("Thunder Mesa"),
    Element.WATER: N_("Coral Bay"),
    None: N_("The Citadel"),
}
_REWARDS = {  # its name, its question, and the button that makes it final
    RewardKind.CATCH: (N_("Catch"), N_("Which will you catch?"), N_("Catch {name}")),
    RewardKind.TRAIN: (N_("Train"), N_("Which will you train?"), N_("Train {name}")),
    RewardKind.SWAP: (N_("Swap"), N_("Which will you swap?"), N_("Give away {name}")),
}


def _name(card: Card) -> str:
    return profile(card).name


# ---- A run


def region_name(region: Element | None) -> str:
    return _(_REGIONS[region])


def tier_name(tier: int) -> str:
    return _("Tier {number}", number=tier)


def run_name(record: RunRecord) -> str:
    if record.helping_hand:
        return _("Stroll · Help +{points}", points=record.helping_hand)
    if record.day:
        return _("Daily run · Tier {number}", number=record.tier)
    return _("Stroll") if record.stroll else tier_name(record.tier)


def tier_lines(content: Content, number: int) -> list[str]:
    """What a tier adds to the one before it."""
    if number == 1:
        return [_("Three hearts. A loss costs one.")]
    tier, easier = content.tiers[number - 1], content.tiers[number - 2]
    lines = [_("Stronger teams")] * (tier.last_rank > easier.last_rank)
    if (count := tier.leader_badges) > easier.leader_badges:
        lines.append(
            ngettext("Leaders wear {count} badge", "Leaders wear up to {count} badges", count)
        )
    if (count := tier.challenger_badges) > easier.challenger_badges:
        lines.append(
            ngettext(
                "Challengers wear {count} badge", "Challengers wear up to {count} badges", count
            )
        )
    if (count := tier.champion_badges) > easier.champion_badges:
        lines.append(
            ngettext("The Champion wears {count} badge", "The Champion wears {count} badges", count)
        )
    return lines


def battle_number(stop: Stop, route: Sequence[Stop]) -> str:
    return _("Battle {number} of {all}", number=stop.number + 1, all=len(route))


def hearts(left: int | None) -> str:
    if left is None:
        return _("A Stroll has no hearts to lose.")
    return ngettext("{count} heart left", "{count} hearts left", left)


def how_far(run: Run) -> str:
    """Of a run that is past."""
    if run.cleared:
        return _("Champion of the League")
    where = {"number": run.stop.number + 1, "all": len(run.route)}
    if run.over:
        return _("Out of hearts at battle {number} of {all}", **where)
    return _("Left at battle {number} of {all}", **where)


def tally(run: Run) -> str:
    return _(
        "Battles won: {won} · Lost: {lost} · Evolutions: {evolved} · Caught: {caught}",
        won=sum(battle.won for battle in run.battles),
        lost=sum(battle.lost for battle in run.battles),
        evolved=len(run.evolved),
        caught=len(run.caught),
    )


# ---- Opponents and battles


def invitation(stop: Stop) -> str:
    if stop.kind is StopKind.CHALLENGER:
        return _("Meet the challengers")
    return _("Face {name}", name=cast_name(stop.opponents[0].id))


def stop_tip(opponent: Opponent, beaten: bool) -> str:
    name = cast_name(opponent.id)
    if beaten:
        return _("You beat {name}. Look at the battle again.", name=name)
    return f"{name} · {perk_summary(opponent.arena) if opponent.arena else cast_title(opponent.id)}"


def bars_the_way(opponent: Opponent) -> str:
    return _("{name} bars the way!", name=cast_name(opponent.id))


def billing(encounter: Encounter) -> str:
    opponent = encounter.opponent
    perks = [
        perk_summary(perk, theirs=True)
        for perk in (opponent.arena, *encounter.rules.badges[1 - PLAYER])
        if perk
    ]
    who = f"{cast_name(opponent.id)} · {cast_title(opponent.id)}"
    return "\n".join([who, habit_line(opponent.id), *perks])


def perk_summary(perk: str, theirs: bool = False) -> str:
    return _("{rule}: {line}", rule=perk_name(perk), line=perk_line(perk, theirs))


def trainer_bonus(trainer: Card, rules: Rules) -> str:
    assert trainer.element, "a trainer has a type"
    bonus = rules.variant.trainer_bonus
    return _("{type} cards +{bonus}", type=element_name(trainer.element), bonus=bonus)


def battle_line(battle: Battle) -> str:
    prizes, name = battle.game.view(PLAYER).prizes, cast_name(battle.opponent.id)
    facts = {"name": name, "own": prizes[PLAYER], "theirs": prizes[1 - PLAYER]}
    if battle.result and battle.result.reason is Reason.RESIGNED:
        return _("You resigned to {name}", name=name)
    if battle.won:
        return _("You beat {name}, {own} : {theirs}", **facts)
    if battle.lost:
        return _("You lost to {name}, {own} : {theirs}", **facts)
    return _("You drew with {name}, {own} : {theirs}", **facts)


def cost_of(battle: Battle, left: int | None) -> str:
    """What a battle did to the hearts."""
    if battle.won or left is None:
        return "" if battle.won else _("Nothing is lost on a Stroll. Try again!")
    if not battle.lost:
        return _("A draw costs no heart. Try again!")
    if not left:
        return _("That was your last heart.")
    return ngettext(
        "You lost a heart, and have {count} left.", "You lost a heart, and have {count} left.", left
    )


def cost_of_resigning(left: int | None) -> str:
    if left is None:
        return _("Resigning counts as a loss, and you can try this battle again.")
    if left == 1:
        return _("Resigning costs your last heart, and ends the run. To rest, save and leave.")
    return _("Resigning costs a heart. To stop without losing one, save and leave instead.")


# ---- Creatures


def card_summary(card: Card) -> str:
    talent = talent_of(card)
    assert talent, "only creatures are in a team"
    return _(
        "{name}, {card} · {talent}: {line}",
        name=_name(card),
        card=card_name(card),
        talent=talent_name(talent),
        line=talent_line(talent),
    )


def growth(creature: Creature) -> str:
    if creature.next_card is None:
        return _("{name} is fully grown.", name=_name(creature.card))
    return ngettext(
        "{name} evolves into {next} after winning {count} more clash.",
        "{name} evolves into {next} after winning {count} more clashes.",
        creature.needed - creature.wins,
        name=_name(creature.card),
        next=_name(creature.next_card),
    )


def wins_gained(wins: int) -> str:
    return ngettext("+{count} win", "+{count} wins", wins)


def clash_earned(creature: Creature) -> str:
    """`creature` is as it was before the clash that it has won."""
    if creature.needed - creature.wins == 1:
        return _("{name} will evolve!", name=_name(creature.card))
    return _("{name} grows!", name=_name(creature.card))


# ---- Rewards


def reward_name(kind: RewardKind) -> str:
    return _(_REWARDS[kind][0])


def reward_question(kind: RewardKind) -> str:
    return _(_REWARDS[kind][1])


def reward_deed(reward: Reward) -> str:
    assert reward.card
    return _(_REWARDS[reward.kind][2], name=_name(reward.card))


def reward_line(kind: RewardKind, offer: Offer, team: Team) -> str:
    if kind is RewardKind.SWAP:
        return _("{name} joins in place of one of your creatures.", name=_name(offer.swap))
    if kind is RewardKind.TRAIN:
        if not any(each.next_card for each in team):
            return _("All your creatures are fully grown.")
        return ngettext(
            "One of your creatures gets {count} win towards evolving.",
            "One of your creatures gets {count} wins towards evolving.",
            offer.training,
        )
    if offer.catches:
        return _("A creature that you just faced joins your team.")
    if len(team) == TEAM_SIZE:
        return _("Your team is full.")
    return _("You already have one of each of their families.")


def reward_outcome(kind: RewardKind, before: Creature, after: Creature, team: Team) -> str:
    """`team` is as it would be."""
    old, new = _name(before.card), _name(after.card)
    if kind is RewardKind.CATCH:
        return _(
            "{name} joins you. Opponents get one more card too, so "
            "battles are {count} against {count}.",
            name=new,
            count=len(team),
        )
    if kind is RewardKind.SWAP:
        return _("{old} leaves for good, and {new} joins you.", old=old, new=new)
    if before.card is after.card:
        return growth(after)
    return _("{old} evolves into {new} at once!", old=old, new=new)
