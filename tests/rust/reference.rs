//! The puzzle again, encoded another way: four routes of names, and a piece as its name.

use std::sync::LazyLock;

use yut_dice::Dice;

pub const START: u8 = 0;
pub const FINISH: u8 = 255;

/// Outer squares are named by their points, and inner ones by 100 more.
fn route_from(square: u8) -> Vec<u8> {
    let track: Vec<u8> = (0..=40).step_by(2).collect();
    let shortcuts = [&[10, 113, 116, 119][..], &[20, 122, 124], &[30, 128, 127, 126]]
        .map(|lane| [lane, &[125, 130, 135, 40]].concat());
    let route = shortcuts.into_iter().chain([track]).find(|route| route.contains(&square));
    route.unwrap_or_default().into_iter().skip_while(|&name| name != square).collect()
}

static ROUTES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| (0..=255).map(route_from).collect());

pub fn destination(square: u8, die: u8) -> u8 {
    *ROUTES[square as usize].get(die as usize).unwrap_or(&FINISH)
}

pub fn points(square: u8) -> u16 {
    if square == FINISH { 0 } else { u16::from(square % 100) }
}

pub fn name(square: u8) -> String {
    match square {
        START => "start".into(),
        FINISH => "finish".into(),
        100.. => format!("inner {}", square - 100),
        _ => format!("outer {square}"),
    }
}

/// The position after a legal move.
pub fn step(mut position: [u8; 4], piece: usize, die: u8) -> Option<[u8; 4]> {
    let end = destination(position[piece], die);
    if position[piece] == FINISH || (end != FINISH && position.contains(&end)) {
        return None;
    }
    position[piece] = end;
    Some(position)
}

/// Plain backtracking: the best score, and the first choices that earn it.
pub fn search(position: [u8; 4], dice: &[u8]) -> (u16, Vec<usize>) {
    let mut best: Option<(u16, Vec<usize>)> = None;
    for piece in (0..4).filter(|&p| !dice.is_empty() && !position[..p].contains(&position[p])) {
        if let Some(next) = step(position, piece, dice[0]) {
            let (rest, choices) = search(next, &dice[1..]);
            let score = rest + points(next[piece]);
            if best.as_ref().is_none_or(|best| score > best.0) {
                best = Some((score, [vec![piece], choices].concat()));
            }
        }
    }
    best.unwrap_or_default()
}

/// Seeded inputs, every other one rich in fives.
pub fn inputs(seed: u64, count: usize) -> Vec<Dice> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut roll = |top| Dice::new(&[(); 10].map(|()| rng.u8(1..=top).min(5))).unwrap();
    (0..count).map(|index| roll([5, 9][index % 2])).collect()
}
