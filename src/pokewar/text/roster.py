"""Each card's name, caption and line. `python -m tools.art` writes this file: do not edit it."""

from pokewar.text.language import N_

ROSTER = {
    "2H": (
        "Kindlamb",
        N_("EMBER LAMB"),
        N_("Skips everywhere, and leaves tiny scorch marks."),
    ),
    "3H": (
        "Pinchkiln",
        N_("GLASS STINGLET"),
        N_("Tries to look deadly. Blows bubbles instead."),
    ),
    "4H": (
        "Chickwick",
        N_("LANTERN CHICK"),
        N_("Afraid of the dark, though it has never seen any."),
    ),
    "5H": (
        "Smudger",
        N_("COAL CART CUB"),
        N_("Was sent for coal. Came back with a best friend."),
    ),
    "6H": (
        "Bellowfella",
        N_("FORGE APPRENTICE"),
        N_("Was told to work the bellows. Nobody said how."),
    ),
    "7H": (
        "Cindram",
        N_("HOTHEAD RAM"),
        N_("Has never met a boulder it did not argue with."),
    ),
    "8H": (
        "Scorchisan",
        N_("DUNE GLASSBLOWER"),
        N_("Bottles the sunset every evening, and signs each one."),
    ),
    "9H": (
        "Origlowmi",
        N_("LAMPLIGHTER"),
        N_("Made of paper, full of fire, and never folds under pressure."),
    ),
    "TH": (
        "Clangfather",
        N_("MASTER SMITH"),
        N_("Strikes while the iron is hot. Near him, it always is."),
    ),
    "JH": (
        "Glassailant",
        N_("MIRAGE KNIGHT"),
        N_("You can see right through him. It will not help."),
    ),
    "QH": (
        "Fandanglow",
        N_("FESTIVAL QUEEN"),
        N_("The fireworks wait until she has finished."),
    ),
    "KH": (
        "Volcaries",
        N_("CALDERA KING"),
        N_("When he clears his throat, the valley moves house."),
    ),
    "AH": (
        "Smith Kofi",
        N_("FORGE KEEPER"),
        N_("Shoes the rams, mends the lanterns, and never needs a match."),
    ),
    "2D": (
        "Dawdlecap",
        N_("BUTTON SNAIL"),
        N_("Set out for the far side of the log in spring. Going well."),
    ),
    "3D": (
        "Camellion",
        N_("PETAL TODDLER"),
        N_("Believes it is perfectly hidden. Please play along."),
    ),
    "4D": (
        "Budgolin",
        N_("HOPEFUL BUD"),
        N_("Has followed that flower for miles, and is not gaining."),
    ),
    "5D": (
        "Purrsprout",
        N_("SEEDLING CUB"),
        N_("Needs sun, water and something small to pounce on."),
    ),
    "6D": (
        "Escargrow",
        N_("TOADSTOOL RACER"),
        N_("Once overtook a glacier, and still talks about it."),
    ),
    "7D": (
        "Hibisnap",
        N_("CANOPY ACROBAT"),
        N_("Drops in for lunch. Usually yours."),
    ),
    "8D": (
        "Sunprowler",
        N_("MEADOW HUNTER"),
        N_("Chases the sun all day. Swears he nearly had it."),
    ),
    "9D": (
        "Artigolin",
        N_("THISTLE BRAWLER"),
        N_("Prickly in every layer, tender at heart."),
    ),
    "TD": (
        "Sporeshire",
        N_("ROAMING VILLAGE"),
        N_("Forty people live on him. The post is always late."),
    ),
    "JD": (
        "Thistlelot",
        N_("THISTLE KNIGHT"),
        N_("Wears his heart on his shield, having no sleeves."),
    ),
    "QD": (
        "Orchidiva",
        N_("ORCHID QUEEN"),
        N_("She does not blend in. The jungle changes to match her."),
    ),
    "KD": (
        "Heleonthus",
        N_("MIDSUMMER KING"),
        N_("Other flowers turn to the sun. The sun turns to him."),
    ),
    "AD": (
        "Ranger Isha",
        N_("FOREST WARDEN"),
        N_("Knows every tree by name, and most of them answer."),
    ),
    "2S": (
        "Cordlet",
        N_("CURLY HATCHLING"),
        N_("Has not learned to slither. Bouncing is quicker anyway."),
    ),
    "3S": (
        "Zipsqueak",
        N_("DYNAMO CHICK"),
        N_("Was in too much of a hurry to finish hatching."),
    ),
    "4S": (
        "Kilocalf",
        N_("COIL CALF"),
        N_("Made a first spark today, and is still looking for it."),
    ),
    "5S": (
        "Mothawatt",
        N_("LAMPLIGHT MOTH"),
        N_("Flies in circles, hopelessly drawn to itself."),
    ),
    "6S": (
        "Hisstatic",
        N_("LIVE-WIRE COBRA"),
        N_("Sings on the roof all night. Refuses to play unplugged."),
    ),
    "7S": (
        "Dashnamo",
        N_("SALT SPRINTER"),
        N_("The turbines only turn because she has just gone by."),
    ),
    "8S": (
        "Girafflux",
        N_("HIGH VOLTAGE"),
        N_("Browses the top of the tree, and has it toasted."),
    ),
    "9S": (
        "Beamoth",
        N_("SEARCHLIGHT MOTH"),
        N_("Keeps the night watch. Has yet to sneak up on anyone."),
    ),
    "TS": (
        "Pharaohm",
        N_("NEON SERPENT"),
        N_("The city never sleeps, because he will not dim his hood."),
    ),
    "JS": (
        "Sir Cuit",
        N_("KNIGHT OF VOLTS"),
        N_("Leads every charge, and is home before the thunder."),
    ),
    "QS": (
        "Mothriarch",
        N_("CHANDELIER QUEEN"),
        N_("The ball begins when she arrives. Until then it is dark."),
    ),
    "KS": (
        "Gigaraffe",
        N_("THUNDERHEAD KING"),
        N_("His head is in the clouds. The clouds do as they are told."),
    ),
    "AS": (
        "Doctor Edda",
        N_("STORM INVENTOR"),
        N_("Struck by lightning nine times. Eight were on purpose."),
    ),
    "2C": (
        "Aukward",
        N_("PAPER SAILOR"),
        N_("Folded the boat himself, out of his swimming homework."),
    ),
    "3C": (
        "Bubblotl",
        N_("BUBBLE RIDER"),
        N_("Has no idea how to get down, and no wish to learn."),
    ),
    "4C": (
        "Teantacle",
        N_("TEACUP PIRATE"),
        N_("The storm in a teacup that everyone talks about."),
    ),
    "5C": (
        "Nubwhal",
        N_("SNOWY CALF"),
        N_("Measures the tusk every morning. It is coming along."),
    ),
    "6C": (
        "Swabbin",
        N_("DANCING DECKHAND"),
        N_("Mops the deck with the sea, then the sea with you."),
    ),
    "7C": (
        "Cuttlass",
        N_("SWASHBUCKLER"),
        N_("Duels with seven arms behind her back, to keep it fair."),
    ),
    "8C": (
        "Javelotl",
        N_("REEF GUARD"),
        N_("Lost an arm on Monday. Was throwing with it by Friday."),
    ),
    "9C": (
        "Sparwhal",
        N_("FLOE FENCER"),
        N_("Breaks the ice at parties, then gets to the point."),
    ),
    "TC": (
        "Admirauk",
        N_("WAVE ADMIRAL"),
        N_("The tide comes in when he says so, and salutes."),
    ),
    "JC": (
        "Ankraken",
        N_("WRECK CAPTAIN"),
        N_("Drops anchor wherever he likes, and on whomever."),
    ),
    "QC": (
        "Regalotl",
        N_("LAGOON QUEEN"),
        N_("Smiles at everyone. Forgets nothing."),
    ),
    "KC": (
        "Monarwhal",
        N_("AURORA KING"),
        N_("He comes up for air once a night, and the sky lights up."),
    ),
    "AC": (
        "Diver Jun",
        N_("REEF EXPLORER"),
        N_("Comes up for air, for lunch, and for very little else."),
    ),
    "RJ": (
        "Filcher",
        N_("RED JOKER"),
        N_("Only borrowing it. All of it. For ever."),
    ),
    "BJ": (
        "Magpilfer",
        N_("BLACK JOKER"),
        N_("One for sorrow, two for joy, and all the rest for me."),
    ),
}
