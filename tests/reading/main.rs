//! Reading libraries: what javac compiled, odd archives, damaged ones, and sources.

mod archives;
mod library;
mod model;
mod mutation;
mod sources;
