//! The flags that say how a DECK is read.
