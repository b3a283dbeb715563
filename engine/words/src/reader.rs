//! Taking [code](crate::code) apart.

use std::str::Chars;

use crate::code::TEXT;

pub(crate) struct Reader(Chars<'static>);

impl Reader {
    pub fn new(code: &'static str) -> Self {
        Self(code.chars())
    }

    #[inline]
    pub fn op(&mut self) -> Option<char> {
        self.0.next()
    }

    #[inline]
    pub fn number(&mut self) -> usize {
        self.0.next().map_or(0, |number| number as usize)
    }

    #[inline]
    pub fn string(&mut self) -> &'static str {
        let length = self.number();
        let (string, rest) = self.0.as_str().split_at(length);
        self.0 = rest.chars();
        string
    }

    /// The code of the first of a selector's cases whose key fits.
    #[inline]
    pub fn case(mut self, fits: impl Fn(&str) -> bool) -> Option<&'static str> {
        while !self.0.as_str().is_empty() {
            let (key, code) = (self.string(), self.string());
            if fits(key) {
                return Some(code);
            }
        }
        None
    }

    /// The text of a label, which may be the default among its forms.
    pub fn label(mut self) -> &'static str {
        if self.op() == Some(TEXT) {
            return self.string();
        }
        let (_slot, _asked) = (self.number(), self.string());
        Self::new(self.string()).label()
    }
}
