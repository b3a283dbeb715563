//! The words of setters' prose that belong to no one rule, as [`words`](super::words) gives them.

use whydoku_board::rules::Kind::{self, *};

/// Kinds of drawing, the nouns that a colour may stand before, and how a clause speaks of them.
pub const NOUNS: &[(&[Kind], &str, &[&str])] = &[
    (&[Lines, Links], "line", &["line", "along & !arrow|thermo|diagonal|row|column|loop|path"]),
    (&[Bulbs], "thermo line", &["thermo|bulb"]),
    (&[Arrows], "arrow", &["arrow"]),
    (&[Rising, Falling], "diagonal line", &["diagonal"]),
    (&[Cages, Outlines], "cage", &["cage*|killer & !little"]),
    (&[Circles], "circle", &["circle & !join"]),
    (&[Corners], "circle", &["circle|quad*|intersection"]),
    (&[Squares], "square", &["square & !join"]),
    (&[Diamonds], "diamond", &["diamond & !join"]),
    (
        &[Shading],
        "cell region area square box",
        &[SHADED, "red|orange|yellow|green|blue|purple|pink|grey square"],
    ),
    (&[Peaks, Pits], "cell", &["cell"]),
    (&[Marks], "pencil*", &["pencil*|candidate"]),
    (&[Dots], "dot circle square diamond spot", &["dot|kropki", JOINED]),
    (&[Letters], "x v", &["x|v|xv", JOINED]),
    (&[Signs], "sign symbol arrow", &["sign|symbol|inequalit*|arrow|chevron"]),
    (&[Outside], "clue digit", &["outside|above|beside"]),
    (&[Pointers], "clue digit arrow", &["outside|diagonal"]),
];
const SHADED: &str = "shaded|highlighted|colour|grey|red|orange|yellow|green|blue|purple|pink \
    3x3|fortress|highlighted|shaded|colour? cell|region|area|box";
const JOINED: &str = "join|between & !line|cage|x|v|arrow|knight|king|outside|bulb";

/// Words that change a rule. A clause that has one is not taken at its word, unless a rule that it
/// states is known to use it.
pub const TWISTS: &str = "not either except* exclud* unless however but product multiply multiple \
    prime divisible divisor factor average median concatenat* modulo odd even parity differ ratio \
    double half consecutive same less fewer greater smaller largest smallest highest lowest loop \
    path snake island unshaded shade letter count* increase decrease hidden invisible opposite shorter longer \
    1s 2s 3s 4s 5s 6s 7s 8s 9s";

/// Words of prose that changes what all digits or clues mean, or what the board is.
pub const SPOILERS: &[&str] = &[
    "doubler|halver|tripler|negator|multiplier|modifier|wrogn|liar|lying|schr*|knapp|cipher*",
    "clue|constraint|cage|line|thermo|arrow|dot & wrong|incorrect*|false|invalid|fake|lie & !between",
    "value .. cell .. equal|double|half|plus|minus & !join|line|dot|arrow|cage",
    "cell|digit & count .. double|half|0|negative",
    "row & column & digit 0|subset",
    "row & column & repeat & !diagonal|outside",
    "sudoku .. not apply",
    "sudoku .. almost",
];

/// What says that the clues of some kind are all there.
pub const ALL_GIVEN: &[&str] = &[
    "all .. show & !not|notall|maybe|sum|cage|line|box|region|path|loop",
    "negative constraint & !not|notall",
    "only cell|digit join",
];
/// The words that say of which kind.
pub const MARKERS: &str = "dot kropki x v xv white black";

/// A clause with one of these may be a rule.
pub const OF_RULES: &str = "digit cell value sum row column box region cage line clue dot circle \
    square arrow domino diagonal thermo constraint";

pub const DECORATION: &str = "decorat*|cosmetic|aesthetic*";

/// Clauses that add no rule, whatever else they say.
pub const ASIDES: &[&str] = &[
    "fog*|darkness|guess*",
    "correct* & reveal*|clear*|illuminat*|lift",
    "notall",
    "all .. not|maybe .. show",
    "not negative",
    DECORATION,
    "clarity|http*",
    "different .. line & different|same|differ & sum|value|differ",
];

/// Clauses that add no rule, if their words are plain.
pub const REMARKS: &[&str] = &[
    "sudoku",
    "row & column & box|region|area|3x3",
    "repeat & !norepeat",
    "overlap*|cross|branch*|intersect*|share|straight & line|arrow|cage|thermo|group|segment",
    "line|arrow|thermo & move|travel",
    "order",
    "line & pass & more than once & separately",
    "read & left|downward|top",
    "all clue standard",
];
/// The twists that those may have.
pub const IN_REMARKS: &str = "not same but count*";

/// Words that are at home in the statement of any rule.
pub const PLAIN: &str = "# or also all both value cell line cage dot row column region grid puzzle \
    clue rule normal standard classic regular usual sudoku 3x3 2x2 2x3 3x2 2x4 4x4 6x6 8x8 9x9 \
    once through along between small large little thin thick light dark top left right bottom \
    upper corner end start* form set order appear* allowed permitted other another own pair least \
    more than corresponding respective* direction side edge share sharing border* bold* outlined \
    dashed dotted fill put include including made make mean* possible maybe notall allgiven \
    arrow bulb tip square diamond shaded highlighted outside constraint only itself away apart \
    most consist* occur* hold individual* single itself written printed present bare first \
    horizontal* vertical* diagonal* group area kropki killer way lie sit overlap* branch* move travel intersection endpoint otherwise time separately \
    act known called get go";
