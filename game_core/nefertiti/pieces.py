"""What is in the box, whatever the edition. Pieces are named as in the record."""

SEATS = range(3, 5)
SERVANTS = 4
SEALS = 12
SLOTS = 4
FACES = range(1, 7)

MARKETS = ("giza", "akhetaten", "abu_simbel", "luxor")
SIDES = ("left", "right")
CHARACTERS = ("scribe", "vizier", "treasurer", "foreman", "thief", "merchant", "royal_servant")

KINDS = ("senet", "harp", "chair", "mirror", "statuette", "necklace", "goldwork")
COPIES = {
    "senet": 5,
    "double_senet": 3,
    "harp": 8,
    "chair": 8,
    "mirror": 6,
    "statuette": 6,
    "necklace": 5,
    "goldwork": 5,
}
CARDS = tuple(COPIES)

# A double senet is one card of the kind senet that counts as two gifts.
KIND_OF = {kind: kind for kind in KINDS} | {"double_senet": "senet"}
GIFTS_ON = dict.fromkeys(KINDS, 1) | {"double_senet": 2}

AKHENATEN = "akhenaten"
LAST_CARDS = 5  # Akhenaten is shuffled into these.
