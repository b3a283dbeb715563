### What a setter's drawings mean, in Rules.

drawings = The setter’s drawings
senses =
    .unread = Not understood
    .decoration = Only decoration
number = The number in the rule for { $look }
set-aside = The setter’s solution breaks this rule, so it is set aside.
weighing = Testing these rules…
outcomes =
    .unique = The puzzle is now whole: it has one solution.
    .multiple = These rules leave several solutions.
    .none = These rules leave no solution.
    .unknown = With these rules, the puzzle is only partly read.
unsound = These drawings cannot mean that: { $cause }.
take = Use these rules
list-fogged = List any under the fog too
fog-rule = Fog hides part of the board. In Play, right digits lift it; where no solution is known, any digit does.
lesson = How to use it
lesson-on = How to use it: { $name }
