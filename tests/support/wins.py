"""A won game of each kind, for tests to play."""

from demilune import deal

CRESCENT = """
    p13-uD p8-uD p1-dD p8-uC p8-uC p14-uC p5-p6 p5-dD p5-p4 p5-uS p8-p3 p8-uH p12-uH p12-uC p1-uC p1-dC
    p2-p5 p16-p5 p15-p5 p4-p16 p4-p16 p4-p9 p4-dH p2-dH p2-uC p4-uC p4-dD p13-dD p12-uC shuffle p3-dC
    p7-dD p3-dD p3-dD p13-uC p3-p4 p3-uS p3-dH p7-p12 p7-dS p16-dS p16-dS p16-dS p13-p14 p13-uC p16-p13
    p15-p16 p15-dD p15-dD p1-dD p1-dD shuffle p9-dD p10-dH p5-dS shuffle p10-dH p5-dS p15-dH p14-uH
    shuffle p5-dS p12-dH p9-uS p2-dH p5-uH p2-uH p4-dS p9-dS p5-uS p6-p9 p6-dS p1-uC p9-dS p9-dS p2-dH
    shuffle p10-dH p6-dC p12-uH p3-dH p12-dH p4-uS p11-uS p11-p8 p11-p15 p11-uS p7-p11 p10-p12 p10-p11
    p7-p10 p7-dC p11-dC p11-dC p11-dC p9-p15 p16-p9 p16-dC p9-dC p9-dC p9-dC p6-dC p6-uC p14-p16 p14-p13
    p14-uH p15-uH p15-uH p15-uH p10-uH p10-uH shuffle p13-uS p16-uD p11-uD p12-p14 p12-uD p14-uD p14-uD
    shuffle p13-uS p13-uS p16-uS p16-uS p14-uD p8-uD shuffle p8-uD p6-uD p6-uD
"""
CRISS_CROSS = """
    p2+stock deal p3+stock p3+waste p3+p4 p1+stock deal deal deal stock+waste p4+stock deal deal deal
    p2+stock p2+stock p1+p2 stock+waste p2+p3 stock+waste p3+p4 p4+stock p4+waste p3+stock deal deal deal
    p3+stock stock+waste p3+waste p2+stock stock+waste p1+p2 p2+waste p3+waste p1+p4
"""
KLONDIKE = """
    p3-p1 p4-p2 p6-p4 p2-p6:2 deal deal deal deal deal waste-p2 waste-fH p7-fH deal deal deal deal deal
    deal deal waste-fH waste-fS deal deal deal deal deal deal deal waste-fS deal deal deal deal deal deal
    deal deal deal waste-p1 deal deal deal deal waste-p1 deal waste-p1 p3-p1 deal deal waste-p3 waste-p2
    deal waste-p5 p6-p5:3 p6-fH p6-p2 deal deal deal deal waste-p6 waste-p6 deal deal waste-p6 p2-p6:4
    deal waste-p2 p7-p2 p7-fS p7-fH p7-fD p1-fD p5-p7:5 p3-fH p6-p7:5 p6-fH p3-p4 p5-p3 p5-fC p7-fC p1-fC
    p7-fD p1-fD p7-fC p7-fD p5-p2 p6-p5:2 p6-fC p7-p3:7 waste-fC deal waste-p2 p4-p2:3 p1-p2:2 p1-fC
    waste-p1 deal deal deal waste-p1 p3-p5:2 p3-fC deal deal deal waste-p1 deal deal deal waste-p1
    waste-p7 deal waste-p1 p4-p1 p4-fS p2-fS p2-fD p5-fS p2-fS p2-fH p5-fD p1-fD p2-fC p3-fD p3-fC p5-fS
    p1-fS p1-fD p5-fH p2-fH p2-fC p3-fH p5-fS p1-fS p1-fH p3-fS waste-fD p1-fS p2-fD p3-fD p7-fC p2-fC
    p7-fH
"""
SPIDER = """
    p4-p1 p2-p5 p4-p9 p10-p4 p3-p10 p10-p3:2 p3-p7:3 p3-p1 p9-p4:2 p3-p9 p3-p7 p1-p3:3 p2-p1 p10-p8
    p7-p10:5 p2-p7 deal p1-p3:3 p1-p2 p1-p2 p2-p9:4 p4-p3 p6-p3:2 p4-p8:4 p5-p1:3 p8-p1:5 deal p2-p10
    p2-p1 p7-p5 p8-p3 p8-p1:2 p8-p10 p8-p1 deal p1-p9 p2-p4 p3-p5 p4-p1:3 p8-p4 p8-p1 p6-p9 p4-p6:2 p4-p6
    p6-p5:4 p6-p4 p2-p7 p9-p8:3 p8-p3:4 p5-p2:8 p5-p9 p5-p6 p7-p8:2 deal p8-p3 p6-p8 p6-p1:2 p6-p2 p7-p2
    p7-p10 p10-p3:2 p7-p10:2 p5-p7:2 p7-p5:3 p7-p9 p5-p1:4 p6-p4 p1-p5:7 p2-p6:3 deal p2-p5 p4-p8 p7-p3
    p1-p7 p4-p1:2 p8-p1:2 p1-p8:10 p9-p5 p9-p6:2 p10-p6 p6-p10:4 p6-p7:3 p7-p3:5 p3-p1:7 p5-p6:3 p4-p5:2
    p5-p10:6 p3-p10:4 p5-p3:3 p10-p2:5 p9-p2:2 p9-p10:5 p9-p1:2 p10-p9:7 p10-p6 p10-p3:6 p6-p1:4 p9-p10:8
    p10-p9:9 p9-p1:10 p1-p9:10 p9-p2:11
"""
CANFIELD = """
    reserve-fD reserve-fS p1-p2 p1-p2 reserve-p4 reserve-p2 p1-p2 deal deal deal deal deal deal deal
    waste-fH deal waste-p2 waste-p3 deal deal deal deal deal deal deal deal waste-p4 deal deal deal deal
    deal deal deal deal deal deal deal deal deal deal waste-fH deal deal deal deal deal deal deal deal
    deal deal deal waste-fH deal waste-p2 waste-p4 p1-p4 reserve-p2 reserve-fC reserve-fD p3-p2:2 p1-p3
    deal waste-fC p2-fC p2-fH p4-fD p4-fC p2-fC deal waste-fD p4-fD waste-p3 waste-p1 deal deal deal deal
    deal deal deal deal deal deal waste-fH deal deal deal deal deal deal waste-fC p2-fD p2-fC waste-p2
    waste-fS waste-fS deal deal waste-fS p4-fS p2-fS p4-fD p2-fD waste-fH deal waste-fD waste-p4 deal deal
    waste-p4 deal deal deal deal deal deal deal waste-fH deal waste-fC deal waste-fC deal deal waste-fS
    p2-fS p2-fD deal deal deal deal waste-fS deal waste-p2 p1-fS p3-p4:2 p3-fD p4-p3 p4-fC p1-fD deal deal
    deal waste-fD p4-p1 p4-fS waste-fS waste-fH p3-fH p2-fH p1-fH p2-fC p2-fH deal waste-fC waste-fC
    waste-fH
"""
NESTOR = """
    p2+p8 p2+p3 p2+p5 p4+r2 p5+r1 p5+p6 p6+p8 p4+p8 p4+p7 p7+p8 p7+p8 p1+p7 p6+p7 p1+p7 p5+p6 p3+p5 p2+p5
    p3+p6 p1+p3 p3+r4 p4+p6 p2+p4 p1+p2 p1+p3 p1+p4 p8+r3
"""
SIMPLE_PAIRS = """
    p2+p8 p2+p8 p4+p8 p7+p8 p7+p9 p8+p9 p2+p8 p1+p8 p1+p3 p1+p2 p3+p6 p3+p6 p2+p3 p2+p6 p2+p7 p2+p5 p2+p8
    p2+p4 p1+p4 p2+p5 p2+p5 p2+p5 p1+p2 p3+p4 p6+p9 p7+p8
"""

WINS = {
    "crescent": deal("crescent", 1, shuffles=9).play(*CRESCENT.split()),
    "criss-cross": deal("criss-cross", 33).play(*CRISS_CROSS.split()),
    "klondike": deal("klondike", 6).play(*KLONDIKE.split()),
    "spider": deal("spider", 3).play(*SPIDER.split()),
    "canfield": deal("canfield", 2).play(*CANFIELD.split()),
    "nestor": deal("nestor", 3).play(*NESTOR.split()),
    "simple-pairs": deal("simple-pairs", 1).play(*SIMPLE_PAIRS.split()),
}
