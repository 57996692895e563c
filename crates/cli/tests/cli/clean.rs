//! `memo clean`.
