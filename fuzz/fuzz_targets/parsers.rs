//! No bytes make a parser panic, and what one accepts survives being written out.

#![no_main]

use polyfall::{Game, Mode, PieceList, Stack, Step, bot::Weights, text::decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    for shape in text.parse::<PieceList>().iter().flat_map(PieceList::shapes) {
        assert_eq!(shape.to_string().parse(), Ok(*shape));
    }
    if let Ok(stack) = text.parse::<Stack>() {
        assert_eq!(stack.to_string().parse(), Ok(stack));
    }
    for step in Step::script(&text).unwrap_or_default() {
        assert_eq!(step.to_string().parse(), Ok(step));
    }
    if let Ok(weights) = text.parse::<Weights>() {
        assert_eq!(weights.to_string().parse(), Ok(weights));
    }
    if let Ok(mode) = text.parse::<Mode>() {
        let (mut game, mut bot) =
            (Game::new(&mode, 0), polyfall::bot::SearchBot::new().with_nodes(1));
        game.advance(3000);
        polyfall::bot::play_piece(&mut bot, &mut game);
    }
});
