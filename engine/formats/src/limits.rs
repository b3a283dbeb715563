//! How much the reader takes before it refuses.

/// The bytes of a line.
pub const LINE: usize = 1 << 20;
/// The bytes of an input that is read in one call.
pub const INPUT: usize = 16 << 20;
/// The records of an input that is read in one call.
pub const RECORDS: usize = 250_000;
/// The characters that a packed link may unpack to.
pub const UNPACKED: usize = 1 << 20;
