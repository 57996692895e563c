// IOI 2010, Memory. Fifty cards lie face down, with the letters A to Y twice each.
//
// faceup(C) turns card C, from 1 to 50, and returns its letter. Calls go in turns
// of two, which must name two different cards; then both cards turn back. The
// first time that a turn shows both cards of a letter, you earn a candy.
//
// Earn all 25 candies for 50 points, and never need more than 100 calls for 100.
// Print whatever helps you debug. To be scored, run: memo judge memory.rs
// With --size N there are N cards, and N is in std::env::var("MEMO_CARDS").
use grader::faceup;

fn play() {
    // Look at every card once: 50 calls.
    let mut letter = [' '; 51];
    for card in 1..=50 {
        letter[card] = faceup(card);
    }

    // Your turn: for each letter, find its two cards in `letter`, and call
    // faceup on one and then on the other.
}
