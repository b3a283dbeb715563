//! What release 8fce55d promised. Its own program made the fixtures, which are never edited.

mod paths;
mod traces;
