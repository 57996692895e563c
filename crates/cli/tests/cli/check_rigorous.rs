//! `memo check-rigorous`.
