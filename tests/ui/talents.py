"""Reads talents off the screen, to compare with the rules as they are written down."""

from unittest import mock

from pygame import FRect, Vector2

# The badge: the name, the line and the family.
FAMILIES = {
    "hothead": ("Hothead", "+3 if you lost the last round", "2H 7H KH"),
    "sting": ("Sting", "If it loses, their cards get −3 next round", "3H 8H JH"),
    "lantern": ("Lantern", "Next round they lead, face up", "4H 9H QH"),
    "forge": ("Forge", "Your cards get +2 next round", "5H 6H TH"),
    "shell": ("Shell", "If it loses, it escapes and is nobody’s prize", "2D 6D TD"),
    "mimic": ("Mimic", "Rises to the rank of their last card", "3D 7D QD"),
    "armour": ("Armour", "The other card gets no pluses", "4D 9D JD"),
    "pride": ("Pride", "+2 if you won the last round", "5D 8D KD"),
    "short_circuit": ("Short Circuit", "Next round, the lower total wins", "2S 6S TS"),
    "run_up": ("Run-up", "+3 if your last card was a 5 or lower", "3S 7S JS"),
    "long_neck": ("Long Neck", "Wins ties", "4S 8S KS"),
    "lure": ("Lure", "+3 against a Jack or higher", "5S 9S QS"),
    "crew": ("Crew", "+4 if your last card was Water", "2C 6C TC"),
    "regrow": ("Regrow", "If it loses, your cards get +4 next round", "3C 8C QC"),
    "plunder": ("Plunder", "If it wins, it also takes one of their prizes", "4C 7C JC"),
    "duel": ("Duel", "+4 in a war", "5C 9C KC"),
}
AROUND_A_BADGE = FRect(-40, -40, 364, 144)


def placed(ui, method):
    """What each call of a canvas method draws, and where on the stage that ends up."""
    canvas, found = ui.app.canvas, []
    draw, origin = getattr(canvas, method), Vector2(canvas.to_window((0, 0)))

    def note(what, at, *args, **named):
        found.append((what, tuple((canvas.to_window(at) - origin) / canvas.scale)))
        return draw(what, at, *args, **named)

    with mock.patch.object(canvas, method, note):
        ui.app.draw()
    return found


def pictures(ui):
    return placed(ui, "picture")


def families_shown(ui):
    """What stands around each badge of the sheet of talents, in the form of FAMILIES."""
    drawn, written, found = pictures(ui), placed(ui, "text"), {}
    for badge, middle in drawn:
        if badge.startswith("talents/"):
            area = AROUND_A_BADGE.move(middle)
            inside = [name for name, at in drawn if area.collidepoint(at)]
            codes = [name[-2:] for name in inside if name.startswith("sprites/")]
            words = [words for words, at in written if area.collidepoint(at)]
            name, line, ranks = words[0], words[1:-3], words[-3:]
            assert len(line) <= 2, f"the line of {name} runs into its family"
            assert ranks == [code[0].replace("T", "10") for code in codes]
            found[badge.removeprefix("talents/")] = name, " ".join(line), " ".join(codes)
    return found
