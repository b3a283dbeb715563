## A setter's drawings

-motif-hue =
    { $hue ->
        [black] black{ " " }
        [grey] grey{ " " }
        [white] white{ " " }
        [red] red{ " " }
        [orange] orange{ " " }
        [brown] brown{ " " }
        [yellow] yellow{ " " }
        [green] green{ " " }
        [teal] teal{ " " }
        [blue] blue{ " " }
        [purple] purple{ " " }
        [pink] pink{ " " }
       *[other] { "" }
    }
-motif-look =
    { $kind ->
        [lines] { -motif-hue }lines
        [bulbs] { -motif-hue }lines from a bulb
        [links] { -motif-hue }lines with marked ends
        [arrows] { -motif-hue }arrows
        [rising] the line on the rising diagonal
        [falling] the line on the falling diagonal
        [cages] { -motif-hue }cages
        [outlines] { -motif-hue }cages with no number
        [circles] { -motif-hue }circles
        [squares] { -motif-hue }squares
        [diamonds] { -motif-hue }diamonds
        [shading] { -motif-hue }shaded cells
        [peaks] cells with arrowheads that point out
        [pits] cells with arrowheads that point in
        [marks] given pencil marks
        [dots] { -motif-hue }dots
        [letters] { -motif-hue }letters or numbers between cells
        [signs] { -motif-hue }signs between cells
        [corners] { -motif-hue }circles on corners
        [outside] { -motif-hue }numbers outside the board
        [pointers] { -motif-hue }numbers that point along diagonals
        [text] { -motif-hue }text
       *[shapes] other { -motif-hue }shapes
    }
motif-numbered =
    { $number ->
        [1] { $look }
       *[other] { $look } ({ $number })
    }
motif-unknown = the puzzle has no group of drawings number { $number }
motif-unfit = these drawings do not have the form of the rule “{ $name }”
artwork-unreadable = `artwork` cannot be read: { $cause }
-unread-looks = any rules besides the usual meaning of its drawings
-unread-uniqueness = whether the rules as read leave one solution, which took too long to test
