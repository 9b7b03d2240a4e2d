//! What each feature of a position is worth, in each style of play. `weights.txt` has the numbers.

/// What a player is after. In the order of the table's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The most attack, by stacks that only a computer could read.
    Attack,
    /// Spins, quads and chains from a clean stack, as a person would be taught them.
    Spins,
    /// Four rows at once, where spins earn nothing.
    Quads,
    /// A clean stack, however its rows clear.
    Tidy,
    /// Getting down through garbage.
    Dig,
    /// T-spin doubles, and no other clear.
    Slots,
}

const TABLE: &str = include_str!("../../weights.txt");
/// The table's columns of numbers, one for each style. A row's name follows them.
const STYLES: usize = Style::Slots as usize + 1;

/// Lists the weights once, to declare both the fields that the search reads and the array that
/// tuning works on.
macro_rules! weights {
    ($($name:ident),+ $(,)?) => {
        /// `weights.txt` says what each field counts, and has its rows in the same order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Weights {
            $(pub $name: i32,)+
        }

        const NAMES: &[&str] = &[$(stringify!($name)),+];

        impl Weights {
            pub fn from_array([$($name),+]: [i32; NAMES.len()]) -> Self {
                Self { $($name),+ }
            }

            pub fn to_array(self) -> [i32; NAMES.len()] {
                [$(self.$name),+]
            }
        }
    };
}

weights! {
    height, above_10, above_15, mass, bumps, cliffs, pits,
    holes, hole_cells, hole_rows, cover, top_cover, open_hole,
    well_depth, well_beyond, well_at_wall, well_one_in, well_two_in, well_three_in, well_four_in,
    notch, slot, slot_single, slot_double,
    upright_slot, upright_single, upright_double, upright_triple, late_slot,
    chain, spare_t, spare_i,
    single, double, triple, quad, spin_single, spin_double, spin_triple, mini_spin,
    attack, perfect, broke_chain, wasted_t, lingering_hole,
}

impl Weights {
    pub fn of(style: Style) -> Self {
        let mut rows = TABLE.lines().filter(|line| !line.starts_with('#'));
        Self::from_array(std::array::from_fn(|index| {
            let mut words = rows.next().unwrap_or_default().split_ascii_whitespace();
            assert_eq!(
                words.clone().nth(STYLES),
                Some(NAMES[index]),
                "weights.txt is out of order"
            );
            let number = words.nth(style as usize).and_then(|word| word.parse().ok());
            number.expect("weights.txt has a whole number for every style")
        }))
    }
}
