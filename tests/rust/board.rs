//! Every number and arrow, and what the rules refuse.

use yut_dice::{Dice, DiceError, Die, Game, MoveError, Piece, Square, replay};

use crate::reference;

fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

#[test]
fn every_move_matches_the_reference() {
    let mut reached = vec![reference::START];
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        next += 1;
        let ours = square(&reference::name(from));
        assert_eq!(ours.points(), reference::points(from));
        for die in Die::ALL {
            let end = reference::destination(from, die.value());
            assert_eq!(ours.destination(die).to_string(), reference::name(end));
            let mut route: Vec<_> = (1..=die.value())
                .map(|n| square(&reference::name(reference::destination(from, n))))
                .collect();
            route.dedup();
            assert_eq!(ours.route(die).as_slice(), route);
            if !reached.contains(&end) {
                reached.push(end);
            }
        }
    }
    assert_eq!(reached.len(), Square::COUNT);
}

#[test]
fn indices_and_arrows() {
    for (index, name) in [
        (0, "start"),
        (20, "outer 40"),
        (21, "inner 13"),
        (24, "inner 22"),
        (26, "inner 28"),
        (29, "inner 25"),
        (32, "finish"),
    ] {
        assert_eq!(Square::new(index), Some(square(name)));
        assert_eq!(square(name).index(), index);
    }
    assert_eq!(Square::new(33), None);
    assert_eq!(Square::from_name("30"), None);
    let blue: Vec<_> =
        Square::all().filter_map(|s| Some((s.index(), s.blue_arrow()?.index()))).collect();
    assert_eq!(blue, [(5, 21), (10, 24), (15, 26)]);
    assert_eq!(square("outer 10").red_arrow(), Some(square("outer 12")));
    assert_eq!(Square::FINISH.red_arrow(), None);
}

#[test]
fn dice_are_checked_on_entry() {
    let value = |die, found: &str| Err(DiceError::Value { die, found: found.into() });
    assert_eq!(Dice::new(&[1, 257]), value(2, "257"));
    assert_eq!(Dice::new(&[0; 10]), value(1, "0"));
    assert_eq!(Dice::new(&[6; 10]), value(1, "6"));
    assert_eq!(Dice::new(&[1; 9]), Err(DiceError::TooFew(9)));
    assert_eq!(Dice::new(&[2; 11]), Err(DiceError::TooMany { found: "2".into() }));
    assert_eq!(Dice::all().nth(7).unwrap().to_string(), "1 1 1 1 1 1 1 1 2 3");
}

#[test]
fn a_game_moves_undoes_and_ends() {
    let [a, b, c, _] = Piece::ALL;
    let mut game = Game::new("5 5 5 5 5 5 5 5 5 5".parse().unwrap());
    assert_eq!(game.undo(), None);
    for (turn, piece) in [a, a, a, b, b, b, c, c, c].into_iter().enumerate() {
        assert!(game.turn() == turn + 1 && !game.is_over());
        let next = game.play(piece).unwrap();
        assert_eq!(next.undo(), Some(game));
        game = next;
    }
    assert_eq!(game.legal_moves().map(|legal| legal.piece.index()).collect::<Vec<_>>(), [3]);
    let over = game.play(Piece::ALL[3]).unwrap();
    assert!(over.is_over());
    assert_eq!((over.score(), over.turn(), over.hint()), (130, 11, None));
    assert_eq!(over.play(a), Err(MoveError::GameOver));
    assert_eq!(over.path()[2].via.as_slice(), [square("inner 35"), square("outer 40")]);
    assert_eq!(
        replay(game.dice(), [a; 10]).unwrap_err().to_string(),
        "turn 4: piece 0 has finished and cannot move again"
    );
}
