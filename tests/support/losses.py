"""A lost game of each kind, with cards still on the table."""

from demilune import deal
from tests.support.layouts import laid

CRESCENT = "p6-p14 p5-p15 shuffle p12-p5 p2-dS p4-p13 p9-p7 p9-p13 p15-p1 p4-p6 p3-p4 p15-uS p15-uS p15-uS"
CRISS_CROSS = """
    p2+p4 deal deal deal deal deal deal deal p1+waste p1+p3 deal p1+p4 deal deal p2+p4 deal deal p4+stock
    stock+waste deal deal deal p1+stock p1+p4 deal deal deal deal p3+stock deal p2+waste deal p1+p2
    p3+waste p1+p3 p1+p4 deal p3+waste
"""
SPIDER = """
    p4-p3 deal p1-p9:2 p8-p6 p2-p3 p10-p5 p9-p10 p10-p9 p9-p7 p4-p10 p2-p6 p8-p2 p1-p3 p7-p1:2 p6-p4:3
    p8-p10 p10-p9:2 p9-p10:2 p1-p9 p10-p9 p6-p9 p4-p8 deal deal p7-p10 p9-p7 p4-p9 p7-p9 p3-p4 p4-p9 p4-p7
    p9-p2:8 p6-p5 p1-p6 p2-p8:7 p8-p6:5 p5-p4 p6-p10:2 p10-p7 p1-p6 p7-p6 p4-p6:4 p8-p9:3 p6-p1:11 deal
    p9-p5 p10-p5 p5-p9:2 deal p5-p7 p6-p5
"""

LOSSES = {
    "crescent": deal("crescent", 24, shuffles=1).play(*CRESCENT.split()),
    "criss-cross": deal("criss-cross", 12).play(*CRISS_CROSS.split()),
    "klondike": laid("klondike", "p7", p1="5C", p2="5D", p3="5H", p4="5S", p5="9C", p6="9D", p7="9H"),
    "spider": deal("spider", 4).play(*SPIDER.split()),
    "canfield": laid("canfield", "reserve", fC="AC", p1="5C", p2="5D", p3="5H", p4="5S", reserve="9H"),
    "nestor": deal("nestor", 12).play("p2+p5", "p8+r2", "p2+p8", "p3+r3"),
    "simple-pairs": deal("simple-pairs", 2),
}
# Unlike the Nestor deal above, this one could have been won.
THROWN_AWAY = deal("nestor", 38).play("p1+r2", "p2+r3", "p2+r1")
