//! Limits on work, which stand in for a clock.

use std::ops::ControlFlow;

/// Breaks once a search should stop; its parts pass it up with `?`.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());

/// Work left to do, in units of roughly one inference (some tens of nanoseconds).
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub u64);

impl Budget {
    /// Breaks when the budget is used up.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Flow {
        self.0 = self.0.saturating_sub(work);
        if self.is_spent() { Flow::Break(()) } else { GO_ON }
    }

    #[inline]
    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}
