//! The console's answers. The deck is given, so that no answer is taken for the name of a file.
#![no_main]

use memo_core::Rules;
use memo_play::{Console, Keeper, Order, Players, Setup, Sitting, Source, Venue};

libfuzzer_sys::fuzz_target!(|answers: &[u8]| {
    let mut shown = Vec::new();
    let mut console = Console::new(answers, &mut shown, |_| {});
    let order = Order::new(Source::Generated(Some(6)), Default::default(), 1);
    if let Some(Setup::Cards { stock, .. }) = console.arrange(&order, Venue::Console).unwrap() {
        let rules = [Rules::Classic, Rules::Table][answers.len() % 2];
        let mut sitting = Sitting::new(&stock, 1, rules, Players::solo()).unwrap();
        console.play(&mut sitting, &mut Keeper::default()).unwrap();
    }
    drop(console);
    memo_fuzz::assert_printable(str::from_utf8(&shown).unwrap());
});
