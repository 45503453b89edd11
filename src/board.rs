//! Squares, arrows and points: the only map.
//!
//! ```text
//!  0                32              Squares by index. The track runs 0 to 20.
//!  1                20              (5), (10) and (15) are blue: their blue
//!  2           .    31    19        arrows lead to 21, 24 and 26. Those three
//!  3                30       18     lanes meet on 29 and go up to 20 together.
//!  4                |           17
//!  |                |             16
//! (5) 21 22 23 ---  29 --- 28 27 26 (15)
//!    6              |             14
//!       7           25          13
//!          8        24       12
//!             9     |     11
//!                  (10)
//! ```

use std::fmt;

use arrayvec::ArrayVec;

use crate::die::Die;

/// One of the 33 squares. Six numbers stand on two squares each, so a square is not its points.
///
/// ```
/// use yut_dice::{Die, Square};
///
/// let corner = Square::from_name("outer 10").unwrap();
/// let end = corner.destination(Die::new(4).unwrap());
/// assert_eq!(end.to_string(), "inner 25");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// The squares that a move visits: those passed over, and then its end.
pub type Route = ArrayVec<Square, { Die::FACES }>;

const LAST_OUTER: u8 = 20;
const CENTRE: u8 = 29;

/// A run of inner squares, numbered in the order they are listed.
struct Lane {
    blue_square: Option<u8>,
    points: &'static [u16],
    leads_to: u8,
}

#[rustfmt::skip]
const LANES: [Lane; 4] = [
    Lane { blue_square: Some(5), points: &[13, 16, 19], leads_to: CENTRE },
    Lane { blue_square: Some(10), points: &[22, 24], leads_to: CENTRE },
    Lane { blue_square: Some(15), points: &[28, 27, 26], leads_to: CENTRE },
    Lane { blue_square: None, points: &[25, 30, 35], leads_to: LAST_OUTER },
];

/// The points and arrows of every square. Models of mistakes edit a copy of [`MAP`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Map {
    pub points: [u16; Square::COUNT],
    pub red: [Square; Square::COUNT],
    pub blue: [Option<Square>; Square::COUNT],
}

pub(crate) static MAP: Map = {
    let mut map = Map {
        points: [0; Square::COUNT],
        red: [Square::FINISH; Square::COUNT],
        blue: [None; Square::COUNT],
    };
    let mut index = 1;
    while index <= LAST_OUTER as usize {
        map.points[index] = 2 * index as u16;
        map.red[index - 1] = Square(index as u8);
        index += 1;
    }
    let mut lanes = LANES.as_slice();
    while let [lane, other_lanes @ ..] = lanes {
        if let Some(entrance) = lane.blue_square {
            map.blue[entrance as usize] = Some(Square(index as u8));
        }
        let mut numbers = lane.points;
        while let [points, rest @ ..] = numbers {
            map.points[index] = *points;
            map.red[index] = Square(index as u8 + 1);
            index += 1;
            numbers = rest;
        }
        map.red[index - 1] = Square(lane.leads_to);
        lanes = other_lanes;
    }
    map
};

static DESTINATIONS: [[Square; Die::FACES]; Square::COUNT] = {
    let mut table = [[Square::FINISH; Die::FACES]; Square::COUNT];
    let mut cell = 0;
    while cell < Square::COUNT * Die::FACES {
        let (square, face) = (cell / Die::FACES, cell % Die::FACES);
        table[square][face] = MAP.walk(Square(square as u8), face as u8 + 1);
        cell += 1;
    }
    table
};

impl Map {
    /// Only the first step can take a blue arrow. The finish leads to itself.
    const fn walk(&self, start: Square, steps: u8) -> Square {
        let mut here = match self.blue[start.index()] {
            Some(inner) => inner,
            None => self.red[start.index()],
        };
        let mut taken = 1;
        while taken < steps {
            here = self.red[here.index()];
            taken += 1;
        }
        here
    }

    pub fn route(&self, start: Square, die: Die) -> Route {
        let mut route = Route::new();
        for steps in 1..=die.value() {
            route.push(self.walk(start, steps));
            if route.last() == Some(&Square::FINISH) {
                break;
            }
        }
        route
    }
}

impl Square {
    /// How many squares there are, the start and the finish included.
    pub const COUNT: usize = 33;
    /// Where all pieces begin.
    pub const START: Self = Self(0);
    /// Where pieces leave the game.
    pub const FINISH: Self = Self(Self::COUNT as u8 - 1);

    /// The square with this index, 0 to 32.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// The square with this full name, such as `inner 30`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|square| square.to_string() == name)
    }

    /// Every square, by index.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// 0 for the start, 1 to 20 for the track, 21 to 31 inside it, 32 for the finish.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// What a move that ends here earns.
    #[inline]
    pub fn points(self) -> u16 {
        MAP.points[self.index()]
    }

    /// Where the red arrow leads. The finish has none.
    pub fn red_arrow(self) -> Option<Self> {
        (self != Self::FINISH).then(|| MAP.red[self.index()])
    }

    /// Where the blue arrow leads, if this square is blue.
    pub fn blue_arrow(self) -> Option<Self> {
        MAP.blue[self.index()]
    }

    /// Where a move from here ends, other pieces aside.
    #[inline]
    pub fn destination(self, die: Die) -> Self {
        DESTINATIONS[self.index()][die.index()]
    }

    /// The squares that a move from here passes over: where each smaller die would end.
    #[inline]
    pub(crate) fn passed_over(self, die: Die) -> Route {
        let ends = DESTINATIONS[self.index()];
        let mut passed = Route::from(ends);
        let on_board = ends.iter().filter(|&&end| end != Self::FINISH).count();
        passed.truncate(die.index().min(on_board));
        passed
    }

    /// The squares that a move from here passes over, and then its end.
    pub fn route(self, die: Die) -> Route {
        MAP.route(self, die)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::START => f.write_str("start"),
            Self::FINISH => f.write_str("finish"),
            Self(..=LAST_OUTER) => write!(f, "outer {}", self.points()),
            _ => write!(f, "inner {}", self.points()),
        }
    }
}
