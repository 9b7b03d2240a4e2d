//! A decimal in a mode file, which the engine holds as a whole number of thousandths.

use crate::toml_tree::{Fault, Node};
use crate::toml_value::TomlValue;
use fourfall_words::msg;

const MOST: f64 = 1000.0;

pub struct Thousandths(pub u32);

impl TomlValue for Thousandths {
    fn read(node: &Node) -> Result<Self, Fault> {
        let number =
            String::read(node).ok().and_then(|text| text.replace(',', ".").parse::<f64>().ok());
        match number.filter(|&number| number == 0.0 || (0.001..=MOST).contains(&number)) {
            Some(number) => Ok(Self((number * 1000.0).round() as u32)),
            None => node.expected(|key, found| {
                msg!("file-must-be-thousandths", key = key, most = MOST.to_string(), found = found)
            }),
        }
    }

    fn write(&self) -> String {
        (f64::from(self.0) / 1000.0).to_string()
    }
}
