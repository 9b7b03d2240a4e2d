//! The numbers and byte strings that a replay is made of. A number is LEB128: seven bits a byte,
//! lowest first, with the top bit set on all but the last.

use fourfall_engine::rules::Handicap;
use fourfall_engine::{Aim, Handling, Initial, Micros};
use fourfall_modes::OnlineSeat;
use fourfall_modes::error::printable;
use fourfall_words::msg;

pub use crate::refusal::FORMAT;
use crate::refusal::Refusal;

/// A name is cut to this. No room allows a longer one.
pub const NAME_BYTES: usize = 240;
/// The bits of a seat's flags.
const IS_HERE: u64 = 1;
const IS_COMPUTER: u64 = 2;
const INITIALS: [Initial; 3] = [Initial::Off, Initial::Held, Initial::Tapped];
/// The numbers after these are the players to aim at.
const AIMS: [Aim; 4] = [Aim::Even, Aim::Random, Aim::Attackers, Aim::Weakest];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        for mut number in numbers {
            while number >= 0x80 {
                self.0.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.0.push(number as u8);
        }
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.numbers([bytes.len() as u64]);
        self.0.extend(bytes);
    }

    pub fn handling(&mut self, handling: &Handling) {
        self.numbers([
            handling.das.0,
            handling.arr.0,
            handling.sdf.into(),
            handling.recharge.into(),
        ]);
        self.numbers([handling.drop_guard.0, handling.carry_guard.0, handling.das_cut.0]);
        for initial in [handling.initial_turn, handling.initial_hold] {
            let index = INITIALS.iter().position(|&known| known == initial);
            self.numbers([index.expect("every setting has a number") as u64]);
        }
        self.numbers([handling.sdf_floor.into()]);
    }

    pub fn seat(&mut self, OnlineSeat { name, is_here, is_computer, handicap }: &OnlineSeat) {
        self.bytes(name.as_bytes());
        let flags = u64::from(*is_here) * IS_HERE + u64::from(*is_computer) * IS_COMPUTER;
        self.numbers([flags, handicap.attack.into(), handicap.levels.into()]);
    }

    pub fn aim(&mut self, aim: Aim) {
        let number = match aim {
            Aim::Player(player) => AIMS.len().saturating_add(player),
            _ => AIMS.iter().position(|&known| known == aim).expect("every aim has a number"),
        };
        self.numbers([number.min(u32::MAX as usize) as u64]);
    }
}

pub struct Reader<'a>(pub &'a [u8]);

fn cut_short() -> Refusal {
    Refusal::Damaged(msg!("replay-cut-short"))
}

fn too_large() -> Refusal {
    Refusal::Damaged(msg!("replay-number-too-large"))
}

impl<'a> Reader<'a> {
    pub fn number(&mut self) -> Result<u64, Refusal> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.0.split_off_first().ok_or_else(cut_short)?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte & 0x80 == 0 {
                return Ok(number);
            }
        }
        Err(too_large())
    }

    pub fn small(&mut self) -> Result<u32, Refusal> {
        self.number()?.try_into().map_err(|_| too_large())
    }

    pub fn bytes(&mut self) -> Result<&'a [u8], Refusal> {
        let length = self.small()? as usize;
        self.0.split_off(..length).ok_or_else(cut_short)
    }

    pub fn handling(&mut self, format: u64) -> Result<Handling, Refusal> {
        let mut handling = Handling::default();
        handling.das = Micros(self.number()?);
        handling.arr = Micros(self.number()?);
        handling.sdf = self.small()?;
        handling.recharge = self.number()? != 0;
        handling.drop_guard = Micros(self.number()?);
        handling.carry_guard = Micros(self.number()?);
        if format >= 3 {
            handling.das_cut = Micros(self.number()?);
            (handling.initial_turn, handling.initial_hold) = (self.initial()?, self.initial()?);
        }
        if format >= 4 {
            handling.sdf_floor = self.number()? != 0;
        }
        Ok(handling)
    }

    fn initial(&mut self) -> Result<Initial, Refusal> {
        let unknown = || Refusal::Unknown(msg!("replay-unknown-handling"));
        INITIALS.get(self.small()? as usize).copied().ok_or_else(unknown)
    }

    pub fn seat(&mut self) -> Result<OnlineSeat, Refusal> {
        let mut name = printable(&String::from_utf8_lossy(self.bytes()?));
        name.truncate(name.floor_char_boundary(NAME_BYTES));
        let (flags, mut handicap) = (self.number()?, Handicap::default());
        (handicap.attack, handicap.levels) = (self.small()?, self.small()?);
        Ok(OnlineSeat {
            name,
            is_here: flags & IS_HERE != 0,
            is_computer: flags & IS_COMPUTER != 0,
            handicap,
        })
    }

    pub fn aim(&mut self) -> Result<Aim, Refusal> {
        let number = self.small()? as usize;
        Ok(AIMS.get(number).copied().unwrap_or_else(|| Aim::Player(number - AIMS.len())))
    }
}
