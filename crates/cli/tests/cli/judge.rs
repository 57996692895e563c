//! `memo judge`.
