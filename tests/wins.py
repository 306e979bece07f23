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

WINS = {
    "crescent": deal("crescent", 1, shuffles=9).play(*CRESCENT.split()),
    "criss-cross": deal("criss-cross", 33).play(*CRISS_CROSS.split()),
}
