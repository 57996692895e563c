//! `memo decks`.
