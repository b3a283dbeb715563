//! One file a kind of clue, which holds all that is particular to it; and the list of them.

mod anti_diagonal;
mod arrow;
mod average_arrow;
mod between;
mod bulbless_thermometer;
mod cage;
mod chess;
mod clone;
mod counting_circles;
mod cycles;
mod diagonal;
mod disjoint;
mod double_arrow;
mod equal_sums;
mod extra_region;
mod flatmates;
mod fortress;
mod global_entropy;
mod indexer;
mod inequality;
mod kropki;
mod little_killer;
mod lockout;
mod look_and_say;
mod magic_square;
mod nabner;
mod neighbour_gap;
mod numbered_room;
mod opposite_sum;
mod pair_table;
mod palindrome;
mod parity;
mod pencil_marks;
mod product_arrow;
mod product_cage;
mod quadruple;
mod region_sum;
mod remainder_cage;
mod remainders;
mod renban;
mod same_difference;
mod sandwich;
mod sequence;
mod skyscraper;
mod slow_thermometer;
mod split_pea;
mod sum_cage;
mod sum_dot;
mod ten_line;
mod thermometer;
mod unmarked;
mod weighted_sum;
mod whispers;
mod x_sum;
mod xv;
mod zipper;

use super::definition::Definition;

macro_rules! rules {
    ($($rule:ident = $definition:path,)*) => {
        /// A kind of rule: a switch, or a list of clues. It serialises as its [key](Self::key).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule {
            $(#[doc = stringify!($rule)] $rule,)*
        }

        impl Rule {
            /// Every rule, in the order in which their drawings are painted.
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            pub(super) fn definition(self) -> &'static Definition {
                static DEFINITIONS: &[Definition] = &[$($definition,)*];
                &DEFINITIONS[self as usize]
            }
        }
    };
}

rules! {
    DiagonalUp = diagonal::UP,
    DiagonalDown = diagonal::DOWN,
    AntiKnight = chess::KNIGHT,
    AntiKing = chess::KING,
    WrappedKnight = chess::WRAPPED_KNIGHT,
    DisjointGroups = disjoint::DISJOINT_GROUPS,
    NonConsecutive = kropki::NON_CONSECUTIVE,
    NegativeRatio = kropki::NEGATIVE_RATIO,
    NegativeXv = xv::NEGATIVE_XV,
    NoSum = unmarked::NO_SUM,
    NoDifference = unmarked::NO_DIFFERENCE,
    NoRatio = unmarked::NO_RATIO,
    GlobalEntropy = global_entropy::GLOBAL_ENTROPY,
    Flatmates = flatmates::FLATMATES,
    NeighbourGap = neighbour_gap::NEIGHBOUR_GAP,
    NeighbourRemainders = remainders::NEIGHBOUR_REMAINDERS,
    NoMultiple = remainders::NO_MULTIPLE,
    OppositeSum = opposite_sum::OPPOSITE_SUM,
    ExtraRegion = extra_region::EXTRA_REGION,
    MagicSquare = magic_square::MAGIC_SQUARE,
    Clone = clone::CLONE,
    Odd = parity::ODD,
    Even = parity::EVEN,
    Minimum = fortress::MINIMUM,
    Maximum = fortress::MAXIMUM,
    PencilMarks = pencil_marks::PENCIL_MARKS,
    RowIndexer = indexer::ROW,
    ColumnIndexer = indexer::COLUMN,
    BoxIndexer = indexer::BOX,
    CountingCircles = counting_circles::COUNTING_CIRCLES,
    Renban = renban::RENBAN,
    Thermometer = thermometer::THERMOMETER,
    SlowThermometer = slow_thermometer::SLOW_THERMOMETER,
    BulblessThermometer = bulbless_thermometer::BULBLESS_THERMOMETER,
    TenLine = ten_line::TEN_LINE,
    Nabner = nabner::NABNER,
    EntropicLine = cycles::ENTROPIC,
    ModularLine = cycles::MODULAR,
    ParityLine = cycles::PARITY,
    GroupLine = cycles::GROUPS,
    ZipperLine = zipper::ZIPPER,
    SameDifferenceLine = same_difference::SAME_DIFFERENCE,
    SequenceLine = sequence::SEQUENCE,
    AntiDiagonal = anti_diagonal::ANTI_DIAGONAL,
    Palindrome = palindrome::PALINDROME,
    RegionSumLine = region_sum::REGION_SUM_LINE,
    Whispers = whispers::WHISPERS,
    BetweenLine = between::BETWEEN_LINE,
    LockoutLine = lockout::LOCKOUT,
    DoubleArrow = double_arrow::DOUBLE_ARROW,
    SplitPea = split_pea::SPLIT_PEA,
    PairTable = pair_table::PAIR_TABLE,
    Arrow = arrow::ARROW,
    ProductArrow = product_arrow::PRODUCT_ARROW,
    AverageArrow = average_arrow::AVERAGE_ARROW,
    KillerCage = cage::CAGE,
    SumCage = sum_cage::SUM_CAGE,
    ProductCage = product_cage::PRODUCT_CAGE,
    RemainderCage = remainder_cage::REMAINDER_CAGE,
    LookAndSay = look_and_say::LOOK_AND_SAY,
    EqualSums = equal_sums::EQUAL_SUMS,
    WeightedSum = weighted_sum::WEIGHTED_SUM,
    Difference = kropki::DIFFERENCE,
    Ratio = kropki::RATIO,
    Xv = xv::XV,
    SumDot = sum_dot::SUM_DOT,
    Inequality = inequality::INEQUALITY,
    Quadruple = quadruple::QUADRUPLE,
    LittleKiller = little_killer::LITTLE_KILLER,
    Sandwich = sandwich::SANDWICH,
    XSum = x_sum::X_SUM,
    Skyscraper = skyscraper::SKYSCRAPER,
    NumberedRoom = numbered_room::NUMBERED_ROOM,
}
