//! Reads, cleans and writes decks.
