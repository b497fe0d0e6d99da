"""Old West combat with simultaneous orders, on a timeline of half points.

`timeline` plays a turn and `planning` rehearses one order. Both work through `steps.Step`, of which every verb is a
subclass; `orders` lists them.
"""

from turnproc.rulesets.ellinwood.ruleset import Ellinwood

RULESET = Ellinwood()
