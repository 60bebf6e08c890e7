"""Skeletons for a figure 100 tall that faces right and stands on the origin."""

from dataclasses import dataclass

from web.tools.painter.geometry import Point, points


@dataclass(frozen=True)
class Pose:
    hip: Point
    neck: Point
    near_arm: list[Point]
    far_arm: list[Point]
    near_leg: list[Point]
    far_leg: list[Point]
    nod: float
    """Degrees that the head tips forward."""


def pose(spine: str, arms: str, legs: str, nod: float = 0) -> Pose:
    """Hip and neck; near elbow and hand, then far; near knee and foot, then far."""
    (hip, neck), arm, leg = points(spine), points(arms), points(legs)
    return Pose(hip, neck, arm[:2], arm[2:], leg[:2], leg[2:], nod)


STANDING = "-2,-23 -4,0 4,-23 5,0"
STRIDING = "8,-25 14,0 -4,-23 -16,-2"
SEATED = "20,-2 19,21 22,-4 26,18"

STAND = pose("0,-46 0,-79", "-4,-61 -1,-46 6,-61 9,-47", STANDING)
GAZE = pose("0,-46 -2,-79", "-9,-62 -8,-47 -4,-61 -9,-48", STANDING, -28)
WALK = pose("0,-46 3,-78", "-6,-62 -10,-48 9,-62 19,-53", STRIDING)
RUN = pose("0,-46 11,-76", "-4,-66 -14,-55 22,-63 34,-70", "19,-35 15,-12 -11,-26 -32,-26", -8)
POINT = pose("0,-46 0,-79", "14,-76 30,-83 -7,-62 -5,-48", STANDING, -10)
REACH = pose("0,-46 2,-79", "16,-82 24,-99 16,-76 28,-90", "0,-23 0,0 -4,-24 -13,-4", -25)
WAVE = pose("0,-46 0,-79", "-5,-61 -3,-46 16,-80 21,-98", STANDING, -8)
CHEER = pose("0,-46 0,-79", "-14,-84 -22,-100 15,-84 23,-100", "-5,-23 -9,0 6,-23 10,0", -18)
CARRY = pose("0,-46 0,-79", "6,-61 22,-63 11,-63 25,-66", STRIDING)
PUSH = pose("0,-43 17,-71", "29,-62 43,-67 31,-66 44,-74", "14,-24 10,0 -12,-22 -28,-1", 8)
PULL = pose("0,-41 -15,-71", "0,-62 15,-62 5,-68 22,-67", "14,-22 25,0 2,-20 -8,0", -8)
STOOP = pose("-3,-45 10,-73", "12,-56 24,-48 5,-56 4,-44", "2,-23 -3,0 7,-24 8,0", 18)
MOURN = pose("0,-46 4,-78", "13,-63 14,-79 16,-65 17,-80", STANDING, 35)
DANCE = pose("0,-47 -3,-79", "-18,-74 -33,-80 12,-87 13,-104", "1,-23 0,0 19,-39 34,-27", -15)
CLIMB = pose("-3,-46 2,-78", "13,-69 20,-81 13,-86 19,-101", "15,-42 13,-21 4,-23 5,0", -20)
KNEEL = pose("-4,-25 3,-57", "11,-43 25,-39 14,-46 27,-45", "16,-26 16,0 -2,-2 -24,-2", 15)
FLY = pose("0,0 31,-10", "44,-2 61,-6 20,-26 8,-38", "-22,5 -44,0 -21,-1 -40,-13", -10)
"""The origin is at the hip."""
SIT = pose("0,-4 1,-37", "6,-20 19,-12 10,-22 23,-15", SEATED)
"""The origin is the seat, and the legs hang below it."""
HUDDLE = pose("-6,-5 2,-35", "11,-24 22,-20 14,-27 23,-24", "16,-25 21,0 19,-26 27,0", 28)
