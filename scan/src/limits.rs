//! What a picture may cost.

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 70_000_000;
/// The most bytes that a picture's file may have.
pub const MAX_BYTES: usize = 100_000_000;
/// The most that decoding may take, so that a whole process stays under 500 MB.
pub(crate) const MAX_MEMORY: u64 = 400_000_000;
