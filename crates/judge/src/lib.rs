//! Scores solutions to the IOI task.
